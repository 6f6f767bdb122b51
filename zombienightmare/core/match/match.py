"""One game being played: the state, how it got there, and undo."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from attrs import define, evolve, field

from zombienightmare.core.errors import Refused
from zombienightmare.core.game import Game, Outcome
from zombienightmare.core.match.log import OPENING, Log
from zombienightmare.core.match.resignation import Resignation, Retire, resigned_outcome
from zombienightmare.core.match.setup import (
    OWN_BOT,
    PLAYER,
    STAND_IN_LEVEL,
    Setup,
    check_seed,
    new_seed,
    new_setup,
)
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.events import Event
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import unknown

S = TypeVar("S")

CHECKPOINTS_KEPT = 3


class Checkpoint:
    """A copy of the state as a turn began, so that a replay can start there and not at the opening."""

    packed = ""  # Saving caches the packed text of the state here.

    def __init__(self, match: "Match[Any]") -> None:
        self.turn = match.turn
        self.log_length = len(match.log)
        self.state = deepcopy(match.state)


class OwnBot(Protocol):
    """A bot that a user has written."""

    def play(self, match: "Match[Any]") -> Command | None:
        """Play the bot's next command and return it. If the bot fails, change nothing and return None."""

    def take_reports(self) -> tuple[Sequence[str], Sequence[str]]:
        """Return the lines that the bot has printed since the last call, and a sentence for each failure."""


class _UndoPoint(NamedTuple, Generic[S]):
    """The earliest state to which undo can go back, and the commands that have been played since."""

    state: S
    log_length: int
    event_count: int
    since: list[Command]


