"""A turn as plain data, for the HTTP API and `--json`. docs/http.md describes each field."""

import math
from collections.abc import Mapping
from dataclasses import asdict

from diagnostician.domain import Answer, Domain
from diagnostician.domain.answers import evidence_of
from diagnostician.errors import ImpossibleEvidence, TooLarge
from diagnostician.interview import stopping
from diagnostician.interview.history import history_data
from diagnostician.interview.parts import Data, answer_data, anything_else_data, group_data, question_data, repair_data
from diagnostician.interview.reasons import LEAST_WEIGHT, likeliest_pair, separated_by
from diagnostician.interview.steps import REPAIR_PREFIX, Step
from diagnostician.interview.turn import Turn

SHOWN_CAUSES = 10
EXPLAINED_ANSWERS = 8
NUMBERS = {"emergency_number": "your local emergency number", "crisis_number": "a crisis helpline"}


def turn_data(turn: Turn, numbers: Mapping[str, str] = NUMBERS) -> Data:
    """`numbers` fills {emergency_number} and {crisis_number} in the domain's advice."""
    domain, facts, pair = turn.domain, turn.facts, likeliest_pair(turn.assessment)
    question = turn.question and step_data(turn, turn.question)
    if turn.question and question and turn.question.kind != "repair":
        question["why"] = [
            turn.assessment.arrays.causes[each].label for each in separated_by(turn.assessment, turn.question)
        ]
    words = domain.urgencies.get(turn.urgency or "", {})
    return {
        "status": turn.status,
        "ending": turn.ending,
        "progress": 1.0 if turn.ending else round(stopping.progress(turn.assessment), 2),
        "answers": turn.answers,
        "understood": [answer_data(domain, facts, answer) for answer in turn.understood],
        "not_understood": facts.misunderstood,
        "suggestions": [_suggestion_data(domain, answer) for answer in turn.suggestions],
        "unread": turn.unread,
        "if_urgent": _filled(domain.urgencies.get("emergency", {}).get("say", ""), numbers),
        "overruled": [answer_data(domain, facts, answer) for answer in facts.overruled if facts.raised],
        "conflict": [answer_data(domain, facts, facts.given[name]) for name in turn.conflict if name in facts.given],
        "verdict": turn.verdict,
        "causes": [_cause_data(turn, int(number), numbers) for number in turn.assessment.ranking[:SHOWN_CAUSES]],
        "fits": turn.explanation.fits,
        "together": pair and {"causes": list(pair.causes), "probability": pair.probability},
        "question": question,
        "steps": [step_data(turn, step) for step in turn.steps],
        "pursued": turn.facts.pursued or None,
        "urgency": turn.urgency,
        "advice": {key: _filled(words.get(key, ""), numbers) for key in ("label", "say")} if turn.urgency else None,
        "red_flags": [
            {"id": flag.id, "urgency": flag.urgency, "crisis": flag.crisis, "say": _filled(flag.say, numbers)}
            for flag in turn.triage.fired
        ],
        "unsettled_red_flags": [flag.id for flag in turn.triage.unsettled],
        "escalation": asdict(domain.escalation) if domain.escalation and turn.ending == "escalate" else None,
        "recommendation": _recommendation(turn) if domain.decisions and domain.utilities else None,
        "history": history_data(turn),
        "inference": asdict(turn.inference),
    }


def _filled(text: str, numbers: Mapping[str, str]) -> str:
    for name, number in numbers.items():
        text = text.replace(f"{{{name}}}", number)
    return text


def _suggestion_data(domain: Domain, answer: Answer) -> Data:
    finding = domain.variables[answer.finding]
    state = "" if finding.is_yes_no else f": {finding.state_label(answer.state or '')}"
    return {"id": finding.id, "label": finding.label + state, "state": answer.state}


def _cause_data(turn: Turn, number: int, numbers: Mapping[str, str]) -> Data:
    domain, facts, cause = turn.domain, turn.facts, turn.assessment.arrays.causes[number]
    likeness = round(facts.likeness.get(cause.id, 0.0) / math.log(2), 2)
    reasons = [
        each for each in turn.explanation.reasons(number, EXPLAINED_ANSWERS) if each.finding in turn.facts.counted
    ]
    return {
        "id": cause.id,
        "node": cause.node,
        "state": cause.state,
        "label": cause.label,
        "probability": float(turn.assessment.chances[number]),
        "about": cause.about,
        "urgency": cause.urgency,
        "advice": _filled(cause.advice, numbers),
        "seek_help": _filled(cause.seek_help, numbers),
        "outranked": turn.is_outranked(number),
        "advise": turn.may_advise(number),
        "likeness": likeness if likeness >= LEAST_WEIGHT else 0.0,
        "sources": [dict(domain.sources[name]) for name in cause.sources],
        "reasons": [answer_data(domain, facts, facts.counted[name]) | {"weight": weight} for name, weight in reasons],
    }


def step_data(turn: Turn, step: Step) -> Data:
    domain = turn.domain
    if step.kind == "repair":
        data = repair_data(domain, step.id.removeprefix(REPAIR_PREFIX))
    elif step.kind == "open":
        data = anything_else_data()
    else:
        data = group_data(domain, step.id) if step.kind == "group" else question_data(domain, domain.variables[step.id])
    data["again"] = step.id in turn.assessment.snapshot.stale
    return data | {"gain": step.gain, "cost": step.cost, "expected_cost": step.expected_cost, "safety": step.safety}


def _recommendation(turn: Turn) -> Data | None:
    from diagnostician.interview.deciding import decide  # Few domains have decisions.

    domain = turn.domain
    kept = [name for name in turn.facts.counted if name not in turn.conflict or name in domain.decisions]
    answers = (turn.facts.counted[name] for name in kept)
    try:
        advice = decide(domain, evidence_of(domain, answers))
    except (TooLarge, ImpossibleEvidence):
        return None
    if advice.decision is None:
        return None
    decision = domain.variables[advice.decision]
    options = [
        {"state": option, "label": decision.state_label(option), "expected_utility": utility}
        for option, utility in advice.options.items()
    ]
    return {"id": decision.id, "label": decision.label, "best": advice.best, "options": options}
