"""Hosting for somebody who plays at their own screen, in the same program as the server."""

import asyncio
import socket
import warnings
from collections import deque
from contextvars import Context
from ipaddress import ip_address
from typing import TYPE_CHECKING

from zombienightmare.core.errors import GameError
from zombienightmare.core.words import printable, the_seat
from zombienightmare.hosting.extra import require_ssh_server
from zombienightmare.hosting.owners import saved_owners
from zombienightmare.play.room import HOTSEAT, WATCH, Room

if TYPE_CHECKING:
    from zombienightmare.hosting.server import Server

REPORTS_KEPT = 20


def invitation(room: Room, login: str, machine: str, port: int, fingerprint: str, code: str) -> list[str]:
    """Return the lines of a message that the host can send to a friend, which say how to join as `login`."""
    seats = room.seating[login]
    return [
        f"To {f'play {the_seat(seats[0])} in' if seats else 'watch'} my game, run this in a terminal:",
        f"  ssh -p {port} {login}@{machine}",
        "If it asks whether to connect, say yes only if it shows this key:",
        f"  {fingerprint}",
        f"The password is {code}",
    ]


class OwnScreenHost:
    """Lets guests join the game that is on the host's screen. The host's seat has no code, so nobody can take it."""

    _server: "Server"

    def __init__(self) -> None:
        require_ssh_server()
        self.reports: deque[str] = deque(maxlen=REPORTS_KEPT)
        self.is_local = True  # Only this machine can connect. `open` sets this and the next two.
        self._port, self._fingerprint = 0, ""

    async def open(self, room: Room, login: str, address: str, port: int) -> None:
        """Start serving the room. `login` is the host's own user name, whose seats no guest is offered."""
        warnings.filterwarnings("ignore", module="asyncssh")  # It warns of old ciphers.
        from zombienightmare.hosting.authentication import Authenticator
        from zombienightmare.hosting.identity import host_key
        from zombienightmare.hosting.server import Server

        assert room.autosave
        # `HOTSEAT` would include the host's seat. `WATCH` is offered even if the host is only watching too.
        for_guests = [name for name in room.seating if name == WATCH or name not in (login, HOTSEAT)]
        authenticator = Authenticator(for_guests, saved=saved_owners(room.match, room.autosave.path))
        server, key = Server(authenticator, self.reports.append), host_key()
        try:
            # Textual finds its app through the context, so the guests' tasks must not inherit the host's.
            self._port = await asyncio.create_task(server.listen(address, port, key), context=Context())
        except GameError as error:
            raise GameError(f"{error}. Choose another port; the game is as it was.") from None
        server.serve(room)
        self._server, self._fingerprint = server, key.get_fingerprint()
        self.is_local = ip_address(address).is_loopback

    def invitations(self) -> dict[str, list[str]]:
        """Map each login that a guest can use to the lines of its invitation."""
        machine = "127.0.0.1" if self.is_local else printable(socket.gethostname())
        return {
            login: invitation(self._server.room, login, machine, self._port, self._fingerprint, code)
            for login, code in self._server.authenticator.codes.items()
        }

    def close(self) -> None:
        self._server.close()
