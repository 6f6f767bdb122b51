"""What a demo and a replay share: a match that is stepped through, or left to play by itself."""

from typing import Any

from attrs import frozen
from textual.timer import Timer

from zombienightmare.core.match.match import Match
from zombienightmare.core.state import piece_squares
from zombienightmare.tui.modes.base import COMMON_KEYS, BaseMode
from zombienightmare.tui.modes.keys import Key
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
    autoplay: Timer | None = None  # This timer shows the next moment. It is None while autoplay is off.

    def start_session(self, snapshot: Snapshot) -> None:
        self.session = Session(snapshot, self)
        self.session.look_at(next(iter(piece_squares(snapshot.state).values()), None))

    def show_moment(self, index: int) -> None:
        """Update the session to show the moment at `index`. During the call, `self.index` is still the old moment."""
        raise NotImplementedError

    def seconds_to_read(self) -> float:
        """Return how long autoplay pauses on the current moment."""
        raise NotImplementedError

    def go_to(self, index: int) -> None:
        index = max(self.first, min(index, self.last))
        self.show_moment(index)
        self.index = index

    def toggle_autoplay(self) -> None:
        if self.autoplay:
            self.autoplay.stop()
            self.autoplay = None
        else:
            self.go_to(self.first if self.index == self.last else self.index)
            self.autoplay = self.set_timer(self.seconds_to_read(), self._play_next)

    def before_key(self, name: str) -> None:
        """Stop the autoplay at any key but `p`, whose own binding toggles it. A click does not stop it."""
        if self.autoplay and name not in ("p", "click"):
            self.toggle_autoplay()
        super().before_key(name)

    def _play_next(self) -> None:
        """Advance autoplay by one moment. It stops at the end, or if another screen or mode has been opened."""
        self.autoplay = None
        is_looking_around = len(self.session.modes) > 1
        if self.is_active and not is_looking_around:
            self.go_to(self.index + 1)
            if self.index < self.last:
                self.autoplay = self.set_timer(self.seconds_to_read(), self._play_next)
        self.draw()


class ShowMode(BaseMode):
    """A mode in which the keys step through a demo or a replay."""

    def __init__(self, screen: ShowScreen) -> None:
        super().__init__(screen.session)
        self.show = screen

    def step(self, action: str) -> None:
        self.show.go_to(self.show.index + (-1 if action in ("west", "north", "previous") else 1))

    def leave(self) -> None:
        self.show.action_back()


STEP = Key(("west", "east"), ShowMode.step, label="←→")
AUTOPLAY = Key(
    "p",
    lambda mode: mode.show.toggle_autoplay(),
    lambda mode: "pause" if mode.show.autoplay else "autoplay",
    is_literal=True,
)
LEAVE = Key("back", ShowMode.leave, "leave")
SHOW_KEYS = (
    Key(
        ("home", "end"),
        lambda mode, name: mode.show.go_to(0 if name == "home" else mode.show.last),
        is_literal=True,
    ),
    Key(("confirm",), ShowMode.step),
    LEAVE.hinted(""),
    *COMMON_KEYS,
)
