"""Fillibree County's nine setup options."""

from enum import StrEnum

from attrs import frozen

from zombienightmare.kit.options import option


class Fence(StrEnum):
    """How well the fence and its gate keep out the zombies from the south."""

    NONE = "none"
    NO_GATE = "no-gate"
    UNLOCKED = "unlocked"
    LOCKED = "locked"


@frozen
class Options:
    """The choices that players make before a game of Fillibree County."""

    militia_turn: int = option(
        40, range(1, 256), "Militia arrival turn",
        "From this virtual turn on, rescue comes on a 6. Lower makes a shorter game that favours holing up.",
    )  # fmt: skip
    fence: Fence = option(
        Fence.LOCKED, tuple(Fence), "Fence",
        "The fence holds back zombies from the south. The weaker it is, the sooner they join in.",
    )  # fmt: skip
    zombie_to_hit: int = option(
        2, range(8), "Zombie to-hit",
        "A zombie wounds on this or less on one die: +1 from behind, -1 against football gear.",
    )  # fmt: skip
    zombie_movement: int = option(
        2, range(1, 256), "Zombie movement",
        "Movement points for each zombie, each turn. The humans have 5 to 7.",
    )  # fmt: skip
    slow_start: bool = option(
        True, (False, True), "Slow start",
        "For six turns, no more zombies arrive than half the turn number, rounded up.",
    )  # fmt: skip
    panic_modifier: int = option(
        0, range(-9, 19), "Panic modifier",
        "Added to every panic rating. Higher means steadier humans; 1 or 2 either way is a fair handicap.",
    )  # fmt: skip
    calm_modifier: int = option(
        0, range(-12, 9), "Calming modifier",
        "Added to every calm rating. Higher means the humans recover sooner.",
    )  # fmt: skip
    movement_modifier: int = option(
        0, range(-4, 121), "Movement modifier",
        "Added to every human's movement points. Above +2, zombies will seldom catch anyone.",
    )  # fmt: skip
    freeze_on: int = option(
        12, range(2, 14), "Freeze on natural",
        "A failed panic roll freezes if the dice show this or more. At 13 nobody ever freezes.",
    )  # fmt: skip
