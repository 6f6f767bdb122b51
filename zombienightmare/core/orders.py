"""Standing orders. They expand into ordinary commands, and so change no rule."""

from typing import TypeAlias

from attrs import frozen

from zombienightmare.core.board.grid import Square


@frozen
class StandingOrder:
    """An order that a piece follows over several turns: go to a square, go after another piece, or do a job."""

    square: Square | None = None  # The piece is going to this square.
    piece: str | None = None  # This names the other piece that it is going after.
    reckless: bool = False  # Its route may take risks, such as crossing fire.
    job: str = ""  # This is one of the game's `orders.jobs`, or empty if the piece is only to go somewhere.
    item: str = ""  # The job is about this object.
    back: Square | None = None  # The piece returns here with what it has fetched.
    refuge: Square | None = None  # The piece falls back to here before it goes on with the rest.
    hitch: str = ""  # This is a delay that the player has been told of, so it does not pause the job again.

    def __str__(self) -> str:
        return f"after {self.piece.capitalize()}" if self.piece else f"to {self.square}"


# The keys are the names of pieces. An order is removed once it has been carried out.
StandingOrders: TypeAlias = dict[str, StandingOrder]
