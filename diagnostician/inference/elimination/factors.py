"""A network and its evidence as factors, in logs."""

import math
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from diagnostician.inference.results import Evidence
from diagnostician.network import Floats, Network, NoisyMax
from diagnostician.network.tables import from_tail_sums, safe_log, tail_sums

CHAIN_STEP_ROWS = 8  # Parent states that one step of a noisy-MAX chain takes in.
WITNESS_PARENTS = 40
BATCH = -1  # The variable that stands for the batch axis in a factor's scope. See buckets.py.


class Factor(NamedTuple):
    scope: tuple[int, ...]
    logs: Floats  # One axis per variable in the scope.


def hard_states(evidence: Evidence) -> dict[int, int]:
    """The nodes whose evidence leaves one state, and that state."""
    return {node: int(chances.argmax()) for node, chances in evidence.items() if np.count_nonzero(chances) == 1}


def witness_of(network: Network, evidence: Evidence) -> int | None:
    """A finding that says no more than that one of very many causes holds, as a failed repair does.

    It would tie them all together, so it is taken by inclusion and exclusion: all cases, less those with none of them.
    """
    for node in sorted(evidence):
        table = network.nodes[node].table
        if not isinstance(table, NoisyMax) or len(table.rows) < WITNESS_PARENTS or network.children[node]:
            continue
        is_sure = len(table.otherwise) == 2 and table.otherwise[0] > 1e-6 and not table.rows[:, 1].any()
        if is_sure and not evidence[node][1]:
            return node
    return None


class Factors:
    """Makes each node's factors on first use. Variables numbered past the nodes are steps of noisy-MAX chains."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._first_step = list(accumulate(map(len, network.parents), initial=len(network)))
        self._made: dict[tuple[int, bool], list[Factor]] = {}

    def given(self, nodes: Iterable[int], evidence: Evidence, witness: int | None = None) -> list[Factor]:
        """With hard evidence sliced away and soft evidence added. A `witness` gives two columns: absent, and off."""
        hard, factors = hard_states(evidence), []
        for node in nodes:
            for factor in self.of(node, node == witness or hard.get(node) == self.network.sizes[node] - 1):
                if node == witness:
                    factor = Factor((*factor.scope, BATCH), factor.logs[..., None] * [0, 1])
                if hard.keys().isdisjoint(factor.scope):
                    factors.append(factor)
                else:
                    logs = factor.logs[(*(hard.get(variable, slice(None)) for variable in factor.scope), ...)]
                    factors.append(Factor(tuple(each for each in factor.scope if each not in hard), logs))
            if node in evidence and node not in hard:
                factors.append(Factor((node,), safe_log(evidence[node])))
        return factors

    def of(self, node: int, off: bool = False) -> list[Factor]:
        """`off` says that the node is known to be in its last state."""
        table = self.network.nodes[node].table
        key = node, off and isinstance(table, NoisyMax)
        if key not in self._made:
            if isinstance(table, NoisyMax):
                self._made[key] = self._all_off(node, table) if off else self._chain(node, table)
            else:
                self._made[key] = [Factor((*self.network.parents[node], node), safe_log(self.network.full_table(node)))]
        return self._made[key]

    def parent_tails(self, node: int, table: NoisyMax) -> list[tuple[int, Floats]]:
        """Each parent with the (its states, node's states) tail sums of what it draws, in the network's order."""
        parents = self.network.parents[node]
        tails = [np.ones((self.network.sizes[parent], len(table.otherwise))) for parent in parents]
        for position, state, row in zip(table.positions, table.states, tail_sums(table.rows), strict=True):
            tails[position][state] = row
        return sorted(zip(parents, tails, strict=True), key=lambda pair: pair[0])

    def _all_off(self, node: int, table: NoisyMax) -> list[Factor]:
        """A noisy-MAX is off only if every draw is, so it falls apart into one factor per parent."""
        factors = [Factor((parent,), safe_log(tails[:, -1])) for parent, tails in self.parent_tails(node, table)]
        return [*factors, Factor((), safe_log(table.otherwise[-1:]).reshape(()))]

    def _chain(self, node: int, table: NoisyMax) -> list[Factor]:
        """Steps that each hold the strongest draw so far, so the size grows with the parents and not their product."""
        steps: list[list[tuple[int, Floats]]] = [[]]
        for parent, tails in self.parent_tails(node, table):
            if steps[-1] and math.prod(len(each) for _, each in steps[-1]) * len(tails) > CHAIN_STEP_ROWS:
                steps.append([])
            steps[-1].append((parent, tails))
        size, factors = len(table.otherwise), []
        scope: tuple[int, ...] = ()
        product = tail_sums(table.otherwise)
        for number, step in enumerate(steps):
            for parent, tails in step:
                scope, product = (*scope, parent), product[..., None, :] * tails
            result = node if step is steps[-1] else self._first_step[node] + number
            chances = np.moveaxis(from_tail_sums(np.moveaxis(product, -1, 0)), 0, -1)
            factors.append(Factor((*scope, result), safe_log(chances)))
            scope, product = (result,), np.tri(size)
        return factors
