"""Exact inference: bucket elimination planned for the evidence, and a junction tree planned once."""
