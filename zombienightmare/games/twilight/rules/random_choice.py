"""Drawing lots."""

from collections.abc import Sequence
from typing import TypeVar

from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight.charts import WHIM
from zombienightmare.games.twilight.state import State

T = TypeVar("T")


def any_of(referee: Referee[State], things: Sequence[T]) -> T:
    """The log records its place in the list, from 1."""
    return by_name(referee, WHIM, {str(place): thing for place, thing in enumerate(things, 1)})


def by_name(referee: Referee[State], die: str, things: dict[str, T]) -> T:
    """A scene may fix a name that is not there, and then gets the first."""
    return things.get(referee.dice.pick(die, list(things)), next(iter(things.values())))
