"""The rules for drawing tiles and laying them in the town."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.charts import MAYOR, TILE_DRAW, Token
from zombienightmare.games.twilight.rules import horde
from zombienightmare.games.twilight.rules.random_choice import pick_named
from zombienightmare.games.twilight.state import Phase, Scatter, State, Zone
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import (
    CACHE,
    GRASS,
    HELIPAD,
    MARKS,
    PAD,
    START,
    STREET,
    TILE_SIZE,
    VOID,
    Goal,
    centre,
    corner,
    tile_title,
)

Rows: TypeAlias = tuple[str, ...]
Face: TypeAlias = tuple[Square, Direction]  # A face is a tile's corner and one of its sides.
OPEN_GROUND = STREET + GRASS + START
MIDDLES = {
    Direction.N: ((3, 0), (4, 0)),
    Direction.E: ((7, 3), (7, 4)),
    Direction.S: ((3, 7), (4, 7)),
    Direction.W: ((0, 3), (0, 4)),
}


class Placement(NamedTuple):
    """Where a tile is laid, and which way it is turned."""

    corner: Square
    facing: Direction  # The top of the drawing points this way.


@lru_cache(256)
def turned(rows: Rows, facing: Direction) -> Rows:
    """Return a tile's rows, rotated so that its top points in a direction."""
    for _ in range(ORTHOGONAL.index(facing)):
        rows = tuple(map("".join, zip(*reversed(rows), strict=True)))
    return rows


def _slots(rows: Rows, at: Square) -> list[Square]:
    """Return the corners of the tile-sized places that some rows cover, if their top left is at a square."""
    return [
        at.shifted(x, y)
        for y in range(0, len(rows) - 7, TILE_SIZE)
        for x in range(0, len(rows[0]) - 7, TILE_SIZE)
    ]


def _opposite_face(face: Face) -> Face:
    """Return the face of the neighbouring place that would touch a face."""
    at, way = face
    return at.shifted(TILE_SIZE * way.dx, TILE_SIZE * way.dy), way.turned(4)


@lru_cache(256)
def open_faces(rows: Rows) -> Sequence[Face]:
    """Return the faces whose edge has street or grass in the middle."""
    return [
        (slot, way)
        for slot in _slots(rows, Square(0, 0))
        for way, middle in MIDDLES.items()
        if all(rows[slot.y + y][slot.x + x] in OPEN_GROUND for x, y in middle)
    ]


@lru_cache(16)
def _judge_placements(town: Rows, tile: Rows, is_last: bool) -> Mapping[Placement, int | str]:
    """Map each way of putting a tile on empty ground to how many open faces meet, or to why it is illegal."""
    empty = {at for at in _slots(town, Square(0, 0)) if _is_empty(town, at)}
    wanted = {face for face in map(_opposite_face, open_faces(town)) if face[0] in empty}
    verdicts: dict[Placement, int | str] = {}
    for at in sorted(empty):
        for facing in ORTHOGONAL:
            rows = turned(tile, facing)
            if (covered := set(_slots(rows, at))) <= empty:
                faces = {(at.shifted(slot.x, slot.y), way) for slot, way in open_faces(rows)}
                grows = {slot for slot, _ in (*wanted, *map(_opposite_face, faces))} & (empty - covered)
                verdict: int | str = len(faces & wanted) or "An open face must touch an open face."
                closes = faces & wanted and not (grows or is_last)
                verdicts[Placement(at, facing)] = "The town would have no way to grow." if closes else verdict
    return verdicts


def _is_empty(town: Rows, at: Square) -> bool:
    return all(row[at.x : at.x + TILE_SIZE] == VOID * TILE_SIZE for row in town[at.y : at.y + TILE_SIZE])


@lru_cache(16)
def _makeshift_placements(town: Rows, tile: Rows) -> Mapping[Placement, int | str]:
    """Return the ways of laying a tile so that any of its street or grass touches the town's."""

    def ground(rows: Rows, at: Square) -> set[Square]:
        return {
            at.shifted(x, y)
            for y, row in enumerate(rows)
            for x, char in enumerate(row)
            if char in OPEN_GROUND
        }

    beside = {square.step(way) for square in ground(town, Square(0, 0)) for way in ORTHOGONAL}
    fitting = _judge_placements(town, tile, is_last=True)
    return {place: 1 for place in fitting if beside & ground(turned(tile, place.facing), place.corner)}


