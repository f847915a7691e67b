"""Fitting a network's arcs and numbers to cases."""
