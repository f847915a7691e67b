"""Likelihood weighting, from the prior or from a guide that has seen the evidence."""
