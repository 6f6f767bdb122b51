"""The keys warn of whatever may kill somebody, and say why a walk stops."""

import pytest

from tests.support.apps import running
from tests.support.matches import position
from tests.support.positions import HOUSE, yard
from tests.support.waiting import in_event_loop

BOTTLE = (
    yard(".......") + 'humans.melissa = {{ at = "1,0", carries = ["molotov:{}"] }}\nhumans.ted.at = "6,0"'
)
LANE = yard("," * 30) + 'humans.gary.at = "0,0"\nzombies.z1 = "{},0"\ndice.arrivals = [2, 2, 2]'


@in_event_loop
async def test_a_bottle_about_to_explode_is_on_the_line_and_the_roster_and_enter_does_not_end_the_step():
    async with running(position(BOTTLE.format(1))) as player:
        assert "! Melissa's bottle will explode." in player.words
        assert any("!Melissa" in row and "lit bottle" in row for row in player.sidebar)
        for key in "eR":
            await player.press(key)
            assert "Melissa's bottle will explode, and kill Melissa." in player.words
            await player.press("enter")
        await player.command("done")
        await player.press("enter")
        assert player.fact("turn") == "1"
        await player.press("e !")
        assert player.fact("melissa.status") == "dead"


@in_event_loop
async def test_a_bottle_with_a_turn_to_spare_is_shown_and_stops_playing_on_at_the_next():
    async with running(position(BOTTLE.format(2))) as player:
        assert "Melissa's bottle is lit" in player.words
        await player.press("R enter")
        await player.sees("Melissa's bottle is lit.")
        assert (player.fact("turn"), player.fact("melissa.status")) == ("2", "alive")


@pytest.mark.parametrize(("x", "warns"), [(1, True), (2, False)])
@in_event_loop
async def test_ending_the_step_beside_a_bottle_on_the_ground_needs_a_warning_accepted(x, warns):
    scene = yard(".....") + f'objects."0,0" = ["molotov:1"]\nhumans.ted.at = "{x},0"'
    async with running(position(scene)) as player:
        await player.press("e")
        assert ("will explode beside Ted" in player.words) == warns


@in_event_loop
async def test_a_long_walk_that_is_played_on_stops_short_of_a_zombie_and_the_step_stays_open():
    match = position(LANE.format(16))
    match.setup.players["zombies"] = "normal"
    async with running(match) as player:
        await player.press("t " + "l" * 14 + " enter")
        assert player.fact("gary.at") == "6,0"
        await player.press("R")
        await player.sees("Gary goes no further: it is not safe ahead.")
        assert (player.fact("z1.at"), player.fact("gary.at"), player.fact("turn")) == ("14,0", "10,0", "2")


@in_event_loop
async def test_a_walk_that_ends_this_turn_goes_where_it_is_sent_and_says_that_it_is_unsafe():
    async with running(position(LANE.format(5))) as player:
        await player.press("t llll")
        assert "Gary can be struck there" in player.words
        await player.press("enter")
        assert player.fact("gary.at") == "4,0"


@in_event_loop
async def test_a_blocked_walk_says_who_is_in_the_way_before_and_after_and_beside_other_news():
    scene = (
        yard("....?")
        + 'humans = { gary.at = "0,0", jack.at = "1,0", ted.at = "4,0" }\ndice.search = ["nothing"]'
    )
    async with running(position(scene)) as player:
        await player.press("t lll")
        assert "Jack is in the way" in player.words
        await player.press("enter")
        assert "Gary has to wait. Jack is in the way." in player.words
        await player.press("tab tab o s r")
        assert "Gary has to wait. Jack is in the way." in player.words


@in_event_loop
async def test_a_walker_goes_on_once_somebody_with_a_job_has_left_the_way():
    scene = yard("..........?") + 'humans = { gary.at = "0,0", jack.at = "1,0" }'
    match = position(scene)
    async with running(match) as player:
        await player.press("t lll enter")
        match.orders["jack"] = type(match.orders["gary"])(job="search-house")
        await player.press("r")
        assert player.fact("gary.at") == "3,0"


@pytest.mark.parametrize(("start", "steps"), [("8,3", "e"), ("6,3", "e e e")])
@in_event_loop
async def test_a_typed_move_stops_at_glass_until_the_warning_is_accepted(start, steps):
    async with running(position(HOUSE + f'humans.ted.at = "{start}"\ndice.wound = [1]')) as player:
        await player.command(f"ted move {steps}")
        assert "The glass wounds Ted" in player.words
        await player.press("enter")
        assert player.fact("ted.at") == "8,3"
        await player.command("ted move e")
        await player.press("!")
        assert player.fact("ted.at") == "9,3"


@pytest.mark.parametrize(("window", "warns"), [("W", True), ("w", False)])
@in_event_loop
async def test_a_shot_through_glass_says_so_and_waits_for_the_warning_to_be_accepted(window, warns):
    scene = yard(f",,{window}...") + 'zombies.z1 = "0,0"\ndice = { hit = [1], jam = [2] }\n'
    scene += 'humans.jack = { at = "4,0", carries = ["shotgun"], equipped = "shotgun" }'
    async with running(position(scene)) as player:
        await player.press("f")
        assert ("This breaks the" in player.words) == warns
        await player.press("enter")
        assert player.fact("z1.status") == ("alive" if warns else "dead")
        await player.press("!")
        assert player.fact("z1.status") == "dead"


def test_a_throw_through_glass_has_a_warning_too():
    match = position(yard(",,W...") + 'humans.jack = { at = "4,0", carries = ["knife"] }')
    near, far = (match.game.grammar.parse(f"jack throw knife {x},0")[0] for x in (3, 1))
    assert match.game.warning(match.state, near) is None
    assert "This breaks the" in match.game.warning(match.state, far)
