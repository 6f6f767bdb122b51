"""The danger as the humans' bot sees it, kept up to date through a step."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.bots.humans.equipment import may_go_insane
from zombienightmare.games.fillibree.bots.humans.outlook import WORST_UNEASE, HumanOutlook, fingerprint
from zombienightmare.games.fillibree.bots.humans.weights import Weights
from zombienightmare.games.fillibree.charts.items import TO_HIT, Item
from zombienightmare.games.fillibree.charts.people import JENNIFER, Nerve, Wound
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.insanity import hostile_jennifer
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.routes.retreats import DASH_MARGIN, LONGEST_DASH, crowding, open_backs
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile

# Scores are in movement points: a cost of 3 is as bad as being 3 points farther from the goal.
FIRE_NEARBY, DEAD_END, CERTAIN_HARM = 3, 8, 100
THREAT_TOLL, ZOMBIE_TOLL, QUEUE_TOLL = 2, 18, 1
FRAILTY = 1.5  # An attack costs this many times as much after a torso wound.
OUT_OF_HER_REACH = 17  # From this far away, an insane Jennifer spends most of her madness on walking.
FEW_SQUARES = 3


class HumanView:
    """How dangerous each square is to the humans in this step. Its `outlook` covers the turns that follow."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.state, self.weights = state, weights
        self._fingerprint: object = None  # This is the state's fingerprint when `outlook` was last built.
        self._mover: Human | None = None  # The threats were last found for this human, or for all if None.
        self.territory: Mask = ~0  # The plan may keep errands within these squares. `~0` means every square.
        self.zones: dict[str, Mask] = {}  # This maps each nearby enemy's name to the squares it could attack.
        self.threats: list[Mask] = []  # Item 0 has the squares open to an attack, item 1 to two, and so on.
        self.look_again()

    def look_again(self, human: Human | None = None) -> None:
        """Update the view from the state, for the `human` who is about to move or, by default, for everyone."""
        state = self.state
        if (latest := fingerprint(state)) != self._fingerprint:
            self._fingerprint, self.outlook = latest, HumanOutlook(state)
            self._beside_cache: dict[Square, Mask] = {}
            self.zombie_view, self.moves = self.outlook.zombie_view, self.outlook.moves
        elif human and human is self._mover and not hostile_jennifer(state):
            # The zombies' threats to this human are known already. The fingerprint does not cover Jennifer's.
            return
        others = (other for other in state.humans.values() if other is not human)
        # Humans who have finished will stay where they are, so they block the zombies.
        finished = (other for other in others if other.spent or other.acted or not other.mp)
        self._mover = human
        movers = [human] if human else list(state.humans.values())
        self._find_threats(self.zombie_view.squares_of(finished), movers)

    def _find_threats(self, blocked: Mask, humans: list[Human]) -> None:
        """Work out `zones` and `threats` near the `humans`, given that no zombie can enter `blocked`."""
        moves, movement = self.zombie_view.moves, self.state.options.zombie_movement
        nearby = 0
        for human in humans:  # A zombie matters only if it could reach a square that a human can walk to.
            nearby |= moves.numbering.around(human.at, human.mp + movement + 2)
        self.danger = Danger(self.state, blocked=blocked, around=nearby)
        self.zones = {name: threat.zone for name, threat in self.danger.threats.items()}
        # An insane but unarmed Jennifer may count as a lesser threat, so her squares are kept apart in `_fist_zone`.
        jennifer = self.state.humans.get(JENNIFER)
        is_mild = (
            self.weights.fist_share < 1 and jennifer and TO_HIT.keys().isdisjoint(jennifer.carries.items)
        )
        self._fist_zone = self.zones.get(JENNIFER, 0) if is_mild else 0
        self.threats = crowding(self.state, self.danger, without=JENNIFER if self._fist_zone else "")

    def attackers(self, square: Square) -> int:
        """Count the zombies that could attack a square in their next step."""
        return sum(bool(threat & self.moves.bit[square]) for threat in self.threats)

    def caution(self, human: Human) -> float:
        """Return the score that a human loses for each zombie that could attack them. A torso wound raises it."""
        return self.weights.caution * (FRAILTY if Wound.TORSO in human.wounds else 1)

    def dangers(self, human: Human, squares: Mask, wariness: float) -> dict[Square, float]:
        """Map each of `squares` to the cost of a human ending the turn there.

        `wariness` weighs being near zombies that cannot attack yet. The other terms are explained in `Weights`.
        """
        members, weights, outlook = self.moves.members, self.weights, self.outlook
        costs = dict.fromkeys(members(squares), 0.0)
        wariness += weights.lame_wariness if human.hurt_legs else 0
        # The weights are tested first, so that a bot which uses neither is spared the search for zombies.
        is_near_zombies = (wariness or weights.foresight) and squares & outlook.zombie_distance.reached
        if is_near_zombies and wariness:
            for square, unease in outlook.unease.by_square(squares, WORST_UNEASE).items():
                costs[square] = wariness * unease
        if is_near_zombies and weights.foresight:
            sure_run = max(0, likely_movement(self.state, human) - DASH_MARGIN)
            # From a trap, safe ground is farther than the human can count on running next turn.
            traps = squares & ~outlook.distance_to_safety.within(sure_run)
            for square, dash in outlook.distance_to_safety.by_square(traps, LONGEST_DASH).items():
                costs[square] += weights.foresight * (dash - sure_run)
        if weights.aloofness and may_go_insane(self.state, human):
            from_friends = self.moves.walk(self._squares_of_others(human), OUT_OF_HER_REACH)
            for square, distance in from_friends.by_square(squares, OUT_OF_HER_REACH).items():
                costs[square] += weights.aloofness * (OUT_OF_HER_REACH - distance)
        for hazard, cost in self._hazards(human, squares):
            for square in members(squares & hazard):
                costs[square] += cost
        return costs

    def _hazards(self, human: Human, squares: Mask) -> Iterator[tuple[Mask, float]]:
        """Yield pairs of a set of squares and the cost of ending there. Squares outside `squares` may be left out."""
        weights, outlook, caution = self.weights, self.outlook, self.caution(human)
        yield from (
            (outlook.near_fire, FIRE_NEARBY),
            (outlook.deadly, CERTAIN_HARM),
            (outlook.shed, DEAD_END),
        )
        yield from ((threat, caution) for threat in self.threats)
        yield self._fist_zone, weights.fist_share * caution
        threatened = self.threats[0]
        if weights.open_back and squares & threatened:  # An attack from behind costs more.
            enemies_can_reach = reduce(or_, (threat.stands for threat in self.danger.threats.values()), 0)
            yield open_backs(self.state, enemies_can_reach) & threatened, weights.open_back
        for friend in self.state.humans.values() if weights.courtesy else ():
            if friend is not human and (needed := self._last_safe_squares(friend)):
                yield needed, weights.courtesy * self.caution(friend) / needed.bit_count()

    def _last_safe_squares(self, human: Human) -> Mask:
        """Return the few safe squares left to a threatened human who has yet to move, so that friends leave them free.

        The mask is empty if the human is not threatened, cannot run, or has more than `FEW_SQUARES` to choose from.
        """
        can_run = (
            human.ready and not (human.spent or human.acted) and human.nerve in (Nerve.CALM, Nerve.PANICKED)
        )
        if not (can_run and self.attackers(human.at)):
            return 0
        finished = (other for other in self.state.humans.values() if other.spent or other.acted)
        blocked = self.outlook.harmful | self.outlook.horde | self.zombie_view.squares_of(finished)
        safe = self.moves.walk(self.moves.bit[human.at], human.mp, blocked).reached & ~self.threats[0]
        return safe if safe.bit_count() <= FEW_SQUARES else 0

    def _squares_of_others(self, human: Human) -> Mask:
        return self.zombie_view.squares_of(
            other for other in self.state.humans.values() if other is not human
        )

    def obstacles(self, human: Human) -> Mask:
        """Return the squares that a human cannot or should not enter now."""
        return self.outlook.harmful | self.outlook.horde | self._squares_of_others(human)

    def closed_to(self, human: Human) -> Mask:
        """Return the squares that a human's route must avoid: those that harm, and doors that they cannot unlock."""
        state, closed = self.state, self.outlook.harmful
        if human.shaken:
            closed |= self.outlook.locked
        if Item.SHED_KEYS not in human.carries:
            closed |= tile_mask(state, [Tile.LOCKED_SHED_DOOR])
        if state.truck and Item.TRUCK_KEYS not in human.carries and not state.truck.part(human.at):
            closed |= self.outlook.locked & self.moves.mask(state.truck.cab)
        return closed

    def tolls(self) -> dict[int, Mask]:
        """Return the extra costs for route searches, as a map from each cost to the squares that charge it."""
        horde, humans = self.outlook.horde, self.zombie_view.squares_of(self.state.humans.values())
        locked, movement = self.outlook.locked, self.state.options.zombie_movement
        # A square may have only one toll, so the later sets leave out the squares of the earlier ones.
        threatened = self.outlook.zombie_distance.within(movement) & ~horde & ~locked
        return {
            ZOMBIE_TOLL: horde,
            travel.LOCK_TOLL // 2: locked,
            THREAT_TOLL: threatened,
            QUEUE_TOLL: humans & ~threatened & ~locked,
        }

    def zombies_within(self, square: Square, distance: int) -> int:
        ground_floor = self.moves.numbering.ground_floor
        same_floor = ground_floor if square.floor == GROUND else ~ground_floor
        near = self.moves.numbering.around(square, distance) & same_floor
        return (near & self.outlook.horde).bit_count()

    def beside(self, square: Square) -> Mask:
        """Return the squares next to `square`, on the same floor, where a human can stand."""
        if square not in self._beside_cache:
            self._beside_cache[square] = self.moves.mask(in_reach(self.state, square)) & self.outlook.walkable
        return self._beside_cache[square]

    def lying(self, item: Item) -> Mask:
        """Return the squares in which an item lies."""
        return self.moves.mask(at for at, pile in self.state.objects.items() if item in pile.items)

    def bearer(self, item: Item) -> Human | None:
        """Return a calm human who carries an item, if there is one."""
        bearers = (human for human in self.state.humans.values() if item in human.carries.items)
        return next((human for human in bearers if human.nerve is Nerve.CALM), None)

    def safe(self, squares: Mask, distance: int) -> Mask:
        """Return the `squares` that are in the `territory`, and over `distance` movement points from any zombie."""
        return squares & ~self.outlook.zombie_distance.within(distance) & self.territory
