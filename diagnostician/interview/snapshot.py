"""The network and evidence of one moment, with the repairs made so far written into them.

A repair changes the world. Each cause that it may have removed, and everything below that cause, gets a new node
for the time after it. Earlier answers stay on the old nodes, where they tell what was wrong and not what still is.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from diagnostician.domain import YES_NO, Answer, Repair
from diagnostician.domain.answers import evidence_of, likelihood
from diagnostician.domain.outcomes import TRIED, WORKED
from diagnostician.inference import Engine
from diagnostician.interview.arrays import DomainArrays
from diagnostician.interview.facts import Facts, apply_follow_ups, favoured_states
from diagnostician.interview.separate import SeparateCauses
from diagnostician.network import Floats, Network, Node, NoisyMax, Table

UNLISTED_FAULT = 0.001  # The chance that the problem stays although no listed fault is left.


@dataclass(frozen=True)
class Snapshot:
    engine: Engine | SeparateCauses
    evidence: dict[int, Floats]
    findings: dict[int, str]  # The finding that each node with an answer stands for.
    stale: frozenset[str] = field(default_factory=frozenset)  # Answers that a repair may have altered since.
    likeness: dict[int, Floats] = field(default_factory=dict)  # On cause nodes, from how messages were worded.

    @property
    def all_evidence(self) -> dict[int, Floats]:
        return self.evidence | {node: self.evidence.get(node, 1.0) * each for node, each in self.likeness.items()}


def snapshot_of(arrays: DomainArrays, facts: Facts) -> Snapshot:
    snapshot, likeness = _snapshot_of_answers(arrays, facts), dict[int, Floats]()
    for name, weight in facts.likeness.items():
        cause = arrays.domain.causes[name]
        states = arrays.domain.variables[cause.node].states
        ratios = likeness.setdefault(snapshot.engine.network.index[cause.node], np.ones(len(states)))
        ratios[states.index(cause.state)] = np.exp(weight)
    return replace(snapshot, likeness={node: ratios / ratios.max() for node, ratios in likeness.items()})


def _snapshot_of_answers(arrays: DomainArrays, facts: Facts) -> Snapshot:
    domain = arrays.domain
    evidence = evidence_of(domain, facts.counted.values())
    findings = {node: domain.network.nodes[node].name for node in evidence}
    # What was tried before the conversation comes before every answer.
    made = [name for name, outcome in facts.outcomes.items() if outcome == TRIED] + list(facts.before)
    repairs = [domain.repairs[name] for name in made if domain.repairs[name].fixes]
    if repairs and not arrays.combination.one_at_most:
        return _Timeline(arrays).snapshot(facts, repairs)
    # With one fault, a repair that failed changed nothing, so its outcome is plain evidence on the cause.
    for repair in repairs:
        node, chances = arrays.engine.causes.nodes[0], np.zeros(arrays.engine.causes.size)
        chances[arrays.rows] = [repair.fixes.get(cause.id, 0.0) for cause in arrays.causes]
        fits = chances if facts.outcomes[repair.id] == WORKED else 1 - chances
        evidence[node] = evidence.get(node, 1.0) * np.maximum(fits, 1e-9)
    return Snapshot(arrays.engine, evidence, findings)


def suspects(arrays: DomainArrays, answers: Mapping[str, Answer]) -> list[int]:
    """The causes that could produce a complaint. Any other fault is not what the user called about."""
    domain, network = arrays.domain, arrays.domain.network
    complaints = [name for name, state in favoured_states(domain, answers).items() if arrays.is_complaint(name, state)]
    above = set(network.ancestors(network.index[name] for name in complaints))
    found = [number for number, cause in enumerate(arrays.causes) if network.index[cause.node] in above]
    return found if found and not arrays.combination.one_at_most else list(range(len(arrays.causes)))


class _Timeline:
    """The names of added nodes hold a NUL, so that they clash with none of the author's."""

    def __init__(self, arrays: DomainArrays) -> None:
        self.arrays, self.domain = arrays, arrays.domain
        self.nodes = {node.name: node for node in self.domain.network.nodes}
        self.now = {name: name for name in self.nodes}  # Each node's latest copy.
        self.observed: dict[str, Answer] = {}  # By copy.
        self.seen: dict[str, Answer] = {}  # By finding.
        self.stale: set[str] = set()

    def snapshot(self, facts: Facts, repairs: list[Repair]) -> Snapshot:
        shown, broken = self.now, {}
        for repair in repairs:
            self._observe(facts.before.get(repair.id, {}))
            if facts.outcomes[repair.id] == WORKED:
                shown = dict(self.now)  # Once it is fixed, the ranking shows what it was.
                broken[self._still_broken(facts.before[repair.id])] = True
            self._carry_out(repair)
        # Faults only ever go, so a problem that is there after the last repair was there after each one before.
        last = repairs[-1].id
        broken[self._still_broken(facts.before.get(last) or facts.given)] = facts.outcomes[last] != WORKED
        self._observe(facts.given)

        network = Network(self.nodes.values())
        findings = {network.index[copy]: answer.finding for copy, answer in self.observed.items()}
        chances = {copy: likelihood(self.domain.variables[each.finding], each) for copy, each in self.observed.items()}
        chances |= {name: [float(holds), float(not holds)] for name, holds in broken.items()}
        evidence: dict[int, Floats] = {network.index[copy]: np.array(each) for copy, each in chances.items() if each}
        causes = [network.index[shown[name]] for name in self.domain.cause_nodes]
        questions = [network.index[self.now[name]] for name in self.domain.findings]
        return Snapshot(Engine(network, causes, questions, once=True), evidence, findings, frozenset(self.stale))

    def _observe(self, given: Mapping[str, Answer]) -> None:
        """Attach the answers given since the last repair. An answer given again is a new object, even if equal."""
        counted, implied_by = apply_follow_ups(self.domain, given)
        for name, answer in counted.items():
            if self.seen.get(name) is not answer and not (name in implied_by and name in self.seen):
                self.observed[self.now[name]] = self.seen[name] = answer
                self.stale.discard(name)

    def _carry_out(self, repair: Repair) -> None:
        network, changes = self.domain.network, self._changes(repair)
        for number in network.descendants(network.index[name] for name in changes):
            node, copy = network.nodes[number], f"{network.nodes[number].name}\0{repair.id}"
            if node.name in changes:
                self.nodes[copy] = Node(copy, node.states, (self.now[node.name],), Table(changes[node.name]))
            elif node.name in self.domain.cause_nodes:
                continue  # A fault stays when what brought it about is removed.
            else:
                self.nodes[copy] = replace(node, name=copy, parents=tuple(self.now[each] for each in node.parents))
            self.now[node.name] = copy
            self.stale.update({node.name} & self.seen.keys())

    def _changes(self, repair: Repair) -> dict[str, Floats]:
        """For each cause node that the repair acts on: its (state before, state after) chances."""
        changes: dict[str, Floats] = {}
        for name, chance in repair.fixes.items():
            cause = self.domain.causes[name]
            states = self.domain.variables[cause.node].states
            faults = {each.state for each in self.arrays.causes if each.node == cause.node}
            healthy = next(number for number, state in enumerate(states) if state not in faults)
            row = changes.setdefault(cause.node, np.eye(len(states)))[states.index(cause.state)]
            row[[states.index(cause.state), healthy]] = 1 - chance, chance
        return changes

    def _still_broken(self, answers: Mapping[str, Answer]) -> str:
        """Adds a node for whether a fault behind these complaints is there now, and gives its name."""
        causes = [self.arrays.causes[number] for number in suspects(self.arrays, answers)]
        parents = list(dict.fromkeys(cause.node for cause in causes))
        table = NoisyMax(
            np.array([parents.index(cause.node) for cause in causes]),
            np.array([self.domain.variables[cause.node].states.index(cause.state) for cause in causes]),
            np.tile([1.0, 0.0], (len(causes), 1)),
            np.array([UNLISTED_FAULT, 1 - UNLISTED_FAULT]),
        )
        name = f"\0still broken {len(self.nodes)}"
        self.nodes[name] = Node(name, YES_NO, tuple(self.now[parent] for parent in parents), table)
        return name
