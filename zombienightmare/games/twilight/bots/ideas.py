"""What the parts of the bot hand to each other."""

from collections.abc import Iterator
from typing import TypeAlias

from zombienightmare.games.twilight.actions.base import HumanAction
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.kit.actions import Action

# Each action comes with its reason, and may be illegal.
Ideas: TypeAlias = Iterator[tuple[Action[State], str]]


def legal_ideas(kind: type[HumanAction], state: State, human: Human, reason: str) -> Ideas:
    """Pair each legal action of one kind with `reason`, which is the bot's explanation for choosing it."""
    return ((action, reason) for action in kind.legal(state, human))
