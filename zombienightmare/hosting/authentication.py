"""Decides who may log in: guests with a listed key, and guests with a seat's code."""

import hmac
import re
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import asyncssh

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import unknown
from zombienightmare.files.document import BadFile, read_text
from zombienightmare.games import all_games
from zombienightmare.hosting import limits
from zombienightmare.hosting.room import HOTSEAT, WATCH

CODE_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # No two of these look alike.
FIRST_WORD, OPTION = re.compile(r'(?:[^\s"]|"[^"]*")+'), re.compile(r'([^,=]+)(?:=("[^"]*"|[^,]*))?')
KEY_TYPE = re.compile(r"(ssh|ecdsa|sk)-\S+\s")
IGNORED_OPTIONS = (
    "restrict",
    "pty",
    "no-port-forwarding",
    "no-agent-forwarding",
    "no-X11-forwarding",
    "no-user-rc",
)
KNOWN_OPTIONS = ("seat", "from", *IGNORED_OPTIONS)
KNOWN_LOGINS = [*dict.fromkeys(seat for game in all_games() for seat in game.seats), HOTSEAT, WATCH]


def _new_code() -> str:
    return "-".join("".join(secrets.choice(CODE_CHARACTERS) for _ in range(4)) for _ in range(3))


def _normalized(code: str) -> bytes:
    return "".join(filter(str.isalnum, code.lower())).encode(errors="replace")


class AuthorizedKey(NamedTuple):
    """One line of a file of authorized keys."""

    key: asyncssh.SSHAuthorizedKeys
    seats: list[str]  # It is empty if the line names no seat.


def _read_line(line: str) -> AuthorizedKey:
    """Parse one line strictly.

    The library would skip a bad line, and ignore a misspelt option that was meant to keep someone out.
    """
    try:
        key = asyncssh.import_authorized_keys(line)
    except ValueError:
        raise Invalid("this is not a public key, such as a .pub file holds") from None
    first_word = FIRST_WORD.match(line)
    options = [] if not first_word or KEY_TYPE.match(line) else OPTION.findall(first_word[0])
    seats = []
    for name, value in options:
        if name not in KNOWN_OPTIONS:
            raise unknown("option", name, KNOWN_OPTIONS)
        seats += [seat.strip().lower() for seat in value.strip('"').split(",")] if name == "seat" else []
    for seat in seats:
        if seat not in KNOWN_LOGINS and f"player{seat}" not in KNOWN_LOGINS:
            raise unknown("seat", seat, KNOWN_LOGINS)
    return AuthorizedKey(key, seats)


def read_keys(path: Path) -> list[AuthorizedKey]:
    keys = []
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        try:
            keys += [_read_line(line)] if line and not line.startswith("#") else []
        except Invalid as error:
            raise BadFile(path, f"line {number}: {error}") from None
    return keys


class Authenticator:
    def __init__(self, logins: Iterable[str], keys: Sequence[AuthorizedKey] = ()) -> None:
        self.codes = {login: _new_code() for login in logins}
        self.keys = keys
        self._wrong_codes: list[tuple[float, str]] = []  # Each is a time and an address.

    def login_for(self, user_name: str) -> str | None:
        """Return the login that a user name stands for, if any. `2` stands for `player2`."""
        name = user_name.lower()
        return next((login for login in (name, f"player{name}") if login in self.codes), None)

    def why_no_login(self, user_name: str) -> str:
        return str(unknown("seat", user_name, self.codes))

    def admits_key(self, login: str, key: asyncssh.SSHKey, address: str) -> bool:
        """A key opens every seat, unless its line names some."""
        lines = (it for it in self.keys if it.key.validate(key, address, address) is not None)
        return any(not it.seats or login in map(self.login_for, it.seats) for it in lines)

    def is_locked_out(self, address: str, now: float) -> bool:
        self._wrong_codes = [
            (when, source) for when, source in self._wrong_codes if now - when < limits.SECONDS_REMEMBERED
        ]
        return sum(source == address for _, source in self._wrong_codes) >= limits.WRONG_CODES_AN_ADDRESS

    def admits_code(self, login: str, code: str, address: str, now: float) -> bool:
        if self.is_locked_out(address, now):
            return False
        if hmac.compare_digest(_normalized(code), _normalized(self.codes[login])):
            return True
        self._wrong_codes.append((now, address))
        return False
