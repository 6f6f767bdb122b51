"""The humans' plan of escaping by truck: whether to try it, who guards the work, and when to drive off."""

from collections.abc import Iterator

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED
from zombienightmare.games.fillibree.actions import escaping, items, locks
from zombienightmare.games.fillibree.bots.humans import chores, equipment
from zombienightmare.games.fillibree.bots.humans.fuelling import ESCAPE_PRIORITY, Fuelling
from zombienightmare.games.fillibree.bots.humans.goals import Bid, Errand, Goal, Plan, calm_humans
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state.pieces import CAB, TRUCK_LENGTH, TRUCK_WIDTH, Human, Lock, Truck
from zombienightmare.games.fillibree.state.terrain import INDOORS

ARRIVALS_A_TURN = 1.4
TURNS_TO_GATHER = 14  # In this long, every zombie on the map can get to the truck.
TURNS_TO_START = 1
TURNS_IN_HAND = 6  # Unless the escape would be this much sooner than the militia, it is not worth the risk.
# These distances are in movement points.
YARD_RADIUS, ESCORT_RADIUS, NEAR_THE_CAB, OUT_OF_HARMS_WAY = 8, 2, 2, 6
FETCH_KEYS_WORTH, UNLOCK_WORTH, BOARD_WORTH, BOARD_IN_HASTE_WORTH = 24, 24, 8, 30
START_WORTH, WAIT_WORTH, DRIVE_WORTH = 40, 100, 200
DETOUR_SHARE = 0.6  # Other errands are worth this share of their usual walk.
TURNS_TO_SPARE = 6  # While the can is more turns than this from the tank, the others go on searching.
TURNS_TO_BOARD = 3  # Those who cannot fight come to the truck only when it will be fuelled this soon.
ENOUGH_RIDERS = 4  # With fewer aboard, the driver waits up to `LONGEST_WAIT` turns for another.
LONGEST_WAIT = 4
CATCHING_UP = 0.6  # Someone this many turns from the truck can board it after it has moved off.


