"""Saying which move would win the game, when there is one.

The winner depends only on how many humans die. Each move is worded in several ways, from the longest to the shortest.
"""

from collections.abc import Iterator
from itertools import chain, count

from zombienightmare.core.board.paths import reach
from zombienightmare.core.words import listed, percent
from zombienightmare.games.fillibree.actions.escaping import Drive
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for, taken
from zombienightmare.games.fillibree.routes.travel import harmful_squares
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.rules.movement import CROSS_WOODS
from zombienightmare.games.fillibree.rules.victory import VICTORY_CHART
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Truck
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.turn import MILITIA_ARRIVES
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.kit.game import HUMANS, ZOMBIES


def winning_move(state: State) -> list[str]:
    """Word the best way for the side to move to win, in full and then more briefly. With none, the list is empty."""
    if state.step is Step.HUMANS:
        return next(chain(_by_truck(state), _by_militia(state), _by_woods(state)), [])
    return next(_by_a_death(state), []) if state.step is Step.ZOMBIES else []


def _winner(state: State, *, more_deaths: int) -> str:
    """Return the side that wins if exactly `more_deaths` more humans die."""
    side, _ = VICTORY_CHART[state.killed + more_deaths]
    return side


def drives_to_go(state: State, truck: Truck) -> int | None:
    """Return how many turns of driving take the truck off the map, or None if its way is blocked."""
    for ahead in count():
        row = truck.row(-1 - ahead)  # Row -1 is just in front of the truck.
        if driving.is_way_out(state, row):
            return ahead // driving.DRIVE_DISTANCE + 1
        if not driving.is_road(state, row):
            break
    return None


def _by_truck(state: State) -> Iterator[list[str]]:
    """Yield the wordings of a win by driving off, if the truck can go and wins even if all those left behind die."""
    truck = state.truck
    driver = state.standing(truck.driver_seat) if truck else None
    if not (truck and isinstance(driver, Human) and Drive.possible(state, driver)):
        return
    left_behind = sum(not truck.part(human.at) for human in state.humans.values())
    if _winner(state, more_deaths=left_behind) != HUMANS or not (drives := drives_to_go(state, truck)):
        return
    if drives == 1:
        yield [f"{driver} can drive out now, and win", f"{driver}: drive to win"]
    else:
        yield [
            f"{driver} can drive off to win: the road is {drives} turns away",
            f"{driver} can drive to win in {drives} turns",
            f"{driver}: drive to win",
        ]


def _by_militia(state: State) -> Iterator[list[str]]:
    """Yield the wordings of a win by rescue, if the militia may come in this turn and few enough have died."""
    if state.militia_wait <= 0 and _winner(state, more_deaths=0) == HUMANS:
        chance = percent(MILITIA_ARRIVES.chance)
        yield [f"The militia may come this turn: {chance} to win", f"Militia: {chance} to win"]


def _by_woods(state: State) -> Iterator[list[str]]:
    """Yield the wordings of a win for each human who can run into the woods now, if one more escape would win."""
    living = len(state.humans)
    has_won_already = _winner(state, more_deaths=living) == HUMANS
    if has_won_already or _winner(state, more_deaths=living - 1) != HUMANS:
        return
    clearings, exits = set(state.terrain.find(Tile.CLEARING)), graph_for(state, Walker.HUMAN).exits
    blocked = taken(state) | (harmful_squares(state) - clearings)
    for human in state.humans.values():
        can_move = not Move.why_not_at_all(state, human)
        if can_move and clearings.intersection(reach(human.at, human.mp, exits, blocked)):
            chance = percent(CROSS_WOODS.chance)
            yield [
                f"{human} can run into the woods: {chance} to win, or else death",
                f"{human} can risk the woods: {chance} to win",
                f"Woods: {chance} to win",
            ]


def _by_a_death(state: State) -> Iterator[list[str]]:
    """Yield the wordings of a win for the zombies, if one more death is enough and somebody can be killed."""
    one_more_wins = state.humans and _winner(state, more_deaths=1) == ZOMBIES
    if not one_more_wins or _winner(state, more_deaths=0) == ZOMBIES:
        return
    in_reach = PlayerForecast(state).in_reach
    humans = state.humans.values()
    # A human who can move in the zombies' step is insane, and the zombies' player can lead her into harm.
    victims = [human for human in humans if human.name in in_reach or not Move.why_not_at_all(state, human)]
    if victims:
        yield [f"Killing {listed(victims, 'or')} wins for the zombies", "One more kill wins"]
