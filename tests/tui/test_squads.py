"""The zombies' squads, panel, arrivals and Jennifer, by keys."""

import re

import pytest

from tests.plain.talk import talk
from tests.support.apps import hosting
from tests.support.matches import position
from tests.support.pilot import run_test
from tests.support.positions import WALL, crowd, yard
from tests.support.waiting import in_event_loop
from zombienightmare.core.orders import StandingOrder
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games.fillibree.orders.squads import squads_of

NO_ARRIVALS = "dice.arrivals = [2, 2, 2, 2]\n"
LAMBERT = 'map = "lambert"\ntruck = { at = "29,8", stop = "29,14" }\n'
# Twelve zombies are north of the house, ten are west of it and eight are south.
PACKS = [
    *(f"{x},{y}" for x in range(17, 21) for y in range(2, 5)),
    *(f"{x},{y}" for x in (2, 3) for y in range(12, 17)),
    *(f"{x},{y}" for x in range(30, 34) for y in (21, 22)),
]
THIRTY = LAMBERT + 'humans.ted.at = "12,12,up"\n' + crowd(" ".join(PACKS)) + NO_ARRIVALS
LAWN = yard(*["," * 16] * 3)
INSANE = 'humans.jennifer = { at = "4,1", nerve = "insane", insanity = 3 }\n'


def aims(match):
    return {order.job: len(zombies) for order, zombies in squads_of(match.state, match.orders).items()}


@in_event_loop
async def test_thirty_zombies_make_three_squads_in_fifteen_keys_and_then_take_three_a_turn(tmp_path):
    async with run_test(match := position(THIRTY)) as pilot:
        keys = ["o", "g", "enter", "b", "enter", "o", "g", "enter", "c", "o", "g", "enter", "t"]
        await pilot.press(*keys, "e")
        assert (len(match.state.zombies), len(keys) + 1 <= 15, match.seat) == (30, True, "humans")
        for turn in (["o", "a", "e"], ["R"]):
            await pilot.press("e enter")
            assert aims(match) == {"break-in": 12, "climb": 10, "guard-truck": 8}
            for row in (
                "Horde ─",
                "12 break ",
                "10 climb trellis",
                " 8 guard truck",
                "Weak points",
                "Arriving next",
            ):
                assert row in pilot.screen
            assert len(pilot.session.mode.marks()) > 3
            before = {zombie.at for zombie in match.state.zombies.values()}
            await pilot.press(*turn)
            assert match.seat == "humans"
            assert len({zombie.at for zombie in match.state.zombies.values()} - before) > 8
    write_save(match, tmp_path / "game.toml")
    assert load_save(tmp_path / "game.toml").orders == match.orders


@in_event_loop
async def test_a_crowd_is_picked_by_tab_or_by_pointing_and_one_key_changes_its_size():
    async with run_test(match := position(THIRTY)) as pilot:
        await pilot.press("o g")
        assert "12 zombies in the front yard" in pilot.words
        await pilot.press("tab")
        assert "10 zombies in the west yard" in pilot.words
        await pilot.press("r")
        assert "5 zombies in the west yard" in pilot.words
        await pilot.press("enter h")
        assert "Hunt Ted" in pilot.words
        await pilot.press("enter")
        assert aims(match) == {"hunt": 5}
        await pilot.press("z")
        assert (match.orders, match.log.lines) == ({}, ["start"])


@in_event_loop
async def test_a_new_arrival_joins_a_squad_in_three_keys():
    scene = LAMBERT + 'humans.ted.at = "12,12"\n' + crowd("30,21 31,21 0,2")
    async with run_test(match := position(scene)) as pilot:
        await pilot.press("o g enter t")
        assert aims(match) == {"guard-truck": 2}
        await pilot.press("o n 1")
        assert aims(match) == {"guard-truck": 3}


@in_event_loop
async def test_the_humans_see_nothing_of_the_squads_at_the_same_keyboard():
    async with run_test(position(THIRTY)) as pilot:
        await pilot.press("o g enter b enter o g enter c o a e")
        for keys in ("escape", "p a"):  # The second selects a zombie.
            await pilot.press(keys)
            assert not re.search(r"Horde|\d break|climb", pilot.screen)
            assert "later" not in pilot.session.mode.marks().values()


@in_event_loop
async def test_a_guest_makes_squads_that_the_other_guest_does_not_see():
    async with hosting(position(THIRTY)) as hosted:
        humans, zombies = await hosted.join("humans"), await hosted.join("zombies")
        await zombies.press("o g enter t")
        assert "12 guard truck" in await zombies.look()
        assert "guard" not in await humans.look()


