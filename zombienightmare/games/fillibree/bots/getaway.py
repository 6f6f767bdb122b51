"""How the humans' bot escapes by truck: whether to try it, and each human's part."""

from collections.abc import Iterator

from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.actions import escaping
from zombienightmare.games.fillibree.actions.items import Take
from zombienightmare.games.fillibree.bots.jobs import Job, comforting
from zombienightmare.games.fillibree.bots.survey import Survey
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import TRUCK_LENGTH, Human, Truck
from zombienightmare.games.fillibree.state.terrain import Tile

HELP_IS_NEAR = 10  # The militia is worth waiting for if it is due within this many turns.
YARD_RADIUS = 7  # The yard is this many squares around the truck.
CROWD_TO_START, CROWD_TO_QUIT = 3, 12  # These count the zombies in the yard.
HORDE_TO_START = 22  # This counts the zombies on the whole map.
WAITING_DISTANCE = 9  # The driver waits for a human about this many squares away.


def _has(human: Human, *items: Item) -> bool:
    return any(item in human.carries for item in items)


def _pump_stands(state: State) -> set[Square]:
    return {
        at for pump in state.plan.find(Tile.PUMP) for at in in_reach(state, pump) if state.plan[at].human_cost
    }


def _can_be_pushed_to_pump(state: State, truck: Truck) -> bool:
    home_tank = truck.stop.shifted(0, TRUCK_LENGTH - 1)
    return any(stand.touches(home_tank) for stand in _pump_stands(state))


def _loose_cans(state: State) -> list[Square]:
    return [at for at, pile in state.objects.items() if Item.CAN in pile or Item.FULL_CAN in pile]


def should_try(survey: Survey) -> bool:
    """Return whether the humans should try for the truck.

    They begin if the yard is quiet, and give up if it is crowded.
    """
    state, truck = survey.state, survey.state.truck
    if truck is None or truck.wrecked:
        return False
    humans = state.humans.values()
    keys_near = any(
        Item.TRUCK_KEYS in pile for at, pile in state.objects.items() if at.distance(truck.at) <= YARD_RADIUS
    )
    if not (keys_near or any(_has(human, Item.TRUCK_KEYS) for human in humans)):
        return False
    crowd = survey.zombies_within(truck.tank, YARD_RADIUS)
    if truck.fuel:
        return truck.running or crowd <= 2 * CROWD_TO_QUIT
    has_can = _loose_cans(state) or any(_has(human, Item.CAN, Item.FULL_CAN) for human in humans)
    if not (_can_be_pushed_to_pump(state, truck) or (has_can and _pump_stands(state))):
        return False
    if sum(not human.at.floor and human.at.distance(truck.tank) <= YARD_RADIUS for human in humans) >= min(
        2, len(humans)
    ):
        return crowd <= CROWD_TO_QUIT
    far_from_help = state.options.militia_turn - state.virtual_turn > HELP_IS_NEAR
    largest_horde = HORDE_TO_START + 4 if crowd <= CROWD_TO_START else HORDE_TO_START
    return far_from_help and len(state.zombies) <= largest_horde


def errands(survey: Survey, human: Human) -> Iterator[Job]:
    """Yield a human's jobs in the escape by truck."""
    state, truck = survey.state, survey.state.truck
    assert truck
    driver = next((other for other in state.humans.values() if _has(other, Item.TRUCK_KEYS)), None)
    if (
        human is driver
        and not human.shaken
        and (truck.fuel or sum(not other.shaken for other in state.humans.values()) > 2)
    ):
        yield from _driving(survey, human, truck)
        return
    if not human.shaken:
        if driver is None and "keys" not in survey.claimed:
            keys = [at for at, pile in state.objects.items() if Item.TRUCK_KEYS in pile]
            yield Job(
                "the keys are lying there",
                keys,
                30,
                Take(human.name, Item.TRUCK_KEYS),
                errand=True,
                claim="keys",
            )
        if not truck.fuel:
            yield from comforting(survey, human)
            yield from _fuelling(survey, human, truck)
    # Passengers stay out of the cab until the driver is seated, or they would bar the way.
    cab = truck.row(1)[1:] if driver and driver.at == truck.driver_seat else []
    seats = survey.free(human, [*cab, *truck.row(2), *truck.row(3)])
    if truck.fuel:
        yield Job("the truck will not wait for ever", seats, 30 if truck.running else 8, errand=True)


def _driving(survey: Survey, human: Human, truck: Truck) -> Iterator[Job]:
    seat = [truck.driver_seat]
    if not truck.fuel:
        yield Job("the cab is the place for the keys", seat, 20, errand=True)
        return
    if not truck.running:
        yield Job("the tank is full", seat, 30, escaping.StartTruck(human.name), errand=True)
        return
    others = [
        other for other in survey.state.humans.values() if other.nerve not in (Nerve.FROZEN, Nerve.INSANE)
    ]
    riders = [other for other in others if truck.part(other.at)]
    coming = [
        other
        for other in others
        if other not in riders and other.at.distance(truck.tank) <= WAITING_DISTANCE + 2 * other.pace
    ]
    pressed = any(survey.threat[rider.at] or survey.zombies_within(rider.at, 1) for rider in riders)
    if not coming or len(riders) > len(coming) or pressed:  # The rest can still catch the truck up.
        yield Job("it is time to go", seat, 200, escaping.Drive(human.name), errand=True)
    yield Job("the others are still coming", seat, 100, errand=True)


def _fuelling(survey: Survey, human: Human, truck: Truck) -> Iterator[Job]:
    state, name = survey.state, human.name
    by_tank = survey.free(human, in_reach(state, truck.tank))
    by_both = [at for at in by_tank if at in _pump_stands(state)]
    fill = escaping.FillTank(name)
    if human.hurt_arms == 2:
        return
    if _has(human, Item.FULL_CAN):
        yield Job("the can is full", by_tank, 40, fill, errand=True)
    elif by_both:
        if "tank" not in survey.claimed:
            yield Job("the truck is at the pump", by_both, 40, fill, errand=True, claim="tank")
    elif _has(human, Item.CAN):
        yield Job(
            "the can is empty",
            survey.free(human, _pump_stands(state)),
            20,
            escaping.FillCan(name),
            errand=True,
        )
    elif not _can_be_pushed_to_pump(state, truck):
        for square in _loose_cans(state) if "can" not in survey.claimed else ():
            can = Item.FULL_CAN if Item.FULL_CAN in state.lying(square) else Item.CAN
            yield Job("the truck needs fuel", [square], 20, Take(name, can), errand=True, claim="can")
    elif truck.at.y < truck.stop.y and not human.hurt_legs:
        front = {at for square in truck.row(0) for at in in_reach(state, square) if not truck.part(at)}
        value = 22 - human.person.push_truck
        yield Job(
            "the truck must reach the pump",
            survey.free(human, sorted(front)),
            value,
            escaping.PushTruck(name),
            errand=True,
        )
