"""Particles that are distinct settings of the nodes reached so far. At each further node, every particle branches.

The weights look ahead: a node not yet reached is summed out as if each of its links drew on its own. That makes light
of a rare cause which explains many findings at once. So some particles survive by a score in which the findings count
for little, and the few causes that they hold leave room for that one.
"""

import numpy as np

from diagnostician.inference.elimination.plan import Scope
from diagnostician.inference.particles.gates import Gates, steps
from diagnostician.inference.particles.resampling import KEEP_ALL, log_threshold, survival_chances, survivors
from diagnostician.inference.weighting.sampler import NoSampleFits, normalised
from diagnostician.network import Floats, Ints
from diagnostician.network.tables import LOG_ZERO, from_tail_sums, row_numbers, safe_log

FAMILIES = 129  # Family 0, and 64 pairs.
SLACK = 1.25  # Copying is dear, so particles are thinned only once there are this many times too many.
PRODUCT_RUN = 8  # Likelihoods that can be multiplied without underflow.
# Survival goes by these powers of the prior and of the likelihood, each pair for its share of the particles.
TEMPERED = np.array([[0.7, 0.7], [0.7, 0.2]]), (0.85, 0.15)
UNTEMPERED = np.ones((1, 2)), (1.0,)  # Once no later node can make a light particle heavy.


