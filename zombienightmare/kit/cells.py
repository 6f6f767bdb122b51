"""Cells and bits of text that several games draw alike."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from zombienightmare.core.board.grid import Square, sides
from zombienightmare.core.view.text import Cell, Line, Shorthand, Span, apart, dim, line
from zombienightmare.core.words import counted

if TYPE_CHECKING:
    from zombienightmare.kit.board import Piece

FIRE = Cell("▲▲", "^^", "flame", "ember", True)
# Of two humans who stand side by side, one takes this shade, so that they do not run together.
SECOND_SHADES = {"calm": "calm_beside", "spent": "spent_beside"}


def pips(left: int, most: int, ink: str = "good", noun: str = "") -> Line:
    """Draw `left` out of `most` as full and empty dots, such as `●●○`. A screen reader says `2 of 3` and the `noun`."""
    full = Shorthand("●" * left, f"{left} of {most} {noun}".rstrip())
    return line(Span(full, ink), Span(Shorthand("○" * (most - left)), "faint"))


@lru_cache(maxsize=64)
def ratings(**values: int | str) -> Line:
    """Draw figures after their names, as in `Panic 10  Calm 7`."""
    parts: list[Span] = []
    for name, value in values.items():
        label = apart(f"{name} ") if parts else f"{name} "  # `apart` puts a gap before it.
        parts += [dim(label), Span(str(value))]
    return tuple(parts)


def row_label(name: str, width: int) -> str:
    """Pad a name to `width` to begin a row of a list. A screen reader says the name and a colon instead."""
    return Shorthand(name.ljust(width), f"{name}: ")


def to_go(steps: int) -> Span:
    """Return a dim span such as ` 5 to go`, or an empty one if `steps` is `FAR`, which means unreachable."""
    from zombienightmare.kit.terrain import FAR  # Importing this late lets other games start sooner.

    return dim(Shorthand(f" {steps} to go", f", {counted(steps, 'step')} to go") if steps < FAR else "")


def banner_span(words: str, paper: str) -> Span:
    """Draw a banner in capitals. A screen reader gets the words as given, since it might spell capitals out."""
    return Span(Shorthand(words.upper(), words), "bright", paper, bold=True)


def sign(text: str, ink: str, paper: str, *, bold: bool = False) -> Cell:
    """Make a map cell from one or two characters, which are used in both Unicode and ASCII mode."""
    return Cell(text.ljust(2), text.ljust(2), ink, paper, bold)


@cache
def named_cell(
    name: str, mark: str = "", below: str = "", *, spent: bool = False, paper: str = "calm"
) -> Cell:
    """Draw a human as two letters of their name, or one and a `mark`. `below` is a large cell's second row."""
    title = name.capitalize()
    text = title[0] + (mark or title[1])
    large = (f"{title:<4.4}", f"{below:<4.4}")  # Each row is padded or cut to four characters.
    if spent:  # The human has nothing left to do in this turn.
        return Cell(text, text, "plain", "spent", large=large)
    return Cell(text, text, "bright", paper, bold=True, large=large)


@cache
def zombie_cell(text: str, *, spent: bool = False, can_strike: bool = False) -> Cell:
    """Draw a zombie: in red if it can strike, and in lower case once it has nothing left to do."""
    if can_strike:
        return sign(text.ljust(2, "!"), "bright", "blood", bold=True)
    return sign(text.lower(), "rot", "horde") if spent else sign(text, "zombie", "horde", bold=True)


def add_pieces(
    rows: list[list[Cell]], figures: Iterable[tuple["Piece", Cell]], *, numbered: bool
) -> list[list[Cell]]:
    """Draw each piece's cell into `rows` in place, and return `rows`. If `numbered`, z1 to z9 show their numbers."""
    papers: dict[Square, str] = {}  # This holds the background colour of each piece's square.
    for piece, figure in figures:
        cell = figure
        is_numbered_zombie = numbered and cell.ascii in ("Z ", "z ", "Z!")
        if is_numbered_zombie and len(piece.name) == len("z9"):  # A cell has room for only one digit.
            cell = sign(cell.ascii[0] + piece.name[1], cell.ink, cell.paper, bold=cell.bold)
        rows[piece.at.y][piece.at.x] = cell
        papers[piece.at] = cell.paper
    for at, paper in papers.items():
        # Where two humans of one shade stand side by side, the one whose x + y is odd takes the second shade.
        if paper in SECOND_SHADES and (at.x + at.y) % 2 and paper in map(papers.get, sides(at)):
            rows[at.y][at.x] = rows[at.y][at.x]._replace(paper=SECOND_SHADES[paper])
    return rows
