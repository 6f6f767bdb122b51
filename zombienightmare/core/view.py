"""What a game shows and asks. Widgets draw these values, and hold no rules.

Colours are names from the shared palette, such as `grass` or `bad`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from attrs import field, frozen

from zombienightmare.core.commands import Command
from zombienightmare.core.grid import Direction, Square

S_contra = TypeVar("S_contra", contravariant=True)


class Cell(NamedTuple):
    """One square, two characters wide."""

    glyph: str
    ascii: str
    ink: str
    paper: str
    bold: bool = False


class Span(NamedTuple):
    text: str
    ink: str = "plain"
    paper: str = "panel"
    bold: bool = False


Line: TypeAlias = tuple[Span | Cell, ...]


def line(*parts: Span | Cell | str) -> Line:
    return tuple(Span(part) if isinstance(part, str) else part for part in parts)


def dim(text: str) -> Span:
    return Span(text, "quiet")


def strong(text: str, ink: str = "bright") -> Span:
    return Span(text, ink, bold=True)


@frozen
class Panel:
    title: str
    lines: Sequence[Line]
    aside: Span = Span("")  # at the right of the title
    brief: Sequence[Line] = ()  # in place of the lines, if there is no room for them


@frozen
class Option:
    """An entry in a menu, or a target on the map. Picking it plays commands, or asks something further."""

    label: str
    commands: tuple[Command, ...] = ()
    then: "Callable[[], Question] | None" = None
    plan: Callable[[], Iterable[Command]] | None = None  # commands that each depend on the dice before them
    key: str = ""
    square: Square | None = None
    refusal: str | None = None
    aside: str = ""  # a word or a figure beside the label
    notes: Sequence[str] = ()  # the odds in full, or what it is good for
    warning: str | None = None  # to be confirmed first
    marks: Mapping[Square, str] = field(factory=dict)  # squares to highlight, each with a colour
    topic: str = ""  # its entry in the reference
    sketch: Callable[[], Mapping[Square, Cell]] | None = None  # how the map would look afterwards
    turned: "Callable[[], Option] | None" = None  # the same thing, another way round


@frozen
class Question:
    prompt: str
    options: Sequence[Option]
    on_map: bool = False
    why_not: Callable[[Square], str] | None = None  # for a square that is no option
    enough: Option | None = None  # where several may be picked: stop at these
    title: str = "Choose"
    start: Square | None = None  # for the cursor, if not on the first option
    anywhere: Callable[[Square], Option] | None = (
        None  # if any square will do; the options are then suggestions
    )
    riskier: "Callable[[], Question] | None" = None  # the same question, with caution switched
    leaps: bool = False  # the cursor goes from target to target, and not a square at a time
    in_passing: bool = False  # an offer that was not asked for: walking on declines it


class Presenter(Protocol[S_contra]):
    """How one game looks, and what it offers a player."""

    floors: Sequence[str]
    primer: Sequence[str]  # how to play, in a few paragraphs
    epilogue: str  # the heading of the last screen
    keys: Mapping[str, str]  # which of the keys that not every game has it uses, and for what

    def board(self, state: S_contra, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        """The rows of one floor; none if the map lacks it. `numbered` tells like pieces apart, for a narration."""

    def legend(self) -> Sequence[tuple[Cell, str]]: ...

    def banner(self, state: S_contra) -> Span:
        """Whose turn it is."""

    def lull(self, state: S_contra) -> str:
        """A few words for when no piece has anything left to do."""

    def step_panel(self, state: S_contra) -> Panel: ...

    def piece_panel(self, state: S_contra, name: str) -> Panel: ...

    def belongings(self, state: S_contra, name: str) -> Sequence[Panel]: ...

    def square_panel(self, state: S_contra, square: Square) -> Panel: ...

    def overview(self, state: S_contra) -> Sequence[Panel]:
        """The state of the whole game, most useful first."""

    def topics(self, state: S_contra, square: Square) -> Sequence[str]:
        """The reference entries for what is in a square, the most particular first."""

    def mentioned(self, state: S_contra, text: str) -> Iterable[Square]:
        """Where the things are that a narration speaks of."""

    def pieces(self, state: S_contra) -> Mapping[str, Square]: ...

    def ready(self, state: S_contra) -> Sequence[str]:
        """The pieces that still have something to do in this step."""

    def commandable(self, state: S_contra) -> Sequence[str]:
        """The pieces of the player to move, finished or not."""

    def step(self, state: S_contra, name: str, direction: Direction) -> Option:
        """What a direction key means."""

    def actions(self, state: S_contra, name: str) -> Question: ...

    def shortcut(self, state: S_contra, name: str, verb: str) -> Option:
        """The entry of the action menu that a key of its own stands for."""

    def suggestions(self, state: S_contra, name: str) -> Mapping[str, str]:
        """What is worth doing right here: a few words for each verb."""

    def question(self, state: S_contra) -> Question | None:
        """A choice the game is waiting for."""

    def end_step(self, state: S_contra) -> Option: ...
