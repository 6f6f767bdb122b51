"""Choosing the part of the map that is on screen."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from attrs import define, field

from zombienightmare.core.board.grid import Square

MARGIN_SQUARES = 2  # The view scrolls when a moving focus comes this near to its edge.

Pair: TypeAlias = tuple[int, int]  # This holds a value for the columns and one for the rows.


class _Box(NamedTuple):
    """A rectangle of squares, by its first and last column and row."""

    low: Pair
    high: Pair

    def grown(self, squares: Iterable[Square], window: Pair) -> "_Box":
        """Return the box enlarged to hold each square in turn, skipping any that would make it outgrow the window."""
        (left, top), (right, bottom) = self
        across, down = window
        for x, y, _ in squares:
            if max(right, x) - min(left, x) < across and max(bottom, y) - min(top, y) < down:
                left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
        return _Box((left, top), (right, bottom))

    def is_in_view(self, corner: Pair, window: Pair) -> bool:
        return all(corner[axis] in self.starts(axis, window) for axis in (0, 1))

    def starts(self, axis: int, window: Pair) -> range:
        """Return the left columns (axis 0) or the top rows (axis 1) from which a window shows the whole box."""
        return range(self.high[axis] - window[axis] + 1, self.low[axis] + 1)


@define
class Camera:
    """Keeps one square, the `focus`, in view, with as many of the `company` and `extras` squares as fit.

    The `frame` is the part of the map that matters most, such as the house. A `window` is the size of the view.
    Scrolling is costly on a slow link and makes a player lose their place, so it moves only when it must.
    """

    focus: Square = Square(0, 0)  # Its floor is the one shown.
    company: Sequence[Square] = ()  # The view moves to show these too, the most important first.
    extras: Callable[[], Sequence[Square]] = list  # These are taken in when the view moves anyway.
    frame: tuple[Square, Square] | None = None  # The view then shows as much as it can between these corners.
    should_centre: bool = False  # The next `place_window` is to put the focus in the middle of the view.
    should_reframe: bool = False  # A new step has begun, so the view may move for the extras' sake.
    scale: int = 1  # A square was last drawn this many rows high.
    chosen_scale: int | None = None  # Until the player zooms, the map is as large as fits.
    # This holds each window's last top left corner and size, by its floor. A lone window has the key 0.
    _views: dict[int, tuple[Pair, Pair]] = field(factory=dict)
    # Each of these is the focus at the last `pan`, `jump` or `glance`. It has an effect only while it equals `focus`.
    _panned_from: Square | None = None
    _jumped_to: Square | None = None
    _glanced_at: Square | None = None

    def jump(self, square: Square) -> None:
        """Focus on a square. Unlike `follow`, this does not scroll just to leave a margin around the square."""
        self.focus = self._jumped_to = square
        self._glanced_at = None

    def glance(self, square: Square) -> None:
        """Focus on a square, but keep the frame in view even if that leaves the square out."""
        self.focus = self._jumped_to = self._glanced_at = square

    def follow(self, square: Square) -> None:
        """Focus on a square that may keep moving, so that the view scrolls before the focus reaches its edge."""
        if square != self.focus:
            self._jumped_to = None
        self.focus, self._glanced_at = square, None

    def pan(self, across: int, down: int) -> None:
        """Scroll by hand. The focus may leave the view, until it next moves or is centred."""
        self._views = {key: ((x + across, y + down), size) for key, ((x, y), size) in self._views.items()}
        self._panned_from = self.focus

    def place_window(self, window: Pair, map_size: Pair, floor: int | None = None) -> Pair:
        """Return the map's column and row for the top left of a window, scrolling only if needed, and remember them.

        Both sizes are in squares. Pass `floor` only when the two floors are shown side by side, each in its own window.
        """
        corner, last_size = self._views.get(floor or 0, ((0, 0), (0, 0)))
        # The other floor's window has no focus to follow, so it moves only if its size changes.
        if floor not in (None, self.focus.floor):
            corner = corner if last_size == window else self._corner_showing(None, window, map_size)
        else:
            if self.should_centre:
                corner = self.focus.x - window[0] // 2, self.focus.y - window[1] // 2
            elif self.should_reframe or last_size != window or self._panned_from != self.focus:
                # A view that was panned by hand stays put until one of those three things happens.
                corner = self._corner_following_focus(corner, last_size, window, map_size)
                self._panned_from = None
            self.should_centre = self.should_reframe = False
        # Keep the window within the map.
        left, top = (max(0, min(corner[axis], map_size[axis] - window[axis])) for axis in (0, 1))
        self._views[floor or 0] = (left, top), window
        return left, top

    def _corner_following_focus(self, corner: Pair, last_size: Pair, window: Pair, map_size: Pair) -> Pair:
        """Return the window's next top left corner: `corner` if all that must be seen is in view, or else a new one."""
        must_look_again = last_size != window or self.should_reframe
        # After a `glance`, the focus itself need not be in view.
        if self._glanced_at == self.focus and self.frame:
            if not must_look_again:
                return corner
            extras = self.extras()
            anchor = next(iter(extras), self.frame[0])
            anchor_box = _Box((anchor.x, anchor.y), (anchor.x, anchor.y))
            return self._corner_showing(anchor_box.grown(extras, window), window, map_size)
        is_moving = self._jumped_to != self.focus
        margin = MARGIN_SQUARES if is_moving else 0
        needed = self._around_focus(margin, window, map_size).grown(self.company, window)
        if not must_look_again and needed.is_in_view(corner, window):
            return corner
        # With a wider margin, the next few steps will not scroll again.
        roomy = self._around_focus(2 * MARGIN_SQUARES if is_moving else 1, window, map_size)
        wanted = needed.grown([Square(*roomy.low), Square(*roomy.high), *self.extras()], window)
        if last_size == window and wanted.grown(self.frame or (), window).is_in_view(corner, window):
            return corner
        return self._corner_showing(wanted, window, map_size)

    def _around_focus(self, margin: int, window: Pair, map_size: Pair) -> _Box:
        """Return the focus with a margin of squares around it. The margin is at most a third of the window."""
        x, y, _ = self.focus
        across, down = (min(margin, (side - 1) // 3) for side in window)
        return _Box(
            (max(0, x - across), max(0, y - down)),
            (min(map_size[0] - 1, x + across), min(map_size[1] - 1, y + down)),
        )

    def _corner_showing(self, box: _Box | None, window: Pair, map_size: Pair) -> Pair:
        """Return a top left corner that keeps `box` in view, as nearly centred on the frame (or the box) as can be."""

        def start(axis: int) -> int:
            """Return the window's left column (axis 0) or its top row (axis 1)."""
            corners_to_centre_on = self.frame or box or ((0, 0), map_size)
            low, high = (corner[axis] for corner in corners_to_centre_on)
            middle = (low + high) // 2
            if box and not (box.high[axis] - window[axis] < middle < box.low[axis] + window[axis]):
                low, high = box.low[axis], box.high[axis]  # No window holds both the box and that middle.
            centred = (low + high + 1 - window[axis]) // 2
            allowed = box.starts(axis, window) if box else [centred]
            return max(allowed[0], min(centred, allowed[-1]))

        return start(0), start(1)
