"""Dead Things is a game by David M. Fitzgerald in which four shoppers cross a car park."""

from zombienightmare.core.game import GameInfo

INFO = GameInfo(
    "Dead Things",
    "A game by David M. Fitzgerald, for Skirmisher Publishing. This is unofficial.",
    "1-4 players",
    "15 min",
    "Cross a car park on your luck.",
)
