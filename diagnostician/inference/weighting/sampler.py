"""Likelihood weighting: draw from the guide, go forward through the other nodes, and weight by the evidence."""

from collections.abc import Sequence

import numpy as np

from diagnostician.inference.elimination.factors import hard_states, witness_of
from diagnostician.inference.results import Evidence, Report, error_bound
from diagnostician.inference.weighting.draws import cut_points, draw
from diagnostician.inference.weighting.guide import Guide
from diagnostician.network import Floats, Ints, Layout, Network, Table
from diagnostician.network.tables import LOG_ZERO, row_numbers, safe_log

BATCH_SAMPLES = 16_384  # Large enough to hide the cost of calls, and small enough to stay in the processor's cache.
BATCH_BYTES = 2**27
MAX_SAMPLES = 2**18
TARGET_ERROR = 0.007

States = dict[int, Ints]  # Node: its (samples,) states.


class NoSampleFits(Exception):
    """Every weight was zero. That alone does not prove the evidence impossible."""


class Sampler:
    """Samples `nodes`, which hold their own ancestors. Without a guide this is the textbook algorithm."""

    def __init__(self, network: Network, nodes: Sequence[int], evidence: Evidence, guide: Guide | None) -> None:
        self.network, self.nodes, self.evidence, self.guide = network, nodes, evidence, guide
        self.hard, self._witness = hard_states(evidence), witness_of(network, evidence)

    def sample(self, count: int, random: "np.random.Generator") -> tuple[States, Floats]:
        """The states and their (count,) log weights."""
        states, log_weights = self.guide.sample(count, random) if self.guide else ({}, np.zeros(count))
        for node in self.nodes:
            if node in self.hard:
                states[node] = np.full(count, self.hard[node], np.min_scalar_type(self.hard[node]))
            if node in states and self.guide and node != self._witness:
                continue
            table, parents = self.network.nodes[node].table, [states[each] for each in self.network.parents[node]]
            rows = None
            if isinstance(table, Table):
                chances, rows = table.columns, row_numbers(parents, table.values.shape[:-1])
            else:
                chances = table.given(parents)
            if node in self.hard:
                logs = safe_log(chances[self.hard[node]])
                log_weights += logs if rows is None else logs.take(rows, mode="clip")
                continue
            states[node] = draw(cut_points(chances), rows, count, random)
            if node in self.evidence:
                log_weights += safe_log(self.evidence[node]).take(states[node])
        return states, log_weights


def estimate(
    sampler: Sampler, targets: Layout, random: "np.random.Generator", samples: int | None
) -> tuple[Floats, Report]:
    """(target states,) posteriors from so many `samples`, or else from enough for the error. May raise NoSampleFits."""
    limit = samples or MAX_SAMPLES
    batch = max(256, min(BATCH_SAMPLES, BATCH_BYTES // (8 * len(sampler.network) + 1)))
    scale, drawn, total, squares = LOG_ZERO / 2, 0, 0.0, 0.0
    counts, square_counts = np.zeros((2, targets.size))
    while drawn < limit:
        count = min(batch, limit - drawn)
        states, log_weights = sampler.sample(count, random)
        drawn += count
        # Weights are kept relative to the largest so far, so that they neither underflow nor overflow.
        peak = max(scale, float(log_weights.max()))
        shrink, scale, weights = np.exp(scale - peak), peak, np.exp(log_weights - peak)
        sums = _state_sums(states, targets, weights)
        total, squares = total * shrink + weights.sum(), squares * shrink**2 + weights @ weights
        counts, square_counts = counts * shrink + sums[:, 0], square_counts * shrink**2 + sums[:, 1]
        if total:
            beliefs = counts / np.repeat(targets.sum_by_node(counts), targets.sizes)
            variances = (square_counts * (1 - 2 * beliefs) + squares * beliefs**2) / total**2
            error = error_bound(np.sqrt(np.maximum(variances, 0)), total**2 / squares)
            if not samples and error <= TARGET_ERROR:
                break
    if not total:
        raise NoSampleFits
    method, detail = ("lw", "sampled from the guide") if sampler.guide else ("lw-plain", "sampled from the prior")
    return beliefs, Report(method, drawn, round(total**2 / squares), error, detail)


def normalised(log_weights: Floats) -> Floats:
    """(samples,) weights that sum to 1."""
    if log_weights.max() < LOG_ZERO / 2:
        raise NoSampleFits
    weights = np.exp(log_weights - log_weights.max())
    shares: Floats = weights / weights.sum()
    return shares


def _state_sums(states: States, targets: Layout, weights: Floats) -> Floats:
    """(states, 2) sums of the weights, and of their squares."""
    powers, heaviest = np.array([weights, weights**2], np.float32), int(weights.argmax())
    sums = np.zeros((targets.size, 2))
    for node, span in targets.spans.items():
        row, size = states[node], span.stop - span.start
        if size > 16:
            sums[span] = np.array([np.bincount(row, each, size) for each in powers]).T
            continue
        for state in range(size):
            if state != row[heaviest]:
                ones = (row == state).view(np.uint8).astype(np.float32)
                sums[span.start + state] = ones @ powers[0], ones @ powers[1]
    # The heaviest sample's state takes the rest. It surely has some weight, so no exact zero is spoilt.
    rest = targets.starts + np.array([states[node][heaviest] for node in targets.nodes], np.intp)
    sums[rest] += powers.sum(axis=1, dtype=float) - targets.sum_by_node(sums)
    return sums
