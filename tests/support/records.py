"""Ways to put games in the record."""

from attrs import evolve

from tests.support.matches import new_game
from zombienightmare.core.match.resignation import Resign
from zombienightmare.files import record


def resigned(loser="zombies", on="cabin", players=None, seed=1, **setup):
    """A finished match, with those changes to its setup."""
    match = new_game(seed, on, **(players or {}))
    match.setup = evolve(match.setup, **setup)
    match.play(Resign(loser))
    return match


def recorded(*arguments, **setup):
    record.add(match := resigned(*arguments, **setup), "A short night.")
    return match
