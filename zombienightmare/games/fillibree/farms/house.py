"""The shell of a farmhouse: a hall with the stairs, rooms on both sides, wings, a porch and the roofs."""

from collections.abc import Iterator
from typing import NamedTuple

from zombienightmare.core.board.grid import GROUND, UPSTAIRS, Direction, Square, sides
from zombienightmare.games.fillibree.farms.box import Box
from zombienightmare.games.fillibree.farms.chance import Chance, Misfit
from zombienightmare.games.fillibree.farms.site import FarmRoom, Site
from zombienightmare.games.fillibree.state.terrain import Tile

FLOORS = (GROUND, UPSTAIRS)
NARROWEST_ROOM, LONGEST_ROOM = 3, 9
DEEPEST_WING, GAP_BETWEEN_WINGS = 4, 4
LARGEST_ROOM = {GROUND: 42, UPSTAIRS: 30}
STAIR_LENGTH, STAIRWELL_WIDTH, PORCH_DEPTH, SHORTEST_PORCH = 3, 4, 2, 7
SET_BACK, SET_BACK_CHANCE = 3, 0.5  # A wide side may stop this far short upstairs, which leaves a roof.
SIDE_PORCH_CHANCE, SECOND_TRELLIS_CHANCE = 0.4, 0.3
START, MIDDLE, END = range(3)  # These are the places along a wall, counted from the west or the north.
N, E, S, W = Direction.N, Direction.E, Direction.S, Direction.W


class Outline(NamedTuple):
    """A shape of house. Each wing has its side of the house, and its place along that wall."""

    description: str
    wings: tuple[tuple[Direction, int], ...] = ()


OUTLINES = (
    Outline("A plain house"),
    Outline("An L-shaped house", ((S, START),)),
    Outline("An L-shaped house", ((S, END),)),
    Outline("A T-shaped house", ((S, MIDDLE),)),
    Outline("A house with a front wing", ((N, START),)),
    Outline("A house with a lean-to", ((W, END),)),
    Outline("A house with a lean-to", ((E, MIDDLE),)),
    Outline("A U-shaped house", ((S, START), (S, END))),
    Outline("A rambling house", ((N, END), (S, START))),
)


class House(NamedTuple):
    """The facts about a built house that are needed to lay out its yard and describe the farm."""

    walls: Box  # This goes round the main block alone.
    outline: Outline
    stair_width: int


def build(site: Site, outline: Outline) -> House:
    """Draw a house's rooms, stairs, porches, roofs and trellises on the site. Doors and windows come later."""
    chance = site.chance
    stair_width = chance.pick(site.style.stair_widths)
    _main_block(site, stair_width)
    walls = Box.around(site.tiles)
    for side, place in outline.wings:
        _wing(site, walls, side, place)
    _porches(site, walls)
    # Whatever has no upper storey gets a flat roof.
    roof = [at.on(UPSTAIRS) for at in site.tiles if at.on(UPSTAIRS) not in site.tiles]
    site.fill(roof, Tile.CEMENT)
    trellises = 2 if chance.happens(SECOND_TRELLIS_CHANCE) else 1
    for _ in range(trellises):
        _trellis(site, roof)
    return House(walls, outline, stair_width)


def _main_block(site: Site, stair_width: int) -> None:
    """Draw both floors of the house without its wings: a hall that ends in the stairs, with rooms on both sides.

    Every box is planned as if the hall ran south, and `turned` then puts it where it belongs in this house.
    """
    chance = site.chance
    block = chance.pick(site.size.blocks)
    length = chance.number(*block.length)
    # Only a long hall is roomy enough without a passage beside the stairs.
    passage_width = 0 if block.runs_east and stair_width > 1 else chance.number(1, 2)
    hall_width = stair_width + 1 + passage_width if passage_width else stair_width  # The 1 is a wall.
    hall_and_stairs = Box.sized(0, 0, hall_width, length)
    stairs = Box.sized(0, length - STAIR_LENGTH, stair_width, STAIR_LENGTH)
    flip_x = chance.pick((1, -1))
    flip_y = chance.pick((1, -1)) if block.runs_east else 1

    def turned(box: Box) -> Box:
        """Mirror a box of the plan as this house is mirrored, and swap its axes if the hall runs east."""
        corners = (box.left, box.top), (box.right, box.bottom)
        box = Box.around(Square(flip_x * x, flip_y * y) for x, y in corners)
        return box.transposed() if block.runs_east else box

    widths = {side: chance.number(*block.side_width) for side in (W, E)}
    for floor in FLOORS:
        site.wall_in(turned(hall_and_stairs), floor)
        hall = turned(hall_and_stairs._replace(bottom=stairs.top - 1))
        site.rooms.append(FarmRoom(hall, floor, "hall" if floor == GROUND else "landing", is_hall=True))
        site.fill(turned(stairs.beyond(E)).squares(floor), Tile.WALL)  # This wall runs beside the stairs.
        site.fill(turned(stairs).squares(floor), Tile.STAIRS)
        site.fill(turned(stairs._replace(top=stairs.bottom)).squares(floor), Tile.LAST_STAIR)
        for side, width in widths.items():
            # The upper storey may be narrower than the one below, which leaves a flat roof.
            can_set_back = floor == UPSTAIRS and width - SET_BACK > NARROWEST_ROOM
            set_back = SET_BACK if can_set_back and chance.happens(SET_BACK_CHANCE) else 0
            _divide_into_rooms(site, turned(hall_and_stairs.beyond(side, width - set_back, gap=1)), floor)


