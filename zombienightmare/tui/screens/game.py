"""The screen at which a match is played. It is a room's client, whether the room is private or hosted."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import Any

from textual import on, work
from textual.message import Message
from textual.widget import Widget

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.bots import BotFailed, suggestion
from zombienightmare.core.match.match import Match
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.view.text import Span
from zombienightmare.core.words import listed
from zombienightmare.play.client import Client, Stage
from zombienightmare.play.computer import think
from zombienightmare.play.news import Change, CompanyChanged, NewMatch, Said, SavingChanged
from zombienightmare.tui.messages import PracticeAdopted
from zombienightmare.tui.modes.asking import MenuMode, ask
from zombienightmare.tui.modes.confirming import FinishMode
from zombienightmare.tui.modes.following import Follower
from zombienightmare.tui.modes.guiding import Guide
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.typing import ChatMode, TypingMode
from zombienightmare.tui.modes.waiting import WatchMode
from zombienightmare.tui.screens.match import MatchScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.terminal.keyboard import now
from zombienightmare.tui.widgets.chat import ChatLine
from zombienightmare.tui.widgets.menu import Menu

# In a hosted room, the other guests' screens are drawn one by one, after that of whoever pressed the key.
OTHERS_DELAY_SECONDS, STAGGER_SECONDS = 0.015, 0.004


class GameScreen(MatchScreen):
    """Follows a room's news, and turns the player's keys into commands.

    A practice is a demo, a lesson or a sandbox's trial. It is not saved unless the player adopts it by playing on.
    """

    class NewsArrived(Message, bubble=False):
        """The room has told this screen's client something."""

        def can_replace(self, message: Message) -> bool:
            return isinstance(message, GameScreen.NewsArrived)

    session: PlaySession
    _is_taking_input = False

    def __init__(self, client: Client, *, is_practice: bool = False, is_guided: bool = False) -> None:
        """Show a client's game. Leaving a practice game returns to the screen that opened it."""
        super().__init__()
        self.client, self.room, self.is_practice = client, client.room, is_practice
        self.is_hosted = self.room.is_hosted
        self.guide = Guide() if is_guided else None
        self.welcome = ""  # A guest is shown this until they first move or open the menu.
        self._company_bar: Any = None  # In a hosted game, this widget shows who is present.
        self._chat_line = ChatLine()
        self._entry_line: Any = None  # This widget is made when the player first types a command or chats.
        self._news_timer: asyncio.TimerHandle | None = None  # It is set while `_wake` is delaying news.
        self._start_session()
        client.wake = self._wake
        client.is_watching = lambda: self.is_active and isinstance(self.session.mode, WatchMode)

    def _start_session(self) -> None:
        self.session = PlaySession(self.client, self)
        self._follower = Follower(self.session, self._show_ending)
        # If something was found earlier in this turn, offer it again.
        newest_first = reversed(self.client.match.events)
        this_turn = takewhile(lambda event: event.kind is not EventKind.TURN, newest_first)
        finds = [event for event in this_turn if event.kind is EventKind.FIND]
        self._follower.follow(Change(finds[::-1]))
        if self.room.is_hosted:
            self.caption = f"you: {listed(self.client.seats)}" if self.client.seats else "watching"

    def on_mount(self) -> None:
        self.footer.mount(self._chat_line, before=self.log_panel)
        if self.is_hosted:
            from zombienightmare.tui.widgets.company import CompanyBar  # Other games start sooner without it.

            self._company_bar = CompanyBar(self.client)
            self.mount(self._company_bar, after=self.banner)
        if self.client.news:  # It came before this screen was there to be woken.
            self.post_message(self.NewsArrived())
        settings = self.app.settings  # When the room asks, `self.app` may be another guest's.
        self.client.pace = lambda: settings.pace

    def on_unmount(self) -> None:
        if self.is_practice and not self.room.autosave:
            self.room.close()

    @contextmanager
    def taking_input(self) -> Iterator[None]:
        """Wrap the handling of a key or a click, and then read the news that it caused at once, for speed."""
        self._is_taking_input = True
        try:
            with super().taking_input():
                yield
        finally:
            self._is_taking_input = False
        self.catch_up()

    def _wake(self) -> None:
        """Post `NewsArrived`. In a hosted room, delay news of others' actions, so that the actor's screen is first."""
        if self._is_taking_input:
            return  # `taking_input` reads the news when it ends.
        latest = self.client.news[-1]
        post = partial(self.post_message, self.NewsArrived())
        if not self.room.is_hosted or (isinstance(latest, Change) and latest.by is self.client):
            post()
        elif not self._news_timer:
            delay = OTHERS_DELAY_SECONDS + STAGGER_SECONDS * self.room.members.index(self.client)
            self._news_timer = asyncio.get_running_loop().call_later(delay, post)

    @on(NewsArrived)
    def catch_up(self) -> None:
        """If the client has unread news, let any automatic play (`play_on`) continue, apply the news, and redraw."""
        if self._news_timer:
            self._news_timer.cancel()
        self._news_timer = None
        if self.client.news:
            if self.is_active:
                with self.session.telling_why_not():
                    self.session.play_on.go_on()  # If the player is playing on, play their next turn.
            self._read_news()
            self.draw()

    def _read_news(self) -> None:
        """Empty the client's queue of news, applying each item to this screen and to any page that covers it."""
        while self.client.news:
            match news := self.client.news.popleft():
                case Change():
                    self.follow(news)
                case Said():
                    self._chat_line.hear(news)
                case NewMatch():
                    self._sit_at_new_match()
                case SavingChanged():
                    self.app.show_save_warning()
            top = self.app.screen
            if isinstance(news, Said | CompanyChanged) and isinstance(top, Page) and top is not self:
                top.catch_up()

    def follow(self, change: Change) -> None:
        """Update the session after a change in the match. In a hosted game, ring the bell when the turn arrives."""
        self.app.recent_keys.clear()
        if change.by is self.client:
            self.welcome = ""
        was_waiting = isinstance(self.session.modes[0], WatchMode)
        if self._follower.follow(change):  # The keys now mean something new, as in the next player's turn.
            self.ignore_keys_before = now()
        if self.room.is_hosted and was_waiting and self.client.stage in (Stage.MOVE, Stage.HAND_OVER):
            self.app.bell()

    def _sit_at_new_match(self) -> None:
        """Start a session for the new match, keeping any half-typed chat."""
        mode = self.session.mode
        self.welcome = ""
        if not any(page.has_unsaved_work for page in self.app.screen_stack if isinstance(page, Page)):
            self.pop_until_active()  # Close the screens that cover this one.
        self._start_session()
        if isinstance(mode, ChatMode):
            mode.session = self.session
            self.session.enter(mode)

    def commands_played(self) -> int:
        return len(self.client.match.log)

    def before_key(self, name: str) -> None:
        self.workers.cancel_group(self, "suggestion")
        super().before_key(name)

    def key_ignored(self, why: str) -> None:
        """Show why a key was ignored on the chat line, so that the prompt is not covered."""
        self._chat_line.hear(Said("", why))
        self.draw()

    def draw(self) -> None:
        if self.client.news:
            return  # The session is behind the match, and is drawn when the news has been read.
        if self.guide or self.is_hosted:
            text = self.guide.text(self.client, self.session.selected) if self.guide else self.welcome
            self.session.guidance = self.session.with_keys(text) if text else ()
        if self._company_bar:
            self._company_bar.show_company()
        mode = self.session.mode
        if isinstance(mode, TypingMode) and not self._entry_line:
            from zombienightmare.tui.widgets.entry_line import EntryLine  # A game starts sooner without it.

            self._entry_line = EntryLine()
            self.footer.mount(self._entry_line, before=self.prompt)
        if self._entry_line:
            self._entry_line.show(mode if isinstance(mode, TypingMode) else None, self.draw)
        if self.room.is_hosted:
            is_own_turn = self.client.stage in (Stage.MOVE, Stage.HAND_OVER)
            self.app.set_window_title(f"Your turn - {self.app.title}" if is_own_turn else self.app.title)
        super().draw()
        if self.client.match.resigned:
            self.banner.title = Span("THE GAME IS OVER", "bright", "neutral", bold=True)

    def widget_to_focus(self) -> Widget | None:
        is_typing = isinstance(self.session.mode, TypingMode)
        return self._entry_line.input if is_typing else super().widget_to_focus()

    def _shown_menu_mode(self) -> MenuMode | None:
        """Return the mode whose options the menu widget shows. Another guest's move may have just ended it."""
        mode, shown_options = self.session.mode, self.multi_purpose_panel.menu.choices
        return mode if isinstance(mode, MenuMode) and mode.question.options is shown_options else None

    @on(Menu.OptionHighlighted)
    def _browse(self, event: Menu.OptionHighlighted) -> None:
        with self.taking_input():
            if mode := self._shown_menu_mode():
                mode.index = self.multi_purpose_panel.menu.index

    @on(Menu.Picked)
    def _pick(self, event: Menu.Picked) -> None:
        with self.taking_input():
            if (mode := self._shown_menu_mode()) and event.option in mode.question.options:
                mode.index = event.index
                mode.pick()

    def check_command(self, command: Command) -> None:
        """Tell the app that a practice game is worth saving, once the player gives a command in it."""
        if self.is_practice and not self.client.is_automatic(command):
            self.post_message(PracticeAdopted(self.room))

    def _require_own_step(self) -> None:
        """Raise `Refused` unless the player is to move and may ask the computer to play or suggest a move."""
        if self.is_practice and not self.app.is_owner:
            raise Refused("The host's computer does not help with demos.")
        if self.client.stage is not Stage.MOVE or not self.client.match.seat:
            raise Refused("Nobody has a step to finish.")

    def finish_step(self) -> None:
        """Ask whether the computer should play the rest of this step, or take the seat for the rest of the game."""

        def go_ahead() -> None:
            if self.is_practice:
                self.post_message(PracticeAdopted(self.room))
            self.room.finish_step(self.client)

        def hand_over() -> None:
            if self.is_practice:
                raise Refused("In a practice, the computer plays one step at a time.")
            self.client.lend([self.client.match.seat or ""])

        self._require_own_step()
        self.session.enter(FinishMode(self.session, go_ahead, hand_over))

    def suggest(self) -> None:
        if self.client.hides_hand:
            key = self.keymap.label("inventory")
            raise Refused(f"A suggestion may name a card. Show your hand first, with {key}.")
        self._require_own_step()
        self.session.say("Thinking...", "plain")
        self._offer_suggestion(self.client.match.copy())

    @work(group="suggestion")
    async def _offer_suggestion(self, copy: Match[Any]) -> None:
        """Have the computer think on a copy of the match, and offer its move. The next key cancels this worker."""
        session, log_length = self.session, len(copy.log)
        await self.app.input_handled()  # The thinking would hold up the frame that announces it.
        try:
            offer = await think(partial(suggestion, copy))
            session.notice = ()
            if len(session.match.log) == log_length:  # Nobody has moved while the computer was thinking.
                session.select(offer.options[0].commands[0].actor or session.selected)
                ask(session, offer)
        except BotFailed as failure:
            session.say(str(failure))
        self.draw()

    def show_last_turn(self) -> None:
        from zombienightmare.tui.screens.last_turn import LastTurnScreen

        # Where several seats share this screen, show what the one that is to move has missed.
        seat = self.client.seats[0] if len(self.client.seats) == 1 else self.client.match.seat
        self.app.open(LastTurnScreen(self.room, seat))

    def show_menu(self) -> None:
        from zombienightmare.tui.screens.game_menu import game_menu

        self.welcome = ""
        self.app.open(game_menu(self, self.client, is_practice=self.is_practice))

    def _show_ending(self) -> None:
        from zombienightmare.tui.screens.ending import EndingScreen

        self.app.open(EndingScreen(self.client, is_practice=self.is_practice))
