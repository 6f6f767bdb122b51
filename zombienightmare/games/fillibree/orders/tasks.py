"""What each job calls for next. It is worked out afresh from the state, so a job survives any interruption."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TypeAlias

from zombienightmare.core.board.grid import Square
from zombienightmare.core.orders import StandingOrder
from zombienightmare.games.fillibree.actions.care import Comfort
from zombienightmare.games.fillibree.actions.escaping import FillTank, UseRadio
from zombienightmare.games.fillibree.actions.fortifying import AddWeight
from zombienightmare.games.fillibree.actions.items import Drop, Take
from zombienightmare.games.fillibree.actions.searching import HIDDEN_FROM_JENNIFER, Search
from zombienightmare.games.fillibree.charts.items import BARRICADE_STRENGTH, Item
from zombienightmare.games.fillibree.charts.people import JENNIFER
from zombienightmare.games.fillibree.orders import work_plans
from zombienightmare.games.fillibree.orders.work_plans import Task, beside
from zombienightmare.games.fillibree.routes.safe_routes import SafeRoutes
from zombienightmare.games.fillibree.rules import barriers, carrying
from zombienightmare.games.fillibree.rules.geometry import target_squares
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile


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
    ESCAPE = "escape"  # Those who have this job work as one party, and not each at a task of their own.
    WATCH = "watch"  # This is staying put, so that nobody is reminded that the human has nothing to do.


class JobOver(Exception):
    """A job is done, or cannot be done. The text says so to the player."""


class JobWaits(Exception):
    """A job cannot go on in this step, but may later. The text says why to the player."""


Planner: TypeAlias = Callable[[State, Human, StandingOrder, SafeRoutes], Task]


def next_task(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    """Return the next part of a human's job, or raise `JobOver`."""
    return PLANNERS[Job(order.job)](state, human, order, routes)


def is_finished(state: State, name: str, order: StandingOrder) -> bool:
    """Return whether the named human's job can be dropped, because it is done or impossible, or they are gone."""
    if name not in state.humans:
        return True
    if order.job == Job.ESCAPE:
        return state.truck is None
    if order.refuge:  # The job is only paused while the human falls back.
        return False
    if order.job == Job.SEARCH_HOUSE:  # It ends when no square of the map is left to search.
        return Tile.SEARCH not in state.terrain.text()
    try:
        next_task(state, state.humans[name], order, SafeRoutes(state))
    except JobOver:
        return True
    return False


