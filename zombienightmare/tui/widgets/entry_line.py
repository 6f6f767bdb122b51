"""The line below the map on which a command or a word of chat is typed."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Label

from zombienightmare.tui.modes.typing import TypingMode
from zombienightmare.tui.widgets.text_input import TextInput


class EntryLine(HorizontalGroup):
    """A label and an input, kept in step with a typing mode's text."""

    def __init__(self) -> None:
        super().__init__()
        self.input, self._label = TextInput(), Label(markup=False)
        self._mode: TypingMode | None = None
        self._text = ""  # This is the text on which the input and the mode last agreed.

    def compose(self) -> ComposeResult:
        yield self._label
        yield self.input

    def show(self, mode: TypingMode | None, on_change: Callable[[], None]) -> None:
        """Show a typing mode's label and text, or hide the line for None. `on_change` is called after each edit."""
        if mode and (mode is not self._mode or mode.text != self._text):
            self._label.update(mode.label)
            self.input.set_text(mode.text)
            self._text = mode.text
        self._mode, self._on_change, self.display = mode, on_change, mode is not None

    def on_input_changed(self) -> None:
        if self._mode and self._mode.text != self.input.value:
            self._mode.text = self._text = self.input.value
            self._mode.fault = ""
            self._on_change()
