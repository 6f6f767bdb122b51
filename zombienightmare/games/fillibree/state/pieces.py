"""The things that move: humans, zombies and the truck."""

from enum import StrEnum
from functools import lru_cache

from attrs import define, field

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.state import Status, copy_piece
from zombienightmare.core.words import sentence
from zombienightmare.games.fillibree.charts.items import Item, Pile
from zombienightmare.games.fillibree.charts.people import PEOPLE, Nerve, Person, Wound


class End(StrEnum):
    """How a human left the game."""

    WOUNDS = "wounds"
    FIRE = "fire"
    RUN_OVER = "run-over"
    LOST_IN_WOODS = "lost-in-woods"
    THROUGH_WOODS = "through-woods"
    TRUCK = "truck"
    MILITIA = "militia"

    @property
    def status(self) -> Status:
        return Status.ESCAPED if self in (End.THROUGH_WOODS, End.TRUCK, End.MILITIA) else Status.DEAD


@define
class Piece:
    """A human or a zombie on the map, with its movement points (`mp`) and action for this turn."""

    name: str
    at: Square
    facing: Direction = Direction.N
    mp: int = 0
    spent: int = 0  # This counts the movement points used this turn.
    acted: bool = False  # The piece has used its one action for this turn.
    finished: bool = False  # The piece can neither move nor act again in this turn.

    __deepcopy__ = copy_piece

    def __str__(self) -> str:
        return self.name.capitalize()

    @property
    def noun(self) -> str:
        """The piece's name in the log, such as "Jack". A numbered zombie, such as `z7`, is just "a zombie"."""
        return "a zombie" if self.name[-1].isdigit() else str(self)

    @property
    def title(self) -> str:
        """The piece's `noun` with a capital letter, for the start of a sentence, such as "A zombie"."""
        return sentence(self.noun)

    @property
    def ready(self) -> bool:
        """Whether the piece can still move or act in this step."""
        return not self.finished and (self.mp > 0 or not self.acted)

    def spend(self, points: int) -> None:
        self.mp -= points
        self.spent += points

    def finish(self) -> None:
        self.mp, self.finished = 0, True

    def turn_to(self, square: Square) -> None:
        self.facing = self.at.toward(square) or self.facing


@define
class Zombie(Piece):
    """A zombie on the map, with the barrier that it is pushing on this turn, if any."""

    barrier: Square | None = None  # The zombie is breaching this barrier, or helping to.
    helping: str | None = None  # This names the zombie to which it contributes.
    # This names the human who has risen as this zombie. The state works it out from its `departed`.
    risen_from: str = field(default="", init=False, eq=False, repr=False)

    def __str__(self) -> str:
        return f"Risen {self.risen_from.capitalize()}" if self.risen_from else super().__str__()

    @property
    def known_as(self) -> str:
        """The name that the zombie had in life, such as "harold", or "" if it has only a number, such as `z7`."""
        return self.risen_from or ("" if self.name[-1].isdigit() else self.name)

    @property
    def noun(self) -> str:
        return f"the risen {self.risen_from.capitalize()}" if self.risen_from else super().noun

    @property
    def breaching(self) -> bool:
        """Whether the zombie is leading a breach, and not just contributing to one."""
        return self.barrier is not None and self.helping is None


@define
class Human(Piece):
    """One of the six humans, with their nerve, wounds and belongings."""

    nerve: Nerve = Nerve.CALM
    calms_from: int = 0  # The first calming roll is made in this turn.
    insanity: int = 0  # The insanity lasts for this many more of the zombies' steps.
    comfort: int = 0  # Being comforted adds this to the calm rating for the next calming roll.
    wounds: list[Wound] = field(factory=list)
    carries: Pile = field(factory=Pile)
    equipped: Item | None = None
    wielded: list[Item] = field(factory=list)  # This lists every weapon equipped this turn.
    drinks: int = 0  # This counts the drinks of liquor taken in the whole game.
    nails: bool = False  # With nails, the human can build a barricade without carrying the hammer.
    pace: int = 0  # The legs allow this many movement points this turn.
    drag: int = 0  # A torso wound, drinks and loads take this much from the pace.
    fires_entered: int = 0  # This counts the burning squares entered this turn.
    holding: Square | None = None  # The human adds their weight to this barrier.

    @property
    def person(self) -> Person:
        return PEOPLE[self.name]

    @property
    def hurt_arms(self) -> int:
        return (Wound.LEFT_ARM in self.wounds) + (Wound.RIGHT_ARM in self.wounds)

    @property
    def hurt_legs(self) -> int:
        return (Wound.LEFT_LEG in self.wounds) + (Wound.RIGHT_LEG in self.wounds)

    @property
    def good_arm_hurt(self) -> bool:
        """Whether the arm that the human fights with is wounded. For someone who can use either, both must be."""
        return self.person.good_arm in self.wounds or self.hurt_arms == 2

    @property
    def drunkenness(self) -> int:
        """The penalty to the human's movement and attacks: 1 for each drink after the first."""
        return max(0, self.drinks - 1)

    @property
    def shaken(self) -> bool:
        """Whether the human is panicked or frozen."""
        return self.nerve in (Nerve.PANICKED, Nerve.FROZEN)


