"""The commands of Dead Things that belong to a player, and not to one character."""

from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.dead_things import rules
from zombienightmare.games.dead_things.charts import CAST, NAMES
from zombienightmare.games.dead_things.state import SPAWNS, START, Human, Phase, State, Zombie
from zombienightmare.kit.actions import Decision, absent

AWAITED = {
    Phase.PLACE: "a character to be placed",
    Phase.ROLL: "the next roll",
    Phase.SPAWN: "a zombie to be placed",
    Phase.NOMINATE: "a nomination",
    Phase.VOTE: "a vote",
    Phase.ACT: "a character to finish",
    Phase.SHAMBLE: "the zombies to move",
}


class _PhaseDecision(Decision[State]):
    """A decision that may be made in only one phase."""

    phase: ClassVar[Phase]

    def why_not(self, state: State) -> str | None:
        if state.phase is not self.phase:
            return f"Not now: the game is waiting for {AWAITED[state.phase]}."
        return self.why_not_target(state)

    def why_not_target(self, state: State) -> str | None:
        """Say what is wrong with this decision's argument, or return None. A subclass that has one overrides this."""
        return None


class Done(_PhaseDecision):
    """The active character ends their activation."""

    verb, label, phase = "done", "Finish", Phase.ACT

    def perform(self, referee: Referee[State]) -> None:
        rules.end_activation(referee.state)


class Roll(_PhaseDecision):
    """The player with the dice rolls to see who acts next."""

    verb, label, phase = "roll", "Roll the die", Phase.ROLL

    def perform(self, referee: Referee[State]) -> None:
        rules.roll(referee)


class Shamble(_PhaseDecision):
    """The zombies make their move, and bite whoever they reach."""

    verb, label, phase = "shamble", "Let them come", Phase.SHAMBLE

    def perform(self, referee: Referee[State]) -> None:
        rules.shamble(referee)


@frozen
class Place(_PhaseDecision):
    """The next character is put on a Start square during setup."""

    square: Square

    verb, label, phase = "place", "Start", Phase.PLACE

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, sorted(state.map.find(START), key=state.map.steps_to_car))

    def why_not_target(self, state: State) -> str | None:
        return state.why_taken(self.square) if state.map[self.square] == START else "That is no Start square."

    def perform(self, referee: Referee[State]) -> None:
        state = referee.state
        name = state.next_to_place(NAMES)
        state.add_human(name, Human(at=self.square, luck=CAST[name].luck))
        if not state.next_to_place(NAMES):
            state.phase = Phase.ROLL
            referee.tell_turn(f"Turn {state.turn}")


@frozen
class Spawn(_PhaseDecision):
    """The player with the dice puts a new zombie on a Z square."""

    square: Square

    verb, label, phase = "spawn", "Spawn", Phase.SPAWN
    prompts = (("square", "Another zombie: where?"),)

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        """List the square farthest from the humans first, since a player most likely wants that one."""
        humans = [human.at for human in state.humans.values()]
        return map(cls, sorted(rules.spawn_squares(state), key=lambda at: -state.map.steps(at, *humans)))

    def why_not_target(self, state: State) -> str | None:
        # Each Z square is drawn as a digit, which is the first turn in which it may be used.
        if state.map[self.square] not in SPAWNS[: state.turn]:
            return f"That is no Z square numbered {state.turn} or less."
        return state.why_taken(self.square)

    def perform(self, referee: Referee[State]) -> None:
        zombie = referee.state.add_zombie(Zombie(at=self.square))
        referee.tell(
            f"A zombie appears {referee.state.where(self.square)}.", kind=EventKind.ARRIVAL, actor=zombie
        )
        rules.after_spawning(referee.state)


@frozen
class Nominate(_PhaseDecision):
    """The player with the dice proposes a character to act before the zombies move."""

    target: str

    verb, label, phase = "nominate", "Nominate", Phase.NOMINATE
    prompts = (("target", "Who should act before the zombies do?"),)

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, state.humans)

    def why_not_target(self, state: State) -> str | None:
        if self.target in state.zombies:
            return "Only a character can be nominated."
        return None if self.target in state.humans else absent(self.target)

    def perform(self, referee: Referee[State]) -> None:
        referee.state.active = self.target
        rules.count_votes(referee)


class Answer(StrEnum):
    """A player's answer in a vote."""

    YES = "yes"
    NO = "no"

    @property
    def key(self) -> str:
        """Return the key that chooses this answer in a menu."""
        return self[0]


@frozen
class Vote(_PhaseDecision):
    """The next player votes on whether the nominated character may act."""

    answer: Answer

    verb, label, phase = "vote", "Vote", Phase.VOTE

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, Answer)

    def perform(self, referee: Referee[State]) -> None:
        state = referee.state
        voter, nominee = state.voters[0].capitalize(), state.active.capitalize()
        referee.tell(f"{voter} votes {self.answer} to {nominee}.", Tone.QUIET)
        if self.answer is Answer.YES:
            state.ayes += 1
        else:
            state.noes += 1
        rules.count_votes(referee)


DECISIONS_BY_PHASE: dict[Phase, type[Decision[State]]] = {
    kind.phase: kind for kind in (Place, Spawn, Nominate, Vote)
}


def awaited_decision(state: State) -> type[Decision[State]] | None:
    """Return the kind of choice that the current phase waits for, if there is one."""
    return DECISIONS_BY_PHASE.get(state.phase)
