"""Random choices that go through the dice, so that the log records them."""

from collections.abc import Sequence
from typing import TypeVar

from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight.charts import RANDOM_CHOICE
from zombienightmare.games.twilight.state import State

T = TypeVar("T")


def pick_random(referee: Referee[State], things: Sequence[T]) -> T:
    """Return one of some things at random. The log records its place in the list, counting from 1."""
    return pick_named(referee, RANDOM_CHOICE, {str(place): thing for place, thing in enumerate(things, 1)})


def pick_named(referee: Referee[State], die: str, things: dict[str, T]) -> T:
    """Return a random value of `things`. The log records its key, as a roll of the die called `die`.

    If a scripted roll names none of the keys, return the first value.
    """
    key = referee.dice.pick(die, list(things))
    first_value = next(iter(things.values()))
    return things.get(key, first_value)
