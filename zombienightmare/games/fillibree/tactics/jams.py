"""Freeing a zombie that blocks the stairs or the trellis.

To change floors, a zombie that stands on the last stair must step off it and on again. A queue may leave no room.
"""

from collections.abc import Iterator
from itertools import pairwise

from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.moving import Wait
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import LINKS
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView

LONGEST_QUEUE = 20  # The search for a free square behind a queue goes this many movement points.


def clear_jams(march: March) -> Iterator[Advice]:
    """Yield the moves that free each zombie that is hemmed in on the stairs or trellis and needs to change floors."""
    view, cost = march.view, march.field.cost
    for zombie in march.idle():
        at = zombie.at
        is_on_the_wrong_floor = view.state.terrain[at] in LINKS and cost(at.other_floor()) < cost(at)
        # A zombie is hemmed in if its walk reaches only one square, its own.
        if is_on_the_wrong_floor and not zombie.acted and view.walk(zombie).reached.bit_count() == 1:
            yield from _back_off(view, zombie, march.idle())


def _back_off(view: ZombieView, stuck: Zombie, idle: list[Zombie]) -> Iterator[Advice]:
    """Yield commands by which `stuck` and the queue behind it each step toward a free square and end their turn."""
    moves, queue = view.moves, {zombie.at: zombie for zombie in idle if zombie.mp}
    immovable = view.burning | (view.taken & ~moves.mask(queue))
    through_queue = moves.walk(moves.bit[stuck.at], LONGEST_QUEUE, immovable)
    _, nearest_free = through_queue.nearest(through_queue.reached & ~view.taken)
    if not nearest_free:
        return
    path = [stuck.at]
    for direction in moves.steps(through_queue, moves.members(nearest_free)[0]):
        path.append(path[-1].step(direction))
    reason = "the way between the floors must be cleared"
    for start, end in reversed(list(pairwise(path))):  # The zombie beside the free square goes first.
        zombie = queue.get(start)
        if zombie is None:
            return
        walk = view.walk(zombie)
        if not walk.reached & moves.bit[end]:  # This zombie cannot step to `end`, so the rest stay stuck.
            return
        yield from view.go(zombie, walk, end, reason)
        yield Advice(Wait(zombie.name), reason)
