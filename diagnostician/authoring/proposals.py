"""Updates that confirmed cases suggest, each with the ordinary edit that accepts it."""

from collections.abc import Sequence
from datetime import datetime

from diagnostician.authoring.differences import KEY_WORDS, in_words
from diagnostician.authoring.draft import Data, Draft, Pages
from diagnostician.authoring.learned import learned_until
from diagnostician.errors import InputError
from diagnostician.interview.cases import Case
from diagnostician.learning.fitting.revision import Change
from diagnostician.learning.update import propose

MOST_CASES = 1000


def proposal(draft: Draft, closed: Sequence[tuple[datetime, Case]], latest: int, again: bool) -> Data:
    """From the `latest` of the cases, which are in order of closing. Only `again` uses a case a second time.

    `counts` are the edits to `experience`, and the mark of what has been learned. They go in with whatever is accepted.
    """
    if not closed:
        raise InputError("there are no confirmed cases yet; they come from tickets that operators close with a cause")
    until = learned_until(draft.files)
    cases = [case for moment, case in closed if again or moment > until]
    if not cases:
        summary = f"Nothing new: the draft has already learned from the tickets closed so far ({len(closed):,})."
        return {"summary": summary, "updates": [], "counts": []}
    found = propose(draft.model.domain, cases[-latest:])
    notes = [f"Confirmed cases used: {found.cases:,}."]
    if len(cases) < len(closed):
        notes.append(f"Left out, as they closed before the last accepted update: {len(closed) - len(cases):,}.")
    notes += found.notices
    if found.before and found.after:
        notes.append(
            f"On cases left out of the update, the right cause comes first in {found.before.top1:.0%} now, "
            f"and would in {found.after.top1:.0%}."
        )
    counts = [change for change in found.changes if _is_experience(change)]
    updates = [change for change in found.changes if change not in counts]
    return {
        "summary": " ".join(notes if updates else [*notes, "No number needs to change."]),
        "updates": [{"text": _sentence(draft.pages, change), "edit": _edit(change)} for change in updates],
        "counts": [*map(_edit, counts), {"op": "learned", "until": closed[-1][0].isoformat()}],
    }


def _is_experience(change: Change) -> bool:
    """Of the whole domain, or of one node."""
    return change.path == ("experience",) or change.path[2] == "experience"


def _edit(change: Change) -> Data:
    return {"op": "put", "path": change.path, "value": change.new}


def _sentence(pages: Pages, change: Change) -> str:
    _, name, key, *rest = change.path
    part = f" → {pages.label(rest[0])}" if key == "leads_to" else ", " + ", ".join([KEY_WORDS.get(key, key), *rest])
    start = "" if change.old is None else f"from {in_words(change.old)} "
    return f"{pages.label(name)}{part}: {start}to {in_words(change.new)} (cases: {change.cases:g})"
