"""Drawing one floor of the map as cells."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from zombienightmare.core.board.grid import GROUND, Square, neighbours, sides
from zombienightmare.core.view.text import BARE_INKS, Cell
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Truck
from zombienightmare.games.fillibree.state.rooms import OPENINGS
from zombienightmare.games.fillibree.state.terrain import LINKS, OUTDOORS, WINDOWS, Drawing, Terrain, Tile
from zombienightmare.games.fillibree.view import looks
from zombienightmare.games.fillibree.view.forecast import PlayerForecast

RAIN_PATTERNS = 4
LIKELY = 0.5
WALL_SIDES = ((-1, 0), (0, -1), (1, 0), (0, 1))  # A strength is written on the first of these that is a wall.


def draw(state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
    """Return the rows of cells of one floor. From upstairs, what is outside on the ground shows dimly."""
    terrain = state.terrain
    if floor not in terrain.floors:
        return []
    ground = _in_rain(terrain.text(), terrain.width, terrain.height, floor, state.turn % RAIN_PATTERNS)
    rows = list(map(list, ground))
    forecast = PlayerForecast(state)
    for square, cell in chain(_scenery(state, rows), _strengths(forecast, rows), _pieces(forecast, numbered)):
        if square.floor == floor:
            rows[square.y][square.x] = cell
        elif square.floor == GROUND and _is_seen_from_above(terrain, square):
            rows[square.y][square.x] = _dimmed(cell)
    return rows


def human_cell(state: State, human: Human) -> Cell:
    """Draw a human, in lower case once they have nothing left to do in their step."""
    return looks.human(human, not human.ready and state.step_of(human) is state.step)


def _scenery(state: State, rows: list[list[Cell]]) -> Iterator[tuple[Square, Cell]]:
    """Yield the cell of everything that is neither terrain nor a piece, from the bottom layer up."""
    for square in state.wreckage:
        yield square, looks.WRECKAGE
    if truck := state.truck:
        yield from _truck(truck.at, truck.driver_door, truck.passenger_door, truck.wrecked)
    for square, pile in state.objects.items():
        if pile.items:
            paper = rows[square.y][square.x].paper
            yield square, looks.objects(pile, paper, searchable=state.terrain[square] is Tile.SEARCH)
    for square, kind in state.furniture.items():
        yield square, looks.FURNITURE[kind]
    for square, items in state.barricades.items():
        yield square, looks.BARRICADES[frozenset(items)]
    for square in state.fires:
        yield square, looks.FIRE


def _strengths(forecast: PlayerForecast, rows: list[list[Cell]]) -> Iterator[tuple[Square, Cell]]:
    """Yield the strength of each barrier of note, written on the wall beside it, and mark those likely to break."""
    terrain = forecast.state.terrain
    for barrier in forecast.barriers:
        square = barrier.square
        if barrier.chance >= LIKELY:
            yield square, rows[square.y][square.x]._replace(paper="threat")
        if wall := _wall_beside(terrain.text(), terrain.width, terrain.height, square):
            yield wall, looks.strength(barrier.strength, is_left=wall.x <= square.x)


@lru_cache(maxsize=128)
def _wall_beside(tiles: str, width: int, height: int, barrier: Square) -> Square | None:
    """Return the wall on which to write a barrier's strength. A wall between two barriers would be ambiguous."""

    def tile(at: Square) -> str:
        return (
            tiles[(at.floor * height + at.y) * width + at.x]
            if 0 <= at.x < width and 0 <= at.y < height
            else ""
        )

    walls = [at for at in (barrier.shifted(*way) for way in WALL_SIDES) if tile(at) == Tile.WALL]
    return min(walls, key=lambda wall: sum(tile(at) in OPENINGS for at in sides(wall)), default=None)


