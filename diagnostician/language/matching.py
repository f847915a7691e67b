"""Where a domain's phrases occur in a message."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from diagnostician.language.lexicon import BORDER, CONTENT, IGNORED, NOT, PERSONS, Word, is_spaceless
from diagnostician.language.lists import LONGEST_LIST, shared_views, substantial
from diagnostician.language.message import REACH, Message
from diagnostician.language.phrases import Phrase, Phrasebook

MOST_GAPS = 2  # Words of substance that may stand inside a phrase.


class Match(NamedTuple):
    phrase: Phrase
    places: tuple[int, ...]  # Of the matched words, in ascending order.
    gaps: tuple[int, ...]  # Of the words of substance between them.
    opposite: bool = False  # "prints fine" for "can't print".
    shared: bool = False  # It borrows words from another item of a list.


def find_matches(book: Phrasebook, message: Message) -> list[Match]:
    """Every occurrence of every phrase. They may overlap."""
    matches = list(_scan(book, message.words, range(len(message.words))))
    matched = {place for match in matches if not match.phrase.weak for place in match.places}
    borrowed = list(_follow_ups_of_it(book, message, matches))
    for part in range(len(message.parts)):
        for item, view in shared_views(message, part, matched, book.keys):
            needed = {place for place in item if substantial(message.words[place])}
            for match in _scan(book, [message.words[place] for place in view], view):
                if needed <= set(match.places) and not set(match.places) <= set(item):
                    borrowed.append(match)
    told = {(place, match.phrase.finding) for match in matches for place in match.places} if borrowed else set()
    return matches + [match._replace(shared=True) for match in borrowed if _may_borrow(match, message, told)]


def _may_borrow(match: Match, message: Message, told: set[tuple[int, str]]) -> bool:
    """An earlier sentence lends no words that it denies, and none that tell of this very finding already."""
    first, last = (message.part[match.places[end]] for end in (0, -1))
    if message.sentence[first] == message.sentence[last]:
        return True
    denies = any("no" in message.words[place].kinds for place in message.before(match.places[0]))
    return not denies and (match.places[0], match.phrase.finding) not in told


def _follow_ups_of_it(book: Phrasebook, message: Message, matches: list[Match]) -> Iterator[Match]:
    """ "I have a rash that is red. It is all over my body": "it" may be a finding that was just named.

    So may "the pain", after "chest pain".
    """
    named: dict[int, list[Match]] = {}
    for match in matches:
        named.setdefault(message.part[match.places[-1]], []).append(match)
    for part, places in enumerate(message.parts):
        opening = [word for word in message.words_at(places)[:3] if "now" not in word.kinds][:2]
        if len(opening) < 2 or opening[0].kinds.isdisjoint(("it", "definite")):
            continue
        for earlier in [each for back in (1, 2, 3) for each in named.get(part - back, ())][:LONGEST_LIST]:
            if "definite" in opening[0].kinds and opening[1].key not in earlier.phrase.keys:
                continue
            view = [*earlier.places, *places[:REACH]]
            for match in _scan(book, [message.words[place] for place in view], view):
                spans = match.places[0] in earlier.places and match.places[-1] in places
                if spans and earlier.phrase.finding in book.ancestors(match.phrase.finding):
                    yield match


def _scan(book: Phrasebook, words: list[Word], places: Sequence[int]) -> Iterator[Match]:
    """The matches in a run of words, which stand at `places` in the message."""
    where: dict[str, list[int]] = {}
    for index, word in enumerate(words):
        if word.weight > IGNORED:
            where.setdefault(word.key, []).append(index)
            if other := NOT if "fine" in word.kinds else book.lexicon.counts_as.get(word.key):
                where.setdefault(other, []).append(index)
    present = set(where)
    for key, anchors in where.items():
        for phrase in book.by_key.get(key, ()):
            if not present.issuperset(phrase.keys):
                continue
            for anchor in anchors:
                gaps: list[int] | None
                if len(phrase.keys) == 1:
                    found, gaps = _word_for_word(phrase, words, anchor), []
                else:
                    found = _nearest(phrase, where, key, anchor, words)
                    gaps = _gaps(phrase, words, found) if found else None
                if found and gaps is not None and _negator_fits(phrase, words, found):
                    opposite = NOT in phrase.keys and "fine" in words[found[phrase.keys.index(NOT)]].kinds
                    at = tuple(places[index] for index in sorted(found))
                    yield Match(phrase, at, tuple(places[index] for index in gaps), opposite)


def _negator_fits(phrase: Phrase, words: list[Word], found: list[int]) -> bool:
    """ "no urinary symptoms" is not "can't urinate": a "no" before a noun stands for no other negator.

    Nor is it "no urine", since the noun goes on. And "can't connect" is not "no connection".
    """
    if phrase.keys[0] != NOT:
        return True
    typed, written = words[found[0]], next(word for word in phrase.words if word.key == NOT)
    if "denial" not in typed.kinds:
        return not ("cannot" in typed.kinds and "denial" in written.kinds)
    following = words[max(found) + 1 : max(found) + 2]
    goes_on = any(
        "carrier" in word.kinds or (word.weight == CONTENT and word.kinds.isdisjoint(("leads", "vague")))
        for word in following
    )
    return "denial" in written.kinds and not goes_on


def follow(wanted: Sequence[Word], words: list[Word], start: int, step: int) -> list[int] | None:
    """The indices of `wanted`, in order from `start` in the direction of `step`, with only asides between."""
    found, index = [], start
    for word in wanted:
        if "article" in word.kinds or word.weight == BORDER:
            continue
        for index in range(index + step, index + 5 * step, step):  # noqa: B020
            if not 0 <= index < len(words):
                return None
            if words[index].key == word.key or ("pronoun" in word.kinds and words[index].kinds & PERSONS):
                break
            if words[index].weight in (BORDER, CONTENT) or words[index].kinds & {"link", "when"}:
                return None
        else:
            return None
        found.append(index)
    return found


def _word_for_word(phrase: Phrase, words: list[Word], anchor: int) -> list[int] | None:
    """With one word of substance the small ones matter: "on site" is not "site", nor "feel hot" "hot"."""
    if words[anchor].unit or words[anchor].key != phrase.keys[0]:
        return None
    if len(phrase.words) == 1:
        return [anchor]
    middle = next(index for index, word in enumerate(phrase.words) if word.weight > IGNORED)
    before = follow(phrase.words[:middle][::-1], words, anchor, -1)
    after = follow(phrase.words[middle + 1 :], words, anchor, 1)
    return None if before is None or after is None else [*before, anchor, *after]


def _nearest(phrase: Phrase, where: dict[str, list[int]], key: str, anchor: int, words: list[Word]) -> list[int] | None:
    """For each of the phrase's keys, the index of its best occurrence, working outwards from the anchor."""
    middle = phrase.keys.index(key)
    found = [-1] * len(phrase.keys)
    found[middle] = anchor
    for slot in (*range(middle + 1, len(found)), *range(middle - 1, -1, -1)):
        step = 1 if slot > middle else -1
        beside, options = found[slot - step], where[phrase.keys[slot]]
        at = bisect_left(options, beside)
        near = [each for each in options[max(at - 2, 0) : at + 2] if abs(each - beside) <= REACH and each not in found]
        if not near:
            return None
        found[slot] = near[0] if len(near) == 1 else min(near, key=lambda each: _distance(words, beside, each, step))
    return found


