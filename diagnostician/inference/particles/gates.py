"""The part of a network that the evidence and the targets depend on, arranged for particles.

Its nodes are numbered afresh, parents first, and their states are padded with zeros to one length. A gate is a
noisy-MAX that is not known to be off. One that is off only scales the likelihoods of its parents.
"""

from collections.abc import Container, Sequence

import numpy as np

from diagnostician.inference.elimination.factors import hard_states, witness_of
from diagnostician.inference.elimination.plan import Scope
from diagnostician.inference.results import Evidence
from diagnostician.inference.weighting.sampler import NoSampleFits
from diagnostician.network import Flags, Floats, Ints, Layout, Network
from diagnostician.network.tables import LOG_ZERO, from_tail_sums, safe_log

RARE = 1e-12  # Looking ahead never takes a state to be rarer than this, so that it rules nothing out.


class Gates:
    """`is_simple` marks the roots that lead to noisy-MAX leaves alone. May raise NoSampleFits."""

    def __init__(self, network: Network, evidence: Evidence, targets: Sequence[int], is_simple: Flags) -> None:
        flat, self.layout = network.flat, Layout(network, network.ancestors([*evidence, *targets]))
        nodes, self.sizes = self.layout.numbers, self.layout.sizes.tolist()
        self.number = np.full(len(network), -1)
        self.number[nodes] = np.arange(len(nodes))
        self.exists = np.arange(max(self.sizes)) < self.layout.sizes[:, None]  # (nodes, states)

        off = [node for node, state in hard_states(evidence).items() if state == network.sizes[node] - 1]
        is_off = flat.mask(off) & flat.is_gate
        links = flat.links.where((flat.mask(nodes) & flat.is_gate)[flat.node_of][flat.links.columns])
        silent = links.where(is_off[flat.node_of[links.columns]] & flat.is_last[links.columns])
        logs = np.bincount(silent.sources, safe_log(silent.tails), len(flat.own)).astype(float)
        for node, chances in evidence.items():
            logs[network.starts[node] : network.starts[node + 1]] += safe_log(chances)
        is_root = (flat.is_root | is_off)[nodes]
        logs = self.padded(logs, LOG_ZERO) + safe_log(self.padded(flat.own, 0)) * is_root[:, None]
        if logs.max(axis=1).min() < LOG_ZERO / 2:
            raise NoSampleFits
        # A root's prior is part of its likelihood. Logs keep what hundreds of negative findings leave of it.
        self.log_likelihoods = logs - np.logaddexp.reduce(logs, axis=1, keepdims=True)
        self.likelihoods = np.exp(self.log_likelihoods)

        links = links.where(~is_off[flat.node_of[links.columns]])
        ends = [self.number[flat.node_of[each]] for each in (links.sources, links.columns)]
        pairs, link_of = np.unique(ends[0] * len(nodes) + ends[1], return_inverse=True)
        self.parents, self.children = np.divmod(pairs, len(nodes))  # (links,) sorted by parent.
        self.tails = np.ones((len(pairs), *[self.exists.shape[1]] * 2))  # What each state of the parent draws.
        self.tails[link_of, flat.state_of[links.sources], flat.state_of[links.columns]] = links.tails
        self.starts = np.searchsorted(self.parents, np.arange(len(nodes) + 1))  # Of each parent's links.
        self.leaks = self.padded(flat.own_tails, 0)
        gates: list[int] = np.flatnonzero(flat.is_gate[nodes] & ~is_root).tolist()
        self.links_into = {gate: np.flatnonzero(self.children == gate) for gate in gates}

        self.tables: dict[int, tuple[Scope, Floats]] = {}  # Node: its parents, and its table times its likelihood.
        self.tables_below: dict[int, list[int]] = {}
        for node in np.flatnonzero(~flat.is_gate[nodes] & ~is_root).tolist():
            parents = tuple(self.number[list(network.parents[nodes[node]])].tolist())
            self.tables[node] = parents, network.full_table(nodes[node]) * self.likelihoods[node, : self.sizes[node]]
            for parent in parents:
                self.tables_below.setdefault(parent, []).append(node)

        # Looking ahead is exact for a root with one link, so it needs no branch. It is summed into the leak.
        counts, witness = np.diff(self.starts), witness_of(network, evidence)
        self.witness = None if witness is None else int(self.number[witness])
        others = counts - np.bincount(self.parents[self.children == self.witness], minlength=len(nodes))
        is_likely = self.likelihoods[:, :2].min(axis=1) > 1e3 * RARE
        self.is_summed = is_simple[nodes] & (counts > 0) & (others <= 1) & is_likely
        self.is_branched = (counts > 0) & ~self.is_summed
        self.is_branched[list(self.tables_below)] = True
        self.findings = [gate for gate in gates if not self.is_branched[gate] and gate != self.witness]
        self._guess()

    def padded(self, by_column: Floats, fill: float) -> Floats:
        padded = np.full(self.exists.shape, fill, float)
        padded[self.exists] = by_column[self.layout.columns]
        return padded

    def table_given(self, node: int, known: Container[int]) -> tuple[Scope, Floats]:
        """The node's table over the `known` nodes. Other parents follow their priors. The node may be summed out."""
        parents, values = self.tables[node]
        for axis, parent in reversed(list(enumerate(parents))):
            if parent not in known:
                values = np.moveaxis(values, axis, -1) @ self.priors[parent, : self.sizes[parent]]
        scope = tuple(parent for parent in parents if parent in known)
        return ((*scope, node), values) if node in known else (scope, values.sum(axis=-1))

    def draws(self, expected: Floats, links: Ints | slice = slice(None)) -> Floats:
        """(links, states) the tail sums of what each link draws, if its parent has these (links, states) chances."""
        means: Floats = np.einsum("ls,lsk->lk", expected, self.tails[links])
        return means

    def _guess(self) -> None:
        """Rough priors on the way down. On the way up, the log of how far each link's evidence lifts its parent."""
        self.priors, tails = never_zero(self.likelihoods, self.exists), {}
        for node in sorted([*self.tables, *self.links_into]):
            if (links := self.links_into.get(node)) is None:
                chances = np.pad(self.table_given(node, {node})[1], (0, self.exists.shape[1] - self.sizes[node]))
            else:
                tails[node] = self.leaks[node] * self.draws(self.priors[self.parents[links]], links).prod(axis=0)
                chances = from_tail_sums(tails[node]) * self.likelihoods[node]
            if not chances.any():
                raise NoSampleFits
            self.priors[node] = never_zero(chances / chances.sum(), self.exists[node])
        means = self.draws(self.priors[self.parents]) + 1e-300
        by_state = np.zeros(self.tails.shape[:2])
        for gate, links in reversed(self.links_into.items()):
            logs = by_state[self.starts[gate] : self.starts[gate + 1]].sum(axis=0)
            terms = steps(self.likelihoods[gate] * np.exp(logs - logs.max())) * tails[gate]
            by_state[links] = np.log(np.einsum("lsk,lk->ls", self.tails[links], terms / means[links]).clip(1e-30))
        self.lifts = by_state.max(axis=1) - by_state[np.arange(len(by_state)), self.layout.sizes[self.parents] - 1]


def never_zero(chances: Floats, exists: Flags) -> Floats:
    floored: Floats = np.maximum(chances, RARE) * exists
    floored /= floored.sum(axis=-1, keepdims=True)
    return floored


def steps(likelihoods: Floats) -> Floats:
    """The coefficients that turn a gate's tail sums into the chance of evidence with these likelihoods."""
    return np.diff(likelihoods, prepend=0)
