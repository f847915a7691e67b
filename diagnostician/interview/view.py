"""A turn as plain data, for the HTTP API and `--json`. shapes.py describes each field."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

from diagnostician.domain import Answer, Domain
from diagnostician.domain.answers import evidence_of
from diagnostician.errors import ImpossibleEvidence, TooLarge
from diagnostician.interview import stopping, wording
from diagnostician.interview.history import history_data
from diagnostician.interview.parts import answer_data, anything_else_data, group_data, question_data, repair_data
from diagnostician.interview.reasons import LEAST_WEIGHT, likeliest_pair, separated_by
from diagnostician.interview.steps import REPAIR_PREFIX, Step
from diagnostician.interview.turn import Turn

if TYPE_CHECKING:
    from diagnostician.interview import shapes

SHOWN_CAUSES = 10
EXPLAINED_ANSWERS = 8
NUMBERS = {"emergency_number": "your local emergency number", "crisis_number": "a crisis helpline"}


def turn_data(turn: Turn, numbers: Mapping[str, str] = NUMBERS) -> shapes.Turn:
    """`numbers` fills {emergency_number} and {crisis_number} in the domain's advice."""
    domain, facts, error = turn.domain, turn.facts, turn.inference.error
    question = step_data(turn, turn.question) if turn.question else None
    if turn.question and question and turn.question.kind != "repair":
        question["why"] = [
            turn.assessment.arrays.causes[each].label for each in separated_by(turn.assessment, turn.question)
        ]
    counted = {name: answer_data(domain, facts, answer) for name, answer in facts.counted.items()}
    escalation = domain.escalation if turn.ending == "escalate" else None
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
        "precision": wording.precision_of(error),
        "caveat": wording.caveat(error),
        "causes": [_cause_data(turn, int(each), counted, numbers) for each in turn.assessment.ranking[:SHOWN_CAUSES]],
        "fits": turn.explanation.fits,
        "together": _together_data(turn),
        "question": question,
        "steps": [step_data(turn, step) for step in turn.steps],
        "pursued": turn.facts.pursued or None,
        "urgency": turn.urgency,
        "advice": _advice_data(domain.urgencies.get(turn.urgency, {}), numbers) if turn.urgency else None,
        "red_flags": [
            {"id": flag.id, "urgency": flag.urgency, "crisis": flag.crisis, "say": _filled(flag.say, numbers)}
            for flag in turn.triage.fired
        ],
        "unsettled_red_flags": [flag.id for flag in turn.triage.unsettled],
        "escalation": {"cost": escalation.cost, "say": escalation.say} if escalation else None,
        "recommendation": _recommendation(turn) if domain.decisions and domain.utilities else None,
        "history": history_data(turn),
        "inference": turn.inference,
    }


def _filled(text: str, numbers: Mapping[str, str]) -> str:
    for name, number in numbers.items():
        text = text.replace(f"{{{name}}}", number)
    return text


def _advice_data(words: Mapping[str, str], numbers: Mapping[str, str]) -> shapes.Advice:
    return {"label": _filled(words.get("label", ""), numbers), "say": _filled(words.get("say", ""), numbers)}


def _together_data(turn: Turn) -> shapes.Together | None:
    if not (pair := likeliest_pair(turn.assessment)):
        return None
    chance = wording.chance(pair.probability, turn.inference.error)
    return {"causes": list(pair.causes), "probability": pair.probability, "chance": chance}


def _suggestion_data(domain: Domain, answer: Answer) -> shapes.Suggestion:
    finding, state = domain.variables[answer.finding], answer.state or ""
    label = finding.label if finding.is_yes_no else f"{finding.label}: {finding.state_label(state)}"
    return {"id": finding.id, "label": label, "state": state}


def _cause_data(
    turn: Turn, number: int, counted: Mapping[str, shapes.Answer], numbers: Mapping[str, str]
) -> shapes.Cause:
    cause, probability = turn.assessment.arrays.causes[number], float(turn.assessment.chances[number])
    likeness = round(turn.facts.likeness.get(cause.id, 0.0) / math.log(2), 2)
    sources = (turn.domain.sources[name] for name in cause.sources)
    reasons = turn.explanation.reasons(number, EXPLAINED_ANSWERS)
    return {
        "id": cause.id,
        "node": cause.node,
        "state": cause.state,
        "label": cause.label,
        "probability": probability,
        "chance": wording.chance(probability, turn.inference.error),
        "about": cause.about,
        "urgency": cause.urgency,
        "advice": _filled(cause.advice, numbers),
        "seek_help": _filled(cause.seek_help, numbers),
        "outranked": turn.is_outranked(number),
        "advise": turn.may_advise(number),
        "likeness": likeness if likeness >= LEAST_WEIGHT else 0.0,
        "sources": [{"title": source["title"], "url": source["url"]} for source in sources],
        "reasons": [{**counted[name], "weight": weight} for name, weight in reasons if name in counted],
    }


def step_data(turn: Turn, step: Step) -> shapes.Question:
    domain = turn.domain
    if step.kind == "repair":
        data = repair_data(domain, step.id.removeprefix(REPAIR_PREFIX))
    elif step.kind == "open":
        data = anything_else_data()
    else:
        data = group_data(domain, step.id) if step.kind == "group" else question_data(domain, domain.variables[step.id])
    data["again"] = step.id in turn.assessment.snapshot.stale
    return data | {"gain": step.gain, "cost": step.cost, "expected_cost": step.expected_cost, "safety": step.safety}


def _recommendation(turn: Turn) -> shapes.Recommendation | None:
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
    options: list[shapes.Option] = [
        {"state": option, "label": decision.state_label(option), "expected_utility": utility}
        for option, utility in advice.options.items()
    ]
    return {"id": decision.id, "label": decision.label, "best": advice.best, "options": options}
