"""The `random` player: any legal command may come up, though steps are the likeliest."""

from collections.abc import Iterator
from random import Random
from typing import Any

from zombienightmare.core.game import Advice
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions import orders_for
from zombienightmare.games.fillibree.actions.base import Order
from zombienightmare.games.fillibree.actions.flow import Arrive, Done
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.actions.searching import Keep, Retry
from zombienightmare.games.fillibree.people import JENNIFER
from zombienightmare.games.fillibree.pieces import Piece
from zombienightmare.games.fillibree.state import State

STEP_CHANCE = 0.75


def play(state: State, chance: Random) -> Iterator[Advice]:
    if state.arrivals:
        yield Advice(chance.choice(Arrive.choices(state)))
        return
    while waiting := [piece for piece in state.movers() if piece.ready or state.first_find]:
        chance.shuffle(waiting)
        for piece in waiting:
            while piece.ready or state.first_find:
                yield Advice(_command(state, piece, chance))
    yield Advice(Done())


def _command(state: State, piece: Piece, chance: Random) -> Command:
    if state.first_find:
        return chance.choice([*Keep.legal(state, state.humans[JENNIFER]), Retry()])
    if piece.mp and chance.random() < STEP_CHANCE and (step := _any_legal(state, piece, Move, chance)):
        return step
    kinds = list(orders_for(piece))
    while kinds:
        if order := _any_legal(state, piece, kinds.pop(chance.randrange(len(kinds))), chance):
            return order
    return Wait(piece.name)


def _any_legal(state: State, piece: Piece, kind: type[Order[Any]], chance: Random) -> Command | None:
    orders = [] if kind.barred(state, piece) else list(kind.candidates(state, piece))
    while orders:
        order = orders.pop(chance.randrange(len(orders)))
        if not order.objection(state, piece):
            return order
    return None
