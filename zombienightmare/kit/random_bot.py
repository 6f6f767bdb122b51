"""The `random` player of a game on a `Board`. Any legal command may come up, though moves are the likeliest."""

from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random
from typing import Any, TypeVar

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.state import AnyPiece
from zombienightmare.kit.actions import Action
from zombienightmare.kit.board import Board
from zombienightmare.kit.game import BaseGame

T = TypeVar("T")

MOVE_CHANCE = 0.7
DECISION_CHANCE = 0.03  # This is the chance of an unasked decision, such as ending the step early.
SPENT_DECISION_CHANCE = 0.7  # That chance rises to this once the step is as good as over.
SAME_PIECE_CHANCE = 0.9  # Some actions are free, so a piece that always went on might never stop.
HUNT_CHANCE = 0.7  # A game would take hours if zombies did not usually attack or close in.


def advise(game: BaseGame[Any], state: Board[Any, Any], rng: Random) -> Advice:
    """Pick a legal command at random for whoever is to move."""
    return Advice(_any_command(game, state, rng))


def any_legal(state: Any, actions: Iterable[Action[Any]], rng: Random) -> Command | None:
    """Pick one of the actions that are legal, or return None if none is."""
    return next((action for action in _shuffled(actions, rng) if not action.why_not(state)), None)


def _shuffled(things: Iterable[T], rng: Random) -> Iterator[T]:
    """Yield the things in a random order, drawing no more random numbers than are needed."""
    left = list(things)
    while left:
        yield left.pop(rng.randrange(len(left)))


def _any_command(game: BaseGame[Any], state: Board[Any, Any], rng: Random) -> Command:
    if rng.random() < (SPENT_DECISION_CHANCE if game.is_step_spent(state) else DECISION_CHANCE):
        simple_decisions = [kind() for kind in game.decisions if not kind.parameters()]
        if command := any_legal(state, simple_decisions, rng):
            return command
    if awaited := game.awaited_decision(state):
        return any_legal(state, awaited.candidates(state), rng) or game.end_step_action()
    active = game.active_piece(state) if rng.random() < SAME_PIECE_CHANCE else None
    for piece in chain([active] if active else [], _shuffled(game.movers(state), rng)):
        command = _any_action(game, state, piece, rng)
        if command and game.owner(state, command) == game.seat(
            state
        ):  # A rival's piece may act out of turn too.
            return command
    return game.automatic_command(state) or game.end_step_action()


def _any_action(game: BaseGame[Any], state: Board[Any, Any], piece: AnyPiece, rng: Random) -> Command | None:
    if piece.name in state.zombies and rng.random() < HUNT_CHANCE and (command := _hunt(game, state, piece)):
        return command
    preferred = [game.move_action] if rng.random() < MOVE_CHANCE else []
    for kind in chain(preferred, _shuffled(game.piece_actions, rng)):
        is_able = isinstance(piece, kind.performer) and not kind.why_not_at_all(state, piece)
        if is_able and (command := any_legal(state, kind.candidates(state, piece), rng)):
            return command
    return None


def _hunt(game: BaseGame[Any], state: Board[Any, Any], zombie: AnyPiece) -> Command | None:
    """Return an attack if the zombie has one, or else a move that brings it nearer to a human."""

    def gap(square: Square) -> int:
        return min((state.map.steps(square, human.at) for human in state.humans.values()), default=0)

    for kind in game.piece_actions:
        if kind.is_attack and (attack := next(kind.legal(state, zombie), None)):
            return attack
    moves: Iterable[Any] = game.move_action.legal(state, zombie)
    return next((move for move in moves if gap(zombie.at.step(move.direction)) < gap(zombie.at)), None)
