"""Searches for each node's parents. Node 0 is the cause."""

from collections.abc import Sequence

import numpy as np

from diagnostician.learning.cases.dataset import Flags
from diagnostician.learning.fitting.scores import Score, Structure, toggled
from diagnostician.network import topological_order

STRUCTURES = ("naive", "tan", "k2", "hill-climb")
LEAST_GAIN = 1e-6  # Anything less is rounding.


def naive_bayes(nodes: int) -> Structure:
    return [(), *[(0,)] * (nodes - 1)]


def parents_first(structure: Structure) -> list[int]:
    named = {str(node): list(map(str, parents)) for node, parents in enumerate(structure)}
    return list(map(int, topological_order(named)))


def tree_augmented(score: Score) -> Structure:
    """Naive Bayes and the best spanning tree over the findings, less any arc that changes nothing."""
    start = naive_bayes(len(score.sizes))
    structure = list(start)
    if len(start) < 3:
        return structure
    gains = np.array([score.gains(start, node)[1:] for node in range(1, len(start))])  # (child, parent)
    outside = np.ones(len(gains), bool)
    best, source = np.full(len(gains), -np.inf), np.zeros(len(gains), np.intp)
    newest = int(gains.max(axis=0).argmax())
    for _ in range(len(gains) - 1):
        outside[newest] = False
        better = gains[:, newest] > best
        best[better], source[better] = gains[better, newest], newest
        newest = int(np.flatnonzero(outside)[best[outside].argmax()])
        if LEAST_GAIN < abs(best[newest]) < np.inf:
            structure[newest + 1] = (0, int(source[newest]) + 1)
    return structure


def k2(score: Score, start: Structure, order: Sequence[int], max_parents: int) -> Structure:
    """Each node greedily takes parents from those before it in `order`."""
    structure = list(start)
    for position, node in enumerate(order):
        while len(structure[node]) < max_parents and (earlier := sorted({*order[:position]} - {*structure[node]})):
            gains = score.gains(structure, node)[earlier]
            if gains.max() <= LEAST_GAIN:
                break
            structure[node] = toggled(structure[node], earlier[gains.argmax()])
    return structure


def hill_climb(score: Score, start: Structure, max_parents: int) -> Structure:
    """Adds, removes or reverses the arc that gains most, until none gains."""
    structure = list(start)
    while True:
        arcs = np.zeros((len(structure),) * 2, bool)  # (child, parent), as are all the matrices here
        for node, parents in enumerate(structure):
            arcs[node, list(parents)] = True
        above, far_above = _ancestors(structure, arcs)
        room = (arcs.sum(axis=1) < max_parents)[:, None]
        gains = np.array([score.gains(structure, node) for node in range(len(structure))])
        toggles = np.where(arcs | (room & ~above.T), gains, -np.inf)
        reversals = np.where(arcs & room.T & ~far_above & score.local, gains + gains.T, -np.inf)
        # Rounding makes ties, such as an arc and its reverse, fall the same way on every machine.
        moves = np.stack([toggles, reversals]).round(6)
        if moves.max() <= LEAST_GAIN:
            return structure
        reverse, child, parent = map(int, np.unravel_index(moves.argmax(), moves.shape))
        structure[child] = toggled(structure[child], parent)
        if reverse:
            structure[parent] = toggled(structure[parent], child)


def _ancestors(structure: Structure, arcs: Flags) -> tuple[Flags, Flags]:
    """(node, ancestor) by any path, and by a path of two arcs or more."""
    above, far_above = arcs.copy(), np.zeros_like(arcs)
    for node in parents_first(structure):
        far_above[node] = above[list(structure[node])].any(axis=0)
        above[node] |= far_above[node]
    return above, far_above
