"""Twilight: a town that grows tile by tile, and characters who last from game to game."""

from zombienightmare.core.game import GameInfo

INFO = GameInfo(
    "Twilight",
    "Veto Void's conversion of Zombies!!! and When Darkness Comes. This is unofficial.",
    "1-6 players",
    "45 min",
    "Explore a town, in a campaign.",
)
