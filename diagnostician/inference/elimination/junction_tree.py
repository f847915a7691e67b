"""A whole turn in one exact pass up and down a junction tree, which is compiled once.

Every array has a column for each of several problems, so that one pass gives the joint of each cause with each
question. Few causes are conditioned on: a column is one of their joint states. Otherwise the first column is free,
and each other one clamps a cause to a state.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from diagnostician.errors import TooLarge
from diagnostician.inference.elimination.buckets import aligned
from diagnostician.inference.elimination.factors import BATCH
from diagnostician.inference.elimination.plan import Plan, Scope, make_plan
from diagnostician.inference.gains import gains_of
from diagnostician.inference.results import Evidence, Posterior, Report
from diagnostician.inference.strategy import Query, Strategy, Task
from diagnostician.network import Floats, Ints, NoisyMax

MAX_ENTRIES = 2**20  # Over all buckets and columns. Past this, planning for the evidence at hand is faster.
MAX_ARCS = 5000
CALL = 1200  # What one call to numpy costs, in entries.
LEAST_TOTAL = 1e-250  # The tree holds no logs, so rarer evidence is passed on.
ANSWER = BATCH - 1  # The variable for the states of a cause or question.

Potential = tuple[Scope, Floats]


@dataclass(eq=False)
class Cluster:
    """A clique while it is planned. A reader is a table that turns its entries into a node's states."""

    kept: Scope
    potentials: list[Potential]
    readers: dict[int, Potential]
    children: list["Cluster"] = field(default_factory=list)

    @property
    def scope(self) -> Scope:
        """Any other variable can be summed out now, once and for all."""
        read = (scope for scope, _ in self.readers.values())
        used = set().union(*read, *(child.kept for child in self.children)) - {*self.kept, BATCH, ANSWER}
        return (*sorted(used), *self.kept)


class Clique(NamedTuple):
    table: Floats  # (entries, columns or 1). The entries are (eliminated, kept).
    ones: Floats  # (eliminated,)
    # Each child's number, its row for each entry, the entries sorted by that row, and ones to sum those with.
    children: list[tuple[int, Ints, Ints, Floats]]
    answers: Ints  # The question states that are read here,
    readout: Floats  # by (those, entries, columns or 1).


