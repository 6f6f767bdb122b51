"""A short game: its subclass names its state and commands, and gets the rest of what the engine asks for."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cached_property, partial
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from attrs import fields, fields_dict

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Invalid, Refused, require
from zombienightmare.core.game import Advice, Bot, Fact, Outcome, Setting
from zombienightmare.core.rules.commands import Command, Grammar
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.core.words import counted, quoted, read_number, unknown
from zombienightmare.kit import random_bot as random_player
from zombienightmare.kit.actions import Action, Decision, PieceAction
from zombienightmare.kit.board import ZOMBIE_NAME, Board, Piece, Side, Status, check_values
from zombienightmare.kit.facts import TRUTH, Facts, fields_as_facts, look_up, one_of
from zombienightmare.kit.game import UsualGame
from zombienightmare.kit.options import settings_of

if TYPE_CHECKING:
    from zombienightmare.core.view.reference import Article

B = TypeVar("B", bound=Board[Any, Any])
NO_FACTS: Facts = {}


class ShortGame(UsualGame[B]):
    """Its package also holds `view.PRESENTER`, `reference.ARTICLES`, and in `bots` a function for each level."""

    title: str
    state_type: type[B]
    cast: Sequence[str]  # the humans' names
    orders: Sequence[type[PieceAction[B, Any]]]  # in the order of the action menu, the step first
    decisions: Sequence[type[Decision[B]]]  # the one that ends a step first
    game_facts: Facts = NO_FACTS  # besides the keys of the state
    piece_facts: Facts = NO_FACTS
    square_facts: Facts = NO_FACTS
    levels: Sequence[str] = ("normal",)
    strongest_level = "normal"
    terrain_keys: Sequence[str] = ("ground",)
    brought_in: Sequence[str] = ()  # the keys, besides the options, that a whole game may start with
    shares_squares = False

    def __init__(self) -> None:
        self.position_type: type[Any] = self.state_type
        self.options_type: type[Any] = self._type_of("options")
        self.settings: Sequence[Setting] = settings_of(self.options_type)
        verbs: dict[str, type[Command]] = {kind.verb: kind for kind in self.orders}
        verbs |= {kind.verb: kind for kind in self.decisions}
        self.grammar = Grammar(verbs, [*self.cast, "z1"], self._is_name)
        self.bots: Mapping[str, Bot[B]] = {
            "random": self._play_at_random,
            **{level: partial(self._play, level) for level in self.levels},
        }

    @abstractmethod
    def set_up(self, referee: Referee[B]) -> None:
        """Start a whole game on an empty board."""

    @abstractmethod
    def check_state(self, state: B) -> None:
        """What `validate` cannot know of this game."""

    @abstractmethod
    def movers(self, state: B) -> Sequence[Piece]:
        """The pieces that may be given orders now."""

    @abstractmethod
    def asked(self, state: B) -> type[Decision[B]] | None:
        """The choice that the game is waiting for."""

    @abstractmethod
    def outcome(self, state: B) -> Outcome | None: ...

    def busy(self, state: B) -> Sequence[Piece]:
        """Where pieces go one at a time, the one that has begun."""
        return ()

    def is_spent(self, state: B) -> bool:
        """Whether the step is as good as over, though there are still things that could be done."""
        return False

    def after_command(self, referee: Referee[B]) -> None:
        """What may follow from any command."""

    def automatic_command(self, state: B) -> Command | None:
        return None

    def done(self) -> Decision[B]:
        return self.decisions[0]()

    def begin(self, position: B, dice: Dice, *, fresh: bool) -> Referee[B]:
        referee = Referee(deepcopy(position), dice)
        if fresh:
            bare = self.state_type(map=position.map, options=position.options)
            for key in fields(self.state_type):
                same = key.name in self.brought_in or getattr(position, key.name) == getattr(bare, key.name)
                require(same, key.name, f"a map for {self.title} holds only its plan and options")
            self.set_up(referee)
        self.validate(referee.state)
        return referee

    def validate(self, state: B) -> None:
        check_values(state.map, state)
        require(state.turn, "turn", "must be 1 or more")
        for name in (*state.humans, *state.gone):
            if name not in self.cast:
                raise Invalid(str(unknown("human", name, self.cast)), f"humans.{name}")
            require((name in state.gone) != (name in state.humans), f"gone.{name}", "is also on the board")
        for name in state.zombies:
            complaint = f"{quoted(name)} is no zombie's name; use z1, z2, ..."
            require(ZOMBIE_NAME.fullmatch(name), f"zombies.{name}", complaint)
        for piece in state.pieces():
            key, at = f"{'humans' if piece.name in state.humans else 'zombies'}.{piece.name}", piece.at
            require(state.map.is_open(at), key, f"nobody can stand at {at}, in the {state.map.label(at)}")
            if not self.shares_squares:
                require(state.occupant(at) is piece, key, f"{state.occupant(at)} is already at {at}")
        self.check_state(state)

    def apply(self, referee: Referee[B], command: Command, /) -> None:
        assert isinstance(command, Action)
        if reason := "The game is over." if referee.state.end else command.why_not(referee.state):
            raise Refused(reason)
        command.perform(referee)
        self.after_command(referee)

    def summary(self, state: B) -> str:
        outcome = self.outcome(state)
        how = f"{outcome.winner} won" if outcome else f"{counted(len(state.humans), 'human')}"
        return f"{self.title}: turn {state.turn}, {how}"

    def fact(self, name: str) -> Fact:
        word, _, aspect = name.rpartition(".")
        if not word:
            return look_up(self._facts_of_the_game(), None, aspect)
        if word[0].isdigit():
            occupant: Facts = {"occupant": (str, lambda state, at: (it := state.occupant(at)) and it.name)}
            return look_up(occupant | self.square_facts, Square.read(word), aspect)
        kind = get_args(self._type_of("humans" if self.grammar.read(str, word) in self.cast else "zombies"))[
            1
        ]
        status: Facts = {"status": (one_of(Status), Board.status)}
        return look_up(fields_as_facts(kind, Board.piece) | status | self.piece_facts, word, aspect)

    def _facts_of_the_game(self) -> Facts:
        return {
            **fields_as_facts(self.state_type, lambda state, _: state),
            "zombies": (read_number, lambda state, _: len(state.zombies)),
            "over": (TRUTH, lambda state, _: bool(state.end)),
            "winner": (
                one_of((*Side, *self.seats)),
                lambda state, _: (end := self.outcome(state)) and end.winner,
            ),
            "points": (read_number, lambda state, _: end.points if (end := self.outcome(state)) else 0),
            "seat": (one_of(self.seats), lambda state, _: self.seat(state)),
            **self.game_facts,
        }

    @cached_property
    def presenter(self) -> Presenter[B]:
        presenter: Presenter[B] = self._module("view").PRESENTER
        return presenter

    @property
    def reference(self) -> "Sequence[Article]":
        return list(self._module("reference").ARTICLES)

    def _play_at_random(self, state: B, rng: Random) -> Iterator[Advice]:
        yield Advice(random_player.any_command(self, state, rng))

    def _play(self, level: str, state: B, rng: Random) -> Iterator[Advice]:
        yield getattr(self._module("bots"), level)(state, rng)

    def _module(self, name: str) -> Any:
        return import_module(f"{type(self).__module__.rpartition('.')[0]}.{name}")

    def _type_of(self, key: str) -> Any:
        return fields_dict(self.state_type)[key].type

    def _is_name(self, word: str) -> bool:
        return word in self.cast or bool(ZOMBIE_NAME.fullmatch(word))
