"""Stepping through a game that has been played, or through the other player's mailed turn."""

from collections.abc import Callable, Sequence
from typing import Any

from zombienightmare.core.match.match import Match, new_seed
from zombienightmare.core.match.replay import Replay, play_line
from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.resting import Resting
from zombienightmare.tui.playing.session import ALL_SEATS
from zombienightmare.tui.screens.table import Show
from zombienightmare.tui.widgets.panels import Hints

PACE, AFTER_A_ROLL = 0.12, 0.9  # seconds


class ReplayScreen(Show):
    def __init__(
        self,
        host: Console,
        match: Match[Any],
        start: int = 0,
        play_on: Callable[[], None] | None = None,
    ) -> None:
        """With `play_on` it is the news of a mailed turn: it plays by itself, and leads into the game."""
        self.replay, self.play_on = Replay(match), play_on
        self.index = min(start, self.replay.end)
        super().__init__(host, self.replay.at(self.index))
        self.session.modes = [Reviewing(self)]
        self.may_branch = host.is_owner and not play_on and self.replay.may_branch
        self.session.viewer = ALL_SEATS if self.replay.shows_all else self.replay.viewer
        self.session.caption = "Their turn" if play_on else "Replay"
        self.session.look_at(next(iter(self.session.presenter.pieces(self.match.state).values()), None))
        if self.replay.fault:
            self.session.say(self.replay.fault)
        if self.play_on and not self.at_end:
            self.toggle_autoplay()

    @property
    def at_end(self) -> bool:
        return self.index == self.replay.end

    def go_to(self, index: int) -> None:
        index, session = max(0, min(index, self.replay.end)), self.session
        if index == self.index + 1:
            self.flash(play_line(self.match, self.replay.lines[index], with_its_dice=True))
        else:
            session.match = self.replay.at(index)
        self.index = index
        session.select(self.command.partition(" ")[0])

    @property
    def command(self) -> str:
        return self.replay.command_at(self.index)

    def seconds_to_read(self) -> float:
        return AFTER_A_ROLL if self.match.log.last_rolled else PACE


class Reviewing(Resting):
    def __init__(self, screen: ReplayScreen) -> None:
        super().__init__(screen.session)
        self.screen = screen

    def press(self, key: Key) -> None:
        screen, replay = self.screen, self.screen.replay
        if key.name == "p" or screen.autoplay:
            screen.toggle_autoplay()
        if screen.play_on and key.action in ("confirm", "back"):
            screen.play_on()
        elif key.action == "back":
            screen.host.back()
        elif key.name in ("home", "end"):
            screen.go_to(0 if key.name == "home" else replay.end)
        elif key.name == "t" and screen.may_branch:
            screen.host.play(replay.branch(screen.index, new_seed()))
        elif key.action in ("east", "west", "confirm"):
            screen.go_to(screen.index + (-1 if key.action == "west" else 1))
        elif key.vertical:
            screen.go_to(replay.turn_from(screen.index, key.vertical))
        else:
            super().press(key)

    def prompt(self) -> Sequence[Line]:
        screen = self.screen
        return [
            line(
                dim(f"{screen.index}/{screen.replay.end}"),
                strong(f" > {screen.command}" * bool(screen.command), "key"),
            )
        ]

    def hints(self) -> Hints:
        steps = [("←→", "command"), ("↑↓", "turn"), ("p", "pause" if self.screen.autoplay else "autoplay")]
        if self.screen.play_on:
            return [*steps, ("look", "look"), ("confirm", "play on")]
        branch = [("t", "play on from here")] if self.screen.may_branch else []
        return [*steps, *branch, ("look", "look"), ("back", "leave")]
