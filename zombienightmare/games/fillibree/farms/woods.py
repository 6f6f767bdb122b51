"""Growing the trees round a farm, opening the clearings by which the zombies come, and placing any that have come."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import GROUND, ORTHOGONAL, Direction, Square, neighbours, sides, within
from zombienightmare.core.board.paths import flood_fill
from zombienightmare.games.fillibree.charts.people import FAMILY
from zombienightmare.games.fillibree.farms.box import Box
from zombienightmare.games.fillibree.farms.chance import Misfit
from zombienightmare.games.fillibree.farms.site import Site
from zombienightmare.games.fillibree.farms.yard import Yard
from zombienightmare.games.fillibree.state.terrain import OUTDOORS, Tile

DEEPEST_WOODS = 3
GATE_CLEARANCE = 3  # No tree grows within this many squares of the gate.
AVENUE_WIDTH = 2
HEAD_START = 3  # No zombie starts within this many squares of a room.
ORCHARD_CHANCE, ORCHARD_SIZE, ORCHARD_TRIES = 0.6, (7, 5), 40
SQUARES_A_LONE_TREE = 45
N, E, S, W = Direction.N, Direction.E, Direction.S, Direction.W


def grow(site: Site, yard: Yard) -> None:
    """Open the clearings, and plant all of a farm's trees."""
    _keep_ways_clear(site, yard)
    if site.style.favours_the_truck:
        _avenue(site, yard)
    for side in ORTHOGONAL:
        _clearings(site, yard, side)
    if site.chance.happens(ORCHARD_CHANCE):
        _orchard(site, yard)
    for side in ORTHOGONAL:
        _border(site, yard.bounds, side)
    inner = yard.bounds.grown(-1).squares()
    for _ in range(len(inner) // SQUARES_A_LONE_TREE):
        tree = site.chance.pick(inner)
        if site.is_bare(within(tree, 1)):
            site.tiles[tree] = Tile.TREE
    _fill_pockets(site, yard)


def _keep_ways_clear(site: Site, yard: Yard) -> None:
    """Keep trees away from the buildings, the gate, the named places, the truck and the back of the fence."""
    built = [at for at, tile in site.tiles.items() if tile not in OUTDOORS or tile is Tile.TRELLIS]
    gates = [at for at, tile in site.tiles.items() if tile is Tile.LOCKED_GATE]
    by_buildings = [near.on(GROUND) for at in built for near in neighbours(at)]
    by_gates = [at for gate in gates for at in within(gate, GATE_CLEARANCE) if at.y < yard.bounds.bottom]
    by_truck = yard.lane._replace(top=yard.truck.y).grown().squares()
    behind_fence = yard.bounds.grown(-2)._replace(top=yard.fence_row + 1, bottom=yard.fence_row + 1).squares()
    _keep_clear(site, [*by_buildings, *by_gates, *site.places.values(), *by_truck, *behind_fence])


def first_zombies(site: Site, yard: Yard) -> dict[str, Square]:
    """Map the name of each zombie that starts in the yard to a random square of grass away from the house."""
    house = Box.around(at for room in site.rooms for at in room.squares).grown(HEAD_START).squares()
    taken = {*house, *yard.lane.squares(), *site.objects}
    squares = (at for at in yard.bounds.squares() if at.y < yard.fence_row and at not in taken)
    # The first two are Jennifer's husband and son, and the rest are numbered.
    names = [*FAMILY, *(f"z{number + 1}" for number in range(site.siege.first_zombies))]
    grass = site.chance.shuffled(at for at in squares if site[at] is Tile.GRASS)
    return dict(zip(names[: site.siege.first_zombies], grass, strict=False))


def _keep_clear(site: Site, squares: Sequence[Square]) -> None:
    """Keep trees off the squares by drawing grass on any that are empty. Trees are planted only on empty squares."""
    site.fill([at for at in squares if at.floor == GROUND and at not in site.tiles], Tile.GRASS)


def _plant(site: Site, squares: Sequence[Square]) -> None:
    """Plant a tree on each of the squares that has no tile or object yet."""
    site.fill([at for at in squares if site.is_bare([at])], Tile.TREE)


def _avenue(site: Site, yard: Yard) -> None:
    """Line the lane with trees as far as the truck, so that fewer zombies come straight at it."""
    ahead_of_truck = yard.lane._replace(top=yard.bounds.top, bottom=yard.truck.y - 1)
    for side in (W, E):
        _plant(site, ahead_of_truck.beyond(side, AVENUE_WIDTH).squares())
    # A hedge runs the whole length of the lane, on the side away from the house.
    outer = E if yard.lane.left > site.places["hall"].x else W
    _plant(site, yard.lane.beyond(outer, gap=1).squares())
    # The clearings behind the hedge need a way out.
    _keep_clear(site, yard.lane.beyond(outer, gap=2).squares())


def _edge(bounds: Box, side: Direction) -> list[Square]:
    """Return the squares along one edge of the map, corners included."""
    return bounds.beyond(side, gap=-1).squares()


def _clearings(site: Site, yard: Yard, side: Direction) -> None:
    """Spread clearings evenly along one edge of the map. In the north, one is at the end of the truck's lane."""
    inward = side.turned(eighths=4)
    away_from_corners = _edge(yard.bounds, side)[2:-2]
    edge = [at for at in away_from_corners if side is S or at.y < yard.fence_row]
    chosen = [Square(yard.lane.left + 1, yard.bounds.top)] if side is N else []
    free = [at for at in edge if site[at] is site[at.step(inward)] is Tile.GRASS and at not in chosen]
    count = site.size.clearings_a_side - len(chosen)
    if len(free) < count:
        raise Misfit
    last_index, gap_count = len(free) - 1, count - 1
    chosen += [free[last_index * number // gap_count] for number in range(count)]
    site.fill(chosen, Tile.CLEARING)
    depths = range(1, DEEPEST_WOODS + 1)
    paths = [at.shifted(inward.dx * depth, inward.dy * depth) for at in chosen for depth in depths]
    _keep_clear(site, paths)  # Each clearing needs a path through the woods into the yard.


def _orchard(site: Site, yard: Yard) -> None:
    """Plant a small grid of trees on bare ground, if a few random tries find room for it."""
    squares = yard.bounds.grown(-2)._replace(bottom=yard.fence_row).squares()
    for _ in range(ORCHARD_TRIES):
        corner = site.chance.pick(squares)
        plot = Box.sized(corner.x, corner.y, *site.chance.shuffled(ORCHARD_SIZE))
        if plot.right < yard.bounds.right - 1 and site.is_bare(plot.squares()):
            columns, rows = range(plot.left, plot.right + 1, 2), range(plot.top, plot.bottom + 1, 2)
            _plant(site, [Square(x, y) for y in rows for x in columns])
            _keep_clear(site, plot.grown().squares())
            site.places["orchard"] = corner.shifted(1, 1)
            return


def _border(site: Site, bounds: Box, side: Direction) -> None:
    """Plant the woods along one side, varying their depth at random."""
    inward, depth = side.turned(eighths=4), 2
    for at in _edge(bounds, side):
        depth = max(1, min(DEEPEST_WOODS, depth + site.chance.number(-1, 1)))
        _plant(site, [at.shifted(inward.dx * step, inward.dy * step) for step in range(depth)])


def _fill_pockets(site: Site, yard: Yard) -> None:
    """Fill with trees any ground that zombies cannot reach, since a human would be safe there for ever.

    Raise `Misfit` if such a pocket holds a clearing, an object or a named place.
    """
    outdoors = {at for at in yard.bounds.squares() if site[at] in OUTDOORS or site[at] is Tile.CEMENT}

    def steps_from(square: Square) -> set[Square]:
        return set() if site[square] is Tile.FENCE else outdoors.intersection(sides(square))

    reached = flood_fill([yard.stop], steps_from)  # Start in the truck's lane, which leads to a clearing.
    pockets = [at for at in outdoors if at not in reached and site[at] is not Tile.CEMENT]
    if any(site[at] is Tile.CLEARING or at in site.objects or at in site.places.values() for at in pockets):
        raise Misfit
    site.fill(pockets, Tile.TREE)
