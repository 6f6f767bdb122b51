"""Letting the computer think without keeping a key waiting, and the pace at which its moves are shown."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import TypeVar

from zombienightmare.core.rules.events import Event
from zombienightmare.files.settings import Pace

T = TypeVar("T")

MOVE_SECONDS, WHOLE_STEP_SECONDS, ROLL_SECONDS = 0.14, 3.0, 0.7
PAUSE_FACTORS = {Pace.SLOW: 2.0, Pace.NORMAL: 1.0, Pace.FAST: 0.4, Pace.INSTANT: 0.0}


async def think(work: Callable[[threading.Event], T]) -> T:
    """Run `work` in a thread and return its result. `work` gets a flag that is set if the caller is cancelled.

    The thread is a daemon, because Python waits for an executor's threads before it exits.
    """
    result: Future[T] = Future()
    cancelled = threading.Event()

    def run() -> None:
        if result.set_running_or_notify_cancel():  # This is false if the caller has been cancelled already.
            try:
                result.set_result(work(cancelled))
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=run, name="thinking", daemon=True).start()
    try:
        return await asyncio.wrap_future(result)
    finally:
        cancelled.set()


def pause_after(events: Sequence[Event], commands_in_step: int) -> float:
    """Return the seconds for which one of the computer's commands is left on screen, at the normal pace."""
    if any(event.roll or event.effects for event in events):
        return ROLL_SECONDS
    return min(MOVE_SECONDS, WHOLE_STEP_SECONDS / commands_in_step)
