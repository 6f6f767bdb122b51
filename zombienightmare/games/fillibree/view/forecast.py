"""What the zombies could do in their next moves, for the screen to warn of.

The screen asks after every key press, so the answers are cached. The cached functions take a `CacheKey` in place of a
state, and read its `state`. The key called `defences` changes whenever a barrier's strength may have changed, and
the one called `horde` whenever the zombies' reach may have.
"""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from math import prod
from operator import attrgetter
from typing import NamedTuple

from zombienightmare.core.board.grid import GROUND, Square, sides
from zombienightmare.core.view.frame import once_a_frame
from zombienightmare.games.fillibree.routes.breaches import best_chance
from zombienightmare.games.fillibree.routes.danger import Danger, Threat
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.insanity import hostile_jennifer
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.routes.travel import all_barriers
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.rooms import OPENINGS
from zombienightmare.games.fillibree.state.terrain import INDOORS, Tile

NEARBY_SQUARES = 3  # Outside the house, a barrier matters only if a human is this near to it.
FAR = 1000  # This stands for the distance to a human when there is none on that floor.
POSTURE = attrgetter("name", "at", "facing", "mp", "acted", "finished", "barrier", "helping", "risen_from")


class Barrier(NamedTuple):
    """A barrier that is strengthened or has zombies near it, with the chance that it breaks in their move."""

    square: Square
    strength: int
    chance: float
    is_beset: bool  # A zombie is pushing on it, or can be by the end of its move.


class CacheKey:
    """Stands for every state that gives the same answers, as an argument of cached functions. `state` is the latest."""

    state: State

    def __init__(self) -> None:
        self.dangers: dict[int, Danger] = {}  # These are kept by the number of turns that they look ahead.


@lru_cache(maxsize=64)
def _shared_key(facts: Hashable) -> CacheKey:
    """Return the one `CacheKey` for these facts about a state. The cache makes equal facts share the same object."""
    return CacheKey()


@once_a_frame
def _cache_keys(state: State) -> tuple[CacheKey, CacheKey]:
    """Return the keys `defences` and `horde`, each made from all the facts that its answers depend on."""
    truck = (state.truck.at, state.truck.driver_door, state.truck.passenger_door) if state.truck else None
    things = tuple(state.furniture.items()), tuple(state.barricades), frozenset(state.fires)
    ground = state.terrain.text(), state.terrain.width, state.options.zombie_movement
    piles = tuple((at, *pile.items, *pile.fuses) for at, pile in state.objects.items())
    leaning = tuple((human.name, human.at, human.holding) for human in state.humans.values() if human.holding)
    zombies = tuple(map(POSTURE, state.zombies.values()))
    # What Jennifer can do depends on everybody's belongings.
    insanity = (
        repr((state.humans, state.rounds, state.jammed, state.truck)) if hostile_jennifer(state) else ""
    )
    barricade_items = tuple(map(tuple, state.barricades.values()))
    defences = _shared_key((ground, truck, things, piles, leaning, barricade_items))
    horde = _shared_key((defences, state.step is Step.ZOMBIES, zombies, insanity))
    defences.state = horde.state = state
    return defences, horde


