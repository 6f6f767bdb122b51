"""One guest's app at a hosted game."""

from collections.abc import Callable

from zombienightmare.files.settings import Settings
from zombienightmare.play.client import Client
from zombienightmare.tui.app import GameApp
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.terminal.abilities import TerminalCapabilities


class GuestApp(GameApp):
    """Shows one client of the host's room. Its settings last only as long as it does."""

    def __init__(self, client: Client, detected: TerminalCapabilities, on_leave: Callable[[], None]) -> None:
        super().__init__(Settings(), detected)
        self.client, self.rooms, self._on_leave = client, [client.room], on_leave

    def on_mount(self) -> None:
        self.open(GameScreen(self.client))

    def leave(self) -> None:
        self._on_leave()

    def crashed(self, error: Exception) -> None:
        self.client.room.recover(error, keys=self.recent_keys)
