"""How the hard bot looks a turn ahead, by working out the other side's likely answer."""

from copy import deepcopy
from random import Random

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED, field_to, reach
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree import actions, turn
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, graph_for
from zombienightmare.games.fillibree.actions.tactics.march import March, prey, squares_of
from zombienightmare.games.fillibree.actions.tactics.threats import strikes
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state import State
from zombienightmare.kit.actions import Action

SHORT_DASH = 3  # Even a wounded human may have this many movement points.
TRAP_COST = 1.5  # Each further point needed to get clear costs this much.


def traps(state: State, rng: Random) -> dict[Square, float]:
    """Return a cost for each square that would be hard to escape from once the zombies have moved."""
    referee = Referee(deepcopy(state), Dice(rng.getrandbits(32)))
    ahead = referee.state
    turn.end_step(referee)
    march = March(ahead, ahead.zombies.values(), squares_of(ahead, prey(ahead)))
    for command in march.close_in():
        assert isinstance(command, Action)
        if not actions.why_not(ahead, command):
            command.perform(referee)
            driving.stall_if_unattended(referee)
    for zombie in ahead.zombies.values():
        zombie.finish()
    struck = strikes(ahead)
    tolls = dict.fromkeys(
        [*travel.harmful_squares(ahead), *(zombie.at for zombie in ahead.zombies.values())], BARRED
    )
    tolls |= dict.fromkeys(travel.locked_doors(ahead), travel.LOCK_TOLL)
    clear = {
        at: 0
        for at, tile in ahead.plan.tiles.items()
        if tile.human_cost and at not in struck and at not in tolls
    }
    dash = field_to(clear, graph_for(ahead, Walker.HUMAN).entries, tolls)
    return {at: TRAP_COST * max(0, min(dash.get(at, BARRED), 10) - SHORT_DASH) for at in struck}


def refuges(state: State) -> dict[Square, float]:
    """Return the squares to which the humans could run next turn. The fewer a human has, the more each weighs."""
    blocked = travel.harmful_squares(state) | {zombie.at for zombie in state.zombies.values()}
    exits, weights = graph_for(state, Walker.HUMAN).exits, dict[Square, float]()
    for human in prey(state):
        squares = reach(human.at, max(1, human.pace - human.drag), exits, blocked)
        for square in squares:
            weights[square] = weights.get(square, 0) + 1 / len(squares)
    return weights
