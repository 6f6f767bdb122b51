"""The actions for the two ways out: the truck, and the radio that brings the militia sooner."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check, Needs, at_least
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.fillibree.actions.base import HumanAction
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.rules.geometry import in_reach, reaches
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Truck
from zombienightmare.games.fillibree.state.terrain import Tile

ENGINE_STARTS = at_least(dice.START, 4)
GET_THROUGH = at_least(dice.RADIO, 9)


def _pump_beside(state: State, human: Human) -> Square | None:
    return next((square for square in in_reach(state, human.at) if state.terrain[square] is Tile.PUMP), None)


def _the_truck(state: State) -> Truck:
    assert state.truck
    return state.truck


class FillCan(HumanAction):
    """A human fills the gas can at the pump."""

    verb, key, label = "fill-can", "G", "Fill gas can"
    needs = Item.CAN
    needs_an_arm = takes_whole_turn = True

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if _pump_beside(state, piece) else f"{piece} is not adjacent to a working gas pump."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.carries.turn_into(Item.CAN, Item.FULL_CAN)
        referee.tell(f"{piece} fills the gas can.", Tone.GOOD, kind=EventKind.PROGRESS, actor=piece)


class _TruckAction(HumanAction):
    """The base class of the actions that need a truck which is not wrecked."""

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if state.truck is None:
            return "There is no truck here."
        if state.truck.wrecked:
            return "The truck is wrecked."
        return cls.why_not_with_truck(state, piece, state.truck)

    @classmethod
    def why_not_with_truck(cls, state: State, human: Human, truck: Truck) -> str | None:
        """Say why a human cannot do this to an intact truck. By default it takes fuel and the driver's seat."""
        if human.at != truck.driver_seat:
            return f"{human} must be in the driver's seat, at the truck's west door."
        return None if truck.fuel else "The tank is empty."


class FillTank(_TruckAction):
    """A human fills the truck's tank from the full can or the pump."""

    verb, key, label = "fill-tank", "F", "Fill tank"
    needs_an_arm = takes_whole_turn = True

    @classmethod
    def why_not_with_truck(cls, state: State, human: Human, truck: Truck) -> str | None:
        if truck.fuel:
            return "The tank is already full."
        if not reaches(state, human.at, truck.tank):
            return f"{human} is not adjacent to the tank, at the truck's rear left corner."
        if Item.FULL_CAN in human.carries or _pump_beside(state, human):
            return None
        return f"{human} needs the full gas can, or a working pump adjacent."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        if Item.FULL_CAN in piece.carries:
            piece.carries.turn_into(Item.FULL_CAN, Item.CAN)
        _the_truck(referee.state).fuel = True
        referee.tell(f"{piece} fills the truck's tank.", Tone.GOOD, kind=EventKind.PROGRESS, actor=piece)


class PushTruck(_TruckAction):
    """A human tries to push the truck one square back toward the pump."""

    verb, key, label = "push-truck", "P", "Push truck"
    needs_an_arm = needs_both_legs = True

    @classmethod
    def why_not_with_truck(cls, state: State, human: Human, truck: Truck) -> str | None:
        if truck.part(human.at) or not any(reaches(state, human.at, front) for front in truck.row(0)):
            return f"{human} must stand outside the truck, adjacent to its front."
        return driving.why_not_roll_back(state, truck)

    def check(self, state: State, piece: Human) -> Check:
        return Check(dice.PUSH, Needs.AT_LEAST, (str(piece), piece.person.push_truck))

    def effect(self, referee: Referee[State], piece: Human) -> None:
        moved, stuck = f"{piece} heaves the truck back a square.", f"{piece} cannot shift the truck."
        check = self.check(referee.state, piece)
        if referee.attempt(check, moved, stuck, kind=EventKind.PROGRESS, actor=piece):
            driving.move_truck(referee, _the_truck(referee.state), dy=1)


class StartTruck(_TruckAction):
    """The human in the driver's seat tries to start the engine."""

    verb, key, label = "start-truck", "k", "Start truck"
    needs = Item.TRUCK_KEYS

    @classmethod
    def why_not_with_truck(cls, state: State, human: Human, truck: Truck) -> str | None:
        if truck.running:
            return "The engine is already running."
        return super().why_not_with_truck(state, human, truck)

    def check(self, state: State, piece: Human) -> Check:
        return ENGINE_STARTS

    def effect(self, referee: Referee[State], piece: Human) -> None:
        started, stalled = "The engine catches!", "The engine coughs, and dies."
        if referee.attempt(ENGINE_STARTS, started, stalled, kind=EventKind.PROGRESS, actor=piece):
            _the_truck(referee.state).running = True


class Drive(_TruckAction):
    """The human in the driver's seat drives the truck north, running over anyone in its way."""

    verb, key, label = "drive", "v", "Drive"
    needs = Item.TRUCK_KEYS
    needs_an_arm = takes_whole_turn = True

    @classmethod
    def why_not_with_truck(cls, state: State, human: Human, truck: Truck) -> str | None:
        if reason := super().why_not_with_truck(state, human, truck):
            return reason
        if not truck.running:
            return "The engine has not been started."
        return None if driving.can_advance(state, truck) else "The way ahead is blocked."

    def danger(self, state: State, piece: Human) -> str | None:
        truck = _the_truck(state)
        if doomed := [human for human in state.humans.values() if human.at in driving.lane(truck)]:
            return f"This would run over {listed(doomed)}."
        stranded = [human for human in state.humans.values() if not truck.part(human.at)]
        return f"This leaves {listed(stranded)} behind." if stranded else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.tell(f"{piece} drives north.", actor=piece)
        driving.drive(referee, _the_truck(referee.state), piece)


class UseRadio(HumanAction):
    """A human calls on the CB radio, to try to bring the militia a turn sooner."""

    verb, key, label = "radio", "y", "Use radio"
    takes_whole_turn = True

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if state.terrain[piece.at] is not Tile.RADIO:
            return f"{piece} must stand at the CB radio."
        if state.militia_wait <= 0:
            return "The militia is already on its way."
        return None

    def check(self, state: State, piece: Human) -> Check:
        return GET_THROUGH

    def effect(self, referee: Referee[State], piece: Human) -> None:
        heard = f"{piece} gets through: the militia is a turn nearer."
        unheard = f"{piece} raises only static."
        if referee.attempt(GET_THROUGH, heard, unheard, kind=EventKind.PROGRESS, actor=piece):
            referee.state.virtual_turn += 1  # The militia's arrival is timed by this, not by the real turn.
