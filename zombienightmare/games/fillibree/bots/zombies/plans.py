"""Plans for the whole horde. Each puts some zombies in squads, as a player would, and the rest make for the humans.

The choice is worked out afresh from the position in every step. A plan that is under way is kept unless things
have changed a good deal.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.orders import StandingOrder
from zombienightmare.games.fillibree.bots.humans.equipment import kills_a_turn
from zombienightmare.games.fillibree.bots.zombies.weights import HordeWeights
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER
from zombienightmare.games.fillibree.orders.squads import Aim, Squads
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import INDOORS, OUTDOORS, Tile
from zombienightmare.games.fillibree.tactics import roles
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey

FOOTHOLD = 2  # With this many zombies indoors upstairs, and off the last stair, the storm is under way.
MOST_CLIMBERS = 6  # No more fit round the foot of a trellis.


class HordePlan(NamedTuple):
    """What the horde is trying to do, in words that can follow "The plan is to", and the squads that it needs."""

    summary: str
    squads: Squads


class HordePlanner:
    """Chooses the plan for some zombies that have yet to move in this step."""

    def __init__(self, view: ZombieView, zombies: Sequence[Zombie], weights: HordeWeights) -> None:
        self.view, self.state, self.zombies, self.weights = view, view.state, zombies, weights
        # These three are masks, which are sets of squares held as the bits of an integer.
        self._horde = view.moves.mask(zombie.at for zombie in view.state.zombies.values())
        self._ground = view.moves.numbering.ground_floor
        self._last_stair = tile_mask(view.state, [Tile.LAST_STAIR])

    def choose(self) -> HordePlan:
        """Return the first plan that applies: stop the truck, hunt downstairs, gather, climb, or storm the stairs."""
        state = self.state
        truck_post, _ = roles.truck_post(state)
        if truck_post:  # There are squares to guard only if the humans seem to plan an escape by truck.
            march_to_truck = roles.guard(self.view, zombies=())
            guards = roles.best_guards(march_to_truck, self._main_body)
            return _plan("stop the truck", StandingOrder(job=Aim.GUARD), guards[: round(self.weights.guards)])
        humans = prey(state)
        upstairs_count = sum(human.at.floor != GROUND for human in humans)
        if upstairs_count < len(humans) / 2:
            return HordePlan("break in and hunt the humans down", {})
        if self._should_gather() and (square := self._gathering_place()):
            order = StandingOrder(job=Aim.GATHER, square=square)
            return _plan("gather below the stairs, and then go up together", order, self._gatherers())
        if climbers := self._climbers():
            return _plan("storm the stairs and the roof at once", StandingOrder(job=Aim.CLIMB), climbers)
        return HordePlan("storm the stairs", {})

    @cached_property
    def _main_body(self) -> March:
        """The march of all the zombies toward the humans, from which the guards and the climbers are picked."""
        return roles.main_body(self.view, self.zombies, self.weights.tactics)

    @cached_property
    def _queue(self) -> Mask:
        """The squares of the zombies on the ground floor that are near the stairs."""
        return self.view.near_the_stairs() & self._horde & self._ground

    def _should_gather(self) -> bool:
        """Return whether to gather first: the humans are dangerous, there is time, and too few zombies are at hand."""
        state, weights = self.state, self.weights
        if not weights.wave or state.militia_wait <= weights.last_call or kills_a_turn(state) < weights.fear:
            return False
        zombies_upstairs = self._horde & ~self._ground
        intruders = zombies_upstairs & tile_mask(state, INDOORS) & ~self._last_stair
        is_storm_under_way = intruders.bit_count() >= FOOTHOLD
        count_at_hand = (self._queue | zombies_upstairs).bit_count()
        return count_at_hand < (weights.wave / 2 if is_storm_under_way else weights.wave)

    def _gathering_place(self) -> Square | None:
        """Return the indoor ground-floor square farthest from the stairs' top but within `weights.muster`, or None."""
        moves, top_of_stairs = self.view.moves, self._last_stair & ~self._ground
        costs_to_top = moves.costs_to({0: top_of_stairs}, limit=round(self.weights.muster))
        costs = costs_to_top.by_square(self._ground & tile_mask(self.state, INDOORS))
        return max(costs, key=costs.__getitem__, default=None)

    def _gatherers(self) -> list[Zombie]:
        """List the zombies on the ground floor that have no human close by to go after.

        Harold and Elden do not wait while Jennifer lives, since destroying either of them drives her insane.
        """
        view = self.view
        humans_downstairs = view.squares_of(prey(self.state)) & self._ground
        squares_near_humans = view.moves.costs_to({0: humans_downstairs}, limit=roles.ENGAGED + 1).reached
        quiet_squares = self._ground & ~squares_near_humans
        going_on = FAMILY if JENNIFER in self.state.humans else ()
        idle = (zombie for zombie in self.zombies if view.moves.bit[zombie.at] & quiet_squares)
        return [zombie for zombie in idle if zombie.name not in going_on]

    def _climbers(self) -> list[Zombie]:
        """List the zombies outdoors to send up the trellis: one for each zombie too many in the queue at the stairs."""
        view, state = self.view, self.state
        # A lane is one square of the stairs' width. It is closed while it burns or a human stands in it.
        open_lanes = self._last_stair & self._ground & ~view.burning & ~view.squares_of(prey(state))
        surplus = self._queue.bit_count() - round(self.weights.queue * open_lanes.bit_count())
        if surplus <= 0:
            return []
        outside = [zombie for zombie in self.zombies if state.terrain[zombie.at] in OUTDOORS]
        ranked = roles.best_climbers(roles.climb(view, zombies=()), self._main_body, outside)
        return ranked[: min(surplus, MOST_CLIMBERS)]


def _plan(summary: str, order: StandingOrder, squad: Sequence[Zombie]) -> HordePlan:
    """Return a plan in which one squad follows `order`. If `squad` is empty, the plan has no squads."""
    return HordePlan(summary, {order: squad} if squad else {})
