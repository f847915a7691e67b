"""Independent runs of ever more particles, each guided by the one before, until the error is small enough."""

from dataclasses import replace

import numpy as np

from diagnostician.inference.particles.estimates import estimate
from diagnostician.inference.particles.gates import Gates, never_zero
from diagnostician.inference.particles.population import Population
from diagnostician.inference.results import Report
from diagnostician.network import Flags, Floats

FIRST_SIZE, MAX_SIZE = 2**11, 2**18
# An error to aim for, and the most that a round may spend on it, in particles times links and nodes.
EFFORTS = (0.01, 40e6), (0.02, 120e6)
TWO_LAYER_EFFORTS = ((0.006, 130e6),)  # Without risk factors, effects or repairs, accuracy comes cheaper.


def sample(gates: Gates, watched: Flags, random: "np.random.Generator") -> tuple[Population, Floats, Report]:
    """The last round, its (nodes, states) posteriors, and the report on the `watched` nodes. May raise NoSampleFits."""
    nodes, parents, lasts = np.flatnonzero(gates.is_branched), gates.parents, gates.layout.sizes - 1
    is_on = np.arange(gates.exists.shape[1]) < lasts[:, None]
    support = np.bincount(parents, gates.lifts, len(lasts))
    vouched = 1 - gates.lifts / np.maximum(support, 1e-300)[parents]  # By the parent's other links.
    work = gates.is_branched[parents].sum() + len(nodes) + 8 * len(gates.links_into)
    beliefs, expected, size, earlier = gates.priors, gates.priors[parents], FIRST_SIZE, None
    efforts = EFFORTS if gates.tables or gates.findings != list(gates.links_into) else TWO_LAYER_EFFORTS
    while True:
        # Strong causes go first, while every combination of them can still be kept. Risk factors go last.
        strength = np.log((beliefs * is_on).sum(axis=1) + 1e-300) + (0.6 if earlier else 1) * support
        strength[np.diff(gates.starts) == 0] = -np.inf
        for node, (above, _) in gates.tables.items():  # A cause after a repair follows the same one before it.
            strength[node] = max(strength[[node, *above]])
        population = Population(gates, expected, size, random)
        population.branch_on(nodes[np.argsort(-strength[nodes], kind="stable")].tolist())
        before, (beliefs, report) = beliefs, estimate(population, watched)
        if population.exact:
            return population, beliefs, report
        # If two rounds differ by more than their bounds allow, one of them has missed something.
        error = max(report.error, abs(beliefs - before)[watched].max(initial=0) - earlier.error if earlier else 0)
        wanted = [min(size * max(2, 1.3 * (error / aim) ** 2), most / work) for aim, most in efforts if error > aim]
        larger = int(min(max(wanted, default=0), MAX_SIZE, size * (16 if earlier else 4)))
        if larger < 2 * size:
            return population, beliefs, replace(report, error=float(error))
        size, earlier = larger, report
        # A link expects its parent as far as the other links vouch for it. Its own finding must not count twice.
        rises = np.maximum(beliefs / (gates.priors + 1e-300), 1)
        ratios = rises[parents] ** vouched[:, None]
        raised = gates.priors[parents] * np.where(gates.is_branched[parents, None], ratios, 1) * is_on[parents]
        raised[np.arange(len(parents)), lasts[parents]] = 1 - raised.sum(axis=1)
        expected = never_zero(raised, gates.exists[parents])
