"""A game served over SSH: one match, and a screen of its own for each guest."""
