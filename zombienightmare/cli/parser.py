"""The arguments that each subcommand takes."""

import argparse
import re
import sys
from pathlib import Path

from zombienightmare import __version__
from zombienightmare.core.words import sentence

ASCII_HELP = "draw with ASCII characters alone"
PLAIN_HELP = "play line by line in plain text, for screen readers, simple terminals and pipes"
LEVELS = "random, normal, or where the game has them, easy or hard"
MAP_HELP = "a map's name or file; or random or random-small, for the farm of the seed"
GAMES_HELP = "fillibree (the default), dead-things, safe-house, fuel-run or twilight"


def _positive_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, found {text!r}")
    return int(text)


def _seed(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,1000}", text):
        raise argparse.ArgumentTypeError("expected a whole number of up to 1,000 digits")
    return int(text)


def _port(text: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,5}", text) and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"expected a port from 0 to 65535, found {text!r}")
    return int(text)


def _address(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("expected an address, such as 0.0.0.0 for all of this machine's")
    return text.strip()


def _add_host_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"{GAMES_HELP}; or a save, by name or path. With none, an unfinished hosted game goes on"
    parser.add_argument("game", nargs="?", metavar="GAME or SAVE", help=about)
    about = "default: 127.0.0.1, which only this machine can reach"
    parser.add_argument("--listen", type=_address, default="127.0.0.1", metavar="ADDRESS", help=about)
    parser.add_argument(
        "--port", type=_port, default=2222, metavar="N", help="default: 2222; 0 for any free one"
    )
    parser.add_argument("--authorized-keys", type=Path, metavar="FILE", help="public keys that need no code")
    parser.add_argument("--free", action="append", default=[], metavar="SEAT", help="let any key take it")
    _add_setup_arguments(parser, None)


def _add_game_arguments(parser: argparse.ArgumentParser, default_player: str) -> None:
    parser.add_argument("game", nargs="?", default="fillibree", metavar="GAME", help=GAMES_HELP)
    _add_setup_arguments(parser, default_player)


def _add_setup_arguments(parser: argparse.ArgumentParser, default_player: str | None) -> None:
    """Add the arguments that set a match up. With no `default_player`, a saved game keeps its players."""
    people = ""
    if default_player == "player":
        people = "player, mail, or the computer: "
    elif default_player is None:
        people = "player, or the computer: "
    parser.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same dice")
    parser.add_argument("--map", metavar="M", help=MAP_HELP)
    about = "a setup option, such as militia_turn=30; may be repeated"
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE", help=about)
    about = f"{people}{LEVELS} (default: {default_player or 'player, or as saved'})"
    parser.add_argument("--humans", default=default_player, metavar="WHO", help=about)
    parser.add_argument("--zombies", default=default_player, metavar="WHO", help="the same, for the zombies")
    about = "who plays one seat, such as player2=normal; may be repeated"
    parser.add_argument("--seat", action="append", default=[], metavar="SEAT=WHO", help=about)
    if default_player == "random":
        parser.set_defaults(name=[])
    else:
        about = "a name for the record, such as humans=Ann; may be repeated"
        parser.add_argument("--name", action="append", default=[], metavar="SEAT=NAME", help=about)


def make_parser() -> argparse.ArgumentParser:
    """Build the parser. Each subcommand sets `run` to the `module:function` of this package that carries it out."""
    parser = argparse.ArgumentParser(
        prog="zombienightmare",
        description="The Zombie Nightmare of Fillibree County, and four more games."
        " With no command, opens the title screen.",
        epilog="ZOMBIENIGHTMARE_HOME moves saves and settings to a folder of your choice.",
    )
    if sys.version_info >= (3, 14):
        parser.color = False  # No escape code is let out, so colours would show as rubbish.
    parser.set_defaults(run="play:show_title")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--ascii", action="store_true", help=ASCII_HELP)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, about: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=about, description=f"{sentence(about)}.")
        subparser.set_defaults(run=run)
        if run.startswith(("play:", "demo:")):
            subparser.add_argument("--ascii", action="store_true", default=argparse.SUPPRESS, help=ASCII_HELP)
        if name in ("play", "daily", "resume", "open"):
            plain = run.replace("play:", "plain:")
            subparser.add_argument(
                "--plain", action="store_const", dest="run", const=plain, default=run, help=PLAIN_HELP
            )
        return subparser

    _add_game_arguments(command("play", "play:new_game", "go straight into a new game"), "player")
    command("daily", "play:daily", "play tonight's siege, which is the same for everyone").add_argument(
        "--date", metavar="YYYY-MM-DD", help="default: today"
    )
    command("resume", "play:resume", "continue the last game, or a save by its name").add_argument(
        "name", nargs="*", metavar="NAME"
    )
    opener = command("open", "play:open_file", "play on from a save, a mailed turn, a campaign, or a scene")
    opener.add_argument("file", type=Path, metavar="FILE")
    command("replay", "play:replay", "step through a saved game").add_argument(
        "file", type=Path, metavar="FILE"
    )
    demo = command("demo", "demo:demo", "watch a rule at work")
    demo.add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="a demo, the path of a scene, or a game whose demos to choose from",
    )
    demo.add_argument("--plain", action="store_true", help="print it as text")
    demo.add_argument("--list", action="store_true", help="list the demos")
    demo.add_argument("--all", action="store_true", help="with --plain, print every demo")
    rules = command("rules", "rules:rules", "look a rule up")
    rules.add_argument("words", nargs="*", metavar="WORDS", help="the first may be a game's name")
    command("record", "record:record", "print the results of your finished games")
    generate = command("generate", "generate:generate", "print the map file of a new farm")
    generate.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same farm")
    generate.add_argument("--size", metavar="SIZE", help="large (the default) or small")
    check = command("check", "check:check", "verify a scene, a map, a save, or any other of the game's files")
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")
    simulate = command("simulate", "simulate:simulate", "let the computer play itself, and count the results")
    _add_game_arguments(simulate, "random")
    simulate.add_argument("--games", type=_positive_number, default=100, metavar="N", help="default: 100")
    simulate.add_argument(
        "--jobs", type=_positive_number, metavar="N", help="processes to use (default: all cores)"
    )
    simulate.add_argument("--json", action="store_true", help="print the results as JSON")
    _add_host_arguments(command("host", "host:host", "serve a game that friends join with ssh"))
    return parser
