"""The keys warn of whatever may kill somebody, and say why a walk stops."""

import pytest

from tests.support.matches import position
from tests.support.pilot import run_test
from tests.support.positions import HOUSE, yard
from tests.support.waiting import in_event_loop

BOTTLE = (
    yard(".......") + 'humans.melissa = {{ at = "1,0", carries = ["molotov:{}"] }}\nhumans.ted.at = "6,0"'
)
LANE = yard("," * 30) + 'humans.gary.at = "0,0"\nzombies.z1 = "{},0"\ndice.arrivals = [2, 2, 2]'


@in_event_loop
async def test_a_bottle_about_to_explode_is_on_the_line_and_the_roster_and_enter_does_not_end_the_step():
    async with run_test(position(BOTTLE.format(1))) as pilot:
        assert "! Melissa's bottle explodes after this turn." in pilot.words
        assert any("!Melissa" in row and "lit bottle" in row for row in pilot.sidebar)
        for key in "eR":
            await pilot.press(key)
            assert "Melissa's bottle will explode, and kill Melissa." in pilot.words
            await pilot.press("enter")
        await pilot.command("done")
        await pilot.press("enter")
        assert pilot.fact("turn") == "1"
        await pilot.press("e !")
        assert pilot.fact("melissa.status") == "dead"


@in_event_loop
async def test_a_bottle_with_a_turn_to_spare_is_shown_and_stops_playing_on_at_the_next():
    async with run_test(position(BOTTLE.format(2))) as pilot:
        assert "Melissa's bottle is lit" in pilot.words
        await pilot.press("R enter")
        await pilot.sees("Melissa's bottle is lit.")
        assert (pilot.fact("turn"), pilot.fact("melissa.status")) == ("2", "alive")


@pytest.mark.parametrize(("x", "warns"), [(1, True), (2, False)])
@in_event_loop
async def test_ending_the_step_beside_a_bottle_on_the_ground_needs_a_warning_accepted(x, warns):
    scene = yard(".....") + f'objects."0,0" = ["molotov:1"]\nhumans.ted.at = "{x},0"'
    async with run_test(position(scene)) as pilot:
        await pilot.press("e")
        assert ("will explode beside Ted" in pilot.words) == warns


@in_event_loop
async def test_a_long_walk_that_is_played_on_stops_short_of_a_zombie_and_the_step_stays_open():
    match = position(LANE.format(16))
    match.setup.players["zombies"] = "normal"
    async with run_test(match) as pilot:
        await pilot.press("t " + "l" * 14 + " enter")
        assert pilot.fact("gary.at") == "6,0"
        await pilot.press("R")
        await pilot.sees("Gary goes no further: it is not safe ahead.")
        assert (pilot.fact("z1.at"), pilot.fact("gary.at"), pilot.fact("turn")) == ("14,0", "10,0", "2")


@in_event_loop
async def test_a_walk_that_ends_this_turn_goes_where_it_is_sent_and_says_that_it_is_unsafe():
    async with run_test(position(LANE.format(5))) as pilot:
        await pilot.press("t llll")
        assert "Gary can be struck there" in pilot.words
        await pilot.press("enter")
        assert pilot.fact("gary.at") == "4,0"


@in_event_loop
async def test_a_blocked_walk_says_who_is_in_the_way_before_and_after_and_beside_other_news():
    scene = (
        yard("....?")
        + 'humans = { gary.at = "0,0", jack.at = "1,0", ted.at = "4,0" }\ndice.search = ["nothing"]'
    )
    async with run_test(position(scene)) as pilot:
        await pilot.press("t lll")
        assert "Jack is in the way" in pilot.words
        await pilot.press("enter")
        assert "Gary has to wait. Jack is in the way." in pilot.words
        await pilot.press("tab tab o s r")
        assert "Gary has to wait. Jack is in the way." in pilot.words


@in_event_loop
async def test_a_walker_goes_on_once_somebody_with_a_job_has_left_the_way():
    scene = yard("..........?") + 'humans = { gary.at = "0,0", jack.at = "1,0" }'
    match = position(scene)
    async with run_test(match) as pilot:
        await pilot.press("t lll enter")
        match.orders["jack"] = type(match.orders["gary"])(job="search-house")
        await pilot.press("r")
        assert pilot.fact("gary.at") == "3,0"


@pytest.mark.parametrize(("start", "steps"), [("8,3", "e"), ("6,3", "e e e")])
@in_event_loop
async def test_a_typed_move_stops_at_glass_until_the_warning_is_accepted(start, steps):
    async with run_test(position(HOUSE + f'humans.ted.at = "{start}"\ndice.wound = [1]')) as pilot:
        await pilot.command(f"ted move {steps}")
        assert "The glass wounds Ted" in pilot.words
        await pilot.press("enter")
        assert pilot.fact("ted.at") == "8,3"
        await pilot.command("ted move e")
        await pilot.press("!")
        assert pilot.fact("ted.at") == "9,3"


@pytest.mark.parametrize(("window", "warns"), [("W", True), ("w", False)])
@in_event_loop
async def test_a_shot_through_glass_says_so_and_waits_for_the_warning_to_be_accepted(window, warns):
    scene = yard(f",,{window}...") + 'zombies.z1 = "0,0"\ndice = { hit = [1], jam = [2] }\n'
    scene += 'humans.jack = { at = "4,0", carries = ["shotgun"], equipped = "shotgun" }'
    async with run_test(position(scene)) as pilot:
        await pilot.press("f")
        assert ("This breaks the" in pilot.words) == warns
        await pilot.press("enter")
        assert pilot.fact("z1.status") == ("alive" if warns else "dead")
        await pilot.press("!")
        assert pilot.fact("z1.status") == "dead"


def test_a_throw_through_glass_has_a_warning_too():
    match = position(yard(",,W...") + 'humans.jack = { at = "4,0", carries = ["knife"] }')
    near, far = (match.game.grammar.parse(f"jack throw knife {x},0")[0] for x in (3, 1))
    assert match.game.warning(match.state, near) is None
    assert "This breaks the" in match.game.warning(match.state, far)
