"""Packing a save into a block of letters, so that nobody reads a secret in it by accident."""

import base64
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from zombienightmare.core.errors import Invalid
from zombienightmare.files.conversion import structure
from zombienightmare.files.document import LARGEST_FILE, BadFile, Document
from zombienightmare.files.writing import toml_text

LINE_LENGTH = 60  # Mail programs leave lines this short alone.
PUBLIC_KEYS = ("game", "format", "setup.mail", "setup.players", "setup.position.map")


class SecretDocument(Document):
    """A document whose errors quote no value that could be a secret or the seed."""

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Turn an `Invalid` into a `BadFile`, which keeps the error's details only for one of the `PUBLIC_KEYS`."""
        try:
            yield
        except Invalid as error:
            if error.key.startswith(PUBLIC_KEYS):
                raise BadFile(self.path, f"{error.key[:80]}: {error}") from None
            table = error.key.partition(".")[0]
            part = f"its [{table}]" if table in ("state", "dice", "setup", "history") else "it"
            raise BadFile(self.path, f"this file is damaged or edited: {part} is not valid") from None


def packed(data: dict[str, Any], **readable: str) -> dict[str, Any]:
    """Return a file's data with `data` compressed into its `packed` key. The header and `readable` keys stay plain."""
    header = {key: data[key] for key in ("kind", "format", "game")}
    return header | readable | {"packed": pack(toml_text(data))}


def pack(text: str) -> str:
    """Return text compressed and encoded as short lines of base64, which survive being mailed."""
    letters = base64.b64encode(zlib.compress(text.encode(errors="replace"))).decode()
    return "".join(f"{letters[at : at + LINE_LENGTH]}\n" for at in range(0, len(letters), LINE_LENGTH))


def unpack(document: Document) -> SecretDocument:
    """Decode and parse the TOML in a document's `packed` key, or raise `BadFile` if it is damaged or too large."""
    cause = "this file is damaged, or was cut short"
    if document.kind == "turn":
        cause = "this turn is damaged, or was cut short on its way; ask for it again, as an attachment"
    damaged = BadFile(document.path, cause)
    unpacker = zlib.decompressobj()  # Unlike `zlib.decompress`, this can stop at a limit on the size.
    try:
        letters = "".join(structure(document.data.get("packed", ""), str).split())
        content = unpacker.decompress(base64.b64decode(letters, validate=True), LARGEST_FILE + 1)
    except (Invalid, ValueError, zlib.error):
        raise damaged from None
    if len(content) > LARGEST_FILE:
        raise BadFile(document.path, f"unpacked, it is larger than the limit of {LARGEST_FILE // 2**20} MiB")
    if not unpacker.eof or unpacker.unused_data:  # The data is cut short, or something follows its end.
        raise damaged
    try:
        inner = Document.parse(document.path, content.decode())
    except (ValueError, BadFile):  # The parser's own message would quote the text.
        raise damaged from None
    if inner.game().name != document.game().name:
        raise damaged
    return SecretDocument(inner.path, inner.text, inner.data)


def checked_and_unpacked(document: Document, kind: str, newest_format: int) -> Document:
    """Check a document's kind and format, and return it, unpacked first if it is packed."""
    document.require(kind, newest_format)
    if "packed" in document.data:
        document = unpack(document)
        document.require(kind, newest_format)
    return document
