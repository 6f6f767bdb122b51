"""Fuel Run is a scenario for Galakta's Zombie Terror, in which the humans must find fuel and get away."""

from zombienightmare.core.game import GameInfo

INFO = GameInfo(
    "Fuel Run",
    "A scenario for Zombie Terror, published by Galakta. This is unofficial.",
    "2 players",
    "20 min",
    "No dice: bluff, shove and run.",
)
