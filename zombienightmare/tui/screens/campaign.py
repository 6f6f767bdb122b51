"""Campaigns: choosing one, and the shop between its games."""

from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Tab, Tabs

from zombienightmare.core.campaign import ShopItem
from zombienightmare.core.game import Game
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Panel, Span, dim, line
from zombienightmare.files import campaigns
from zombienightmare.tui.actions import bind
from zombienightmare.tui.draft import Draft
from zombienightmare.tui.messages import LoadGame
from zombienightmare.tui.screens.dialogs import ChoiceDialog, TextDialog
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.setup import SetupScreen
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.panels import PanelView

NEW, NEXT = Option("Start a new campaign", key="n"), Option("Play the next game", key="n")
CONTINUE, AGAIN = Option("Continue the game in progress", key="c"), Option("Start that game again", key="n")
SECOND_GAME = "A game is in progress. Only the first of the two to end will count. Start another?"
WHO_PLAYS = "With fewer players than characters, those on the right sit the game out."


class CampaignListScreen(Page):
    """Opens a campaign, or starts one."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self.game, self.heading, self._names = game, f"{game.title}: campaigns", campaigns.names()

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


class ShopScreen(Page):
    """Spends each character's points, and leads to the campaign's next game."""

    BINDINGS = [bind("east", "shopper(1)"), bind("west", "shopper(-1)")]
    AUTO_FOCUS = "Menu"
    hints = (("confirm", "play or buy"), ("←→", "character"), ("↑↓", "choose"), ("back", "back"))

    def __init__(self, name: str) -> None:
        super().__init__()
        self._campaign_name = name
        self._reload()
        self.heading, self._rules = f"{self._campaign.game.title}: {name}", self._campaign.campaign_rules
        self._tabs, self._menu = Tabs(*(Tab(name, id=name) for name in self._rules.names)), Menu()
        self._tabs.can_focus = False

    def _reload(self) -> None:
        """Read the campaign afresh, because another window may have changed it."""
        self._campaign = campaigns.load(self._campaign_name)
        self._in_progress = campaigns.game_in_progress(self._campaign_name)

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        with Horizontal():
            with Vertical():
                yield PanelView([Panel("The shop", ())], id="shop-heading")
                yield self._menu
            yield PanelView(id="sheet")
        yield Paragraphs(id="about")

    def on_mount(self) -> None:
        self.tell(self._campaign.damage)

    def action_shopper(self, way: int) -> None:
        names = self._rules.names
        self._tabs.active = names[(names.index(self._tabs.active) + way) % len(names)]

    def on_tabs_tab_activated(self) -> None:
        campaign, shopper = self._campaign, self._tabs.active
        for name, tab in zip(self._rules.names, self._tabs.query(Tab), strict=True):
            tab.label = Content(f"{name.capitalize()} {self._rules.purse(campaign.party[name])}")
        ways_to_play = [CONTINUE, AGAIN] if self._in_progress else [NEXT]
        items = self._rules.shop_items(campaign.party[shopper])
        self._items = dict(enumerate(items, start=len(ways_to_play)))
        offers = [Option(item.label, aside=item.price, refusal=item.refusal) for item in items]
        self._menu.offer([*ways_to_play, *offers], self._menu.index)
        results = [
            line(dim(f"{number} "), result.headline) for number, result in enumerate(campaign.results, 1)
        ]
        games = Panel("Games so far", results[::-1] or [line(dim("None"))])
        self.query_one("#sheet", PanelView).show(self._rules.sheet(shopper, campaign.party[shopper]), games)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        item = self._items.get(self._menu.index)
        self.query_one("#about", Paragraphs).show(
            line(Span(item.about, "heading") if item else dim(WHO_PLAYS))
        )

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if (item := self._items.get(event.index)) is None:
            self._play(is_new_game=event.option is not CONTINUE)
        elif item.refusal:
            self.tell(item.refusal)
        else:
            choices = [
                (Option("Not now", key="n"), None),
                (Option("Buy it", key="b"), partial(self._buy, item)),
            ]
            self.app.open(ChoiceDialog(f"Buy {item.label} for {item.price}? There are no refunds.", choices))

    def _play(self, *, is_new_game: bool) -> None:
        def set_up() -> None:
            self.app.open(SetupScreen(Draft(self._campaign.game, self.app.settings, self._campaign_name)))

        with self.telling_errors():
            self._reload()
            self.on_tabs_tab_activated()
            if not self._in_progress:
                set_up()
            elif is_new_game:
                choices = [
                    (Option("Go back", key="b"), None),
                    (Option("Start another", key="s"), set_up),
                ]
                self.app.open(ChoiceDialog(SECOND_GAME, choices))
            else:
                self.post_message(LoadGame(self._in_progress.path))

    def _buy(self, item: ShopItem) -> None:
        with self.telling_errors():
            self._campaign = campaigns.buy(self._campaign_name, self._tabs.active, item.name)
            self.on_tabs_tab_activated()
            receipt = f"{self._tabs.active.capitalize()} buys {item.label}."
            self.query_one("#about", Paragraphs).show(line(Span(receipt, "good")))
