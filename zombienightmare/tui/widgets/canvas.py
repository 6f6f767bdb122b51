"""Shows lines through Textual's own compositor, for when there is no terminal to paint directly."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from zombienightmare.core.view.text import Line
from zombienightmare.tui.styles import Painter


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"

    def __init__(self, painter: Callable[[], Painter], draw: Callable[[int, int], Sequence[Line]]) -> None:
        super().__init__()
        self._painter, self._draw = painter, draw
        self._lines: Sequence[Line] = ()
        self._strips: dict[int, Strip] = {}

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        width, height = self.size
        if not (width and height):
            return
        lines = self._draw(width, height)
        changed = [y for y, (old, new) in enumerate(zip_longest(self._lines, lines)) if old != new]
        self._lines = lines
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            self._strips[y] = self._painter().strip(self._lines[y] if y < len(self._lines) else ())
        return self._strips[y]
