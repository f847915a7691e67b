"""The three ways to say P(node | parents). Each gives the node's distribution for many parent states at once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

MAX_TABLE_ENTRIES = 2**24


@dataclass(frozen=True, eq=False, slots=True)
class Table:
    """A full table. `values` has one axis per parent, then the node's own."""

    values: Floats

    @property
    def columns(self) -> Floats:
        """(states, rows)."""
        return self.values.reshape(-1, self.values.shape[-1]).T

    def given(self, parent_states: Sequence[Ints]) -> Floats:
        """(states, samples) probabilities, from one (samples,) row of states per parent."""
        return self.columns.take(row_numbers(parent_states, self.values.shape[:-1]), axis=1)


def row_numbers(states: Sequence[Ints], sizes: Sequence[int]) -> Ints:
    """(samples,) positions of each sample's states in a flattened table of these sizes; (1,) if there are none."""
    if not states:
        return np.zeros(1, np.intp)
    # The narrowest type that holds the count makes this several times faster than ravel_multi_index.
    numbers = states[0].astype(np.min_scalar_type(math.prod(sizes)))
    for size, row in zip(sizes[1:], states[1:], strict=True):
        numbers *= size
        np.add(numbers, row, out=numbers, casting="unsafe")
    return numbers.astype(np.intp)


@dataclass(frozen=True, eq=False, slots=True)
class Links:
    """Only the parent states that matter: link i holds when parent `positions[i]` is in state `states[i]`."""

    positions: Ints  # (links,) places in the node's list of parents
    states: Ints  # (links,)
    rows: Floats  # (links, node's states)
    otherwise: Floats  # (node's states,)


class SparseTable(Links):
    """A node with one parent. It follows the row of the link that holds, and `otherwise` when none does."""

    def given(self, parent_states: Sequence[Ints]) -> Floats:
        """(states, samples) probabilities."""
        size = int(max(parent_states[0].max(), self.states.max(initial=0))) + 1
        columns = np.repeat(self.otherwise[:, None], size, axis=1)
        columns[:, self.states] = self.rows.T
        return columns.take(parent_states[0], axis=1)


class NoisyMax(Links):
    """Each link that holds, and the leak `otherwise`, draws a state on its own. The strongest draw wins.

    The first state is the strongest and the last is "off". With two states this is a noisy-OR.
    """

    def given(self, parent_states: Sequence[Ints]) -> Floats:
        """(states, samples) probabilities."""
        tails = tail_sums(self.otherwise)[:, None]
        if len(self.rows):
            holds = np.array([parent_states[position] for position in self.positions]) == self.states[:, None]
            tails = tails * np.exp(safe_log(tail_sums(self.rows)).T @ holds)
        return from_tail_sums(tails)


LOG_ZERO = -1e30  # Finite, so that sums and differences of logs never give NaN.


def safe_log(values: Floats) -> Floats:
    """The logarithm, with LOG_ZERO for 0."""
    logs: Floats = np.log(values, out=np.full(values.shape, LOG_ZERO), where=values > 0)
    return logs


def tail_sums(rows: Floats) -> Floats:
    """(..., states): the chance of each state or a weaker one. A noisy-MAX multiplies these."""
    tails = np.minimum(np.cumsum(rows[..., ::-1], axis=-1)[..., ::-1], 1.0)
    # Exactly 1 up to the first possible state, so that rounding leaves an impossible state impossible.
    tails[np.cumsum(rows, axis=-1) == rows] = 1.0
    return tails


def from_tail_sums(tails: Floats) -> Floats:
    """(states, ...) probabilities from tail sums along the first axis."""
    probabilities = tails.copy()
    probabilities[:-1] -= tails[1:]
    return np.maximum(probabilities, 0, out=probabilities)
