"""Turning standing orders into commands, which must be played one by one as they come."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import Edge
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.orders.group_walks import in_order
from zombienightmare.games.fillibree.orders.tasks import Job
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Piece


class Walk(NamedTuple):
    """A piece's route to a square. `edges` is the whole route, and `now` is the part that it walks in this turn."""

    edges: list[Edge]
    now: list[Edge]
    hitch: str = ""  # This says why it goes less far than it could, or nowhere.
    ends_in_danger: bool = False


def plan_walk(state: State, piece: Piece, order: StandingOrder, *, is_new: bool = False) -> Walk:
    """Plan this turn's part of the walk to an order's square. A human normally stops short of danger.

    If the player has just given the order (`is_new`), the human does walk into danger in two cases: the whole route
    fits in this turn, or they are already in danger and this turn's walk has no safe square.
    """
    edges = travel.route(state, piece, order.square, reckless=order.reckless) if order.square else []
    if not edges:
        return Walk([], [], "" if piece.at == order.square else f"{piece} can find no safe way there.")
    if not (now := travel.this_turn(state, piece, edges)):
        return Walk(edges, [], f"{piece} has to wait. {Move(piece.name, edges[0].direction).why_not(state)}")
    if state.step is not Step.HUMANS:
        return Walk(edges, now)
    danger = Danger(state)
    if now[-1].to not in danger:
        return Walk(edges, now)
    safe = danger.safe_part(now)
    if is_new and (now == edges or (not safe and piece.at in danger)):
        return Walk(edges, now, ends_in_danger=True)
    return Walk(edges, safe, f"{piece} goes no further: it is not safe ahead.")


def go(state: State, orders: StandingOrders, piece: Piece, walk: Walk) -> Iterator[Command]:
    """Yield this turn's moves. Delete the piece's order if the walk ends on its goal, or beside an occupied goal."""
    rest = walk.edges[len(walk.now) :]
    if not rest or (len(rest) == 1 and state.occupant(rest[0].to)):
        del orders[piece.name]
    yield from travel.walk(state, piece, walk.now)


def is_on_the_way(piece: Piece, orders: StandingOrders) -> bool:
    """Return whether a piece has a plain order to go somewhere, which is one with no job, and can still move."""
    return piece.name in orders and piece.mp > 0 and not orders[piece.name].job


def follow(state: State, orders: StandingOrders) -> Generator[Command, None, dict[str, str]]:
    """Yield the moves of every human with an order to walk somewhere. Return why each was held up, by name.

    It first deletes the orders of pieces that are gone, and orders to go after a human who is gone.
    """
    for name, order in list(orders.items()):
        target_is_gone = order.piece and order.piece not in state.humans and not order.job
        if state.piece(name) is None or target_is_gone:
            del orders[name]
    walkers = [piece for piece in state.movers() if isinstance(piece, Human) and is_on_the_way(piece, orders)]
    hitches = {}

    def way_of(walker: Piece) -> list[Square]:
        return [edge.to for edge in plan_walk(state, walker, orders[walker.name]).edges[: walker.mp]]

    for walker in in_order(state, walkers, way_of):
        walk = plan_walk(state, walker, orders[walker.name])
        yield from go(state, orders, walker, walk)
        if walk.hitch:
            hitches[walker.name] = walk.hitch
    return hitches


def hold(state: State) -> Iterator[Command]:
    """Yield a `Wait` for each piece of the side to move that has not finished, so that they all stay put."""
    return (Wait(piece.name) for piece in state.movers() if piece.ready)


def cancel(state: State, orders: StandingOrders) -> Iterator[Command]:
    """Drop the orders of the side to move. The menu expects commands, so this yields none."""
    for piece in state.movers():
        orders.pop(piece.name, None)
    if state.step is Step.HUMANS:  # An insane Jennifer is no mover, and would keep the others' escape alive.
        call_off_escape(orders)
    yield from ()


def call_off_escape(orders: StandingOrders) -> None:
    for name in [name for name, order in orders.items() if order.job == Job.ESCAPE]:
        del orders[name]
