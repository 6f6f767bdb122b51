"""Mailed turns: a save, marked as a turn and without the sender's standing orders."""

from pathlib import Path
from typing import Any

from attrs import evolve

from zombienightmare.core import mail
from zombienightmare.core.match import BY_MAIL, PLAYER, Match
from zombienightmare.files import folders, shelf
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.saves import load_or_fall_back, read_save, snapshot
from zombienightmare.files.writing import write_toml

KIND = "turn"
OWN_TURN = "this is your own turn: send it to the other player"


def write_turn(match: Match[Any]) -> Path:
    name = f"{match.setup.mail.game}-{len(match.log):05}-to-{match.seats_of(BY_MAIL)[0]}.toml"
    data = snapshot(match) | {"kind": KIND}
    data.pop("orders", None)
    write_toml(path := folders.outbox() / name, data, keep_previous=False)
    return path


def read_turn(document: Document) -> tuple[Match[Any], shelf.Saved | None, int]:
    """The game as it now stands, where our copy is kept, and the place in the log at which the news begins."""
    sent = read_save(document, KIND)
    seat = next(iter(sent.seats_of(BY_MAIL)), None)
    if seat is None or not sent.setup.mail.game:
        raise BadFile(document.path, "this turn is not from a game by mail")
    saved = shelf.mailed_game(sent.setup.mail.game, seat)
    ours = load_or_fall_back(saved.path)[0] if saved else None
    is_own = not saved and any(shelf.mailed_game(sent.setup.mail.game, it) for it in sent.seats_of(PLAYER))
    if is_own and sent.has_secrets:  # or else two players may share one home
        raise BadFile(document.path, OWN_TURN)
    try:
        return mail.accept(sent, ours), saved, len(ours.log) - 1 if ours else 0
    except mail.BadTurn as error:
        raise BadFile(document.path, OWN_TURN if is_own else str(error)) from None


def turn_to_replay(document: Document) -> Match[Any]:
    """Return a turn's game, seated as this home's player, or as an onlooker if that player is not known."""
    sent = read_save(document, KIND)
    sides = [sent.seats_of(PLAYER), sent.seats_of(BY_MAIL)]
    here = [side for side in sides if side and shelf.mailed_game(sent.setup.mail.game, side[0])]
    ours = here[0] if len(here) == 1 else []
    players = {seat: PLAYER if seat in ours else BY_MAIL for seat in sent.seats}
    sent.setup = evolve(sent.setup, players=players)
    return sent