@define
class Match(Generic[S]):
    """One game being played: its state, dice, log and events. Every command goes through `play`.

    A "seat" is one player's place at the table, such as `humans` or `player2`. A "step" is a seat's part of a turn.
    """

    game: Game[S]
    setup: Setup
    state: S
    dice: Dice
    log: Log = field(factory=Log)
    events: list[Event] = field(factory=list)
    orders: StandingOrders = field(factory=dict)  # They are the players' notes, and no part of the rules.
    resigned: str = ""  # This seat's resignation has ended the game.
    retired: list[str] = field(factory=list)  # These seats have resigned, and the computer plays them.
    # For each seat that is waiting for its next step, this is how many events it had seen when its last one ended.
    events_seen: Mapping[str, int] = field(factory=dict, eq=False)
    # These are copies of the state at the starts of the last few turns, oldest first. None turns them off.
    checkpoints: tuple[Checkpoint, ...] | None = field(default=(), eq=False)
    # This maps seats to bots that the user wrote. Only the command line sets them, and they are never saved.
    own_bots: Mapping[str, "OwnBot"] = field(factory=dict, eq=False)
    # If this is set, the functions in `api` play bots' and automatic commands until the caller has a choice.
    is_automatic: bool = field(default=False, eq=False)
    # The command during which the rules crashed, if they did. The state is then unsound.
    interrupted: Command | None = field(default=None, init=False)
    _undo_point: _UndoPoint[S] | None = field(default=None, init=False)  # With None, nothing can be undone.

    @classmethod
    def start(cls, game: Game[S], setup: Setup) -> "Match[S]":
        dice = Dice(setup.seed, fixed={name: list(faces) for name, faces in setup.fixed_dice.items()})
        referee = game.begin(setup.position, dice, fresh=setup.fresh)
        match = cls(game, setup, referee.state, dice)
        match._record(OPENING, referee)
        match.count_as_seen()
        return match

    @property
    def seat(self) -> str | None:
        """The seat that is to move, if any."""
        return None if self.resigned else self.game.seat(self.state)

    @property
    def turn(self) -> int:
        turn: int = self.state.turn  # type: ignore[attr-defined]
        return turn

    @property
    def automatic_command(self) -> Command | None:
        """The command that the game gives by itself now, if any."""
        return None if self.resigned else self.game.automatic_command(self.state)

    @property
    def seats(self) -> Sequence[str]:
        return self.game.seated(self.setup.position.options)

    @property
    def is_duel(self) -> bool:
        """Whether two seats play against each other, so that they can change sides for a return match."""
        return len(self.seats) == 2 and self.seats == self.game.sides(self.setup.position.options)

    @property
    def has_secrets(self) -> bool:
        return self.game.has_secrets(self.setup.position.options)

    def side_of(self, seat: str) -> str:
        """Return the side that a seat plays for. Teammates, such as `player2`, all play for the first side."""
        sides = self.game.sides(self.setup.position.options)
        return seat if seat in sides else sides[0]

    def seats_of(self, player: str) -> list[str]:
        """List the seats that are played by `PLAYER`, by `BY_MAIL`, or by a bot of the given level."""
        return [seat for seat in self.seats if self.player(seat) == player]

    @property
    def player_seats(self) -> list[str]:
        """The seats that belong to players here, including those that the computer is playing for them."""
        return [seat for seat in self.seats if self.setup.players.get(seat, PLAYER) == PLAYER]

    @property
    def outcome(self) -> Outcome | None:
        if self.resigned:
            return resigned_outcome(self.game, self.state, self.resigned)
        return self.game.outcome(self.state)

    def player(self, seat: str) -> str:
        """Return who plays a seat now: `PLAYER`, `BY_MAIL`, `OWN_BOT` or the level of a bot."""
        if seat in self.setup.lent or seat in self.retired:  # Its player has handed it over, or resigned.
            return self.game.strongest_level
        player = self.setup.players.get(seat, PLAYER)
        return STAND_IN_LEVEL if player == OWN_BOT and seat not in self.own_bots else player

    def note_computer_turn(self) -> None:
        """If the seat to move is a player's, record in `setup.computer_turns` that the computer helped this turn."""
        seat, noted = self.seat, self.setup.computer_turns
        if seat and seat in self.player_seats and seat not in self.retired:
            turns = noted.get(seat, [])
            if (turn := self.turn) not in turns:
                self.setup = evolve(self.setup, computer_turns=noted | {seat: [*turns, turn]})

    def play(self, command: Command, *, undoable: bool = False) -> list[Event]:
        """Carry a command out and return its events, or raise `Refused` and change nothing.

        Making it `undoable` may cost a copy of the state, so bots and scripts leave that off.
        """
        if self.resigned:
            raise Refused("The game is over.")
        if isinstance(command, Resignation):
            return self._resign(command)
        seat, turn = self.seat, self.turn  # These are as they were before the command.
        point = None
        if undoable:
            point = self._undo_point or _UndoPoint(deepcopy(self.state), len(self.log), len(self.events), [])
        referee = Referee(self.state, self.dice)
        try:
            self.game.apply(referee, command)
        except Refused:
            raise
        except Exception:
            self.interrupted = command
            raise
        has_ended_step = seat != self.seat
        if seat and has_ended_step:  # The seat now waits, so note how many events it has seen.
            self.events_seen = {**self.events_seen, seat: len(self.events)}
        elif seat in self.events_seen:  # The seat is playing again, so it has caught up.
            self.events_seen = {other: seen for other, seen in self.events_seen.items() if other != seat}
        is_irreversible = self.dice.rolled or referee.revealed or has_ended_step or not seat
        self._undo_point = None if is_irreversible else point
        if self._undo_point:
            self._undo_point.since.append(command)
        self._record(command, referee)
        if self.turn != turn and self.checkpoints is not None:
            self.checkpoints = (*self.checkpoints, Checkpoint(self))[-CHECKPOINTS_KEPT:]
        return referee.events

    def _resign(self, command: Resignation) -> list[Event]:
        """End the game or, for `Retire`, give the seat to the computer. Log the command, and return its one event."""
        if self.outcome:
            raise Refused("The game is over.")
        if command.seat not in self.seats or command.seat in self.retired:
            raise Refused("That seat is not in the game.")
        if not isinstance(command, Retire):  # This ends the game, whereas `Retire` lets the others play on.
            self.resigned = command.seat
        elif self.is_duel or self.setup.mail.game:
            raise Refused("The computer cannot take a resigned seat in a duel, or in a game by mail.")
        else:
            self.retired = [*self.retired, command.seat]
        self.close_undo()
        self.log.add(command, ())
        self.events.append(event := Event(f"{command.news}."))
        return [event]

    @property
    def unseen(self) -> int:
        """How many of the latest events happened while the seat to move was waiting."""
        return len(self.events) - self.events_seen.get(self.seat or "", len(self.events))

    def count_as_seen(self, unseen: int = 0) -> None:
        """Mark all events as seen by every seat, except that the seat to move has not seen the last `unseen`."""
        event_count = len(self.events)
        seen_by_mover = max(0, event_count - unseen)
        self.events_seen = {seat: seen_by_mover if seat == self.seat else event_count for seat in self.seats}

    @property
    def can_undo(self) -> bool:
        return self._undo_point is not None

    def close_undo(self) -> None:
        """Make all that has been played so far final."""
        self._undo_point = None

    def undo(self, count: int = 1) -> list[Command]:
        """Take back the last `count` commands and return them, or raise `Refused` if nothing can be undone.

        Undo never goes back past a roll, a revealed secret or the end of a step.
        """
        if self._undo_point is None:
            raise Refused(
                "Nothing to undo: a roll of the dice, a thing revealed or the end of a step is final."
            )
        # Go all the way back to the undo point, and then play again the commands that are kept.
        point, self._undo_point = self._undo_point, None
        kept, undone = point.since[:-count], point.since[-count:]
        self.state = point.state
        self.log.cut(point.log_length)
        del self.events[point.event_count :]
        for command in kept:
            self.play(command, undoable=True)
        return undone

    def copy(self, *, seed: int | None = None, seat: str | None = None) -> "Match[S]":
        """Return a copy that can be played on separately. It has no standing orders and nothing to undo.

        With a `seed`, it rolls fresh dice. With a `seat`, it also holds nothing that that seat may not know.
        """
        check_seed(seed)
        if seat is not None:
            return self._as_known_to(seat, new_seed() if seed is None else seed)
        state, dice = deepcopy((self.state, self.dice))
        log, events = evolve(self.log, lines=self.log.lines.copy()), self.events.copy()
        copy = evolve(self, state=state, dice=dice, log=log, events=events, orders={})
        if seed is not None:
            copy.dice, copy.setup = Dice(seed), evolve(self.setup, is_branch=True)
        return copy

    def _as_known_to(self, seat: str, seed: int) -> "Match[S]":
        """Return a copy that has guesses for what a seat may not know. The log is dropped, as it holds secrets too."""
        self.check_seat(seat)
        state, position = deepcopy(self.state), self.setup.position
        self.game.guess_secrets(state, seat, Random(f"secrets {seed}"))
        if not self.setup.fresh and isinstance(position, self.game.state_type):
            position = deepcopy(state)  # A scene's position holds the hands that it began with.
        setup = Setup(position, seed, fresh=self.setup.fresh, is_branch=True)
        copy = Match(self.game, setup, state, Dice(seed), Log([OPENING]), self.events.copy())
        copy.resigned, copy.is_automatic = self.resigned, self.is_automatic
        copy.checkpoints = None  # This turns checkpoints off.
        return copy

    def check_seat(self, seat: str) -> None:
        """Raise `Invalid` unless a seat is in this match."""
        if seat not in self.seats:
            raise unknown("seat", seat, self.seats)

    def points(self) -> dict[str, int]:
        """Return each seat's points. In a return match, they include those of the game before."""
        outcome = self.outcome
        won = {outcome.winner: outcome.points} if outcome else {}
        return {seat: self.setup.first_leg.get(seat, 0) + won.get(seat, 0) for seat in self.seats}

    def return_match(self, seed: int) -> "Match[S]":
        """Start the same game again. In a duel, the players change sides and keep their points."""
        old_seats = self.seats[::-1] if self.is_duel else self.seats
        new_and_old = list(zip(self.seats, old_seats, strict=True))
        points = self.points()
        players = {seat: self.setup.players.get(old, PLAYER) for seat, old in new_and_old}
        setup = new_setup(self.setup.position, seed, players, self.setup.map_title)
        names = {seat: self.setup.names[old] for seat, old in new_and_old if old in self.setup.names}
        carried_points = {seat: points[old] for seat, old in new_and_old if self.is_duel}
        setup = evolve(setup, fresh=self.setup.fresh, first_leg=carried_points, names=names)
        match = Match.start(self.game, setup)
        match.own_bots = {seat: self.own_bots[old] for seat, old in new_and_old if old in self.own_bots}
        return match

    def _record(self, command: Command | str, referee: Referee[S]) -> None:
        """Log a command with the dice that it rolled, clear the list of those rolls, and keep the command's events."""
        self.log.add(command, tuple(self.dice.rolled))
        self.dice.rolled.clear()
        self.events += referee.events
