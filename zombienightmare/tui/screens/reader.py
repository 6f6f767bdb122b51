"""A page of text that scrolls."""

from collections.abc import Callable, Sequence

from zombienightmare.core.view.text import Line, line
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.page import Page

THE_END = 10**9


class Reader(Page):
    def __init__(
        self,
        host: Console,
        heading: str,
        text: Callable[[int], Sequence[Line]],
        top: int = 0,
        on_rules: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(host)
        self.heading, self.text, self.top = heading, text, top
        self.on_rules, self.rows = on_rules, 1
        self._laid_out: tuple[int, Sequence[Line]] = (0, ())

    def press(self, key: Key) -> None:
        leaps = {
            "pageup": -self.rows,
            "pagedown": self.rows,
            "space": self.rows,
            "home": -THE_END,
            "end": THE_END,
        }
        if key.name in leaps or key.vertical:
            self.top += leaps.get(key.name, key.vertical)
        elif key.action == "rules" and self.on_rules:
            self.on_rules()
        elif key.action in ("back", "confirm", "help", "menu", "log"):
            self.host.back()

    def draw(self, width: int, height: int) -> Sequence[Line]:
        if self._laid_out[0] != width:
            self._laid_out = width, self.text(width - 2)
        lines, self.rows = self._laid_out[1], height - 2
        self.top = max(0, min(self.top, len(lines) - self.rows))
        more = " (more below)" if self.top + self.rows < len(lines) else ""
        body = [line(" ", *row) for row in lines[self.top : self.top + self.rows]]
        rules = [("rules", "look a rule up")] if self.on_rules else []
        hints = [("↑↓", "scroll"), ("Space", f"page{more}"), *rules, ("back", "back")]
        return self.framed(self.heading, body, hints, width, height)
