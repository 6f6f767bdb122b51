"""The actions for starting fires and putting them out."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.fillibree.actions.base import HumanAction
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules.geometry import in_reach, sees
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile

SPRAY_RANGE = 3
SPRAY_SQUARES = 3


class Light(HumanAction):
    """A human lights a bottle of liquor, which makes it a molotov."""

    verb, key, label = "light", "i", "Light a bottle"
    ends_move = False
    needs = Item.LIQUOR

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        near = (piece.at, *in_reach(state, piece.at))
        flame = any(square in state.fires or state.terrain[square] is Tile.FIREPLACE for square in near)
        if flame or Item.MATCHES in piece.carries:
            return None
        return f"{piece} needs the matches, or the fireplace or a fire adjacent."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.carries.turn_into(Item.LIQUOR, Item.MOLOTOV)
        referee.tell(f"{piece} lights a bottle. It must be thrown next turn, or the one after.", actor=piece)


@frozen
class Extinguish(HumanAction):
    """A human puts out up to three burning squares with the extinguisher."""

    squares: tuple[Square, ...]

    verb, key, label = "extinguish", "x", "Extinguish"
    no_target = f"There is no fire within {SPRAY_RANGE} squares."
    ends_move = False
    needs = Item.EXTINGUISHER
    needs_an_arm = True

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, (at,)) for at in within(piece.at, SPRAY_RANGE) if at in state.fires)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if not 1 <= len(self.squares) <= SPRAY_SQUARES:
            return f"The extinguisher puts out from 1 to {SPRAY_SQUARES} squares."
        for index, square in enumerate(self.squares):
            if square not in state.fires or square in self.squares[:index]:  # No square may be named twice.
                return f"There is no fire left at {square}."
            if square.floor != piece.at.floor:
                return "That fire is on the other floor."
            if piece.at.distance(square) > SPRAY_RANGE:
                return f"That is out of range: the extinguisher reaches {SPRAY_RANGE} squares."
            if not sees(state, piece.at, square):
                return f"{piece} has no line of sight to {square}."
        return None

    def aim(self, state: State) -> Square:
        return self.squares[-1]

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.fires.difference_update(self.squares)
        referee.tell(
            f"{piece} puts out {counted(len(self.squares), 'fire')} {places.where(referee.state, self.squares[0])}.",
            Tone.GOOD,
            self.squares[-1],
            actor=piece,
        )
