"""What a room tells its clients."""

from collections.abc import Sequence
from typing import TypeAlias

from attrs import frozen

from zombienightmare.core.rules.events import Event


@frozen
class Change:
    """The match has moved on, or somebody else is now to move it."""

    events: Sequence[Event] = ()
    by: object = None  # The client whose commands these were, if it was not the computer.
    actor: str | None = None  # The piece that acted last.
    is_new_step: bool = False

    def then(self, later: "Change") -> "Change":
        """Return one change that stands for this one and the next."""
        by = self.by if self.by is later.by else None
        events = [*self.events, *later.events]
        return Change(events, by, later.actor or self.actor, self.is_new_step or later.is_new_step)


@frozen
class NewMatch:
    """Another match has taken the place of the old one."""


@frozen
class Said:
    """A line of chat. With no speaker, it is an announcement."""

    speaker: str
    text: str


@frozen
class SavingChanged:
    """The autosave has begun to fail, or works again."""


News: TypeAlias = Change | NewMatch | Said | SavingChanged
