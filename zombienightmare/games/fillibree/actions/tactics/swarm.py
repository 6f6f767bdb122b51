"""Planning the best breach that some zombies can make on one barrier this turn."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import prod

from attrs import define, field

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import Trip, reach
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.horde import Breach, Contribute
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, burning, graph_for, taken
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import Tile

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
    able = [zombie for zombie in able if zombie.at.distance(barrier) <= zombie.mp + 2 + len(able) // 3]
    best = _SwarmPlanner(state, barrier, able).gather(breachers=1)
    for breachers in range(2, MOST_BREACHERS + 1):
        if best.chance < 1 and len(best.pushers) > breachers:
            best = max(
                best, _SwarmPlanner(state, barrier, able).gather(breachers), key=lambda swarm: swarm.chance
            )
    return best


class _SwarmPlanner:
    """Builds a `Swarm` by trying the moves on a set of squares, without changing the state."""

    def __init__(self, state: State, barrier: Square, zombies: Sequence[Zombie]) -> None:
        self.state, self.barrier = state, barrier
        self.waiting = sorted(zombies, key=lambda zombie: zombie.at.distance(barrier))
        self.graph = graph_for(state, Walker.ZOMBIE)
        self.blocked = taken(state) | burning(state) | set(state.plan.find(Tile.TRELLIS))
        self.beside = set(in_reach(state, barrier))
        already = [zombie for zombie in state.zombies.values() if zombie.barrier == barrier]
        self.swarm = Swarm(
            barrier,
            [],
            {pusher.at: pusher.name for pusher in already},
            [pusher.at for pusher in already if pusher.breaching],
        )
        self.horde_before = self.swarm.horde

    def gather(self, breachers: int) -> Swarm:
        swarm = self.swarm
        while swarm.chance < 1:
            self._update_chance()
            if swarm.chance == 1 or not (
                (len(swarm.breachers) < breachers and self._breach()) or self._help()
            ):
                break
        return swarm

    def _update_chance(self) -> None:
        swarm, more = self.swarm, self.swarm.horde - self.horde_before
        checks = (barriers.breach_check(self.state, self.barrier, at, more) for at in swarm.breachers)
        swarm.chance = 1 - prod((1 - check.chance for check in checks), start=Fraction(1))

    def _options(self, squares: set[Square]) -> Iterator[tuple[Zombie, dict[Square, Trip]]]:
        for zombie in self.waiting:
            if any(zombie.at.distance(square) <= zombie.mp for square in squares):
                trips = reach(zombie.at, zombie.mp, self.graph.exits, self.blocked)
                if found := {square: trip for square, trip in trips.items() if square in squares}:
                    yield zombie, found

    def _breach(self) -> bool:
        """Add a breacher if one can get there, and return whether one did.

        Of equal squares it takes the one straight before the barrier, which leaves most room for helpers.
        """
        choices = [
            (
                barriers.breach_check(self.state, self.barrier, square).target,
                self._offset(square),
                trip,
                square,
                zombie,
            )
            for zombie, trips in self._options(self.beside)
            for square, trip in trips.items()
        ]
        if not choices:
            return False
        _, _, trip, square, zombie = min(choices, key=lambda choice: choice[:3])
        self._join(zombie, square, trip, Breach(zombie.name, self.barrier))
        self.swarm.breachers.append(square)
        return True

    def _help(self) -> bool:
        """Add a contributor if one can get there, and return whether one did.

        The nearest zombie goes as far in as it can, which makes room for those behind.
        """
        swarm, touching = self.swarm, dict[Square, list[Square]]()
        for pusher in swarm.pushers:
            for square in in_reach(self.state, pusher):
                touching.setdefault(square, []).append(pusher)
        places = set()
        for square, pushers in touching.items():
            breachers = sum(pusher in swarm.breachers for pusher in pushers)
            if barriers.is_in_the_push(square in self.beside, breachers, len(pushers) - breachers):
                places.add(square)
        for zombie, trips in self._options(places - swarm.pushers.keys()):
            square = min(trips, key=lambda at: (self._offset(at), trips[at].cost))
            self._join(
                zombie, square, trips[square], Contribute(zombie.name, swarm.pushers[touching[square][0]])
            )
            return True
        return False

    def _offset(self, square: Square) -> int:
        return (square.x - self.barrier.x) ** 2 + (square.y - self.barrier.y) ** 2

    def _join(self, zombie: Zombie, square: Square, trip: Trip, action: Command) -> None:
        self.waiting = [other for other in self.waiting if other is not zombie]
        self.blocked.discard(zombie.at)
        self.blocked.add(square)
        self.swarm.commands += [*(Move(zombie.name, direction) for direction in trip.steps), action]
        self.swarm.pushers[square] = zombie.name
        self.swarm.joining.append(zombie.name)
