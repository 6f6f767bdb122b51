"""Moving a group of zombies, which attack whom they can, break what is in the way, and close in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from math import fsum

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED, Field, Trip, descend, field_to, reach
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.horde import Destroy
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, burning, graph_for
from zombienightmare.games.fillibree.actions.tactics.swarm import plan_swarm
from zombienightmare.games.fillibree.actions.tactics.travel import zombie_tolls
from zombienightmare.games.fillibree.charts.people import Nerve, Wound
from zombienightmare.games.fillibree.rules import barriers, combat
from zombienightmare.games.fillibree.rules.geometry import in_reach, is_behind, target_squares
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.kit.actions import Action

LOOK_AHEAD = 6  # A zombie attacks a barrier that is within this many squares along its route.
# Cutting off all of a human's escape is worth the bonus, for a zombie within the radius.
COVER_BONUS, COVER_RADIUS = 12, 14
QUEUE_TOLL = 1  # Each zombie in the way costs this much, so that a crowd spreads to other ways in.


def prey(state: State) -> list[Human]:
    """Return the humans whom the zombies hunt. An insane Jennifer is spared unless she is the last."""
    sane = [human for human in state.humans.values() if human.nerve is not Nerve.INSANE]
    return sane or list(state.humans.values())


def squares_of(state: State, humans: Iterable[Human]) -> list[Square]:
    return [square for human in humans for square in target_squares(state, human)]


class March:
    """One turn's moves for a group of zombies that head for some squares.

    Its commands must be played one by one as they come, because each depends on the dice before it.
    """

    def __init__(
        self,
        state: State,
        zombies: Iterable[Zombie],
        goals: Sequence[Square],
        cover: Mapping[Square, float] | None = None,
    ) -> None:
        """Plan the way to the goals.

        Zombies that cannot attack yet try to threaten the weightiest squares in `cover`.
        """
        self.state, self.cover = state, dict(cover or {})
        self.graph = graph_for(state, Walker.ZOMBIE)
        self.tolls = zombie_tolls(state)
        for zombie in state.zombies.values():
            self.tolls[zombie.at] = self.tolls.get(zombie.at, 0) + QUEUE_TOLL
        self.field: Field = field_to(dict.fromkeys(goals, 0), self.graph.entries, self.tolls)
        self._zones: dict[Square, set[Square]] = {}
        self.toward = goals[0] if len(goals) == 1 else None
        self.zombies = sorted(zombies, key=lambda zombie: self.field.get(zombie.at, BARRED))

    def commands(self) -> Iterator[Command]:
        for command in chain(self.strike(), self.besiege(), self.close_in()):
            if self.state.over:
                return
            if not (isinstance(command, Action) and command.why_not(self.state)):
                yield command

    def _idle(self) -> Iterator[Zombie]:
        return (zombie for zombie in self.zombies if zombie.ready and not zombie.acted)

    def _trips(self, zombie: Zombie) -> dict[Square, Trip]:
        return reach(zombie.at, zombie.mp, self.graph.exits, _Obstructed(self.state))

    def strike(self) -> Iterator[Command]:
        state = self.state
        for zombie in self._idle():
            near = [human for human in prey(state) if human.at.distance(zombie.at) <= zombie.mp + 1]
            trips = self._trips(zombie) if near else {}
            blows = [
                (self.worth(square, human), trips[square].cost, human.name, square)
                for human in near
                for seen_at in target_squares(state, human)
                for square in in_reach(state, seen_at)
                if square in trips and not combat.cab_between(state, square, human.at)
            ]
            if blows:
                # Taking the farthest of equal squares leaves the near ones to other zombies.
                _, _, victim, square = max(blows)
                yield from (Move(zombie.name, direction) for direction in trips[square].steps)
                yield Attack(zombie.name, victim)

    def worth(self, square: Square, human: Human) -> int:
        return 2 * is_behind(square, human) + (Wound.TORSO in human.wounds)

    def _obstacle(self, zombie: Zombie) -> Square | None:
        way = islice(descend(zombie.at, self.field, self.graph.exits, self.tolls, self.toward), LOOK_AHEAD)
        return next((edge.to for edge in way if not edge.open), None)

    def besiege(self) -> Iterator[Command]:
        state = self.state
        obstacles = {zombie.name: self._obstacle(zombie) for zombie in self._idle()}
        for barrier in dict.fromkeys(filter(None, obstacles.values())):
            if barriers.is_barrier(state, barrier):
                held_up = [zombie for zombie in self._idle() if obstacles[zombie.name]]
                if (swarm := plan_swarm(state, barrier, held_up)).chance:
                    yield from swarm.commands

    def close_in(self) -> Iterator[Command]:
        state = self.state
        for zombie in self._idle():
            trips = self._trips(zombie)
            square = min(trips, key=lambda at: self._remoteness(at, trips[at]))
            for covered in self._zone(square) if self.cover else ():
                self.cover.pop(covered, None)
            yield from (Move(zombie.name, direction) for direction in trips[square].steps)
            if state.furniture and (wreck := next(Destroy.legal(state, zombie), None)):
                yield wreck
            elif not zombie.spent:
                yield Wait(zombie.name)

    def _remoteness(self, square: Square, trip: Trip) -> tuple[float, int, int]:
        aside = abs(self.toward.x - square.x) + abs(self.toward.y - square.y) if self.toward else 0
        distance = self.field.get(square, BARRED)
        if self.cover and distance <= COVER_RADIUS:
            return (
                distance - COVER_BONUS * fsum(self.cover.get(at, 0) for at in self._zone(square)),
                aside,
                trip.cost,
            )
        return distance, aside, trip.cost

    def _zone(self, square: Square) -> set[Square]:
        """Return the squares that a zombie could attack next turn if it ended its move in this square."""
        if square not in self._zones:
            stands = reach(square, self.state.options.zombie_movement, self.graph.exits, self.state.fires)
            self._zones[square] = set[Square]().union(*map(self.graph.targets, stands))
        return self._zones[square]


class _Obstructed:
    """The squares that a zombie will not enter, looked up afresh each time because the pieces keep moving."""

    def __init__(self, state: State) -> None:
        self.state, self.burning = state, burning(state)

    def __contains__(self, square: object) -> bool:
        assert isinstance(square, Square)
        return square in self.burning or self.state.occupant(square) is not None
