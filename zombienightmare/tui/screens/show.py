"""What a demo and a replay share: a match that is stepped through, or left to play by itself."""

from typing import Any

from attrs import frozen
from textual.timer import Timer

from zombienightmare.core.match.match import Match
from zombienightmare.core.state import piece_squares
from zombienightmare.tui.modes.base import BaseMode
from zombienightmare.tui.modes.session import Session
from zombienightmare.tui.screens.match import MatchScreen


@frozen
class Snapshot:
    """One moment of a match, with as much of its state as may be shown."""

    match: Match[Any]
    state: Any


class ShowScreen(MatchScreen):
    """Shows one of a series of moments, numbered from `first` to `last`."""

    index = first = last = 0
    autoplay: Timer | None = None

    def start_session(self, snapshot: Snapshot) -> None:
        self.session = Session(snapshot, self)
        self.session.look_at(next(iter(piece_squares(snapshot.state).values()), None))

    def show_moment(self, index: int) -> None:
        """Put the session at that moment. `self.index` is still the one before."""
        raise NotImplementedError

    def seconds_to_read(self) -> float:
        raise NotImplementedError

    def go_to(self, index: int) -> None:
        self.show_moment(index := max(self.first, min(index, self.last)))
        self.index = index

    def toggle_autoplay(self) -> None:
        if self.autoplay:
            self.autoplay.stop()
            self.autoplay = None
        else:
            self.go_to(self.first if self.index == self.last else self.index)
            self.autoplay = self.set_timer(self.seconds_to_read(), self._play_next)

    def _play_next(self) -> None:
        self.autoplay = None
        if self.is_active and len(self.session.modes) == 1:
            self.go_to(self.index + 1)
            if self.index < self.last:
                self.autoplay = self.set_timer(self.seconds_to_read(), self._play_next)
        self.draw()


class ShowMode(BaseMode):
    """Takes the keys that a demo and a replay have in common. Any key stops the autoplay."""

    def __init__(self, screen: ShowScreen) -> None:
        super().__init__(screen.session)
        self.show = screen

    def take_key(self, name: str) -> bool:
        if name == "p" or self.show.autoplay:
            self.show.toggle_autoplay()
        if name in ("home", "end"):
            self.show.go_to(0 if name == "home" else self.show.last)
        return name in ("p", "home", "end")

    def press(self, action: str) -> None:
        if action in ("east", "west", "confirm"):
            self.show.go_to(self.show.index + (-1 if action == "west" else 1))
        elif action == "back":
            self.show.action_back()
        else:
            super().press(action)
