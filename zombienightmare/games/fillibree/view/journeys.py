"""Short descriptions of where a piece is going, and how long it will take."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import Edge
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view.wording import contents


def destination(state: State, square: Square) -> str:
    """Name the most notable thing in a square, and the place that it is in."""
    if (truck := state.truck) and square == truck.tank.shifted(-1, 0):
        return "Beside the tank"
    other, tile = state.occupant(square), state.plan[square]
    thing = str(other or state.furniture.get(square) or ", ".join(contents(state.lying(square))))
    if not thing and tile in (Tile.SEARCH, Tile.RADIO):
        thing = tile.label
    return sentence(f"{thing} {places.where(state, square)}" if thing else places.name(state, square))


def turns_for(state: State, piece: Piece, rest: Sequence[Edge]) -> str:
    """Say how many turns a walk takes, from the part of it that is left after this turn."""
    pace = max(1, piece.pace - piece.drag) if isinstance(piece, Human) else state.options.zombie_movement
    turns, left = 1, 0
    for edge in rest:
        if edge.cost > left:
            turns, left = turns + 1, pace
        left -= edge.cost
    return f"about {counted(turns, 'turn')}"
