"""The list of demos, and the screen that steps through one."""

import re
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from zombienightmare.core.errors import Refused
from zombienightmare.core.game import Game
from zombienightmare.core.match.setup import new_seed
from zombienightmare.core.scenes.demo import Frame, frames, other_outcome
from zombienightmare.core.scenes.script import Scene
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, strong
from zombienightmare.files.demos import Moment, demos, moments, search_demos
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room
from zombienightmare.tui.modes.base import LOOK, SANDBOX
from zombienightmare.tui.modes.keys import Key
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.show import AUTOPLAY, LEAVE, SHOW_KEYS, ShowMode, ShowScreen, Snapshot
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.text_input import TextInput

SECONDS_A_COMMAND, SECONDS_A_WORD = 1.0, 0.22
CLOCK_WORDS = re.compile(r"\b(step \d|turn \d|round|militia|terror|phase|dice pass)", re.IGNORECASE)


class DemoListScreen(Page):
    """Lists one game's demos. The search box keeps the focus, so every letter is typed."""

    BINDINGS = [
        Binding("escape", "back"),
        Binding("up,shift+tab", "browse(-1)"),
        Binding("down,tab", "browse(1)"),
    ]
    DEFAULT_CSS = "DemoListScreen TextInput { margin-left: 3; }"
    heading = "Rules demos"
    hints = (("type", "to search"), ("↑↓", "choose"), ("Enter", "watch"), ("Esc", "back"))

    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self._game, self._menu = game, Menu()
        self._menu.can_focus = False

    def compose_body(self) -> ComposeResult:
        yield TextInput(placeholder="Search")
        yield self._menu

    def on_mount(self) -> None:
        self._list_demos("")
        # The indexes are built once the screen is drawn, so that neither it nor the first letter waits.
        self.call_after_refresh(lambda: (moments(self._game.name), self._game.reference.finder))

    def on_input_changed(self, event: TextInput.Changed) -> None:
        self._list_demos(event.value.strip())

    def _list_demos(self, query: str) -> None:
        """List the demos that match `query`, or all if it is empty. A `Moment` is a demo and the part to open it at."""
        self._moments = search_demos(self._game, query) if query else [*map(Moment, demos(self._game))]
        options = [Option(demo.title, aside=demo.name) for demo, _ in self._moments]
        self._menu.offer(options or [Option("No demo matches. Try another word.")])

    def action_browse(self, way: int) -> None:
        self._menu.highlighted = (self._menu.index + way) % len(self._menu.choices)

    def on_input_submitted(self) -> None:
        self._menu.action_select()

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if self._moments:
            demo, part = self._moments[event.index]
            self.app.open(DemoScreen(demo.scene(), part))


