"""A zombie moves two squares and strikes a third, and Ted moves five."""

import pytest

from tests.support.matches import fact, play, position
from tests.support.positions import yard
from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.retreats import retreats


def best(text, **plan):
    state = position(text).state
    return next(retreats(state, state.humans["ted"], Danger(state), **plan))


def test_the_best_retreat_is_just_out_of_reach_and_its_steps_lead_there():
    match = position(yard("." * 20) + 'humans.ted.at = "1,0"\nzombies.z1 = "0,0"')
    retreat = next(retreats(match.state, match.state.humans["ted"], Danger(match.state)))
    play(match, *(f"ted move {step}" for step in retreat.steps))
    assert (fact(match, "ted.at"), str(retreat.square), retreat.attackers) == ("4,0", "4,0", 0)


def test_with_nowhere_safe_the_fewest_attackers_are_best():
    zombies = 'zombies = { z1 = "0,0", z2 = "0,1", z3 = "6,0" }'
    retreat = best(yard(".......", ".......") + 'humans.ted.at = "2,0"\n' + zombies)
    assert (retreat.square.x >= 4, retreat.attackers) == (True, 1)


def test_a_dead_end_is_passed_over_for_a_square_that_is_farther():
    text = (
        yard(".....########", "#.###########", "#............") + 'humans.ted.at = "1,1"\nzombies.z1 = "0,0"'
    )
    assert best(text).square.y == 2


@pytest.mark.parametrize(("friend", "square"), [("5,0", "6,0"), ("15,0", "14,0")])
def test_of_two_safe_sides_the_one_with_a_friend_is_best(friend, square):
    humans = f'humans = {{ ted.at = "10,0", jack.at = "{friend}" }}\nzombies.z1 = "10,1"'
    assert str(best(yard("." * 21, "##########.##########") + humans).square) == square


def test_a_retreat_leaves_the_fire_even_for_a_zombies_reach():
    text = yard("....") + 'humans.ted.at = "0,0"\nzombies.z1 = "3,0"\nfires = ["0,0"]'
    assert best(text).square != Square(0, 0)


@pytest.mark.parametrize(("without", "attackers"), [("", 1), ("z1", 0)])
def test_a_retreat_can_be_planned_from_the_square_of_a_blow(without, attackers):
    text = yard("." * 20) + 'humans.ted.at = "5,0"\nzombies.z1 = "0,0"'
    assert best(text, start=Square(1, 0), points=1, without=without).attackers == attackers


@pytest.mark.parametrize(("points", "square"), [(2, "2,0"), (3, "4,0")])
def test_the_last_point_is_kept_for_turning_round_unless_it_gets_the_human_clear(points, square):
    humans = 'humans = { ted.at = "1,0", jack.at = "9,0" }\nzombies.z1 = "0,0"'
    assert str(best(yard("." * 20) + humans, points=points).square) == square
