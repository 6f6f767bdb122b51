"""The session of somebody who is playing, and not only watching."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Protocol

from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.text import Panel
from zombienightmare.play.client import Client, Stage
from zombienightmare.play.playing_on import PlayOn
from zombienightmare.tui.modes.session import Session, SessionScreen


class PlayScreen(SessionScreen, Protocol):
    """What the modes ask of a screen at which the match is being played."""

    def suggest(self) -> None: ...

    def finish_step(self) -> None: ...

    def show_last_turn(self) -> None: ...

    def catch_up(self) -> None: ...

    def check_command(self, command: Command) -> None:
        """Raise `Refused` if the command is not wanted on this screen, whether or not it is legal."""


class PlaySession(Session):
    """A session whose player gives commands."""

    screen: PlayScreen

    def __init__(self, client: Client, screen: PlayScreen) -> None:
        super().__init__(client, screen)
        self.client = client
        self.typed_commands: list[str] = []
        self.play_on = PlayOn(client, partial(self.play, by_hand=False))

    def visible_orders(self) -> StandingOrders:
        return self.match.orders if self.client.stage is Stage.MOVE else {}

    def overview(self) -> Sequence[Panel]:
        is_to_move = self.client.stage is Stage.MOVE
        return super().overview() if is_to_move else self.recall(self.presenter.waiting_overview)

    def commandable(self) -> Sequence[str]:
        """Return this player's own pieces that can take a command, and any other that they are to move in this step."""
        return self.recall(self._commandable, self.client.stage, *self.client.seats_played)

    def _commandable(self, state: Any, stage: Stage, *seats: str) -> Sequence[str]:
        """Work out `commandable`. The stage and the seats are arguments so that they are part of the cache's key."""
        game = self.game
        to_move = set(self.recall(self.presenter.ready) if stage is Stage.MOVE else ())
        return [
            name
            for name in game.commandable(state)
            if name in to_move or game.controller(state, name) in seats
        ]

    def play(self, commands: Iterable[Command], *, by_hand: bool = True) -> None:
        """Play commands as one move. A move `by_hand` cancels the piece's standing order."""
        self.client.play(map(self._checked, commands), self.selected, by_hand=by_hand)

    def _checked(self, command: Command) -> Command:
        self.screen.check_command(command)
        return command

    def undo(self) -> None:
        undone = self.client.undo(self.selected)
        self.say(f"Undone: {undone[0] if len(undone) == 1 else 'that order'}", "plain")
