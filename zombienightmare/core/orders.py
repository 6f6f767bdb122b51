"""Conveniences that expand into ordinary commands, and so change no rule."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias, TypeVar

from attrs import frozen

from zombienightmare.core.grid import Square
from zombienightmare.core.view import Option, Question

S_contra = TypeVar("S_contra", contravariant=True)


@frozen
class Goal:
    """A standing order: make for a square, or go after a piece."""

    square: Square | None = None
    piece: str | None = None
    reckless: bool = False

    def __str__(self) -> str:
        return f"after {self.piece.capitalize()}" if self.piece else f"to {self.square}"


Orders: TypeAlias = dict[str, Goal]  # by the name of the piece. Plans change it as they are carried out.


@frozen
class Overlay:
    title: str
    marks: Mapping[Square, str]


class Planner(Protocol[S_contra]):
    overlays: Sequence[str]

    def overlay(self, state: S_contra, name: str | None, which: str) -> Overlay: ...

    def go_to(self, state: S_contra, orders: Orders, name: str) -> Option: ...

    def side_orders(self, state: S_contra, orders: Orders, name: str) -> Question: ...

    def follow(self, state: S_contra, orders: Orders) -> Option:
        """Carry out the standing orders of the side to move."""
