"""Drawing the terrain of one floor, with its walls joined and its lights lit."""

from functools import lru_cache

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.view.text import Cell
from zombienightmare.games.fillibree.state.rooms import OPENINGS
from zombienightmare.games.fillibree.state.terrain import (
    GATES,
    INDOORS,
    OUTDOORS,
    WINDOWS,
    Drawing,
    Terrain,
    Tile,
)
from zombienightmare.games.fillibree.view import looks
from zombienightmare.kit import scenery

IN_A_WALL = OPENINGS | {Tile.WALL, Tile.FIREPLACE}
IN_A_FENCE = GATES | {Tile.FENCE}
DUSK_SQUARES, NIGHT_SQUARES = 4, 7  # The yard is darker from these distances to the house.
HEARTH_SQUARES, SPILL_SQUARES = 3, 2


@lru_cache(maxsize=8)
def ground(tiles: str, width: int, height: int, floor: int) -> list[list[Cell]]:
    """Draw one floor's terrain from its text. Terrain seldom changes, so the result is cached by that text."""
    terrain, unlit = _unlit(tiles, width, height)
    rows = list(map(list, unlit[floor * height : (floor + 1) * height]))
    windows = [at for at in terrain.find(*WINDOWS) if at.floor == floor]
    hearths = [at for at in terrain.find(Tile.FIREPLACE) if at.floor == floor]
    outside = OUTDOORS | {Tile.CEMENT}
    scenery.shine(rows, windows, SPILL_SQUARES, lambda at: terrain[at] in outside)
    scenery.shine(rows, hearths, HEARTH_SQUARES, lambda at: terrain[at] in INDOORS)
    return rows


@lru_cache(maxsize=1)
def _unlit(tiles: str, width: int, height: int) -> tuple[Terrain, list[list[Cell]]]:
    """Return the terrain that a text describes, and the rows of all its floors, with no lamp or fire lit."""
    lines = [tiles[start : start + width] for start in range(0, len(tiles), width)]
    terrain = Terrain.from_data(Drawing("\n".join(lines[:height]), "\n".join(lines[height:])))
    house, area = terrain.house, width * height
    cells: list[Cell] = []
    for square, tile in terrain.tiles.items():
        if tile is Tile.AIR and square.floor != GROUND:
            below = len(cells) - area  # This is the index of the square on the ground floor.
            cells.append(_from_above(cells[below], is_outdoors=tiles[below] in OUTDOORS))
        else:
            cells.append(_tile(terrain, house, square, tile))
    return terrain, [cells[start : start + width] for start in range(0, len(cells), width)]


@lru_cache(maxsize=256)
def _from_above(cell: Cell, is_outdoors: bool) -> Cell:
    """Return a ground-floor cell dimmed, as it is seen through the open air from upstairs."""
    return cell._replace(ink="shade" if is_outdoors else "faint", paper="panel", bold=False)


def _tile(terrain: Terrain, house: tuple[Square, Square] | None, square: Square, tile: Tile) -> Cell:
    """Draw one square of terrain. `house` holds the house's opposite corners; the grass darkens away from it."""
    cell = looks.TILES[tile]
    if tile in IN_A_WALL or tile in IN_A_FENCE:
        kinds = IN_A_WALL if tile in IN_A_WALL else IN_A_FENCE
        joins = scenery.joins(square, lambda at: terrain[at] in kinds)  # The wall goes on to these sides.
        if tile in (Tile.WALL, Tile.FENCE):
            lines = scenery.HEAVY if tile is Tile.WALL else scenery.LIGHT
            cell = scenery.wall(joins, cell.ascii, cell.ink, cell.paper, lines)
        elif tile is not Tile.FIREPLACE:  # It is a door, window or gate, drawn to lie along its wall.
            upright = looks.UPRIGHT.get(cell.glyph[0], cell.glyph[0])
            cell = scenery.opening(joins, cell.glyph[0], upright, cell.ascii, cell.ink, cell.paper)
    elif tile is Tile.TREE:
        cell = looks.TREES[scenery.scatter(square, len(looks.TREES))]
    elif tile is Tile.GRASS and scenery.scatter(square, 13) == 0:  # One square in 13 has a tuft.
        cell = looks.TUFT
    if cell.paper != "grass" or house is None:
        return cell
    (left, top, _), (right, bottom, _) = house
    across, down = max(left - square.x, 0, square.x - right), max(top - square.y, 0, square.y - bottom)
    distance = (across**2 + down**2) ** 0.5
    return _in_the_dark(cell, distance >= NIGHT_SQUARES) if distance >= DUSK_SQUARES else cell


@lru_cache(maxsize=256)
def _in_the_dark(cell: Cell, is_far: bool) -> Cell:
    """Darken a cell of the yard: to night if it `is_far` from the house, or else to dusk."""
    ink = "thicket" if is_far and cell.ink == "tree" else cell.ink
    return cell._replace(ink=ink, paper="night" if is_far else "dusk")
