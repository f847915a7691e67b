"""Optimal resampling, after Fearnhead and Clifford: heavy particles are all kept, so they add no noise."""

import numpy as np

from diagnostician.network import Floats, Ints
from diagnostician.network.tables import LOG_ZERO


def survival_chances(log_scores: Floats, size: float) -> Floats:
    """(particles,) chances that leave about `size` survivors: 1 for the high scores, and less for the lower."""
    if len(log_scores) <= size:
        return (log_scores > LOG_ZERO / 4).astype(np.float32)
    scores = np.exp((log_scores - log_scores.max()).astype(np.float32))
    stride = int(len(scores) // min(size, 1024)) | 1  # A part of the scores is enough to place the threshold.
    ranked = np.sort(scores[::stride]).astype(float) + 1e-30
    below, above = np.cumsum(ranked), np.arange(len(ranked))[::-1]
    light = max(1, int((below / ranked + above > size / stride).sum()))
    threshold = below[light - 1] / max(size / stride - above[light - 1], 1)
    chances: Floats = np.minimum(scores / np.float32(threshold), 1)
    return chances


def survivors(chances: Floats, random: "np.random.Generator") -> Ints:
    """Systematic sampling: each place is chosen with its chance, and the number chosen hardly varies."""
    ends = np.cumsum(chances, dtype=float)
    ends += random.random()
    passed = ends.astype(np.int32)
    passed[1:] -= passed[:-1]
    return np.flatnonzero(passed > 0)
