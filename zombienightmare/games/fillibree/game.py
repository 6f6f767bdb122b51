"""Fillibree County as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, Any

from zombienightmare.core.game import Advice, Bot, Fact, Game, Setting
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.core.words import counted
from zombienightmare.games.fillibree import INFO, actions, validation
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.rules import victory
from zombienightmare.games.fillibree.state import HUMANS, ZOMBIES, State, Step
from zombienightmare.games.fillibree.state.options import SETTINGS, Options
from zombienightmare.games.fillibree.turn import setup
from zombienightmare.games.fillibree.validation import maps
from zombienightmare.kit.game import UsualGame

if TYPE_CHECKING:
    from zombienightmare.core.view.reference import Article


def _play(level: str, state: State, rng: Random) -> Iterator[Advice]:
    """Two players at the keyboard never wait for the bots to be imported."""
    from zombienightmare.games.fillibree.bots import random_bot
    from zombienightmare.games.fillibree.bots.levels import LEVELS

    return (LEVELS[level].play if level in LEVELS else random_bot.play)(state, rng)


class Fillibree(UsualGame[State]):
    name = "fillibree"
    default_map = "farmhouse"
    info, title, credit = INFO, INFO.title, INFO.credit
    settings: Sequence[Setting] = SETTINGS
    grammar = actions.GRAMMAR
    dice: Mapping[str, Sequence[int | str]] = dice.FACES
    bots: Mapping[str, Bot[State]] = {
        level: partial(_play, level) for level in ("random", "easy", "normal", "hard")
    }
    strongest_level = "hard"
    state_type = State
    position_type: type[Any] = setup.Position
    options_type: type[Any] = Options
    terrain_keys: Sequence[str] = ("ground", "upstairs")

    begin = staticmethod(setup.begin)
    validate = staticmethod(validation.validate)
    check_map = staticmethod(maps.check_map)
    apply = staticmethod(actions.apply)
    outcome = staticmethod(victory.outcome)

    def fact(self, name: str) -> Fact:
        from zombienightmare.games.fillibree.validation import facts  # only scenes need them

        return facts.fact(name)

    @cached_property
    def presenter(self) -> Presenter[State]:
        from zombienightmare.games.fillibree.view.presenter import FillibreePresenter  # bots need no view

        return FillibreePresenter()

    @property
    def reference(self) -> "Sequence[Article]":
        from zombienightmare.games.fillibree.reference import ARTICLES

        return ARTICLES

    def seat(self, state: State) -> str | None:
        if state.over:
            return None
        if state.step is Step.ZOMBIES or state.arrivals:
            return ZOMBIES
        return HUMANS if state.step is Step.HUMANS else None

    def automatic_command(self, state: State) -> Command | None:
        if state.over or state.arrivals:
            return None
        nobody_to_move = not state.movers() and state.pieces()
        return Done() if self.seat(state) is None or nobody_to_move else None

    def summary(self, state: State) -> str:
        if outcome := victory.outcome(state):
            return f"turn {state.turn}, {'a tie' if not outcome.points else f'{outcome.winner} won'}"
        return f"turn {state.turn}, {counted(len(state.humans), 'human')} left"


GAME: Game[State] = Fillibree()
