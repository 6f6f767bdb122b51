"""The `random` player of a short game: any legal command may come up, though steps are the likeliest."""

from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.commands import Command
from zombienightmare.kit.actions import Play
from zombienightmare.kit.board import Piece

if TYPE_CHECKING:
    from zombienightmare.kit.short import ShortGame

T = TypeVar("T")
STEP_CHANCE, DECISION_CHANCE, PERSISTENCE = 0.7, 0.03, 0.9
HUNGER = 0.7  # how often a zombie attacks or closes in, if it can; with none, a game takes hours


def _shuffled(things: Iterable[T], chance: Random) -> Iterator[T]:
    """Only as far as it is read."""
    left = list(things)
    while left:
        yield left.pop(chance.randrange(len(left)))


def any_legal(state: Any, commands: Iterable[Play[Any]], chance: Random) -> Command | None:
    return next((command for command in _shuffled(commands, chance) if not command.refusal(state)), None)


def _hunt(game: "ShortGame[Any]", state: Any, zombie: Piece) -> Command | None:
    def gap(square: Square) -> int:
        return min((state.map.steps(square, human.at) for human in state.humans.values()), default=0)

    for kind in game.orders:
        if kind.shortcut == "f" and (attack := next(kind.legal(state, zombie), None)):
            return attack
    steps: Iterable[Any] = game.orders[0].legal(state, zombie)
    return next((step for step in steps if gap(zombie.at.step(step.direction)) < gap(zombie.at)), None)


def any_command(game: "ShortGame[Any]", state: Any, chance: Random) -> Command:
    asked = game.asked(state)
    if chance.random() < (STEP_CHANCE if game.is_spent(state) else DECISION_CHANCE):
        unasked = [kind() for kind in game.decisions if not kind.parameters()]
        if command := any_legal(state, unasked, chance):
            return command
    if asked:
        return any_legal(state, asked.candidates(state), chance) or game.done()
    busy = game.busy(state) if chance.random() < PERSISTENCE else ()  # never always: some orders are free
    for piece in chain(busy, _shuffled(game.movers(state), chance)):
        if piece.name in state.zombies and chance.random() < HUNGER and (order := _hunt(game, state, piece)):
            return order
        for kind in chain(game.orders[: chance.random() < STEP_CHANCE], _shuffled(game.orders, chance)):
            able = isinstance(piece, kind.performer) and not kind.barred(state, piece)
            if able and (command := any_legal(state, kind.candidates(state, piece), chance)):
                return command
    return game.automatic_command(state) or game.done()
