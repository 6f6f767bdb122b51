"""One line of typing."""

from textual.widgets import Input

from zombienightmare.tui.widgets.focus import SameInFocus

LONGEST_TEXT = 200


class TextInput(Input, SameInFocus):
    """Textual's input on a single row. Its cursor does not blink, so an idle screen sends nothing."""

    def __init__(self, text: str = "", placeholder: str = "") -> None:
        super().__init__(text, placeholder, max_length=LONGEST_TEXT, select_on_focus=False, compact=True)
        self.cursor_blink, self.validate_on = False, set()

    def set_text(self, text: str) -> None:
        if text != self.value:
            self.value, self.cursor_position = text, len(text)
