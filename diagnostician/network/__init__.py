"""The immutable model: nodes, their tables, and queries on the graph."""

from diagnostician.network.flat import Flat, Layout
from diagnostician.network.graph import Cycle, Network, Node, topological_order
from diagnostician.network.tables import MAX_TABLE_ENTRIES, Flags, Floats, Ints, Links, NoisyMax, SparseTable, Table

__all__ = [
    "MAX_TABLE_ENTRIES",
    "Cycle",
    "Flags",
    "Flat",
    "Floats",
    "Ints",
    "Layout",
    "Links",
    "Network",
    "Node",
    "NoisyMax",
    "SparseTable",
    "Table",
    "topological_order",
]
