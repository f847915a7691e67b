"""Seeded random models, for benchmarks and tests."""

import math

import numpy as np

from diagnostician.domain import Document
from diagnostician.domain.combination import SHORT_FORMS
from diagnostician.errors import InputError
from diagnostician.network import Floats, Ints

MAX_NODES = 200_000
MAX_LINKS = 1_500_000
MAX_NUMBERS = 2_000_000  # What a YAML file can hold and still open.

# A link's strength is one of five grades, as in QMR, and weak links are the commonest.
STRENGTHS = ("2.5%", "20%", "50%", "80%", "98.5%")
STRENGTH_SHARES = (0.3, 0.3, 0.2, 0.15, 0.05)


def random_network(nodes: int, arcs: int, states: int = 2, seed: int = 0, max_parents: int | None = None) -> Document:
    """Exactly so many nodes and arcs. `max_parents` is 4 by default, or as many as the arcs call for."""
    if not (1 <= nodes <= MAX_NODES and 0 <= arcs <= MAX_LINKS and states >= 2):
        raise InputError(f"give 1 to {MAX_NODES:,} nodes, 0 to {MAX_LINKS:,} arcs, and at least 2 states")
    earlier = np.arange(nodes)
    if max_parents is None:
        max_parents = next((most for most in range(4, 30) if np.minimum(earlier, most).sum() >= arcs), 30)
    room = np.minimum(earlier, min(max_parents, 30))
    if arcs > room.sum():
        raise InputError(f"{nodes} nodes with up to {room.max()} parents each have room for only {room.sum():,} arcs")
    generator = np.random.default_rng(seed)
    counts = np.bincount(generator.choice(np.repeat(earlier, room), arcs, replace=False), minlength=nodes).tolist()
    if sum(states ** (count + 1) for count in counts) > MAX_NUMBERS:
        raise InputError(f"the tables would pass {MAX_NUMBERS:,} numbers; ask for fewer nodes, arcs or states")
    entries: Document = {}
    for node, count in enumerate(counts):
        parents = [f"n{parent + 1}" for parent in sorted(generator.choice(node, count, replace=False))]
        entries[f"n{node + 1}"] = {
            "states": [f"s{state + 1}" for state in range(states)],
            **({"parents": parents} if parents else {}),
            "cpt": _random_rows(generator, (states,) * count, states),
        }
    return {"format": "1", "title": f"Random network of {nodes} nodes, seed {seed}", "nodes": entries}


def _random_rows(generator: np.random.Generator, shape: tuple[int, ...], states: int) -> Floats:
    """(*shape, states) rows that are uniform over all distributions, in short decimals above 0 that sum to 1."""
    units = 10 ** (3 + math.ceil(math.log10(states)))
    rows: Floats = (generator.multinomial(units - states, generator.dirichlet(np.ones(states), shape)) + 1) / units
    return rows


def random_domain(causes: int, findings: int, links: int, causes_are: str = "independent", seed: int = 0) -> Document:
    """Exactly so many causes, findings and links. A few causes are common, and a few findings have very many causes."""
    combination = SHORT_FORMS.get(causes_are)
    if combination is None or not combination.has_joint:
        raise InputError("causes are 'exclusive' or 'independent'")
    if min(causes, findings) < 1 or causes + findings > MAX_NODES:
        raise InputError(f"give at least one cause and one finding, and at most {MAX_NODES:,} in all")
    least, most = max(causes, findings), min(causes * findings, MAX_LINKS)
    if not least <= links <= most:
        raise InputError(f"{causes:,} causes and {findings:,} findings take from {least:,} to {most:,} links")
    generator = np.random.default_rng(seed)
    priors = 10 ** generator.uniform(-2.5, 0, causes)
    priors /= priors.sum()
    if not combination.shares_a_node:
        priors = np.minimum(priors, 0.2)
    entries: list[Document] = [{"prior": f"{prior:.3g}", "leads_to": {}} for prior in priors]
    sources, targets = np.divmod(_random_pairs(generator, causes, findings, links), findings)
    grades = generator.choice(len(STRENGTHS), links, p=STRENGTH_SHARES)
    for source, target, grade in zip(sources.tolist(), targets.tolist(), grades.tolist(), strict=True):
        entries[source]["leads_to"][f"f{target + 1}"] = STRENGTHS[grade]
    leaks = 10 ** generator.uniform(-4, -2, findings)
    return {
        "format": "1",
        "title": f"Random domain of {causes} causes, seed {seed}",
        "causes_are": causes_are,
        "causes": {f"c{place}": entry for place, entry in enumerate(entries, 1)},
        "findings": {f"f{place}": {"otherwise": f"{leak:.2g}"} for place, leak in enumerate(leaks, 1)},
    }


def _random_pairs(generator: np.random.Generator, causes: int, findings: int, links: int) -> Ints:
    """(links,) sorted, different values of cause × findings + finding, which use every cause and every finding."""
    cover = np.arange(max(causes, findings))
    pairs = generator.permutation(causes)[cover % causes] * findings + cover % findings
    popularity = (np.arange(findings) + 10.0) ** -0.8
    while missing := links - len(pairs):
        drawn = generator.choice(findings, 2 * missing + 100, p=popularity / popularity.sum())
        fresh = np.setdiff1d(generator.integers(causes, size=len(drawn)) * findings + drawn, pairs)
        if len(fresh) < len(drawn) / 10:  # Nearly every pair is taken, so drawing blind would take long.
            fresh = np.setdiff1d(np.arange(min(causes * findings, 4 * MAX_LINKS)), pairs)
        pairs = np.append(pairs, generator.permutation(fresh)[:missing])
    return np.sort(pairs)
