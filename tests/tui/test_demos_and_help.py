"""The demos and the reference, by their keys."""

import asyncio

from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop


@in_event_loop
async def test_a_demo_steps_both_ways_rolls_again_and_is_taken_over():
    async with run_test() as pilot:
        await pilot.press("d down down down down down enter")
        assert "A locked door has strength 11" in pilot.screen
        assert [str(square) for square in pilot.session.spotlight] == ["4,2"]
        await pilot.press("end")
        assert pilot.fact("4,2.terrain") == "broken-door"
        endings = set()
        for _ in range(40):  # 4 in 6 fail, so both results are all but certain
            await pilot.press("r")
            endings.add(pilot.fact("4,2.terrain"))
        assert endings == {"broken-door", "locked-door"}
        await pilot.press("o left")
        assert pilot.fact("4,2.terrain") == "locked-door"
        await pilot.press("home t l enter")
        assert "A zombie sets upon the" in pilot.screen
        await pilot.press("q q")
        assert "A locked door has strength 11" in pilot.screen
        assert pilot.app.rooms == []


@in_event_loop
async def test_autoplay_runs_to_the_end():
    async with run_test() as pilot:
        await pilot.press("d enter p")
        assert "The end." not in pilot.screen
        await asyncio.sleep(300)
        assert "The end." in pilot.screen


@in_event_loop
async def test_the_question_mark_leads_from_an_action_to_its_entry_and_its_demo_and_back():
    async with run_test(new_game()) as pilot:
        await pilot.press("enter s ?")
        assert "can be searched once" in pilot.screen
        await pilot.press("enter")
        assert "Searching the house" in pilot.rows[0]
        await pilot.press("escape escape escape")
        assert "Turn: 1 (1) / 40" in pilot.screen


@in_event_loop
async def test_the_question_mark_explains_terrain_objects_and_stats():
    yard = 'map.ground = ",,W"\nhumans.ted = { at = "0,0", carries = ["medkit"] }\nobjects."1,0" = ["knife"]'
    async with run_test(position(yard)) as pilot:
        for keys, shown in [
            ("x l ?", "best melee weapon"),
            ("l ?", "dive through"),
            ("escape i ? down", "Heals one"),
        ]:
            await pilot.press(keys)
            assert shown in pilot.screen
            await pilot.press("escape")
        await pilot.press("/ calm space rating")
        assert "each panicked or frozen human rolls" in pilot.screen
