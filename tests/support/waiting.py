"""Ways to run an asynchronous test, and to wait in one."""

import asyncio
import functools

import pytest

from tests.support.clock import LoopWithClock


def in_event_loop(test, loop_factory=LoopWithClock):
    """Run a test on a clock of its own, on which no wait takes any real time. It counts as a slow test."""

    @pytest.mark.slow
    @functools.wraps(test)
    def run(*args, **kwargs):
        with asyncio.Runner(loop_factory=loop_factory) as runner:
            runner.run(test(*args, **kwargs))

    return run


def in_real_time(test):
    """Run a test that waits for a socket or another program, since those keep the machine's time."""
    return in_event_loop(test, asyncio.new_event_loop)


async def until(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    pytest.fail("it never happened")
