"""The class through which the engine plays Fillibree County."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice, Fact, GeneratedMap
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.orders import Orders
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.core.words import counted
from zombienightmare.games.fillibree import INFO, actions, validation
from zombienightmare.games.fillibree.actions.flow import Arrive, Done
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.actions.searching import HIDDEN_FROM_JENNIFER, Keep, Retry
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER, PEOPLE
from zombienightmare.games.fillibree.rules import driving, victory
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.options import Options
from zombienightmare.games.fillibree.state.pieces import Piece
from zombienightmare.games.fillibree.turn import setup
from zombienightmare.games.fillibree.validation import maps
from zombienightmare.kit.actions import PieceAction
from zombienightmare.kit.game import HUMANS, RANDOM_LEVEL, ZOMBIES, BaseGame

if TYPE_CHECKING:
    from zombienightmare.core.editor import Editor


class Fillibree(BaseGame[State]):
    """The Zombie Nightmare of Fillibree County, in which six humans hold a farmhouse against the zombies."""

    name, default_map = "fillibree", "lambert"
    info = INFO
    state_type, position_type, options_type = State, setup.Position, Options
    terrain_keys = ("ground", "upstairs", "places")
    shown_keys = ("virtual_turn", "truck", "objects", "furniture", "barricades", "fires", "rounds", "jammed")
    generated_sizes = ("large", "small")
    cast = (*PEOPLE, *FAMILY)
    piece_actions = actions.PIECE_ACTIONS
    decisions = (Done, Arrive)
    move_action, end_step_action = Move, Done
    other_words = actions.OTHER_WORDS
    levels, strongest_level = (RANDOM_LEVEL, "easy", "normal", "hard"), "hard"
    random_decision_chance = 0  # A step has hundreds of commands, so any chance would cut most steps short.
    dice = dice.FACES

    state_from = staticmethod(setup.state_from)
    start = staticmethod(setup.start)
    validate = staticmethod(validation.validate)
    check_map = staticmethod(maps.check_map)
    why_not = staticmethod(actions.why_not)
    after_command = staticmethod(driving.stall_if_unattended)
    outcome = staticmethod(victory.outcome)

    def map_warnings(self, state: State) -> Sequence[str]:
        from zombienightmare.games.fillibree.routes.soundness import warnings

        return list(warnings(state))

    def generate_map(self, seed: int, size: str) -> GeneratedMap:
        from zombienightmare.games.fillibree.farms.farm import generate

        return generate(seed, size)

    def terrain(self, state: State) -> Mapping[Square, str]:
        return {square: tile.label for square, tile in state.terrain.tiles.items()}

    def movers(self, state: State) -> Sequence[Piece]:
        return state.movers()

    def pieces_to_try(self, state: State) -> Sequence[Piece]:
        """Return the pieces that the random bot should try. While Jennifer decides on a find, only she may act."""
        if state.first_find:
            return [state.humans[JENNIFER]]
        return [piece for piece in state.movers() if piece.ready]

    def actions_to_try(self, state: State, piece: Piece) -> Sequence[type[PieceAction[State, Any]]]:
        """Return the kinds of action that the random bot should try for a piece."""
        if state.first_find:
            return Keep, Retry
        return (Move, *actions.actions_for(piece)) if piece.mp else actions.actions_for(piece)

    def active_piece(self, state: State) -> Piece | None:
        """Return the piece that has begun its turn, provided that it can still move or act."""
        piece = state.piece(state.active or "")
        return piece if piece and piece.ready else None

    def awaited_decision(self, state: State) -> type[Arrive] | None:
        return Arrive if state.arrivals else None

    def is_asking(self, state: State) -> bool:
        """Return whether a player must first decide on Jennifer's find, or choose where a zombie arrives."""
        return bool(state.first_find or state.arrivals)

    def seat(self, state: State) -> str | None:
        """Return the side that must decide now, or None if the game is over or the step runs by itself."""
        if state.over:
            return None
        if state.step is Step.ZOMBIES or state.arrivals:
            return ZOMBIES
        return HUMANS if state.step is Step.HUMANS else None

    def guess_secrets(self, state: State, seat: str, rng: Random) -> None:
        """Change `state` to hold a guess at the game's one secret: which item Jennifer has just overlooked.

        Players are told only that she "overlooks something", which may be the pistol or its bullets.
        """
        if state.first_find in HIDDEN_FROM_JENNIFER:
            still_in_pile = [str(item) for item in HIDDEN_FROM_JENNIFER if item in state.search_pile]
            state.first_find = rng.choice(still_in_pile or HIDDEN_FROM_JENNIFER)

    def automatic_command(self, state: State) -> Command | None:
        """Return `Done` if nobody has a move or a choice to make. On an empty board, players end their own steps."""
        if state.over or state.arrivals or state.movers():
            return None
        step_runs_by_itself = self.seat(state) is None
        return Done() if step_runs_by_itself or state.pieces() else None

    def resignation_points(self, state: State, winner: str) -> int:
        """Return what the winner scores when the other side resigns: the points of a major victory."""
        return max(points for _, points in victory.VICTORY_CHART)

    def summary(self, state: State) -> str:
        if outcome := victory.outcome(state):
            return f"turn {state.turn}, {'a tie' if not outcome.points else f'{outcome.winner} won'}"
        return f"turn {state.turn}, {counted(len(state.humans), 'human')} left"

    def make_presenter(self) -> Presenter[State]:
        from zombienightmare.games.fillibree.view.presenter import FillibreePresenter

        return FillibreePresenter(self)

    @cached_property
    def orders(self) -> Orders[State]:
        from zombienightmare.games.fillibree.view.orders import FillibreeOrders

        return FillibreeOrders()

    @cached_property
    def editor(self) -> "Editor":
        from zombienightmare.games.fillibree.view.editor import FarmEditor

        return FarmEditor(self)

    def advise(self, level: str, state: State, rng: Random) -> Iterator[Advice]:
        """Return the commands that the bot of a level, such as "hard", would play next, each with its reason."""
        from zombienightmare.kit import random_bot

        if level == RANDOM_LEVEL:
            return iter([random_bot.advise(self, state, rng)])
        from zombienightmare.games.fillibree.bots.levels import LEVELS

        return LEVELS[level].play(state, rng)

    def plan_summary(self, state: State) -> str:
        """Say what the strongest bot would try to do, in words that can follow "The plan is to"."""
        from zombienightmare.games.fillibree.bots.levels import LEVELS

        return LEVELS[self.strongest_level].plan_summary(state)

    def fact(self, name: str) -> Fact:
        """Look up a value that a scene's `expect` line can check, by a name such as `jack.nerve`."""
        from zombienightmare.games.fillibree.validation import facts

        return facts.fact(name)


GAME = Fillibree()
