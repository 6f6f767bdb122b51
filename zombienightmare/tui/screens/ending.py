"""How the game ended."""

from textual.app import ComposeResult
from textual.binding import Binding

from zombienightmare.core.match.setup import new_seed
from zombienightmare.core.match.tale import Tale
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.story import Paragraph, Passage
from zombienightmare.core.view.text import Span, dim, line, strong
from zombienightmare.files.record import result_of
from zombienightmare.play import ending
from zombienightmare.play.client import Client
from zombienightmare.tui.actions import bind
from zombienightmare.tui.messages import ShowShop, ShowTitle, StartMatch
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.replay import ReplayScreen
from zombienightmare.tui.screens.shop import GuestShopScreen
from zombienightmare.tui.text import event_line
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.prose import Prose
from zombienightmare.tui.widgets.scrolling import Scroller

RETURN_MATCH, AGAIN = Option("Return match: swap sides", key="r"), Option("Play again", key="r")
SHOP = Option("On to the shop, and the next game", key="c")
REPLAY, BOARD = Option("Watch it again", key="w"), Option("Look at the board", key="b")
DECLINE, WITHDRAW = Option("No next game for now", key="n"), Option("Withdraw my request", key="n")
COPY = Option("Copy the result", key="c")
TITLE, QUIT = Option("Title screen", key="t"), Option("Quit", key="q")


def _passages(tale: Tale) -> list[Passage]:
    """Turn a finished game's tale into up to three passages: each character's fate, a timeline, and the luck."""
    lives = []
    for fate, deeds in tale.lives:
        ink = "good" if fate.survived else "grave"
        lives.append(Paragraph(line(strong(f"{fate.name} "), Span(f"{fate.story}.", ink))))
        if deeds:
            lives.append(Paragraph(line(dim(deeds)), label=line(" ")))  # A blank label indents the text.
    timeline = [Paragraph(line(dim(tale.caveat)))] if tale.caveat else []
    for index, moment in enumerate(tale.timeline):
        is_same_turn = index > 0 and tale.timeline[index - 1].turn == moment.turn
        turn = " " if is_same_turn else f"Turn {moment.turn}"
        caption = f"{moment.caption}: " if moment.caption else ""
        text = line(caption) + event_line(moment.event, with_roll=False)
        timeline.append(Paragraph(text, label=line(dim(turn))))
    dice = [
        Paragraph(line(f"{luck.who} had ", strong(luck.verdict), dim(f": {luck.figures}.")))
        for luck in tale.luck
    ]
    parts = {"Fates": lives, "How it went": timeline, "The dice": dice}
    return [Passage(title, paragraphs) for title, paragraphs in parts.items() if paragraphs]


class EndingScreen(Page):
    """Shows the outcome and the tale of the game, and offers what can come next."""

    BINDINGS = [
        Binding("pageup", "read(-1)", priority=True),
        Binding("pagedown", "read(1)", priority=True),
        bind("west", "read(-1)"),
        bind("east", "read(1)"),
    ]
    hints = (("↑↓", "choose"), ("confirm", "confirm"), ("←→", "page through the tale"), ("back", "back"))

    def __init__(self, client: Client, *, is_practice: bool) -> None:
        super().__init__()
        self.client, self.room, self.match = client, client.room, client.match
        self.heading = "Resigned" if self.match.resigned else self.match.game.presenter.epilogue
        is_return_match = bool(self.match.setup.first_leg)  # The sides have been swapped once already.
        is_last_game = bool(client.why_not_next_game()) if self.room.is_hosted else is_return_match
        self._may_play_again = not is_last_game and not is_practice
        self._daily_result = ending.to_share(self.match)  # Only a daily siege has these lines to share.
        why_not_counted = result_of(self.match).why_not_counted
        self._remarks = [line(dim(why_not_counted))] if why_not_counted else []
        self._verdict, self._tale, self._menu = Paragraphs(id="verdict"), Scroller(), Menu()

    def compose_body(self) -> ComposeResult:
        self.catch_up()
        yield self._verdict
        if self._daily_result:
            # It stands clear of the tale's scroll bar, so that its lines can be selected whole.
            heading, *result = self._daily_result
            yield Paragraphs([line(Span(heading, "heading")), *map(line, result)], id="to-share")
        self._tale.can_focus = False  # The menu keeps the keys.
        with self._tale:
            yield Prose(_passages(self.room.tale))
        yield self._menu

    def action_read(self, way: int) -> None:
        self._tale.turn_page(way)

    def on_screen_resume(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        """Show who won, whether anyone has asked for another game, and the menu."""
        status = self.room.next_game.status
        request = [line(strong(status))] if status else []
        self._verdict.show(*ending.verdict(self.match), *self._remarks, *request)
        if (options := self._entries()) != list(self._menu.choices):
            index = self._menu.index
            # If the highlighted option has gone, Enter must not agree to a game or quit instead.
            self._menu.offer(options, index if index < len(options) else options.index(BOARD))

    def _entries(self) -> list[Option]:
        """Return the menu's options, which depend on whether another game may follow and whether one is requested."""
        match = self.match
        agreed = self.room.next_game.agreed  # These logins want another game.
        title = [TITLE] if self.app.is_owner else []
        if not self._may_play_again:
            return [*title, REPLAY, BOARD, QUIT]
        again = RETURN_MATCH if match.is_duel else AGAIN
        if match.setup.chapter:  # This game is part of a campaign.
            again = SHOP
        # The answer comes last, so that no option moves while a player is choosing.
        answer = [WITHDRAW if self.client.login in agreed else DECLINE] if agreed else []
        if self._daily_result:
            return [COPY, REPLAY, BOARD, *title, QUIT]
        return [again, REPLAY, BOARD, *title, QUIT, *answer]

    def on_menu_picked(self, event: Menu.Picked) -> None:
        option, chapter = event.option, self.match.setup.chapter
        if option in (DECLINE, WITHDRAW):
            with self.telling_errors():
                self.client.decline_next_game()
        elif option in (RETURN_MATCH, AGAIN) and self.room.is_hosted:
            with self.telling_errors():
                self.client.agree_to_next_game()
        elif option in (RETURN_MATCH, AGAIN):
            self.post_message(StartMatch(self.match.return_match(new_seed())))
        elif option is SHOP and chapter and self.room.is_hosted:
            with self.telling_errors():
                self.app.open(GuestShopScreen(self.client, chapter.campaign))
        elif option is SHOP and chapter:
            self.post_message(ShowShop(chapter.campaign))
        elif option is COPY:
            self.copy_text(self._daily_result[1:])  # Its first line is only a heading.
        elif option is REPLAY:
            self.app.open(ReplayScreen(self.match))
        elif option is BOARD:
            self.action_back()
        elif option is TITLE:
            self.post_message(ShowTitle())
        else:
            self.app.leave()
