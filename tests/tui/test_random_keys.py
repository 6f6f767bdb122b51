"""Random keys and resizes crash nothing and hang nothing. The variable SEED picks other keys."""

import asyncio
import os
from random import Random

import pytest

from tests.support.apps import running
from tests.support.keys import NAMED_KEYS
from tests.support.programs import PATIENCE
from tests.support.soak import length
from tests.support.tables import every_table, new_match
from tests.support.waiting import in_event_loop
from zombienightmare.core.match.setup import PLAYER

ANY_KEYS = [*sorted(NAMED_KEYS - {"ctrl+c"}), *"hjklyubn" * 3, *'acdefgimoprstvwxz.:<?/!"0qFSRWJ+']
ANY_KEYS += ["enter"] * 14 + ["escape"] * 6
# These never leave the game screen, so they take a game further.
PLAYING_KEYS = [
    *["enter"] * 4,
    *["escape"] * 2,
    "tab",
    "up",
    "down",
    "left",
    "right",
    *"efsgw.torvzxi0pan<!Rdmy",
]
SIZES = [(80, 24), (80, 24), (120, 40), (40, 12), (61, 50), (200, 50), (20, 5), (1, 1)]
BURST, BURSTS_A_GAME, EXTRA_BURSTS = 10, 100, 8
FEWEST_COMMANDS, MOST_EXTRA_KEYS = 5, 1000  # A short run goes on until it has given a few commands.


@every_table
@in_event_loop
async def test_random_keys_and_resizes_crash_nothing(table):
    rng, left, commands = Random(os.environ.get("SEED", table)), length(70, 10_000), 0

    def is_enough():
        if left < -MOST_EXTRA_KEYS:
            pytest.fail("the keys give hardly any commands")
        return left <= 0 and commands >= FEWEST_COMMANDS

    while not is_enough():
        async with running(match := new_match(table, rng.randrange(1000), PLAYER)) as player:
            # Keys that leave the game would spend the rest of the run in the menus.
            for burst in range(BURSTS_A_GAME):
                logged, keys = len(match.log), rng.choice([ANY_KEYS, PLAYING_KEYS])
                async with asyncio.timeout(PATIENCE):
                    if rng.random() < 0.1:
                        await player.resize(*rng.choice(SIZES))
                    await player.press(" ".join(rng.choices(keys, k=BURST)))
                left, commands = left - BURST, commands + len(match.log) - logged
                assert {len(row) for row in player.rows} == {player.terminal.screen.columns}
                # Extra keys are for giving commands, so they need a game that has not been left or blocked.
                if is_enough() or player.app.return_code is not None or (left <= 0 and burst >= EXTRA_BURSTS):
                    break
