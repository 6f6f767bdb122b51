"""Telling a key that is held down from one that is pressed again. A terminal reports both alike."""

from math import inf

REPEAT_SECONDS = 0.09  # A keyboard repeats faster than this, and a finger does not.
RELEASE_SECONDS = 0.3  # A slow link can leave such a gap between two repeats.
FIRST_REPEAT_SECONDS = 0.75  # A keyboard waits up to this long before it begins to repeat.


class KeyRhythm:
    """Follows the times at which keys arrive."""

    def __init__(self) -> None:
        self._last, self._last_time = "", -inf
        self.is_held = False
        self.may_be_first_repeat = False  # Only what comes next can tell it from a second press.

    def note(self, name: str, time: float) -> None:
        gap = time - self._last_time if name == self._last else inf
        self.is_held = gap < (RELEASE_SECONDS if self.is_held else REPEAT_SECONDS)
        self.may_be_first_repeat = gap < FIRST_REPEAT_SECONDS
        self._last, self._last_time = name, time

    def is_repeated_by(self, name: str, time: float) -> bool:
        return name == self._last and time - self._last_time < REPEAT_SECONDS
