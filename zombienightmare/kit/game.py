"""The base class of every game."""

import re
from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cached_property, partial
from importlib import import_module
from importlib.util import find_spec
from itertools import chain
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Refused
from zombienightmare.core.game import Advice, Fact, Game
from zombienightmare.core.rules.commands import Command, Grammar
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.state import AnyPiece, S
from zombienightmare.core.view.orders import Orders
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.core.words import Odds, counted
from zombienightmare.kit.actions import Action, Decision, PieceAction
from zombienightmare.kit.options import settings_of

if TYPE_CHECKING:
    from zombienightmare.core.campaign import CampaignRules
    from zombienightmare.core.editor import Editor
    from zombienightmare.core.view.reference import Reference
    from zombienightmare.core.view.story import Story

HUMANS, ZOMBIES = SIDES = ("humans", "zombies")
LARGEST_COUNT = 100_000  # No number in a file that counts something may be higher.
ZOMBIE_NAME = re.compile(r"z[1-9][0-9]{0,5}")
RANDOM_LEVEL = "random"


def numbered_seats(most: int) -> tuple[str, ...]:
    """Name the seats `player1`, `player2` and so on. A game that has these needs the option `players` too."""
    return tuple(f"player{number}" for number in range(1, most + 1))


class BaseGame(Game[S]):
    """A game that is played with actions. The defaults suit two sides that take turns and hide nothing.

    A subclass sets the attributes below, and `name`, `info`, `cast`, `default_map`, `dice`, `state_type`,
    `position_type` and `options_type`, which `Game` describes along with the methods. It imports its presenter
    and bots inside the methods that use them, so that a game starts without what it may never need.

    A "seat" is one player's place at the table. A "step" is one side's part of a turn.
    """

    piece_actions: Sequence[type[PieceAction[S, Any]]]  # The action menu lists them in this order.
    decisions: Sequence[type[Decision[S]]]
    move_action: type[PieceAction[S, Any]]  # This one of `piece_actions` takes a direction, and moves.
    end_step_action: type[Decision[S]]  # This one of `decisions` ends a step.

    seats: Sequence[str] = SIDES
    levels: Sequence[str] = (RANDOM_LEVEL, "normal")  # These are the names that `advise` takes.
    strongest_level: str = "normal"
    random_decision_chance = 0.03  # The random bot makes an unasked decision, such as `done`, this often.
    terrain_keys: Sequence[str] = ("ground",)
    other_words: Collection[str] = ()  # The game knows these words, though no command takes them.

    def __init__(self) -> None:
        self.title, self.credit = self.info.title, self.info.credit
        self.settings = settings_of(self.options_type)
        verbs: dict[str, type[Command]] = {kind.verb: kind for kind in self.piece_actions}
        verbs |= {kind.verb: kind for kind in self.decisions}
        self.grammar = Grammar(verbs, [*self.cast, "z1"], self._is_name, self.other_words)
        self.bots = {level: partial(self.advise, level) for level in self.levels}

    def _is_name(self, word: str) -> bool:
        return word in self.cast or bool(ZOMBIE_NAME.fullmatch(word))

    # Every game must write these, and the abstract methods of `Game`.

    @abstractmethod
    def start(self, referee: Referee[S], position: Any, *, fresh: bool) -> None:
        """Validate `referee.state`, which was built from `position`. If `fresh`, also set a whole new game up on it."""

    @abstractmethod
    def movers(self, state: S) -> Sequence[AnyPiece]:
        """Return the pieces that may be given commands now."""

    @abstractmethod
    def make_presenter(self) -> Presenter[S]:
        """Import the game's view, and return its presenter. It is called only once."""

    @abstractmethod
    def advise(self, level: str, state: S, rng: Random) -> Iterator[Advice]:
        """Yield the commands that a bot of this level would play next, each with its reason."""

    # Starting a game, and carrying out its commands.

    def state_from(self, position: Any) -> S:
        """Build the state that a scene or a map describes. By default, a position is itself a state."""
        state: S = deepcopy(position)
        return state

    def begin(self, position: Any, dice: Dice, *, fresh: bool) -> Referee[S]:
        referee = Referee(self.state_from(position), dice)
        self.start(referee, position, fresh=fresh)
        return referee

    def why_not(self, state: S, action: Action[S]) -> str | None:
        """Say why the game would refuse an action now, or return None if it is legal."""
        return "The game is over." if state.over else action.why_not(state)

    def warning(self, state: S, command: Command) -> str | None:
        """Return the warning to confirm before a command is played, or None if it has none or is not legal."""
        if not isinstance(command, Action) or self.why_not(state, command):
            return None
        return command.warning(state)

    def chance(self, state: S, command: Command) -> float | None:
        """Return the chance that a command's preview shows, or None. Raise `Refused` if the command is not legal."""
        assert isinstance(command, Action)
        if reason := self.why_not(state, command):
            raise Refused(reason)
        shown = command.preview(state).aside
        return shown.chance if isinstance(shown, Odds) else None

    def terrain(self, state: Any) -> Mapping[Square, str]:
        return {square: state.map.label(square) for square in state.map.tiles}

    def legal_commands(self, state: S, name: str | None = None) -> Sequence[Command]:
        if state.over:
            return []
        by_kind: list[Sequence[Action[S]]] = [
            list(piece_action.legal(state, piece))
            for piece in self.movers(state)
            if name in (None, piece.name)
            for piece_action in self.piece_actions
        ]
        awaited = self.awaited_decision(state)
        decisions = () if name else self.decisions  # A decision belongs to no piece.
        for kind in decisions:
            if kind is awaited or not kind.is_only_an_answer():
                by_kind.append(list(kind.legal(state)))
        # A game's own `why_not` bars only whole kinds of action, so one of each kind is enough to ask about.
        allowed = (actions for actions in by_kind if actions and not self.why_not(state, actions[0]))
        return list(dict.fromkeys(chain.from_iterable(allowed)))  # This drops any duplicates.

    def apply(self, referee: Referee[S], command: Command, /) -> None:
        assert isinstance(command, Action)
        if reason := self.why_not(referee.state, command):
            raise Refused(reason)
        command.perform(referee)
        self.after_command(referee)

    def after_command(self, referee: Referee[S]) -> None:
        """Apply the rules that follow every command, such as checking for a win. By default there are none."""

    def automatic_command(self, state: S) -> Command | None:
        """Return the command that the game gives by itself when nobody has anything to decide. By default, none."""
        return None

    def awaited_decision(self, state: S) -> type[Decision[S]] | None:
        """Return the kind of choice that the game is waiting for, if there is one."""
        return None

    def is_asking(self, state: S) -> bool:
        return not state.over and self.awaited_decision(state) is not None

    def answers(self, state: S) -> Sequence[Command]:
        """List the legal answers to the game's question or, if there are none, every legal command."""
        awaited = self.awaited_decision(state)
        answers = list(awaited.legal(state)) if awaited else []
        return answers or self.legal_commands(state)

    def end_step(self, state: S) -> Command:
        return self.automatic_command(state) or self.end_step_action()

    def commandable(self, state: S) -> Sequence[str]:
        return [piece.name for piece in self.movers(state)]

    def pieces_to_try(self, state: S) -> Sequence[AnyPiece]:
        """Return the movers that the random bot should try. A game may leave out those that have finished."""
        return self.movers(state)

    def actions_to_try(self, state: S, piece: Any) -> Sequence[type[PieceAction[S, Any]]]:
        """Return the kinds of action that the random bot may try. Omit any that the game's `why_not` would refuse."""
        return self.piece_actions

    def active_piece(self, state: S) -> AnyPiece | None:
        """Return the piece that has begun to act, in a game whose pieces go one at a time."""
        return None

    def is_step_spent(self, state: S) -> bool:
        """Return whether little is left to do in this step, so that the random bot should probably end it."""
        return False

    # Who plays, and what each seat may do and see.

    def seated(self, options: Any) -> Sequence[str]:
        """Return the seats in use: the first few if the game has a `players` option, and otherwise all."""
        return self.seats[: getattr(options, "players", len(self.seats))]

    def sides(self, options: Any) -> Sequence[str]:
        """Return the sides that can win. By default, each seat is its own side."""
        return self.seats

    def owner(self, state: S, command: Command) -> str | None:
        """Return the seat that may give a command: the one that controls its piece, or else the one to move."""
        return self.controller(state, command.actor) if command.actor else self.seat(state)

    def controller(self, state: S, piece: str) -> str | None:
        """Return the seat that commands a piece. By default, that is the seat to move."""
        return self.seat(state)

    def seats_that_may_interrupt(self, state: S) -> Sequence[str]:
        return ()

    def interjection(self, state: S, seat: str, level: str, rng: Random) -> Advice | None:
        """Return what a bot does out of turn. By default it does nothing."""
        return None

    def plan_summary(self, state: S) -> str:
        """Say what the strongest bot would try to do, in words that follow "The plan is to". By default it is empty."""
        return ""

    def has_secrets(self, options: Any) -> bool:
        return False

    def rivals_watch(self, options: Any) -> bool:
        """Return whether players with secrets must watch each other's turns on a shared screen."""
        return False

    def seen_by(self, state: S, seat: str | None) -> S:
        """Return the state as a seat may see it. By default nothing is hidden, so it is the same object."""
        return state

    def guess_secrets(self, state: S, seat: str, rng: Random) -> None:
        """Replace what a seat may not know with guesses. This default only checks that nothing is hidden."""
        if self.seen_by(state, seat) is not state:
            raise NotImplementedError("a game that hides something in `seen_by` needs `guess_secrets` too")

    # What the game shows.

    @cached_property
    def presenter(self) -> Presenter[S]:
        return self.make_presenter()

    @property
    def reference(self) -> "Reference":
        """The game's rules as articles. By default they are `ARTICLES`, from `reference` in the game's package."""
        articles: Reference = self._sibling_module("reference").ARTICLES
        return articles

    def fact(self, name: str) -> Fact:
        """Return the value that a scene can check by this name, such as `z1.at`.

        Each game's package lists its facts in `validation/facts.py`, which is imported only when a scene needs it.
        """
        fact: Fact = self._sibling_module("validation.facts").FACTS.find(self, name)
        return fact

    def _sibling_module(self, name: str) -> ModuleType:
        """Import a module from the package in which this game's class is defined."""
        return import_module(f"..{name}", type(self).__module__)

    @cached_property
    def orders(self) -> Orders[S]:
        return Orders()

    @property
    def story(self) -> "Story[S]":
        """The game's opening and tale: `STORY` from `story` in the game's package, or else a plain `BaseStory`."""
        from zombienightmare.kit.story import BaseStory

        has_own_story = find_spec("..story", type(self).__module__)
        return self._sibling_module("story").STORY if has_own_story else BaseStory()

    @cached_property
    def editor(self) -> "Editor":
        """The sandbox's editor: `GameEditor` from `editor` in the game's package, or else a `BoardEditor`."""
        from zombienightmare.kit.editor import BoardEditor

        has_own_editor = find_spec("..editor", type(self).__module__)
        editor: Editor = (self._sibling_module("editor").GameEditor if has_own_editor else BoardEditor)(self)
        return editor

    @property
    def campaign_rules(self) -> "CampaignRules[Any] | None":
        return None

    def summary(self, state: S) -> str:
        outcome = self.outcome(state)
        standing = f"{outcome.winner} won" if outcome else counted(len(state.humans), "human")
        return f"{self.title}: turn {state.turn}, {standing}"
