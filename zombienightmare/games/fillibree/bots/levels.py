"""The easy, normal and hard bots, each of which can play either side."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from attrs import evolve, frozen

from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree import actions
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.actions.searching import Keep, Retry
from zombienightmare.games.fillibree.bots.humans import side as humans
from zombienightmare.games.fillibree.bots.humans.human_view import Weights
from zombienightmare.games.fillibree.bots.zombies import playouts
from zombienightmare.games.fillibree.bots.zombies import side as zombies
from zombienightmare.games.fillibree.charts.items import NOTHING, Item
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.tactics.cordon import Cordon
from zombienightmare.games.fillibree.tactics.quarry import TargetWeights
from zombienightmare.games.fillibree.tactics.roles import Tactics
from zombienightmare.kit.actions import Action

NOT_WORTH_KEEPING = (Item.EXTINGUISHER, NOTHING)


@frozen
class Level:
    """A bot of one strength, which plays whichever side is to move."""

    weights: Weights
    tactics: Sequence[Tactics]  # If there are several, the zombies play each out and take the best.
    idle_share: float = 0  # This share of the zombies does nothing in a turn.

    def play(self, state: State, rng: Random) -> Iterator[Advice]:
        if state.arrivals:
            yield zombies.choose_arrival(state, heeds_keys=self.tactics[0].target_weights.heeds_keys)
            return
        yield from _second_look(state)
        for advice in self._step(state, rng):
            assert isinstance(advice.command, Action)
            # A roll may have made a planned action illegal. Moves are planned just before they are made.
            if advice.command.is_move or not actions.why_not(state, advice.command):
                yield advice
                if state.first_find:
                    yield from _second_look(state)
        yield Advice(Done(), "there is nothing more worth doing")

    def _step(self, state: State, rng: Random) -> Iterator[Advice]:
        if state.step is not Step.ZOMBIES:
            return humans.step(state, self.weights)
        awake = [zombie for zombie in state.zombies.values() if rng.random() >= self.idle_share]
        seed = rng.getrandbits(32)
        choose_tactics = partial(playouts.best_tactics, state, self.tactics, self.weights, seed)
        return zombies.step(state, awake, choose_tactics)


def _second_look(state: State) -> Iterator[Advice]:
    """Decide whether Jennifer, who may draw twice when she searches, keeps her first find."""
    if state.first_find:
        poor = state.first_find in NOT_WORTH_KEEPING or Keep().why_not(state)
        yield Advice(Retry(), "there may be better") if poor else Advice(Keep(), "it is worth having")


HUNT = Tactics(
    climbers=10,
    climber_share=3,
    prefers_stairs=True,
    spread_indoors=1,
    net=Cordon,
    target_weights=TargetWeights(alone_cost=0, outdoors_cost=14, heeds_keys=True),
    in_packs=True,
)
LEVELS = {
    "easy": Level(
        Weights(caution=2, wariness=0.1, zeal=1, foresight=0),
        [Tactics(climbers=0, deniers=0, spread_outdoors=0, spread_indoors=0)],
        idle_share=0.5,
    ),
    "normal": Level(Weights(caution=20, wariness=0.3, zeal=12, foresight=0), [Tactics()]),
    "hard": Level(
        Weights(caution=20, wariness=0.15, zeal=18, foresight=3.5, homing=0.35),
        [
            HUNT,
            evolve(HUNT, deniers=0, spread_outdoors=2.5),
            evolve(HUNT, spread_outdoors=0.3, spread_indoors=0.3, in_packs=False),
        ],
    ),
}