def _fits_by_the_rules(state: State) -> bool:
    verdicts = _judge_placements(state.map.rows, state.map.box[state.drawn], not state.stack)
    return any(isinstance(verdict, int) for verdict in verdicts.values())


def _verdicts(state: State) -> Mapping[Placement, int | str]:
    town, tile = state.map.rows, state.map.box[state.drawn]
    verdicts = _judge_placements(town, tile, not state.stack)
    return verdicts if _fits_by_the_rules(state) else {**verdicts, **_makeshift_placements(town, tile)}


def why_not(state: State, placement: Placement) -> str | None:
    """Say why the drawn tile cannot be laid in this way, or return None if it can."""
    verdict = _verdicts(state).get(placement, "There is no room for it there.")
    return verdict if isinstance(verdict, str) else None


def placements(state: State) -> list[Placement]:
    """Return the legal placements of the drawn tile, the best first.

    A good one is near whoever has most use for the tile, and joins the town on many sides.
    """
    escorts = [human for human in state.humans.values() if human.is_with(MAYOR)]
    near = escorts[0] if escorts and state.is_team and state.drawn == HELIPAD else state.player
    joins = {place: count for place, count in _verdicts(state).items() if isinstance(count, int)}
    return sorted(joins, key=lambda place: centre(place.corner).distance(near.at) - 2 * joins[place])


def as_laid(state: State, name: str, facing: Direction) -> Rows:
    """Return a tile's rows as they would be laid. Only the first tile keeps its start square."""
    rows = state.map.box[name]
    if state.map.lots:
        rows = tuple(row.replace(GRASS + START, GRASS * 2).replace(START, STREET) for row in rows)
    return turned(rows, facing)


def whose_round(state: State) -> Human:
    """Return who lays this round's tile. In a cut-throat game, the player with fewest kills lays the helipad."""
    first = (state.turn - 1) % len(state.turn_order)
    order = [*state.turn_order[first:], *state.turn_order[:first]]
    is_prize = state.stack == [HELIPAD] and not state.is_team
    return min(order, key=lambda human: human.kills) if is_prize else order[0]


def draw_tile(referee: Referee[State]) -> None:
    """Draw the next tile to lay. The helipad comes last, and no tile is ever thrown away.

    One that fits nowhere goes back for a later round. If none fits, one is laid wherever it can be walked onto.
    """
    state, tried = referee.state, list[str]()
    whole = state.stack

    def take(name: str) -> None:
        state.drawn, state.stack, state.phase = name, [other for other in whole if other != name], Phase.LAY

    names = [name for name in whole if name != HELIPAD] or whole
    while untried := [name for name in names if name not in tried]:
        take(pick_named(referee, TILE_DRAW, {name: name for name in untried}))
        if _fits_by_the_rules(state):
            return
        tried.append(state.drawn)
    for name in (*tried, *whole):
        take(name)
        if placements(state):
            return
    state.drawn, state.stack, state.phase = "", whole, Phase.AIM


def lay(referee: Referee[State], name: str, placement: Placement) -> None:
    """Add a tile to the town with its tokens and zombies, and ask the active player to place those outdoors."""
    state = referee.state
    rows = as_laid(state, name, placement.facing)
    squares = {
        placement.corner.shifted(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)
    }
    state.map = state.map.redrawn(squares, name)
    state.tokens |= {at: Token.UNKNOWN for at, char in squares.items() if char == CACHE}
    inside = horde.add(state, (at for at, char in squares.items() if char in MARKS + PAD))
    outside = len(open_faces(rows))
    state.scatter = Scatter(
        state.active, outside, zone=Zone.OUTDOORS, tiles=sorted(set(map(corner, squares)))
    )
    state.located |= PAD in squares.values() and state.map.scenario.goal is Goal.HELIPAD
    state.drawn, state.phase = "", Phase.AIM
    text = f"The dark gives up the {tile_title(name)}, with {counted(len(inside) + outside, 'zombie')}."
    referee.tell(
        text, Tone.GOOD if name == HELIPAD else Tone.PLAIN, centre(placement.corner), kind=EventKind.ARRIVAL
    )
