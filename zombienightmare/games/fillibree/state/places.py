"""The name of every place on a map, such as "kitchen window". Names that a map leaves out are made up here."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count

from zombienightmare.core.board.grid import GROUND, Direction, Square, neighbours, sides
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import CAB
from zombienightmare.games.fillibree.state.rooms import ACROSS, STEPS, is_narrow, is_roof, layout
from zombienightmare.games.fillibree.state.terrain import (
    DOORS,
    FLOORING,
    GATES,
    OUTDOORS,
    WINDOWS,
    MapSide,
    Terrain,
    Tile,
)

FIXTURES = {
    Tile.FENCE: "fence",
    Tile.TRELLIS: "trellis",
    Tile.FIREPLACE: "fireplace",
    Tile.PUMP: "pump",
    Tile.WRECKED_PUMP: "pump",
    **dict.fromkeys(STEPS, "stairs"),
    **dict.fromkeys(GATES, "gate"),
}
CLOSET_SQUARES = 6
# The largest room that has no other name gets the first of these.
DAY_ROOMS = ("parlour", "dining room", "study", "laundry room", "sewing room", "store room")
BEDROOMS = ("big bedroom", "spare room", "bathroom", "nursery", "attic", "bedroom")
ORDINALS = ("", "second ", "third ", "fourth ", "fifth ", "other ")
STOOD_ON = ("stairs", "trellis", "roof", "landing", "porch", "lawn", "drive", "paving")
STOOD_AT = DOORS | WINDOWS | {Tile.FENCE, Tile.FIREPLACE, Tile.PUMP, Tile.WRECKED_PUMP, Tile.WALL}


def name(state: State, square: Square) -> str:
    """Return the name of the place that a square is in, without "the": for example "kitchen" or "back door"."""
    terrain = state.terrain
    if (truck := state.truck) and (part := truck.part(square)):
        if truck.lock_at(square):
            return "driver's door" if square == truck.driver_seat else "passenger door"
        return "cab" if part in CAB else "truck"
    names = _known_names(terrain)
    if known := names.get(square) or FIXTURES.get(terrain[square]):
        return known
    if terrain[square] is Tile.WALL:
        rooms = (names[at] for at in neighbours(square) if terrain[at] in FLOORING)
        return f"{next(rooms, 'outer')} wall"
    return _outdoors(terrain, square)


def rooms(state: State) -> dict[str, list[Square]]:
    """Return the squares of each room of the house, by its name."""
    found: dict[str, list[Square]] = {}
    names = _known_names(state.terrain)
    for square in state.terrain.find(*FLOORING):
        if not names[square].endswith("door"):  # A doorway with no door is floor too, but is in no room.
            found.setdefault(names[square], []).append(square)
    return found


def _known_names(terrain: Terrain) -> Mapping[Square, str]:
    """Return the name of each square of a room, door or window. The first call stores them in `terrain.names`."""
    if not terrain.names:
        cached = _name_cache(terrain.width, terrain.height, terrain.text(), *terrain.places.items())
        if not cached:
            cached.update(_names(terrain))
        terrain.names.update(cached)
    return terrain.names


@lru_cache(maxsize=2)
def _name_cache(*map_key: object) -> dict[Square, str]:
    """Return the shared dict of place names for the map that `map_key` identifies. The first caller fills it in.

    The cache saves naming every room again in a sandbox, which rebuilds its terrain after every key press.
    """
    return {}


def where(state: State, square: Square) -> str:
    """Say where a square is, in the form `in the kitchen`, `on the stairs` or `at the back door`."""
    place = name(state, square)
    if state.terrain[square] in STOOD_AT or place.endswith("door"):
        return f"at the {place}"
    return f"on the {place}" if place.endswith(STOOD_ON) else f"in the {place}"


def _outdoors(terrain: Terrain, square: Square) -> str:
    """Name a square outdoors after the woods or a nearby named place, or else after its side of the house."""
    if terrain[square] is Tile.CLEARING:
        edges = (side for side in MapSide if square in terrain.edge(side))
        return f"{next(edges, 'deep')} woods"
    named = {name: at for name, at in terrain.places.items() if _is_open_ground(terrain, at)}
    if named:
        return _nearest(named, square)
    (left, top, _), (right, bottom, _) = terrain.house or (square, square)
    is_beyond = {"north": square.y < top, "south": square.y > bottom}
    is_beyond |= {"west": square.x < left, "east": square.x > right}
    return f"{'-'.join(side for side in is_beyond if is_beyond[side])} yard".strip()


def _is_open_ground(terrain: Terrain, square: Square) -> bool:
    return terrain[square] in OUTDOORS and terrain[square] not in FIXTURES


def _nearest(named: Mapping[str, Square], square: Square) -> str:
    """Return the name of whichever `named` place is nearest to a square."""
    return min(named, key=lambda name: (named[name].x - square.x) ** 2 + (named[name].y - square.y) ** 2)


def _names(terrain: Terrain) -> dict[Square, str]:
    """Map each square of a room, door or window to its place's name, making up any that the map does not give."""
    floor_plan, names = layout(terrain), dict[Square, str]()
    taken = set(terrain.places)
    for room in sorted(floor_plan.rooms, key=len, reverse=True):
        given = {name: at for name, at in terrain.places.items() if at in room}
        if len(given) > 1:  # The map gives several names in this room, so each square takes the nearest.
            names |= {square: _nearest(given, square) for square in room}
        else:
            room_name = next(iter(given), None) or _first_free(_usual_names(terrain, room), taken)
            taken.add(room_name)
            names |= dict.fromkeys(room, room_name)
    names |= _opening_names(terrain, floor_plan.openings, names)
    return names | {at: name for name, at in terrain.places.items() if not _is_open_ground(terrain, at)}


