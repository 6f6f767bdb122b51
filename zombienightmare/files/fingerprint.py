"""Telling whether two copies of the program are sure to play a game by the same rules."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


@cache
def rules_fingerprint(game: str) -> str:
    """Return a digest of the source of the engine and of one game.

    A mailed turn carries this digest, to show whether both players ran the same rules. Unlike a version number,
    nobody can forget to update it.
    """
    digest = blake2b(digest_size=6)
    for folder in ("core", "kit", f"games/{game.replace('-', '_')}"):
        # Each system has its own order of paths, and may have its own line endings.
        for path in sorted((PACKAGE / folder).rglob("[a-z_]*.py"), key=Path.as_posix):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
