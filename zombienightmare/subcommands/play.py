"""The commands that open the game screen, or the title before it."""

from argparse import Namespace

from zombienightmare.core.errors import GameError
from zombienightmare.core.match import Match
from zombienightmare.files import shelf
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.saves import load_or_fall_back, read_save
from zombienightmare.files.settings import load_settings
from zombienightmare.subcommands.arguments import game_and_setup
from zombienightmare.subcommands.launch import launch
from zombienightmare.tui.app import NightmareApp, Opening


def title(arguments: Namespace) -> int:
    return launch(arguments, NightmareApp.show_title)


def new(arguments: Namespace) -> int:
    match = Match.start(*game_and_setup(arguments, load_settings().options))
    return launch(arguments, lambda app: app.play(match))


def resume(arguments: Namespace) -> int:
    last = shelf.last_game()
    if last is None:
        raise GameError("there is no game to resume; start one with `zombienightmare play`")
    match, news = load_or_fall_back(last.path)
    return launch(
        arguments, lambda app: app.play(match, last.path if last.automatic and not news else None, news)
    )


def open_file(arguments: Namespace) -> int:
    return launch(arguments, _opening(Document.read(arguments.file)))


def _opening(document: Document) -> Opening:
    if document.kind == "map":
        raise BadFile(document.path, "this is a map; play on it with `zombienightmare play --map FILE`")
    if document.kind == "turn":
        from zombienightmare.files.mail import read_turn

        match, saved, news_from = read_turn(document)
        return lambda app: app.receive(match, saved.path if saved else None, news_from)
    if document.kind == "campaign":
        from zombienightmare.files.campaigns import name_on_shelf

        name = name_on_shelf(document)
        return lambda app: app.show_camp(name)
    if document.kind == "crash":
        from zombienightmare.files.crashes import read_crash

        match, crash = read_crash(document)
        return lambda app: app.reenact(match, crash.selected, crash.keys)
    if document.kind == "scene":
        from zombienightmare.files.scenes import read_scene

        match = read_scene(document).start()
    else:
        match = read_save(document)
    return lambda app: app.play(match)


def replay(arguments: Namespace) -> int:
    document = Document.read(arguments.file)
    match = read_save(document, "turn" if document.kind == "turn" else "save")
    return launch(arguments, lambda app: app.show_replay(match))
