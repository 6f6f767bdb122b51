"""What a game tells around its rules: an opening before a match, and the words for its tale afterwards."""

from collections.abc import Collection, Iterable, Mapping, Sequence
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
    """A human's name and condition, for when the outcome gives no fate, as after a resignation."""

    name: str  # The outcome's fate for them has the same name.
    is_alive: bool
    standing: str  # This follows the name in a sentence, as in "got away".


class Story(Protocol[S_contra]):
    """The words in which one game is introduced, and in which a match of it is told."""

    enemy: str = "zombie"  # This is the noun for what the living destroy.
    events_name_zombies: bool = True  # Its events say "Z1 bites", and not "A zombie bites".
    # This maps a command's verb to what the tale says when it succeeds, such as "started the truck".
    deeds: Mapping[str, str] = {}
    has_guide: bool = False  # The opening offers a guided first turn.

    def opening(self, state: S_contra, place: str) -> Sequence[Passage]:
        """Return the pages that introduce a new match. `place` is the map's title. They must hold no secrets."""
        return ()

    def guide(self, state: S_contra, seat: str) -> str | None:
        """Tell a newcomer what their seat can do now, or return None once they need no more telling.

        A key's name in braces, such as `{end-step}`, becomes the player's key.
        """
        return None

    def tips(self, state: S_contra, name: str) -> Iterable[str]:
        """Return a newcomer's tips for the selected piece, the most urgent first.

        A key's name in braces, such as `{end-step}`, becomes the player's key.
        """
        return ()

    def length(self, options: Any) -> str:
        """Say in a few words how long a match with these options is, if that differs from map to map."""
        return ""

    def side_name(self, side: str) -> str:
        """Return what the game calls a side, such as `survivors` for `humans`."""
        return side

    def people(self, state: S_contra) -> Mapping[str, Role]:
        """Map the piece name of each human who began the match alive to their display name and present condition."""

    def is_zombies_roll(self, event: Event, people: Collection[str]) -> bool:
        """Return whether an event's roll counts toward the zombies' luck. `people` names the humans' pieces."""
        return event.actor is not None and event.actor not in people
