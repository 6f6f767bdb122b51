"""A copy of what the terminal shows, so that only the cells that change are sent."""

from collections.abc import Iterable, Iterator
from itertools import chain, compress, count, repeat
from operator import ne
from typing import NamedTuple

from rich.segment import Segment

from zombienightmare.tui.terminal.abilities import TerminalCapabilities
from zombienightmare.tui.terminal.pens import AnsiStyle, Glyph, glyphs


class Run(NamedTuple):
    """Neighbouring cells of row `y`, from column `x`, that can all be written in one style, the `pen`."""

    pen: AnsiStyle
    y: int
    x: int
    characters: list[str]


class ScreenDiff:
    """Collects what Textual draws, and gives the least output that makes the terminal show it."""

    def __init__(self, abilities: TerminalCapabilities) -> None:
        self._abilities = abilities
        self._shown: dict[int, list[Glyph]] = {}  # These are the terminal's cells, by row number.
        self._changed: dict[int, list[Glyph]] = {}  # These rows have been drawn on since the last flush.

    def draw(self, x: int, y: int, segments: Iterable[Segment]) -> None:
        cells: list[Glyph] = []
        for segment in segments:
            cells += glyphs(segment, self._abilities)
        if y not in self._changed:
            self._changed[y] = self._shown.get(y, []).copy()
        self._changed[y][x : x + len(cells)] = cells

    def flush(self) -> str:
        """Return the escape codes and text for all that has been drawn since the last call."""
        rows = ((y, self._shown.get(y, []), row) for y, row in self._changed.items())
        runs = [run for y, old, new in rows if old != new for run in _runs(y, old, new)]
        self._shown |= self._changed
        self._changed = {}
        # Sorting groups the runs by pen, because moving the cursor is cheaper than changing the pen.
        return "".join(_written(sorted(runs)))


def _runs(y: int, old: list[Glyph], new: list[Glyph]) -> list[Run]:
    """Group the cells of a row that have changed into runs, each of which can be written in one style."""
    runs: list[Run] = []
    end = 0  # This is the column after the last run.
    text_pen: AnsiStyle | None = None  # The last run writes its characters in this style.
    blank_pen: AnsiStyle | None = None  # It writes its blanks in this one.
    for x in _changed_columns(old, new):
        character, pen = new[x]
        if not character:  # It is the second half of a wide character.
            continue
        has_same_style = pen in (text_pen, blank_pen)
        is_one_blank_away = x == end + 1 and new[end] == (" ", blank_pen)
        if has_same_style and is_one_blank_away:
            runs[-1].characters.append(" ")  # Writing one blank again is shorter than jumping over it.
        elif not (has_same_style and x == end):  # The cell cannot continue the last run, so it starts one.
            runs.append(Run(pen, y, x, []))
            text_pen, blank_pen = pen, pen.for_blanks
        is_wide = x + 1 < len(new) and not new[x + 1][0]  # The next cell is this character's empty half.
        runs[-1].characters.extend((character, "") if is_wide else (character,))
        end = x + (2 if is_wide else 1)
    return runs


def _changed_columns(old: list[Glyph], new: list[Glyph]) -> Iterator[int]:
    """Return the columns in which two rows differ. This is quicker than a loop over every cell."""
    padded_old = chain(old, repeat(None))  # The old row may be the shorter.
    return compress(count(), map(ne, new, padded_old))


def _written(runs: list[Run]) -> Iterator[str]:
    """Yield each run's text, after any escape codes that are needed to set its style and to move the cursor to it."""
    last_pen, row, column = None, -1, 0
    for pen, y, x, characters in runs:
        if pen != last_pen:
            yield f"\x1b[{';'.join(filter(None, ['0', *pen]))}m"  # Reset the style, and set the pen's.
        if y != row or x < column:
            yield f"\x1b[{y + 1};{x + 1}H"  # Move the cursor to a row and a column, which count from 1.
        elif x > column:
            yield f"\x1b[{x - column}C"  # Move the cursor to the right.
        yield "".join(characters)
        last_pen, row, column = pen, y, x + len(characters)
