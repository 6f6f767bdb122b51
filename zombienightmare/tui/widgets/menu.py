"""A list to pick from, by letter or by arrow keys."""

from collections.abc import Sequence

from attrs import define, evolve

from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Span, dim, line, strong
from zombienightmare.tui.keys import Key
from zombienightmare.tui.text import spread

SPARE_LETTERS = "abcdefghijklmnopqrstuvwxyz1234567890"
ROOM_FOR_REASONS = 44


def lettered(options: Sequence[Option]) -> list[Option]:
    spare = (letter for letter in SPARE_LETTERS if all(letter != option.key for option in options))
    return [option if option.key else evolve(option, key=next(spare, "")) for option in options]


@define
class Menu:
    options: Sequence[Option]
    index: int = 0
    top: int = 0

    @property
    def current(self) -> Option:
        return self.options[self.index]

    def press(self, key: Key) -> Option | None:
        """The option that the key picks, if any."""
        for index, option in enumerate(self.options):
            if option.key == key.name:
                self.index = index
                return option
        if key.action == "confirm":
            return self.current
        if key.name in ("pageup", "pagedown", "home", "end"):
            leap = {"pageup": -8, "pagedown": 8, "home": -len(self.options), "end": len(self.options)}[
                key.name
            ]
            self.index = max(0, min(self.index + leap, len(self.options) - 1))
        self.move(key.vertical)
        return None

    def move(self, way: int) -> None:
        self.index = (self.index + way) % max(1, len(self.options))

    def lines(self, width: int, height: int) -> list[Line]:
        height = max(1, height)
        self.top = max(0, self.index - height + 1, min(self.top, self.index, len(self.options) - height))
        shown = range(self.top, min(self.top + height, len(self.options)))
        return [self._line(index, width) for index in shown]

    def position(self, height: int) -> Span:
        """For a title: where the highlight is, if the list is longer than its room."""
        return dim(f"{self.index + 1}/{len(self.options)} ▼" if len(self.options) > height else "")

    def _line(self, index: int, width: int) -> Line:
        option, current = self.options[index], index == self.index
        if option.refusal:
            left = line(dim(f"{option.key or ' '} ({option.label})"))
            left += line(Span(f"  {option.refusal}", "quiet")) if width >= ROOM_FOR_REASONS else ()
        else:
            left = line(
                strong(option.key or " ", "key"), Span(f" {option.label}", "bright" if current else "plain")
            )
        marker = Span("▶" if current else " ", "key")
        return spread(
            (marker, *left),
            line(Span(f" {option.aside} ", "heading")),
            width,
            "choice" if current else "panel",
        )
