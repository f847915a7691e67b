"""`learn` makes a domain from cases, and `update` revises one. The sub-packages read cases, fit and evaluate."""
