"""The file format of a mailed turn. Format 1 is a save; format 2 packs one, so that no secret can be read."""

import base64
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import tomli_w

from zombienightmare.core.errors import Invalid
from zombienightmare.core.match.match import BY_MAIL, Match
from zombienightmare.files.conversion import structure
from zombienightmare.files.document import LARGEST_FILE, BadFile, Document
from zombienightmare.files.saves import FORMAT, read_save, snapshot

KIND = "turn"
LINE_LENGTH = 60  # Mail programs leave lines this short alone.
# The newline makes this a multi-line string, which is still valid TOML after a mail program wraps it.
HOW_TO_OPEN = "Save this file, then run: zombienightmare open FILE\n"
DAMAGED = "this turn is damaged, or was cut short on its way; ask for it again, as an attachment"
PUBLIC_KEYS = ("game", "format", "setup.mail", "setup.players", "setup.position.map")


class _SecretDocument(Document):
    """A document whose errors quote no value that could be a secret or the seed."""

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        try:
            yield
        except Invalid as error:
            if error.key.startswith(PUBLIC_KEYS):
                raise BadFile(self.path, f"{error.key[:80]}: {error}") from None
            table = error.key.partition(".")[0]
            part = f"its [{table}]" if table in ("state", "dice", "setup", "history") else "it"
            raise BadFile(self.path, f"this turn is damaged or edited: {part} is not valid") from None


def encode_turn(match: Match[Any]) -> dict[str, Any]:
    """Return the data of a turn's file, which leaves out the sender's standing orders."""
    save = snapshot(match) | {"kind": KIND}
    save.pop("orders", None)
    return {
        "kind": KIND,
        "format": FORMAT,
        "game": match.game.name,
        "how_to_open": HOW_TO_OPEN,
        "packed": pack(tomli_w.dumps(save, multiline_strings=True)),
    }


def decode_turn(document: Document) -> Match[Any]:
    """Return the game in a turn of either format, unchecked and seated as its sender."""
    document.require(KIND, FORMAT)
    if structure(document.data.get("format", 1), int) > 1:
        document = unpack(document)
    sent = read_save(_SecretDocument(document.path, document.text, document.data), KIND)
    if not sent.seats_of(BY_MAIL):
        raise BadFile(document.path, "this turn is not from a game by mail")
    return sent


def pack(text: str) -> str:
    """Return text compressed and encoded as short lines of base64, which survive being mailed."""
    letters = base64.b64encode(zlib.compress(text.encode(errors="replace"))).decode()
    return "".join(f"{letters[at : at + LINE_LENGTH]}\n" for at in range(0, len(letters), LINE_LENGTH))


def unpack(document: Document) -> Document:
    """Return the format 1 turn that a format 2 turn holds."""
    damaged, unpacker = BadFile(document.path, DAMAGED), zlib.decompressobj()
    try:
        letters = "".join(structure(document.data.get("packed", ""), str).split())
        content = unpacker.decompress(base64.b64decode(letters, validate=True), LARGEST_FILE + 1)
    except (Invalid, ValueError, zlib.error):
        raise damaged from None
    if len(content) > LARGEST_FILE:
        raise BadFile(document.path, f"unpacked, it is larger than the limit of {LARGEST_FILE // 2**20} MiB")
    if not unpacker.eof or unpacker.unused_data:
        raise damaged
    try:
        inner = Document.parse(document.path, content.decode())
    except (ValueError, BadFile):  # The parser's own message would quote the text.
        raise damaged from None
    if inner.game().name != document.game().name:
        raise damaged
    return inner
