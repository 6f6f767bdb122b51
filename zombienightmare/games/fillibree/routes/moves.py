"""The graph of moves as masks, which can be searched many times faster than single squares."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from itertools import product
from operator import or_
from weakref import WeakKeyDictionary

from zombienightmare.core.board.grid import DIRECTIONS, Direction, Square
from zombienightmare.core.board.masks import Links, Mask, bits, numbering
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.board.rings import Costs, Rings, Step, flood
from zombienightmare.games.fillibree.routes.graph import NO_FOOTING, MoveGraph, Walker, graph_for
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.terrain import OPAQUE, Terrain, Tile

FEW_SQUARES = 60  # With no more than these to update, it is quicker not to look for those that are alike.
WALKS_REMEMBERED = 256


class Moves:
    """Every move that one kind of walker can make. A move is closed if something must first be broken or unlocked.

    A mask is a set of squares, held as the bits of an integer. `Rings` holds the cost of each square in a search.
    """

    def __init__(self, terrain: Terrain) -> None:
        self.numbering = numbering(terrain.width, terrain.height, len(terrain.floors))
        self.bit, self.mask, self.members = self.numbering.bit, self.numbering.mask, self.numbering.members
        self.attacks = Links()  # This links each square to those that can be attacked from it.
        self._open: dict[int, Links] = {}  # In this and the next, the key is the cost of the move.
        self._open_or_closed: dict[int, Links] = {}
        # These remember the answers of `walk`, `ways_into` and `reach`.
        self._walks = lru_cache(WALKS_REMEMBERED)(self._walk)
        self._ways_into: dict[Mask, list[Square]] = {}
        self._reaches: dict[tuple[Square, int], tuple[Rings, Mask]] = {}

    def catch_up(self, graph: MoveGraph) -> None:
        """Update the masks to match a graph, by rebuilding the moves from each square that it reports as stale."""
        stale = [square for square in graph.take_stale() if square in self.bit]
        if not stale:
            return
        self._walks.cache_clear()
        self._ways_into.clear()
        changed = self.mask(stale)
        # A remembered reach is still right if its walk passes through no changed square.
        self._reaches = {
            key: (walk, zone) for key, (walk, zone) in self._reaches.items() if not walk.reached & changed
        }
        for links in (self.attacks, *self._open.values(), *self._open_or_closed.values()):
            links.discard(changed)
        for direction, alike in self._alike(graph, changed & ~tile_mask(graph.state, NO_FOOTING)):
            # One square stands for its group. A link is stored as the number of bits by which a move shifts it.
            position = alike.bit_length()
            square = self.numbering.squares[position - 1]
            if edge := graph.edge(square, direction):
                tables = (self._open_or_closed, self._open) if edge.open else (self._open_or_closed,)
                for by_cost in tables:
                    if edge.cost not in by_cost:
                        by_cost[edge.cost] = Links()
                    by_cost[edge.cost].add(alike, self.bit[edge.to].bit_length() - position)
            for target in graph.targets(square, [direction]) if graph.walker is Walker.ZOMBIE else ():
                self.attacks.add(alike, self.bit[target].bit_length() - position)

    def _alike(self, graph: MoveGraph, squares: Mask) -> Iterator[tuple[Direction, Mask]]:
        """For each direction, split squares into groups from which a move that way meets the same things.

        The rules then need to be asked about only one square of each group. A move that passes furniture, a barricade
        or the truck, or that meets a locked door, is special, and its square is a group by itself.
        """
        if squares.bit_count() <= FEW_SQUARES:
            yield from product(DIRECTIONS, bits(squares))
            return
        state, shift, other_floor = graph.state, self.numbering.shift, self.numbering.other_floor
        tiles = [tile_mask(state, [Tile(tile)]) for tile in sorted(set(state.terrain.text()))]
        # Whoever steps into the air upstairs lands on the tile below.
        air = tile_mask(state, [Tile.AIR]) & ~self.numbering.ground_floor
        landings = [*(tile & ~air for tile in tiles), *(other_floor(tile) & air for tile in tiles)]
        fixtures, opaque = self.mask(graph.fixtures), tile_mask(state, OPAQUE)
        fixtures |= other_floor(fixtures) & air
        # The tile that a move starts on matters only at these doors, which open from one side.
        one_sided_doors = tile_mask(state, [Tile.LOCKED_HOUSE_DOOR, Tile.LOCKED_SHED_DOOR])
        for direction in DIRECTIONS:
            # Shifting a mask against the direction gives the squares from which a move leads into that mask.
            dx, dy = -direction.dx, -direction.dy
            beside_fixtures = (shift(fixtures, x, y) for x in (0, dx) for y in (0, dy))
            special = squares & reduce(or_, beside_fixtures, shift(one_sided_doors, dx, dy))
            groups = _split([squares & ~special], [self.numbering.ground_floor])
            groups = _split(groups, (shift(landing, dx, dy) for landing in landings))
            between_obstacles = shift(opaque, dx, 0) & shift(opaque, 0, dy)
            groups = _split(groups, [between_obstacles])
            yield from product([direction], [*bits(special), *groups])

    def walk(self, starts: Mask, budget: int, blocked: Mask = 0, opened: Mask = 0, until: Mask = 0) -> Rings:
        """Find the squares within `budget` movement points of the `starts`, with their costs. The result is cached.

        The walk never enters the squares `blocked`, and makes a closed move only into the squares `opened`. It stops
        early once it has reached all the squares of `until`.
        """
        return self._walks(starts, budget, blocked, opened, until)

    def _walk(self, starts: Mask, budget: int, blocked: Mask, opened: Mask, until: Mask) -> Rings:
        steps: list[Step] = [(cost, links.forward) for cost, links in self._open.items() if cost <= budget]
        if opened:  # Every closed move costs one point.
            steps.append((1, lambda ring: self._open_or_closed[1].forward(ring) & opened))
        return flood(self.numbering, {0: starts}, steps, blocked=blocked, limit=budget, until=until)

    def walk_to(self, goals: Mask, budget: int, blocked: Mask = 0) -> Rings:
        """Find the squares from which a goal can be walked to within a budget."""
        steps = [(cost, links.backward) for cost, links in self._open.items() if cost <= budget]
        return flood(self.numbering, {0: goals}, steps, blocked=blocked, limit=budget)

    def costs_to(
        self,
        goals: Costs,
        tolls: Costs | None = None,
        blocked: Mask = 0,
        limit: int = BARRED,
        until: Mask = 0,
    ) -> Rings:
        """Find the cost from each square to the nearest goal, by open and closed moves. `flood` explains the rest."""
        steps = [(cost, links.backward) for cost, links in self._open_or_closed.items()]
        return flood(self.numbering, goals, steps, tolls=tolls, blocked=blocked, limit=limit, until=until)

    def costs_from(
        self,
        starts: Mask,
        tolls: Costs | None = None,
        blocked: Mask = 0,
        limit: int = BARRED,
        until: Mask = 0,
    ) -> Rings:
        """Find the cost to each square from the nearest start, by open and closed moves."""
        steps = [(cost, links.forward) for cost, links in self._open_or_closed.items()]
        origins = {0: starts}
        return flood(self.numbering, origins, steps, tolls=tolls, blocked=blocked, limit=limit, until=until)

    def entering(self, squares: Mask) -> Mask:
        """Return the squares from which one move, open or closed, leads into some squares."""
        return reduce(or_, (links.backward(squares) for links in self._open_or_closed.values()), 0)

    def ways_into(self, room: Mask) -> list[Square]:
        """Return a room's entrances: the squares next to it that can themselves be entered from farther outside."""
        if room not in self._ways_into:
            border = self.entering(room) & ~room
            outside = ~room & ~border
            self._ways_into[room] = [
                at for at in self.members(border) if self.entering(self.bit[at]) & outside
            ]
        return self._ways_into[room]

    def steps(self, walk: Rings, end: Square) -> list[Direction]:
        """Return the directions that lead to a square of a `walk`. Of the cheapest routes, it takes the straightest."""
        directions: list[Direction] = []
        cost = walk.cost(end)
        start = self.numbering.squares[walk.within(0).bit_length() - 1]  # Only the start costs nothing.
        while cost:  # Go backward from the end, each time to the square that is nearest to the start.
            _, before, step_cost = min(
                ((at.x - start.x) ** 2 + (at.y - start.y) ** 2, at, step_cost)
                for step_cost, links in self._open.items()
                for at in self.members(links.backward(self.bit[end]) & walk.within(cost - step_cost))
            )
            direction = before.toward(end.on(before.floor))
            assert direction
            directions.append(direction)
            end = before
            cost -= step_cost
        return directions[::-1]

    def reach(self, square: Square, budget: int) -> tuple[Mask, Mask]:
        """Return the squares that a zombie could walk to, and those it could attack, ignoring pieces and fire."""
        walk, attackable = self._reaches.get((square, budget)) or self._find_and_cache_reach(square, budget)
        return walk.reached, attackable

    def walk_from(self, square: Square, budget: int, blocked: Mask) -> Rings:
        """Find the squares within `budget` points of a square, reusing a cached walk if it meets nothing `blocked`."""
        walk, _ = self._reaches.get((square, budget)) or self._find_and_cache_reach(square, budget)
        start = self.bit[square]
        in_the_way = walk.reached & blocked & ~start
        return self.walk(start, budget, blocked) if in_the_way else walk

    def _find_and_cache_reach(self, square: Square, budget: int) -> tuple[Rings, Mask]:
        walk = self.walk(self.bit[square], budget)
        attackable = self.attacks.forward(walk.reached)
        self._reaches[square, budget] = walk, attackable
        return walk, attackable

    def zone(self, square: Square, budget: int) -> Mask:
        """Return the squares that a zombie could attack after walking up to `budget` movement points from a square."""
        _, zone = self.reach(square, budget)
        return zone

    def by_cost(self, costs: Mapping[Square, int]) -> dict[int, Mask]:
        """Turn a cost for each square into a mask of squares for each cost, which is the form that searches take."""
        grouped: dict[int, Mask] = {}
        for square, cost in costs.items():
            grouped[cost] = grouped.get(cost, 0) | self.bit.get(square, 0)
        return grouped


