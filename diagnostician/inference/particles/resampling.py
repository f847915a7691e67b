"""Optimal resampling, after Fearnhead and Clifford: heavy particles are all kept, so they add no noise."""

import numpy as np

from diagnostician.network import Floats, Ints

KEEP_ALL = -1e20  # The log of a threshold that only the impossible fall short of.


def log_threshold(log_scores: Floats, size: float) -> float:
    """About `size` survive if each does with a chance of its score over this, or 1. The highest log score is 0."""
    if np.count_nonzero(log_scores > KEEP_ALL) <= size:
        return KEEP_ALL
    stride = int(len(log_scores) // min(size, 1024)) | 1  # A part of the scores is enough to place it.
    ranked = np.exp(np.sort(log_scores[::stride]), dtype=float) + 1e-30
    below, above = np.cumsum(ranked), np.arange(len(ranked))[::-1]
    light = max(1, int(np.count_nonzero(below / ranked + above > size / stride)))
    return float(np.log(below[light - 1] / max(size / stride - above[light - 1], 1)))


def survival_chances(log_scores: Floats, threshold: Floats | float) -> Floats:
    chances: Floats = np.exp(np.minimum(log_scores - threshold, 0))
    return chances


def survivors(chances: Floats, random: "np.random.Generator") -> Ints:
    """Systematic sampling: each place is chosen with its chance, and the number chosen hardly varies."""
    ends = np.cumsum(chances, dtype=float)
    ends += random.random()
    passed = ends.astype(np.int32)
    passed[1:] -= passed[:-1]
    return (passed > 0).nonzero()[0]
