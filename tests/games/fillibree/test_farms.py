"""Both farms are laid out as the rulings describe, and `lambert` is the manual's house."""

from collections import Counter

import pytest

from tests.support.matches import fact, new_game
from zombienightmare.core.board.grid import DIRECTIONS
from zombienightmare.games import find_game
from zombienightmare.games.fillibree.rules.movement import plan_move
from zombienightmare.games.fillibree.state import places
from zombienightmare.games.fillibree.state.terrain import MapSide, Tile


@pytest.fixture(params=["lambert", "farmhouse"])
def state(request):
    return new_game(on=request.param).state


def reachable(state, start, human):
    seen, edge = {start}, [start]
    while edge:
        square = edge.pop()
        for step in (plan_move(state, square, direction, human) for direction in DIRECTIONS):
            if not isinstance(step, str) and step.landing not in seen:
                seen.add(step.landing)
                edge.append(step.landing)
    return seen


def test_thirteen_search_squares_a_floor_and_eleven_clearings_a_side(state):
    assert Counter(square.floor for square in state.terrain.find(Tile.SEARCH)) == {0: 13, 1: 13}
    assert [list(state.terrain.clearings(side)) for side in MapSide] == [list(range(2, 13))] * 4


def test_the_pile_holds_sixteen_objects_and_ten_blanks(state):
    assert (len(state.search_pile), state.search_pile.count("nothing")) == (26, 10)
    assert state.search_pile.count("liquor") == 4


def test_a_human_can_reach_every_search_square_and_the_radio(state):
    within = reachable(state, state.humans["gary"].at, human=True)
    assert set(state.terrain.find(Tile.SEARCH, Tile.RADIO)) <= within


def test_the_fence_seals_off_the_south_clearings_and_no_others(state):
    yard = reachable(state, state.truck.tank.shifted(-1, 0), human=False)
    for side in MapSide:
        assert {square in yard for square in state.terrain.clearings(side).values()} == {
            side is not MapSide.SOUTH
        }


def test_the_pump_serves_the_tank_only_once_the_truck_is_home(state):
    [pump], truck = state.terrain.find(Tile.PUMP), state.truck
    home_tank = truck.stop.shifted(0, 3)
    assert (home_tank.distance(pump), home_tank.shifted(0, -1).distance(pump)) == (2, 3)


def test_lambert_has_the_truck_out_front_the_pump_behind_and_the_shed_to_one_side():
    state = new_game(on=find_game().default_map).state
    (_, top, _), (right, bottom, _) = state.terrain.house
    [pump], [shed_door], truck = (
        state.terrain.find(Tile.PUMP),
        state.terrain.find(Tile.LOCKED_SHED_DOOR),
        state.truck,
    )
    doors = {places.name(state, at): at.y for at in state.terrain.find(Tile.LOCKED_HOUSE_DOOR)}
    assert doors == {"front door": top, "back door": bottom}
    assert truck.at.y < top < shed_door.y < bottom < pump.y
    assert shed_door.x > right
    assert truck.stop.y - truck.at.y >= 5


def test_lambert_starts_with_everyone_and_everything_where_the_rulings_put_them():
    state = new_game(on="lambert").state
    assert {name: places.name(state, human.at) for name, human in state.humans.items()} == {
        **dict.fromkeys(state.humans, "living room"),
        "jennifer": "kitchen",
    }
    lying = {
        (item, places.name(state, at))
        for at, pile in state.objects.items()
        for item in pile
        if item != "chair"
    }
    assert lying == {
        ("poker", "living room"),
        ("can", "shed"),
        ("shells", "shed"),
        ("lumber", "shed"),
        ("lumber", "side lot"),
    }
    furniture = {(kind, places.name(state, at)) for at, kind in state.furniture.items()}
    assert furniture == {
        ("sofa", "living room"),
        ("fridge", "kitchen"),
        ("stove", "kitchen"),
        ("cabinet", "dining room"),
    }


@pytest.mark.parametrize("on", ["lambert", "farmhouse"])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_opens_with_three_zombies_in_the_west_and_one_in_the_north(seed, on):
    match = new_game(seed, on)
    assert [match.state.zombies[name].at.x for name in ("harold", "elden", "z1")] == [0, 0, 0]
    assert (match.state.zombies["z2"].at.y, fact(match, "zombies")) == (0, "4")
    assert (fact(match, "melissa.carries"), fact(match, "truck.fuel")) == ("matches", "no")
