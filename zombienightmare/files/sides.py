"""Which side of each game by mail this user plays.

A marker file says so, since an autosave may be unwritten as yet, deleted later, or the other player's. The
outbox cannot tell, because people also put the turns that they receive there.
"""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL, PLAYER
from zombienightmare.files import folders, save_folder
from zombienightmare.files.document import BadFile, read_text
from zombienightmare.files.writing import write_text

VISITED = "visited"  # A marker has this word, or a checksum of each turn that was played here, or nothing.


class Evidence(IntEnum):
    """How sure it is that this user plays a given side of a game by mail."""

    NONE = 0
    COPY = 1  # There is, or was, a copy of the game for that side. It may be the other player's.
    PLAYED = 2  # This user has sent a turn for that side.


def _marker(match: Match[Any], player: str) -> Path:
    """Return the marker file for the side that the match gives to `player`, which is `PLAYER` or `BY_MAIL`."""
    return folders.saves() / "sides" / f"{match.setup.mail.game}-{match.seats_of(player)[0]}"


def _marker_words(marker: Path) -> list[str]:
    """Return a marker file's contents: turn checksums, or just `VISITED`, or nothing if it cannot be read."""
    with suppress(BadFile):
        return read_text(marker).split()
    return []


def _checksum(match: Match[Any]) -> str:
    return f"{zlib.crc32(match.log.text.encode(errors='replace')):08x}"


def note_turn(match: Match[Any]) -> None:
    """Record that we played this turn, by adding its checksum to our side's marker. Skip it if we made no move."""
    words = _marker_words(marker := _marker(match, PLAYER))
    has_moved_since_loading = len(match.log) > match.log.loaded
    if has_moved_since_loading and _checksum(match) not in words:
        checksums = [word for word in words if word != VISITED]
        write_text(marker, "\n".join([*checksums, _checksum(match), ""]), keep_previous=False)


def note_visit(match: Match[Any]) -> None:
    """Mark a save's side as only `VISITED`, so that opening the other player's save does not make it look ours."""
    write_text(_marker(match, PLAYER), f"{VISITED}\n", keep_previous=False)


def evidence(match: Match[Any], player: str, saves: Iterable[Match[Any]]) -> Evidence:
    """Return how sure it is, from the marker and our `saves`, that we play the side that `match` gives to `player`."""
    marker, seat = _marker(match, player), match.seats_of(player)[0]
    words = _marker_words(marker)  # These are the checksums of the turns that were played here for that side.
    if words == [VISITED]:  # A save for that side was only opened here.
        return Evidence.NONE
    # For `PLAYER`, who wrote the match's file, the marker must list this very turn. For `BY_MAIL`, any turn will do.
    if words and (player == BY_MAIL or _checksum(match) in words):
        return Evidence.PLAYED
    autosave = save_folder.mailed_game(match.setup.mail.game, seat)
    has_save = autosave or any(copy.player(seat) == PLAYER for copy in saves)
    return Evidence.COPY if has_save or marker.exists() else Evidence.NONE
