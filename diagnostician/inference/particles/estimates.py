"""Posteriors from particles, with the nodes that were never branched on summed out exactly."""

import math

import numpy as np

from diagnostician.inference.particles.gates import steps
from diagnostician.inference.particles.population import FAMILIES, Population
from diagnostician.inference.results import Report, error_bound
from diagnostician.network import Flags, Floats
from diagnostician.network.tables import from_tail_sums, row_numbers


def estimate(population: Population, watched: Flags) -> tuple[Floats, Report]:
    """(nodes, states) posteriors, and the report on the `watched` nodes."""
    gates, weights = population.gates, population.weights()
    terms = (
        [(weights, gates.is_summed)] if gates.witness is None else _around_witness(population, weights, gates.witness)
    )
    sums = np.sum([_sums(population, *term) for term in terms], axis=0)
    totals, is_tied = sums[-1, 0], sums[:-1].any(axis=(1, 2))
    beliefs = np.where(is_tied[:, None], sums[:-1].sum(axis=2).clip(0), gates.likelihoods) * (gates.likelihoods > 0)
    beliefs /= beliefs.sum(axis=1, keepdims=True)
    if population.exact:
        return beliefs, Report()
    # Families are nearly independent, so the gaps between paired ones add up to the variance.
    rows = gates.exists & (watched & is_tied)[:, None]
    rows[gates.layout.sizes == 2, 1] = False  # It has the same error as the other state.
    residuals = (sums[:-1][rows] - beliefs[rows, None] * totals) / totals.sum()
    errors = np.linalg.norm(residuals[:, 1::2] - residuals[:, 2::2], axis=1)
    worth = (beliefs * (1 - beliefs))[watched].max(initial=0) / max(errors.max(initial=0) ** 2, 1e-300)
    effective, error = round(np.clip(worth, 1, population.count)), error_bound(errors, population.size)
    # A state that no particle shows is rare, not impossible.
    beliefs = np.where(beliefs > 0, beliefs, gates.priors * (gates.likelihoods > 0) / population.size)
    report = Report("lw", population.count, effective, error, "likely sets of causes summed; the others sampled")
    return beliefs / beliefs.sum(axis=1, keepdims=True), report


def _around_witness(population: Population, weights: Floats, witness: int) -> list[tuple[Floats, Flags]]:
    """Inclusion and exclusion: all that can be, less what has none of the witness's parents."""
    gates, is_free = population.gates, population.gates.is_summed.copy()
    is_free[gates.parents[gates.links_into[witness]]] = False
    every = weights / (1 - _tails(population, witness, gates.is_summed)[1])
    all_off = gates.priors[gates.is_summed & ~is_free, 1].prod()
    none = every * all_off * _tails(population, witness, is_free)[1]
    for gate in gates.findings:
        coefficients = steps(gates.likelihoods[gate, : gates.sizes[gate]])
        without, whole = (coefficients @ _tails(population, gate, each) for each in (is_free, gates.is_summed))
        none *= without / np.maximum(whole, 1e-300)
    return [(every, gates.is_summed), (-none, is_free)]


def _tails(population: Population, gate: int, is_free: Flags) -> Floats:
    """(states, particles) a finding's tail sums. Of the summed causes, those that are not free are off."""
    gates, links = population.gates, population.gates.links_into[gate]
    links = links[is_free[gates.parents[links]]]
    ahead = gates.leaks[gate] * gates.draws(gates.priors[gates.parents[links]], links).prod(axis=0)
    tails: Floats = population.tails[population.rows[gate], : population.count] * ahead[: gates.sizes[gate], None]
    return tails


def _sums(population: Population, weights: Floats, is_free: Flags) -> Floats:
    """(nodes + 1, states, families) posterior weight, or 0 for a root that nothing ties. Last come the totals."""
    gates, families = population.gates, population.families[: population.count]
    (particles, holders, states), reached = population.members(), list(population.reached)
    shape = len(gates.sizes) + 1, gates.exists.shape[1], FAMILIES
    places = np.ravel_multi_index((holders, states, families[particles]), shape)
    sums = np.bincount(places, weights[particles], math.prod(shape)).astype(float, copy=False).reshape(shape)
    sums[-1, 0] = totals = np.bincount(families, weights, FAMILIES)
    sums[reached, gates.layout.sizes[reached] - 1] = totals - sums[reached].sum(axis=1)
    sums[:-1][gates.is_summed & ~is_free, 1] = totals
    sums[:-1][is_free] = gates.priors[is_free, :, None] * totals

    for gate in gates.findings:
        size, tails = gates.sizes[gate], _tails(population, gate, is_free)
        coefficients = steps(gates.likelihoods[gate, :size])
        tails *= weights / np.maximum(coefficients @ tails, 1e-300)
        shares = np.array([np.bincount(families, row, FAMILIES) for row in tails], float)
        sums[gate, :size] = gates.likelihoods[gate, :size, None] * from_tail_sums(shares)
        links = gates.links_into[gate][is_free[gates.parents[gates.links_into[gate]]]]
        priors = gates.priors[gates.parents[links]]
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
    return sums
