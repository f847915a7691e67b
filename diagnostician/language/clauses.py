"""A message cut into clauses, each with its place in the text and what it does."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import dropwhile, groupby, takewhile
from typing import NamedTuple

from diagnostician.language.keywords import keys_of
from diagnostician.language.lexicon import BORDER, IGNORED, NOT, PERSONS
from diagnostician.language.message import Message

LONGEST_CLAUSE = 24  # Words. A sentence's vector blurs beyond that.
RUN_ON = 8  # Words, from which a new subject without a comma starts a new clause.

_SUBJECTS = frozenset({"self", "pronoun", "it", "my"})
_VERBS = frozenset({"copula", "verb", "cannot"})


class Act(Enum):
    STATEMENT = auto()
    QUESTION = auto()
    REQUEST = auto()
    REPLY = auto()  # It has nothing but words such as "yes", "thanks" and "a bit".


class Clause(NamedTuple):
    text: str  # As it was typed.
    places: range  # Of its words in the message.
    sentence: int
    act: Act


def clauses_of(message: Message, matched: set[int]) -> list[Clause]:
    """`matched` are the places of the words that a phrase has claimed."""
    clauses: list[Clause] = []
    for sentence, parts in groupby(range(len(message.parts)), message.sentence.__getitem__):
        spans = [each for span in _joined(message, list(parts), matched) for each in _cut(message, span, matched)]
        act = Act.STATEMENT
        for span in spans:
            # "Is it a cold or the flu?" goes on asking, and "What do I do, he is choking" does not.
            goes_on = act is not Act.REPLY and bool(message.kinds(range(span.start)[-1:]) & {"and", "or"})
            goes_on = goes_on and message.words[span.start].kinds.isdisjoint(_SUBJECTS)
            act = _act(message, span, message.kinds_after(spans[-1]), matched) or (act if goes_on else Act.STATEMENT)
            clauses.append(Clause(message.typed(span), span, sentence, act))
    return clauses


def _joined(message: Message, parts: list[int], matched: set[int]) -> list[range]:
    """A lone word that no phrase knows stays with the part before it, as in "round and round".

    So does what follows a condition: "when I move my arm, it hurts".
    """
    spans: list[range] = []
    for part in parts:
        places = message.parts[part]
        lone = len(places) == 1 and matched.isdisjoint(places) and bool(message.joint(part) & {"and", "or"})
        if (
            spans
            and places
            and (lone or (_is_condition(message, spans[-1]) and len(spans) == 1 and "comma" in message.joint(part)))
        ):
            spans[-1] = range(spans[-1].start, places.stop)
        elif places:
            spans.append(places)
    return spans


def _is_condition(message: Message, span: range) -> bool:
    opens = bool(message.words[span.start].kinds & {"condition", "leads"})
    return opens and "comma" not in message.kinds(span)


def _cut(message: Message, span: range, matched: set[int]) -> Iterator[range]:
    """Text without punctuation: "my throat hurts i can't sleep"."""
    start = span.start
    for place in span[1:]:
        starts_anew = len(span) >= RUN_ON and place < span.stop - 2 and _is_new_subject(message, place, start)
        if (starts_anew and not _is_condition(message, range(start, place))) or (
            place - start >= LONGEST_CLAUSE and place not in matched
        ):
            yield range(start, place)
            start = place
    yield range(start, span.stop)


def _is_new_subject(message: Message, place: int, start: int) -> bool:
    before, word, following = message.words[place - 1 : place + 2]
    if place - start < 3 or before.kinds & {"when", "link", "leads", "report", "hedge", "it", "like", "unsure"}:
        return False
    if "my" in word.kinds:  # "…do my dad is…", but not "…hit my head".
        return bool(following.kinds & PERSONS) and bool(message.words[place + 2].kinds & _VERBS)
    return "subject" in word.kinds and before.weight != BORDER and before.kinds.isdisjoint(_VERBS) and before.key != NOT


def _act(message: Message, span: range, ending: frozenset[str], matched: set[int]) -> Act | None:
    """None for a clause that does not show it by its own words."""
    words = list(dropwhile(lambda word: word.kinds & {"courtesy", "opener"}, message.words_at(span)))
    opening = [word.kinds for word in words[:4]]
    if message.lexicon.says("request", words[:3]):
        return Act.REQUEST
    asks = bool(opening) and "asks" in opening[0]
    marked = "query" in ending
    inverted = any("inverts" in kinds for kinds in takewhile(lambda kinds: "subject" not in kinds, opening[1:3]))
    if asks and (inverted or len(words) == 1 or (marked and "condition" not in opening[0])):
        return Act.QUESTION
    if len(words) > 1 and "inverts" in opening[0] and (marked or opening[1] & {"subject", "pointer"}):
        return Act.QUESTION
    said = [word for word in words if word.weight > IGNORED and "courtesy" not in word.kinds]
    unable = len(said) > 1 and "cannot" in said[0].kinds  # "I can't see"
    return Act.REPLY if matched.isdisjoint(span) and not (unable or keys_of(said)) else None