class Population:
    """About `size` particles. Until a link's parent is reached, it has the (links, states) chances in `expected`.

    Any chances give the right answer for a parent that is branched on, and good ones give less noise.
    """

    def __init__(self, gates: Gates, expected: Floats, size: int, random: "np.random.Generator") -> None:
        self.gates, self.size, self.random, self.exact = gates, size, random, True
        self.reached: dict[int, int] = {}  # Node: the first of its bits, which stand for its states but the last.
        self._owners: list[int] = []  # Of each bit.
        self._draws, self._is_ahead = gates.draws(expected), np.ones(len(expected), bool)
        ends = np.cumsum([0, *(gates.sizes[gate] for gate in gates.links_into)]).tolist()
        self.rows = dict(zip(gates.links_into, map(slice, ends, ends[1:]), strict=False))
        self.ahead: dict[int, Floats] = {}  # Gate: the tail sums of its leak and of the parents not yet reached.
        self.count, room = 1, int(2 * SLACK * size) + 4
        self.tails = np.empty((ends[-1], room))  # Of the parents reached. Once a gate has a state, times its `steps`.
        self._bits = np.zeros((0, room), np.uint64)
        self._logs = np.zeros((2, room))  # The two factors of a weight: the prior, and the gates' likelihood.
        self._thresholds = np.full((2, 1, 1), KEEP_ALL, np.float32)
        # A family is the offspring of one particle that survived by chance. Those that never did are in family 0.
        self.tails[:, 0], self.families = 1, np.zeros(room, np.intp)

    def weights(self) -> Floats:
        return normalised(self._logs[:, : self.count].sum(axis=0))

    def column(self, node: int, chosen: Ints | None = None) -> Ints:
        """(particles,) the states of a node that has been reached."""
        last, places = self.gates.sizes[node] - 1, slice(self.count) if chosen is None else chosen
        states = np.full(self.count if chosen is None else len(chosen), last, np.min_scalar_type(last))
        for state, (word, bit) in enumerate(divmod(self.reached[node] + each, 64) for each in range(last)):
            states[self._bits[word, places] & np.uint64(1 << bit) > 0] = state
        return states

    def members(self) -> tuple[Ints, Ints, Ints]:
        """Each particle, node and state where that is not the node's last."""
        words, particles = self._bits[:, : self.count].nonzero()
        values, found = self._bits[words, particles], [np.zeros((2, 0), np.intp)]
        while len(values):
            rest = values & (values - 1)  # Without the lowest bit.
            found.append(np.array([particles, 64 * words + np.bitwise_count((values ^ rest) - 1)]))
            words, particles, values = words[rest > 0], particles[rest > 0], rest[rest > 0]
        particles, bits = np.concatenate(found, axis=1)
        firsts = np.array([self.reached[node] for node in self._owners], np.intp)
        return particles, np.array(self._owners, np.intp)[bits], bits - firsts[bits]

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
        words = (len(self._owners) + sum(gates.sizes[node] - 1 for node in order)) // 64 + 1
        self._bits = np.vstack([self._bits, np.zeros((words - len(self._bits), len(self.families)), np.uint64)])
        for node in order:
            self.reached[node], own = len(self._owners), slice(*gates.starts[node : node + 2])
            self._owners += [node] * (gates.sizes[node] - 1)
            children = gates.children[own].tolist()
            self._branch(node, self._weigh(node, children, versions[own]), children, gates.tails[own])
            self.ahead |= zip(children, after[own], strict=True)
            self._is_ahead[own] = False

    def _weigh(self, node: int, children: list[int], versions: Floats) -> Floats:
        """(2, states, particles) the logs of the weights' factors, with the node in each state."""
        gates, count, size = self.gates, self.count, self.gates.sizes[node]
        priors, fits = logs = np.repeat(self._logs[:, None, :count], size, axis=1)
        if node not in gates.tables:
            priors += gates.log_likelihoods[node, :size, None]
        if node in gates.tables or node in gates.tables_below:
            self._add_tables(node, priors)
        if node in self.rows:
            fits += safe_log(from_tail_sums(self.tails[self.rows[node], :count] * self.ahead[node][:size, None]))
        weighed = [
            (each[: size + 1, : gates.sizes[gate]], self.tails[self.rows[gate], :count])
            for gate, each in zip(children, versions, strict=True)
            if gate in self.reached or not gates.is_branched[gate]
        ]
        for start in range(0, len(weighed), PRODUCT_RUN):
            product = np.matmul(*weighed[start])
            for each, tails in weighed[start + 1 : start + PRODUCT_RUN]:
                product *= each @ tails
            with np.errstate(divide="ignore", invalid="ignore"):  # What is impossible stays so.
                ratios = np.log(np.divide(product[1:], product[0], out=product[1:]), out=product[1:])
            fits += np.fmax(ratios, LOG_ZERO, out=ratios).clip(max=-KEEP_ALL, out=ratios)
        return logs

    def _add_tables(self, node: int, logs: Floats) -> None:
        """Adds to (states, particles) `logs` how each state of the node changes its own table and those below it."""
        gates, size = self.gates, self.gates.sizes[node]
        by_scope: dict[Scope, Floats] = {}
        for owner in gates.tables_below.get(node, []) + [node] * (node in gates.tables):
            scope, values = gates.table_given(owner, self.reached)
            values, scope = np.moveaxis(values, scope.index(node), 0), tuple(each for each in scope if each != node)
            before = values.sum(axis=0) if owner == node else (values.T @ gates.priors[node, :size]).T
            values = safe_log(values / (before + 1e-300))
            if scope[-1:] == (owner,) and values[..., -1].min() > LOG_ZERO / 2:
                # A cause is off in most particles, so only the others need a look-up of their own.
                chosen = np.flatnonzero(self.column(owner) < gates.sizes[owner] - 1)
                rows = row_numbers([self.column(each, chosen) for each in scope], values.shape[1:])
                logs[:, chosen] += (values - values[..., -1:]).reshape(size, -1)[:, rows]
                scope, values = scope[:-1], values[..., -1]
            by_scope[scope] = by_scope.get(scope, 0) + values
        for scope, values in by_scope.items():
            logs += values.reshape(size, -1).take(row_numbers(list(map(self.column, scope)), values.shape[1:]), axis=1)

    def _branch(self, node: int, logs: Floats, children: list[int], draws: Floats) -> None:
        """A particle goes on in the last state, which is off. Its offspring in the others are added at the end."""
        count, last = self.count, self.gates.sizes[node] - 1
        powers, shares = TEMPERED if children else UNTEMPERED
        scores = (powers @ logs.reshape(2, -1)).astype(np.float32).reshape(len(powers), -1, count)
        peaks = scores.max(axis=2)
        if peaks[0].max() < KEEP_ALL:
            raise NoSampleFits
        scores -= peaks.max(axis=1)[:, None, None]
        chances = survival_chances(scores[:, :last], self._thresholds[: len(powers)]).max(axis=0).ravel()
        # The last thresholds serve for as long as there is room, and the best particle stays the best.
        are_stale = count + chances.sum() > SLACK * self.size or peaks[0].argmax() < last
        if is_thinned := are_stale or not children:
            for place, share in enumerate(shares):
                self._thresholds[place] = log_threshold(scores[place].ravel(), share * self.size)
            self.exact &= bool(self._thresholds[0] == KEEP_ALL)
            # Side by side, the branches of a light particle leave about one survivor between them.
            chances = survival_chances(scores, self._thresholds[: len(powers)]).max(axis=0).T.ravel()
            chances *= min(1, SLACK * self.size / chances.sum())  # The thresholds were placed on a part of the scores.
            parents, states = np.divmod(chosen := survivors(chances, self.random), last + 1)
        else:
            states, parents = np.divmod(chosen := survivors(chances, self.random), count)
        for state in range(last):
            own = parents[is_own := states == state]
            new = slice(self.count, self.count + len(own))
            self._copy(own, new)
            self._logs[:, new], self.count = logs[:, state, own], new.stop
            self._weigh_up(new, chances[chosen[is_own]])
            self._bits[(self.reached[node] + state) // 64, new] |= np.uint64(1 << (self.reached[node] + state) % 64)
            self._set(node, state, new, children, draws)
        self._logs[:, :count] = logs[:, last]
        self._set(node, last, slice(count), children, draws)
        if is_thinned:
            self._weigh_up(parents[states == last], chances[chosen[states == last]])
            kept = np.append(parents[states == last], np.arange(count, self.count))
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
        families, drawn = self.families[places], 1 + (FAMILIES - 1) * self.random.random(len(chances))
        self.families[places] = np.where((families == 0) & (chances < 1), drawn, families)
        self._logs[0, places] -= np.log(chances)

    def _copy(self, chosen: Ints, places: Ints | slice) -> None:
        self.families[places] = self.families[chosen]
        for rows in (self._logs, self.tails, self._bits):
            rows[:, places] = rows.take(chosen, axis=1)
