"""The screen that shows a match. A game, a demo and a replay are all built on it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Offset
from textual.widget import Widget

from zombienightmare.core.board.grid import Square
from zombienightmare.core.state import human_squares
from zombienightmare.core.view.frame import drawing
from zombienightmare.core.view.text import Board
from zombienightmare.files.bindings import DEFAULT_KEYS
from zombienightmare.tui.actions import Keymap, bind
from zombienightmare.tui.key_rhythm import KeyRhythm
from zombienightmare.tui.messages import ShowRules, ShowSandbox
from zombienightmare.tui.modes.asking import MenuMode
from zombienightmare.tui.modes.looking import LookMode
from zombienightmare.tui.modes.marking import aim_camera, marked_cells, signposts
from zombienightmare.tui.modes.moving import MoveMode
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.session import Session
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.terminal.keyboard import key_name
from zombienightmare.tui.text import event_line
from zombienightmare.tui.widgets.bars import Banner, HintBar, Paragraphs
from zombienightmare.tui.widgets.enlarging import LARGEST_SCALE
from zombienightmare.tui.widgets.map_view import MapPicture, MapView
from zombienightmare.tui.widgets.map_window import SQUARE_COLUMNS
from zombienightmare.tui.widgets.minimap import WholeMap
from zombienightmare.tui.widgets.panels import (
    HEIGHT_FOR_GAPS,
    CharacterPanel,
    CharacterTabs,
    LogPanel,
    MultiPurposePanel,
    StepPanel,
)
from zombienightmare.tui.widgets.situation import SituationBar

FLASH_SECONDS = 0.25
SMALL_BOARD_SQUARES = 20  # Beside a board this narrow, the panels may get half the width.
SIDEBAR_EDGE_COLUMNS = 2  # These are its border and its padding.
ROWS_AROUND_MAP = 7  # The bars and the footer take at least this many.
LOW_FOOTER_ROWS = 2  # The footer shrinks to this height while the whole map is shown.


class MatchScreen(Page):
    """Draws a session, and passes its keys to the session's mode."""

    BINDINGS = [bind(action, f"press('{action}')") for action in DEFAULT_KEYS]
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (68, "wide"), (160, "widest")]
    VERTICAL_BREAKPOINTS = [(0, "short"), (18, "medium"), (HEIGHT_FOR_GAPS, "tall")]

    session: Session
    caption = ""  # The banner shows these words at its side, such as "Replay".
    is_hosted = False
    needs_screens_css = False  # The app need not read the other screens' style sheet before opening this one.

    def __init__(self) -> None:
        super().__init__()
        self.banner, self.map_view, self.hint_bar = Banner(), MapView(), HintBar()
        self.step_panel, self.character_panel = StepPanel(), CharacterPanel()
        self.multi_purpose_panel, self.log_panel = MultiPurposePanel(), LogPanel()
        self.narration, self.prompt = Paragraphs(classes="story"), Paragraphs(id="prompt")
        self.situation_bar, self.board = SituationBar(), Vertical(id="board")
        self.sidebar, self.footer = Vertical(id="sidebar"), Vertical(id="footer")
        self._timed_flashes: object = None  # A timer has been set to clear these from the map.
        self._width_shared_for: object = None  # `_share_width` last ran with these sizes.

    def compose(self) -> ComposeResult:
        # Widgets that have their classes before they are mounted are styled only once.
        self._share_width(self.session.board(self.session.camera.focus.floor))
        self.multi_purpose_panel.has_menu = isinstance(self.session, PlaySession)
        yield self.banner
        with Horizontal():
            with self.board:
                yield self.situation_bar
                yield self.map_view
            with self.sidebar:
                yield self.step_panel
                yield self.character_panel
                yield self.multi_purpose_panel
        with self.footer:
            yield self.narration
            yield self.prompt
            yield self.log_panel
        yield self.hint_bar

    @property
    def keymap(self) -> Keymap:
        return self.app.keymap

    @property
    def rhythm(self) -> KeyRhythm:
        return self.app.rhythm

    def on_screen_resume(self) -> None:
        """The preferences may have changed while another screen was on top."""
        self.hint_bar.refresh()
        self.draw()

    def tell(self, text: str) -> None:
        self.session.say(text)
        self.call_later(self.draw)

    def before_key(self, name: str) -> None:
        """Record the key's name in the session, clear the last notice and flashes, and focus the right widget."""
        self.ignore_keys_before = None
        self.session.key = name
        self.session.notice, self.session.flashes = (), {}
        self.set_focus(self.widget_to_focus(), scroll_visible=False)

    @contextmanager
    def taking_input(self) -> Iterator[None]:
        """Wrap the handling of a key or a click: catch up first, show any refusal as a notice, and then redraw."""
        self.catch_up()  # Another guest may have moved while the key was on its way here.
        with self.session.telling_why_not():
            yield
        self.draw()

    def on_key(self, event: events.Key) -> None:
        """Give the mode a key that it takes literally, or that has no action. Leave other keys to the bindings."""
        event.prevent_default()
        name = key_name(event)
        if self.session.mode.row_for(name, is_literal=True):
            event.stop()
            self.action_press(name, is_literal=True)
        elif name not in self.keymap.bound:
            self.action_press(name)

    def action_press(self, name: str, is_literal: bool = False) -> None:
        with self.taking_input():
            self.session.mode.press(name, is_literal=is_literal)

    def on_map_view_clicked(self, event: MapView.Clicked) -> None:
        with self.taking_input():
            if event.is_right_button and not isinstance(self.session.mode, LookMode):
                self.session.look_at(event.square)
                self.session.enter(LookMode(self.session))
            else:
                self.session.mode.click(event.square)

    def on_character_tabs_clicked(self, event: CharacterTabs.Clicked) -> None:
        """Open the tab, or close it if it was open. The Actions tab is the menu that Enter opens."""
        with self.taking_input():
            session, base_mode = self.session, self.session.modes[0]
            if isinstance(base_mode, MoveMode):
                old_tab = session.mode.tab
                session.modes = [base_mode]  # This closes any menu or cursor.
                base_mode.tab = "" if event.name in (old_tab, "actions") else event.name
                if event.name == "actions" and old_tab != "actions":
                    base_mode.press("confirm")

    def cursor_place(self) -> Offset | None:
        """Return where the map's cursor or the selected piece is on screen, or None if a widget has the focus."""
        square = self.session.mode.cursor or self.session.selected_square()
        return self.map_view.place_of(square) if square and not self.focused else None

    def widget_to_focus(self) -> Widget | None:
        mode = self.session.mode
        return self.multi_purpose_panel.menu if isinstance(mode, MenuMode) and mode.has_focus else None

    def draw(self) -> None:
        """Give every widget its part of the session. Each refreshes only what has changed."""
        # These do not change during a frame, so what is worked out from them can be cached.
        with drawing(self.session.state, self.session.viewpoint, self.session.mode):
            self._draw_widgets()

    def _draw_widgets(self) -> None:
        session, mode = self.session, self.session.mode
        overlay, floor_name = session.overlay(), session.presenter.floors[session.camera.focus.floor]
        self.banner.title = session.presenter.banner(session.state)
        asides = [overlay.title if overlay else "", self.caption, floor_name]
        self.banner.aside = " · ".join(filter(None, asides))
        self._draw_map()
        self._draw_panels()
        for part in (self.board, self.footer):
            part.set_class(bool(session.narration), "narrated")
        self.footer.set_class(bool(session.guidance), "guided")
        if mode.shows_whole_map != self.footer.styles.inline.has_rule("max_height"):
            # A class would restyle every widget in the footer, which takes as long as drawing the map.
            self.footer.styles.max_height = LOW_FOOTER_ROWS if mode.shows_whole_map else None
        self.narration.show(session.narration or session.guidance)
        notice = [session.notice] if session.notice else []
        notice_hides_prompt = notice and not mode.keeps_prompt
        self.prompt.show(*notice, *(() if notice_hides_prompt else mode.prompt()))
        self.log_panel.show(session.match.events, session.modes[0].recap, session.modes[0].latest)
        self.hint_bar.hints = mode.hints()
        self.set_focus(self.widget_to_focus(), scroll_visible=False)

    def _draw_map(self) -> None:
        session, floor = self.session, self.session.camera.focus.floor
        if not self.app.settings.effects:
            session.flashes = {}
        elif session.flashes and session.flashes is not self._timed_flashes:
            self._timed_flashes = session.flashes
            self.set_timer(FLASH_SECONDS, partial(self._clear_flashes, session.flashes))
        presenter, state, camera = session.presenter, session.state, session.camera
        board, overlay = session.board(floor), session.overlay()
        aim_camera(session)
        self.situation_bar.show(session.situation())
        self._share_width(board)
        if session.mode.shows_whole_map:
            pieces = [at for at in session.pieces().values() if at.floor == floor]
            living = [at for at in human_squares(state) if at.floor == floor]
            picture = MapPicture(board, camera, whole_map=WholeMap(pieces, session.signs().landmarks, living))
        else:
            picture = MapPicture(
                board,
                camera,
                partial(marked_cells, session),
                session.mode.labels(),
                overlay.tags if overlay else (),
                signposts(session),
                partial(session.board, camera.focus.other_floor().floor),
                presenter.floors,
                session.has_two_floors,
            )
        self.map_view.show(picture)

    def on_resize(self, event: events.Resize) -> None:
        self._share_width(self.session.board(self.session.camera.focus.floor))

    def _share_width(self, board: Board) -> None:
        """Give the sidebar half the width if a small board would not shrink for it, or else what the panels need."""
        width, height = self.app.size
        has_frame = bool(self.session.signs().frame)
        sidebar_width = min(self.session.presenter.panel_width + SIDEBAR_EDGE_COLUMNS, width // 2)
        sizes = width, height, sidebar_width, len(board), len(board[0]), has_frame
        if sizes == self._width_shared_for:
            return
        self._width_shared_for = sizes
        # The part that matters, such as the house, may fit at double size where the whole board does not.
        least_scale = 2 if has_frame else 1
        scale_by_height = max(least_scale, min(LARGEST_SCALE, (height - ROWS_AROUND_MAP) // len(board)))

        def scale_in(columns: int) -> int:
            """Return how many times the board can be enlarged in this many columns of the terminal."""
            return min(scale_by_height, columns // (SQUARE_COLUMNS * len(board[0])))

        usual_board_width = width - max(sidebar_width, width // 3)  # The sidebar takes at least a third.
        is_half_enough = scale_in(width // 2) == scale_in(usual_board_width)
        self.board.set_class(len(board[0]) <= SMALL_BOARD_SQUARES and is_half_enough, "small")
        self.sidebar.styles.min_width = sidebar_width
        self.sidebar.set_class(width // 3 > sidebar_width, "roomy")

    def _clear_flashes(self, flashes: dict[Square, str]) -> None:
        flashes.clear()
        self.draw()

    def _draw_panels(self) -> None:
        session, mode = self.session, self.session.mode
        presenter, name = session.presenter, mode.subject()
        self.step_panel.show(session.recall(presenter.step_panel))
        if name and name in session.pieces():
            tabs = [*(["actions"] if name in session.commandable() else []), *session.tabs(name)]
            self.character_panel.show(session.recall(presenter.piece_panel, name), tabs, mode.tab)
        else:
            self.character_panel.show(None, (), "")
        if isinstance(mode, MenuMode):
            self.multi_purpose_panel.show_question(mode.question, mode.index)
        else:
            self.multi_purpose_panel.show_panels(mode.panels(), is_tab=bool(mode.tab))

    def show_help(self) -> None:
        from zombienightmare.tui.screens.readers import HelpScreen

        match = self.session.match
        self.app.open(HelpScreen(match.game, match.setup.position.options, is_hosted=self.is_hosted))

    def show_log(self) -> None:
        from zombienightmare.tui.screens.readers import Reader

        self.app.open(Reader("Log", [event_line(event) for event in self.session.match.events]))

    def show_rules(self, topics: Sequence[str] = ()) -> None:
        match = self.session.match
        self.post_message(ShowRules(match.game, topics, match.setup.position.options))

    def show_sandbox(self) -> None:
        session = self.session
        self.post_message(ShowSandbox(session.game, session.state, session.camera.focus))

    def show_menu(self) -> None:
        self.action_back()
