"""What each of the `hard` humans' weights changes, and when it must change nothing."""

from random import Random

import pytest
from attrs import evolve

from tests.support.matches import position
from tests.support.positions import yard
from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.bots.humans.weights import Weights
from zombienightmare.games.fillibree.bots.levels import LEVELS

CORRIDOR = yard("." * 12)


def added_costs(scene, name, **weight):
    """Return how much one weight adds to the cost of stopping in each square of the corridor."""
    state, squares = position(CORRIDOR + scene).state, [Square(x, 0) for x in range(12)]
    views = HumanView(state, Weights()), HumanView(state, Weights(**weight))
    before, after = (view.dangers(state.humans[name], view.moves.mask(squares), 0) for view in views)
    return [after[square] - before[square] for square in squares]


def commands(match, **weights):
    played = []
    for advice in evolve(LEVELS["normal"], humans=Weights(**weights)).play(match.state, Random(1)):
        match.play(advice.command)
        played.append(str(advice.command))
    return played


@pytest.mark.parametrize(("wounds", "is_warier"), [([], False), (["left-arm"], False), (["left-leg"], True)])
def test_only_the_lame_keep_farther_from_zombies(wounds, is_warier):
    scene = f'humans.ted = {{ at = "5,0", wounds = {wounds} }}\nzombies.z1 = "11,0"'
    added = added_costs(scene, "ted", lame_wariness=1)
    assert (added[7] > added[0]) == is_warier


@pytest.mark.parametrize(
    ("name", "zombie", "keeps_apart"),
    [("jennifer", "harold", True), ("jennifer", "z1", False), ("ted", "harold", False)],
)
def test_jennifer_keeps_apart_while_her_family_may_yet_be_destroyed(name, zombie, keeps_apart):
    scene = f'humans = {{ {name}.at = "3,0", jack.at = "0,0" }}\nzombies.{zombie} = "11,0"'
    added = added_costs(scene, name, aloofness=1)
    assert (added[1] > added[6]) == keeps_apart


@pytest.mark.parametrize(("carries", "is_feared_less"), [([], True), (["knife"], False)])
def test_an_insane_jennifer_is_feared_less_if_she_is_unarmed(carries, is_feared_less):
    scene = (
        f'humans.ted.at = "0,0"\nhumans.jennifer = {{ at = "4,0", nerve = "insane", carries = {carries} }}'
    )
    assert (added_costs(scene, "ted", fist_share=0.2)[2] < 0) == is_feared_less


@pytest.mark.parametrize(("friend_at", "spared"), [(3, [0, 1]), (9, [])])
def test_a_friends_last_safe_squares_are_left_free(friend_at, spared):
    scene = f'humans.ted.at = "0,0"\nhumans.jack.at = "{friend_at},0"\nzombies.z1 = "5,0"'
    if friend_at == 9:  # He is just as threatened here, but has no safe square to keep.
        scene += '\nzombies.z2 = "11,0"'
    added = added_costs(scene, "ted", courtesy=1)
    assert [x for x, cost in enumerate(added) if cost] == spared


@pytest.mark.parametrize(("turn", "attacks"), [(1, True), (38, False)])
def test_a_kill_is_worth_a_risk_early_in_the_night_but_not_late(turn, attacks):
    ted = 'humans.ted = { at = "0,0", carries = ["knife"] }'
    match = position(f'{CORRIDOR}turn = {turn}\n{ted}\nzombies.z1 = "6,0"\ndice.hit = [6]')
    assert ("ted attack z1" in commands(match, zeal=20, early_zeal=1, caution=20)) == attacks


@pytest.mark.parametrize(("radio_fitness", "operator"), [(0, "jack"), (25, "jennifer")])
def test_the_radio_is_left_to_jennifer(radio_fitness, operator):
    match = position(yard("R....", ".....") + 'humans = { jack.at = "1,0", jennifer.at = "3,1" }')
    commands(match, radio_fitness=radio_fitness)
    assert match.state.humans[operator].at == Square(0, 0)
