"""The guide of likelihood weighting: bucket elimination that has seen the evidence, run backwards as a sampler."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

import numpy as np

from diagnostician.inference.elimination.buckets import distribute, eliminate, own_logs, plan_for
from diagnostician.inference.elimination.factors import Factor, Factors, witness_of
from diagnostician.inference.elimination.plan import Plan
from diagnostician.inference.results import Evidence
from diagnostician.inference.weighting.draws import cut_points, draw
from diagnostician.network import Floats, Ints
from diagnostician.network.tables import row_numbers, safe_log

BUCKET_LIMIT = 2**18  # A larger bucket is split into mini-buckets.
GUIDE_ENTRIES = 2**24  # Over all of a guide's buckets.
MAX_EXTRA_ARCS = 5000  # Targets with more arcs above them are sampled, without trying to plan them.


def guide_plan(
    factors: Factors, evidence: Evidence, targets: Sequence[int] = (), limit: int = BUCKET_LIMIT
) -> tuple[Plan, list[Factor]]:
    """A plan over the evidence's ancestors. If that needs no split, it covers the targets that have parents too."""
    network, witness = factors.network, witness_of(factors.network, evidence)
    needed = network.ancestors(evidence)
    wanted = network.ancestors([*evidence, *filter(network.parents.__getitem__, targets)])
    extra_arcs = sum(len(network.parents[node]) for node in set(wanted).difference(needed))
    if extra_arcs > MAX_EXTRA_ARCS:
        wanted = needed
    plan = plan_for(parts := factors.given(wanted, evidence, witness), limit)
    if extra_arcs and wanted != needed and (plan.split or plan.entries > GUIDE_ENTRIES):
        plan = plan_for(parts := factors.given(needed, evidence, witness), limit)
    while plan.entries > max(GUIDE_ENTRIES, 16 * limit) and limit > 64:
        plan = plan_for(parts, limit := limit // 8)
    return plan, parts


class Guide:
    """Raises ImpossibleEvidence if the factors rule everything out."""

    def __init__(self, plan: Plan, factors: Sequence[Factor]) -> None:
        self.plan = plan
        self.conditionals, log_totals = eliminate(plan, [own_logs(bucket, factors) for bucket in plan.buckets])
        self._terms = np.exp(log_totals - log_totals[0]) * [1, -1][: len(log_totals)]
        self.share = float(self._terms.sum())  # Of the samples, which leave a witness out, that it accepts.

    def beliefs(self) -> dict[int, Floats]:
        """Every variable's exact posterior. The plan must be unsplit."""
        joints = distribute(self.plan, self.conditionals, self._terms / self.share)
        return {
            bucket.scope[0]: np.add.reduce(joint.reshape(len(joint), -1), 1).clip(0)
            for bucket, joint in zip(self.plan.buckets[:-1], joints, strict=False)
        }

    @cached_property
    def _steps(self) -> list[tuple[int, list[int]]]:
        """Each variable with its buckets, in the order of sampling."""
        buckets = self.plan.buckets
        by_variable = groupby(reversed(range(len(buckets) - 1)), lambda number: buckets[number].scope[0])
        return [(variable, list(numbers)) for variable, numbers in by_variable]

    def sample(self, count: int, random: "np.random.Generator") -> tuple[dict[int, Ints], Floats]:
        """(count,) states for each variable, and (count,) log weights. With no split, all weights are equal."""
        states: dict[int, Ints] = {}
        log_weights = np.zeros(count)
        for variable, numbers in self._steps:
            parts = [(self.conditionals[number][..., 0], self._rows(number, states)) for number in numbers]
            table, rows = parts[0]
            if len(parts) == 1 and table.shape[1] <= count:
                states[variable] = draw(cut_points(table), rows, count, random)
                continue
            chances = np.ones((len(table), count))
            for table, rows in parts:
                chances *= table.take(rows, axis=1)
            if len(parts) > 1:
                # Target over proposal telescopes to this: how well the variable's mini-buckets agree.
                agreement = chances.sum(axis=0)
                log_weights += safe_log(agreement)
                chances[0, agreement == 0] = 1
            states[variable] = draw(cut_points(chances), None, count, random)
        return states, log_weights

    def _rows(self, number: int, states: dict[int, Ints]) -> Ints:
        bucket = self.plan.buckets[number]
        return row_numbers([states[variable] for variable in bucket.scope[1:]], bucket.shape[1:])
