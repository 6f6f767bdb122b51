"""What a room tells its clients."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from zombienightmare.core.rules.events import Event


class Change(NamedTuple):
    """News that commands have been played, or that somebody else now controls the move."""

    events: Sequence[Event] = ()
    by: object = None  # The client whose commands these were, if it was not the computer.
    actor: str | None = None  # The piece that acted last.
    is_new_step: bool = False
    ends_in_wait: bool = False  # With the last command, the actor gave up the rest of its turn.

    def then(self, later: "Change") -> "Change":
        """Merge this change and a later one into one, for a client that has read neither."""
        by = self.by if self.by is later.by else None
        events = [*self.events, *later.events]
        return Change(
            events, by, later.actor or self.actor, self.is_new_step or later.is_new_step, later.ends_in_wait
        )


class NewMatch:
    """Another match has taken the place of the old one, or the same one has gone back to an earlier moment."""


class Said(NamedTuple):
    """A line of chat. With no speaker, it is an announcement."""

    speaker: str
    text: str


class SavingChanged:
    """The autosave has begun to fail, or works again."""


class CompanyChanged:
    """Somebody has come, gone or given a name."""


News: TypeAlias = Change | NewMatch | Said | SavingChanged | CompanyChanged
