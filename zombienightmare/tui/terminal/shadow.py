"""A copy of what the terminal shows, so that only the characters that change are sent."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from rich.cells import cell_len

from zombienightmare.core.view import Cell, Line, Span
from zombienightmare.tui.styles import Painter, Pen

Spot: TypeAlias = tuple[str, Pen]  # a character; the second half of a wide one is empty


class Shadow:
    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self._lines: dict[int, Line] = {}
        self._rows: dict[int, list[Spot]] = {}
        self._pen: Pen | None = None
        self._spots = lru_cache(maxsize=4096)(self._spots_of)

    def update(self, lines: Sequence[Line]) -> str:
        """The escape codes and text that turn the last frame into this one."""
        output: list[str] = []
        for y, parts in enumerate(lines):
            if self._lines.get(y) != parts:
                row = [spot for part in parts for spot in self._spots(part)]
                output += self._changes(y, self._rows.get(y, []), row)
                self._lines[y], self._rows[y] = parts, row
        return "".join(output)

    def _spots_of(self, part: Span | Cell) -> list[Spot]:
        spots: list[Spot] = []
        for char in self.painter.text(part):
            char, pen = self.painter.stroke(char, part.ink, part.paper, part.bold)
            width = 1 if char.isascii() else cell_len(char)
            spots += [(char, pen), ("", pen)][:width]
        return spots

    def _changes(self, y: int, old: list[Spot], new: list[Spot]) -> Iterator[str]:
        column = None  # where the cursor is, once it is in this row
        for x, spot in enumerate(new):
            if x < len(old) and old[x] == spot:
                continue
            if column is None:
                yield f"\x1b[{y + 1};{x + 1}H"
            elif column < x:
                yield f"\x1b[{x - column}C"
            if spot[1] != self._pen:
                yield self._take_up(spot[1])
            yield spot[0]
            column = x + 1

    def _take_up(self, pen: Pen) -> str:
        held = self._pen
        if held and pen.ink is None and not held.shows_on_blanks:
            pen = held._replace(paper=pen.paper)
        if held is None or held.attributes != pen.attributes:
            codes = ["0", pen.attributes, pen.ink, pen.paper]
        else:
            codes = [pen.ink if pen.ink != held.ink else "", pen.paper if pen.paper != held.paper else ""]
        self._pen = pen
        return f"\x1b[{';'.join(filter(None, codes))}m" if any(codes) else ""
