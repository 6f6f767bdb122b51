"""The `random` player of every game. Any legal command may come up, though moves are the likeliest."""

from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random
from typing import Any, TypeVar

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.state import AnyPiece, AnyState
from zombienightmare.kit.actions import Action
from zombienightmare.kit.board import BaseState
from zombienightmare.kit.game import BaseGame

T = TypeVar("T")

MOVE_CHANCE = 0.7
SPENT_DECISION_CHANCE = 0.7  # Once a step is as good as over, a decision such as `done` is this likely.
SAME_PIECE_CHANCE = 0.9  # Some actions are free, so a piece that always went on might never stop.
HUNT_CHANCE = 0.7  # A game would take hours if zombies did not usually attack or close in.


def advise(game: BaseGame[Any], state: AnyState, rng: Random) -> Advice:
    """Pick a legal command at random for whoever is to move."""
    return Advice(_any_command(game, state, rng))


def any_legal(state: AnyState, actions: Iterable[Action[Any]], rng: Random) -> Command | None:
    """Pick one of the actions that are legal, or return None if none is."""
    return next((action for action in _shuffled(actions, rng) if not action.why_not(state)), None)


def _shuffled(things: Iterable[T], rng: Random) -> Iterator[T]:
    """Yield the things in a random order, drawing no more random numbers than are needed."""
    left = list(things)
    while left:
        yield left.pop(rng.randrange(len(left)))


def _any_command(game: BaseGame[Any], state: AnyState, rng: Random) -> Command:
    """Pick a legal command: now and then a decision such as `done`, else an awaited answer or a piece's action."""
    if rng.random() < (SPENT_DECISION_CHANCE if game.is_step_spent(state) else game.random_decision_chance):
        simple_decisions = [kind() for kind in game.decisions if not kind.parameters()]
        if command := any_legal(state, simple_decisions, rng):
            return command
    if awaited := game.awaited_decision(state):
        return any_legal(state, awaited.candidates(state), rng) or game.end_step_action()
    for piece in _pieces(game, state, rng):
        command = _any_action(game, state, piece, rng)
        # A rival's piece may be able to act out of turn, but is not this seat's to command.
        if command and game.owner(state, command) == game.seat(state):
            return command
    return game.automatic_command(state) or game.end_step_action()


def _pieces(game: BaseGame[Any], state: AnyState, rng: Random) -> Iterator[AnyPiece]:
    """Yield the pieces to try in random order, usually starting with the one that has already begun to act."""
    if rng.random() < SAME_PIECE_CHANCE and (active := game.active_piece(state)):
        yield active
    yield from _shuffled(game.pieces_to_try(state), rng)


def _any_action(game: BaseGame[Any], state: AnyState, piece: AnyPiece, rng: Random) -> Command | None:
    """Pick a legal action for a piece, favouring moves and a zombie's hunt. Return None if it has none."""
    # Hunting needs the distances that only the kit's own board keeps.
    may_hunt = piece.name in state.zombies and isinstance(state, BaseState)
    if may_hunt and rng.random() < HUNT_CHANCE and (command := _hunt(game, state, piece)):
        return command
    kinds = game.actions_to_try(state, piece)
    preferred = [game.move_action] if rng.random() < MOVE_CHANCE and game.move_action in kinds else []
    for kind in chain(preferred, _shuffled(kinds, rng)):
        if isinstance(piece, kind.performer) and not kind.why_not_at_all(state, piece):
            for action in _shuffled(kind.candidates(state, piece), rng):
                if not action.why_not_target(state, piece):
                    return action
    return None


def _hunt(game: BaseGame[Any], state: Any, zombie: AnyPiece) -> Command | None:
    """Return an attack if the zombie has one, or else a move that brings it nearer to a human."""

    def gap(square: Square) -> int:
        """Count the moves from a square to the nearest human."""
        return min((state.map.steps(square, human.at) for human in state.humans.values()), default=0)

    for kind in game.piece_actions:
        if kind.is_attack and (attack := next(kind.legal(state, zombie), None)):
            return attack
    moves: Iterable[Any] = game.move_action.legal(state, zombie)
    return next((move for move in moves if gap(zombie.at.step(move.direction)) < gap(zombie.at)), None)
