"""Plans that a skilled player might try against the computer's zombies, carried out with the `hard` bot's footwork."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from attrs import evolve

from scripts.simple_plans import walk
from zombienightmare.core.game import Advice, Bot
from zombienightmare.games.fillibree import actions
from zombienightmare.games.fillibree.actions.moving import Wait
from zombienightmare.games.fillibree.bots.humans import chores
from zombienightmare.games.fillibree.bots.humans.goals import Errand, Goal
from zombienightmare.games.fillibree.bots.humans.stronghold import Stronghold
from zombienightmare.games.fillibree.bots.levels import LEVELS
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import FLOORING, MapSide, Tile

LAST_TURN_DOWNSTAIRS = 9
LANDING_RADIUS = 7  # The landing is the floor upstairs within this many movement points of the last stair.


class Landing(Stronghold):
    """Search early, ignore the truck, leave the radio to Jennifer, and strike and step back from the landing."""

    def is_ground_floor_lost(self) -> bool:
        return self.state.turn > LAST_TURN_DOWNSTAIRS

    def errands(self) -> Iterator[Errand]:
        yield from chores.errands(self.view)
        yield from chores.searching(self.view)
        yield Errand([bid for bid in self.calling().bids if bid.human.name == JENNIFER])

    def post(self, human: Human) -> Goal:
        if human.name == JENNIFER or human.shaken:
            return super().post(human)
        state, moves = self.state, self.view.moves
        upstairs = ~moves.numbering.ground_floor
        near = moves.walk(tile_mask(state, [Tile.LAST_STAIR]) & upstairs, LANDING_RADIUS).reached
        return Goal("", near & upstairs & tile_mask(state, FLOORING), pull=self.view.weights.homing)


def without_jennifer(state: State, rng: Random) -> Iterator[Advice]:
    """Send Jennifer into the woods at once, so that her family can be destroyed freely, and play as `hard` does."""
    jennifer = state.humans.get(JENNIFER)
    if (
        jennifer
        and jennifer in state.movers()
        and jennifer.mp
        and not state.zombies.keys().isdisjoint(FAMILY)
    ):
        clearings = list(state.terrain.clearings(MapSide.EAST).values())  # The first zombies are in the west.
        for command in chain(walk(state, jennifer, clearings), [Wait(JENNIFER)]):
            if not actions.why_not(state, command):
                yield Advice(command)
    yield from LEVELS["hard"].play(state, rng)


SKILLED_PLANS: dict[str, Bot[State]] = {
    "the landing": evolve(LEVELS["hard"], choose_plan=Landing).play,
    "Jennifer in the woods": without_jennifer,
}
