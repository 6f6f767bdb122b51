"""The clock on which the tests of the app run."""

import asyncio
import time

import pytest
from textual.events import Key

from tests.support.waiting import in_event_loop
from zombienightmare.play.computer import think


@in_event_loop
async def test_textual_follows_it_and_only_a_sleep_moves_it():
    began = Key("a", "a").time
    await think(lambda _: time.sleep(0.02))
    assert Key("a", "a").time - began < 0.001
    await asyncio.sleep(3600)
    assert Key("a", "a").time - began == pytest.approx(3600, abs=0.001)
