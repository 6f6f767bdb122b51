"""What the computer's zombies do in telling positions."""

import pytest

from tests.support.matches import fact, new_game, play, position, step
from tests.support.positions import yard
from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.bots import Computer
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.orders.squads import advance
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics.cordon import Cordon
from zombienightmare.games.fillibree.tactics.net import Net
from zombienightmare.games.fillibree.tactics.roles import Tactics, manoeuvre

OPEN = yard(*["," * 12] * 7)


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


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_zombies_that_fire_has_cut_off_walk_up_to_it_and_wait(level):
    scene = 'step = 4\nhumans.ted.at = "9,0"\nzombies = { z1 = "0,0", z2 = "4,0" }\nfires = ["6,0"]'
    match = position(yard("." * 10) + scene)
    step(match, level)
    assert [str(zombie.at) for zombie in match.state.zombies.values()] == ["2,0", "5,0"]


@pytest.mark.parametrize(("wall_length", "waits"), [(4, False), (10, True)])
def test_a_zombie_goes_round_a_fire_unless_waiting_is_likely_to_be_quicker(wall_length, waits):
    ground = yard(*["..#.."] * wall_length, ".....").replace("#", ".", 1)
    match = position(ground + 'step = 4\nhumans.ted.at = "4,0"\nzombies.z1 = "1,0"\nfires = ["2,0"]')
    step(match)
    assert (match.state.zombies["z1"].at.y == 0) == waits


def test_zombies_arrive_at_the_clearing_nearest_the_living():
    edge = yard("TCTTTTTTCT", ",,,,,,,,,,", ",,,,,,,,,,")
    match = position(edge + 'step = 6\nhumans.ted.at = "9,2"\ndice = { arrivals = [5], side = [6] }')
    assert str(Computer(match).advise("normal").command) == "arrive north 3"


def test_an_insane_jennifer_is_set_on_her_friends():
    humans = 'humans = { ted.at = "5,3", jennifer = { at = "1,3", nerve = "insane", carries = ["knife"] } }'
    commands = step(position(OPEN + "step = 4\ndice.hit = [6]\n" + humans))
    assert {"jennifer equip knife", "jennifer attack ted"} <= set(commands)


@pytest.mark.parametrize(("count", "climbers"), [(9, 0), (10, 1)])
def test_under_advance_one_in_ten_of_a_crowd_climbs_the_trellis(count, climbers):
    ground = "\\n".join([",,,,,,,,,,,,", ",,,,,,,,,,,,", "H#######ss>#"])
    upstairs = "\\n".join(["~~~~~~~~~~~~", "~__.......##", "H__.....ss>#"])
    crowd = ", ".join(f'z{x + 1} = "{x},0"' for x in range(1, count + 1))
    house = f'map = {{ ground = "{ground}", upstairs = "{upstairs}" }}\n'
    match = position(f'{house}step = 4\nhumans.ted.at = "6,1,up"\nzombies = {{ {crowd} }}')
    for command in advance(match.state, {}):
        match.play(command)
    assert sum(zombie.at.x <= 1 for zombie in match.state.zombies.values()) == climbers


@pytest.mark.parametrize(("level", "is_from_behind"), [("normal", False), ("hard", True)])
def test_a_hard_jennifer_takes_up_a_weapon_and_strikes_from_behind(level, is_from_behind):
    humans = 'humans.ted = { at = "5,3", facing = "w" }\nhumans.jennifer = { at = "1,3", nerve = "insane" }\n'
    match = position(f'{OPEN}step = 4\ndice.hit = [6]\n{humans}objects."3,4" = ["knife"]')
    match.state.humans["jennifer"].insanity = 3
    assert "jennifer attack ted" in step(match, level)
    jennifer = match.state.humans["jennifer"]
    assert (jennifer.at.x > 5, "knife" in jennifer.carries) == (is_from_behind, is_from_behind)


@pytest.mark.parametrize(("turns_left", "joins"), [(1, True), (2, False)])
def test_a_hard_jennifer_spends_her_last_turn_going_to_the_zombies(turns_left, joins):
    humans = 'humans.ted.at = "0,3"\nhumans.jennifer = { at = "1,3", nerve = "insane" }\n'
    match = position(f'{OPEN}step = 4\ndice.hit = [6]\n{humans}zombies.z1 = "11,3"')
    match.state.humans["jennifer"].insanity = turns_left
    step(match)
    assert (match.state.humans["jennifer"].at.x >= 4) == joins


