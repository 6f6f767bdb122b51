"""The title screen, and each other game's own title page."""

from textwrap import shorten
from typing import Any

from attrs import evolve
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalGroup
from textual.content import Content

from zombienightmare.core.game import Game
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Panel, dim, line, strong
from zombienightmare.files import save_folder
from zombienightmare.games import DEFAULT, find_game, game_infos
from zombienightmare.play import daily
from zombienightmare.tui.messages import LoadGame, ShowHosting, ShowRules
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.terminal.keyboard import key_name
from zombienightmare.tui.text import content
from zombienightmare.tui.widgets.artwork import TitleArt
from zombienightmare.tui.widgets.bars import HintBar, Paragraphs
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.panels import PanelView

NEW, LOAD = Option("New game", key="n"), Option("Load a game", key="l")
DAILY, RECORD = Option("Tonight's siege", key="s", aside="a new farm a day"), Option("Record", key="o")
LEARN = Option("Learn to play", key="t", aside="short lessons")
DEMOS, RULES = Option("Rules demos", key="d"), Option("Rules reference", key="r")
SANDBOX = Option("Sandbox", key="x", aside="set up any position")
HOST = Option("Host a game for friends", key="h", aside="over ssh")
CAMPAIGN = Option("Campaign", key="c", aside="characters who last")
PREFERENCES, QUIT, BACK = Option("Preferences", key="p"), Option("Quit", key="q"), Option("Back", key="q")


def _open(page: Page, game: Game[Any], option: Option) -> None:
    """Open one of the screens that every game has. Each is imported only now, so the title shows sooner."""
    from zombienightmare.tui.screens.campaign import CampaignListScreen
    from zombienightmare.tui.screens.demos import DemoListScreen
    from zombienightmare.tui.screens.new_game import NewGameScreen

    if option is RULES:
        page.post_message(ShowRules(game))
    elif option is SANDBOX:
        from zombienightmare.play.sandbox import Sandbox
        from zombienightmare.tui.screens.sandbox import open_sandbox

        with page.telling_errors():
            open_sandbox(page.app, Sandbox.new(game))
    else:
        screens = {NEW.label: NewGameScreen, CAMPAIGN.label: CampaignListScreen, DEMOS.label: DemoListScreen}
        page.app.open(screens[option.label](game))


SUMMARY_WIDTH = 24
# In so many rows, the longest menu leaves room for the lettering or the full name, not both.
TIGHT_HEIGHT = 24


class Column(Menu):
    """One of the title's two menus. Walking off either end leads into the other."""

    def action_cursor_down(self) -> None:
        if self.index + 1 < len(self.choices):
            super().action_cursor_down()
        else:
            self._other().enter(0)

    def action_cursor_up(self) -> None:
        if self.index:
            super().action_cursor_up()
        else:
            self._other().enter(-1)

    def _other(self) -> "Column":
        return next(column for column in self.screen.query(Column) if column is not self)

    def enter(self, index: int) -> None:
        """Take the highlight and the focus from the other menu. An index of -1 is the last option."""
        self._other().highlighted = None
        self.highlighted = index % len(self.choices)
        self.focus()


class GamesColumn(Column):
    """The other games, each with a line about it, and hosting."""

    rows_per_option = 2

    def row(self, option: Option, width: int) -> Content:
        notes = (content(line(dim(f"   {note}"))) for note in option.notes)
        return Content("\n").join([super().row(option, width), *notes])


