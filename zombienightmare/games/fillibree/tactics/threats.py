"""Where the zombies can strike in their next move."""

from collections import Counter
from collections.abc import Iterable

from zombienightmare.core.grid import Square
from zombienightmare.core.paths import reach
from zombienightmare.games.fillibree.pieces import Zombie
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.rules.space import in_reach
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.tactics.ways import Walker, ways_for
from zombienightmare.games.fillibree.terrain import LINKS, Tile


def strikes(state: State, zombies: Iterable[Zombie] | None = None) -> Counter[Square]:
    """How many zombies could attack each square, if nobody stood in their way."""
    ways, count = ways_for(state, Walker.ZOMBIE), Counter[Square]()
    targets_from: dict[Square, list[Square]] = {}
    for zombie in state.zombies.values() if zombies is None else zombies:
        moving = state.step is Step.ZOMBIES and zombie.ready
        stands = reach(
            zombie.at, zombie.mp if moving else state.options.zombie_movement, ways.exits, state.fires
        )
        for stand in stands:
            if stand not in targets_from:
                targets_from[stand] = _targets(state, stand)
        count.update({target for stand in stands for target in targets_from[stand]})
    return count


def _targets(state: State, stand: Square) -> list[Square]:
    near = [
        at for at in in_reach(state, stand) if state.plan[at].human_cost and state.plan[at] is not Tile.WINDOW
    ]
    near = [at for at in near if not combat.cab_between(state, stand, at)]
    return near + [at.other_floor() for at in near if state.plan[at] in LINKS]
