"""The list of demos, and the screen that steps through one."""

from collections.abc import Sequence
from typing import Any

from zombienightmare.core.game import Game
from zombienightmare.core.match.match import new_seed
from zombienightmare.core.scenes.demo import Frame, frames
from zombienightmare.core.scenes.script import Scene
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Span, dim, line, strong
from zombienightmare.files.demos import demos
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.resting import Resting
from zombienightmare.tui.playing.session import ALL_SEATS
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.table import Show
from zombienightmare.tui.text import centred
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.panels import Hints

SECONDS_A_COMMAND, SECONDS_A_WORD = 1.0, 0.22


class DemoList(Page):
    def __init__(self, host: Console, game: Game[Any]) -> None:
        super().__init__(host)
        self.demos = demos(game)
        self.menu = Menu([Option(demo.title, aside=demo.name) for demo in self.demos])

    def press(self, key: Key) -> None:
        if key.action in ("back", "menu"):
            self.host.back()
        elif self.menu.press(key):
            self.host.open(DemoScreen(self.host, self.demos[self.menu.index].scene()))

    def draw(self, width: int, height: int) -> Sequence[Line]:
        rows = [centred(row, width) for row in self.menu.lines(min(72, width - 2), height - 4)]
        hints = [
            ("↑↓", f"choose ({self.menu.index + 1} of {len(self.demos)})"),
            ("confirm", "watch"),
            ("back", "back"),
        ]
        return self.framed("Rules demos", [(), *rows], hints, width, height)


class DemoScreen(Show):
    def __init__(self, host: Console, scene: Scene) -> None:
        self.scene, self.frames = scene, frames(scene)
        super().__init__(host, self.frames[0].match)
        self.index, self.fresh_dice = 0, False
        self.session.modes = [Presenting(self)]
        self.session.caption, self.session.viewer = scene.title, ALL_SEATS
        self.session.look_at(next(iter(self.session.presenter.pieces(self.match.state).values()), None))
        self.go_to(0)

    @property
    def frame(self) -> Frame:
        return self.frames[self.index]

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.frames) - 1))
        session, frame = self.session, self.frame
        session.match = frame.match
        session.narrate(frame.narration)
        self.flash(frame.events if frame.command else ())
        pieces = session.presenter.pieces(frame.match.state)
        spoken_of = (name for square in session.spotlight for name, at in pieces.items() if at == square)
        session.select(frame.actor or next(spoken_of, None))

    @property
    def at_end(self) -> bool:
        return self.frame is self.frames[-1]

    def seconds_to_read(self) -> float:
        words = 0 if self.frame.command else len(self.frame.narration.split())
        return SECONDS_A_COMMAND + SECONDS_A_WORD * (
            words + sum(len(it.text.split()) for it in self.frame.events)
        )

    def roll_again(self, *, fresh: bool) -> None:
        self.frames, self.fresh_dice = frames(self.scene, new_seed() if fresh else None), fresh
        self.go_to(self.index)


class Presenting(Resting):
    def __init__(self, screen: DemoScreen) -> None:
        super().__init__(screen.session)
        self.screen = screen

    def press(self, key: Key) -> None:
        screen = self.screen
        way = {"east": 1, "west": -1, "confirm": 1}.get(key.action, key.vertical)
        if key.name == "p" or screen.autoplay:
            screen.toggle_autoplay()
        if key.action == "back" or (key.action == "confirm" and screen.at_end):
            screen.host.back()
        elif key.name in ("home", "end"):
            screen.go_to(0 if key.name == "home" else len(screen.frames))
        elif key.name in ("r", "o"):
            screen.roll_again(fresh=key.name == "r")
        elif key.name == "t":
            screen.host.open(GameScreen(screen.host, screen.frame.match.copy(), practice=True))
        elif key.action == "help":
            screen.show_rules(screen.scene.topics)
        elif way:
            screen.go_to(screen.index + way)
        else:
            super().press(key)

    def prompt(self) -> Sequence[Line]:
        screen = self.screen
        place = "The end." if screen.at_end else f"{screen.index + 1}/{len(screen.frames)}"
        command = strong(f" > {screen.frame.command}", "key") if screen.frame.command else ""
        dice = "  Fresh dice: the story may not fit. o restores them." if screen.fresh_dice else ""
        return [line(dim(place), command, Span(dice, "bad"))]

    def hints(self) -> Hints:
        autoplay = "pause" if self.screen.autoplay else "autoplay"
        return [
            ("→", "next"),
            ("←", "back"),
            ("p", autoplay),
            ("r", "fresh dice"),
            ("t", "take over"),
            ("help", "rules"),
            ("look", "look"),
            ("back", "leave"),
        ]
