"""Judging the places at which a zombie could arrive."""

from statistics import fmean

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED
from zombienightmare.games.fillibree.actions.flow import Arrive
from zombienightmare.games.fillibree.tactics.march import March

NO_ROOM = 2 * BARRED  # An arrival with no free clearing is worse than one that cannot reach anybody.


def free_clearings(march: March, arrival: Arrive) -> list[Square]:
    """Return the clearings that an arrival could use. One that is occupied or burning would lose the zombie."""
    view, clearings = march.view, march.state.terrain.clearings(arrival.side)
    squares = [clearings[arrival.number]] if arrival.number else clearings.values()
    return [at for at in squares if not view.moves.bit[at] & (view.taken | view.burning)]


def remoteness(march: March, arrival: Arrive) -> float:
    """Return how far an arrival would be from the goal of a march, on average."""
    return fmean([march.field.cost(at) for at in free_clearings(march, arrival)] or [NO_ROOM])
