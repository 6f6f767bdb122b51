"""Drawing one floor of the map as cells."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.view.text import Cell
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Truck
from zombienightmare.games.fillibree.state.terrain import LINKS, Tile
from zombienightmare.games.fillibree.view import looks
from zombienightmare.games.fillibree.view.forecast import CacheKey, PlayerForecast
from zombienightmare.games.fillibree.view.ground import ground
from zombienightmare.kit.scenery import shine

FIRELIGHT_SQUARES = 2
BREACHES = (Tile.BROKEN_WINDOW, Tile.BROKEN_DOOR, Tile.BROKEN_GATE)
ON_BOTH_FLOORS = LINKS | {Tile.STAIRS}


def draw(state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
    """Return the rows of cells of one floor. From upstairs, what is outside on the ground shows dimly."""
    terrain = state.terrain
    if floor not in terrain.floors:
        return []
    rows = list(map(list, ground(terrain.text(), terrain.width, terrain.height, floor)))
    if state.fires:
        shine(rows, (at for at in state.fires if at.floor == floor), FIRELIGHT_SQUARES, lambda _: True)
    forecast = PlayerForecast(state)
    for square, cell in chain(_scenery(state, rows), _barriers(forecast, rows), _pieces(forecast, numbered)):
        if square.floor == floor:
            rows[square.y][square.x] = cell
        elif square.floor == GROUND and terrain[square.other_floor()] is Tile.AIR:
            rows[square.y][square.x] = _dimmed(cell)
    return rows


def human_cell(forecast: PlayerForecast, human: Human) -> Cell:
    state = forecast.state
    is_spent = not human.ready and state.step_of(human) is state.step
    return looks.human(
        human.name,
        human.facing,
        human.nerve,
        len(human.wounds),
        is_spent=is_spent,
        is_in_reach=human.name in forecast.in_reach,
    )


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


def _barriers(forecast: PlayerForecast, rows: list[list[Cell]]) -> Iterator[tuple[Square, Cell]]:
    for square, _, chance, _ in forecast.barriers:
        if chance:
            yield square, looks.under_attack(rows[square.y][square.x], chance)


def _pieces(forecast: PlayerForecast, numbered: bool) -> list[tuple[Square, Cell]]:
    """Return the cell of every piece. One on the stairs or a trellis shows on both floors."""
    state = forecast.state
    attackers = frozenset(threat.name for threats in forecast.attackers.values() for threat in threats)
    cells = [(human.at, human_cell(forecast, human)) for human in state.humans.values()]
    cells += _zombies(forecast.horde, attackers, numbered)
    if state.fires:
        cells = [(at, cell._replace(paper="ember") if at in state.fires else cell) for at, cell in cells]
    tiles = state.terrain.tiles
    for square, cell in [(at, cell) for at, cell in cells if tiles[at] in ON_BOTH_FLOORS]:
        other = square.other_floor()
        if tiles[square] in LINKS:
            cells.append((other, cell))
        elif state.terrain[other] is Tile.STAIRS and not state.standing(other):
            cells.append((other, looks.on_other_flight(cell)))
    return cells


@lru_cache(maxsize=4)
def _zombies(horde: CacheKey, attackers: frozenset[str], numbered: bool) -> list[tuple[Square, Cell]]:
    """Return each zombie's cell. `attackers` names those that can strike, and `numbered` shows Z1 to Z9 by name."""
    state, cells = horde.state, []
    pushers, truck = PlayerForecast(state).pushers, state.truck
    broken_cab_doors = [at for at in truck.row(1) if truck.lock_at(at) is Lock.BROKEN] if truck else []
    for name, zombie in state.zombies.items():
        cell = looks.zombie(
            zombie.known_as,
            zombie.facing if name in pushers else None,
            is_spent=state.step is Step.ZOMBIES and not zombie.ready,
            can_strike=name in attackers,
        )
        if state.terrain[zombie.at] in BREACHES or zombie.at in broken_cab_doors:
            cell = looks.in_a_breach(cell)
        if numbered and len(name) == 2:
            label = cell.glyph[0] + name[1]
            cell = cell._replace(glyph=label, ascii=label, large=(f" {label} ", f" {cell.glyph[1]}  "))
        cells.append((zombie.at, cell))
    return cells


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


@lru_cache(maxsize=256)
def _dimmed(cell: Cell) -> Cell:
    """Draw what is on the ground as it is seen from upstairs. A human, and whatever threatens one, stay bright."""
    if cell.ink == "bright" and cell.glyph[0].isalpha():  # Only those pieces are drawn with bright letters.
        return cell
    ink = {"horde": "rot", "ember": "flame"}.get(cell.paper, "faint")
    return cell._replace(ink=ink, paper="panel", bold=False)
