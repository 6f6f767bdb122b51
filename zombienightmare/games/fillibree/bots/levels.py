"""The easy, normal and hard bots, each of which can play either side."""

from collections.abc import Callable, Iterator
from random import Random

from attrs import frozen

from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree import actions
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.actions.searching import Keep, Retry
from zombienightmare.games.fillibree.bots.humans.goals import Plan
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.bots.humans.side import carry_out, choose_plan
from zombienightmare.games.fillibree.bots.humans.weights import Weights
from zombienightmare.games.fillibree.bots.zombies import side as zombies
from zombienightmare.games.fillibree.bots.zombies.plans import HordePlanner
from zombienightmare.games.fillibree.bots.zombies.weights import HordeWeights
from zombienightmare.games.fillibree.charts.items import NOTHING, Item
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView
from zombienightmare.kit.actions import Action

NOT_WORTH_KEEPING = (Item.EXTINGUISHER, NOTHING)


@frozen
class Level:
    """A bot of one strength, which plays whichever side is to move."""

    humans: Weights
    zombies: HordeWeights
    # A script can give the humans a plan of its own, which they then carry out with this level's weights.
    choose_plan: Callable[[HumanView], Plan] = choose_plan

    def play(self, state: State, rng: Random) -> Iterator[Advice]:
        """Yield the choice for a waiting arrival, or else the whole step's commands. Play each one as it comes."""
        if state.arrivals:
            yield zombies.choose_arrival(state, self.zombies)
            return
        yield from _keep_or_retry(state)
        for advice in self._planned_commands(state, rng):
            assert isinstance(advice.command, Action)
            # Skip an action that a roll has made illegal. A move needs no check: it was planned just now.
            if advice.command.is_move or not actions.why_not(state, advice.command):
                yield advice
                if state.first_find:
                    yield from _keep_or_retry(state)
        yield Advice(Done(), "there is nothing more worth doing")

    def plan_summary(self, state: State) -> str:
        """Say what the side to move is trying to do, in words that can follow "The plan is to"."""
        if state.step is Step.HUMANS:
            return self.choose_plan(HumanView(state, self.humans)).summary
        yet_to_act = [zombie for zombie in state.zombies.values() if zombie.ready and not zombie.acted]
        return HordePlanner(ZombieView(state), yet_to_act, self.zombies).choose().summary

    def _planned_commands(self, state: State, rng: Random) -> Iterator[Advice]:
        """Return the commands of the side to move. A random share of the zombies, `idle_share`, is left out."""
        if state.step is not Step.ZOMBIES:
            view = HumanView(state, self.humans)
            return carry_out(view, self.choose_plan(view), list(state.humans.values()))
        awake = [zombie for zombie in state.zombies.values() if rng.random() >= self.zombies.idle_share]
        return zombies.step(state, awake, self.zombies)


def _keep_or_retry(state: State) -> Iterator[Advice]:
    """If Jennifer, who may draw twice in a search, has a first find waiting, yield the choice to keep it or retry."""
    if state.first_find:
        should_retry = state.first_find in NOT_WORTH_KEEPING or bool(Keep().why_not(state))
        yield Advice(Retry(), "there may be better") if should_retry else Advice(Keep(), "it is worth having")


LEVELS = {
    "easy": Level(
        Weights(caution=2, wariness=0.1, zeal=1),
        HordeWeights(gate_crowd=99, queue=99, guards=0, spread_outdoors=0, spread_indoors=0, idle_share=0.5),
    ),
    "normal": Level(Weights(), HordeWeights()),
    "hard": Level(
        Weights(
            caution=52,
            wariness=0.2,
            foresight=4.1,
            open_back=9,
            lame_wariness=0.7,
            courtesy=0.7,
            aloofness=1.5,
            fist_share=0.15,
            zeal=34,
            early_zeal=0.4,
            family_cost=20,
            shot_share=0.39,
            kills_to_light=1.9,
            blocking_worth=2.3,
            diligence=1.1,
            search_priority=33,
            radio_priority=30,
            radio_unfitness=5.3,
            radio_fitness=45,
            handover_priority=14,
            comfort_priority=16,
            chair_priority=2,
            board_priority=40,
            guard_radius=6.8,
            attachment=2.2,
            stair_crowd=3.4,
            bearable=5.9,
            bearable_per_kill=9,
            persistence=1.3,
            haste=1.2,
        ),
        HordeWeights(
            fear=1.2,
            wave=21,
            muster=3.5,
            last_call=14,
            gate_crowd=2,
            queue=20,
            guards=1.6,
            spread_outdoors=1.1,
            spread_indoors=1.1,
            alone_cost=4.4,
            outdoors_cost=30,
            downstairs_cost=8,
            frail_bonus=6,
            trellis_toll=30,
            is_cunning=True,
        ),
    ),
}
