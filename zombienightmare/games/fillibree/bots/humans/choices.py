"""What one human could do next, and where they could end the turn."""

from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.rings import Rings
from zombienightmare.games.fillibree.routes.moves import Moves
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.kit.actions import Action


class Choice(NamedTuple):
    """A square to go to and perhaps an action to take there, with a score for comparing it with others."""

    score: float
    reason: str
    square: Square
    action: Action[State] | None = None


class Reach:
    """The squares that a human can still walk to this turn, each with the score for ending there."""

    def __init__(self, moves: Moves, human: Human, walk: Rings, scores: dict[Square, float]) -> None:
        """`walk` holds the cost of walking to each square. A `Mask` is a set of squares, so `&` intersects two."""
        self._moves, self.human, self.walk, self.scores = moves, human, walk, scores
        self._best_first = sorted(scores, key=scores.__getitem__, reverse=True)

    def best(self, squares: Mask) -> Square:
        """Return the highest-scoring square among `squares`, at least one of which must be in reach."""
        return next(square for square in self._best_first if self._moves.bit[square] & squares)

    def nearest(self, squares: Mask) -> Square:
        """Return the square among `squares` that takes the fewest points to walk to. At least one must be in reach."""
        _, cheapest = self.walk.nearest(squares & self.walk.reached)
        return self._moves.members(cheapest)[0]

    def onward(self, stop: Square) -> Mask:
        """Return the squares that the human could still reach with the points left after walking to `stop`."""
        if stop == self.human.at:
            return self.walk.reached
        points_left = self.human.mp - self.walk.cost(stop)
        return self._moves.walk(self._moves.bit[stop], points_left, blocked=~self.walk.reached).reached