@in_event_loop
async def test_a_squad_whose_door_is_down_says_so_and_advance_takes_it_on():
    house = yard(",,,,#..........", ",,,,W..........", ",,,,#..........")
    scene = house + 'humans.ted.at = "14,1"\n' + crowd("3,1 3,0") + "dice.breach = [6]"
    match = position(scene)
    match.setup.players["humans"] = "normal"
    async with run_test(match) as pilot:
        await pilot.press("o g enter b")
        assert "33% to break" in pilot.words
        await pilot.press("enter e")
        await pilot.sees("done: ")
        await pilot.press("o")
        assert "is open, so that squad goes on with the rest" in pilot.words
        await pilot.press("a")
        assert (match.orders, match.state.zombies["z1"].at.x) == ({}, 5)


@in_event_loop
async def test_advance_shows_its_attacks_and_moves_first_without_touching_the_game():
    scene = LAWN + 'humans.ted = { at = "5,1", facing = "w" }\n' + crowd("2,1 2,0 12,1") + "dice.hit = [6, 6]"
    async with run_test(match := position(scene)) as pilot:
        before = repr(match.state), repr(match.dice)
        await pilot.press("o")
        assert "2 attacks on Ted: 56% to hit" in pilot.words  # Each hits on 1 or 2.
        assert (repr(match.state), repr(match.dice)) == before
        ends = {at for at, mark in pilot.session.mode.marks().items() if mark == "path"}
        await pilot.press("a")
        assert ends == {zombie.at for zombie in match.state.zombies.values()}


@in_event_loop
async def test_the_panel_gives_the_chance_that_a_swarm_then_has():
    async with run_test(position(WALL.format("W") + crowd("2,2 2,1 2,3"))) as pilot:
        assert re.search(r"indow: 56%", pilot.screen)
        await pilot.press("o s enter")
        assert "may break: 56%" in pilot.words or "may break (56%)" in pilot.words
        assert re.search(r"indow: 56%", pilot.screen)


@in_event_loop
async def test_nothing_leaves_an_insane_jennifer_idle_without_saying_so():
    async with run_test(
        match := position(LAWN + INSANE + 'humans.ted.at = "7,1"\n' + crowd("15,1"))
    ) as pilot:
        await pilot.press("R")
        assert "Jennifer is insane, and would stand idle" in pilot.words
        await pilot.press("escape o a")
        assert ("Jennifer is insane, and yours to move" in pilot.words, pilot.session.selected) == (
            True,
            "jennifer",
        )
        await pilot.press("e")
        assert "Jennifer has not moved" in pilot.words
        await pilot.press("escape o enter enter")
        assert any(line.startswith("jennifer attack ted") for line in match.log.lines)


@in_event_loop
async def test_jennifer_can_be_given_to_the_horde_with_her_back_turned():
    scene = LAWN + INSANE + 'humans.ted.at = "0,0"\n' + crowd("11,1") + "dice = { hit = [3], wound = [1] }"
    async with run_test(match := position(scene)) as pilot:
        await pilot.press("o j g")
        assert any(line.startswith("z1 attack jennifer | hit 3, wound 1") for line in match.log.lines)


@in_event_loop
async def test_an_arrival_is_offered_first_where_it_is_nearest_and_says_what_that_is_good_for():
    scene = LAMBERT + 'humans.ted.at = "10,16"\n' + crowd("30,21") + "dice = { arrivals = [5], side = [5] }"
    async with run_test(match := position(scene)) as pilot:
        await pilot.press("e enter")
        assert re.search(r"About \d+ turns to Ted, by the .*window. \d+ turns to the truck", pilot.words)
        await pilot.press("enter")
        assert match.state.zombies["z2"].at.x == 0


def test_plain_text_makes_squads_by_words_names_and_squares():
    match = position(THIRTY)
    lines = [
        "orders send z1 break 22,10",
        "orders send z13 climb",
        "orders send all without orders ted",
        "look",
    ]
    *_, look = talk(match, lines)
    assert aims(match) == {"break-in": 12, "climb": 10, "hunt": 8}
    assert "12 zombies: breaking the front door" in look
    assert "8 zombies: hunting Ted" in look
    talk(match, ["orders send nearest five 10,5"])
    assert aims(match)["gather"] == 5


@in_event_loop
async def test_jennifer_can_be_armed_and_then_attack_or_be_sent_into_the_woods():
    scene = (
        yard(",,,,,,,,,,,,", ",,,,,,,,,C,,") + INSANE + 'humans.ted.at = "2,0"\nobjects."3,1" = ["knife"]\n'
    )
    async with run_test(
        match := position(scene + crowd("11,0") + "dice = { hit = [6], woods = [8] }")
    ) as pilot:
        await pilot.press("o j w")
        assert pilot.fact("jennifer.status") == "dead"
    async with run_test(
        match := position(scene + crowd("11,0") + "dice = { hit = [4], wound = [6] }")
    ) as pilot:
        await pilot.press("o j enter o j enter")
        assert "ted" not in match.state.humans  # The knife hits on 4 or less, and her fists only on 1.


def test_the_family_can_be_sent_after_jennifer():
    scene = (
        LAWN
        + 'step = 4\nhumans.jennifer.at = "15,1"\nzombies = { harold = "0,0", z1 = "1,1", elden = "7,2" }'
    )
    talk(match := position(scene), ["orders family jennifer"])
    assert {name: order.piece for name, order in match.orders.items()} == {
        "harold": "jennifer",
        "elden": "jennifer",
    }


