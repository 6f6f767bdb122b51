"""The rules reference: type to search, and read beside the list."""

from collections.abc import Iterator, Sequence
from typing import Any

from zombienightmare.core.game import Game
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.reference import Article, Chart, named, search
from zombienightmare.core.view.text import Line, Span, dim, line, strong
from zombienightmare.files.demos import demos
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.text import filled, fit, wrap
from zombienightmare.tui.widgets import entry, panels
from zombienightmare.tui.widgets.menu import Menu

LIST_WIDTH = 27


def _entry_lines(shown: Article, width: int) -> Iterator[Line]:
    yield panels.rule(shown.title, width, dim(shown.group))
    for block in shown.spaced():
        if isinstance(block, Chart):
            headings, *rows = block.aligned()
            yield line(dim(headings))
            yield from (line(Span(row, "bright")) for row in rows)
        else:
            parts = [
                Span(text, "key" if quoted % 2 else "plain") for quoted, text in enumerate(block.split("`"))
            ]
            yield from wrap(tuple(parts), width, 2 if block.startswith("- ") else 0)


class ReferenceScreen(Page):
    def __init__(self, host: Console, game: Game[Any], topics: Sequence[str] = ()) -> None:
        """`topics` head the list, until something is typed."""
        super().__init__(host)
        self.game = game
        self.demos = {topic: demo for demo in reversed(demos(game)) for topic in demo.topics}
        first = [found for topic in topics if (found := named(game.reference, topic))]
        self.everything = list({it.name: it for it in (*first, *game.reference)}.values())
        self.query_text, self.rows = entry.Entry(), 1
        self._list(self.everything)

    def _list(self, entries: Sequence[Article]) -> None:
        self.entries, self.top = entries, 0
        self.menu = Menu([Option(it.title) for it in entries])

    def press(self, key: Key) -> None:
        if key.name == "escape":
            self.host.back()
        elif key.name in ("pageup", "pagedown"):
            self.top += self.rows - 2 if key.name == "pagedown" else 2 - self.rows
        elif key.name in ("up", "down", "tab", "shift+tab"):
            self.menu.move(-1 if key.name in ("up", "shift+tab") else 1)
            self.top = 0
        elif key.name == "enter":
            if self.entries and (demo := self.demos.get(self.entries[self.menu.index].name)):
                self.host.show_demos(self.game, demo.scene())
        else:
            self.query_text.press(key)
            text = self.query_text.text
            self._list(search(self.game.reference, text) if text.strip() else self.everything)

    def draw(self, width: int, height: int) -> Sequence[Line]:
        self.rows, left = height - 3, min(LIST_WIDTH, width // 3)
        right = width - left - 3
        shown = self.entries[self.menu.index] if self.entries else None
        text = (
            list(_entry_lines(shown, right)) if shown else [line(dim("Nothing matches. Try another word."))]
        )
        if demo := shown and self.demos.get(shown.name):
            text += [(), *wrap(line(strong("Enter", "key"), dim(f" shows it: {demo.title}")), right)]
        self.top = max(0, min(self.top, len(text) - self.rows))
        more = [("PgDn", "more")] if self.top + self.rows < len(text) else []
        names = filled(self.menu.lines(left, self.rows), left, self.rows)
        reading = filled(text[self.top :], right, self.rows)
        body = [name + line(Span("│ ", "faint")) + row for name, row in zip(names, reading, strict=True)]
        hints = [
            ("type", "to search"),
            ("↑↓", "entry"),
            *more,
            *([("Enter", "demo")] if demo else []),
            ("Esc", "back"),
        ]
        return self.framed(
            "Rules", [fit(self.query_text.line(" Search: "), width, "bar"), *body], hints, width, height
        )
