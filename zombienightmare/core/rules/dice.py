"""Named dice, whose rolls are fixed in advance by a scene or else drawn from a seed."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from hashlib import blake2b
from typing import TypeAlias, TypeVar

from attrs import define, field, frozen

Face: TypeAlias = int | str
Card = TypeVar("Card", bound=StrEnum)


@frozen
class Die:
    """A named roll of one or more six-sided dice, which are summed."""

    name: str
    count: int = 1

    @property
    def faces(self) -> range:
        return range(self.count, 6 * self.count + 1)


@define
class Dice:
    """The source of all chance in a match.

    The seed and the number of draws so far decide every later roll, so a save needs only those two.
    """

    seed: int
    drawn: int = 0  # This many random numbers have been drawn so far.
    fixed: dict[str, list[Face]] = field(factory=dict)  # By die name, these are used before any random roll.
    # These are the rolls of the current command. The match logs them, and then clears the list.
    rolled: list[tuple[str, Face]] = field(factory=list, init=False, eq=False)

    def roll(self, die: Die, passes: Callable[[int], bool] | None = None) -> int:
        """Return and record a die's next fixed roll, or a random one.

        `passes` says whether a total would succeed. It is unused here, and is for the sandbox's subclass.
        """
        fixed_rolls = self.fixed.get(die.name)
        total = int(fixed_rolls.pop(0)) if fixed_rolls else sum(self._draw(6) + 1 for _ in range(die.count))
        self.rolled.append((die.name, total))
        return total

    def pick(self, name: str, faces: Sequence[str]) -> str:
        """Return the next fixed value for `name`, or else a random one of `faces`, and record it in `rolled`."""
        fixed_rolls = self.fixed.get(name)
        face = str(fixed_rolls.pop(0) if fixed_rolls else faces[self._draw(len(faces))])
        self.rolled.append((name, face))
        return face

    def deal(self, name: str, deck: list[Card]) -> Card:
        """Take a random card out of a deck, which is kept in no order."""
        card_type = type(deck[0])
        card = card_type(self.pick(name, deck))
        # A scene may fix a card that the deck lacks. Another is then removed, so that the deck still shrinks.
        deck.remove(card if card in deck else deck[0])
        return card

    def _draw(self, sides: int) -> int:
        """Return the next pseudo-random number from 0 to `sides - 1`, by hashing the seed and the count of draws."""
        self.drawn += 1
        digest = blake2b(f"{self.seed}:{self.drawn}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides
