"""Questions that the user asks back: "what does that mean?", "why?", "what is shingles?", "could it be a stroke?"."""

from diagnostician.domain.reading import Inquiry
from diagnostician.language.clauses import Act, Clause
from diagnostician.language.lexicon import CONTENT, PERSONS, kinds_of
from diagnostician.language.matching import Match
from diagnostician.language.message import Message

LONGEST_INQUIRY = 14  # Words.


def inquiry_of(clause: Clause, message: Message, findings: list[Match], causes: list[Match]) -> Inquiry | None:
    """What a clause asks, if it asks about the interview itself and tells nothing of the problem.

    `findings` and `causes` are the matches in the clause. With no subject, the inquiry is about the current step.
    """
    lexicon, words = message.lexicon, message.words_at(clause.places)
    explain = lexicon.says("explain", words)
    if len(words) > LONGEST_INQUIRY or not (explain or clause.act is Act.QUESTION):
        return None
    named = {place for match in (*findings, *causes) for place in match.places}
    rest = [message.words[place] for place in clause.places if place not in named]
    kinds = kinds_of(rest)
    cause_names = tuple(dict.fromkeys(match.phrase.finding for match in causes))
    if causes and not explain and "asks" not in kinds:
        return Inquiry("could_be", cause_names)
    about_itself = all(
        word.weight < CONTENT or word.kinds & {"inquiring", "courtesy", "inverts", "asks"} for word in rest
    )
    if lexicon.says("why", words):
        # "Why do you ask about my knee?", but not "why does my knee hurt?".
        asking = not named or "addressee" in kinds
        return Inquiry("why") if asking and (about_itself or "addressee" in kinds) else None
    if kinds & (PERSONS | {"my", "pronoun"}) or not (explain or "defines" in kinds):
        return None
    if causes and about_itself:
        return Inquiry("cause", cause_names)
    if "self" in kinds and not explain:  # "What do I do?"
        return None
    if about_itself or lexicon.says("word_meaning", words):
        return Inquiry("meaning", tuple(dict.fromkeys(match.phrase.finding for match in findings)))
    return None
