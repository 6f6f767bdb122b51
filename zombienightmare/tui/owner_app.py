"""The app at the machine's own terminal. It adds the title screen, saves and settings."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from textual import on
from textual.screen import Screen

from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match
from zombienightmare.core.words import printable
from zombienightmare.files.names import for_shell
from zombienightmare.files.resuming import playable
from zombienightmare.files.settings import Settings
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room
from zombienightmare.tui import messages
from zombienightmare.tui.app import GameApp
from zombienightmare.tui.terminal.abilities import TerminalCapabilities
from zombienightmare.tui.terminal.keyboard import key_event

if TYPE_CHECKING:
    from zombienightmare.tui.screens.daily import DailyScreen
    from zombienightmare.tui.screens.hosting import Host

Opening: TypeAlias = Callable[["OwnerApp"], None]  # It puts up the first screen.


class OwnerApp(GameApp):
    """Keeps every game that is played saved, and leaves none unsaved without asking.

    Screens are imported when they are first shown, so that the first one comes up sooner.
    """

    is_owner = True
    rooms: list[Room]  # A practice game may be open on top of another game.
    # Whoever makes the app supplies this, as the server is built on these screens. It may raise a `GameError`.
    new_host: "Callable[[], Host]"
    host: "Host | None" = None  # This is serving the first of the rooms to guests.

    def __init__(
        self, settings: Settings, detected: TerminalCapabilities, opening: Opening, driver_class: Any = None
    ) -> None:
        super().__init__(settings, detected, driver_class)
        self.rooms, self._opening = [], opening
        self.exit_notes: list[str] = []  # These are printed once the terminal has been put back.
        self.has_lost_moves = False  # A game has been closed with moves that are not in its save.
        self.game_begun = asyncio.Event()  # Background work that needs an open game waits for this.

    def on_mount(self) -> None:
        self._opening(self)
        self.tell(self.settings.fault)

    def on_unmount(self) -> None:
        self.close_games()

    def stop(self) -> None:
        self._rescue_unsaved_work()
        super().stop()

    def _rescue_unsaved_work(self) -> None:
        for page in self.pages:
            self.exit_notes += page.rescue()

    def leave(self) -> None:
        self._close_then(self.rooms, self.exit)

    def _show_only(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.open(screen)

    @on(messages.ShowTitle)
    def show_title(self) -> None:
        from zombienightmare.tui.screens.title import TitleScreen

        self._close_then(self.rooms, lambda: self._show_only(TitleScreen()))

    def on_show_shop(self, message: messages.ShowShop) -> None:
        from zombienightmare.tui.screens.campaign import ShopScreen

        def show() -> None:
            self.show_title()  # The shop opens over the title, so that going back leads there.
            with self.pages[-1].telling_errors():
                self.open(ShopScreen(message.campaign))

        self._close_then(self.rooms, show)

    def on_start_match(self, message: messages.StartMatch) -> None:
        self.play(message.match, is_guided=message.is_guided)
        if message.is_to_host:
            self.on_show_hosting()

    def on_show_hosting(self) -> None:
        """Show the invitations if hosting has started. If not, offer to host the open game, or else ask for a game."""
        from zombienightmare.tui.screens import hosting

        with self.pages[-1].telling_errors():
            if self.host:
                self.open(hosting.InvitationScreen(self.host, self.rooms[0]))
                return
            host = self.new_host()  # If hosting is not installed, that is said before any choice is made.
            if self.rooms:
                self.open(hosting.HostScreen(host, self.rooms[0], partial(self._sit_as_host, host)))
            else:
                self.open(hosting.game_choice(self))

    def _sit_as_host(self, host: "Host", login: str) -> None:
        """Once hosting has started, reopen the game with only the seats of `login`, and show the invitations."""
        from zombienightmare.tui.screens.game import GameScreen

        self.host, room = host, self.rooms[0]
        guide = next((page.guide for page in self.pages if isinstance(page, GameScreen)), None)
        room.members.clear()
        self._show_only(GameScreen(Client(room, login), is_guided=bool(guide)))
        self.on_show_hosting()

    @property
    def can_suspend(self) -> bool:
        return super().can_suspend and not self.host  # The guests' screens would freeze.

    def on_load_game(self, message: messages.LoadGame) -> None:
        with self.pages[-1].telling_errors():
            self.play(*playable(message.path))

    def on_play_daily(self, message: messages.PlayDaily) -> None:
        from zombienightmare.play import daily

        with self.pages[-1].telling_errors():
            self.play(*daily.attempt(message.day))

    def on_daily_screen_result_shown(self, message: "DailyScreen.ResultShown") -> None:
        self._print_on_leaving(message.lines)

    def _print_on_leaving(self, result_lines: list[str]) -> None:
        """Add a daily siege's result to the notes printed on exit, once, as some terminals refuse to copy it."""
        if "\n".join(result_lines) not in "\n".join(self.exit_notes):
            self.exit_notes += result_lines

    def play(
        self, match: Match[Any], autosave: Path | None = None, notice: str = "", *, is_guided: bool = False
    ) -> None:
        """Close any open game, and play `match` in a private room. It is saved to `autosave`, or else to a new file."""
        from zombienightmare.tui.screens.game import GameScreen

        def show() -> None:
            self.rooms.append(room := Room(match, self.exit_notes.append))
            room.start_saving(autosave)
            self._show_only(GameScreen(Client(room), is_guided=is_guided))
            self.tell(notice)
            self.game_begun.set()

        self._close_then(self.rooms, show)

    def reenact(self, match: Match[Any], selected: str, keys: Sequence[str]) -> None:
        """Reproduce a crash report: open its match, select the piece named `selected`, and press the recorded keys."""
        from zombienightmare.tui.screens.game import GameScreen

        self.play(match)
        if isinstance(self.screen, GameScreen) and selected:
            self.screen.session.select(selected)
        for name in keys:
            self.type(key_event(name))

    def on_practice_adopted(self, message: messages.PracticeAdopted) -> None:
        """Start saving a demo or a lesson, now that the player is playing on in it."""
        if not message.room.autosave:
            self.rooms.append(message.room)
            message.room.report = self.exit_notes.append
            message.room.start_saving()

    def on_leave_practice(self, message: messages.LeavePractice) -> None:
        def go_back() -> None:
            self.on_go_back()
            if self.rooms and self.rooms[-1].autosave:
                self.rooms[-1].autosave.touch()  # The game underneath must be the newest, for `resume`.

        message.prevent_default()  # Textual would otherwise call the base class's handler too.
        self._close_then([room for room in self.rooms if room is message.room], go_back)

    def on_save_settings(self) -> None:
        try:
            self.settings.write()
        except GameError as error:
            self.tell(f"The settings will not be remembered. {error}")

    def _close_then(self, rooms: Sequence[Room], go_on: Callable[[], object], checked: int = 0) -> None:
        """Save and close the games in `rooms`, then call `go_on`. Ask the player first about any unsaved work.

        After each answer this is called again. `checked` is how many of the rooms have been dealt with already.
        """
        closes_every_screen = rooms is self.rooms
        if closes_every_screen and (unsaved := [page for page in self.pages if page.has_unsaved_work]):
            unsaved[-1].ask_before_leaving(partial(self._close_then, rooms, go_on))
            return
        rooms = list(rooms)  # This is a copy, because closing a room removes it from `self.rooms`.
        for index, room in enumerate(rooms[checked:], start=checked):
            if room.autosave and not room.autosave.flush():
                from zombienightmare.tui.screens.unsaved import ask_before_leaving

                ask_before_leaving(self, room.autosave, partial(self._close_then, rooms, go_on, index + 1))
                return
        for room in rooms:
            self._close(room, has_asked=True)
        go_on()

    def close_games(self) -> None:
        """Close every game without asking. One that cannot be saved goes to a temporary folder."""
        for room in list(self.rooms):
            self._close(room)

    def _close(self, room: Room, *, has_asked: bool = False) -> None:
        """Close a game. If it is unsaved, put a copy in a temporary folder, unless the player was asked first."""
        if self.host and room.is_hosted:
            self.host.close()
            self.host, room.is_hosted = None, False
            self.set_window_title(self.title)
        else:
            room.close()
        self.rooms.remove(room)
        if room.match.setup.daily and room.match.outcome:
            from zombienightmare.files.record import result_of
            from zombienightmare.play.daily import text_to_share

            self._print_on_leaving(text_to_share(result_of(room.match)))
        if room.autosave and room.save_warning:
            self.has_lost_moves = True
            self.exit_notes += [room.save_warning] if has_asked else room.autosave.rescue()
        if room.autosave and room.autosave.fault and room.autosave.copy:  # Only a copy could be written.
            command = f"zombienightmare open {for_shell(room.autosave.copy)}"
            self.exit_notes.append(f"The game is saved in another place. To go on: {command}")

    def crashed(self, error: Exception) -> None:
        """Save whatever can be saved after an uncaught error, report the crash, and add notes to print on exit."""
        from zombienightmare.files.crashes import report_crash
        from zombienightmare.tui.screens.game import GameScreen

        self._rescue_unsaved_work()
        if self.rooms:
            room = self.rooms[-1]
            screens = (page for page in self.pages if isinstance(page, GameScreen) and page.room is room)
            selected = next((screen.session.selected for screen in screens), None)
            room.recover(error, selected or "", self.recent_keys)
            self.close_games()
            if not self.has_lost_moves:
                self.exit_notes.append(
                    "It is saved as of the last command: `zombienightmare resume` goes on from there."
                )
        else:
            self.exit_notes += report_crash(None, error)

    @property
    def exit_message(self) -> str:
        return "\n".join(map(printable, self.exit_notes))
