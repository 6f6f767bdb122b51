"""The commands that a player gives for the whole side, and not for one piece."""

from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import neighbours
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed, percent
from zombienightmare.games.fillibree import turn
from zombienightmare.games.fillibree.rules import arrivals
from zombienightmare.games.fillibree.rules.bottles import lit_bottles
from zombienightmare.games.fillibree.rules.fire import SURVIVE_BURNING
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.terrain import MapSide
from zombienightmare.kit.actions import Decision


class Done(Decision[State]):
    """The decision to end the current step."""

    verb, label = "done", "End the step"

    def why_not(self, state: State) -> str | None:
        return None

    def warning(self, state: State) -> str | None:
        """Warn of the humans whom a molotov or a fire may kill if their step ends now, or return None."""
        if state.step is not Step.HUMANS:
            return None
        warnings = []
        for bottle in (bottle for bottle in lit_bottles(state) if bottle.fuse == 1):  # These explode next.
            blast = (bottle.at, *neighbours(bottle.at))
            near = [human for human in state.humans.values() if human.at in blast]
            if bottle.bearer:
                warnings.append(f"{bottle.title(state)} will explode, and kill {bottle.bearer}.")
            elif near:
                warnings.append(f"{bottle.title(state)} will explode beside {listed(near)}.")
        if burning := [human for human in state.humans.values() if human.at in state.fires and human.mp]:
            warnings.append(
                f"{listed(burning)} would stay in the fire: {percent(1 - SURVIVE_BURNING.chance)} death."
            )
        return " ".join(warnings) or None

    def perform(self, referee: Referee[State]) -> None:
        turn.end_step(referee)


@frozen
class Arrive(Decision[State]):
    """The zombie player's choice of the side, or the clearing, at which a zombie arrives."""

    side: MapSide
    number: int | None = None  # This is the clearing on that side, or None if the dice pick it.

    verb, label = "arrive", "Arrive"

    @classmethod
    def candidates(cls, state: State) -> list[Self]:
        if state.arrivals and state.arrivals.choose_clearing:
            return [cls(side, number) for side in MapSide for number in state.terrain.clearings(side)]
        return [cls(side) for side in MapSide]

    def why_not(self, state: State) -> str | None:
        if state.arrivals is None:
            return "No arrival is waiting for a choice."
        if not state.arrivals.choose_clearing:
            return None if self.number is None else "Choose only the side: the dice pick the clearing."
        if self.number is None:
            return "Choose the clearing too: arrive SIDE NUMBER."
        if self.number not in state.terrain.clearings(self.side):
            return f"There is no clearing {self.number} in the {self.side}."
        return None

    def perform(self, referee: Referee[State]) -> None:
        """Place a zombie where the player chose, and go on placing the rest of this turn's arrivals."""
        assert referee.state.arrivals
        zombies_to_place = referee.state.arrivals.left  # This includes the one that is placed now.
        arrivals.arrive(referee, self.side, self.number)
        arrivals.place_arrivals(referee, zombies_to_place - 1)
