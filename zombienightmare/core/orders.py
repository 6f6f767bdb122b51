"""Conveniences that expand into ordinary commands, and so change no rule."""

from typing import TypeAlias

from attrs import frozen

from zombienightmare.core.board.grid import Square


@frozen
class StandingOrder:
    """A standing order: make for a square, or go after a piece."""

    square: Square | None = None
    piece: str | None = None
    reckless: bool = False

    def __str__(self) -> str:
        return f"after {self.piece.capitalize()}" if self.piece else f"to {self.square}"


StandingOrders: TypeAlias = dict[
    str, StandingOrder
]  # by the name of the piece. Plans change it as they are carried out.
