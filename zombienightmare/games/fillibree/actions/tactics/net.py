"""Cutting the humans off: placing zombies so that wherever a human runs, one of them can strike."""

from math import fsum

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.actions.tactics.graph import Walker
from zombienightmare.games.fillibree.actions.tactics.march import March
from zombienightmare.games.fillibree.actions.tactics.moves import moves_for
from zombienightmare.games.fillibree.actions.tactics.siege import Siege, prey
from zombienightmare.games.fillibree.actions.tactics.threats import likely_movement
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import OUTDOORS

# Worth is in movement points of progress.
REFUGE_WORTH = 8  # Covering all that a human can reach in one turn earns this, and so does all within two.
FEW_SQUARES = 4  # This keeps the last square of a refuge from counting for everything.
SHUNNED_COST = 20


class Net:
    """Steers the zombies near the humans to cover the squares that are still safe, and keeps them off others."""

    def __init__(self, siege: Siege, shunned: Mask, outdoors: float, indoors: float) -> None:
        """`outdoors` and `indoors` say how much cover counts for a zombie that is there."""
        state, moves = siege.state, moves_for(siege.state, Walker.HUMAN)
        self._siege, self._shunned, self._spread = siege, shunned, {True: outdoors, False: indoors}
        self._movement = state.options.zombie_movement
        self._refuges: list[Mask] = []
        self._uncovered = 0
        blocked = moves.mask(travel.harmful_squares(state)) | siege.squares_of(state.zombies.values())
        for human in prey(state):
            movement = likely_movement(state, human)
            walk = moves.walk(moves.bit[human.at], 2 * movement, blocked)
            self._refuges += [walk.within(movement), walk.reached]
            self._uncovered |= walk.reached
        for zombie in state.zombies.values():
            if zombie.acted:
                self._uncovered &= ~siege.moves.zone(zombie.at, self._movement)

    def steer(self, zombie: Zombie, squares: Mask, march: March) -> tuple[Square, str]:
        """Return the best of the squares that a zombie can reach, and the reason for going there."""
        moves, nearest = self._siege.moves, march.nearest(zombie, squares)
        coverable = moves.zone(zombie.at, zombie.mp + self._movement) & self._uncovered
        if not (coverable or squares & self._shunned):
            return nearest, march.reason
        worth = REFUGE_WORTH * self._spread[self._siege.state.plan[zombie.at] in OUTDOORS]
        left = [refuge & self._uncovered for refuge in self._refuges if refuge & coverable]
        weights = [(refuge, worth / (refuge.bit_count() + FEW_SQUARES)) for refuge in left]
        costs = march.field.by_square(squares, BARRED)

        def cost(square: Square) -> float:
            zone = moves.zone(square, self._movement) & coverable
            gain = fsum([weight * (zone & refuge).bit_count() for refuge, weight in weights]) if zone else 0
            return costs[square] - gain + (SHUNNED_COST if moves.bit[square] & self._shunned else 0)

        best = min((nearest, *costs), key=cost)
        self._uncovered &= ~moves.zone(best, self._movement)
        if best == nearest:
            return best, march.reason
        is_dodging = moves.bit[nearest] & self._shunned
        return (
            best,
            "it must keep out of the truck's way" if is_dodging else "from there it cuts off a way of escape",
        )
