"""Cutting the doors and windows of a farmhouse."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from zombienightmare.core.board.grid import GROUND, ORTHOGONAL, UPSTAIRS, Direction, Square, neighbours
from zombienightmare.games.fillibree.farms.chance import Misfit
from zombienightmare.games.fillibree.farms.purposes import DINING_ROOM, KITCHEN, LIVING_ROOM
from zombienightmare.games.fillibree.farms.site import FarmRoom, Site
from zombienightmare.games.fillibree.state.rooms import OPENINGS
from zombienightmare.games.fillibree.state.terrain import Tile

SHORTCUT_CHANCE = {GROUND: 0.6, UPSTAIRS: 0.3}  # Two rooms that need no door between them may still have one.
DOORWAY_CHANCE = {GROUND: 0.35, UPSTAIRS: 0.3}  # A doorway has no door in it.
OPEN_PLAN = {"hall", LIVING_ROOM, DINING_ROOM}  # No door hangs between two of these.
SIDE_DOOR_CHANCE = 0.25
LONG_WALL = 7  # A wall of this length has two windows.
N, E, S, W = Direction.N, Direction.E, Direction.S, Direction.W


def cut(site: Site) -> None:
    """Cut the inner doors, then the outer ones, and then the windows. The front door opens onto the porch."""
    _join_rooms(site, GROUND)
    _join_rooms(site, UPSTAIRS)
    best_rooms_first = [site.room("hall"), site.room(LIVING_ROOM), *site.rooms_on(GROUND)]
    front_walls = (_outer_walls(site, room, N) for room in best_rooms_first)
    porch_walls = ([at for at in wall if site[at.step(N)] is Tile.CEMENT] for wall in front_walls)
    _outer_door(site, "front door", porch_walls)
    _outer_door(site, "back door", (_outer_walls(site, site.room(KITCHEN), side) for side in (S, E, W)))
    if site.chance.happens(SIDE_DOOR_CHANCE):
        rooms = site.chance.shuffled(site.rooms_on(GROUND))
        _outer_door(site, "side door", (_outer_walls(site, room, side) for room in rooms for side in (E, W)))
    for room in site.rooms:
        _windows(site, room)


def _walls(site: Site, room: FarmRoom, side: Direction, is_goal: Callable[[Square], bool]) -> list[Square]:
    """Return the squares of a room's wall on one side where a door or window would fit and would open onto a goal."""

    def fits(wall: Square) -> bool:
        is_clear = not any(site[at] in OPENINGS or site[at] is Tile.TRELLIS for at in neighbours(wall))
        flanks = (wall.step(side.turned(eighths)) for eighths in (2, -2))  # These are to its left and right.
        return is_clear and all(site[at] is Tile.WALL for at in (wall, *flanks))

    return [at for at in room.box.beyond(side).squares(room.floor) if is_goal(at.step(side)) and fits(at)]


def _outer_walls(site: Site, room: FarmRoom, side: Direction) -> list[Square]:
    """Return the squares of a room's wall on one side where a door or window to the outdoors would fit."""
    return _walls(site, room, side, site.is_outside)


def _inner_part(walls: Sequence[Square]) -> Sequence[Square]:
    """Return a stretch of wall without its two end squares, if it has others, to keep doors out of corners."""
    return walls[1:-1] or walls


def _join_rooms(site: Site, floor: int) -> None:
    """Cut a floor's inner doors so that every room connects to the hall, directly if it can, and add some shortcuts."""
    chance, rooms = site.chance, site.rooms_on(floor)
    groups = {room: [room] for room in rooms}  # This maps each room to all those connected with it so far.
    # The hall is the first room of its floor, so this puts the pairs that include it first.
    pairs = sorted(chance.shuffled(combinations(rooms, 2)), key=lambda pair: not pair[0].is_hall)
    for one, other in pairs:
        is_in_other = set(other.squares).__contains__
        shared_wall = [at for side in ORTHOGONAL for at in _walls(site, one, side, is_in_other)]
        names = {one.name, other.name}
        is_needed = other not in groups[one] or names == {KITCHEN, DINING_ROOM}
        is_private = "bathroom" in names
        if shared_wall and (is_needed or (not is_private and chance.happens(SHORTCUT_CHANCE[floor]))):
            is_doorless = names <= OPEN_PLAN or (not is_private and chance.happens(DOORWAY_CHANCE[floor]))
            site.tiles[chance.pick(_inner_part(shared_wall))] = Tile.FLOOR if is_doorless else Tile.INNER_DOOR
            joined = [room for room in rooms if room in groups[one] or room in groups[other]]
            groups |= dict.fromkeys(joined, joined)
    if len(groups[rooms[0]]) < len(rooms):  # Some room cannot be reached from the hall.
        raise Misfit


def _outer_door(site: Site, name: str, stretches: Iterable[list[Square]]) -> None:
    """Put a locked door called `name` in the first stretch of wall that is not empty, or raise `Misfit` if all are."""
    first_stretch = next(filter(None, stretches), [])
    door = site.chance.pick(_inner_part(first_stretch))
    site.tiles[door], site.places[name] = Tile.LOCKED_HOUSE_DOOR, door


def _windows(site: Site, room: FarmRoom) -> None:
    """Give a room its windows: at least one unless it is a hall, and one in each wall that overlooks a roof."""
    needs_window = not room.is_hall
    for side in site.chance.shuffled(ORTHOGONAL):
        spots = _outer_walls(site, room, side)
        over_roof = [at for at in spots if room.floor == UPSTAIRS and site[at.step(side)] is Tile.CEMENT]
        if spots and (over_roof or needs_window or site.chance.happens(site.style.window_chance)):
            needs_window = False
            stretch = over_roof or spots
            windows = [stretch[1], stretch[-2]] if len(stretch) >= LONG_WALL else [stretch[len(stretch) // 2]]
            site.fill(windows, Tile.WINDOW)