class PlayerForecast:
    """The danger as a player is shown it: who can be attacked, and which barriers may break.

    It assumes that no piece stands in a zombie's way.
    """

    def __init__(self, state: State) -> None:
        """Build the cache keys for a state. Discard the forecast when the state changes."""
        self.state = state
        self._human_squares = tuple(human.at for human in state.humans.values())
        self.defences, self.horde = _cache_keys(state)

    def danger(self, turns: int = 1) -> Danger:
        """Return the squares that can be struck within some turns."""
        return _danger(self.horde, turns)

    @cached_property
    def attackers(self) -> Mapping[str, Sequence[Threat]]:
        """The pieces that could attack each human in the zombies' next move, the nearest first."""
        return self._attackers(turns=1)

    @cached_property
    def in_reach(self) -> Mapping[str, Threat]:
        """The nearest piece that could attack each human in the zombies' next move."""
        return {name: threats[0] for name, threats in self.attackers.items()}

    @cached_property
    def in_reach_later(self) -> Mapping[str, Threat]:
        """The nearest piece that could attack each human within the zombies' next two moves."""
        return {name: threats[0] for name, threats in self._attackers(turns=2).items()}

    def _attackers(self, turns: int) -> dict[str, list[Threat]]:
        return _all_attackers(self.horde, turns, tuple(self.state.humans), self._human_squares)

    def approach(self, attacker: Threat, prey: Square) -> Square:
        """Return the door or window by which an outdoor attacker gets to the square `prey`, or else its own square."""
        return attacker.at if self.state.terrain[attacker.at] in INDOORS else _gap(self.horde, attacker, prey)

    @cached_property
    def barriers(self) -> Sequence[Barrier]:
        """The barriers that are strengthened or have zombies near, if they are in the house or close to a human.

        In the zombies' step, a chance counts only the zombies pushing now. Otherwise it is their best possible chance.
        """
        in_house, elsewhere = _house_and_other_barriers(self.defences)
        near = (at for at in elsewhere if _distance(at, self._human_squares) <= NEARBY_SQUARES)
        return _barriers(self.horde, self.defences, (*in_house, *near))

    def exposed_by(self, barrier: Square) -> list[str]:
        """Name the humans whom a zombie could attack in the move after this barrier breaks."""
        moves = moves_for(self.state, Walker.ZOMBIE)
        points_left = max(0, self.state.options.zombie_movement - 1)  # Stepping into the gap costs one.
        attackable = moves.zone(barrier, points_left) | moves.bit[barrier]
        return [name for name, human in self.state.humans.items() if moves.bit[human.at] & attackable]

    @cached_property
    def beset(self) -> Sequence[tuple[Barrier, int]]:
        """The barriers that zombies can attack, each with its distance from the nearest human on its floor."""
        return [
            (barrier, _distance(barrier.square, self._human_squares))
            for barrier in self.barriers
            if barrier.is_beset
        ]

    @property
    def pushers(self) -> Collection[str]:
        """The names of the zombies that are pushing on a barrier."""
        return _pushers(self.horde, self.defences)


@lru_cache(maxsize=256)
def _distance(square: Square, humans: tuple[Square, ...]) -> int:
    """Return how far a square is from the nearest human on its floor."""
    x, y, floor = square
    return min([max(abs(at.x - x), abs(at.y - y)) for at in humans if at.floor == floor], default=FAR)


def _danger(horde: CacheKey, turns: int) -> Danger:
    """Return the `Danger` that looks `turns` ahead, which is cached in the key, after updating its `state`."""
    danger = horde.dangers.setdefault(turns, Danger(horde.state, turns=turns))
    danger.state = horde.state
    return danger


@lru_cache(maxsize=8)
def _all_attackers(
    horde: CacheKey, turns: int, names: tuple[str, ...], squares: tuple[Square, ...]
) -> dict[str, list[Threat]]:
    """Map the name of each human who can be attacked to their attackers. `squares` says where each one is."""
    each = ((name, _attackers(horde, turns, name, at)) for name, at in zip(names, squares, strict=True))
    return {name: threats for name, threats in each if threats}


@lru_cache(maxsize=128)
def _attackers(horde: CacheKey, turns: int, name: str, at: Square) -> list[Threat]:
    """Return the threats to the named human, nearest first. `at` is passed only so that a move misses the cache."""
    return _danger(horde, turns).attackers_of(horde.state.humans[name])


@lru_cache(maxsize=64)
def _gap(horde: CacheKey, attacker: Threat, prey: Square) -> Square:
    """Return the first door or window on a zombie's way to a square, or else the square that it starts from."""
    state, moves = horde.state, moves_for(horde.state, Walker.ZOMBIE)
    walkable = attacker.stands
    gaps = walkable & tile_mask(state, OPENINGS)
    attack_squares = moves.attacks.backward(moves.bit[prey]) & walkable
    to_prey = moves.costs_to({0: attack_squares}, blocked=~walkable)
    from_attacker = moves.costs_from(moves.bit[attacker.at], blocked=~walkable)
    # A gap is on a shortest way if going through it costs nothing extra.
    on_the_way = (
        at
        for at in moves.members(gaps)
        if from_attacker.cost(at) + to_prey.cost(at) == to_prey.cost(attacker.at)
    )
    return min(on_the_way, key=from_attacker.cost, default=attacker.at)


