"""The zombies' standing orders, which are given to groups."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.orders import standing_orders
from zombienightmare.games.fillibree.orders.standing_orders import forget_lapsed, is_on_the_way
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.roles import Tactics, assault
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView


def follow(state: State, orders: StandingOrders) -> Iterator[Command]:
    """Yield the commands of every group that has somewhere to go."""
    forget_lapsed(state, orders)
    groups: dict[StandingOrder, list[Zombie]] = {}
    for zombie in state.zombies.values():
        if is_on_the_way(zombie, orders):
            groups.setdefault(orders[zombie.name], []).append(zombie)
    for goal, zombies in groups.items():
        yield from send(state, orders, zombies, goal)


def send(
    state: State, orders: StandingOrders, zombies: Sequence[Zombie], goal: StandingOrder
) -> Iterator[Command]:
    """Give a group of zombies a standing order, and yield their commands for this turn.

    A group sent to a square has arrived once it is as close as a crowd of its size can be.
    """
    orders |= {zombie.name: goal for zombie in zombies}
    hunted = [human for human in state.humans.values() if human.name == goal.piece]
    view = ZombieView(state)
    goals = view.moves.mask([goal.square]) if goal.square else view.squares_of(hunted)
    march = March(view, zombies, {0: goals})
    for moves in (partial(strike, view, zombies), march.besiege, march.close_in):
        if not state.over:
            yield from (advice.command for advice in moves())
    if goal.square and all(zombie.at.distance(goal.square) ** 2 < len(zombies) for zombie in zombies):
        for zombie in zombies:
            del orders[zombie.name]


def advance(state: State, orders: StandingOrders) -> Iterator[Command]:
    """Yield the commands of all zombies. Those without a standing order are given roles, as the computer's are."""
    hitches = yield from standing_orders.follow(state, orders)
    yield from follow(state, orders)
    free = [zombie for zombie in state.zombies.values() if zombie.name not in orders]
    yield from (advice.command for advice in assault(state, free, Tactics()))
    if hitches:
        raise Paused(" ".join(hitches.values()))
