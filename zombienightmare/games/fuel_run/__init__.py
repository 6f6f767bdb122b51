"""Fuel Run, a scenario for Galakta's Zombie Terror: find a can of fuel, and get away with it."""

from zombienightmare.core.game import GameInfo

INFO = GameInfo(
    "Fuel Run",
    "A scenario for Zombie Terror, published by Galakta. This is unofficial.",
    "2 players",
    "20 min",
    "No dice: bluff, shove and run.",
)
