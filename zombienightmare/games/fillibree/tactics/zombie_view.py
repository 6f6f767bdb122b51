"""What all the zombies' tactics share during one step: where pieces stand, and where a zombie can walk."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.rings import Costs, Rings
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.graph import Walker, burning
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.rules.geometry import target_squares
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece, Zombie
from zombienightmare.games.fillibree.state.rooms import STEPS
from zombienightmare.games.fillibree.state.terrain import FLOORING, Tile

NEAR_THE_STAIRS = 10  # A square within this many movement points of the last stair is near the stairs.
TOO_MANY_UPSTAIRS = 2  # With this many zombies in the rooms upstairs, the humans have lost the stairs.
SHORTEST_QUEUE = 6  # With fewer zombies below the stairs, one that stops on them holds nobody up.
QUEUE_TOLL = 1  # Each zombie in the way costs this much, so that a crowd spreads to other ways in.


def prey(state: State) -> list[Human]:
    """Return the humans whom the zombies hunt. An insane Jennifer is spared unless she is the last."""
    sane = [human for human in state.humans.values() if human.nerve is not Nerve.INSANE]
    return sane or list(state.humans.values())


class ZombieView:
    """The zombies' possible moves and the occupied (`taken`) and burning squares. `go` and `look_again` update it."""

    def __init__(self, state: State) -> None:
        self.state, self.moves = state, moves_for(state, Walker.ZOMBIE)
        self.burning = self.moves.mask(burning(state))
        self.taken = self.squares_of(state.pieces())

    def look_again(self) -> None:
        """Refresh `moves` and `taken` after an attack or a breach. The cached `barriers` and `tolls` are kept."""
        self.moves, self.taken = moves_for(self.state, Walker.ZOMBIE), self.squares_of(self.state.pieces())

    def squares_of(self, pieces: Iterable[Piece]) -> Mask:
        """Return the squares that the pieces occupy. A piece on the last stair or a trellis occupies both floors."""
        return self.moves.mask(square for piece in pieces for square in target_squares(self.state, piece))

    @cached_property
    def barriers(self) -> dict[Square, int]:
        """The strength of each door, window or other barrier, by its square, as it was when first asked for."""
        return travel.barrier_strengths(self.state)

    @cached_property
    def tolls(self) -> Mapping[Square, int]:
        """The extra movement points that a route pays for each square that slows a zombie, such as a closed door."""
        tolls = travel.zombie_tolls(self.state, self.barriers)
        for zombie in self.state.zombies.values():
            tolls[zombie.at] = tolls.get(zombie.at, 0) + QUEUE_TOLL
        return tolls

    def near_the_stairs(self) -> Mask:
        """Return the squares, on either floor, from which a zombie could soon be at the last stair."""
        return self.moves.costs_to(
            {0: tile_mask(self.state, [Tile.LAST_STAIR])}, limit=NEAR_THE_STAIRS
        ).reached

    def stairs_in_demand(self) -> Mask:
        """Return the squares of the stairs if a queue is waiting below them, and otherwise no squares."""
        below = self.near_the_stairs() & self.moves.numbering.ground_floor
        queue = below & self.squares_of(self.state.zombies.values())
        return tile_mask(self.state, STEPS) if queue.bit_count() >= SHORTEST_QUEUE else 0

    def are_past_the_stairs(self) -> bool:
        """Return whether several zombies have got past the stairs or the roof, and into the rooms upstairs."""
        rooms_upstairs = tile_mask(self.state, FLOORING) & ~self.moves.numbering.ground_floor
        intruders = self.squares_of(self.state.zombies.values()) & rooms_upstairs
        return intruders.bit_count() >= TOO_MANY_UPSTAIRS

    def approaches(self, goals: Costs) -> Costs:
        """Return the goals plus, at 1 more cost, the squares beside any goal that zombies cannot enter (a fence)."""
        moves, widened = self.moves, dict(goals)
        for cost, squares in goals.items():
            unenterable = moves.mask(at for at in moves.members(squares) if not moves.entering(moves.bit[at]))
            if unenterable:
                attack_squares = moves.attacks.backward(unenterable)
                widened[cost + 1] = widened.get(cost + 1, 0) | attack_squares
        return widened

    def walk(self, zombie: Zombie) -> Rings:
        """Return the squares that a zombie can still walk to this turn, with their costs, avoiding pieces and fire."""
        return self.moves.walk_from(zombie.at, zombie.mp, self.taken | self.burning)

    def go(self, zombie: Zombie, walk: Rings, end: Square, reason: str) -> Iterator[Advice]:
        """Yield a zombie's moves to `end`, a square of its `walk`, and update `taken`. Play each move as it comes."""
        self.taken &= ~self.squares_of([zombie])
        for direction in self.moves.steps(walk, end):
            start = zombie.at
            yield Advice(Move(zombie.name, direction), reason)
            if zombie.at == start:  # It slipped off the trellis.
                break
        self.taken |= self.squares_of([zombie])
