"""The `random` player: any legal command may come up, though steps are the likeliest."""

from random import Random

from zombienightmare.core.commands import Command
from zombienightmare.games.fillibree.actions import orders_for
from zombienightmare.games.fillibree.actions.flow import Arrive, Done
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.actions.searching import Keep, Retry
from zombienightmare.games.fillibree.people import JENNIFER
from zombienightmare.games.fillibree.state import State

STEP_CHANCE = 0.75


def play(state: State, chance: Random) -> Command:
    if state.arrivals:
        return chance.choice(Arrive.choices(state))
    if state.first_find:
        return chance.choice([*Keep.legal(state, state.humans[JENNIFER]), Retry()])
    piece = state.piece(state.active or "")
    if piece is None or not piece.ready:
        waiting = [piece for piece in state.movers() if piece.ready]
        if not waiting:
            return Done()
        piece = chance.choice(waiting)
    kinds = chance.sample(orders_for(piece), len(orders_for(piece)))
    if piece.mp and chance.random() < STEP_CHANCE:
        kinds.insert(0, Move)
    for kind in kinds:
        orders = [] if kind.barred(state, piece) else list(kind.candidates(state, piece))
        while orders:
            order = orders.pop(chance.randrange(len(orders)))
            if not order.objection(state, piece):
                return order
    return Wait(piece.name)
