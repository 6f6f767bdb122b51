"""Furnishing a farmhouse, and choosing where in it the six humans start."""

from collections.abc import Container
from itertools import zip_longest

from zombienightmare.core.board.grid import GROUND, UPSTAIRS, Direction, Square, neighbours, sides
from zombienightmare.games.fillibree.charts.items import Furniture, Item
from zombienightmare.games.fillibree.charts.people import JENNIFER, PEOPLE
from zombienightmare.games.fillibree.farms.chance import Misfit
from zombienightmare.games.fillibree.farms.purposes import DAY_ROOMS, DINING_ROOM, KITCHEN, LIVING_ROOM, STUDY
from zombienightmare.games.fillibree.farms.site import FarmRoom, Site
from zombienightmare.games.fillibree.state.terrain import DOORS, Tile

ROOM_OF_EACH_CHAIR = (DINING_ROOM, DINING_ROOM, KITCHEN, LIVING_ROOM, STUDY)
RADIO_ROOMS_DOWNSTAIRS = (LIVING_ROOM, DINING_ROOM, *DAY_ROOMS)


def furnish(site: Site) -> FarmRoom:
    """Furnish the house, and return the room that has the radio."""
    chance = site.chance
    living_room, kitchen = site.room(LIVING_ROOM), site.room(KITCHEN)
    _add_fireplace(site, living_room)
    _add_sofa(site, living_room)
    for kind, room in (
        (Furniture.STOVE, kitchen),
        (Furniture.FRIDGE, kitchen),
        (Furniture.CABINET, site.room(DINING_ROOM)),
    ):
        site.furniture[chance.pick(_clear_of(site, room, DOORS))] = kind
    downstairs = [room for room in site.rooms_on(GROUND) if room.name in RADIO_ROOMS_DOWNSTAIRS]
    is_radio_upstairs = chance.happens(site.style.radio_upstairs_chance)
    radio_room = site.room(STUDY) if is_radio_upstairs else chance.pick(downstairs)
    corners_first = _by_a_wall(site, radio_room)
    site.tiles[chance.pick(corners_first[:2])] = Tile.RADIO
    for floor in (GROUND, UPSTAIRS):
        _add_search_squares(site, floor)
    for name in ROOM_OF_EACH_CHAIR:
        site.objects[chance.pick(_free(site, site.room(name)))] = [Item.CHAIR]
    if site.style.favours_the_truck:
        *_, farthest_from_middle = _middle_first(living_room, _free(site, living_room))
        site.objects[farthest_from_middle] = [Item.TRUCK_KEYS]
    for room in site.rooms:  # A room's name goes on the square nearest to its middle.
        walkable = [at for at in room.squares if site[at].human_cost]  # A cost of 0 bars the way.
        site.places[room.name] = _middle_first(room, walkable)[0]
    return radio_room


def starting_squares(site: Site) -> dict[str, Square]:
    """Return where each human starts: Jennifer in the kitchen, and the others in the living room."""
    others = site.chance.shuffled(name for name in PEOPLE if name != JENNIFER)
    return _stand_in(site, KITCHEN, [JENNIFER]) | _stand_in(site, LIVING_ROOM, others)


def _stand_in(site: Site, room_name: str, names: list[str]) -> dict[str, Square]:
    """Give each of the named humans a free square near the middle of a room."""
    room = site.room(room_name)
    squares = _middle_first(room, _free(site, room))
    if len(squares) < len(names):
        raise Misfit
    return dict(zip(names, squares, strict=False))


def _middle_first(room: FarmRoom, squares: list[Square]) -> list[Square]:
    middle = room.box.middle()
    return sorted(squares, key=lambda at: abs(at.x - middle.x) + abs(at.y - middle.y))


def _free(site: Site, room: FarmRoom) -> list[Square]:
    """Return the squares of a room that are plain floor, with no furniture or object on them."""
    bare = (at for at in room.squares if at not in site.furniture and at not in site.objects)
    return [at for at in bare if site[at] is Tile.FLOOR]


def _by_a_wall(site: Site, room: FarmRoom) -> list[Square]:
    """Return the free squares along a room's walls, corners first, except those in front of a door or window."""
    inside = set(room.squares)
    # For each free square, list the tiles beside it that are not part of the room.
    edge_tiles = {at: [site[side] for side in sides(at) if side not in inside] for at in _free(site, room)}
    squares = [at for at, tiles in edge_tiles.items() if set(tiles) == {Tile.WALL}]
    return sorted(site.chance.shuffled(squares), key=lambda at: -len(edge_tiles[at]))  # A corner has two.


def _clear_of(site: Site, room: FarmRoom, tiles: Container[Tile]) -> list[Square]:
    """Return a room's free squares that are against a wall and not next to any of `tiles`, such as doors."""
    return [at for at in _by_a_wall(site, room) if not any(site[near] in tiles for near in neighbours(at))]


def _add_fireplace(site: Site, room: FarmRoom) -> None:
    """Build the hearth near the middle of a wall, and lean the poker beside it."""
    most_central = _middle_first(room, _by_a_wall(site, room))[:3]
    hearth = site.chance.pick(most_central)
    site.tiles[hearth] = Tile.FIREPLACE
    beside_hearth = [at for at in _free(site, room) if at in sides(hearth)]
    site.objects[site.chance.pick(beside_hearth)] = [Item.POKER]


def _add_sofa(site: Site, room: FarmRoom) -> None:
    """Put a sofa on two adjacent squares along a wall, away from the doors and the fireplace."""
    clear = _clear_of(site, room, DOORS | {Tile.FIREPLACE})
    pairs = [
        (at, at.step(way)) for at in clear for way in (Direction.E, Direction.S) if at.step(way) in clear
    ]
    site.furniture |= dict.fromkeys(site.chance.pick(pairs), Furniture.SOFA)


def _add_search_squares(site: Site, floor: int) -> None:
    """Mark the squares that can be searched on one floor, spreading them evenly among its rooms."""
    rooms = site.chance.shuffled(room for room in site.rooms_on(floor) if not room.is_hall)
    squares_by_room = [_by_a_wall(site, room) for room in rooms]
    # Take each room's first square, then each room's second, and so on. A room that has run out gives None.
    squares = [at for one_from_each in zip_longest(*squares_by_room) for at in one_from_each if at]
    if len(squares) < site.size.searches_a_floor:
        raise Misfit
    site.fill(squares[: site.size.searches_a_floor], Tile.SEARCH)
