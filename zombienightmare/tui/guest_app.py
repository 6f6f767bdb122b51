"""One guest's app at a hosted game."""

from collections.abc import Callable

from zombienightmare.core.match.match import Match
from zombienightmare.core.words import listed, the_seat
from zombienightmare.files.settings import Settings
from zombienightmare.play.client import Client
from zombienightmare.tui.app import GameApp
from zombienightmare.tui.messages import StartMatch
from zombienightmare.tui.modes.guiding import Guide
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.opening import OpeningScreen
from zombienightmare.tui.terminal.abilities import TerminalCapabilities

NO_LOCALE = " The map is in ASCII, as your ssh sent no UTF-8 locale: change Characters, in Preferences."


class GuestApp(GameApp):
    """Shows one client of the host's room. Its settings last only as long as it does."""

    def __init__(self, client: Client, detected: TerminalCapabilities, on_leave: Callable[[], None]) -> None:
        super().__init__(Settings(), detected)
        self.client, self.rooms, self._on_leave = client, [client.room], on_leave

    def on_mount(self) -> None:
        self._game_screen = GameScreen(self.client)
        self._game_screen.welcome = self._welcome()
        self.open(self._game_screen)

    def use_terminal(self, detected: TerminalCapabilities) -> None:
        is_another_kind = detected != self.detected
        super().use_terminal(detected)
        if is_another_kind:  # It may lack the locale that the last one had.
            self.call_later(self._welcome_again)

    def _welcome_again(self) -> None:
        self._game_screen.welcome = self._welcome()
        self._game_screen.draw()

    def _welcome(self) -> str:
        """Return a guest's greeting: which seats they play, what the menu offers, and any note on their locale."""
        client, detected = self.client, self.detected
        is_whole_game = client.match.setup.fresh  # A game that starts from a scene has no opening.
        offers = [
            "give your name",
            *(["read the opening"] if is_whole_game else []),
            *(["be guided"] if client.match.game.story.has_guide and client.seats else []),
        ]
        role = f"You play {listed(map(the_seat, client.seats))}" if client.seats else "You are watching"
        is_console = not detected.has_title  # A bare console gets ASCII whatever its locale is.
        lacks_locale = self.abilities.ascii_only and not detected.any_script and not is_console
        return f"{role}. Press {{menu}} to {listed(offers, 'or')}.{NO_LOCALE if lacks_locale else ''}"

    def on_show_opening(self) -> None:
        match, is_watcher = self.client.match, not self.client.seats
        match_at_start = Match.start(match.game, match.setup)
        if pages := match.game.story.opening(match_at_start.state, match.setup.map_title or match.game.title):
            self.open(OpeningScreen(match_at_start, pages, is_watcher=is_watcher))
        else:
            self.tell("This game has no opening.")

    def on_start_match(self, message: StartMatch) -> None:
        """Go back from the opening to the host's game. A guest can start no other."""
        if isinstance(self.screen, OpeningScreen):
            self._game_screen.guide = Guide() if message.is_guided else self._game_screen.guide
            self.pop_screen()

    def on_toggle_guide(self) -> None:
        self._game_screen.guide = None if self._game_screen.guide else Guide()
        self._game_screen.draw()

    def leave(self) -> None:
        self._on_leave()

    def crashed(self, error: Exception) -> None:
        self.client.room.recover(error, keys=self.recent_keys)
