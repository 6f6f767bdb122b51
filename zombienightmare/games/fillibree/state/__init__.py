"""The state of a game of Fillibree County in progress."""

from enum import IntEnum

from attrs import define, field

from zombienightmare.core.board.grid import Square
from zombienightmare.core.state import SAVED_AS, Status
from zombienightmare.games.fillibree.charts.items import FULL_ROUNDS, Furniture, Item, Pile
from zombienightmare.games.fillibree.charts.people import FAMILY, Nerve
from zombienightmare.games.fillibree.state.options import Options
from zombienightmare.games.fillibree.state.pieces import (
    Departure,
    Human,
    Lock,
    Part,
    Piece,
    Truck,
    Zombie,
)
from zombienightmare.games.fillibree.state.terrain import FLOORING, LINKS, Terrain

ROOM_WITH = {Furniture.STOVE: "kitchen", Furniture.FRIDGE: "kitchen", Furniture.SOFA: "living room"}


class Step(IntEnum):
    """The seven steps of a turn, numbered as in the manual."""

    CALMING = 1
    FIRES = 2
    HUMANS = 3
    ZOMBIES = 4
    PANIC = 5
    ARRIVALS = 6
    MILITIA = 7


@define
class Arrivals:
    """The zombies still to be placed while the zombie player chooses where the first of them arrives."""

    left: int  # This includes the zombie whose place is being chosen.
    choose_clearing: bool  # If not, the player chooses only the side of the map.


