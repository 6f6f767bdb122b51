"""The volley and the march, which are orders for all four survivors."""

import pytest

from tests.support.matches import position
from zombienightmare.core.board.grid import Square
from zombienightmare.games.safe_house.actions import group_orders
from zombienightmare.games.safe_house.actions.fighting import Attack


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
