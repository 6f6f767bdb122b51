"""What each side can do to the other in its next move."""

from collections.abc import Container, Iterable

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import reach
from zombienightmare.games.fillibree.actions.tactics.graph import MoveGraph, Walker, graph_for
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.rules.pace import drag
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Zombie

LIKELY_LIMP = 3  # The die for a wounded leg shows about this.


def stands_of(state: State, zombie: Zombie, graph: MoveGraph, blocked: Container[Square]) -> Iterable[Square]:
    """Return the squares from which a zombie could make its next attack."""
    moving = state.step is Step.ZOMBIES and zombie.ready
    return reach(zombie.at, zombie.mp if moving else state.options.zombie_movement, graph.exits, blocked)


def strikes(state: State) -> set[Square]:
    """Return the squares that the zombies could attack next, if nobody stood in their way."""
    graph = graph_for(state, Walker.ZOMBIE)
    stands = {at for zombie in state.zombies.values() for at in stands_of(state, zombie, graph, state.fires)}
    return {target for stand in stands for target in graph.targets(stand)}


def likely_movement(state: State, human: Human) -> int:
    """Return about how many movement points a human will have in their next move."""
    if human.nerve is Nerve.FROZEN:
        return 0
    pace = human.person.move + state.options.movement_modifier
    if human.hurt_legs:
        pace = 1 if human.hurt_legs == 2 else min(pace, LIKELY_LIMP + human.person.limp)
    return max(1, pace - drag(human))


def kill_chance(state: State, human: Human) -> float:
    """Return the chance that a human's attack, with the weapon now equipped, destroys a zombie."""
    if human.nerve is not Nerve.CALM or combat.why_not_fight(state, human):
        return 0
    return min(6, max(0, combat.hit_check(state, human).target)) / 6
