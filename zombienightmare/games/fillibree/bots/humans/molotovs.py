"""When the humans' bot lights a bottle, and where it throws it."""

from collections.abc import Iterator
from math import fsum

from zombienightmare.core.board.grid import Square, within
from zombienightmare.games.fillibree.actions import flames, items
from zombienightmare.games.fillibree.bots.humans.goals import Goal
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules import throwing
from zombienightmare.games.fillibree.state.pieces import Human

# These are the chances that a blast kills someone at each distance from the square aimed at.
KILL_CHANCES = (0.8, 0.45, 0.08, 0.02)
HUMAN_LIFE = 12  # A human is worth this many zombies.
KILLS_TO_LIGHT = 1.8
SMALLEST_CROWD = 3
TRUCK_WORTH = 3  # A blast near the tank costs this many zombies.
LAST_CHANCE_WORTH = 100  # Throwing is worth this much more if the bottle would explode in the hand.


def goals(view: HumanView, human: Human) -> Iterator[Goal]:
    """Yield a goal to throw the bottle that a human has lit, or to light one for a crowd."""
    state, here, zeal = view.state, view.moves.bit[human.at], view.weights.zeal
    if Item.MOLOTOV in human.carries:
        if aim := _best_aim(view, human, list(within(human.at, throwing.throw_rating(human)))):
            kills, square = aim
            is_last_chance = human.carries.fuses[0] == 1
            urgency = LAST_CHANCE_WORTH if is_last_chance else -zeal / 2
            reason = "fire thins a crowd" if kills > 0 else "the bottle is about to go off"
            yield Goal(reason, here, urgency + zeal * kills, items.Throw(human.name, Item.MOLOTOV, square))
    elif Item.LIQUOR in human.carries and not flames.Light.why_not_piece(state, human):
        on_this_floor = (zombie.at for zombie in state.zombies.values() if zombie.at.floor == human.at.floor)
        crowd = [at for at in on_this_floor if at.distance(human.at) <= throwing.throw_rating(human)]
        if len(crowd) >= SMALLEST_CROWD and (aim := _best_aim(view, human, crowd)):
            kills, _ = aim
            if kills >= KILLS_TO_LIGHT:
                reason = "a crowd is within a bottle's throw"
                yield Goal(reason, here, zeal * kills / 2, flames.Light(human.name))


def _best_aim(view: HumanView, human: Human, squares: list[Square]) -> tuple[float, Square] | None:
    """Return the best of some squares that a bottle can be thrown at, with its worth in zombies destroyed."""
    state = view.state
    aims = sorted(
        ((_kills(view, throwing.falling(state, at)), at) for at in squares if at in state.terrain),
        reverse=True,
    )
    return next((aim for aim in aims if not throwing.why_not_throw(state, human, Item.MOLOTOV, aim[1])), None)


def _kills(view: HumanView, square: Square) -> float:
    """Return how many zombies a bottle aimed at a square would destroy, less the risk to humans and the truck."""
    state = view.state
    near = [
        piece
        for piece in state.pieces()
        if piece.at.floor == square.floor and piece.at.distance(square) <= throwing.WORST_BLAST
    ]
    kills = fsum(
        KILL_CHANCES[piece.at.distance(square)] * (-HUMAN_LIFE if isinstance(piece, Human) else 1)
        for piece in near
    )
    if state.truck and not square.floor and state.truck.tank.distance(square) <= 2 * throwing.WORST_BLAST:
        return kills - TRUCK_WORTH
    return kills
