"""What each job calls for next. It is worked out afresh from the state, so a job survives any interruption."""

from collections.abc import Callable, Collection, Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from zombienightmare.core.board.grid import Square
from zombienightmare.core.orders import StandingOrder
from zombienightmare.games.fillibree.actions.care import Comfort
from zombienightmare.games.fillibree.actions.escaping import FillCan, FillTank, PushTruck, UseRadio
from zombienightmare.games.fillibree.actions.fortifying import AddWeight, Erect, GrabNails, RemoveDoor
from zombienightmare.games.fillibree.actions.items import Drop, Take
from zombienightmare.games.fillibree.actions.searching import HIDDEN_FROM_JENNIFER, Search
from zombienightmare.games.fillibree.charts.items import BARRICADE_STRENGTH, Item
from zombienightmare.games.fillibree.charts.people import JENNIFER
from zombienightmare.games.fillibree.routes.safe_routes import SafeRoutes
from zombienightmare.games.fillibree.rules import barriers, carrying
from zombienightmare.games.fillibree.rules.geometry import in_reach, target_squares
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import INDOORS, Tile
from zombienightmare.kit.actions import Action


class Job(StrEnum):
    """A standing job, under the name by which a save stores it."""

    SEARCH = "search"
    SEARCH_HOUSE = "search-house"
    RADIO = "radio"
    COMFORT = "comfort"
    HOLD = "hold"
    FETCH = "fetch"
    BRING = "bring"  # This is the second half of fetching.
    BARRICADE = "barricade"
    FUEL = "fuel"
    WATCH = "watch"  # This is staying put, so that nobody is reminded that the human has nothing to do.


class JobOver(Exception):
    """A job is done, or cannot be done. The text says so to the player."""


class Task(NamedTuple):
    """An action, and the squares from which it can be taken. With no action, getting there is all."""

    stands: Collection[Square]
    action: Action[State] | None = None
    may_unlock: bool = True


Planner: TypeAlias = Callable[[State, Human, StandingOrder, SafeRoutes], Task]


