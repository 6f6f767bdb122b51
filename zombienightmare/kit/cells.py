"""Cells and bits of text that several games draw alike."""

from collections.abc import Callable
from typing import Any, TypeVar

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.view.text import Cell, Line, Span, dim, line
from zombienightmare.kit.board import Board
from zombienightmare.kit.terrain import FAR

B = TypeVar("B", bound=Board[Any, Any])

FIRE = Cell("▲▲", "^^", "flame", "ember", True)


def pips(left: int, most: int, ink: str = "good") -> Line:
    """Draw how much of something is left, as full and empty dots."""
    return line(Span("●" * left, ink), Span("○" * (most - left), "faint"))


def to_go(steps: int) -> Span:
    """Say how far a goal is, or nothing if there is no way to it."""
    return dim(f" {steps} to go" if steps < FAR else "")


def sign(text: str, ink: str, paper: str, *, bold: bool = False) -> Cell:
    """Make a cell that is the same in ASCII."""
    return Cell(text.ljust(2), text.ljust(2), ink, paper, bold)


def human_cell(text: str, *, spent: bool = False, paper: str = "calm") -> Cell:
    """Draw a human, in lower case once they have nothing left to do."""
    if spent:
        return sign(text.lower(), "bright", "spent" if paper == "calm" else paper)
    return sign(text, "bright", paper, bold=True)


def zombie_cell(text: str, *, spent: bool = False) -> Cell:
    """Draw a zombie, in lower case once it has nothing left to do."""
    return sign(text.lower(), "rot", "gore") if spent else sign(text, "zombie", "gore", bold=True)


def draw_board(
    state: B,
    floor: int,
    ground: Callable[[B, Square], Cell],
    figure: Callable[[B, Any], Cell],
    *,
    numbered: bool,
) -> list[list[Cell]]:
    """Draw a board's ground and then its pieces. If `numbered`, the first nine plain zombies show their numbers."""
    if floor != GROUND:
        return []
    rows = [[ground(state, Square(x, y)) for x in range(state.map.width)] for y in range(state.map.height)]
    for piece in state.pieces():
        cell = figure(state, piece)
        if numbered and cell.ascii in ("Z ", "z ") and len(piece.name) == 2:
            cell = sign(cell.ascii[0] + piece.name[1], cell.ink, cell.paper, bold=cell.bold)
        rows[piece.at.y][piece.at.x] = cell
    return rows
