"""What the player has selected and is looking at, and the stack of modes that take their keys."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.presenter import Overlay
from zombienightmare.core.view.text import Cell, Line, Panel, Span, line, strong
from zombienightmare.tui.keys import KEY_ACTIONS, OPTIONAL, Key, Keymap
from zombienightmare.tui.styles import Painter
from zombienightmare.tui.widgets.camera import Camera
from zombienightmare.tui.widgets.panels import Hints

ALL_SEATS = "all"


class Stage(Protocol):
    """What a session asks of the screen that holds it."""

    @property
    def keymap(self) -> Keymap: ...

    @property
    def painter(self) -> Painter: ...

    def played(self, events: Sequence[Event]) -> None:
        """The match has changed."""

    def vet(self, command: Command) -> None:
        """Raise `Refused` if the command is not wanted here, legal or not."""

    def suggest(self) -> None: ...

    def finish_step(self) -> None: ...

    def chat(self) -> None: ...

    def show_help(self) -> None: ...

    def show_rules(self, topics: Sequence[str] = ()) -> None: ...

    def show_log(self) -> None: ...

    def show_menu(self) -> None: ...


class Mode:
    """One meaning of the keys, with what it adds to the screen."""

    cursor: Square | None = None
    whole_map = False
    lasting = False  # it holds no matter what another player does meanwhile

    def __init__(self, session: "Session") -> None:
        self.session = session

    def press(self, key: Key) -> None:
        raise NotImplementedError

    def prompt(self) -> Sequence[Line]:
        return [()]

    def hints(self) -> Hints:
        return [("back", "back")]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        """For the Multi-Purpose panel, most useful first."""
        return self.session.presenter.overview(self.session.state)

    def marks(self) -> dict[Square, str]:
        """Squares to highlight, each with the name of a colour."""
        return {}

    def sketch(self) -> Mapping[Square, Cell]:
        """Cells to draw in place of the board's own."""
        return {}

    def labels(self) -> dict[Square, str]:
        return {}

    def subject(self) -> str | None:
        """Who the Character panel shows."""
        return self.session.selected


class _Before(NamedTuple):
    """How things stood before one key's worth of commands."""

    logged: int
    orders: StandingOrders
    selected: str | None


