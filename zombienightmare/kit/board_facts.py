"""The facts that a scene can expect of any game on a `BaseState`."""

from typing import Any, get_args

from attrs import field, fields_dict, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Fact, Game
from zombienightmare.core.state import Status
from zombienightmare.core.words import read_number
from zombienightmare.kit.board import BaseState, Side
from zombienightmare.kit.facts import TRUTH, Facts, fields_as_facts, look_up, one_of
from zombienightmare.kit.game import ZOMBIE_NAME

SQUARE_FACTS: Facts = {"occupant": (str, lambda state, at: (piece := state.occupant(at)) and piece.name)}
PIECE_FACTS: Facts = {"status": (one_of(Status), BaseState.status)}


@frozen
class BoardFacts:
    """The named values, or facts, that a scene can check in one game, as in `expect z1.at 3,4`.

    Each plain field of the state and of a piece is a fact already. These tables add the ones that are worked out.
    """

    of_game: Facts = field(factory=dict)
    of_pieces: Facts = field(factory=dict)
    of_squares: Facts = field(factory=dict)

    def find(self, game: Game[Any], name: str) -> Fact:
        """Return the fact with a name such as `turn`, `z1.at` or `3,4.occupant`."""
        subject, _, aspect = name.rpartition(".")
        if not subject:
            return look_up(_facts_of_game(game) | self.of_game, None, aspect)
        if subject[0].isdigit():
            return look_up(SQUARE_FACTS | self.of_squares, Square.read(subject), aspect)
        return look_up(_fields_of_piece(game, subject) | PIECE_FACTS | self.of_pieces, subject, aspect)


def _fields_of_piece(game: Game[Any], name: str) -> Facts:
    """Return the facts that a scene can check on the named piece: one for each plain field of its class."""
    game.grammar.read(str, name)  # This refuses a name that the game does not know.
    pieces_field = fields_dict(game.state_type)["zombies" if ZOMBIE_NAME.fullmatch(name) else "humans"]
    _, piece_type = get_args(pieces_field.type)  # The field's type is `dict[str, piece_type]`.
    return fields_as_facts(piece_type, BaseState.piece)


def _facts_of_game(game: Game[Any]) -> Facts:
    """Return the facts about the whole game that a scene can check, such as `turn`, `over` and `winner`."""
    read_winner = one_of((*Side, *game.seats))
    return {
        **fields_as_facts(game.state_type, lambda state, _: state),
        "zombies": (read_number, lambda state, _: len(state.zombies)),
        "over": (TRUTH, lambda state, _: state.over),
        "winner": (read_winner, lambda state, _: (end := game.outcome(state)) and end.winner),
        "points": (read_number, lambda state, _: end.points if (end := game.outcome(state)) else 0),
        "seat": (one_of(game.seats), lambda state, _: game.seat(state)),
    }
