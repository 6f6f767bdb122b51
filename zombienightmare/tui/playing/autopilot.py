"""The computer at the table. It thinks on a copy of the match, in another thread, so keys are never kept waiting."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from zombienightmare.core.bots import Computer
from zombienightmare.core.commands import Command
from zombienightmare.core.events import Event, Tone
from zombienightmare.core.match import PLAYER, Match
from zombienightmare.core.view import Option, Question
from zombienightmare.tui.playing.session import Session

SLOWEST, WHOLE_STEP, AFTER_A_ROLL = 0.14, 3.0, 0.7  # seconds


def adviser(match: Match[Any]) -> str:
    """A game lists its strongest bot last."""
    return list(match.game.bots)[-1]


def _is_asked(match: Match[Any]) -> bool:
    return match.game.presenter.question(match.state) is not None


def rest_of_step(match: Match[Any], level: str) -> list[Command]:
    """The copy has the same dice to come, so these will all be legal in the match itself."""
    computer, seat = Computer(match), match.seat
    commands: list[Command] = []
    only_choices = match.player(seat or "") == PLAYER and _is_asked(
        match
    )  # a player keeps the move that follows
    while not commands or (seat and match.seat == seat and (not only_choices or _is_asked(match))):
        commands.append(command := computer.advise(level).command)
        events = match.play(command)
        if match.game.onward(match.state):
            break  # the step will end by itself
        if not match.seats[1:] and any(event.tone is Tone.HEADING for event in events):
            break  # alone, the seat never changes
    return commands


def pause_after(events: Sequence[Event], commands: int) -> float:
    """Seconds, in a step of so many commands."""
    return AFTER_A_ROLL if any(event.roll for event in events) else min(SLOWEST, WHOLE_STEP / commands)


def _suggestion(match: Match[Any]) -> Question:
    """One piece's next few commands. It stops where undo would, so it gives no dice or secrets away."""
    computer = Computer(match)
    advice = first = computer.advise(adviser(match))
    commands, marks = [], {}
    while (advice.command.actor, advice.reason) == (first.command.actor, first.reason):
        commands.append(advice.command)
        match.play(advice.command, undoable=True)
        if not match.can_undo or not advice.command.repeats:
            break
        if square := match.game.presenter.pieces(match.state).get(advice.command.actor or ""):
            marks[square] = "path"
        advice = computer.advise(adviser(match))
    steps = [str(word) for command in commands if command.repeats for word in command.arguments()]
    parts = [f"{commands[0].verb} {' '.join(steps)}"] if steps else []
    parts += [str(command).removeprefix(f"{command.actor} ") for command in commands if not command.repeats]
    who = f"{first.command.actor.capitalize()}: " if first.command.actor else ""
    option = Option(who + ", ".join(parts), tuple(commands), marks=marks)
    return Question(f"Suggested, because {first.reason}.", [option], title="Suggestion", in_passing=True)


class Autopilot:
    def __init__(self, session: Session, watched: Callable[[], bool], redraw: Callable[[], None]) -> None:
        """It plays only while `watched`: a menu or the look cursor pauses it."""
        self.session, self.watched, self.redraw = session, watched, redraw
        self.busy = False
        self._hurry = asyncio.Event()

    def skip(self) -> None:
        self._hurry.set()

    def suggestion(self) -> Awaitable[Question]:
        """For the position as it is now, whenever the thinking starts."""
        return asyncio.get_running_loop().run_in_executor(None, _suggestion, self.session.match.copy())

    async def play_step(self, level: str) -> None:
        """`busy` must be set first, and is cleared just before the last command."""
        session = self.session
        commands = await asyncio.to_thread(rest_of_step, session.match.copy(), level)
        in_all, pause = len(commands), SLOWEST
        while commands:
            await self._wait(pause)
            count = len(commands) if self._hurry.is_set() else 1
            batch, commands = commands[:count], commands[count:]
            if not commands:
                self.busy = False
                self._hurry.clear()
            told = len(session.match.events)
            session.play(batch, by_hand=False, vetted=True)
            pause = pause_after(session.match.events[told:], in_all)
            self.redraw()

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), seconds)
        while not self.watched():
            await asyncio.sleep(SLOWEST)
