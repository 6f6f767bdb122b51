"""What the humans' bot knows of its danger, worked out once for a step."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.board.paths import BARRED, Field, Trip, field_to, reach, spread
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, graph_for, taken
from zombienightmare.games.fillibree.actions.tactics.threats import stands_of
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Wound
from zombienightmare.games.fillibree.rules.driving import DRIVE_DISTANCE
from zombienightmare.games.fillibree.rules.geometry import target_squares
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile

# Every score here is in movement points' worth of progress.
SAFE_DISTANCE = 12  # Beyond this many zombie movement points, one place is as safe as another.
FLIGHT_WEIGHT = 1.6  # Above 1, it pays to run past zombies for a safer place.
MOST_ATTACKERS = 4
BARRIER_DELAY = 3
FIRE_NEARBY = 3


class Weights(NamedTuple):
    """How much a level of the humans' bot fears zombies, and how much it values destroying them."""

    caution: float  # Each zombie that could attack costs this much.
    wariness: float  # Being near zombies at all costs this much.
    zeal: float  # Destroying a zombie is worth this much.


class Survey:
    """The dangers of each square to the humans in this step, and the jobs that they have claimed."""

    def __init__(self, state: State, weights: Weights, traps: Mapping[Square, float]) -> None:
        self.state, self.weights, self.traps = state, weights, traps
        self.harmful_squares = travel.harmful_squares(state)
        self.strikes: dict[str, set[Square]] = {}
        self.threat = Counter[Square]()  # This counts the zombies that could attack each square.
        self.claimed: set[object] = set()  # Somebody has taken on these squares and jobs.
        self._near_fire = {near for fire in state.fires for near in neighbours(fire)}
        truck = state.truck
        self._lane = (
            {at for row in range(-DRIVE_DISTANCE, 0) for at in truck.row(row)} if truck and truck.fuel else ()
        )
        self.update_threats()

    def update_threats(self, human: Human | None = None) -> None:
        """Work out which squares the nearby zombies could attack. Humans who have finished block their way."""
        state, graph = self.state, graph_for(self.state, Walker.ZOMBIE)
        settled = [
            piece
            for piece in state.humans.values()
            if piece is not human and (piece.spent or piece.acted or not piece.mp)
        ]
        blocked = state.fires.union(*(target_squares(state, piece) for piece in settled))
        watchers = [human] if human else state.humans.values()
        margin = state.options.zombie_movement + 2
        near = [
            piece
            for piece in state.zombies.values()
            if any(piece.at.distance(watcher.at) <= watcher.mp + margin for watcher in watchers)
        ]
        stands = {zombie.name: stands_of(state, zombie, graph, blocked) for zombie in near}
        self.strikes = {
            name: set[Square]().union(*map(graph.targets, found)) for name, found in stands.items()
        }
        sides = Counter(at for stand in set[Square]().union(*stands.values()) for at in graph.targets(stand))
        self.threat = Counter(at for squares in self.strikes.values() for at in squares) & sides

    @cached_property
    def zombie_distances(self) -> Field:
        """The movement points that the nearest zombie needs to reach each square."""
        tolls = dict.fromkeys([*travel.all_barriers(self.state), *self.state.furniture], BARRIER_DELAY)
        starts = {zombie.at: 0 for zombie in self.state.zombies.values()}
        return spread(starts, graph_for(self.state, Walker.ZOMBIE).exits, tolls, SAFE_DISTANCE)

    @cached_property
    def unease(self) -> Field:
        """A cost for each square, which is lowest where a human is far from zombies or can soon get far from them."""
        space, graph = self.zombie_distances, graph_for(self.state, Walker.HUMAN)
        tolls = dict.fromkeys(
            [*self.harmful_squares, *(zombie.at for zombie in self.state.zombies.values())], BARRED
        )
        tolls |= dict.fromkeys(travel.locked_doors(self.state), travel.LOCK_TOLL)
        squares = (at for at, tile in self.state.plan.tiles.items() if tile.human_cost and at not in tolls)
        starts = {at: round(FLIGHT_WEIGHT * (SAFE_DISTANCE - space.get(at, SAFE_DISTANCE))) for at in squares}
        return field_to(starts, graph.entries, tolls)

    def danger(self, human: Human, square: Square, fewer: float = 0) -> float:
        """Return the cost to a human of ending the turn in a square, with `fewer` attackers than now."""
        frailty = 1.5 if Wound.TORSO in human.wounds else 1
        attackers = min(MOST_ATTACKERS, max(0, self.threat[square] - fewer))
        hazards = FIRE_NEARBY if square in self._near_fire else 0
        if square in self.state.fires or square in self._lane:
            hazards += 100
        return self.weights.caution * frailty * attackers + self.traps.get(square, 0) + hazards

    def trips(self, human: Human, start: Square, budget: int) -> dict[Square, Trip]:
        blocked = (taken(self.state) | self.harmful_squares) - {human.at}
        return reach(start, budget, graph_for(self.state, Walker.HUMAN).exits, blocked)

    def tolls(self, human: Human) -> dict[Square, int]:
        state = self.state
        tolls = {square: min(count, 3) for square, count in self.threat.items()}
        tolls |= dict.fromkeys(travel.locked_doors(state), travel.LOCK_TOLL // 2)
        if Item.SHED_KEYS not in human.carries:
            tolls |= dict.fromkeys(state.plan.find(Tile.LOCKED_SHED_DOOR), BARRED)
        if state.truck and Item.TRUCK_KEYS not in human.carries:
            tolls |= {at: BARRED for at in travel.locked_doors(state) if state.truck.part(at)}
        tolls |= {zombie.at: 3 * travel.CROWD_TOLL for zombie in state.zombies.values()}
        tolls |= {other.at: 1 for other in state.humans.values() if other is not human}
        return tolls | dict.fromkeys(self.harmful_squares, BARRED)

    def zombies_within(self, square: Square, distance: int) -> int:
        return sum(zombie.at.distance(square) <= distance for zombie in self.state.zombies.values())

    def free(self, human: Human, squares: Iterable[Square]) -> list[Square]:
        occupant = self.state.occupant
        return [at for at in squares if at not in self.claimed and occupant(at) in (None, human)]
