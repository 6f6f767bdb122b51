"""The computer at the table. It thinks on a copy of the match, in another thread, so keys are never kept waiting."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from zombienightmare.core.match.bots import rest_of_step
from zombienightmare.core.rules.events import Event
from zombienightmare.tui.playing.session import Session

T = TypeVar("T")

SLOWEST, WHOLE_STEP, AFTER_A_ROLL = 0.14, 3.0, 0.7  # seconds


async def think(work: Callable[[threading.Event], T]) -> T:
    """Run `work` in a thread, and set the flag that it is given if the caller is cancelled.

    The thread is a daemon, because Python waits for an executor's threads before it exits.
    """
    result: Future[T] = Future()
    cancelled = threading.Event()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work(cancelled))
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=run, name="thinking", daemon=True).start()
    try:
        return await asyncio.wrap_future(result)
    finally:
        cancelled.set()


def pause_after(events: Sequence[Event], commands: int) -> float:
    """Seconds, in a step of so many commands."""
    return AFTER_A_ROLL if any(event.roll for event in events) else min(SLOWEST, WHOLE_STEP / commands)


class Autopilot:
    def __init__(self, session: Session, watched: Callable[[], bool], redraw: Callable[[], None]) -> None:
        """It plays only while `watched`: a menu or the look cursor pauses it."""
        self.session, self.watched, self.redraw = session, watched, redraw
        self.busy = False
        self._hurry = asyncio.Event()

    def skip(self) -> None:
        self._hurry.set()

    async def play_step(self, level: str, hand_back: Callable[[str], None]) -> None:
        """Play the rest of the step, or call `hand_back` with the reason why the computer cannot.

        `busy` must be set first, and is cleared just before the last command.
        """
        session = self.session
        commands, fault = await think(partial(rest_of_step, session.match.copy(), level))
        in_all, pause = len(commands), SLOWEST
        while commands:
            await self._wait(pause)
            count = len(commands) if self._hurry.is_set() else 1
            batch, commands = commands[:count], commands[count:]
            if not commands and not fault:
                self.busy = False
                self._hurry.clear()
            told = len(session.match.events)
            session.play(batch, by_hand=False, vetted=True)
            pause = pause_after(session.match.events[told:], in_all)
            self.redraw()
        if fault:
            await self._wait(0)
            self.busy = False
            self._hurry.clear()
            hand_back(fault)
            self.redraw()

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), seconds)
        while not self.watched():
            await asyncio.sleep(SLOWEST)
