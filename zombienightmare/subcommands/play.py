"""The commands that open the game screen, or the title before it."""

from argparse import Namespace

from zombienightmare.core.errors import GameError
from zombienightmare.core.match import Match
from zombienightmare.files import shelf
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.saves import load_save, read_save
from zombienightmare.files.scenes import read_scene
from zombienightmare.files.settings import load_settings
from zombienightmare.subcommands.arguments import game_and_setup
from zombienightmare.subcommands.launch import launch
from zombienightmare.tui.app import NightmareApp


def title(arguments: Namespace) -> int:
    return launch(arguments, NightmareApp.show_title)


def new(arguments: Namespace) -> int:
    match = Match.start(*game_and_setup(arguments, load_settings().options))
    return launch(arguments, lambda app: app.play(match))


def resume(arguments: Namespace) -> int:
    last = shelf.last_game()
    if last is None:
        raise GameError("there is no game to resume; start one with `zombienightmare play`")
    match = load_save(last.path)
    return launch(arguments, lambda app: app.play(match, last.path if last.automatic else None))


def open_file(arguments: Namespace) -> int:
    document = Document.read(arguments.file)
    if document.kind == "map":
        raise BadFile(document.path, "this is a map; play on it with `zombienightmare play --map FILE`")
    match = read_scene(document).start() if document.kind == "scene" else read_save(document)
    return launch(arguments, lambda app: app.play(match))
