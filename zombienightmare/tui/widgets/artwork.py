"""The pictures on the title screen and in the openings, in pixels of half a character."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.strip import Strip

from zombienightmare.core.view.text import Line, Span
from zombienightmare.tui.text import content, strip
from zombienightmare.tui.widgets.row_view import BLANK, RowView

NARROWEST = 54
INKS = {" ": "panel", ".": "sky", "#": "dark", "R": "blood", "o": "moon", "y": "key", "z": "rot"}

WORDS = (
    """
RRRRR  RRR  R   R RRRR  RRR RRRRR
   R  R   R RR RR R   R  R  R
  R   R   R R R R RRRR   R  RRRR
 R    R   R R   R R   R  R  R
RRRRR  RRR  R   R RRRR  RRR RRRRR
""",
    """
R   R RRR  RRRR R   R RRRRR R   R  RRR  RRRR  RRRRR
RR  R  R  R     R   R   R   RR RR R   R R   R R
R R R  R  R  RR RRRRR   R   R R R RRRRR RRRR  RRRR
R  RR  R  R   R R   R   R   R   R R   R R  R  R
R   R RRR  RRRR R   R   R   R   R R   R R   R RRRRR
""",
)
LANDSCAPE = """
..........................................##..............ooo...............
...#.................................###..##.............ooooo..........#...
...#......#........................#########.............ooooo..........#...
..###.....#......................###########..............ooo....#.....###..
..###....###...................#######y#######...................#.....###..
.#####...###.................###################................###...#####.
.#####..#####..z......z........###############.......z.......z..###...#####.
#######.#####..zzz....zzz......##yy##yyy##yy##.....zzz.....zzz.#####.#######
...#...#######.z......z........##yy##yyy##yy##.......z.......z.#####....#...
...#......#...z.z....z.z.......######yyy######......z.z.....z.z..#......#...
############################################################################
""".strip().splitlines()


def _centred_rows(drawing: str, width: int) -> list[str]:
    rows = drawing.strip("\n").splitlines()
    return [row.ljust(len(rows[0])).center(width) for row in rows]


class TitleArt(RowView):
    """Shows as much of the picture as fits: all of it, the words alone, or nothing."""

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        if width < NARROWEST:
            return ()
        first, second = (_centred_rows(word, width) for word in WORDS)
        words = [*first, " " * width, *second]
        # In the drawings, `R` is a red pixel, `.` is sky and `#` is black. Without pixels, the words are red `#`s.
        pictures: list[list[Line]] = [[(Span(row.replace("R", "#"), "blood", bold=True),) for row in words]]
        if self.app.abilities.can_draw_pixels:
            sky = [row.replace(" ", ".") for row in [" " * width, *words, " " * width]]
            land = [row.center(width, "#" if set(row) == {"#"} else ".")[:width] for row in LANDSCAPE]
            # From the tallest: the whole picture, the same without its top and bottom pixels, and the words alone.
            pictures = [_in_pixels(sky + land), _in_pixels(sky[1:] + land[:-1]), _in_pixels(sky)]
        fitting = (picture for picture in pictures if len(picture) <= height)
        return [strip(content(row)) for row in next(fitting, ())]


def _in_pixels(rows: Sequence[str]) -> list[Line]:
    """Turn rows of pixels, each a key of `INKS`, into half as many lines. A `▀` shows one pixel above another."""
    return [
        tuple(
            Span(" " if top == bottom else "▀", INKS[top], INKS[bottom])
            for top, bottom in zip(upper, lower, strict=True)
        )
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=" " * len(rows[0]))
    ]


class Illustration(RowView):
    """Shows a passage's picture, if the terminal can draw pixels. A narrow window shows its middle."""

    def __init__(self, picture: str) -> None:
        super().__init__()
        self._pixels = picture.split()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        if not (self._pixels and self.app.abilities.can_draw_pixels):
            return ()
        left = max(0, len(self._pixels[0]) - width) // 2
        # A line shows two rows of pixels, so an odd number of rows gets one more, of sky, on top.
        sky = ["." * len(self._pixels[0])] * (len(self._pixels) % 2)
        rows = _in_pixels([row[left : left + width] for row in (*sky, *self._pixels)])
        return [*(strip(content(row)) for row in rows), BLANK]
