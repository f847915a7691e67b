"""Drawing a state for every sample at once."""

import numpy as np

from diagnostician.network import Floats, Ints

# Random integers compared with integer cut points are several times faster than floats.
SCALE = 2**31


def cut_points(chances: Floats) -> Ints:
    """(states - 1, rows) from (states, rows) chances. A state with no chance gets no room at all."""
    cumulative = np.cumsum(chances, axis=0)
    cuts: Ints = (cumulative[:-1] / cumulative[-1] * SCALE).astype(np.uint32)
    return cuts


def draw(cuts: Ints, rows: Ints | None, count: int, random: "np.random.Generator") -> Ints:
    """(count,) states. Sample i follows column `rows[i]` of `cuts`, or column i if there are no `rows`."""
    uniforms = random.bit_generator.random_raw((count + 1) // 2).view(np.uint32)[:count]
    uniforms >>= 1
    narrow = np.min_scalar_type(len(cuts))
    if len(cuts) > 8 and rows is not None:
        return _bisect(cuts, rows, uniforms).astype(narrow)
    passed = ((uniforms >= (cut if rows is None else cut.take(rows, mode="clip"))).view(np.uint8) for cut in cuts)
    states = next(passed).astype(narrow, copy=False) if len(cuts) else np.zeros(count, narrow)
    for ones in passed:
        states += ones
    return states


def _bisect(cuts: Ints, rows: Ints, uniforms: Ints) -> Ints:
    """The number of cuts at or below `uniforms`. Reading past the last cut repeats it, and the minimum undoes that."""
    flat, width, last = cuts.ravel(), cuts.shape[1], len(cuts) - 1
    states = np.zeros(len(uniforms), np.intp)
    for power in reversed(range(len(cuts).bit_length())):
        probe = np.minimum(states + (2**power - 1), last)
        states += (uniforms >= flat.take(probe * width + rows)) << power
    return np.minimum(states, len(cuts))
