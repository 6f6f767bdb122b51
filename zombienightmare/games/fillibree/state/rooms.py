"""Dividing a map into rooms, and finding the doors and windows between them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from zombienightmare.core.board.grid import GROUND, Direction, Square, reading_order, sides
from zombienightmare.core.board.paths import flood_fill
from zombienightmare.games.fillibree.state.terrain import DOORS, FLOORING, GATES, WINDOWS, Terrain, Tile

OPENINGS = (DOORS - GATES) | WINDOWS  # A barricade can be nailed to these tiles.
STEPS = frozenset({Tile.STAIRS, Tile.LAST_STAIR})
ACROSS = ((Direction.N, Direction.S), (Direction.W, Direction.E))  # These are the pairs of opposite sides.


class Layout(NamedTuple):
    """The rooms of a map, and its openings. Breaking or removing a door changes neither."""

    rooms: list[list[Square]]
    # This maps each door or window to the squares beside it that are in a room.
    openings: Mapping[Square, list[Square]]


def layout(terrain: Terrain) -> Layout:
    """Find a map's rooms, and the doors and windows between them. A shed or a roof counts as a room."""
    floor = set(terrain.find(*FLOORING))
    doorways = {square for square in floor if _is_doorway(terrain, square)}
    rooms = [*_regions(floor - doorways), *_regions(set(terrain.find(Tile.CEMENT)))]
    in_a_room = {square for room in rooms for square in room if not is_roof(terrain, square)}
    openings = sorted(doorways.union(terrain.find(*OPENINGS)), key=reading_order)
    return Layout(rooms, {square: [at for at in sides(square) if at in in_a_room] for square in openings})


def is_roof(terrain: Terrain, square: Square) -> bool:
    return terrain[square] is Tile.CEMENT and square.floor != GROUND


def is_narrow(terrain: Terrain, square: Square, across: tuple[Direction, Direction]) -> bool:
    """Return whether a square has a wall, fireplace, door or window on both of the opposite sides in `across`."""
    return all(
        (tile := terrain[square.step(way)]) in (Tile.WALL, Tile.FIREPLACE) or tile in OPENINGS
        for way in across
    )


def _is_doorway(terrain: Terrain, square: Square) -> bool:
    """Return whether a square of floor is a gap in a wall: narrow itself, with wider floor at both of its ends."""
    for across, along in (ACROSS, ACROSS[::-1]):
        if is_narrow(terrain, square, across):
            ends = [square.step(way) for way in along]
            return all(terrain[at] in FLOORING and not is_narrow(terrain, at, across) for at in ends)
    return False


def _regions(squares: set[Square]) -> Iterator[list[Square]]:
    """Split squares into groups that are joined edge to edge, and yield the groups from the top left onward."""
    ungrouped = set(squares)
    for first in sorted(squares, key=reading_order):
        if first in ungrouped:
            region = list(flood_fill([first], lambda square: filter(squares.__contains__, sides(square))))
            ungrouped.difference_update(region)
            yield region