class TitleScreen(Page):
    """Offers the main game's menu, and the other games beside it."""

    BINDINGS = [Binding("left", "column('own')"), Binding("right", "column('others')")]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (78, "wide")]

    def compose(self) -> ComposeResult:
        self._infos, self._last_game = game_infos(), save_folder.last_game()
        self._others = [name for name in self._infos if name != DEFAULT]
        resume = []
        if self._last_game:
            summary = shorten(self._last_game.summary(), SUMMARY_WIDTH, placeholder="…")
            resume.append(Option("Continue", key="c", aside=summary))
        siege = evolve(DAILY, aside=daily.progress() or DAILY.aside)
        other_games = [
            Option(info.title, key=str(number), aside=f"{info.players}, {info.length}", notes=[info.about])
            for number, info in enumerate((self._infos[name] for name in self._others), start=1)
        ]
        own = [*resume, NEW, siege, LOAD, RECORD, LEARN, DEMOS, RULES, SANDBOX, PREFERENCES, QUIT]
        with Container(id="body"):
            yield TitleArt()
            # At this one height, the row for "Continue" would crowd the picture out, so the name gives way.
            if not resume or self.app.size.height != TIGHT_HEIGHT:
                yield Paragraphs([line(strong(self._infos[DEFAULT].title))], id="name")
            with Container(id="menus"):
                yield Column(own, id="own")
                with VerticalGroup():
                    yield PanelView([Panel("More games", ())])
                    yield GamesColumn([*other_games, HOST], id="others", index=None)
        yield Paragraphs([line(dim(self._infos[DEFAULT].credit))], id="credit")
        yield self._notice
        yield HintBar([("↑↓", "choose"), ("confirm", "confirm"), ("←→", "other games"), ("q", "quit")])

    def action_back(self) -> None:
        """Do nothing. Esc must not quit, because on a slow link an arrow key can arrive as an Esc."""

    def action_column(self, id: str) -> None:
        self.query_one(f"#{id}", Column).enter(0)

    def on_key(self, event: events.Key) -> None:
        """A letter picks its option from either column."""
        for column in self.query(Column):
            if any(option.key == key_name(event) for option in column.choices):
                event.stop().prevent_default()
                column.enter(0)
                column.pick_by_key(key_name(event))

    def on_option_list_option_highlighted(self, event: Menu.OptionHighlighted) -> None:
        """Show the credit of the highlighted game under "More games", or else that of the main game."""
        is_other_game = event.option_list.id == "others" and event.option_index < len(self._others)
        name = self._others[event.option_index] if is_other_game else DEFAULT
        self.query_one("#credit", Paragraphs).show(line(dim(self._infos[name].credit)))

    def on_menu_picked(self, event: Menu.Picked) -> None:
        option = event.option
        if option.key.isdigit():  # Only the other games have numbers for keys.
            self.app.open(CoverScreen(find_game(self._others[event.index])))
        elif option is HOST:
            self.post_message(ShowHosting())
        elif option is LOAD:
            from zombienightmare.tui.screens.load import LoadScreen

            self.app.open(LoadScreen())
        elif option.key == DAILY.key:  # The menu holds a copy of `DAILY`, so `is` would not match.
            from zombienightmare.tui.screens.daily import DailyScreen

            with self.telling_errors():
                self.app.open(DailyScreen(daily.day_to_offer()))
        elif option is RECORD:
            from zombienightmare.tui.screens.record import RecordScreen

            self.app.open(RecordScreen())
        elif option is LEARN:
            from zombienightmare.tui.screens.tutorial import LessonListScreen

            self.app.open(LessonListScreen(find_game()))
        elif option is PREFERENCES:
            from zombienightmare.tui.screens.preferences import PreferencesScreen

            self.app.open(PreferencesScreen())
        elif option is QUIT:
            self.app.leave()
        elif option.key == "c" and self._last_game:  # This is "Continue".
            self.post_message(LoadGame(self._last_game.path))
        else:
            _open(self, find_game(), option)


class CoverScreen(Page):
    """Introduces one of the other games, and offers its menu."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self.game, self.heading = game, game.title

    def compose_body(self) -> ComposeResult:
        game = self.game
        story = [row for paragraph in game.presenter.primer for row in ((), line(paragraph))]
        yield Paragraphs(
            [line(strong(game.title, "key"), dim(f"  {game.info.players}, {game.info.length}")), *story],
            id="story",
        )
        yield Menu([NEW, *([CAMPAIGN] if game.campaign_rules else []), DEMOS, RULES, SANDBOX, BACK])
        yield Paragraphs([line(dim(game.credit))], id="about")

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if event.option is BACK:
            self.action_back()
        else:
            _open(self, self.game, event.option)
