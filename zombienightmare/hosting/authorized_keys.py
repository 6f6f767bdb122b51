"""Reads a file of authorized keys, in OpenSSH's format with one more option, `seat`."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import asyncssh

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import unknown
from zombienightmare.files.document import LARGEST_FILE, BadFile, cause_of
from zombienightmare.games import all_games
from zombienightmare.hosting.addresses import AddressList, read_addresses
from zombienightmare.play.room import HOTSEAT, WATCH

BLANK = re.compile("[\ufeff\ufffd]")  # These are a joined file's byte-order mark, and an undecoded byte.
KEY = re.compile(r"(?P<type>(?:ssh|ecdsa|sk)-\S{1,64})\s+(?P<data>AAAA[A-Za-z0-9+/=]+)")
LINE = re.compile(rf'(?:(?P<options>(?:[^\s"]|"[^"]*")+)\s+)??{KEY.pattern}(?P<comment>\s.*)?')
OPTION = re.compile(r'([^,=]+)(?:=("[^"]*"|[^,]*))?')
MISPLACED_OPTION = re.compile(r"\b(seat|from)=", re.IGNORECASE)
IGNORED_OPTIONS = (
    "restrict",
    "pty",
    "no-port-forwarding",
    "no-agent-forwarding",
    "no-x11-forwarding",
    "no-user-rc",
)
KNOWN_OPTIONS = ("seat", "from", *IGNORED_OPTIONS)
KNOWN_LOGINS = [*dict.fromkeys(seat for game in all_games() for seat in game.seats), HOTSEAT, WATCH]
NOT_A_KEY = "this is not a public key, such as a .pub file holds, with any options before it"


class AuthorizedKey(NamedTuple):
    """One line of a file of authorized keys."""

    key: asyncssh.SSHKey
    seats: Sequence[str] = ()  # It is empty if the line names no seat.
    address_lists: Sequence[AddressList] = ()  # There is one for each `from` option.

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        is_this_key = key.public_data == self.key.public_data
        return is_this_key and all(addresses.admits(address) for addresses in self.address_lists)


def read_keys(path: Path) -> list[AuthorizedKey]:
    keys = []
    for number, text in enumerate(re.split(r"\r\n?|\n", _read_text(path)), 1):
        line = BLANK.sub(" ", text).strip()
        if line and not line.startswith("#"):
            try:
                keys.append(_read_line(line))
            except Invalid as error:
                raise BadFile(path, f"line {number}: {error}") from None
    return keys


def _read_text(path: Path) -> str:
    """Return the file's text. Only comments go beyond ASCII, so a byte that cannot be decoded is harmless."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadFile(path, f"cannot be read: {cause_of(error)}") from None
    if not content.strip():
        raise BadFile(path, "the file is empty")
    if len(content) > LARGEST_FILE:
        raise BadFile(path, f"it is larger than the limit of {LARGEST_FILE // 2**20} MiB")
    # The file is not JSON, but this function tells UTF-8 from UTF-16 and UTF-32 in any text that starts in ASCII.
    return content.decode(json.detect_encoding(content), errors="replace")


def _read_line(line: str) -> AuthorizedKey:
    """Parse one line of a file of authorized keys, or raise `Invalid`.

    asyncssh's parser would skip a bad line, and ignore a misspelt option that was meant to keep someone out.
    """
    if "BEGIN SSH2 PUBLIC KEY" in line:
        raise Invalid("this key is in PuTTY's format; `ssh-keygen -i -f FILE` prints it as one line")
    if not (parts := LINE.fullmatch(line)):
        raise Invalid(NOT_A_KEY)
    options, comment = parts["options"] or "", parts["comment"] or ""
    if KEY.search(comment):
        raise Invalid("there are two keys here; give each a line of its own")
    if misplaced := MISPLACED_OPTION.search(comment):
        raise Invalid(f"{misplaced[0]} has no effect after the key; move it to the start of the line")
    if not options.isascii():
        raise Invalid('the options hold a character that is not ASCII; quotes must be plain, as in seat="2"')
    seats, address_lists = _read_options(options)
    try:
        key = asyncssh.import_public_key(f"{parts['type']} {parts['data']}")
    except ValueError:
        raise Invalid(NOT_A_KEY) from None
    return AuthorizedKey(key, seats, address_lists)


def _read_options(options: str) -> tuple[list[str], list[AddressList]]:
    """Return the seats and the addresses that the options name, or raise `Invalid`."""
    seats, address_lists = [], []
    for name, value in OPTION.findall(options.lower()):
        if name not in KNOWN_OPTIONS:
            raise unknown("option", name, KNOWN_OPTIONS)
        if name == "seat":
            seats += [seat.strip() for seat in value.strip('"').split(",")]
        elif name == "from":
            address_lists.append(read_addresses(value.strip('"')))
    for seat in seats:
        if seat not in KNOWN_LOGINS and f"player{seat}" not in KNOWN_LOGINS:
            raise unknown("seat", seat, KNOWN_LOGINS)
    return seats, address_lists
