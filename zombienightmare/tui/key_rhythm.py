"""Telling a key that is held down from one that is pressed again, and a double click from two clicks."""

from math import inf
from typing import NamedTuple

REPEAT_SECONDS = 0.09  # A keyboard repeats faster than this, and a finger does not.
RELEASE_SECONDS = 0.3  # A slow link can leave such a gap between two repeats.
FIRST_REPEAT_SECONDS = 0.75  # A keyboard waits up to this long before it begins to repeat.
DOUBLE_CLICK_SECONDS = 0.8  # Desktops allow half a second, and a slow link can add to that.


class KeyRhythm:
    """Follows the times at which keys arrive. A terminal reports a repeat just as it does a press."""

    def __init__(self) -> None:
        self._last_name, self._last_time = "", -inf
        self.is_held = False
        self.may_be_first_repeat = False  # The same key came again soon: a second press, or a first repeat.
        # These are the last key other than a click or Esc, and whether the one before it was the same key.
        # They use no timing, so a slow link cannot make them wrong.
        self.newest_key = ""
        self.is_same_key_again = False

    def note(self, name: str, time: float) -> None:
        """Record that a key has arrived, and judge by the time since the last one whether it is being held down."""
        gap = time - self._last_time if name == self._last_name else inf
        self.is_held = gap < (RELEASE_SECONDS if self.is_held else REPEAT_SECONDS)
        self.may_be_first_repeat = gap < FIRST_REPEAT_SECONDS
        self._last_name, self._last_time = name, time
        # A click stops no repeat, and an Esc can be a part of the held key's own code.
        if name not in ("click", "escape"):
            self.is_same_key_again, self.newest_key = name == self.newest_key, name

    def note_command_line(self) -> None:
        """Treat Enter as the last key pressed, since the Enter that ran a shell command may still be held down."""
        self.newest_key = "enter"

    def is_repeated_by(self, name: str, time: float) -> bool:
        """Return whether the key `name`, arriving at `time`, is the keyboard's auto-repeat of the last key."""
        return name == self._last_name and time - self._last_time < REPEAT_SECONDS


class Click(NamedTuple):
    """Where and when the mouse's button went down."""

    x: int
    y: int
    time: float
    shown: object  # This stands for what the screen showed then.

    def doubles(self, first: "Click") -> bool:
        """Return whether this is the second half of a double click. The hand may slip by a column."""
        is_same_spot = self.y == first.y and abs(self.x - first.x) <= 1
        return is_same_spot and self.time - first.time < DOUBLE_CLICK_SECONDS
