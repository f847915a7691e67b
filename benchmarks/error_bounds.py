"""Whether the stated error is true, on dense noisy-OR domains: python -m benchmarks.error_bounds [FIRST_SEED] [COUNT]

The truth comes from enumeration. Seeds under 1,000 were used in development.
"""

import sys
import time
from collections import defaultdict

import numpy as np

from tests.support.noisy_or_truth import DenseDomain

if __name__ == "__main__":
    first, count = map(int, [*sys.argv[1:], *["1000", "500"][len(sys.argv) - 1 :]])
    rows = defaultdict(list)
    for seed in range(first, first + count):
        domain, start = DenseDomain(seed), time.process_time()
        posterior = domain.engine().infer(domain.evidence)
        took, error = time.process_time() - start, abs(posterior.beliefs[::2] - domain.enumerated()).max()
        rows[posterior.report.strategy].append((error, posterior.report.error, 1000 * took))
    for strategy, results in rows.items():
        errors, bounds, times = np.array(results).T
        print(f"{strategy}: the bound covers the truth in {(errors <= bounds + 1e-9).sum()} of {len(errors)}")
        print(f"  worst error {errors.max():.4f}, median bound {np.median(bounds):.4f}, worst bound {bounds.max():.4f}")
        print(f"  median {np.median(times):.0f} ms, slowest {times.max():.0f} ms")
