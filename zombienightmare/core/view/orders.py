"""The orders with which a player moves many pieces at once, or one piece for many turns."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from zombienightmare.core.board.grid import Square
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.questions import Option, Question

S = TypeVar("S")

NO_STANDING_ORDERS = "This game has no standing orders."


class Alarm(NamedTuple):
    """Something that stops automatic play when it first appears. One that `is_urgent` stops it every time."""

    text: str
    piece: str | None = None
    is_urgent: bool = False


class LazyNotes(Sequence[str]):
    """An order's notes, which are worked out only if they are shown, so that a long menu opens at once."""

    def __init__(self, make: Callable[[], Sequence[str]]) -> None:
        self._notes = cache(make)

    def __getitem__(self, index: Any) -> Any:
        return self._notes()[index]

    def __len__(self) -> int:
        return len(self._notes())


class LazyMarks(Mapping[Square, str]):
    """An order's marks on the map, which are worked out only if they are shown."""

    def __init__(self, make: Callable[[], Mapping[Square, str]]) -> None:
        self._marks = cache(make)

    def __getitem__(self, square: Square) -> str:
        return self._marks()[square]

    def __iter__(self) -> Iterator[Square]:
        return iter(self._marks())

    def __len__(self) -> int:
        return len(self._marks())


class Orders(Generic[S]):
    """The orders that a game offers. This class has none, and a game overrides the methods for those that it has."""

    jobs: Collection[str] = ()  # These are the names of the jobs that a standing order can hold.

    def jobs_of(self, name: str) -> Collection[str]:
        """Return the jobs that one piece can be given."""
        return self.jobs

    def menu(self, state: S, orders: StandingOrders, name: str) -> Question:
        """Return the menu of orders for the side to move. `name` is the selected piece."""
        return orders_menu([Option("None", refusal="This side has no such orders.")])

    def follow(self, state: S, orders: StandingOrders) -> Option:
        """Return the option that carries out the standing orders of the side to move."""
        return Option("Follow standing orders", refusal=NO_STANDING_ORDERS)

    def routine(self, state: S, orders: StandingOrders) -> Option:
        """Return the "Play on" option, which plays this step's moves that need no decision, but does not end it."""
        return Option("Play on", refusal=NO_STANDING_ORDERS)

    def alarms(self, state: S, orders: StandingOrders) -> Sequence[Alarm]:
        """List what the player should look at before their standing orders are followed for another turn."""
        return ()

    def copes_with(self, state: S, orders: StandingOrders, event: Event) -> bool:
        """Return whether the standing orders already deal with an alarming event, so that play need not stop."""
        return False

    def finished(self, state: S, orders: StandingOrders) -> Sequence[str]:
        """Name the pieces whose standing order has been carried out."""
        return ()

    def describe(self, state: S, order: StandingOrder) -> str:
        """Say what a piece with a standing order is doing, in words such as `going to the hall`."""
        return f"going {order}"


def orders_menu(
    options: Sequence[Option], prompt: str = "Orders for everyone who has not moved."
) -> Question:
    return Question(prompt, options, title="Orders", hides_refused=True)
