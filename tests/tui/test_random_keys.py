"""Random keys and resizes crash nothing and hang nothing. KEYS=10000 makes it the long run."""

import asyncio
import os
from random import Random

import pytest

from tests.support.apps import running
from tests.support.keys import NAMED_KEYS
from tests.support.matches import new_game
from tests.support.programs import PATIENCE
from tests.support.waiting import in_event_loop

KEYS = [*sorted(NAMED_KEYS - {"ctrl+c"}), *"hjklyubn" * 3, *'acdefgimoprstvwxz.:<?/!"0qFS', *["enter"] * 14]
KEYS += ["escape"] * 6
SIZES = [(80, 24), (80, 24), (120, 40), (40, 12), (61, 50), (200, 50), (20, 5), (1, 1)]
BURST = 10


@pytest.mark.parametrize("on", ["cabin", "car-park", "main-street", "forecourt", "town"])
@in_event_loop
async def test_random_keys_and_resizes_crash_nothing(on):
    rng, left, commands = Random(os.environ.get("SEED", on)), int(os.environ.get("KEYS", "120")), 0
    while left > 0:
        async with running(match := new_game(rng.randrange(1000), on)) as player:
            logged = len(match.log)
            # Keys that leave the game would spend the rest of the run in the menus.
            for _ in range(min(100, left // BURST)):
                async with asyncio.timeout(PATIENCE):
                    if rng.random() < 0.1:
                        await player.resize(*rng.choice(SIZES))
                    await player.press(" ".join(rng.choices(KEYS, k=BURST)))
                left -= BURST
                if player.app.return_code is not None:
                    break
            commands += len(match.log) - logged
    assert commands > 0
