"""Questions that open over another screen."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from zombienightmare.core.errors import GameError
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Span, line, strong
from zombienightmare.core.words import sentence
from zombienightmare.tui.actions import bind
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.terminal.screen import QuickModalScreen
from zombienightmare.tui.widgets.bars import HintBar, Paragraphs
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.text_input import TextInput

T = TypeVar("T")


class ChoiceDialog(QuickModalScreen):
    """Offers a few options, each with the function to call once the dialog has closed."""

    BINDINGS = [bind("back", "dismiss")]
    app = getters.app(BaseApp)

    def __init__(self, question: str, choices: Sequence[tuple[Option, Callable[[], Any] | None]]) -> None:
        super().__init__()
        self._question, self._choices = question, choices
        self._notes = Paragraphs(id="notes")  # It shows the notes of the highlighted option.
        if click := self.app.last_click:
            # It opens in the other half of the window, so that no answer lies under the pointer.
            self.styles.align_vertical = "top" if 2 * click.y >= self.app.size.height else "bottom"

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Paragraphs([line(strong(self._question))], id="question")
            yield Menu([option for option, _ in self._choices])
            yield self._notes
        yield HintBar([("letter", "pick"), ("↑↓", "choose"), ("confirm", "confirm"), ("back", "back")])

    def on_mount(self) -> None:
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        option, _ = self._choices[self.query_one(Menu).index]
        self._notes.show(*(line(Span(note, "heading")) for note in option.notes))

    def on_menu_picked(self, event: Menu.Picked) -> None:
        self.dismiss()
        _, act = self._choices[event.index]
        if act:
            self.app.call_later(act)


class TextDialog(QuickModalScreen, Generic[T]):
    """Asks for one line of text. It stays open while `accept` raises a `GameError`."""

    BINDINGS = [Binding("escape", "dismiss")]

    def __init__(
        self, question: str, accept: Callable[[str], T], then: Callable[[T], Any], text: str = ""
    ) -> None:
        """Start with `text` in the input. Once the dialog has closed, `then` gets what `accept` returned."""
        super().__init__()
        self._question, self._accept, self._then, self._text = question, accept, then, text
        self._fault = Paragraphs(id="notes")

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Paragraphs([line(strong(self._question))], id="question")
            yield TextInput(self._text)
            yield self._fault
        yield HintBar([("Enter", "done"), ("Esc", "back")])

    def on_input_submitted(self, event: TextInput.Submitted) -> None:
        try:
            if event.value.strip():
                self.app.call_later(self._then, self._accept(event.value))
            self.dismiss()
        except GameError as error:
            self._fault.show(line(Span(sentence(str(error)), "bad")))
