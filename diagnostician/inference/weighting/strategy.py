"""Likelihood weighting on any network."""

from contextlib import suppress
from dataclasses import replace

from diagnostician.errors import InputError
from diagnostician.inference.ranking import Ranking
from diagnostician.inference.results import Marginals, Posterior, Report
from diagnostician.inference.strategy import Query, Strategy, Task
from diagnostician.inference.weighting.guide import BUCKET_LIMIT, Guide, guide_plan
from diagnostician.inference.weighting.sampler import NoSampleFits, Sampler, estimate, normalised
from diagnostician.network import Floats, Layout

PLAIN_SAMPLES = 2**15
MOST_FOR_GAINS = 2**16


class GuidedWeighting(Strategy):
    name = "guided-weighting"

    def __init__(self, task: Task) -> None:
        self.task, self._ranking = task, Ranking(task)

    def infer(self, query: Query) -> Posterior | None:
        found = self._estimate(query, self.task.causes)
        return found and self.ranked(query, *found)

    def marginals(self, query: Query) -> Marginals | None:
        found = self._estimate(query, targets := Layout(self.task.network, query.targets))
        return found and Marginals(targets.split(found[1]), found[2])

    def ranked(self, query: Query, guide: Guide | None, beliefs: Floats, report: Report) -> Posterior:
        """The gains get samples of their own: the more, the more uneven the weights were."""
        network, unevenness = self.task.network, report.samples / max(report.effective_samples, 1)
        count = min(
            query.samples or round(self._ranking.samples * max(unevenness, 1 / max(guide.share, 0.01) if guide else 1)),
            MOST_FOR_GAINS,
        )
        sampler = Sampler(network, network.ancestors([*query.evidence, *self._ranking.upper]), query.evidence, guide)
        states, log_weights = sampler.sample(count, query.random)
        weights = normalised(log_weights.clip(-1e20))  # If none fits, the questions are ranked as if all did.
        if not report.samples:
            report = replace(report, samples=count, effective_samples=round(1 / float(weights @ weights)))
        return self._ranking.posterior(states, weights, beliefs, report)

    def _estimate(self, query: Query, targets: Layout) -> tuple[Guide | None, Floats, Report] | None:
        with suppress(NoSampleFits):
            plan = guide_plan(self.task.factors, query.evidence) if query.samples else query.plan
            return self._from(Guide(*plan), query, targets, query.samples)
        with suppress(NoSampleFits):  # A finer guide either proves the evidence impossible or finds where it is not.
            plan = guide_plan(self.task.factors, query.evidence, limit=16 * BUCKET_LIMIT)
            return self._from(Guide(*plan), query, targets, query.samples)
        raise InputError("no sample fits this evidence, so it is impossible or extremely rare")

    def _from(
        self, guide: Guide | None, query: Query, targets: Layout, samples: int | None
    ) -> tuple[Guide | None, Floats, Report]:
        network = self.task.network
        sampler = Sampler(network, network.ancestors([*query.evidence, *targets.nodes]), query.evidence, guide)
        return guide, *estimate(sampler, targets, query.random, samples)


class PlainWeighting(GuidedWeighting):
    """The textbook's algorithm, which samples from the prior."""

    name = "likelihood-weighting"

    def _estimate(self, query: Query, targets: Layout) -> tuple[Guide | None, Floats, Report] | None:
        with suppress(NoSampleFits):
            return self._from(None, query, targets, query.samples or PLAIN_SAMPLES)
        return None
