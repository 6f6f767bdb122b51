"""`host`: serve a game over SSH until stopped."""

import asyncio
import gc
import shlex
import signal
import socket
import sys
import warnings
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve

from zombienightmare.core.errors import GameError, Invalid
from zombienightmare.core.match import BY_MAIL, Match
from zombienightmare.core.words import printable
from zombienightmare.files import shelf
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.saves import load_or_fall_back
from zombienightmare.files.scenes import read_scene
from zombienightmare.files.settings import load_settings
from zombienightmare.games import DEFAULT, NAMES
from zombienightmare.subcommands.arguments import game_and_setup, players
from zombienightmare.subcommands.launch import THREAD_TURN

if TYPE_CHECKING:
    from zombienightmare.hosting.authentication import Authenticator

NEEDS_EXTRA = "hosting needs the extra `host`, which is asyncssh. In the game's folder: pip install '.[host]'"
GO_ON = "To go on: zombienightmare host"
FAREWELL_SECONDS = 0.2  # This lets the last message reach the guests.


def _report(text: str) -> None:
    with suppress(OSError):
        print(printable(text), flush=True)


def _load(path: Path) -> tuple[Match[Any], Path | None]:
    """Return the match in a save or scene, and the file to go on saving in if a host wrote it."""
    document = None
    with suppress(BadFile):  # The copy before a damaged save may still open.
        document = Document.read(path)
    if document and document.kind == "scene":
        return read_scene(document).start(), None
    match, news = load_or_fall_back(path)
    if news:
        _report(news)
    return match, path if shelf.Saved(path, 0).hosted and not news else None


def _find_save(name: str) -> Path | None:
    if name.lower().endswith(".toml") or "/" in name:
        return Path(name)
    saves = () if name.lower() in NAMES else shelf.saved_games()
    return next((saved.path for saved in saves if saved.path.stem == name), None)


def _choose_match(arguments: Namespace) -> tuple[Match[Any], Path | None]:
    name, shapes_a_game = arguments.game, arguments.map or arguments.set or arguments.seed is not None
    if path := name and _find_save(name):
        if shapes_a_game:
            raise Invalid("--map, --set and --seed are for a new game, not a saved one")
        return _load(path)
    last = next((saved for saved in shelf.saved_games() if saved.hosted), None)
    if last and not (name or shapes_a_game) and not (found := _load(last.path))[0].outcome:
        _report("Going on with the last hosted game. For a new one, name it: zombienightmare host fillibree")
        return found
    arguments.game = name or DEFAULT
    return Match.start(*game_and_setup(arguments, load_settings().options)), None


def _invitation(authenticator: "Authenticator", address: str, port: int) -> Iterator[str]:
    is_loopback = is_everywhere = False
    with suppress(ValueError):
        is_loopback, is_everywhere = ip_address(address).is_loopback, ip_address(address).is_unspecified
    where = socket.gethostname() if is_everywhere else address
    lines = {login: f"ssh -p {port} {login}@{where}" for login in authenticator.codes}
    keys = ", unless their key is listed" if authenticator.keys else ""
    yield f"Each guest types a line, and gives its code as the password{keys}:"
    yield from (
        f"  {text:<{max(map(len, lines.values()))}}   code {authenticator.codes[login]}"
        for login, text in lines.items()
    )
    if is_loopback:
        yield "Only this machine can connect. To let others in, add --listen 0.0.0.0"


async def _serve(arguments: Namespace, match: Match[Any], path: Path | None) -> int:
    from zombienightmare.hosting.authentication import Authenticator, read_keys
    from zombienightmare.hosting.identity import host_key
    from zombienightmare.hosting.room import Room, logins
    from zombienightmare.hosting.server import Server

    authenticator = Authenticator(
        logins(match), read_keys(arguments.authorized_keys) if arguments.authorized_keys else ()
    )
    server, key, stopped = Server(authenticator), host_key(), asyncio.Event()
    for ending in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT) if sys.platform != "win32" else ():
        asyncio.get_running_loop().add_signal_handler(ending, stopped.set)
    port = await server.open(arguments.listen, arguments.port, key, lambda: Room(match, path, _report))
    try:
        _report(f"Hosting {match.game.title} on {arguments.listen} port {port}.")
        _report(f"The host's key is ED25519 {key.get_fingerprint()}")
        for text in _invitation(authenticator, arguments.listen, port):
            _report(text)
        if match.setup.first_leg:
            _report("This is a return match, so each guest keeps their user name and plays the other side.")
        _report("The game is saved as it goes. Ctrl+C stops the host.")
        gc.freeze()
        await stopped.wait()
    finally:
        server.close()
    await asyncio.sleep(FAREWELL_SECONDS)
    autosave = server.room.autosave
    how = "The game is over. To watch it: zombienightmare replay" if autosave.match.outcome else GO_ON
    _report(autosave.fault or f"{how} {shlex.quote(str(autosave.path))}")
    return int(bool(autosave.fault))


def host(arguments: Namespace) -> int:
    if not find_spec("asyncssh"):
        raise GameError(NEEDS_EXTRA)
    match, path = _choose_match(arguments)
    seated = players(match.game, match.seats, arguments, match.setup.players)
    if BY_MAIL in seated.values() or match.setup.mail.game:
        raise Invalid("a game by mail cannot be hosted")
    match.setup = evolve(match.setup, players=seated)
    warnings.filterwarnings("ignore", module="asyncssh")  # It warns of old ciphers.
    sys.setswitchinterval(THREAD_TURN)
    return asyncio.run(_serve(arguments, match, path))
