"""The map."""

from collections import Counter, defaultdict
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
from zombienightmare.core.view.signs import Signpost, Tag
from zombienightmare.core.view.text import Board, Cell, Line, Span
from zombienightmare.core.words import counted
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.text import style, text_of
from zombienightmare.tui.widgets.enlarging import LARGEST_SCALE, enlarged
from zombienightmare.tui.widgets.map_window import SQUARE_COLUMNS, MapWindow
from zombienightmare.tui.widgets.minimap import WholeMap, minimap
from zombienightmare.tui.widgets.row_view import BLANK, RowView

WHEEL_SQUARES = 3
RIGHT_BUTTON = 3
# Two floors are shown side by side if each then has this many squares more than the frame is wide.
SPARE_DOWNSTAIRS, SPARE_UPSTAIRS = 4, 2
ASCII_DIAGONALS = str.maketrans({"↖": "<^", "↗": "^>", "↙": "<v", "↘": "v>"})
DIVIDER = Span(" │", "faint")


@frozen
class MapPicture:
    """The floor that the camera is on, with all that is drawn over it."""

    board: Board
    camera: Camera
    mark: Callable[[Board, int], Mapping[Square, Cell]] = lambda _, __: {}  # Its cells replace a floor's own.
    labels: Mapping[Square, str] = field(factory=dict)  # If there are any, they are drawn instead of `tags`.
    tags: Sequence[Tag] = ()
    signposts: Collection[Signpost] = ()
    other_board: Callable[[], Board] = list  # This returns the other floor, or an empty list for none.
    floor_names: Sequence[str] = ()
    has_two_floors: bool = False
    whole_map: WholeMap | None = None  # If given, the whole floor is drawn small.