@define
class Departure:
    """The record of a human who has died or escaped: their last condition, and how and when they left."""

    human: Human
    end: End
    turn: int
    will_rise: bool = False  # If set, the human becomes a zombie in the next Step 6.
    risen_as: str | None = None  # This names the zombie that the human became.


class Lock(StrEnum):
    """The condition of a door that has a lock."""

    LOCKED = "locked"
    UNLOCKED = "unlocked"
    BROKEN = "broken"


class Part(StrEnum):
    """The part of the truck that covers a square."""

    ENGINE = "engine"
    DOOR = "door"
    SEAT = "seat"
    FLATBED = "flatbed"


CAB = frozenset({Part.DOOR, Part.SEAT})
TRUCK_LAYOUT = (
    (Part.ENGINE, Part.ENGINE, Part.ENGINE),
    (Part.DOOR, Part.SEAT, Part.DOOR),
    (Part.FLATBED, Part.FLATBED, Part.FLATBED),
    (Part.FLATBED, Part.FLATBED, Part.FLATBED),
)
TRUCK_WIDTH, TRUCK_LENGTH = len(TRUCK_LAYOUT[0]), len(TRUCK_LAYOUT)


@lru_cache(maxsize=64)
def _truck_parts(corner: Square) -> dict[Square, Part]:
    """Map each square of a truck to the part that covers it, given the truck's front left corner."""
    return {
        Square(corner.x + dx, corner.y + dy): part
        for dy, row in enumerate(TRUCK_LAYOUT)
        for dx, part in enumerate(row)
    }


@define
class Truck:
    """The truck, which covers three squares by four and always faces north."""

    at: Square  # This is the front left corner.
    stop: Square  # The front left corner is here once the truck is pushed all the way back.
    fuel: bool = False
    running: bool = False
    wrecked: bool = False  # The tank has exploded.
    driver_door: Lock = Lock.LOCKED
    passenger_door: Lock = Lock.LOCKED

    def part(self, square: Square) -> Part | None:
        return _truck_parts(self.at).get(square)

    def row(self, number: int) -> list[Square]:
        """Return one row of the truck's squares.

        Row 0 is the engine, -1 is just ahead and `TRUCK_LENGTH` just behind.
        """
        return [self.at.shifted(dx, number) for dx in range(TRUCK_WIDTH)]

    @property
    def row_ahead(self) -> list[Square]:
        return self.row(-1)

    @property
    def cab(self) -> list[Square]:
        """The three seats, from the driver's in the west to the passenger's in the east."""
        return self.row(1)

    @property
    def squares(self) -> list[Square]:
        return [square for number in range(TRUCK_LENGTH) for square in self.row(number)]

    @property
    def driver_seat(self) -> Square:
        return self.at.shifted(0, 1)

    @property
    def pushes_to_pump(self) -> int:
        """The number of squares that the truck must still be pushed back to reach its `stop`, or 0 or less if none."""
        return self.stop.y - self.at.y

    @property
    def tank(self) -> Square:
        """The square of the gas tank, which is the truck's rear left corner."""
        return self.at.shifted(0, TRUCK_LENGTH - 1)

    @property
    def beside_tank(self) -> Square:
        return self.tank.shifted(-1, 0)

    def lock_at(self, square: Square) -> Lock | None:
        """Return the condition of the truck's door in a square, or None if no door is there."""
        if self.part(square) is not Part.DOOR:
            return None
        return self.driver_door if square == self.driver_seat else self.passenger_door

    def doors_to(self, seat: Square) -> tuple[Lock, ...]:
        """Return the locks of the doors that open onto a seat of the cab. The middle seat has both."""
        if self.part(seat) is Part.SEAT:
            return self.driver_door, self.passenger_door
        return (lock,) if (lock := self.lock_at(seat)) else ()

    def set_lock(self, square: Square, lock: Lock) -> None:
        if square == self.driver_seat:
            self.driver_door = lock
        else:
            self.passenger_door = lock
