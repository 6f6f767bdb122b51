"""What a rule works with: the state, the dice, and somewhere to say what happened."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from attrs import define, evolve, field

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check, Roll
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.events import Event, Tone

S = TypeVar("S")


@define
class Referee(Generic[S]):
    state: S
    dice: Dice
    events: list[Event] = field(factory=list)
    revealed: bool = False  # a secret has come out, which no undo could hide again

    def roll(self, check: Check) -> Roll:
        return Roll(check, self.dice.roll(check.die))

    def tell(
        self, text: str, tone: Tone = Tone.PLAIN, at: Square | None = None, roll: Roll | str = ""
    ) -> None:
        self.events.append(Event(text, tone, at, roll))

    def flash(self, kind: str, squares: Iterable[Square]) -> None:
        """Add an effect to what was last told."""
        last = self.events[-1]
        self.events[-1] = evolve(last, flash={**last.flash, **dict.fromkeys(squares, kind)})

    def attempt(self, check: Check, at: Square | None, success: str, failure: str) -> bool:
        """Roll for something the living hope for, and report it."""
        roll = self.roll(check)
        if roll.passed:
            self.tell(success, Tone.GOOD, at, roll)
        else:
            self.tell(failure, Tone.PLAIN, at, roll)
        return roll.passed
