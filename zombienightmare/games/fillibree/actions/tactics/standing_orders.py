"""Turning standing orders into commands, which must be played one by one as they come."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.board.paths import Edge
from zombienightmare.core.errors import Refused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.actions.tactics.march import March
from zombienightmare.games.fillibree.actions.tactics.roles import Tactics, assault
from zombienightmare.games.fillibree.actions.tactics.siege import Siege
from zombienightmare.games.fillibree.actions.tactics.strikes import strike
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Piece, Zombie


def _way(state: State, orders: StandingOrders, piece: Piece) -> list[Edge]:
    goal = orders[piece.name]
    return travel.route(state, piece, goal.square, reckless=goal.reckless) if goal.square else []


def _steps_this_turn(state: State, orders: StandingOrders, piece: Piece) -> int:
    """Return how many squares of its route a piece can walk now. The farthest goes first, to clear the way."""
    return len(travel.this_turn(state, piece, _way(state, orders, piece)))


def go(state: State, orders: StandingOrders, piece: Piece, *, explain: bool = True) -> Iterator[Command]:
    """Yield a piece's moves toward its goal. The standing order ends on arrival, or when it can get no nearer."""
    edges = _way(state, orders, piece)
    now = travel.this_turn(state, piece, edges)
    rest = edges[len(now) :]
    if not rest or (len(rest) == 1 and state.occupant(rest[0].to)):
        del orders[piece.name]
    yield from travel.walk(state, piece, now)
    if explain and rest and not now:
        raise Refused(f"{piece} has to wait. {Move(piece.name, rest[0].direction).why_not(state)}")


def is_on_the_way(piece: Piece, orders: StandingOrders) -> bool:
    return piece.name in orders and piece.mp > 0 and not orders[piece.name].job


def follow(state: State, orders: StandingOrders) -> Iterator[Command]:
    """Yield the commands of every piece that has somewhere to go and can still move. Jobs are not its concern."""
    for name, goal in list(orders.items()):
        if state.piece(name) is None or (goal.piece and goal.piece not in state.humans and not goal.job):
            del orders[name]
    groups: dict[StandingOrder, list[Zombie]] = {}
    walkers = []
    for piece in [piece for piece in state.movers() if is_on_the_way(piece, orders)]:
        if isinstance(piece, Zombie):
            groups.setdefault(orders[piece.name], []).append(piece)
        else:
            walkers.append(piece)
    while walker := max(walkers, key=partial(_steps_this_turn, state, orders), default=None):
        walkers.remove(walker)
        if walker.name in orders and walker.mp:
            yield from go(state, orders, walker, explain=not (walkers or groups))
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
    siege = Siege(state)
    goals = siege.moves.mask([goal.square]) if goal.square else siege.squares_of(hunted)
    march = March(siege, zombies, {0: goals})
    for moves in (partial(strike, siege, zombies), march.besiege, march.close_in):
        if not state.over:
            yield from (advice.command for advice in moves())
    if goal.square and all(zombie.at.distance(goal.square) ** 2 < len(zombies) for zombie in zombies):
        for zombie in zombies:
            del orders[zombie.name]


def advance(state: State, orders: StandingOrders) -> Iterator[Command]:
    """Yield the commands of all zombies. Those without a standing order are given roles, as the computer's are."""
    yield from follow(state, orders)
    free = [zombie for zombie in state.zombies.values() if zombie.name not in orders]
    yield from (advice.command for advice in assault(state, free, Tactics()))


def hold(state: State) -> Iterator[Command]:
    return (Wait(piece.name) for piece in state.movers() if piece.ready)


def cancel(state: State, orders: StandingOrders) -> Iterator[Command]:
    for piece in state.movers():
        orders.pop(piece.name, None)
    yield from ()
