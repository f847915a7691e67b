"""Sequential Monte Carlo over the causes behind noisy-MAX findings."""