def _divide_into_rooms(site: Site, box: Box, floor: int) -> None:
    for part in _parts(site.chance, box, LARGEST_ROOM[floor]):
        site.wall_in(part, floor)
        site.rooms.append(FarmRoom(part, floor))


def _parts(chance: Chance, box: Box, largest: int) -> Iterator[Box]:
    """Yield the rooms made by splitting a box with walls, until none is too long or has an area above `largest`.

    A box that is too short for two rooms is not split, whatever its area.
    """
    short, long = sorted((box.width, box.height))
    is_too_short_to_split = long <= 2 * NARROWEST_ROOM
    if is_too_short_to_split or (box.area <= largest and long <= min(LONGEST_ROOM, 2 * short)):
        yield box
    elif box.width > box.height:  # Swap the axes, so that the branch below splits the longer side.
        yield from (part.transposed() for part in _parts(chance, box.transposed(), largest))
    else:
        wall_row = chance.number(box.top + NARROWEST_ROOM, box.bottom - NARROWEST_ROOM)
        yield from _parts(chance, box._replace(bottom=wall_row - 1), largest)
        yield from _parts(chance, box._replace(top=wall_row + 1), largest)


def _stretch(strip: Box, side: Direction, length: int, place: int) -> Box:
    """Return up to `length` of a strip that runs along a `side` of the house. `place` is `START`, `MIDDLE` or `END`."""
    if side in (E, W):
        return _stretch(strip.transposed(), N, length, place).transposed()
    length = min(length, strip.width)
    spare = strip.width - length
    offset = {START: 0, MIDDLE: spare // 2, END: spare}[place]
    return Box.sized(strip.left + offset, strip.top, length, strip.height)


def _wing(site: Site, walls: Box, side: Direction, place: int) -> None:
    """Build a one-storey wing against one side of the house's `walls`, at its `START`, `MIDDLE` or `END`."""
    depth = site.chance.number(NARROWEST_ROOM, DEEPEST_WING)
    length = site.chance.number(*site.size.wing_length)
    if (side, place) == (S, MIDDLE):
        length += STAIRWELL_WIDTH  # The wing must reach past the stairs to have a door.
    inside_walls = walls.grown(-1)
    wing = _stretch(inside_walls.beyond(side, depth, gap=1), side, length, place)
    # Two wings on one side need a yard between them.
    flanks = (W, E) if side in (N, S) else (N, S)
    for flank in flanks:
        if not site.is_bare(wing.beyond(flank, GAP_BETWEEN_WINGS).squares()):
            raise Misfit
    _divide_into_rooms(site, wing, GROUND)


def _porches(site: Site, walls: Box) -> None:
    """Pave a porch along the front, and sometimes round one corner. Its roof is added with the others."""
    chance = site.chance
    front = walls.beyond(N, PORCH_DEPTH)
    if chance.happens(SIDE_PORCH_CHANCE):
        flank = walls._replace(top=front.top).beyond(chance.pick((W, E)), PORCH_DEPTH)
        squares = front.squares() + flank.squares()
    else:
        squares = _stretch(front, N, chance.number(SHORTEST_PORCH, front.width), MIDDLE).squares()
    porch = [at for at in squares if at not in site.tiles]
    site.fill(porch, Tile.CEMENT)
    site.places["porch"] = chance.pick(porch)


def _trellis(site: Site, roof: list[Square]) -> None:
    """Put a trellis on a random empty square of ground beside one of the `roof` squares."""
    ground = [at.on(GROUND) for square in roof for at in sides(square)]
    foot = site.chance.pick([at for at in ground if site.is_bare([at])])
    site.fill([foot.on(floor) for floor in FLOORS], Tile.TRELLIS)
