"""What every screen has in common."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.screen import Screen

from zombienightmare.core.view import Line, Span, line
from zombienightmare.tui.keys import Key
from zombienightmare.tui.text import filled, wrap
from zombienightmare.tui.widgets import panels
from zombienightmare.tui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

SMALLEST = 40, 12


class Page(Screen[None]):
    def __init__(self, host: "NightmareApp") -> None:
        super().__init__()
        self.host = host
        self.canvas = Canvas(lambda: host.painter, self.lines)
        self.notice = ""

    def compose(self) -> ComposeResult:
        if self.host.is_headless:
            yield self.canvas

    def draw(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def press(self, key: Key) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Pasted text is never taken for keys."""

    def tell(self, text: str) -> None:
        self.notice = text

    def redraw(self) -> None:
        if not self.host.is_headless:
            self.host.paint()
        elif self.canvas.is_mounted:
            self.canvas.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def framed(
        self, title: str, body: Sequence[Line], hints: panels.Hints, width: int, height: int
    ) -> list[Line]:
        """A banner, the body, any notice, and the keys."""
        notice = panels.prompt_lines([line(Span(self.notice, "bad"))], width)[:4] if self.notice else []
        return [
            panels.banner(Span(title.upper(), "bright", "neutral", bold=True), "", width),
            *filled(body, width, height - 2 - len(notice)),
            *notice,
            panels.hint_bar(self.host.keymap, hints, width),
        ]

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if width >= SMALLEST[0] and height >= SMALLEST[1]:
            return self.draw(width, height)
        return filled(
            wrap(line("The window is too small. The game is waiting for {} by {}.".format(*SMALLEST)), width),
            width,
            height,
        )
