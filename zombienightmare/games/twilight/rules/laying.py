"""Building the town, a tile at a time."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.charts import MAYOR, TILE_DRAW, Token
from zombienightmare.games.twilight.rules import horde, tokens
from zombienightmare.games.twilight.rules.random_choice import by_name
from zombienightmare.games.twilight.state import Phase, Scatter, State, Zone
from zombienightmare.games.twilight.state.town import (
    CACHE,
    GRASS,
    HELIPAD,
    MARKS,
    PAD,
    SIDE,
    START,
    STREET,
    VOID,
    Goal,
    centre,
    corner,
    title,
)

Rows: TypeAlias = tuple[str, ...]
Face: TypeAlias = tuple[Square, Direction]  # a tile's corner, and one of its sides
MIDDLES = {
    Direction.N: ((3, 0), (4, 0)),
    Direction.E: ((7, 3), (7, 4)),
    Direction.S: ((3, 7), (4, 7)),
    Direction.W: ((0, 3), (0, 4)),
}


class Placement(NamedTuple):
    corner: Square
    facing: Direction  # where the top of the drawing points


@lru_cache(256)
def turned(rows: Rows, facing: Direction) -> Rows:
    for _ in range(ORTHOGONAL.index(facing)):
        rows = tuple(map("".join, zip(*reversed(rows), strict=True)))
    return rows


def _slots(rows: Rows, at: Square) -> list[Square]:
    return [at.shifted(x, y) for y in range(0, len(rows) - 7, SIDE) for x in range(0, len(rows[0]) - 7, SIDE)]


def _beyond(face: Face) -> Face:
    """The face that would touch it."""
    at, way = face
    return at.shifted(SIDE * way.dx, SIDE * way.dy), way.turned(4)


@lru_cache(256)
def open_faces(rows: Rows) -> Sequence[Face]:
    """A face is open if the middle of its edge is street or grass."""
    return [
        (slot, way)
        for slot in _slots(rows, Square(0, 0))
        for way, middle in MIDDLES.items()
        if all(rows[slot.y + y][slot.x + x] in STREET + GRASS + START for x, y in middle)
    ]


@lru_cache(16)
def _judge(town: Rows, tile: Rows, is_last: bool) -> Mapping[Placement, int | str]:
    """For each way to put a tile on empty ground: how many open faces meet, or else what is wrong."""
    empty = {at for at in _slots(town, Square(0, 0)) if _is_empty(town, at)}
    wanted = {face for face in map(_beyond, open_faces(town)) if face[0] in empty}
    verdicts: dict[Placement, int | str] = {}
    for at in sorted(empty):
        for facing in ORTHOGONAL:
            rows = turned(tile, facing)
            if (covered := set(_slots(rows, at))) <= empty:
                faces = {(at.shifted(slot.x, slot.y), way) for slot, way in open_faces(rows)}
                grows = {slot for slot, _ in (*wanted, *map(_beyond, faces))} & (empty - covered)
                verdict: int | str = len(faces & wanted) or "An open face must touch an open face."
                closes = faces & wanted and not (grows or is_last)
                verdicts[Placement(at, facing)] = "The town would have no way to grow." if closes else verdict
    return verdicts


def _is_empty(town: Rows, at: Square) -> bool:
    return all(row[at.x : at.x + SIDE] == VOID * SIDE for row in town[at.y : at.y + SIDE])


def _verdicts(state: State) -> Mapping[Placement, int | str]:
    return _judge(state.map.rows, state.map.box[state.drawn], not state.stack)


def why_not(state: State, placement: Placement) -> str | None:
    verdict = _verdicts(state).get(placement, "There is no room for it there.")
    return verdict if isinstance(verdict, str) else None


def placements(state: State) -> list[Placement]:
    """The best first: near whoever has most use for it, and joined on as many sides as may be."""
    escorts = [human for human in state.humans.values() if human.is_with(MAYOR)]
    near = escorts[0] if escorts and state.is_team and state.drawn == HELIPAD else state.player
    joins = {place: count for place, count in _verdicts(state).items() if isinstance(count, int)}
    return sorted(joins, key=lambda place: centre(place.corner).distance(near.at) - 2 * joins[place])


def as_laid(state: State, name: str, facing: Direction) -> Rows:
    """Only the first tile keeps its start square. On the others it is like the ground beside it."""
    rows = state.map.box[name]
    if state.map.lots:
        rows = tuple(row.replace(GRASS + START, GRASS * 2).replace(START, STREET) for row in rows)
    return turned(rows, facing)


def draw_tile(referee: Referee[State]) -> None:
    """The helipad comes last. A tile that fits nowhere is set aside."""
    state = referee.state
    while state.stack:
        names = [name for name in state.stack if name != HELIPAD] or state.stack
        state.drawn = by_name(referee, TILE_DRAW, {name: name for name in names})
        state.stack.remove(state.drawn)
        if placements(state):
            state.phase = Phase.LAY
            return
        referee.tell(f"The {title(state.drawn)} fits nowhere, and is set aside.")
        state.drawn = ""
        tokens.trim_pool(referee)


def lay(referee: Referee[State], name: str, placement: Placement) -> None:
    state = referee.state
    rows = as_laid(state, name, placement.facing)
    squares = {placement.corner.shifted(x, y): it for y, row in enumerate(rows) for x, it in enumerate(row)}
    state.map = state.map.redrawn(squares, name)
    state.tokens |= {at: Token.UNKNOWN for at, char in squares.items() if char == CACHE}
    inside = horde.add(state, (at for at, char in squares.items() if char in MARKS + PAD))
    outside = len(open_faces(rows))
    state.scatter = Scatter(
        state.active, outside, zone=Zone.OUTDOORS, tiles=sorted(set(map(corner, squares)))
    )
    state.located |= PAD in squares.values() and state.map.scenario.goal is Goal.HELIPAD
    state.drawn, state.phase = "", Phase.AIM
    text = f"The dark gives up the {title(name)}, with {counted(len(inside) + outside, 'zombie')}."
    referee.tell(
        text, Tone.GOOD if name == HELIPAD else Tone.PLAIN, centre(placement.corner), kind=EventKind.ARRIVAL
    )