def _pieces(forecast: PlayerForecast, numbered: bool) -> Iterator[tuple[Square, Cell]]:
    """Yield the cell of every piece. One on the stairs or a trellis shows on both floors."""
    state, pushers = forecast.state, forecast.pushers
    zombies_move, tiles, fires = state.step is Step.ZOMBIES, state.terrain.tiles, state.fires
    cells = [human_cell(state, human) for human in state.humans.values()]
    cells += [
        looks.zombie(zombie, zombies_move and not zombie.ready, pushers.get(name))
        for name, zombie in state.zombies.items()
    ]
    for piece, plain in zip(state.pieces(), cells, strict=True):
        square, cell = piece.at, plain
        if numbered and len(piece.name) == 2:
            label = cell.glyph[0] + piece.name[1]
            cell = cell._replace(glyph=label, ascii=label)
        yield square, cell._replace(paper="ember") if square in fires else cell
        if tiles[square] in LINKS:
            yield square.other_floor(), cell
        elif tiles[square] is Tile.STAIRS is state.terrain[
            other := square.other_floor()
        ] and not state.standing(other):
            yield other, looks.on_other_flight(cell)


@lru_cache(maxsize=8)
def _truck(
    at: Square, driver_door: Lock, passenger_door: Lock, wrecked: bool
) -> tuple[tuple[Square, Cell], ...]:
    truck, cells = Truck(at, at, driver_door=driver_door, passenger_door=passenger_door), []
    for square in truck.squares:
        lock = truck.lock_at(square)
        cell = looks.TRUCK_DOORS[lock] if lock else looks.TRUCK[square.x - at.x, square.y - at.y]
        cells.append((square, cell._replace(ink="quiet", paper="cement") if wrecked else cell))
    return tuple(cells)


def _is_seen_from_above(terrain: Terrain, square: Square) -> bool:
    return terrain[square.other_floor()] is Tile.AIR


def _dimmed(cell: Cell) -> Cell:
    ink = {"gore": "rot", "ember": "flame"}.get(cell.paper, "quiet")
    return cell._replace(ink=ink, paper="panel", bold=False)


@lru_cache(maxsize=8)
def _terrain_cells(tiles: str, width: int, height: int, floor: int) -> tuple[tuple[Cell, ...], ...]:
    """Draw one floor's terrain from its text. Terrain seldom changes, so the result is cached by that text."""
    lines = [tiles[start : start + width] for start in range(0, len(tiles), width)]
    terrain = Terrain.from_data(Drawing("\n".join(lines[:height]), "\n".join(lines[height:])))
    return tuple(tuple(_tile_cell(terrain, Square(x, y, floor)) for x in range(width)) for y in range(height))


@lru_cache(maxsize=4)
def _in_rain(tiles: str, width: int, height: int, floor: int, pattern: int) -> list[list[Cell]]:
    """Draw one floor's terrain with rain on the grass. The rain moves only between turns, so a key costs no more."""
    rows = list(map(list, _terrain_cells(tiles, width, height, floor)))
    for y, x in (divmod(place, width) for place in range(width * height) if tiles[place] == Tile.GRASS):
        if hash((x * 7919, (y - pattern) * 104729)) % 1009 % 13 == 1 and rows[y][x].ink in BARE_INKS:
            rows[y][x] = rows[y][x]._replace(glyph=looks.RAIN[(x + y) % len(looks.RAIN)], ink="rain")
    return rows


def _tile_cell(terrain: Terrain, square: Square) -> Cell:
    tile = terrain[square]
    if tile is Tile.AIR and square.floor != GROUND:
        below = square.on(GROUND)
        cell = _tile_cell(terrain, below)
        return cell._replace(
            ink="faint" if terrain[below] not in OUTDOORS else "shade", paper="panel", bold=False
        )
    cell = looks.TILES[tile]
    scatter = hash((square.x * 7919, square.y * 104729)) % 1009
    if tile is Tile.GRASS and any(terrain[at] in WINDOWS for at in neighbours(square)):
        cell = cell._replace(paper="lamplight")
    if tile is Tile.GRASS and scatter % 11 == 0:
        tuft = looks.TUFTS[scatter % len(looks.TUFTS)]
        return cell._replace(glyph=tuft)
    if tile is Tile.TREE:
        return cell._replace(glyph=looks.TREES[scatter % len(looks.TREES)])
    return cell
