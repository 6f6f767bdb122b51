"""Planning the best breach that some zombies can make on one barrier this turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import prod

from attrs import define, field

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.rings import Rings
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.horde import Breach, Contribute
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.charts.dice import BREACH
from zombienightmare.games.fillibree.routes.graph import Walker, burning, taken
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.rules.geometry import in_reach, target_squares
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import LINKS, Tile

MOST_BREACHERS = 3  # Only this many fit along one side of a door.


@define
class Swarm:
    """A planned attack on one barrier, with the commands that make it and its chance of success."""

    barrier: Square
    commands: list[Command] = field(factory=list)
    pushers: dict[Square, str] = field(factory=dict)  # This includes the zombies already pushing.
    breachers: list[Square] = field(factory=list)
    joining: list[str] = field(factory=list)
    chance: Fraction = Fraction(0)

    @property
    def horde(self) -> int:
        return len(self.pushers) - len(self.breachers)


def plan_swarm(state: State, barrier: Square, zombies: Iterable[Zombie]) -> Swarm:
    """Return the likeliest breach of a barrier that the zombies can make this turn.

    Each breacher rolls with the whole horde, so two or three breachers can be better than one.
    """
    able = [zombie for zombie in zombies if zombie.ready and not zombie.acted]
    # The larger the crowd, the farther back a zombie can stand and still join the push.
    able = [zombie for zombie in able if zombie.at.distance(barrier) <= zombie.mp + 2 + len(able) // 3]
    checks = (
        {at: barriers.breach_check(state, barrier, at) for at in in_reach(state, barrier)} if able else {}
    )
    planner = partial(_SwarmPlanner, state, barrier, able, checks)
    best = planner().gather(breachers=1)
    for breachers in range(2, MOST_BREACHERS + 1):
        if 0 < best.chance < 1 and len(best.pushers) > breachers:
            best = max(best, planner().gather(breachers), key=lambda swarm: swarm.chance)
    return best


class _SwarmPlanner:
    """Builds a `Swarm` by trying the moves on a set of squares, without changing the state."""

    def __init__(
        self, state: State, barrier: Square, zombies: Sequence[Zombie], checks: Mapping[Square, Check]
    ) -> None:
        """`checks` has the roll that a breacher would make now from each square beside the barrier."""
        self.state, self.barrier, self.checks = state, barrier, checks
        self.waiting = sorted(zombies, key=lambda zombie: zombie.at.distance(barrier))
        self.moves = moves_for(state, Walker.ZOMBIE)
        self.blocked = self.moves.mask(taken(state) | burning(state)) | tile_mask(state, [Tile.TRELLIS])
        self.swarm = Swarm(barrier)
        self.touching: dict[Square, list[Square]] = {}  # This maps a square to the pushers beside it.
        self.places: Mask = 0  # A zombie in any of these could contribute.
        for zombie in state.zombies.values():
            if zombie.barrier == barrier:
                self._add(zombie.name, zombie.at, is_breacher=zombie.breaching)
        self.horde_before = self.swarm.horde

    def gather(self, breachers: int) -> Swarm:
        """Add zombies to the push, with at most so many `breachers`, until it cannot fail or no more can join."""
        swarm = self.swarm
        while self._misses():
            has_new_breacher = len(swarm.breachers) < breachers and self._add_breacher()
            if not (has_new_breacher or self._add_helper()):
                break
        swarm.chance = 1 - Fraction(self._misses(), len(BREACH.faces) ** len(swarm.breachers))
        return swarm

    def _misses(self) -> int:
        """Count the ways in which every breacher's die could fail."""
        more = self.swarm.horde - self.horde_before
        checks = (
            self.checks.get(at) or barriers.breach_check(self.state, self.barrier, at)
            for at in self.swarm.breachers
        )
        return prod(max(0, min(len(BREACH.faces), check.target - check.bonus - more - 1)) for check in checks)

    def _options(self, squares: Mask) -> Iterator[tuple[Zombie, Rings]]:
        """Yield each waiting zombie that can get to any of some squares, with its walk."""
        moves = self.moves
        for zombie in self.waiting:
            if moves.numbering.around(zombie.at, zombie.mp) & squares:
                walk = moves.walk(moves.bit[zombie.at], zombie.mp, self.blocked)
                if walk.reached & squares:
                    yield zombie, walk

    def _add_breacher(self) -> bool:
        """Add a breacher if one can get there, and return whether one did.

        Of equal squares it takes the one straight before the barrier, which leaves most room for helpers.
        """
        beside = self.moves.mask(self.checks.keys() - self.swarm.pushers.keys())
        choices = [
            (self.checks[square].target, self._squared_distance(square), cost, square, zombie, walk)
            for zombie, walk in self._options(beside)
            for square, cost in walk.by_square(beside).items()
        ]
        if not choices:
            return False
        *_, square, zombie, walk = min(choices, key=lambda choice: choice[:3])
        self._join(zombie, square, walk, Breach(zombie.name, self.barrier))
        return True

    def _add_helper(self) -> bool:
        """Add a contributor if one can get there, and return whether one did.

        The nearest zombie goes as far in as it can, which makes room for those behind.
        """
        for zombie, walk in self._options(self.places):
            costs = walk.by_square(self.places)
            square = min(costs, key=lambda at: (self._squared_distance(at), costs[at]))
            neighbour = self.swarm.pushers[self.touching[square][0]]
            self._join(zombie, square, walk, Contribute(zombie.name, neighbour))
            return True
        return False

    def _squared_distance(self, square: Square) -> int:
        return (square.x - self.barrier.x) ** 2 + (square.y - self.barrier.y) ** 2

    def _join(self, zombie: Zombie, square: Square, walk: Rings, action: Command) -> None:
        self.waiting = [other for other in self.waiting if other is not zombie]
        self.blocked &= ~self.moves.mask(target_squares(self.state, zombie))
        self.blocked |= self.moves.bit[square]
        if self.state.terrain[square] in LINKS:
            self.blocked |= self.moves.bit[square.other_floor()]
        self.swarm.commands += [*(Move(zombie.name, way) for way in self.moves.steps(walk, square)), action]
        self.swarm.joining.append(zombie.name)
        self._add(zombie.name, square, is_breacher=isinstance(action, Breach))

    def _add(self, name: str, square: Square, *, is_breacher: bool) -> None:
        """Count a zombie in the push, and work out where that lets others join it."""
        swarm = self.swarm
        swarm.pushers[square] = name
        if is_breacher:
            swarm.breachers.append(square)
        for near in in_reach(self.state, square):
            (pushers := self.touching.setdefault(near, [])).append(square)
            breachers = sum(pusher in swarm.breachers for pusher in pushers)
            if near not in swarm.pushers and barriers.is_in_the_push(
                near in self.checks, breachers, len(pushers) - breachers
            ):
                self.places |= self.moves.bit.get(near, 0)
        self.places &= ~self.moves.bit[square]
