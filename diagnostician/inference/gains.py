"""What an answer would tell: mutual information, in bits."""

import numpy as np

from diagnostician.network import Floats, Ints


def surprisal_terms(probabilities: Floats) -> Floats:
    """-p log2 p, which is 0 at 0."""
    terms: Floats = -probabilities * np.log2(np.maximum(probabilities, 1e-37))
    return terms


def gains_of(joint: Floats, beliefs: Floats, predictions: Floats, nodes: int, starts: Ints) -> Floats:
    """(questions,) summed over so many cause `nodes`. `joint` is (cause states, answers), with these margins."""
    terms: Floats = nodes * surprisal_terms(predictions) - surprisal_terms(joint).sum(axis=0, dtype=float)
    return np.maximum(np.add.reduceat(terms, starts) + surprisal_terms(beliefs).sum(), 0) if len(starts) else terms


def gains_about_event(predictions: Floats, with_event: Floats, chance: float, starts: Ints) -> Floats:
    """(questions,) about whether an event of this `chance` holds. `with_event` is (answers,) P(answer, event)."""
    joint = np.array([with_event, predictions - with_event])
    return gains_of(joint, np.array([chance, 1 - chance]), predictions, 1, starts)
