"""The class that connects Safe House to the engine."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random

from zombienightmare.core.game import Advice, Fate, Outcome
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.view.orders import Orders
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.games.safe_house import INFO, turn, validation
from zombienightmare.games.safe_house.actions import abilities, aid, fighting, flow, moving
from zombienightmare.games.safe_house.charts import CRATES, NAMES
from zombienightmare.games.safe_house.rules import crates
from zombienightmare.games.safe_house.state import AnyUnit, End, Options, State
from zombienightmare.kit.actions import Decision
from zombienightmare.kit.board import Side
from zombienightmare.kit.game import RANDOM_LEVEL, BaseGame


class SafeHouse(BaseGame[State]):
    """The game of Safe House, in which the survivors and the infected take turns and hide nothing."""

    name, default_map = "safe-house", "main-street"
    info = INFO
    state_type = position_type = State
    options_type = Options
    cast = NAMES
    shown_keys = ("attacking", "due", "crates", "objects", "molotovs", "bombs", "gone")
    piece_actions = (
        *(moving.Move, fighting.Attack, aid.HelpUp, aid.Heal, aid.Throw, moving.Take),
        *(abilities.Pull, abilities.Vomit, abilities.Pounce, abilities.Crouch, abilities.Stand, moving.Wait),
    )
    decisions = (flow.Done, flow.Arm, flow.Spawn)
    move_action, end_step_action = moving.Move, flow.Done
    dice: Mapping[str, Sequence[Face]] = {
        fighting.COMBAT.name: fighting.COMBAT.faces,
        crates.DRAW: tuple(CRATES),
    }

    validate = staticmethod(validation.validate)
    check_map = staticmethod(validation.check_map)
    after_command = staticmethod(turn.after_command)

    def start(self, referee: Referee[State], position: State, *, fresh: bool) -> None:
        """Validate the starting state. If `fresh`, first set up a new game on a map that has no pieces yet."""
        if fresh:
            position.require_empty(self.title)
            turn.set_up(referee)
        self.validate(referee.state)

    def seat(self, state: State) -> str | None:
        """Return the side that is to play, or None if the game is over."""
        return None if state.end else state.side.value

    def movers(self, state: State) -> Sequence[AnyUnit]:
        return state.movers()

    def awaited_decision(self, state: State) -> type[Decision[State]] | None:
        if state.unarmed:
            return flow.Arm
        return flow.Spawn if state.due else None

    def outcome(self, state: State) -> Outcome | None:
        if not state.end:
            return None
        safe = state.end is End.SAFE
        fate_of_living = "is behind the steel door" if safe else "lies in the street"
        fates = [Fate(name.capitalize(), safe, fate_of_living) for name in state.humans]
        fates += [Fate(name.capitalize(), False, "was killed on the way") for name in state.gone]
        if safe:
            headline = f"The survivors win, with {len(state.humans)} in the safe house"
            return Outcome(Side.HUMANS.value, len(state.humans), headline, fates, state.end, state.turn)
        why = "the survivors have stopped advancing" if state.end is End.HALTED else "nobody is left standing"
        headline = f"The infected win: {why}"
        return Outcome(Side.ZOMBIES.value, 0, headline, fates, state.end, state.turn)

    def resignation_points(self, state: State, winner: str) -> int:
        """Return the winner's score when the other side resigns: a point per living survivor, or 0 for the infected."""
        return len(state.humans) if winner == Side.HUMANS else 0

    def make_presenter(self) -> Presenter[State]:
        from zombienightmare.games.safe_house.view.presenter import SafeHousePresenter

        return SafeHousePresenter(self)

    @cached_property
    def orders(self) -> Orders[State]:
        from zombienightmare.games.safe_house.view.orders import SafeHouseOrders

        return SafeHouseOrders()

    def advise(self, level: str, state: State, rng: Random) -> Iterator[Advice]:
        from zombienightmare.games.safe_house import bots
        from zombienightmare.kit import random_bot

        yield random_bot.advise(self, state, rng) if level == RANDOM_LEVEL else bots.normal(state, rng)


GAME = SafeHouse()
