"""The game screen: the map, three panels beside it, and the log below."""

from collections.abc import Sequence

from zombienightmare.core.view.text import Cell, Line, Span, line
from zombienightmare.tui.playing.marking import marked_cells
from zombienightmare.tui.playing.session import Session
from zombienightmare.tui.text import centred, filled, fit, wrap
from zombienightmare.tui.widgets import panels
from zombienightmare.tui.widgets.minimap import minimap

NARROWEST_SIDEBAR, WIDEST_SIDEBAR = 31, 52
CHARACTER_ROWS = 5
STORY_FOOTER = 8  # rows below the map, when there is a narration to read
DIVIDER = line(Span("│", "faint"), " ")


def draw(session: Session, width: int, height: int) -> list[Line]:
    state, presenter, mode = session.state, session.presenter, session.mode
    board = presenter.board(state, session.focus.floor, numbered=bool(session.narration))
    side = max(
        min(NARROWEST_SIDEBAR, width // 2),
        min(WIDEST_SIDEBAR, width - 3 - max(2 * len(board[0]), width // 2)),
    )
    below = _footer_rows(session, len(board), height)
    body = height - 2 - below
    view = _map(session, board, width - side - 3, body)
    sidebar = filled(_sidebar(session, side, body), side + 1, body)
    overlay = session.overlay()
    place = filter(
        None, [overlay.title if overlay else "", session.caption, presenter.floors[session.focus.floor]]
    )
    return [
        panels.banner(presenter.banner(state), " · ".join(place), width),
        *(left + DIVIDER + right for left, right in zip(view, sidebar, strict=True)),
        *_footer(session, width, below),
        panels.hint_bar(session.keymap, session.applicable(mode.hints()), width),
    ]


def _footer_rows(session: Session, board_rows: int, height: int) -> int:
    if session.mode.whole_map:
        return 2
    least = min(STORY_FOOTER, height // 2) if session.narration else 3
    return max(least, min(5 + (height - 24) // 6, height // 4), height - 2 - max(board_rows, 2 * height // 3))


def _map(session: Session, board: Sequence[Sequence[Cell]], width: int, height: int) -> list[Line]:
    if not session.mode.whole_map:
        labels = session.mode.labels()
        return session.camera.view(board, session.focus, marked_cells(session, board), labels, width, height)
    pieces = session.presenter.pieces(session.state).values()
    rows = minimap(board, session.stage.painter, [at for at in pieces if at.floor == session.focus.floor])
    return filled(
        [*[()] * ((height - len(rows)) // 2), *(centred(row, width) for row in rows)], width, height
    )


def _sidebar(session: Session, width: int, height: int) -> list[Line]:
    state, presenter = session.state, session.presenter
    gap: list[Line] = [()] if height >= 24 else []
    rows = [*panels.panel_lines(presenter.step_panel(state), width), *gap]
    if (name := session.mode.subject() or "") in presenter.pieces(state) and height >= 12:
        panel = presenter.piece_panel(state, name)
        rows += (
            filled([panels.rule(panel.title, width, panel.aside), *panel.lines], width, CHARACTER_ROWS) + gap
        )
    room = height - len(rows)
    return rows + panels.stack(session.mode.panels(width, room), width, room, len(gap))


def _footer(session: Session, width: int, height: int) -> list[Line]:
    story = [fit(line(" ", *row), width, "story") for row in wrap(session.narration, width - 2) if row]
    prompt = panels.prompt_lines([session.notice] if session.notice else session.mode.prompt(), width)
    chatter = [fit(line(" ", *row), width, "story") for row in wrap(session.chatter, width - 2) if row]
    rows = [*story, *prompt, *chatter][:height]
    log_rows = height - len(rows)
    return rows + filled(panels.log_tail(session.match.events, width, log_rows), width, log_rows)
