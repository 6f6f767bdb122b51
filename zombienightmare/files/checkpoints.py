"""A match's checkpoints as a save holds them. Each is packed once, and unpacked only when it is wanted."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from zombienightmare.core.game import Game
from zombienightmare.core.match.match import CHECKPOINTS_KEPT, Checkpoint
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.document import Document
from zombienightmare.files.packing import pack, unpack
from zombienightmare.files.writing import toml_text


class _PackedCheckpoint(Checkpoint):
    """A checkpoint that was read from a save, whose state stays compressed until it is needed."""

    def __init__(self, game: Game[Any], turn: int, log_length: int, packed: str) -> None:
        self._game, self.turn, self.log_length, self.packed = game, turn, log_length, packed

    @cached_property
    def state(self) -> Any:
        """The state, unpacked when it is first read. That raises a `GameError` if it is damaged."""
        # `unpack` takes a whole document, so make one that has no file behind it.
        document = unpack(Document(Path(), "", {"game": self._game.name, "packed": self.packed}))
        state = structure(document.without("game"), self._game.state_type)
        self._game.validate(state)
        return state


def checkpoints_data(game: Game[Any], checkpoints: Iterable[Checkpoint]) -> dict[str, Any]:
    """Return a save's table for each checkpoint, by turn. Each checkpoint caches its packed state in `packed`."""
    tables = {}
    for checkpoint in checkpoints:
        if not checkpoint.packed:
            checkpoint.packed = pack(toml_text({"game": game.name, **unstructure(checkpoint.state)}))
        tables[str(checkpoint.turn)] = {"log_length": checkpoint.log_length, "packed": checkpoint.packed}
    return tables


def read_checkpoints(game: Game[Any], tables: Any, log_length: int) -> tuple[Checkpoint, ...]:
    """Return the checkpoints in a save's tables, skipping any that is malformed or lies past the end of the log."""
    found = []
    for turn, table in tables.items() if isinstance(tables, dict) else ():
        match table:
            case {"log_length": int(length), "packed": str(packed)} if 0 < length <= log_length:
                with suppress(ValueError):  # The turn may not be a number.
                    found.append(_PackedCheckpoint(game, int(turn), length, packed))
    return tuple(found[-CHECKPOINTS_KEPT:])
