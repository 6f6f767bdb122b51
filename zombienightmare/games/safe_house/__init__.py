"""Safe House is an unsigned fan game in which four survivors fight their way down a street."""

from zombienightmare.core.game import GameInfo

INFO = GameInfo(
    "Safe House",
    "An unsigned fan game, after Left 4 Dead. This is an unofficial implementation.",
    "2 players",
    "30 min",
    "Shoot your way down the street.",
)
