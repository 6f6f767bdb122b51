"""The getaway as a player orders it, in which nobody strays and nobody is left behind without the player's word."""

from collections.abc import Collection, Iterator, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import Edge, descend
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree import actions
from zombienightmare.games.fillibree.actions.care import Comfort, Heal
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.flames import Light
from zombienightmare.games.fillibree.actions.items import Trade, Wear
from zombienightmare.games.fillibree.actions.searching import Search
from zombienightmare.games.fillibree.bots.humans.getaway import (
    LONGEST_WAIT,
    Getaway,
)
from zombienightmare.games.fillibree.bots.humans.goals import Errand, Goal
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView, Weights
from zombienightmare.games.fillibree.bots.humans.side import carry_out
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER
from zombienightmare.games.fillibree.orders import work_plans
from zombienightmare.games.fillibree.orders.group_walks import in_order
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import CAB, Human, Truck
from zombienightmare.kit.actions import Action

WEIGHTS = Weights(caution=20, wariness=0, zeal=12, foresight=0)


class Escape(Getaway):
    """One step of an escape by the humans of the `party`. The player has agreed to go without those in `leaving`."""

    def __init__(
        self, state: State, truck: Truck, party: Sequence[Human], leaving: Collection[str] = ()
    ) -> None:
        super().__init__(HumanView(state, WEIGHTS), truck)
        self.party, self._leaving = party, leaving

    def commands(self) -> Iterator[Command]:
        def arrange(humans: list[Human]) -> Iterator[Human]:
            return in_order(self.state, humans, self._way_aboard)

        for advice in carry_out(self.view, self, self.party, arrange):
            action = advice.command
            assert isinstance(action, Action)
            if not actions.why_not(self.state, action):  # A roll may have made a planned action illegal.
                yield action

    def _way_aboard(self, human: Human) -> list[Square]:
        if human is self.driver or not self.fuelling.is_nearly_done:
            return []
        return [edge.to for edge in self.route(human, self.post(human))[: human.mp]]

    def route(self, human: Human, goal: Goal) -> list[Edge]:
        """Return a human's way to a goal, or an empty list if they are there or there is none."""
        view, moves = self.view, self.view.moves
        closed = view.closed_to(human)
        rings = moves.costs_to({0: goal.stands & ~closed}, None, closed, until=moves.bit[human.at])
        return list(
            descend(human.at, rings.by_square(rings.reached), graph_for(self.state, Walker.HUMAN).exits, {})
        )

    def allows(self, action: Action[State]) -> bool:
        """Leave to the player whatever wastes a turn, gives a weapon away, starts a fire or drives Jennifer insane."""
        if isinstance(action, Attack):
            return action.target not in FAMILY or JENNIFER not in self.state.humans
        if isinstance(action, Trade):
            # Nobody can fight from the cab, so the driver may pass a weapon on.
            is_driver = self.driver is not None and action.who == self.driver.name
            return is_driver or set(action.items) <= {Item.TRUCK_KEYS, Item.LIQUOR}
        return not isinstance(action, Search | Wear | Heal | Light)

    def errands(self) -> Iterator[Errand]:
        names = {human.name for human in self.party}
        for errand in super().errands():
            yield errand._replace(bids=[bid for bid in errand.bids if bid.human.name in names])

    def _detours(self) -> Iterator[Errand]:
        errands = super()._detours()
        return (
            errand for errand in errands if any(isinstance(bid.goal.action, Comfort) for bid in errand.bids)
        )

    def off_limits(self, human: Human) -> Mask:
        """Keep riders aboard once the driver is at the wheel of a fuelled truck."""
        truck = self.truck
        is_leaving = truck.fuel and self.driver and self.driver.at == truck.driver_seat
        return ~self.view.moves.mask(truck.squares) if is_leaving and truck.part(human.at) else 0

    def post(self, human: Human) -> Goal:
        """Fill the flatbed from the front, since three riders in its rear row would shut everybody else out."""
        goal, truck, mask = super().post(human), self.truck, self.view.moves.mask
        if not self.fuelling.is_nearly_done:
            return goal
        part, seats = truck.part(human.at), goal.stands
        is_for_the_cab = seats & mask(truck.row(1)) and (part in CAB or not part)
        if not is_for_the_cab:
            seats = mask(work_plans.flatbed_seats(self.state, truck, human)) or seats
        # A seat that is worth nothing more leaves a rider free to fight from it.
        return goal._replace(stands=seats, value=0 if part else goal.value)

    @property
    def stragglers(self) -> list[Human]:
        """Those who are not aboard, and whom the player has not agreed to leave."""
        humans = self.state.humans.values()
        return [
            human for human in humans if not self.truck.part(human.at) and human.name not in self._leaving
        ]

    @property
    def in_the_lane(self) -> list[Human]:
        return [human for human in self.state.humans.values() if human.at in driving.lane(self.truck)]

    def _should_wait(self) -> bool:
        return bool(self.stragglers or self.in_the_lane)

    def is_waiting_in_doubt(self) -> bool:
        """Return whether to wait for the stragglers is a decision, because it is risky or none of them is near."""
        turns = self.turns_to_board()
        is_one_near = any(
            human.name in turns and turns[human.name] <= LONGEST_WAIT for human in self.stragglers
        )
        return self.is_waiting_risky() or not is_one_near
