"""Every die of the game, under the name that scenes and logs give it."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import DIRECTIONS
from zombienightmare.core.rules.dice import Die, Face
from zombienightmare.games.fillibree.charts.items import NOTHING, Item

PANIC = Die("panic", 2)
CALM = Die("calm", 2)
JAM = Die("jam", 2)
WOODS = Die("woods", 2)
PUSH = Die("push", 2)
RADIO = Die("radio", 2)
ARRIVALS = Die("arrivals", 2)
CLEARING = Die("clearing", 2)

HIT = Die("hit")
WOUND = Die("wound")
LEG = Die("leg")
BREACH = Die("breach")
TRELLIS = Die("trellis")
START = Die("start")
UNJAM = Die("unjam")
THROW = Die("throw")
INSANITY = Die("insanity")
SIDE = Die("side")
MILITIA = Die("militia")
FIRE = Die("fire")
FLAMES = Die("flames")
CAN = Die("can")
TANK = Die("tank")
BURN = Die("burn")
IGNITE = Die("ignite")

SPREAD, SCATTER, SEARCH = "spread", "scatter", "search"
UP, DOWN = "up", "down"

FACES: dict[str, Sequence[Face]] = {
    **{die.name: die.faces for die in list(globals().values()) if isinstance(die, Die)},
    SPREAD: (*DIRECTIONS, UP, DOWN),
    SCATTER: DIRECTIONS,
    SEARCH: (*Item, NOTHING),
}
