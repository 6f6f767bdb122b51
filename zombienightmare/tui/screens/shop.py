"""The shop between a campaign's games: what it is like for everyone, and for a guest at a hosted game."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Tab, Tabs

from zombienightmare.core.campaign import ShopItem
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Panel, Span, dim, line
from zombienightmare.files.campaigns import Campaign
from zombienightmare.play import shopping
from zombienightmare.play.client import Client
from zombienightmare.tui.actions import bind
from zombienightmare.tui.screens.dialogs import ChoiceDialog
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.panels import PanelView

READY, NOT_READY = Option("Ready for the next game", key="n"), Option("Not ready after all", key="w")
WHEN_IT_BEGINS = "The next game begins when every player is ready."


class BaseShop(Page):
    """Spends each character's points. A subclass says how to buy, and how to get to the next game."""

    BINDINGS = [bind("east", "shopper(1)"), bind("west", "shopper(-1)")]
    AUTO_FOCUS = "Menu"
    hints = (("confirm", "play or buy"), ("←→", "character"), ("↑↓", "choose"), ("back", "back"))

    def __init__(self, name: str, campaign: Campaign, shoppers: Sequence[str]) -> None:
        super().__init__()
        self.campaign, self._shoppers, self._rules = campaign, shoppers, campaign.campaign_rules
        self.heading = f"{campaign.game.title}: {name}"
        self._items_by_row: dict[int, ShopItem] = {}  # The menu's first rows, the ways to play, have none.
        self._tabs, self._menu = Tabs(*(Tab(shopper, id=shopper) for shopper in shoppers)), Menu()
        self._tabs.can_focus = False

    def ways_to_play(self) -> tuple[list[Option], str]:
        """Return the options that lead to the next game, and a note about them."""
        raise NotImplementedError

    def play(self, option: Option) -> None:
        """Act on the one of the `ways_to_play` options that the player has picked."""
        raise NotImplementedError

    def buy(self, character: str, item: str) -> Campaign:
        """Buy an item and return the campaign as it then is, or raise a `GameError`."""
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        with Horizontal():
            with Vertical():
                yield PanelView([Panel("The shop", ())], id="shop-heading")
                yield self._menu
            yield PanelView(id="sheet")
        yield Paragraphs(id="about")

    def on_mount(self) -> None:
        self.tell(self.campaign.damage)  # This is empty unless the campaign's file was damaged.

    def action_shopper(self, way: int) -> None:
        """Switch to the next character's tab (`way` 1) or the previous one (-1)."""
        names = self._shoppers
        self._tabs.active = names[(names.index(self._tabs.active) + way) % len(names)]

    def on_tabs_tab_activated(self) -> None:
        self.show_shop()

    def show_shop(self) -> None:
        """Redraw each character's points, the items on sale to the chosen character, their sheet and past results."""
        campaign, shopper = self.campaign, self._tabs.active
        for name, tab in zip(self._shoppers, self._tabs.query(Tab), strict=True):
            tab.label = Content(f"{name.capitalize()} {self._rules.purse(campaign.party[name])}")
        ways_to_play, _ = self.ways_to_play()
        items = self._rules.shop_items(campaign.party[shopper])
        self._items_by_row = dict(enumerate(items, start=len(ways_to_play)))
        offers = [Option(item.label, aside=item.price, refusal=item.refusal) for item in items]
        self._menu.offer([*ways_to_play, *offers], self._menu.index)
        results = [
            line(dim(f"{number} "), result.headline) for number, result in enumerate(campaign.results, 1)
        ]
        games = Panel("Games so far", results[::-1] or [line(dim("None"))])
        self.query_one("#sheet", PanelView).show(self._rules.sheet(shopper, campaign.party[shopper]), games)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        item = self._items_by_row.get(self._menu.index)
        about = Span(item.about, "heading") if item else dim(self.ways_to_play()[1])
        self.query_one("#about", Paragraphs).show(line(about))

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if (item := self._items_by_row.get(event.index)) is None:
            with self.telling_errors():
                self.play(event.option)
        elif item.refusal:
            self.tell(item.refusal)
        else:
            choices = [
                (Option("Not now", key="n"), None),
                (Option("Buy it", key="b"), partial(self._buy, item)),
            ]
            self.app.open(ChoiceDialog(f"Buy {item.label} for {item.price}? There are no refunds.", choices))

    def _buy(self, item: ShopItem) -> None:
        with self.telling_errors():
            self.campaign = self.buy(self._tabs.active, item.name)
            self.show_shop()
            receipt = f"{self._tabs.active.capitalize()} buys {item.label}."
            self.query_one("#about", Paragraphs).show(line(Span(receipt, "good")))


class GuestShopScreen(BaseShop):
    """Lets a guest shop for their own characters, and say when they are ready."""

    def __init__(self, client: Client, name: str) -> None:
        self._client, self._match, self._report = client, client.match, client.room.report
        super().__init__(
            name, shopping.load(self._match, self._report), shopping.shoppers(self._match, client.seats)
        )

    def ways_to_play(self) -> tuple[list[Option], str]:
        request = self._client.room.next_game
        option = NOT_READY if self._client.login in request.agreed else READY
        return [option], request.status or WHEN_IT_BEGINS

    def play(self, option: Option) -> None:
        if option is READY:
            self._client.agree_to_next_game()
        else:
            self._client.decline_next_game()

    def buy(self, character: str, item: str) -> Campaign:
        shopping.buy(self._client.match, self._client.seats, character, item, self._report)
        return shopping.load(self._match, self._report)

    def catch_up(self) -> None:
        """Redraw the shop, since another player may have become ready."""
        if self._tabs.active:  # No tab is active until the screen has been mounted.
            self.show_shop()
