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
from zombienightmare.hosting.authentication import Authenticator
from zombienightmare.hosting.link import Easel, Link
from zombienightmare.hosting.room import Room

INPUT_WINDOW, LARGEST_PACKET = 8192, 4096  # bytes
LOCKED_OUT_MESSAGE = (
    f"Too many wrong codes from your address: try again in {limits.SECONDS_REMEMBERED // 60} minutes."
)


class Server:
    room: Room

    def __init__(self, authenticator: Authenticator) -> None:
        self.authenticator, self.easel = authenticator, Easel()
        self.arriving: set[SshConnection] = set()

    async def open(self, address: str, port: int, key: asyncssh.SSHKey, room: Callable[[], Room]) -> int:
        """Start listening, and return the port. The room is made afterwards, so a failure leaves no save."""
        try:
            self._listener = await asyncssh.listen(
                address,
                port,
                server_factory=lambda: SshConnection(self),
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
                max_startups=None,  # `SshConnection` limits the connections that have no screen yet.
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
        for connection in list(self.arriving):
            connection.abort()
        for guest in list(self.room.guests):
            guest.give_up_place("The host has stopped. The game is saved.")


class SshConnection(asyncssh.SSHServer):
    """Authenticates one SSH connection, and grants it one session."""

    def __init__(self, server: Server) -> None:
        self._server, self._authenticator = server, server.authenticator
        self._user_name: str | None = None
        self._login: str | None = None
        self._wrong_codes, self._has_session = 0, False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, self.address = conn, str(conn.get_extra_info("peername", ("",))[0])
        arriving = self._server.arriving
        neighbours = sum(connection.address == self.address for connection in arriving)
        is_crowded = (
            len(arriving) >= limits.MOST_ARRIVING or neighbours >= limits.MOST_ARRIVING_FROM_ONE_ADDRESS
        )
        seconds = 0 if is_crowded else limits.SECONDS_TO_ARRIVE
        self._deadline = asyncio.get_running_loop().call_later(seconds, conn.abort)
        if not is_crowded:
            arriving.add(self)

    def abort(self) -> None:
        self._connection.abort()

    def _stop_waiting(self) -> None:
        self._server.arriving.discard(self)
        self._deadline.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()

    def begin_auth(self, username: str) -> bool:
        if self._user_name not in (None, username) or self not in self._server.arriving:
            self._login = None
            self.abort()
            return True
        self._user_name, self._login = username, self._authenticator.login_for(username)
        if not self._login:
            self._connection.send_auth_banner(f"{sentence(self._authenticator.why_no_login(username))}\n")
        elif self._authenticator.is_locked_out(self.address, time.monotonic()):
            self._connection.send_auth_banner(f"{LOCKED_OUT_MESSAGE}\n")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        return self._login is not None and self._authenticator.admits_key(self._login, key, self.address)

    def password_auth_supported(self) -> bool:
        return self._login is not None and not self._authenticator.is_locked_out(
            self.address, time.monotonic()
        )

    async def validate_password(self, username: str, password: str) -> bool:
        if not self._login or self._wrong_codes >= limits.WRONG_CODES_A_CONNECTION:
            return False
        if self._authenticator.admits_code(self._login, password, self.address, time.monotonic()):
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
