"""The guests of a hosted room. Each has an app of their own, which outlives a dropped connection."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from textual.geometry import Size

from zombienightmare.core.errors import Refused
from zombienightmare.hosting.limits import MOST_WATCHERS
from zombienightmare.play.client import Client
from zombienightmare.play.room import WATCH, Room
from zombienightmare.tui.guest_app import GuestApp
from zombienightmare.tui.terminal.abilities import TerminalCapabilities
from zombienightmare.tui.terminal.stream_driver import StreamDriver

LEFT = "You have left. The same command brings you back to the game."
CRASHED = "Sorry: your screen has crashed. The game goes on; connect again to rejoin it."
TAKEN_OVER = "Your seat has been taken over by another connection."


class Connection(Protocol):
    """What a guest needs of their SSH session."""

    def write(self, text: str) -> None: ...

    def hang_up(self, farewell: str, status: int = 0) -> None: ...


class Guest:
    """One client of the room, with the app that shows it."""

    def __init__(
        self, client: Client, abilities: TerminalCapabilities, size: Size, on_end: Callable[["Guest"], None]
    ) -> None:
        self.client = client
        self._on_end = on_end  # This is called once the guest has left the room for good.
        self.connection: Connection | None = None  # It is None while the guest is disconnected.
        self.app = GuestApp(client, abilities, lambda: self.send_away(LEFT))
        self.driver = StreamDriver(self.app, size)
        self.running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        """Run the guest's app. If it ends while the guest is still in the room, it has crashed, so remove them."""
        await self.driver.run()
        self.give_up_place(CRASHED, status=1)

    def connect(self, connection: Connection, abilities: TerminalCapabilities, size: Size) -> None:
        """Attach a new SSH session to this guest's app, and mark the guest as present in the room."""
        self.connection = connection
        self.app.rhythm.note_command_line()  # The Enter that started ssh may still be held down.
        self.client.arrive()
        self.driver.attach(connection.write, size)
        self.app.use_terminal(abilities)

    def disconnected(self) -> None:
        """Handle a lost connection. A player keeps their seat and app for their return, but a watcher is removed."""
        self.driver.detach()
        self.connection = None
        self.client.leave()
        if not self.client.seats:
            self.give_up_place("")
        elif self.client in self.client.room.members:
            self.client.room.say("", f"Gone: {self.client.title}, whose place is kept.")

    def send_away(self, farewell: str, status: int = 0) -> None:
        """Close the guest's connection with a last message and an exit status, but keep their place."""
        self.app.typed.clear()  # Drop the keys that the app has yet to handle.
        if self.connection:
            self.driver.detach()
            self.connection.hang_up(farewell, status)

    def give_up_place(self, farewell: str, status: int = 0) -> None:
        """Remove the guest from the room for good, and stop their app. A second call does nothing."""
        if self.client in self.client.room.members:
            self.client.leave()
            self.client.room.members.remove(self.client)
            self._on_end(self)
            self.send_away(farewell, status)
            self.driver.stop()


class GuestList:
    """Everyone who has a place in one room."""

    def __init__(self, room: Room, report: Callable[[str], None] = lambda _: None) -> None:
        self.room, self.report = room, report
        self.guests: list[Guest] = []

    def admit(self, login: str, connection: Connection, abilities: TerminalCapabilities, size: Size) -> Guest:
        """Connect a session to its login's guest, creating one if needed. Raise `Refused` for one watcher too many.

        Whoever holds the same seats is disconnected, because their connection may be dead without anyone knowing.
        """
        if login == WATCH and sum(guest.client.login == WATCH for guest in self.guests) >= MOST_WATCHERS:
            raise Refused(f"There are {MOST_WATCHERS} watchers already, which is the limit.")
        seating = self.room.seating
        seats = set(seating.get(login, ()))
        guest = None  # If this login already has a guest, the new session takes that guest over.
        displaced = [other for other in self.guests if seats & set(seating.get(other.client.login, ()))]
        for other in displaced:
            if other.client.login == login:
                other.send_away(TAKEN_OVER)
                guest = other
            else:
                other.give_up_place(TAKEN_OVER)
        if seats:
            self.room.say("", f"Joined: {login}.")
        if guest is None:
            guest = Guest(Client(self.room, login), abilities, size, on_end=self.guests.remove)
            self.guests.append(guest)
        guest.connect(connection, abilities, size)
        return guest
