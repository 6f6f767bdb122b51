"""Planning the best breach that some zombies can make on one barrier this turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from fractions import Fraction
from functools import partial
from math import prod
from typing import Self

from attrs import define, evolve, field

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.board.masks import Mask, bits
from zombienightmare.core.board.rings import Rings
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.horde import Breach, Contribute, Destroy
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.charts.dice import BREACH
from zombienightmare.games.fillibree.routes.breaches import Crew, Crowd, Formation, Push
from zombienightmare.games.fillibree.routes.graph import Walker, burning, taken
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.rules.geometry import in_reach, target_squares
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import LINKS, Tile
from zombienightmare.games.fillibree.tactics.rehearsal import Rehearsal
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView

MOST_BREACHERS = 3  # Only this many fit along one side of a door.
MOST_TRIES, TRIES_PER_FORMATION = 150, 25  # These limit the placings that `_FormationPlanner` tries.


@define
class Swarm:
    """A planned push on one barrier, with its commands and chance. Its pushers are breachers, who roll, and helpers."""

    barrier: Square
    commands: list[Command] = field(factory=list)
    pushers: dict[Square, str] = field(factory=dict)  # This names every pusher, old or new, by square.
    breachers: list[Square] = field(factory=list)
    joining: list[str] = field(factory=list)  # These are the names of the zombies that `commands` uses.
    chance: Fraction = Fraction(0)

    @property
    def horde(self) -> int:
        """The number of helpers in the push. Each adds 1 to every breacher's roll."""
        return len(self.pushers) - len(self.breachers)


