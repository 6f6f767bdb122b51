"""The danger as the humans' bot sees it, kept up to date through a step."""

from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.bots.humans.outlook import WORST_UNEASE, HumanOutlook, fingerprint
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve, Wound
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.routes.retreats import DASH_MARGIN, LONGEST_DASH, crowding
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile

# Scores are in movement points: a cost of 3 is as bad as being 3 points farther from the goal.
FIRE_NEARBY, CERTAIN_HARM = 3, 100
THREAT_TOLL, ZOMBIE_TOLL, QUEUE_TOLL = 2, 18, 1
FRAILTY = 1.5  # An attack costs this many times as much after a torso wound.


class Weights(NamedTuple):
    """How much a level of the humans' bot fears zombies, and how much it values destroying them."""

    caution: float  # Each zombie that could attack costs this much.
    wariness: float  # Being near zombies at all costs this much.
    zeal: float  # Destroying a zombie is worth this much.
    foresight: float  # This is the cost of each point that a human would lack to get clear next turn.
    homing: float = 0.8  # Each point nearer to their post in the room that they hold is worth this much.


class HumanView:
    """How dangerous each square is to the humans in this step. Its `outlook` covers the turns that follow."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.state, self.weights = state, weights
        self._seen: object = None
        self.territory: Mask = ~0  # The plan may keep errands within some squares.
        self.zones: dict[str, Mask] = {}  # This maps each nearby enemy's name to the squares it could attack.
        self.threats: list[Mask] = []  # Item 0 has the squares open to an attack, item 1 to two, and so on.
        self.look_again()

    def look_again(self, human: Human | None = None) -> None:
        """Update the view before a human moves. Humans who have finished count as blocking the zombies."""
        state = self.state
        if (seen := fingerprint(state)) != self._seen:
            self._seen, self.outlook, self._beside = seen, HumanOutlook(state), dict[Square, Mask]()
            self.zombie_view, self.moves = self.outlook.zombie_view, self.outlook.moves
        others = (other for other in state.humans.values() if other is not human)
        finished = (other for other in others if other.spent or other.acted or not other.mp)
        movers = [human] if human else list(state.humans.values())
        self._find_threats(self.zombie_view.squares_of(finished), movers)

    def _find_threats(self, blocked: Mask, humans: list[Human]) -> None:
        """Work out `zones` and `threats` near the `humans`, given that no zombie can enter `blocked`."""
        moves, movement = self.zombie_view.moves, self.state.options.zombie_movement
        nearby = 0
        for human in humans:
            nearby |= moves.numbering.around(human.at, human.mp + movement + 2)
        self.danger = Danger(self.state, blocked=blocked, around=nearby)
        self.zones = {name: threat.zone for name, threat in self.danger.threats.items()}
        self.threats = crowding(self.state, self.danger)

    def attackers(self, square: Square) -> int:
        """Count the zombies that could attack a square in their next step."""
        return sum(bool(threat & self.moves.bit[square]) for threat in self.threats)

    def caution(self, human: Human) -> float:
        """Return what one attack on a human costs."""
        return self.weights.caution * (FRAILTY if Wound.TORSO in human.wounds else 1)

    def dangers(self, human: Human, squares: Mask, *, is_wary: bool) -> dict[Square, float]:
        """Return the cost of ending the turn in each of some squares. A wary human also minds zombies nearby."""
        members, weights, outlook = self.moves.members, self.weights, self.outlook
        costs = dict.fromkeys(members(squares), 0.0)
        if is_wary and squares & outlook.zombie_distance.reached:
            for square, unease in outlook.unease.by_square(squares, WORST_UNEASE).items():
                costs[square] = weights.wariness * unease
            sure_run = max(0, likely_movement(self.state, human) - DASH_MARGIN)
            # From a trap, safe ground is farther than the human can count on running next turn.
            if weights.foresight and (traps := squares & ~outlook.distance_to_safety.within(sure_run)):
                for square, dash in outlook.distance_to_safety.by_square(traps, LONGEST_DASH).items():
                    costs[square] += weights.foresight * (dash - sure_run)
        hazards = [(outlook.near_fire, FIRE_NEARBY), (outlook.deadly, CERTAIN_HARM)]
        for struck, cost in (*hazards, *((threat, self.caution(human)) for threat in self.threats)):
            for square in members(squares & struck):
                costs[square] += cost
        return costs

    def obstacles(self, human: Human) -> Mask:
        """Return the squares that a human cannot or should not enter now."""
        others = (other for other in self.state.humans.values() if other is not human)
        return self.outlook.harmful | self.outlook.horde | self.zombie_view.squares_of(others)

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
        """Map each extra cost of a route to the squares that carry it: locked, threatened or occupied ones."""
        horde, queue = self.outlook.horde, self.zombie_view.squares_of(self.state.humans.values())
        locked, movement = self.outlook.locked, self.state.options.zombie_movement
        threatened = self.outlook.zombie_distance.within(movement) & ~horde & ~locked
        return {
            ZOMBIE_TOLL: horde,
            travel.LOCK_TOLL // 2: locked,
            THREAT_TOLL: threatened,
            QUEUE_TOLL: queue & ~threatened & ~locked,
        }

    def zombies_within(self, square: Square, distance: int) -> int:
        floor = self.moves.numbering.ground_floor
        near = self.moves.numbering.around(square, distance) & (~floor if square.floor else floor)
        return (near & self.outlook.horde).bit_count()

    def beside(self, square: Square) -> Mask:
        """Return the squares next to one, on the same floor, where a human can stand."""
        if square not in self._beside:
            self._beside[square] = self.moves.mask(in_reach(self.state, square)) & self.outlook.walkable
        return self._beside[square]

    def lying(self, item: Item) -> Mask:
        """Return the squares in which an item lies."""
        return self.moves.mask(at for at, pile in self.state.objects.items() if item in pile.items)

    def bearer(self, item: Item) -> Human | None:
        """Return a calm human who carries an item, if there is one."""
        bearers = (human for human in self.state.humans.values() if item in human.carries.items)
        return next((human for human in bearers if human.nerve is Nerve.CALM), None)

    def safe(self, squares: Mask, distance: int) -> Mask:
        """Keep the squares that are in the `territory`, and more than `distance` points from every zombie."""
        return squares & ~self.outlook.zombie_distance.within(distance) & self.territory