def insane_jennifer(scene, turns_left):
    match = position(f"{scene}\nstep = 4")
    match.state.humans["jennifer"].insanity = turns_left
    return match


@pytest.mark.parametrize(
    ("level", "turns_left", "wounds"), [("hard", 2, 2), ("hard", 3, 0), ("normal", 2, 0)]
)
def test_a_hard_jennifer_spends_her_last_two_turns_diving_through_windows(level, turns_left, wounds):
    humans = 'humans = { ted.at = "0,0", jennifer = { at = "1,0", nerve = "insane" } }'
    match = insane_jennifer(f"{yard('..W,W,')}{humans}\ndice = {{ wound = [2, 3], hit = [6] }}", turns_left)
    commands = step(match, level)
    assert len(match.state.humans["jennifer"].wounds) == wounds
    assert ("jennifer attack ted" in commands) == (not wounds)


def test_a_hard_jennifer_jumps_off_the_roof_and_gives_no_command_once_she_is_dead():
    humans = 'humans = { ted.at = "24,16", jennifer = { at = "11,11,up", nerve = "insane" } }'
    match = insane_jennifer(f'map = "lambert"\n{humans}\ndice.wound = [2, 6]', 1)
    step(match)
    assert fact(match, "jennifer.status") == "dead"


@pytest.mark.parametrize(("turns_left", "is_struck"), [(2, True), (3, False)])
def test_hard_zombies_strike_an_insane_jennifer_only_in_her_last_two_turns(turns_left, is_struck):
    humans = 'humans = { ted.at = "4,0", jennifer = { at = "1,0", nerve = "insane" } }'
    match = insane_jennifer(f'{yard(",,#,,")}{humans}\nzombies.z1 = "0,0"\ndice.hit = [6]', turns_left)
    assert ("z1 attack jennifer" in step(match)) == is_struck


def test_a_column_keeps_its_pace_although_its_zombies_hunt_different_humans():
    humans = 'humans = { ted.at = "20,0", jack.at = "24,0", gary.at = "28,0" }\n'
    column = "".join(f'zombies.z{x + 1} = "{x},0"\n' for x in range(8))
    match = position(yard("." * 30) + f"step = 4\n{humans}{column}")
    step(match)
    assert [zombie.at.x for zombie in match.state.zombies.values()] == list(range(2, 10))


@pytest.mark.parametrize(("waiting", "side"), [(4, "north"), (5, "south"), (6, "south"), (7, "north")])
def test_a_zombie_arrives_behind_the_gate_if_the_crowd_there_is_nearly_enough(waiting, side):
    """The locked gate has a strength of 11, so six zombies break it on a 6, and seven on a 5."""
    crowd = "".join(f'zombies.z{x + 1} = "{8 + x},24"\n' for x in range(waiting))
    dice = "dice = { arrivals = [5], side = [5] }"
    match = position(f'map = "lambert"\nstep = 6\nturn = 12\nhumans.ted.at = "17,3"\n{crowd}{dice}')
    assert str(Computer(match).advise("normal").command) == f"arrive {side}"


def safe_squares(tactics, zombies):
    """How many squares near Ted, who stands in a field, no zombie can strike after they have all moved."""
    match = position(yard(*["," * 15] * 15) + f'step = 4\nhumans.ted.at = "12,7"\nzombies = {{ {zombies} }}')
    for advice in manoeuvre(match.state, match.state.zombies.values(), tactics):
        match.play(advice.command)
    danger = Danger(match.state)
    return sum(at not in danger for at in match.state.terrain.tiles if at.distance(Square(12, 7)) <= 5)


def test_zombies_in_the_open_spread_out_to_cut_a_human_off():
    row = 'z1 = "6,6", z2 = "6,7", z3 = "6,8"'
    assert safe_squares(Tactics(), row) < safe_squares(Tactics(spread_outdoors=0), row)


def test_a_cordon_leaves_fewer_safe_squares_than_a_plain_net():
    crowd = 'z1 = "6,6", z2 = "6,7", z3 = "6,8", z4 = "5,7"'
    assert safe_squares(Tactics(net=Cordon), crowd) < safe_squares(Tactics(net=Net), crowd)


def test_a_zombie_makes_for_the_back_of_a_truck_that_is_being_pushed():
    lot = (
        yard(*["," * 24] * 14)
        + 'step = 4\ntruck = { at = "2,2", stop = "2,8" }\nhumans.ted.at = "3,1"\nzombies.z1 = "22,6"'
    )
    match = position(lot)
    assert Computer(match).advise("normal").reason == "nobody can push the truck with a zombie behind it"
    step(match, "normal")
    assert match.state.zombies["z1"].at == Square(20, 6)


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


