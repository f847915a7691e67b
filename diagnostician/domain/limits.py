"""What a short file can ask for, and no machine can give."""

import math
from collections.abc import Iterator, Mapping, Sequence

from diagnostician.domain.entry import Entry
from diagnostician.domain.rows import States
from diagnostician.errors import FileError
from diagnostician.network import MAX_TABLE_ENTRIES, topological_order

MAX_MODEL_ENTRIES = 2 * MAX_TABLE_ENTRIES
MAX_CHAIN = 100


def refuse_large_tables(sections: Mapping[str, Mapping[str, Entry]], states: States) -> None:
    """Before any table is made."""
    sizes = {name: len(each) for name, each in states.items()}
    total = 0
    for section, entries in sections.items():
        for name, entry in entries.items():
            own = 1 if section == "utilities" else sizes.get(name, 1)
            # One table that is too large by itself is refused where it is read.
            total += sum(size for size in _table_sizes(entry, own, sizes) if size <= MAX_TABLE_ENTRIES)
            if total > MAX_MODEL_ENTRIES:
                limit = f"the limit of {MAX_MODEL_ENTRIES:,} numbers a model"
                entry.error(None, f"here the tables pass {limit}; use fewer parents or states")
                raise FileError(entry.problems)


def _table_sizes(entry: Entry, own: int, sizes: Mapping[str, int]) -> Iterator[int]:
    def sizes_named_in(key: str) -> list[int]:
        names = entry.data.get(key)
        return [sizes.get(str(name), 1) for name in (names if isinstance(names, dict | list) else [names])]

    if isinstance(links := entry.data.get("noisy_max"), dict):
        yield from (own * len(rows) for rows in links.values() if isinstance(rows, dict))
    elif "parents" in entry:
        yield own * math.prod(sizes_named_in("parents"))
    if "leads_to" in entry:
        yield from sizes_named_in("leads_to")
    if "risk" in entry and own > 1:  # An independent cause has a row for each combination of its factors.
        yield own * math.prod(sizes_named_in("risk"))
    elif "risk" in entry:
        yield from sizes_named_in("risk")


def refuse_long_chain(before: Mapping[str, Sequence[str]], entries: Mapping[str, Entry], key: str) -> None:
    """`before` holds what each entry lists under `key`, and has no cycle."""
    lengths: dict[str, int] = {}
    for name in topological_order(before):
        lengths[name] = max((lengths.get(each, 0) + 1 for each in before[name]), default=0)
        if lengths[name] > MAX_CHAIN:
            entries[name].error(key, f"this ends a chain that is past the limit of {MAX_CHAIN} links; shorten it")
            return