@define
class State:
    """Everything about a game in progress: the terrain, the pieces, the objects and any choice awaited."""

    terrain: Terrain = field(metadata={SAVED_AS: "plan"})
    options: Options = field(factory=Options)
    turn: int = 1
    virtual_turn: int = 1  # The militia comes by this count, which radio calls advance.
    step: Step = Step.CALMING
    active: str | None = None  # This names the piece that has begun to move or act.

    humans: dict[str, Human] = field(factory=dict)  # These are in play, in alphabetical order.
    zombies: dict[str, Zombie] = field(factory=dict)
    departed: dict[str, Departure] = field(factory=dict)  # These humans have died or escaped.
    zombies_gone: dict[str, Status] = field(factory=dict)  # Each was destroyed, or left aboard the truck.
    last_zombie: int = 0  # This is the highest number that a zombie has been given.
    truck: Truck | None = None

    objects: dict[Square, Pile] = field(factory=dict)
    # These objects lie on the ground beneath the truck, so they stay behind when it moves.
    under_truck: dict[Square, Pile] = field(factory=dict)
    furniture: dict[Square, Furniture] = field(factory=dict)
    other_half: dict[Square, Square] = field(factory=dict)  # This pairs the two squares of each sofa.
    wreckage: set[Square] = field(factory=set)  # Furniture was smashed in these squares. They block nothing.
    barricades: dict[Square, list[Item]] = field(factory=dict)
    fires: set[Square] = field(factory=set)

    rounds: dict[Item, int] = field(factory=FULL_ROUNDS.copy)  # This counts the shots left in each gun.
    jammed: bool = False  # This is whether the shotgun is jammed.
    search_pile: list[str] = field(factory=list)  # Each search draws one of these finds at random.
    breachers: list[str] = field(factory=list)  # These zombies roll to breach when their step ends.

    first_find: str | None = None  # This is set while Jennifer decides whether to keep her find.
    arrivals: Arrivals | None = None  # This is set while the zombie player chooses where a zombie arrives.

    _standing: dict[Square, Piece] = field(init=False, eq=False, repr=False)  # This indexes the pieces.

    def __attrs_post_init__(self) -> None:
        self._standing = {piece.at: piece for piece in self.pieces()}
        for name, departure in self.departed.items():
            if risen := self.zombies.get(departure.risen_as or ""):  # This zombie was once that human.
                risen.risen_from = name
        if not self.terrain.places:  # Name rooms by their furniture now, before it is moved or wrecked.
            self.terrain.places = {
                ROOM_WITH[kind]: square
                for square, kind in self.furniture.items()
                if kind in ROOM_WITH and self.terrain[square] in FLOORING
            }

    @property
    def militia_wait(self) -> int:
        """The turns until the militia is due, which radio calls shorten. It is 0 or less once it is due."""
        return self.options.militia_turn - self.virtual_turn

    @property
    def over(self) -> bool:
        """Whether every human has died or escaped. A map that never had any is not over."""
        return not self.humans and bool(self.departed)

    def pieces(self) -> list[Piece]:
        return [*self.humans.values(), *self.zombies.values()]

    def piece(self, name: str) -> Piece | None:
        return self.zombies.get(name) or self.humans.get(name)

    def in_play(self, piece: Piece) -> bool:
        return self.piece(piece.name) is piece

    def standing(self, square: Square) -> Piece | None:
        """Return the piece on exactly this square and floor, if there is one."""
        return self._standing.get(square)

    def occupant(self, square: Square) -> Piece | None:
        """Return the piece that blocks a square. A piece on the last stair or a trellis blocks it on both floors."""
        piece = self._standing.get(square)
        if piece is None and self.terrain[square] in LINKS:
            return self._standing.get(square.other_floor())
        return piece

    def add(self, piece: Piece) -> None:
        if isinstance(piece, Human):
            self.humans[piece.name] = piece
        elif isinstance(piece, Zombie):
            self.zombies[piece.name] = piece
        self._standing[piece.at] = piece

    def remove(self, piece: Piece) -> None:
        """Take a piece off the map and end its turn. The caller records what became of it."""
        del (self.humans if isinstance(piece, Human) else self.zombies)[piece.name]
        del self._standing[piece.at]
        piece.finish()

    def place(self, *moves: tuple[Piece, Square]) -> None:
        """Move pieces all at once, so that one may take the square another leaves."""
        for piece, _ in moves:
            del self._standing[piece.at]
        for piece, square in moves:
            piece.at = square
            self._standing[square] = piece

    def step_of(self, piece: Piece) -> Step:
        """Return the step in which a piece moves. An insane human moves with the zombies."""
        with_humans = isinstance(piece, Human) and piece.nerve is not Nerve.INSANE
        return Step.HUMANS if with_humans else Step.ZOMBIES

    def movers(self) -> list[Piece]:
        """Return the pieces that move in the current step."""
        if self.step is Step.HUMANS:
            return [human for human in self.humans.values() if human.nerve is not Nerve.INSANE]
        if self.step is Step.ZOMBIES:
            insane_humans = [human for human in self.humans.values() if human.nerve is Nerve.INSANE]
            return [*insane_humans, *self.zombies.values()]
        return []

    def lying(self, square: Square) -> Pile:
        """Return the objects in a square, for reading only. To add an object, use `pile`."""
        return self.objects.get(square) or Pile()

    def pile(self, square: Square) -> Pile:
        """Return the pile of objects in a square, creating it if need be, so that it can be changed."""
        return self.objects.setdefault(square, Pile())

    def truck_part(self, square: Square) -> Part | None:
        return self.truck.part(square) if self.truck else None

    def truck_lock(self, square: Square) -> Lock | None:
        return self.truck.lock_at(square) if self.truck else None

    def halves(self, square: Square) -> tuple[Square, ...]:
        """Return the squares covered by the furniture in a square, that square first. A sofa covers two."""
        return (square, self.other_half[square]) if square in self.other_half else (square,)

    def join_halves(self, one: Square, other: Square) -> None:
        """Record that two squares hold the halves of one sofa."""
        self.other_half |= {one: other, other: one}

    @property
    def standard_zombies(self) -> int:
        """The number of zombies in play, not counting Harold and Elden."""
        return len(self.zombies) - sum(name in self.zombies for name in FAMILY)

    @property
    def killed(self) -> int:
        """The number of humans who have died."""
        return sum(departure.end.status is Status.DEAD for departure in self.departed.values())

    @property
    def killed_this_turn(self) -> int:
        ends = (departure.end for departure in self.departed.values() if departure.turn == self.turn)
        return sum(end.status is Status.DEAD for end in ends)
