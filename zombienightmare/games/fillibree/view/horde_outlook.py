"""What the zombies' player is told before choosing: the ways in, and what an order would do.

A barrier is a door or window that must be broken. Marks map each square to the colour that highlights it.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from attrs import astuple

from zombienightmare.core.board.grid import GROUND, Square, neighbours
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.orders import StandingOrder
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.words import counted, percent, sentence
from zombienightmare.games.fillibree.orders import squads
from zombienightmare.games.fillibree.orders.squads import Aim
from zombienightmare.games.fillibree.routes.travel import zombies_needed
from zombienightmare.games.fillibree.rules import harm
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.rules.movement import CLIMB
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.tactics.march import March, is_a_way_through
from zombienightmare.games.fillibree.tactics.rehearsal import Rehearsal
from zombienightmare.games.fillibree.tactics.swarm import Swarm, best_swarm
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey
from zombienightmare.games.fillibree.view.forecast import PlayerForecast, chance_of_any, chance_so_far

MOST_WEAK_POINTS = 3
SHORTLIST = 6  # The weak points are chosen from this many of the quickest ways in.
MOST_PUSHES = 2  # A preview names this many, and only marks the rest.


class WayIn(NamedTuple):
    """A door or window by which some zombies could get to the humans. Its costs are in movement points."""

    square: Square
    approach: int  # This is the cost of getting beside it.
    total: int  # This is the cost of getting to a human through it.
    leads_on: bool  # Passing through the barrier brings the zombies nearer to the humans.


def ways_in(view: ZombieView, zombies: Sequence[Zombie]) -> list[WayIn]:
    """Return the barriers that some zombies can get to, with the quickest way to a human first."""
    state, moves = view.state, view.moves
    to_humans = March(view, (), {0: view.squares_of(prey(state))}).field  # Each square has a walking cost.
    from_zombies = moves.costs_from(view.squares_of(zombies), moves.by_cost(view.tolls), view.burning)
    found = []
    for at in view.barriers:
        # `near_side` is the set of squares beside the barrier that the zombies can get to most cheaply.
        approach, near_side = from_zombies.nearest(moves.entering(moves.bit[at]))
        if approach < BARRED and (at.floor == GROUND or is_a_way_through(state, at)):
            from_barrier = to_humans.cost(at)
            from_near_side, _ = to_humans.nearest(near_side)
            total = approach + view.tolls[at] + from_barrier
            found.append(WayIn(at, approach, total, leads_on=from_barrier < from_near_side))
    return sorted(found, key=lambda way: (not way.leads_on, way.total))


def whole_turns(state: State, cost: float) -> int:
    """Return how many turns a zombie needs to spend `cost` movement points, which is at least one."""
    return max(1, ceil(cost / max(1, state.options.zombie_movement)))


def turns(state: State, cost: float) -> str:
    """Word the time that a zombie needs to spend `cost` movement points, as in `3 turns`."""
    return counted(whole_turns(state, cost), "turn")


class Way(NamedTuple):
    """A squad's route to its aim, as walked by the zombie that is at the median distance."""

    steps: int | None  # This counts the squares to walk, if there is a way at all.
    obstacle: Square | None  # This is the first barrier or fire on the way.
    marks: dict[Square, str]
    too_strong: Square | None = None  # The squad is too small to break this barrier.


