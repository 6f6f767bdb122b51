"""The zombies' squads. A squad is all the zombies that have the same standing order, whose job is its aim."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from math import sqrt

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.game import Advice
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.tactics import roles
from zombienightmare.games.fillibree.tactics.march import Breaking, March
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.swarm import best_swarm
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView

Squads = Mapping[StandingOrder, Sequence[Zombie]]


class Aim(StrEnum):
    """A squad's aim, under the name by which a save stores it. With none, a zombie only walks to a square."""

    BREAK_IN = "break-in"
    CLIMB = "climb"
    HUNT = "hunt"
    GUARD = "guard-truck"
    GATHER = "gather"


def squads_of(state: State, orders: StandingOrders) -> Squads:
    """Group the zombies by their standing order. Zombies with no order are left out."""
    found: dict[StandingOrder, list[Zombie]] = {}
    for name, order in orders.items():
        if name in state.zombies:
            found.setdefault(order, []).append(state.zombies[name])
    return found


def has_gathered(order: StandingOrder, zombies: Sequence[Zombie]) -> bool:
    """Return whether a squad is as close to its square as a crowd of its size can be."""
    if not (square := order.square):
        return False
    radius = sqrt(len(zombies))
    return all(zombie.at.floor == square.floor and zombie.at.distance(square) < radius for zombie in zombies)


def is_over(state: State, order: StandingOrder, zombies: Sequence[Zombie]) -> bool:
    """Return whether a squad's aim has been met, or never can be. The squad then advances with the rest."""
    if order.job == Aim.CLIMB:
        return all(zombie.at.floor != GROUND for zombie in zombies)
    if order.job == Aim.GUARD:
        return not state.truck or state.truck.wrecked
    if order.piece:  # The squad hunts this human.
        return order.piece not in state.humans
    if order.square is None or order.square not in state.terrain:
        return True
    if order.job == Aim.BREAK_IN:
        return not barriers.is_barrier(state, order.square)
    # A plain walk to a square ends when the squad is there. A squad that was told to gather goes on waiting.
    return order.job != Aim.GATHER and has_gathered(order, zombies)


def at_work(state: State, orders: StandingOrders) -> Squads:
    """Return the squads that are still busy, which are those whose aim is neither met nor impossible."""
    squads = squads_of(state, orders).items()
    return {order: zombies for order, zombies in squads if not is_over(state, order, zombies)}


def march_for(view: ZombieView, order: StandingOrder, zombies: Sequence[Zombie]) -> March:
    """Return the `March` that moves a squad toward the goal of its order. The order must not be over yet."""
    if order.job == Aim.CLIMB:
        return roles.climb(view, zombies)
    if order.job == Aim.GUARD:
        return roles.guard(view, zombies)
    if order.piece:
        return March(view, zombies, {0: view.squares_of([view.state.humans[order.piece]])})
    assert order.square
    if order.job == Aim.BREAK_IN:
        return Breaking(view, zombies, order.square)
    return March(view, zombies, {0: view.moves.bit[order.square]}, "its squad gathers there", is_direct=True)


def _blows(state: State, squads: Squads, others: Sequence[Zombie] = ()) -> Iterator[Command]:
    """Yield every attack that the squads and the `others` can make. Hunting squads strike their own prey first."""
    for order, zombies in squads.items():
        if order.piece in state.humans:
            yield from (advice.command for advice in strike(ZombieView(state), zombies, order.piece))
    everyone = [*others, *(zombie for zombies in squads.values() for zombie in zombies)]
    yield from (advice.command for advice in strike(ZombieView(state), everyone))


def _move(state: State, squads: Squads, others: Sequence[Zombie] = ()) -> Iterator[Command]:
    """Yield the attacks and then the moves of some squads, and of the `others`, which follow the computer's tactics."""
    yield from _blows(state, squads, others)
    yield from (advice.command for advice in march_on(state, squads, others, roles.USUAL_TACTICS))


def march_on(
    state: State, squads: Squads, others: Sequence[Zombie], tactics: roles.Tactics
) -> Iterator[Advice]:
    """Yield the breaches and moves of some squads, and then those of the `others`, who move by `tactics`."""

    def marches(view: ZombieView) -> Iterable[March]:
        # A squad whose prey has just died still has its move, and makes for the nearest human.
        for order, zombies in squads.items():
            if any(zombie.ready and not zombie.acted for zombie in zombies):
                prey_is_gone = order.piece and order.piece not in state.humans
                yield roles.main_body(view, zombies) if prey_is_gone else march_for(view, order, zombies)

    return roles.manoeuvre(state, others, tactics, marches)


def blows_and_push(state: State, order: StandingOrder, zombies: Sequence[Zombie]) -> Iterator[Command]:
    """Yield a squad's attacks, and its push on a barrier. A preview uses this, as it is quicker than a whole turn."""
    yield from _blows(state, {order: zombies})
    barrier = order.square if order.job == Aim.BREAK_IN else None
    if barrier and (swarm := best_swarm(state, barrier, zombies)).chance:
        yield from swarm.commands


def send(
    state: State, orders: StandingOrders, zombies: Sequence[Zombie], order: StandingOrder | None
) -> Iterator[Command]:
    """Give some zombies a standing order, and yield their commands for this turn. An `order` of None cancels theirs."""
    for zombie in zombies:
        orders.pop(zombie.name, None)
    if order:
        orders |= {zombie.name: order for zombie in zombies}
        yield from _move(state, {order: zombies})


def follow(state: State, orders: StandingOrders) -> Iterator[Command]:
    """Yield this turn's commands for the squads that are still busy. Zombies in no such squad do not move."""
    return _move(state, at_work(state, orders))


def advance(state: State, orders: StandingOrders) -> Iterator[Command]:
    """Yield this turn's commands for every zombie, after removing from `orders` those of squads whose aim is over."""
    squads = at_work(state, orders)
    others = [zombie for zombie in state.zombies.values() if orders.get(zombie.name) not in squads]
    for zombie in others:
        orders.pop(zombie.name, None)
    yield from _move(state, squads, others)
