"""The most that the zombies could do against a barrier in their next move.

Each breacher stands beside the barrier and rolls a die. The helpers that push with it, its horde, each add one.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, reduce
from itertools import combinations
from math import prod
from operator import or_
from typing import NamedTuple, TypeAlias

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask, bits
from zombienightmare.games.fillibree.charts.dice import BREACH
from zombienightmare.games.fillibree.charts.people import JENNIFER
from zombienightmare.games.fillibree.routes.danger import Danger, Threat
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.terrain import LINKS

FACES = len(BREACH.faces)
MOST_PROPS_WEIGHED = 4  # With more props than this to remove, all are taken to be gone at no cost.
MOST_TRIES = 1500  # A search that takes longer gives up, and assumes that every zombie nearby can join.

# This is a set of zombies, with a bit for each. A single bit stands for one zombie.
Crowd: TypeAlias = int


def best_chance(danger: Danger, barrier: Square) -> Fraction | None:
    """Return the zombies' best chance of breaking a barrier in their next move, or None if none can get to it.

    The figure may be too high, but never too low. It allows for zombies that first remove a prop, which is
    furniture behind the barrier or a human who leans on it.
    """
    zombies = [threat for threat in danger.threats.values() if threat.name in danger.state.zombies]
    push = Push(danger.state, barrier, [zombie.stands for zombie in zombies])
    if not push.beside:
        return None
    props = _props(danger, barrier, zombies)  # This maps each prop to the zombies that could remove it.
    if len(props) > MOST_PROPS_WEIGHED:
        removals = [tuple(props)]
        props = {}  # To save time, suppose that all the props go, and that no zombie is needed to remove them.
    else:  # Try every subset of the props.
        removals = [removed for count in range(len(props) + 1) for removed in combinations(props, count)]
    for removed in removals:
        crew = Crew()  # Each prop that is to go needs a zombie of its own.
        if push.best < 1 and all(crew.fill(props[at]) for at in removed if at in props):
            for formation in push.formations(crew, _strengths(danger, barrier, push.beside, removed)):
                push.best = formation.chance
    return push.best


@cache
def _chance(strengths: tuple[int, ...], horde: int) -> Fraction:
    """Return the chance that any breacher succeeds, given the strength that each is up against.

    Each rolls one die and adds `horde`, the number of helpers. A total below the strength fails.
    """
    failing_faces = (min(FACES, max(0, strength - horde - 1)) for strength in strengths)
    return 1 - Fraction(prod(failing_faces), FACES ** len(strengths))


class Crew(dict[Crowd, Crowd]):
    """A matching of zombies to positions. It maps each chosen zombie to all the zombies that suit its position."""

    def fill(self, able: Crowd, tried: set[Crowd] | None = None) -> bool:
        """Add a position for one of the `able` zombies, reassigning others if need be. Return whether one was found.

        `tried` is for the recursion: it holds the zombies that this search has already considered.
        """
        tried = set() if tried is None else tried
        for zombie in bits(able):
            if zombie not in tried:
                tried.add(zombie)
                # Take this zombie if it is free, or if another zombie can take over its present position.
                if zombie not in self or self.fill(self[zombie], tried):
                    self[zombie] = able
                    return True
        return False


class Formation(NamedTuple):
    """Where the zombies stand to push on a barrier, one square to a mask. The helpers are in the order they join."""

    chance: Fraction
    breachers: tuple[Mask, ...]
    helpers: tuple[Mask, ...]


class Push:
    """Searches for the likeliest push on a barrier, as if no zombie were in another's way."""

    def __init__(self, state: State, barrier: Square, reaches: Sequence[Mask]) -> None:
        """`reaches` has a mask for each zombie, of the squares that it can walk to."""
        self._moves, self._barrier, self._reaches = moves_for(state, Walker.ZOMBIE), barrier, reaches
        self._links = tile_mask(state, LINKS)
        self._stands = reduce(or_, reaches, 0)  # Some zombie can walk to each of these squares.
        # These are the squares next to the barrier that some zombie can walk to.
        self.beside = self._moves.mask(in_reach(state, barrier)) & self._stands
        self.best = Fraction(0)  # This is the chance to beat. The caller raises it as formations are found.
        self._tries_left = MOST_TRIES
        self.who_can_reach, self._touching = cache(self._find_who_can_reach), cache(self._find_touching)

    def _find_who_can_reach(self, square: Mask) -> Crowd:
        """Return the zombies that can get to a square, with one bit for each."""
        return _crowd(stands & square for stands in self._reaches)

    def _find_touching(self, square: Mask) -> Mask:
        """Return the squares that are adjacent to a square, on both floors if it is the last stair or a trellis."""
        return self._moves.attacks.forward(square | self._moves.numbering.other_floor(square & self._links))

    def formations(self, crew: Crew, strengths: Mapping[Mask, int]) -> Iterator[Formation]:
        """Yield formations whose chance beats `best`, which the caller may raise meanwhile.

        `crew` has the zombies that are busy elsewhere, and `strengths` the roll needed from each square beside the
        barrier. Once the search runs out of tries, it assumes that every zombie at hand can help.
        """
        # It takes two pushers for each square that a horde stretches away from the barrier.
        near = self._moves.numbering.around(self._barrier, max(strengths.values()) // 2 + 1)
        zombies_at_hand = sum(bool(stands & near) for stands in self._reaches)
        for breacher_count in range(1, min(zombies_at_hand, len(strengths)) + 1):
            for squares in combinations(strengths, breacher_count):
                needs = tuple(strengths[square] for square in squares)
                team = Crew(crew)
                # With one helper fewer than the lowest roll needed, success is already certain.
                most_helpers = max(0, min(zombies_at_hand - breacher_count, min(needs) - 1))
                may_be_better = _chance(needs, most_helpers) > self.best
                if may_be_better and all(team.fill(self.who_can_reach(at)) for at in squares):
                    beside_pushers = reduce(or_, map(self._touching, squares))
                    candidates = beside_pushers & self.beside  # These touch both a breacher and the barrier.
                    ruled_out = ~self._stands | sum(squares)  # These are out of reach, or already taken.
                    for helpers in self._hordes(team, candidates, ruled_out, beside_pushers, most_helpers):
                        chance = _chance(needs, most_helpers if self._tries_left < 0 else len(helpers))
                        if chance > self.best:
                            yield Formation(chance, squares, helpers)
                        if self._tries_left < 0 or _chance(needs, most_helpers) <= self.best:
                            break

    def _hordes(
        self, crew: Crew, candidates: Mask, ruled_out: Mask, beside_pushers: Mask, most: int
    ) -> Iterator[tuple[Mask, ...]]:
        """Yield each arrangement of up to `most` more helpers, as their squares, for which there are enough zombies.

        `crew` has the zombies already placed. `candidates` are the squares where a helper could join now, unless they
        are `ruled_out`. A helper must touch two pushers, so placing one makes candidates of its neighbours that are
        already `beside_pushers`. Each call uses up one of the search's tries.
        """
        self._tries_left -= 1
        while most and self._tries_left >= 0 and (untried := candidates & ~ruled_out):
            square = next(bits(untried))
            ruled_out |= square
            larger_crew = Crew(crew)
            if larger_crew.fill(self.who_can_reach(square)):
                near = self._touching(square)
                widened = candidates | (beside_pushers & near)
                for rest in self._hordes(larger_crew, widened, ruled_out, beside_pushers | near, most - 1):
                    yield square, *rest
        yield ()  # Adding no more helpers is an arrangement too.


def _crowd(is_in: Iterable[object]) -> Crowd:
    """Make a `Crowd` from one true or false value for each zombie."""
    return sum(1 << number for number, passes in enumerate(is_in) if passes)


def _props(danger: Danger, barrier: Square, zombies: Sequence[Threat]) -> dict[Square, Crowd]:
    """Return the furniture and the humans that strengthen a barrier, each with the zombies that could remove it."""
    state, board = danger.state, danger.numbering
    # A sofa is listed once, under the first of its two squares.
    furniture = {min(state.halves(at)) for at in state.furniture if at.touches(barrier)}
    holders = (human.at for human in state.humans.values() if human.holding == barrier)
    props = {
        at: _crowd(zombie.zone & board.mask(state.halves(at)) for zombie in zombies)
        for at in (*sorted(furniture), *holders)
    }
    return {at: who for at, who in props.items() if who}


def _strengths(danger: Danger, barrier: Square, beside: Mask, gone: Sequence[Square]) -> dict[Mask, int]:
    """Return the roll that a breacher needs from each square beside a barrier, once the props in `gone` are gone."""
    state, board, jennifer = danger.state, danger.numbering, danger.threats.get(JENNIFER)
    if jennifer and jennifer.zone & board.around(barrier, 1):
        # An insane Jennifer who can strike this near can unlock the barrier, or take away whatever is behind it.
        _, bare = barriers.base_strength(state, barrier) or barriers.BROKEN
        _, unlocked = barriers.UNLOCKED_DOOR
        return dict.fromkeys(bits(beside), min(bare, unlocked))
    if gone:  # Use a copy of the state that lacks those props.
        wrecked = {half for at in gone for half in state.halves(at)}
        furniture = {at: kind for at, kind in state.furniture.items() if at not in wrecked}
        humans = {name: human for name, human in state.humans.items() if human.at not in gone}
        state = evolve(state, furniture=furniture, humans=humans, zombies={})
    return {board.bit[at]: barriers.breach_check(state, barrier, at).target for at in board.members(beside)}
