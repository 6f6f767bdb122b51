"""The rules for drawing tiles and laying them in the town.

A face is one side of a tile. It is open if it has street or grass in the middle, and tiles join at open faces.
The table is a grid of tile-sized slots, each known by its top left square. A wide tile covers two of them.
"""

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
SQUARES_PER_JOIN = 2  # In ranking placements, one more join is as good as being this much nearer.
MIDDLES = {  # This gives the x and y of the two middle squares on each edge of a tile.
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
        rows = tuple(map("".join, zip(*reversed(rows), strict=True)))  # This is a quarter turn clockwise.
    return rows


def _slots(rows: Rows, at: Square) -> list[Square]:
    """Cut a drawing whose top left is at `at` into tile-sized slots, and return the top left square of each."""
    return [
        at.shifted(x, y)
        for y in range(0, len(rows) - TILE_SIZE + 1, TILE_SIZE)
        for x in range(0, len(rows[0]) - TILE_SIZE + 1, TILE_SIZE)
    ]


def _opposite_face(face: Face) -> Face:
    """Return the face that would touch this one, if a tile were laid next to it."""
    at, way = face
    return at.shifted(TILE_SIZE * way.dx, TILE_SIZE * way.dy), way.turned(eighths=4)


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
    """Map each way of putting a tile on empty ground to how many open faces meet, or to why it is illegal.

    Unless the tile is the last, it must leave some open face next to empty ground, for a later tile to join.
    """
    empty = {at for at in _slots(town, Square(0, 0)) if _is_empty(town, at)}
    # A new tile joins the town if one of its own open faces is among these.
    joinable = {(slot, way) for slot, way in map(_opposite_face, open_faces(town)) if slot in empty}
    verdicts: dict[Placement, int | str] = {}
    for at in sorted(empty):
        for facing in ORTHOGONAL:
            rows = turned(tile, facing)
            if (covered := set(_slots(rows, at))) <= empty:
                faces = {(at.shifted(slot.x, slot.y), way) for slot, way in open_faces(rows)}
                # A later tile could join the town or this tile in any of these slots that is still empty.
                growth_slots = {slot for slot, _ in (*joinable, *map(_opposite_face, faces))}
                joins = len(faces & joinable)
                verdict: int | str = joins
                if not joins:
                    verdict = "An open face must touch an open face."
                elif not is_last and growth_slots.isdisjoint(empty - covered):
                    verdict = "The town would have no way to grow."
                verdicts[Placement(at, facing)] = verdict
    return verdicts


def _is_empty(town: Rows, at: Square) -> bool:
    """Return whether no tile has been laid in the slot whose top left square is `at`."""
    return all(row[at.x : at.x + TILE_SIZE] == VOID * TILE_SIZE for row in town[at.y : at.y + TILE_SIZE])


@lru_cache(16)
def _makeshift_placements(town: Rows, tile: Rows) -> Mapping[Placement, int | str]:
    """Return the fallback placements for a tile that fits nowhere: those where its street or grass meets the town's.

    Each maps to 1, as if one pair of open faces met.
    """

    def open_ground_squares(rows: Rows, at: Square) -> set[Square]:
        return {
            at.shifted(x, y)
            for y, row in enumerate(rows)
            for x, char in enumerate(row)
            if char in OPEN_GROUND
        }

    beside_town = {
        square.step(way) for square in open_ground_squares(town, Square(0, 0)) for way in ORTHOGONAL
    }
    on_empty_ground = _judge_placements(town, tile, is_last=True)  # Only its keys are used, legal or not.
    return {
        place: 1
        for place in on_empty_ground
        if beside_town & open_ground_squares(turned(tile, place.facing), place.corner)
    }


def _has_legal_placement(state: State) -> bool:
    verdicts = _judge_placements(state.map.rows, state.map.box[state.drawn], not state.stack)
    return any(isinstance(verdict, int) for verdict in verdicts.values())  # The others are refusals.


def _verdicts(state: State) -> Mapping[Placement, int | str]:
    """Map each placement of the drawn tile to how many open faces meet, or to why it is illegal.

    If the tile fits nowhere by the usual rules, the makeshift placements are allowed.
    """
    town, tile = state.map.rows, state.map.box[state.drawn]
    verdicts = _judge_placements(town, tile, not state.stack)
    return verdicts if _has_legal_placement(state) else {**verdicts, **_makeshift_placements(town, tile)}


def why_not(state: State, placement: Placement) -> str | None:
    """Say why the drawn tile cannot be laid in this way, or return None if it can."""
    verdict = _verdicts(state).get(placement, "There is no room for it there.")
    return verdict if isinstance(verdict, str) else None


def placements(state: State) -> list[Placement]:
    """Return the legal placements of the drawn tile, the best first.

    A good one is near whoever has most use for the tile, and joins the town on many sides.
    """
    escorts = [human for human in state.humans.values() if human.is_with(MAYOR)]
    # A team wants the helipad near whoever leads the Mayor. Any other tile goes near the player who lays it.
    favoured = escorts[0] if escorts and state.is_team and state.drawn == HELIPAD else state.player
    joins = {place: count for place, count in _verdicts(state).items() if isinstance(count, int)}
    return sorted(
        joins, key=lambda place: centre(place.corner).distance(favoured.at) - SQUARES_PER_JOIN * joins[place]
    )


def as_laid(state: State, name: str, facing: Direction) -> Rows:
    """Return a tile's rows as they would be laid. Only the first tile keeps its start square."""
    rows = state.map.box[name]
    if state.map.lots:  # This is not the first tile, so its start becomes the grass or street beside it.
        rows = tuple(row.replace(GRASS + START, GRASS * 2).replace(START, STREET) for row in rows)
    return turned(rows, facing)


def who_lays_tile(state: State) -> Human:
    """Return who lays this round's tile. In a cut-throat game, the player with fewest kills lays the helipad."""
    first = (state.turn - 1) % len(state.turn_order)
    order = [*state.turn_order[first:], *state.turn_order[:first]]
    is_helipad_among_rivals = state.stack == [HELIPAD] and not state.is_team
    return min(order, key=lambda human: human.kills) if is_helipad_among_rivals else order[0]


def draw_tile(referee: Referee[State]) -> None:
    """Move a random tile from the stack to `state.drawn`, and begin the LAY phase. The helipad comes last.

    A tile that fits nowhere goes back for a later round. If no tile fits, one with a makeshift placement is drawn.
    Failing that too, no tile is drawn and the phase is AIM.
    """
    state = referee.state
    full_stack = state.stack
    tried: list[str] = []  # These tiles were drawn, and fitted nowhere.

    def take(name: str) -> None:
        """Make `name` the drawn tile, and put any tile that was tried before back in the stack."""
        state.drawn, state.phase = name, Phase.LAY
        state.stack = [other for other in full_stack if other != name]

    names = [name for name in full_stack if name != HELIPAD] or full_stack
    while untried := [name for name in names if name not in tried]:
        take(pick_named(referee, TILE_DRAW, {name: name for name in untried}))
        if _has_legal_placement(state):
            return
        tried.append(state.drawn)
    for name in (*tried, *full_stack):  # No tile fits by the usual rules, so try makeshift placements.
        take(name)
        if placements(state):
            return
    state.drawn, state.stack, state.phase = "", full_stack, Phase.AIM  # No tile is laid in this round.


def lay(referee: Referee[State], name: str, placement: Placement) -> None:
    """Add a tile to the town with its tokens and zombies, and ask the active player to place those outdoors."""
    state = referee.state
    rows = as_laid(state, name, placement.facing)
    squares = {
        placement.corner.shifted(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)
    }
    state.map = state.map.redrawn(squares, name)
    state.tokens |= {at: Token.UNKNOWN for at, char in squares.items() if char == CACHE}
    starting_zombies = horde.add(state, (at for at, char in squares.items() if char in MARKS + PAD))
    to_place = len(open_faces(rows))  # Each open face brings one more zombie.
    new_tiles = sorted(set(map(corner, squares)))
    state.scatter = Scatter(by=state.active, left=to_place, zone=Zone.OUTDOORS, tiles=new_tiles)
    if PAD in squares.values() and state.map.scenario.goal is Goal.HELIPAD:
        state.located = True  # The scenario's goal has been found.
    state.drawn, state.phase = "", Phase.AIM
    zombies_text = counted(len(starting_zombies) + to_place, "zombie")
    text = f"The dark gives up the {tile_title(name)}, with {zombies_text}."
    tone = Tone.GOOD if name == HELIPAD else Tone.PLAIN
    referee.tell(text, tone, centre(placement.corner), kind=EventKind.ARRIVAL)
