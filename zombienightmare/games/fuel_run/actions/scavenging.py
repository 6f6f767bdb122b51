"""The actions with which the humans find the fuel, pick it up and get away with it."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.state import Status
from zombienightmare.core.words import percent
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions.base import MarkerAction
from zombienightmare.games.fuel_run.actions.moving import Move
from zombienightmare.games.fuel_run.charts import KID, TERROR_START, Token
from zombienightmare.games.fuel_run.state import BARREL, End, Human, State, are_adjacent
from zombienightmare.kit.actions import Preview


@frozen
class _SquareAction(MarkerAction[Human]):
    """A human's action on a nearby square, which costs no action point."""

    square: Square

    performer, cost = Human, 0

    def aim(self, state: State) -> Square:
        return self.square


class Reveal(_SquareAction):
    """A human turns up the can on an adjacent barrel."""

    verb, key, label = "reveal", "s", "Look in the barrel"
    shortcut = "s"
    no_target = "No barrel with a face-down token is adjacent."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, at) for at in map(piece.at.step, ORTHOGONAL) if state.is_unsearched(at))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        is_in_reach = self in self.candidates(state, piece)
        return None if is_in_reach else "That is no adjacent barrel with a face-down token."

    def preview(self, state: State) -> Preview:
        chance = percent(state.on_barrels.count(Token.FUEL) / len(state.on_barrels))
        return Preview(chance, [f"No AP. {chance} that it is the fuel"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.searched.add(self.square)
        # What a barrel holds is decided only now, by a random draw from the tokens that are left.
        token = referee.dice.deal(rules.BARREL_DRAW, referee.state.on_barrels)
        rules.reveal(referee, piece, self.square, token)


def is_fuel_in_reach(state: State, stand: Square, fuel: Square) -> bool:
    """Return whether a human on `stand` can reach the `fuel` square, which must be an adjacent barrel or their own."""
    return are_adjacent(stand, fuel) if state.map[fuel] == BARREL else stand == fuel


class Take(_SquareAction):
    """A human picks up revealed fuel, which starts the terror countdown to a win for the zombies."""

    verb, key, label = "take", "g", "Pick up the fuel"
    shortcut = "g"
    no_target = "There is no fuel here, or on an adjacent barrel."

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if piece.name == KID:
            return "The Kid cannot lift it."
        return f"The {piece} already carries fuel." if piece.fuel else None

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (
            cls(piece.name, at) for at in dict.fromkeys(state.fuel) if is_fuel_in_reach(state, piece.at, at)
        )

    def why_not_target(self, state: State, piece: Human) -> str | None:
        is_in_reach = self in self.candidates(state, piece)
        return None if is_in_reach else "There is no fuel there, or it is out of reach."

    def preview(self, state: State) -> Preview:
        return Preview(notes=[f"No AP. The terror marker goes on {TERROR_START}"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.fuel.remove(self.square)
        piece.fuel = True
        referee.tell(f"The {piece} picks up the fuel.", Tone.GOOD, kind=EventKind.PROGRESS, actor=piece)
        rules.start_terror(referee)


class Leave(MarkerAction[Human]):
    """A human carries the fuel off the west or east edge, which wins the game."""

    verb, key, label = "leave", "l", "Get away"
    performer = Human

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if not piece.fuel:
            return "Only someone with the fuel may leave."
        if not state.map.is_side(piece.at):
            return "The way out is by the west or east edge."
        return Move.why_not_piece(state, piece)  # A human who has been grabbed cannot leave.

    def aim(self, state: State) -> Square:
        """Return the square just off the board's edge, so that stepping that way offers this action."""
        at = self.piece(state).at
        return at.step(Direction.W if at.x == 0 else Direction.E)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.remove(piece, Status.ESCAPED)
        referee.state.end = End.FUEL
        referee.tell(f"The {piece} gets away with the fuel.", Tone.GOOD, kind=EventKind.ESCAPE, actor=piece)