def _near(barrier: Square, zombies: Sequence[Zombie]) -> list[Zombie]:
    """Return the zombies that might join a push. The larger the crowd, the farther back they can stand."""
    return [zombie for zombie in zombies if zombie.at.distance(barrier) <= zombie.mp + 2 + len(zombies) // 3]


def _breach_checks(state: State, barrier: Square) -> dict[Square, Check]:
    """Map each square from which a barrier can be attacked to the roll that a breacher would make there."""
    return {at: barriers.breach_check(state, barrier, at) for at in in_reach(state, barrier)}


def plan_swarm(state: State, barrier: Square, zombies: Iterable[Zombie], keep_clear: Mask = 0) -> Swarm:
    """Plan, by a quick greedy search, the zombies' likeliest breach of a barrier this turn. Its chance may be 0.

    Each breacher rolls a die, and each helper adds to every roll, so several breachers can be better than one.
    No helper stands on the squares of `keep_clear`.
    """
    able = _near(barrier, [zombie for zombie in zombies if zombie.ready and not zombie.acted])
    checks = _breach_checks(state, barrier) if able else {}
    new_planner = partial(_SwarmPlanner, state, barrier, able, checks, keep_clear)
    best = new_planner().gather(most_breachers=1)
    for breachers in range(2, MOST_BREACHERS + 1):
        if 0 < best.chance < 1 and len(best.pushers) > breachers:
            best = max(best, new_planner().gather(breachers), key=lambda swarm: swarm.chance)
    return best


def best_swarm(state: State, barrier: Square, zombies: Iterable[Zombie]) -> Swarm:
    """Return the likeliest breach, by a slower search than `plan_swarm`'s. It may begin by wrecking furniture."""
    able = [zombie for zombie in zombies if zombie.ready and not zombie.acted]
    best = plan_swarm(state, barrier, able)
    if best.chance == 1 or not best.joining:
        return best
    if len(best.pushers) == len(best.joining):  # Formations are tried only if nobody is pushing yet.
        best = _FormationPlanner(state, barrier, able, best).search()
    for swarm in _after_wrecking(state, barrier, able):
        best = max(best, swarm, key=lambda swarm: swarm.chance)
    return best


def _after_wrecking(state: State, barrier: Square, able: Sequence[Zombie]) -> Iterator[Swarm]:
    """For each piece of furniture that props up a barrier, yield the best breach that begins by wrecking it."""
    for prop in [at for at in neighbours(barrier) if at in state.furniture]:
        view = ZombieView(state)
        beside_prop = view.moves.mask(in_reach(state, prop))
        near = (zombie for zombie in able if zombie.at.distance(prop) <= zombie.mp + 1)
        # The wrecker is the zombie farthest from the barrier, which leaves the nearer ones to push.
        for zombie in sorted(near, key=lambda zombie: -zombie.at.distance(barrier)):
            walk = view.walk(zombie)
            if squares := view.moves.members(walk.reached & beside_prop):
                steps = view.moves.steps(walk, max(squares, key=barrier.distance))
                commands: list[Command] = [Move(zombie.name, direction) for direction in steps]
                commands.append(Destroy(zombie.name, prop))
                with Rehearsal(state) as rehearsal:
                    rehearsal.play(commands)
                    copies = [rehearsal.state.zombies[each.name] for each in able]
                    swarm = best_swarm(rehearsal.state, barrier, copies)
                yield evolve(swarm, commands=commands + swarm.commands, joining=[zombie.name, *swarm.joining])
                break


class _SwarmPlanner:
    """Builds a `Swarm` one zombie at a time. It tracks the planned moves in `blocked`, and never changes the state."""

    def __init__(
        self,
        state: State,
        barrier: Square,
        zombies: Sequence[Zombie],
        checks: Mapping[Square, Check],
        keep_clear: Mask = 0,
    ) -> None:
        """`checks` has the roll that a breacher would make now from each square beside the barrier."""
        self.state, self.barrier, self.checks, self.keep_clear = state, barrier, checks, keep_clear
        self.waiting = sorted(zombies, key=lambda zombie: zombie.at.distance(barrier))
        self.moves = moves_for(state, Walker.ZOMBIE)
        self.blocked = self.moves.mask(taken(state) | burning(state)) | tile_mask(state, [Tile.TRELLIS])
        self.swarm = Swarm(barrier)
        self.touching: dict[Square, list[Square]] = {}  # This maps a square to the adjacent pushers' squares.
        self.helper_squares: Mask = 0  # A zombie in any of these could contribute.
        for zombie in state.zombies.values():
            if zombie.barrier == barrier:
                self._record_pusher(zombie.name, zombie.at, is_breacher=zombie.breaching)
        self.helpers_at_start = self.swarm.horde  # The rolls in `checks` already count these helpers.

    def gather(self, most_breachers: int) -> Swarm:
        """Add zombies until the push cannot fail or no more can join, and return the swarm with its chance set."""
        swarm = self.swarm
        while self._failing_rolls():
            has_new_breacher = len(swarm.breachers) < most_breachers and self._add_breacher()
            if not (has_new_breacher or self._add_helper()):
                break
        swarm.chance = self.chance()
        return swarm

    def copy(self) -> Self:
        other, swarm = copy(self), self.swarm
        other.swarm = Swarm(
            swarm.barrier, [*swarm.commands], {**swarm.pushers}, [*swarm.breachers], [*swarm.joining]
        )
        other.touching = {square: [*pushers] for square, pushers in self.touching.items()}
        return other

    def chance(self) -> Fraction:
        """Return the chance that at least one of the breachers planned so far breaks the barrier."""
        return 1 - Fraction(self._failing_rolls(), len(BREACH.faces) ** len(self.swarm.breachers))

    def _failing_rolls(self) -> int:
        """Count the combinations of the breachers' dice in which all fail. It is 0 if the push is sure to succeed."""
        new_helpers = self.swarm.horde - self.helpers_at_start
        checks = (
            self.checks.get(at) or barriers.breach_check(self.state, self.barrier, at)
            for at in self.swarm.breachers
        )
        rolls_needed = (check.target - check.bonus - new_helpers for check in checks)
        return prod(max(0, min(len(BREACH.faces), needed - 1)) for needed in rolls_needed)

    def _who_can_reach(self, squares: Mask) -> Iterator[tuple[Zombie, Rings]]:
        """Yield each zombie not yet in the push that can walk to one of `squares`, with all the squares it reaches."""
        moves = self.moves
        for zombie in self.waiting:
            if moves.numbering.around(zombie.at, zombie.mp) & squares:  # This quick test ignores obstacles.
                walk = moves.walk(moves.bit[zombie.at], zombie.mp, self.blocked)
                if walk.reached & squares:
                    yield zombie, walk

    def _add_breacher(self) -> bool:
        """Add a breacher if any zombie can reach a free square beside the barrier, and return whether one was added.

        It picks the square with the easiest roll, then the one straight before the barrier, to leave room for helpers.
        """
        beside = self.moves.mask(self.checks.keys() - self.swarm.pushers.keys())
        choices = [
            (self.checks[square].target, self._squared_distance(square), cost, square, zombie, walk)
            for zombie, walk in self._who_can_reach(beside)
            for square, cost in walk.by_square(beside).items()
        ]
        if not choices:
            return False
        *_, square, zombie, walk = min(choices, key=lambda choice: choice[:3])
        self.join(zombie, square, walk, is_breacher=True)
        return True

    def _add_helper(self) -> bool:
        """Add a helper if any zombie can reach a square from which to help, and return whether one was added.

        The nearest zombie goes as far in as it can, which makes room for those behind.
        """
        squares = self.helper_squares & ~self.keep_clear
        for zombie, walk in self._who_can_reach(squares):
            costs = walk.by_square(squares)
            square = min(costs, key=lambda at: (self._squared_distance(at), costs[at]))
            self.join(zombie, square, walk, is_breacher=False)
            return True
        return False

    def _squared_distance(self, square: Square) -> int:
        return (square.x - self.barrier.x) ** 2 + (square.y - self.barrier.y) ** 2

    def join(self, zombie: Zombie, square: Square, walk: Rings, *, is_breacher: bool) -> None:
        """Plan for a zombie to go to a square of its `walk`, and there to breach or to help a pusher beside it."""
        action: Command = Breach(zombie.name, self.barrier)
        if not is_breacher:
            adjacent_pusher = self.swarm.pushers[self.touching[square][0]]
            action = Contribute(zombie.name, adjacent_pusher)
        self.waiting = [other for other in self.waiting if other is not zombie]
        # The zombie frees its old square and blocks the new one, on both floors if that square links the floors.
        self.blocked &= ~self.moves.mask(target_squares(self.state, zombie))
        self.blocked |= self.moves.bit[square]
        if self.state.terrain[square] in LINKS:
            self.blocked |= self.moves.bit[square.other_floor()]
        self.swarm.commands += [*(Move(zombie.name, way) for way in self.moves.steps(walk, square)), action]
        self.swarm.joining.append(zombie.name)
        self._record_pusher(zombie.name, square, is_breacher=is_breacher)

    def _record_pusher(self, name: str, square: Square, *, is_breacher: bool) -> None:
        """Record a zombie as a pusher at a square, and update the squares from which other zombies could help."""
        swarm = self.swarm
        swarm.pushers[square] = name
        if is_breacher:
            swarm.breachers.append(square)
        for near in in_reach(self.state, square):
            adjacent_pushers = self.touching.setdefault(near, [])
            adjacent_pushers.append(square)
            breachers = sum(pusher in swarm.breachers for pusher in adjacent_pushers)
            helpers = len(adjacent_pushers) - breachers
            is_by_barrier = near in self.checks
            if near not in swarm.pushers and barriers.is_in_the_push(is_by_barrier, breachers, helpers):
                self.helper_squares |= self.moves.bit.get(near, 0)
        self.helper_squares &= ~self.moves.bit[square]


class _FormationPlanner:
    """Searches for a better push by taking each ideal layout of pushers, a `Formation`, and walking zombies into it."""

    def __init__(self, state: State, barrier: Square, zombies: Sequence[Zombie], best: Swarm) -> None:
        """`best` is the best swarm found so far, which the search must beat."""
        self.best, self.tries_left, self.tries_left_in_formation = best, MOST_TRIES, TRIES_PER_FORMATION
        self.checks = _breach_checks(state, barrier)
        self.zombies = sorted(_near(barrier, zombies), key=lambda zombie: zombie.at.distance(barrier))
        self.empty_plan = _SwarmPlanner(state, barrier, self.zombies, self.checks)
        self.moves = moves = self.empty_plan.moves
        immovable = self.empty_plan.blocked & ~moves.mask(zombie.at for zombie in self.zombies)
        reaches = [moves.walk(moves.bit[zombie.at], zombie.mp, immovable).reached for zombie in self.zombies]
        self.push = Push(state, barrier, reaches)  # It proposes only formations that beat its `best` chance.
        self.push.best = best.chance

    def search(self) -> Swarm:
        """Return the best swarm found before the tries run out, which may be the one that this planner was given."""
        moves = self.moves
        rolls_needed = {moves.bit[at]: self.checks[at].target for at in moves.members(self.push.beside)}
        for formation in self.push.formations(Crew(), rolls_needed):  # An empty crew: no zombie is busy.
            self.tries_left_in_formation = TRIES_PER_FORMATION
            self._fill(self.empty_plan, formation, [*formation.breachers, *formation.helpers], busy=0)
            if self.tries_left <= 0:
                break
        return self.best

    def _fill(self, planner: _SwarmPlanner, formation: Formation, empty: Sequence[Mask], busy: Crowd) -> None:
        """Fill a formation's `empty` squares by backtracking, and keep any better swarm in `self.best`.

        `planner` holds the zombies placed so far, and `busy` has a bit for each, by its index in `self.zombies`.
        """
        self.tries_left -= 1
        self.tries_left_in_formation -= 1
        if (chance := planner.chance()) > self.best.chance:
            self.best, self.push.best = evolve(planner.swarm, chance=chance), chance
        for place in empty:
            if place not in formation.breachers and not place & planner.helper_squares:
                continue  # A helper here would not yet touch enough pushers to join in.
            rest = [other for other in empty if other != place]
            for zombie_bit in bits(self.push.who_can_reach(place) & ~busy):
                is_out_of_tries = min(self.tries_left, self.tries_left_in_formation) <= 0
                if is_out_of_tries or self.best.chance >= formation.chance:
                    return
                zombie = self.zombies[zombie_bit.bit_length() - 1]
                start, now_busy = self.moves.bit[zombie.at], busy | zombie_bit
                is_taken = place & planner.blocked and place != start
                # The crew matches a different free zombie to each of the other squares. Its `fill` fails if it cannot.
                crew = Crew()
                if is_taken or not all(crew.fill(self.push.who_can_reach(at) & ~now_busy) for at in rest):
                    continue
                walk = self.moves.walk(start, zombie.mp, planner.blocked)
                if walk.reached & place:
                    larger, square = planner.copy(), self.moves.members(place)[0]
                    larger.join(zombie, square, walk, is_breacher=place in formation.breachers)
                    self._fill(larger, formation, rest, now_busy)
