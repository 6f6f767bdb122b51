"""Sending and receiving mailed turns, and finding this home's copies of their game."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from attrs import evolve

from zombienightmare.core.match import mail
from zombienightmare.core.match.match import BY_MAIL, PLAYER, Match
from zombienightmare.files import folders, save_folder
from zombienightmare.files.document import BadFile, Document, cause_of, read_text
from zombienightmare.files.saves import load_or_fall_back
from zombienightmare.files.turns import decode_turn, encode_turn
from zombienightmare.files.writing import write_toml

OWN_TURN = (
    "this is your own turn: send it to the other player"
    f" (two players on one computer each need their own {folders.HOME_VARIABLE})"
)


def write_turn(match: Match[Any]) -> Path:
    """Write the turn that is due and return its path. A different turn of the same name is kept."""
    _mark_side(match)
    stem = f"{match.setup.mail.game}-{len(match.log):05}-to-{match.seats_of(BY_MAIL)[0]}"
    paths = (folders.outbox() / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
    path = next(path for path in paths if not _holds_something_else(path, match))
    write_toml(path, encode_turn(match), keep_previous=False)
    return path


def read_turn(document: Document) -> tuple[Match[Any], save_folder.Saved | None, int]:
    """Return the game after a received turn, the autosave to go on in, and the place where the news begins."""
    sent = decode_turn(document)
    code, seat = sent.setup.mail.game, sent.seats_of(BY_MAIL)[0]
    saves, damage = _saves_of(code)
    if _seats_played_here(sent, saves) == sent.seats_of(PLAYER):
        raise BadFile(document.path, OWN_TURN)
    saves = {saved: copy for saved, copy in saves.items() if copy.player(seat) == PLAYER}
    read = max((copy.setup.mail.read for copy in saves.values()), default=0)
    copies = [
        *saves.values(),
        *(turn for turn in _turns_in_outbox(code, read) if turn.player(seat) == PLAYER),
    ]
    if damage and not copies:
        raise damage
    try:
        ours = mail.copy_followed(sent, copies)
        match = mail.accept(sent, ours)
    except mail.BadTurn as error:
        raise BadFile(document.path, str(error)) from None
    # An autosave is reused only if the turn holds all of its moves, so that none is lost.
    reusable = [saved for saved, copy in saves.items() if saved.by_mail and mail.continues(sent, copy)]
    autosave = max(reusable, key=lambda saved: len(saves[saved].log), default=None)
    return match, autosave, len(ours.log) - 1 if ours else 0


def turn_to_replay(document: Document) -> Match[Any]:
    """Return a turn's game, seated as this home's player, or as an onlooker if that player is not known."""
    sent = decode_turn(document)
    ours = _seats_played_here(sent, _saves_of(sent.setup.mail.game)[0])
    players = {seat: PLAYER if seat in ours else BY_MAIL for seat in sent.seats}
    sent.setup = evolve(sent.setup, players=players)
    return sent


def _holds_something_else(path: Path, match: Match[Any]) -> bool:
    """Return whether a path is taken by a file that is not this match's current turn."""
    try:
        written = decode_turn(Document.read(path))
    except BadFile:
        return path.is_file()
    return (written.log.lines, written.dice) != (match.log.lines, match.dice)


def _side_marker(code: str, seat: str) -> Path:
    """Return the path of the empty file which records that this computer plays a seat of a mailed game."""
    return folders.saves() / "sides" / f"{code}-{seat}"


def _mark_side(match: Match[Any]) -> None:
    """Record which side this home plays, since its autosave may be unwritten as yet, or deleted later.

    The outbox cannot tell, because people also put the turns that they receive there.
    """
    marker = _side_marker(match.setup.mail.game, match.seats_of(PLAYER)[0])
    try:
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    except OSError as error:
        raise BadFile(marker, f"cannot be written: {cause_of(error)}") from None


def _seats_played_here(sent: Match[Any], saves: dict[save_folder.Saved, Match[Any]]) -> list[str]:
    """Return the seats of the one side that this home plays, or none if it plays neither side or both."""
    code = sent.setup.mail.game

    def is_here(seat: str) -> bool:
        has_save = save_folder.mailed_game(code, seat) or any(
            copy.player(seat) == PLAYER for copy in saves.values()
        )
        return bool(has_save) or _side_marker(code, seat).exists()

    sides = [side for side in (sent.seats_of(PLAYER), sent.seats_of(BY_MAIL)) if is_here(side[0])]
    return sides[0] if len(sides) == 1 else []


def _saves_of(code: str) -> tuple[dict[save_folder.Saved, Match[Any]], BadFile | None]:
    """Return a mailed game's saves, newest first, and the error of an autosave that cannot be read."""
    saves, damage = {}, None
    for saved in save_folder.saved_games():
        is_its_autosave = saved.by_mail and code in saved.path.name
        try:
            # Searching a named save's text is much quicker than loading it.
            if is_its_autosave or (not saved.automatic and code in read_text(saved.path)):
                copy = load_or_fall_back(saved.path)[0]
                if copy.setup.mail.game == code:
                    saves[saved] = copy
        except BadFile as error:
            damage = error if is_its_autosave else damage
    return saves, damage


def _turns_in_outbox(code: str, read: int) -> Iterator[Match[Any]]:
    """Yield a game's turns in the outbox whose logs are longer than `read`. The rest have been answered."""
    for path in sorted(folders.outbox().glob(f"{code}-*.toml")):
        length = re.match(f"{code}-([0-9]+)-to-", path.name)
        if length and int(length[1]) > read:
            with suppress(BadFile):
                yield decode_turn(Document.read(path))
