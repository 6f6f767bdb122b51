"""The SSH server. It grants one thing, a screen at the game; whatever it says nothing of, the library refuses."""

import asyncio
import os
import time
from collections.abc import Callable

import asyncssh

from zombienightmare.core.errors import GameError
from zombienightmare.core.words import printable, sentence
from zombienightmare.files.document import cause_of
from zombienightmare.hosting import limits
from zombienightmare.hosting.door import Door
from zombienightmare.hosting.link import Easel, Link
from zombienightmare.hosting.room import Room

INPUT_WINDOW, LARGEST_PACKET = 8192, 4096  # bytes
BARRED = f"Too many wrong codes from your address: try again in {limits.SECONDS_REMEMBERED // 60} minutes."


class Server:
    room: Room

    def __init__(self, door: Door) -> None:
        self.door, self.easel = door, Easel()
        self.arriving: set[Visit] = set()

    async def open(self, address: str, port: int, key: asyncssh.SSHKey, room: Callable[[], Room]) -> int:
        """Returns the port. The room is made only once that is ours, so that a failure leaves no save behind."""
        try:
            self._listener = await asyncssh.listen(
                address,
                port,
                server_factory=lambda: Visit(self),
                server_host_keys=[key],
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                kbdint_auth=False,
                host_based_auth=False,
                gss_host=None,
                x509_trusted_certs=None,
                compression_algs=None,
                accept_env=["LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"],
                max_startups=None,  # `Visit` counts these, and those that have logged in but have no screen too
                max_auth_tries=limits.KEYS_A_CONNECTION,
                window=INPUT_WINDOW,
                max_pktsize=LARGEST_PACKET,
                keepalive_interval=limits.SECONDS_BETWEEN_PINGS,
                keepalive_count_max=limits.MOST_PINGS_UNANSWERED,
            )
        except (OSError, UnicodeError) as error:
            code = getattr(error, "errno", None) or 0
            cause = os.strerror(code).lower() if code > 0 else cause_of(error)
            raise GameError(printable(f"cannot listen on {address:.80} port {port}: {cause}")) from None
        self.room = room()
        return int(self._listener.sockets[0].getsockname()[1])

    def close(self) -> None:
        self._listener.close()
        self.room.close()
        for visit in list(self.arriving):
            visit.turn_away()
        for guest in list(self.room.guests):
            guest.give_up_place("The host has stopped. The game is saved.")


class Visit(asyncssh.SSHServer):
    """One connection."""

    def __init__(self, server: Server) -> None:
        self._server, self._door = server, server.door
        self._user_name: str | None = None
        self._login: str | None = None
        self._wrong_codes, self._has_session = 0, False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, self.address = conn, str(conn.get_extra_info("peername", ("",))[0])
        arriving = self._server.arriving
        neighbours = sum(visit.address == self.address for visit in arriving)
        is_crowded = (
            len(arriving) >= limits.MOST_ARRIVING or neighbours >= limits.MOST_ARRIVING_FROM_ONE_ADDRESS
        )
        self._deadline = asyncio.get_running_loop().call_later(
            limits.SECONDS_TO_ARRIVE * (not is_crowded), conn.abort
        )
        if not is_crowded:
            arriving.add(self)

    def turn_away(self) -> None:
        self._connection.abort()

    def _stop_waiting(self) -> None:
        self._server.arriving.discard(self)
        self._deadline.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()

    def begin_auth(self, username: str) -> bool:
        if self._user_name not in (None, username) or self not in self._server.arriving:
            self._login = None
            self.turn_away()
            return True
        self._user_name, self._login = username, self._door.login_for(username)
        if not self._login:
            self._connection.send_auth_banner(f"{sentence(self._door.why_no_login(username))}\n")
        elif self._door.is_barred(self.address, time.monotonic()):
            self._connection.send_auth_banner(f"{BARRED}\n")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        return self._login is not None and self._door.admits_key(self._login, key, self.address)

    def password_auth_supported(self) -> bool:
        return self._login is not None and not self._door.is_barred(self.address, time.monotonic())

    async def validate_password(self, username: str, password: str) -> bool:
        if not self._login or self._wrong_codes >= limits.WRONG_CODES_A_CONNECTION:
            return False
        if self._door.admits_code(self._login, password, self.address, time.monotonic()):
            return True
        self._wrong_codes += 1
        self._server.room.report(f"A wrong code for {self._login}, from {self.address}.")
        await asyncio.sleep(limits.SECONDS_FOR_A_WRONG_CODE)
        if self._wrong_codes >= limits.WRONG_CODES_A_CONNECTION:
            self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, "Too many wrong codes")
        return False

    def session_requested(self) -> Link | bool:
        if self._has_session or not self._login:
            return False
        self._has_session = True
        return Link(self._server.room, self._login, self._server.easel, self._arrived)

    def _arrived(self) -> None:
        self._stop_waiting()
        self._server.room.report(f"{self._login} has joined, from {self.address}.")
