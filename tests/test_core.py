from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.support import fact, new_game, play, position
from zombienightmare.core.board import sight
from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.rules.checks import Check, Needs, Roll
from zombienightmare.core.rules.dice import Dice, Die
from zombienightmare.games import find_game

GRAMMAR = find_game().grammar


def test_sight_is_symmetric():
    rng = Random(1)
    squares = [Square(x, y) for x, y in product(range(7), repeat=2)]
    answers = set()
    for _ in range(40):
        walls = set(rng.sample(squares, 12))
        for start, end in (rng.sample(squares, 2) for _ in range(60)):
            there = sight.is_clear(start, end, walls.__contains__)
            assert there == sight.is_clear(end, start, walls.__contains__)
            answers.add(there)
    assert answers == {True, False}


@pytest.mark.parametrize(("walls", "clear"), [([(1, 0)], True), ([(0, 1)], True), ([(1, 0), (0, 1)], False)])
def test_a_corner_blocks_only_with_both_its_squares(walls, clear):
    blocks = {Square(*wall) for wall in walls}.__contains__
    assert sight.is_clear(Square(0, 0), Square(2, 2), blocks) == clear


def test_seeded_dice_are_fair_and_repeatable():
    def rolls(seed):
        dice = Dice(seed)
        return [dice.roll(Die("hit")) for _ in range(6000)]

    assert rolls(7) == rolls(7) != rolls(8)
    counts = Counter(rolls(7))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared, p = 0.001


def test_a_roll_shows_its_modifiers_and_its_odds():
    check = Check(Die("panic", 2), Needs.BELOW, ("rating", 11), (("setup", -1),), (("fire", 2), ("none", 0)))
    assert check.chance == Fraction(21, 36)  # 7 or less
    assert str(Roll(check, 8)) == "rolled 10 (dice 8, fire +2), needed under 10 (rating 11, setup -1)"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "empty"),
        ("jack", "what should jack do"),
        ("jak move e", "did you mean 'jack'"),
        ("jack mvoe e", "did you mean 'move'"),
        ("jack move", "write move DIRECTION"),
        ("jack take shotgnu", "did you mean 'shotgun'"),
        ("jack lock here", "not a square"),
        ("jack attack bob", "unknown name"),
        ("jack wait please", "unknown word 'please'"),
        ("move e", "who should do that"),
        ("arrive north two", "not a number"),
    ],
)
def test_a_malformed_command_says_what_is_wrong(text, complaint):
    with pytest.raises(Invalid, match=complaint):
        GRAMMAR.parse(text)


def test_a_command_with_no_name_is_for_the_selected_piece():
    assert list(map(str, GRAMMAR.parse("MOVE e  NE", selected="ted"))) == ["ted move e", "ted move ne"]


def test_undo_goes_back_to_the_last_roll_and_no_further():
    match = position('map.ground = ",,,,,"\nhumans.jack.at = "0,0"\nzombies.z1 = "2,0"\ndice.hit = [6]')
    play(match, "jack move e", "jack attack z1", "jack move w e")
    assert match.log.text.endswith("jack move w\njack move e\n")
    match.undo()
    match.undo()
    assert match.log.text == "start\njack move e\njack attack z1 | hit 6\n"
    assert (fact(match, "jack.at"), fact(match, "jack.mp")) == ("1,0", "5")
    assert match.log.lines == ["start", "jack move e", "jack attack z1 | hit 6"]
    with pytest.raises(Refused, match="Nothing to undo"):
        match.undo()


def test_undo_closes_when_the_player_changes():
    match = new_game()
    play(match, "done", "done", "gary move n")
    assert match.can_undo
    play(match, "done")
    assert not match.can_undo


def test_the_return_match_swaps_players_and_carries_points():
    match = position('map.ground = ",C"\nhumans.jack.at = "0,0"\ndice.woods = [9]')
    match.setup.players["zombies"] = "random"
    play(match, "jack move e")
    second = match.return_match(seed=2)
    assert (second.player("humans"), second.player("zombies")) == ("random", "player")
    assert second.points() == {"humans": 0, "zombies": 3}
