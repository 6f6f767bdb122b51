"""Passes each question about orders to the side that is to move."""

from collections.abc import Collection, Sequence

from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.orders import Alarm, Orders
from zombienightmare.core.view.questions import Option, Question
from zombienightmare.games.fillibree.charts.people import PEOPLE
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.view.horde_orders import HordeOrders
from zombienightmare.games.fillibree.view.human_orders import HumanOrders

HUMANS, HORDE = HumanOrders(), HordeOrders()


def _orders_of_side_to_move(state: State) -> Orders[State]:
    return HORDE if state.step is Step.ZOMBIES else HUMANS


class FillibreeOrders(Orders[State]):
    """Passes each call to the `Orders` of the side to move: the humans' jobs and walks, or the zombies' squads."""

    jobs = (*HUMANS.jobs, *HORDE.jobs)

    def jobs_of(self, name: str) -> Collection[str]:
        """Return the jobs that the named piece may have: only human jobs for a human, and any job for other pieces."""
        return HUMANS.jobs if name in PEOPLE else self.jobs

    def menu(self, state: State, orders: StandingOrders, name: str) -> Question:
        return _orders_of_side_to_move(state).menu(state, orders, name)

    def follow(self, state: State, orders: StandingOrders) -> Option:
        return _orders_of_side_to_move(state).follow(state, orders)

    def routine(self, state: State, orders: StandingOrders) -> Option:
        """Return the "Play on" option, which plays every part of this step that needs no decision."""
        return _orders_of_side_to_move(state).routine(state, orders)

    def alarms(self, state: State, orders: StandingOrders) -> Sequence[Alarm]:
        return _orders_of_side_to_move(state).alarms(state, orders)

    def copes_with(self, state: State, orders: StandingOrders, event: Event) -> bool:
        """Return whether the standing orders already deal with an alarming event, so that play need not stop."""
        return _orders_of_side_to_move(state).copes_with(state, orders, event)

    def finished(self, state: State, orders: StandingOrders) -> Sequence[str]:
        """Name the pieces of either side whose standing orders are done, and can be dropped."""
        of_humans = {name: order for name, order in orders.items() if order.job not in HORDE.jobs}
        return [*HUMANS.finished(state, of_humans), *HORDE.finished(state, orders)]

    def describe(self, state: State, order: StandingOrder) -> str:
        return _orders_of_side_to_move(state).describe(state, order)
