"""Ways to run an asynchronous test, and to wait in one."""

import asyncio
import functools

import pytest


def in_event_loop(test):
    """For a test that drives the app, which makes it a slow one."""

    @pytest.mark.slow
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


async def until(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    pytest.fail("it never happened")
