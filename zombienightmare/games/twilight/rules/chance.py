"""Drawing lots."""

from collections.abc import Sequence
from typing import TypeVar

from zombienightmare.games.twilight.charts import WHIM
from zombienightmare.games.twilight.state import Table

T = TypeVar("T")


def any_of(table: Table, things: Sequence[T]) -> T:
    """The log records its place in the list, from 1."""
    return by_name(table, WHIM, {str(place): thing for place, thing in enumerate(things, 1)})


def by_name(table: Table, die: str, things: dict[str, T]) -> T:
    """A scene may fix a name that is not there, and then gets the first."""
    return things.get(table.dice.pick(die, list(things)), next(iter(things.values())))
