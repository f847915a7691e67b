"""Sequential Monte Carlo as a strategy. docs/noisy-or.md explains the method."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from diagnostician.inference.particles.gates import Gates
from diagnostician.inference.particles.population import SLACK, Population
from diagnostician.inference.particles.resampling import log_threshold, survival_chances, survivors
from diagnostician.inference.particles.rounds import sample
from diagnostician.inference.ranking import MOST_TRACKED, Ranking
from diagnostician.inference.results import Marginals, Posterior, Report, error_bound
from diagnostician.inference.strategy import Query, Strategy, Task
from diagnostician.inference.weighting.draws import cut_points, draw
from diagnostician.inference.weighting.sampler import NoSampleFits
from diagnostician.network import Floats, Layout
from diagnostician.network.tables import safe_log

TRACKED = 48  # For the gains, of the causes that lead to findings alone.
LEAST_DOUBT = 0.002
MOST_ROWS = 2**12  # Of a node that is no noisy-MAX.
FINDING_SAMPLES = 2**15  # For the posteriors of findings,
FINDING_WORK = 2**26  # as far as samples times findings allow.

# The particles, the (columns,) posteriors of the evidence, the causes and all above them, and the report.
Run = tuple[Population, Floats, Report]


class Particles(Strategy):
    name = "particles"

    @staticmethod
    def fits(task: Task) -> bool:
        flat = task.network.flat
        tables: list[int] = np.flatnonzero(~flat.is_gate & ~flat.is_root).tolist()
        return all(task.network.table_size(node) <= MOST_ROWS for node in tables)

    def __init__(self, task: Task) -> None:
        self.task, self._ranking, flat = task, Ranking(task), task.network.flat
        inner = np.flatnonzero(~(flat.is_gate & flat.is_leaf) | flat.mask(task.causes.numbers))
        above = [parent for node in inner[~flat.is_root[inner]].tolist() for parent in task.network.parents[node]]
        self._is_simple = flat.is_root & self._ranking.may_be_loose & ~flat.mask(above)

    def infer(self, query: Query) -> Posterior | None:
        with suppress(NoSampleFits):
            return self._ranked(self._run(query), TRACKED, LEAST_DOUBT, self._ranking.samples)[0]
        return None

    def marginals(self, query: Query) -> Marginals | None:
        task, targets = self.task, Layout(self.task.network, query.targets)
        with suppress(NoSampleFits):
            population, chances, report = run = self._run(query)
            is_known = (population.gates.number >= 0)[task.network.flat.node_of]
            if not is_known[targets.columns].all():
                count = int(np.clip(FINDING_WORK // len(task.questions.nodes), self._ranking.samples, FINDING_SAMPLES))
                posterior, error = self._ranked(run, MOST_TRACKED, 0, count)
                asked = task.questions.columns
                chances[asked] = np.where(is_known[asked], chances[asked], posterior.predictions)
                report = replace(report, error=min(1.0, float(np.hypot(report.error, error))))
            return Marginals(targets.split(chances[targets.columns]), report)
        return None

    def _run(self, query: Query) -> Run:
        flat = self.task.network.flat
        gates = Gates(self.task.network, query.evidence, self.task.causes.nodes, self._is_simple)
        population, beliefs, report = sample(gates, flat.mask(query.targets)[gates.layout.numbers], query.random)
        chances = np.zeros(len(flat.own))
        chances[gates.layout.columns] = beliefs[gates.exists]
        return population, chances, report

    def _ranked(self, run: Run, most_tracked: int, least_doubt: float, count: int) -> tuple[Posterior, float]:
        """With a bound on what the findings' chances gain in error, by fewer samples and by loose causes."""
        (population, chances, report), network, flat = run, self.task.network, self.task.network.flat
        gates, nodes, random = population.gates, population.gates.layout.numbers, population.random
        tied = np.flatnonzero(self._is_simple[nodes] & (np.diff(gates.starts) > 0))
        doubts = np.minimum(chances, 1 - chances)
        tied = tied[np.argsort(-doubts[flat.starts[nodes[tied]]], kind="stable")]
        tracked = [node for node in tied[:most_tracked].tolist() if doubts[flat.starts[nodes[node]]] > least_doubt]
        population.size = min(population.size, count)
        population.branch_on([node for node in tracked if node not in population.reached])

        weights = population.weights()
        scores = safe_log(weights / weights.max())
        survival = survival_chances(scores, log_threshold(scores, SLACK * count))
        kept = survivors(survival, random)
        weights, noise = weights[kept] / survival[kept], float(not population.exact or survival[kept].min() < 1)
        upper = [node for node in network.ancestors(self._ranking.upper) if not self._is_simple[node]]
        drawn = [node for node in upper if gates.number[node] not in population.reached]
        if drawn:  # One draw must not decide a heavy particle.
            copies = np.ceil(weights * count).astype(np.intp)
            kept, weights, noise = np.repeat(kept, copies), np.repeat(weights / copies, copies), 1.0
        reached = [*nodes[tracked].tolist(), *set(upper).difference(drawn)]
        states = {node: population.column(gates.number[node], kept) for node in reached}
        for node in drawn:
            given = network.nodes[node].table.given([states[parent] for parent in network.parents[node]])
            if (number := gates.number[node]) >= 0:
                likelihoods = gates.likelihoods[number, : len(given), None]
                given = likelihoods if flat.is_root[node] else given * likelihoods + 1e-300
            states[node] = draw(cut_points(given), None, len(kept), random)
        posterior = self._ranking.posterior(states, weights / weights.sum(), chances[self.task.causes.columns], report)

        doubts *= flat.mask(nodes[tied[len(tracked) :]])[flat.node_of]
        loose = np.bincount(flat.links.columns, doubts[flat.links.sources] * (1 - flat.links.tails), len(chances))
        spread = np.sqrt((posterior.predictions * (1 - posterior.predictions)).clip(0) / count)
        return posterior, noise * error_bound(spread, count) + float(loose[self.task.questions.columns].max(initial=0))
