"""The start of a message as a reply to the current question."""

from collections.abc import Sequence

from diagnostician.domain.answers import PROBABLY, Answer
from diagnostician.domain.model import Variable
from diagnostician.language.lexicon import CONTENT, IGNORED, NOT, Word, kinds_of
from diagnostician.language.matching import Match
from diagnostician.language.message import REACH, Message
from diagnostician.language.phrases import Phrasebook, is_vague
from diagnostician.language.ticks import by_ordinal


def exact_reply(book: Phrasebook, text: str, asked: Sequence[Variable]) -> Answer | None:
    """The state whose name, label or initial is the whole message."""
    if len(asked) != 1 or len(text) > 200:
        return None
    finding = asked[0]

    def plain(label: str) -> str:
        return " ".join(label.casefold().replace("_", " ").split()).rstrip(".!")

    meant = [state for state in finding.offered if plain(text) in (plain(state), plain(finding.state_label(state)))]
    letter = book.lexicon.word(plain(text))
    if not meant and len(letter.text) == 1 and letter.text.isalpha() and not letter.kinds and not finding.ranges:
        meant = [state for state in finding.offered if plain(finding.state_label(state)).startswith(letter.text)]
    return Answer(finding.id, meant[0]) if len(meant) == 1 else None


def replies(
    book: Phrasebook, message: Message, matches: Sequence[Match], asked: Sequence[Variable], flagged: set[str]
) -> list[Answer]:
    """What "nope", "probably", "the dry one" or "skip" says about the asked findings.

    "It has gone" does not deny one that is `flagged`.
    """
    if not asked:
        return []
    if message.lexicon.says_only("declining", message.words):
        return [Answer(finding.id, None) for finding in asked]
    matched = {place for match in matches for place in match.places if not is_vague(match.phrase.words)}
    for part in message.parts[:2]:  # The first may be a mere "well".
        words, whole = _lead(message, part[: 2 * REACH], matched)
        if answers := _reply(book, words, whole, asked, flagged):
            doubtful = len(message.parts) > 1 and part == message.parts[0] and _is_hedge(message, message.parts[1])
            return [each._replace(certainty=PROBABLY) if doubtful and each.state else each for each in answers]
        if not whole or any(word.weight == CONTENT and "fine" not in word.kinds for word in words):
            break
    return []


def _is_hedge(message: Message, part: range) -> bool:
    return "hedge" in message.kinds(part) and not message.content(part)


def _lead(message: Message, part: range, matched: set[int]) -> tuple[list[Word], bool]:
    """The words that reply, and whether they are the whole part. "no I have a rash" replies with its first word."""
    words = [message.words[place] for place in part]
    if not words:
        return [], False
    new_clause = len(words) > 1 and words[1].kinds & {"self", "it", "pronoun", "my", "only", "no"}
    if "yes" in words[0].kinds and any(word.weight == CONTENT or word.key == NOT for word in words[1:]):
        return words[:1], False
    if "refusal" in words[0].kinds and new_clause and part[0] not in matched:
        return words[:1], False
    return (words, True) if matched.isdisjoint(part) else ([], False)


def _reply(
    book: Phrasebook, words: list[Word], whole: bool, asked: Sequence[Variable], flagged: set[str]
) -> list[Answer]:
    kinds = kinds_of(words)
    content = {word.key for word in words if word.weight == CONTENT or "quality" in word.kinds}
    negated = any(word.key == NOT or "nope" in word.kinds for word in words)
    certainty = PROBABLY if "hedge" in kinds else 1.0
    if "unsure" in kinds and (not content or "whether" in kinds):
        return [Answer(finding.id, None) for finding in asked]
    if len(asked) > 1:  # ticks.py reads the other replies to a list.
        return []
    finding = asked[0]
    if not finding.is_yes_no and not negated and (state := _described(book, finding, words)):
        return [Answer(finding.id, state, certainty)]
    question = book.lexicon.words_of(finding.question)
    echoes = bool(content) and content <= {word.key for word in question} and all(w.key != NOT for w in question)
    yes, no = book.poles.get(finding.id, ("yes", "no"))
    agrees = not content and kinds & {"agree", "hedge"} and "when" not in kinds
    # "only at night" is a yes, and "only a headache" is not.
    qualifies = whole and len(words) > 1 and "qualifier" in words[0].kinds and "article" not in words[1].kinds
    state = None
    if "cannot" in kinds:  # "I can't" is a no to "Can you…?", and may be a yes to anything else.
        state = no if (echoes or not content) and "able" in question[0].kinds else None
    elif negated:
        partly = kinds & {"unmatched", "so", "aside", "degree"}  # "not much", "not today"
        state = no if (echoes or not content) and not partly else None
    elif "gone" in kinds:
        over = all(word.weight < CONTENT or "gone" in word.kinds for word in words)
        state = no if over and finding.id not in flagged else None
    elif "yes" in kinds or echoes or agrees or qualifies:
        state = yes
    return [Answer(finding.id, state, certainty)] if state else []


def _described(book: Phrasebook, finding: Variable, words: list[Word]) -> str | None:
    """The one state whose words include all of the reply's: "it's dry" for "Dry and tickly"."""
    is_ordinal = any(word.text in book.lexicon.ordinals for word in words) and not finding.ranges
    pointed = by_ordinal(words, book.lexicon, len(finding.offered)) if is_ordinal else set()
    asides = {"hedge", "degree", "agree", "only", "qualifier", "yes"}
    keys = {word.key for word in words if word.weight > IGNORED and word.kinds.isdisjoint(asides)}
    keys = keys or {word.key for word in words if word.weight > IGNORED}
    keys = (keys - {"1"} or keys) if not finding.ranges else keys  # "the red one"
    if not keys or (finding.ranges and any(word.value is not None for word in words)):
        return None
    labels = {state: (state, finding.state_label(state)) for state in finding.offered}
    for texts in (labels, finding.state_words):
        meant = [
            s for s in texts if any(keys <= {word.key for word in book.lexicon.words_of(each)} for each in texts[s])
        ]
        if len(meant) == 1:
            return meant[0]
    return finding.offered[pointed.pop()] if len(pointed) == 1 else None
