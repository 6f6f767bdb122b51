"""The warnings are true: nobody is attacked who was not marked, and no push beats the chance that was shown."""

from fractions import Fraction
from random import Random

import pytest

from scripts.audit_warnings import audit
from tests.support.matches import new_game, play, position
from tests.support.positions import yard
from tests.support.soak import length
from zombienightmare.core.board.grid import Square, within
from zombienightmare.games.fillibree.routes.breaches import best_chance
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.lines_of_fire import seen_from
from zombienightmare.games.fillibree.rules.geometry import sees
from zombienightmare.games.fillibree.state.terrain import LINKS

GAMES = length(1, 50)
DOORWAY = yard("########", "#...#..#", "#......#", "#...#..#", "########") + 'humans.jack.at = "5,2"\n'
HALL = yard("." * 16) + 'humans.jack.at = "{},0"\n'
INSANE = 'humans.jennifer = {{ at = "0,0", nerve = "insane"{} }}\n'


def line(text):
    match = position(text)
    return ". ".join(clause.wordings[0] for clause in match.game.presenter.situation(match.state))


def is_marked(text, name="jack"):
    state = position(text).state
    danger = Danger(state)
    assert (state.humans[name].at in danger) == bool(danger.attackers_of(state.humans[name]))
    return state.humans[name].at in danger


@pytest.mark.parametrize(
    ("zombies", "marked"),
    [
        ('{ z1 = "3,1", z2 = "3,2" }', True),
        ('{ z2 = "3,2" }', False),  # Wrecking the fridge uses up its one action.
        ('{ z1 = "1,1", z2 = "3,2" }', True),
        (
            '{ z1 = "1,1", z2 = "1,2" }',
            False,
        ),  # Either can wreck it, but neither can get as far as its square.
    ],
)
def test_one_zombie_can_wreck_furniture_for_another(zombies, marked):
    assert is_marked(DOORWAY + f'furniture = {{ "4,2" = "fridge" }}\nzombies = {zombies}') == marked


@pytest.mark.parametrize(
    ("holding", "lying", "farthest"),
    [
        ("", "", 7),  # She moves 6, and strikes the next square.
        (', carries = ["shotgun"]', "", 11),  # It weighs 1, and its range is 6.
        (', carries = ["shotgun"]', "rounds.shotgun = 0", 6),
        ("", 'objects."2,0" = ["shotgun"]', 11),
        ("", 'objects."6,0" = ["shotgun"]', 12),  # With no point left to lose, its weight costs nothing.
        ("", 'objects."7,0" = ["shotgun"]', 7),
        (', carries = ["molotov:2"]', "", 13),  # She throws 4, and it may land 2 beyond and burn 1 more.
        (', wounds = ["left-leg", "right-leg"]', "", 2),
    ],
)
def test_an_insane_jennifer_reaches_as_far_as_her_legs_and_her_best_weapon(holding, lying, farthest):
    scene = HALL + INSANE.format(holding).replace("{", "{{").replace("}", "}}") + lying
    assert is_marked(scene.format(farthest))
    assert not is_marked(scene.format(farthest + 1))


def test_the_line_names_jennifer_and_does_not_mark_her_as_her_own_victim():
    assert line(HALL.format(3) + INSANE.format("")).startswith("Jack in reach of Jennifer. ")


@pytest.mark.parametrize(("fire", "marked"), [("13,0", True), ("12,0", False)])
def test_jennifer_counts_if_her_husband_can_walk_into_a_fire(fire, marked):
    scene = HALL.format(3) + f'humans.jennifer.at = "0,0"\nzombies.harold = "15,0"\nfires = ["{fire}"]'
    assert is_marked(scene) == marked


def test_jennifer_can_break_a_window_for_a_zombie():
    house = yard(",,#.......", ",,W.......", ",,#.......") + 'zombies.z1 = "1,1"\nhumans.jack.at = "4,1"\n'
    helpless = 'humans.jennifer = {{ at = "{},1", nerve = "insane", wounds = ["left-arm", "right-arm"] }}'
    assert is_marked(house + helpless.format(6))
    assert not is_marked(house + helpless.format(8))


