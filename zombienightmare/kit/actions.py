"""The base classes of actions. Menus, refusals and bots ask the same methods, so legality is written once."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self, cast

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.state import AnyState, P, S
from zombienightmare.core.words import percent


class Preview(NamedTuple):
    """What a player is told before committing to an action. The fields are copied to its menu `Option`."""

    aside: str = ""  # This word or figure is shown beside the label, such as `50%`.
    notes: Sequence[str] = ()  # These give the odds in full, or say what the action is good for.
    marks: Mapping[Square, str] = {}  # These squares are highlighted, each in its colour.


class Action(Command, ABC, Generic[S]):
    """A command that knows when it is legal and what it does."""

    label: ClassVar[str]
    key: ClassVar[str] = ""  # This is its letter in the action menu.
    # Each pairs the name of an argument with the question that asks for it.
    prompts: ClassVar[Sequence[tuple[str, str]]] = ()
    without: ClassVar[str] = "None"  # The menu offers these words for leaving an optional argument out.

    @abstractmethod
    def why_not(self, state: S) -> str | None:
        """Say why this is not legal now, or return None if it is."""

    @abstractmethod
    def perform(self, referee: Referee[S]) -> None:
        """Carry the action out. It is known to be legal."""

    def aim(self, state: S) -> Square | None:
        """Return the square at which the action is directed, if there is one."""
        return None

    def preview(self, state: S) -> Preview:
        """Return the odds, costs and marked squares to show before the action is chosen."""
        return Preview()

    def explain(self, state: S) -> Sequence[str]:
        """Return the preview's notes or, if it has none, its short aside, such as `50%`."""
        preview = self.preview(state)
        return preview.notes or [preview.aside]

    def appeal(self, state: S) -> int:
        """Return a score for how likely a player is to want this target. The cursor starts on the highest."""
        return 0

    def warning(self, state: S) -> str | None:
        """Return what the player must confirm before the action is played, if anything."""
        return None


class Decision(Action[S]):
    """An action that is for a player and not for a piece, such as ending the step."""

    @classmethod
    def candidates(cls, state: S) -> Iterable[Self]:
        """Return the decisions of this kind that are worth considering, the likeliest choice first."""
        return [cls()]

    @classmethod
    def is_only_an_answer(cls) -> bool:
        """Return whether this decision can only answer a question from the game, as it has arguments and no `key`.

        If so, `candidates` may assume that the game is asking that question.
        """
        return bool(cls.parameters()) and not cls.key

    @classmethod
    def legal(cls, state: S) -> Iterator[Self]:
        """Yield the candidates that are legal now."""
        return (decision for decision in cls.candidates(state) if not decision.why_not(state))


@frozen
class PieceAction(Action[S], Generic[S, P]):
    """An action of one piece, which is named by `who`.

    It is legal if `why_not_now`, `why_not_piece` and `why_not_target` all return None. A subclass writes those that
    it needs, `candidates` if it has arguments, and `effect`.
    """

    who: str

    performer: ClassVar[type[Any]] = object  # Only pieces of this class can do it.
    no_target: ClassVar[str] = ""  # This is the refusal when there are no candidates.
    shortcut: ClassVar[str] = ""  # This is the key of the presenter's `Shortcut` that stands for it.
    is_hinted: ClassVar[bool] = True  # Its shortcut is pointed out whenever it is possible.
    is_attack: ClassVar[bool] = False  # The random bot's zombies prefer it to anything else.

    @classmethod
    def why_not_at_all(cls, state: S, piece: P) -> str | None:
        """Say why the piece cannot do this, whatever the target."""
        return cls.why_not_now(state, piece) or cls.why_not_piece(state, piece)

    @classmethod
    def why_not_now(cls, state: S, piece: P) -> str | None:
        """Say why the piece cannot act at this point in the turn. A game's base action usually overrides this."""
        return None

    @classmethod
    def why_not_piece(cls, state: S, piece: P) -> str | None:
        """Say what the piece lacks for this action, such as an object or a point of movement."""
        return None

    @classmethod
    def candidates(cls, state: S, piece: P) -> Iterable[Self]:
        """Return the actions of this kind that are worth considering. `why_not_target` may still refuse some."""
        return [cls(piece.name)]

    def why_not_target(self, state: S, piece: P) -> str | None:
        """Say what is wrong with this action's arguments."""
        return None

    def check(self, state: S, piece: P) -> Check | None:
        """Return the roll on which the action depends, so that its odds can be shown."""
        return None

    def danger(self, state: S, piece: P) -> str | None:
        """Return a warning that the player must confirm before the piece does this, or None if there is none."""
        return None

    @abstractmethod
    def effect(self, referee: Referee[S], piece: P) -> None:
        """Carry out the action, which is known to be legal: change `referee.state` and record the events."""

    @classmethod
    def legal(cls, state: S, piece: P) -> Iterator[Self]:
        """Yield every action of this kind that a piece can take now."""
        if isinstance(piece, cls.performer) and not cls.why_not_at_all(state, piece):
            candidates = cls.candidates(state, piece)
            yield from (action for action in candidates if not action.why_not_target(state, piece))

    @classmethod
    def possible(cls, state: S, piece: P) -> bool:
        """Return whether a piece can take any action of this kind now."""
        return next(cls.legal(state, piece), None) is not None

    def piece(self, state: S) -> P:
        """Return the piece that acts, which must be in play."""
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
        """Show the odds of the action's `check`, if it has one."""
        check = self.check(state, self.piece(state))
        return Preview(percent(check.chance), [check.odds]) if check else Preview()

    def warning(self, state: S) -> str | None:
        return self.danger(state, self.piece(state))


def absent(name: str) -> str:
    """Return the refusal for an action that names a piece which is not in play."""
    return f"{name.capitalize()} is not in play."


def whereabouts(state: AnyState, name: str) -> Square | None:
    """Return the square of a piece, or None if it is not in play."""
    piece = state.piece(name)
    return piece.at if piece else None
