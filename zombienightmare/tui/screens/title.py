"""The title screen."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from zombienightmare.core.game import Game
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Span, dim, line, strong
from zombienightmare.files import save_folder
from zombienightmare.files.demos import tutorial
from zombienightmare.games import DEFAULT, find_game, game_infos
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.campaign import CampaignList
from zombienightmare.tui.screens.load import LoadScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.setup import SetupScreen
from zombienightmare.tui.screens.tutorial import Tutorial
from zombienightmare.tui.text import centred, filled, fit, wrap
from zombienightmare.tui.widgets import panels
from zombienightmare.tui.widgets.artwork import title_art
from zombienightmare.tui.widgets.menu import Menu

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

NEW, LOAD, QUIT = Option("New game", key="n"), Option("Load a game", key="l"), Option("Quit", key="q")
LEARN = Option("Learn to play", key="t", aside="five minutes")
DEMOS, RULES = Option("Rules demos", key="d"), Option("Rules reference", key="r")
CAMPAIGN = Option("Campaign", key="c", aside="characters who last")
PREFERENCES, BACK = Option("Preferences", key="p"), Option("Back", key="q")
ART_NEEDS = 56, 22
COLUMN, TWO_COLUMNS = 38, 78
HINTS = [("↑↓", "choose"), ("confirm", "confirm")]


def _open(host: "NightmareApp", game: Game[Any], option: Option | None) -> None:
    """What every game offers."""
    if option is NEW:
        host.open(SetupScreen(host, game))
    elif option is CAMPAIGN:
        host.open(CampaignList(host, game))
    elif option is DEMOS:
        host.show_demos(game)
    elif option is RULES:
        host.show_rules(game)


class Title(Page):
    host: "NightmareApp"

    def __init__(self, host: "NightmareApp") -> None:
        super().__init__(host)
        self.game_infos = game_infos()
        self.others = [name for name in self.game_infos if name != DEFAULT]
        self.last = save_folder.last_game()
        resume = [Option("Continue", key="c", aside=self.last.summary()[:24])] if self.last else []
        self.own = [*resume, NEW, LOAD, LEARN, DEMOS, RULES, PREFERENCES, QUIT]
        offers = [
            Option(it.title, key=str(number), aside=f"{it.players}, {it.length}")
            for number, it in enumerate(map(self.game_infos.__getitem__, self.others), start=1)
        ]
        self.menu = Menu([*self.own, *offers])

    @property
    def other(self) -> str | None:
        """The game that is highlighted, if it is not the headline one."""
        place = self.menu.index - len(self.own)
        return self.others[place] if place >= 0 else None

    def press(self, key: Key) -> None:
        if key.name in ("left", "right"):
            self.menu.index = len(self.own) if key.name == "right" else 0
        option = self.menu.press(key)
        if option and self.other:
            self.host.open(Cover(self.host, find_game(self.other)))
        elif option is LOAD:
            self.host.open(LoadScreen(self.host))
        elif option is LEARN and (lesson := tutorial(find_game())):
            self.host.open(Tutorial(self.host, lesson))
        elif option is PREFERENCES:
            self.host.show_preferences()
        elif option is QUIT:
            self.host.leave()
        elif option and option.key == "c" and self.last:
            self.host.load(self.last)
        elif option:
            _open(self.host, find_game(), option)

    def _menus(self, width: int) -> list[Line]:
        rows = self.menu.lines(COLUMN, len(self.menu.options))
        own, offers = rows[: len(self.own)], rows[len(self.own) :]
        if width < TWO_COLUMNS:
            return rows
        beside = [panels.rule("More games", COLUMN)]
        for name, offer in zip(self.others, offers, strict=True):
            beside += [offer, line(dim(f"   {self.game_infos[name].about}"))]
        return [
            fit(left, COLUMN + 2) + fit(right, COLUMN)
            for left, right in zip_longest(own, beside, fillvalue=())
        ]

    def draw(self, width: int, height: int) -> Sequence[Line]:
        art = title_art(self.host.painter, width) if width >= ART_NEEDS[0] and height >= ART_NEEDS[1] else []
        block = [
            *art,
            *(
                centred(row, width)
                for row in [line(strong(self.game_infos[DEFAULT].title)), (), *self._menus(width)]
            ),
        ]
        foot = panels.prompt_lines([line(Span(self.notice, "bad"))], width)[:4] if self.notice else []
        foot = foot or [centred(line(dim(self.game_infos[self.other or DEFAULT].credit)), width)]
        room = height - 1 - len(foot)
        return [
            *filled([*[()] * max(0, (room - len(block) - 3) // 2), *block][-room:], width, room),
            *foot,
            panels.hint_bar(self.host.keymap, [*HINTS, ("←→", "other games"), ("q", "quit")], width),
        ]


class Cover(Page):
    """Another game's own title page."""

    host: "NightmareApp"

    def __init__(self, host: "NightmareApp", game: Game[Any]) -> None:
        super().__init__(host)
        self.game, self.menu = (
            game,
            Menu([NEW, *([CAMPAIGN] if game.campaign_rules else []), DEMOS, RULES, BACK]),
        )

    def press(self, key: Key) -> None:
        option = self.menu.press(key)
        if option is BACK or key.action == "back":
            self.host.back()
        else:
            _open(self.host, self.game, option)

    def draw(self, width: int, height: int) -> Sequence[Line]:
        game, column = self.game, min(72, width - 2)
        story = [row for text in game.presenter.primer for row in (*wrap(line(text), column), ())]
        menu = [*self.menu.lines(COLUMN, len(self.menu.options)), (), *wrap(line(dim(game.credit)), column)]
        heading = line(strong(game.title, "key"), dim(f"  {game.info.players}, {game.info.length}"))
        rows = [heading, (), *story][: max(0, height - 2 - len(menu))] + menu
        body = [*[()] * ((height - 2 - len(rows)) // 2), *(centred(fit(row, column), width) for row in rows)]
        return self.framed(game.title, body, [*HINTS, ("back", "back")], width, height)
