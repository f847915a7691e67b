"""An author's phrase as plain wordings: `(twisted|sprained) ankle` is two."""

import re
from itertools import islice, product
from math import prod

from diagnostician.errors import InputError

MOST_WORDINGS = 200
MOST_CHOICES = 12
_CHOICE = re.compile(r"\(([^()|]*\|[^()]*)\)")

# Format 1 lets a phrase open with marks, and one marked `=` hold signs and any number of wordings.
_MARKS = "=+~"
_SIGNS = re.compile(r"(?<=\w)\*|(?<=\d)\.\.\d+|\.(?!\w)|\b_\b|\^")
_MOST_MARKED_WORDINGS = 2000


def is_marked(text: str) -> bool:
    return text.startswith(tuple(_MARKS))


def wordings(text: str) -> list[str]:
    """Brackets with no bar in them, as in "error (41)", are plain text. Marks and signs are dropped."""
    body = text.lstrip(_MARKS)
    exact = "=" in text.removesuffix(body)
    body = _SIGNS.sub("", body) if exact else body
    if "|" not in body:
        return [body]
    stretches = _CHOICE.split(body)
    choices = [each.split("|") for each in stretches if each.strip()]
    if any(sign in each for each in stretches[::2] for sign in "(|)"):
        fault = "write each choice as (one|other), and none inside another"
    elif len(stretches) // 2 > MOST_CHOICES:
        fault = f"it has more than {MOST_CHOICES} choices; split it"
    elif not exact and prod(map(len, choices)) > MOST_WORDINGS:
        fault = f"it stands for more than {MOST_WORDINGS} wordings; give a few sentences in 'examples' instead"
    else:
        return [" ".join(" ".join(each).split()) for each in islice(product(*choices), _MOST_MARKED_WORDINGS)]
    raise InputError(f"the phrase '{text[:80]}' cannot be read: {fault}")
