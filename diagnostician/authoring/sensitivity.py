"""The numbers that one posterior depends on most.

The derivative of P(y | e) by the log of a table's entry is P(y | e) [P(entry used | y, e) − P(entry used | e)].
Two runs estimate that for every entry at once, taking a node's parents as independent. The leading entries are then
really changed, so every figure that is shown was computed and not estimated.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from diagnostician.authoring.draft import Data
from diagnostician.domain import CAUSE_NODE, Domain
from diagnostician.inference import Evidence, marginals
from diagnostician.interview.wording import chance
from diagnostician.network import Floats, Network, Node, NoisyMax, Table

TRIED = 12
PER_NODE = 4
ODDS = 2.0

Beliefs = Mapping[int, Floats]


class Number(NamedTuple):
    score: float
    node: int
    row: int | None  # In a table, a flat row or None for all. Among links, the one past the last is `otherwise`.
    state: int


def sensitive_numbers(domain: Domain, evidence: Evidence, target: int, state: int) -> list[Data]:
    """For each number, the posterior when its odds are halved and when they are doubled. The widest swing is first."""
    whole = domain.network
    network = Network(whole.nodes[node] for node in whole.ancestors([target, *evidence]))
    evidence = {network.index[whole.nodes[node].name]: likelihood for node, likelihood in evidence.items()}
    target = network.index[whole.nodes[target].name]
    now = marginals(network, evidence).beliefs
    if not 0 < now[target][state] < 1:
        return []
    holding = marginals(
        network, {**evidence, target: (np.arange(network.sizes[target]) == state).astype(float)}
    ).beliefs
    candidates = [each for node in range(len(network)) for each in _candidates(domain, network, node, now, holding)]
    found = []
    for number in sorted(candidates, key=lambda each: -each.score)[:TRIED]:
        ends, words = [], []
        for factor in (1 / ODDS, ODDS):
            nodes = list(network.nodes)
            nodes[number.node] = _changed(nodes[number.node], number, factor)
            result = marginals(Network(nodes), evidence, [target])
            ends.append(float(result.beliefs[target][state]))
            words.append(chance(ends[-1], result.report.error)["text"])
        if abs(ends[0] - ends[1]) > 1e-9:
            found.append(_described(domain, network, number) | {"halved": ends[0], "doubled": ends[1], "words": words})
    return sorted(found, key=lambda each: -abs(each["halved"] - each["doubled"]))


def _rows(node: Node) -> Floats:
    table = node.table
    return table.columns.T if isinstance(table, Table) else np.vstack([table.rows, table.otherwise])


def _candidates(domain: Domain, network: Network, node: int, now: Beliefs, holding: Beliefs) -> Iterator[Number]:
    name, rows = network.nodes[node].name, _rows(network.nodes[node])
    if name in domain.decisions or (domain.variables[name].risk_factor and network.parents[node]):
        return  # These tables hold no number that the author wrote.
    if domain.combination.is_noisy_max and name in domain.document["causes"]:
        yield Number(abs(holding[node][0] - now[node][0]), node, None, 0)
        return
    shift = _uses(network, node, holding) - _uses(network, node, now)
    # Raising one entry lowers the rest of its row, which takes back part of the effect.
    scores = abs(shift - rows * shift.sum(axis=1, keepdims=True)) * ((rows > 0) & (rows < 1))
    scores = scores[:, :1] if rows.shape[1] == 2 else scores
    for place in np.argsort(-scores, axis=None)[:PER_NODE].tolist():
        if scores.flat[place] > 1e-12:
            yield Number(float(scores.flat[place]), node, *divmod(place, scores.shape[1]))


def _uses(network: Network, node: int, beliefs: Beliefs) -> Floats:
    """(rows, states) rough chances that each entry is the one that applies."""
    table, parents = network.nodes[node].table, network.parents[node]
    if isinstance(table, Table):
        chances = reduce(np.multiply.outer, (beliefs[parent] for parent in parents), np.ones(())).ravel()
    else:
        held = np.array([beliefs[parents[at]][state] for at, state in zip(table.positions, table.states, strict=True)])
        chances = np.append(held, np.prod(1 - held) if isinstance(table, NoisyMax) else 1 - held.sum())
    return np.outer(chances, beliefs[node])


def _changed(node: Node, number: Number, factor: float) -> Node:
    rows = _rows(node).copy()
    rows[slice(None) if number.row is None else number.row, number.state] *= factor
    rows /= rows.sum(axis=1, keepdims=True)
    if isinstance(node.table, Table):
        return replace(node, table=Table(rows.reshape(node.table.values.shape)))
    return replace(node, table=replace(node.table, rows=rows[:-1], otherwise=rows[-1]))


def _described(domain: Domain, network: Network, number: Number) -> Data:
    node, variable = network.nodes[number.node], domain.variables[network.nodes[number.node].name]
    table, state = node.table, node.states[number.state]

    def words(name: str, state: str) -> str:
        each = domain.variables[name]
        if name == CAUSE_NODE:
            return each.state_label(state)
        return each.label if state == "yes" else f"{each.label}: {each.state_label(state)}"

    if number.row is None or (not node.parents and isinstance(table, Table)):
        owner = state if node.name == CAUSE_NODE and domain.combination.shares_a_node else node.name
        return {"id": owner, "label": f"How common: {words(node.name, state)}"}
    if isinstance(table, Table):
        given = list(enumerate(np.unravel_index(number.row, table.values.shape[:-1])))
    else:
        given = list(zip(table.positions, table.states, strict=True))[number.row : number.row + 1]
    conditions = [words(node.parents[at], network[node.parents[at]].states[held]) for at, held in given]
    when = f"with {', '.join(conditions)}" if conditions else "otherwise"
    return {"id": variable.id, "label": f"{words(node.name, state)}, {when}"}
