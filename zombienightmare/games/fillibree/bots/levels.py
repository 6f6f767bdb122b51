"""The easy, normal and hard bots, each of which can play either side."""

from collections.abc import Iterator
from random import Random

from attrs import frozen

from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree import actions
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.actions.searching import Keep, Retry
from zombienightmare.games.fillibree.bots import foresight, horde, survivors
from zombienightmare.games.fillibree.bots.survey import Survey, Weights
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.kit.actions import Action

NOT_WORTH_KEEPING = (Item.SCREWDRIVER, Item.EXTINGUISHER, "nothing")


@frozen
class Level:
    """A bot of one strength, which plays whichever side is to move."""

    weights: Weights
    idle_share: float = 0  # This share of the zombies does nothing in a turn.
    looks_ahead: bool = False

    def play(self, state: State, rng: Random) -> Iterator[Advice]:
        if state.arrivals:
            yield horde.choose_arrival(state)
            return
        yield from _second_look(state)
        for advice in self._step(state, rng):
            assert isinstance(advice.command, Action)
            if not actions.why_not(state, advice.command):  # The dice may have overtaken the plan.
                yield advice
                yield from _second_look(state)
        yield Advice(Done(), "there is nothing more worth doing")

    def _step(self, state: State, rng: Random) -> Iterator[Advice]:
        if state.step is Step.ZOMBIES:
            zombies = [zombie for zombie in state.zombies.values() if rng.random() >= self.idle_share]
            refuges = foresight.refuges(state) if self.looks_ahead else {}
            return horde.step(state, zombies, refuges)
        traps = foresight.traps(state, rng) if self.looks_ahead else {}
        return survivors.step(Survey(state, self.weights, traps))


def _second_look(state: State) -> Iterator[Advice]:
    if state.first_find:
        poor = state.first_find in NOT_WORTH_KEEPING or Keep().why_not(state)
        yield Advice(Retry(), "there may be better") if poor else Advice(Keep(), "it is worth having")


LEVELS = {
    "easy": Level(Weights(caution=2, wariness=0.1, zeal=1), idle_share=0.4),
    "normal": Level(Weights(caution=9, wariness=0.5, zeal=3.5), idle_share=0.04),
    "hard": Level(Weights(caution=20, wariness=0.5, zeal=10), looks_ahead=True),
}
