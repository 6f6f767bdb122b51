"""One floor of the map, as cells."""

from collections.abc import Iterator
from functools import lru_cache

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.view.text import Cell
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Piece, Truck
from zombienightmare.games.fillibree.state.terrain import LINKS, OUTDOORS, Drawing, Plan, Side, Tile
from zombienightmare.games.fillibree.view import looks


def draw(state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
    plan = state.plan
    if floor not in plan.floors:
        return []
    rows = [list(row) for row in _terrain(plan.text(), plan.width, plan.height, floor)]
    for square, cell in _things(state, rows, numbered):
        if square.floor == floor:
            rows[square.y][square.x] = cell
        elif square.floor == GROUND and _seen_from_above(plan, square):
            rows[square.y][square.x] = _far_below(cell)
    return rows


def piece_cell(state: State, piece: Piece) -> Cell:
    return looks.piece(piece, spent=state.step_of(piece) is state.step and not piece.ready)


def _things(state: State, rows: list[list[Cell]], numbered: bool) -> Iterator[tuple[Square, Cell]]:
    """Everything that is not terrain, lowest first."""
    yield from ((square, looks.WRECKAGE) for square in state.wreckage)
    if state.truck:
        yield from _truck(state.truck)
    for square, pile in state.objects.items():
        if pile:
            cell = looks.objects(pile, rows[square.y][square.x].paper)
            shared = f"?{cell.glyph[0]}" if state.plan[square] is Tile.SEARCH else cell.glyph
            yield square, cell._replace(glyph=shared, ascii=shared)
    yield from ((square, looks.FURNITURE[kind]) for square, kind in state.furniture.items())
    yield from ((square, looks.BARRICADES[frozenset(items)]) for square, items in state.barricades.items())
    yield from ((square, looks.FIRE) for square in state.fires)
    for piece in state.pieces():
        cell = piece_cell(state, piece)
        if numbered and len(piece.name) == 2:
            label = cell.glyph[0] + piece.name[1]
            cell = cell._replace(glyph=label, ascii=label)
        yield piece.at, cell._replace(paper="ember") if piece.at in state.fires else cell
        if state.plan[piece.at] in LINKS:
            yield piece.at.other_floor(), cell


def _truck(truck: Truck) -> Iterator[tuple[Square, Cell]]:
    for square in truck.squares:
        lock = truck.lock_at(square)
        cell = looks.TRUCK_DOORS[lock] if lock else looks.TRUCK[square.x - truck.at.x, square.y - truck.at.y]
        yield square, cell._replace(ink="quiet", paper="cement") if truck.wrecked else cell


def _seen_from_above(plan: Plan, square: Square) -> bool:
    return plan[square.other_floor()] is Tile.AIR


def _far_below(cell: Cell) -> Cell:
    ink = {"gore": "rot", "ember": "flame"}.get(cell.paper, "quiet")
    return cell._replace(ink=ink, paper="panel", bold=False)


@lru_cache(maxsize=8)
def _terrain(tiles: str, width: int, height: int, floor: int) -> tuple[tuple[Cell, ...], ...]:
    """Terrain seldom changes, so it is drawn once for each text that the plan has had."""
    lines = [tiles[start : start + width] for start in range(0, len(tiles), width)]
    plan = Plan.from_data(Drawing("\n".join(lines[:height]), "\n".join(lines[height:])))
    numbers = {square: number for side in Side for number, square in plan.clearings(side).items()}
    return tuple(
        tuple(_tile(plan, Square(x, y, floor), numbers) for x in range(width)) for y in range(height)
    )


def _tile(plan: Plan, square: Square, numbers: dict[Square, int]) -> Cell:
    tile = plan[square]
    if tile is Tile.AIR and square.floor != GROUND:
        below = square.on(GROUND)
        cell = _tile(plan, below, numbers)
        return cell._replace(
            ink="faint" if plan[below] not in OUTDOORS else "shade", paper="panel", bold=False
        )
    cell = looks.TILES[tile]
    scatter = hash((square.x * 7919, square.y * 104729)) % 1009
    if tile is Tile.CLEARING:
        number = f"{numbers.get(square, 'C'):>2}"
        return cell._replace(glyph=number, ascii=number)
    if tile is Tile.GRASS and scatter % 7 == 0:
        tuft = looks.TUFTS[scatter % len(looks.TUFTS)]
        return cell._replace(glyph=tuft)
    if tile is Tile.TREE:
        return cell._replace(glyph=looks.TREES[scatter % len(looks.TREES)])
    return cell
