"""Bucket elimination, planned afresh for the evidence at hand. It sums the posteriors, and samples only the gains."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from diagnostician.errors import ImpossibleEvidence, TooLarge
from diagnostician.inference.elimination.buckets import plan_for
from diagnostician.inference.elimination.factors import Factor, Factors, hard_states
from diagnostician.inference.elimination.leave_out import leave_each_out
from diagnostician.inference.elimination.plan import Plan
from diagnostician.inference.results import Evidence, Marginals, Posterior, Report
from diagnostician.inference.strategy import Query
from diagnostician.inference.weighting.guide import MAX_EXTRA_ARCS, Guide, guide_plan
from diagnostician.inference.weighting.strategy import GuidedWeighting
from diagnostician.network import Floats

EXACT_ENTRIES = 2**27  # About 2 GB at the peak.
EXACT_WORK = 2**31  # Entries over all passes, where a bucket's calls count as BUCKET_CALLS entries.
BUCKET_CALLS = 2**13


class BucketElimination(GuidedWeighting):
    name = "bucket-elimination"

    def infer(self, query: Query) -> Posterior | None:
        guide = Guide(*query.plan) if query.method == "exact" or _covers(query.plan[0], query) else None
        if not guide:
            return None
        beliefs = _read_off(guide, query.evidence, query.targets) if _covers(guide.plan, query) else _exactly(query)
        posterior = self.ranked(query, guide, np.concatenate([beliefs[node] for node in query.targets]), Report())
        detail = "causes summed exactly; questions ranked by samples"
        return replace(posterior, report=replace(posterior.report, detail=detail))

    def marginals(self, query: Query) -> Marginals | None:
        if query.method == "exact":
            return Marginals(_exactly(query), Report())
        if _covers(query.plan[0], query):
            return Marginals(_read_off(Guide(*query.plan), query.evidence, query.targets), Report())
        return None

    def leave_each_out(self, evidence: Evidence, nodes: Sequence[int]) -> tuple[Floats, float] | None:
        return leave_each_out(self.task.factors, self.task.causes, evidence, nodes)


def _covers(plan: Plan, query: Query) -> bool:
    return not plan.split and set(query.targets) <= plan.position.keys() | hard_states(query.evidence).keys()


def _read_off(guide: Guide, evidence: Evidence, targets: Sequence[int]) -> dict[int, Floats]:
    beliefs = guide.beliefs()
    return {node: beliefs[node] if node in beliefs else np.sign(evidence[node]) for node in targets}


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
            found = (_read_off(Guide(plan, parts), evidence, nodes) for nodes, plan, parts in plans)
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
