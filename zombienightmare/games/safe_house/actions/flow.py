"""The commands of Safe House that belong to a whole side, and not to one unit."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed, sentence
from zombienightmare.games.safe_house import turn
from zombienightmare.games.safe_house.actions.base import why_choice_pending
from zombienightmare.games.safe_house.charts import FIRST_GUNS, GUNS, TRICKS, Item, Kind
from zombienightmare.games.safe_house.state import State, Zombie
from zombienightmare.kit.actions import Decision, Preview


class Done(Decision[State]):
    """The side to move ends its turn."""

    verb, label = "done", "End the turn"

    def why_not(self, state: State) -> str | None:
        return why_choice_pending(state)

    def perform(self, referee: Referee[State]) -> None:
        turn.end_turn(referee)


@frozen
class Arm(Decision[State]):
    """The next survivor without a gun chooses their first one."""

    item: Item

    verb, label = "arm", "First gun"

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, FIRST_GUNS)

    def why_not(self, state: State) -> str | None:
        if not state.unarmed:
            return "The first guns have been chosen."
        return None if self.item in FIRST_GUNS else "The choice is a UZI or a pump shotgun."

    def preview(self, state: State) -> Preview:
        return Preview(notes=["Attack {}, range {}, rounds of fire {}".format(*GUNS[self.item])])

    def perform(self, referee: Referee[State]) -> None:
        name = referee.state.unarmed.pop(0)
        referee.state.humans[name].weapon = self.item


@frozen
class Spawn(Decision[State]):
    """The infected place the next unit that is due to arrive."""

    kind: Kind
    square: Square

    verb, label = "spawn", "Spawn"
    prompts = (("kind", "A special infected arrives: which?"),)

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        humans = [human.at for human in state.humans.values()]
        # Squares that are near the survivors, and on their way to the safe house, come first.
        squares = sorted(
            state.map.exits, key=lambda at: 2 * state.map.steps(at, *humans) + state.map.steps_to_house(at)
        )
        return (cls(kind, square) for kind in turn.kinds_due(state) for square in squares)

    def why_not(self, state: State) -> str | None:
        kinds = turn.kinds_due(state)
        if self.kind not in kinds:
            return f"The next to arrive is a {listed(kinds, 'or')}." if kinds else "No zombie is due."
        return turn.why_no_spawn(state, self.square)

    def preview(self, state: State) -> Preview:
        return Preview(notes=[TRICKS[self.kind]] if self.kind in TRICKS else [])

    def perform(self, referee: Referee[State]) -> None:
        state = referee.state
        state.due.pop(0)  # This arrival leaves the queue of those that have yet to be placed.
        if self.kind is Kind.TANK:
            state.tank_came = True
        zombie = state.add_zombie(Zombie(at=self.square, kind=self.kind))
        referee.tell(
            sentence(f"{zombie.noun} arrives {state.where(self.square)}."),
            Tone.QUIET if self.kind is Kind.COMMON else Tone.BAD,
            self.square,
            kind=EventKind.ARRIVAL,
            actor=zombie,
        )
