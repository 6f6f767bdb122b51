"""The game screen: the map, three panels beside it, and the log below."""

from zombienightmare.core.grid import Square
from zombienightmare.core.view import Cell, Line, Span, line
from zombienightmare.tui.playing.session import Session
from zombienightmare.tui.text import filled, fit, wrap
from zombienightmare.tui.widgets import panels

NARROWEST_SIDEBAR, WIDEST_SIDEBAR = 31, 52
CHARACTER_ROWS = 5
STORY_FOOTER = 8  # rows below the map, when there is a narration to read
DIVIDER = line(Span("│", "faint"), " ")
BRIGHT_MARKS = ("selected", "cursor", "spot")


def draw(session: Session, width: int, height: int) -> list[Line]:
    state, presenter, mode = session.match.state, session.presenter, session.mode
    board = presenter.board(state, session.focus.floor, numbered=bool(session.narration))
    side = max(
        min(NARROWEST_SIDEBAR, width // 2),
        min(WIDEST_SIDEBAR, width - 3 - max(2 * len(board[0]), width // 2)),
    )
    below = max(3, min(5 + (height - 24) // 6, height // 4), height - 2 - max(len(board), 2 * height // 3))
    story = [fit(line(" ", *row), width, "story") for row in wrap(session.narration, width - 2) if row]
    if story:
        below = max(below, min(STORY_FOOTER, height // 2))
    body = height - 2 - below
    view = session.camera.view(board, session.focus, _marks(session, board), width - side - 3, body)
    sidebar = filled(_sidebar(session, side, body), side + 1, body)
    prompt = [*story, *panels.prompt_lines([session.notice] if session.notice else mode.prompt(), width)][
        :below
    ]
    place = " · ".join(filter(None, [session.caption, presenter.floors[session.focus.floor]]))
    log_rows = below - len(prompt)
    return [
        panels.banner(presenter.banner(state), place, width),
        *(left + DIVIDER + right for left, right in zip(view, sidebar, strict=True)),
        *prompt,
        *filled(panels.log_tail(session.match.events, width, log_rows), width, log_rows),
        panels.hint_bar(session.keymap, mode.hints(), width),
    ]


def _marks(session: Session, board: list[list[Cell]]) -> dict[Square, Cell]:
    mode = session.mode
    papers = dict.fromkeys(session.spotlight, "spot") | mode.marks()
    if (mode.subject() or mode.cursor) and (selected := session.selected_square()):
        papers[selected] = "selected"
    if mode.cursor:
        papers[mode.cursor] = "cursor"
    marks = {}
    for square, paper in papers.items():
        if (
            square.floor == session.focus.floor
            and 0 <= square.y < len(board)
            and 0 <= square.x < len(board[0])
        ):
            marks[square] = _marked(board[square.y][square.x], paper)
    return marks


def _marked(cell: Cell, paper: str) -> Cell:
    if paper not in BRIGHT_MARKS:
        return cell._replace(paper=paper)
    return cell._replace(glyph=cell.glyph.replace("█", "#"), ink="dark", paper=paper, bold=False)


def _sidebar(session: Session, width: int, height: int) -> list[Line]:
    state, presenter = session.match.state, session.presenter
    gap: list[Line] = [()] if height >= 24 else []
    rows = [*panels.panel_lines(presenter.step_panel(state), width), *gap]
    if (name := session.mode.subject() or "") in presenter.pieces(state) and height >= 12:
        panel = presenter.piece_panel(state, name)
        character = [panels.rule(panel.title, width, panel.aside), *(fit(row, width) for row in panel.lines)]
        rows += filled(character, width, CHARACTER_ROWS) + gap
    room = height - len(rows)
    return rows + panels.stack(session.mode.panels(width, room), width, room, len(gap))
