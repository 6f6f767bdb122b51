"""The map."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from attrs import field, frozen
from rich.segment import Segment
from textual import events
from textual.geometry import Offset
from textual.message import Message
from textual.strip import Strip

from zombienightmare.core.board.grid import GROUND, UPSTAIRS, Square
from zombienightmare.core.view.signs import Pointer, Tag
from zombienightmare.core.view.text import Board, Cell, Line, Span
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.text import style, text_of
from zombienightmare.tui.widgets.enlarging import ZOOM, corner_of, enlarged
from zombienightmare.tui.widgets.map_window import MapWindow
from zombienightmare.tui.widgets.minimap import WholeMap, minimap
from zombienightmare.tui.widgets.row_view import BLANK, RowView

WHEEL_SQUARES = 3
# Two floors are shown side by side if each then has this many squares more than the frame is wide.
SPARE_BELOW, SPARE_ABOVE = 4, 2
DIVIDER = Span(" │", "faint")


@frozen
class MapPicture:
    """The floor that the camera is on, with all that is drawn over it."""

    board: Board
    camera: Camera
    mark: Callable[[Board, int], Mapping[Square, Cell]] = lambda _, __: {}  # Its cells replace a floor's own.
    labels: Mapping[Square, str] = field(factory=dict)
    tags: Sequence[Tag] = ()
    pointers: Collection[Pointer] = ()
    other_board: Callable[[], Board] = list  # The other floor is drawn only if there is room for it.
    floor_names: Sequence[str] = ()
    may_be_enlarged: bool = False
    whole_map: WholeMap | None = None  # If given, the whole floor is drawn small.


class MapView(RowView):
    """Shows the part of a floor that the camera is on, or both floors side by side if there is room."""

    picture: MapPicture | None = None
    _windows: Sequence[tuple[MapWindow, Offset]] = ()  # Each comes with the place of its top left square.
    _zoom = 1  # A square is this many cells each way.

    @dataclass
    class Clicked(Message):
        """The player has clicked a square."""

        square: Square
        is_right_button: bool

    def place_of(self, square: Square) -> Offset | None:
        """Return where on the screen a square is shown, if it is."""
        square = corner_of(square) if self._zoom > 1 else square
        for window, origin in self._windows:
            if window.shows(square):
                return self.region.offset + origin + (2 * (square.x - window.left), square.y - window.top)
        return None

    def on_click(self, event: events.Click) -> None:
        for window, origin in self._windows:
            x, y = event.offset - origin
            if window.shows(square := Square(window.left + x // 2, window.top + y, window.floor)):
                square = square._replace(x=square.x // self._zoom, y=square.y // self._zoom)
                self.post_message(self.Clicked(square, event.button == 3))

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
        if picture.whole_map is None:
            lines = self._lay_out(picture, width, height)
        else:
            self._windows = ()
            lines = minimap(
                picture.board, picture.whole_map, (width, height), can_draw_pixels=abilities.can_draw_pixels
            )
        above = [BLANK] * ((height - len(lines)) // 2)
        return [*above, *(_centred(parts, width, abilities.ascii_only) for parts in lines)]

    def _lay_out(self, picture: MapPicture, width: int, height: int) -> list[Line]:
        board = picture.board
        has_room = 2 * ZOOM * len(board[0]) <= width and ZOOM * len(board) <= height
        self._zoom = ZOOM if picture.may_be_enlarged and has_room else 1
        windows = [_enlarged_window(picture)] if self._zoom > 1 else _windows(picture, width // 2, height)
        first, *others = windows
        lines: list[Line] = list(map(tuple, first.rows))
        for other in others:
            lines = [(*left, DIVIDER, *right) for left, right in zip(lines, other.rows, strict=True)]
            lines.insert(0, (_title(picture, first), DIVIDER, _title(picture, other)))
        across = sum(window.across for window in windows) + len(others)
        origin = Offset((width - 2 * across) // 2, (height - len(lines)) // 2 + len(others))
        self._windows = [
            (first, origin),
            *((other, origin + Offset(2 * first.across + 2, 0)) for other in others),
        ]
        return lines


def _title(picture: MapPicture, window: MapWindow) -> Span:
    name = picture.floor_names[window.floor]
    if window.floor == picture.camera.focus.floor:
        return Span(f"▶ {name}".center(2 * window.across), "heading", bold=True)
    return Span(name.center(2 * window.across), "quiet")


@lru_cache(maxsize=512)
def _centred(parts: Iterable[Span | Cell], width: int, ascii_only: bool) -> Strip:
    runs = groupby(parts, key=lambda part: (part.ink, part.paper, part.bold))
    row = Strip(
        Segment("".join(text_of(part, ascii_only) for part in run), style(*look).rich_style)
        for look, run in runs
    )
    return Strip([Segment(" " * ((width - row.cell_length) // 2)), *row])


def _enlarged_window(picture: MapPicture) -> MapWindow:
    board, floor = picture.board, picture.camera.focus.floor
    plain = MapWindow(board, floor, (0, 0), (len(board[0]), len(board)))
    plain.replace(picture.mark(board, floor))
    if picture.labels:
        plain.add_letters(picture.labels)
    window = MapWindow(enlarged(plain.rows), floor, (0, 0), (ZOOM * plain.across, ZOOM * plain.down))
    if not picture.labels:
        window.add_tags(tag._replace(square=corner_of(tag.square)) for tag in picture.tags)
    return window


def _windows(picture: MapPicture, across: int, down: int) -> list[MapWindow]:
    """Return the window onto the camera's floor or, given room, one onto each floor."""
    board, camera = picture.board, picture.camera
    whole, floor = (len(board[0]), len(board)), camera.focus.floor
    framed = camera.frame[1].x - camera.frame[0].x + 1 if camera.frame else whole[0]
    below, above = (min(whole[0], framed + spare) for spare in (SPARE_BELOW, SPARE_ABOVE))
    boards, widths = {floor: board}, {floor: min(across, whole[0])}
    if across > below + above and down > 1 and (other := picture.other_board()):
        boards[1 - floor], below = other, min(whole[0], across - 1 - above)
        widths, down = {GROUND: below, UPSTAIRS: min(whole[0], across - 1 - below)}, down - 1
    windows: list[MapWindow] = []
    for each, width in widths.items():
        size = width, min(down, whole[1])
        corner = camera.corner(size, whole, each if len(widths) > 1 else None)
        window = MapWindow(boards[each], each, corner, size)
        window.replace(picture.mark(boards[each], each))
        if picture.labels:
            labels = picture.labels.items()
            window.add_letters({at: text for at, text in labels if at.floor == each or len(widths) == 1})
        else:
            window.add_tags(picture.tags)
            window.add_pointers(() if windows else picture.pointers)
        windows.append(window)
    return windows