@pytest.mark.parametrize(
    ("level", "carries", "horde", "side"),
    [
        ("hard", '["truck-keys"]', 29, "north"),
        ("hard", '["truck-keys"]', 30, "south"),
        ("hard", "[]", 29, "south"),
        ("normal", '["truck-keys"]', 29, "south"),
    ],
)
def test_hard_zombies_arrive_before_the_truck_if_its_keys_are_found_early(level, carries, horde, side):
    field = yard("TTTTTCTTTTT", *[",,,,,,,,,,,"] * 14, "TTTTTCTTTTT")
    crowd = "".join(f'zombies.z{n + 1} = "{n % 3},{1 + n // 3}"\n' for n in range(horde))
    ted = f'humans.ted = {{ at = "9,13", carries = {carries} }}\n'
    dice = "dice = { arrivals = [5], side = [6] }"
    match = position(f'{field}{crowd}{ted}step = 6\nturn = 9\ntruck.at = "6,3"\n{dice}')
    assert str(Computer(match).advise(level).command).split()[:2] == ["arrive", side]


def headings(scene, level):
    """How many zombies go west in one step, and how many east."""
    match = position(f"{scene}\nstep = 4")
    starts = {name: zombie.at.x for name, zombie in match.state.zombies.items()}
    step(match, level)
    moves = [zombie.at.x - starts[name] for name, zombie in match.state.zombies.items()]
    return sum(move < 0 for move in moves), sum(move > 0 for move in moves)


def test_a_lame_human_draws_the_whole_normal_horde_but_only_some_of_the_hard():
    humans = 'humans = { ted = { at = "0,2", wounds = ["left-leg", "right-leg"] }, jack.at = "40,2" }\n'
    crowd = "".join(f'zombies.z{y + 1} = "20,{y}"\n' for y in range(8))
    scene = yard(*["." * 41] * 8) + humans + crowd
    assert headings(scene, "normal") == (8, 0)
    to_ted, to_jack = headings(scene, "hard")
    assert to_ted >= 1
    assert to_jack >= 4


@pytest.mark.parametrize(("level", "heading"), [("normal", (1, 0)), ("hard", (0, 1))])
def test_hard_zombies_leave_a_runner_in_the_open_for_a_farther_human_indoors(level, heading):
    scene = yard("," * 30 + "." * 5) + 'humans = { ted.at = "0,0", jack.at = "34,0" }\nzombies.z1 = "15,0"'
    assert headings(scene, level) == heading


@pytest.mark.parametrize(("carries", "heading"), [("[]", (0, 1)), ('["truck-keys"]', (1, 0))])
def test_hard_zombies_go_first_for_those_at_the_truck_once_its_keys_are_found(carries, heading):
    humans = f'humans = {{ ted.at = "0,2", jack = {{ at = "50,2", carries = {carries} }} }}\n'
    scene = yard(*["," * 51] * 6) + humans + 'truck.at = "7,1"\nzombies.z1 = "29,2"'
    assert headings(scene, "hard") == heading


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_queue_backs_off_for_a_zombie_that_blocks_the_foot_of_the_stairs(level):
    house = 'map = { ground = ".......ss>#", upstairs = "#......ss>#" }\nstep = 4\n'
    queue = 'zombies = { z1 = "9,0", z2 = "8,0", z3 = "7,0", z4 = "6,0" }'
    match = position(f'{house}humans.ted.at = "1,0,up"\ndice.arrivals = [2, 2, 2]\n{queue}')
    while match.state.turn <= 2:
        step(match, level) if match.seat == "zombies" else play(match, "done")
    assert match.state.zombies["z1"].at.floor == 1


def test_a_crowd_on_the_farmhouse_landing_breaks_the_radio_rooms_door_with_somebody_leaning_on_it():
    crowd = "".join(
        f'zombies.z{x + 3 * y + 1} = "{18 + x},{22 + y},up"\n' for x in range(3) for y in range(2)
    )
    match = position(f'map = "farmhouse"\nhumans.ted.at = "23,22,up"\n{crowd}dice.breach = [6]')
    play(match, "ted add-weight 22,22,up", "done")
    step(match)
    assert match.state.terrain[Square(22, 22, 1)] is Tile.BROKEN_DOOR
