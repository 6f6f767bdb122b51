"""Judging the places at which a zombie could arrive."""

from statistics import fmean

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED
from zombienightmare.games.fillibree.actions.flow import Arrive
from zombienightmare.games.fillibree.tactics.march import March

NO_ROOM = 2 * BARRED  # An arrival with no free clearing is worse than one that cannot reach anybody.


def free_clearings(march: March, arrival: Arrive) -> list[Square]:
    """Return the clearings where a new zombie could enter by this choice, less any that are occupied or burning."""
    view, clearings = march.view, march.state.terrain.clearings(arrival.side)
    # An arrival with no number chooses only the side, so the zombie may enter at any clearing there.
    squares = [clearings[arrival.number]] if arrival.number else clearings.values()
    return [at for at in squares if not view.moves.bit[at] & (view.taken | view.burning)]


def remoteness(march: March, arrival: Arrive) -> float:
    """Return the mean cost of the route to a march's goal from an arrival's free clearings, or NO_ROOM with none."""
    return fmean([march.field.cost(at) for at in free_clearings(march, arrival)] or [NO_ROOM])
