"""The match loop. A game at one keyboard and a game hosted for many both run on it."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.bots import pass_idle_steps, rest_of_step
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL, PLAYER, new_seed
from zombienightmare.core.rules.events import Event, Tone
from zombienightmare.core.words import printable, the_seat
from zombienightmare.files.resuming import unseated_notice
from zombienightmare.play.attendance import Attendance, Member
from zombienightmare.play.autosave import Autosave
from zombienightmare.play.computer import MOVE_SECONDS, PAUSE_FACTORS, pause_after, think
from zombienightmare.play.news import Change, CompanyChanged, NewMatch, News, Said, SavingChanged
from zombienightmare.play.next_game import NextGame
from zombienightmare.play.results import count_ending, mail_turn

if TYPE_CHECKING:
    from zombienightmare.core.match.rewinding import StepStart
    from zombienightmare.core.match.tale import Tale
    from zombienightmare.play.rewind_request import RewindRequest

HOTSEAT, WATCH = "hotseat", "watch"
CHAT_LINES_KEPT, MOST_CRASH_REPORTS = 200, 5
PRINTED_LINES_SHOWN = 5  # More from one step of a user's bot would push the game out of the log.
# The computer waits this long before it thinks, so that the last key's frame is drawn first.
FRAME_SECONDS = 0.01
HOST_NOT_SAVED = "The host's autosave failed, so the game is not saved."


def logins(match: Match[Any]) -> dict[str, Sequence[str]]:
    """Map each login name to its seats: one login for each player's seat, `HOTSEAT` for all, and `WATCH` for none.

    A login is named after its seat in the first game, so a guest keeps it when a return match swaps the sides.
    """
    seats, is_return_match = match.player_seats, bool(match.setup.first_leg)
    first_game_seats = match.seats[::-1] if is_return_match else match.seats
    login_of = dict(zip(match.seats, first_game_seats, strict=True))
    single_seats = {login_of[seat]: [seat] for seat in seats}
    return {**single_seats, **({HOTSEAT: seats} if seats else {}), WATCH: []}


class Room:
    """Holds one match, and moves it on wherever no player has anything to decide.

    A private room has one client, and its computer waits while that player looks elsewhere. A hosted room
    waits only for decisions. A seat is one player's place in the game, and a step is one seat's part of a turn.
    Between steps, no seat is to move, and the game goes on with an "automatic command", such as rolling a die.
    """

    def __init__(
        self, match: Match[Any], report: Callable[[str], None] = lambda _: None, *, is_hosted: bool = False
    ) -> None:
        """`report` shows a message only to whoever runs the program, such as one that names the host's files."""
        self.report, self.is_hosted = report, is_hosted
        self.attendance = Attendance()
        self.members = self.attendance.members
        self.next_game = NextGame(self.attendance, partial(self.say, ""), self._start_next_match)
        self.chat: deque[Said] = deque(maxlen=CHAT_LINES_KEPT)
        self.autosave: Autosave | None = None
        self._computer: asyncio.Task[None] | None = None  # This task runs `_let_computer_play`.
        self._hurry = asyncio.Event()  # While this is set, the computer does not pause between its moves.
        self._crashes = 0
        self._faults_reported: set[str] = set()
        if is_hosted and (notice := unseated_notice(match)):
            report(notice)
        self._set_match(match)
        self.advance()

    def _set_match(self, match: Match[Any]) -> None:
        """Make this the room's match, and reset everything that the room keeps about one match."""
        self.match, self._as_opened = match, match.copy()  # Recovery from a crash replays from this copy.
        self.seating = logins(match)  # This maps each login to its seats.
        self.note = ""  # It says where a mailed turn is, or why a campaign or the record was not changed.
        self.stand_in: str | None = None  # A bot of this level has been asked to finish a player's step.
        self.computer_fault = ""  # It says why the computer could not finish the step at hand.
        self.covering: str | None = None  # This login has offered to play the step in the bot's place.
        self.rewind_request: RewindRequest | None = None  # It is made when first wanted.
        self._last_seat_to_move = match.seat
        self._tale: Tale | None = None
        self._ending_note: str | None = None  # This is set once the ending has been counted.

    @property
    def tale(self) -> "Tale":
        """The tale of the match, which must be over. Telling it replays the whole match, so it is told once."""
        from zombienightmare.core.match.tale import tale_of

        self._tale = self._tale or tale_of(self.match)
        return self._tale

    def seats_of(self, login: str) -> Sequence[str]:
        """Return a login's own seats, even if lent to the computer, and any that it is playing for a failed bot."""
        return list(dict.fromkeys([*self.seating.get(login, ()), *self.seats_played_by(login)]))

    def seats_played_by(self, login: str) -> Sequence[str]:
        """Return the seats to which a client gives commands now. That may include one whose bot is stuck."""
        match, own_seats = self.match, self.seating.get(login, ())
        seats = [seat for seat in own_seats if match.player(seat) == PLAYER]
        if self.computer_fault and (stuck_seat := match.seat) and stuck_seat not in seats:
            is_own = stuck_seat in own_seats and stuck_seat not in match.retired
            has_offered = login == self.covering
            if is_own or has_offered or not self.is_hosted:
                seats.append(stuck_seat)
        return seats

    def is_present(self, seat: str) -> bool:
        return any(seat in player.seats for player in self.attendance.players)

    def note_departure(self, member: Member) -> None:
        self.attendance.note_departure(member)
        # This waits, because a player whose new connection is replacing their old one has not left.
        asyncio.get_running_loop().call_soon(self.company_changed)

    def company_changed(self) -> None:
        """Review any open requests, and tell the guests, after somebody has come, gone or given a name."""
        self.next_game.review()
        if self.rewind_request:
            self.rewind_request.review()
        if self.is_hosted:
            self._tell(CompanyChanged())

    @property
    def awaited(self) -> Sequence[str]:
        """The seats that the game waits for. Between steps, those are the players who could interrupt.

        If one of them is to roll the dice, the game waits for that one alone.
        """
        match = self.match
        if not (command := match.automatic_command):
            return [match.seat] if match.seat else []
        may_interrupt, roller = self._players_who_may_interrupt(), match.game.owner(match.state, command)
        return [roller] if roller in may_interrupt else may_interrupt

    @property
    def computer_level(self) -> str | None:
        """The level of the bot that is to move, if one is. It may be standing in to finish a player's step."""
        match = self.match
        if match.seat is None or self.computer_fault or match.automatic_command:
            return None
        player = match.player(match.seat)
        return self.stand_in if player in (PLAYER, BY_MAIL) else player

    def _players_who_may_interrupt(self) -> list[str]:
        seats = self.match.game.seats_that_may_interrupt(self.match.state)
        return [seat for seat in seats if self.match.player(seat) == PLAYER]

    def advance(
        self,
        events: Sequence[Event] = (),
        by: object = None,
        actor: str | None = None,
        *,
        ends_in_wait: bool = False,
    ) -> None:
        """Move the match on after a change: play automatic commands, save, tell the clients, and start any bot.

        `events` are those of the commands just played, and `by` is the client that played them. `Change` describes
        `actor` and `ends_in_wait`.
        """
        match = self.match
        events_before, log_length_before = len(match.events), len(match.log)
        pass_idle_steps(match, should_wait=lambda _: bool(self._players_who_may_interrupt()))
        is_new_step = len(match.log) > log_length_before
        if is_new_step or match.seat != self._last_seat_to_move:
            self._last_seat_to_move = match.seat
            self.stand_in, self.computer_fault, self.covering = None, "", None
            if match.orders:  # Drop the pieces' standing orders that have been completed.
                for name in match.game.orders.finished(match.state, match.orders):
                    del match.orders[name]
        if self.autosave:
            self.autosave.touch()
            self._write_results()
        if self.rewind_request:
            self.rewind_request.review()
        self._tell(Change([*events, *match.events[events_before:]], by, actor, is_new_step, ends_in_wait))
        if self._computer_has_work() and (self._computer is None or self._computer.done()):
            self._computer = asyncio.create_task(self._let_computer_play())

    def seats_changed(self, seats: Sequence[str], events: Sequence[Event]) -> None:
        """Announce `events` and advance, after these seats have passed to or from the computer, or have resigned."""
        if self.match.seat in seats:
            self.stand_in, self.computer_fault, self.covering = None, "", None
            self._hurry.clear()
        if self.computer_level:  # Its moves will soon push the news out of the log panel.
            self.say("", " ".join(event.text for event in events))
        self.advance(events)

    def _write_results(self) -> None:
        """Count the match's ending once, write any turn to mail, and pass on what the player should know."""
        if self._ending_note is None and self.match.outcome and self.autosave:
            self.autosave.flush()  # If the record cannot be written, it is tried again from this save.
            was_over = bool(self._as_opened.outcome)
            self._ending_note = count_ending(self.match, str(self.tale), was_over=was_over)
        note = f"{mail_turn(self.match)} {self._ending_note or ''}".strip()
        if not self.is_hosted:
            self.note = note
        elif note:
            self.report(note)

    def say(self, speaker: str, text: str) -> None:
        """Send a line of chat to every client. With no `speaker`, it is an announcement."""
        self.chat.append(said := Said(speaker, printable(text)))
        self._tell(said)

    def _tell(self, news: News) -> None:
        for member in self.members:
            member.tell(news)

    def finish_step(self, by: object) -> None:
        """Let the strongest bot finish the current step for the player. `by` is the client that asked."""
        self.stand_in, self.computer_fault = self.match.game.strongest_level, ""
        self.advance(by=by)

    def hurry(self) -> None:
        """Skip the pauses between the computer's moves for the rest of its step."""
        self._hurry.set()

    def _computer_has_work(self) -> bool:
        goes_on_by_itself = self.match.automatic_command and not self.awaited
        return bool(self.computer_level or goes_on_by_itself)

    async def _let_computer_play(self) -> None:
        """Play bots' steps and automatic commands until a player is needed. After a crash, a player gets the step."""
        await asyncio.sleep(FRAME_SECONDS)
        try:
            while self._computer_has_work():
                if level := self.computer_level:
                    await self._play_step(level)
                else:
                    await asyncio.sleep(MOVE_SECONDS)
                    self.advance()
        except Exception as error:
            self.recover(error)
            self._hand_back("The computer has crashed.")

    async def _play_step(self, level: str) -> None:
        """Let a bot plan its step on a copy of the match, then play those commands at a pace that can be watched."""
        match, pause = self.match, MOVE_SECONDS
        setup, log_length = match.setup, len(match.log)

        def is_plan_stale() -> bool:
            """Return whether a player has stepped in or taken a seat back, so that the computer must think again."""
            return match is not self.match or len(match.log) != log_length or match.setup is not setup

        commands, fault = await think(partial(rest_of_step, match.copy(), level))
        self._pass_on_reports(match)
        for number, command in enumerate(commands, start=1):
            await self._wait(pause)
            if is_plan_stale():
                return
            if number == len(commands) and not fault:  # This command ends the step.
                self.stand_in = None
                self._hurry.clear()
            match.note_computer_turn()
            events = match.play(command)
            setup, log_length = match.setup, len(match.log)  # Its own move leaves the plan fresh.
            pause = pause_after(events, len(commands))
            self.advance(events, actor=command.actor)
        if fault and not is_plan_stale():
            self._hand_back(fault)

    def _pass_on_reports(self, match: Match[Any]) -> None:
        """Put what the users' bots have printed, and their faults, in the log. Also `report` the first few faults."""
        for bot in match.own_bots.values():
            printed, faults = bot.take_reports()  # Each begins with a place, such as `mine.py, line 3`.
            news = [Event(f"In {text}", Tone.QUIET) for text in printed[-PRINTED_LINES_SHOWN:]]
            news += [Event(f"In {fault}", Tone.GRAVE) for fault in faults]
            for fault in faults:
                if fault not in self._faults_reported and len(self._faults_reported) < MOST_CRASH_REPORTS:
                    self._faults_reported.add(fault)
                    self.report(fault)
            if news and match is self.match:  # Another match may have begun while the bot was thinking.
                match.events += news
                self._tell(Change(news))

    async def _wait(self, seconds: float) -> None:
        """Pause between the computer's moves. In a private room, also wait until the player is watching."""
        seconds *= PAUSE_FACTORS[self.attendance.pace]
        if seconds and not self._hurry.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), seconds)
        while not (self.is_hosted or all(member.is_watching() for member in self.members)):
            await asyncio.sleep(MOVE_SECONDS)

    def _hand_back(self, fault: str) -> None:
        """Let a player take over the step at which the computer failed. `fault` is the sentence that says why."""
        seat = self.match.seat or ""
        self.stand_in = None
        self._hurry.clear()
        if self.is_hosted and self.match.player(seat) != PLAYER:
            is_lent = seat in self.match.setup.lent and seat not in self.match.retired
            remedy = "A player can take this step, from the menu."
            if is_lent:
                remedy = f"This step is for {the_seat(seat)}."
            self.computer_fault = f"{fault} {remedy}"
            self.report(self.computer_fault)
        else:
            self.computer_fault = f"{fault} Play this step yourself."
        self._tell(Change(is_new_step=True))

    def start_saving(self, path: Path | None = None) -> Autosave:
        """Start autosaving to `path`, or else to a new file. Also write any result or mailed turn that is due."""
        if self._as_opened.outcome and not (path or self.match.setup.mail.game):
            # A finished game from a file may be somebody else's. Without its code, it stays out of the record.
            self.match.setup = evolve(self.match.setup, code="")
        self.autosave = Autosave(self.match, path, self._report_saving, hosted=self.is_hosted)
        self.autosave.touch()
        self._write_results()
        return self.autosave

    @property
    def save_warning(self) -> str:
        """The text to show while the game is not saved. For guests, it names none of the host's files."""
        warning = self.autosave.warning if self.autosave else ""
        return HOST_NOT_SAVED if warning and self.is_hosted else warning

    def _report_saving(self, text: str) -> None:
        if self.is_hosted:
            self.report(text)
        self._tell(SavingChanged())

    def _start_next_match(self) -> None:
        if self.match.setup.chapter:  # The match is part of a campaign.
            from zombienightmare.play import shopping

            self.start_match(shopping.next_match(self.match, self.report))
        else:
            self.start_match(self.match.return_match(new_seed()))

    def start_match(self, match: Match[Any]) -> None:
        """Replace the match for every client, or raise `Refused` if the old one cannot be saved."""
        if self.autosave and not self.autosave.flush():
            self._report_saving(self.autosave.fault)
            raise Refused(f"{self.save_warning} Another can begin once it is.")
        self.close()
        self._set_match(match)
        autosave = self.start_saving()
        self.report(f"Another game has begun, saved as {autosave.path}")
        self._tell(NewMatch())
        self.advance()

    def request_to_rewind(self) -> "RewindRequest":
        """Return the object that handles requests to take a turn back, creating it on first use."""
        from zombienightmare.play.rewind_request import RewindRequest  # A game starts sooner without it.

        self.rewind_request = self.rewind_request or RewindRequest(
            self.match, self.attendance, partial(self.say, ""), self._rewind
        )
        return self.rewind_request

    def _rewind(self, start: "StepStart") -> None:
        """Replace the match with the same game as it stood at `start`, with fresh dice, and tell every client."""
        from zombienightmare.core.match.rewinding import rewound

        self._set_match(rewound(self.match, start, new_seed()))
        self._hurry.clear()
        if self.autosave:
            self.autosave.match = self.match
        self._tell(NewMatch())
        self.say("", f"Taken back to {start}. The dice to come are fresh.")
        self.advance()

    def recover(self, error: Exception, selected: str = "", keys: Sequence[str] = ()) -> None:
        """After a crash, go back to the last completed command and write a crash report.

        The report includes the `selected` piece and the last `keys` that were pressed.
        """
        from zombienightmare.core.match.replay import play_line
        from zombienightmare.files.crashes import report_crash

        if command := self.match.interrupted:  # The crash left this command half done, so replay up to it.
            broken = self.match
            self.match = self._as_opened.copy()
            for line in broken.log.lines[len(self.match.log) :]:
                play_line(self.match, line)
            self.match.orders, self.match.setup = broken.orders, broken.setup
            self.rewind_request = None
            self._tell(NewMatch())
        self._crashes += 1
        if self.autosave:
            self.autosave.match = self.match
            self.autosave.touch()
        if self.autosave and self._crashes <= MOST_CRASH_REPORTS:
            played = str(command or "")
            for text in report_crash(self.match, error, command=played, selected=selected, keys=[*keys]):
                self.report(text)

    def close(self) -> None:
        """Stop the computer, and try once more to save the game."""
        if self._computer:
            self._computer.cancel()
        self._computer = None
        if self.autosave:
            self.autosave.close()
