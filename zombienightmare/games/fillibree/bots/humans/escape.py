"""The escape by truck when a player orders it. Nobody wanders off, or is left behind unless the player agrees."""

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
from zombienightmare.games.fillibree.bots.humans.getaway import LONGEST_WAIT, Getaway
from zombienightmare.games.fillibree.bots.humans.goals import Errand, Goal
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.bots.humans.side import carry_out
from zombienightmare.games.fillibree.bots.humans.weights import Weights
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
    """The plan for one turn of an escape by truck that a player has ordered.

    It moves only the humans in `party`. The driver waits for everyone except those named in `leaving`.
    """

    def __init__(
        self, state: State, truck: Truck, party: Sequence[Human], leaving: Collection[str] = ()
    ) -> None:
        super().__init__(HumanView(state, WEIGHTS), truck)
        self.party, self._leaving = party, leaving

    def commands(self) -> Iterator[Command]:
        """Yield the party's commands for this turn. The caller must play each before taking the next."""

        def arrange(humans: list[Human]) -> Iterator[Human]:
            return in_order(self.state, humans, self._way_aboard)

        for advice in carry_out(self.view, self, self.party, arrange):
            action = advice.command
            assert isinstance(action, Action)
            if not actions.why_not(self.state, action):  # A roll may have made a planned action illegal.
                yield action

    def _way_aboard(self, human: Human) -> list[Square]:
        """Return the squares that a passenger will cross this turn to board, or none if it is not yet time."""
        if human is self.driver or not self.fuelling.is_nearly_done:
            return []
        return [edge.to for edge in self.route(human, self.post(human))[: human.mp]]

    def route(self, human: Human, goal: Goal) -> list[Edge]:
        """Return a human's way to a goal, or an empty list if they are there or there is none."""
        view, moves = self.view, self.view.moves
        closed = view.closed_to(human)
        to_goal = moves.costs_to({0: goal.stands & ~closed}, blocked=closed, until=moves.bit[human.at])
        exits = graph_for(self.state, Walker.HUMAN).exits
        return list(descend(human.at, to_goal.by_square(to_goal.reached), exits, tolls={}))

    def allows(self, action: Action[State]) -> bool:
        """Return False for an action that wastes a turn, gives away a weapon, starts a fire or maddens Jennifer."""
        if isinstance(action, Attack):
            return action.target not in FAMILY or JENNIFER not in self.state.humans
        if isinstance(action, Trade):
            # Nobody can fight from the cab, so the driver may pass a weapon on.
            is_driver = self.driver is not None and action.who == self.driver.name
            return is_driver or set(action.items) <= {Item.TRUCK_KEYS, Item.LIQUOR}
        return not isinstance(action, Search | Wear | Heal | Light)

    def errands(self) -> Iterator[Errand]:
        """Yield the usual errands of a getaway, keeping only the bids of the party's members."""
        names = {human.name for human in self.party}
        for errand in super().errands():
            yield errand._replace(bids=[bid for bid in errand.bids if bid.human.name in names])

    def _detours(self) -> Iterator[Errand]:
        """Of the usual side errands, yield only those of comforting someone."""
        for errand in super()._detours():
            if any(isinstance(bid.goal.action, Comfort) for bid in errand.bids):
                yield errand

    def off_limits(self, human: Human) -> Mask:
        """Return the squares that a human must not enter: all off the truck, if they are aboard and it is leaving."""
        truck = self.truck
        is_leaving = truck.fuel and self.driver and self.driver.at == truck.driver_seat
        return ~self.view.moves.mask(truck.squares) if is_leaving and truck.part(human.at) else 0

    def post(self, human: Human) -> Goal:
        """Return where a human with no errand should be. The flatbed fills from the front, to keep its rear open."""
        goal, truck, mask = super().post(human), self.truck, self.view.moves.mask
        if not self.fuelling.is_nearly_done:
            return goal
        seats = goal.stands
        riding_in = truck.part(human.at)  # This is None for someone on foot.
        takes_cab_seat = seats & mask(truck.cab) and (riding_in in CAB or not riding_in)
        if not takes_cab_seat:  # No seat in the cab is on offer, or the human is on the flatbed already.
            seats = mask(work_plans.flatbed_seats(self.state, truck, human)) or seats
        # Someone who is aboard gains nothing more from the seat, so they will choose to fight instead.
        return goal._replace(stands=seats, value=0 if riding_in else goal.value)

    @property
    def stragglers(self) -> list[Human]:
        """Those who are not aboard, and whom the player has not agreed to leave."""
        on_foot = (human for human in self.state.humans.values() if not self.truck.part(human.at))
        return [human for human in on_foot if human.name not in self._leaving]

    @property
    def in_the_lane(self) -> list[Human]:
        """The humans whom the truck would run over if it drove now."""
        return [human for human in self.state.humans.values() if human.at in driving.lane(self.truck)]

    def _should_wait(self) -> bool:
        return bool(self.stragglers or self.in_the_lane)

    def is_waiting_in_doubt(self) -> bool:
        """Return whether to ask the player if the truck should wait: when waiting is risky, or no straggler is near."""
        turns = self.turns_to_board()
        waits = [turns[human.name] for human in self.stragglers if human.name in turns]
        return self.is_waiting_risky() or all(wait > LONGEST_WAIT for wait in waits)
