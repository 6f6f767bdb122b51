"""Routes for a human with a job, which keep clear of the zombies.

A toll is an extra cost, in movement points, for passing through a square. A toll of `BARRED` shuts the square.
"""

from collections.abc import Collection, Iterable
from functools import cached_property

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED, Edge, Field, descend
from zombienightmare.core.board.rings import Rings
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for, taken
from zombienightmare.games.fillibree.routes.moves import moves_for
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile

QUEUE_TOLL, DANGER_TOLL = 2, 12


class SafeRoutes:
    """Finds routes that avoid danger where they can. It is valid for one step of the humans, while no zombie moves."""

    def __init__(self, state: State, passing: Collection[str] = ()) -> None:
        """`passing` names the humans who will soon move on. A route queues behind them instead of going round."""
        self.state, self._passing = state, passing

    @cached_property
    def danger(self) -> Danger:
        return Danger(self.state)

    def _tolls(self, human: Human, may_unlock: bool, free: Mask = 0) -> dict[int, Mask]:
        """Map each toll to the squares that charge it, for locks, harm, crowds and danger. `free` squares have none."""
        state = self.state
        tolls = travel.human_tolls(state)
        for square in travel.locked_doors(state):
            is_shed = state.terrain[square] is Tile.LOCKED_SHED_DOOR
            lacks_keys = is_shed and Item.SHED_KEYS not in human.carries
            if not may_unlock or state.truck_part(square) or lacks_keys:
                tolls[square] = BARRED
        queue = {other.at for other in state.humans.values() if other.name in self._passing}
        for squares, toll in ((taken(state) - queue, travel.CROWD_TOLL), (queue, QUEUE_TOLL)):
            for square in squares:
                tolls[square] = tolls.get(square, 0) + toll
        moves, danger = moves_for(state, Walker.HUMAN), self.danger.squares
        by_toll: dict[int, Mask] = {}
        untolled_danger = danger & ~moves.mask(tolls)
        for toll, mask in ((0, untolled_danger), *moves.by_cost(tolls).items()):
            # Split the squares that have this toll, since those that zombies can strike pay more.
            for total, part in ((toll, mask & ~danger & ~free), (toll + DANGER_TOLL, mask & danger & ~free)):
                if total and part:
                    by_toll[total] = by_toll.get(total, 0) | part
        return by_toll

    def costs(self, human: Human, squares: Iterable[Square], *, may_unlock: bool = True) -> Field:
        """Map each of the squares that a human can get to onto the cost of the route there, tolls included."""
        moves = moves_for(self.state, Walker.HUMAN)
        start, goals = moves.bit[human.at], moves.mask(squares)
        tolls = self._tolls(human, may_unlock, free=start)
        found = moves.costs_from(start, tolls, until=goals).by_square(goals)
        own_tolls = Rings(moves.numbering, tolls)  # The search leaves out the toll of a route's last square.
        return {at: total for at, cost in found.items() if (total := cost + own_tolls.get(at, 0)) < BARRED}

    def route(self, human: Human, goals: Iterable[Square], *, may_unlock: bool = True) -> list[Edge]:
        """Return the best route to any of some squares, or an empty list if there is none."""
        moves, tolls = moves_for(self.state, Walker.HUMAN), self._tolls(human, may_unlock)
        toll_by_square = Rings(moves.numbering, tolls)
        # A goal's own toll counts too, so that a free and safe one is preferred.
        goal_tolls = {goal: toll for goal in goals if (toll := toll_by_square.get(goal, 0)) < BARRED}
        least_toll = min(goal_tolls.values(), default=0)
        best_goals = moves.mask(goal for goal in goal_tolls if goal_tolls[goal] == least_toll)
        costs = moves.costs_to({0: best_goals}, tolls, limit=BARRED - 1, until=moves.bit[human.at])
        return list(descend(human.at, costs, graph_for(self.state, Walker.HUMAN).exits, toll_by_square))
