"""A screen that shows a match: the base of the game, a demo and the tutorial."""

from asyncio import TimerHandle
from collections.abc import Sequence
from functools import partial
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.text import Line
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key, Keymap
from zombienightmare.tui.playing import layout
from zombienightmare.tui.playing.session import Session
from zombienightmare.tui.screens.help import help_text
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.reader import THE_END, Reader
from zombienightmare.tui.styles import Painter
from zombienightmare.tui.text import wrap_all
from zombienightmare.tui.widgets.panels import event_line

FLASH_SECONDS = 0.25


class Table(Page):
    def __init__(self, host: Console, match: Match[Any]) -> None:
        super().__init__(host)
        self.session = Session(match, self)

    @property
    def match(self) -> Match[Any]:
        return self.session.match

    @property
    def keymap(self) -> Keymap:
        return self.host.keymap

    @property
    def painter(self) -> Painter:
        return self.host.painter

    def draw(self, width: int, height: int) -> Sequence[Line]:
        return layout.draw(self.session, width, height)

    def press(self, key: Key) -> None:
        self.session.press(key)

    def tell(self, text: str) -> None:
        self.session.say(text)

    def flash(self, events: Sequence[Event]) -> None:
        """Any key ends it at once."""
        flashes = {square: kind for event in events for square, kind in event.flash.items()}
        if flashes and self.host.settings.effects:
            self.session.flashes = flashes
            self.after(FLASH_SECONDS, partial(self._fade, flashes))

    def _fade(self, flashes: object) -> None:
        if self.session.flashes is flashes:
            self.session.flashes = {}
            self.redraw()

    def vet(self, command: Command) -> None:
        """Any command that the rules allow will do."""

    def played(self, events: Sequence[Event]) -> None:
        """Nothing follows, unless the match is being played."""

    def suggest(self) -> None:
        """Only a game has a move to suggest."""

    def finish_step(self) -> None:
        """Or a step to finish."""

    def chat(self) -> None:
        self.session.say("There is nobody to talk to: chat is for a hosted game.")

    def show_help(self) -> None:
        text = partial(help_text, self.match.game, self.host.keymap)
        self.host.open(Reader(self.host, "Help", text, on_rules=self.show_rules))

    def show_rules(self, topics: Sequence[str] = ()) -> None:
        self.host.show_rules(self.match.game, topics)

    def show_log(self) -> None:
        lines = list(map(event_line, self.match.events))
        self.host.open(Reader(self.host, "Log", lambda width: wrap_all(lines, width, 2), THE_END))

    def show_menu(self) -> None:
        raise NotImplementedError


class Show(Table):
    """A table that is stepped through, or left to play by itself."""

    index = 0
    autoplay: TimerHandle | None = None

    @property
    def at_end(self) -> bool:
        raise NotImplementedError

    def go_to(self, index: int) -> None:
        raise NotImplementedError

    def seconds_to_read(self) -> float:
        raise NotImplementedError

    def toggle_autoplay(self) -> None:
        if self.autoplay:
            self.autoplay.cancel()
            self.autoplay = None
        else:
            self.go_to(0 if self.at_end else self.index)
            self.autoplay = self.after(self.seconds_to_read(), self._advance)

    def _advance(self) -> None:
        self.autoplay = None
        if self.is_on_top and len(self.session.modes) == 1:
            self.go_to(self.index + 1)
            if not self.at_end:
                self.autoplay = self.after(self.seconds_to_read(), self._advance)
        self.redraw()

    def show_menu(self) -> None:
        self.host.back()
