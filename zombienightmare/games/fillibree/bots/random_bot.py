"""The `random` bot, which may play any legal command, though moves are the likeliest."""

from collections.abc import Iterator
from random import Random
from typing import Any

from zombienightmare.core.game import Advice
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions import actions_for
from zombienightmare.games.fillibree.actions.base import CharacterAction
from zombienightmare.games.fillibree.actions.flow import Arrive, Done
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.actions.searching import Keep, Retry
from zombienightmare.games.fillibree.charts.people import JENNIFER
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Piece

STEP_CHANCE = 0.75


def play(state: State, rng: Random) -> Iterator[Advice]:
    if state.arrivals:
        yield Advice(rng.choice(Arrive.candidates(state)))
        return
    while waiting := [piece for piece in state.movers() if piece.ready or state.first_find]:
        rng.shuffle(waiting)
        for piece in waiting:
            while piece.ready or state.first_find:
                yield Advice(_command(state, piece, rng))
    yield Advice(Done())


def _command(state: State, piece: Piece, rng: Random) -> Command:
    if state.first_find:
        return rng.choice([*Keep.legal(state, state.humans[JENNIFER]), Retry()])
    if piece.mp and rng.random() < STEP_CHANCE and (step := _any_legal(state, piece, Move, rng)):
        return step
    kinds = list(actions_for(piece))
    while kinds:
        if action := _any_legal(state, piece, kinds.pop(rng.randrange(len(kinds))), rng):
            return action
    return Wait(piece.name)


def _any_legal(state: State, piece: Piece, kind: type[CharacterAction[Any]], rng: Random) -> Command | None:
    candidates = [] if kind.why_not_at_all(state, piece) else list(kind.candidates(state, piece))
    while candidates:
        action = candidates.pop(rng.randrange(len(candidates)))
        if not action.why_not_target(state, piece):
            return action
    return None
