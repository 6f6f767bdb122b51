"""What the computer's players do in telling positions, and that they play fair."""

import pytest

from tests.support.folders import DATA
from tests.support.matches import fact, new_game, position
from tests.support.positions import yard
from zombienightmare.core.match.bots import Computer, play_out

LEVELS = ("easy", "normal", "hard")


def step(match, level="hard"):
    """The commands of one whole step."""
    computer, commands = Computer(match), []
    while not commands or commands[-1] != "done":
        commands.append(str(command := computer.advise(level).command))
        if match.outcome:
            break
        match.play(command)
    return commands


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
            assert Computer(other).advise(level) == Computer(match).advise(level)
            compared += 1
    assert compared


def test_zombies_go_round_to_strike_from_behind():
    match = position(
        OPEN + 'step = 4\nhumans.ted = { at = "5,3", facing = "w" }\nzombies.z1 = "5,1"\ndice.hit = [6]'
    )
    assert "z1 attack ted" in step(match)
    assert match.state.zombies["z1"].at.x == 6


def test_zombies_choose_the_window_over_the_locked_door_and_keep_out_of_fire():
    house = yard(",,,#..", ",,,D..", ",,,#..", ",,,W..", ",,,#..")
    match = position(
        house + 'step = 4\nhumans.ted.at = "5,1"\nzombies = { z1 = "1,1", z2 = "1,2" }\nfires = ["2,2"]'
    )
    commands = step(match)
    assert sum(command.endswith("breach 3,3") for command in commands) == 1
    assert fact(match, "zombies") == "2"


@pytest.mark.parametrize("fire", ["2,0", "2,0,up"])
@pytest.mark.parametrize("first_step", [3, 4])
def test_no_bot_takes_stairs_that_burn_on_either_floor(fire, first_step):
    house = f'map = {{ ground = "ss>#", upstairs = "##>." }}\nfires = ["{fire}"]\nstep = {first_step}\n'
    match = position(house + 'humans.ted.at = "3,0,up"\nzombies.z1 = "1,0"\ndice.panic = [2]')
    step(match)
    assert (fact(match, "z1.status"), fact(match, "ted.at")) == ("alive", "3,0,up")


def test_zombies_arrive_at_the_clearing_nearest_the_living():
    edge = yard("TCTTTTTTCT", ",,,,,,,,,,", ",,,,,,,,,,")
    match = position(edge + 'step = 6\nhumans.ted.at = "9,2"\ndice = { arrivals = [5], side = [6] }')
    assert str(Computer(match).advise("normal").command) == "arrive north 3"


def test_an_insane_jennifer_is_set_on_her_friends():
    humans = 'humans = { ted.at = "5,3", jennifer = { at = "1,3", nerve = "insane", carries = ["knife"] } }'
    commands = step(position(OPEN + "step = 4\ndice.hit = [6]\n" + humans))
    assert {"jennifer equip knife", "jennifer attack ted"} <= set(commands)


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
            yard("W..") + 'humans.ted = { at = "1,0", carries = ["hammer", "lumber"] }',
            ["ted erect lumber 0,0"],
        ),
        (
            OPEN
            + 'humans.jack = { at = "0,3", carries = ["molotov:2"] }\n'
            + 'zombies = { z1 = "6,3", z2 = "6,2", z3 = "6,4", z4 = "7,3" }',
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
