"""The volley and the march, which are orders for all four survivors."""

import pytest

from tests.plain.talk import talk
from tests.support.matches import fact, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.core.board.grid import Square
from zombienightmare.games.safe_house.actions import group_orders
from zombienightmare.games.safe_house.actions.fighting import Attack
from zombienightmare.games.safe_house.view import orders


def street(pieces, rows=1):
    ground = "\\n".join(["...........H"] * rows)
    return position(f'game = "safe-house"\nmap.ground = "{ground}"\n{pieces}')


def test_a_volley_uses_every_round_and_shares_them_out():
    match = street(
        'humans = { louis = { at = "0,0", weapon = "uzi" }, bill.at = "1,0" }\n'
        'zombies = { z1.at = "3,0", z2.at = "4,0" }'
    )
    shots = group_orders.volley(match.state)
    assert sorted(name for shot in shots for name in (shot.who, *shot.helpers)) == ["bill", "louis", "louis"]
    assert {shot.target for shot in shots} == {"z1", "z2"}


def test_the_odds_of_two_shots_are_those_of_the_chart():
    # At 1-1, a 3 or more kills a common.
    state = street('humans.louis = { at = "0,0", weapon = "uzi" }\nzombies.z1.at = "3,0"').state
    odds = group_orders.health_after(state, [Attack("louis", "z1")] * 2, state.zombies["z1"])
    assert odds == pytest.approx({0: 8 / 9, 1: 1 / 9})


@pytest.mark.parametrize("zombie", ['{ at = "4,0", kind = "witch" }', '{ at = "1,0", kind = "boomer" }'])
def test_a_volley_wakes_no_witch_and_bursts_no_boomer_nearby(zombie):
    state = street(f'humans.louis = {{ at = "0,0", weapon = "sniper-rifle" }}\nzombies.z1 = {zombie}').state
    assert list(Attack.legal(state, state.humans["louis"]))
    assert group_orders.volley(state) == []


def test_a_round_that_an_early_kill_saves_goes_to_the_next_target():
    match = street(
        'humans.louis = { at = "0,0", weapon = "uzi" }\nzombies = { z1.at = "2,0", z2.at = "5,0" }\n'
        "dice.attack = [6, 6]"
    )
    for shot in group_orders.fire(match.state, [Attack("louis", "z1")] * 2, fires_the_rest=True):
        match.play(shot)
    assert not match.state.zombies


def test_a_march_moves_the_foremost_first_so_that_nobody_is_held_up():
    match = street('humans = { louis.at = "0,0", bill.at = "1,0" }')
    for move in group_orders.march(match.state, Square(11, 0))[0]:
        match.play(move)
    assert [human.at.x for human in match.state.humans.values()] == [3, 4]


def test_a_march_stops_short_of_the_witch():
    match = street('humans.louis.at = "1,1"\nzombies.z1 = { at = "6,1", kind = "witch" }', rows=3)
    moves, _ = group_orders.march(match.state, Square(11, 1))
    for move in moves:
        match.play(move)
    assert (match.state.humans["louis"].at.x, match.state.zombies["z1"].asleep) == (3, True)


def pinned(friend, zoey="0,0", hunter="1,0"):
    return (
        f'humans = {{ zoey = {{ at = "{zoey}", held_by = "z1" }}, {friend} }}\n'
        f'zombies.z1 = {{ at = "{hunter}", kind = "hunter" }}'
    )


def group_move(match, goal):
    return orders.march(match.state).then().anywhere(goal)


# A survivor moves 3 squares, and a pistol reaches 4.
@pytest.mark.parametrize(
    ("pieces", "trouble"),
    [
        (pinned('bill.at = "2,0"'), None),
        (pinned('bill.at = "3,0"'), "pinned by the Hunter"),
        (pinned('bill.at = "7,0"'), "pinned by the Hunter"),
        (pinned('bill.at = "4,0", louis = { at = "3,0", weapon = "sniper-rifle" }'), "pinned by the Hunter"),
        (pinned('bill.at = "0,0"', zoey="10,0", hunter="9,0"), None),
        (pinned('bill.at = "3,0"').replace("hunter", "smoker"), "held by the Smoker"),
        ('humans = { zoey = { at = "0,0", health = 0 }, bill.at = "1,0" }', "knocked down"),
        ('humans = { zoey = { at = "4,0", health = 0 }, bill.at = "0,0" }', None),
        ('humans = { zoey = { at = "0,0", stunned_on = 1 }, bill.at = "1,0" }', "stunned"),
        ('humans = { zoey.at = "0,0", bill.at = "7,0" }', None),
    ],
)
def test_the_groups_move_warns_of_leaving_somebody_who_cannot_follow(pieces, trouble):
    assert group_move(street(pieces), Square(11, 0)).warning == (
        trouble and f"That leaves Zoey ({trouble}) behind."
    )


def test_somebody_who_is_down_inside_the_safe_house_is_not_left_behind():
    match = street('humans = { zoey = { at = "11,0", health = 0 }, bill.at = "10,0" }')
    assert group_move(match, Square(0, 0)).warning is None


@pytest.mark.parametrize(("answer", "ends"), [("no", "3,0"), ("yes", "6,0")])
def test_plain_text_asks_before_the_group_leaves_a_pinned_friend(answer, ends):
    match = street(pinned('bill.at = "3,0"'))
    assert "That leaves Zoey" in talk(match, ["orders move 11,0", answer], terminal=True)[1]
    assert fact(match, "bill.at") == ends


@in_event_loop
async def test_the_screen_asks_before_the_group_leaves_a_pinned_friend():
    async with run_test(street(pinned('bill.at = "3,0"'))) as pilot:
        await pilot.press("o m enter")
        assert "That leaves Zoey (pinned by the Hunter) behind. ! goes ahead" in pilot.words
        await pilot.press("enter")
        assert pilot.fact("bill.at") == "3,0"
        await pilot.press("enter !")
        assert pilot.fact("bill.at") == "6,0"


def test_plain_text_says_that_follow_fires_a_volley():
    assert (
        "Type follow to fire a volley."
        in talk(street('humans.bill.at = "0,0"\nzombies.z1.at = "3,0"'), [])[0]
    )
