"""The facts that a Fuel Run scene can test, besides the fields of the state and its pieces."""

from zombienightmare.core.words import read_number
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.charts import Token
from zombienightmare.games.fuel_run.state import State
from zombienightmare.kit.board_facts import BoardFacts
from zombienightmare.kit.facts import TRUTH, Facts, one_of

# Each fact has a parser for the word that a scene expects, and a function that finds the actual value.
GAME_FACTS: Facts = {
    "pool": (read_number, lambda state, _: state.pool),
    "activations": (read_number, lambda state, _: rules.activations_left(state)),
}
PIECE_FACTS: Facts = {
    "ap": (
        read_number,
        lambda state, name: rules.points_left(state, piece) if (piece := state.piece(name)) else 0,
    )
}
SQUARE_FACTS: Facts = {
    "token": (one_of(Token), lambda state, at: state.tokens.get(at)),
    "fuel": (TRUTH, lambda state, at: at in state.fuel),
    "goo": (TRUTH, State.is_goo),
    "burrow": (TRUTH, lambda state, at: at in state.burrows),
}


FACTS = BoardFacts(GAME_FACTS, PIECE_FACTS, SQUARE_FACTS)