def way_of(view: ZombieView, order: StandingOrder, zombies: Sequence[Zombie]) -> Way:
    """Find a squad's route to its aim, which is that of the zombie at the median distance from it."""
    march = squads.march_for(view, order, zombies)
    starts = sorted((zombie.at for zombie in zombies), key=march.field.cost)
    starts = [at for at in starts if march.field.cost(at) < BARRED]
    if not starts:
        return Way(steps=None, obstacle=None, marks={})
    marks = route_marks(march, starts[len(starts) // 2])
    # A climb succeeds by a roll of the die, so only the steps to the foot of the trellis are counted.
    walk = [at for at in marks if order.job != Aim.CLIMB or at.floor == GROUND]
    obstacles = [at for at in walk[:-1] if at in view.barriers or view.moves.bit[at] & view.burning]
    target_barrier = [order.square] if order.job == Aim.BREAK_IN and order.square else []
    to_break = [*(at for at in obstacles if at in view.barriers), *target_barrier]
    too_strong = next((at for at in to_break if zombies_needed(view.barriers[at]) > len(zombies)), None)
    return Way(steps=len(walk) - 1, obstacle=next(iter(obstacles), None), marks=marks, too_strong=too_strong)


def route_marks(march: March, start: Square) -> dict[Square, str]:
    """Map each square of a march's route from `start` to its highlight. The last square has a colour of its own."""
    route = march.route(start)
    return dict.fromkeys(route[1:], "later") | dict.fromkeys(route[-1:], "target")


class Outlook:
    """The horde's routes and pushes in one state, cached for the panel, map and menus. Get it from `outlook_for`."""

    def __init__(self, state: State) -> None:
        self.state, self.view = state, ZombieView(state)
        self._able = [zombie for zombie in state.zombies.values() if zombie.ready and not zombie.acted]
        self._swarms: dict[Square, Swarm] = {}
        self._squad_routes: dict[object, Way] = {}  # A key is a squad's order and its zombies' names.

    @cached_property
    def ways(self) -> list[WayIn]:
        """The barriers that any zombie can get to, with the quickest way to a human first."""
        return ways_in(self.view, list(self.state.zombies.values())) if self.state.humans else []

    @cached_property
    def weak_points(self) -> list[WayIn]:
        """The best few barriers to break to get at a human. Those that can be attacked in this turn come first."""
        shortlist = [way for way in self.ways if way.leads_on][:SHORTLIST]
        return sorted(shortlist, key=lambda way: not self.is_in_reach(way))[:MOST_WEAK_POINTS]

    @cached_property
    def _stands(self) -> Mask:
        """Every square that a zombie can walk to, counting only zombies that are near a barrier and have yet to act."""
        view, stands = self.view, 0
        for zombie in self._able:
            reach_if_unblocked, _ = view.moves.reach(zombie.at, zombie.mp)
            if reach_if_unblocked & self._beside_barriers:
                stands |= view.walk(zombie).reached
        return stands

    @cached_property
    def _beside_barriers(self) -> Mask:
        return self.view.moves.mask(near for at in self.view.barriers for near in neighbours(at))

    def is_in_reach(self, way: WayIn) -> bool:
        """Return whether a zombie that has yet to act can get beside a barrier."""
        return bool(self._stands & self.view.moves.mask(in_reach(self.state, way.square)))

    def swarm(self, barrier: Square) -> Swarm:
        """Return the best push on a barrier by the zombies that have yet to act, working it out only once."""
        if barrier not in self._swarms:
            self._swarms[barrier] = best_swarm(self.state, barrier, self._able)
        return self._swarms[barrier]

    def way(self, order: StandingOrder, zombies: Sequence[Zombie]) -> Way:
        """Return a squad's route to its aim, working it out only once."""
        key = (order, *(zombie.name for zombie in zombies))
        if key not in self._squad_routes:
            self._squad_routes[key] = way_of(self.view, order, zombies)
        return self._squad_routes[key]


@lru_cache(maxsize=1)
def _latest_outlook(key: Hashable) -> list[Outlook]:
    """Return a list, empty at first, in which `outlook_for` stores the outlook. A new key gives a new list."""
    return []


def outlook_for(state: State) -> Outlook:
    """Return the outlook of a state. It is kept until anything that it depends on changes."""
    humans = tuple((human.name, human.at, human.nerve, *human.carries) for human in state.humans.values())
    truck = astuple(state.truck) if state.truck else None
    horde_key = PlayerForecast(state).horde
    kept = _latest_outlook((id(state), horde_key, humans, truck))
    if not kept:
        kept.append(Outlook(state))
    (outlook,) = kept
    outlook.view.look_again()  # The graph of moves may have served another state since.
    return outlook


class Preview(NamedTuple):
    """What some commands would do, in words and on the map."""

    notes: list[str]
    marks: dict[Square, str]
    death: Fraction  # This is the best chance of killing any one human.


def preview(state: State, commands: Callable[[State], Iterable[Command]]) -> Preview:
    """Describe the attacks, pushes and climbs that `commands` would make, by rehearsing them on a copy of the state."""
    with Rehearsal(state) as rehearsal:
        after = rehearsal.state  # This is a copy, on which the commands are played to see what they do.
        rehearsal.play(commands(after))
    # Mark the squares, empty now, to which pieces would move.
    marks = {piece.at: "path" for piece in after.movers() if state.standing(piece.at) is None}
    notes, death_chances = [], [Fraction(0)]
    for name, chances in rehearsal.blows.items():
        human = after.humans[name]
        fatal = harm.chance_wound_kills(human)
        death_chances.append(chance_of_any(chance * fatal for chance in chances))
        to_hit = percent(chance_of_any(chances))
        notes.append(f"{counted(len(chances), 'attack')} on {human}: {to_hit} to hit")
        marks[human.at] = "threat"
    # A push that was already under way is mentioned only if these commands add a zombie to it.
    joined = {zombie.barrier for name, zombie in after.zombies.items() if not state.zombies[name].barrier}
    pushed = (zombie.barrier for zombie in after.zombies.values() if zombie.breaching)
    break_chances = {at: chance_so_far(after, at) or 0 for at in pushed if at and at in joined}
    best_first = sorted(break_chances, key=lambda at: -break_chances[at])
    for at in best_first[:MOST_PUSHES]:
        notes.append(f"{sentence(places.name(state, at))}: {percent(break_chances[at])} to break")
    if weaker := len(best_first[MOST_PUSHES:]):
        notes.append(f"{weaker} more under attack")
    marks |= dict.fromkeys(break_chances, "threat")
    if rehearsal.climbs:
        chance = chance_of_any([CLIMB.chance] * rehearsal.climbs)
        notes.append(f"Trellis: {percent(chance)} to get up")
    return Preview(notes, marks, max(death_chances))
