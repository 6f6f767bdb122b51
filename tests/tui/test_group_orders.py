import pytest

from tests.plain.talk import talk
from tests.support.apps import hosting
from tests.support.folders import DATA
from tests.support.matches import fact, position
from tests.support.pilot import run_test
from tests.support.positions import yard
from tests.support.waiting import in_event_loop
from tests.tui.test_jobs import against_the_computer, until_it_stops
from zombienightmare.core.orders import StandingOrder

BOARDING = (DATA / "boarding.toml").read_text()
IN_REACH = yard("." * 20) + 'humans = { gary.at = "1,0", ted.at = "2,0" }\nzombies.z1 = "0,0"'


@in_event_loop
async def test_the_escape_takes_at_most_twenty_keys():
    async with run_test(match := against_the_computer(BOARDING)) as pilot:
        await pilot.press("o")
        assert "▶x Escape" in pilot.screen
        assert "Melissa drives. All aboard in about 2 turns" in pilot.words
        await pilot.press("x")
        keys = 2
        while not match.outcome and keys < 20:
            await pilot.press("R")
            await until_it_stops(pilot)
            keys += 1
        assert [departure.end for departure in match.state.departed.values()] == ["truck"] * 6


@in_event_loop
async def test_falling_back_shows_its_result_and_takes_two_keys_and_one_to_undo():
    async with run_test(position(IN_REACH)) as pilot:
        await pilot.press("o")
        assert ("▶f Fall back" in pilot.screen, "Ted and Gary go across the" in pilot.words) == (True, True)
        await pilot.press("f")
        assert (pilot.fact("gary.at"), pilot.fact("ted.at")) == ("4,0", "5,0")
        await pilot.press("z")
        assert (pilot.fact("gary.at"), pilot.fact("ted.at")) == ("1,0", "2,0")


def test_both_orders_work_in_plain_text():
    talk(match := position(IN_REACH), ["orders fall-back"])
    assert fact(match, "gary.at") == "4,0"
    talk(match := position(IN_REACH), ["orders fall-back to 7,0"])
    assert (fact(match, "gary.at"), fact(match, "ted.at")) == ("6,0", "7,0")
    talk(match := against_the_computer(BOARDING), ["orders escape", *["continue"] * 8])
    assert match.outcome.winner == "humans"


RUNNING = """
map = "lambert"
truck = { at = "29,14", stop = "29,14", fuel = true, running = true, doors = "unlocked" }
humans.melissa = { at = "29,15", carries = ["truck-keys"] }
"""


@in_event_loop
async def test_a_guest_is_asked_before_anybody_is_left():
    async with hosting(position(RUNNING + 'humans.ted = { at = "24,16", nerve = "frozen" }')) as hosted:
        humans, truck = await hosted.join("humans"), hosted.room.match.state.truck
        await humans.press("o x")
        assert "Leave Ted behind?" in await humans.look()
        await humans.press("o x")
        assert ("This leaves Ted behind." in await humans.look(), str(truck.at)) == (True, "29,14")
        await humans.press("!")
        assert str(truck.at) == "29,11"


@pytest.mark.parametrize(("panics", "has_gone"), [("2, 10", True), ("10, 2", False)], ids=["rider", "driver"])
@in_event_loop
async def test_playing_on_drives_past_zombies_unless_the_driver_panics(panics, has_gone):
    """The first drive ends with a zombie beside both of them. Melissa rolls for panic before Ted."""
    dice = (
        f"dice = {{ panic = [{panics}, 2, 2, 2, 2], hit = [6, 6, 6, 6, 6, 6], arrivals = [2, 2, 2, 2, 2] }}\n"
    )
    options = "options = { zombie_movement = 1 }\n"
    text = RUNNING + dice + options + 'humans.ted.at = "29,16"\nzombies.z1 = "28,13"'
    async with run_test(match := against_the_computer(text)) as pilot:
        await pilot.press("o x R")
        await until_it_stops(pilot)
        assert (match.state.truck is None) == has_gone


@in_event_loop
async def test_an_escape_that_is_not_highlighted_is_shown_before_it_is_given():
    text = 'map = "lambert"\ntruck = { at = "29,14", stop = "29,14" }\n'
    match = position(text + 'humans.ted = { at = "27,16", carries = ["truck-keys", "full-can"] }')
    async with run_test(match) as pilot:
        await pilot.press("o x")
        assert ("Ted drives" in pilot.words, match.orders) == (True, {})
        await pilot.press("x")
        assert match.orders["ted"].job == "escape"


@pytest.mark.parametrize(("zombie", "stops"), [("24,8", True), ("20,8", False)])
def test_an_escape_stops_for_the_player_when_somebody_on_foot_is_in_reach(zombie, stops):
    match = position(RUNNING + f'humans.ted.at = "27,8"\nzombies.z1 = "{zombie}"')
    match.orders |= dict.fromkeys(match.state.humans, StandingOrder(job="escape"))
    alarms = match.game.orders.alarms(match.state, match.orders)
    assert [alarm.piece for alarm in alarms if alarm.is_urgent] == ["ted"] * stops


@pytest.mark.parametrize(("place", "square"), [("." * 5 + "R", "6,0"), ("R", "1,0")])
def test_a_new_job_takes_somebody_out_of_reach_if_its_walk_ends_safely(place, square):
    match = position(f'map.ground = ".{place}"\nhumans.ted.at = "1,0"\nzombies.z1 = "0,0"')
    said = talk(match, ["orders ted radio"])[1]
    assert (fact(match, "ted.at"), "not safe there" in said) == (square, square == "1,0")
