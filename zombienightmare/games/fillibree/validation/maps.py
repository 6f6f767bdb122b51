"""Checks that a map makes a whole game. A scene need not pass them."""

from collections.abc import Iterator
from functools import partial

from zombienightmare.core.board.grid import GROUND, Square, neighbours, reading_order
from zombienightmare.core.board.paths import flood_fill
from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import listed
from zombienightmare.games.fillibree.charts.people import PEOPLE
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.rules.geometry import squeezes
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import TRUCK_LENGTH, Truck
from zombienightmare.games.fillibree.state.terrain import (
    CLEARING_NUMBERS,
    INDOORS,
    LINKS,
    SOLID,
    MapSide,
    Tile,
)


class SquareFault(Invalid):
    """A fault of a map for which one square is to blame."""

    def __init__(self, square: Square, complaint: str) -> None:
        key = "map.ground" if square.floor == GROUND else "map.upstairs"
        super().__init__(f"row {square.y}, column {square.x}: {complaint}", key)
        self.square, self.complaint = square, complaint


def check_map(state: State) -> None:
    """Raise the map's first fault, if it has any."""
    for fault in faults(state):
        raise fault


def faults(state: State) -> Iterator[Invalid]:
    """Yield an error, without raising it, for each reason that a whole game cannot be played on a map."""
    if missing := [name for name in PEOPLE if name not in state.humans]:
        yield Invalid(f"a map places all six humans, and this lacks {listed(missing)}", "humans")
    yield from _clearing_faults(state)
    yield from _truck_faults(state, state.truck)
    if state.humans:
        yield from _room_faults(state)


def _clearing_faults(state: State) -> Iterator[Invalid]:
    """Yield a fault if the map has no clearing for zombies to arrive at, and for each that no roll could pick."""
    numbered = {square for side in MapSide for square in state.terrain.clearings(side).values()}
    if not numbered:
        yield Invalid(
            "there is no clearing ('C') on the edge of the map for zombies to arrive at", "map.ground"
        )
    for square in state.terrain.find(Tile.CLEARING):
        if square not in numbered:
            yield SquareFault(
                square,
                f"a clearing must be on the ground floor's edge, at most {len(CLEARING_NUMBERS)} a side",
            )


def _truck_faults(state: State, truck: Truck | None) -> Iterator[Invalid]:
    """Yield a fault for whatever stops the truck being pushed back to its stop or driven north to a clearing."""
    if truck is None:
        return
    if truck.stop.x != truck.at.x or truck.stop.y < truck.at.y:
        yield Invalid("the truck is pushed straight back, so its stop must be due south of it", "truck.stop")
    # Follow the lane north, from the truck's tail at its stop to the edge of the map.
    for y in reversed(range(truck.stop.y + TRUCK_LENGTH)):
        row = y - truck.at.y  # The truck numbers rows from its own front, so those ahead of it are negative.
        if row < 0 and driving.is_way_out(state, truck.row(row)):
            return
        for square in truck.row(row):
            if not driving.is_road(state, [square]):
                blocker = state.furniture.get(square) or state.terrain[square].label
                yield SquareFault(
                    square, f"the {blocker} blocks the truck's lane, which must run north to a clearing"
                )
    yield SquareFault(truck.at, "the truck's lane must end at a north clearing")


def _room_faults(state: State) -> Iterator[Invalid]:
    """Yield a fault for each indoor square or human that the first human cannot reach.

    Doors can be unlocked and furniture moved, so only solid tiles seal a room.
    """
    humans = [human.at for human in state.humans.values()]
    reached = flood_fill(humans[:1], partial(_gaps_beside, state))
    for square in sorted({*state.terrain.find(*INDOORS), *humans} - reached.keys(), key=reading_order):
        yield SquareFault(square, "this room cannot be reached: it needs a door, a window or stairs")


def _gaps_beside(state: State, start: Square) -> Iterator[Square]:
    """Yield the squares that are one step away, taking no account of locks or furniture.

    No step `squeezes` diagonally between two walls, unless it ends on the truck. A link, such as a trellis, also leads
    to the other floor.
    """
    for end in neighbours(start):
        if state.terrain[end] not in SOLID and (not squeezes(state, start, end) or state.truck_part(end)):
            yield end
    if state.terrain[start] in LINKS:
        yield start.other_floor()
