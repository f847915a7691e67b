"""The start of a message as a reply to a list of tick boxes: "none", "2 and 3", "all except the rash"."""

from collections.abc import Sequence
from typing import NamedTuple

from diagnostician.domain.answers import PROBABLY, Answer
from diagnostician.domain.model import Variable
from diagnostician.language.keywords import keys_of
from diagnostician.language.lexicon import BORDER, CONTENT, NOT, Lexicon, Word, kinds_of
from diagnostician.language.matching import Match
from diagnostician.language.message import REACH, Message

_NEW_STATEMENT = frozenset({"self", "my", "pronoun"})


class Ticks(NamedTuple):
    answers: list[Answer]
    places: range = range(0)  # Of the words that tell nothing beyond these answers.


def ticks_in(message: Message, matches: Sequence[Match], asked: Sequence[Variable]) -> Ticks:
    """An exception that cannot be placed voids the whole reply, since "none" would deny the very thing meant."""
    words = message.words[: 2 * REACH]
    end = next((place for place, word in enumerate(words) if "end" in word.kinds), len(words))
    cut = next((place for place, word in enumerate(words[:end]) if word.kinds & {"but", "only"}), end)
    if cut == end and (picked := _members(message, range(end), [], asked, by_label=False)):
        return Ticks(_answers(asked, picked, "yes", "no"), range(end))
    rest = _for_all(message, range(cut), matches, len(asked)) if cut else "no"
    exception = range(cut + 1, end)
    if rest and (excepted := _members(message, exception, matches, asked, by_label=True)):
        if rest == "no":  # Their own mentions may add a hedge or a number.
            named = any(each.places[0] in exception for each in matches)
            return Ticks(_answers(asked, excepted, "yes", "no"), range(0 if named else end))
        return Ticks(_answers(asked, excepted, "no", "yes"), range(end))
    is_apart = any(each.places[0] in exception for each in matches) or message.kinds(exception) & _NEW_STATEMENT
    if not (cut and rest) or (exception and not is_apart):
        return Ticks([])
    certainty = PROBABLY if "hedge" in message.kinds(range(cut)) else 1.0
    return Ticks([each._replace(certainty=certainty) for each in _answers(asked, set(), "", rest)])


def by_ordinal(words: Sequence[Word], lexicon: Lexicon, count: int) -> set[int]:
    """The places that "the first one" or "2 and 3" points to in a list, if the words say nothing else."""
    places = set()
    for before, word in zip([None, *words], words, strict=False):
        is_pronoun = word.value == 1 and before is not None and before.text in lexicon.ordinals
        number = 0 if is_pronoun else lexicon.ordinals.get(word.text) or word.value or 0
        if word.unit or word.key == NOT or abs(number) > count or number % 1:
            return set()
        if number:
            places.add(int(number - 1 if number > 0 else count + number))
        elif word.weight == CONTENT and not is_pronoun and not word.kinds & {"item", "courtesy", "only"}:
            return set()
    return places


def _answers(asked: Sequence[Variable], chosen: set[str], theirs: str, others: str) -> list[Answer]:
    return [Answer(each.id, theirs if each.id in chosen else others) for each in asked if each.is_yes_no]


def _for_all(message: Message, places: range, matches: Sequence[Match], count: int) -> str | None:
    """The state that the opening words give to every member. "No I have a rash" replies with its first word."""
    words = message.words_at(places)
    stop = next((at for at, word in enumerate(words) if at and word.kinds & _NEW_STATEMENT), len(words))
    stop = next((at for at, word in enumerate(words[:stop]) if word.weight == BORDER and at > 1), stop)
    is_refusal = bool(words) and "refusal" in words[0].kinds and len(words) > 1 and words[1].weight == BORDER
    words = words[:1] if is_refusal else words[:stop]
    kinds = kinds_of(words)
    plain = all(word.weight < CONTENT or word.kinds & {"all", "leads", "fine", "courtesy"} for word in words)
    if not plain or "unsure" in kinds or any(each.places[0] < len(words) for each in matches):
        return None
    negated = any(word.key == NOT or "nope" in word.kinds for word in words)
    if "all" in kinds and not (negated or ("two" in kinds and count > 2)):
        return "no" if "fine" in kinds else "yes"
    return "no" if negated and "all" not in kinds else None


def _members(
    message: Message, places: range, matches: Sequence[Match], asked: Sequence[Variable], by_label: bool
) -> set[str]:
    """Those that these words point to: by their place in the list, by a phrase, or by words of one label alone."""
    words, lexicon = message.words_at(places), message.lexicon
    if pointed := by_ordinal(words, lexicon, len(asked)):
        return {asked[place].id for place in pointed}
    if not by_label or message.kinds(places) & {"no", "pronoun", "person", "male", "female"}:
        return set()
    if named := {each.phrase.finding for each in matches if each.places[0] in places} & {each.id for each in asked}:
        return named
    keys = keys_of(word for word in words if word.value is None and "item" not in word.kinds)
    fitting = {each.id for each in asked if keys and keys <= keys_of(lexicon.words_of(f"{each.label}. {each.ask}"))}
    return fitting if len(fitting) == 1 else set()
