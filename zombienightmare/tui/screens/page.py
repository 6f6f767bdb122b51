"""What every full screen has in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Container

from zombienightmare.core.errors import GameError
from zombienightmare.core.view.text import Span, line
from zombienightmare.core.words import sentence
from zombienightmare.tui.actions import Hints, bind
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.messages import GoBack
from zombienightmare.tui.terminal.screen import QuickScreen
from zombienightmare.tui.widgets.bars import Banner, HintBar, Paragraphs

SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 12
TOO_SMALL = f"The window is too small. The game is waiting for {SMALLEST_WIDTH} by {SMALLEST_HEIGHT}."


class Page(QuickScreen):
    """A screen with a banner, a body, room for a notice, and the keys that apply."""

    BINDINGS = [bind("back", "back"), bind("menu", "back")]

    app = getters.app(BaseApp)
    heading = ""
    hints: Hints = (("↑↓", "choose"), ("confirm", "confirm"), ("back", "back"))

    def __init__(self) -> None:
        super().__init__()
        self._notice = Paragraphs(id="notice")

    def compose(self) -> ComposeResult:
        yield Banner(self.heading)
        with Container(id="body"):
            yield from self.compose_body()
        yield self._notice
        yield HintBar(self.hints)

    def compose_body(self) -> ComposeResult:
        yield from ()

    def action_back(self) -> None:
        self.post_message(GoBack())

    def tell(self, text: str) -> None:
        """Show a notice until the next key."""
        self._notice.show(line(Span(text, "bad")) if text else ())

    @contextmanager
    def telling_errors(self) -> Iterator[None]:
        """Show any `GameError` as a notice."""
        try:
            yield
        except GameError as error:
            self.tell(sentence(str(error)))

    def before_key(self) -> None:
        """Get ready for a key, whichever widget is to take it."""
        self.tell("")

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.show_on_top("too-small", TOO_SMALL if width < SMALLEST_WIDTH or height < SMALLEST_HEIGHT else "")

    def show_on_top(self, id: str, text: str) -> None:
        """Show a lasting text, or take it away. These are rare, so each widget is made when first needed."""
        if shown := next((child for child in self.children if child.id == id), None):
            assert isinstance(shown, Paragraphs)
            shown.show(line(Span(text, "bright", bold=True)) if text else ())
        elif text:
            self.mount(Paragraphs([line(Span(text, "bright", bold=True))], id=id), before=0)
