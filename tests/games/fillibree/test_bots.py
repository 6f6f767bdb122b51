"""What the computer's players do in telling positions, and that they play fair."""

from collections import Counter
from copy import deepcopy

import pytest

from tests.support.folders import DATA
from tests.support.matches import fact, new_game, play, position
from tests.support.positions import yard
from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.bots import Computer, play_out
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.actions.tactics.roles import Tactics, assault
from zombienightmare.games.fillibree.actions.tactics.standing_orders import advance
from zombienightmare.games.fillibree.actions.tactics.threats import strikes
from zombienightmare.games.fillibree.bots.humans.getaway import Getaway
from zombienightmare.games.fillibree.bots.humans.side import choose_plan
from zombienightmare.games.fillibree.bots.humans.survey import Survey
from zombienightmare.games.fillibree.bots.levels import LEVELS as BOTS
from zombienightmare.games.fillibree.bots.zombies.playouts import best_tactics
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import Tile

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
            'humans = { ted = { at = "2,3", carries = ["hammer"] }, gary = { at = "3,3", carries = ["screwdriver"] } }',
            "gary trade ted screwdriver",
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


@pytest.mark.parametrize(("zombies", "tries"), [(0, True), (50, False)])
def test_humans_go_for_the_truck_only_while_the_horde_is_small(zombies, tries):
    match = new_game(1, "lambert")
    state = match.state
    state.humans["jack"].carries.add(Item.TRUCK_KEYS)
    for number, square in enumerate(state.plan.find(Tile.GRASS)[:zombies], start=10):
        state.add(Zombie(f"z{number}", square))
    assert isinstance(choose_plan(Survey(state, BOTS["normal"].weights)), Getaway) == tries


@pytest.mark.parametrize(("count", "climbers"), [(9, 0), (10, 1)])
def test_one_in_ten_of_a_crowd_climbs_the_trellis_while_the_rest_take_the_stairs(count, climbers):
    ground = "\\n".join([",,,,,,,,,,,,", ",,,,,,,,,,,,", "H#######ss>#"])
    upstairs = "\\n".join(["~~~~~~~~~~~~", "~__.......##", "H__.....ss>#"])
    crowd = ", ".join(f'z{x + 1} = "{x},0"' for x in range(1, count + 1))
    house = f'map = {{ ground = "{ground}", upstairs = "{upstairs}" }}\n'
    match = position(f'{house}step = 4\nhumans.ted.at = "6,1,up"\nzombies = {{ {crowd} }}')
    step(match, "normal")
    assert sum(zombie.at.x <= 1 for zombie in match.state.zombies.values()) == climbers


def test_zombies_in_the_open_spread_out_to_cut_a_human_off():
    def safe_squares(level):
        match = position(
            yard(*["," * 15] * 15)
            + 'step = 4\nhumans.ted.at = "12,7"\n'
            + 'zombies = { z1 = "6,6", z2 = "6,7", z3 = "6,8" }'
        )
        commands = assault(match.state, match.state.zombies.values(), level)
        for advice in commands:
            match.play(advice.command)
        danger = strikes(match.state)
        return sum(at not in danger for at in match.state.plan.tiles if at.distance(Square(12, 7)) <= 5)

    assert safe_squares(Tactics()) < safe_squares(Tactics(spread_outdoors=0))


def test_a_zombie_makes_for_the_back_of_a_truck_that_is_being_pushed():
    lot = (
        yard(*["," * 24] * 14)
        + 'step = 4\ntruck = { at = "2,2", stop = "2,8" }\nhumans.ted.at = "3,1"\nzombies.z1 = "22,6"'
    )
    match = position(lot)
    assert Computer(match).advise("normal").reason == "nobody can push the truck with a zombie behind it"
    step(match, "normal")
    assert match.state.zombies["z1"].at == Square(20, 6)