class JunctionTree(Strategy):
    name = "junction-tree"

    def __init__(self, task: Task) -> None:
        self.task, network, causes = task, task.network, task.causes
        nodes = network.ancestors(causes.nodes + task.questions.nodes)
        if sum(len(network.parents[node]) for node in nodes) > MAX_ARCS or causes.size * len(nodes) > MAX_ENTRIES:
            raise TooLarge
        inner = {parent for node in nodes for parent in network.parents[node]}.union(causes.nodes)
        inner.update(node for node in nodes if isinstance(network.nodes[node].table, NoisyMax))
        potentials = [(scope, np.exp(logs)) for node in nodes if node in inner for scope, logs in task.factors.of(node)]
        # A leaf needs no variable: its table reads its answer off its parents.
        readers = {
            node: ((node, ANSWER), np.eye(network.sizes[node]))
            if node in inner
            else ((*network.parents[node], ANSWER), network.full_table(node))
            for node in causes.nodes + task.questions.nodes
        }
        self._sizes = {
            each: size for scope, values in potentials for each, size in zip(scope, values.shape, strict=True)
        }
        plan, conditioned = self._plan([scope for scope, _ in (*readers.values(), *potentials)])
        self._sizes[BATCH] = self._columns = self._count_columns(conditioned)
        if conditioned:
            states = dict(
                zip(causes.nodes, np.indices(causes.sizes.tolist()).reshape(len(causes.nodes), -1), strict=True)
            )
            potentials = [_given(each, states) for each in potentials]
            readers = {node: _given(each, states) for node, each in readers.items()}
            shown: list[Floats] = [np.eye(network.sizes[node])[:, states[node]] for node in causes.nodes]
        else:
            clamps = list(map(self._clamp, range(len(causes.nodes))))
            potentials, shown = potentials + [each for each, _ in clamps], [each for _, each in clamps]
        self._shown = None if len(causes.nodes) == 1 else np.vstack(shown)  # (cause states, columns)
        self._cliques: list[Clique] = []
        self._homes: dict[int, tuple[int, Floats]] = {}  # Node: its clique, and (states, entries, columns or 1).
        self._compile(self._clustered(plan, potentials, readers))

    def _count_columns(self, conditioned: bool) -> int:
        causes = self.task.causes
        return math.prod(causes.sizes.tolist()) if conditioned else 1 + causes.size - len(causes.nodes)

    def _plan(self, scopes: list[Scope]) -> tuple[Plan, bool]:
        """The cheaper one, and whether it conditions on the causes. Its factors are the readers, then the rest."""
        causes, plans = self.task.causes.nodes, []
        for conditioned in (True, False)[: len(causes)]:
            if (columns := self._count_columns(conditioned)) <= 4 * self._count_columns(False):
                gone = {ANSWER, *(causes if conditioned else ())}
                rest = [tuple(each for each in scope if each not in gone) for scope in scopes]
                sizes = {variable: size for variable, size in self._sizes.items() if variable not in gone}
                plan = make_plan(rest + [(node,) for node in causes if not conditioned], sizes, MAX_ENTRIES // columns)
                plans.append((math.inf if plan.split else plan.entries * columns, plan, conditioned))
        work, plan, conditioned = min(plans, key=lambda each: each[0])
        if work > MAX_ENTRIES:
            raise TooLarge
        return plan, conditioned

    def _clamp(self, place: int) -> tuple[Potential, Floats]:
        """A cause's potential, and (its states, columns) how to read it. Its last state takes what the others leave."""
        causes = self.task.causes
        size, first = int(causes.sizes[place]), int(1 + causes.starts[place] - place)
        clamp, shown = np.ones((size, self._columns)), np.zeros((size, self._columns))
        clamp[:, first : first + size - 1] = shown[:, first : first + size - 1] = np.eye(size, size - 1)
        shown[-1, 0], shown[-1, first : first + size - 1] = 1, -1
        return ((causes.nodes[place], BATCH), clamp), shown

    def _clustered(self, plan: Plan, potentials: Sequence[Potential], readers: Mapping[int, Potential]) -> Cluster:
        """The root. A cluster takes in each child whose own calls would cost more than the larger table does."""
        clusters: list[Cluster] = []
        nodes = list(readers)
        for bucket in plan.buckets:
            own = [potentials[number - len(nodes)] for number in bucket.factors if number >= len(nodes)]
            cluster = Cluster(bucket.scope[1:], own, {}, [clusters[number] for number in bucket.children])
            by_scope: dict[Scope, Cluster] = {}
            for node in (nodes[number] for number in bucket.factors if number < len(nodes)):
                scope = tuple(each for each in bucket.scope if each in readers[node][0])
                by_scope.setdefault(scope, Cluster(scope, [], {})).readers[node] = readers[node]
            cluster.children += by_scope.values()
            for child in sorted(cluster.children, key=self._cost):
                others = [each for each in cluster.children if each is not child]
                both = cluster.potentials + child.potentials, cluster.readers | child.readers, others + child.children
                merged = Cluster(cluster.kept, *both)
                if self._cost(merged) < self._cost(cluster) + self._cost(child) and self._fits(merged):
                    cluster = merged
            cluster.potentials = [self._product(cluster)]
            clusters.append(cluster)
        return clusters[-1]

    def _entries(self, scope: Sequence[int] | set[int]) -> int:
        return math.prod(self._sizes[variable] for variable in scope)

    def _fits(self, cluster: Cluster) -> bool:
        return self._entries(set(cluster.scope).union(*(scope for scope, _ in cluster.potentials))) <= MAX_ENTRIES

    def _cost(self, cluster: Cluster) -> float:
        """A product of matrices is about ten times faster than one that differs by column."""
        passes = 5 + 4 * len(cluster.children)
        reading = sum(table.shape[-1] * (1 if BATCH in scope else 0.1) for scope, table in cluster.readers.values())
        return CALL * (passes + 2 * bool(reading)) + self._entries(cluster.scope) * self._columns * (
            passes / 2 + reading
        )

    def _product(self, cluster: Cluster) -> Potential:
        used = set().union(*(scope for scope, _ in cluster.potentials))
        kept = tuple(each for each in (*cluster.scope, BATCH) if each in used)
        axes = (*used.difference(kept), *kept)
        product = math.prod((aligned(*each, axes) for each in cluster.potentials), start=np.ones([1] * len(axes)))
        return kept, product.sum(axis=tuple(range(len(axes) - len(kept))))

    def _spread(self, potential: Potential, scope: Scope, first: Scope = ()) -> Floats:
        """(first..., entries, columns or 1)"""
        values = aligned(*potential, (*first, *scope, BATCH))
        shape = (*values.shape[: len(first)], *(self._sizes[each] for each in scope), values.shape[-1])
        return np.ascontiguousarray(np.broadcast_to(values, shape).reshape(*shape[: len(first)], -1, shape[-1]))

    def _compile(self, root: Cluster) -> None:
        order = [root]
        for cluster in order:
            order += cluster.children
        numbers = {cluster: number for number, cluster in enumerate(reversed(order))}
        for cluster, number in numbers.items():
            scope, children = cluster.scope, list[tuple[int, Ints, Ints, Floats]]()
            for child in cluster.children:
                shape = [self._sizes[each] for each in child.kept]
                rows = (
                    self._spread((child.kept, np.arange(math.prod(shape), dtype=float).reshape(shape)), scope)
                    .ravel()
                    .astype(np.intp)
                )
                by_row = np.argsort(rows, kind="stable").reshape(math.prod(shape), -1).T
                children.append((numbers[child], rows, by_row.ravel(), np.ones(len(by_row))))
            table = self._spread(self._product(cluster), scope)
            self._homes |= {
                node: (number, self._spread(each, scope, (ANSWER,))) for node, each in cluster.readers.items()
            }
            spans = self.task.questions.spans
            asked = [node for node in cluster.readers if node in spans]
            answers = np.array([each for node in asked for each in range(spans[node].start, spans[node].stop)], np.intp)
            tables = [self._homes[node][1] for node in asked] or [np.zeros((0, len(table), 1))]
            width = max(each.shape[-1] for each in tables)
            readout = np.concatenate([np.broadcast_to(each, (*each.shape[:2], width)) for each in tables])
            ones = np.ones(len(table) // self._entries(cluster.kept))
            self._cliques.append(Clique(table, ones, children, answers, readout))

    def infer(self, query: Query) -> Posterior | None:
        if not query.evidence.keys() <= self._homes.keys():
            return None
        tables, messages = self._collect(query.evidence)
        beliefs = self._by_cause_state(messages[-1][0])
        causes, questions = self.task.causes, self.task.questions
        if not (total := beliefs[: causes.sizes[0]].sum()) > LEAST_TOTAL:
            return None
        answers = np.empty((questions.size, self._columns))
        margins = {len(tables) - 1: messages[-1] / total}
        for number in reversed(range(len(tables))):
            clique, margin = self._cliques[number], margins.pop(number)
            ratio = margin / (messages[number] + 1e-300)
            belief = (tables[number].reshape(len(clique.ones), len(margin), -1) * ratio).reshape(-1, self._columns)
            for child, _, by_row, ones in clique.children:
                margins[child] = ones.dot(belief.take(by_row, axis=0).reshape(len(ones), -1)).reshape(-1, self._columns)
            if clique.readout.shape[-1] > 1:
                answers[clique.answers] = np.einsum("sec,ec->sc", clique.readout, belief)
            elif len(clique.answers):
                answers[clique.answers] = clique.readout[..., 0].dot(belief)
        joint, beliefs = self._by_cause_state(answers.T), beliefs / total
        predictions = joint[: causes.sizes[0]].sum(axis=0)
        gains = gains_of(joint, beliefs, predictions, len(causes.nodes), questions.starts)
        chance_of_any = partial(self._chance_of_any, query.evidence, total)
        return Posterior(beliefs, predictions, gains, lambda columns: joint[:, columns], chance_of_any, Report())

    def _by_cause_state(self, by_column: Floats) -> Floats:
        return by_column if self._shown is None else np.maximum(self._shown @ by_column, 0)

    def _collect(self, evidence: Evidence) -> tuple[list[Floats], list[Floats]]:
        """Each clique's table times all that lies below it, and the (kept, columns or 1) message that it sends up."""
        tables, messages = [clique.table for clique in self._cliques], list[Floats]()
        for node in sorted(evidence):
            (number, reader), chances = self._homes[node], evidence[node].tolist()
            is_hard = sum(chances) == max(chances) == 1
            tables[number] = tables[number] * (
                reader[chances.index(1)] if is_hard else np.tensordot(chances, reader, 1)
            )
        for number, clique in enumerate(self._cliques):
            table = tables[number]
            for child, rows, _, _ in clique.children:
                table = table * messages[child].take(rows, axis=0)
            tables[number] = table
            messages.append(clique.ones.dot(table.reshape(len(clique.ones), -1)).reshape(-1, table.shape[1]))
        return tables, messages

    def _chance_of_any(self, evidence: Evidence, total: float, rows: Ints) -> float:
        """One more pass up gives the chance of the evidence with none of them."""
        causes = self.task.causes
        allowed = causes.split(1 - np.isin(np.arange(causes.size), rows).astype(float))
        none = {node: each * evidence.get(node, 1) for node, each in allowed.items() if not each.all()}
        totals = self._by_cause_state(self._collect({**evidence, **none})[1][-1][0])
        return max(0.0, 1 - float(totals[: causes.sizes[0]].sum()) / total)


def _given(potential: Potential, states: Mapping[int, Ints]) -> Potential:
    """With the variables that have (columns,) `states` replaced by the axis of the columns."""
    scope, values = potential
    fixed = [variable for variable in scope if variable in states]
    if not fixed:
        return potential
    values = np.moveaxis(values, [scope.index(each) for each in fixed], range(len(fixed)))
    return (BATCH, *(each for each in scope if each not in states)), values[tuple(states[each] for each in fixed)]