class DemoScreen(ShowScreen):
    """Steps through a scene, with its narration and with every secret shown."""

    def __init__(self, scene: Scene, part: int = 1) -> None:
        """Open the demo at its narration number `part`, counted from 1, or at the last if there are fewer."""
        super().__init__()
        self.scene, self.caption = scene, scene.title
        self.frames = frames(scene)
        self.has_fresh_dice = False  # It is true while random dice replace those that the scene fixes.
        self.last = len(self.frames) - 1
        self.other_outcome_at = cache(partial(other_outcome, scene, self.frames))
        self.start_session(Snapshot(self.frames[0].match, self.frames[0].match.state))
        self.session.modes = [DemoMode(self)]
        self.situation_bar.display = False
        # The panel with the turn and the step is shown only if the narration speaks of such things.
        self.step_panel.display = any(CLOCK_WORDS.search(frame.narration) for frame in self.frames)
        narration_indexes = [index for index, frame in enumerate(self.frames) if not frame.command]
        part = max(1, min(part, len(narration_indexes)))
        self.go_to(narration_indexes[part - 1])

    def show_moment(self, index: int) -> None:
        self._show_frame(self.frames[index])

    def _show_frame(self, frame: Frame) -> None:
        session = self.session
        self.frame = frame  # This is one of `self.frames`, or another outcome of one.
        session.viewpoint = Snapshot(frame.match, frame.match.state)
        session.narrate(frame.narration)
        session.flash(frame.events if frame.command else ())
        pieces = piece_squares(session.state)
        spoken_of = (name for square in session.spotlight for name, at in pieces.items() if at == square)
        session.select(frame.actor or next(spoken_of, None))

    @property
    def shows_other_outcome(self) -> bool:
        return self.frame is not self.frames[self.index]

    def show_other_outcome(self) -> None:
        """Show how a roll could have gone: this frame's, or else a later or an earlier one.

        If the dice on show are already not the scene's own, go back to those instead.
        """
        if self.has_fresh_dice:
            return self.roll_again(fresh=False)
        if self.shows_other_outcome:
            return self.go_to(self.index)
        for index in (*range(self.index, self.last + 1), *reversed(range(self.index))):
            if other := self.other_outcome_at(index):
                self.index = index
                return self._show_frame(other)
        raise Refused("No roll makes a difference in this demo.")

    def seconds_to_read(self) -> float:
        frame = self.frames[self.index]
        texts = ["" if frame.command else frame.narration, *(event.text for event in frame.events)]
        return SECONDS_A_COMMAND + SECONDS_A_WORD * len(" ".join(texts).split())

    def roll_again(self, *, fresh: bool) -> None:
        """Replay the scene with new random dice if `fresh`, or else with its own, and stay at the same frame."""
        self.frames, self.has_fresh_dice = frames(self.scene, new_seed() if fresh else None), fresh
        self.go_to(self.index)


def _outcome_hint(mode: "DemoMode") -> str:
    """Return the hint for the key that switches between the demo's own roll and the other way that it could go."""
    show = mode.show
    if show.shows_other_outcome:
        return "as told"
    return "other outcome" if not show.has_fresh_dice and show.other_outcome_at(show.index) else ""


class DemoMode(ShowMode):
    """Steps through a demo, rolls its dice again, or takes it over."""

    show: DemoScreen

    def take_over(self) -> None:
        """Open a practice game on a copy of the demo's current position, for the player to play on."""
        self.show.app.open(GameScreen(Client(Room(self.session.match.copy())), is_practice=True))

    def panels(self) -> Sequence[Panel]:
        """Name the pieces on the map, in place of the overview of a whole game."""
        session = self.session
        cells = {name: session.board(at.floor)[at.y][at.x] for name, at in session.pieces().items()}
        zombies = [name for name in cells if name[1:].isdigit()]  # A zombie's name is such as `z3`.
        lines = [line(cell, f" {name.capitalize()}") for name, cell in cells.items() if name not in zombies]
        if zombies:
            example = cells[zombies[0]]
            is_numbered = example.ascii.lower() == zombies[0]
            lines.append(line(example, " A zombie", ", by its number" if is_numbered else ""))
        return [Panel("On the map", lines)] if lines else []

    KEYS = (
        Key(("east", "south", "next"), ShowMode.step, "next", label="→"),
        Key(("west", "north", "previous"), ShowMode.step, "back", label="←"),
        Key("o", lambda mode: mode.show.show_other_outcome(), _outcome_hint, is_literal=True),
        AUTOPLAY,
        Key("t", take_over, "take over", is_literal=True),
        SANDBOX.hinted("sandbox"),
        Key("confirm", ShowMode.leave, when=lambda mode: mode.show.index == mode.show.last),
        Key("help", lambda mode: mode.show.show_rules(mode.show.scene.topics), "rules"),
        Key("r", lambda mode: mode.show.roll_again(fresh=True), "fresh dice", is_literal=True),
        LOOK,
        LEAVE,
        *SHOW_KEYS,
    )

    def prompt(self) -> Sequence[Line]:
        show = self.show
        command = show.frames[show.index].command
        place = "The end." if show.index == show.last else f"{show.index + 1}/{show.last + 1}"
        dice = "  Fresh dice: the story may not fit. o restores them." if show.has_fresh_dice else ""
        return [line(dim(place), strong(f" > {command}" if command else "", "key"), Span(dice, "bad"))]
