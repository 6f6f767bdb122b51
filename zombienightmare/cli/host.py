"""The `host` command, which serves a game over SSH until it is stopped."""

import asyncio
import gc
import os
import socket
import sys
import warnings
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import evolve

from zombienightmare.cli.arguments import choose_names, choose_players, game_and_setup
from zombienightmare.cli.launch import THREAD_TURN_SECONDS
from zombienightmare.core.errors import Invalid
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL, PLAYER
from zombienightmare.core.words import listed, sentence
from zombienightmare.files import save_folder
from zombienightmare.files.document import Document
from zombienightmare.files.names import for_shell, is_path
from zombienightmare.files.recovery import read_or_fall_back
from zombienightmare.files.saves import read_save
from zombienightmare.files.scenes import read_scene
from zombienightmare.files.settings import load_settings
from zombienightmare.games import DEFAULT, NAMES
from zombienightmare.hosting.extra import require_ssh_server
from zombienightmare.hosting.host_terminal import (
    printing_in_background,
    read_commands,
    report,
    stop_on_signals,
)
from zombienightmare.hosting.owners import saved_owners
from zombienightmare.play.autosave import Autosave
from zombienightmare.play.room import logins

if TYPE_CHECKING:
    from zombienightmare.hosting.authentication import Authenticator
    from zombienightmare.hosting.server import Server

HOW_TO_GO_ON = "To go on: zombienightmare host"
GOING_ON = "Going on with the last hosted game. For a new one, name it: zombienightmare host fillibree"
HOW_TO_FREE = "To let someone else take a seat, type here: free SEAT"
FAREWELL_SECONDS = 0.2  # This lets the last message reach the guests.
LAST_LINES_SECONDS = 2.0  # On exit, the host waits this long for the terminal to take its last lines.


class HostedGame(NamedTuple):
    """A match to host, with the files that it came from and will be saved to."""

    match: Match[Any]
    save: Path | None = None  # This is the save that it was loaded from. A new game has none.
    autosave: Path | None = None  # This is `save` again if the host may overwrite that file.


def _load(path: Path) -> HostedGame:
    """Load a save or a scene to host. The file is reused as the autosave only if it is an undamaged host's autosave."""

    def read(document: Document) -> HostedGame:
        if document.kind == "scene":
            return HostedGame(read_scene(document).start())
        return HostedGame(read_save(document), path)

    chosen, notice = read_or_fall_back(path, read)
    if notice:  # The file is damaged, so its previous copy was read.
        report(notice)
        return chosen
    # A scene has no `save`. `hosted` looks only at the file's name, so any time will do for `when`.
    is_hosts_autosave = chosen.save and save_folder.Saved(path, when=0).hosted
    return chosen._replace(autosave=path) if is_hosts_autosave else chosen


def _find_save(name: str) -> Path | None:
    """Return the save that an argument names, or None if it names a game or no save."""
    if is_path(name):
        return Path(name)
    return None if name.lower() in NAMES else save_folder.existing(name)


def _choose_match(arguments: Namespace) -> HostedGame:
    """Return the named save, or else the last hosted game if it is unfinished, or else a new game."""
    name = arguments.game
    has_setup_arguments = arguments.map or arguments.set or arguments.seed is not None
    if name and (path := _find_save(name)):
        if has_setup_arguments:
            raise Invalid("--map, --set and --seed are for a new game, not a saved one")
        return _load(path)
    last_save = next((saved for saved in save_folder.saved_games() if saved.hosted), None)
    wants_new_game = name or has_setup_arguments
    if last_save and not wants_new_game:
        last_game = _load(last_save.path)
        if not last_game.match.outcome:
            report(GOING_ON)
            return last_game
    arguments.game = name or DEFAULT
    return HostedGame(Match.start(*game_and_setup(arguments, load_settings().options)))


def _invitation(authenticator: "Authenticator", address: str, port: int) -> Iterator[str]:
    """Yield the lines that tell each guest how to connect."""
    is_loopback = is_everywhere = False
    with suppress(ValueError):  # The address may be a host name, which counts as neither.
        is_loopback, is_everywhere = ip_address(address).is_loopback, ip_address(address).is_unspecified
    where = socket.gethostname() if is_everywhere else address
    ssh_commands = {login: f"ssh -p {port} {login}@{where}" for login in authenticator.codes}
    width = max(map(len, ssh_commands.values()))
    unless = ", unless their key is listed" if authenticator.keys else ""
    yield f"Each guest types a line, and gives its code as the password{unless}:"
    for login, command in ssh_commands.items():
        yield f"  {command:<{width}}   code {authenticator.codes[login]}"
    if is_loopback:
        yield "Only this machine can connect. To let others in, add --listen 0.0.0.0"


