"""Five zombie board games for the terminal, and the public names for playing them from Python.

The names in `__all__` are public, and docs/python.md describes them. Every module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.3.0.dev0"
__all__ = [
    "Event",
    "Facts",
    "GameError",
    "Invalid",
    "Match",
    "Outcome",
    "Piece",
    "Refused",
    "Square",
    "View",
    "advise",
    "legal_commands",
    "load_match",
    "look",
    "play_command",
    "save_match",
    "start_match",
]

if TYPE_CHECKING:
    from zombienightmare.api import (
        Event,
        Facts,
        GameError,
        Invalid,
        Match,
        Outcome,
        Piece,
        Refused,
        Square,
        View,
        advise,
        legal_commands,
        load_match,
        look,
        play_command,
        save_match,
        start_match,
    )
else:

    def __getattr__(name: str) -> object:
        """Import a public name when it is first used, so that the command starts no slower for having them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("zombienightmare.api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
