"""Bucket elimination, planned afresh for the evidence at hand. It sums the posteriors, and samples only the gains."""

from collections.abc import Sequence

import numpy as np

from diagnostician.errors import ImpossibleEvidence, TooLarge
from diagnostician.inference.elimination.buckets import plan_for
from diagnostician.inference.elimination.factors import Factor, Factors, hard_states
from diagnostician.inference.elimination.leave_out import leave_each_out
from diagnostician.inference.elimination.plan import Plan
from diagnostician.inference.results import Evidence, Marginals, Posterior, Report
from diagnostician.inference.strategy import Query
from diagnostician.inference.weighting.guide import GUIDE_ENTRIES, MAX_EXTRA_ARCS, Guide, guide_plan
from diagnostician.inference.weighting.strategy import GuidedWeighting
from diagnostician.network import Floats

EXACT_ENTRIES = 2**27  # About 2 GB at the peak.
EXACT_WORK = 2**31  # Entries over all passes, where a bucket's calls count as BUCKET_CALLS entries.
BUCKET_CALLS = 2**13


class BucketElimination(GuidedWeighting):
    name = "bucket-elimination"

    def infer(self, query: Query) -> Posterior | None:
        plan, parts = self._plan(query)
        if not (_covers(plan, query) or query.method == "exact"):
            return None
        guide = Guide(plan, parts)
        beliefs = _read_off(guide, query, query.targets) if _covers(plan, query) else _exactly(query)
        report = Report(detail="causes summed exactly; questions ranked by samples")
        return self.ranked(query, guide, np.concatenate([beliefs[node] for node in query.targets]), report)

    def marginals(self, query: Query) -> Marginals | None:
        if query.method == "exact":
            return Marginals(_exactly(query), Report())
        plan, parts = self._plan(query)
        beliefs = _read_off(Guide(plan, parts), query, query.targets) if _covers(plan, query) else None
        return None if beliefs is None else Marginals(beliefs, Report())

    def _plan(self, query: Query) -> tuple[Plan, list[Factor]]:
        return query.plan

    def leave_each_out(self, evidence: Evidence, nodes: Sequence[int]) -> tuple[Floats, float] | None:
        return leave_each_out(self.task.factors, self.task.causes, evidence, nodes)


class WideElimination(BucketElimination):
    """With buckets so large that only sampling from a split guide is slower."""

    def _plan(self, query: Query) -> tuple[Plan, list[Factor]]:
        return guide_plan(self.task.factors, query.evidence, query.targets, GUIDE_ENTRIES // 2)


def _covers(plan: Plan, query: Query) -> bool:
    unknown = set(query.targets).difference(plan.position, hard_states(query.evidence))
    return not (plan.split or plan.entries > GUIDE_ENTRIES or any(query.task.network.parents[n] for n in unknown))


def _read_off(guide: Guide, query: Query, targets: Sequence[int]) -> dict[int, Floats]:
    """A target that the guide lacks is observed, or else a root that keeps its prior."""
    beliefs = {node: np.sign(each) for node, each in query.evidence.items()} | guide.beliefs()
    return {node: beliefs[node] if node in beliefs else query.task.network.full_table(node) for node in targets}


def _exactly(query: Query) -> dict[int, Floats]:
    """One pass for all targets, or else a pass for each that lies outside the evidence's ancestors."""
    network, evidence, targets = query.task.network, query.evidence, query.targets
    above = set(network.ancestors(evidence))
    apart = [[node for node in targets if node in above], *([node] for node in targets if node not in above)]
    small = sum(len(network.parents[node]) for node in network.ancestors(targets)) <= MAX_EXTRA_ARCS
    for passes in ([targets], apart) if small else (apart,):
        plans: list[tuple[Sequence[int], Plan, list[Factor]]] = []
        work = 0
        for nodes in passes:
            parts = query.task.factors.given(network.ancestors([*evidence, *nodes]), evidence)
            plan = plan_for(parts, EXACT_ENTRIES)
            work += plan.entries + BUCKET_CALLS * len(plan.buckets)
            if plan.split or plan.entries > EXACT_ENTRIES or work / (len(plans) + 1) * len(passes) > EXACT_WORK:
                break
            plans.append((nodes, plan, parts))
        else:
            found = (_read_off(Guide(plan, parts), query, nodes) for nodes, plan, parts in plans)
            return {node: belief for each in found for node, belief in each.items()}
    raise TooLarge("exact inference on this model and evidence would not fit in memory or time; use the method lw")


def smallest_conflict(factors: Factors, evidence: Evidence) -> list[int]:
    """Drop ever smaller runs of impossible evidence, for as long as elimination proves the rest impossible."""

    def is_impossible(nodes: Sequence[int]) -> bool:
        try:
            Guide(*guide_plan(factors, {node: evidence[node] for node in nodes}))
        except ImpossibleEvidence:
            return True
        return False

    nodes, step = sorted(evidence), len(evidence)
    while step > 1:
        step, start = (step + 1) // 2, 0
        while start < len(nodes):
            rest = nodes[:start] + nodes[start + step :]
            if rest and is_impossible(rest):
                nodes = rest
            else:
                start += step
    return nodes
