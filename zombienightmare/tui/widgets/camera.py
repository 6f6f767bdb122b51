"""The part of the map that is on screen."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import dist

from attrs import define

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Cell, Line
from zombienightmare.tui.text import blank

MARGIN = 2  # squares


def _follow(start: int, point: int, window: int, whole: int, *, centre: bool) -> int:
    """Scrolling is costly over a slow link, so the view holds still until the point nears its edge."""
    margin = min(MARGIN, (window - 1) // 2)
    if not centre and not start <= point < start + window:
        start = _framing(point, window, whole)
    elif centre or not start + margin <= point < start + window - margin:
        start = point - window // 2
    return max(0, min(start, whole - window))


def _framing(point: int, window: int, whole: int, middle: int | None = None) -> int:
    """Around a middle, by default the map's, or as near to that as leaves the point room to move."""
    margin = min(2 * MARGIN if middle is None else MARGIN, (window - 1) // 2)
    wanted = (whole - window + 1) // 2 if middle is None else middle - window // 2
    return max(point - window + 1 + margin, min(wanted, point - margin))


@define
class Camera:
    left: int = 0
    top: int = 0
    recentre: bool = False
    group: Sequence[Square] = ()  # to be brought into view together, once
    _size: tuple[int, int] = (0, 0)

    def view(
        self,
        board: Sequence[Sequence[Cell]],
        focus: Square,
        marks: Mapping[Square, Cell],
        labels: Mapping[Square, str],
        width: int,
        height: int,
    ) -> list[Line]:
        """Exactly `width` by `height`. `marks` replace cells of the board."""
        across, down = min(width // 2, len(board[0])), min(height, len(board))
        if self._size != (across, down):
            self._size = across, down
            self.left, self.top = (
                _framing(focus.x, across, len(board[0])),
                _framing(focus.y, down, len(board)),
            )
        elif group := [square for square in self.group if square.floor == focus.floor]:
            xs, ys, _ = zip(*group, strict=True)
            self.left = _framing(focus.x, across, len(board[0]), (min(xs) + max(xs) + 1) // 2)
            self.top = _framing(focus.y, down, len(board), (min(ys) + max(ys) + 1) // 2)
        self.left = _follow(self.left, focus.x, across, len(board[0]), centre=self.recentre)
        self.top = _follow(self.top, focus.y, down, len(board), centre=self.recentre)
        self.recentre, self.group = False, ()
        rows = [list(row[self.left : self.left + across]) for row in board[self.top : self.top + down]]
        for square, cell in marks.items():
            x, y = square.x - self.left, square.y - self.top
            if 0 <= x < across and 0 <= y < down:
                rows[y][x] = cell
        self._label(rows, labels, focus.floor)
        before, above = (width - 2 * across) // 2, (height - down) // 2
        left, right = blank(before), blank(width - 2 * across - before)
        lines: list[Line] = [(left, *row, right) for row in rows]
        empty: list[Line] = [(blank(width),)]
        return empty * above + lines + empty * (height - down - above)

    def _label(self, rows: list[list[Cell]], labels: Mapping[Square, str], floor: int) -> None:
        """A label whose square is not shown takes the nearest place that no other has."""
        free = {(x, y) for y, row in enumerate(rows) for x in range(len(row))} if labels else set()
        places = {square: (square.x - self.left, square.y - self.top) for square in labels}
        shown = {square for square, place in places.items() if square.floor == floor and place in free}
        for square in sorted(labels, key=lambda square: square not in shown):
            if free:
                x, y = min(free, key=partial(dist, places[square]))
                free.remove((x, y))
                text = labels[square].ljust(2)
                rows[y][x] = Cell(text, text, "dark", "selected" if square in shown else "quiet", True)
