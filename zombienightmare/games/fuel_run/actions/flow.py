"""The commands of Fuel Run that set up the board, place tokens and zombies, and end a phase."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import sentence
from zombienightmare.games.fuel_run import rules, turn
from zombienightmare.games.fuel_run.charts import (
    ABILITIES,
    GUNMAN,
    LOGGER,
    NAMES,
    TOKEN_EFFECTS,
    WEAPON_TOKENS,
)
from zombienightmare.games.fuel_run.state import Human, Phase, State, Zombie
from zombienightmare.kit.actions import Decision, Preview


def _centre_of_humans(state: State) -> Square:
    """Return the humans' average position or, before any is placed, the middle of their starting row."""
    if not (squares := [human.at for human in state.humans.values()]):
        return Square(state.map.width // 2, state.map.height - 1)
    return Square(sum(at.x for at in squares) // len(squares), sum(at.y for at in squares) // len(squares))


def _open_squares_by_nearness(state: State) -> list[Square]:
    """Return the open squares, with those nearest to the humans first."""
    middle = _centre_of_humans(state)
    return sorted(state.map.exits, key=lambda at: abs(at.x - middle.x) + abs(at.y - middle.y))


class Done(Decision[State]):
    """The side to move ends the current phase."""

    verb, label = "done", "End the phase"

    def why_not(self, state: State) -> str | None:
        if state.phase is Phase.MOVEMENT:
            return rules.why_must_advance(state)
        have_all_spawned = state.phase is Phase.SPAWNING and state.spawns == 0
        return None if state.phase is Phase.HUMANS or have_all_spawned else "A choice must be made first."

    def perform(self, referee: Referee[State]) -> None:
        ends = {
            Phase.HUMANS: turn.end_human_turn,
            Phase.MOVEMENT: turn.end_movement,
            Phase.SPAWNING: turn.clean_up,
        }
        ends[referee.state.phase](referee)


@frozen
class Arm(Decision[State]):
    """The humans give a weapon token to one of their number during setup."""

    target: str

    verb, label = "arm", "Arm"

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        # The Logger and the Gunman come last, since they can kill without a weapon token.
        return map(cls, sorted(NAMES, key=lambda name: name in (LOGGER, GUNMAN)))

    def why_not(self, state: State) -> str | None:
        if state.phase is not Phase.ARM:
            return "The weapon tokens have been given out."
        if self.target in state.armed:
            return f"The {self.target.capitalize()} has one already. It must be a human who has none."
        return None if self.target in NAMES else "It must be a human who has none."

    def preview(self, state: State) -> Preview:
        aside = "can kill" if self.target in (LOGGER, GUNMAN) else "unarmed"
        return Preview(aside, [f"The {self.target.capitalize()} {ABILITIES[self.target]}"])

    def perform(self, referee: Referee[State]) -> None:
        referee.state.armed.append(self.target)
        if len(referee.state.armed) >= WEAPON_TOKENS:
            referee.state.phase = Phase.MUSTER


@frozen
class Place(Decision[State]):
    """The humans put their next character on a square of the bottom row during setup."""

    square: Square

    verb, label = "place", "Start"

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return (cls(at) for at in _open_squares_by_nearness(state) if state.map.rows_from_south(at) == 0)

    def why_not(self, state: State) -> str | None:
        if state.phase is not Phase.DEPLOY:
            return "It is not the time to place the humans."
        if state.is_goo(self.square):
            return "That square is not empty."
        if state.map.rows_from_south(self.square) != 0:
            return "The humans start in the bottom row."
        return state.why_taken(self.square)

    def preview(self, state: State) -> Preview:
        name = state.next_to_place(NAMES)
        weapon = ", and has a weapon" if name in state.armed else ""
        return Preview(notes=[sentence(ABILITIES[name]) + weapon])

    def perform(self, referee: Referee[State]) -> None:
        state = referee.state
        name = state.next_to_place(NAMES)
        state.add_human(name, Human(at=self.square, weapon=name in state.armed))
        if not state.next_to_place(NAMES):  # All the humans are placed, so the first turn begins.
            state.phase, state.armed = Phase.HUMANS, []
            referee.tell_turn(f"Turn {state.turn}")


@frozen
class Spawn(Decision[State]):
    """The zombies put a marker from the pool on the board, facing a direction."""

    square: Square
    direction: Direction

    verb, label = "spawn", "Spawn"
    prompts = (("square", "A zombie: where?"), ("direction", "Which way does it face?"))

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        middle = _centre_of_humans(state)
        for at in _open_squares_by_nearness(state):
            # The key is a dot product with the offset from the humans, so the direction facing them comes first.
            ways = sorted(ORTHOGONAL, key=lambda way: way.dx * (at.x - middle.x) + way.dy * (at.y - middle.y))
            yield from (cls(at, way) for way in ways)

    def why_not(self, state: State) -> str | None:
        is_setup = state.phase is Phase.MUSTER
        is_due = is_setup or (state.phase is Phase.SPAWNING and state.spawns > 0)
        if not is_due:
            return "No zombie is due."
        if self.direction not in ORTHOGONAL:
            return "No zombie faces a corner."
        return turn.why_no_zombie(state, self.square)

    def preview(self, state: State) -> Preview:
        ahead = dict.fromkeys(rules.line_from(state, self.square, self.direction), "threat")
        return Preview(notes=["It walks and bites only that way"], marks={**ahead, self.square: "selected"})

    def perform(self, referee: Referee[State]) -> None:
        if referee.state.phase is Phase.SPAWNING:
            referee.state.spawns -= 1
        text = f"A zombie appears {referee.state.where(self.square)}."
        rules.spawn_zombie(referee, Zombie(at=self.square, facing=self.direction), text)
        turn.after_spawn(referee)


@frozen
class _PlaceToken(Decision[State]):
    """The base class of the choices in which the zombies lay a token on a square."""

    square: Square

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, _open_squares_by_nearness(state))


class Hide(_PlaceToken):
    """The zombies lay the scavenging token that they drew face down on a square."""

    verb, label = "hide", "Hide"

    def why_not(self, state: State) -> str | None:
        return turn.why_no_token(state, self.square) if state.drawn else "No scavenging token has been drawn."

    def preview(self, state: State) -> Preview:
        return Preview(notes=[TOKEN_EFFECTS[state.drawn]] if state.drawn in TOKEN_EFFECTS else [])

    def perform(self, referee: Referee[State]) -> None:
        state = referee.state
        assert state.drawn
        state.tokens[self.square], state.drawn = state.drawn, None
        referee.tell(f"A can is left {state.where(self.square)}.", at=self.square)
        turn.hatch_crawlers(referee)  # This is the next part of the zombies' turn.


class Burrow(_PlaceToken):
    """The zombies lay a crawler token on a square, which ends their turn."""

    verb, label = "burrow", "Burrow"
    prompts = (("square", "A crawler token, if you wish: where?"),)

    def why_not(self, state: State) -> str | None:
        if state.phase is not Phase.SPAWNING or state.spawns:  # `spawns` counts the zombies yet to spawn.
            return "A crawler token is placed once the zombies have spawned."
        if not state.crawler_tokens:
            return "There is no crawler token left."
        return turn.why_no_token(state, self.square)

    def preview(self, state: State) -> Preview:
        return Preview(notes=[f"It hatches next turn. You have {state.crawler_tokens}"])

    def perform(self, referee: Referee[State]) -> None:
        referee.state.crawler_tokens -= 1
        referee.state.burrows.add(self.square)
        referee.tell(f"The ground heaves {referee.state.where(self.square)}.", Tone.BAD, self.square)
        turn.clean_up(referee)


DECISIONS_BY_PHASE: dict[Phase, type[Decision[State]]] = {
    Phase.ARM: Arm,
    Phase.MUSTER: Spawn,
    Phase.DEPLOY: Place,
    Phase.SCAVENGING: Hide,
    Phase.SPAWNING: Spawn,
}


def awaited_decision(state: State) -> type[Decision[State]] | None:
    """Return the class of the decision that the game is waiting for, or None while markers are free to act."""
    if state.phase is Phase.SPAWNING and not state.spawns:
        return Burrow  # Once all the zombies have spawned, a crawler token may be laid.
    return DECISIONS_BY_PHASE.get(state.phase)
