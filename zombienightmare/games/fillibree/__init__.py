"""The Zombie Nightmare of Fillibree County, designed by Jeff Sinasac."""

from zombienightmare.core.game import GameInfo

INFO = GameInfo(
    "The Zombie Nightmare of Fillibree County",
    "A game by Jeff Sinasac. This is an unofficial implementation.",
    "2 players",
    "up to an hour",
    "Six people hold a farmhouse against up to sixty zombies.",
)
