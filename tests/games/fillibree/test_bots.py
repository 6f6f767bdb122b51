"""That the computer plays fair, and what its humans do in telling positions."""

from collections import Counter
from random import Random

import pytest

from scripts.games import play_out
from tests.support.folders import DATA
from tests.support.matches import fact, new_game, play, position, step
from tests.support.positions import yard
from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.bots import Computer

LEVELS = ("easy", "normal", "hard")
OPEN = yard(*["," * 12] * 7)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("on", ["cabin", DATA / "crowded.toml"], ids=["cabin", "crowded"])
@pytest.mark.slow
def test_each_level_plays_a_whole_game_by_the_rules(level, on):
    match = new_game(1, on, humans=level, zombies=level)
    play_out(match, 50_000)
    assert match.outcome


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_a_bot_decides_the_same_whatever_the_dice_to_come_and_the_pile(level):
    match = new_game(3, "cabin", humans=level, zombies=level)
    compared = 0
    while match.state.turn < 7:
        play_out(match, 25)
        if match.seat:
            other = match.copy()
            other.dice.seed, other.state.search_pile = 99, None  # to read the pile would be to crash
            one, two = (next(match.game.bots[level](each.state, Random(1))) for each in (match, other))
            assert one == two
            compared += 1
    assert compared


@pytest.mark.parametrize("fire", ["2,0", "2,0,up"])
@pytest.mark.parametrize("first_step", [3, 4])
def test_no_bot_takes_stairs_that_burn_on_either_floor(fire, first_step):
    house = f'map = {{ ground = "ss>#", upstairs = "##>." }}\nfires = ["{fire}"]\nstep = {first_step}\n'
    match = position(house + 'humans.ted.at = "3,0,up"\nzombies.z1 = "1,0"\ndice.panic = [2]')
    step(match)
    assert (fact(match, "z1.status"), fact(match, "ted.at")) == ("alive", "3,0,up")


def test_a_human_strikes_and_gets_out_of_reach():
    match = position(
        OPEN + 'humans.jeff = { at = "5,3", carries = ["bat"] }\nzombies.z1 = "3,3"\ndice.hit = [6]'
    )
    assert "jeff attack z1" in step(match)
    assert match.state.humans["jeff"].at.distance(match.state.zombies["z1"].at) >= 4


@pytest.mark.parametrize(
    ("scene", "wanted"),
    [
        (yard("?..?") + 'humans = { gary.at = "0,0", ted.at = "1,0" }', ["gary search", "ted move e"]),
        (OPEN + 'humans = { ted.at = "1,1", jack = { at = "3,1", nerve = "frozen" } }', ["ted comfort jack"]),
        (OPEN + 'humans.jack = { at = "3,1", nerve = "panicked", carries = ["liquor"] }', ["jack drink"]),
        (
            OPEN + 'humans = { gary = { at = "1,1", carries = ["pistol"] }, jack.at = "2,1" }',
            ["gary trade jack pistol"],
        ),
        (yard(".R") + 'humans.ted.at = "1,0"', ["ted radio"]),
        (
            yard(",W..") + 'humans.ted = { at = "2,0", carries = ["hammer", "lumber"] }',
            ["ted erect lumber 1,0"],
        ),
        (
            OPEN
            + 'humans.jack = { at = "0,3", carries = ["molotov:2"] }\n'
            + 'zombies = { z1 = "6,3", z2 = "6,2", z3 = "6,4", z4 = "5,3" }',
            ["jack throw molotov 6,3"],
        ),
    ],
    ids=["search", "comfort", "drink", "arm", "radio", "barricade", "molotov"],
)
def test_humans_do_the_useful_thing(scene, wanted):
    assert set(wanted) <= set(step(position(scene), "normal"))


@pytest.mark.parametrize(
    "fuel", ['objects."0,5" = ["can"]\ntruck.at = "3,2"', 'truck = { at = "3,1", stop = "3,3" }']
)
def test_humans_fuel_the_truck_by_can_or_by_pushing_and_drive_off(fuel):
    lot = yard("TTTTCTTT", *[",,,,,,,,"] * 7, ",P,,,,,,")
    humans = 'humans = { gary.at = "7,6", jack = { at = "7,7", carries = ["truck-keys"] }, ted.at = "7,8" }'
    match = position(f"{lot}{humans}\ndice.arrivals = {[2] * 30}\n{fuel}")
    match.setup.players.update(humans="normal", zombies="normal")
    play_out(match, 2000)
    assert (match.outcome.ending, fact(match, "killed")) == ("truck", "0")


def night(scene, turns, level="normal"):
    """The commands that the humans give in some turns, while the zombies stand still and no more arrive."""
    match, commands = position(f"{scene}\ndice.arrivals = {[2] * turns}"), []
    while not match.outcome and match.state.turn <= turns:
        if match.seat == "humans":
            commands += step(match, level)
        else:
            play(match, "done")
    return match, commands


# The west room has one door, and the east room has that door, a window and a way outside.
TWO_ROOMS = yard(",,,,,,,,,,,", ",#######W#,", ",#...#...#,", ",#...+...d,", ",#...#...#,", ",#########,")


