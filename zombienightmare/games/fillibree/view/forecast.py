"""What the zombies could do in their next move, for the screen to warn of.

It is asked for at every key, so each answer is kept for as long as what it depends on stays the same.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from attrs import evolve, field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import reach
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, graph_for
from zombienightmare.games.fillibree.actions.tactics.swarm import plan_swarm
from zombienightmare.games.fillibree.actions.tactics.travel import all_barriers
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.games.fillibree.state.rooms import OPENINGS, sides
from zombienightmare.games.fillibree.state.terrain import INDOORS, Tile

NEARBY_SQUARES = 3  # Outside the house, a barrier matters only if a human is this near to it.


class Barrier(NamedTuple):
    """A barrier that is strengthened or has zombies near it, with the chance that it breaks in their move."""

    strength: int
    chance: Fraction
    is_beset: bool  # A zombie is pushing on it, or can be by the end of its move.


@frozen(cache_hash=True)
class _Keyed:
    """A state that counts as equal to any other with the same key."""

    key: object
    state: State = field(eq=False)


def _fixtures(state: State) -> _Keyed:
    """Key a state by all that decides where a zombie can walk."""
    truck = state.truck and (state.truck.at, state.truck.driver_door, state.truck.passenger_door)
    things = tuple(state.furniture.items()), tuple(state.barricades), frozenset(state.fires)
    return _Keyed((state.plan.text(), state.plan.width, truck, things), state)


def _defences(state: State) -> _Keyed:
    """Key a state by all that decides a barrier's strength."""
    chairs = tuple((at, len(pile)) for at, pile in state.objects.items() if Item.CHAIR in pile.items)
    weights = tuple((human.name, human.at, human.holding) for human in state.humans.values() if human.holding)
    return _Keyed((_fixtures(state), chairs, weights, tuple(map(tuple, state.barricades.values()))), state)


def attackers(state: State, turns: int = 1) -> dict[str, list[Zombie]]:
    """Return the zombies that could attack each human within some turns if nobody were in the way, nearest first."""
    found: dict[str, list[Zombie]] = {}
    fixtures, is_their_step, movement = (
        _fixtures(state),
        state.step is Step.ZOMBIES,
        state.options.zombie_movement,
    )
    humans = [(human.name, human.at) for human in state.humans.values()]
    for zombie in state.zombies.values():
        if is_their_step and turns == 1 and (zombie.acted or zombie.finished):
            continue
        points, (x, y, _) = (zombie.mp if is_their_step else movement) + (turns - 1) * movement, zombie.at
        for name, at in humans:
            is_near = abs(at.x - x) <= points + 1 and abs(at.y - y) <= points + 1
            if is_near and at in _targets(fixtures, zombie.at, points):
                found.setdefault(name, []).append(zombie)
    return {
        name: sorted(found[name], key=lambda zombie: zombie.at.distance(at))
        for name, at in humans
        if name in found
    }


@lru_cache(maxsize=256)
def _targets(fixtures: _Keyed, start: Square, points: int) -> set[Square]:
    graph = graph_for(fixtures.state, Walker.ZOMBIE)
    return set[Square]().union(*map(graph.targets, reach(start, points, graph.exits, fixtures.state.fires)))


def approach(state: State, zombie: Zombie, human: Human) -> Square:
    """Return where an attacker comes from: the gap by which it gets in if it is outside, or else its own square."""
    if state.plan[zombie.at] in INDOORS:
        return zombie.at
    return _gap(
        _fixtures(state),
        zombie.at,
        human.at,
        max(zombie.mp, movement := state.options.zombie_movement) + movement,
    )


@lru_cache(maxsize=64)
def _gap(fixtures: _Keyed, start: Square, prey: Square, points: int) -> Square:
    state = fixtures.state
    graph = graph_for(state, Walker.ZOMBIE)
    trips = reach(start, points, graph.exits, state.fires)
    at = start
    for direction in min(trip for stand, trip in trips.items() if prey in graph.targets(stand)).steps:
        at = next(edge.to for edge in graph.exits(at) if edge.direction is direction)
        if state.plan[at] in OPENINGS:
            return at
    return start


