"""What the zombies could do in their next moves, for the screen to warn of.

It is asked for at every key, so each answer is kept for as long as what it depends on stays the same.
"""

from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from math import prod
from operator import attrgetter
from typing import NamedTuple

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import reach
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, graph_for
from zombienightmare.games.fillibree.actions.tactics.travel import all_barriers
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.rooms import OPENINGS, sides
from zombienightmare.games.fillibree.state.terrain import INDOORS, Tile

NEARBY_SQUARES = 3  # Outside the house, a barrier matters only if a human is this near to it.
FAR = 1000
POSTURE = attrgetter("name", "at", "facing", "mp", "acted", "finished", "barrier", "helping")


class Barrier(NamedTuple):
    """A barrier that is strengthened or has zombies near it, with the chance that it breaks in their move."""

    square: Square
    strength: int
    chance: float
    is_beset: bool  # A zombie is pushing on it, or can be by the end of its move.


class Attacker(NamedTuple):
    """A zombie that can get at a human."""

    name: str
    at: Square


class _Keyed:
    """Stands for every state that has some key, and holds the latest of them. Answers are cached under it."""

    state: State


@lru_cache(maxsize=64)
def _for_key(key: Hashable) -> _Keyed:
    return _Keyed()


def _keyed(key: Hashable, state: State) -> _Keyed:
    keyed = _for_key(key)
    keyed.state = state
    return keyed


class Forecast:
    """Who can be attacked, and which barriers may break. All of it assumes that no piece stands in the way."""

    def __init__(self, state: State) -> None:
        """It is valid only until the state next changes."""
        self.state, self._humans = state, tuple(human.at for human in state.humans.values())
        truck = (state.truck.at, state.truck.driver_door, state.truck.passenger_door) if state.truck else None
        things = tuple(state.furniture.items()), tuple(state.barricades), frozenset(state.fires)
        ground = state.plan.text(), state.plan.width, state.options.zombie_movement
        chairs = tuple((at, *pile.items) for at, pile in state.objects.items() if Item.CHAIR in pile.items)
        weights = tuple(
            (human.name, human.at, human.holding) for human in state.humans.values() if human.holding
        )
        postures = tuple(map(POSTURE, state.zombies.values()))
        # The keys hold all that decides where a zombie can walk, then a barrier's strength, and then the zombies.
        self.fixtures = _keyed((ground, truck, things), state)
        self.defences = _keyed(
            (self.fixtures, chairs, weights, tuple(map(tuple, state.barricades.values()))), state
        )
        self.horde = _keyed((self.defences, state.step is Step.ZOMBIES, postures), state)

    @cached_property
    def in_reach(self) -> Mapping[str, Attacker]:
        """The nearest zombie that could attack each human in the zombies' next move."""
        return self._attackers(turns=1)

    @cached_property
    def in_reach_later(self) -> Mapping[str, Attacker]:
        """The same, for that move and the one after it."""
        return self._attackers(turns=2)

    def _attackers(self, turns: int) -> dict[str, Attacker]:
        found = {}
        for name, human in self.state.humans.items():
            near = _near(self.horde, human.at, turns)
            able = (
                zombie for zombie, points in near if human.at in _targets(self.fixtures, zombie.at, points)
            )
            if attacker := next(able, None):
                found[name] = attacker
        return found

    def approach(self, attacker: Attacker, prey: Square) -> Square:
        """Return where an attacker comes from: the gap by which it gets in if it is outside, or else its square."""
        is_inside = self.state.plan[attacker.at] in INDOORS
        return (
            attacker.at
            if is_inside
            else _gap(self.fixtures, attacker.at, prey, self.state.zombies[attacker.name].mp)
        )

    @cached_property
    def barriers(self) -> Sequence[Barrier]:
        """The barriers whose strength is worth showing.

        In the zombies' own step, a chance is that of the push so far. Otherwise it is the best that they can get.
        """
        inner, outer = _watched(self.defences)
        near = (at for at in outer if _distance(at, self._humans) <= NEARBY_SQUARES)
        return _barriers(self.horde, self.defences, self.fixtures, (*inner, *near))

    def exposed_by(self, barrier: Square) -> list[str]:
        """Name the humans whom a zombie could attack in the move after this barrier breaks."""
        targets = _targets(self.fixtures, barrier, self.state.options.zombie_movement - 1)
        return [
            name for name, human in self.state.humans.items() if human.at in targets or human.at == barrier
        ]

    @cached_property
    def beset(self) -> Sequence[tuple[Barrier, int]]:
        """The barriers that zombies can attack, each with its distance from the nearest human on its floor."""
        return [
            (barrier, _distance(barrier.square, self._humans))
            for barrier in self.barriers
            if barrier.is_beset
        ]

    @property
    def pushers(self) -> Mapping[str, bool]:
        """The zombies that are pushing on a barrier, each with whether it is the one that breaches."""
        return _pushers(self.horde, self.defences)


@lru_cache(maxsize=256)
def _distance(square: Square, humans: tuple[Square, ...]) -> int:
    """Return how far a square is from the nearest human on its floor."""
    x, y, floor = square
    return min([max(abs(at[0] - x), abs(at[1] - y)) for at in humans if at[2] == floor], default=FAR)


