"""A copy of what the terminal shows, so that only the characters that change are sent."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len

from zombienightmare.core.view.text import Cell, Line, Span
from zombienightmare.tui.styles import Painter, Pen

Spot: TypeAlias = tuple[str, Pen]  # a character; the second half of a wide one is empty


class Run(NamedTuple):
    """Neighbouring characters that one pen can write."""

    pen: Pen
    y: int
    x: int
    chars: list[str]


class Shadow:
    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self._lines: dict[int, Line] = {}
        self._rows: dict[int, list[Spot]] = {}
        self._spots = lru_cache(maxsize=4096)(self._spots_of)

    def update(self, lines: Sequence[Line]) -> str:
        """The escape codes and text that turn the last frame into this one."""
        runs: list[Run] = []
        for y, parts in enumerate(lines):
            if self._lines.get(y) != parts:
                row = [spot for part in parts for spot in self._spots(part)]
                runs += _changes(y, self._rows.get(y, []), row)
                self._lines[y], self._rows[y] = parts, row
        return "".join(_written(sorted(runs)))  # by pen: moving the cursor is cheaper than changing colour

    def _spots_of(self, part: Span | Cell) -> list[Spot]:
        spots: list[Spot] = []
        for char in self.painter.text(part):
            pen = self.painter.pen(char, part.ink, part.paper, part.bold)
            spots += [(char, pen), ("", pen)][: 1 if char.isascii() else cell_len(char)]
        return spots


def _changes(y: int, old: list[Spot], new: list[Spot]) -> list[Run]:
    runs: list[Run] = []
    for x, (char, pen) in enumerate(new):
        if x < len(old) and old[x] == new[x]:
            continue
        last = runs[-1] if runs else None
        if (
            last
            and x - last.x - len(last.chars) == 1
            and last.pen.can_write(new[x - 1][1])
            and new[x - 1][0] == " "
        ):
            last.chars.append(" ")  # shorter than a jump
        if last and last.x + len(last.chars) == x and last.pen.can_write(pen):
            last.chars.append(char)
        else:
            runs.append(Run(pen, y, x, [char]))
    return runs


def _written(runs: list[Run]) -> Iterator[str]:
    held, row, column = None, -1, 0
    for pen, y, x, chars in runs:
        if pen != held:
            yield f"\x1b[{';'.join(filter(None, ['0', *pen]))}m"
        if y != row or x < column:
            yield f"\x1b[{y + 1};{x + 1}H"
        elif x > column:
            yield f"\x1b[{x - column}C"
        yield "".join(chars)
        held, row, column = pen, y, x + len(chars)
