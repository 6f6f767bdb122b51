"""Finding the squares that the zombies can attack in their next move."""

from collections.abc import Container, Iterable

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import reach
from zombienightmare.games.fillibree.actions.tactics.graph import MoveGraph, Walker, graph_for
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Zombie


def stands_of(state: State, zombie: Zombie, graph: MoveGraph, blocked: Container[Square]) -> Iterable[Square]:
    """Return the squares from which a zombie could make its next attack."""
    moving = state.step is Step.ZOMBIES and zombie.ready
    return reach(zombie.at, zombie.mp if moving else state.options.zombie_movement, graph.exits, blocked)


def strikes(state: State) -> set[Square]:
    """Return the squares that the zombies could attack next, if nobody stood in their way."""
    graph = graph_for(state, Walker.ZOMBIE)
    stands = {at for zombie in state.zombies.values() for at in stands_of(state, zombie, graph, state.fires)}
    return {target for stand in stands for target in graph.targets(stand)}
