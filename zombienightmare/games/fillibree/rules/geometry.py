"""The rules of adjacency and line of sight."""

from zombienightmare.core.board import sight
from zombienightmare.core.board.grid import GROUND, UPSTAIRS, Square, neighbours
from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import CAB, Human, Lock, Piece, Zombie
from zombienightmare.games.fillibree.state.terrain import LINKS, OPAQUE, OUTDOORS, Tile


def blocks_sight(state: State, square: Square) -> bool:
    """Return whether a square blocks sight. A seat in the truck's cab does, unless a door onto that seat is broken."""
    if state.truck and state.truck.part(square) in CAB:
        return Lock.BROKEN not in state.truck.doors_to(square)
    return state.terrain[square] in OPAQUE


def squeezes(state: State, start: Square, end: Square) -> bool:
    """Return whether a move to a neighbouring square passes diagonally between two squares that block sight."""
    return (
        start.x != end.x
        and start.y != end.y
        and blocks_sight(state, Square(start.x, end.y, start.floor))
        and blocks_sight(state, Square(end.x, start.y, start.floor))
    )


def reaches(state: State, start: Square, end: Square) -> bool:
    """Return whether a piece at `start` counts as adjacent to `end` for an action."""
    return start.touches(end) and not squeezes(state, start, end)


def in_reach(state: State, start: Square) -> list[Square]:
    """Return the neighbours of a square, except those that lie diagonally between two obstacles."""
    around = neighbours(start)
    _, north, _, _, _, _, south, _ = around  # They come row by row, from the north-west.
    # Every diagonal passes the square to the north or the south, so with both clear none is squeezed.
    if not (blocks_sight(state, north) or blocks_sight(state, south)):
        return list(around)
    return [square for square in around if not squeezes(state, start, square)]


def target_squares(state: State, piece: Piece) -> tuple[Square, ...]:
    """Return the squares in which a piece can be attacked. On the last stair or a trellis, that is both floors."""
    return (piece.at, piece.at.other_floor()) if state.terrain[piece.at] in LINKS else (piece.at,)


def reaches_piece(state: State, actor: Piece, target: Piece) -> bool:
    return any(reaches(state, actor.at, square) for square in target_squares(state, target))


def pieces_in_reach(state: State, actor: Piece) -> list[Piece]:
    return [
        piece
        for square in neighbours(actor.at)
        if (piece := state.occupant(square)) and not squeezes(state, actor.at, square)
    ]


def humans_in_reach(state: State, actor: Piece) -> list[Human]:
    near = (human for human in state.humans.values() if human.at.distance(actor.at) == 1)
    return [human for human in near if reaches_piece(state, actor, human)]


def zombies_beside(state: State, square: Square) -> list[Zombie]:
    return [piece for piece in map(state.standing, neighbours(square)) if isinstance(piece, Zombie)]


def is_behind(square: Square, target: Piece) -> bool:
    """Return whether a square lies in one of the three directions at a piece's back."""
    back = target.facing.turned(eighths=4)
    return target.at.toward(square) in (back.turned(eighths=-1), back, back.turned(eighths=1))


def sees(state: State, start: Square, end: Square) -> bool:
    """Return whether there is a line of sight. Between floors, the lower square must be outdoors."""
    if start.floor == end.floor:
        return sight.is_clear(start, end, lambda square: blocks_sight(state, square))
    terrain = state.terrain
    lower = start if start.floor == GROUND else end
    # The line is traced on the upstairs plan, where the trees on the ground are in the way too.
    return terrain[lower] in OUTDOORS and sight.is_clear(
        start.on(UPSTAIRS),
        end,
        lambda square: terrain[square] in OPAQUE or terrain[square.on(GROUND)] is Tile.TREE,
    )


def seen_at(state: State, viewer: Piece, target: Piece) -> Square | None:
    """Return the square in which a viewer sees a target, preferring the viewer's floor, or None if it is unseen."""
    squares = sorted(target_squares(state, target), key=lambda square: square.floor != viewer.at.floor)
    return next((square for square in squares if sees(state, viewer.at, square)), None)


def flight(start: Square, end: Square) -> list[Square]:
    """Return the squares that a shot or a throw passes over. Between floors, they are the upstairs ones."""
    return sight.between(start.on(max(start.floor, end.floor)), end)


def glass_warning(state: State, line: list[Square]) -> str | None:
    """Return a warning that names the windows which a shot or a throw along `line` would break, or None if none."""
    windows = [f"the {places.name(state, square)}" for square in line if state.terrain[square] is Tile.WINDOW]
    return f"This breaks {listed(windows)}." if windows else None


def break_windows(referee: Referee[State], squares: list[Square], breaker: Piece) -> None:
    for square in squares:
        if referee.state.terrain[square] is Tile.WINDOW:
            referee.state.terrain[square] = Tile.BROKEN_WINDOW
            referee.tell(
                f"The {places.name(referee.state, square)} shatters.",
                at=square,
                kind=EventKind.BREACH,
                actor=breaker,
            )
