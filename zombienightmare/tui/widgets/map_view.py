"""The map."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from math import dist
from typing import TypeAlias

from attrs import field, frozen
from rich.segment import Segment
from textual import events
from textual.geometry import Offset
from textual.message import Message
from textual.strip import Strip

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Cell, Line, Span
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.text import style, text_of
from zombienightmare.tui.widgets.minimap import minimap
from zombienightmare.tui.widgets.row_view import BLANK, RowView

WHEEL_SQUARES = 3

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
    _origin: Offset | None = None  # Square 0,0 would be drawn here, if the window reached that far.

    @dataclass
    class Clicked(Message):
        """The player has clicked a square."""

        square: Square
        is_right_button: bool

    def place_of(self, square: Square) -> Offset | None:
        """Return where on the screen a square is shown, if it is."""
        if self._origin is None or not self.picture or square.floor != self.picture.camera.focus.floor:
            return None
        place = self.region.offset + self._origin + (2 * square.x, square.y)
        return place if self.region.contains(*place) else None

    def on_click(self, event: events.Click) -> None:
        if self._origin is not None and (picture := self.picture):
            x, y = event.offset - self._origin
            if 0 <= y < len(picture.board) and 0 <= x // 2 < len(picture.board[0]):
                self.post_message(
                    self.Clicked(Square(x // 2, y, picture.camera.focus.floor), event.button == 3)
                )

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._pan(event, -WHEEL_SQUARES)

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._pan(event, WHEEL_SQUARES)

    def _pan(self, event: events.MouseEvent, squares: int) -> None:
        """The wheel scrolls up and down, or with Shift or Ctrl, sideways."""
        if self.picture:
            self.picture.camera.pan(*((squares, 0) if event.shift or event.ctrl else (0, squares)))
            self.redraw()

    def show(self, picture: MapPicture | None) -> None:
        self.picture = picture
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        if not (picture := self.picture) or not height:
            return ()
        abilities = self.app.abilities
        lines: Sequence[Line]
        if picture.whole_map_pieces is None:
            lines, (left, top) = _window(picture, width // 2, height)
            self._origin = Offset(
                (width - 2 * len(lines[0])) // 2 - 2 * left, (height - len(lines)) // 2 - top
            )
        else:
            self._origin = None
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


def _window(picture: MapPicture, most_across: int, most_down: int) -> tuple[list[Line], tuple[int, int]]:
    """Return the rows in view, and the top left square of them."""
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
    return list(map(tuple, rows)), (left, top)


def _label(rows: list[list[Cell]], labels: Mapping[Square, str], floor: int) -> None:
    """A label whose square is not shown takes the nearest place that no other has."""
    free = {(x, y) for y, row in enumerate(rows) for x in range(len(row))}
    shown = {square for square in labels if square.floor == floor and square[:2] in free}
    for square in sorted(labels, key=lambda square: square not in shown)[: len(free)]:
        x, y = min(free, key=partial(dist, square[:2]))
        free.remove((x, y))
        text = labels[square].ljust(2)
        rows[y][x] = Cell(text, text, "dark", "selected" if square in shown else "quiet", True)
