"""The code that lets the computer play a match.

Every loop here has a bound, and long thinking can be cancelled.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from threading import Event as Flag
from typing import Any, NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.game import Advice
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL, OWN_BOT, PLAYER, STAND_IN_LEVEL
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import Offer, Option, Question
from zombienightmare.core.words import printable

MOST_STEP_COMMANDS = 2000  # A step with sixty zombies takes a few hundred.
MOST_MATCH_COMMANDS = 500_000  # A game that takes more counts as unfinished.
MOST_SUGGESTED_COMMANDS = 50
MOST_IDLE_COMMANDS = 200
FALLBACK_LEVEL, FALLBACK_TRIES = "random", 10


class BotFailed(GameError):
    """A bot raised an error, had no advice, or gave a command that the rules refuse."""

    def __init__(self, cause: str) -> None:
        super().__init__(printable(f"The computer has no move to offer: {cause.rstrip('.'):.200}."))


class PlannedStep(NamedTuple):
    """The commands that the computer chose for the rest of a step."""

    commands: list[Command]
    fault: str = ""  # This says why the computer stopped before the step's end, if it did.


class Computer:
    """Asks the bots for commands, and plays them. A bot gets only its seat's view and a `Random`, never the dice.

    Only `play_or_fall_back` and `play_interjection` hide a bot's failure, so tests of the bots use the other methods.
    """

    def __init__(self, match: Match[Any]) -> None:
        self.match = match
        self._rng = Random(f"bots {match.dice.seed} {len(match.log)}")
        self._plan: Iterator[Advice] = iter(())  # This yields the rest of the last bot's advice.
        # If the plan is followed, these will be the identity of the state and the length of the log.
        # Setting this to None drops the plan.
        self._expected: tuple[int, int] | None = None

    def advise(self, level: str) -> Advice:
        """Return a bot's next advice for the seat to move. It replans unless its last advice has just been played."""
        match = self.match
        is_on_plan = (id(match.state), len(match.log)) == self._expected
        advice = next(self._plan, None) if is_on_plan else None
        if advice is None:
            self._plan = match.game.bots[level](match.game.seen_by(match.state, match.seat), self._rng)
            advice = next(self._plan)
        self._expected = id(match.state), len(match.log) + 1
        return advice

    def interjection(self) -> Command | None:
        """Return the command that a bot wants to give out of turn, before the game goes on by itself, if any."""
        game, state = self.match.game, self.match.state
        seats = () if self.match.resigned else game.seats_that_may_interrupt(state)
        for seat in seats:
            if (level := self.match.player(seat)) not in game.bots:
                continue
            if advice := game.interjection(game.seen_by(state, seat), seat, level, self._rng):
                return advice.command
        return None

    def command(self) -> Command | None:
        """Return the next command of a bot or of the game, or None if a player is to move or the game is over."""
        match = self.match
        if (seat := match.seat) is None:
            return self.interjection() or match.automatic_command
        return None if (level := match.player(seat)) == PLAYER else self.advise(level).command

    def play(self, level: str, *, undoable: bool = False) -> Advice:
        """Play a bot's next command and return its advice, or raise `BotFailed` and change nothing."""
        try:
            advice = self.advise(level)
        except StopIteration:
            raise BotFailed("it found nothing to do") from None
        except Exception as error:
            raise BotFailed(f"it failed with {error!r}") from error
        try:
            self.match.play(advice.command, undoable=undoable)
        except Refused as reason:
            self._expected = None
            raise BotFailed(f"the rules refuse `{advice.command}`. {reason}") from reason
        return advice

    def play_or_fall_back(self, level: str) -> Command:
        """Play a bot's next command or, if the bot fails, another legal one. Raise `BotFailed` if none is found."""
        if level == OWN_BOT:  # A user's bot plays its own command, and returns None if it fails.
            if command := self.match.own_bots[self.match.seat or ""].play(self.match):
                return command
            level = STAND_IN_LEVEL
        try:
            return self.play(level).command
        except BotFailed:
            return self.fall_back()

    def fall_back(self) -> Command:
        """Play a random legal command, or else end the step. Raise `BotFailed` if neither works."""
        for _ in range(FALLBACK_TRIES):
            self._expected = None
            with suppress(BotFailed):
                command = self.play(FALLBACK_LEVEL).command
                self._expected = None  # Drop the random bot's plan, so that the seat's own bot is asked next.
                return command
        if ending := self.end_step():
            return ending
        raise BotFailed("it found no legal command")

    def end_step(self) -> Command | None:
        """Play the command that ends the step and return it, or return None if the rules refuse it."""
        self._expected = None
        with suppress(Refused):
            self.match.play(command := self.match.game.end_step(self.match.state))
            return command
        return None

    def play_interjection(self) -> bool:
        """Play a bot's out-of-turn command, if any, and return whether one was played. A bot's errors are ignored."""
        try:
            command = self.interjection()
        except Exception:
            return False
        if command:
            with suppress(Refused):
                self.match.play(command)
                return True
        return False


