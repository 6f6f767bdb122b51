"""What all commands share. Menus, refusals and bots ask the same methods, so legality is written once."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self, cast

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import percent
from zombienightmare.kit.state import AnyState, P, S


class Preview(NamedTuple):
    """What a player is told before committing to a command."""

    aside: str = ""
    notes: Sequence[str] = ()
    marks: Mapping[Square, str] = {}


class Action(Command, ABC, Generic[S]):
    """Any command of a game."""

    label: ClassVar[str]
    key: ClassVar[str] = ""  # its letter in the action menu
    prompts: ClassVar[Sequence[tuple[str, str]]] = ()  # by argument, where the usual question will not do
    without: ClassVar[str] = "None"  # the menu's words for leaving an optional argument out

    @abstractmethod
    def why_not(self, state: S) -> str | None: ...

    @abstractmethod
    def perform(self, referee: Referee[S]) -> None: ...

    def aim(self, state: S) -> Square | None:
        """The square it is directed at."""
        return None

    def preview(self, state: S) -> Preview:
        return Preview()

    def warning(self, state: S) -> str | None:
        return None


class Decision(Action[S]):
    """A command that a player gives to the game itself."""

    @classmethod
    def candidates(cls, state: S) -> Iterable[Self]:
        """The likeliest choice first."""
        return [cls()]

    @classmethod
    def legal(cls, state: S) -> Iterator[Self]:
        return (decision for decision in cls.candidates(state) if not decision.why_not(state))


@frozen
class PieceAction(Action[S], Generic[S, P]):
    """A command given to one piece."""

    who: str

    performer: ClassVar[type[Any]] = object
    no_target: ClassVar[str] = ""  # the refusal when there are no candidates
    shortcut: ClassVar[str] = ""  # the key of the presenter's `Shortcut` that stands for it
    is_hinted: ClassVar[bool] = True  # Its shortcut is pointed out whenever it is possible.
    is_attack: ClassVar[bool] = False  # The random bot's zombies prefer it to anything else.

    @classmethod
    def why_not_at_all(cls, state: S, piece: P) -> str | None:
        """Say why the piece cannot do this, whatever the target."""
        return cls.why_not_now(state, piece) or cls.why_not_piece(state, piece)

    @classmethod
    def why_not_now(cls, state: S, piece: P) -> str | None:
        """Say why this is not the time. A game's own base class usually answers for all its actions."""
        return None

    @classmethod
    def why_not_piece(cls, state: S, piece: P) -> str | None:
        """Say what the piece lacks for this action, such as an object or a point of movement."""
        return None

    @classmethod
    def candidates(cls, state: S, piece: P) -> Iterable[Self]:
        """The commands worth considering; `why_not_target` weeds them."""
        return [cls(piece.name)]

    def why_not_target(self, state: S, piece: P) -> str | None:
        """Why not with these arguments."""
        return None

    def check(self, state: S, piece: P) -> Check | None:
        """The roll it hangs on."""
        return None

    def danger(self, state: S, piece: P) -> str | None:
        """What a player should be warned of first."""
        return None

    @abstractmethod
    def effect(self, referee: Referee[S], piece: P) -> None: ...

    @classmethod
    def legal(cls, state: S, piece: P) -> Iterator[Self]:
        if isinstance(piece, cls.performer) and not cls.why_not_at_all(state, piece):
            yield from (
                order for order in cls.candidates(state, piece) if not order.why_not_target(state, piece)
            )

    @classmethod
    def possible(cls, state: S, piece: P) -> bool:
        return next(cls.legal(state, piece), None) is not None

    def piece(self, state: S) -> P:
        return cast(P, state.piece(self.who))

    def why_not(self, state: S) -> str | None:
        if (piece := state.piece(self.who)) is None:
            return absent(self.who)
        if not isinstance(piece, self.performer):
            return f"Only a {self.performer.__name__.lower()} can do that."
        return self.why_not_at_all(state, self.piece(state)) or self.why_not_target(state, self.piece(state))

    def perform(self, referee: Referee[S]) -> None:
        self.effect(referee, self.piece(referee.state))

    def preview(self, state: S) -> Preview:
        check = self.check(state, self.piece(state))
        return Preview(percent(check.chance), [check.odds]) if check else Preview()

    def warning(self, state: S) -> str | None:
        return self.danger(state, self.piece(state))


def absent(name: str) -> str:
    return f"{name.capitalize()} is not in play."


def whereabouts(state: AnyState, name: str) -> Square | None:
    piece = state.piece(name)
    return piece.at if piece else None
