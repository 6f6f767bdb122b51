"""What a game offers a player: menus, targets on the map, and keys of its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from attrs import field, fields, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.text import Cell

T = TypeVar("T")


class Shortcut(NamedTuple):
    """A key to which a game gives a meaning of its own.

    The key is named as on the default keymap, and the interface looks up where the player has moved it.
    """

    key: str
    label: str
    at_once: bool = False  # If only one command is legal, the key plays it without asking for a target.


@frozen
class Variant(Generic[T]):
    """An alternative to a target or question, such as a rotated tile. Pressing `shortcut` calls `make` to build it."""

    shortcut: Shortcut
    make: Callable[[], T]


@frozen
class Option:
    """An entry in a menu. Picking it plays commands, or asks a further question."""

    label: str
    commands: tuple[Command, ...] = ()
    then: "Callable[[], Question] | None" = None  # This builds the further question.
    # Each of these commands is played before the next is worked out, since it may depend on the dice.
    lazy_commands: Callable[[], Iterable[Command]] | None = None
    key: str = ""  # This key picks it in a menu.
    refusal: str | None = None  # This says why it cannot be picked.
    aside: str = ""  # This word or figure is shown beside the label.
    notes: Sequence[str] = ()  # These give the odds in full, or say what it is good for.
    warning: str | None = None  # This tells of a harm, which the player must accept first.
    reminder: str | None = None  # This milder warning tells of something left undone.
    marks: Mapping[Square, str] = field(factory=dict)  # These squares are highlighted, each in its colour.
    focus: Square | None = None  # The map shows this square while the option is highlighted in a menu.
    is_shown_first: bool = False  # The first press of its key only highlights it, to show its marks.
    topic: str = ""  # This names its article in the reference.

    @property
    def caution(self) -> str | None:
        """The warning and the reminder together, if there is either."""
        return " ".join(filter(None, [self.warning, self.reminder])) or None

    def at(self, square: Square) -> "Target":
        """Return this option as a target on that square."""
        return Target(**{part.name: getattr(self, part.name) for part in fields(Option)}, square=square)


@frozen(kw_only=True)
class Target(Option):
    """An option that is picked by pointing at a square of the map."""

    square: Square
    sketch: Callable[[], Mapping[Square, Cell]] | None = None  # This shows how the map would look afterwards.
    variant: "Variant[Target] | None" = None


@frozen
class Question:
    """A choice between options, which is shown as a menu."""

    prompt: str
    options: Sequence[Option]
    title: str = field(default="Choose", kw_only=True)
    # Where several options may be picked, this one stops the picking.
    enough: Option | None = field(default=None, kw_only=True)
    # If this is true, the menu leaves out the options that have a `refusal` until a key asks for them.
    hides_refused: bool = field(default=False, kw_only=True)
    # If any square will do as an answer, this gives its option. On the map, the targets are then only suggestions.
    anywhere: Callable[[Square], Option] | None = field(default=None, kw_only=True)


@frozen
class Offer(Question):
    """A suggestion that appears by itself, such as taking a find. The player may ignore it."""


@frozen
class MapQuestion(Question):
    """A choice between targets, which is made with a cursor on the map."""

    options: Sequence[Target]
    why_not: Callable[[Square], str] | None = None  # This explains a square that is no target.
    start: Square | None = None  # The cursor starts here, or else on the first target.
    leaps: bool = False  # The cursor goes from target to target, and not a square at a time.
    describes_square: bool = True  # A panel about the cursor's square goes above the overview.
    variant: "Variant[MapQuestion] | None" = None
    # The plain-text interface has no key for `variant`, so it offers these extra options instead.
    in_words: Sequence[Option] = ()
