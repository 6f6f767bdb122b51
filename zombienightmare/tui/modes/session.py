"""What the player has selected and is looking at, and the stack of modes that take their keys."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Protocol, TypeVar

from zombienightmare.core.board.grid import UPSTAIRS, Square
from zombienightmare.core.errors import Paused, Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.recap import headlines
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.state import human_squares, piece_squares
from zombienightmare.core.view.presenter import Overlay
from zombienightmare.core.view.signs import Clause, MapSigns
from zombienightmare.core.view.text import Board, Cell, Line, Panel, Span, line, strong
from zombienightmare.tui.actions import DIRECTION_OF, GAME_ACTIONS, Hints, Keymap, action_for
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.key_rhythm import KeyRhythm
from zombienightmare.tui.modes.keys import ANY, Key

T = TypeVar("T")


class Viewpoint(Protocol):
    """A match, and as much of its state as may be shown."""

    @property
    def match(self) -> Match[Any]: ...

    @property
    def state(self) -> Any: ...


class SessionScreen(Protocol):
    """What the modes ask of the screen that shows them."""

    @property
    def keymap(self) -> Keymap: ...

    @property
    def rhythm(self) -> KeyRhythm: ...

    def show_help(self) -> None: ...

    def show_rules(self, topics: Sequence[str] = ()) -> None: ...

    def show_log(self) -> None: ...

    def show_menu(self) -> None: ...

    def show_sandbox(self) -> None: ...


class Mode:
    """One state of the interface, such as moving or aiming: its table of `KEYS`, and what it adds to the screen."""

    KEYS: Sequence[Key] = ()
    cursor: Square | None = None
    tab = ""  # This tab of the Character panel is the open one.
    recap: Sequence[Event] = ()  # The log panel shows these events, if there are any, in place of the log.
    latest: Sequence[Event] = ()  # The log sums these up, if their news would scroll out of it.
    shows_whole_map = False
    keeps_prompt = False  # A notice goes above its prompt, and not in its place.
    outlasts_changes = False  # It stays open whatever another player does meanwhile.

    def __init__(self, session: "Session") -> None:
        self.session = session

    def row_for(self, name: str, *, is_literal: bool = False) -> Key | None:
        """Return the first applicable row of `KEYS` for an action such as "undo" or, if `is_literal`, a key's name."""
        rows = [row for row in self.KEYS if row.run and row.is_literal == is_literal]
        return next(
            (row for row in rows if (row.names == ANY or name in row.all_names) and row.applies(self)), None
        )

    def press(self, name: str, *, is_literal: bool = False) -> None:
        """Run the row of `KEYS` for an action or a literal key, or say that there is none. It may raise `Refused`."""
        row = self.row_for(name, is_literal=is_literal)
        if row is None or row.run is None:
            self.session.say(self.session.keymap.why_nothing(self.session.key), "plain")
        elif row.names == name:  # The row has only this name, so `run` need not be told which was pressed.
            row.run(self)
        else:
            row.run(self, name)

    def hints(self) -> Hints:
        """Return the hint bar's entries, as pairs of an action or a key and its purpose, for the rows that apply."""
        hints = (
            (row.label or next(iter(row.all_names)), row.hint(self) if callable(row.hint) else row.hint)
            for row in self.KEYS
            if row.hint and row.applies(self)
        )
        return self.session.applicable([(name, words) for name, words in hints if words])

    def leave(self) -> None:
        self.session.leave()

    def click(self, square: Square) -> None:
        """Act on a click on a square of the map."""

    def prompt(self) -> Sequence[Line]:
        return ()

    def panels(self) -> Sequence[Panel]:
        """Return the contents of the Multi-Purpose panel, most useful first."""
        return self.session.overview()

    def marks(self) -> Mapping[Square, str]:
        """Return the squares to highlight, each with the name of a colour."""
        return {}

    def sketch(self) -> Mapping[Square, Cell]:
        """Return cells to draw in place of the board's own."""
        return {}

    def labels(self) -> Mapping[Square, str]:
        """Return the letters to write over squares, for the player to pick one by."""
        return {}

    def subject(self) -> str | None:
        """Return the piece that the Character panel shows."""
        return self.session.selected


