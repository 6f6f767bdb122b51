"""Finding the bottles that are lit."""

from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human


class Bottle(NamedTuple):
    """A lit molotov, with whoever carries it. With a fuse of 1, it explodes before the humans next move."""

    fuse: int
    at: Square
    bearer: Human | None

    def title(self, state: State) -> str:
        """Name the bottle for the start of a sentence: "Jack's bottle" or "The bottle in the kitchen"."""
        return f"{self.bearer}'s bottle" if self.bearer else f"The bottle {places.where(state, self.at)}"


def lit_bottles(state: State) -> list[Bottle]:
    """Return every lit molotov, whether carried or lying on the ground, with the shortest fuse first."""
    humans = state.humans.values()
    carried = (Bottle(fuse, human.at, human) for human in humans for fuse in human.carries.fuses)
    piles = (*state.objects.items(), *state.under_truck.items())
    lying = (Bottle(fuse, at, None) for at, pile in piles for fuse in pile.fuses)
    return sorted((*carried, *lying), key=lambda bottle: bottle.fuse)
