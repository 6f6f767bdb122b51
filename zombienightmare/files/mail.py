"""Sending and receiving mailed turns, and finding the copies of their game in this user's data folder."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

from attrs import evolve

from zombienightmare.core.errors import Refused
from zombienightmare.core.match import mail
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL, PLAYER
from zombienightmare.core.words import printable, sentence, the_seat
from zombienightmare.files import folders, save_folder, sides
from zombienightmare.files.document import BadFile, Document, read_text
from zombienightmare.files.saves import SHORT_CODE, load_or_fall_back, must_be_packed
from zombienightmare.files.sides import Evidence
from zombienightmare.files.turns import decode_turn, encode_turn
from zombienightmare.files.writing import write_toml

OWN_TURN = (
    "this is your own turn: send it to the other player"
    f" (two players on one computer each need their own {folders.HOME_VARIABLE})"
)
NOT_A_TURN = (
    "this is the other player's own save, not a turn; ask them for the file that their game says to send"
)

Agrees: TypeAlias = Callable[[str], bool]  # It puts a question to the player, and returns their answer.


class Reopened(BadFile):
    """Raised for a mailed turn that was opened before. `save` is the game that we began from it, if one is found."""

    def __init__(self, path: Path, cause: str, save: save_folder.Saved | None) -> None:
        super().__init__(path, cause)
        self.save = save


def write_turn(match: Match[Any]) -> Path:
    """Write the match to the outbox as a turn to send, and return its path. Also note that we play this side."""
    sides.note_turn(match)
    stem = f"{match.setup.mail.game}-{len(match.log):05}-to-{match.seats_of(BY_MAIL)[0]}"
    # If a different turn has that name already, a number is added to it.
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (folders.outbox() / f"{each}.toml" for each in stems)
    path = next(path for path in paths if not _holds_something_else(path, match))
    write_toml(path, encode_turn(match), keep_previous=False)
    return path


def read_turn(
    document: Document, agrees: Agrees = lambda _: False
) -> tuple[Match[Any], save_folder.Saved | None, int]:
    """Check a received turn against our own copies of its game, or raise `BadFile`.

    Return the match after the turn, our autosave to keep saving in (or None), and the number of its commands that
    we had seen before. `agrees` asks the player a yes-or-no question when the turn is in doubt.
    """
    sent = decode_turn(document)
    code = sent.setup.mail.game
    our_seat = sent.seats_of(BY_MAIL)[0]  # In the sender's file, we are the one who plays by mail.
    saves, autosave_error = _saves_of(code)
    # Refuse a turn that we sent ourselves.
    evidence_we_sent, evidence_they_sent = _evidence(sent, saves)
    if evidence_we_sent > evidence_they_sent:
        is_certain = (evidence_we_sent, evidence_they_sent) == (Evidence.PLAYED, Evidence.NONE)
        question = (
            f"This may be your own turn: it is from {the_seat(sent.seats_of(PLAYER)[0])}, and so is a copy of"
            f" the game here. Did the other player send it, and do you play {the_seat(our_seat)}?"
        )
        if is_certain or not agrees(question):
            raise BadFile(document.path, OWN_TURN)
    # Check the turn against our side's saves and the turns that we have sent.
    saves = {saved: copy for saved, copy in saves.items() if copy.player(our_seat) == PLAYER}
    lines_received = max((copy.setup.mail.read for copy in saves.values()), default=0)
    our_turns = [turn for turn in _turns_in_outbox(code, lines_received) if turn.player(our_seat) == PLAYER]
    copies = [*saves.values(), *our_turns]
    if autosave_error and not copies:
        raise autosave_error
    try:
        our_copy = mail.copy_followed(sent, copies)
        match = _accept(sent, our_copy, agrees)
    except mail.Unanswered as error:  # We opened this turn before, so find the save with our reply so far.
        begun = [saved for saved, copy in saves.items() if copy.setup.mail.read == len(sent.log)]
        # The newest save comes first, so this picks the newest autosave, or else the newest named save.
        save = max(begun, key=lambda saved: saved.automatic, default=None)
        raise Reopened(document.path, str(error), save) from None
    except mail.BadTurn as error:
        raise BadFile(document.path, str(error)) from None
    # An autosave is reused only if the turn holds all of its moves, so that none is lost.
    reusable = [saved for saved, copy in saves.items() if saved.by_mail and mail.continues(sent, copy)]
    autosave = max(reusable, key=lambda saved: len(saves[saved].log), default=None)
    commands_already_seen = len(our_copy.log) - 1 if our_copy else 0  # The log's first line is no command.
    return match, autosave, commands_already_seen


def _accept(sent: Match[Any], ours: Match[Any] | None, agrees: Agrees) -> Match[Any]:
    """Check a turn against our copy of the game. If it cannot be checked, ask whether to trust it."""
    try:
        return mail.accept(sent, ours)
    except mail.Unchecked as error:
        if agrees(f"{sentence(str(error))}. Do you accept the turn as it stands?"):
            return mail.accept(sent, ours, on_trust=True)
        raise mail.BadTurn(f"{error}. To accept it, open it and answer yes") from None


def admit_save(match: Match[Any], path: Path, agrees: Agrees) -> str:
    """Check that a save of a game by mail is our own, and raise `Refused` if it is the other player's.

    Return "" if it is ours. If its owner is unknown, ask the player when it has secrets, or else return a warning.
    """
    saves, _ = _saves_of(match.setup.mail.game)
    evidence_ours, evidence_theirs = _evidence(match, saves)
    if evidence_ours:
        return ""
    refusal = Refused(printable(f"{path}: {NOT_A_TURN}"))  # A `BadFile` would mean that it is damaged.
    whose = f"This is not a turn, but the save of whoever plays {the_seat(match.seats_of(PLAYER)[0])}"
    if evidence_theirs:
        raise refusal
    if not must_be_packed(match):  # It has nothing to hide.
        sides.note_visit(match)
        return f"{whose}. If that is the other player, ask them for their turn."
    if not agrees(f"{whose}, and it shows their secrets. Is that you?"):
        raise refusal
    return ""


def turn_to_replay(document: Document) -> Match[Any]:
    """Return the game in a mailed turn for watching, with only the secrets of the side that is played here."""
    return as_seen_here(decode_turn(document))


def as_seen_here(match: Match[Any]) -> Match[Any]:
    """Change a mailed match's seats so that `PLAYER` is the side that this user plays, and return the match.

    If that side is unknown, both become `BY_MAIL`, so neither's secrets are shown. Other matches are unchanged.
    """
    if match.setup.mail.game:
        saves, _ = _saves_of(match.setup.mail.game)
        evidence_we_wrote, evidence_they_wrote = _evidence(match, saves)
        # A file marks the side that wrote it as `PLAYER`, and the other side as `BY_MAIL`.
        our_mark = PLAYER if evidence_we_wrote > evidence_they_wrote else BY_MAIL
        our_seats = [] if evidence_we_wrote == evidence_they_wrote else match.seats_of(our_mark)
        players = {seat: PLAYER if seat in our_seats else BY_MAIL for seat in match.seats}
        match.setup = evolve(match.setup, players=players)
    return match


def _holds_something_else(path: Path, match: Match[Any]) -> bool:
    """Return whether a path is taken by a file that is not this match's current turn."""
    try:
        written = decode_turn(Document.read(path))
    except BadFile:
        return path.is_file()
    return (written.log.lines, written.dice) != (match.log.lines, match.dice)


