"""The masks of moves are read from one square of each kind, and must be right for all the others."""

from random import Random

import pytest

from tests.support.matches import new_game
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for
from zombienightmare.games.fillibree.routes.moves import moves_for
from zombienightmare.games.fillibree.state.pieces import Lock
from zombienightmare.games.fillibree.state.terrain import Tile


def with_fixtures_everywhere(state):
    """Scatter furniture and barricades, break a door of the truck, and break every other window."""
    squares = Random(1).sample(
        [at for at in state.terrain.find(Tile.GRASS, Tile.FLOOR) if not state.truck_part(at)], 30
    )
    state.furniture |= dict.fromkeys(squares[:15], next(iter(state.furniture.values())))
    state.barricades |= {at: [Item.LUMBER] for at in squares[15:]}
    state.truck.driver_door = Lock.BROKEN
    for at in state.terrain.find(Tile.WINDOW)[::2]:
        state.terrain[at] = Tile.BROKEN_WINDOW
    return state


@pytest.mark.parametrize(
    ("on", "change"),
    [
        *((on, None) for on in ("lambert", "farmhouse", "motel", "cabin")),
        ("farmhouse", with_fixtures_everywhere),
    ],
)
@pytest.mark.parametrize("walker", Walker)
def test_every_square_has_the_moves_and_attacks_that_the_rules_give_it(on, change, walker):
    state = new_game(1, on).state
    moves_for(state, walker)
    state = change(state) if change else state
    moves, graph = moves_for(state, walker), graph_for(state, walker)
    for square in filter(graph.can_stand, state.terrain.tiles):
        exits, bit = graph.exits(square), moves.bit[square]
        for cost, links in moves._open.items():
            assert links.forward(bit) == moves.mask(it.to for it in exits if it.open and it.cost == cost), (
                square
            )
        for cost, links in moves._open_or_closed.items():
            assert links.forward(bit) == moves.mask(it.to for it in exits if it.cost == cost), square
        assert {edge.cost for edge in exits if edge.open} <= moves._open.keys()
        if walker is Walker.ZOMBIE:
            assert moves.attacks.forward(bit) == moves.mask(graph.targets(square)), square