def _first_free(usual: Sequence[str], taken: Container[str]) -> str:
    """Return the first of the usual names that is not taken, or else the last with a number, as in `bedroom 2`."""
    numbered = (f"{usual[-1]} {number}" for number in count(2))
    return next(name for name in chain(usual, numbered) if name not in taken)


def _usual_names(terrain: Terrain, room: Sequence[Square]) -> Sequence[str]:
    """Return the names that would suit a room, best first, judging by its contents, its shape and its floor."""
    first, is_upstairs = room[0], room[0].floor != GROUND
    tiles = {terrain[at] for square in room for at in (square, *sides(square))}  # In the room, or beside it.
    if terrain[first] is Tile.CEMENT:
        return ["roof" if is_roof(terrain, first) else "paving" if tiles & OUTDOORS else "shed"]
    if Tile.FIREPLACE in tiles:
        return ["living room", "den"]
    if Tile.RADIO in tiles:
        return ["radio room"]
    if tiles & STEPS:
        return ["landing" if is_upstairs else "hall"]
    if len(room) <= CLOSET_SQUARES:
        return ["closet", "box room" if is_upstairs else "pantry"]
    if all(any(is_narrow(terrain, square, across) for across in ACROSS) for square in room):
        return ["passage"]
    return BEDROOMS if is_upstairs else DAY_ROOMS


def _opening_names(
    terrain: Terrain, openings: Mapping[Square, Sequence[Square]], rooms: Mapping[Square, str]
) -> Iterator[tuple[Square, str]]:
    """Yield each door and window that the map has not named, with a name such as "north kitchen window".

    `openings` maps each door or window to the room squares beside it, and `rooms` maps a square to its room's name.
    A door between two rooms is named after the room with fewer ways in: "pantry door" rather than "hall door".
    """
    ways_in = Counter(rooms[at] for beside in openings.values() if len(beside) > 1 for at in beside)
    sizes = Counter(rooms.values())
    # This groups the openings by plain name, and gives the wall of its room that each is in, such as north.
    walls_by_name: dict[str, dict[Square, Direction | None]] = {}
    for square, beside in openings.items():
        inside = min(beside, key=lambda at: (ways_in[rooms[at]], sizes[rooms[at]]), default=None)
        kind = "window" if terrain[square] in WINDOWS else "door"
        if square not in terrain.places.values():
            plain = f"{rooms[inside]} {kind}" if inside else kind
            walls_by_name.setdefault(plain, {})[square] = inside.toward(square) if inside else None
    for plain, walls in walls_by_name.items():
        yield from _distinct_names(plain, walls)


def _distinct_names(plain: str, walls: Mapping[Square, Direction | None]) -> Iterator[tuple[Square, str]]:
    """Give different names to doors or windows that share the name `plain`. `walls` has the wall that each is in.

    A "kitchen window" becomes "north kitchen window". Of several in one wall, the two at the ends are named after
    their corners, as in "north-west kitchen window". Any that are still alike become "second", "third" and so on.
    """
    times_used = Counter[str]()
    for square, wall in walls.items():
        in_this_wall = sorted(at for at in walls if walls[at] is wall)
        if wall and len(in_this_wall) > 1 and square in (in_this_wall[0], in_this_wall[-1]):
            along = -1 if square == in_this_wall[0] else 1  # -1 is toward the wall's west or north end.
            # One step out through the wall and one along it make a diagonal, such as north-west.
            side = square.toward(square.shifted(wall.dx or along, wall.dy or along))
        else:
            side = wall
        text = f"{side.label} {plain}" if side and len(walls) > 1 else plain
        yield square, ORDINALS[min(times_used[text], len(ORDINALS) - 1)] + text
        times_used[text] += 1