@lru_cache(maxsize=64)
def _near(horde: _Keyed, square: Square, turns: int) -> list[tuple[Attacker, int]]:
    """Return the zombies that are near enough to strike a square in some turns, nearest first, with their points."""
    state, found = horde.state, []
    is_their_step, movement = state.step is Step.ZOMBIES, state.options.zombie_movement
    for zombie in state.zombies.values():
        points = (zombie.mp if is_their_step else movement) + (turns - 1) * movement
        if abs(zombie.at.x - square.x) <= points + 1 and abs(zombie.at.y - square.y) <= points + 1:
            is_spent = is_their_step and turns == 1 and (zombie.acted or zombie.finished)
            found += [] if is_spent else [(Attacker(zombie.name, zombie.at), points)]
    return sorted(found, key=lambda entry: entry[0].at.distance(square))


@lru_cache(maxsize=256)
def _targets(fixtures: _Keyed, start: Square, points: int) -> set[Square]:
    graph = graph_for(fixtures.state, Walker.ZOMBIE)
    return set[Square]().union(
        *map(graph.targets, reach(start, max(0, points), graph.exits, fixtures.state.fires))
    )


@lru_cache(maxsize=64)
def _gap(fixtures: _Keyed, start: Square, prey: Square, points: int) -> Square:
    state, at = fixtures.state, start
    graph, movement = graph_for(state, Walker.ZOMBIE), state.options.zombie_movement
    trips = reach(start, max(points, movement) + movement, graph.exits, state.fires)
    for direction in min(trip for stand, trip in trips.items() if prey in graph.targets(stand)).steps:
        at = next(edge.to for edge in graph.exits(at) if edge.direction is direction)
        if state.plan[at] in OPENINGS:
            return at
    return start


@lru_cache(maxsize=4)
def _strengths(defences: _Keyed) -> dict[Square, tuple[int, bool]]:
    """Return each barrier's strength, and whether anything adds to it."""
    state, found = defences.state, {}
    for at in all_barriers(state):
        # A window with nothing but air outside it is no way in.
        if not at.floor or all(state.plan[side] is not Tile.AIR for side in sides(at)):
            check = barriers.breach_check(state, at)
            found[at] = check.target, bool(check.modifiers)
    return found


@lru_cache(maxsize=4)
def _watched(defences: _Keyed) -> tuple[list[Square], list[Square]]:
    """Return the barriers of the house, and all the others."""
    house, squares = defences.state.plan.house, _strengths(defences)
    inner = [
        at
        for at in squares
        if house and house[0].x <= at.x <= house[1].x and house[0].y <= at.y <= house[1].y
    ]
    return inner, [at for at in squares if at not in inner]


@lru_cache(maxsize=4)
def _barriers(
    horde: _Keyed, defences: _Keyed, fixtures: _Keyed, watched: tuple[Square, ...]
) -> list[Barrier]:
    state, strengths, found = horde.state, _strengths(defences), []
    span, is_their_step = state.options.zombie_movement + 1, state.step is Step.ZOMBIES
    squares = tuple(zombie.at for zombie in state.zombies.values())
    for at in watched:
        strength, is_strengthened = strengths[at]
        floors = {floor for x, y, floor in squares if abs(x - at.x) <= span and abs(y - at.y) <= span}
        if not floors:
            chance = None
        elif is_their_step:
            chance = _chance_so_far(state, at)
        else:
            chance = _best_chance(_keyed((fixtures, squares, strength), state), at)
        if is_strengthened or chance is not None or (is_their_step and at.floor in floors):
            found.append(Barrier(at, strength, float(chance or 0), chance is not None))
    return found


def _chance_so_far(state: State, barrier: Square) -> Fraction | None:
    leaders = [zombie for zombie in state.zombies.values() if zombie.barrier == barrier and zombie.breaching]
    misses = (1 - barriers.breach_check(state, barrier, zombie.at).chance for zombie in leaders)
    return 1 - prod(misses, start=Fraction(1)) if leaders else None


@lru_cache(maxsize=128)
def _best_chance(keyed: _Keyed, barrier: Square) -> Fraction | None:
    """Plan a swarm by rested zombies. Only the humans who hold a barrier are sure to be where they are now."""
    from zombienightmare.games.fillibree.actions.tactics.swarm import (
        plan_swarm,
    )  # A new game starts without it.

    state, movement = keyed.state, keyed.state.options.zombie_movement
    rested = {name: Zombie(name, zombie.at, mp=movement) for name, zombie in state.zombies.items()}
    holders = {name: human for name, human in state.humans.items() if human.holding}
    swarm = plan_swarm(evolve(state, humans=holders, zombies=rested), barrier, rested.values())
    return swarm.chance if swarm.breachers else None


@lru_cache(maxsize=4)
def _pushers(horde: _Keyed, defences: _Keyed) -> dict[str, bool]:
    """The state forgets who pushes when the roll is made. Until they move again, it shows in how they stand."""
    state = horde.state
    if state.step is Step.ZOMBIES:
        return {name: zombie.breaching for name, zombie in state.zombies.items() if zombie.barrier}
    acted = {zombie.at: zombie for zombie in state.zombies.values() if zombie.acted}
    found = {at: True for at, zombie in acted.items() if at.step(zombie.facing) in _strengths(defences)}
    while more := [at for at, zombie in acted.items() if at not in found and at.step(zombie.facing) in found]:
        found |= dict.fromkeys(more, False)
    return {acted[at].name: is_breacher for at, is_breacher in found.items()}
