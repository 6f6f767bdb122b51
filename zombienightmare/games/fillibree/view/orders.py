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


def _side(state: State) -> Orders[State]:
    return HORDE if state.step is Step.ZOMBIES else HUMANS


class FillibreeOrders(Orders[State]):
    """The humans' jobs and walks, and the zombies' orders."""

    jobs = (*HUMANS.jobs, *HORDE.jobs)

    def jobs_of(self, name: str) -> Collection[str]:
        """A human can have only a human's job. No job is ruled out for any other piece."""
        return HUMANS.jobs if name in PEOPLE else self.jobs

    def menu(self, state: State, orders: StandingOrders, name: str) -> Question:
        return _side(state).menu(state, orders, name)

    def follow(self, state: State, orders: StandingOrders) -> Option:
        return _side(state).follow(state, orders)

    def routine(self, state: State, orders: StandingOrders) -> Option:
        return _side(state).routine(state, orders)

    def alarms(self, state: State, orders: StandingOrders) -> Sequence[Alarm]:
        return _side(state).alarms(state, orders)

    def copes_with(self, state: State, orders: StandingOrders, event: Event) -> bool:
        return _side(state).copes_with(state, orders, event)

    def finished(self, state: State, orders: StandingOrders) -> Sequence[str]:
        of_humans = {name: order for name, order in orders.items() if order.job not in HORDE.jobs}
        return [*HUMANS.finished(state, of_humans), *HORDE.finished(state, orders)]

    def describe(self, state: State, order: StandingOrder) -> str:
        return _side(state).describe(state, order)
