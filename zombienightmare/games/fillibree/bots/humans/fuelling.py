"""How the humans' bot gets fuel into the truck: with the can, or by pushing the truck to the pump."""

from collections.abc import Iterator
from statistics import median

from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED
from zombienightmare.games.fillibree.actions.escaping import PushTruck
from zombienightmare.games.fillibree.bots.humans import equipment
from zombienightmare.games.fillibree.bots.humans.goals import Bid, Errand, calm_humans, goal_for
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.orders import work_plans
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state.pieces import TRUCK_LENGTH, Human, Truck
from zombienightmare.games.fillibree.state.terrain import Tile

ESCAPE_PRIORITY = 70  # The escape comes before any other errand.
USUAL_PACE = 6
PUSHES_A_TURN = 0.25  # This is for each pusher, and allows for time spent on fighting.
MOST_PUSHERS = 5
FILLING_TURNS = 2  # It takes a turn to get to the pump, and another to use it.
FILL_WORTH, FETCH_WORTH, PUSH_WORTH = 40, 20, 30  # A push's worth is multiplied by its chance.
FIGHTER_UNFITNESS, WEAKLING_UNFITNESS = 4, 2  # Good fighters should not fill, nor weak humans push.


class Fuelling:
    """Chooses the quicker way to fuel the truck, by can or by pushing it to the pump, and estimates its `turns`."""

    def __init__(self, view: HumanView, truck: Truck) -> None:
        self.view, self.state, self.truck = view, view.state, truck
        self.by_pump: Mask = 0  # From these squares a human can use the pump.
        for pump in self.state.terrain.find(Tile.PUMP):
            self.by_pump |= view.beside(pump)
        self.by_tank = view.beside(truck.tank)
        self.can_bearer = view.bearer(Item.FULL_CAN) or view.bearer(Item.CAN)
        turns_by_can = 0.0 if truck.fuel else self._turns_by_can()
        turns_by_pushing = 0.0 if truck.fuel else self._turns_by_pushing()
        self.is_by_can, self.turns = turns_by_can < turns_by_pushing, min(turns_by_can, turns_by_pushing)

    @property
    def is_nearly_done(self) -> bool:
        """Whether the tank is full, or is about to be filled."""
        bearer = self.view.bearer(Item.FULL_CAN)
        is_can_close = bool(bearer and bearer.at.distance(self.truck.tank) <= 2)
        is_at_pump = bool(self.by_tank & self.by_pump)  # One square is beside both the tank and the pump.
        return self.truck.fuel or is_at_pump or is_can_close

    def _turns_to_walk(self, starts: Mask, goals: Mask, pace: int = USUAL_PACE) -> float:
        """Estimate the turns to walk from a start to a goal at `pace` points a turn. Return `BARRED` if too far."""
        harmful = self.view.outlook.harmful
        # The search runs outward from the goals, so by the time it reaches any one start it has reached the nearest.
        one_start = starts & -starts  # This keeps only the lowest bit.
        costs = self.view.moves.costs_to({0: goals}, None, harmful, limit=ESCAPE_PRIORITY, until=one_start)
        cost, _ = costs.nearest(starts)
        return cost / pace if cost < BARRED else BARRED

    def _turns_by_can(self) -> float:
        """Estimate the turns to fetch the can, fill it and empty it into the tank, or `BARRED` if nobody can."""
        view, bit = self.view, self.view.moves.bit
        is_full = bool(view.bearer(Item.FULL_CAN) or view.lying(Item.FULL_CAN))
        can = Item.FULL_CAN if is_full else Item.CAN
        can_at = bit[self.can_bearer.at] if self.can_bearer else view.lying(can)
        turns = 1.0  # Filling the tank takes a turn. So do unlocking the shed and filling the can.
        if not self.can_bearer:
            fetchers = calm_humans(self.state)
            is_in_shed = can_at & tile_mask(self.state, [Tile.CEMENT])
            if is_in_shed and Tile.LOCKED_SHED_DOOR in self.state.terrain.text():
                fetchers = [human for human in fetchers if Item.SHED_KEYS in human.carries]
                turns += 1
            if not (can_at and fetchers):
                return BARRED
            turns += self._turns_to_walk(view.zombie_view.squares_of(fetchers), can_at)
        if not is_full:
            # This walk is measured backward, because the shed's door does not unlock from inside.
            turns = turns + 1 + self._turns_to_walk(self.by_pump, can_at)
            can_at = self.by_pump
        return turns + self._turns_to_walk(can_at, self.by_tank, USUAL_PACE - Item.FULL_CAN.weight)

    def _turns_by_pushing(self) -> float:
        """Estimate the turns to push the truck back to the pump and fill it, or `BARRED` if that cannot be done."""
        view, truck = self.view, self.truck
        pushers = [human for human in calm_humans(self.state) if not human.hurt_legs]
        tank_when_pushed_back = truck.stop.shifted(0, TRUCK_LENGTH - 1)
        if not (pushers and self.by_pump & view.beside(tank_when_pushed_back)):
            return BARRED
        # Every square that the truck is pushed must be driven back, and time spent driving counts half.
        turns_to_push_a_square = 1 / (PUSHES_A_TURN * min(len(pushers), MOST_PUSHERS))
        pushing = truck.pushes_to_pump * (turns_to_push_a_square + 1 / driving.DRIVE_DISTANCE / 2)
        walks = view.moves.costs_to(
            {0: self.by_tank}, view.tolls(), view.outlook.harmful, until=view.zombie_view.squares_of(pushers)
        )
        return median(walks.cost(human.at) for human in pushers) / USUAL_PACE + pushing + FILLING_TURNS

    def errands(self) -> Iterator[Errand]:
        """Yield the errand for the next stage of fuelling: use or fetch the can, fill up at the pump, or push."""
        if self.truck.fuel:
            return
        able = [human for human in calm_humans(self.state) if human.hurt_arms < 2]
        if self.is_by_can and (bearer := self.can_bearer):
            reason = "the tank needs the can" if Item.FULL_CAN in bearer.carries else "the can is empty"
            yield Errand([self._can_bid(bearer, reason, FILL_WORTH, 3 * ESCAPE_PRIORITY)])
        elif self.is_by_can:
            reason = "the truck needs fuel"
            bids = [self._can_bid(human, reason, FETCH_WORTH, ESCAPE_PRIORITY + human.pace) for human in able]
            yield Errand(bids)
        elif self.by_tank & self.by_pump:  # The truck is at the pump.
            yield Errand([self._filling_bid(human) for human in able])
        else:
            yield Errand([self._pushing_bid(human) for human in able if not human.hurt_legs], hands=len(able))

    def _can_bid(self, human: Human, reason: str, value: float, priority: float) -> Bid:
        """Return a human's bid for the next task with the gas can: fetching it, filling it or emptying it."""
        tasks = work_plans.fuel_by_can(self.state, self.truck, human)
        return Bid(human, goal_for(self.view, tasks, reason, value), priority)

    def _filling_bid(self, human: Human) -> Bid:
        task = work_plans.fuel_at_pump(self.state, self.truck, human)
        goal = goal_for(self.view, [task], "the truck is at the pump", FILL_WORTH)
        return Bid(human, goal, ESCAPE_PRIORITY - FIGHTER_UNFITNESS * equipment.strength(self.state, human))

    def _pushing_bid(self, human: Human) -> Bid:
        task = work_plans.fuel_at_pump(self.state, self.truck, human)
        chance = PushTruck(human.name).check(self.state, human).chance
        value = 0 if driving.why_not_roll_back(self.state, self.truck) else PUSH_WORTH * float(chance)
        goal = goal_for(self.view, [task], "the truck must reach the pump", value)
        roll_needed = human.person.push_truck  # This is higher for a weaker human.
        return Bid(human, goal, ESCAPE_PRIORITY - WEAKLING_UNFITNESS * roll_needed)
