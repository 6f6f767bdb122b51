"""Turning standing orders into commands, which must be played one by one as they come."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from zombienightmare.core.board.paths import Edge
from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Piece, Zombie
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.roles import Tactics, assault
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView


class Walk(NamedTuple):
    """A piece's way to a square, with the part that it takes this turn."""

    edges: list[Edge]
    now: list[Edge]
    hitch: str = ""  # This says why it goes less far than it could, or nowhere.
    ends_in_danger: bool = False


def plan_walk(state: State, piece: Piece, order: StandingOrder, *, is_new: bool = False) -> Walk:
    """Plan this turn's part of a walk. A human stops short of danger, unless a new order leads straight into it."""
    edges = travel.route(state, piece, order.square, reckless=order.reckless) if order.square else []
    if not edges:
        return Walk([], [], "" if piece.at == order.square else f"{piece} can find no safe way there.")
    if not (now := travel.this_turn(state, piece, edges)):
        return Walk(edges, [], f"{piece} has to wait. {Move(piece.name, edges[0].direction).why_not(state)}")
    if state.step is not Step.HUMANS or now[-1].to not in (danger := Danger(state)):
        return Walk(edges, now)
    safe = danger.safe_part(now)
    if is_new and (now == edges or (not safe and piece.at in danger)):
        return Walk(edges, now, ends_in_danger=True)
    return Walk(edges, safe, f"{piece} goes no further: it is not safe ahead.")


def go(state: State, orders: StandingOrders, piece: Piece, walk: Walk) -> Iterator[Command]:
    """Yield a piece's moves toward its goal. The standing order ends on arrival, or when it can get no nearer."""
    rest = walk.edges[len(walk.now) :]
    if not rest or (len(rest) == 1 and state.occupant(rest[0].to)):
        del orders[piece.name]
    yield from travel.walk(state, piece, walk.now)


def is_on_the_way(piece: Piece, orders: StandingOrders) -> bool:
    """Return whether a piece has a standing order to go somewhere, and can still move."""
    return piece.name in orders and piece.mp > 0 and not orders[piece.name].job


def follow(state: State, orders: StandingOrders) -> Generator[Command, None, dict[str, str]]:
    """Yield the moves of every piece that is on its way somewhere. Return the reason for each one that was held up."""
    for name, goal in list(orders.items()):
        if state.piece(name) is None or (goal.piece and goal.piece not in state.humans and not goal.job):
            del orders[name]
    groups: dict[StandingOrder, list[Zombie]] = {}
    walkers, hitches = [], {}
    for piece in [piece for piece in state.movers() if is_on_the_way(piece, orders)]:
        if isinstance(piece, Zombie):
            groups.setdefault(orders[piece.name], []).append(piece)
        else:
            walkers.append(piece)
    while walkers := [walker for walker in walkers if is_on_the_way(walker, orders)]:
        # Whoever has begun to move goes first. After that it is whoever can go farthest, to clear the way.
        walks = [(walker, plan_walk(state, walker, orders[walker.name])) for walker in walkers]
        walker, walk = max(
            walks, key=lambda entry: (entry[0].name == state.active and bool(entry[1].now), len(entry[1].now))
        )
        walkers.remove(walker)
        yield from go(state, orders, walker, walk)
        if walk.hitch:
            hitches[walker.name] = walk.hitch
    for goal, zombies in groups.items():
        yield from send(state, orders, zombies, goal)
    return hitches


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
    hitches = yield from follow(state, orders)
    free = [zombie for zombie in state.zombies.values() if zombie.name not in orders]
    yield from (advice.command for advice in assault(state, free, Tactics()))
    if hitches:
        raise Paused(" ".join(hitches.values()))


def hold(state: State) -> Iterator[Command]:
    return (Wait(piece.name) for piece in state.movers() if piece.ready)


def cancel(state: State, orders: StandingOrders) -> Iterator[Command]:
    for piece in state.movers():
        orders.pop(piece.name, None)
    yield from ()
