"""Laying out the land round a farmhouse: the truck's lane, the pump, the shed and the fence."""

from typing import NamedTuple

from zombienightmare.core.board.grid import GROUND, Direction, Square, neighbours
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.farms.box import Box
from zombienightmare.games.fillibree.farms.house import House
from zombienightmare.games.fillibree.farms.site import Site
from zombienightmare.games.fillibree.state.pieces import TRUCK_LENGTH, TRUCK_WIDTH
from zombienightmare.games.fillibree.state.terrain import Tile

EAST_LANE_CHANCE = 0.7  # The driver's door and the tank are on the west, so they face a house that is there.
PUMP_OFFSET = (-2, TRUCK_LENGTH + 1)  # From the truck's stop, this leaves one square between tank and pump.
# The pump stands in the gap between the house and a lane to its east.
LANE_GAP = {Direction.E: 3, Direction.W: 1}
SHED_WIDTH, SHED_LENGTH, LUMBER_IN_THE_SHED, LUMBER_BESIDE_IT = 2, 3, 2, 3
OUTER_MARGIN, SOUTH_FIELD, GATE_MARGIN = 3, 4, 5


class Yard(NamedTuple):
    """The layout of the land round the house: the map's bounds, the truck's lane and the fence."""

    bounds: Box  # This is the whole map.
    lane: Box
    truck: Square  # The truck's front left corner starts here.
    stop: Square  # The truck is here once it has been pushed back to the pump.
    fence_row: int


def lay_out(site: Site, house: House) -> Yard:
    """Draw the lane beside the house, then the pump and the shed, and fit the fence and the map round them."""
    chance, size = site.chance, site.size
    built = Box.around(site.tiles)
    side = Direction.E if chance.happens(EAST_LANE_CHANCE) else Direction.W
    north = min(house.walls.top - chance.number(*size.front_yard), built.top - OUTER_MARGIN - 2)
    lane = built.beyond(side, TRUCK_WIDTH, LANE_GAP[side])  # Its top and bottom are set below.
    truck = Square(lane.left, house.walls.top - chance.number(1, 2))
    pushes_to_pump = max(2, int(size.push_share * chance.number(*site.style.pushes)))
    stop = truck.shifted(0, pushes_to_pump)
    lane = lane._replace(top=north + 1, bottom=stop.y + TRUCK_LENGTH - 1)
    site.fill(lane.squares(), Tile.GRASS)
    site.fill([at for at in lane.squares() if at.x in (lane.left, lane.right)], Tile.TRACKS)
    pump = stop.shifted(*PUMP_OFFSET)
    site.tiles[pump] = Tile.PUMP
    if site.style.is_shed_by_the_pump:
        gap = 2 if side is Direction.E else 5  # West of the lane, the shed must also clear the pump.
        _shed(site, lane.beyond(side, SHED_WIDTH, gap), side, top=pump.y - SHED_LENGTH)
    else:
        far = side.turned(eighths=4)
        top = chance.number(house.walls.top, built.bottom - 2)
        _shed(site, built.beyond(far, SHED_WIDTH, gap=3), far, top)

    # The edges of the map and the fence go round all that has been drawn, and a verge beside the lane.
    verge = lane.beyond(side, 2 if site.style.favours_the_truck else 1)
    taken = Box.around([*site.tiles, *verge.squares()])
    side_yard = chance.number(*size.side_yard)
    fence_row = taken.bottom + 1 + chance.number(*size.back_yard)
    west = min(taken.left - OUTER_MARGIN, built.left - side_yard)
    east = max(taken.right + OUTER_MARGIN, built.right + side_yard)
    bounds = Box(west, north, east, fence_row + SOUTH_FIELD)
    site.fill(Box(west + 1, fence_row, east - 1, fence_row).squares(), Tile.FENCE)
    site.tiles[Square(chance.number(west + GATE_MARGIN, east - GATE_MARGIN), fence_row)] = Tile.LOCKED_GATE
    site.places |= _yard_names(built, fence_row) | {"drive": truck.shifted(1, TRUCK_LENGTH)}
    return Yard(bounds, lane, truck, stop, fence_row)


def _shed(site: Site, columns: Box, side: Direction, top: int) -> None:
    """Build and stock the shed on one `side` of the house, with its door toward the house.

    The shed's floor starts at the left edge of `columns`, and at the row `top`.
    """
    shed = Box.sized(columns.left, top, SHED_WIDTH, SHED_LENGTH)
    site.wall_in(shed, GROUND, Tile.CEMENT)
    toward_house = side.turned(eighths=4)
    door = shed.beyond(toward_house).middle()
    site.tiles[door] = Tile.SHED_DOOR if site.style.is_shed_by_the_pump else Tile.LOCKED_SHED_DOOR
    shelves = site.chance.shuffled(at for at in shed.squares() if at.y != door.y)
    contents = ([Item.CAN], [Item.SHELLS], [Item.LUMBER] * LUMBER_IN_THE_SHED)
    site.objects |= dict(zip(shelves, contents, strict=False))
    # More lumber is stacked outside, against the north or the south wall.
    woodpile = shed.beyond(site.chance.pick((Direction.N, Direction.S)), gap=1).squares()
    site.objects |= {woodpile[0]: [Item.LUMBER] * (LUMBER_BESIDE_IT - 1), woodpile[1]: [Item.LUMBER]}
    # Drawing grass round the door and the woodpile keeps trees from being planted there.
    surroundings = [at for square in (door, *woodpile) for at in neighbours(square) if at not in site.tiles]
    site.fill(surroundings, Tile.GRASS)


def _yard_names(built: Box, fence_row: int) -> dict[str, Square]:
    return {
        "front yard": built.beyond(Direction.N).middle(),
        "back yard": built.beyond(Direction.S).middle(),
        "west yard": built.beyond(Direction.W).middle(),
        "east yard": built.beyond(Direction.E).middle(),
        "south field": Square(built.middle().x, fence_row + 2),
    }