def next_task(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    """Return the next part of a human's job, or raise `JobOver`."""
    return PLANNERS[Job(order.job)](state, human, order, routes)


def is_finished(state: State, name: str, order: StandingOrder) -> bool:
    """Return whether a job has nothing left in it."""
    if name not in state.humans:
        return True
    if order.job == Job.SEARCH_HOUSE:
        return Tile.SEARCH not in state.plan.text()
    try:
        next_task(state, state.humans[name], order, SafeRoutes(state))
    except JobOver:
        return True
    return False


def _beside(state: State, squares: Iterable[Square]) -> set[Square]:
    return {stand for square in squares for stand in in_reach(state, square) if state.plan[stand].human_cost}


def _search(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    is_whole_house = order.job == Job.SEARCH_HOUSE
    if order.square is None or state.plan[order.square] is not Tile.SEARCH:
        raise JobOver(
            f"{human} has nowhere left to search." if is_whole_house else f"{human} has searched there."
        )
    if human.name == JENNIFER and state.search_pile and set(state.search_pile) <= set(HIDDEN_FROM_JENNIFER):
        raise JobOver("What is left is hidden too well for Jennifer to find.")
    return Task([order.square], Search(human.name), may_unlock=not is_whole_house)


def _radio(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    if state.virtual_turn >= state.options.militia_turn:
        raise JobOver("The militia is on its way, so the radio can do no more.")
    if not (radios := state.plan.find(Tile.RADIO)):
        raise JobOver("There is no radio here.")
    return Task(radios, UseRadio(human.name))


def _comfort(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    other = state.humans.get(order.piece or "")
    if other is None or not other.shaken:
        raise JobOver(f"{(order.piece or 'nobody').capitalize()} needs no more comfort.")
    return Task(_beside(state, target_squares(state, other)), Comfort(human.name, other.name))


def _hold(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    if order.square is None or not barriers.is_barrier(state, order.square):
        raise JobOver(f"There is nothing left for {human} to hold.")
    return Task(_beside(state, [order.square]), AddWeight(human.name, order.square), may_unlock=False)


def _taking(human: Human, square: Square, item: Item) -> Task:
    """Return the task of taking an item. Whatever else needs both hands is put down first."""
    bulky = carrying.in_the_way_of(item, human.carries)
    return Task([square], Drop(human.name, bulky) if bulky else Take(human.name, item))


def _fetch(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    item = next((item for item in state.lying(order.square or human.at) if item == order.item), None)
    if order.square is None or item is None:
        raise JobOver(f"What {human} went for is no longer there.")
    return _taking(human, order.square, item)


def _bring(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    item = next((item for item in human.carries if item == order.item), None)
    if item is None:
        raise JobOver(f"{human} no longer has anything to bring.")
    back = order.square or human.at
    stands = [back] if state.occupant(back) in (None, human) else _beside(state, [back])
    if human.at in stands:
        raise JobOver(f"{human} is back with the {item.label}.")
    return Task(stands)


def _nearest(state: State, human: Human, items: Collection[Item], routes: SafeRoutes) -> Task | None:
    """Return the task of taking the nearest of some items, if any lies where the human can get it."""
    costs = routes.costs(human)
    found = [
        (costs[at], at, item)
        for at, pile in state.objects.items()
        if at in costs
        for item in pile
        if item in items
    ]
    return _taking(human, *min(found)[1:]) if found else None


def _barricade(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    """Get nails, then lumber or a door, and nail it up. The order's `item` lists what was there at first."""
    frame = order.square or human.at
    nailed = state.barricades.get(frame, [])
    wanted = [item for item in BARRICADE_STRENGTH if item not in nailed]
    if not wanted or any(item not in order.item.split() for item in nailed):
        raise JobOver(f"The {places.name(state, frame)} is barricaded.")
    if not human.nails and Item.HAMMER not in human.carries:
        if owners := [other.at for other in state.humans.values() if Item.HAMMER in other.carries]:
            return Task(_beside(state, owners), GrabNails(human.name))
        if task := _nearest(state, human, [Item.HAMMER], routes):
            return task
        raise JobOver("A barricade takes the hammer and nails, which must first be found.")
    if held := next((item for item in wanted if item in human.carries), None):
        stands = _beside(state, [frame])
        return Task(
            {at for at in stands if state.plan[at] in INDOORS} or stands, Erect(human.name, held, frame)
        )
    doors = [at for at in state.plan.find(Tile.INNER_DOOR) if at != frame and at not in state.barricades]
    may_unhinge = Item.DOOR in wanted and Item.SCREWDRIVER in human.carries and doors
    if task := _nearest(state, human, [Item.DOOR] if may_unhinge else wanted, routes):
        return task
    if may_unhinge:
        return Task(doors, RemoveDoor(human.name))
    raise JobOver(f"{human} can get to no lumber and no loose door.")


def _fuel(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    """Fill the tank from the pump if it is near enough. Otherwise use the can or, without one, push the truck."""
    truck = state.truck
    if truck is None or truck.wrecked:
        raise JobOver("There is no truck to fuel.")
    if truck.fuel:
        raise JobOver("The truck's tank is full.")
    by_tank = _beside(state, [truck.tank]) - {truck.driver_seat, truck.at.shifted(1, 1)}
    by_pump = _beside(state, state.plan.find(Tile.PUMP))
    if Item.FULL_CAN in human.carries or by_tank & by_pump:
        return Task(by_tank if Item.FULL_CAN in human.carries else by_tank & by_pump, FillTank(human.name))
    if Item.CAN in human.carries and by_pump:
        return Task(by_pump, FillCan(human.name))
    if task := _nearest(state, human, [Item.FULL_CAN, Item.CAN] if by_pump else [Item.FULL_CAN], routes):
        return task
    if not by_pump or truck.at.y >= truck.stop.y:
        raise JobOver(f"{human} can get no fuel to the tank.")
    return Task(_beside(state, truck.row(0)) - set(truck.squares), PushTruck(human.name))


PLANNERS: dict[Job, Planner] = {
    Job.SEARCH: _search,
    Job.SEARCH_HOUSE: _search,
    Job.RADIO: _radio,
    Job.COMFORT: _comfort,
    Job.HOLD: _hold,
    Job.FETCH: _fetch,
    Job.BRING: _bring,
    Job.BARRICADE: _barricade,
    Job.FUEL: _fuel,
    Job.WATCH: lambda state, human, order, routes: Task([human.at]),
}
