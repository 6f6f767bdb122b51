"""Drawing one floor of the map as cells."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import TypeAlias

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.view.text import Cell
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Truck
from zombienightmare.games.fillibree.state.terrain import LINKS, Tile
from zombienightmare.games.fillibree.view import looks
from zombienightmare.games.fillibree.view.forecast import Barrier, CacheKey, PlayerForecast
from zombienightmare.games.fillibree.view.ground import ground
from zombienightmare.kit.scenery import shine

FIRELIGHT_SQUARES = 2
BREACHES = (Tile.BROKEN_WINDOW, Tile.BROKEN_DOOR, Tile.BROKEN_GATE)

Placed: TypeAlias = Iterable[tuple[Square, Cell]]


def draw(state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
    """Return the rows of cells of one floor. They are shared between frames, so the caller must not change them."""
    if floor not in state.terrain.floors:
        return []
    forecast = PlayerForecast(state)
    attackers = frozenset(threat.name for threats in forecast.attackers.values() for threat in threats)
    wrecks = frozenset(state.wreckage), bool(state.truck and state.truck.wrecked)
    # The cached rows must not change, so the list is copied, and so is each row that a human is drawn in.
    rows = _without_humans(
        forecast.horde, wrecks, tuple(forecast.barriers), attackers, floor, numbered
    ).copy()
    humans = ((human.at, human_cell(forecast, human)) for human in state.humans.values())
    for square, cell in _seen_from(state, floor, _pieces(state, humans, are_humans=True)):
        rows[square.y] = rows[square.y].copy()
        rows[square.y][square.x] = cell
    return rows


@lru_cache(maxsize=4)
def _without_humans(
    horde: CacheKey,
    wrecks: object,
    barriers: Sequence[Barrier],
    attackers: frozenset[str],
    floor: int,
    numbered: bool,
) -> list[list[Cell]]:
    """Draw everything but the humans, which is cached because it stays the same while they walk.

    `horde` is the forecast's cache key, which holds the state. `wrecks` is unused, except as part of the cache key.
    """
    state, terrain = horde.state, horde.state.terrain
    rows = list(map(list, ground(terrain.text(), terrain.width, terrain.height, floor)))
    shine(
        rows, (at for at in state.fires if at.floor == floor), FIRELIGHT_SQUARES, lets_through=lambda _: True
    )
    beset = ((at, looks.under_attack(rows[at.y][at.x], chance)) for at, _, chance, _ in barriers if chance)
    zombies = _pieces(state, _zombies(state, attackers, numbered))
    for square, cell in _seen_from(state, floor, chain(_scenery(state, rows), beset, zombies)):
        rows[square.y][square.x] = cell
    return rows


def _seen_from(state: State, floor: int, cells: Placed) -> Placed:
    """Yield the cells that show on a floor. From upstairs, what is outside on the ground shows dimly."""
    for square, cell in cells:
        if square.floor == floor:
            yield square, cell
        elif square.floor == GROUND and state.terrain[square.other_floor()] is Tile.AIR:
            yield square, _dimmed(cell)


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


def _scenery(state: State, rows: list[list[Cell]]) -> Placed:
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


def _pieces(state: State, cells: Placed, *, are_humans: bool = False) -> Placed:
    """Yield the given cells of pieces, reddened if in fire, and the extra cells that show them on the other floor.

    A piece on the last stair or a trellis shows on both floors. A piece on another stair leaves a faint sign on the
    other floor's stair, unless a piece stands there. `are_humans` says whether the cells are humans or zombies.
    """

    def hides_sign(square: Square) -> bool:
        """Return whether a piece here hides a stair sign. Humans hide no zombie's, since that layer is cached."""
        piece = state.standing(square)
        return piece is not None and (are_humans or piece.name in state.zombies)

    for square, plain in cells:
        cell = plain._replace(paper="ember") if square in state.fires else plain
        tile = state.terrain[square]
        yield square, cell
        if tile in LINKS:
            yield square.other_floor(), cell
        elif tile is Tile.STAIRS:
            other = square.other_floor()
            if state.terrain[other] is Tile.STAIRS and not hides_sign(other):
                yield other, looks.on_other_flight(cell)


def _zombies(state: State, attackers: frozenset[str], numbered: bool) -> Placed:
    """Yield each zombie's cell. `attackers` names those that can strike, and `numbered` shows Z1 to Z9 by name."""
    pushers, truck = PlayerForecast(state).pushers, state.truck
    broken_cab_doors = [at for at in truck.cab if truck.lock_at(at) is Lock.BROKEN] if truck else []
    for name, zombie in state.zombies.items():
        cell = looks.zombie(
            zombie.known_as,
            zombie.facing if name in pushers else None,
            is_spent=state.step is Step.ZOMBIES and not zombie.ready,
            can_strike=name in attackers,
        )
        if state.terrain[zombie.at] in BREACHES or zombie.at in broken_cab_doors:
            cell = looks.in_a_breach(cell)
        if numbered and len(name) == 2:  # Only a number of one digit fits in the cell.
            label = cell.glyph[0] + name[1]  # The zombie's letter is followed by the digit of its name.
            cell = cell._replace(glyph=label, ascii=label, large=(f" {label} ", f" {cell.glyph[1]}  "))
        yield zombie.at, cell


@lru_cache(maxsize=8)
def _truck(
    at: Square, driver_door: Lock, passenger_door: Lock, wrecked: bool
) -> tuple[tuple[Square, Cell], ...]:
    truck, cells = Truck(at, stop=at, driver_door=driver_door, passenger_door=passenger_door), []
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
    # The background (`paper`) is about to be lost, so a horde's or a fire's colour moves to the text (`ink`).
    ink = {"horde": "rot", "ember": "flame"}.get(cell.paper, "faint")
    return cell._replace(ink=ink, paper="panel", bold=False)
