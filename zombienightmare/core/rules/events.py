"""What a command brought about, as data for the log, the demos and the tests."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Roll


class Tone(StrEnum):
    """Good and bad are as the living see it."""

    QUIET = "quiet"
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    GRAVE = "grave"
    HEADING = "heading"

    @property
    def notable(self) -> bool:
        return self in (Tone.GOOD, Tone.BAD, Tone.GRAVE)


@frozen
class Event:
    text: str
    tone: Tone = Tone.PLAIN
    at: Square | None = None
    roll: Roll | str = ""  # words, for a roll on a table
    flash: Mapping[Square, str] = field(factory=dict)  # a brief effect: `shot`, `blow`, `smash` or `blaze`

    def __str__(self) -> str:
        return f"{self.text} [{self.roll}]" if self.roll else self.text
