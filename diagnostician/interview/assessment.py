"""The numbers behind a turn: how likely each cause is, and which questions are open and what they would tell."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from diagnostician.errors import ImpossibleEvidence
from diagnostician.inference.results import gains_about_event, surprisal_terms
from diagnostician.interview.facts import Facts, holds
from diagnostician.interview.outline import Outline
from diagnostician.interview.steps import Step
from diagnostician.interview.world import world_of
from diagnostician.network import Floats, Ints

CERTAIN = 1 - 1e-9
OFF_TOPIC = 0.02
ACCOUNTS_FOR = 1.5  # Times likelier than under most causes.


class Assessment:
    """Answers that cannot all be true are named in `conflict`, and the numbers leave them out."""

    def __init__(self, outline: Outline, facts: Facts, method: str = "lw", samples: int | None = None) -> None:
        self.outline, self.domain, self.facts = outline, outline.domain, facts
        self.world = world_of(outline, facts)
        self.conflict = list(facts.contradictions)
        while True:
            try:
                self.posterior = self.world.engine.infer(self.world.all_evidence, method, samples)
                break
            except ImpossibleEvidence as error:
                self._set_aside(error)
        self.chances: Floats = self.posterior.beliefs[outline.rows]  # (causes,)
        self.gains = self.posterior.gains  # (findings,)

    def _set_aside(self, error: ImpossibleEvidence) -> None:
        nodes = [self.world.engine.network.index[name] for name in error.conflict]
        names = [self.world.findings[node] for node in nodes if node in self.world.findings]
        named = dict.fromkeys(self.facts.implied_by.get(name, name) for name in names)
        self.conflict += [name for name in named if name not in self.conflict]
        evidence = {node: chances for node, chances in self.world.evidence.items() if node not in nodes}
        self.world = replace(self.world, evidence=evidence)

    @cached_property
    def by_answers(self) -> Floats:
        """(causes,) the chances of exclusive causes without the messages' likeness to them."""
        if not (self.outline.exclusive and self.world.likeness):
            return self.chances
        [ratios] = self.world.likeness.values()
        beliefs = self.posterior.beliefs / ratios
        chances: Floats = beliefs[self.outline.rows] / beliefs.sum()
        return chances

    @cached_property
    def ranking(self) -> Ints:
        """Causes, likeliest first."""
        return np.argsort(-self.chances, kind="stable")

    @cached_property
    def open(self) -> NDArray[np.bool_]:
        """(findings,) those that apply and have no current answer."""
        outline, facts = self.outline, self.facts
        mask = outline.unconditional.copy()
        for parent in facts.states.keys() & outline.follow_ups.keys():
            for number in outline.follow_ups[parent]:
                mask[number] = holds(outline.findings[number].after, facts.states)
        for decision, below in outline.after_decision.items():
            mask[below] &= decision in facts.states
        # A complaint may have gone with a repair. What was in order before still is.
        recheck = {name for name in self.world.stale if outline.is_complaint(name, facts.states.get(name, ""))}
        answered = (facts.given.keys() | facts.counted.keys()) - (recheck & facts.states.keys())
        mask[[outline.number[name] for name in answered if name in outline.number]] = False
        return mask

    @cached_property
    def askable(self) -> NDArray[np.bool_]:
        """(findings,) the open ones whose answer is not a foregone conclusion."""
        if not self.outline.findings:
            return self.open
        likeliest = np.maximum.reduceat(self.posterior.predictions, self.outline.engine.questions.starts)
        mask: NDArray[np.bool_] = self.open & (likeliest < CERTAIN)
        return mask

    def best(self, mask: NDArray[np.bool_]) -> Ints:
        """The findings in `mask`, by gain per cost."""
        numbers = np.flatnonzero(mask)
        # Rounding keeps the last bits of a sum from deciding between equal questions.
        return numbers[np.argsort(-np.round(self.gains[numbers] / self.outline.costs[numbers], 12), kind="stable")]

    @cached_property
    def candidates(self) -> Ints:
        return self.best(self.askable)

    def question(self, number: int, safety: bool = False) -> Step:
        finding = self.outline.findings[number]
        return Step(finding.id, float(self.gains[number]), finding.cost, safety=safety)

    def likelihoods(self, findings: Sequence[int] | Ints) -> tuple[Floats, Floats, Ints]:
        """(causes, answers) P(answer | cause), (answers,) P(answer), and where each finding's answers start."""
        columns, starts = self.outline.all_columns(findings)
        joint, predictions = self.posterior.joint(columns)[self.outline.rows], self.posterior.predictions[columns]
        margins = joint[:, : len(self.outline.columns(findings[0]))].sum(axis=1, keepdims=True)
        # A cause that no sample showed tells nothing about the answers.
        return (
            np.divide(joint, margins, out=np.tile(predictions, (len(joint), 1)), where=margins > 0),
            predictions,
            starts,
        )

    @cached_property
    def focus(self) -> Floats:
        """(causes,) the chances, with little left for an exclusive cause that accounts for none of the complaints.

        The network allows that a cough is a coincidence and the trouble is a toenail. But people say what troubles
        them, so the interview does not search there. The ranking itself is not touched. The messages' likeness counts
        for only half, so that wording alone cannot steer the search away from a danger.
        """
        outline, chances = self.outline, (self.chances + self.by_answers) / 2
        present = [
            outline.number[name]
            for name, state in self.facts.states.items()
            if state == "yes" and outline.is_complaint(name, state)
        ]
        if not (outline.exclusive and present):
            return chances
        columns = [outline.columns(number)[outline.findings[number].states.index("yes")] for number in present]
        priors = np.maximum(outline.prior.beliefs[outline.rows, None], 1e-300)
        given = outline.prior.joint(np.array(columns))[outline.rows] / priors
        accounts = (given > ACCOUNTS_FOR * np.sort(given, axis=0)[(len(given) - 1) // 4]).any(axis=1)
        focus: Floats = chances * np.where(accounts, 1, OFF_TOPIC)
        return focus * float(self.chances.sum() / max(focus.sum(), 1e-300))

    def focused_gains(self, findings: Ints) -> Floats:
        """(findings,) gains about an exclusive cause under `focus`."""
        given, _, starts = self.likelihoods(findings)
        terms = surprisal_terms(self.focus @ given) - self.focus @ surprisal_terms(given)
        gains: Floats = np.add.reduceat(terms, starts)
        return np.maximum(gains, 0)

    def gains_about(self, causes: Sequence[int] | Ints, findings: Ints) -> Floats:
        """(findings,) bits that each tells about whether one of these causes holds."""
        given, predictions, starts = self.likelihoods(findings)
        predictions = predictions + (self.focus - self.chances) @ given
        with_cause = np.minimum(self.focus[causes] @ given[causes], predictions)
        chance = min(1.0, float(self.focus[causes].sum()))
        return np.maximum(gains_about_event(predictions, with_cause, chance, starts), 0)
