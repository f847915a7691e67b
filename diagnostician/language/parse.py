"""A message cut into clauses, with the phrases and the causes' names that stand in each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from diagnostician.language.clauses import Act, Clause, clauses_of
from diagnostician.language.clean import present_words
from diagnostician.language.inquiries import inquiry_of
from diagnostician.language.keywords import keys_of
from diagnostician.language.matching import Match
from diagnostician.language.mentions import phrases_in
from diagnostician.language.nearness import Nearness
from diagnostician.language.repairs import is_about_repair
from diagnostician.language.ticks import Ticks, ticks_in
from diagnostician.language.vocabulary import Vocabulary


class Situation(NamedTuple):
    """What a message is a reply to, and what was known before it."""

    asked: Sequence[str] = ()  # The findings of the current question.
    repair: str = ""  # The repair that is being tried.
    known: Mapping[str, str] = {}  # Finding: state.
    patient: str = ""
    measured: str = ""  # The finding that the latest number was for.


class Parse:
    """`telling` are the clauses that may tell of the problem: no bare reply, and no question about the interview."""

    def __init__(self, vocabulary: Vocabulary, text: str, situation: Situation) -> None:
        self.vocabulary, self.situation = vocabulary, situation
        self.message = message = vocabulary.message(present_words(text, vocabulary.lexicon))
        phrases = phrases_in(vocabulary.book, message, situation.asked, vocabulary.judge.flagged)
        listed = [vocabulary.book.findings[name] for name in situation.asked]
        self.ticks = ticks_in(message, [match for match, _ in phrases], listed) if len(listed) > 1 else Ticks([])
        is_spent = any(message.lexicon.says_only(cue, message.words) for cue in ("nothing_more", "declining"))
        spent = range(len(message.words)) if is_spent else self.ticks.places  # On a reply that tells nothing more.
        phrases = [(match, wider) for match, wider in phrases if match.places[0] not in spent]
        matches = [match for match, _ in phrases]
        names = vocabulary.causes.find(message, matches)
        self.clauses = clauses_of(message, {place for match in (*names, *matches) for place in match.places})
        self.clause_at = {place: clause for clause in self.clauses for place in clause.places}

        findings, causes = self._by_clause(matches), self._by_clause(names)
        inquiries = {each: inquiry_of(each, message, findings[each], causes[each]) for each in self.clauses}
        self.inquiries = {clause: inquiry for clause, inquiry in inquiries.items() if inquiry}
        self.phrases = [(match, wider) for match, wider in phrases if self.clause_of(match) not in self.inquiries]
        self.matches = [match for match, _ in self.phrases]
        self.names = [each for each in names if self.clause_of(each) not in self.inquiries]
        self.telling = [
            clause
            for clause in self.clauses
            if clause.act is not Act.REPLY
            and clause not in self.inquiries
            and clause.places.start not in spent
            and not (situation.repair and is_about_repair(clause, message) and not findings[clause])
        ]
        meanings = vocabulary.meanings if self.telling else None
        self.nearness = Nearness(meanings, message, self.telling) if meanings else None

    def clause_of(self, match: Match) -> Clause:
        return self.clause_at[next(place for place in match.places[::-1] if place in self.clause_at)]

    def is_label(self, places: tuple[int, ...]) -> bool:
        """Whether these words are from a finding's own label, as "constipation" is. A cause may have that name too."""
        findings, words_of = self.vocabulary.book.findings, self.message.lexicon.words_of
        labels = (findings[each.phrase.finding].label for each in self.matches if each.places == places)
        keys = keys_of(self.message.words[place] for place in places)
        return any(keys & keys_of(words_of(label)) for label in labels)

    def _by_clause(self, matches: Iterable[Match]) -> dict[Clause, list[Match]]:
        found = defaultdict(list)
        for match in matches:
            found[self.clause_of(match)].append(match)
        return found
