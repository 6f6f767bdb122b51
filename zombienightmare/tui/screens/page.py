"""What every full screen has in common."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Offset

from zombienightmare.core.errors import GameError
from zombienightmare.core.view.text import Span, line
from zombienightmare.core.words import sentence
from zombienightmare.tui.actions import Hints, bind
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.messages import GoBack
from zombienightmare.tui.terminal.keyboard import key_name
from zombienightmare.tui.terminal.screen import QuickScreen
from zombienightmare.tui.widgets.bars import Banner, HintBar, Paragraphs

SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 12
TOO_SMALL = f"The window is too small. The game is waiting for {SMALLEST_WIDTH} by {SMALLEST_HEIGHT}."


class Page(QuickScreen):
    """A screen with a banner, a body, room for a notice, and the keys that apply."""

    BINDINGS = [bind("back", "back"), bind("menu", "back")]

    app = getters.app(BaseApp)
    heading = ""
    # The app drops any key that was pressed before this time, or is still held down. A game's screen sets it when
    # the next player's turn begins, so that the last player's keys cannot move for them.
    ignore_keys_before: float | None = None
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

    def copy_text(self, lines: Sequence[str]) -> None:
        """Ask the terminal to put some lines on the clipboard. It never says whether it has."""
        self.app.copy_to_clipboard("\n".join(lines))
        notice = "Copied, if your terminal allows it. Or select it with Shift (iTerm2: Option)."
        self._notice.show(line(Span(notice, "good")))

    @contextmanager
    def telling_errors(self) -> Iterator[None]:
        """Show any `GameError` as a notice."""
        try:
            yield
        except GameError as error:
            self.tell(sentence(str(error)))

    def run_telling_errors(self, action: Callable[[], object]) -> None:
        with self.telling_errors():
            action()

    def catch_up(self) -> None:
        """Show whatever has happened and is not on the screen yet."""

    def ask_before_leaving(self, leave: Callable[[], object]) -> None:
        """Call `leave` unless the player would rather stay, which is asked only if there is unsaved work."""
        leave()

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def rescue(self) -> list[str]:
        """Save any unsaved work, as the program is ending without a chance to ask. Return lines to print on exit."""
        return []

    def commands_played(self) -> int:
        """Return the length of the log of the match being played here, or 0. It shows whether a click made a move."""
        return 0

    def before_key(self, name: str) -> None:
        """Get ready for a key or a click, whichever widget is to take it."""
        self.ignore_keys_before = None
        self.tell("")

    def key_ignored(self, why: str) -> None:
        self.tell(why)

    def on_key(self, event: events.Key) -> None:
        if event.key not in self.active_bindings:
            self.tell(self.app.keymap.why_nothing(key_name(event)))

    def cursor_place(self) -> Offset | None:
        """Return where the terminal's cursor belongs, unless that is up to the focused widget."""
        return None

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.show_on_top("too-small", TOO_SMALL if width < SMALLEST_WIDTH or height < SMALLEST_HEIGHT else "")

    def show_on_top(self, id: str, text: str) -> None:
        """Show a lasting warning at the top of the page, in the widget with this `id`. An empty text hides it."""
        if shown := next((child for child in self.children if child.id == id), None):
            assert isinstance(shown, Paragraphs)
            shown.show(line(Span(text, "bright", bold=True)) if text else ())
        elif text:
            self.mount(Paragraphs([line(Span(text, "bright", bold=True))], id=id), before=0)
