"""A network's states and links as flat arrays, so that thousands of nodes cost a few calls."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from diagnostician.network.tables import Flags, Floats, Ints, Links, NoisyMax, Table, tail_sums

if TYPE_CHECKING:
    from diagnostician.network.graph import Network


class Layout:
    """The states of some nodes, laid end to end along one axis."""

    def __init__(self, network: "Network", nodes: Iterable[int]) -> None:
        self.nodes = tuple(nodes)
        self.numbers = np.array(self.nodes, np.intp)
        self.sizes = np.diff(network.starts)[self.numbers]
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.size = int(self.sizes.sum())
        # (states,) the place of each among the states of the whole network.
        self.columns = np.repeat(network.starts[self.numbers] - self.starts, self.sizes) + np.arange(self.size)

    @cached_property
    def spans(self) -> dict[int, slice]:
        return dict(zip(self.nodes, map(slice, self.starts.tolist(), (self.starts + self.sizes).tolist()), strict=True))

    def split(self, flat: Floats) -> dict[int, Floats]:
        return {node: flat[span] for node, span in self.spans.items()}

    def sum_by_node(self, flat: Floats) -> Floats:
        """(nodes, ...) from (states, ...)."""
        return np.add.reduceat(flat, self.starts, axis=0) if self.nodes else flat


class Entries(NamedTuple):
    """One for each link and each state of its child. Those of one link stand together, in the order of the states."""

    sources: Ints  # The column of the parent's state.
    columns: Ints  # That of the child's.
    chances: Floats
    tails: Floats

    def where(self, mask: Flags) -> "Entries":
        return self if mask.all() else Entries._make(each[mask] for each in self)


class Flat:
    """A column is one state of one node. An amended network takes over what its `base` has worked out."""

    def __init__(self, network: "Network", base: "Flat | None", changed: Sequence[int]) -> None:
        self.starts, self.sizes = network.starts[:-1], np.diff(network.starts)
        self.node_of = np.repeat(np.arange(len(network)), self.sizes)  # (columns,)
        self.state_of = np.arange(len(self.node_of)) - self.starts[self.node_of]
        self.is_last = self.state_of == self.sizes[self.node_of] - 1
        self.is_leaf: Flags = ~np.fromiter(map(bool, network.children), bool, len(network))
        self.is_root: Flags = np.zeros(len(network), bool)  # It has a prior.
        self.is_gate: Flags = np.zeros(len(network), bool)  # It has a noisy-MAX.
        self.own, self.own_tails = np.ones((2, len(self.node_of)))  # A root's prior, or a sparse table's `otherwise`.
        parts = [Entries(*np.zeros((2, 0), np.intp), *np.zeros((2, 0)))]
        if base:
            for name in ("is_root", "is_gate", "own", "own_tails"):
                getattr(self, name)[: len(getattr(base, name))] = getattr(base, name)
            stays = np.isin(self.node_of, changed, invert=True)
            parts.append(base.links.where(stays[base.links.columns]))
        by_size: dict[int, list[tuple[int, Links]]] = {}
        for node in changed:
            table = network.nodes[node].table
            self.is_root[node], self.is_gate[node] = False, isinstance(table, NoisyMax)
            if not isinstance(table, Table):
                by_size.setdefault(network.sizes[node], []).append((node, table))
            elif not network.parents[node]:
                self.is_root[node], self.own[network.starts[node] : network.starts[node + 1]] = True, table.values
        parts += [self._entries(network, size, tables) for size, tables in by_size.items()]
        self.links: Entries = Entries._make(map(np.concatenate, zip(*parts, strict=True)))

    def _entries(self, network: "Network", size: int, tables: Sequence[tuple[int, Links]]) -> Entries:
        columns = self.starts[[node for node, _ in tables], None] + np.arange(size)
        self.own[columns] = [table.otherwise for _, table in tables]
        self.own_tails[columns] = tail_sums(self.own[columns])
        parents = [network.parents[node][place] for node, table in tables for place in table.positions.tolist()]
        sources = self.starts[parents] + np.concatenate([table.states for _, table in tables])
        rows = np.concatenate([table.rows for _, table in tables])
        columns = np.repeat(columns, [len(table.rows) for _, table in tables], axis=0)
        return Entries(np.repeat(sources, size), columns.ravel(), rows.ravel(), tail_sums(rows).ravel())

    def mask(self, nodes: Sequence[int] | Ints) -> Flags:
        """(nodes,)"""
        mask = np.zeros(len(self.sizes), bool)
        mask[np.asarray(nodes, np.intp)] = True
        return mask

    def from_tails(self, columns: Ints, tails: Floats) -> Floats:
        """(columns, ...) probabilities from tail sums, where each node's columns stand together and in order."""
        weaker = np.roll(tails, -1, axis=0)
        weaker[self.is_last[columns]] = 0
        return np.maximum(tails - weaker, 0)
