"""The file format of a mailed turn. In format 1 it is a save, and in later formats a packed save."""

from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL
from zombienightmare.files.conversion import structure
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.packing import SecretDocument, packed, unpack
from zombienightmare.files.saves import FORMAT, read_save, save_data

KIND = "turn"
# The newline makes this a multi-line string, which is still valid TOML after a mail program wraps it.
HOW_TO_OPEN = "Save this file, then run: zombienightmare open FILE\n"


def encode_turn(match: Match[Any]) -> dict[str, Any]:
    """Return the data of a turn's file, which leaves out the sender's standing orders and checkpoints."""
    save = save_data(match) | {"kind": KIND}
    save.pop("orders", None)
    save.pop("checkpoints", None)
    return packed(save, how_to_open=HOW_TO_OPEN)


def decode_turn(document: Document) -> Match[Any]:
    """Return the match in a turn's file, with the sender as `PLAYER`. Its moves are not checked against our copy."""
    document.require(KIND, FORMAT)
    if structure(document.data.get("format", 1), int) > 1:
        document = unpack(document)
    sent = read_save(SecretDocument(document.path, document.text, document.data), KIND)
    if not sent.seats_of(BY_MAIL):
        raise BadFile(document.path, "this turn is not from a game by mail")
    return sent