class Session:
    def __init__(self, match: Match[Any], stage: Stage) -> None:
        self.match, self.stage = match, stage
        self.presenter = match.game.presenter
        self.viewer: str | None = None  # the seat whose secrets are shown, or ALL_SEATS
        self.selected: str | None = None
        self.modes: list[Mode] = []
        self.notice: Line = ()
        self.camera = Camera()
        self.focus = Square(0, 0)  # the camera keeps it in view, and its floor is the one shown
        self.keys_pressed = 0
        self.typed: list[str] = []
        self.caption = ""  # in the banner
        self.narration: Line = ()
        self.chatter: Line = ()  # the latest word from another guest
        self.spotlight: list[Square] = []  # what the narration speaks of
        self.flashes: dict[Square, str] = {}
        self.overlay_shown: str | None = None
        self._overlay: tuple[object, Overlay] | None = None  # with what it was worked out for
        self._batches: list[_Before] = []
        self._shown_at: tuple[str | None, int] | None = None  # the viewer and the log's length, when asked

    @property
    def rivals_watch(self) -> bool:
        """Whether the viewer shares the screen with rivals who must see this turn."""
        match, seats = self.match, getattr(self.stage, "seats", ())
        return len(seats) > 1 and match.game.rivals_watch(match.setup.position.options)

    @property
    def hides_secrets(self) -> bool:
        """Whether the viewer's own secrets are kept off the screen, for the rivals who watch it."""
        return self.rivals_watch and self._shown_at != (self.viewer, len(self.match.log))

    def show_secrets(self, shown: bool) -> None:
        """Show or hide the viewer's secrets. The next command hides them again."""
        self._shown_at = (self.viewer, len(self.match.log)) if shown else None

    @property
    def state(self) -> Any:
        """All that the screen may be drawn from."""
        match = self.match
        is_open = self.viewer == ALL_SEATS or not match.has_secrets or match.outcome
        viewer = None if self.hides_secrets else self.viewer
        return match.state if is_open else match.game.seen_by(match.state, viewer)

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def keymap(self) -> Keymap:
        return self.stage.keymap

    def press(self, key: Key) -> None:
        self.notice, self.flashes = (), {}
        self.keys_pressed += 1
        if key.action == "inventory" and self.rivals_watch and self._menu_ignores(key):
            del self.modes[1:]
        self.mode.press(key)

    def _menu_ignores(self, key: Key) -> bool:
        menu = None if self.mode.lasting else getattr(self.mode, "menu", None)
        return menu is not None and all(option.key != key.name for option in menu.options)

    def enter(self, mode: Mode) -> None:
        self.modes.append(mode)
        self.look_at(mode.cursor)

    def leave(self) -> None:
        had_cursor = self.modes.pop().cursor
        if had_cursor:
            self.look_at(self.mode.cursor or self.selected_square())

    def say(self, text: str, ink: str = "bad") -> None:
        self.notice = line(Span(text, ink))

    def narrate(self, text: str) -> None:
        """`{undo}` in the text stands for that action's key."""
        parts = re.split(r"\{([a-z-]+)\}", text)
        self.narration = tuple(
            strong(self.keymap.label(part), "key") if is_key % 2 else Span(part, "bright")
            for is_key, part in enumerate(parts)
        )
        self.spotlight = list(self.presenter.mentioned(self.state, text))

    def overlay(self) -> Overlay | None:
        if self.overlay_shown is None:
            return None
        match = self.match
        occasion = self.overlay_shown, self.viewer, self.selected, id(match.state), len(match.log)
        if self._overlay is None or self._overlay[0] != occasion:
            self._overlay = (
                occasion,
                match.game.presenter.overlay(self.state, self.selected, self.overlay_shown),
            )
        return self._overlay[1]

    def applicable(self, hints: Hints) -> Hints:
        """Without the keys that this game has no use for."""
        return [
            hint
            for hint in hints
            if hint[0] not in OPTIONAL or hint[0] in [KEY_ACTIONS[it.key] for it in self.presenter.shortcuts]
        ]

    def explain(self, square: Square | None) -> None:
        self.stage.show_rules(self.presenter.topics(self.state, square) if square else ())

    def selected_square(self) -> Square | None:
        return self.presenter.pieces(self.state).get(self.selected or "")

    def select(self, name: str | None) -> None:
        self.selected = name
        self.look_at(self.selected_square())

    def look_at(self, square: Square | None) -> None:
        self.focus = square or self.focus

    def other_floor(self, square: Square) -> Square:
        if self.presenter.board(self.state, square.other_floor().floor):
            return square.other_floor()
        self.say("This map has only one floor.")
        return square

    def stepped(self, square: Square, key: Key) -> Square:
        """Where a direction key takes a cursor."""
        board = self.presenter.board(self.state, square.floor)
        moved = square.step(key.direction) if key.direction else square
        return moved if 0 <= moved.y < len(board) and 0 <= moved.x < len(board[0]) else square

    def play(self, commands: Iterable[Command], *, by_hand: bool = True, vetted: bool = False) -> None:
        """As far as the rules allow: those before a refused one stand. One undo takes them all back."""
        match, logged, told = self.match, len(self.match.log), len(self.match.events)
        self._batches.append(self._now())
        try:
            for command in commands:
                if not vetted:
                    self.stage.vet(command)
                match.play(command, undoable=True)
                self.selected = command.actor or self.selected
                if by_hand and command.is_move:
                    match.orders.pop(command.actor or "", None)
        except Refused as reason:
            self.say(str(reason))
        if len(match.log) == logged and match.orders == self._batches[-1].orders:
            self._batches.pop()
            if not self.notice:
                self.say("Nobody can move any further.")
            return
        if len(match.log) > logged and not match.can_undo:
            self._batches.clear()
        self.stage.played(match.events[told:])

    def forget_undo(self) -> None:
        self._batches.clear()

    def _now(self) -> _Before:
        return _Before(len(self.match.log), dict(self.match.orders), self.selected)

    def undo(self) -> None:
        match = self.match
        before = self._batches.pop() if self._batches else self._now()._replace(logged=len(match.log) - 1)
        try:
            undone = match.undo(len(match.log) - before.logged) if len(match.log) > before.logged else []
        except Refused as reason:
            self.say(str(reason))
            return
        self.show_secrets(False)
        match.orders.clear()
        match.orders |= before.orders
        self.selected = before.selected
        self.stage.played([])
        self.say(f"Undone: {undone[0] if len(undone) == 1 else 'that order'}", "plain")
