"""The writer's present words: no quoted mail, signature, addresses or hard line wraps."""

import re
from itertools import pairwise

from diagnostician.language.lexicon import BORDER, CONTENT, PERSONS, Lexicon

WRAPPED_AT = 40  # Mail is never wrapped at fewer characters.
DEEPEST_FORWARD = 5

_QUOTED = re.compile(r"\s*>(?![ =]?\d)")  # But not "> 39 degrees".
_RULE = re.compile(r"--|[-_=*]{8,}")
_ADDRESS = re.compile(r"(?<!\S)\S{0,99}(?:\w@\w|https?://|www\.)\S*")
_ITEM = re.compile(r"[-•*\d]|[\w ]{1,20}:")
_DANGLES = frozenset({"article", "link", "and", "or", "my", "cannot", "with", "partitive", "self"})


def present_words(text: str, lexicon: Lexicon) -> str:
    """A mail that is forwarded without a word of the writer's own stands for itself."""
    lines = text.splitlines()
    if len(lines) > 1:
        lines = _without_signature(_own_lines(lines), lexicon)
    return _unwrapped([_ADDRESS.sub(" ", line).strip() for line in lines], lexicon)


def passed_on(text: str) -> str:
    """The latest mail that a message quotes or forwards, if there is one."""
    if "\n" not in text:
        return ""
    import quotequail

    parts = quotequail.unwrap(text) or {}
    return f"{parts.get('subject', '')}\n\n{parts.get('text', '')}".strip()


def _own_lines(lines: list[str]) -> list[str]:
    import quotequail  # Most messages are one line, and start-up matters.

    for _ in range(DEEPEST_FORWARD):
        parts = quotequail.unwrap("\n".join(lines))
        if not parts:
            break
        if own := [parts[key] for key in ("text_top", "text_bottom") if key in parts]:
            lines = "\n\n".join(own).splitlines()
            break
        lines = f"{parts.get('subject', '')}\n\n{parts.get('text', '')}".splitlines()
    own = ["" if _QUOTED.match(line) else line for line in lines]
    return own if any(map(str.strip, own)) else lines


def _without_signature(lines: list[str], lexicon: Lexicon) -> list[str]:
    """Below a sign-off, only what somebody says of themselves or of another person stays, as a postscript does."""
    kept: list[str] = []
    begun = signed = False
    for line in lines:
        words = lexicon.words_of(line)
        if lexicon.opens_with("footer", words):
            continue
        signed = signed or (begun and (bool(_RULE.fullmatch(line.strip())) or lexicon.says_only("sign_off", words)))
        begun = begun or any(word.weight == CONTENT and "courtesy" not in word.kinds for word in words)
        if not signed or any(word.kinds & (PERSONS | {"writer", "pronoun"}) for word in words):
            kept.append(line)
    return kept


def _unwrapped(lines: list[str], lexicon: Lexicon) -> str:
    width = max(map(len, lines), default=0)
    pieces = lines[:1]
    for line, following in pairwise(lines):
        pieces += [" " if line and following and _runs_on(line, following, width, lexicon) else "\n", following]
    return "".join(pieces)


def _runs_on(line: str, following: str, width: int, lexicon: Lexicon) -> bool:
    """Whether a line ends on a word that ends no clause, or only because the next word did not fit."""
    if _ITEM.match(following) and not following[0].isdigit():
        return False
    *earlier, last = lexicon.words_of(line[-40:])[-2:] or [lexicon.word(".")]
    opened = any(word.kinds & {"copula", "verb", "self", "pronoun", "it", "with", "and", "but"} for word in earlier)
    if last.kinds & _DANGLES or (opened and last.kinds & {"no", "copula", "verb"}):
        return True
    full = width >= WRAPPED_AT and len(line) + 1 + len(following.split()[0]) > 0.9 * width
    return full and last.weight != BORDER and following[0].islower() and not following.startswith(line[:20])