class Getaway(Plan):
    """The plan of fuelling the truck and driving off. Its `wariness` stays 0, since every delay brings more zombies."""

    def __init__(self, view: HumanView, truck: Truck) -> None:
        super().__init__(view)
        self.truck = truck
        self.look_again()

    def look_again(self) -> None:
        """Update the plan from the state. The `driver` is the calm human with the truck keys, if there is one."""
        self.fuelling, self.driver = Fuelling(self.view, self.truck), self.view.bearer(Item.TRUCK_KEYS)
        method = "fill the truck from the can" if self.fuelling.is_by_can else "get the truck to the pump"
        self.summary = "get aboard the truck and drive off" if self.truck.fuel else f"{method}, and drive off"

    @property
    def is_worth_trying(self) -> bool:
        """Whether the humans are likely to be away before the horde is too many, and well before help would come."""
        if self.truck.running:
            return True
        turns, has_keys = self._turns_at_risk, self.driver is not None
        has_time = self.state.militia_wait >= turns + TURNS_IN_HAND
        is_timely = turns < BARRED and (self._has_begun or (has_keys and has_time))
        return is_timely and not self.is_outnumbered

    @property
    def _turns_at_risk(self) -> float:
        """About how many turns the humans must hold the zombies off for. Only half of the drive counts."""
        turns_to_drive_off = self.truck.at.y / driving.DRIVE_DISTANCE  # The way out is at the top of the map.
        return self.fuelling.turns + TURNS_TO_START + turns_to_drive_off / 2

    @property
    def _has_begun(self) -> bool:
        """Whether the escape has begun: someone has the gas can, or two humans (or the last) are by the truck."""
        state, truck = self.state, self.truck
        downstairs = (human for human in state.humans.values() if human.at.floor == GROUND)
        outside = [human for human in downstairs if state.terrain[human.at] not in INDOORS]
        at_work = sum(human.at.distance(truck.tank) <= YARD_RADIUS for human in outside)
        return at_work >= min(2, len(state.humans)) or bool(self.fuelling.can_bearer)

    @property
    def is_outnumbered(self) -> bool:
        """Whether more zombies are likely to reach the truck before it leaves than the humans can fight off."""
        state, view, turns = self.state, self.view, self._turns_at_risk
        yard = view.zombie_view.moves.costs_to({0: self.fuelling.by_tank}, limit=YARD_RADIUS).reached
        crowd = (yard & view.outlook.horde).bit_count()
        elsewhere = len(state.zombies) - crowd + turns * ARRIVALS_A_TURN  # This includes those yet to arrive.
        coming = elsewhere * min(1, turns / TURNS_TO_GATHER)
        weights = view.weights
        bearable = weights.bearable + weights.bearable_per_kill * equipment.kills_a_turn(state)
        return crowd + coming > (bearable * weights.persistence if self._has_begun else bearable)

    @property
    def in_the_way(self) -> Mask:
        """The squares to keep clear: the driver's seat, and any that the truck may be driven or pushed over."""
        truck, mask = self.truck, self.view.moves.mask
        if truck.running:  # Then every square on the map is in the way, except the passengers' places.
            cab_and_flatbed = mask(truck.squares[TRUCK_WIDTH:])
            return ~cab_and_flatbed | mask([truck.driver_seat])
        is_pushing = not (truck.fuel or self.fuelling.is_by_can) and truck.pushes_to_pump > 0
        just_behind = truck.row(TRUCK_LENGTH) if is_pushing else []
        return mask([truck.driver_seat, *just_behind])

    def post(self, human: Human) -> Goal:
        """Return where a human with no errand should be: aboard if it is time, or else guarding the work."""
        view, truck, moves = self.view, self.truck, self.view.moves
        by_driver_door = truck.driver_door is not Lock.LOCKED and not self.state.standing(truck.driver_seat)
        can_get_in = by_driver_door or truck.passenger_door is not Lock.LOCKED or truck.part(human.at) in CAB
        # The driver takes no passenger's seat, where the next to board would cut them off from the wheel.
        can_use_cab = can_get_in and human is not self.driver
        free = ~view.obstacles(human)
        # A seat is 0 if the human cannot have it. The far one is filled first, so that nobody bars the way to it.
        _, middle, far_seat = (moves.bit[seat] & free if can_use_cab else 0 for seat in truck.cab)
        if self.fuelling.is_nearly_done:
            flatbed = moves.mask([*truck.row(2), *truck.row(3)])
            seats = far_seat or middle or flatbed & free
            worth = BOARD_IN_HASTE_WORTH if truck.running else BOARD_WORTH
            return Goal("the truck will not wait for ever", seats, worth, pull=view.weights.haste)
        if human.shaken or human.hurt_legs:
            if seat := far_seat or middle:
                return Goal("the cab is the safest place to wait", seat, BOARD_WORTH, pull=view.weights.haste)
            if self.fuelling.turns > TURNS_TO_BOARD:
                clear_ground = view.safe(view.outlook.walkable, OUT_OF_HARMS_WAY)
                return Goal(f"{human} should keep out of harm's way until the truck is ready", clear_ground)
        bearer = self.fuelling.can_bearer
        if bearer and equipment.is_fighter(self.state, human):
            reason, centre = f"{bearer} needs an escort", moves.bit[bearer.at]
        elif equipment.is_fighter(self.state, human):
            reason, centre = "the truck must be guarded", self.fuelling.by_tank
        else:
            reason, centre = f"{human} must be near enough to board", self.fuelling.by_tank
        around = moves.walk(centre, ESCORT_RADIUS, view.outlook.harmful).reached
        return Goal(reason, around & ~self.in_the_way, pull=view.weights.haste)

    def _outside_the_door(self) -> Mask:
        return self.view.beside(self.truck.driver_seat) & ~self.view.moves.mask(self.truck.squares)

    def on_the_spot(self, human: Human) -> Iterator[Goal]:
        """Yield the driver's goals: to unlock the cab, and to pass the keys to someone nearer the wheel."""
        truck = self.truck
        if human is not self.driver:
            return
        if truck.driver_door is Lock.LOCKED and truck.part(human.at) not in CAB:
            unlock = locks.UnlockDoor(human.name, truck.driver_seat)
            yield Goal("the cab is locked", self._outside_the_door(), UNLOCK_WORTH, unlock)
        other = self.state.standing(human.at.shifted(-1, 0))  # The wheel is at the west end of the cab.
        if truck.part(human.at) in CAB and human.at != truck.driver_seat and isinstance(other, Human):
            trade = items.Trade(human.name, other.name, (Item.TRUCK_KEYS,))
            yield Goal(f"{other} is nearer the wheel", self.view.moves.bit[human.at], START_WORTH, trade)

    def errands(self) -> Iterator[Errand]:
        """Yield the errands for an escape: fetch the keys if no calm human has them, fuel the truck, and drive."""
        driver, fuelling, calm = self.driver, self.fuelling, calm_humans(self.state)
        if driver is None:  # No calm human has the keys.
            lying = self.view.lying(Item.TRUCK_KEYS)
            keys = Goal("the truck keys are lying there", lying, FETCH_KEYS_WORTH, load=Item.TRUCK_KEYS)
            yield Errand([Bid(human, keys, 2 * ESCAPE_PRIORITY) for human in calm])
        elif self.truck.fuel or (fuelling.is_nearly_done and len(calm) > 1):
            yield Errand([Bid(driver, self._driver_goal(driver), 2 * ESCAPE_PRIORITY)])
        if not fuelling.is_nearly_done:
            yield from self._detours()
        yield from fuelling.errands()

    def _detours(self) -> Iterator[Errand]:
        """Yield the side errands that are worth doing, at a lower priority, while the truck is being fuelled."""
        yield from chores.errands(self.view, DETOUR_SHARE)
        if self.fuelling.is_by_can and self.fuelling.turns > TURNS_TO_SPARE:
            yield from chores.searching(self.view, DETOUR_SHARE)

    def _driver_goal(self, driver: Human) -> Goal:
        """Return the driver's next goal: take the wheel, start the engine, wait for the others, or drive."""
        truck, seat = self.truck, self.view.moves.bit[self.truck.driver_seat]
        if not truck.fuel:
            return Goal("the tank will soon be full", seat, BOARD_WORTH)
        if not truck.running:
            return Goal("the tank is full", seat, START_WORTH, escaping.StartTruck(driver.name))
        if self._should_wait():
            return Goal("the others are still coming", seat, WAIT_WORTH)
        return Goal("it is time to go", seat, DRIVE_WORTH, escaping.Drive(driver.name))

    def _should_wait(self) -> bool:
        """Return whether the driver of the running truck should wait for those who are not aboard."""
        truck = self.truck
        riders = [human for human in self.state.humans.values() if truck.part(human.at)]
        if any(human.at in driving.lane(truck) for human in self.state.humans.values()):
            return True
        turns = self.turns_to_board().values()
        most_turns = LONGEST_WAIT if len(riders) < ENOUGH_RIDERS else 1
        # These are the turns needed by each human who is near enough to be worth waiting for.
        short_delays = [needed for needed in turns if needed <= most_turns]
        is_last_drive = driving.is_way_out(self.state, driving.lane(truck))
        if not short_delays:
            return False
        if not is_last_drive and max(short_delays) <= CATCHING_UP:  # They can all board after this drive.
            return False
        # Even a risky wait is worth it if more humans are about to board than are aboard.
        return len(riders) < len(short_delays) or not self.is_waiting_risky()

    @property
    def should_drive_first(self) -> bool:
        """Whether the truck should move before the others do, so that they can see which of its seats are safe."""
        truck = self.truck
        return (
            truck.running
            and not driving.is_way_out(self.state, driving.lane(truck))
            and not self._should_wait()
        )

    def turns_to_board(self) -> dict[str, float]:
        """Return about how many turns each human on foot needs to board, leaving out the frozen and the insane."""
        view, truck = self.view, self.truck
        rear = view.moves.mask(truck.row(TRUCK_LENGTH - 1))
        boarding = view.moves.costs_to({0: rear}, view.tolls(), view.outlook.harmful)
        return {
            name: boarding.cost(human.at) / likely_movement(self.state, human)
            for name, human in self.state.humans.items()
            if not truck.part(human.at) and human.nerve not in (Nerve.FROZEN, Nerve.INSANE)
        }

    def is_waiting_risky(self) -> bool:
        """Return whether a zombie is close to the driver's door, or could attack someone who is aboard."""
        view, humans = self.view, self.state.humans.values()
        # Even through a closed door, a zombie beside the driver may cause a panic that stalls the engine.
        is_cab_beset = view.outlook.zombie_distance.within(NEAR_THE_CAB) & self._outside_the_door()
        riders = (human for human in humans if self.truck.part(human.at))
        return bool(is_cab_beset) or any(view.attackers(rider.at) for rider in riders)
