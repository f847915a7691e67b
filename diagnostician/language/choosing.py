"""Which of several overlapping matches were meant."""

from collections import defaultdict
from collections.abc import Callable

from diagnostician.language.lexicon import IGNORED, NOT
from diagnostician.language.matching import Match
from diagnostician.language.message import Message
from diagnostician.language.phrases import Phrasebook

Family = Callable[[str], set[str]]  # A finding, and those that it follows up.


def choose(matches: list[Match], message: Message, book: Phrasebook) -> list[tuple[Match, Match | None]]:
    """The matches that stand, in order of mention.

    A match inside a longer one falls, unless the longer one follows it up, or it is a risk factor, as in "pregnant and
    bleeding". It is then paired with it.
    """
    family = book.family
    listed = {each.places for each in matches if not each.phrase.label}
    matches = [each for each in matches if not (each.phrase.label and each.places in listed)]
    matches = list({(each.phrase.finding, each.phrase.state, each.places): each for each in matches}.values())
    at = _by_place(matches)
    matches = [each for each in matches if not _loose(each, at, family) and not _misreads_negator(each, at, message)]
    matches = [each for each in matches if not _skips_a_word(each, at)]
    at = _by_place(matches)
    chosen = []
    for match in sorted(matches, key=lambda each: each.places):
        core = {place for place in match.places if message.words[place].weight > IGNORED}
        wider = [other for other in at[min(core)] if core <= set(other.places) and _size(other) > _size(match)]
        if not wider and _bridges(match, at, family):
            for place in match.places:
                at[place].remove(match)
            continue
        if all(_keeps(other, match.phrase.finding, book) for other in wider):
            chosen.append((match, wider[0] if wider else None))
    return chosen


def _keeps(wider: Match, name: str, book: Phrasebook) -> bool:
    joined = book.findings[name].risk_factor and any("and" in word.kinds for word in wider.phrase.words)
    return name != wider.phrase.finding and (joined or name in book.family(wider.phrase.finding))


def _size(match: Match) -> tuple[int, int]:
    return len(match.phrase.keys), len(match.places)


def _by_place(matches: list[Match]) -> dict[int, list[Match]]:
    at = defaultdict(list)
    for match in matches:
        for place in match.places:
            at[place].append(match)
    return at


def _rivals(match: Match, place: int, at: dict[int, list[Match]], family: Family) -> list[Match]:
    """The matches at a place that are about something else, and neither lie within this one nor hold it."""
    own, kin = set(match.places), family(match.phrase.finding)
    return [
        other
        for other in at.get(place, ())
        if not (own.issuperset(other.places) or own.issubset(other.places) or other.phrase.weak)
        and kin.isdisjoint(family(other.phrase.finding))
    ]


def _loose(match: Match, at: dict[int, list[Match]], family: Family) -> bool:
    """ "chest pain spreading to my back" is no back pain: a match with gaps yields to a closer one that it touches."""
    return any(
        len(other.gaps) < len(match.gaps) and len(other.places) >= len(match.places) - (place in match.gaps)
        for place in (match.gaps and match.places + match.gaps)
        for other in _rivals(match, place, at, family)
    )


def _skips_a_word(match: Match, at: dict[int, list[Match]]) -> bool:
    """ "lower right belly" is not "lower belly": another state of the finding has a use for the word between."""
    first, last = match.places[0], match.places[-1]
    return not match.shared and any(
        other.phrase.finding == match.phrase.finding
        and other.phrase.state != match.phrase.state
        and any(first < place < last and place not in match.places for place in other.places)
        and not any(other.places[0] < place < other.places[-1] and place not in other.places for place in match.places)
        for other in at[first]
    )


def _bridges(match: Match, at: dict[int, list[Match]], family: Family) -> bool:
    """ "runny nose itchy eyes" is no itchy nose: it only spans the end of one match and the start of the next."""
    first, last = match.places[0], match.places[-1]
    return (
        len(match.places) == 2
        and not match.shared
        and any(other.places[-1] == first and not other.shared for other in _rivals(match, first, at, family))
        and any(other.places[0] == last and not other.shared for other in _rivals(match, last, at, family))
    )


def _misreads_negator(match: Match, at: dict[int, list[Match]], message: Message) -> bool:
    """Whether a negator belongs to another match.

    In "no breathing problems" the "no" denies what follows, and is not the "not" of "not breathing".
    In "can't breathe chest pain" the "can't" keeps its verb, which starts no "breathe chest pain".
    """
    first, *rest = match.places
    for other in at[first] if rest else ():
        if other.places[-1] == first and "cannot" in message.words[other.places[0]].kinds and not other.gaps:
            return True
    if not rest or "no" not in message.words[first].kinds or NOT not in match.phrase.keys:
        return False
    return any(
        first not in other.places and set(rest) < set(other.places) and not other.gaps and not other.shared
        for other in at[rest[0]]
    )