@pytest.mark.parametrize(
    ("scene", "wanted"),
    [
        (
            'humans.jack = { at = "3,3", carries = ["pistol", "bullets"] }\nrounds.pistol = 0',
            "jack reload pistol",
        ),
        ('humans.ted.at = "7,3"', "ted lock 9,3"),
        ('humans.ted.at = "6,2"\nobjects."7,2" = ["chair"]', "ted drop chair"),
        (
            'humans.ted.at = "3,3"\nzombies = { z1 = "6,3", z2 = "6,2" }\nobjects."4,2" = ["chair"]',
            "ted add-weight 5,3",
        ),
        (
            'humans.ted = { at = "3,3", carries = ["gear", "medkit"], wounds = ["left-leg"] }',
            "ted heal ted left-leg",
        ),
        ('humans.gary = { at = "3,3", carries = ["gear"] }', "gary wear"),
        ('humans.jack = { at = "3,3", carries = ["shotgun"] }\njammed = true', "jack unjam"),
        (
            'humans.ted = { at = "2,3", carries = ["extinguisher"] }\nfires = ["4,4"]\ndice.fire = [3]',
            "ted extinguish 4,4",
        ),
        (
            'objects."2,2" = ["door"]\nhumans.gary = { at = "3,3", carries = ["screwdriver"] }\n'
            'humans.ted = { at = "2,3", carries = ["hammer"], wounds = ["left-arm"] }',
            "gary grab-nails",
        ),
    ],
    ids=["reload", "lock", "chair", "lean", "heal", "gear", "unjam", "extinguish", "tools"],
)
def test_humans_use_every_tool(scene, wanted):
    assert wanted in night(TWO_ROOMS + scene, 5)[1]


def test_humans_unhinge_a_door_and_nail_it_over_a_window_of_the_radio_room():
    house = yard(
        ",,,,,,,,,,,,", ",###W######,", ",#R...#...#,", ",#....+...+,", ",#....#...#,", ",##########,"
    )
    house = house.replace("+,", "#,").replace(",#....#...#,", ",#....#.+.#,")
    humans = 'humans = { ted.at = "2,2", gary = { at = "7,3", carries = ["hammer", "screwdriver"] } }'
    match, commands = night(house + humans, 9)
    assert "gary remove-door" in commands
    assert match.state.barricades == {Square(4, 1): ["door"]}


def test_humans_push_furniture_against_a_window_that_zombies_are_making_for():
    house = yard(",,,,#.....", ",,,,W.....", ",,,,#.....")
    _, commands = night(house + 'humans.ted.at = "7,1"\nfurniture."6,1" = "fridge"\nzombies.z1 = "0,1"', 1)
    assert any(command.startswith("ted push-furniture 6,1 5,") for command in commands)


def test_humans_fetch_the_shells_from_the_shed_once_they_have_the_gun_and_the_keys():
    farm = yard("####,,,####", "#..#,,,#__#", "#..d,,,S__#", "####,,,####") + 'objects."9,1" = ["shells"]\n'
    for carries, fetched in (
        ('["shotgun", "shed-keys"]', True),
        ('["shed-keys"]', False),
        ('["shotgun"]', False),
    ):
        match, _ = night(farm + f'humans.jack = {{ at = "1,1", carries = {carries} }}', 4)
        assert ("shells" in match.state.humans["jack"].carries) == fetched


def test_a_driver_in_the_far_seat_hands_the_keys_along():
    lot = yard("TTTCTTT", *[",,,,,,,"] * 7) + 'truck = { at = "2,3", fuel = true }\n'
    match, _ = night(lot + 'humans = { jack = { at = "4,4", carries = ["truck-keys"] }, ted.at = "3,4" }', 12)
    assert match.outcome.ending == "truck"


def runs_of_commands(seed):
    """Play a game, and return each run of commands that share a piece and a reason."""
    match = new_game(seed, "cabin", humans="normal", zombies="normal")
    computer, runs = Computer(match), []
    while not match.outcome:
        if match.seat and not match.state.arrivals:
            command, reason = computer.advise("normal")
            if not runs or runs[-1][:3] != (match.state.turn, command.actor, reason):
                runs.append((match.state.turn, command.actor, reason, []))
            runs[-1][3].append(command.verb)
            match.play(command)
        else:
            match.play(computer.command())
    return runs


@pytest.mark.slow
def test_a_reason_fits_its_command():
    """The commands that share a reason end with the deed that it speaks of."""
    told = Counter()
    fits = {
        "chance to destroy": {"attack"},
        "it can strike": {"attack"},
        "to break it": {"breach", "contribute"},
        "no zombie can strike": {"move"},
        "shortest way": {"move"},
        "more to be found": {"move", "search"},
        "zombies are at": {"add-weight"},
    }
    for _, _, reason, verbs in (run for seed in (1, 2, 3) for run in runs_of_commands(seed)):
        for words in (words for words in fits if words in reason):
            told[words] += 1
            assert verbs[-1] in fits[words], (reason, verbs)
    assert set(told) == set(fits)
