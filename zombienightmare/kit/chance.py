"""The `random` player of a short game: any legal command may come up, though steps are the likeliest."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, Any

from zombienightmare.core.commands import Command
from zombienightmare.core.grid import Square
from zombienightmare.kit.actions import Play
from zombienightmare.kit.board import Piece

if TYPE_CHECKING:
    from zombienightmare.kit.short import ShortGame

STEP_CHANCE, DECISION_CHANCE = 0.7, 0.03
HUNGER = 0.4  # the share of a zombie's steps that go toward a human; with none, a game takes hours


def any_legal(state: Any, commands: Iterable[Play[Any]], chance: Random) -> Command | None:
    left = list(commands)
    while left:
        if not (command := left.pop(chance.randrange(len(left)))).refusal(state):
            return command
    return None


def _closer(game: "ShortGame[Any]", state: Any, zombie: Piece) -> Command | None:
    def gap(square: Square) -> int:
        return min(
            (abs(square.x - it.at.x) + abs(square.y - it.at.y) for it in state.humans.values()), default=0
        )

    steps: Iterable[Any] = game.orders[0].legal(state, zombie)
    return next((step for step in steps if gap(zombie.at.step(step.direction)) < gap(zombie.at)), None)


def any_command(game: "ShortGame[Any]", state: Any, chance: Random) -> Command:
    asked = game.asked(state)
    if chance.random() < DECISION_CHANCE:
        unasked = [kind() for kind in game.decisions if not kind.parameters()]
        if command := any_legal(state, unasked, chance):
            return command
    if asked:
        return any_legal(state, asked.candidates(state), chance) or game.done()
    movers = list(game.movers(state))
    first = state.turn % max(1, len(movers))  # the same all turn, so that one finishes before the next begins
    for piece in movers[first:] + movers[:first]:
        if piece.name in state.zombies and chance.random() < HUNGER and (step := _closer(game, state, piece)):
            return step
        kinds = chance.sample(game.orders, len(game.orders))
        for kind in [game.orders[0], *kinds] if chance.random() < STEP_CHANCE else kinds:
            able = isinstance(piece, kind.performer) and not kind.barred(state, piece)
            if able and (command := any_legal(state, kind.candidates(state, piece), chance)):
                return command
    return game.onward(state) or game.done()
