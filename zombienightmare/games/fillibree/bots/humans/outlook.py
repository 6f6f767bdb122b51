"""The danger in the turns to come, as the humans' bot sees it."""

from functools import cached_property

from zombienightmare.core.board.grid import neighbours
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.rings import Rings
from zombienightmare.games.fillibree.routes import retreats, travel
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView

# Distances and costs are in movement points.
SAFE_DISTANCE = 12  # Beyond this far from the zombies, one place is as safe as another.
FLIGHT_WEIGHT = 1.6  # Above 1, it pays to run past zombies for a safer place.
WORST_UNEASE = round(FLIGHT_WEIGHT * SAFE_DISTANCE)
NEAR_THE_SHED = 9
BARRIER_DELAY = 3  # A barrier or furniture holds a zombie up by about this much.


def fingerprint(state: State) -> object:
    """Return a cache key for `HumanOutlook`. When the key changes, the outlook must be built again."""
    truck, counts = state.truck, (len(state.zombies), len(state.fires), len(state.barricades))
    truck_facts = truck and (truck.at, truck.running, truck.driver_door, truck.passenger_door)
    terrain = state.terrain.text().replace(Tile.SEARCH, Tile.FLOOR)  # Searching changes no route.
    return counts, list(state.furniture), truck_facts, terrain


class HumanOutlook:
    """Where the humans can walk, and how safe each square will be after this turn. A `Mask` is a set of squares."""

    def __init__(self, state: State) -> None:
        self.state, self.zombie_view, self.moves = state, ZombieView(state), moves_for(state, Walker.HUMAN)
        mask, truck = self.moves.mask, state.truck
        # Each attribute below is a set of squares. The `deadly` ones are on fire, or in the running truck's path.
        self.horde = self.zombie_view.squares_of(state.zombies.values())
        self.harmful, self.walkable = retreats.harmful(state), retreats.walkable(state)
        self.locked = mask(travel.locked_doors(state))
        self.deadly = self.zombie_view.burning | (mask(driving.lane(truck)) if truck and truck.running else 0)
        self.near_fire = mask(near for fire in state.fires for near in neighbours(fire))

    @cached_property
    def zombie_distance(self) -> Rings:
        """The movement points that the nearest zombie needs to reach each square, up to a safe distance."""
        zombie_view = self.zombie_view
        delays = {BARRIER_DELAY: zombie_view.moves.mask([*zombie_view.barriers, *self.state.furniture])}
        return zombie_view.moves.costs_from(self.horde, delays, zombie_view.burning, SAFE_DISTANCE - 1)

    @cached_property
    def shed(self) -> Mask:
        """The shed's floor if a zombie is near its only door, which makes it a trap, and otherwise no squares."""
        floor = tile_mask(self.state, [Tile.CEMENT]) & self.moves.numbering.ground_floor
        doors = tile_mask(self.state, [Tile.SHED_DOOR, Tile.BROKEN_DOOR]) & self.moves.entering(floor)
        return floor if doors and doors & self.zombie_distance.within(NEAR_THE_SHED) else 0

    @cached_property
    def by_the_stairs(self) -> Mask:
        """The squares of the zombies that are near the stairs, on either floor."""
        return self.horde & self.zombie_view.near_the_stairs()

    @cached_property
    def unease(self) -> Rings:
        """A cost for each square, which is lowest where a human is far from zombies or can soon get far from them."""
        # A square's base cost is higher the nearer a zombie is. The search then lets it pay to walk to a cheaper one.
        by_base_cost = {0: self.walkable & ~self.zombie_distance.reached}  # These are at a safe distance.
        for distance in range(1, SAFE_DISTANCE):
            ring = self.zombie_distance.within(distance) & ~self.zombie_distance.within(distance - 1)
            by_base_cost[round(FLIGHT_WEIGHT * (SAFE_DISTANCE - distance))] = ring & self.walkable
        return self.moves.costs_to(
            by_base_cost, {travel.LOCK_TOLL: self.locked}, self.harmful | self.horde, limit=WORST_UNEASE
        )

    @cached_property
    def distance_to_safety(self) -> Rings:
        """The movement points that it takes to get from each square to one that is still safe two turns from now."""
        return retreats.distance_to_safety(self.state, self.zombie_view.barriers)
