"""The six humans, and the chart of wounds."""

from enum import StrEnum
from typing import NamedTuple

from zombienightmare.kit.game import ZOMBIE_NAME


class Wound(StrEnum):
    """A part of the body that can be wounded, listed in the order of the `wound` die."""

    TORSO = "torso"
    LEFT_ARM = "left-arm"
    RIGHT_ARM = "right-arm"
    LEFT_LEG = "left-leg"
    RIGHT_LEG = "right-leg"
    HEAD = "head"

    @property
    def label(self) -> str:
        return self.replace("-", " ")


class Nerve(StrEnum):
    """A human's state of mind, which limits what they can do."""

    CALM = "calm"
    PANICKED = "panicked"
    FROZEN = "frozen"
    INSANE = "insane"


class Person(NamedTuple):
    """The fixed ratings and the talent of one of the six humans."""

    move: int  # The human has this many movement points a turn.
    throw: int  # The human can throw this many squares.
    panic: int  # A roll below this avoids panic.
    calm: int  # A roll of this or less calms the human down.
    good_arm: Wound | None  # This is None for someone who can use either hand.
    push_truck: int  # It takes a roll of this or more to push the truck.
    talent: str
    limp: int = 0  # This is added to the `leg` die, which sets the movement of someone with a wounded leg.
    barrier_bonus: int = 1  # This is added to the strength of a barrier that the human leans on.
    soothing: int = 1  # This is added to the calm rating of whoever the human comforts.


GARY, JACK, JEFF, JENNIFER, MELISSA, TED = "gary", "jack", "jeff", "jennifer", "melissa", "ted"
HAROLD, ELDEN = FAMILY = ("harold", "elden")

# fmt: off
PEOPLE = {
    GARY:     Person(6, 6, 10, 7, None,            8,  "Martial arts; either hand"),
    JACK:     Person(6, 7, 11, 6, Wound.RIGHT_ARM, 8,  "+1 with guns; clears jams"),
    JEFF:     Person(6, 6,  9, 6, Wound.RIGHT_ARM, 8,  "Brawler; never freezes"),
    JENNIFER: Person(6, 4,  7, 4, Wound.RIGHT_ARM, 10, "Searches twice; kin nearby"),
    MELISSA:  Person(7, 5,  9, 6, Wound.LEFT_ARM,  10, "Fastest, even on a bad leg", limp=1),
    TED:      Person(5, 5,  8, 7, Wound.RIGHT_ARM, 7,  "Heavy and soothing", limp=-1, barrier_bonus=2, soothing=2),
}
# fmt: on
FULL_NAMES = {
    GARY: "Gary Masters",
    JACK: "Jack Elbert",
    JEFF: "Jeff Havelock",
    JENNIFER: "Jennifer Lambert",
    MELISSA: "Melissa Galliston",
    TED: "Ted Neeson",
}


def is_zombie_name(word: str) -> bool:
    return word in FAMILY or bool(ZOMBIE_NAME.fullmatch(word))


def is_name(word: str) -> bool:
    return word in PEOPLE or is_zombie_name(word)
