"""Campaigns: choosing one, and the shop between its games."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from zombienightmare.core.campaign import ShopItem
from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Game
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, strong
from zombienightmare.core.words import printable, sentence
from zombienightmare.files import campaigns
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.form import STEPS
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.setup import SetupScreen
from zombienightmare.tui.text import centred, filled, fit, wrap
from zombienightmare.tui.widgets import panels
from zombienightmare.tui.widgets.entry import Entry
from zombienightmare.tui.widgets.menu import Menu

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

NEW, NEXT = Option("Start a new campaign", key="n"), Option("Play the next game", key="n")
CONTINUE, AGAIN = Option("Continue the game in progress", key="c"), Option("Start that game again", key="n")
SECOND_GAME = "A game is in progress, and only the first of the two to end will count. Start another?"
COLUMN, ABOUT_ROWS = 39, 3


class CampaignList(Page):
    host: "NightmareApp"

    def __init__(self, host: "NightmareApp", game: Game[Any]) -> None:
        super().__init__(host)
        self.game, self.names = game, campaigns.names()
        self.menu = Menu([*(Option(printable(name)) for name in self.names), NEW])
        self.new_name: Entry | None = None if self.menu.options[1:] else Entry()

    def press(self, key: Key) -> None:
        try:
            if self.new_name:
                self._christen(self.new_name, key)
            elif key.action in ("back", "menu"):
                self.host.back()
            elif (option := self.menu.press(key)) is NEW:
                self.new_name = Entry()
            elif option:
                self.host.replace(Camp(self.host, self.names[self.menu.index]))
        except GameError as error:
            self.notice = sentence(str(error))

    def _christen(self, entry: Entry, key: Key) -> None:
        if key.name == "enter":
            self.host.replace(Camp(self.host, campaigns.create(self.game, entry.text)))
        elif key.name == "escape":
            self.new_name = None
        entry.press(key)

    def draw(self, width: int, height: int) -> Sequence[Line]:
        column = min(60, width - 2)
        asked = self.new_name.line("A name for it: ") if self.new_name else ()
        body = [
            centred(fit(row, column), width) for row in [(), *self.menu.lines(column, height - 8), (), asked]
        ]
        hints = (
            [("Enter", "start"), ("Esc", "back")]
            if self.new_name
            else [("confirm", "open"), ("back", "back")]
        )
        return self.framed(f"{self.game.title}: campaigns", body, hints, width, height)


class Camp(Page):
    host: "NightmareApp"

    def __init__(self, host: "NightmareApp", name: str) -> None:
        super().__init__(host)
        self.name_on_file, self.campaign = name, campaigns.load(name)
        self.names, self.place = self.campaign.campaign_rules.names, 0
        self.menu, self.confirming, self.receipt = Menu([NEXT]), False, ""
        self.in_progress = campaigns.game_in_progress(name)
        self._stock()
        self.notice = self.campaign.damage

    @property
    def shopper(self) -> str:
        return self.names[self.place]

    @property
    def ways_to_play(self) -> list[Option]:
        return [CONTINUE, AGAIN] if self.in_progress else [NEXT]

    @property
    def ware(self) -> ShopItem | None:
        place = self.menu.index - len(self.ways_to_play)
        return self.shop_items[place] if place >= 0 else None

    def _stock(self) -> None:
        self.shop_items = self.campaign.campaign_rules.shop_items(self.campaign.party[self.shopper])
        self.menu.options = [
            *self.ways_to_play,
            *(Option(it.label, aside=it.price, refusal=it.refusal) for it in self.shop_items),
        ]

    def press(self, key: Key) -> None:
        was_confirming, self.confirming, self.receipt = self.confirming, False, ""
        if was_confirming:
            if key.action == "confirm" and self.ware:
                self._buy(self.ware)
            elif key.action == "confirm":
                self._set_up()
        elif key.action in ("back", "menu"):
            self.host.back()
        elif key.action in STEPS:
            self.place = (self.place + STEPS[key.action]) % len(self.names)
            self._stock()
        elif (option := self.menu.press(key)) in self.ways_to_play:
            self._play(again=option is not CONTINUE)
        elif option:
            self.confirming, self.notice = not option.refusal, option.refusal or ""

    def _play(self, *, again: bool) -> None:
        try:  # Another window may have begun or ended a game since this screen opened.
            self.campaign = campaigns.load(self.name_on_file)
            self.in_progress = campaigns.game_in_progress(self.name_on_file)
        except GameError as error:
            self.notice = sentence(str(error))
            return
        self._stock()
        self.menu.index = len(self.ways_to_play) - 1 if again else 0
        if not self.in_progress:
            self._set_up()
        elif again:
            self.confirming = True
        else:
            self.host.load(self.in_progress)

    def _set_up(self) -> None:
        enlist = partial(campaigns.enlist, self.name_on_file)
        self.host.open(SetupScreen(self.host, self.campaign.game, enlist))

    def _buy(self, ware: ShopItem) -> None:
        try:
            self.campaign = campaigns.buy(self.name_on_file, self.shopper, ware.name)
            self.receipt = f"{self.shopper.capitalize()} buys {ware.label}."
        except GameError as error:
            self.notice = sentence(str(error))
        self._stock()

    def _tabs(self) -> Line:
        campaign_rules, party = self.campaign.campaign_rules, self.campaign.party
        return tuple(
            Span(f" {name.capitalize()} {campaign_rules.purse(party[name])} ", *style)
            for name in self.names
            for style in [("bright", "choice") if name == self.shopper else ("quiet", "panel")]
        )

    def _about(self) -> Line:
        if self.confirming and not self.ware:
            return line(strong(SECOND_GAME, "bad"))
        if self.receipt or not (ware := self.ware):
            return (
                line(Span(self.receipt, "good"))
                if self.receipt
                else line(dim("With fewer players than characters, those on the right sit the game out."))
            )
        if self.confirming:
            return line(strong(f"Buy {ware.label} for {ware.price}? There are no refunds.", "bad"))
        return line(Span(ware.about, "heading"))

    def draw(self, width: int, height: int) -> Sequence[Line]:
        campaign, column, rows = self.campaign, min(COLUMN, width // 2), max(1, height - 5 - ABOUT_ROWS)
        shop = [
            panels.rule("The shop", column, self.menu.position(rows - 1)),
            *self.menu.lines(column, rows - 1),
        ]
        results = [line(dim(f"{number} "), it.headline) for number, it in enumerate(campaign.results, 1)]
        beside = [
            campaign.campaign_rules.sheet(self.shopper, campaign.party[self.shopper]),
            Panel("Games so far", results[::-1] or [line(dim("None"))]),
        ]
        pairs = zip_longest(shop, panels.stack(beside, column - 1, rows, 1), fillvalue=())
        body = [
            self._tabs(),
            (),
            *filled([fit(left, column + 1) + right for left, right in pairs], width, rows),
        ]
        body += [(), *wrap(self._about(), 2 * column)]
        hints = [
            ("confirm", "buy" if self.ware else "play"),
            ("←→", "character"),
            ("↑↓", "choose"),
            ("back", "back"),
        ]
        return self.framed(
            f"{campaign.game.title}: {printable(self.name_on_file)}",
            [centred(fit(row, 2 * column), width) for row in body],
            hints[::3] if self.confirming else hints,
            width,
            height,
        )
