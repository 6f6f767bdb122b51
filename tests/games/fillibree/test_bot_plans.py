"""Which whole plan each side of the computer chooses, and blunders that it must not make."""

from collections import Counter
from copy import deepcopy
from itertools import chain
from multiprocessing.pool import ThreadPool
from random import Random
from threading import Event

import pytest
from attrs import evolve

from scripts import tune
from tests.games.fillibree.test_bots import night
from tests.support.folders import DATA
from tests.support.matches import fact, position, step
from tests.support.positions import yard
from zombienightmare import load_match
from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.game import Advice
from zombienightmare.core.match.bots import Computer, suggestion
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.bots.humans.weights import Weights
from zombienightmare.games.fillibree.bots.levels import LEVELS, Level
from zombienightmare.games.fillibree.bots.zombies import playouts
from zombienightmare.games.fillibree.bots.zombies.weights import HordeWeights
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.rules.geometry import is_behind
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics.quarry import TargetWeights, remoteness
from zombienightmare.games.fillibree.tactics.roles import Tactics
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView

# These weights are fixed, so that tuning the levels does not move the thresholds that are tested.
PLANNER = Level(Weights(stair_crowd=4), HordeWeights(fear=1.5, wave=6, last_call=8, queue=4))
ARMED = """
humans.jack = { at = "12,16,up", carries = ["pistol"] }
humans.jeff = { at = "13,16,up", carries = ["knife"] }
"""
UNARMED = 'humans = { jack.at = "12,16,up", jeff.at = "13,16,up" }\n'
GATHER = "gather below the stairs, and then go up together"
LIVING_ROOM = [f"{x},{y}" for y in (11, 12) for x in range(14, 20)]


def lambert(text, *squares):
    zombies = "".join(f'zombies.z{number} = "{at}"\n' for number, at in enumerate(squares, start=1))
    return position(f'map = "lambert"\n{text}\n{zombies}')


@pytest.mark.parametrize(
    ("scene", "crowd", "plan"),
    [
        ('humans.jack.at = "24,16"', 5, "break in and hunt the humans down"),
        ('humans.jack.at = "28,12"\ntruck.at = "29,8"', 5, "stop the truck"),
        (ARMED, 5, GATHER),
        (ARMED, 6, "storm the stairs"),
        (UNARMED, 5, "storm the stairs"),
        (ARMED + "turn = 31", 5, GATHER),
        (ARMED + "turn = 32", 5, "storm the stairs"),
        (ARMED + 'zombies.z20 = "16,12,up"', 1, GATHER),
        (ARMED + 'zombies.z20 = "16,12,up"\nzombies.z21 = "17,12,up"', 1, "storm the stairs"),
        (ARMED + 'zombies.z20 = "16,16,up"\nzombies.z21 = "17,15,up"', 1, GATHER),
        (ARMED + 'zombies.z20 = "16,15,up"\nzombies.z21 = "17,15,up"', 1, "storm the stairs"),
        (UNARMED, 8, "storm the stairs"),
        (UNARMED, 9, "storm the stairs and the roof at once"),
        (UNARMED + 'turn = 32\nfires = ["16,16", "17,16,up"]', 1, "storm the stairs and the roof at once"),
        (
            'humans = { jack.at = "16,16,up", jeff.at = "17,16,up" }\nturn = 32',
            1,
            "storm the stairs and the roof at once",
        ),
    ],
)
def test_the_zombies_plan(scene, crowd, plan):
    match = lambert(f'{scene}\nstep = 4\nzombies.z30 = "1,2"', *LIVING_ROOM[:crowd])
    assert PLANNER.plan_summary(match.state) == plan


def play_step(match, level):
    commands = []
    for advice in level.play(match.state, Random(1)):
        match.play(advice.command)
        commands.append(str(advice.command))
    return commands


@pytest.mark.parametrize(("humans", "goes_up"), [(ARMED, False), (UNARMED, True)])
def test_a_few_zombies_wait_below_for_more_rather_than_face_the_guns(humans, goes_up):
    match = lambert(humans + "step = 4", "16,15", "17,15")
    play_step(match, PLANNER)
    assert [zombie.at.floor == 1 for zombie in match.state.zombies.values()][:2] == [goes_up] * 2


