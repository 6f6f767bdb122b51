"""Everything that is drawn over the board: overlays, targets, the cursor and effects."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from zombienightmare.core.board.grid import Square
from zombienightmare.core.state import AnyPiece, piece_squares
from zombienightmare.core.view.signs import Signpost
from zombienightmare.core.view.text import BARE_INKS, Board, Cell
from zombienightmare.tui.modes.effects import effect_cells
from zombienightmare.tui.modes.session import Session

CLOSE_SQUARES, NEAR_SQUARES, FAR_SQUARES = 3, 6, 60
BRIGHT_PAPERS = ("selected", "cursor", "spot")
# Bare ground gets one of these as well, so that colour is never a mark's only sign.
SIGNS = {"reach": "+", "target": "+", "sight": "'", "threat": "x", "path": "~", "later": "o", "refuge": "@"}
MEANINGS = {
    "path": "the way, in this turn",
    "later": "the way after that",
    "refuge": "where a retreat ends",
    "safe": "safe ground",
    "threat": "danger",
}


def legend() -> list[tuple[Cell, str]]:
    """Return each mark that is drawn without an overlay, on bare ground, with its meaning."""
    ground = Cell("· ", ". ", "grain", "floor")
    return [(_marked(ground, paper), meaning) for paper, meaning in MEANINGS.items()]


def marked_cells(session: Session, board: Board, floor: int) -> dict[Square, Cell]:
    """Return the cells to draw over one floor: the overlay, marks, selection, cursor, previews and flashes."""
    mode = session.mode
    papers: dict[Square, str] = {}  # Each square's background colour is that of the last mark put on it.
    if overlay := session.overlay():
        occupied = set(piece_squares(session.state).values())  # A piece keeps its side's colour.
        papers = {square: paper for square, paper in overlay.marks.items() if square not in occupied}
    papers |= {**dict.fromkeys(session.spotlight, "spot"), **mode.marks()}
    shows_selection = mode.subject() or mode.cursor  # Its subject is the piece in the Character panel.
    if shows_selection and (selected := session.selected_square()):
        papers[selected] = "selected"
    if mode.cursor:
        papers[mode.cursor] = "cursor"
    on_board = {
        at: paper
        for at, paper in papers.items()
        if at.floor == floor and 0 <= at.y < len(board) and 0 <= at.x < len(board[0])
    }
    cells = {at: _marked(board[at.y][at.x], paper) for at, paper in on_board.items()}
    return {**cells, **mode.sketch(), **effect_cells(session.flashes)}


def signposts(session: Session) -> list[Signpost]:
    """Return everything that is named while it is out of view: the living, the goals, and then the zombies."""
    state = session.state
    return [
        *(Signpost(human.at, name.capitalize(), is_alive=True) for name, human in state.humans.items()),
        *session.signs().signposts,
        *map(_zombie_signpost, [zombie.at for zombie in state.zombies.values()]),
    ]


@lru_cache(maxsize=256)
def _zombie_signpost(square: Square) -> Signpost:
    return Signpost(square, "zombie", is_counted=True)


def aim_camera(session: Session) -> None:
    """Set what the camera should show besides its focus: the selected piece's threats and goal, and who is near."""
    camera, state, name = session.camera, session.state, session.selected or ""
    focus, signs, order = camera.focus, session.signs(), session.visible_orders().get(name)
    if order and name not in session.game.commandable(state):
        order = None  # The camera must not give away where the other side is going.
    foes = state.humans if name in state.zombies else state.zombies

    def near(pieces: Iterable[AnyPiece], distance: int) -> list[Square]:
        x, y, floor = focus
        squares = (piece.at for piece in pieces)
        close = [
            at
            for at in squares
            if abs(at.x - x) <= distance and abs(at.y - y) <= distance and at.floor == floor
        ]
        return sorted(close, key=focus.distance)

    # The camera scrolls to show its `company`. It shows its `extras` only if it is scrolling anyway.
    camera.frame, camera.company = signs.frame, []
    if focus == session.selected_square() and not session.mode.cursor:
        goal = [order.square] if order and order.square and order.square.floor == focus.floor else []
        camera.company = [*(signs.company.get(name) or near(foes.values(), CLOSE_SQUARES)), *goal]
    marks = session.mode.marks()
    refuges = (at for at, mark in marks.items() if mark == "refuge" and at.floor == focus.floor)
    camera.company = [*camera.company, *refuges]

    def extras() -> list[Square]:
        """Return the squares of this floor's humans and their `company`, such as attackers, then of nearby pieces."""
        here = (human for human in state.humans.values() if human.at.floor == focus.floor)
        fights = ((human.at, *company) for human in here if (company := signs.company.get(human.name)))
        return [
            *chain(*fights),
            *near(state.humans.values(), FAR_SQUARES),
            *near(foes.values(), NEAR_SQUARES),
        ]

    camera.extras = extras


@lru_cache(maxsize=256)
def _marked(cell: Cell, paper: str) -> Cell:
    """Return the cell on a mark's background colour, `paper`. Bare ground also gets the mark's sign."""
    if paper in BRIGHT_PAPERS:
        return cell._replace(ink="dark", paper=paper)
    if paper in SIGNS and cell.ink in BARE_INKS:
        return Cell(f"{SIGNS[paper]} ", f"{SIGNS[paper]} ", "plain", paper)
    return cell._replace(paper=paper)
