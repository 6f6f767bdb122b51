"""A zombie moves two squares and strikes a third. Ted moves five, and Gary and Jack six."""

import pytest

from tests.games.fillibree.test_jobs import carry_out, give, next_turn
from tests.support.matches import fact, play, position
from tests.support.positions import yard
from zombienightmare.core.board.grid import Square
from zombienightmare.core.orders import StandingOrder
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games.fillibree.rules.geometry import is_behind

CORRIDOR = yard("." * 20) + "dice.arrivals = [2, 2, 2, 2]\n"


def order(match, key):
    menu = match.game.orders.menu(match.state, match.orders, next(iter(match.state.humans)))
    return next(option for option in menu.options if option.key == key)


def squares(match):
    return {name: str(human.at) for name, human in match.state.humans.items()}


def test_three_in_a_corridor_all_get_clear_as_the_preview_showed():
    humans = 'humans = { gary.at = "1,0", jack.at = "2,0", ted.at = "3,0" }\n'
    match = position(CORRIDOR + humans + 'zombies.z1 = "0,0"')
    option = order(match, "f")
    assert carry_out(match, option) == ""
    assert squares(match) == {"gary": "4,0", "jack": "5,0", "ted": "6,0"}
    assert sorted(at.x for at, paper in option.marks.items() if paper == "refuge") == [4, 5, 6]


def test_whoever_has_just_struck_moves_first_and_leaves_room():
    humans = 'humans = { gary.at = "1,1", jack.at = "1,0" }\ndice.hit = [6]\n'
    match = position(yard("." * 9, "..#######") + humans + 'zombies.z1 = "0,1"')
    play(match, "jack attack z1")
    carry_out(match, order(match, "f"))
    assert squares(match) == {"gary": "4,0", "jack": "5,0"}


def test_the_only_safe_square_of_a_slow_friend_is_left_to_them():
    ted = 'humans.ted = { at = "2,0", wounds = ["left-leg", "right-leg"] }\n'
    match = position(yard("##.....", "...#.#.") + ted + 'humans.gary.at = "4,0"\nzombies.z1 = "5,0"')
    assert carry_out(match, order(match, "f")) == ""
    assert squares(match) == {"ted": "1,1", "gary": "0,1"}


@pytest.mark.parametrize(("start", "end"), [("4,0", "5,0"), ("5,0", "5,0")])
def test_a_safe_friend_steps_aside_only_if_in_the_way(start, end):
    match = position(CORRIDOR + f'humans = {{ gary.at = "1,0", ted.at = "{start}" }}\nzombies.z1 = "0,0"')
    carry_out(match, order(match, "f"))
    assert (squares(match), match.state.humans["ted"].ready) == ({"gary": "4,0", "ted": end}, start == end)


@pytest.mark.parametrize(
    ("ground", "humans", "why"),
    [
        ("....", 'ted.at = "1,0"', "nowhere safe is near"),
        ("......", 'ted = { at = "1,0", nerve = "frozen" }', "frozen"),
        ("......", 'ted.at = "1,0", jack = { at = "4,0", nerve = "frozen" }', "friends are in the way"),
    ],
)
def test_it_says_who_cannot_get_clear_and_why(ground, humans, why):
    option = order(position(yard(ground) + f'humans = {{ {humans} }}\nzombies.z1 = "0,0"'), "f")
    assert f"Ted cannot get clear: {why}" in (option.refusal or option.notes[0])


def test_whoever_is_cornered_turns_their_back_away_from_the_zombie():
    match = position(yard("....") + 'humans.ted = { at = "1,0", facing = "e" }\nzombies.z1 = "0,0"')
    carry_out(match, order(match, "f"))
    assert not is_behind(match.state.zombies["z1"].at, match.state.humans["ted"])


def test_a_job_waits_while_its_human_falls_back_and_then_goes_on():
    match = position(
        yard("..?.........") + 'humans.ted.at = "2,0"\nzombies.z1 = "0,0"\ndice.search = ["bat"]'
    )
    match.orders["ted"] = StandingOrder(job="search-house")
    carry_out(match, order(match, "f"))
    assert (fact(match, "ted.at"), next_turn(match)) == (
        "4,0",
        "Ted waits: what is left to search is not safe.",
    )
    assert carry_out(match, match.game.orders.routine(match.state, match.orders)) == ""  # That is old news.
    match.state.remove(match.state.zombies["z1"])
    for _ in range(2):
        next_turn(match)
    assert [*match.state.lying(Square(2, 0))] == ["bat"]


def test_a_job_waits_for_a_fire_to_go_out():
    match = position(yard("R.....") + 'humans.ted.at = "5,0"')
    match.orders["ted"] = StandingOrder(job="radio")
    match.state.fires.add(Square(2, 0))
    assert carry_out(match, order(match, "r")) == "Ted can find no safe way there."
    match.state.fires.clear()
    carry_out(match, order(match, "r"))
    assert fact(match, "ted.at") == "0,0"


def test_pushing_the_truck_waits_for_whoever_is_behind_it():
    truck = 'truck = { at = "22,7", stop = "22,9" }\n'
    match = position('map = "farmhouse"\n' + truck + 'humans = { jack.at = "23,6", ted.at = "23,11" }')
    assert (give(match, "jack", "u"), match.orders["jack"].job) == (
        "Ted is behind the truck, in the way.",
        "fuel",
    )


def test_falling_back_to_a_far_place_is_saved_and_ends_with_the_job_resumed(tmp_path):
    match = position(yard("R" + "." * 19) + 'humans = { gary.at = "1,0", ted.at = "0,0" }')
    match.orders["ted"] = StandingOrder(job="radio")
    carry_out(match, order(match, "F").then().anywhere(Square(11, 0)))
    write_save(match, path := tmp_path / "game.toml")
    next_turn(match := load_save(path))
    assert squares(match) == {"gary": "11,0", "ted": "10,0"}
    assert match.orders == {"ted": StandingOrder(job="radio"), "gary": StandingOrder(job="watch")}


def test_walkers_go_in_the_order_that_lets_all_of_them_through():
    match = position(CORRIDOR + 'humans = { gary.at = "0,0", jack.at = "1,0", ted.at = "2,0" }')
    match.orders |= dict.fromkeys(match.state.humans, StandingOrder(Square(19, 0)))
    carry_out(match, order(match, "r"))
    assert squares(match) == {"gary": "5,0", "jack": "6,0", "ted": "7,0"}


@pytest.mark.parametrize(("zombie_movement", "nearest"), [(2, 4), (10, 12)])
def test_a_fast_human_looks_far_only_if_nowhere_near_is_safe(zombie_movement, nearest):
    options = f"options = {{ movement_modifier = 20, zombie_movement = {zombie_movement} }}\n"
    match = position(CORRIDOR + options + 'humans.gary.at = "1,0"\nzombies.z1 = "0,0"')
    assert carry_out(match, order(match, "f")) == ""
    assert match.state.humans["gary"].at.x >= nearest
