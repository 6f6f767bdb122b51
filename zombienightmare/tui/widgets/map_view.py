"""The map."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from math import dist
from typing import TypeAlias

from attrs import field, frozen
from rich.segment import Segment
from textual.strip import Strip

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Cell, Line, Span
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.text import style, text_of
from zombienightmare.tui.widgets.minimap import minimap
from zombienightmare.tui.widgets.row_view import BLANK, RowView

Board: TypeAlias = Sequence[Sequence[Cell]]


@frozen
class MapPicture:
    """One floor, with all that is drawn over it."""

    board: Board
    camera: Camera
    marked: Mapping[Square, Cell] = field(factory=dict)  # These replace cells of the board.
    labels: Mapping[Square, str] = field(factory=dict)
    whole_map_pieces: Collection[Square] | None = None  # If given, the whole floor is drawn small.


class MapView(RowView):
    """Shows the part of a floor that the camera is on, centred in the widget."""

    picture: MapPicture | None = None

    def show(self, picture: MapPicture | None) -> None:
        self.picture = picture
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        if not (picture := self.picture):
            return ()
        abilities = self.app.abilities
        lines: Sequence[Line]
        if picture.whole_map_pieces is None:
            lines = _window(picture, width // 2, height)
        else:
            lines = minimap(picture.board, picture.whole_map_pieces, abilities.can_draw_pixels)
        above = [BLANK] * ((height - len(lines)) // 2)
        return [*above, *(_centred(parts, width, abilities.ascii_only) for parts in lines)]


@lru_cache(maxsize=512)
def _centred(parts: Iterable[Span | Cell], width: int, ascii_only: bool) -> Strip:
    runs = groupby(parts, key=lambda part: (part.ink, part.paper, part.bold))
    row = Strip(
        Segment("".join(text_of(part, ascii_only) for part in run), style(*look).rich_style)
        for look, run in runs
    )
    return Strip([Segment(" " * ((width - row.cell_length) // 2)), *row])


def _window(picture: MapPicture, most_across: int, most_down: int) -> list[Line]:
    board, camera = picture.board, picture.camera
    across, down = min(most_across, len(board[0])), min(most_down, len(board))
    left, top = camera.corner((across, down), (len(board[0]), len(board)))
    rows = [list(row[left : left + across]) for row in board[top : top + down]]
    for square, cell in picture.marked.items():
        x, y = square.x - left, square.y - top
        if square.floor == camera.focus.floor and 0 <= x < across and 0 <= y < down:
            rows[y][x] = cell
    if picture.labels:
        _label(
            rows,
            {square.shifted(-left, -top): text for square, text in picture.labels.items()},
            camera.focus.floor,
        )
    return list(map(tuple, rows))


def _label(rows: list[list[Cell]], labels: Mapping[Square, str], floor: int) -> None:
    """A label whose square is not shown takes the nearest place that no other has."""
    free = {(x, y) for y, row in enumerate(rows) for x in range(len(row))}
    shown = {square for square in labels if square.floor == floor and square[:2] in free}
    for square in sorted(labels, key=lambda square: square not in shown)[: len(free)]:
        x, y = min(free, key=partial(dist, square[:2]))
        free.remove((x, y))
        text = labels[square].ljust(2)
        rows[y][x] = Cell(text, text, "dark", "selected" if square in shown else "quiet", True)
