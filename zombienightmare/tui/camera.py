"""Choosing the part of the map that is on screen."""

from collections.abc import Sequence
from typing import TypeAlias

from attrs import define, field

from zombienightmare.core.board.grid import Square

MARGIN_SQUARES = 2

Pair: TypeAlias = tuple[int, int]  # This holds a value for the columns and one for the rows.


@define
class _Pane:
    """The top left square and the size of one window onto the map, as it was last drawn."""

    corner: Pair = (0, 0)
    window: Pair = (0, 0)


@define
class Camera:
    """Keeps one square in view, and with it the whole frame if it can.

    Scrolling is costly on a slow link and makes a player lose their place, so it moves only when it must.
    """

    focus: Square = Square(0, 0)  # Its floor is the one shown.
    frame: tuple[Square, Square] | None = None  # These are the corners of what matters most, such as a house.
    should_centre: bool = False
    group: Sequence[Square] = ()  # These are brought into view together, once, if there is no frame.
    _panes: dict[int, _Pane] = field(factory=dict)
    _panned_from: Square | None = None
    _jumped_to: Square | None = None
    _glanced_at: Square | None = None

    def jump(self, square: Square) -> None:
        """Focus on a square. If it is in view at all, the camera needs no margin around it."""
        self.focus = self._jumped_to = square
        self._glanced_at = None

    def glance(self, square: Square) -> None:
        """Focus on a square, but leave it out of view sooner than lose sight of the frame."""
        self.focus = self._jumped_to = self._glanced_at = square

    def follow(self, square: Square) -> None:
        """Focus on a square, with room to move on from it."""
        if square != self.focus:
            self._jumped_to = None
        self.focus, self._glanced_at = square, None

    def pan(self, across: int, down: int) -> None:
        """Scroll by hand. The focus may leave the view, until it next moves or is centred."""
        for pane in self._panes.values():
            pane.corner = pane.corner[0] + across, pane.corner[1] + down
        self._panned_from = self.focus

    def corner(self, window: Pair, whole: Pair, floor: int | None = None) -> Pair:
        """Return the top left square of a window of that size, on a map of that size.

        Where each floor has a window of its own, `floor` says which this is.
        """
        pane = self._panes.setdefault(floor or 0, _Pane())
        has_focus = floor in (None, self.focus.floor)
        if has_focus and (self.should_centre or self.group or self._panned_from != self.focus):
            self._panned_from = None
        starts = (self._start(pane, axis, window[axis], whole[axis], has_focus) for axis in (0, 1))
        left, top = (max(0, min(start, whole[axis] - window[axis])) for axis, start in enumerate(starts))
        pane.corner, pane.window = (left, top), window
        if has_focus:
            self.should_centre, self.group = False, ()
        return pane.corner

    def _start(self, pane: _Pane, axis: int, window: int, whole: int, has_focus: bool) -> int:
        """Return where the window is to start along one axis."""
        start, point, is_new = pane.corner[axis], self.focus[axis], window != pane.window[axis]
        # A window that starts at any of these places shows the whole frame.
        framed = range(self.frame[1][axis] - window + 1, self.frame[0][axis] + 1) if self.frame else range(0)
        home = framed[(len(framed) - 1) // 2] if framed else None
        places = [square[axis] for square in self.group if square.floor == self.focus.floor]
        if home is not None and (is_new or places):
            start = home
        elif is_new:
            start = _framing(point, window, whole)
        elif places:
            start = _framing(point, window, whole, (min(places) + max(places) + 1) // 2)
        if self._panned_from is not None or not has_focus:
            return start
        if self.should_centre:
            return point - window // 2
        if home is not None and self.frame:
            is_inside = all(self.frame[0][each] <= self.focus[each] <= self.frame[1][each] for each in (0, 1))
            if is_inside or self._glanced_at == self.focus:
                return start if start in framed else home
        margin = 0 if self._jumped_to == self.focus else min(MARGIN_SQUARES, (window - 1) // 2)
        if start + margin <= point < start + window - margin:
            return start
        nearest = min(framed, key=lambda at: abs(at + window // 2 - point), default=None)
        if nearest is not None and 0 < point - nearest < window - 1:
            return nearest
        return point - window // 2 if start <= point < start + window else _framing(point, window, whole)


def _framing(point: int, window: int, whole: int, middle: int | None = None) -> int:
    """Return the start of a window around the middle, or as near to it as leaves the point room to move."""
    margin = min(2 * MARGIN_SQUARES if middle is None else MARGIN_SQUARES, (window - 1) // 2)
    wanted = (whole - window + 1) // 2 if middle is None else middle - window // 2
    return max(point - window + 1 + margin, min(wanted, point - margin))
