"""The farmhouse is laid out as the rulings describe."""

from collections import Counter

import pytest

from tests.support.matches import fact, new_game
from zombienightmare.core.board.grid import DIRECTIONS, Square
from zombienightmare.games.fillibree.rules.movement import stride
from zombienightmare.games.fillibree.state.terrain import MapSide, Tile


@pytest.fixture
def state():
    return new_game().state


def reachable(state, start, human):
    seen, edge = {start}, [start]
    while edge:
        square = edge.pop()
        for step in (stride(state, square, direction, human) for direction in DIRECTIONS):
            if not isinstance(step, str) and step.landing not in seen:
                seen.add(step.landing)
                edge.append(step.landing)
    return seen


def test_thirteen_search_squares_a_floor_and_eleven_clearings_a_side(state):
    assert Counter(square.floor for square in state.plan.find(Tile.SEARCH)) == {0: 13, 1: 13}
    assert [list(state.plan.clearings(side)) for side in MapSide] == [list(range(2, 13))] * 4


def test_the_pile_holds_sixteen_objects_and_ten_blanks(state):
    assert (len(state.search_pile), state.search_pile.count("nothing")) == (26, 10)
    assert state.search_pile.count("liquor") == 4


def test_a_human_can_reach_every_search_square_and_the_radio(state):
    within = reachable(state, state.humans["gary"].at, human=True)
    assert set(state.plan.find(Tile.SEARCH, Tile.RADIO)) <= within


def test_the_fence_seals_off_the_south_clearings_and_no_others(state):
    yard = reachable(state, Square(21, 14), human=False)
    for side in MapSide:
        assert {square in yard for square in state.plan.clearings(side).values()} == {
            side is not MapSide.SOUTH
        }


def test_the_pump_serves_the_tank_only_once_the_truck_is_home(state):
    [pump], truck = state.plan.find(Tile.PUMP), state.truck
    home_tank = truck.stop.shifted(0, 3)
    assert (home_tank.distance(pump), home_tank.shifted(0, -1).distance(pump)) == (2, 3)


@pytest.mark.parametrize("seed", range(5))
def test_a_game_opens_with_three_zombies_in_the_west_and_one_in_the_north(seed):
    match = new_game(seed)
    assert [match.state.zombies[name].at.x for name in ("harold", "elden", "z1")] == [0, 0, 0]
    assert (match.state.zombies["z2"].at.y, fact(match, "zombies")) == (0, "4")
    assert (fact(match, "melissa.carries"), fact(match, "truck.fuel")) == ("matches", "no")
