"""Each way a game can end, reached by key presses in the real app."""

from tests.support.matches import position
from tests.support.pilot import run_test
from tests.support.positions import finished_game
from tests.support.waiting import in_event_loop

TRUCK_YARD = '''
map.ground = """
TTTCTTT
T,,,,,T
T,,,,,T
T,,,,,T
T,,,,,T
T,,,,,T
T,,,,?T
TTTTTTT
"""
truck.at = "2,2"
humans.jack = { at = "5,6" }
humans.ted = { at = "1,5", carries = ["full-can"] }
dice = { search = ["truck-keys"], start = [4], arrivals = [2, 2, 2, 2, 2] }
'''


@in_event_loop
async def test_an_escape_by_truck():
    async with run_test(position(TRUCK_YARD)) as pilot:
        await pilot.press("s")
        assert "Jack finds the truck keys" in pilot.screen
        await pilot.press("g tab enter F e")  # Ted fills the tank.
        await pilot.press("tab nu tab hhhyk e")  # Ted climbs in at the back; Jack runs for the door
        assert (pilot.fact("jack.at"), pilot.fact("ted.at")) == ("1,4", "3,5")
        await pilot.press("u")
        assert "The truck door is locked." in pilot.screen
        await pilot.press("enter e enter u enter k e enter")  # unlock, then get in and start
        assert pilot.fact("truck.running") == "yes"
        await pilot.press("enter v")
        assert "THE NIGHT IS OVER" in pilot.screen
        await pilot.press("enter")
        assert "Jack escaped in the truck in turn 5" in pilot.screen
        assert "Ted escaped in the truck" in pilot.screen
        assert "3 points to the humans" in pilot.screen


@in_event_loop
async def test_a_rescue_by_the_militia_from_the_title_screen_and_the_return_match():
    async def sit_it_out():
        for _ in range(600):
            if "DAWN" in pilot.screen:
                return
            waiting = any(words in pilot.screen for words in ("goes ahead", "to go on", "A zombie arrives:"))
            await pilot.press("enter" if waiting else "e")

    async with run_test() as pilot:
        await pilot.press("n o down down down pagedown pagedown pagedown pagedown enter escape")
        assert "Turn: 1 (1) / 1" in pilot.screen
        await sit_it_out()
        assert pilot.screen.count("was rescued by the militia") == 6
        assert "A major victory for the humans" in pilot.screen
        await pilot.press("r")
        assert "Turn: 1 (1) / 1" in pilot.screen
        await sit_it_out()
        assert "Over both games it is a tie, 3 to 3." in pilot.screen
        assert "Return match" not in pilot.screen


SIEGE = '''
map.ground = """
,,#...
,,d...
,,#...
"""
step = 4
humans.gary.at = "4,0"
humans.jack.at = "4,1"
humans.jeff.at = "4,2"
humans.ted.at = "3,0"
zombies = { z1 = "1,1", z2 = "1,0" }
options = { zombie_movement = 3 }
dice = { breach = [5], hit = [1, 1, 1, 1], wound = [6, 6, 6, 6], panic = [2, 2, 2, 2, 2, 2] }
'''


@in_event_loop
async def test_a_zombie_win():
    async with run_test(position(SIEGE)) as pilot:
        await pilot.press("l enter tab j enter e")  # walk into the door to breach; walk into Z1 to help
        assert "A zombie smashes the" in pilot.screen
        assert "rolled 6 (dice 5, horde +1), needed 6 or more (door)" in " ".join(pilot.screen.split())
        await pilot.press("e enter")
        await pilot.press("ll l enter")  # Z1 comes in and kills Jack
        assert "kills Jack with a head wound," in pilot.screen
        await pilot.press("tab n u enter e")  # Z2 kills Ted
        while "HUMANS TO MOVE" not in pilot.screen:
            await pilot.press("enter")
        assert (pilot.fact("killed"), pilot.fact("zombies")) == ("2", "4")
        await pilot.press("e enter f enter")
        await pilot.command("z3 attack " + next(iter(pilot.match.state.humans)))
        await pilot.press("enter")
        assert "A marginal victory for the zombies" in pilot.screen
        assert "Jack was killed in turn 2, and rose again" in pilot.screen


@in_event_loop
async def test_the_tale_is_paged_through_while_the_menu_keeps_its_keys():
    async with run_test(finished_game(), size=(80, 16)) as pilot:
        await pilot.press("enter")
        assert ("Fates" in pilot.screen, "The dice" in pilot.screen) == (True, False)
        await pilot.press("pagedown right " * 6)
        assert ("Fates" in pilot.screen, "The zombies had" in pilot.screen) == (False, True)
        await pilot.press("pageup left " * 6)
        assert "Fates" in pilot.screen
        await pilot.press("down down enter")
        assert "THE NIGHT IS OVER" in pilot.screen