@pytest.mark.parametrize(("turn", "goes_up"), [(31, False), (32, True)])
def test_a_few_zombies_wait_below_for_more_until_time_is_short(turn, goes_up):
    match = lambert(f"{ARMED}step = 4\nturn = {turn}", "16,15", "17,15")
    play_step(match, PLANNER)
    assert [zombie.at.floor == 1 for zombie in match.state.zombies.values()][:2] == [goes_up] * 2


@pytest.mark.parametrize(("jennifer", "goes_up"), [('humans.jennifer.at = "22,16,up"', True), ("", False)])
def test_harold_does_not_wait_below_while_jennifer_lives(jennifer, goes_up):
    match = lambert(f'{ARMED}{jennifer}\nstep = 4\nzombies.harold = "16,15"')
    play_step(match, PLANNER)
    assert (match.state.zombies["harold"].at.floor == 1) == goes_up


STORMER = evolve(PLANNER, zombies=HordeWeights(is_cunning=True))
UPSTAIRS = ["15,13,up", "16,13,up", *(f"{x},{y},up" for y in (14, 15, 16) for x in (16, 17))]
LOWER_STAIRS = [f"{x},{y}" for y in (14, 15) for x in (16, 17)]


@pytest.mark.parametrize("door", ["", 'barricades."14,14,up" = ["lumber"]'])
def test_hard_zombies_get_off_the_stairs_so_that_a_whole_queue_moves_up(door):
    # Each of the two lanes can bring up two zombies, since a zombie moves two squares.
    match = lambert(f"{ARMED}step = 4\n{door}", *UPSTAIRS, *LOWER_STAIRS, *LIVING_ROOM[6:])
    play_step(match, STORMER)
    assert sum(zombie.at.floor for zombie in match.state.zombies.values()) == len(UPSTAIRS) + 4


@pytest.mark.parametrize(("queue", "is_in_demand"), [(5, False), (6, True)])
def test_the_stairs_are_kept_clear_only_for_a_queue(queue, is_in_demand):
    state = lambert(ARMED, *LIVING_ROOM[:queue]).state
    assert bool(ZombieView(state).stairs_in_demand()) == is_in_demand


@pytest.mark.parametrize(
    ("level", "wall", "breaks_it"),
    [("normal", "#W####w##", True), ("hard", "#W####w##", False), ("hard", "#W#####w#", True)],
)
def test_hard_zombies_pass_a_whole_window_if_a_broken_one_is_any_quicker(level, wall, breaks_it):
    house = yard(",,,,,,,,,", wall, "#.......#", "#.......#", "#########")
    match = position(house + 'humans.ted.at = "2,3"\nstep = 4\nzombies = { z1 = "2,0", z2 = "3,0" }')
    assert any("breach" in command for command in play_step(match, LEVELS[level])) == breaks_it


def test_hard_zombies_on_the_stairs_do_not_turn_back_for_a_runner_downstairs():
    runner = 'humans.melissa = { at = "20,12", wounds = ["left-leg"] }\n'
    match = lambert(f"{ARMED}{runner}step = 4", "16,15", "17,15")
    play_step(match, STORMER)
    assert [zombie.at.floor for zombie in match.state.zombies.values()] == [1, 1]


@pytest.mark.parametrize(
    ("at", "crowd", "holds"),
    [("24,16", 3, False), ("24,16", 4, True), ("22,16,up", 1, False), ("22,16,up", 2, True)],
)
def test_the_humans_give_up_the_ground_floor_to_a_crowd_and_do_not_go_back_for_a_lull(at, crowd, holds):
    match = lambert(f"{UNARMED.replace('}', f', ted.at = {at!r} }}')}", *LIVING_ROOM[:crowd])
    plan = PLANNER.plan_summary(match.state)
    assert plan == "hold the top of the stairs" if holds else plan.startswith("search the house")


@pytest.mark.parametrize(
    ("second", "plan"),
    [("16,15,up", "hold the top of the stairs"), ("17,12,up", "hold out in the big bedroom")],
)
def test_the_humans_do_not_plan_to_hold_the_stairs_once_two_zombies_are_past_them(second, plan):
    assert PLANNER.plan_summary(lambert(UNARMED, "16,12,up", second).state) == plan


