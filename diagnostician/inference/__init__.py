"""Posteriors and the worth of questions. docs/inference.md explains how the parts fit."""

from diagnostician.inference.choose import METHODS, Engine, marginals
from diagnostician.inference.results import Evidence, Marginals, Posterior, Report

__all__ = ["METHODS", "Engine", "Evidence", "Marginals", "Posterior", "Report", "marginals"]
