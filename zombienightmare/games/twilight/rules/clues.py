"""The search for the Mayor, in a scenario with clues.

She is under no token until one is turned over, so there is no secret to keep. Each face-down token in a place that
the clues have left is as likely to be her as any other.
"""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.twilight.charts import Token
from zombienightmare.games.twilight.rules.random_choice import pick_random
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import CACHE, tile_title

WITNESS_CLUES = 3  # An ally rules out this many places, and any other token one.
FEW_PLACES = 3  # Once no more than this many places are left, a clue names them.


def hiding_places(state: State) -> list[str]:
    """Return the name of a suspected place once for each face-down token that it has, or will have once laid."""
    town = state.map
    laid = [town.name_at(at) for at, token in state.tokens.items() if token is Token.UNKNOWN]
    to_come = [
        name
        for name in (*state.stack, state.drawn)  # These tiles are yet to be laid.
        for row in town.box.get(name, ())  # The box holds each tile's drawing.
        for _ in range(row.count(CACHE))  # Each '?' square in the drawing will get a token.
    ]
    return [name for name in (*laid, *to_come) if name in state.suspects]


def drop_empty_places(state: State) -> None:
    """Stop suspecting the places that have no face-down token left."""
    places = hiding_places(state)
    state.suspects = [name for name in state.suspects if name in places]


def is_mayor_at(referee: Referee[State], square: Square) -> bool:
    """Decide whether a face-down token is the Mayor. If N tokens could be her, the chance is one in N."""
    state = referee.state
    if state.map.name_at(square) not in state.suspects:
        return False
    return pick_random(referee, range(len(hiding_places(state)))) == 0


def eliminate_suspects(referee: Referee[State], human: Human, token: Token) -> None:
    """Give the clue for a token that a human turned over: rule out random places for the Mayor, but never the last."""
    suspects = referee.state.suspects
    count = min(len(suspects) - 1, WITNESS_CLUES if token.category == "ally" else 1)
    ruled_out = [suspects.pop(pick_random(referee, range(len(suspects)))) for _ in range(count)]
    if ruled_out:
        few_are_left = len(suspects) <= FEW_PLACES
        news = f"is at the {_names(suspects)}" if few_are_left else f"is not at the {_names(ruled_out)}"
        kind = EventKind.PROGRESS if len(suspects) == 1 else EventKind.OTHER
        referee.tell(f"A clue: the Mayor {news}.", Tone.GOOD, kind=kind, actor=human)


def _names(places: list[str]) -> str:
    return listed(map(tile_title, sorted(places)), "or")


def decide_where_mayor_was(referee: Referee[State]) -> None:
    """Pick a place where the Mayor was hiding, so that a game which ends before she is found can name it."""
    if places := hiding_places(referee.state):
        referee.state.mayor_was_at = pick_random(referee, places)
