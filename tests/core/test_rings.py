"""Searching a ring of squares at a time gives what searching square by square does."""

from random import Random

import pytest

from zombienightmare.core.board.grid import DIRECTIONS, Square
from zombienightmare.core.board.masks import Links, Numbering, overlaps
from zombienightmare.core.board.paths import BARRED, cheapest_costs
from zombienightmare.core.board.rings import flood

BOARD = Numbering(7, 5, 2)


def test_a_mask_holds_the_squares_on_the_board():
    squares = [Square(6, 4, 1), Square(3, 0, 1), Square(0, 0)]
    assert BOARD.members(BOARD.mask([*squares, Square(7, 0), Square(-1, 2)])) == squares


@pytest.mark.parametrize("centre", [Square(0, 0), Square(6, 4, 1), Square(3, 2)])
@pytest.mark.parametrize("radius", [0, 1, 2, 9])
def test_around_covers_both_floors_and_stops_at_the_edges(centre, radius):
    assert set(BOARD.members(BOARD.around(centre, radius))) == {
        at for at in BOARD.squares if at.distance(centre) <= radius
    }


def test_overlaps_are_counted_up_to_a_limit():
    assert overlaps([0b0111, 0b0011, 0b1001, 0b0001], 3) == [0b1111, 0b0011, 0b0001]


def test_links_that_are_discarded_lead_neither_way():
    one, two, three = (BOARD.bit[Square(x, 1)] for x in (1, 2, 3))
    links = Links()
    links.add(one | two, 1)
    links.discard(one)
    assert (links.forward(one | two), links.backward(two | three)) == (three, two)


@pytest.mark.parametrize("seed", range(20))
def test_a_flood_costs_the_same_as_a_search_of_single_squares(seed):
    rng, links, entries = (
        Random(seed),
        {cost: Links() for cost in (1, 2, 4)},
        {at: [] for at in BOARD.squares},
    )
    for start in BOARD.squares:
        for end in [
            *map(start.step, rng.sample(DIRECTIONS, 4)),
            *[start.other_floor()] * (rng.random() < 0.1),
        ]:
            if end in entries:
                entries[end].append((start, cost := rng.choice(list(links))))
                links[cost].add(BOARD.bit[start], BOARD.squares.index(end) - BOARD.squares.index(start))
    goal, other, *rest = rng.sample(BOARD.squares, 22)
    tolls = {3: rest[:8], 11: [goal, *rest[8:16]]}
    blocked = rest[16:]
    expected = cheapest_costs(
        {goal: 0, other: 5},
        entries.get,
        {at: toll for toll in tolls for at in tolls[toll]} | dict.fromkeys(blocked, BARRED),
    )
    expected = {at: cost for at, cost in expected.items() if at not in blocked}

    def search(**limits):
        starts, steps = (
            {0: BOARD.bit[goal], 5: BOARD.bit[other]},
            [(cost, way.backward) for cost, way in links.items()],
        )
        masks = {toll: BOARD.mask(squares) for toll, squares in tolls.items()}
        return flood(BOARD, starts, steps, tolls=masks, blocked=BOARD.mask(blocked), **limits)

    everywhere = BOARD.mask(BOARD.squares)
    assert search().by_square(everywhere) == expected
    assert [search().cost(at) for at in rest] == [expected.get(at, BARRED) for at in rest]
    assert search(limit=7).by_square(everywhere) == {at: cost for at, cost in expected.items() if cost <= 7}
    assert search(until=BOARD.bit[other]).cost(other) == expected[other]
