"""Walls, vehicles and light, from which every game draws its ground. "Ways" are compass letters, such as "nes".

A cell is two characters wide. Its `large` form is two rows of four characters.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square, reading_order, within
from zombienightmare.core.view.text import Cell

JOINS = ("", "n", "e", "s", "w", "ne", "ns", "nw", "es", "ew", "sw", "nes", "new", "nsw", "esw", "nesw")
HEAVY, LIGHT = "▪╹╺╻╸┗┃┛┏━┓┣┻┫┳╋", "·╵╶╷╴╰│╯╭─╮├┴┤┬┼"
# Each ground has what it becomes in a little light, and in more.
LIT_PAPERS = {
    "night": ("grass", "lamplight"),
    "dusk": ("lamplight", "spill"),
    "grass": ("lamplight", "spill"),
    "lamplight": ("spill", "spill"),
    "cement": ("lamplight", "spill"),
    "floor": ("hearth", "firelight"),
    "hearth": ("hearth", "firelight"),
}
PAINTS = ("plum", "teal", "khaki")
# Each part of a vehicle, by the ways in which the vehicle goes on from it, has a small form and a large one.
VEHICLE_PARTS = {
    "": ("[]", ("╭──╮", "╰──╯")),
    "e": ("[═", ("╭─┬─", "╰─┴─")),
    "ew": ("══", ("────", "────")),
    "w": ("═]", ("─┬─╮", "─┴─╯")),
    "s": ("╭╮", ("╭──╮", "│══│")),
    "ns": ("││", ("│  │", "│  │")),
    "n": ("╰╯", ("│  │", "╰──╯")),
}


def joins(square: Square, is_wall: Callable[[Square], bool]) -> str:
    """Return the directions in which a wall continues from a square, as "nes". A thick wall gives only its outline."""
    x, y, floor = square
    ways = ""
    for way in ORTHOGONAL:
        dx, dy = way.dx, way.dy
        to_x, to_y = x + dx, y + dy
        # Swapping dx and dy gives a step sideways, so the flanks lie on either side of this square and of the next.
        # If all four are walls, the join is hidden inside a thick wall.
        flanks = (x + dy, y + dx), (x - dy, y - dx), (to_x + dy, to_y + dx), (to_x - dy, to_y - dx)
        if is_wall(Square(to_x, to_y, floor)) and not all(is_wall(Square(*at, floor)) for at in flanks):
            ways += way
    return ways


@cache
def wall(ways: str, plain: str, ink: str, paper: str, lines: str = HEAVY) -> Cell:
    """Draw a wall that joins its neighbours in the directions `ways`. `plain` is its form in ASCII.

    `lines` holds one box-drawing character for each entry of `JOINS`.
    """
    character_for = dict(zip(JOINS, lines, strict=True))
    joint = character_for[ways]
    east = character_for["ew"] if "e" in ways else " "
    west = character_for["ew"] if "w" in ways else " "
    south = character_for["ns"] if "s" in ways else " "
    return Cell(joint + east, plain, ink, paper, large=(f"{west}{joint}{east}{east}", f" {south}  "))


@cache
def opening(ways: str, across: str, down: str, plain: str, ink: str, paper: str) -> Cell:
    """Draw a door or window as the character `down` if its wall's `ways` run north-south, and else as `across`."""
    runs_down = ("n" in ways or "s" in ways) and not ("e" in ways and "w" in ways)
    if runs_down:
        return Cell(f"{down} ", plain, ink, paper, large=(f" {down}  ",) * 2)
    return Cell(across * 2, plain, ink, paper, large=(across * 4, "    "))


def vehicle(ways: str, paint: str = PAINTS[0]) -> Cell:
    """Draw one square of a vehicle. `ways` are the directions in which the vehicle continues, such as "ew"."""
    small, large = VEHICLE_PARTS[ways]
    return Cell(small, "##", "chrome", paint, large=large)


def vehicles(squares: Collection[Square]) -> Iterator[tuple[Square, Cell]]:
    """Yield each square with a cell that draws part of a vehicle. A row becomes cars, and a column one bus."""
    undrawn = set(squares)
    for first in sorted(squares, key=reading_order):
        if first not in undrawn:
            continue
        forward, back = (Direction.E, "w") if first.step(Direction.E) in undrawn else (Direction.S, "n")
        run = [first]
        while (square := run[-1].step(forward)) in undrawn:
            run.append(square)
        if forward is Direction.E and len(run) > 3:  # A long row is split into cars of two squares.
            del run[2:]
        undrawn.difference_update(run)
        for square in run:
            ahead = "" if square == run[-1] else forward.value
            behind = "" if square == first else back
            ways = sorted(ahead + behind, key="nesw".index)
            yield square, vehicle("".join(ways), PAINTS[(first.x // 2 + first.y) % len(PAINTS)])


def shine(
    rows: list[list[Cell]], lights: Iterable[Square], radius: int, lets_through: Callable[[Square], bool]
) -> None:
    """Brighten the cells of `rows` in place, within `radius` of each light. The nearer half is brightest."""
    levels: dict[Square, int] = {}  # A square has 0 in a little light, and 1 in more.
    reach_squared = radius * (radius + 1)  # A little over radius squared gives a rounder circle.
    for light in lights:
        for square in within(light, radius):
            gap_squared = (square.x - light.x) ** 2 + (square.y - light.y) ** 2
            if gap_squared <= reach_squared and 0 <= square.y < len(rows) and 0 <= square.x < len(rows[0]):
                is_in_nearer_half = gap_squared <= reach_squared / 4
                levels[square] = 1 if is_in_nearer_half else levels.get(square, 0)
    for square, level in levels.items():
        if (cell := rows[square.y][square.x]).paper in LIT_PAPERS and lets_through(square):
            rows[square.y][square.x] = cell._replace(paper=LIT_PAPERS[cell.paper][level])


def scatter(square: Square, count: int) -> int:
    """Return a number below `count` that looks random, but is always the same for a square."""
    return (square.x * 7919 + square.y * 104729 + square.x * square.y * 31) % 97 % count
