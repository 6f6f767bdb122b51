"""What the humans' bot knows of its danger, which it keeps up to date through a step."""

from functools import cached_property
from typing import NamedTuple

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.board.masks import Mask, overlaps
from zombienightmare.core.board.rings import Rings
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.actions.tactics.graph import Walker
from zombienightmare.games.fillibree.actions.tactics.ground import Ground
from zombienightmare.games.fillibree.actions.tactics.moves import Moves, moves_for, tile_mask
from zombienightmare.games.fillibree.actions.tactics.threats import likely_movement
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve, Wound
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile

# Every score here is in movement points' worth of progress.
SAFE_DISTANCE = 12  # Beyond this many zombie movement points, one place is as safe as another.
FLIGHT_WEIGHT = 1.6  # Above 1, it pays to run past zombies for a safer place.
WORST_UNEASE = round(FLIGHT_WEIGHT * SAFE_DISTANCE)
MOST_ATTACKERS = 4
BARRIER_DELAY = 3
FIRE_NEARBY, CERTAIN_HARM = 3, 100
THREAT_TOLL, ZOMBIE_TOLL, QUEUE_TOLL = 2, 18, 1
LONGEST_DASH = 10
DASH_MARGIN = 3
FRAILTY = 1.5
WEAK_BARRIER = 8  # A barrier of at most this strength may well be down in a turn.
WALKABLE = [tile for tile in Tile if tile.human_cost and tile not in (Tile.WINDOW, Tile.CLEARING)]


class Weights(NamedTuple):
    """How much a level of the humans' bot fears zombies, and how much it values destroying them."""

    caution: float  # Each zombie that could attack costs this much.
    wariness: float  # Being near zombies at all costs this much.
    zeal: float  # Destroying a zombie is worth this much.
    foresight: float  # Each point of a dash that would be too long to get clear next turn costs this much.


class Outlook:
    """How the zombies' positions bear on each square in the turns to come. A zombie's death outdates it."""

    def __init__(self, survey: "Survey") -> None:
        self._survey, self._ground = survey, survey.ground
        self.horde = survey.ground.squares_of(survey.state.zombies.values())

    @cached_property
    def space(self) -> Rings:
        """The movement points that the nearest zombie needs to reach each square, up to a safe distance."""
        ground = self._ground
        delays = {BARRIER_DELAY: ground.moves.mask([*ground.barriers, *ground.state.furniture])}
        return ground.moves.costs_from(self.horde, delays, ground.burning, SAFE_DISTANCE - 1)

    @cached_property
    def unease(self) -> Rings:
        """A cost for each square, which is lowest where a human is far from zombies or can soon get far from them."""
        survey, space = self._survey, self.space
        starts = {
            round(FLIGHT_WEIGHT * (SAFE_DISTANCE - near)): space.within(near) & survey.walkable
            for near in range(1, SAFE_DISTANCE)
        }
        # Each square starts at the cost of its own ring, which is the highest that holds it.
        inner = 0
        for cost in sorted(starts, reverse=True):
            starts[cost], inner = starts[cost] & ~inner, inner | starts[cost]
        starts[0] = survey.walkable & ~space.reached
        tolls = {travel.LOCK_TOLL: survey.locked}
        return survey.moves.costs_to(starts, tolls, survey.harmful | self.horde, WORST_UNEASE)

    @cached_property
    def dash(self) -> Rings:
        """What it will cost next turn to get from each square to one that no zombie can strike the turn after."""
        survey, ground = self._survey, self._ground
        moves, movement = ground.moves, ground.state.options.zombie_movement
        stands = moves.walk(self.horde, movement, ground.burning).reached
        weak = moves.mask(at for at, strength in ground.barriers.items() if strength <= WEAK_BARRIER)
        holes = moves.costs_from(stands, limit=1).reached & weak
        later = moves.walk(stands, movement, ground.burning).reached | moves.walk(holes, movement - 1).reached
        clear = survey.walkable & ~moves.attacks.forward(later)
        return survey.moves.costs_to(
            {0: clear}, {1: stands}, survey.harmful | survey.locked | self.horde, LONGEST_DASH
        )


