"""Campaigns: choosing one, and the shop between its games."""

from functools import partial
from typing import Any

from textual.app import ComposeResult

from zombienightmare.core.game import Game
from zombienightmare.core.view.questions import Option
from zombienightmare.files import campaigns
from zombienightmare.tui.draft import Draft
from zombienightmare.tui.messages import LoadGame
from zombienightmare.tui.screens.dialogs import ChoiceDialog, TextDialog
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.setup import SetupScreen
from zombienightmare.tui.screens.shop import BaseShop
from zombienightmare.tui.widgets.menu import Menu

NEW, NEXT = Option("Start a new campaign", key="n"), Option("Play the next game", key="n")
CONTINUE, AGAIN = Option("Continue the game in progress", key="c"), Option("Start that game again", key="n")
SECOND_GAME = "A game is in progress. Only the first of the two to end will count. Start another?"
WHO_PLAYS = "With fewer players than characters, those on the right sit the game out."


class CampaignListScreen(Page):
    """Opens a campaign, or starts one."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self.game, self.heading = game, f"{game.title}: campaigns"
        self._names = campaigns.names()  # These name the campaigns that exist already.

    def compose_body(self) -> ComposeResult:
        yield Menu([*map(Option, self._names), NEW])

    def on_mount(self) -> None:
        if not self._names:
            self.app.call_later(self._ask_for_name)

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if event.option is NEW:
            self._ask_for_name()
        else:
            self._open(self._names[event.index])

    def _ask_for_name(self) -> None:
        self.app.open(TextDialog("A name for it:", partial(campaigns.create, self.game), self._open))

    def _open(self, name: str) -> None:
        with self.telling_errors():
            self.app.switch_screen(ShopScreen(name))


class ShopScreen(BaseShop):
    """The shop at the machine's own terminal, where every character shops and any game can be set up."""

    def __init__(self, name: str) -> None:
        self._campaign_name = name
        self._reload()
        super().__init__(name, self.campaign, self.campaign.campaign_rules.names)

    def _reload(self) -> None:
        """Read the campaign afresh, because another window may have changed it."""
        self.campaign = campaigns.load(self._campaign_name)
        self._in_progress = campaigns.game_in_progress(self._campaign_name)

    def ways_to_play(self) -> tuple[list[Option], str]:
        """Return the menu's options that lead to a game, and a note on who will take part in it."""
        return ([CONTINUE, AGAIN] if self._in_progress else [NEXT]), WHO_PLAYS

    def buy(self, character: str, item: str) -> campaigns.Campaign:
        return campaigns.buy(self._campaign_name, character, item)

    def play(self, option: Option) -> None:
        """Continue the game in progress, or set up the next one. Ask before starting a second game at once."""

        def set_up() -> None:
            self.app.open(SetupScreen(Draft(self.campaign.game, self.app.settings, self._campaign_name)))

        self._reload()
        self.show_shop()
        if not self._in_progress:
            set_up()
        elif option is CONTINUE:
            self.post_message(LoadGame(self._in_progress.path))
        else:
            choices = [(Option("Go back", key="b"), None), (Option("Start another", key="s"), set_up)]
            self.app.open(ChoiceDialog(SECOND_GAME, choices))