def test_hunters_strike_their_own_prey_and_go_on_when_she_is_dead():
    # Another torso wound would kill Ted, so Advance would pick him.
    people = 'humans = { ted = { at = "4,0", wounds = ["torso"] }, melissa.at = "4,2" }\n'
    match = position(LAWN + people + crowd("2,1") + "dice = { hit = [1], wound = [6], panic = [2] }")
    said = talk(match, ["orders send all melissa", "look"])
    assert ("melissa" in match.state.humans, "1 zombie: Melissa is gone" in said[-1]) == (False, True)


def test_a_climber_who_slips_does_not_stop_the_advance():
    scene = LAMBERT + 'humans.ted.at = "7,11,up"\n' + crowd("6,11 2,2") + "dice.trellis = [1, 1]"
    said = talk(match := position(scene), ["orders advance"])
    assert ("slips off" in said[-1], match.state.zombies["z2"].spent) == (True, 2)


def test_a_climber_who_is_up_leaves_the_squad_and_the_rest_keep_trying():
    scene = (
        LAMBERT
        + 'humans.ted.at = "20,16,up"\n'
        + crowd("6,11 2,2")
        + "dice = { trellis = [6], arrivals = [2] }"
    )
    talk(match := position(scene), ["orders send all climb", "done"])
    assert list(match.orders) == ["z2"]


def test_playing_on_stops_for_a_squad_that_has_gathered_and_it_then_waits():
    match = position(yard(*["," * 40] * 3) + 'humans.ted.at = "39,1"\n' + crowd("10,1") + NO_ARRIVALS)
    said = talk(
        match, ["orders send all 6,1", "done", "done", "orders advance", "done", "done", "orders advance"]
    )
    assert (str(match.state.zombies["z1"].at), aims(match)) == ("6,1", {"gather": 1}), said
    assert "is ready" in match.game.orders.alarms(match.state, match.orders)[0].text


def test_a_save_that_gives_a_zombie_an_impossible_aim_plays_on():
    for turn in ("step = 3\n", "step = 4\n"):
        match = position(
            LAWN + turn + 'humans.ted.at = "15,1"\nzombies = { z1 = "0,0", z2 = "0,1", z3 = "0,2" }'
        )
        aims = {"z1": "climb", "z2": "guard-truck", "z3": "break-in"}
        match.orders |= {name: StandingOrder(job=aim) for name, aim in aims.items()}
        talk(match, ["look", "look ted", "look z1", "orders", "follow", "continue", "look", "continue"])
        assert match.state.turn > 1


def test_the_job_that_jennifer_had_is_not_shown_to_the_zombies():
    match = position(LAWN + INSANE + 'step = 3\nhumans.ted.at = "15,1"\nzombies.z1 = "0,0"')
    match.orders["jennifer"] = StandingOrder(job="watch")
    assert "Standing order" not in talk(match, ["done", "look jennifer"])[-1]


def test_playing_on_is_stopped_by_jennifer_a_squad_with_no_aim_and_the_truck():
    scene = LAMBERT + 'humans.ted = { at = "12,12", carries = ["truck-keys"] }\n' + crowd("2,2")
    match = position(scene + 'humans.jennifer = { at = "20,12", nerve = "insane", insanity = 3 }')
    match.orders["z1"] = StandingOrder(piece="jack", job="hunt")
    alarms = match.game.orders.alarms(match.state, match.orders)
    assert [(alarm.text, alarm.is_urgent) for alarm in alarms[:3]] == [
        ("Jennifer is insane, and yours to move: see the orders.", True),
        ("Jack is gone: that squad needs an aim.", False),
        ("The humans have the truck's keys.", False),
    ]


@pytest.mark.parametrize(
    ("squares", "is_too_small"), [("0,0 0,1 0,2 0,3 0,4", True), ("0,0 0,1 0,2 0,3 0,4 1,0", False)]
)
def test_a_squad_is_told_if_it_is_too_small_for_a_locked_door(squares, is_too_small):
    match = position(WALL.format("D") + crowd(squares))  # A 6 and five helpers make the door's 11.
    _, sent, look = talk(match, ["orders send all ted", "look"])
    alarms = " ".join(alarm.text for alarm in match.game.orders.alarms(match.state, match.orders))
    assert ["takes 6" in sent, "too few" in look, "too small" in alarms] == [is_too_small] * 3


@pytest.mark.parametrize("fires", ['["5,0"]', "[]"])
def test_a_squad_is_told_if_its_way_is_on_fire(fires):
    match = position(yard("." * 10) + f'humans.ted.at = "9,0"\nfires = {fires}\n' + crowd("0,0"))
    _, sent = talk(match, ["orders send all ted"])
    assert ("turns away, behind the fire" in sent, match.state.zombies["z1"].at.x) == (fires != "[]", 2)
