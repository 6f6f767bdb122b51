"""The one match that all guests share. It goes on by itself wherever no guest has anything to decide."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.match.bots import pass_idle_steps, rest_of_step
from zombienightmare.core.match.match import PLAYER, Match
from zombienightmare.core.rules.events import Event
from zombienightmare.core.words import printable
from zombienightmare.files import campaigns
from zombienightmare.files.crashes import write_crash
from zombienightmare.tui.autosave import Autosave
from zombienightmare.tui.playing.autopilot import SLOWEST, pause_after, think

if TYPE_CHECKING:
    from zombienightmare.hosting.guest import Guest

HOTSEAT, WATCH = "hotseat", "watch"
CHAT_KEPT, MOST_CRASH_REPORTS = 200, 5
NOT_SAVED = "The host's autosave failed, so the game is not saved."


def logins(match: Match[Any]) -> dict[str, Sequence[str]]:
    """Each user name, with its seats. In a return match, each guest has changed sides but not names."""
    seats = match.seats_of(PLAYER)
    names = dict(zip(match.seats, match.seats[:: -1 if match.setup.first_leg else 1], strict=True))
    return {**{names[seat]: [seat] for seat in seats}, **({HOTSEAT: seats} if seats else {}), WATCH: []}


class Room:
    def __init__(self, match: Match[Any], path: Path | None, report: Callable[[str], None]) -> None:
        """`path` is an autosave to go on in, and `report` tells whoever runs the host."""
        self.match, self.report = match, report
        self.autosave = Autosave(match, path, self._report_saving, hosted=True)
        self.seating = logins(match)
        self.guests: list[Guest] = []  # a player stays one after a drop, and so keeps their screen
        self.chat: deque[tuple[str, str]] = deque(maxlen=CHAT_KEPT)
        self.stand_in: str | None = None  # the bot that has been asked to finish a player's step
        self._standing_in_for: str | None = None
        self._computer: asyncio.Task[None] | None = None
        self._hurry = asyncio.Event()
        self._crashes = 0
        self.stuck = ""  # Why the bot that is to move cannot, until the match next changes.
        self._is_still_idle = False  # The bound on idle steps was reached, and more are to be passed.
        self.changed([])

    @property
    def save_warning(self) -> str:
        """The warning for guests while the game is not saved. It names none of the host's files."""
        return NOT_SAVED if self.autosave.warning else ""

    def _report_saving(self, text: str) -> None:
        self.report(text)
        for guest in self.guests:
            guest.paint()

    def is_present(self, seat: str) -> bool:
        return any(guest.link and seat in guest.seats for guest in self.guests)

    @property
    def awaited(self) -> Sequence[str]:
        """Between steps, it is whoever has the dice, or else any who may step in."""
        match = self.match
        if not (onward := match.game.automatic_command(match.state)) or match.seat:
            return [match.seat] if match.seat else []
        players = [
            seat for seat in match.game.seats_that_may_interrupt(match.state) if match.player(seat) == PLAYER
        ]
        owner = match.game.owner(match.state, onward)
        return [owner] if owner in players else players

    def say(self, speaker: str, text: str) -> None:
        """With no speaker, it is news."""
        self.chat.append((speaker, printable(text)))
        for guest in self.guests:
            guest.hear(*self.chat[-1])

    def changed(self, events: Sequence[Event], by: "Guest | None" = None) -> None:
        self.stuck = ""
        passed = self._pass_idle_steps()
        if passed or self.match.seat != self._standing_in_for:
            self.stand_in = None
        self.autosave.touch()
        try:
            campaigns.record(self.match)
        except GameError as error:
            self.report(f"The campaign is unchanged: {error}")
        for guest in list(self.guests):
            guest.follow([*events, *passed], is_own=guest is by, is_new_step=bool(passed))
        if (self.level or self._is_still_idle) and (self._computer is None or self._computer.done()):
            self._computer = asyncio.create_task(self._let_computer_play())

    def _pass_idle_steps(self) -> list[Event]:
        match, told = self.match, len(self.match.events)
        self._is_still_idle = not pass_idle_steps(
            match, lambda _: PLAYER in map(match.player, match.game.seats_that_may_interrupt(match.state))
        )
        return match.events[told:]

    @property
    def level(self) -> str | None:
        """Of the bot that is to move, if one is."""
        if (seat := self.match.seat) is None or self.stuck:
            return None
        return self.stand_in if (player := self.match.player(seat)) == PLAYER else player

    def finish_step(self, level: str) -> None:
        self.stand_in, self._standing_in_for = level, self.match.seat
        self.changed([])

    def hurry(self) -> None:
        self._hurry.set()

    async def _let_computer_play(self) -> None:
        try:
            while self.level or self._is_still_idle:
                if level := self.level:
                    await self._play_step(level)
                else:
                    await asyncio.sleep(SLOWEST)
                    self.changed([])
        except Exception as error:
            self.crashed(error)
            self.stand_in = None
            for guest in list(self.guests):
                guest.follow([], is_own=False, is_new_step=False)
            self.say("", "The computer has crashed. If it has a seat, the host must be started again.")

    async def _play_step(self, level: str) -> None:
        match, logged, pause = self.match, len(self.match.log), SLOWEST
        commands, fault = await think(partial(rest_of_step, match.copy(), level))
        for left, command in zip(range(len(commands), 0, -1), commands, strict=True):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), pause)
            await asyncio.sleep(0)
            if match is not self.match or len(match.log) != logged:
                return  # a guest has stepped in, so it must think again
            if left == 1:
                self.stand_in = None
                self._hurry.clear()
            events = match.play(command)
            logged, pause = len(match.log), pause_after(events, len(commands))
            self.changed(events)
        if fault and match is self.match and len(match.log) == logged:
            self._hand_back(fault)

    def _hand_back(self, fault: str) -> None:
        """Give a player's step back, or say how to go on if the seat is a bot's."""
        seat, self.stand_in = self.match.seat or "", None
        if self.match.player(seat) != PLAYER:
            self.stuck = f"{fault} The host can start again with --seat {seat}=player."
            self.report(self.stuck)
        for guest in list(self.guests):
            guest.follow([], is_own=False, is_new_step=False)
        if not self.stuck:
            self.say("", fault)

    def _stop_computer(self) -> None:
        if self._computer:
            self._computer.cancel()
        self._computer = None

    def play(self, match: Match[Any]) -> None:
        """Replace the match and give every guest a new screen, or raise `Refused` if the old one is not saved."""
        if not self.autosave.flush():
            self._report_saving(self.autosave.fault)
            raise Refused(f"{NOT_SAVED} Another can begin once it is.")
        self._stop_computer()
        self.autosave.close()
        self.autosave, self.seating = Autosave(match, None, self._report_saving, hosted=True), logins(match)
        self.report(f"Another game has begun, saved as {self.autosave.path}")
        self.match, self.stand_in = match, None
        for guest in self.guests:
            guest.sit_down()
        self.changed([])

    def crashed(self, error: Exception, keys: Sequence[str] = ()) -> None:
        """The game goes back to its last whole command."""
        command, match = self.match.interrupted, self.autosave.mend()
        self._crashes += 1
        self.report(printable(f"Something has crashed: {error!r:.200}"))
        if self._crashes <= MOST_CRASH_REPORTS:
            with suppress(GameError):
                path = write_crash(match, error, command=str(command or ""), keys=list(keys))
                self.report(f"This file shows how, for a bug report: {path}")
        if match is not self.match:
            self.match = match
            for guest in self.guests:
                guest.sit_down()

    def close(self) -> None:
        """Stop the computer, and try once more to save the game."""
        self._stop_computer()
        self.autosave.close()