def play_out_with_fallback(match: Match[Any], most_commands: int) -> Counter[tuple[str, str]]:
    """Let the computer play until a player has a choice or the match ends. Random moves replace a bot that fails.

    At most `most_commands` are played. Return a count of the bots' commands by `(seat, verb)`.
    """
    computer = Computer(match)
    verbs = Counter[tuple[str, str]]()
    with suppress(BotFailed):  # With no legal command, the match stays unfinished.
        for _ in range(most_commands):
            seat = match.seat
            # A built-in bot always takes its own move. Anyone else moves only if the game has no automatic command.
            if seat and (match.player(seat) in match.game.bots or not match.automatic_command):
                if match.player(seat) in (PLAYER, BY_MAIL):
                    break
                verbs[seat, computer.play_or_fall_back(match.player(seat)).verb] += 1
            elif not computer.play_interjection():
                if (automatic := match.automatic_command) is None:
                    break
                match.play(automatic)
    return verbs


def pass_idle_steps(match: Match[Any], should_wait: Callable[[list[Event]], bool]) -> bool:
    """Play the game's automatic commands, and any bot's interjections, until somebody has a decision to make.

    Before each automatic command, `should_wait` gets the latest events, and returns True to stop there.
    Return False only if automatic commands remain after `MOST_IDLE_COMMANDS` have been played.
    """
    event_count = len(match.events)
    for _ in range(MOST_IDLE_COMMANDS):
        if (automatic := match.automatic_command) is None:
            return True
        if Computer(match).play_interjection():
            continue
        if should_wait(match.events[event_count:]):
            return True
        event_count = len(match.events)
        match.play(automatic)
    return match.automatic_command is None


def rest_of_step(match: Match[Any], level: str, cancelled: Flag) -> PlannedStep:
    """Have a bot play the rest of the current step, and return its commands. This changes `match`, so pass a copy.

    If the bot fails in a seat of its own, other legal commands stand in. In a player's seat it stops,
    because the player would not want random moves that cannot be undone.
    """
    computer, seat = Computer(match), match.seat
    is_for_player = match.player(seat or "") == PLAYER
    # If the game is asking a player something, the computer only answers, and the player keeps the next move.
    only_answers = is_for_player and match.game.is_asking(match.state)
    commands: list[Command] = []
    while len(commands) < MOST_STEP_COMMANDS:
        if cancelled.is_set():
            return PlannedStep([])
        event_count = len(match.events)
        try:
            command = computer.play(level).command if is_for_player else computer.play_or_fall_back(level)
            commands.append(command)
        except BotFailed as failure:
            return PlannedStep(commands, str(failure))
        # A new turn may be the same seat's if no other has a piece to move.
        is_new_turn = any(event.kind is EventKind.TURN for event in match.events[event_count:])
        is_step_over = is_new_turn or not seat or match.seat != seat
        if is_step_over or match.automatic_command:
            return PlannedStep(commands)
        if only_answers and not match.game.is_asking(match.state):
            return PlannedStep(commands)
    # The bot has used up its commands without ending the step.
    if not is_for_player and (ending := computer.end_step()):
        return PlannedStep([*commands, ending])
    return PlannedStep([], str(BotFailed("it found no end to the step")))


def suggestion(match: Match[Any], cancelled: Flag) -> Question:
    """Return the strongest bot's next few commands for one piece as an offer to the player, or raise `BotFailed`.

    This plays the commands on `match`, so pass a copy. It stops at the first command that is not a move or cannot
    be undone, so that it gives no dice or secrets away.
    """
    computer, level = Computer(match), match.game.strongest_level
    plan = match.game.plan_summary(match.state)
    advice = first = computer.play(level, undoable=True)
    commands: list[Command] = []
    marks: dict[Square, str] = {}  # The squares that the piece walks through are highlighted as its path.
    with suppress(BotFailed):  # The commands before the failure are still good advice.
        while (advice.command.actor, advice.reason) == (first.command.actor, first.reason):
            commands.append(advice.command)
            if not match.can_undo or not advice.command.is_move:
                break
            if square := piece_squares(match.state).get(advice.command.actor or ""):
                marks[square] = "path"
            if cancelled.is_set() or len(commands) == MOST_SUGGESTED_COMMANDS:
                break
            advice = computer.play(level, undoable=True)
    # Word the commands as one label, such as `Jack: move n n e, search`.
    moves = [str(word) for command in commands if command.is_move for word in command.arguments()]
    parts = [f"{commands[0].verb} {' '.join(moves)}"] if moves else []
    parts += [str(command).removeprefix(f"{command.actor} ") for command in commands if not command.is_move]
    who = f"{first.command.actor.capitalize()}: " if first.command.actor else ""
    option = Option(who + ", ".join(parts), tuple(commands), marks=marks)
    why = f"Suggested, because {first.reason}."
    return Offer(f"The plan is to {plan}. {why}" if plan else why, [option], title="Suggestion")
