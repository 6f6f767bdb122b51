"""The errors a player can cause. Each message is fit to show as it stands."""

from collections.abc import Iterator
from contextlib import contextmanager


class GameError(Exception):
    """The base of every error that is reported without a traceback."""


class Invalid(GameError):
    """Raised for text or data that means nothing, such as an unknown word or a value out of range."""

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key  # This is the dotted key at fault in a file, if it is known.


class Refused(GameError):
    """Raised for a well-formed command that the rules do not allow just now."""


class Paused(Refused):
    """Raised when standing orders stop because the player must decide something. `piece` names whom it concerns."""

    def __init__(self, message: str, piece: str | None = None) -> None:
        super().__init__(message)
        self.piece = piece


def require(holds: object, key: str, complaint: str) -> None:
    """Raise `Invalid` with the complaint if `holds` is false. `key` names the faulty entry in the file."""
    if not holds:
        raise Invalid(complaint, key)


@contextmanager
def under_key(key: object) -> Iterator[None]:
    """Prefix `key` to the dotted key of any `Invalid` raised in the block, so that `at` becomes `z1.at`."""
    try:
        yield
    except Invalid as error:
        error.key = f"{key}.{error.key}" if error.key else str(key)
        raise
