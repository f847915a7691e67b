import numpy as np
import pytest

from diagnostician.application.outages import Share, is_sudden, upper_tail

CAUSES = 100
SHARES = (weights := 1 / np.arange(1, CAUSES + 1)) / weights.sum()


def urn(least, draws, hits, misses):
    """The same chance by Pólya's urn, one draw at a time."""
    if least <= 0 or draws == 0:
        return float(least <= 0)
    hit = hits / (hits + misses)
    return hit * urn(least - 1, draws - 1, hits + 1, misses) + (1 - hit) * urn(least, draws - 1, hits, misses + 1)


@pytest.mark.parametrize("case", [(0, 5, 1, 1), (3, 8, 0.1, 9.9), (6, 10, 40.5, 300), (9, 9, 2, 3)])
def test_the_tail_matches_an_urn(case):
    assert upper_tail(*case) == pytest.approx(urn(*case))


def alarms(random, today, extra=0):
    """The causes flagged on one day, after 28 days of 40 tickets. Cause 20 has `extra` tickets."""
    usual, recent = random.multinomial(28 * 40, SHARES), random.multinomial(today, SHARES)
    recent[20] += extra
    shares = ((Share(now, today + extra), Share(before, 28 * 40)) for now, before in zip(recent, usual, strict=True))
    return [cause for cause, pair in enumerate(shares) if is_sudden(*pair, CAUSES)]


@pytest.mark.parametrize("today", [40, 120], ids=["usual day", "busy day"])
def test_false_alarms_are_rare(today):
    random = np.random.default_rng(0)
    assert sum(bool(alarms(random, today)) for _ in range(500)) <= 10


def test_an_outage_is_seen():
    random = np.random.default_rng(0)
    assert sum(20 in alarms(random, 40, extra=8) for _ in range(100)) >= 95