def _plan_search(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    is_whole_house = order.job == Job.SEARCH_HOUSE
    if order.square is None or state.terrain[order.square] is not Tile.SEARCH:
        reason = "has nowhere left to search" if is_whole_house else "has searched there"
        raise JobOver(f"{human} {reason}.")
    if human.name == JENNIFER and state.search_pile and set(state.search_pile) <= set(HIDDEN_FROM_JENNIFER):
        raise JobOver("What is left is hidden too well for Jennifer to find.")
    return Task([order.square], Search(human.name), may_unlock=not is_whole_house)


def _plan_radio_call(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    if state.virtual_turn >= state.options.militia_turn:
        raise JobOver("The militia is on its way, so the radio can do no more.")
    if not (radios := state.terrain.find(Tile.RADIO)):
        raise JobOver("There is no radio here.")
    return Task(radios, UseRadio(human.name))


def _plan_comfort(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    other = state.humans.get(order.piece or "")
    if other is None or not other.shaken:
        raise JobOver(f"{(order.piece or 'nobody').capitalize()} needs no more comfort.")
    return Task(beside(state, target_squares(state, other)), Comfort(human.name, other.name))


def _plan_holding_barrier(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    if order.square is None or not barriers.is_barrier(state, order.square):
        raise JobOver(f"There is nothing left for {human} to hold.")
    return Task(beside(state, [order.square]), AddWeight(human.name, order.square), may_unlock=False)


def _taking(human: Human, square: Square, item: Item) -> Task:
    """Return the task of taking an item. Whatever else needs both hands is put down first."""
    bulky = carrying.in_the_way_of(item, human.carries)
    return Task([square], Drop(human.name, bulky) if bulky else Take(human.name, item))


def _plan_fetch(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    item = next((item for item in state.lying(order.square or human.at) if item == order.item), None)
    if order.square is None or item is None:
        raise JobOver(f"What {human} went for is no longer there.")
    return _taking(human, order.square, item)


def _plan_bringing_back(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    """Return the task of carrying a fetched item back to the order's square. Raise `JobOver` on arrival."""
    item = next((item for item in human.carries if item == order.item), None)
    if item is None:
        raise JobOver(f"{human} no longer has anything to bring.")
    back = order.square or human.at
    stands = [back] if state.occupant(back) in (None, human) else beside(state, [back])
    if human.at in stands:
        raise JobOver(f"{human} is back with the {item.label}.")
    return Task(stands)


def _pick_task(human: Human, tasks: Sequence[Task], routes: SafeRoutes) -> Task | None:
    """Pick the task that fetches the nearest reachable object, or else the first task with an action, or else None."""
    # A task with a `load` and no action is to pick up that object from any of its `stands`.
    objects = [(at, task.load) for task in tasks if task.load and not task.action for at in task.stands]
    costs = routes.costs(human, (at for at, _ in objects)) if objects else {}
    if found := [(costs[at], at, item) for at, item in objects if at in costs]:
        _, square, item = min(found)
        return _taking(human, square, item)
    return next((task for task in tasks if task.action), None)


def _plan_barricade(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    """Return the next task in barricading the order's square, or raise `JobOver` once a new board is nailed up.

    The order's `item` lists the boards that were there when the job began, separated by spaces.
    """
    frame = order.square or human.at
    nailed = state.barricades.get(frame, [])
    wanted = [item for item in BARRICADE_STRENGTH if item not in nailed]
    if not wanted or any(item not in order.item.split() for item in nailed):
        raise JobOver(f"The {places.name(state, frame)} is barricaded.")
    tasks = work_plans.prepare_barricade(state, human, wanted, spared_doors=[frame])
    if not tasks:  # The human already has nails and a board.
        return work_plans.nail_up(state, human, next(item for item in wanted if item in human.carries), frame)
    if task := _pick_task(human, tasks, routes):
        return task
    if not work_plans.can_nail(human):
        raise JobOver("A barricade takes the hammer and nails, which must first be found.")
    raise JobOver(f"{human} can get to no lumber and no loose door.")


def _plan_fuelling(state: State, human: Human, order: StandingOrder, routes: SafeRoutes) -> Task:
    """Return the next task in fuelling: use the pump if it is in reach, or else the can, or else push the truck."""
    truck = state.truck
    if truck is None or truck.wrecked:
        raise JobOver("There is no truck to fuel.")
    if truck.fuel:
        raise JobOver("The truck's tank is full.")
    fill_or_push = work_plans.fuel_at_pump(state, truck, human)
    is_pump_in_reach = isinstance(fill_or_push.action, FillTank)
    if is_pump_in_reach and Item.FULL_CAN not in human.carries:
        return fill_or_push
    if task := _pick_task(human, work_plans.fuel_by_can(state, truck, human), routes):
        return task
    if not state.terrain.find(Tile.PUMP) or truck.at.y >= truck.stop.y:  # Pushing would not help.
        raise JobOver(f"{human} can get no fuel to the tank.")
    return fill_or_push


PLANNERS: dict[Job, Planner] = {
    Job.SEARCH: _plan_search,
    Job.SEARCH_HOUSE: _plan_search,
    Job.RADIO: _plan_radio_call,
    Job.COMFORT: _plan_comfort,
    Job.HOLD: _plan_holding_barrier,
    Job.FETCH: _plan_fetch,
    Job.BRING: _plan_bringing_back,
    Job.BARRICADE: _plan_barricade,
    Job.FUEL: _plan_fuelling,
    Job.WATCH: lambda state, human, order, routes: Task([human.at]),
}
