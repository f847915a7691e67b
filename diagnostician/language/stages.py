"""One message through every stage: clean, clauses, mentions, context and outcome."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from diagnostician.domain.answers import Answer
from diagnostician.domain.outcomes import TRIED
from diagnostician.domain.reading import Inquiry, Reading
from diagnostician.language import people, repairs
from diagnostician.language.clauses import Act, Clause, clauses_of
from diagnostician.language.clean import present_words
from diagnostician.language.context import Claim, read_stances
from diagnostician.language.durations import with_own_duration
from diagnostician.language.inquiries import inquiry_of
from diagnostician.language.keywords import keys_of
from diagnostician.language.matching import Match
from diagnostician.language.mentions import Source, by_meaning, by_phrase, is_explained, phrases_in
from diagnostician.language.nearness import Nearness
from diagnostician.language.replies import replies
from diagnostician.language.resemblance import Resemblance
from diagnostician.language.statements import Statement, Trust
from diagnostician.language.vocabulary import Vocabulary

MOST_SUGGESTIONS = 4
BESIDE_AN_ANSWER = 0.2  # The score from which a clause that gave an answer gives a suggestion too.
DOUBTED_DANGER = 0.3  # The score from which a doubtful danger sign is asked about first.
MOST_SUSPECTED = 3


class Situation(NamedTuple):
    """What a message is a reply to, and what was known before it."""

    asked: Sequence[str] = ()  # The findings of the current question.
    repair: str = ""  # The repair that is being tried.
    known: Mapping[str, str] = {}  # Finding: state.
    patient: str = ""


class Stages:
    def __init__(self, vocabulary: Vocabulary, text: str, situation: Situation) -> None:
        self._vocabulary, self._situation, self._judge = vocabulary, situation, vocabulary.judge
        self._message = message = vocabulary.message(present_words(text, vocabulary.lexicon))
        phrases = phrases_in(vocabulary.book, message, situation.asked, self._judge.flagged)
        names = vocabulary.causes.find(message, [match for match, _ in phrases])
        matched = {place for match in (*names, *(match for match, _ in phrases)) for place in match.places}
        self._clauses = clauses_of(message, matched)
        self._clause_at = {place: clause for clause in self._clauses for place in clause.places}
        self._read: set[Clause] = set()  # Those that have yielded something.

        findings, causes = self._by_clause(match for match, _ in phrases), self._by_clause(names)
        inquiries = {each: inquiry_of(each, message, findings[each], causes[each]) for each in self._clauses}
        self._inquiries = {clause: inquiry for clause, inquiry in inquiries.items() if inquiry}
        self._phrases = [each for each in phrases if self._clause_of(each[0]) not in self._inquiries]
        self._matches = [match for match, _ in self._phrases]
        self._names = [each for each in names if self._clause_of(each) not in self._inquiries]
        self._telling = [each for each in self._clauses if each.act is not Act.REPLY and each not in self._inquiries]
        if situation.repair:
            about = {each for each in self._clauses if repairs.is_about_repair(each, message) and not findings[each]}
            self._telling = [each for each in self._telling if each not in about]
        meanings = vocabulary.meanings if self._telling else None
        self._nearness = Nearness(meanings, message, self._telling) if meanings else None

    def result(self) -> tuple[list[Answer], Reading]:
        vocabulary, message, situation = self._vocabulary, self._message, self._situation
        replied = replies(
            vocabulary.book,
            message,
            self._matches,
            [vocabulary.book.findings[each] for each in situation.asked],
            self._judge.flagged,
        )
        if self._clauses and self._clauses[0] in self._inquiries:
            replied = []
        tried = self._tried()
        statements, patient = self._of_the_patient(self._statements(skipped=set(tried.values())), bool(replied))
        statements = with_own_duration(
            statements, self._clause_at, message, vocabulary, situation.asked, situation.known
        )
        answers = {answer.finding: answer for answer in (*replied, *vocabulary.outcome.answers(statements))}
        for answer in people.sex_of(patient, vocabulary.book) if patient != situation.patient else ():
            if answer.finding not in situation.known and not vocabulary.outcome.rules_out(answer, answers):
                answers.setdefault(answer.finding, answer)
        sure = [each for each in statements if each.trust and each.answer.finding in answers]
        self._read |= {self._clause_at[place] for each in sure for place in each.places if place in self._clause_at}
        self._read |= {*self._inquiries, *tried.values(), *self._clauses[: bool(replied)]}
        suggestions, suspected = self._suggestions(statements, answers), self._suspected(patient)
        unread = [each for each in self._telling if each not in self._read]
        asks = any(each.act is Act.QUESTION for each in unread)
        return list(answers.values()), Reading(
            said=tuple(
                {
                    each.answer.finding: each.said for each in sure if each.said and each.answer in answers.values()
                }.items()
            ),
            suggestions=tuple(suggestions),
            unread=tuple(dict.fromkeys(each.text for each in unread)),
            suspected=suspected,
            dangers=self._dangers(statements),
            likeness=self._resemblance.likeness(vocabulary.domain.likeness) if self._resemblance else (),
            outcomes=self._outcomes(tried, any(map(vocabulary.outcome.is_complaint, answers.values()))),
            inquiry=next(
                iter(self._inquiries.values()), Inquiry("other") if asks and (answers or suggestions) == [] else None
            ),
            patient=patient,
            declines=not (self._telling or answers) and message.lexicon.says("nothing_more", message.words),
        )

    def _clause_of(self, match: Match) -> Clause:
        return self._clause_at[next(place for place in match.places[::-1] if place in self._clause_at)]

    def _by_clause(self, matches: Iterable[Match]) -> dict[Clause, list[Match]]:
        found = defaultdict(list)
        for match in matches:
            found[self._clause_of(match)].append(match)
        return found

    def _statements(self, skipped: set[Clause]) -> list[Statement]:
        book, message, nearness = self._vocabulary.book, self._message, self._nearness
        known = [name for name, state in self._situation.known.items() if state != book.poles[name].no]
        named = [*known, *self._situation.asked, *(match.phrase.finding for match in self._matches)]
        topics = {each for name in named for each in book.family(name)}
        chosen, sentences = defaultdict(list), defaultdict(list)
        for match, wider in self._phrases:
            sentences[self._clause_of(match).sentence].append(match)
            chosen[self._clause_of(match)].append((match, wider))
        pairs = [
            (each, clause)
            for clause, own in chosen.items()
            for each in by_phrase(book, message, own, clause, sentences[clause.sentence], topics, nearness)
        ]
        mentions, clauses = [each for each, _ in pairs], [clause for _, clause in pairs]
        stances = read_stances(message, [each.places for each in mentions])
        statements = [
            each for each in self._judge.of_phrases(mentions, stances, clauses) if not self._is_only_a_name(each)
        ]
        past = {
            message.part[each.places[-1]]
            for each, stance in zip(mentions, stances, strict=True)
            if stance.claim is Claim.FORMER
        }
        numbers = self._vocabulary.measures.read(message, self._matches, self._situation.asked)
        statements += [
            each
            for each in numbers
            if message.part[each.place] not in past and self._clause_at.get(each.place) not in self._inquiries
        ]
        denied = {
            clause
            for clause, stance in zip(clauses, stances, strict=True)
            if stance.denial or stance.claim is Claim.DENIED
        }
        meant = [
            (each, clause)
            for clause in (nearness.clauses if nearness else ())
            if nearness
            and clause not in skipped
            and clause not in denied
            and not is_explained(clause, message, [*sentences[clause.sentence], *self._names])
            for each in by_meaning(book, message, clause, sentences[clause.sentence], topics, nearness)
        ]
        spans = list(dict.fromkeys(each.places for each, _ in meant))
        stance_at = dict(zip(spans, read_stances(message, spans), strict=True))
        for mention, clause in meant:
            if nearness and (
                statement := self._judge.of_meaning(mention, stance_at[mention.places], clause, message, nearness)
            ):
                statements.append(statement)
        # In "temperature 36.8" the number says what the word meant.
        measured = {
            (each.answer.finding, self._clause_at.get(each.place))
            for each in statements
            if each.source is Source.MEASURE
        }
        statements = [
            each
            for each in statements
            if each.source is Source.MEASURE or (each.answer.finding, self._clause_at.get(each.place)) not in measured
        ]
        return self._judge.one_by_meaning(statements, self._clause_at)

    def _is_only_a_name(self, statement: Statement) -> bool:
        """ "It's not a migraine" denies no headache, and "I think it's asthma" is no known asthma."""
        finding = self._vocabulary.book.findings[statement.answer.finding]
        if not any(each.places == statement.places for each in self._names):
            return False
        if finding.risk_factor:
            return statement.answer.certainty < 1
        return not (self._judge.asserts(statement.answer) or self._is_label(statement.places))

    def _is_label(self, places: tuple[int, ...]) -> bool:
        """Whether these words are from a finding's own label, as "constipation" is, although a cause has that name too."""
        labels = (
            self._vocabulary.book.findings[each.phrase.finding].label for each in self._matches if each.places == places
        )
        keys = keys_of(self._message.words[place] for place in places)
        return any(keys & keys_of(self._message.lexicon.words_of(label)) for label in labels)

    def _of_the_patient(self, statements: list[Statement], replied: bool) -> tuple[list[Statement], str]:
        """What is said of the patient, or makes an emergency of anybody. And who the patient is, if that is known."""
        vocabulary, message, outcome = self._vocabulary, self._message, self._vocabulary.outcome
        spans = [each.places for each in statements if each.trust] or [each.places for each in statements]
        owners, in_sentence = people.owners(message, [each.places for each in self._matches], spans)
        for each in statements:
            if each.answer.finding in vocabulary.about_others:
                owners[each.place] = in_sentence[each.place] = None
        sure = [each for each in statements if each.trust]
        endangered, grounds = outcome.emergency_of_anybody(sure, in_sentence)
        worries = {each.place for each in sure if "worry" in message.kinds(list(each.places))}
        patient = self._situation.patient or endangered
        if not patient and not (replied and "but" in message.joint(1)):  # "no, but my wife has a cough"
            patient = outcome.subject(sure, owners, worries) or outcome.subject(statements, owners, worries)
        own = outcome.own(statements, owners, patient or people.WRITER)
        return list(dict.fromkeys([*own, *grounds])), patient

    def _suggestions(self, statements: list[Statement], answers: Mapping[str, Answer]) -> list[Answer]:
        outcome, answered = self._vocabulary.outcome, set(self._read)
        settled = {*answers, *(name for each in answers.values() for name in outcome.with_implied(each))}
        found: dict[str, Answer] = {}
        for each in sorted(statements, key=lambda each: -each.score):
            answer, clause = each.answer._replace(certainty=1.0), self._clause_at[each.place]
            if each.trust is not Trust.DOUBTFUL or (clause in answered and each.score < BESIDE_AN_ANSWER):
                continue
            if answer.finding in settled or self._situation.known.get(answer.finding) == answer.state:
                if each.score >= BESIDE_AN_ANSWER:  # It says again what is known.
                    self._read.add(clause)
            elif not outcome.is_ruled_out(answer, answers) and (
                answer.finding in found or len(found) < MOST_SUGGESTIONS
            ):
                found.setdefault(answer.finding, answer)
                self._read.add(clause)
        return list(found.values())

    def _suspected(self, patient: str) -> tuple[str, ...]:
        message, findings = self._message, self._vocabulary.book.findings
        suspected = [name for each in self._inquiries.values() if each.kind == "could_be" for name in each.subjects]
        spans = [each.places for each in self._names]
        owners = people.owners(message, spans, spans)[0] if spans else []
        known = {each.places for each in self._matches if findings[each.phrase.finding].risk_factor}
        for match, stance in zip(self._names, read_stances(message, spans), strict=True):
            if not people.same_person(
                owners[match.places[-1]], patient or owners[match.places[-1]] or "", message.lexicon
            ):
                continue
            told = (match.places in known or self._is_label(match.places)) and not stance.hedged
            if stance.claim in (Claim.AFFIRMED, Claim.UNSURE) and not (
                told or stance.then or self._clause_of(match).act is Act.REQUEST
            ):
                suspected.append(match.phrase.finding)
                self._read.add(self._clause_of(match))
        return tuple(dict.fromkeys(suspected))[:MOST_SUSPECTED]

    @cached_property
    def _denials(self) -> set[Clause]:
        """Judged at its first word of substance, "throat closing no epipen" is none."""
        starts = [(next(iter(self._message.content(each.places)), each.places[-1]),) for each in self._telling]
        stances = read_stances(self._message, starts)
        return {each for each, stance in zip(self._telling, stances, strict=True) if stance.denial}

    @cached_property
    def _resemblance(self) -> Resemblance | None:
        meanings = self._nearness and self._vocabulary.meanings
        return (
            Resemblance(meanings, self._message, self._nearness, self._denials) if meanings and self._nearness else None
        )

    def _dangers(self, statements: list[Statement]) -> tuple[str, ...]:
        domain = self._vocabulary.domain
        doubted = {each.answer.finding for each in statements if not each.trust and each.score >= DOUBTED_DANGER}
        doubted &= self._judge.emergencies
        by_sign = [
            name for name, flag in domain.red_flags.items() if doubted and doubted & domain.signs_of(flag).keys()
        ]
        resembled = self._resemblance.dangers(domain) if self._resemblance else []
        return tuple(dict.fromkeys([*resembled, *by_sign]))

    def _tried(self) -> dict[str, Clause]:
        """Each repair that the writer says they have made, and where."""
        clauses = repairs.tells_of_doing(self._telling, self._message) if self._vocabulary.domain.repairs else []
        found = (
            (repairs.repair_in(each, self._message, self._vocabulary.domain, self._nearness), each) for each in clauses
        )
        return {name: clause for name, clause in found if name and name != self._situation.repair}

    def _outcomes(self, tried: Iterable[str], complains: bool) -> tuple[tuple[str, str], ...]:
        outcomes = dict.fromkeys(tried, TRIED)
        if repair := self._vocabulary.domain.repairs.get(self._situation.repair):
            if outcome := repairs.outcome_of(repair, self._clauses, self._message, complains):
                outcomes[repair.id] = outcome
        return tuple(outcomes.items())
