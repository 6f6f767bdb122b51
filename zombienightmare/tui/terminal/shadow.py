"""A copy of what the terminal shows, so that only the cells that change are sent."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rich.segment import Segment

from zombienightmare.tui.terminal.abilities import Abilities
from zombienightmare.tui.terminal.pens import Glyph, Pen, glyphs


class Run(NamedTuple):
    """Neighbouring cells that one pen can write."""

    pen: Pen
    y: int
    x: int
    characters: list[str]


class Shadow:
    """Collects what Textual draws, and gives the least output that makes the terminal show it."""

    def __init__(self, abilities: Abilities) -> None:
        self._abilities = abilities
        self._shown: dict[int, list[Glyph]] = {}
        self._changed: dict[int, list[Glyph]] = {}

    def draw(self, x: int, y: int, segments: Iterable[Segment]) -> None:
        cells: list[Glyph] = []
        for segment in segments:
            cells += glyphs(segment, self._abilities)
        if y not in self._changed:
            self._changed[y] = self._shown.get(y, []).copy()
        self._changed[y][x : x + len(cells)] = cells

    def flush(self) -> str:
        """Return the escape codes and text for all that has been drawn since the last call."""
        runs = [run for y, row in self._changed.items() for run in _runs(y, self._shown.get(y, []), row)]
        self._shown |= self._changed
        self._changed = {}
        return "".join(_written(sorted(runs)))  # Moving the cursor is cheaper than changing the pen.


def _runs(y: int, old: list[Glyph], new: list[Glyph]) -> list[Run]:
    runs: list[Run] = []
    if old == new:
        return runs
    for x, (character, pen) in enumerate(new):
        if not character or old[x : x + 1] == new[x : x + 1]:
            continue
        last = runs[-1] if runs else None
        if last and x == last.x + len(last.characters) + 1 and new[x - 1] == (" ", last.pen.for_blanks):
            last.characters.append(" ")  # Writing one blank again is shorter than jumping over it.
        if not (last and x == last.x + len(last.characters) and pen in (last.pen, last.pen.for_blanks)):
            runs.append(Run(pen, y, x, []))
        runs[-1].characters.extend([character, ""] if new[x + 1 : x + 2] == [("", pen)] else [character])
    return runs


def _written(runs: list[Run]) -> Iterator[str]:
    held, row, column = None, -1, 0
    for pen, y, x, characters in runs:
        if pen != held:
            yield f"\x1b[{';'.join(filter(None, ['0', *pen]))}m"
        if y != row or x < column:
            yield f"\x1b[{y + 1};{x + 1}H"
        elif x > column:
            yield f"\x1b[{x - column}C"
        yield "".join(characters)
        held, row, column = pen, y, x + len(characters)
