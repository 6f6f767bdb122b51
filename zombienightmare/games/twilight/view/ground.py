"""Drawing the town's ground, with its walls joined, its buildings named and its lights lit."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Board, Cell
from zombienightmare.games.twilight.state import town as town_map
from zombienightmare.games.twilight.state.town import TILE_SIZE, Town
from zombienightmare.games.twilight.view import looks
from zombienightmare.kit import scenery

OPENINGS = town_map.LOCKED + town_map.INNER_DOOR + town_map.BREACH
IN_A_WALL = OPENINGS + town_map.WALL
SPILL_SQUARES, LAMP_SQUARES = 2, 3  # Light reaches this far from an opening, and from the helipad.


@lru_cache(64)
def ground(rows: tuple[str, ...], lots: tuple[tuple[Square, str], ...]) -> Board:
    """Return the rows of cells that draw a town's terrain. The result is cached, so callers must not change it.

    `rows` and `lots` are the town's own, in hashable form. `lots` pairs each tile's corner with its name.
    """
    town = Town(rows, dict(lots))
    cells = [[looks.GROUND[town_map.VOID]] * town.width for _ in rows]
    laid = [at for at, char in town.tiles.items() if char != town_map.VOID]
    for at in laid:
        cells[at.y][at.x] = _cell(town, at)
    lit_openings = town.find(town_map.WINDOW + town_map.OUTER_DOORS + town_map.BREACH)
    is_outdoors = town.outdoors.__contains__
    scenery.shine(cells, lit_openings, SPILL_SQUARES, is_outdoors)
    scenery.shine(cells, town.find(town_map.PAD), LAMP_SQUARES, is_outdoors)
    for at in town.streets:
        # Streets start with grass's background, so that light tints both alike. An unlit street then gets its own.
        if (cell := cells[at.y][at.x]).paper == "grass":
            cells[at.y][at.x] = cell._replace(paper="cement")
    for name in set(town.lots.values()):
        for at, cell in _name_cells(town, name, cells):
            cells[at.y][at.x] = cell
    return cells


def _cell(town: Town, square: Square) -> Cell:
    """Return how one square of terrain is drawn. Walls, and openings in them, join up with their neighbours."""
    char = town[square]
    if char in town_map.MARKS:  # A '!' or '?' square looks like the ground around it.
        outside = town_map.STREET if square in town.streets else town_map.GRASS
        under = looks.GROUND[outside if square in town.outdoors else town_map.FLOOR]
        # A '?' square is drawn as searched. While it has a token, that token is drawn over it.
        return looks.SEARCHED._replace(paper=under.paper) if char == town_map.CACHE else under
    cell, tile_name = looks.GROUND[char], town.name_at(square)
    if char == town_map.TREE:
        return looks.TREES[scenery.scatter(square, len(looks.TREES))]
    if char == town_map.GRASS and scenery.scatter(square, 3) == 0:  # A third of the grass has a tuft.
        return cell._replace(ink="tuft")
    if char not in IN_A_WALL:
        return cell
    ways = scenery.joins(square, lambda at: town[at] in IN_A_WALL and town.name_at(at) == tile_name)
    if char == town_map.WALL:
        return scenery.wall(ways, cell.ascii, cell.ink, cell.paper)
    if char in town_map.OUTER_DOORS:
        return cell
    across = cell.glyph[0]
    upright = "║" if across == "═" else across  # Only a window has another sign for a wall that runs north.
    return scenery.opening(ways, across, upright, cell.ascii, cell.ink, cell.paper)


def _name_cells(town: Town, name: str, cells: Board) -> Iterator[tuple[Square, Cell]]:
    """Yield the cells that set a building's name into its longest horizontal wall.

    The name is in lower case, since only pieces have capitals. If it would cover a corner, only its first word is
    written. A square holds two characters, or four on the large map.
    """
    # Each stretch of wall gives its length, how high up the map it is, and its left end.
    walls = [
        (len(run[0]), -(corner.y + y), corner.shifted(run.start(), y))
        for corner, tile_name in town.lots.items()
        if tile_name == name
        for y, row in enumerate(town.rows[corner.y : corner.y + TILE_SIZE])
        for run in re.finditer(town_map.WALL + "{2,}", row[corner.x : corner.x + TILE_SIZE])
    ]
    if not walls:
        return
    wall_length, _, start = max(walls)  # Of equally long walls, this is the topmost.
    fits_between_corners = len(name) <= 2 * (wall_length - 2)
    text = name if fits_between_corners else name.split("-")[0][: 2 * wall_length]
    text_squares = (len(text) + 1) // 2
    margin = (wall_length - text_squares) // 2  # This centres the text on the wall.
    small, large = text.ljust(2 * text_squares), f" {text} ".center(4 * text_squares, "━")
    for x in range(text_squares):
        at = start.shifted(margin + x, 0)
        pair = small[2 * x : 2 * x + 2]
        wall = cells[at.y][at.x]
        # A large cell keeps the wall's lower row, but with a light line, as the heavy one has no ASCII replacement.
        below = wall.large[1].replace("┃", "│") if wall.large else "    "
        yield at, wall._replace(glyph=pair, ascii=pair, large=(large[4 * x : 4 * x + 4], below))


def sketch(rows: tuple[str, ...], name: str, at: Square) -> Mapping[Square, Cell]:
    """Return the cells that preview a tile with its top left at `at`. A tint outdoors shows that it is not yet laid."""
    tile = Town(rows)
    cells = ground(rows, tuple((lot, name) for lot in tile.corners))
    stand_ins = {town_map.LAIR: looks.ZOMBIE, town_map.CACHE: looks.ON_A_TOKEN}

    def drawn(square: Square) -> Cell:
        """Return one square's cell. A square on which a zombie will start shows that zombie."""
        cell = cells[square.y][square.x]
        is_outside = square in tile.outdoors or tile[square] == town_map.TREE
        return stand_ins.get(tile[square]) or (cell._replace(paper="reach") if is_outside else cell)

    return {at.shifted(square.x, square.y): drawn(square) for square in tile.tiles}
