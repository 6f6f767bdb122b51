"""The facts that a scene can expect, besides the fields of the state and its pieces."""

from typing import Any

from zombienightmare.core.words import read_number
from zombienightmare.games.twilight.charts import Gear, Token
from zombienightmare.games.twilight.state import Ask
from zombienightmare.games.twilight.state.town import LEGEND
from zombienightmare.kit.board_facts import BoardFacts
from zombienightmare.kit.facts import Facts, one_of


def _of_human(read_fact: Any) -> Any:
    """Wrap `read_fact(human)` as a function of a state and a piece's name, which gives None for a non-human."""
    return lambda state, name: read_fact(state.humans[name]) if name in state.humans else None


GAME_FACTS: Facts = {
    "ask": (one_of(Ask), lambda state, _: state.pending.ask),
    "to-place": (read_number, lambda state, _: state.scatter.left if state.scatter else 0),
    "short": (read_number, lambda state, _: state.bout.short),
}
PIECE_FACTS: Facts = {
    "vp": (str, _of_human(lambda human: human.vp)),
    "items": (one_of(Gear), _of_human(lambda human: [item.kind for item in human.items])),
    "charges": (read_number, _of_human(lambda human: sum(item.charges for item in human.items))),
    "ally": (read_number, _of_human(lambda human: human.ally and human.ally.number)),
    "ally-lives": (read_number, _of_human(lambda human: human.ally and human.ally.lives)),
}
SQUARE_FACTS: Facts = {
    "token": (one_of(Token), lambda state, at: state.tokens.get(at)),
    "items": (one_of(Gear), lambda state, at: [item.kind for item in state.floor.get(at, ())]),
    "ally": (read_number, lambda state, at: [ally.number for ally in state.waiting if ally.at == at]),
    # The square's character is given in lower case, so the legend's "H" and "T" become "h" and "t".
    "ground": (one_of(LEGEND.keys() | {"h", "t"}), lambda state, at: state.map[at].lower()),
    "tile": (str, lambda state, at: state.map.name_at(at)),
}


FACTS = BoardFacts(GAME_FACTS, PIECE_FACTS, SQUARE_FACTS)
