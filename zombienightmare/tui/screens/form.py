"""A page of settings, each changed with the left and right keys."""

from collections.abc import Sequence

from zombienightmare.core.game import Choice, Setting, worded
from zombienightmare.core.view.text import Line, Span, dim, line, strong
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.text import fit, wrap

LEAPS = {"pageup": 10, "pagedown": -10}
STEPS = {"east": 1, "west": -1}


class Form(Page):
    def __init__(self, host: Console, rows: Sequence[Setting], current: object) -> None:
        """Each row starts at the attribute of `current` that it names, or else at its default."""
        super().__init__(host)
        self.rows, self.index = rows, 0
        self.values: dict[str, Choice] = {row.key: getattr(current, row.key, row.default) for row in rows}

    def press(self, key: Key) -> None:
        row = self.rows[self.index]
        if change := LEAPS.get(key.name) or STEPS.get(key.action):
            at = row.values.index(self.values[row.key]) + change
            self.values[row.key] = row.values[max(0, min(at, len(row.values) - 1))]
        else:
            self.index = (self.index + key.vertical) % len(self.rows)

    def explanation(self) -> str:
        return self.rows[self.index].explanation

    def form_lines(self, width: int, height: int) -> list[Line]:
        room = max(3, height - 4)
        rows = [self._row(index, width) for index in range(len(self.rows))]
        about = wrap(line(Span(self.explanation(), "heading")), width - 1)
        return [*rows[max(0, self.index - room + 1) :][:room], (), *(line(" ", *row) for row in about)]

    def _row(self, index: int, width: int) -> Line:
        row, current = self.rows[index], index == self.index
        value = self.values[row.key]
        at = row.values.index(value)
        parts = line(
            f" {row.label:<21}",
            Span("◀" if current and at else " ", "key"),
            strong(f"{worded(value):^11}", "bright" if value == row.default else "bad"),
            Span("▶" if current and at < len(row.values) - 1 else " ", "key"),
            dim("" if value == row.default else f" ({worded(row.default)})"),
        )
        return fit(parts, width, "choice" if current else "panel")
