"""Who gets in: those with a listed key, and those with a seat's code."""

import hmac
import secrets
from collections.abc import Iterable
from pathlib import Path

import asyncssh

from zombienightmare.core.words import unknown
from zombienightmare.files.document import BadFile, read_text
from zombienightmare.hosting import limits

LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike
SEAT_OPTION = "seat"


def _new_code() -> str:
    return "-".join("".join(secrets.choice(LETTERS) for _ in range(4)) for _ in range(3))


def _plain(code: str) -> bytes:
    return "".join(filter(str.isalnum, code.lower())).encode(errors="replace")


def read_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    """The library skips a line that it cannot read, which would lock a friend out with no word of why."""
    text = read_text(path)
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    entries = [(number, line) for number, line in lines if line and not line.startswith("#")]
    for number, line in entries or [(1, "")]:
        try:
            asyncssh.import_authorized_keys(line or "#")
        except ValueError:
            raise BadFile(path, f"line {number} is not a public key, such as a .pub file holds") from None
    return asyncssh.import_authorized_keys(text)


class Door:
    def __init__(self, logins: Iterable[str], keys: asyncssh.SSHAuthorizedKeys | None = None) -> None:
        self.codes = {login: _new_code() for login in logins}
        self.keys = keys
        self._wrong: list[tuple[float, str]] = []  # when, and from which address

    def login_for(self, user_name: str) -> str | None:
        """`2` will do for `player2`."""
        name = user_name.lower()
        return next((login for login in (name, f"player{name}") if login in self.codes), None)

    def why_no_login(self, user_name: str) -> str:
        return str(unknown("seat", user_name, self.codes))

    def admits_key(self, login: str, key: asyncssh.SSHKey, address: str) -> bool:
        """A key opens every seat, unless its line names some."""
        options = self.keys.validate(key, address, address) if self.keys else None
        if options is None:
            return False
        named = options.get(SEAT_OPTION)
        seats = ",".join(map(str, named)).split(",") if isinstance(named, list) else []
        return named is None or login in (self.login_for(seat.strip()) for seat in seats)

    def is_barred(self, address: str, now: float) -> bool:
        self._wrong = [(when, its) for when, its in self._wrong if now - when < limits.SECONDS_REMEMBERED]
        return sum(its == address for _, its in self._wrong) >= limits.WRONG_CODES_AN_ADDRESS

    def admits_code(self, login: str, code: str, address: str, now: float) -> bool:
        if self.is_barred(address, now):
            return False
        if hmac.compare_digest(_plain(code), _plain(self.codes[login])):
            return True
        self._wrong.append((now, address))
        return False
