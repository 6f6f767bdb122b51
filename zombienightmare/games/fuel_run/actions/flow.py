"""Setting the board up, placing tokens and zombies, and ending a phase."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fuel_run import rules, turn
from zombienightmare.games.fuel_run.charts import NAMES, WEAPON_TOKENS
from zombienightmare.games.fuel_run.state import Human, Phase, State, Zombie
from zombienightmare.kit.actions import Decision, Preview


def _middle(state: State) -> Square:
    """Of the humans, or of the row where they will start."""
    squares = [human.at for human in state.humans.values()] or [
        Square(state.map.width // 2, state.map.height - 1)
    ]
    return Square(sum(at.x for at in squares) // len(squares), sum(at.y for at in squares) // len(squares))


def _nearest_first(state: State) -> list[Square]:
    middle = _middle(state)
    return sorted(state.map.exits, key=lambda at: abs(at.x - middle.x) + abs(at.y - middle.y))


class Done(Decision[State]):
    verb, label = "done", "End the phase"

    def why_not(self, state: State) -> str | None:
        if state.phase is Phase.MOVEMENT:
            return rules.why_others_first(state)
        may_end = state.phase is Phase.HUMANS or (state.phase is Phase.SPAWNING and not state.spawns)
        return None if may_end else "A choice must be made first."

    def perform(self, referee: Referee[State]) -> None:
        ends = {
            Phase.HUMANS: turn.end_human_turn,
            Phase.MOVEMENT: turn.end_movement,
            Phase.SPAWNING: turn.clean_up,
        }
        ends[referee.state.phase](referee)


@frozen
class Arm(Decision[State]):
    target: str

    verb, label = "arm", "Arm"
    prompts = (("target", f"Who gets one of the {WEAPON_TOKENS} weapon tokens?"),)

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, (*NAMES[2:], *NAMES[:2]))  # the first two have weapons of their own

    def why_not(self, state: State) -> str | None:
        if state.phase is not Phase.ARM:
            return "The weapon tokens have been given out."
        return (
            "It must be a human who has none."
            if self.target in state.armed or self.target not in NAMES
            else None
        )

    def perform(self, referee: Referee[State]) -> None:
        referee.state.armed.append(self.target)
        if len(referee.state.armed) >= WEAPON_TOKENS:
            referee.state.phase = Phase.MUSTER


@frozen
class Place(Decision[State]):
    square: Square

    verb, label = "place", "Start"

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return (cls(square) for square in _nearest_first(state) if not state.map.rows_in(square))

    def why_not(self, state: State) -> str | None:
        if state.phase is not Phase.DEPLOY:
            return "It is not the time to place the humans."
        if state.is_goo(self.square):
            return "That square is not empty."
        return (
            "The humans start in the bottom row."
            if state.map.rows_in(self.square)
            else state.why_taken(self.square)
        )

    def perform(self, referee: Referee[State]) -> None:
        state = referee.state
        name = state.next_to_place(NAMES)
        state.add_human(name, Human(at=self.square, weapon=name in state.armed))
        if not state.next_to_place(NAMES):
            state.phase, state.armed = Phase.HUMANS, []
            referee.tell_turn(f"Turn {state.turn}")


@frozen
class Spawn(Decision[State]):
    square: Square
    direction: Direction

    verb, label = "spawn", "Spawn"
    prompts = (("square", "A zombie: where?"), ("direction", "Which way does it face?"))

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        middle = _middle(state)
        for at in _nearest_first(state):
            ways = sorted(ORTHOGONAL, key=lambda way: way.dx * (at.x - middle.x) + way.dy * (at.y - middle.y))
            yield from (cls(at, way) for way in ways)

    def why_not(self, state: State) -> str | None:
        if not (state.phase is Phase.MUSTER or (state.phase is Phase.SPAWNING and state.spawns)):
            return "No zombie is due."
        return (
            turn.why_no_zombie(state, self.square)
            if self.direction in ORTHOGONAL
            else "No zombie faces a corner."
        )

    def preview(self, state: State) -> Preview:
        ahead = dict.fromkeys(rules.line_from(state, self.square, self.direction), "threat")
        return Preview(marks={**ahead, self.square: "selected"})

    def perform(self, referee: Referee[State]) -> None:
        referee.state.spawns -= referee.state.phase is Phase.SPAWNING
        rules.raise_zombie(
            referee, Zombie(at=self.square, facing=self.direction), f"{{}} appears at {self.square}."
        )
        turn.after_spawn(referee)


@frozen
class _PlaceToken(Decision[State]):
    square: Square

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, _nearest_first(state))


class Hide(_PlaceToken):
    verb, label = "hide", "Hide"

    def why_not(self, state: State) -> str | None:
        return turn.why_no_token(state, self.square) if state.drawn else "No scavenging token has been drawn."

    def perform(self, referee: Referee[State]) -> None:
        state = referee.state
        assert state.drawn
        state.tokens[self.square], state.drawn = state.drawn, None
        referee.tell(f"A can is left at {self.square}.", at=self.square)
        turn.hatch_crawlers(referee)


class Burrow(_PlaceToken):
    verb, label = "burrow", "Burrow"
    prompts = (("square", "A crawler token, if you wish: where?"),)

    def why_not(self, state: State) -> str | None:
        if state.phase is not Phase.SPAWNING or state.spawns:
            return "A crawler token is placed once the zombies have spawned."
        return (
            turn.why_no_token(state, self.square)
            if state.crawler_tokens
            else "There is no crawler token left."
        )

    def perform(self, referee: Referee[State]) -> None:
        referee.state.crawler_tokens -= 1
        referee.state.burrows.add(self.square)
        referee.tell(f"The ground heaves at {self.square}.", Tone.BAD, self.square)
        turn.clean_up(referee)


DECISIONS_BY_PHASE: dict[Phase, type[Decision[State]]] = {
    Phase.ARM: Arm,
    Phase.MUSTER: Spawn,
    Phase.DEPLOY: Place,
    Phase.SCAVENGING: Hide,
    Phase.SPAWNING: Spawn,
}


def awaited_decision(state: State) -> type[Decision[State]] | None:
    return (
        Burrow if state.phase is Phase.SPAWNING and not state.spawns else DECISIONS_BY_PHASE.get(state.phase)
    )
