"""The title screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from zombienightmare.core.view import Line, Option, Span, dim, line, strong
from zombienightmare.files import shelf
from zombienightmare.files.demos import tutorial
from zombienightmare.games import find_game
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.load import LoadScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.setup import SetupScreen
from zombienightmare.tui.screens.tutorial import Tutorial
from zombienightmare.tui.text import centred, filled
from zombienightmare.tui.widgets import panels
from zombienightmare.tui.widgets.artwork import title_art
from zombienightmare.tui.widgets.menu import Menu

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

NEW, LOAD, QUIT = Option("New game", key="n"), Option("Load a game", key="l"), Option("Quit", key="q")
LEARN = Option("Learn to play", key="t", aside="five minutes")
DEMOS, RULES = Option("Rules demos", key="d"), Option("Rules reference", key="r")
PREFERENCES = Option("Preferences", key="p")
ART_NEEDS = 56, 22


class Title(Page):
    def __init__(self, host: "NightmareApp") -> None:
        super().__init__(host)
        self.game = find_game()
        self.last = shelf.last_game()
        resume = [Option("Continue", key="c", aside=self.last.summary()[:26])] if self.last else []
        self.menu = Menu([*resume, NEW, LOAD, LEARN, DEMOS, RULES, PREFERENCES, QUIT])

    def press(self, key: Key) -> None:
        option = self.menu.press(key)
        if option is NEW:
            self.host.push_screen(SetupScreen(self.host, self.game))
        elif option is LOAD:
            self.host.push_screen(LoadScreen(self.host))
        elif option is LEARN:
            self.host.push_screen(Tutorial(self.host, tutorial(self.game)))
        elif option is DEMOS:
            self.host.show_demos(self.game)
        elif option is RULES:
            self.host.show_rules(self.game)
        elif option is PREFERENCES:
            self.host.show_preferences()
        elif option is QUIT:
            self.host.exit()
        elif option and self.last:
            self.host.load(self.last)

    def draw(self, width: int, height: int) -> Sequence[Line]:
        art = title_art(self.host.painter, width) if width >= ART_NEEDS[0] and height >= ART_NEEDS[1] else []
        menu = self.menu.lines(40, len(self.menu.options))
        block = [*art, *(centred(row, width) for row in [line(strong(self.game.title)), (), *menu])]
        foot = panels.prompt_lines([line(Span(self.notice, "bad"))], width)[:4] if self.notice else []
        foot = foot or [centred(line(dim(self.game.credit)), width)]
        room = height - 1 - len(foot)
        return [
            *filled([*[()] * max(0, (room - len(block) - 3) // 2), *block][-room:], width, room),
            *foot,
            panels.hint_bar(
                self.host.keymap, [("↑↓", "choose"), ("confirm", "confirm"), ("q", "quit")], width
            ),
        ]
