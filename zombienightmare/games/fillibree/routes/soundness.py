"""Finding what would spoil a map for the zombies, such as a room that no horde could ever break into.

The manual promises that enough zombies get through anything. That is true of a map if they can get to every indoor
square, and each door or window on the way has room for ten of them to help in breaking it.
"""

from collections.abc import Collection

from zombienightmare.core.board.grid import Square, neighbours, reading_order
from zombienightmare.core.words import counted
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.terrain import DOORS, INDOORS, LINKS, WINDOWS, MapSide, Tile

ENOUGH_HELPERS = 10
CLOSABLE = DOORS | WINDOWS  # Even a broken one can be barricaded.


def warnings(state: State) -> dict[str, list[Square]]:
    """Map a sentence about each of a map's minor flaws to the squares at fault. Such a map can still be played."""
    without_clearing = (side for side in MapSide if not state.terrain.clearings(side))
    return {
        f"the {side} edge has no clearing, so zombies that arrive there are lost": [*state.terrain.edge(side)]
        for side in without_clearing
    } | sealable_rooms(state)


def sealable_rooms(state: State) -> dict[str, list[Square]]:
    """Return a sentence for each room in which the humans could shut themselves away for good, with its squares.

    That is a room which a horde cannot overrun, because too few zombies can push together at each way into it.
    """
    overrun, found = _overrun(state), {}
    rooms: dict[str, list[Square]] = {}  # This lists the squares not overrun, by the name of their room.
    for square in state.terrain.find(*INDOORS - CLOSABLE, Tile.CEMENT):
        if square not in overrun and not (state.terrain[square] in LINKS and square.other_floor() in overrun):
            rooms.setdefault(places.name(state, square), []).append(square)
    for name, squares in rooms.items():
        ways_in = {at for square in squares for at in neighbours(square) if state.terrain[at] in CLOSABLE}
        helpers = {at: most_helpers(state, at, overrun) for at in sorted(ways_in, key=reading_order)}
        approachable = (at for at in helpers if overrun.intersection(neighbours(at)))
        weakest = max(approachable, key=helpers.__getitem__, default=None)
        cause = (
            f"at the {places.name(state, weakest)}, {weakest},"
            f" only {counted(helpers[weakest], 'zombie')} can help a breacher, and it takes {ENOUGH_HELPERS}"
            if weakest
            else "no horde can get to a way into it"
        )
        found[f"the {name}, at {squares[0]}, can be sealed: {cause}"] = squares
    return found


def _overrun(state: State) -> set[Square]:
    """Return the squares that a large enough horde can take, whatever the humans pile against the doors."""
    moves, closable = moves_for(state, Walker.ZOMBIE), tile_mask(state, CLOSABLE)
    taken, ways_in = 0, tile_mask(state, [Tile.CLEARING])
    squares = set[Square]()
    while ways_in:  # Spread as far as the barriers, then go on from each that enough zombies can push.
        taken |= moves.costs_from(ways_in, blocked=closable | taken).reached
        squares = set(moves.members(taken))
        barriers_met = (
            at for at in moves.members(closable & ~taken) if moves.entering(moves.bit[at]) & taken
        )
        ways_in = moves.mask(at for at in barriers_met if most_helpers(state, at, squares) >= ENOUGH_HELPERS)
    return squares


def most_helpers(state: State, barrier: Square, ground: Collection[Square]) -> int:
    """Return how many zombies on the squares `ground` can help to break a barrier, up to `ENOUGH_HELPERS`."""
    beside = [at for at in in_reach(state, barrier) if at in ground and state.terrain[at] not in LINKS]
    most = 0
    for breacher in beside:
        most = max(most, _count_helpers(state, breacher, beside, ground))
        if most == ENOUGH_HELPERS:
            break
    return most


def _count_helpers(
    state: State, breacher: Square, beside: Collection[Square], ground: Collection[Square]
) -> int:
    """Count the zombies that could push with a breacher. `beside` has the squares that touch the barrier."""
    helpers = set[Square]()

    def can_join(square: Square) -> bool:
        touched = in_reach(state, square)
        return barriers.is_in_the_push(
            square in beside, breachers=breacher in touched, contributors=len(helpers.intersection(touched))
        )

    while len(helpers) < ENOUGH_HELPERS:
        near = {at for pusher in (breacher, *helpers) for at in neighbours(pusher)} - {breacher, *helpers}
        more = {at for at in near if at in ground and state.terrain[at] not in LINKS and can_join(at)}
        if not more:
            break
        helpers |= more
    return min(len(helpers), ENOUGH_HELPERS)
