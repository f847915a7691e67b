"""Whom a message is about, and whose each word is."""

from collections.abc import Sequence

from diagnostician.domain.answers import Answer
from diagnostician.language.context import Span
from diagnostician.language.lexicon import BORDER, CONTENT, IGNORED, PERSONS, Lexicon
from diagnostician.language.message import Message
from diagnostician.language.phrases import Phrasebook

Owners = list[str | None]  # By place.

WRITER = "I"  # Or the person for whom an operator writes. Words are folded, so no key is this.
UNNAMED = "N"  # "my 5 week old", who may be any other person that the message names.
_NAMES_SOMEBODY = PERSONS | {"self", "my", "pronoun", "proxy", "aged"}


def owners(message: Message, phrases: Sequence[Span], mentions: Sequence[Span]) -> tuple[Owners, Owners]:
    """For each word, the person last named as a subject: WRITER, another person's word, or None.

    And the same with None for the words that come before their own sentence names anybody.
    """
    used = {place for span in phrases if len(span) > 1 for place in span}
    found: Owners = []
    owner = other = None
    ends = {span[-1] for span in phrases}
    telling = {message.part[span[-1]] for span in mentions}
    telling |= {message.part[place] for place, word in enumerate(message.words) if word.value is not None}
    inside = {place for span in (*phrases, *mentions) for place in range(span[0] + 1, span[-1])}
    worried = False
    for place, word in enumerate(message.words):
        worried = worried or ("worry" in word.kinds and owner == WRITER)
        if word.weight == BORDER and worried:  # "My son is ill and I'm worried. Temperature 39."
            owner, worried = other or owner, False
        elif "aged" in word.kinds and _is_known_by_age(message, place):
            other = UNNAMED
            _claim_description(message, found, other)
            # In "breastfeeding my 5 week old" the writer has just described herself.
            owner = owner if place - 4 in ends and not message.after(place) else other
        elif word.kinds & PERSONS:
            if place not in used and _is_subject(message, place):
                owner = other = word.text
                _claim_description(message, found, owner)
        elif "pronoun" in word.kinds:
            owner = other or owner
        elif "self" in word.kinds and other and place in inside and "when" in message.words[place - 1].kinds:
            pass  # "her rash stays when I press it"
        elif word.kinds & {"self", "proxy", "my"} and _is_subject(message, place):
            # "My son has a rash. I pressed a glass on it and it stays" is still about the son.
            owner = WRITER if other is None or message.part[place] in telling else owner
        found.append(owner)
    # In "My wife has a cough. One calf is swollen and I'm breathless" the calf need not be hers.
    in_sentence: Owners = []
    naming = None  # The latest sentence that has named somebody.
    for place, word in enumerate(message.words):
        sentence = message.sentence[message.part[place]]
        naming = sentence if word.kinds & _NAMES_SOMEBODY else naming
        in_sentence.append(found[place] if naming == sentence else None)
    return found, in_sentence


def same_person(owner: str | None, subject: str, lexicon: Lexicon) -> bool:
    """ "my baby" may be "my daughter", and "dad" is "father"."""
    if owner is None or WRITER in (owner, subject):
        return owner in (None, subject)
    one, other = lexicon.word(owner), lexicon.word(subject)
    both_young = "young" in one.kinds & other.kinds and not {"male", "female"} <= one.kinds | other.kinds
    return UNNAMED in (owner, subject) or one.key == other.key or both_young


def sex_of(person: str, book: Phrasebook) -> list[Answer]:
    """ "my son" is male, if the domain has a state that is called so."""
    keys = [book.lexicon.word(kind).key for kind in book.lexicon.word(person).kinds & {"male", "female"}]
    phrases = [each for key in keys for each in book.by_key.get(key, ()) if each.keys == [key]]
    return [Answer(each.finding, each.state) for each in phrases if each.state and not each.weak]


def _is_known_by_age(message: Message, place: int) -> bool:
    """ "my 5 week old" and "I have a 5 week old", but not "I am a 30 year old"."""
    before = message.before(place)
    if len(before) < 3 or not message.words[place - 2].unit:
        return False
    opening = message.kinds(before[2:4])
    return "my" in opening or ("article" in opening and not opening.isdisjoint(("verb", "with")))


def _is_subject(message: Message, place: int) -> bool:
    """Not in "caught it from my son", nor in "my wife noticed a rash"."""
    words = message.words
    before = next((words[each] for each in message.before(place) if not words[each].kinds & {"my", "article"}), None)
    for word in (words[each] for each in message.after(place)):
        if word.kinds & {"report", "unsure"}:
            return False
        if word.weight == CONTENT:
            break
    return not (before and before.kinds & {"link", "with"} and "my" not in words[place].kinds)


def _claim_description(message: Message, found: Owners, owner: str) -> None:
    """In "my 3 year old son" the age is the son's."""
    for place in range(len(found) - 1, max(len(found) - 6, -1), -1):
        word = message.words[place]
        if word.value is not None:
            found[place:] = [owner] * (len(found) - place)
        if word.weight in (BORDER, IGNORED) or (word.weight == CONTENT and word.value is not None):
            break
