"""Everything that is drawn over the board: overlays, targets, the cursor and effects."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Cell
from zombienightmare.tui.playing.session import Session

BRIGHT = ("selected", "cursor", "spot")
SIGNS = {
    "reach": "+",
    "target": "+",
    "sight": "'",
    "threat": "x",
    "path": "~",
    "later": "o",
}  # so that colour is never all
BARE = ("tuft", "grain", "slate", "shade")  # the inks of empty ground
FLASHES = {
    "shot": Cell("∙∙", "--", "flame", "panel", True),
    "blow": Cell("╳╳", "><", "bright", "blood", True),
    "smash": Cell("▚▞", "**", "dark", "wood", True),
    "blaze": Cell("▲▲", "^^", "ember", "flame", True),
}


def marked_cells(session: Session, board: Sequence[Sequence[Cell]]) -> dict[Square, Cell]:
    mode, overlay = session.mode, session.overlay()
    papers = dict(overlay.marks) if overlay else {}
    for square in session.presenter.pieces(session.state).values() if papers else ():
        papers.pop(square, None)  # a piece keeps the colour of its side
    papers |= dict.fromkeys(session.spotlight, "spot") | mode.marks()
    if (mode.subject() or mode.cursor) and (selected := session.selected_square()):
        papers[selected] = "selected"
    if mode.cursor:
        papers[mode.cursor] = "cursor"

    def shown(square: Square) -> bool:
        return (
            square.floor == session.focus.floor
            and 0 <= square.y < len(board)
            and 0 <= square.x < len(board[0])
        )

    cells = {at: _marked(board[at.y][at.x], paper) for at, paper in papers.items() if shown(at)}
    return (
        cells | dict(mode.sketch()) | {at: FLASHES[kind] for at, kind in session.flashes.items() if shown(at)}
    )


def _marked(cell: Cell, paper: str) -> Cell:
    if paper in BRIGHT:
        return cell._replace(glyph=cell.glyph.replace("█", "#"), ink="dark", paper=paper, bold=False)
    if paper in SIGNS and cell.ink in BARE:
        return Cell(f"{SIGNS[paper]} ", f"{SIGNS[paper]} ", "plain", paper)
    return cell._replace(paper=paper)
