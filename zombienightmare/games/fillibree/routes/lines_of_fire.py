"""The squares that can be seen, or shot at, from any of some squares."""

from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.sight import in_sight
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.rules.geometry import blocks_sight
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.terrain import LINKS, OPAQUE, OUTDOORS, Tile


def shots_from(state: State, stands: Mask, distance: int) -> Mask:
    """Return the squares within a distance that can be shot at from any of the `stands`, except through a shut cab."""
    if (truck := state.truck) is None:
        return seen_from(state, stands, distance)
    mask = moves_for(state, Walker.ZOMBIE).mask
    cab = mask(truck.cab)
    shut_seats = mask(seat for seat in truck.cab if blocks_sight(state, seat))
    within_cab = cab if stands & cab else 0  # Those who share the cab can always shoot each other.
    return (seen_from(state, stands & ~shut_seats, distance) & ~shut_seats) | within_cab


def seen_from(state: State, stands: Mask, distance: int) -> Mask:
    """Return the squares within a distance in which a piece could be seen from any of the `stands`."""
    if not stands:
        return 0
    board = moves_for(state, Walker.ZOMBIE).numbering
    ground, walls = board.ground_floor, tile_mask(state, OPAQUE)
    shut_seats = board.mask(at for at in (state.truck.cab if state.truck else ()) if blocks_sight(state, at))
    seen = in_sight(board, stands, walls | shut_seats, distance)
    # Add the lines from upstairs down to the yard, then those up from it. Both are traced upstairs, with the trees.
    outdoors = tile_mask(state, OUTDOORS) & ground
    tall_obstacles = (walls & ~ground) | board.other_floor(tile_mask(state, [Tile.TREE]) & ground)
    seen |= board.other_floor(in_sight(board, stands & ~ground, tall_obstacles, distance)) & outdoors
    seen |= in_sight(board, board.other_floor(stands & outdoors), tall_obstacles, distance)
    # A piece on the last stair or a trellis can be seen on either floor.
    return seen | board.other_floor(seen & tile_mask(state, LINKS))
