"""All that a message states: each mention, by phrase, measurement or meaning, judged in its context."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from diagnostician.language.clauses import Clause
from diagnostician.language.context import Claim, read_stances
from diagnostician.language.matching import Match
from diagnostician.language.mentions import Source, by_meaning, by_phrase, is_explained
from diagnostician.language.parse import Parse
from diagnostician.language.statements import Statement


def statements_of(parse: Parse, skipped: Collection[Clause]) -> list[Statement]:
    """The `skipped` clauses are not read by meaning."""
    gathering = _Gathering(parse)
    worded = [*gathering.of_phrases(), *gathering.of_meaning(skipped)]
    numbers = gathering.of_measurements()
    # In "temperature 36.8" the number says what the word meant.
    measured = {(each.answer.finding, parse.clause_at.get(each.place)) for each in numbers}
    worded = [each for each in worded if (each.answer.finding, parse.clause_at.get(each.place)) not in measured]
    phrased, meant = ([each for each in worded if each.source is source] for source in (Source.PHRASE, Source.MEANING))
    return parse.vocabulary.judge.one_by_meaning([*phrased, *numbers, *meant], parse.clause_at)


class _Gathering:
    def __init__(self, parse: Parse) -> None:
        self._parse, self._message = parse, parse.message
        self._book, self._judge = parse.vocabulary.book, parse.vocabulary.judge
        known = [name for name, state in parse.situation.known.items() if state != self._book.poles[name].no]
        named = [*known, *parse.situation.asked, *(match.phrase.finding for match in parse.matches)]
        self._topics = {each for name in named for each in self._book.family(name)}

        self._in_sentence: dict[int, list[Match]] = defaultdict(list)
        in_clause: dict[Clause, list[tuple[Match, Match | None]]] = defaultdict(list)
        for match, wider in parse.phrases:
            self._in_sentence[parse.clause_of(match).sentence].append(match)
            in_clause[parse.clause_of(match)].append((match, wider))
        mentioned = [
            (mention, clause)
            for clause, own in in_clause.items()
            for mention in by_phrase(
                self._book, self._message, own, clause, self._in_sentence[clause.sentence], self._topics, parse.nearness
            )
        ]
        self._mentions, self._clauses = [each for each, _ in mentioned], [clause for _, clause in mentioned]
        self._stances = read_stances(self._message, [each.places for each in self._mentions])

    def of_phrases(self) -> list[Statement]:
        statements = self._judge.of_phrases(self._mentions, self._stances, self._clauses)
        return [each for each in statements if not self._is_only_a_name(each)]

    def _is_only_a_name(self, statement: Statement) -> bool:
        """ "It's not a migraine" denies no headache, and "I think it's asthma" is no known asthma."""
        if not any(each.places == statement.places for each in self._parse.names):
            return False
        if self._book.findings[statement.answer.finding].risk_factor:
            return statement.answer.certainty < 1
        return not (self._judge.asserts(statement.answer) or self._parse.is_label(statement.places))

    def of_measurements(self) -> list[Statement]:
        parse, part = self._parse, self._message.part
        judged = zip(self._mentions, self._stances, strict=True)
        past = {part[mention.places[-1]] for mention, stance in judged if stance.claim is Claim.FORMER}
        asked, measured = parse.situation.asked, parse.situation.measured
        return [
            each
            for each in parse.vocabulary.measures.read(self._message, parse.matches, asked, measured)
            if part[each.place] not in past and parse.clause_at.get(each.place) not in parse.inquiries
        ]

    def of_meaning(self, skipped: Collection[Clause]) -> Iterator[Statement]:
        message, nearness = self._message, self._parse.nearness
        if nearness is None:
            return
        judged = zip(self._clauses, self._stances, strict=True)
        denied = {clause for clause, stance in judged if stance.denial or stance.claim is Claim.DENIED}
        meant = []
        for clause in nearness.clauses:
            sentence = self._in_sentence[clause.sentence]
            if not (
                clause in skipped or clause in denied or is_explained(clause, message, [*sentence, *self._parse.names])
            ):
                mentions = by_meaning(self._book, message, clause, sentence, self._topics, nearness)
                meant += [(each, clause) for each in mentions]
        spans = list(dict.fromkeys(each.places for each, _ in meant))
        stance_at = dict(zip(spans, read_stances(message, spans), strict=True))
        for mention, clause in meant:
            if statement := self._judge.of_meaning(mention, stance_at[mention.places], clause, message, nearness):
                yield statement
