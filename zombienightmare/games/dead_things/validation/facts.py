"""The facts that a Dead Things scene can test, besides the fields of the state and its pieces."""

from zombienightmare.core.words import read_number
from zombienightmare.games.dead_things.state import SEATS
from zombienightmare.kit.board_facts import BoardFacts
from zombienightmare.kit.facts import Facts, one_of

GAME_FACTS: Facts = {
    "mp": (read_number, lambda state, _: state.movement_left),
    "roller": (one_of(SEATS), lambda state, _: state.roller),
}


FACTS = BoardFacts(GAME_FACTS)
