"""The list of demos, and the screen that steps through one."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from zombienightmare.core.game import Game
from zombienightmare.core.match.match import new_seed
from zombienightmare.core.scenes.demo import frames
from zombienightmare.core.scenes.script import Scene
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Span, dim, line, strong
from zombienightmare.files.demos import demos
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room
from zombienightmare.tui.modes.base import LOOK
from zombienightmare.tui.modes.keys import Key
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.show import AUTOPLAY, LEAVE, SHOW_KEYS, ShowMode, ShowScreen, Snapshot
from zombienightmare.tui.widgets.menu import Menu

SECONDS_A_COMMAND, SECONDS_A_WORD = 1.0, 0.22


class DemoListScreen(Page):
    """Lists one game's demos."""

    heading = "Rules demos"
    hints = (("↑↓", "choose"), ("confirm", "watch"), ("back", "back"))

    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self._demos = demos(game)

    def compose_body(self) -> ComposeResult:
        yield Menu([Option(demo.title, aside=demo.name) for demo in self._demos])

    def on_menu_picked(self, event: Menu.Picked) -> None:
        self.app.open(DemoScreen(self._demos[event.index].scene()))


class DemoScreen(ShowScreen):
    """Steps through a scene, with its narration and with every secret shown."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene, self.caption = scene, scene.title
        self.frames, self.has_fresh_dice = frames(scene), False
        self.last = len(self.frames) - 1
        self.start_session(Snapshot(self.frames[0].match, self.frames[0].match.state))
        self.session.modes = [DemoMode(self)]
        self.go_to(0)

    def show_moment(self, index: int) -> None:
        session, frame = self.session, self.frames[index]
        session.viewpoint = Snapshot(frame.match, frame.match.state)
        session.narrate(frame.narration)
        session.flash(frame.events if frame.command else ())
        pieces = piece_squares(session.state)
        spoken_of = (name for square in session.spotlight for name, at in pieces.items() if at == square)
        session.select(frame.actor or next(spoken_of, None))

    def seconds_to_read(self) -> float:
        frame = self.frames[self.index]
        texts = ["" if frame.command else frame.narration, *(event.text for event in frame.events)]
        return SECONDS_A_COMMAND + SECONDS_A_WORD * len(" ".join(texts).split())

    def roll_again(self, *, fresh: bool) -> None:
        self.frames, self.has_fresh_dice = frames(self.scene, new_seed() if fresh else None), fresh
        self.go_to(self.index)


class DemoMode(ShowMode):
    """Steps through a demo, rolls its dice again, or takes it over."""

    show: DemoScreen

    def take_over(self) -> None:
        self.show.app.open(GameScreen(Client(Room(self.session.match.copy())), is_practice=True))

    KEYS = (
        Key(("east", "south", "next"), ShowMode.step, "next", label="→"),
        Key(("west", "north", "previous"), ShowMode.step, "back", label="←"),
        AUTOPLAY,
        Key("r", lambda mode: mode.show.roll_again(fresh=True), "fresh dice", is_literal=True),
        Key("o", lambda mode: mode.show.roll_again(fresh=False), is_literal=True),
        Key("t", take_over, "take over", is_literal=True),
        Key("confirm", ShowMode.leave, when=lambda mode: mode.show.index == mode.show.last),
        Key("help", lambda mode: mode.show.show_rules(mode.show.scene.topics), "rules"),
        LOOK,
        LEAVE,
        *SHOW_KEYS,
    )

    def prompt(self) -> Sequence[Line]:
        show, command = self.show, self.show.frames[self.show.index].command
        place = "The end." if show.index == show.last else f"{show.index + 1}/{show.last + 1}"
        dice = "  Fresh dice: the story may not fit. o restores them." if show.has_fresh_dice else ""
        return [line(dim(place), strong(f" > {command}" if command else "", "key"), Span(dice, "bad"))]
