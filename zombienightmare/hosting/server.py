"""The SSH server. It gives each guest a game screen, and asyncssh refuses every other kind of request."""

import asyncio
import errno
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import asyncssh
from attrs import evolve

from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match
from zombienightmare.core.words import listed, printable, sentence, unknown
from zombienightmare.files.document import BadFile, cause_of
from zombienightmare.hosting import limits
from zombienightmare.hosting.authentication import Authenticator
from zombienightmare.hosting.guest import GuestList
from zombienightmare.hosting.owners import BY_CODE, SeatOwners, owners_path, write_owners
from zombienightmare.hosting.session import SshSession
from zombienightmare.play.autosave import Autosave
from zombienightmare.play.room import HOTSEAT, Room

INPUT_WINDOW, LARGEST_PACKET = 8192, 4096  # bytes
LOCKED_OUT_MESSAGE = (
    f"Too many wrong codes from your address: try again in {limits.SECONDS_REMEMBERED // 60} minutes."
)
# Windows has numbers of its own for these, which `os.strerror` does not know.
SOCKET_CAUSES = {
    errno.EADDRINUSE: "address already in use",
    errno.EADDRNOTAVAIL: "cannot assign requested address",
}


class Server:
    """Listens for SSH connections, and gives each guest who is let in a place in one room."""

    room: Room
    guest_list: GuestList

    def __init__(self, authenticator: Authenticator, report: Callable[[str], None]) -> None:
        """`report` tells the host who has come, gone or been refused."""
        self.authenticator = authenticator
        self.arriving: set[SshConnection] = set()  # These connections have no screen yet.
        # Who has each seat is saved in a file named for the autosave. This was the autosave at the last save.
        self._owners_saved_for: Path | None = None
        self.report = report

    async def open(
        self, address: str, port: int, key: asyncssh.SSHKey, match: Match[Any], autosave: Path | None
    ) -> int:
        """Host a match in a new room, and return the port. The room is made last, so a failure leaves no save."""
        port = await self.listen(address, port, key)
        room = Room(match, self.report, is_hosted=True)
        room.start_saving(autosave)
        self.serve(room)
        return port

    async def listen(self, address: str, port: int, key: asyncssh.SSHKey) -> int:
        """Start listening, and return the port. Call `serve` before awaiting anything else, as guests need its room."""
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
            code = getattr(error, "errno", None) or 0  # It is negative if the address could not be looked up.
            cause = SOCKET_CAUSES.get(code) or (os.strerror(code).lower() if code > 0 else cause_of(error))
            raise GameError(printable(f"cannot listen on {address:.80} port {port}: {cause}")) from None
        return int(self._listener.sockets[0].getsockname()[1])

    def serve(self, room: Room) -> None:
        """Start admitting guests to a room, which must already have an autosave. Also save the seats' owners."""
        self.room, self.guest_list = room, GuestList(room, self.report)
        room.is_hosted = True
        room.report = partial(self._room_reported, room.report)  # The wrapper notices when a new game begins.
        self._save_owners()

    @property
    def autosave(self) -> Autosave:
        assert self.room.autosave
        return self.room.autosave

    def _room_reported(self, report: Callable[[str], None], text: str) -> None:
        """Pass `text` to the room's original `report`. If a new game has begun, also save the seats' owners for it."""
        report(text)
        is_new_game = self._owners_saved_for not in (None, self.autosave.path)  # It has a new autosave.
        if is_new_game:
            self._save_owners()

    def take_seat(self, login: str, owner: str) -> None:
        """Give a login's seats to `owner`, a key's fingerprint or `BY_CODE`. Save and report any change."""
        if self.authenticator.take(login, owner):
            self._save_owners()
            holder = "whoever has the code" if owner == BY_CODE else f"the key {owner}"
            self.report(f"Kept for {holder}: {listed(self.authenticator.seats_owned_by(owner))}.")

    def free_seat(self, name: str) -> None:
        """Free a seat or "all": remove its guest, owner and player's name. Raise `Invalid` if there is no such seat."""
        old_codes = dict(self.authenticator.codes)
        freed = self.authenticator.free(name)
        self._save_owners()
        for guest in list(self.guest_list.guests):
            if guest.client.login in (*freed, HOTSEAT):
                guest.give_up_place(f"The host has freed {listed(freed)}.")
        # The next guest must not go into the record under the last one's name.
        match = self.room.match
        freed_seats = [seat for login in freed for seat in self.room.seating.get(login, ())]
        names = {seat: name for seat, name in match.setup.names.items() if seat not in freed_seats}
        match.setup = evolve(match.setup, names=names)
        self.autosave.touch()
        self.report(f"Freed: {listed(freed)}.")
        for login, code in self.authenticator.codes.items():
            if code != old_codes[login]:
                self.report(f"The new code for {login} is {code}")

    def _save_owners(self) -> None:
        self._owners_saved_for = self.autosave.path
        owners = SeatOwners(self.authenticator.owners, self.authenticator.former_owners)
        try:
            write_owners(owners_path(self.autosave.match, self.autosave.path), owners)
        except BadFile as error:
            self.report(f"The seats' owners are not saved, so a restart may forget them. {error}")

    def close(self) -> None:
        """Stop listening, save the game and the seats' owners, and disconnect everyone."""
        self._listener.close()
        self.room.close()
        self._save_owners()  # An earlier write may have failed.
        saved = "" if self.autosave.fault else " The game is saved."
        for connection in list(self.arriving):
            connection.abort()
        for guest in list(self.guest_list.guests):
            guest.give_up_place(f"The host has stopped.{saved}")


