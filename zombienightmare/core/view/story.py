"""What a game tells around its rules: an opening before a match, and the words for its tale afterwards."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from attrs import frozen

from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.text import Line

S_contra = TypeVar("S_contra", contravariant=True)


class Paragraph(NamedTuple):
    """Text that wraps, beside a label if it has one. The labels of a passage form a column."""

    text: Line = ()
    label: Line = ()


@frozen
class Passage:
    """A titled run of paragraphs, such as one page of an opening."""

    title: str
    paragraphs: Sequence[Paragraph]
    # Each character is a pixel: `.` sky, `#` dark, `o` pale, `y` lamplight, `R` blood and `z` a zombie.
    picture: str = ""


class Role(NamedTuple):
    """One of the living, and how they stand in a match that may not have been played out."""

    name: str  # The outcome's fate for them has the same name.
    is_alive: bool
    standing: str  # This follows the name in a sentence.


class Story(Protocol[S_contra]):
    """The words in which one game is introduced, and in which a match of it is told."""

    enemy: str  # This is the noun for what the living destroy.
    has_guide: bool  # The opening offers a guided first turn.

    def opening(self, state: S_contra, place: str) -> Sequence[Passage]:
        """Return the pages that come before a new match on the map with that title. Every seat may read them."""

    def guide(self, state: S_contra, seat: str) -> str | None:
        """Tell a newcomer what their seat can do now, or return None once its first turn is over.

        A key's name in braces, such as `{end-step}`, becomes the player's key.
        """

    def length(self, options: Any) -> str:
        """Say in a few words how long a match with these options is, if that differs from map to map."""

    def side_name(self, side: str) -> str:
        """Return what the game calls a side, such as `survivors` for `humans`."""

    def people(self, state: S_contra) -> Mapping[str, Role]:
        """Return everyone who began the match alive, under the name of their piece."""

    def is_zombies_roll(self, event: Event, people: Collection[str]) -> bool:
        """Return whether it is the zombies who hope that an event's roll passes. `people` names the living's pieces."""
