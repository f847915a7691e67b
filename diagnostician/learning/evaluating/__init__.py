"""Evaluating a domain, by running the real interview on recorded, saved or simulated cases."""
