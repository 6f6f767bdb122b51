"""The map as a graph of moves, which is worked out from the movement rule as each square is needed."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache

from zombienightmare.core.board.grid import DIRECTIONS, GROUND, UPSTAIRS, Direction, Square, neighbours
from zombienightmare.core.board.paths import Edge
from zombienightmare.games.fillibree.rules import barriers, combat
from zombienightmare.games.fillibree.rules.geometry import squeezes
from zombienightmare.games.fillibree.rules.movement import plan_move
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import CAB, Lock, Truck
from zombienightmare.games.fillibree.state.terrain import FLOORING, LINKS, Tile

MOST_CHANGES = 200  # With more changed squares than this, it is quicker to forget everything.
NO_FOOTING = (Tile.AIR, Tile.WALL, Tile.TREE)


class Walker(Enum):
    """The kind of piece for which a graph of moves is made."""

    HUMAN = auto()
    LEAPER = auto()  # This is a human who is willing to jump from the roof.
    ZOMBIE = auto()


class MoveGraph:
    """The moves that one kind of walker can make from each square.

    An edge that is not open leads through something that a zombie could break or a human could unlock.
    """

    def __init__(self, walker: Walker, state: State) -> None:
        self.walker, self.state = walker, state
        # These are the terrain, furniture, barricades and truck as last seen, so that `catch_up` can spot changes.
        self._tiles = ""  # This has one character for each square. It is empty until the first `catch_up`.
        self._fixtures: set[tuple[Square, object]] = set()
        self._stale: set[Square] = set(state.terrain.tiles)  # The moves from these squares may have changed.
        # These remember the answers of `exits` and `entries`.
        self._exits: dict[Square, Sequence[Edge]] = {}
        self._entries: dict[Square, Sequence[tuple[Square, int]]] = {}

    def exits(self, square: Square) -> Sequence[Edge]:
        """Return the moves that lead out of a square, including those through something that must first be opened."""
        if (known := self._exits.get(square)) is None:
            directions = DIRECTIONS if self.can_stand(square) else ()
            found = (self.edge(square, direction) for direction in directions)
            known = self._exits[square] = tuple(filter(None, found))
        return known

    def entries(self, square: Square) -> Sequence[tuple[Square, int]]:
        """Return each square from which one move leads to this one, with the cost of that move."""
        if (known := self._entries.get(square)) is None:
            near = neighbours(square)
            # A move from the other floor is a jump from the roof, or a step onto the last stair or a trellis.
            if square.floor == GROUND or self.state.terrain[square] in LINKS:
                near += neighbours(square.other_floor())
            found = (
                (before, edge.cost) for before in near for edge in self.exits(before) if edge.to == square
            )
            known = self._entries[square] = tuple(found)
        return known

    def targets(self, stand: Square, directions: Iterable[Direction] = DIRECTIONS) -> Iterator[Square]:
        """Yield the squares in which a human could be attacked from the given square."""
        state = self.state
        for at in map(stand.step, directions):
            tile = state.terrain[at]
            if not tile.human_cost or tile is Tile.WINDOW:  # No human stands in an intact window.
                continue
            if not (squeezes(state, stand, at) or combat.cab_between(state, stand, at)):
                yield from (at, at.other_floor()) if tile in LINKS else (at,)

    def catch_up(self, state: State) -> None:
        """Discard the cached edges near anything that has changed since the last state seen."""
        # A place to search turns into floor, which changes no move, so the two count as the same.
        tiles, fixtures = state.terrain.text().replace(Tile.SEARCH, Tile.FLOOR), _fixtures(state)
        if (tiles, fixtures) == (self._tiles, self._fixtures):
            self.state = state
            return
        changed = {square for square, _ in fixtures ^ self._fixtures}
        if tiles != self._tiles:  # The old text is padded because it is empty at the first call.
            pairs = zip(state.terrain.tiles, tiles, self._tiles.ljust(len(tiles)), strict=True)
            changed.update(square for square, new, old in pairs if new != old)
        self.state, self._tiles, self._fixtures = state, tiles, fixtures
        if len(changed) > MOST_CHANGES:
            self._exits, self._entries, self._stale = {}, {}, set(state.terrain.tiles)
            return
        # A change matters to the other floor only at the last stair, at a trellis, or where one can jump down.
        shared = (at for at in changed if state.terrain[at.on(UPSTAIRS)] in (*LINKS, Tile.AIR))
        near = _with_neighbours([*changed, *(at.other_floor() for at in shared)])
        self._stale |= near
        for square in near:
            self._exits.pop(square, None)
        # A square's entries are worked out from its neighbours' exits, so they go stale one square farther out.
        for square in _with_neighbours(near) if self._entries else ():
            self._entries.pop(square, None)

    def take_stale(self) -> set[Square]:
        """Return the squares whose exits or targets may have changed since this was last called."""
        stale, self._stale = self._stale, set()
        return stale

    @property
    def fixtures(self) -> set[Square]:
        """The squares that have furniture, a barricade or the truck."""
        return {square for square, _ in self._fixtures}

    def can_stand(self, square: Square) -> bool:
        return self.state.terrain[square] not in NO_FOOTING

    def edge(self, start: Square, direction: Direction) -> Edge | None:
        """Return the move from a square in a direction, or None if the walker can neither make it nor open the way."""
        step = plan_move(self.state, start, direction, human=self.walker is not Walker.ZOMBIE)
        if not isinstance(step, str):  # A string is the reason that the move is not allowed.
            refuses_to_jump = step.leap and self.walker is Walker.HUMAN
            return None if refuses_to_jump else Edge(direction, step.landing, step.cost)
        ahead = start.step(direction)
        return Edge(direction, ahead, 1, open=False) if self._can_open(start, ahead) else None

    def _can_open(self, start: Square, ahead: Square) -> bool:
        """Return whether this walker could break or unlock whatever blocks a move."""
        state = self.state
        if lock := state.truck_lock(ahead):
            assert state.truck
            # A door of the cab is reached only from beside the truck, and not from its front or back.
            in_line_with_truck = state.truck.part(Square(start.x, ahead.y))
            return lock is not Lock.BROKEN and not in_line_with_truck
        if state.truck_part(start) in CAB or squeezes(state, start, ahead):
            return False
        if self.walker is Walker.ZOMBIE:
            return ahead in state.furniture or barriers.is_barrier(state, ahead)
        if ahead in state.barricades:
            return False
        # A house door is unlocked only from inside, and the shed's only from outside. The shed's floor is cement.
        if state.terrain[ahead] is Tile.LOCKED_HOUSE_DOOR:
            return state.terrain[start] in FLOORING
        return state.terrain[ahead] is Tile.LOCKED_SHED_DOOR and state.terrain[start] is not Tile.CEMENT


def _with_neighbours(squares: Iterable[Square]) -> set[Square]:
    return {near for square in squares for near in (square, *neighbours(square))}


def _fixtures(state: State) -> set[tuple[Square, object]]:
    """Return each square that has furniture, a barricade or the truck, with a value that changes when that does."""
    found: set[tuple[Square, object]] = {
        *state.furniture.items(),
        *((at, "barricade") for at in state.barricades),
    }
    if truck := state.truck:
        found.update(_truck_fixtures(truck.at, truck.driver_door, truck.passenger_door))
    return found


@lru_cache(maxsize=8)
def _truck_fixtures(at: Square, driver_door: Lock, passenger_door: Lock) -> list[tuple[Square, object]]:
    """Return each square of the truck, with a value that changes when the truck moves or a lock there does."""
    truck = Truck(at, stop=at, driver_door=driver_door, passenger_door=passenger_door)
    return [(square, (at, truck.doors_to(square))) for square in truck.squares]


class _GraphCache(threading.local):
    """Each thread's graphs, by the kind of walker and the width, height and number of floors of the map."""

    def __init__(self) -> None:
        self.graphs: dict[tuple[Walker, int, int, int], MoveGraph] = {}


_cache = _GraphCache()


def graph_for(state: State, walker: Walker) -> MoveGraph:
    """Return the graph of moves for a kind of walker. It is valid only until the state next changes."""
    key = walker, state.terrain.width, state.terrain.height, len(state.terrain.floors)
    if key not in _cache.graphs:
        _cache.graphs[key] = MoveGraph(walker, state)
    _cache.graphs[key].catch_up(state)
    return _cache.graphs[key]


def on_both_floors(state: State, squares: set[Square]) -> set[Square]:
    """Return some squares, adding the other floor's square for each that is the last stair or a trellis."""
    tiles = state.terrain.tiles
    return squares | {square.other_floor() for square in squares if tiles.get(square) in LINKS}


def taken(state: State) -> set[Square]:
    """Return the squares that pieces block. One on the last stair or a trellis blocks both floors."""
    return on_both_floors(state, {piece.at for piece in state.pieces()})


def burning(state: State) -> set[Square]:
    """Return the squares where a move ends in fire. On the last stair or a trellis, fire on either floor counts."""
    return on_both_floors(state, state.fires)