class Survey:
    """The dangers of each square to the humans in this step."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.state, self.weights = state, weights
        self._seen: object = None
        self.territory: Mask = ~0  # The plan may keep errands within some squares.
        self.zones: dict[str, Mask] = {}  # Each zombie near the humans has the squares that it could attack.
        self.threats: list[Mask] = []  # These can be attacked by one zombie, by two, and so on.
        self.look_again()

    def look_again(self, human: Human | None = None) -> None:
        """Catch up with the state, before a human moves. Others who have finished will block the zombies' way."""
        state = self.state
        self.moves: Moves = moves_for(state, Walker.HUMAN)
        truck = state.truck and (
            state.truck.at,
            state.truck.fuel,
            state.truck.driver_door,
            state.truck.passenger_door,
        )
        seen = (
            len(state.zombies),
            len(state.fires),
            len(state.barricades),
            list(state.furniture),
            truck,
            state.plan.text(),
        )
        if seen != self._seen:
            self._seen = seen
            self._survey_the_map()
        settled = [
            other
            for other in state.humans.values()
            if other is not human and (other.spent or other.acted or not other.mp)
        ]
        self._find_threats(
            self.ground.squares_of(settled) | self.ground.burning,
            [human] if human else list(state.humans.values()),
        )

    def _survey_the_map(self) -> None:
        state, mask = self.state, self.moves.mask
        self.ground = Ground(state)
        self.harmful = self.ground.burning | tile_mask(state, (Tile.WINDOW, Tile.CLEARING))
        self.walkable = (
            tile_mask(state, WALKABLE) & ~self.harmful & ~mask([*state.furniture, *state.barricades])
        )
        self.locked = mask(travel.locked_doors(state))
        self.outlook = Outlook(self)
        self._beside: dict[Square, Mask] = {}
        truck = state.truck
        self._deadly = self.ground.burning | (mask(driving.lane(truck)) if truck and truck.running else 0)
        self._near_fire = mask(near for fire in state.fires for near in neighbours(fire))

    def _find_threats(self, blocked: Mask, watchers: list[Human]) -> None:
        moves, movement = self.ground.moves, self.state.options.zombie_movement
        nearby = 0
        for watcher in watchers:
            nearby |= moves.numbering.around(watcher.at, watcher.mp + movement + 2)
        nearby &= self.outlook.horde
        self.zones = {}
        for zombie in (
            (zombie for zombie in self.state.zombies.values() if moves.bit[zombie.at] & nearby)
            if nearby
            else ()
        ):
            zone = moves.zone(zombie.at, movement)
            if zone & blocked and moves.numbering.around(zombie.at, movement) & blocked:
                zone = moves.attacks.forward(moves.walk(moves.bit[zombie.at], movement, blocked).reached)
            self.zones[zombie.name] = zone
        # No more zombies can attack a square than there are squares to attack it from.
        sides = moves.attacks.forward_by_way(moves.walk(nearby, movement, blocked).reached)
        pairs = zip(
            overlaps(self.zones.values(), MOST_ATTACKERS), overlaps(sides, MOST_ATTACKERS), strict=True
        )
        self.threats = [zombies & squares for zombies, squares in pairs]

    def attackers(self, square: Square) -> int:
        return sum(bool(threat & self.moves.bit[square]) for threat in self.threats)

    def caution(self, human: Human) -> float:
        """Return what one attack on a human costs."""
        return self.weights.caution * (FRAILTY if Wound.TORSO in human.wounds else 1)

    def dangers(self, human: Human, squares: Mask, timidity: float) -> dict[Square, float]:
        """Return the cost to a human of ending the turn in each of some squares."""
        members, weights, outlook = self.moves.members, self.weights, self.outlook
        costs = dict.fromkeys(members(squares), 0.0)
        if squares & outlook.space.reached:
            for square, unease in outlook.unease.by_square(squares, WORST_UNEASE).items():
                costs[square] = timidity * weights.wariness * unease
            margin = max(0, likely_movement(self.state, human) - DASH_MARGIN)
            if weights.foresight:
                for square, dash in outlook.dash.by_square(
                    squares & ~outlook.dash.within(margin), LONGEST_DASH
                ).items():
                    costs[square] += timidity * weights.foresight * (dash - margin)
        hazards = [(self._near_fire, FIRE_NEARBY), (self._deadly, CERTAIN_HARM)]
        for struck, cost in (*hazards, *((threat, self.caution(human)) for threat in self.threats)):
            for square in members(squares & struck):
                costs[square] += cost
        return costs

    def obstacles(self, human: Human) -> Mask:
        """Return the squares that a human cannot or should not enter now."""
        others = (other for other in self.state.humans.values() if other is not human)
        return self.harmful | self.outlook.horde | self.ground.squares_of(others)

    def closed_to(self, human: Human) -> Mask:
        """Return the squares that a human's route must avoid: those that harm, and doors that they cannot unlock."""
        state, closed = self.state, self.harmful
        if human.shaken:
            closed |= self.locked
        if Item.SHED_KEYS not in human.carries:
            closed |= tile_mask(state, [Tile.LOCKED_SHED_DOOR])
        if state.truck and Item.TRUCK_KEYS not in human.carries and not state.truck.part(human.at):
            closed |= self.locked & self.moves.mask(state.truck.row(1))
        return closed

    def tolls(self) -> dict[int, Mask]:
        """Return the extra cost to a route of each square that is locked, threatened or taken."""
        horde, queue = self.outlook.horde, self.ground.squares_of(self.state.humans.values())
        near = self.outlook.space.within(self.state.options.zombie_movement) & ~horde & ~self.locked
        return {
            ZOMBIE_TOLL: horde,
            travel.LOCK_TOLL // 2: self.locked,
            THREAT_TOLL: near,
            QUEUE_TOLL: queue & ~near & ~self.locked,
        }

    def zombies_within(self, square: Square, distance: int) -> int:
        floor = self.moves.numbering.ground_floor
        near = self.moves.numbering.around(square, distance) & (~floor if square.floor else floor)
        return (near & self.outlook.horde).bit_count()

    def beside(self, square: Square) -> Mask:
        """Return the squares next to one, on the same floor, where a human can stand."""
        if square not in self._beside:
            self._beside[square] = self.moves.mask(in_reach(self.state, square)) & self.walkable
        return self._beside[square]

    def lying(self, item: Item) -> Mask:
        """Return the squares in which an item lies."""
        return self.moves.mask(at for at, pile in self.state.objects.items() if item in pile.items)

    def bearer(self, item: Item) -> Human | None:
        """Return a calm human who carries an item, if there is one."""
        humans = self.state.humans.values()
        return next(
            (human for human in humans if item in human.carries.items and human.nerve is Nerve.CALM), None
        )

    def safe(self, squares: Mask, distance: int) -> Mask:
        """Return those of some squares that no zombie can reach in so many points, and that have a safe way home."""
        return squares & ~self.outlook.space.within(distance) & self.territory
