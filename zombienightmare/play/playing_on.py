"""Playing a seat's routine turns one after another, until something needs a decision."""

from collections.abc import Callable, Iterable

from zombienightmare.core.errors import Paused, Refused
from zombienightmare.core.match.recap import is_alarming
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.state import human_squares
from zombienightmare.play.client import NOTHING_TO_DO, Client, Stage

LONGEST_REASON = 64  # Several reasons for stopping are given only if they fit one row of the prompt.


class PlayOn:
    """The "Play on" feature: it follows standing orders and ends a seat's step, turn after turn, until interrupted.

    A step is one seat's part of a turn. `seat` is the seat that is playing on, or None once that has stopped.
    If another seat shares the keyboard, only one turn is played.
    """

    def __init__(self, client: Client, play: Callable[[Iterable[Command]], None]) -> None:
        """`play` gives commands through the client, and raises `Refused` as `Client.play` does."""
        self.client, self._play = client, play
        self.seat: str | None = None
        self._known_alarms: set[str] = set()  # These are the alarms' texts from when the step began.
        self._events_before_step = 0  # The match had this many events when `start` was last called.
        self._last_pause = (-1, "")  # This is the log's length and the reason, when the orders last stopped.

    def stop(self) -> None:
        self.seat = None

    def start(self) -> None:
        """Follow the standing orders, end the step, and set `seat` so that `go_on` plays the next step too.

        A find, a question or an alarming event stops it quietly. Any other reason to stop raises `Refused`.
        """
        client, match, game = self.client, self.client.match, self.client.match.game
        seat, self._events_before_step = match.seat, len(match.events)
        self._known_alarms = {alarm.text for alarm in game.orders.alarms(client.state, match.orders)}
        # The player has accepted any warning that ending the step has now, so only a different one stops it.
        accepted_warning = game.warning(client.state, game.end_step(client.state))
        self._follow_orders()
        new_events = match.events[self._events_before_step :]
        has_found_object = any(event.kind is EventKind.FIND for event in new_events)
        if has_found_object or self._is_interrupted(seat):
            return
        # The routine itself may have brought somebody into danger.
        for alarm in game.orders.alarms(client.state, match.orders):
            if alarm.is_urgent and alarm.text not in self._known_alarms:
                raise Paused(alarm.text, alarm.piece)
        ending = game.end_step(client.state)
        if (warning := game.warning(client.state, ending)) and warning != accepted_warning:
            raise Paused(warning)
        self._play([ending])
        self.seat = seat
        if self.client.room.computer_level:
            self.client.room.hurry()

    def go_on(self) -> None:
        """Play more steps if the turn has come back, or raise `Refused` if there is something to decide."""
        match, log_length = self.client.match, None
        # Repeat until nothing more is played, since the turn comes straight back if the other side has no move.
        while self.seat and log_length != len(match.log):
            log_length = len(match.log)
            self._play_next_step()

    def _play_next_step(self) -> None:
        """Play the seat's step if its turn has come back, unless there is something new to look at."""
        client, seat = self.client, self.seat
        if seat is None:
            return
        if client.stage is Stage.WAIT:
            if client.room.computer_level:
                client.room.hurry()
            return
        is_own_move = client.stage is Stage.MOVE and client.match.seat == seat
        if is_own_move and client.match.game.is_asking(client.state):
            return  # It goes on once the player has answered.
        self.stop()  # Playing on ends here, unless `start` plays another step below.
        if not is_own_move:
            return
        alarms = client.match.game.orders.alarms(client.state, client.match.orders)
        if new := [alarm for alarm in alarms if alarm.is_urgent or alarm.text not in self._known_alarms]:
            text = " ".join(alarm.text for alarm in new)
            raise Paused(text if len(text) <= LONGEST_REASON else new[0].text, new[0].piece)
        if not self._is_interrupted(seat):
            self.start()

    def _follow_orders(self) -> None:
        """Carry out the standing orders, or raise `Refused` if they stop early.

        Nothing is raised if nobody can move further, or if they stopped here last time for the same reason.
        """
        match = self.client.match
        routine = match.game.orders.routine(self.client.state, match.orders)
        if routine.refusal:
            raise Refused(routine.refusal)
        try:
            self._play(routine.lazy_commands() if routine.lazy_commands else routine.commands)
        except Refused as reason:
            last_log_length, last_reason = self._last_pause
            self._last_pause = len(match.log), str(reason)
            is_same_pause = last_log_length == len(match.log) and str(reason) in last_reason
            if str(reason) != NOTHING_TO_DO and not is_same_pause:
                raise

    def _is_interrupted(self, seat: str | None) -> bool:
        """Return whether the seat has lost the move, has a question to answer, or has had an alarming event."""
        client, match = self.client, self.client.match
        if client.stage is not Stage.MOVE or match.seat != seat or match.game.is_asking(client.state):
            return True
        living = human_squares(client.state)
        alarming = (event for event in match.events[self._events_before_step :] if is_alarming(event, living))
        return not all(match.game.orders.copes_with(client.state, match.orders, event) for event in alarming)
