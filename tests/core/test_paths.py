"""The searches that every game shares. Replays and generated farms depend on the order of their results."""

from zombienightmare.core.board.grid import ORTHOGONAL, Square, sides
from zombienightmare.core.board.paths import cheapest_costs, flood_fill, shortest_routes

ROOM = [Square(x, y) for y in range(3) for x in range(3)]
EXITS = {at: {way: at.step(way) for way in ORTHOGONAL if at.step(way) in ROOM} for at in ROOM}


def test_a_flood_fill_gives_the_nearest_first_in_the_order_of_the_neighbours():
    steps = flood_fill([Square(5, 5), Square(0, 0)], sides, most_steps=1)
    assert " ".join(map(str, steps)) == "5,5 0,0 5,4 6,5 5,6 4,5 0,-1 1,0 0,1 -1,0"
    assert list(steps.values()) == [0] * 2 + [1] * 8


def test_a_route_goes_round_what_blocks_it_and_takes_the_first_of_equal_ways():
    def routes(most):
        return shortest_routes(Square(1, 0), EXITS, lambda at, way, to: to != Square(1, 1), most)

    assert "".join(routes(4)[Square(1, 2)]) == "essw"
    assert set(ROOM) - routes(3).keys() == {Square(1, 1), Square(1, 2)}


def test_the_search_for_costs_stops_at_the_nearest_of_the_squares_that_it_wants():
    costs = cheapest_costs(
        {Square(0, 0): 0}, lambda at: [(at.shifted(1, 0), 2)], {Square(1, 0): 5}, {Square(2, 0), Square(9, 0)}
    )
    assert costs == {Square(0, 0): 0, Square(1, 0): 2, Square(2, 0): 9}