def with_the_keys(carries, zombies):
    crowd = [f"{x},{y}" for y in range(19, 23) for x in range(5, 20) if (x, y) != (12, 21)][:zombies]
    humans = "".join(
        f'humans.{name} = {{ at = "{18 + number},12", carries = {items} }}\n'
        for number, (name, items) in enumerate(zip(("gary", "jack", "jeff", "melissa"), carries, strict=True))
    )
    return lambert(humans + 'truck = { at = "29,8", stop = "29,14" }', *crowd)


@pytest.mark.parametrize(
    ("level", "weapons", "zombies", "tries"),
    [
        ("normal", [[], [], []], 0, True),
        ("normal", [[], [], []], 50, False),
        ("hard", [[], ["poker"], []], 12, False),
        ("hard", [["pistol"], ["knife"], ["shotgun"]], 12, True),
    ],
)
def test_the_humans_go_for_the_truck_only_with_enough_weapons_for_the_horde(level, weapons, zombies, tries):
    match = with_the_keys([["truck-keys"], *weapons], zombies)
    assert LEVELS[level].plan_summary(match.state).endswith("drive off") == tries


def test_a_suggestion_says_the_plan_and_keeps_a_helpless_man_away_from_the_truck():
    match = load_match(DATA / "helpless-by-the-truck.toml")
    prompt = suggestion(match.copy(), Event()).prompt
    assert prompt.startswith("The plan is to fill the truck from the can")
    garys_reasons = set()
    for command, reason in LEVELS["hard"].play(match.state, Random(0)):
        garys_reasons |= {reason} if str(command).startswith("gary") else set()
        match.play(command)
    assert "Gary should keep out of harm's way until the truck is ready" in garys_reasons
    assert match.state.humans["gary"].at not in Danger(match.state)


def test_nobody_walks_up_to_a_house_door_to_unlock_it_from_outside():
    house = yard(",,,,,,,,,,,,,,,", ",,#######D#####", ",,w.....R.....#", ",,#############")
    match = position(house + 'humans.ted.at = "14,0"')
    assert Computer(match).advise("normal").reason == "a call brings the militia sooner"


def test_nobody_who_can_push_waits_in_the_cab():
    truck = 'truck = { at = "29,8", stop = "29,14", doors = "unlocked" }\n'
    match = lambert(
        truck + 'humans.gary = { at = "28,8", carries = ["truck-keys"] }\nhumans.melissa.at = "28,9"'
    )
    assert "melissa push-truck" in step(match, "normal")


@pytest.mark.parametrize(("bearer", "other", "hands_over"), [("ted", "gary", True), ("gary", "ted", False)])
def test_the_keys_go_to_the_steadier_driver(bearer, other, hands_over):
    match = position(
        yard("....")
        + f'humans.{bearer} = {{ at = "1,0", carries = ["truck-keys"] }}\nhumans.{other}.at = "2,0"'
    )
    assert (f"{bearer} trade {other} truck-keys" in step(match, "normal")) == hands_over


def test_nobody_retreats_into_the_shed():
    farm = yard(",,,,,,,,####", ",,,,,,,,#__#", ",,,,,,,,z__#", ",,,,,,,,####", *[",,,,,,,,,,,,"] * 3)
    match = position(
        farm
        + 'humans.ted = { at = "7,2", nerve = "panicked" }\ndice.calm = [12]\nzombies = { z1 = "4,2", z2 = "5,6" }'
    )
    step(match, "normal")
    ted = match.state.humans["ted"]
    assert match.state.terrain[ted.at] is not Tile.CEMENT
    assert ted.at not in Danger(match.state)


@pytest.mark.parametrize(("zombie", "operator"), [('zombies.z1 = "9,1"', "jack"), ("", "jeff")])
def test_the_best_fighter_leaves_the_radio_to_another_once_zombies_are_near(zombie, operator):
    house = yard("###########", "#R.........", "#..........", "###########")
    humans = 'humans.jeff = { at = "1,1", carries = ["knife"] }\nhumans.jack.at = "2,2"\n'
    match, _ = night(house + humans + zombie + "\ndice.hit = [6, 6, 6, 6]", 2)
    assert fact(match, f"{operator}.at") == "1,1"


