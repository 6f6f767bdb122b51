"""One guest's console. It has settings of its own, which last as long as it does, and no way to a file."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.rules.events import Event
from zombienightmare.files.settings import Settings
from zombienightmare.hosting.limits import MOST_WATCHERS
from zombienightmare.hosting.room import WATCH, Room
from zombienightmare.hosting.screen import GuestScreen
from zombienightmare.tui.console import Console
from zombienightmare.tui.styles import Painter


class Link(Protocol):
    """The connection that a guest is on."""

    def repaint(self, *, afresh: bool = False) -> None: ...

    def hang_up(self, farewell: str, status: int = 0) -> None: ...


class Guest(Console):
    def __init__(self, room: Room, login: str, device: Painter) -> None:
        super().__init__(Settings(), device)
        self.room, self.login = room, login
        self.link: Link | None = None
        self.screen = GuestScreen(self)
        self.open(self.screen)

    @property
    def seats(self) -> Sequence[str]:
        return self.room.seating[self.login]

    def sit_down(self) -> None:
        """At the room's new match."""
        self.close_pages()
        before, self.screen = self.screen, GuestScreen(self)
        self.screen.go_on_typing(before)
        self.open(self.screen)
        self.paint()

    def follow(self, events: Sequence[Event], *, is_own: bool, is_new_step: bool) -> None:
        self.guarded(partial(self.screen.follow, events, is_own=is_own, is_new_step=is_new_step))
        self.paint()

    def hear(self, speaker: str, text: str) -> None:
        if self.link:
            self.screen.hear(speaker, text)
            self.paint()

    def paint(self, *, afresh: bool = False) -> None:
        if self.link:
            self.link.repaint(afresh=afresh)

    def play(self, match: Match[Any]) -> None:
        self.room.play(match)
        self.room.say("", f"Another game has begun, at the wish of {self.login}.")

    def leave(self) -> None:
        self.send_away("You have left. The same command brings you back to the game.")

    def send_away(self, farewell: str, status: int = 0) -> None:
        if self.link:
            self.link.hang_up(farewell, status)

    def fail(self, error: Exception) -> None:
        """Nobody else's screen suffers, and this guest gets a new one on coming back."""
        self.give_up_place("Sorry: your screen has crashed. The game goes on; connect again to rejoin it.", 1)
        self.room.crashed(error, self.recent_keys)

    def give_up_place(self, farewell: str, status: int = 0) -> None:
        if self in self.room.guests:
            self.room.guests.remove(self)
        self.send_away(farewell, status)
        self.close_pages()

    def disconnected(self) -> None:
        self.link = None
        if self.seats:
            self.room.say("", f"Gone: {self.login}, whose place is kept.")
        else:
            self.give_up_place("")


def admit(room: Room, login: str, device: Painter, link: Link) -> Guest:
    """The newest connection for a seat wins it, since an old one may be dead without anyone knowing."""
    if login == WATCH and sum(guest.login == WATCH for guest in room.guests) >= MOST_WATCHERS:
        raise Refused(f"There are {MOST_WATCHERS} watchers already, which is the limit.")
    seats, guest = set(room.seating[login]), None
    for other in [other for other in room.guests if seats.intersection(other.seats)]:
        farewell = "Your seat has been taken over by another connection."
        if other.login == login:
            (guest := other).send_away(farewell)
        else:
            other.give_up_place(farewell)
    if guest is None:
        room.guests.append(guest := Guest(room, login, device))
    if seats:
        room.say("", f"Joined: {login}.")
    guest.link, guest.device = link, device
    guest.apply_settings()
    return guest
