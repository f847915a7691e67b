"""Speed and error on independent causes with risk factors, hidden effects and three-state findings."""

import time

import numpy as np

from diagnostician.inference import Engine
from tests.support.noisy_or_truth import RichDomain

# Causes, findings, links of a cause, risk factors and effects.
SHAPES = [
    (30, 80, 12, 4, 5),
    (60, 150, 25, 4, 0),
    (60, 150, 8, 8, 15),
    (200, 400, 15, 12, 0),
    (200, 400, 10, 12, 30),
    (600, 1500, 30, 20, 0),
    (600, 1500, 20, 20, 50),
]
CASES = [(2, 10), (2, 13), (3, 16), (3, 19), (4, 22), (4, 25)]  # Causes that hold, and positive answers.

if __name__ == "__main__":
    print("causes | risk factors | effects | median turn | slowest | median error | worst error | gap between seeds")
    for shape in SHAPES:
        domain = RichDomain(5, *shape)
        engine, times, errors, gaps = Engine(domain.network, *domain.roles), [], [], []
        engine.infer({})
        for number, case in enumerate(CASES):
            evidence, beliefs = domain.case(number, *case), []
            for seed in range(2):
                start = time.process_time()
                posterior = engine.infer(evidence, seed=seed)
                times.append(time.process_time() - start)
                errors.append(posterior.report.error)
                beliefs.append(posterior.beliefs)
            gaps.append(np.ptp(beliefs, axis=0).max())
        seconds = (f"{each:.2f} s" for each in (np.median(times), max(times)))
        chances = (f"{each:.3f}" for each in (np.median(errors), max(errors), max(gaps)))
        print(shape[0], *shape[3:], *seconds, *chances, sep=" | ", flush=True)
