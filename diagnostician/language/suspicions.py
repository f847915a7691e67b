"""What a message makes worth asking about first: the causes that it names, and the red flags that it may mean."""

from collections.abc import Sequence

from diagnostician.domain.model import URGENCIES
from diagnostician.language import people
from diagnostician.language.clauses import Act
from diagnostician.language.context import Claim, read_stances
from diagnostician.language.matching import Match
from diagnostician.language.mentions import has_more
from diagnostician.language.parse import Parse
from diagnostician.language.resemblance import Resemblance
from diagnostician.language.statements import Statement

DOUBTED_DANGER = 0.3  # The score from which a doubtful danger sign is asked about first.


def suspected(parse: Parse, patient: str) -> list[Match]:
    """The names of causes that the patient may have now. A known illness, such as "I have asthma", is none."""
    message, findings = parse.message, parse.vocabulary.book.findings
    spans = [each.places for each in parse.names]
    owners = people.owners(message, spans, spans)[0] if spans else []
    known = {each.places for each in parse.matches if findings[each.phrase.finding].risk_factor}
    found = []
    for match, stance in zip(parse.names, read_stances(message, spans), strict=True):
        owner = owners[match.places[-1]]
        is_theirs = people.same_person(owner, patient or owner or "", message.lexicon)
        is_a_finding = (match.places in known or parse.is_label(match.places)) and not stance.hedged
        is_present = stance.claim in (Claim.AFFIRMED, Claim.UNSURE) and not stance.then
        if is_theirs and is_present and not is_a_finding and parse.clause_of(match).act is not Act.REQUEST:
            found.append(match)
    return found


def dangers(parse: Parse, statements: Sequence[Statement], resemblance: Resemblance | None) -> tuple[str, ...]:
    """The red flags whose examples the message resembles, then those with a sign that it may have meant."""
    domain, judge = parse.vocabulary.domain, parse.vocabulary.judge
    told = [each for each in statements if parse.vocabulary.outcome.is_complaint(each.answer)]
    doubted = {each.answer.finding for each in told if not each.trust and each.score >= DOUBTED_DANGER}
    doubted &= judge.emergencies
    by_sign = [name for name, flag in domain.red_flags.items() if doubted and doubted & domain.signs_of(flag).keys()]
    worrying = any(each.answer.finding in judge.flagged for each in told) or _may_hide_a_danger(parse)
    resembled = resemblance.dangers(domain) if resemblance and worrying else []
    return tuple(dict.fromkeys([*resembled, *by_sign]))


def _may_hide_a_danger(parse: Parse) -> bool:
    """ "I have the flu" and "my girl is 3" cannot, since every word of them is known, and harmless."""
    causes, known = parse.vocabulary.domain.causes, [*parse.matches, *parse.names]
    is_grave = any(causes[each.phrase.finding].urgency == URGENCIES[0] for each in parse.names)
    return is_grave or any(has_more(clause, parse.message, known) for clause in parse.telling)