def _distance(words: list[Word], start: int, end: int, step: int) -> tuple[int, int, bool, int]:
    weights = [word.weight for word in words[min(start, end) + 1 : max(start, end)]]
    return weights.count(BORDER), weights.count(CONTENT), (end - start) * step < 0, len(weights)


def _gaps(phrase: Phrase, words: list[Word], found: list[int]) -> list[int] | None:
    """The words of substance inside an occurrence, or None if its words do not belong together."""
    between = [index for index in range(min(found), max(found)) if index not in found]
    borders = [words[index] for index in between if words[index].weight == BORDER]
    if borders:
        written = [word for word in phrase.words if word.weight == BORDER]
        stops = any(word.kinds & {"end", "but"} for word in borders)
        if not written or len(borders) > len(written) + 1 or (stops and found != sorted(found)):
            return None
        if stops and not any(word.kinds & {"end", "but"} for word in written):
            return None
    gaps = [index for index in between if words[index].weight == CONTENT or "when" in words[index].kinds]
    if len(gaps) > MOST_GAPS or (borders and gaps):
        return None
    if is_spaceless(phrase.keys[0]) and (gaps or found != sorted(found)):
        return None
    return gaps if _in_order(phrase, words, found, gaps) and _ends_fit(phrase, words, found) else None


def _ends_fit(phrase: Phrase, words: list[Word], found: list[int]) -> bool:
    """ "into the left arm" needs its "into", and "pain in the back of my knee" is no back pain."""
    if "link" in phrase.words[0].kinds and not follow(phrase.words[:1], words, min(found), -1):
        return False
    if len(phrase.keys) == 2 and phrase.keys[0] == NOT:  # "can't stand on it" is not "can't stand the pain".
        near = {word.key for word in words[max(found) : max(found) + 4]}
        tail = takewhile(lambda word: word.weight == IGNORED, reversed(phrase.words))
        if any("link" in word.kinds and word.key not in near for word in tail):
            return False
    last, *rest = words[max(found) : max(found) + 2]
    return not ("side" in last.kinds and rest and "partitive" in rest[0].kinds)


def _in_order(phrase: Phrase, words: list[Word], found: list[int], gaps: list[int]) -> bool:
    """Word order is free, but "not" and "after" stand right before their word, and "up" right after its own."""
    written = [word for word in phrase.words if word.weight > IGNORED]
    for (first, left), (second, right) in pairwise(zip(written, found, strict=True)):
        if first.key == NOT and "fine" in words[left].kinds:
            if gaps or left != max(found):
                return False
        elif first.key == NOT or "leads" in first.kinds or "particle" in second.kinds:
            inside = [words[index] for index in range(left + 1, right) if index not in found]
            if right < left or any(word.weight in (BORDER, CONTENT) for word in inside):
                return False
            if first.key == NOT and any(word.kinds & {"quality", "when", "no", "cannot"} for word in inside):
                return False
    return not (written[-1].key == NOT and gaps)
