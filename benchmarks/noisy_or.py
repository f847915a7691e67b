"""Accuracy, speed and scale on large noisy-OR domains: `python -m benchmarks.noisy_or [DATA]`."""

import json
import os
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np

import diagnostician
from diagnostician.domain.entry import parse_number
from diagnostician.formats.generate import random_domain
from diagnostician.formats.yaml_writer import dump
from diagnostician.interview.view import turn_data
from tests.support import ROOT
from tests.support.noisy_or_truth import TwoLayers

POSITIVES = (3, 6, 10, 15, 18)  # As in the reference cases.


def timed(call, *arguments):
    """The result, and the milliseconds of processor time that it took."""
    start = time.process_time()
    return call(*arguments), 1000 * (time.process_time() - start)


def accuracy(title, errors, bounds):
    covered = np.less_equal(errors, np.add(bounds, 1e-6))  # The reference has six decimals.
    print(
        f"{title}: worst error {max(errors):.4f}, median bound {np.median(bounds):.4f}, "
        f"bound holds in {covered.sum()} of {len(covered)}"
    )


def reference(networks):
    import pyagrum

    from benchmarks.peers import ENGINES, pyagrum_turn

    model, errors, bounds, times = diagnostician.load(networks / "qmr-size.yaml"), [], [], []
    model.assess({})
    for case in json.loads((networks / "qmr-size.json").read_text())["cases"]:
        turn, took = timed(model.assess, case["evidence"])
        errors.append(max(abs(turn.beliefs[name]["yes"] - exact["yes"]) for name, exact in case["beliefs"].items()))
        bounds.append(turn.inference.error)
        times.append(took)
    accuracy("qmr-size", errors, bounds)
    hepar2, network = json.loads((networks / "hepar2.json").read_text()), pyagrum.loadBN(str(networks / "hepar2.bif"))
    roles, cases = (network, hepar2["causes"], hepar2["findings"]), hepar2["cases"]
    peer = min(
        np.median([timed(pyagrum_turn, kind, *roles, each["evidence"])[1] for each in cases]) for kind in ENGINES
    )
    print(f"  turn: median {np.median(times):.0f} ms, slowest {max(times):.0f} ms; pyAgrum on hepar2 {peer:.0f} ms")
    return TwoLayers.of(model.domain.network)


def simulated(layers, random):
    engine = layers.engine()
    for title, counts in (("1 to 5 causes", (1, 2, 3, 4, 5)), ("unrelated findings", (0,) * 5)):
        errors, bounds, spreads, times = [], [], [], []
        for present in counts * 6:
            posterior = engine.infer(evidence := layers.case(random, present, 15))
            errors.append(np.abs(posterior.beliefs[::2] - layers.by_subsets(evidence)).max())
            bounds.append(posterior.report.error)
        accuracy(f"15 positives, {title}", errors, bounds)
        for present in counts:
            evidence = layers.case(random, present, 40)
            runs = [timed(engine.infer, evidence, "lw", None, seed) for seed in range(10)]
            spreads.append(np.ptp([posterior.beliefs for posterior, _ in runs], axis=0).max())
            times += [took for _, took in runs]
        print(
            f"40 positives, {title}: ten seeds differ by at most {max(spreads):.4f}, median {np.median(times):.0f} ms"
        )

    ratios, misses = [], []
    for present, positives in [(1, 1), (1, 2), (1, 3), (2, 4), (2, 6), (3, 8), (3, 10), (0, 3), (0, 6), (0, 10)]:
        posterior = engine.infer(evidence := layers.case(random, present, positives))
        for number in [each for each in np.argsort(-posterior.gains) if layers.findings[each] not in evidence][:10]:
            gain, yes = layers.gain(evidence, int(layers.findings[number]))
            ratios.append(posterior.gains[number] / gain)
            misses.append(abs(posterior.predictions[2 * number] - yes))
    print(
        f"top questions: gain / exact from {min(ratios):.2f} to {max(ratios):.2f}, median {np.median(ratios):.2f}; "
        f"P(yes) within {max(misses):.3f}"
    )


def write_domain(path, scale, extra):
    """Saves a random domain, and gives cases drawn from two of its causes."""
    document, random = random_domain(600 * scale, 4000 * scale, 42_000 * scale), np.random.default_rng(0)
    causes, cases = list(document["causes"].values()), []
    while len(cases) < 4 * len(POSITIVES):
        first, second, *others = (causes[each]["leads_to"] for each in random.choice(len(causes), 12, replace=False))
        on = sorted(
            {name for links in (first, second) for name in links if random.random() < parse_number(links[name])}
        )
        if len(on) >= (count := POSITIVES[len(cases) // 4]):
            yes = random.choice(on, count, replace=False).tolist()
            no = random.choice(sorted(set().union(*others) - set(on)), 30, replace=False).tolist()
            cases.append(dict.fromkeys(yes, "yes") | dict.fromkeys(no, "no"))
            if extra == "a failed repair":  # Of the cause that explains the most.
                name = next(name for name, each in document["causes"].items() if each["leads_to"] is first)
                document.setdefault("repairs", {})[f"mend_{name}"] = {"cost": "5", "fixes": {name: "90%"}}
                cases[-1][f"mend_{name}"] = "failed"
    if extra == "a risk factor":
        document["risk_factors"], causes[0]["risk"] = {"smoker": {"prior": "20%"}}, {"smoker": "3"}
    path.write_text(dump(document))
    return cases


def costs(path, cases):
    """Milliseconds to load and take a first turn, the median turn's, and this process's peak megabytes."""
    model, loading = timed(diagnostician.load, path)
    loading += timed(model.assess, {})[1]
    turn = np.median([timed(model.assess, case)[1] for case in cases])
    return np.array([loading, turn, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024])


def scaling():
    # A process for each step, so that one's memory does not count against the next.
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool,
    ):
        path = Path(folder, "random.yaml")
        for scale, extra in ((1, "nothing"), (10, "nothing"), (10, "a risk factor"), (10, "a failed repair")):
            cases = pool.submit(write_domain, path, scale, extra).result()
            loading, turn, memory = pool.submit(costs, path, cases).result()
            print(f"{600 * scale:,} causes, {extra}: loading {loading:.0f} ms, turn {turn:.0f} ms, {memory:.0f} MB")


def failed_repairs():
    """Each repair is the best one after those before it."""
    model = diagnostician.load("computer")
    complaints = ("print_trouble", "slow_computer", "mail_trouble", "network_trouble", "sound_trouble")
    events = [model.answer(name, "yes") for name in complaints]
    for count in range(11):
        turn = model.turn(events)
        if count in (0, 3, 10):
            took = min(timed(lambda: turn_data(model.turn(events)))[1] for _ in range(3))
            print(f"computer, five complaints and {count} failed repairs: {took:.0f} ms, {turn.inference.strategy}")
        events.append(model.answer(next(step.id for step in turn.repair_plan.steps if step.kind == "repair"), "failed"))


if __name__ == "__main__":
    scaling()
    failed_repairs()
    data = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT.parent / "shared" / "data"
    simulated(reference(data / "networks"), np.random.default_rng(0))
