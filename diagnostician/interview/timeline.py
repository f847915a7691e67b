"""A network with several cause nodes, and the repairs made so far written into it.

A repair changes the world. The domain's own nodes stand for the present. A cause that a repair may have removed, and
everything below it, has a copy for each earlier *period*, and answers from then tell what was wrong and not what still
is. Repairs with no answer between them end one period together, so their number costs nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from diagnostician.domain import YES_NO, Answer, Repair
from diagnostician.domain.answers import likelihood
from diagnostician.domain.outcomes import WORKED
from diagnostician.inference import Engine
from diagnostician.interview.arrays import DomainArrays
from diagnostician.interview.facts import Facts, apply_follow_ups, favoured_states
from diagnostician.network import Floats, Node, NoisyMax, Table

UNLISTED_FAULT = 0.001  # The chance that the problem stays although no listed fault is left.


def suspects(arrays: DomainArrays, answers: Mapping[str, Answer]) -> list[int]:
    """The causes that could produce a complaint. Any other fault is not what the user called about."""
    domain, network = arrays.domain, arrays.domain.network
    complaints = [name for name, state in favoured_states(domain, answers).items() if arrays.is_complaint(name, state)]
    above = set(network.ancestors(network.index[name] for name in complaints))
    found = [number for number, cause in enumerate(arrays.causes) if network.index[cause.node] in above]
    return found if found and not arrays.combination.one_at_most else list(range(len(arrays.causes)))


class Check(NamedTuple):
    """Whether any of these causes `holds` in a period."""

    suspects: list[int]
    period: int
    holds: bool


class Timeline:
    """The names of added nodes hold a NUL, so that they clash with none of the author's."""

    def __init__(self, arrays: DomainArrays, facts: Facts, repairs: Sequence[Repair]) -> None:
        self._arrays, self._domain, base = arrays, arrays.domain, arrays.domain.network
        self._changes: list[dict[str, Floats]] = []  # At the end of each period: a cause's (before, after) chances.
        self._changed_at: dict[str, set[int]] = {}  # Node: the periods at whose end it may have changed.
        self._seen: dict[str, Answer] = {}
        self._told: list[tuple[Answer, int]] = []  # With its period.
        self._nodes: dict[str, Node] = {}
        self._ranks: dict[str, float] = {}
        self.stale: set[str] = set()  # Answers that a repair may have altered since.

        checks: list[Check] = []
        shown = None
        for repair in repairs:
            is_new = self._observe(facts.before.get(repair.id, {}))
            behind = suspects(arrays, facts.before.get(repair.id) or facts.given)
            if worked := facts.outcomes[repair.id] == WORKED:
                shown = len(self._changes)  # Once it is fixed, the ranking shows what it was.
                checks.append(Check(behind, shown, True))
            if is_new or worked or not self._changes:
                self._changes.append({})
            self._carry_out(repair)
            if not worked or repair is repairs[-1]:
                checks.append(Check(behind, len(self._changes), not worked))
        self._observe(facts.given)

        observed = {self._copy(answer.finding, period): answer for answer, period in self._told}
        chances = {name: likelihood(self._domain.variables[each.finding], each) for name, each in observed.items()}
        for place, check in enumerate(checks):
            # Faults only ever go, so one of these that is there later was there now too.
            if not any(later.holds and set(later.suspects) <= set(check.suspects) for later in checks[place + 1 :]):
                chances[self._still_broken(check)] = [float(check.holds), float(not check.holds)]
        now = len(self._changes)
        moved = {}
        for name in sorted(self._changed_at.keys() & self._domain.cause_nodes):
            self._copy(name, now)
            moved[name] = self._copy(name, now if shown is None else shown)
        network = base.amended(list(self._nodes.values()), self._ranks)
        self.findings = {network.index[name]: answer.finding for name, answer in observed.items()}
        self.evidence = {network.index[name]: np.array(each) for name, each in chances.items() if each}
        causes = [network.index[moved.get(name, name)] for name in self._domain.cause_nodes]
        self.engine = Engine(network, causes, arrays.engine.questions.nodes, "one")

    def _observe(self, given: Mapping[str, Answer]) -> bool:
        """Note any answers given since the last repair. An answer given again is a new object, even if equal."""
        counted, implied_by = apply_follow_ups(self._domain, given)
        known = len(self._told)
        for name, answer in counted.items():
            if self._seen.get(name) is not answer and not (name in implied_by and name in self._seen):
                self._seen[name] = answer
                self._told.append((answer, len(self._changes)))
                self.stale.discard(name)
        return len(self._told) > known

    def _carry_out(self, repair: Repair) -> None:
        network, changes = self._domain.network, self._changes[-1]
        for name, chance in repair.fixes.items():
            cause = self._domain.causes[name]
            states = self._domain.variables[cause.node].states
            faults = {each.state for each in self._arrays.causes if each.node == cause.node}
            healthy = next(number for number, state in enumerate(states) if state not in faults)
            change = changes.setdefault(cause.node, np.eye(len(states)))
            change[:, healthy] += change[:, states.index(cause.state)] * chance
            change[:, states.index(cause.state)] *= 1 - chance
        for number in network.descendants(network.index[self._domain.causes[name].node] for name in repair.fixes):
            name = network.nodes[number].name
            periods = self._changed_at.setdefault(name, set())
            if name in changes or name not in self._domain.cause_nodes:  # A fault stays when its own cause is removed.
                periods.add(len(self._changes) - 1)
                self.stale.update({name} & self._seen.keys())

    def _name_at(self, name: str, period: int) -> str:
        end = min((each for each in self._changed_at.get(name, ()) if each >= period), default=None)
        return name if end is None else f"{name}\0{end}"

    def _copy(self, name: str, period: int) -> str:
        """The node's name in a period. Adds it, and the copies above it."""
        network, waiting = self._domain.network, [(name, period)]
        while waiting:
            each, then = waiting.pop()
            if each in self._changed_at and (copy := self._name_at(each, then)) not in self._nodes:
                node = network[each]
                born = max((end + 1 for end in self._changed_at[each] if end < then), default=0)
                parents = [(parent, born) for parent in node.parents]
                if born and each in self._changes[born - 1]:
                    node, parents = replace(node, table=Table(self._changes[born - 1][each])), [(each, born - 1)]
                names = tuple(self._name_at(*parent) for parent in parents)
                if (copy, names) != (each, node.parents):
                    self._nodes[copy] = replace(node, name=copy, parents=names)
                if copy != each:
                    self._ranks[copy] = network.index[each] - 1 / (2 + born)
                waiting += parents
        return self._name_at(name, period)

    def _still_broken(self, check: Check) -> str:
        """Adds a node for the check, and gives its name."""
        causes, period = [self._arrays.causes[number] for number in check.suspects], check.period
        places = {node: place for place, node in enumerate(dict.fromkeys(cause.node for cause in causes))}
        table = NoisyMax(
            np.array([places[cause.node] for cause in causes]),
            np.array([self._domain.variables[cause.node].states.index(cause.state) for cause in causes]),
            np.tile([1.0, 0.0], (len(causes), 1)),
            np.array([UNLISTED_FAULT, 1 - UNLISTED_FAULT]),
        )
        parents = tuple(self._copy(node, period) for node in places)
        name = f"{len(self._nodes)}\0still broken"
        self._nodes[name] = Node(name, YES_NO, parents, table)
        self._ranks[name] = np.inf
        return name
