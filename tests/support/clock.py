"""An event loop with a clock of its own, so that no test waits and none notices a stalled machine.

Whenever the loop has nothing to do, its clock jumps to the next timer. So `await asyncio.sleep(60)` returns at
once, after all that was due in that minute has happened. Work in a thread takes no time on this clock.

Importing this module replaces `time.monotonic`. It must come before Textual, which keeps what it finds there.
"""

import asyncio
import selectors
import time

from tests.support.programs import PATIENCE

# Each pass of the loop takes this long, so that a later event has a later time, and a busy wait can time out.
PASS_SECONDS = 0.00002

real_monotonic, real_wrap_future = time.monotonic, asyncio.wrap_future


class Clock(selectors.DefaultSelector):
    """A loop waits for its timers by calling `select`, so this is where time passes."""

    def __init__(self):
        super().__init__()
        self.now = 1000.0
        self.work_in_threads = set()

    def select(self, timeout=None):
        self.now += PASS_SECONDS
        if timeout == 0:
            return super().select(0)
        if self.work_in_threads or timeout is None:
            ready = super().select(PATIENCE)
            assert ready, "the test hangs"
        elif not (ready := super().select(0)):
            self.now += timeout
        return ready


class LoopWithClock(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = Clock()
        super().__init__(self.clock)

    def time(self):
        return self.clock.now


def running_clock():
    return getattr(asyncio._get_running_loop(), "clock", None)


def monotonic():
    return clock.now if (clock := running_clock()) else real_monotonic()


def wrap_future(work, *, loop=None):
    future = real_wrap_future(work, loop=loop)
    if clock := running_clock():
        clock.work_in_threads.add(future)
        future.add_done_callback(clock.work_in_threads.discard)
    return future


time.monotonic = monotonic
asyncio.wrap_future = asyncio.futures.wrap_future = wrap_future