@pytest.mark.parametrize(
    ("waiting", "turn", "side"), [(3, 5, "south"), (0, 5, "north"), (9, 5, "north"), (3, 30, "north")]
)
def test_zombies_arrive_behind_a_gate_only_if_that_will_break_it_in_time(waiting, turn, side):
    field = yard("TTTTTCTTTTT", ",,,,,,,,,,,", ",,,,,,,,,,,", "=====G=====", ",,,,,,,,,,,", "TTTTTCTTTTT")
    crowd = "".join(f'zombies.z{x + 1} = "{x},4"\n' for x in range(waiting))
    match = position(
        f'{field}{crowd}step = 6\nturn = {turn}\nhumans.ted.at = "5,1"\ndice = {{ arrivals = [5], side = [5] }}'
    )
    assert str(Computer(match).advise("hard").command) == f"arrive {side}"


def test_hard_zombies_take_the_tactics_that_do_best_when_played_out():
    alley = (
        yard(*["," * 9] * 7) + 'step = 4\nhumans.ted = { at = "8,3", wounds = ["left-leg", "right-leg"] }\n'
    )
    match = position(alley + 'zombies = { z1 = "4,2", z2 = "4,3", z3 = "4,4", z4 = "3,3" }')
    before = deepcopy(match.state)
    usual, keeping_away = Tactics(), Tactics(spread_outdoors=-9)
    for choices in ([usual, keeping_away], [keeping_away, usual]):
        assert best_tactics(match.state, choices, BOTS["hard"].weights, 1) is usual
    assert match.state == before


def test_one_chair_no_longer_holds_the_small_room_upstairs():
    hiding = 'map = "farmhouse"\nstep = 4\nhumans.melissa.at = "25,25,up"\nobjects."23,26,up" = ["chair"]\n'
    match = position(hiding + 'zombies = { z1 = "21,26,up", z2 = "20,26,up", z3 = "20,25,up" }')
    match.setup.players.update(zombies="hard")
    while not match.outcome and not match.state.humans["melissa"].wounds:
        match.play(Computer(match).command() or Done()) if match.seat != "zombies" else step(match)
    assert match.state.turn < 25


def test_under_advance_harold_sets_to_work_as_soon_as_he_gets_to_the_house():
    match, deeds = new_game(7, "farmhouse"), []
    while match.state.turn <= 8:
        if match.seat == "zombies" and not match.state.arrivals:
            for command in advance(match.state, {}):
                match.play(command)
                deeds += [match.state.turn] * (
                    command.actor == "harold" and command.verb not in ("move", "wait")
                )
        match.play(Computer(match).advise("normal").command if match.state.arrivals else Done())
    assert deeds == [4, 5, 6, 7, 8]


@pytest.mark.slow
def test_a_reason_fits_its_command():
    """The commands that share a reason end with the deed that it speaks of."""
    match, told = new_game(2, "cabin", humans="normal", zombies="normal"), Counter()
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
    fits = {
        "chance to destroy": {"attack"},
        "it can strike": {"attack"},
        "to break it": {"breach", "contribute"},
        "no zombie can strike": {"move"},
        "shortest way": {"move"},
        "more to be found": {"move", "search"},
        "zombies are at": {"add-weight"},
    }
    for _, _, reason, verbs in runs:
        for words in (words for words in fits if words in reason):
            told[words] += 1
            assert verbs[-1] in fits[words], (reason, verbs)
    assert set(told) == set(fits)


def test_distant_zombies_come_for_a_human_who_sits_on_the_fence():
    match = position(yard("," * 30, "=" * 30) + 'step = 4\nhumans.ted.at = "0,1"\nzombies.z1 = "29,0"')
    step(match, "normal")
    assert match.state.zombies["z1"].at == Square(27, 0)


@pytest.mark.parametrize("seat", ["3,2", "4,2"])
def test_a_crowd_swarms_the_locked_cab_that_a_human_sits_in(seat):
    crowd = "".join(f'zombies.z{x + 3 * y + 1} = "{x},{y}"\n' for x in range(3) for y in range(4))
    match = position(yard(*["," * 7] * 6) + f'step = 4\ntruck.at = "3,1"\nhumans.ted.at = "{seat}"\n{crowd}')
    commands = step(match, "normal")
    assert sum(" contribute " in command for command in commands) >= 5
