"""A whole turn beside pyAgrum's, on random models and public files: python -m benchmarks.shapes [--seed N] [NAME…]

Seed 1 was used in development. Each side gets one thread, and the best of up to three runs in processor time.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
import pyagrum

import diagnostician
from benchmarks.peers import ENGINES, pyagrum_turn
from diagnostician.formats.generate import random_domain, random_network
from diagnostician.formats.yaml_writer import dump

FORMATS = Path(__file__).parents[2] / "shared" / "data" / "formats"
LEAST_NODES = 21
CASES = 10
PATIENCE = 0.3  # Seconds. A slower call is not repeated.

# The arguments of `diagnostician random`, and for a network how many of its roots are causes. None leaves its roles.
NETWORKS = {
    "few causes, 5 states": ({"nodes": 30, "arcs": 40, "states": 5, "max_parents": 2}, 2),
    "one cause, 4 states": ({"nodes": 60, "arcs": 70, "states": 4, "max_parents": 2}, 1),
    "many causes": ({"nodes": 120, "arcs": 130}, None),
    "deep": ({"nodes": 200, "arcs": 199, "states": 3, "max_parents": 1}, None),
    "deep, with loops": ({"nodes": 100, "arcs": 150, "max_parents": 2}, 3),
    "wide": ({"nodes": 400, "arcs": 330}, 20),
    "3 states": ({"nodes": 60, "arcs": 90, "states": 3}, None),
    "dense": ({"nodes": 30, "arcs": 80}, None),
}
DOMAINS = {
    "few independent causes": {"causes": 6, "findings": 40, "links": 100},
    "many independent causes": {"causes": 60, "findings": 120, "links": 190},
    "few exclusive causes": {"causes": 8, "findings": 30, "links": 100, "causes_are": "exclusive"},
    "many exclusive causes": {"causes": 200, "findings": 300, "links": 3000, "causes_are": "exclusive"},
}


def random_models(folder, seed):
    path = Path(folder, "random.yaml")
    for name, (shape, count) in NETWORKS.items():
        path.write_text(dump(random_network(**shape, seed=seed)))
        network = (model := diagnostician.load(path)).domain.network
        roots = [
            node.name for node, below in zip(network.nodes, network.children, strict=True) if below and not node.parents
        ]
        leaves = [node.name for node, below in zip(network.nodes, network.children, strict=True) if not below]
        yield name, diagnostician.load(path, roots[:count], leaves) if count else model
    for name, shape in DOMAINS.items():
        path.write_text(dump(random_domain(**shape, seed=seed)))
        yield name, diagnostician.load(path)


def public_models():
    """A file with decisions or with separate causes is no Bayesian network, and pyAgrum has no such turn for it."""
    for path in sorted(FORMATS.glob("*/*")):
        try:
            domain = (model := diagnostician.load(path)).domain
        except diagnostician.InputError:
            continue
        if len(domain.network) >= LEAST_NODES and domain.combination.has_joint and not domain.decisions:
            yield path.name, model


def as_pyagrum(network):
    """States go by their numbers. pyAgrum needs two, so a node with one gets a second that never holds."""
    twin = pyagrum.BayesNet()
    for node in network.nodes:
        twin.add(node.name, max(len(node.states), 2))
    for number, node in enumerate(network.nodes):
        for parent in node.parents[::-1]:
            twin.addArc(parent, node.name)
        table = network.full_table(number)
        *rows, own = ((0, int(size < 2)) for size in table.shape)
        table = np.pad(np.pad(table, [*rows, (0, 0)], "edge"), [*[(0, 0)] * len(rows), own])
        twin.cpt(node.name).fillWith(table.ravel().tolist())
    return twin


def cases_of(domain, random):
    """Each is drawn from the network, and tells from none to half of its findings, and at most 12."""
    network = domain.network
    for _ in range(CASES):
        states = []
        for number, parents in enumerate(network.parents):
            chances = network.full_table(number)[tuple(states[each] for each in parents)]
            states.append(int(random.choice(len(chances), p=chances / chances.sum())))
        count = random.integers(min(len(domain.findings) // 2, 12) + 1)
        yield {str(name): states[network.index[name]] for name in random.permutation(list(domain.findings))[:count]}


def timed(call, *arguments):
    times = []
    while len(times) < 3 and sum(times) < PATIENCE:
        start = time.process_time()
        result = call(*arguments)
        times.append(time.process_time() - start)
    return result, 1000 * min(times)


def our_turn(model, given):
    turn = model.assess(given)
    return turn.beliefs, turn.questions, turn.inference


def compare(name, model, random):
    """Prints a row, and gives how many times faster ours is."""
    domain, rows, strategies = model.domain, [], set()
    peer = as_pyagrum(domain.network), list(domain.cause_nodes), list(domain.findings)
    for case in cases_of(domain, random):
        given = {each: domain.network[each].states[state] for each, state in case.items()}
        (beliefs, questions, report), ours = timed(our_turn, model, given)
        runs = [timed(pyagrum_turn, kind, *peer, case) for kind in ENGINES]
        exact, gains = runs[0][0]
        error = max(abs(list(row.values()) - exact[node][: len(row)]).max() for node, row in beliefs.items())
        best = max(gains.values(), default=0)
        is_good = not questions or gains[questions[0].id] >= min(0.95 * best, best - 0.002)
        rows.append((ours, *(took for _, took in runs), error, is_good))
        strategies.add(report.strategy)
    ours, *theirs, _, good = np.mean(rows, axis=0)
    ratio, worst = min(theirs) / ours, np.max(rows, axis=0)[-2]
    print(
        f"{name:<30}{len(domain.network):>6}{ours:>9.2f}{min(theirs):>9.1f}{ratio:>8.1f}{worst:>9.0e}{good:>6.0%}",
        end="  ",
    )
    print(", ".join(sorted(strategies)), flush=True)
    return ratio


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="Parts of the names of the models to time. The default is all.")
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    print(f"{'model':<30} nodes ours, ms  pyAgrum   times    error  good  strategy")
    with tempfile.TemporaryDirectory() as scratch:
        ratios = [
            compare(name, model, np.random.default_rng(options.seed))
            for name, model in (*random_models(scratch, options.seed), *public_models())
            if any(each in name for each in options.names or [""])
        ]
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f} times. Least: {min(ratios):.1f} times.")