class SshConnection(asyncssh.SSHServer):
    """Authenticates one SSH connection, and grants it one session.

    It is in the server's set `arriving` until it gets a screen, unless it was turned away because that set was full.
    """

    def __init__(self, server: Server) -> None:
        self._server, self._authenticator = server, server.authenticator
        self._user_name: str | None = None  # This is the name as the guest sent it.
        self._login: str | None = None  # The user name stands for this login. It is None for an unknown name.
        self._wrong_codes = 0
        self._has_session = False
        # These hold the last key or code that was accepted. It is proved only once a session is requested.
        self._key: asyncssh.SSHKey | None = None
        self._accepted_code = ""
        self._reasons_given: set[str] = set()  # Each reason for refusing a key is given only once.

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        """Start a timer that drops the connection unless it reaches the game. If too many are waiting, drop it now."""
        self._connection = conn
        self.address = str(conn.get_extra_info("peername", ("",))[0])  # The peer is an address and a port.
        arriving = self._server.arriving
        same_address = sum(connection.address == self.address for connection in arriving)
        is_address_crowded = same_address >= limits.MOST_ARRIVING_FROM_ONE_ADDRESS
        is_crowded = is_address_crowded or len(arriving) >= limits.MOST_ARRIVING
        seconds = 0 if is_crowded else limits.SECONDS_TO_ARRIVE
        self._deadline = asyncio.get_running_loop().call_later(seconds, conn.abort)
        if not is_crowded:
            arriving.add(self)

    def abort(self) -> None:
        self._connection.abort()

    def _stop_arriving(self) -> None:
        """Stop counting this connection as one that is logging in, and cancel the timer that would drop it."""
        self._server.arriving.discard(self)
        self._deadline.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_arriving()

    def begin_auth(self, username: str) -> bool:
        """Note the user name, which may not change later. Returning True means that a key or a code is required."""
        has_changed_name = self._user_name not in (None, username)
        was_turned_away = self not in self._server.arriving
        if has_changed_name or was_turned_away:
            self._login = None
            self.abort()
            return True
        self._user_name, self._login = username, self._authenticator.login_for(username)
        if not self._login:
            reason = unknown("seat", username, self._authenticator.codes)
            self._connection.send_auth_banner(f"{sentence(str(reason))}\n")
        elif self._authenticator.is_locked_out(self.address, time.monotonic()):
            self._connection.send_auth_banner(f"{LOCKED_OUT_MESSAGE}\n")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Return whether the key may log in. No seat is taken yet, as the guest may not hold the private key."""
        if not self._login or not self._authenticator.is_listed(key, self.address):
            return False
        if reason := self._authenticator.why_not_key(self._login, key, self.address):
            if reason not in self._reasons_given:
                self._reasons_given.add(reason)
                self._connection.send_auth_banner(f"{reason}\n")
                refusal = f"A key was refused for {self._login}, from {self.address}: {reason}"
                self._server.report(refusal)
            return False
        self._key = key
        return True

    def password_auth_supported(self) -> bool:
        return bool(self._login) and not self._authenticator.is_locked_out(self.address, time.monotonic())

    async def validate_password(self, username: str, password: str) -> bool:
        """Return whether the password is the login's code. Report and delay a wrong one, and hang up after too many."""
        if not self._login or self._wrong_codes >= limits.WRONG_CODES_A_CONNECTION:
            return False
        if self._authenticator.admits_code(self._login, password, self.address, time.monotonic()):
            self._key, self._accepted_code = None, self._authenticator.codes[self._login]
            return True
        self._wrong_codes += 1
        self._server.report(f"A wrong code for {self._login}, from {self.address}.")
        await asyncio.sleep(limits.SECONDS_FOR_A_WRONG_CODE)
        if self._wrong_codes >= limits.WRONG_CODES_A_CONNECTION:
            self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, "Too many wrong codes")
        return False

    def session_requested(self) -> SshSession | bool:
        """Return the connection's one game session, or False to refuse a second session or an unknown login."""
        if self._has_session or not (login := self._login):
            return False
        self._has_session = True
        why_not, on_arrival = partial(self._why_not_now, login), partial(self._arrived, login)
        return SshSession(self._server.guest_list, login, why_not, on_arrival)

    def _why_not_now(self, login: str) -> str | None:
        """Return why the key or code that was accepted no longer opens the seat, or None if it still does."""
        if self._key:
            return self._authenticator.why_not_key(login, self._key, self.address)
        if self._accepted_code != self._authenticator.codes[login]:
            return "The host has freed this seat, and it has a new code."
        return None

    def _arrived(self, login: str) -> None:
        """Report that the guest has reached the game screen, and record their key or code as their seats' owner."""
        self._stop_arriving()
        self._server.report(f"{login} has joined, from {self.address}.")
        self._server.take_seat(login, self._key.get_fingerprint() if self._key else BY_CODE)