class Session:
    """One person's view of a match: their selection, camera and modes. It holds no widget, and is not saved.

    The game's `presenter` works out what to show of a state, and `recall` caches its answers. A standing order
    is one that a piece follows for several turns, such as going to a square.
    """

    def __init__(self, viewpoint: Viewpoint, screen: SessionScreen) -> None:
        self.viewpoint, self.screen = viewpoint, screen
        self.game = viewpoint.match.game
        self.presenter = self.game.presenter
        self.key = ""  # This is the name of the key that is being handled.
        self.selected: str | None = None
        self.modes: list[Mode] = [Mode(self)]  # This is a stack, and the last mode takes the keys.
        self.camera = Camera()
        self.notice: Line = ()  # It stands in for the prompt until the next key.
        self.narration: Line = ()  # In a demo, these are its words to the player.
        self.guidance: Line = ()  # In a guided first turn, this says what the player can do.
        self.spotlight: list[Square] = []  # The narration speaks of these squares.
        self.flashes: dict[Square, str] = {}  # Each of these squares briefly shows an effect, such as a shot.
        self.overlay_name: str | None = None
        self.stopped_for: str | None = None  # Playing on has just stopped because of this piece.
        self._answers: dict[object, Any] = {}  # This is `recall`'s cache, for the state and the log below.
        self._answered_state: object = None
        self._answered_log_length = 0
        self._letters: Mapping[str, str] = {}

    @property
    def match(self) -> Match[Any]:
        return self.viewpoint.match

    @property
    def state(self) -> Any:
        return self.viewpoint.state

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def keymap(self) -> Keymap:
        return self.screen.keymap

    def enter(self, mode: Mode) -> None:
        self.modes.append(mode)
        self.look_at(mode.cursor)

    def leave(self) -> None:
        """Close the top mode. If its cursor took the view away, bring the view back."""
        if self.modes.pop().cursor:
            self.look_at(self.mode.cursor or self.selected_square())

    def say(self, text: str, ink: str = "bad") -> None:
        """Show a notice in the prompt, in the colour `ink`, until the next key."""
        self.notice = line(Span(text, ink))

    @contextmanager
    def telling_why_not(self) -> Iterator[None]:
        """Catch a `Refused` or a `Paused` raised in the block, and show its reason as a notice."""
        try:
            yield
        except Paused as pause:
            self.notice = line(strong(str(pause), "key"), "  ", *self.keymap.hint("play-on", "play on"))
            self.stopped_for = pause.piece
        except Refused as reason:
            self.say(str(reason))

    def flash(self, events: Iterable[Event]) -> None:
        """Queue the events' brief effects on the map, such as a shot or a bite, for the next frame."""
        if flashes := {square: kind for event in events for square, kind in event.effects.items()}:
            self.flashes = self.flashes | flashes  # Several blows may land before the next frame.

    def narrate(self, text: str) -> None:
        """Show a demo's words to the player, and light up the squares that they speak of."""
        self.narration = self.with_keys(text)
        self.spotlight = list(self.presenter.mentioned(self.state, text))

    def with_keys(self, text: str) -> Line:
        """Return `text` as a line, with each action in braces, such as `{undo}`, replaced by the player's key."""
        parts = re.split(r"\{([a-z-]+)\}", text)  # The parts at odd indexes were in braces.
        return tuple(
            strong(self.keymap.label(part), "key") if index % 2 else Span(part, "bright")
            for index, part in enumerate(parts)
        )

    def recall(self, method: Callable[..., T], *arguments: Hashable) -> T:
        """Return `method(state, *arguments)`, cached until the state or the length of the match's log changes."""
        state, log_length = self.state, len(self.match.log)
        if self._answered_state is not state or self._answered_log_length != log_length:
            self._answers, self._answered_state, self._answered_log_length = {}, state, log_length
        if (key := (method, arguments)) not in self._answers:
            self._answers[key] = method(state, *arguments)
        answer: T = self._answers[key]
        return answer

    def overlay(self) -> Overlay | None:
        name = self.overlay_name
        return self.recall(self.presenter.overlay, self.selected, name) if name else None

    def board(self, floor: int) -> Board:
        numbered = bool(self.narration)  # A narration speaks of zombies by their numbers.
        return self.recall(self._draw_floor, floor, numbered)

    def _draw_floor(self, state: Any, floor: int, numbered: bool) -> Board:
        return self.presenter.board(state, floor, numbered=numbered)

    def pieces(self) -> Mapping[str, Square]:
        return self.recall(piece_squares)

    def commandable(self) -> Sequence[str]:
        """Return the names of the pieces that can be given a command in this state."""
        return self.game.commandable(self.state)

    @cached_property
    def has_two_floors(self) -> bool:
        return bool(self.board(UPSTAIRS))

    def signs(self) -> MapSigns:
        """Return what the map shows besides its squares, such as landmarks, and what the camera should keep in view."""
        return self.recall(self.presenter.signs, self.mode.shows_whole_map)

    def visible_orders(self) -> StandingOrders:
        """Return the standing orders that this player may see."""
        return {}

    def overview(self) -> Sequence[Panel]:
        """Return the panels about the whole game. The orders go in as pairs, which the cache can hash."""
        return self.recall(self._overview, *self.visible_orders().items())

    def _overview(self, state: Any, *orders: tuple[str, StandingOrder]) -> Sequence[Panel]:
        return self.presenter.overview(state, dict(orders))

    def selection_marks(self) -> Mapping[Square, str]:
        """Return the squares to highlight for the selected piece, such as its route, each with its colour."""
        return self.recall(self._selection_marks, self.selected, *self.visible_orders().items())

    def _selection_marks(
        self, state: Any, name: str | None, *orders: tuple[str, StandingOrder]
    ) -> Mapping[Square, str]:
        return self.presenter.guide(state, dict(orders), name) if name else {}

    def tabs(self, name: str | None) -> Mapping[str, Sequence[Panel]]:
        """Return the contents of a piece's Inventory and Wounds tabs, without a tab that it lacks."""
        return self.recall(self.presenter.tabs, name) if name else {}

    def situation(self) -> Sequence[Clause]:
        """Return the clauses of the line above the map, which sums up the most urgent dangers."""
        if self.match.outcome:
            return [Clause(["It is over"], "quiet")]
        return self.recall(self.presenter.situation)

    def letters(self) -> Mapping[str, str]:
        """Return the one or two letters that pick each piece, by its name. They are cached until the pieces change."""
        if self._letters.keys() != self.pieces().keys():
            self._letters = self.presenter.letters(self.state)
        return self._letters

    def applicable(self, hints: Hints) -> Hints:
        """Return the hints, without those for keys that this game does not use."""
        return [(key, text) for key, text in hints if key not in self._unused_actions]

    @cached_property
    def _unused_actions(self) -> set[str]:
        return set(GAME_ACTIONS) - {action_for(shortcut.key) for shortcut in self.presenter.shortcuts}

    def piece_at(self, square: Square) -> str | None:
        return next((name for name, at in self.pieces().items() if at == square), None)

    def explain(self, square: Square | None) -> None:
        """Open the rules reference, with the articles about what is on `square` first."""
        self.screen.show_rules(self.presenter.topics(self.state, square) if square else ())

    def selected_square(self) -> Square | None:
        return self.pieces().get(self.selected or "")

    def select(self, name: str | None) -> None:
        """Select a piece, and bring it into view."""
        is_another = name != self.selected
        self.selected = name
        if square := self.selected_square():
            (self.camera.jump if is_another else self.camera.follow)(square)

    def select_in_passing(self, name: str | None) -> None:
        """Select a piece automatically. For a zombie, the camera keeps the map's main part (the house) in view."""
        self.select(name)
        if name in self.state.zombies:
            self.camera.glance(self.camera.focus)

    def look_at(self, square: Square | None) -> None:
        if square:
            self.camera.follow(square)

    def look_at_news(self, events: Sequence[Event]) -> None:
        """Point the camera at the last notable event that has a square, not counting a zombie's arrival."""
        news = (
            event for event in reversed(events) if event.tone.notable and event.kind is not EventKind.ARRIVAL
        )
        self.look_at(next((event.at for event in news if event.at), None))

    def headlines(self, events: Iterable[Event]) -> list[Event]:
        """Return only the events that are worth telling in a recap."""
        return headlines(events, human_squares(self.state))

    def moved_cursor(self, square: Square, action: str) -> Square:
        """Return where a direction or the floor key takes a cursor. It never leaves the map."""
        moved = square.other_floor() if action == "floor" else square
        if direction := DIRECTION_OF.get(action):
            moved = square.step(direction)
        if not (board := self.board(moved.floor)):
            self.say("This map has only one floor.")  # The board of a missing floor has no rows.
        is_on_map = 0 <= moved.y < len(board) and 0 <= moved.x < len(board[0])
        return moved if is_on_map else square
