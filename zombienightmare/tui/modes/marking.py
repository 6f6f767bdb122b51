"""Everything that is drawn over the board: overlays, targets, the cursor and effects."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.signs import Pointer
from zombienightmare.core.view.text import BARE_INKS, Board, Cell
from zombienightmare.tui.modes.session import Session

BRIGHT_PAPERS = ("selected", "cursor", "spot")
# Bare ground gets one of these as well, so that colour is never a mark's only sign.
SIGNS = {"reach": "+", "target": "+", "sight": "'", "threat": "x", "path": "~", "later": "o"}
FLASHES = {
    "shot": Cell("∙∙", "--", "flame", "panel", True),
    "blow": Cell("╳╳", "XX", "bright", "blood", True),
    "smash": Cell("▚▞", "**", "dark", "wood", True),
    "blaze": Cell("▲▲", "^^", "ember", "flame", True),
}


def marked_cells(session: Session, board: Board, floor: int) -> dict[Square, Cell]:
    """Return the cells that replace those of one floor."""
    mode, papers = session.mode, {}
    if overlay := session.overlay():
        occupied = set(piece_squares(session.state).values())  # A piece keeps its side's colour.
        papers = {square: paper for square, paper in overlay.marks.items() if square not in occupied}
    papers |= {**dict.fromkeys(session.spotlight, "spot"), **mode.marks()}
    if (mode.subject() or mode.cursor) and (selected := session.selected_square()):
        papers[selected] = "selected"
    if mode.cursor:
        papers[mode.cursor] = "cursor"
    on_board = {
        at: paper
        for at, paper in papers.items()
        if at.floor == floor and 0 <= at.y < len(board) and 0 <= at.x < len(board[0])
    }
    cells = {at: _marked(board[at.y][at.x], paper) for at, paper in on_board.items()}
    return {**cells, **mode.sketch(), **{at: FLASHES[kind] for at, kind in session.flashes.items()}}


def pointers(session: Session) -> list[Pointer]:
    """Return a pointer to every goal and piece. The selected piece comes first, so that it gets the best place."""
    zombies, letters, subject = (
        session.state.zombies,
        session.letters(),
        session.mode.subject(),
    )
    found: list[Pointer] = [*session.recall(session.presenter.signs, False).signposts]
    for name, square in session.pieces().items():
        letter, paper = ("Z", "gore") if name in zombies else (letters[name].upper(), "living")
        if name == subject:
            found.insert(0, (square, letter, "selected", name in zombies))
        else:
            found.append((square, letter, paper, name in zombies))
    return found


def _marked(cell: Cell, paper: str) -> Cell:
    if paper in BRIGHT_PAPERS:
        return cell._replace(glyph=cell.glyph.replace("█", "#"), ink="dark", paper=paper, bold=False)
    if paper in SIGNS and cell.ink in BARE_INKS:
        return Cell(f"{SIGNS[paper]} ", f"{SIGNS[paper]} ", "plain", paper)
    return cell._replace(paper=paper)
