"""Learning against Weka's published accuracy, and hill climbing against pyAgrum and pgmpy.

OMP_NUM_THREADS=1 python benchmarks/learning.py accuracy|speed|pgmpy DATA_FOLDER
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from diagnostician.learning.cases.dataset import make_dataset
from diagnostician.learning.cases.files import read_case_file
from diagnostician.learning.fitting.classifier import Search, Smoothing
from diagnostician.learning.fitting.parent_search import hill_climb
from diagnostician.learning.fitting.scores import LocalScore
from diagnostician.learning.fitting.selection import Recipe, cross_validate

SETS = ("soybean", "vote", "breast-cancer", "diabetes", "hypothyroid", "iris")
SHUFFLES = 5
RECIPES = {
    "K2": Recipe(Search("k2", "bayes", max_parents=1), Smoothing(alpha=0.5), "commonest"),
    "TAN": Recipe(Search("tan", "bayes"), Smoothing(alpha=0.5), "commonest"),
    "default": Recipe(),
}


def accuracy(folder):
    print("set", *RECIPES, sep="\t")
    rows = []
    for name in SETS:
        data = make_dataset(read_case_file(folder / "tables" / f"{name}.arff"))
        runs = [[cross_validate(data, recipe, 10, seed) for seed in range(SHUFFLES)] for recipe in RECIPES.values()]
        rows.append(100 * (np.argmax(runs, axis=-1) == data.truth).mean(axis=(1, 2)))
        print(name, *rows[-1].round(2), sep="\t", flush=True)
    print("mean", *np.mean(rows, axis=0).round(2), sep="\t")


def speed(folder, with_pgmpy=False):
    """Each search starts from no arcs, with its data already in memory, and maximises BIC."""
    import pandas as pd
    import pyagrum as gum

    gum.setNumberOfThreads(1)
    gum.initRandom(1)
    with tempfile.TemporaryDirectory() as scratch:
        path = f"{scratch}/alarm.csv"
        gum.generateSample(gum.loadBN(str(folder / "networks" / "alarm.bif")), 100_000, path, random_order=False)
        frame, learner = pd.read_csv(path, dtype="category"), gum.BNLearner(path)
    names = list(frame)
    codes = np.array([frame[name].cat.codes for name in names], np.int16)
    sizes = (codes.max(axis=1) + 1).tolist()
    judge = LocalScore(codes, sizes, "bic")

    def ours(cases):
        structure = hill_climb(LocalScore(codes[:, :cases], sizes, "bic"), [()] * len(names), len(names))
        return [(names[parent], names[node]) for node, parents in enumerate(structure) for parent in parents]

    def pyagrum():
        learner.setNumberOfThreads(1)
        learner.useGreedyHillClimbing().useScoreBIC().useNoPrior()
        return [(learner.nameFromId(tail), learner.nameFromId(head)) for tail, head in learner.learnDAG().arcs()]

    def pgmpy():
        from pgmpy.estimators import HillClimbSearch

        return HillClimbSearch(frame).estimate(scoring_method="bic-d", show_progress=False).edges()

    searches = {"ours, 10,000 cases": lambda: ours(10_000), "ours": lambda: ours(100_000), "pyAgrum": pyagrum}
    if with_pgmpy:
        __import__("pgmpy.estimators")  # So that importing is not timed.
        searches["pgmpy"] = pgmpy
    for label, search in searches.items():
        start = time.process_time()
        arcs = search()
        seconds = time.process_time() - start
        parents = [tuple(sorted(names.index(tail) for tail, head in arcs if head == name)) for name in names]
        score = sum(map(judge.family, range(len(names)), parents))
        print(f"{label}: {seconds:.2f} s of CPU, {len(arcs)} arcs, BIC on all cases {score:,.0f}", flush=True)


if __name__ == "__main__":
    runs = {"accuracy": accuracy, "speed": speed, "pgmpy": lambda data: speed(data, True)}
    runs[sys.argv[1]](Path(sys.argv[2]))