def _run_host_command(server: "Server", line: str) -> None:
    """Carry out a line that was typed at the host's terminal."""
    match line.lower().split():
        case ["free", seat]:
            try:
                server.free_seat(seat)
            except Invalid as error:
                report(sentence(str(error)))
        case [_, *_]:  # This is any other line that is not blank.
            report(HOW_TO_FREE)


def _report_save(autosave: Autosave) -> None:
    """Print the command that resumes or replays the game. If autosaving failed, first save to a temporary folder."""
    if autosave.fault:
        for text in autosave.rescue():
            report(text)
    if path := autosave.saved_path:
        how_to_watch = "The game is over. To watch it: zombienightmare replay"
        report(f"{how_to_watch if autosave.match.outcome else HOW_TO_GO_ON} {for_shell(path)}")


async def _serve(arguments: Namespace, chosen: HostedGame) -> Autosave:
    """Start the server, print how to join, and run until a signal comes. Return the game's closed autosave."""
    from zombienightmare.hosting.authentication import Authenticator
    from zombienightmare.hosting.authorized_keys import read_keys
    from zombienightmare.hosting.identity import host_key
    from zombienightmare.hosting.server import Server

    match = chosen.match
    guest_keys = read_keys(arguments.authorized_keys) if arguments.authorized_keys else ()
    owners = saved_owners(match, chosen.save) if chosen.save else None
    authenticator = Authenticator(logins(match), guest_keys, owners, has_secrets=match.has_secrets)
    for seat in arguments.free:
        authenticator.free(seat)
    server = Server(authenticator, report)
    server_key = host_key()
    stopped = asyncio.Event()
    stop_on_signals(stopped.set)
    port = await server.open(arguments.listen, arguments.port, server_key, match, chosen.autosave)
    try:
        report(f"Hosting {match.game.title} on {arguments.listen} port {port}.")
        report(f"The host's key is ED25519 {server_key.get_fingerprint()}")
        for text in _invitation(authenticator, arguments.listen, port):
            report(text)
        if match.setup.first_leg:
            report("This is a return match, so each guest keeps their user name and plays the other side.")
        if guest_keys:
            if authenticator.owners:
                report(f"Seats that were taken before: {listed(authenticator.owners)}.")
            report(HOW_TO_FREE)
        read_commands(lambda line: _run_host_command(server, line))
        report("The game is saved as it goes. Ctrl+C stops the host.")
        gc.freeze()  # What is loaded by now stays, so the garbage collector need not scan it.
        await stopped.wait()
    finally:
        server.close()
    await asyncio.sleep(FAREWELL_SECONDS)
    return server.autosave


def host(arguments: Namespace) -> int:
    """Choose the match and its players, and serve it until stopped. Return 1 if it could not be autosaved, or 0."""
    require_ssh_server()
    chosen = _choose_match(arguments)
    match = chosen.match
    players = choose_players(match.game, match.seats, arguments, match.setup.players)
    if BY_MAIL in players.values() or match.setup.mail.game:
        raise Invalid("a game by mail cannot be hosted")
    # `lent` lists the seats that the computer plays for a person. Drop any that is no longer a person's.
    lent = {seat: loan for seat, loan in match.setup.lent.items() if players[seat] == PLAYER}
    names = match.setup.names | choose_names(match.seats, arguments)
    match.setup = evolve(match.setup, players=players, lent=lent, names=names)
    warnings.filterwarnings("ignore", module="asyncssh")  # It warns of old ciphers.
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    with printing_in_background() as printer:
        autosave = asyncio.run(_serve(arguments, chosen))
        _report_save(autosave)
        # After a failed autosave, only these lines say where the game is, so they are worth any wait.
        if not printer.finish(None if autosave.fault else LAST_LINES_SECONDS):
            os._exit(0)  # An ordinary exit would wait for the terminal.
    return int(bool(autosave.fault))
