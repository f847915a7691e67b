"""The causes that a message names: "I have a cold", "I think it's the DNS"."""

from diagnostician.domain.model import YES_NO, Domain, Variable
from diagnostician.language.choosing import choose
from diagnostician.language.lexicon import CONTENT, Lexicon
from diagnostician.language.matching import Match, find_matches
from diagnostician.language.message import Message
from diagnostician.language.phrases import Phrasebook


class CauseNames:
    """A cause's label and `also` are matched as a finding's phrases are."""

    def __init__(self, domain: Domain, lexicon: Lexicon) -> None:
        # A cause's `also` is plain text, in which a bar is no choice.
        causes = {
            name: Variable(name, YES_NO, each.label, also=tuple(text.replace("|", " ") for text in each.also))
            for name, each in domain.causes.items()
        }
        self.book = Phrasebook(causes, lexicon)

    def find(self, message: Message, findings: list[Match]) -> list[Match]:
        """A name inside a longer phrase of a finding is none: "I feel cold"."""
        longest = {
            place: len(each.places)
            for each in sorted(findings, key=lambda each: len(each.places))
            for place in each.places
        }
        matches = [
            each
            for each in find_matches(self.book, message)
            if not (each.gaps or each.opposite or each.shared) and _stands_alone(each, message)
        ]
        chosen = (each for each, _ in choose(matches, message, self.book))
        return [each for each in chosen if all(longest.get(place, 0) <= len(each.places) for place in each.places)]


def _stands_alone(match: Match, message: Message) -> bool:
    """One word names a cause only with the article that it was given, and not in "cold water" or "flu jab"."""
    if len(match.phrase.keys) > 1:
        return True
    following = [message.words[place] for place in message.after(match.places[-1])[:1]]
    if any(word.weight == CONTENT and word.kinds.isdisjoint(("leads", "ongoing", "fault")) for word in following):
        return False
    return "article" not in match.phrase.words[0].kinds or "article" in message.kinds(
        message.before(match.places[0])[:3]
    )
