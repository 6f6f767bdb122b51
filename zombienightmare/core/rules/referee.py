"""What a rule works with: the state, the dice, and somewhere to say what happened."""

from collections.abc import Iterable
from typing import Generic, TypeAlias, TypeVar

from attrs import define, evolve, field

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.sight import between
from zombienightmare.core.rules.checks import Check, Roll
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.events import Event, EventKind, Tone
from zombienightmare.core.state import AnyPiece

S = TypeVar("S")
# This is a piece or, if it may have left the board, its name.
Who: TypeAlias = AnyPiece | str | None


@define
class Referee(Generic[S]):
    """Holds the state and the dice while a command is carried out, and collects the events that follow."""

    state: S
    dice: Dice
    events: list[Event] = field(factory=list)
    revealed: bool = False  # A rule sets this when a secret comes out, since no undo could hide it again.

    def roll(self, check: Check) -> Roll:
        """Roll the dice of a check and return the result, without recording an event."""
        return Roll(check, self.dice.roll(check.die, check.passes))

    def tell(
        self,
        text: str,
        tone: Tone = Tone.PLAIN,
        at: Square | None = None,
        roll: Roll | str = "",
        *,
        kind: EventKind = EventKind.OTHER,
        actor: Who = None,
        target: Who = None,
    ) -> None:
        """Record an event. `Event` describes the arguments.

        Without `at`, it happens where the target stands, or else the actor. A bare name gives no square.
        """
        pieces = (who for who in (target, actor) if who and not isinstance(who, str))
        at = at or next((piece.at for piece in pieces), None)
        self.events.append(Event(text, tone, at, roll, kind=kind, actor=_name(actor), target=_name(target)))

    def tell_turn(self, heading: str, at: Square | None = None, *, actor: str | None = None) -> None:
        """Record the event that begins a turn. `actor` names the piece whose turn it is, if pieces take turns."""
        self.tell(heading, Tone.HEADING, at, kind=EventKind.TURN, actor=actor)

    def flash(self, effect: str, squares: Iterable[Square]) -> None:
        """Add a brief effect on the map to the last event."""
        last = self.events[-1]
        self.events[-1] = evolve(last, flash={**last.flash, **dict.fromkeys(squares, effect)})

    def flash_shot(self, start: Square, end: Square) -> None:
        """Add a shot's path to the last event. At point-blank range, the shooter's own square flashes."""
        self.flash("shot", between(start, end) or [start])

    def attempt(
        self,
        check: Check,
        success: str,
        failure: str,
        *,
        at: Square | None = None,
        kind: EventKind = EventKind.OTHER,
        failure_kind: EventKind = EventKind.OTHER,
        actor: Who = None,
        target: Who = None,
    ) -> bool:
        """Roll a check for the humans, record the `success` or `failure` text, and return whether it succeeded."""
        roll = self.roll(check)
        if roll.passed:
            self.tell(success, Tone.GOOD, at, roll, kind=kind, actor=actor, target=target)
        else:
            self.tell(failure, Tone.PLAIN, at, roll, kind=failure_kind, actor=actor, target=target)
        return roll.passed


def _name(who: Who) -> str | None:
    return who if who is None or isinstance(who, str) else who.name
