"""Why: the answers for and against each cause, the point of a question, and whether anything fits at all."""

from typing import NamedTuple

import numpy as np

from diagnostician.errors import TooLarge
from diagnostician.interview.assessment import Assessment
from diagnostician.interview.separate import SeparateCauses
from diagnostician.interview.steps import REPAIR_PREFIX, Step, group_id, group_members
from diagnostician.network import Floats

LEAST_WEIGHT = 0.3  # In bits.
MOST_WEIGHT = 20.0
UNLISTED = 0.05  # The chance that a cause nobody listed acts on any one finding.
POOR_FIT = 3.0  # In bits of conflict.


class Reason(NamedTuple):
    """`weight` is in bits: +1 doubles the cause's odds, and -1 halves them."""

    finding: str
    weight: float


class Pair(NamedTuple):
    causes: tuple[str, str]
    probability: float


class Explanation:
    """An answer's weight is how far a cause's odds would move back if that answer alone were withdrawn."""

    def __init__(self, assessment: Assessment) -> None:
        self.assessment = assessment
        world, outline = assessment.world, assessment.outline
        nodes = [node for node in sorted(world.evidence) if node in world.findings]
        self.findings = [world.findings[node] for node in nodes]
        self.conflict = 0.0
        self.weights: Floats
        if isinstance(world.engine, SeparateCauses):
            rest = ({each: world.evidence[each] for each in nodes if each != node} for node in (None, *nodes))
            odds = _log_odds(np.array([world.engine.beliefs(evidence) for evidence in rest]).T)
            self.weights = odds[:, :1] - odds[:, 1:]
            return
        try:
            beliefs, log_evidence = world.engine.leave_each_out(world.evidence, nodes)
        except TooLarge:
            self.weights = self._weights_alone([world.evidence[node] for node in nodes])
            return
        odds = _log_odds(beliefs[outline.rows])
        self.weights = odds[:, :1] - odds[:, 1:]  # (causes, answers)
        if world.engine is outline.engine and len(nodes) == len(world.evidence) > 1:
            self.conflict = self._conflict([world.evidence[node] for node in nodes], log_evidence)

    def _weights_alone(self, likelihoods: list[Floats]) -> Floats:
        """Where leaving answers out is too dear: what each answer would do to the odds if it were the only one."""
        outline = self.assessment.outline
        weights = np.zeros((len(outline.causes), len(self.findings)))
        for place, (name, chances) in enumerate(zip(self.findings, likelihoods, strict=True)):
            if name in outline.number:
                columns = np.array(outline.columns(outline.number[name]))
                joint, chance = outline.prior.joint(columns)[outline.rows], outline.prior.predictions[columns] @ chances
                weights[:, place] = _log_odds(joint @ chances / max(chance, 1e-300)) - _log_odds(joint.sum(axis=1))
        return weights

    def _conflict(self, likelihoods: list[Floats], log_evidence: float) -> float:
        """Jensen's measure: how much likelier the answers would be if they were unrelated, or of an unlisted cause."""
        outline = self.assessment.outline
        if not set(self.findings) <= outline.number.keys():
            return 0.0
        unlisted = UNLISTED if outline.exclusive else 0.0  # Independent causes have their leaks for that.
        columns, starts = outline.all_columns([outline.number[name] for name in self.findings])
        sizes = np.diff(starts, append=len(columns))
        straw = (1 - unlisted) * outline.prior.predictions[columns] + unlisted / np.repeat(sizes, sizes)
        alone = np.add.reduceat(straw * np.concatenate(likelihoods), starts)
        return float((np.log(np.maximum(alone, 1e-300)).sum() - log_evidence) / np.log(2))

    @property
    def fits(self) -> bool:
        return self.conflict < POOR_FIT

    def reasons(self, cause: int, count: int) -> list[Reason]:
        """The answers that matter most to a cause, weightiest first."""
        weights = self.weights[cause].clip(-MOST_WEIGHT, MOST_WEIGHT).round(2)
        order = np.argsort(-abs(weights), kind="stable")[:count]
        reasons = map(Reason, (self.findings[place] for place in order.tolist()), weights[order].tolist())
        return [reason for reason in reasons if abs(reason.weight) >= LEAST_WEIGHT]


def _log_odds(chances: Floats) -> Floats:
    odds: Floats = np.log2(np.maximum(chances, 1e-300)) - np.log2(np.maximum(1 - chances, 1e-15))
    return odds


def separated_by(assessment: Assessment, step: Step, count: int = 4) -> list[int]:
    """The causes whose chances the answer is expected to move most."""
    outline = assessment.outline
    if not step.findings:
        return []
    given, predictions, _ = assessment.likelihoods([outline.number[name] for name in step.findings])
    movement = assessment.chances * abs(given - predictions).sum(axis=1)
    if step.safety and (dangerous := outline.urgencies <= 1).any():
        movement = movement * dangerous
    order = np.argsort(-movement, kind="stable")[:count]
    return [int(cause) for cause in order if movement[cause] > max(movement.max() / 10, 1e-9)]


def causes_behind(assessment: Assessment, step: str) -> tuple[str, ...]:
    """The causes that any step bears on, given its id: those that a repair fixes, or that a question tells apart."""
    domain, outline = assessment.domain, assessment.outline
    if step.startswith(REPAIR_PREFIX) and (repair := domain.repairs.get(step.removeprefix(REPAIR_PREFIX))):
        return tuple(sorted(repair.fixes, key=lambda name: -assessment.chances[outline.cause_number[name]])[:4])
    known = [name for name in group_members(step) or [step] if name in outline.number]
    causes = separated_by(assessment, Step(group_id(known), kind="group")) if known else []
    return tuple(outline.causes[number].id for number in causes or assessment.ranking[:4])


def likeliest_pair(assessment: Assessment) -> Pair | None:
    """The two leading causes, if both together are likelier than either alone or neither."""
    outline, world = assessment.outline, assessment.world
    if outline.exclusive or isinstance(world.engine, SeparateCauses) or len(outline.causes) < 2:
        return None
    first, second = assessment.ranking[:2]
    one, other = assessment.chances[[first, second]]
    if one + other <= 1 or outline.causes[first].node == outline.causes[second].node:
        return None
    causes, domain = (outline.causes[first], outline.causes[second]), assessment.domain
    nodes = [world.engine.causes.nodes[domain.cause_nodes.index(cause.node)] for cause in causes]
    holds = [np.array(domain.variables[cause.node].states) == cause.state for cause in causes]
    both = float(one * world.engine.belief({**world.all_evidence, nodes[0]: holds[0] * 1.0}, nodes[1]) @ holds[1])
    return Pair((causes[0].id, causes[1].id), both) if both > max(one, other) - both else None
