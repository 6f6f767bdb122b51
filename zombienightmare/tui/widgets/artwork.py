"""The picture on the title screen, in pixels of half a character."""

from itertools import zip_longest

from zombienightmare.core.view.text import Line, Span
from zombienightmare.tui.styles import Painter

INKS = {
    " ": "panel",
    ".": "sky",
    "#": "dark",
    "R": "blood",
    "o": "moon",
    "y": "key",
    "z": "rot",
    "+": "faint",
}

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


def _word(drawing: str, width: int) -> list[str]:
    rows = drawing.strip("\n").splitlines()
    return [row.ljust(len(rows[0])).center(width) for row in rows]


def title_art(painter: Painter, width: int) -> list[Line]:
    first, second = (_word(word, width) for word in WORDS)
    if not painter.can_draw_pixels:
        return [(Span(row.replace("R", "#"), "blood", bold=True),) for row in [*first, " " * width, *second]]
    sky = [row.replace(" ", ".") for row in ["", *first, "", *second, ""]]
    scene = [row.center(width, row[0] if set(row) == {"#"} else ".") for row in LANDSCAPE]
    pixels = [row.ljust(width, ".")[:width] for row in sky + scene]
    return [
        tuple(
            Span(" " if top == bottom else "▀", INKS[top], INKS[bottom])
            for top, bottom in zip(upper, lower, strict=True)
        )
        for upper, lower in zip_longest(pixels[::2], pixels[1::2], fillvalue=" " * width)
    ]
