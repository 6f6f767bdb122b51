"""The `random` player of a short game: any legal command may come up, though steps are the likeliest."""

from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.commands import Command
from zombienightmare.kit.actions import Action
from zombienightmare.kit.board import Piece

if TYPE_CHECKING:
    from zombienightmare.kit.short import ShortGame

T = TypeVar("T")
STEP_CHANCE, DECISION_CHANCE, PERSISTENCE = 0.7, 0.03, 0.9
HUNGER = 0.7  # how often a zombie attacks or closes in, if it can; with none, a game takes hours


def _shuffled(things: Iterable[T], rng: Random) -> Iterator[T]:
    """Only as far as it is read."""
    left = list(things)
    while left:
        yield left.pop(rng.randrange(len(left)))


def any_legal(state: Any, commands: Iterable[Action[Any]], rng: Random) -> Command | None:
    return next((command for command in _shuffled(commands, rng) if not command.why_not(state)), None)


def _hunt(game: "ShortGame[Any]", state: Any, zombie: Piece) -> Command | None:
    def gap(square: Square) -> int:
        return min((state.map.steps(square, human.at) for human in state.humans.values()), default=0)

    for kind in game.orders:
        if kind.shortcut == "f" and (attack := next(kind.legal(state, zombie), None)):
            return attack
    steps: Iterable[Any] = game.orders[0].legal(state, zombie)
    return next((step for step in steps if gap(zombie.at.step(step.direction)) < gap(zombie.at)), None)


def any_command(game: "ShortGame[Any]", state: Any, rng: Random) -> Command:
    asked = game.asked(state)
    if rng.random() < (STEP_CHANCE if game.is_spent(state) else DECISION_CHANCE):
        unasked = [kind() for kind in game.decisions if not kind.parameters()]
        if command := any_legal(state, unasked, rng):
            return command
    if asked:
        return any_legal(state, asked.candidates(state), rng) or game.done()
    busy = game.busy(state) if rng.random() < PERSISTENCE else ()  # never always: some orders are free
    for piece in chain(busy, _shuffled(game.movers(state), rng)):
        if piece.name in state.zombies and rng.random() < HUNGER and (order := _hunt(game, state, piece)):
            return order
        for kind in chain(game.orders[: rng.random() < STEP_CHANCE], _shuffled(game.orders, rng)):
            able = isinstance(piece, kind.performer) and not kind.why_not_at_all(state, piece)
            if able and (command := any_legal(state, kind.candidates(state, piece), rng)):
                return command
    return game.automatic_command(state) or game.done()
