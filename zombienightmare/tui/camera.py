"""Choosing the part of the map that is on screen."""

from collections.abc import Sequence

from attrs import define

from zombienightmare.core.board.grid import Square

MARGIN_SQUARES = 2


@define
class Camera:
    """Keeps one square in view. Scrolling is costly on a slow link, so it moves only when it must."""

    focus: Square = Square(0, 0)  # Its floor is the one shown.
    should_centre: bool = False
    group: Sequence[Square] = ()  # These are brought into view together, once.
    _corner: tuple[int, int] = (0, 0)
    _window: tuple[int, int] = (0, 0)
    _panned_from: Square | None = None

    def pan(self, across: int, down: int) -> None:
        """Scroll by hand. The focus may leave the view, until it next moves or is centred."""
        self._corner, self._panned_from = (self._corner[0] + across, self._corner[1] + down), self.focus

    def corner(self, window: tuple[int, int], whole: tuple[int, int]) -> tuple[int, int]:
        """Return the top left square of a window of that size, on a floor of that size."""
        group = [square for square in self.group if square.floor == self.focus.floor]
        corner = list(self._corner)
        if self.should_centre or group or self._panned_from != self.focus:
            self._panned_from = None
        for axis in (0, 1):
            point, places = self.focus[axis], [square[axis] for square in group]
            if window[axis] != self._window[axis]:
                corner[axis] = _framing(point, window[axis], whole[axis])
            elif places:
                corner[axis] = _framing(
                    point, window[axis], whole[axis], (min(places) + max(places) + 1) // 2
                )
            if self._panned_from is None:
                corner[axis] = self._following(corner[axis], point, window[axis], whole[axis])
            corner[axis] = max(0, min(corner[axis], whole[axis] - window[axis]))
        self._corner, self._window, self.should_centre, self.group = (corner[0], corner[1]), window, False, ()
        return self._corner

    def _following(self, start: int, point: int, window: int, whole: int) -> int:
        margin = min(MARGIN_SQUARES, (window - 1) // 2)
        if not self.should_centre and not start <= point < start + window:
            start = _framing(point, window, whole)
        elif self.should_centre or not start + margin <= point < start + window - margin:
            start = point - window // 2
        return start


def _framing(point: int, window: int, whole: int, middle: int | None = None) -> int:
    """Return the start of a window around the middle, or as near to it as leaves the point room to move."""
    margin = min(2 * MARGIN_SQUARES if middle is None else MARGIN_SQUARES, (window - 1) // 2)
    wanted = (whole - window + 1) // 2 if middle is None else middle - window // 2
    return max(point - window + 1 + margin, min(wanted, point - margin))
