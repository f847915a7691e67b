"""Particles that are distinct settings of the nodes reached so far. At each further node, every particle branches.

The weights look ahead: a node not yet reached is summed out as if each of its links drew on its own. That makes light
of a rare cause which explains many findings at once, so survival goes by tempered weights too.
"""

import numpy as np

from diagnostician.inference.elimination.plan import Scope
from diagnostician.inference.particles.gates import Gates, steps
from diagnostician.inference.particles.resampling import survival_chances, survivors
from diagnostician.inference.weighting.sampler import NoSampleFits, normalised
from diagnostician.network import Floats, Ints
from diagnostician.network.tables import LOG_ZERO, from_tail_sums, row_numbers, safe_log

FAMILIES = 129  # Family 0, and 64 pairs.
SLACK = 1.25  # Copying is dear, so particles are thinned only once there are this many times too many.
PRODUCT_RUN = 8  # Likelihoods that can be multiplied without underflow.
# Survival goes by each of these powers of the prior and of the likelihood, for this share of the particles.
TEMPERINGS = ((0.7, 0.7, 0.8), (0.7, 0.2, 0.2))


class Population:
    """About `size` particles. Until a link's parent is reached, it has the (links, states) chances in `expected`.

    Any chances give the right answer for a parent that is branched on, and good ones give less noise.
    """

    def __init__(
        self, gates: Gates, expected: Floats, size: int, most_nodes: int, random: "np.random.Generator"
    ) -> None:
        self.gates, self.size, self.random, self.exact = gates, size, random, True
        self.columns: dict[int, int] = {}  # The nodes reached, and their places in `states`.
        self._draws, self._is_ahead = gates.draws(expected), np.ones(len(expected), bool)
        ends = np.cumsum([0, *(gates.sizes[gate] for gate in gates.links_into)]).tolist()
        self.rows = dict(zip(gates.links_into, map(slice, ends, ends[1:]), strict=False))
        self.ahead: dict[int, Floats] = {}  # Gate: the tail sums of its leak and of the parents not yet reached.
        self.count, room = 1, int(2 * SLACK * size) + 2 * gates.exists.shape[1]
        self.tails = np.empty((ends[-1], room))  # Of the parents reached. Once a gate has a state, times its `steps`.
        self.states = np.zeros((room, most_nodes), np.min_scalar_type(gates.exists.shape[1]))  # Counted back from off.
        self.logs = np.zeros((2, room))  # The weight, and the part of it that comes from the gates.
        # A family is the offspring of one particle that survived by chance. Those that never did are in family 0.
        self.tails[:, 0], self.families = 1, np.zeros(room, np.intp)

    def weights(self) -> Floats:
        return normalised(self.logs[0, : self.count])

    def column(self, node: int) -> Ints:
        return self.gates.sizes[node] - 1 - self.states[: self.count, self.columns[node]]

    def branch_on(self, order: list[int]) -> None:
        gates, rank = self.gates, np.full(len(self.gates.sizes), len(order))
        rank[order] = np.arange(len(order))
        after = np.ones_like(self._draws)  # For each link: its gate's `ahead` once the link's parent is reached.
        for gate, links in gates.links_into.items():
            links = links[self._is_ahead[links]]
            links = links[np.argsort(-rank[gates.parents[links]], kind="stable")]
            products = np.cumprod(np.vstack([gates.leaks[gate], self._draws[links]]), axis=0)
            after[links], self.ahead[gate] = products[:-1], products[-1]
        # (links, 1 + parent's states, gate's states): its likelihood as looked ahead, and given each state.
        versions = np.concatenate([self._draws[:, None], gates.tails], axis=1) * after[:, None]
        versions *= np.where(gates.is_branched[:, None], 1, steps(gates.likelihoods))[gates.children, None]
        for node in order:
            self.columns[node], links = len(self.columns), slice(*gates.starts[node : node + 2])
            children = gates.children[links].tolist()
            self._branch(node, self._weigh(node, children, versions[links]), children, gates.tails[links])
            self.ahead |= zip(children, after[links], strict=True)
            self._is_ahead[links] = False

    def _weigh(self, node: int, children: list[int], versions: Floats) -> Floats:
        """(2, states, particles) what `logs` would be, with the node in each state."""
        gates, count, size = self.gates, self.count, self.gates.sizes[node]
        fits = np.zeros((size, count))
        if node in self.rows:
            fits += safe_log(from_tail_sums(self.tails[self.rows[node], :count] * self.ahead[node][:size, None]))
        weighed = [
            (each[: size + 1, : gates.sizes[gate]], self.tails[self.rows[gate], :count])
            for gate, each in zip(children, versions, strict=True)
            if gate in self.columns or not gates.is_branched[gate]
        ]
        for start in range(0, len(weighed), PRODUCT_RUN):
            product = np.dot(*weighed[start])
            for each, tails in weighed[start + 1 : start + PRODUCT_RUN]:
                product *= np.dot(each, tails)
            # A particle that is already impossible must not divide 0 by 0.
            fits += safe_log(product[1:] / np.maximum(product[0], 1e-300))
        priors = self._table_logs(node) if node in gates.tables or node in gates.tables_below else 0
        priors = priors + (0 if node in gates.tables else gates.log_likelihoods[node, :size, None])
        logs = self.logs[:, None, :count] + fits
        logs[0] += priors
        return logs

    def _table_logs(self, node: int) -> Floats:
        """(states, particles) logs of how each state of the node changes its own table and those below it."""
        gates, size = self.gates, self.gates.sizes[node]
        by_scope: dict[Scope, Floats] = {}
        for owner in gates.tables_below.get(node, []) + [node] * (node in gates.tables):
            scope, values = gates.table_given(owner, self.columns)
            values, scope = np.moveaxis(values, scope.index(node), 0), tuple(each for each in scope if each != node)
            before = values.sum(axis=0) if owner == node else (values.T @ gates.priors[node, :size]).T
            by_scope[scope] = by_scope.get(scope, 0) + safe_log(values / (before + 1e-300))
        logs = np.zeros((size, self.count))
        for scope, values in by_scope.items():
            logs += values.reshape(size, -1).take(row_numbers(list(map(self.column, scope)), values.shape[1:]), axis=1)
        return logs

    def _branch(self, node: int, logs: Floats, children: list[int], draws: Floats) -> None:
        """A particle goes on in the last state, which is off. Its offspring in the others must survive at once."""
        count, last, (weights, fits) = self.count, self.gates.sizes[node] - 1, logs.reshape(2, -1)
        if weights.max() < LOG_ZERO / 2:
            raise NoSampleFits
        chances = (weights > LOG_ZERO / 2).astype(np.float32)
        if chances.sum() > self.size:
            self.exact, fits = False, fits * chances
            scores = ((prior * weights + (fit - prior) * fits, share) for prior, fit, share in TEMPERINGS)
            chances = np.minimum(sum(survival_chances(each, share * self.size) for each, share in scores), chances)
        chances = chances.reshape(-1, count)
        # The threshold is placed on a part of the scores, so it may let through more than there is room for.
        chances[:last] *= min(1, (len(self.states) - count - last) / max(chances[:last].sum(), 1))
        self.logs[:, :count] = logs[:, last]
        for state in range(last):
            parents = survivors(chances[state], self.random)
            new = slice(self.count, self.count + len(parents))
            self._copy(parents, new)
            self.logs[:, new] = logs[:, state, parents]
            self._weigh_up(new, chances[state, parents])
            self.states[new, self.columns[node]], self.count = last - state, new.stop
            self._set(node, state, new, children, draws)
        self._set(node, last, slice(count), children, draws)
        if self.count > SLACK * self.size or not (self.exact is False or chances[last].all()):
            chances = np.concatenate([chances[last], np.ones(self.count - count, np.float32)])
            chances *= min(1, SLACK * self.size / chances.sum())
            kept = survivors(chances, self.random)
            self._weigh_up(kept, chances[kept])
            # Only the survivors past the new end move, into the gaps.
            self.count, staying = len(kept), np.searchsorted(kept, len(kept))
            self._copy(kept[staying:], np.delete(np.arange(self.count), kept[:staying]))

    def _set(self, node: int, state: int, places: slice, children: list[int], draws: Floats) -> None:
        sizes = self.gates.sizes
        if node in self.rows:
            self.tails[self.rows[node], places] *= steps(np.eye(sizes[node])[state])[:, None]
        for gate, tails in zip(children, draws[:, state], strict=True):
            if tails[sizes[gate] - 1] < 1:
                self.tails[self.rows[gate], places] *= tails[: sizes[gate], None]

    def _weigh_up(self, places: Ints | slice, chances: Floats) -> None:
        """For particles that survived with these chances. The first time that took chance, one starts a family."""
        families = self.families[places]
        first = np.flatnonzero((families == 0) & (chances < 1))
        families[first] = self.random.integers(1, FAMILIES, len(first))
        self.families[places] = families
        self.logs[0, places] -= np.log(chances)

    def _copy(self, chosen: Ints, places: Ints | slice) -> None:
        self.families[places], self.states[places] = self.families[chosen], self.states.take(chosen, axis=0)
        self.logs[:, places], self.tails[:, places] = self.logs.take(chosen, axis=1), self.tails.take(chosen, axis=1)
