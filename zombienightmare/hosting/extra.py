"""The SSH library is an optional extra, which may not be installed."""

from importlib.util import find_spec

from zombienightmare.core.errors import GameError

NEEDS_EXTRA = "hosting needs the extra `host`, which is asyncssh. In the game's folder: pip install '.[host]'"


def require_extra() -> None:
    if not find_spec("asyncssh"):
        raise GameError(NEEDS_EXTRA)