class MapView(RowView):
    """Shows the part of a floor that the camera is on, or both floors side by side if there is room."""

    picture: MapPicture | None = None
    _windows: Sequence[tuple[MapWindow, Offset]] = ()  # Each comes with the place of its top left square.
    _last_lines: Sequence[tuple[Line, Strip]] = ()  # These are the last frame's lines, each as rendered.
    _last_form = 0, False  # The last lines were drawn for this width, and in ASCII or not.
    _scale = 1  # A square is this many rows high.

    @dataclass
    class Clicked(Message):
        """The player has clicked a square."""

        square: Square
        is_right_button: bool

    def place_of(self, square: Square) -> Offset | None:
        """Return where on the screen a square is shown, if it is."""
        for window, origin in self._windows:
            if window.shows(square):
                place = Offset(SQUARE_COLUMNS * (square.x - window.left), square.y - window.top) * self._scale
                return self.region.offset + origin + place
        return None

    def on_click(self, event: events.Click) -> None:
        for window, origin in self._windows:
            x, y = event.offset - origin
            across, down = x // (SQUARE_COLUMNS * self._scale), y // self._scale
            square = Square(window.left + across, window.top + down, window.floor)
            if window.shows(square):
                self.post_message(self.Clicked(square, event.button == RIGHT_BUTTON))

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._pan(event, -WHEEL_SQUARES)

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._pan(event, WHEEL_SQUARES)

    def _pan(self, event: events.MouseEvent, squares: int) -> None:
        """Scroll the map by some squares for the mouse wheel: up or down, or sideways with Shift or Ctrl."""
        if self.picture:
            self.picture.camera.pan(*((squares, 0) if event.shift or event.ctrl else (0, squares)))
            self.redraw()

    def show(self, picture: MapPicture | None) -> None:
        self.picture = picture
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        """Return the map, or the small picture of the whole floor, centred. Unchanged rows reuse their strips."""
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
        # Comparing a line with the last frame's is much quicker than hashing it for the cache.
        form = width, abilities.ascii_only
        last = self._last_lines if form == self._last_form else ()
        self._last_form = form
        self._last_lines = [
            last[y] if y < len(last) and last[y][0] == parts else (parts, _centred(parts, *form))
            for y, parts in enumerate(lines)
        ]
        return [*above, *(strip for _, strip in self._last_lines)]

    def _lay_out(self, picture: MapPicture, width: int, height: int) -> list[Line]:
        """Return the lines of the map, and note where each floor's window is, for clicks."""
        board, camera, ascii_only = picture.board, picture.camera, self.app.abilities.ascii_only
        camera.scale = self._scale = scale = camera.chosen_scale or _scale_to_fit(picture, width, height)
        across = max(1, width // (SQUARE_COLUMNS * scale))
        is_partial = len(board[0]) > across or scale * len(board) > height or picture.has_two_floors
        map_height = height - 1 if is_partial else height  # The last row then names what is out of view.
        windows = _windows(picture, across, max(1, map_height // scale))
        first, second = windows[0], windows[1] if len(windows) > 1 else None
        lines: list[Line] = list(map(tuple, first.rows))
        if scale > 1:
            lines = [parts for row in first.rows for parts in enlarged(row, scale, ascii_only)]
        squares_wide, title_rows = scale * first.across, 0
        if second:
            lines = [(*left, DIVIDER, *right) for left, right in zip(lines, second.rows, strict=True)]
            lines.insert(0, (_title(picture, first), DIVIDER, _title(picture, second)))
            squares_wide, title_rows = first.across + 1 + second.across, 1  # The divider is one square wide.
        if is_partial:
            lines.append(_out_of_view(picture, windows, width, ascii_only))
        origin = Offset((width - SQUARE_COLUMNS * squares_wide) // 2, (height - len(lines)) // 2 + title_rows)
        self._windows = [(first, origin)]
        if second:
            self._windows.append((second, origin + Offset(SQUARE_COLUMNS * (first.across + 1), 0)))
        return lines


def _title(picture: MapPicture, window: MapWindow) -> Span:
    name = picture.floor_names[window.floor]
    if window.floor == picture.camera.focus.floor:
        return Span(f"▶ {name}".center(SQUARE_COLUMNS * window.across), "heading", bold=True)
    return Span(name.center(SQUARE_COLUMNS * window.across), "quiet")


@lru_cache(maxsize=512)
def _centred(parts: Iterable[Span | Cell], width: int, ascii_only: bool) -> Strip:
    """Render a line centred in `width` columns, joining neighbouring parts of the same style into one segment."""
    runs = groupby(parts, key=lambda part: (part.ink, part.paper, part.bold))
    row = Strip(
        Segment("".join(text_of(part, ascii_only) for part in run), style(*look).rich_style)
        for look, run in runs
    )
    return Strip([Segment(" " * ((width - row.cell_length) // 2)), *row])


def _out_of_view(picture: MapPicture, windows: Sequence[MapWindow], width: int, ascii_only: bool) -> Line:
    """Return the line below the map that names what cannot be seen, such as `← Ted, 2 zombies`, cut to `width`."""
    by_floor = {window.floor: window for window in windows}
    # Under each heading, such as an arrow or "Hidden:", this counts the signposts that are alike.
    by_heading: dict[str, Counter[tuple[str, bool, bool]]] = defaultdict(Counter)
    for square, name, is_alive, is_counted, is_covered in picture.signposts:
        heading = by_floor.get(square.floor, windows[0]).way_to(square)
        if is_covered:
            # A piece stands on it, so it is named only while its square is in view.
            heading = "" if heading or square.floor not in by_floor else "Hidden:"
        elif is_alive and square.floor not in by_floor:
            heading = f"{picture.floor_names[square.floor]}:"
        if heading:
            by_heading[heading][name, is_alive, is_counted] += 1
    parts: list[Span] = []
    for heading, names in by_heading.items():
        spans = [Span(f"  {heading.translate(ASCII_DIAGONALS) if ascii_only else heading}", "quiet")]
        for (name, is_alive, is_counted), count in names.items():
            words = counted(count, name) if is_counted else name
            comma = "," if len(spans) > 1 else ""
            spans.append(Span(f"{comma} {words}", "heading" if is_alive else "quiet"))
        # Drop names from the end until the line fits. A heading that is left with no name is dropped too.
        while len(spans) > 1 and sum(len(span.text) for span in (*parts, *spans)) > width:
            spans.pop()
        parts += spans if len(spans) > 1 else ()
    return tuple(parts)


def _scale_to_fit(picture: MapPicture, width: int, height: int) -> int:
    """Return the largest scale that shows the whole board.

    On a map of one floor, double size is used even if only the camera's frame, such as the house, fits with a margin.
    """
    size, frame = [len(picture.board[0]), len(picture.board)], picture.camera.frame
    for scale in range(LARGEST_SCALE, 1, -1):
        if scale == 2 and frame and not picture.has_two_floors:
            low, high = frame  # These are its top left and bottom right squares.
            size = [min(size[axis], high[axis] - low[axis] + 1 + SPARE_DOWNSTAIRS) for axis in (0, 1)]
        if SQUARE_COLUMNS * scale * size[0] <= width and scale * size[1] <= height:
            return scale
    return 1


def _windows(picture: MapPicture, across: int, down: int) -> list[MapWindow]:
    """Return the parts of the map to draw in a space that is `across` squares wide and `down` high.

    That is one window onto each floor if both fit side by side, and otherwise one onto the camera's floor.
    """
    board, camera = picture.board, picture.camera
    map_width, map_height = len(board[0]), len(board)
    frame_width = camera.frame[1].x - camera.frame[0].x + 1 if camera.frame else map_width
    least_downstairs = min(map_width, frame_width + SPARE_DOWNSTAIRS)
    least_upstairs = min(map_width, frame_width + SPARE_UPSTAIRS)
    boards, widths = {camera.focus.floor: board}, {camera.focus.floor: min(across, map_width)}
    has_room_for_both = camera.scale == 1 and across > least_downstairs + least_upstairs and down > 1
    if has_room_for_both and (other_board := picture.other_board()):
        boards[camera.focus.other_floor().floor] = other_board
        across, down = across - 1, down - 1  # The divider and the floors' names take these.
        ground_width = min(map_width, across - least_upstairs)
        widths = {GROUND: ground_width, UPSTAIRS: min(map_width, across - ground_width)}
    shows_both = len(widths) > 1
    windows: list[MapWindow] = []
    for floor, width in widths.items():
        size = width, min(down, map_height)
        corner = camera.place_window(size, (map_width, map_height), floor if shows_both else None)
        window = MapWindow(boards[floor], floor, corner, size)
        window.replace(picture.mark(boards[floor], floor))
        if picture.labels:
            labels = picture.labels.items()
            window.add_letters({at: text for at, text in labels if at.floor == floor or not shows_both})
        else:
            window.add_tags(picture.tags)
        windows.append(window)
    return windows
