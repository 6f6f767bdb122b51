"""The facts that a Safe House scene can test, besides the fields of the state and its pieces."""

from zombienightmare.core.words import read_number
from zombienightmare.games.safe_house.actions.base import movement_left
from zombienightmare.games.safe_house.charts import Item
from zombienightmare.games.safe_house.rules import harm
from zombienightmare.games.safe_house.state import State
from zombienightmare.kit.board_facts import BoardFacts
from zombienightmare.kit.facts import TRUTH, Facts, one_of

PIECE_FACTS: Facts = {
    "mp": (read_number, lambda state, name: movement_left(state, unit) if (unit := state.piece(name)) else 0),
    "health": (read_number, lambda state, name: unit.health if (unit := state.piece(name)) else 0),
}
SQUARE_FACTS: Facts = {
    "fire": (TRUTH, lambda state, at: at in harm.burning_squares(state)),
    "bomb": (TRUTH, lambda state, at: at in state.bombs),
    "crate": (TRUTH, State.has_crate),
    "objects": (one_of(Item), lambda state, at: state.objects.get(at)),
}


FACTS = BoardFacts(of_pieces=PIECE_FACTS, of_squares=SQUARE_FACTS)
