"""Independent runs of ever more particles, each guided by the one before, until the error is small enough."""

import math

import numpy as np

from diagnostician.inference.particles.gates import Gates, never_zero, steps
from diagnostician.inference.particles.population import FAMILIES, Population
from diagnostician.inference.results import Report, error_bound
from diagnostician.network import Flags, Floats
from diagnostician.network.tables import from_tail_sums, row_numbers

FIRST_SIZE, MAX_SIZE = 2**11, 2**18
# An error to aim for, and the most that a round may spend on it, in particles times links and nodes.
EFFORTS = (0.008, 35e6), (0.018, 120e6)


def sample(gates: Gates, watched: Flags, random: "np.random.Generator") -> tuple[Population, Floats, Report]:
    """The last round, its (nodes, states) posteriors, and the report on the `watched` nodes. May raise NoSampleFits."""
    nodes, parents, lasts = np.flatnonzero(gates.is_branched), gates.parents, gates.layout.sizes - 1
    is_on = np.arange(gates.exists.shape[1]) < lasts[:, None]
    support = np.bincount(parents, gates.lifts, len(lasts))
    vouched = 1 - gates.lifts / np.maximum(support, 1e-300)[parents]  # By the parent's other links.
    work = gates.is_branched[parents].sum() + len(nodes) + 8 * len(gates.links_into)
    beliefs, expected, size, earlier = gates.priors, gates.priors[parents], FIRST_SIZE, None
    while True:
        # Strong causes go first, while every combination of them can still be kept. Risk factors go last.
        strength = np.log((beliefs * is_on).sum(axis=1) + 1e-300) + (0.6 if earlier else 1) * support
        strength[np.diff(gates.starts) == 0] = -np.inf
        for node, (above, _) in gates.tables.items():  # A cause after a repair follows the same one before it.
            strength[node] = max(strength[[node, *above]])
        population = Population(gates, expected, size, random)
        population.branch_on(nodes[np.argsort(-strength[nodes], kind="stable")].tolist())
        before, (beliefs, report) = beliefs, _estimate(population, watched)
        error = max(report.error, abs(beliefs - before)[watched].max(initial=0) - earlier.error if earlier else 0)
        wanted = [min(size * max(2, 1.3 * (error / aim) ** 2), most / work) for aim, most in EFFORTS if error > aim]
        larger = int(min(max(wanted, default=0), MAX_SIZE, size * (16 if earlier else 4)))
        if population.exact or larger < 2 * size:
            return population, beliefs, report if population.exact else Report(**vars(report) | {"error": error})
        size, earlier = larger, report
        # A link expects its parent as far as the other links vouch for it. Its own finding must not count twice.
        ratios = np.maximum(beliefs / (gates.priors + ~gates.exists), 1)[parents] ** vouched[:, None]
        raised = gates.priors[parents] * np.where(gates.is_branched[parents, None], ratios, 1) * is_on[parents]
        raised[np.arange(len(parents)), lasts[parents]] = 1 - raised.sum(axis=1)
        expected = never_zero(raised, gates.exists[parents])


def _estimate(population: Population, watched: Flags) -> tuple[Floats, Report]:
    gates, weights = population.gates, population.weights()
    sums, totals = _sums(population, weights)
    beliefs = sums.sum(axis=2).clip(0) * (gates.likelihoods > 0)
    beliefs = np.where(sums.any(axis=(1, 2))[:, None], beliefs, gates.likelihoods)
    if population.exact:
        return beliefs / beliefs.sum(axis=1, keepdims=True), Report()
    # Families are nearly independent, so the gaps between paired ones add up to the variance.
    rows = watched & sums.any(axis=(1, 2))
    residuals = (sums[rows] - beliefs[rows, :, None] * totals)[
        gates.exists[rows] & (np.cumsum(gates.exists[rows], 1) != 2 * (gates.layout.sizes[rows, None] == 2))
    ]
    errors = np.linalg.norm(residuals[:, 1::2] - residuals[:, 2::2], axis=1)
    worth = (beliefs * (1 - beliefs))[watched].max(initial=0) / max(errors.max(initial=0) ** 2, 1e-300)
    # A state that no particle shows is rare, not impossible.
    beliefs = np.where(beliefs > 0, beliefs, gates.priors * (gates.likelihoods > 0) / population.size)
    effective, error = round(np.clip(worth, 1, population.count)), error_bound(errors, population.size)
    detail = "likely sets of causes summed; the others sampled"
    return beliefs / beliefs.sum(axis=1, keepdims=True), Report("lw", population.count, effective, error, detail)


def _sums(population: Population, weights: Floats) -> tuple[Floats, Floats]:
    """(nodes, states, families) posterior weight, which is 0 for a root that nothing ties. And (families,) totals."""
    gates, count, families = population.gates, population.count, population.families[: population.count]
    sums, totals = np.zeros((*gates.exists.shape, FAMILIES)), np.bincount(families, weights, FAMILIES).astype(float)
    nodes, (particles, holders, states) = list(population.reached), population.members()
    places = (holders * sums.shape[1] + states) * FAMILIES + families[particles]
    sums += np.bincount(places, weights[particles], sums.size).reshape(sums.shape)
    sums[nodes, gates.layout.sizes[nodes] - 1] = totals - sums[nodes].sum(axis=1)

    for gate in (each for each in gates.links_into if each not in population.reached):
        size, links = gates.sizes[gate], gates.links_into[gate][gates.is_summed[gates.parents[gates.links_into[gate]]]]
        tails = population.tails[population.rows[gate], :count] * population.ahead[gate][:size, None]
        coefficients = steps(gates.likelihoods[gate, :size])
        tails *= weights / np.maximum(coefficients @ tails, 1e-300)
        shares = np.array([np.bincount(families, row, FAMILIES) for row in tails])
        sums[gate, :size] = gates.likelihoods[gate, :size, None] * from_tail_sums(shares)
        priors = gates.priors[gates.parents[links]]  # Of the causes that were summed into this gate's leak.
        ratios = (gates.tails[links] / gates.draws(priors, links)[:, None])[..., :size]
        sums[gates.parents[links]] = priors[..., None] * (ratios * coefficients) @ shares

    by_scope = {}
    for node, (parents, table) in gates.tables.items():
        if node not in population.reached:
            if parents not in by_scope:
                rows = row_numbers(list(map(population.column, parents)), table.shape[:-1]) * FAMILIES + families
                by_scope[parents] = np.bincount(rows, weights, math.prod(table.shape[:-1]) * FAMILIES)
            table = table.reshape(-1, gates.sizes[node])
            conditional = table / np.maximum(table.sum(axis=1, keepdims=True), 1e-300)
            sums[node, : gates.sizes[node]] = conditional.T @ by_scope[parents].reshape(-1, FAMILIES)
    return sums, totals
