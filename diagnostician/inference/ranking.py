"""A whole turn from weighted samples. One matrix product gives the joint of the causes with the questions.

In a large domain only the most uncertain causes are *tracked* in that way. Any other is *loose*: it acts on noisy-MAX
findings through its own links, as if it were independent of the rest.
"""

from functools import cached_property, partial
from itertools import compress

import numpy as np

from diagnostician.inference.gains import gains_of, surprisal_terms
from diagnostician.inference.results import Posterior, Report
from diagnostician.inference.strategy import Task
from diagnostician.inference.weighting.sampler import States
from diagnostician.network import Flags, Floats, Ints, Layout
from diagnostician.network.flat import Entries
from diagnostician.network.tables import safe_log

MOST_TRACKED = 256


class Ranking:
    def __init__(self, task: Task) -> None:
        self.task, self._network = task, task.network
        entries = max(1, task.causes.size * task.questions.size)  # A larger joint table gets fewer samples.
        self.samples = 1024 if entries > 2**21 else int(np.clip(2**27 // entries, 2048, 8192))

    @cached_property
    def _is_noisy(self) -> Flags:
        """(nodes,) the questions that are noisy-MAX leaves."""
        flat, task = self._network.flat, self.task
        return flat.mask(task.questions.numbers) & ~flat.mask(task.causes.numbers) & flat.is_gate & flat.is_leaf

    @cached_property
    def _links(self) -> Entries:
        flat = self._network.flat
        return flat.links.where(self._is_noisy[flat.node_of][flat.links.columns])

    @cached_property
    def _plain(self) -> list[int]:
        return list(compress(self.task.questions.nodes, (~self._is_noisy[self.task.questions.numbers]).tolist()))

    @cached_property
    def upper(self) -> list[int]:
        """The nodes to sample. A leaf is none: its chances given the sampled parents carry less noise."""
        network, flat = self._network, self._network.flat
        is_upper = flat.mask(self.task.causes.numbers)
        is_upper[flat.node_of[self._links.sources]] = True
        for node in self._plain:
            is_upper[[node] if network.children[node] else list(network.parents[node])] = True
        return np.flatnonzero(is_upper).tolist()

    @cached_property
    def may_be_loose(self) -> Flags:
        """(nodes,) the causes of two states that are not asked about, and that act by their first state alone."""
        flat = self._network.flat
        may: Flags = flat.mask(self.task.causes.numbers) & ~flat.mask(self.task.questions.numbers) & (flat.sizes == 2)
        may[flat.node_of[flat.links.sources[flat.state_of[flat.links.sources] > 0]]] = False
        return may

    def posterior(self, states: States, weights: Floats, beliefs: Floats, report: Report) -> Posterior:
        """`states` has every `upper` node, except for causes that may be loose and lead to noisy-MAX leaves alone."""
        network, flat, causes, questions = self._network, self._network.flat, self.task.causes, self.task.questions
        chances = np.zeros(len(flat.own))  # By column: the causes' beliefs, and then the answers' chances too.
        chances[causes.columns] = beliefs
        sampled = np.array([node for node in causes.nodes if node in states], np.intp)
        doubt = np.where(self.may_be_loose[sampled], 0.5 - abs(chances[flat.starts[sampled]] - 0.5), 1)
        most = max(MOST_TRACKED, int((doubt == 1).sum()))
        tracked = Layout(network, sampled[np.argsort(-doubt, kind="stable")[:most]].tolist())
        is_loose = (flat.mask(causes.numbers) & ~flat.mask(tracked.numbers))[flat.node_of][self._links.sources]
        loose = self._links.where(is_loose)

        # Each loose link scales its finding's tail sums by what it draws on average.
        means = np.maximum(1 - chances[loose.sources] * (1 - loose.tails), 1e-30)
        tails = flat.own_tails * np.exp(np.bincount(loose.columns, np.log(means), len(chances)))
        holds = self._indicators(states, tracked.columns, len(weights))
        weighted = np.vstack([holds, np.ones(len(weights), np.float32)]) * weights.astype(np.float32)
        asked, sums = self._sums(states, weighted, self._links.where(~is_loose), tails)
        predictions = flat.from_tails(np.arange(len(tails)), tails)
        predictions[asked.columns] = sums[-1]
        gains = np.zeros(len(network))
        gains[asked.numbers] = gains_of(
            sums[:-1], weighted[:-1].sum(axis=1, dtype=float), sums[-1], len(tracked.nodes), asked.starts
        )

        without = tails[loose.columns] / means
        if_on, if_off = (flat.from_tails(loose.columns, each) for each in (without * loose.tails, without))
        on = chances[loose.sources]
        noise = on * surprisal_terms(if_on) + (1 - on) * surprisal_terms(if_off)
        told = surprisal_terms(predictions)[loose.columns] - noise
        gains += np.bincount(flat.node_of[loose.columns], told, len(gains)).clip(0)

        def joint(answers: Ints) -> Floats:
            row, place = np.full((2, len(chances)), -1)
            row[causes.columns], place[questions.columns[answers]] = np.arange(causes.size), np.arange(len(answers))
            table = np.outer(beliefs, predictions[questions.columns[answers]])
            wanted = place[asked.columns] >= 0
            table[np.ix_(row[tracked.columns], place[asked.columns[wanted]])] = sums[:-1, wanted]
            chosen = np.flatnonzero(place[loose.columns] >= 0)
            rows, places = row[loose.sources[chosen]], place[loose.columns[chosen]]
            table[rows, places], table[rows + 1, places] = on[chosen] * if_on[chosen], (1 - on[chosen]) * if_off[chosen]
            return table

        chance_of_any = partial(self._chance_of_any, tracked, holds, weights, beliefs)
        return Posterior(
            beliefs, predictions[questions.columns], gains[questions.numbers], joint, chance_of_any, report
        )

    def _indicators(self, states: States, columns: Ints, count: int) -> Floats:
        """(columns, samples): 1 where the sample is in that state."""
        flat = self._network.flat
        rows = np.array([states[node] for node in flat.node_of[columns].tolist()]).reshape(len(columns), count)
        # Bytes convert to floats several times faster than booleans do.
        ones: Floats = (rows == flat.state_of[columns, None].astype(rows.dtype)).view(np.uint8).astype(np.float32)
        return ones

    def _sums(self, states: States, weighted: Floats, links: Entries, tails: Floats) -> tuple[Layout, Floats]:
        """The questions that depend on the samples, and (rows of `weighted`, answers) sums. Updates their `tails`."""
        network, flat, count = self._network, self._network.flat, weighted.shape[1]
        plain, noisy = Layout(network, self._plain), Layout(network, np.unique(flat.node_of[links.columns]).tolist())
        answers = np.empty((plain.size, count), np.float32)
        for node, span in plain.spans.items():
            if node in states:
                answers[span] = self._indicators(states, plain.columns[span], count)
            else:
                answers[span] = network.nodes[node].table.given([states[each] for each in network.parents[node]])
        later = np.flatnonzero(flat.state_of[noisy.columns])  # A first state's tail sum is 1.
        links = links.where(flat.state_of[links.columns] > 0)
        sources, source_of = np.unique(links.sources, return_inverse=True)
        strengths = np.zeros((len(later), len(sources)), np.float32)
        strengths[np.searchsorted(noisy.columns[later], links.columns), source_of] = safe_log(links.tails)
        logs = strengths @ self._indicators(states, sources, count)
        tail_sums = np.exp(logs, out=logs) @ weighted.T * tails[noisy.columns[later], None].astype(np.float32)
        tails[noisy.columns[later]] = tail_sums[:, -1]
        sums = np.empty((plain.size + noisy.size, len(weighted)), np.float32)
        sums[: plain.size], sums[plain.size + noisy.starts] = answers @ weighted.T, weighted.sum(axis=1)
        sums[plain.size + later] = tail_sums
        sums[plain.size + later - 1] -= tail_sums
        return Layout(network, plain.nodes + noisy.nodes), sums.clip(0).T

    def _chance_of_any(self, tracked: Layout, holds: Floats, weights: Floats, beliefs: Floats, rows: Ints) -> float:
        """The samples tell only how much the causes overlap, since their own chances may be known far better."""
        columns = self.task.causes.columns[rows]
        is_tracked, counts = np.isin(columns, tracked.columns), holds[np.isin(tracked.columns, columns)].sum(axis=0)
        overlap = weights @ counts / (weights @ (counts > 0)) if weights @ counts else 1.0
        chances = beliefs[rows][is_tracked]
        jointly = np.clip(chances.sum() / overlap, chances.max(initial=0), 1)
        return float(1 - (1 - jointly) * (1 - beliefs[rows][~is_tracked]).prod())
