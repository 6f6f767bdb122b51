"""The masks of moves are read from one square of each kind, and must be right for all the others."""

import pytest

from tests.support.matches import new_game
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for
from zombienightmare.games.fillibree.routes.moves import moves_for


@pytest.mark.parametrize("on", ["lambert", "farmhouse", "motel", "cabin"])
@pytest.mark.parametrize("walker", [Walker.HUMAN, Walker.ZOMBIE])
def test_every_square_has_the_moves_and_attacks_that_the_rules_give_it(on, walker):
    state = new_game(1, on).state
    moves, graph = moves_for(state, walker), graph_for(state, walker)
    for square in filter(graph.can_stand, state.terrain.tiles):
        near = [edge.to for edge in graph.exits(square) if edge.open and edge.cost == 1]
        assert moves.walk(moves.bit[square], 1).reached == moves.mask([square, *near]), square
        if walker is Walker.ZOMBIE:
            assert moves.attacks.forward(moves.bit[square]) == moves.mask(graph.targets(square)), square
