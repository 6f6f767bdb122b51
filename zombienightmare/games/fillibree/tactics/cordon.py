"""The hard zombies' way of cutting humans off. Each zombie threatens squares that the others do not."""

from functools import cached_property, reduce
from math import log, prod
from operator import or_

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.board.masks import Mask, overlaps
from zombienightmare.core.board.rings import Rings
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import Moves, moves_for, tile_mask
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics.net import Net, Scorer
from zombienightmare.games.fillibree.tactics.zombie_view import prey

SHRINKING_WORTH = 3  # Cutting a human's escape squares to about a third is worth this many movement points.
FEW_SQUARES = 1  # This is added to each refuge's size, so that its last square is not worth too much.
CLEAR_OF_THE_STAIRS = 5  # A zombie this many movement points past the last stair is in nobody's way.
CLEARING_WORTH = 4  # Each point of that distance is worth this many points nearer to a human.


class Runner:
    """Where one human could run. `range` is everywhere that two moves could take them, with no zombie in the way."""

    def __init__(self, moves: Moves, start: Mask, movement: int, harmful: Mask) -> None:
        """The human stands on `start`, has `movement` points in each move, and never enters a `harmful` square."""
        self._moves, self._start, self._movement, self._harmful = moves, start, movement, harmful
        self.range = moves.walk(start, 2 * movement, harmful).reached

    def reach(self, blocked: Mask, starts: Mask = 0) -> Mask:
        """Return where one move could take the human, avoiding `blocked`, from `starts` or else from where they are."""
        return self._moves.walk(starts or self._start, self._movement, self._harmful | blocked).reached


class Cordon(Net):
    """A `Net` that steers zombies so as to shrink each human's three refuges, or sets of squares to flee to.

    The first is the safe squares within one move, and the second is the safe squares one move on from those. The
    third is the squares within one move that at most one zombie threatens, since the human may destroy that zombie.
    """

    @cached_property
    def _runners(self) -> list[Runner]:
        state = self._view.state
        moves = moves_for(state, Walker.HUMAN)
        harmful = moves.mask(travel.harmful_squares(state))
        return [
            Runner(moves, moves.bit[human.at], likely_movement(state, human), harmful)
            for human in prey(state)
        ]

    @cached_property
    def _nearby(self) -> list[Zombie]:
        """The zombies that could threaten any square that a human can run to, once they have moved."""
        moves, zombies = self._view.moves, self._view.state.zombies.values()
        runnable = reduce(or_, (runner.range for runner in self._runners), 0)
        return [zombie for zombie in zombies if moves.zone(zombie.at, zombie.mp + self._movement) & runnable]

    @cached_property
    def _stair_head(self) -> Rings:
        """The cost of walking from the last stair to the squares upstairs that a queue needs, if there is a queue."""
        view = self._view
        ground = view.moves.numbering.ground_floor
        last_stair = view.stairs_in_demand() & tile_mask(view.state, [Tile.LAST_STAIR]) & ~ground
        return view.moves.walk(last_stair, CLEAR_OF_THE_STAIRS - 1, blocked=ground)

    def _bonuses(self, squares: Mask, nearest: Square) -> dict[Square, int]:
        """Reward a zombie that is going upstairs for getting well clear of the stairs, so that others can follow.

        It can walk to any of `squares`, and `nearest` is the one that is nearest to its goal.
        """
        if nearest.floor == GROUND or not squares & self._stair_head.reached:
            return {}
        upstairs = squares & ~self._view.moves.numbering.ground_floor
        distances = self._stair_head.by_square(upstairs, unreached=CLEAR_OF_THE_STAIRS)
        return {at: CLEARING_WORTH * (1 + distance) for at, distance in distances.items()}

    def _scorer(self, zombie: Zombie, in_reach: Mask, weight: float) -> Scorer | None:
        """Return a function that scores a zombie's threatened squares: the fewer left to flee to, the higher.

        `in_reach` is all that the zombie could threaten after this move, and `weight` scales the score. Return None if
        no human can run into `in_reach`.
        """
        if not (runners := [runner for runner in self._runners if runner.range & in_reach]):
            return None
        moves = self._view.moves
        others = [other.at for other in self._nearby if other is not zombie]
        # These are the squares that at least one, and at least two, of the other zombies threaten.
        under_one_threat, under_two_threats = overlaps((moves.zone(at, self._movement) for at in others), 2)
        bodies = moves.mask(others)
        # Each refuge is paired with the part of it that would be lost if this zombie threatened it too.
        refuges: list[tuple[Mask, Mask]] = []
        for runner in runners:
            reach = runner.reach(bodies)
            safe, risky = reach & ~under_one_threat, reach & ~under_two_threats
            onward = runner.reach(blocked=0, starts=safe or reach) & ~under_one_threat
            refuges += [(safe, safe), (onward, onward), (risky, risky & under_one_threat)]
        at_stake = [(refuge.bit_count() + FEW_SQUARES, part) for refuge, part in refuges if part & in_reach]

        def score(threatened: Mask) -> float:
            # One logarithm of a whole number keeps equal squares exactly equal on every machine.
            product_of_sizes_left = prod(size - (part & threatened).bit_count() for size, part in at_stake)
            return -SHRINKING_WORTH * weight * log(product_of_sizes_left)

        return score