@lru_cache(maxsize=4)
def _strengths(defences: CacheKey) -> dict[Square, tuple[int, bool]]:
    """Return each barrier's strength, and whether anything adds to it."""
    state, found = defences.state, {}
    for at in all_barriers(state):
        # A window with nothing but air outside it is no way in.
        if at.floor == GROUND or all(state.terrain[side] is not Tile.AIR for side in sides(at)):
            check = barriers.breach_check(state, at)
            found[at] = check.target, bool(check.modifiers)
    return found


@lru_cache(maxsize=4)
def _house_and_other_barriers(defences: CacheKey) -> tuple[list[Square], list[Square]]:
    """Return the barriers of the house, and all the others."""
    squares, inner = _strengths(defences), []
    if house := defences.state.terrain.house:
        (left, top, _), (right, bottom, _) = house
        inner = [at for at in squares if left <= at.x <= right and top <= at.y <= bottom]
    return inner, [at for at in squares if at not in inner]


@lru_cache(maxsize=4)
def _barriers(horde: CacheKey, defences: CacheKey, watched: tuple[Square, ...]) -> list[Barrier]:
    """Return a `Barrier` for each `watched` square that is strengthened or has zombies near it."""
    state, strengths, found = horde.state, _strengths(defences), []
    reach = state.options.zombie_movement + 1  # A zombie this far from a barrier might walk up to it.
    is_zombie_step = state.step is Step.ZOMBIES
    zombies = tuple(zombie.at for zombie in state.zombies.values())
    for at in watched:
        strength, is_strengthened = strengths[at]
        near_floors = {floor for x, y, floor in zombies if abs(x - at.x) <= reach and abs(y - at.y) <= reach}
        if not near_floors:  # No zombie is near on either floor. A chance of None means that none attacks.
            chance = None
        elif is_zombie_step:
            chance = chance_so_far(state, at)
        else:
            chance = _best_chance(horde, at)
        if is_strengthened or chance is not None or (is_zombie_step and at.floor in near_floors):
            found.append(Barrier(at, strength, float(chance or 0), chance is not None))
    return found


def chance_of_any(chances: Iterable[Fraction]) -> Fraction:
    """Return the chance that at least one of some separate rolls succeeds."""
    return 1 - prod((1 - chance for chance in chances), start=Fraction(1))


def chance_so_far(state: State, barrier: Square) -> Fraction | None:
    """Return the chance that the zombies now pushing on a barrier break it, or None if none is breaching it."""
    leaders = [zombie for zombie in state.zombies.values() if zombie.barrier == barrier and zombie.breaching]
    chances = [barriers.breach_check(state, barrier, zombie.at).chance for zombie in leaders]
    return chance_of_any(chances) if chances else None


@lru_cache(maxsize=128)
def _best_chance(horde: CacheKey, barrier: Square) -> Fraction | None:
    return best_chance(_danger(horde, 1), barrier)


@lru_cache(maxsize=4)
def _pushers(horde: CacheKey, defences: CacheKey) -> set[str]:
    """Name the zombies that are pushing on a barrier.

    The state records pushing only during the zombies' step. After that, a zombie is taken to be pushing if it has
    acted, and faces either a barrier or another zombie that is pushing.
    """
    state = horde.state
    if state.step is Step.ZOMBIES:
        return {name for name, zombie in state.zombies.items() if zombie.barrier}
    acted = {zombie.at: zombie for zombie in state.zombies.values() if zombie.acted}
    found = {at for at, zombie in acted.items() if at.step(zombie.facing) in _strengths(defences)}
    while more := [at for at, zombie in acted.items() if at not in found and at.step(zombie.facing) in found]:
        found.update(more)
    return {acted[at].name for at in found}
