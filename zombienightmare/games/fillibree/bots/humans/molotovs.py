"""When the humans' bot lights a bottle, and where it throws it."""

from collections.abc import Iterator
from math import fsum

from zombienightmare.core.board.grid import GROUND, Square, within
from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.actions import flames, items
from zombienightmare.games.fillibree.bots.humans.goals import Goal
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.rules import throwing
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.rooms import STEPS
from zombienightmare.games.fillibree.state.terrain import Tile

# These are the chances that a blast kills someone at each distance from the square aimed at.
KILL_CHANCES = (0.8, 0.45, 0.08, 0.02)
HUMAN_LIFE = 12  # A human is worth this many zombies.
SMALLEST_CROWD, CROWD_AT_THE_STAIRS = 3, 5
TRUCK_WORTH = 3  # A blast near the tank costs this many zombies.
LAST_CHANCE_WORTH = 100  # Throwing is worth this much more if the bottle would explode in the hand.


def goals(view: HumanView, human: Human) -> Iterator[Goal]:
    """Yield a goal to throw the human's lit bottle or, if enough zombies are in range, to light one."""
    state, here, zeal = view.state, view.moves.bit[human.at], view.weights.zeal
    if Item.MOLOTOV in human.carries:
        if aim := _best_aim(view, human, list(within(human.at, throwing.throw_rating(human)))):
            kills, square = aim
            is_last_chance = human.carries.fuses[0] == 1  # If not, a poor throw can wait for a better one.
            urgency = LAST_CHANCE_WORTH if is_last_chance else -zeal / 2
            reason = "fire thins a crowd" if kills > 0 else "the bottle is about to go off"
            yield Goal(reason, here, urgency + zeal * kills, items.Throw(human.name, Item.MOLOTOV, square))
    elif Item.LIQUOR in human.carries and not flames.Light.why_not_piece(state, human):  # It can be lit.
        on_this_floor = (zombie.at for zombie in state.zombies.values() if zombie.at.floor == human.at.floor)
        crowd = [at for at in on_this_floor if at.distance(human.at) <= throwing.throw_rating(human)]
        stairs = [at for at in view.moves.members(_stairs_to_block(view)) if at.floor == human.at.floor]
        if (stairs or len(crowd) >= SMALLEST_CROWD) and (aim := _best_aim(view, human, crowd + stairs)):
            kills, _ = aim
            if kills >= view.weights.kills_to_light:
                reason = "a crowd is within a bottle's throw"
                yield Goal(reason, here, zeal * kills / 2, flames.Light(human.name))


def _best_aim(view: HumanView, human: Human, squares: list[Square]) -> tuple[float, Square] | None:
    """Return the best legal throw at one of `squares`, as (its worth in zombies destroyed, the square), or None."""
    state = view.state
    stairs, bit = _stairs_to_block(view), view.moves.bit

    def worth(square: Square) -> float:
        blocking_bonus = view.weights.blocking_worth if bit[square] & stairs else 0
        return _kills(view, throwing.falling(state, square)) + blocking_bonus

    aims = sorted(((worth(at), at) for at in squares if at in state.terrain), reverse=True)
    return next((aim for aim in aims if not throwing.why_not_throw(state, human, Item.MOLOTOV, aim[1])), None)


def _stairs_to_block(view: HumanView) -> Mask:
    """Return the last stair's square if it is worth setting alight, or else an empty mask.

    It is worth it when a crowd is near the stairs, all the humans are upstairs, and no stair is burning yet.
    """
    state, outlook = view.state, view.outlook
    is_worth_it = view.weights.blocking_worth and outlook.by_the_stairs.bit_count() >= CROWD_AT_THE_STAIRS
    if not is_worth_it or any(human.at.floor == GROUND for human in state.humans.values()):
        return 0
    return 0 if view.zombie_view.burning & tile_mask(state, STEPS) else tile_mask(state, [Tile.LAST_STAIR])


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
    truck = state.truck
    if truck and square.floor == GROUND and truck.tank.distance(square) <= 2 * throwing.WORST_BLAST:
        return kills - TRUCK_WORTH
    return kills