@pytest.mark.parametrize("on", ["lambert", "motel"])
def test_the_squares_seen_at_once_are_those_that_the_rule_gives_one_by_one(on):
    state = new_game(1, on).state
    board, ground = (
        Danger(state).numbering,
        [at for at, tile in state.terrain.tiles.items() if tile.human_cost],
    )
    for start in Random(1).sample(ground, 25):
        near = (at.on(floor) for at in within(start, 6) for floor in state.terrain.floors)
        seen = {at for at in near if at in state.terrain and sees(state, start, at)}
        seen |= {at.other_floor() for at in seen if state.terrain[at] in LINKS}
        found = set(board.members(seen_from(state, board.bit[start], 6)))
        assert found & set(ground) == seen & set(ground), start


def chance(middle, zombies, more=""):
    rows = [f",,,,{tile}....." for tile in f"##{middle}##"]
    crowd = ", ".join(f'z{number} = "{at}"' for number, at in enumerate(zombies.split(), 1))
    state = position(yard(*rows) + f"zombies = {{ {crowd} }}\n" + (more or 'humans.ted.at = "7,0"')).state
    return best_chance(Danger(state), Square(4, 2))


@pytest.mark.parametrize(
    ("zombies", "expected"),
    [
        ("0,2", None),
        ("1,2", Fraction(1, 6)),
        ("1,2 1,1", Fraction(2, 6)),
        ("1,2 5,2", 1 - Fraction(5, 6) ** 2),  # They cannot touch each other, so each breaches alone.
        ("1,2 1,1 1,3", 1 - Fraction(4, 6) ** 2),  # Two breachers share one contributor.
        ("1,2 0,2", Fraction(1, 6)),  # The second would touch the breacher, but not the window.
        ("1,2 1,1 0,2", Fraction(3, 6)),
    ],
)
def test_the_best_push_on_a_window(zombies, expected):
    assert chance("W", zombies) == expected


def test_a_door_does_not_hold_if_another_zombie_can_wreck_what_is_behind_it():
    fridge = 'humans.ted.at = "7,0"\nfurniture."5,1" = "fridge"'
    assert chance("+", "3,2", fridge) == 0
    assert chance("+", "3,2 9,1", fridge) == 0
    assert chance("+", "3,2 8,1", fridge) == Fraction(1, 6)


def test_a_door_does_not_hold_if_another_zombie_can_kill_whoever_leans_on_it():
    def leaning(zombies):
        rows = [",,,,#.....", ",,,,+.....", ",,,,#....."]
        match = position(yard(*rows) + f'humans.ted.at = "5,1"\nzombies = {{ z1 = "3,1", z2 = "{zombies}" }}')
        play(match, "ted add-weight 4,1")
        return best_chance(Danger(match.state), Square(4, 1))

    assert leaning("9,1") == 0
    assert leaning("8,1") == Fraction(1, 6)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize(
    ("on", "zombies", "is_mad"),
    [("lambert", "normal", False), ("cabin", "normal", True), ("cabin", "random", True)],
)
def test_nobody_is_attacked_who_was_not_marked_and_no_push_beats_its_figure(on, zombies, is_mad, seed):
    tally = audit(on, seed, zombies, drives_jennifer_insane=is_mad)
    # In this one game, the random zombies never attack or push, so there is nothing to check.
    assert tally["attacks"] + tally["pushes"] > 0 or (zombies, seed) == ("random", 25)
    assert (tally["unmarked attacks"], tally["pushes that beat the figure"]) == (0, 0)


@pytest.mark.parametrize(("zombies", "seed"), [("normal", 11), ("random", 10)])
def test_a_second_shotgun_and_walking_jennifer_up_to_a_zombie_are_foreseen(zombies, seed):
    tally = audit("cabin", seed, zombies, drives_jennifer_insane=True)
    assert (tally["attacks"] > 0, tally["unmarked attacks"]) == (True, 0)
