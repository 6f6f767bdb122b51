"""Random choices that come out the same on every machine and version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Between: TypeAlias = tuple[int, int]  # Both ends are included.


class Misfit(Exception):
    """Raised when the random choices so far leave no room for a required feature. Generation then starts again."""


class Chance:
    """Makes every choice from `Random.random`, the one method whose results Python promises never to change."""

    def __init__(self, seed: str) -> None:
        self._next = Random(seed).random

    def number(self, least: int, most: int) -> int:
        return least + int(self._next() * (most - least + 1))

    def happens(self, probability: float) -> bool:
        return self._next() < probability

    def pick(self, choices: Sequence[T]) -> T:
        """Return one of the choices at random, or raise `Misfit` if there are none."""
        if not choices:
            raise Misfit
        return choices[self.number(0, len(choices) - 1)]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._next())
