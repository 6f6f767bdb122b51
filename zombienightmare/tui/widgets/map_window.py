"""One window onto one floor, and the words that are written over it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from math import ceil, dist

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.signs import Tag
from zombienightmare.core.view.text import BARE_INKS, Board, Cell
from zombienightmare.core.words import printable

# Words may be written over cells in these inks, which show nothing that a player could miss.
BLANK_INKS = BARE_INKS | {"faint", "wall", "tree", "thicket", "mud"}
SQUARE_COLUMNS = 2  # A square of the map is this many characters wide.
ARROWS = (("↖", "↑", "↗"), ("←", "", "→"), ("↙", "↓", "↘"))


class MapWindow:
    """The cells in view, as rows that can be written on."""

    def __init__(self, board: Board, floor: int, corner: tuple[int, int], size: tuple[int, int]) -> None:
        self.floor = floor
        self.left, self.top = corner  # This square of the board is at the window's top left.
        self.across, self.down = size  # These are in squares.
        self.rows = [
            list(row[self.left : self.left + self.across]) for row in board[self.top : self.top + self.down]
        ]

    def _position_in_window(self, square: Square) -> tuple[int, int]:
        return square.x - self.left, square.y - self.top

    def shows(self, square: Square) -> bool:
        x, y, floor = square
        return floor == self.floor and 0 <= x - self.left < self.across and 0 <= y - self.top < self.down

    def replace(self, cells: Mapping[Square, Cell]) -> None:
        for square, cell in cells.items():
            if self.shows(square):
                self.rows[square.y - self.top][square.x - self.left] = cell

    def _write(self, text: str, x: int, y: int, paper: str) -> bool:
        """Write text from column `x` of row `y` if it fits and covers only `BLANK_INKS`. Return whether it did."""
        cells = _as_cells(text, paper)
        covered = self.rows[y][x : x + len(cells)] if x >= 0 and 0 <= y < self.down else []
        if len(covered) < len(cells) or not BLANK_INKS.issuperset([cell.ink for cell in covered]):
            return False
        self.rows[y][x : x + len(cells)] = cells
        return True

    def add_tags(self, tags: Iterable[Tag]) -> None:
        """Write each tag beside its square with an arrow, wherever there is room. A square gets at most one tag."""
        tagged = set[Square]()
        for square, raw, paper in tags:
            if square in tagged or not self.shows(square):
                continue
            (x, y), text = self._position_in_window(square), printable(raw)
            squares_wide = _squares_for(f"{text}▶")
            tries = [  # They are to the right, to the left, above, below, above left and below left.
                (f"◀{text}", x + 1, y),
                (f"{text}▶".rjust(SQUARE_COLUMNS * squares_wide), x - squares_wide, y),
                (f"▼{text}", x, y - 1),
                (f"▲{text}", x, y + 1),
                (f"{text}▼".rjust(SQUARE_COLUMNS * squares_wide), x - squares_wide + 1, y - 1),
                (f"{text}▲".rjust(SQUARE_COLUMNS * squares_wide), x - squares_wide + 1, y + 1),
            ]
            if any(self._write(*attempt, paper) for attempt in tries):
                tagged.add(square)

    def way_to(self, square: Square) -> str:
        """Return the arrow that points out of the window to a square, or nothing if the square is in view."""
        x, y = square.x - self.left, square.y - self.top
        # Each sum is 0 before the window, 1 within it and 2 beyond it.
        return ARROWS[(y >= 0) + (y >= self.down)][(x >= 0) + (x >= self.across)]

    def add_letters(self, labels: Mapping[Square, str]) -> None:
        """Write each label on its square. One whose square is not shown takes the nearest place that is free."""
        free = {(x, y) for y in range(self.down) for x in range(self.across)}
        shown_first = sorted(labels, key=lambda square: not self.shows(square))
        for square in shown_first[: len(free)]:
            place = self._position_in_window(square)
            x, y = place if place in free else min(free, key=partial(dist, place))
            free.remove((x, y))
            text = labels[square].ljust(SQUARE_COLUMNS)
            self.rows[y][x] = Cell(text, text, "dark", "selected" if self.shows(square) else "quiet", True)


def _squares_for(text: str) -> int:
    return ceil(len(text) / SQUARE_COLUMNS)


@lru_cache(maxsize=256)
def _as_cells(text: str, paper: str) -> tuple[Cell, ...]:
    starts = range(0, len(text), SQUARE_COLUMNS)
    parts = (text[start : start + SQUARE_COLUMNS].ljust(SQUARE_COLUMNS) for start in starts)
    return tuple(Cell(part, part, "bright", paper, True) for part in parts)
