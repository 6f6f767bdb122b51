"""The game screen takes any key."""

from random import Random

from tests.support.apps import running
from tests.support.tables import every_table, new_match
from tests.support.waiting import in_event_loop
from zombienightmare.core.match.match import PLAYER


@every_table
@in_event_loop
async def test_the_screen_takes_any_key(table):
    keys = (
        "enter enter enter enter e tab up down left right f s g w . t o r v z x i 0 escape escape p a n < !"
    )
    rng = Random(7)
    async with running(new_match(table, 7, PLAYER)) as player:
        match = player.match
        for _ in range(12):
            await player.press(" ".join(rng.choices(keys.split(), k=25)))
            assert {len(row) for row in player.rows} == {80}
        assert len(match.log) > 5
