"""Naylor's expert system shell: each cause is updated on its own, and the causes need not sum to 1."""

from collections.abc import Sequence

import numpy as np

from diagnostician.inference.results import Evidence, Posterior, Report
from diagnostician.inference.strategy import Query, Strategy, Task
from diagnostician.network import Floats, Ints


class Naylor(Strategy):
    """An answer of R, from -5 to +5, is "yes" with certainty 0.5 + R / 10."""

    name = "naylor"

    @staticmethod
    def fits(task: Task) -> bool:
        return task.pairs is not None

    def __init__(self, task: Task) -> None:
        self.task, self._pairs = task, np.asarray(task.pairs)

    def infer(self, query: Query) -> Posterior:
        """A question's gain is its evidence price: how far apart yes and no would leave the causes."""
        chances = self._chances(query.evidence)
        after_yes, after_no = _after(chances, self._pairs)
        beliefs = _with_complements(chances)

        def joint(columns: Ints) -> Floats:
            yes = self._pairs[columns // 2].reshape(len(columns), -1).T
            joints: Floats = beliefs[:, None] * np.where(columns % 2, 1 - yes, yes)
            return joints

        predictions, gains = np.full(self.task.questions.size, 0.5), abs(after_yes - after_no).sum(axis=1)
        report = Report("naylor", detail="each cause updated on its own; nothing had to be sampled")
        return Posterior(beliefs, predictions, gains, joint, lambda rows: float(1 - (1 - beliefs[rows]).prod()), report)

    def leave_each_out(self, evidence: Evidence, nodes: Sequence[int]) -> tuple[Floats, float]:
        """With no joint distribution, no evidence is surprising."""
        rests = ({each: evidence[each] for each in evidence if each != node} for node in (None, *nodes))
        return np.array([_with_complements(self._chances(rest)) for rest in rests]).T, 0.0

    def _chances(self, evidence: Evidence) -> Floats:
        """(causes,). Hedged answers do not commute, so they are applied in the order of the questions."""
        causes, questions = self.task.causes, self.task.questions
        chances: Floats = self.task.network.flat.own[causes.columns[::2]]
        for node in evidence.keys() & causes.spans.keys():
            place = causes.spans[node].start // 2
            weights = evidence[node] * [chances[place], 1 - chances[place]]
            chances[place] = weights[0] / weights.sum() if weights.any() else chances[place]
        for place, node in sorted((questions.spans[n].start // 2, n) for n in evidence.keys() & questions.spans.keys()):
            yes, no = evidence[node] / evidence[node].sum()
            chances += abs(yes - no) * (_after(chances, self._pairs[place])[int(no > yes)] - chances)
        return chances


def is_settled(chances: Floats, pairs: Floats) -> bool:
    """Whether, after the questions of these (questions, causes, 2) pairs, no rival could pass the leader."""
    lowest = highest = chances
    for each in pairs:
        lowest, highest = np.minimum(*_after(lowest, each)), np.maximum(*_after(highest, each))
    leader = int(chances.argmax())
    return bool(np.delete(highest, leader).max(initial=0) <= lowest[leader]) and len(chances) > 1


def _after(chances: Floats, pairs: Floats) -> list[Floats]:
    """The chances after a firm yes, and after a firm no. An answer with no chance at all changes nothing."""
    results = []
    for given in (pairs, 1 - pairs):
        total = chances * given[..., 0] + (1 - chances) * given[..., 1]
        results.append(np.divide(chances * given[..., 0], total, out=chances + 0 * total, where=total > 0))
    return results


def _with_complements(chances: Floats) -> Floats:
    return np.column_stack([chances, 1 - chances]).ravel()