def _split(groups: list[Mask], kinds: Iterable[Mask]) -> list[Mask]:
    """Split each group by some masks that do not overlap. What is in none of them stays together."""
    kinds = [kind for kind in kinds if kind]
    kinds.append(~reduce(or_, kinds, 0))  # The last kind is every square that is in no other.
    return [part for group in groups for kind in kinds if (part := group & kind)]


_moves: WeakKeyDictionary[MoveGraph, Moves] = WeakKeyDictionary()


def moves_for(state: State, walker: Walker) -> Moves:
    """Return the moves of a kind of walker. They are valid only until the map or the furniture next changes."""
    graph = graph_for(state, walker)
    if graph not in _moves:
        _moves[graph] = Moves(state.terrain)
    (moves := _moves[graph]).catch_up(graph)
    return moves


def tile_mask(state: State, kinds: Iterable[Tile]) -> Mask:
    """Return the squares that have any of these tiles."""
    return _tile_mask(state.terrain.text(), frozenset(kinds))


@lru_cache(maxsize=64)
def _tile_mask(text: str, kinds: frozenset[Tile]) -> Mask:
    """Write the terrain as a binary number, with a 1 for each of these tiles. The first square is the lowest bit."""
    return int(text[::-1].translate({ord(tile): "01"[tile in kinds] for tile in Tile}), 2)
