"""A row of a mode's table of keys. What a key does, the hints and the help all come from those tables."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

ANY = "any key"  # A row with this name takes whatever no earlier row has taken.


class Key(NamedTuple):
    """What a key does in one mode. The first row that has the key and applies is the one that takes it.

    Its functions are given the mode. If the row has several names, `run` is also told which was pressed.
    """

    names: str | Collection[str]  # These are actions of the keymap, such as "undo".
    run: Callable[..., object] | None = None  # Without it the row is only a hint, and a widget takes the key.
    hint: str | Callable[[Any], str] = ""  # The hint bar shows these words, in the order of the table.
    help: str = ""  # The help screen describes the key in these words.
    when: Callable[[Any], object] | None = None  # If it is given, the row applies only while it returns true.
    label: str = ""  # The hint names this key, if that is not the first of `names`.
    is_literal: bool = False  # The names are keys as they are printed, whatever the keymap makes of them.

    @property
    def all_names(self) -> Collection[str]:
        return [self.names] if isinstance(self.names, str) else self.names

    def applies(self, mode: object) -> bool:
        return self.when is None or bool(self.when(mode))

    def hinted(self, hint: str | Callable[[Any], str]) -> "Key":
        """Return a copy of this row with other words for the hint bar. An empty hint hides the row from the bar."""
        return self._replace(hint=hint)