def barriers_of_note(state: State) -> Mapping[Square, Barrier]:
    """Return the barriers whose strength is worth showing.

    In the zombies' own step, a chance is that of the push so far. At other times it is the best that they can get.
    """
    house = state.plan.house
    defences = _defences(state)
    watched = tuple(
        at
        for at in _strengths(defences)
        if (house and house[0].x <= at.x <= house[1].x and house[0].y <= at.y <= house[1].y)
        or any(human.at.distance(at) <= NEARBY_SQUARES for human in state.humans.values())
    )
    horde = tuple((zombie.at, zombie.barrier, zombie.helping) for zombie in state.zombies.values())
    return _barriers(
        _Keyed((defences, state.step is Step.ZOMBIES, state.options.zombie_movement, horde), state), watched
    )


@lru_cache(maxsize=4)
def _strengths(defences: _Keyed) -> dict[Square, tuple[int, bool]]:
    """Return each barrier's strength, and whether anything adds to it."""
    state = defences.state
    # A window with nothing but air outside it is no way in.
    ways_in = (
        at
        for at in all_barriers(state)
        if not at.floor or all(state.plan[side] is not Tile.AIR for side in sides(at))
    )
    checks = {at: barriers.breach_check(state, at) for at in ways_in}
    return {at: (check.target, bool(check.modifiers)) for at, check in checks.items()}


@lru_cache(maxsize=4)
def _barriers(keyed: _Keyed, watched: tuple[Square, ...]) -> dict[Square, Barrier]:
    state, found = keyed.state, {}
    strengths, span = _strengths(_defences(state)), state.options.zombie_movement + 1
    squares = tuple(zombie.at for zombie in state.zombies.values())
    for at in watched:
        strength, is_strengthened = strengths[at]
        is_near = any(abs(x - at.x) <= span and abs(y - at.y) <= span for x, y, _ in squares)
        if not is_near:
            chance = None
        elif state.step is Step.ZOMBIES:
            chance = _chance_so_far(state, at)
        else:
            chance = _best_chance(_Keyed((_fixtures(state), squares, span, strength), state), at)
        is_faced = is_near and any(
            other.floor == at.floor and other.distance(at) <= span for other in squares
        )
        if is_strengthened or chance is not None or (is_faced and state.step is Step.ZOMBIES):
            found[at] = Barrier(strength, chance or Fraction(0), chance is not None)
    return found


def _chance_so_far(state: State, barrier: Square) -> Fraction | None:
    leaders = [zombie for zombie in state.zombies.values() if zombie.barrier == barrier and zombie.breaching]
    misses = (1 - barriers.breach_check(state, barrier, zombie.at).chance for zombie in leaders)
    return 1 - prod(misses, start=Fraction(1)) if leaders else None


@lru_cache(maxsize=128)
def _best_chance(keyed: _Keyed, barrier: Square) -> Fraction | None:
    """Plan a swarm by rested zombies. Only the humans who hold a barrier are sure to be where they are now."""
    state = keyed.state
    rested = {
        name: Zombie(name, zombie.at, mp=state.options.zombie_movement)
        for name, zombie in state.zombies.items()
    }
    holders = {name: human for name, human in state.humans.items() if human.holding}
    swarm = plan_swarm(evolve(state, humans=holders, zombies=rested), barrier, rested.values())
    return swarm.chance if swarm.breachers else None


def pushers(state: State) -> dict[str, bool]:
    """Return the zombies that are pushing on a barrier, each with whether it is the one that breaches.

    The state forgets this when the roll is made. Until they move again it shows in how they stand.
    """
    if state.step is Step.ZOMBIES:
        return {name: zombie.breaching for name, zombie in state.zombies.items() if zombie.barrier}
    facing = {zombie.at: zombie for zombie in state.zombies.values() if zombie.acted}
    if not facing:
        return {}
    standing = _strengths(_defences(state))
    found = {at: True for at, zombie in facing.items() if at.step(zombie.facing) in standing}
    while more := [
        at for at, zombie in facing.items() if at not in found and at.step(zombie.facing) in found
    ]:
        found |= dict.fromkeys(more, False)
    return {facing[at].name: is_breacher for at, is_breacher in found.items()}
