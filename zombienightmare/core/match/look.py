"""What one seat may see of a match, as plain read-only objects for a user's program."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from enum import Enum
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypeAlias

from attrs import fields, has

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.words import listed, unknown


class _ReadOnly:
    """A base class whose instances refuse to have their attributes set or deleted."""

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{name} is read-only; to change the match, play a command")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)  # This raises the same error as for setting it.


class Facts(_ReadOnly):
    """Named values, which are read as attributes. Print it to see them all."""

    def __init__(self, **values: object) -> None:
        # Writing to `vars` gets past `_ReadOnly`, which refuses ordinary assignments.
        vars(self).update({name: _plain(value) for name, value in values.items()})

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"there is no {name!r} here, only {listed(vars(self))}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Facts) and vars(self) == vars(other)

    def __hash__(self) -> int:
        """Hash by `name`, which only pieces need to have, so that a piece can be a key or a member of a set."""
        return hash(vars(self).get("name"))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"


class Piece(Facts):
    """A human or a zombie, with all that its game keeps about it. `str` gives its name, for use in a command."""

    name: str
    side: str  # This is "humans" or "zombies".
    at: Square
    ready: bool  # It still has something to do in this step.

    def __str__(self) -> str:
        return self.name


Goal: TypeAlias = Piece | tuple[int, ...] | str


def _fields_of(value: Any) -> dict[str, object]:
    return {field.name: getattr(value, field.name) for field in fields(type(value))}


def _plain(value: Any) -> object:
    """Return a read-only copy of a value from a state: lists become tuples, attrs objects `Facts`, and so on."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, Square | str | int):
        return value
    if isinstance(value, Mapping):
        return MappingProxyType({_plain(key): _plain(part) for key, part in value.items()})
    if has(type(value)) and not hasattr(value, "__iter__"):  # It is an attrs class, and no collection.
        return Facts(**_fields_of(value))
    return frozenset(map(_plain, value)) if isinstance(value, set) else tuple(map(_plain, value))


class View(_ReadOnly):
    """One seat's view of a match at one moment. It does not change when the match goes on."""

    seat: str | None
    turn: int
    _game: Any
    _state: Any

    def __init__(self, match: Match[Any], seat: str | None) -> None:
        if seat is not None:
            match.check_seat(seat)
        seat = seat or match.seat
        state = deepcopy(match.game.seen_by(match.state, seat))
        vars(self).update(seat=seat, turn=match.turn, _game=match.game, _state=state)

    def __repr__(self) -> str:
        return f"View(seat={self.seat!r}, turn={self.turn})"

    @cached_property
    def pieces(self) -> Mapping[str, Piece]:
        """Every piece on the board, by its name."""
        ready = self._game.presenter.ready(self._state)
        pieces = {}
        for piece in self._state.pieces():
            side = "humans" if piece.name in self._state.humans else "zombies"
            values = {"name": piece.name, "side": side, "ready": piece.name in ready} | _fields_of(piece)
            pieces[piece.name] = Piece(**values)
        return MappingProxyType(pieces)

    @property
    def humans(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces.values() if piece.side == "humans")

    @property
    def zombies(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces.values() if piece.side == "zombies")

    @cached_property
    def terrain(self) -> Mapping[Square, str]:
        """The kind of ground in every square, such as `wall`."""
        return MappingProxyType(self._game.terrain(self._state))

    @cached_property
    def facts(self) -> Facts:
        """The setup options and the game's other visible fields, such as the objects on the ground."""
        return Facts(**{key: getattr(self._state, key) for key in ("options", *self._game.shown_keys)})

    @cached_property
    def danger(self) -> frozenset[Square]:
        """The squares on which a human could be hurt when the zombies next move."""
        return frozenset(self._game.presenter.threats(self._state))

    @cached_property
    def question(self) -> str | None:
        """What the game is asking this seat, if it must answer before it can do anything else."""
        is_asked = self._game.seat(self._state) == self.seat and self._game.is_asking(self._state)
        question = self._game.presenter.question(self._state) if is_asked else None
        return str(question.prompt) if question else None

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The commands that answer the `question`."""
        commands = self._game.answers(self._state) if self.question else ()
        return tuple(str(it) for it in commands if self._game.owner(self._state, it) == self.seat)

    def find(self, ground: str) -> list[Square]:
        """List the squares whose `terrain` is of one kind."""
        return [square for square, kind in self.terrain.items() if kind == ground]

    def reach(self, piece: Piece | str) -> frozenset[Square]:
        """Return the squares that a piece can go to now."""
        return frozenset(self._game.presenter.overlay(self._state, self._name(piece), "reach").marks)

    def route(self, piece: Piece | str, goal: Goal | Iterable[Goal]) -> list[str]:
        """List the commands that take a piece toward a goal, or the nearest of several, as far as it can go now."""
        name = self._name(piece)
        is_square = isinstance(goal, tuple) and bool(goal) and isinstance(goal[0], int)
        # A square and a name can be iterated over too, but each is only one goal.
        goals = [goal] if is_square or isinstance(goal, str) or not isinstance(goal, Iterable) else goal
        squares = sorted(map(self._square, goals))
        return list(map(str, self._game.presenter.route(self._state, name, squares))) if squares else []

    def odds(self, command: str) -> float | None:
        """Return the chance that the screen shows for a legal command, from 0 to 1, or None if it shows none."""
        parsed = self._game.grammar.parse_one(command)
        if self._game.owner(self._state, parsed) not in (self.seat, None):
            raise Refused("That is another seat's command.")
        chance: float | None = self._game.chance(self._state, parsed)
        return chance

    def _name(self, piece: Piece | str) -> str:
        """Return the name of a piece, or raise `Invalid` if it is not on the board."""
        if self._state.piece(name := str(piece).lower()) is None:
            raise unknown("piece", name, self.pieces) if self.pieces else Invalid("no piece is on the board")
        return name

    def _square(self, goal: Any) -> Square:
        """Return the square that a goal stands for: a piece, its name, `(x, y)`, `(x, y, floor)` or text like `3,4`."""
        names_a_piece = not isinstance(goal, tuple) and str(goal)[:1].isalpha()
        if names_a_piece:
            return self.pieces[self._name(goal)].at
        square = Square(*goal) if isinstance(goal, tuple) and len(goal) in (2, 3) else Square.read(goal)
        if square not in self.terrain:
            raise Invalid(f"{square} is off the map")
        return square
