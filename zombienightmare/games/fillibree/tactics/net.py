"""Cutting the humans off: placing zombies so that wherever a human runs, one of them can strike."""

from collections.abc import Callable
from math import fsum
from typing import TypeAlias

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import OUTDOORS
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey

# Scores are in movement points, so that they can be set against a zombie's distance from its goal.
REFUGE_WORTH = 8  # Threatening a whole refuge earns this. A human has two: one move's reach, and two moves'.
FEW_SQUARES = 4  # This is added to each refuge's size, so that its last square is not worth too much.
SHUNNED_COST = 20  # This is the penalty for ending a move where the truck could run the zombie over.

# A scorer rates the squares that a zombie threatens, or could attack next turn. Higher is better for the zombies.
Scorer: TypeAlias = Callable[[Mask], float]


class Net:
    """Steers zombies so that they threaten the squares to which the humans could flee, which are their refuges."""

    def __init__(self, view: ZombieView, shunned: Mask, outdoors: float, indoors: float) -> None:
        """Zombies avoid `shunned` squares. `outdoors` and `indoors` weigh cutting off escapes against closing in."""
        state, moves = view.state, moves_for(view.state, Walker.HUMAN)
        self._view, self._shunned = view, shunned
        self._outdoor_weight, self._indoor_weight = outdoors, indoors
        self._movement = state.options.zombie_movement
        self._refuges: list[Mask] = []  # Each human has two: the squares within one move, and within two.
        self._uncovered = 0  # These are the refuge squares that no zombie threatens yet.
        blocked = moves.mask(travel.harmful_squares(state)) | view.squares_of(state.zombies.values())
        for human in prey(state):
            movement = likely_movement(state, human)
            walk = moves.walk(moves.bit[human.at], 2 * movement, blocked)
            self._refuges += [walk.within(movement), walk.reached]
            self._uncovered |= walk.reached
        for zombie in state.zombies.values():
            if zombie.acted:  # It will stay where it is, so the squares that it threatens are known.
                self._uncovered &= ~view.moves.zone(zombie.at, self._movement)

    def steer(self, zombie: Zombie, squares: Mask, march: March) -> tuple[Square, str]:
        """Return the best of `squares` for a zombie to move to, and why. Record what it will threaten from there."""
        moves, nearest = self._view.moves, march.nearest(zombie, squares)
        is_outdoors = self._view.state.terrain[zombie.at] in OUTDOORS
        weight = self._outdoor_weight if is_outdoors else self._indoor_weight
        # These are the squares that the zombie could threaten after its move. A direct march cuts nobody off.
        in_reach = 0 if march.is_direct else moves.zone(zombie.at, zombie.mp + self._movement)
        score = self._scorer(zombie, in_reach, weight)
        bonuses = self._bonuses(squares, nearest)
        if not (score or bonuses or squares & self._shunned):  # Nothing matters but the distance.
            return nearest, march.reason
        route_costs = march.field.by_square(squares, unreached=BARRED)

        def cost(square: Square) -> float:
            gain = bonuses.get(square, 0) + (score(moves.zone(square, self._movement)) if score else 0)
            return route_costs[square] - gain + (SHUNNED_COST if moves.bit[square] & self._shunned else 0)

        best = min((nearest, *route_costs), key=cost)  # `nearest` is listed first so that it wins a tie.
        self._uncovered &= ~moves.zone(best, self._movement)
        if best == nearest:
            return best, march.reason
        if moves.bit[nearest] & self._shunned:
            return best, "it must keep out of the truck's way"
        if bonuses.get(best, 0) > bonuses.get(nearest, 0):
            return best, "it makes room for those on the stairs"
        return best, "from there it cuts off a way of escape"

    def _bonuses(self, squares: Mask, nearest: Square) -> dict[Square, int]:
        """Return what making room for other zombies is worth on each of `squares`. A plain net never makes room."""
        return {}

    def _scorer(self, zombie: Zombie, in_reach: Mask, weight: float) -> Scorer | None:
        """Return a function that scores the squares a zombie would threaten, or None if no refuge is within `in_reach`.

        `in_reach` is all that the zombie could threaten after this move, and `weight` scales the score.
        """
        if not (coverable := in_reach & self._uncovered):
            return None
        safe_parts = [refuge & self._uncovered for refuge in self._refuges if refuge & coverable]
        # The part of each refuge that is still safe is paired with the worth of threatening one of its squares.
        worths = [(part, REFUGE_WORTH * weight / (part.bit_count() + FEW_SQUARES)) for part in safe_parts]

        def score(threatened: Mask) -> float:
            cut_off = threatened & coverable
            return fsum([worth * (cut_off & part).bit_count() for part, worth in worths]) if cut_off else 0

        return score