def _evidence(match: Match[Any], saves: dict[save_folder.Saved, Match[Any]]) -> tuple[Evidence, Evidence]:
    """Return the evidence that we play the side that wrote this match's file, and that we play the other."""
    return sides.evidence(match, PLAYER, saves.values()), sides.evidence(match, BY_MAIL, saves.values())


def _saves_of(code: str) -> tuple[dict[save_folder.Saved, Match[Any]], BadFile | None]:
    """Load every save of the mailed game with this code, newest first. Also return any damaged autosave's error."""
    saves, autosave_error = {}, None
    for saved in save_folder.saved_games():
        is_its_autosave = saved.by_mail and code in saved.path.name
        try:
            if is_its_autosave or (not saved.automatic and _mentions_game(code, saved.path)):
                copy = load_or_fall_back(saved.path)[0]
                if copy.setup.mail.game == code:
                    saves[saved] = copy
        except BadFile as error:
            if is_its_autosave:
                autosave_error = error
    return saves, autosave_error


def _mentions_game(code: str, save: Path) -> bool:
    """Search a save's text for a game's code, which is much quicker than loading it."""
    text = read_text(save)
    return code in text or f"#{code[:SHORT_CODE]}" in text  # A packed save shows only its summary.


def _turns_in_outbox(code: str, lines_received: int) -> Iterator[Match[Any]]:
    """Yield a game's unanswered turns in the outbox: those with a longer log than the last turn received."""
    for path in sorted(folders.outbox().glob(f"{code}-*.toml")):
        name_match = re.match(f"{code}-([0-9]+)-to-", path.name)  # The number is the length of its log.
        if name_match and int(name_match[1]) > lines_received:
            with suppress(BadFile):
                yield decode_turn(Document.read(path))
