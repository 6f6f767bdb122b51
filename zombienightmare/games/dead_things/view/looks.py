"""The cells with which the car park and its pieces are drawn."""

from collections.abc import Iterator
from functools import lru_cache

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.view.text import Cell
from zombienightmare.games.dead_things.charts import CAST
from zombienightmare.games.dead_things.state import ESCAPE, SPAWNS, START, CarPark
from zombienightmare.kit import scenery
from zombienightmare.kit.cells import named_cell, zombie_cell

LAMP_SQUARES = 3  # The mall's doors and the getaway car light this much of the asphalt.
ASPHALT = Cell("· ", ". ", "slate", "cement")
DOORSTEP = Cell("▔▔", "__", "wood", "cement", large=("═╡╞═", "    "))
Z_SQUARE, LATER_Z_SQUARE = Cell("○ ", "o ", "mist", "cement"), Cell("◌ ", ", ", "slate", "cement")
GETAWAY_CAR = Cell("»»", ">>", "key", "bed", True)


@lru_cache(maxsize=8)
def ground(terrain: CarPark, turn: int) -> list[list[Cell]]:
    """Draw the car park as it is in a turn. The rows are shared, so copy them before drawing on them."""
    cells = {
        START: DOORSTEP,
        **dict.fromkeys(SPAWNS, LATER_Z_SQUARE),
        **dict.fromkeys(SPAWNS[:turn], Z_SQUARE),  # Zombies may appear on these by now.
    }
    rows = [[cells.get(tile, ASPHALT) for tile in row] for row in terrain.rows]
    for square, cell in (*scenery.vehicles(terrain.find(terrain.solid)), *_getaway_car(terrain)):
        rows[square.y][square.x] = cell
    scenery.shine(rows, terrain.find(START + ESCAPE), LAMP_SQUARES, lets_through=lambda _: True)
    return rows


def _getaway_car(terrain: CarPark) -> Iterator[tuple[Square, Cell]]:
    """Yield each square of the getaway car with its cell. In the large view, a long car is labelled "car"."""
    for square in terrain.find(ESCAPE):
        joined_sides = "".join(way for way in "ew" if terrain[square.step(Direction(way))] == ESCAPE)
        _small, (top, bottom) = scenery.VEHICLE_PARTS[joined_sides]
        if joined_sides == "ew":  # The car goes on both east and west, so this is a middle part.
            # The label goes only on the part that is next to the car's west end.
            is_second_part = terrain[square._replace(x=square.x - 2)] != ESCAPE
            top = " car" if is_second_part else " »» "
        yield square, GETAWAY_CAR._replace(large=(top, bottom))


def character(name: str, luck: int) -> Cell:
    """Return a character's cell. The large view shows their Luck as pips, and both views show "!" if it is 0."""
    pips = ("●" * luck).ljust(CAST[name].luck, "○")
    return named_cell(name, "" if luck else "!", pips, paper="calm" if luck else "panicked")


LEGEND = (
    *((character(name, each.luck), each.title) for name, each in CAST.items()),
    (character("spade", 0), "out of Luck: a bite would kill"),
    (Cell("●○", "*o", "bright", "calm"), "Luck, left and spent"),
    (zombie_cell("Z"), "zombie"),
    (zombie_cell("Z", can_strike=True), "zombie that can bite next"),
    (Z_SQUARE, "Z square, where zombies arrive"),
    (LATER_Z_SQUARE, "Z square, not yet in use"),
    (ASPHALT, "asphalt"),
    (scenery.vehicle("e"), "parked car"),
    (DOORSTEP, "Start square, at the mall's doors"),
    (GETAWAY_CAR, "the getaway car"),
)
