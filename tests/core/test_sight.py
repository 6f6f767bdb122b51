"""Lines of sight."""

from itertools import product
from random import Random

import pytest

from zombienightmare.core.board import sight
from zombienightmare.core.board.grid import Square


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
