"""Where a piece can walk in this turn without any risk or roll."""

from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.board.rings import Rings
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import Moves, moves_for, tile_mask
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import LINKS, Tile


def walk_of(state: State, piece: Piece, most_points: int = BARRED) -> tuple[Moves, Rings]:
    """Return the `Moves` for a piece's kind, and the cost of each square that it can walk to now without any risk."""
    is_human = isinstance(piece, Human)
    moves = moves_for(state, Walker.HUMAN if is_human else Walker.ZOMBIE)
    risky = tile_mask(state, (Tile.WINDOW, Tile.CLEARING) if is_human else (Tile.TRELLIS,))
    filled = moves.mask([each.at for each in state.pieces()] + list(state.fires))
    # Whatever is on the last stair or a trellis blocks both floors.
    blocked = risky | filled | moves.numbering.other_floor(filled & tile_mask(state, LINKS))
    return moves, moves.walk(moves.bit[piece.at], min(piece.mp, most_points), blocked)
