"""The posteriors without each answer in turn, all in one exact pass: each is a column of the batch axis."""

from collections.abc import Sequence

import numpy as np

from diagnostician.inference.elimination.buckets import distribute, eliminate, own_logs, plan_for
from diagnostician.inference.elimination.factors import BATCH, Factor, Factors
from diagnostician.inference.results import Evidence
from diagnostician.network import Floats, Layout
from diagnostician.network.tables import safe_log

MAX_ARCS = 2000
MAX_ENTRIES = 2**21


def leave_each_out(
    factors: Factors, causes: Layout, evidence: Evidence, nodes: Sequence[int]
) -> tuple[Floats, float] | None:
    """(cause states, 1 + nodes) beliefs, first with all the evidence, and log P(evidence). None if it is too large."""
    network, columns = factors.network, 1 + len(nodes)
    relevant = network.ancestors([*evidence, *filter(network.parents.__getitem__, causes.nodes)])
    if sum(len(network.parents[node]) for node in relevant) > MAX_ARCS:
        return None
    inner = {parent for node in relevant for parent in network.parents[node]}.union(causes.nodes)
    present = dict(zip(nodes, 1 - np.eye(columns)[1:], strict=True))
    parts: list[Factor] = []
    for node in relevant:
        # Leaving out a leaf drops its whole table. Leaving out an inner node drops its likelihood only.
        if node in inner:
            parts += factors.of(node)
            answer = [Factor((node,), safe_log(evidence[node]))] if node in evidence else []
        else:
            answer = factors.given([node], {node: evidence[node]})
        if node in present:
            answer = [Factor((*scope, BATCH), logs[..., None] * present[node]) for scope, logs in answer]
        parts += answer
    plan = plan_for(parts, MAX_ENTRIES // columns)
    if plan.split or plan.entries * columns > MAX_ENTRIES:
        return None
    conditionals, log_totals = eliminate(plan, [own_logs(bucket, parts) for bucket in plan.buckets])
    beliefs = np.repeat(network.flat.own[causes.columns, None], columns, axis=1)  # Any other root keeps its prior.
    for bucket, joint in zip(plan.buckets, distribute(plan, conditionals, np.ones(columns)), strict=True):
        if bucket.scope and bucket.scope[0] in causes.spans:
            beliefs[causes.spans[bucket.scope[0]]] = joint.reshape(len(joint), -1, columns).sum(axis=1)
    return beliefs, float(log_totals[0])