def test_a_searcher_turns_their_back_to_the_wall_before_an_insane_jennifer():
    humans = 'humans.ted = { at = "0,0", facing = "w" }\nhumans.jennifer = { at = "3,1", nerve = "insane" }'
    match = position(yard("?...", "....") + humans)
    assert "ted search" in step(match)
    assert not any(
        is_behind(at, match.state.humans["ted"]) for at in (Square(1, 0), Square(1, 1), Square(0, 1))
    )


@pytest.mark.parametrize(("open_back", "is_by_a_wall"), [(0, False), (10, True)])
def test_a_human_who_cannot_get_clear_stands_against_a_wall(open_back, is_by_a_wall):
    humans = 'humans.ted.at = "2,2"\nhumans.jennifer = { at = "4,4", nerve = "insane" }'
    match = position(yard(*["....."] * 5) + humans)
    play_step(match, evolve(PLANNER, humans=Weights(open_back=open_back)))
    x, y, _ = match.state.humans["ted"].at
    assert bool({x, y} & {0, 4}) == is_by_a_wall


@pytest.mark.parametrize(("crowd", "lights"), [(4, False), (5, True)])
def test_a_bottle_is_lit_to_block_the_stairs_against_a_crowd(crowd, lights):
    match = lambert(
        'humans.melissa = { at = "16,11,up", carries = ["matches", "liquor"] }', *LIVING_ROOM[:crowd]
    )
    assert ("melissa light" in play_step(match, evolve(PLANNER, humans=Weights(blocking_worth=3)))) == lights


def test_hard_zombies_play_their_moves_out_and_all_go_for_the_human_who_cannot_get_away():
    humans = 'humans = { ted = { at = "9,3", wounds = ["left-leg", "right-leg"] }, jack.at = "0,3" }\n'
    match = position(yard(*["," * 10] * 7) + humans + 'step = 4\nzombies = { z1 = "4,2", z2 = "4,4" }')
    state, before = match.state, deepcopy(match.state)
    usual = Tactics(target_weights=TargetWeights(alone_cost=-30))  # Left to this, they would chase Jack.
    moves = playouts.close_in(state, list(state.zombies.values()), usual)
    first = next(moves)
    assert state == before
    for advice in chain([first], moves):
        match.play(advice.command)
    assert [zombie.at.x for zombie in state.zombies.values()] == [6, 6]


@pytest.mark.parametrize(
    ("level", "wound", "is_preferred"),
    [("hard", "torso", True), ("hard", "left-arm", False), ("normal", "torso", False)],
)
def test_hard_zombies_go_first_for_a_human_with_a_torso_wound(level, wound, is_preferred):
    match = position(
        yard("." * 5) + f'humans = {{ jeff = {{ at = "0,0", wounds = ["{wound}"] }}, jack.at = "4,0" }}'
    )
    added = remoteness(match.state, LEVELS[level].zombies.tactics.target_weights)
    assert (added["jeff"] < added["jack"]) == is_preferred


def test_tuning_discounts_luck():
    lucks = [{"hit": luck} for luck in (-1, 0, 1, 0)]
    assert tune.without_luck([1, 4, 5, 2], lucks) == pytest.approx([0, 1, 0, -1])


@pytest.mark.parametrize(("side", "name"), [("humans", "caution"), ("zombies", "wave")])
def test_tuning_moves_a_weight_toward_where_its_side_does_better(monkeypatch, side, name):
    usual = getattr(getattr(LEVELS["hard"], side), name)

    def play(level, seed):
        is_higher = getattr(getattr(level, side), name) > usual
        return float(is_higher == (side == "zombies")), Counter()

    monkeypatch.setattr(tune, "play", play)
    monkeypatch.setattr(tune, "Pool", ThreadPool)
    tuned = tune.play_round(LEVELS["hard"], range(40))
    assert getattr(getattr(tuned, side), name) == usual + tune.STEPS[side][name]


def test_a_zombie_whose_move_was_played_out_does_not_move_again(monkeypatch):
    def one_step(state, zombies, usual):
        yield Advice(Move("z1", Direction.E))

    monkeypatch.setattr(playouts, "close_in", one_step)
    match = position(yard(*["," * 12] * 3) + 'step = 4\nhumans.ted.at = "11,1"\nzombies.z1 = "0,1"')
    assert step(match) == ["z1 move e", "done"]
