"""The arguments that each subcommand takes."""

import argparse
import re
import sys
from pathlib import Path

from zombienightmare import __version__
from zombienightmare.core.words import sentence

ASCII_HELP = "draw with ASCII characters only"
PLAIN_HELP = "type commands and read the answers as sentences, for screen readers and scripts"
LEVELS = "a level of the computer: random, normal, and in some games easy or hard"
MAP_HELP = "a map's name or file, such as cabin; random or random-small makes a new farm"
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
    about = f"{GAMES_HELP}; or a save's name or path. Leave it out to continue your last hosted game"
    parser.add_argument("game", nargs="?", metavar="GAME or SAVE", help=about)
    about = "use 0.0.0.0 to let other machines connect (default: 127.0.0.1, this machine only)"
    parser.add_argument("--listen", type=_address, default="127.0.0.1", metavar="ADDRESS", help=about)
    about = "the port to listen on, or 0 for any free one (default: 2222)"
    parser.add_argument("--port", type=_port, default=2222, metavar="N", help=about)
    about = "a file of SSH public keys, whose owners can join without a code"
    parser.add_argument("--authorized-keys", type=Path, metavar="FILE", help=about)
    about = "let a new guest take a seat that somebody owns; all frees every seat"
    parser.add_argument("--free", action="append", default=[], metavar="SEAT", help=about)
    _add_setup_arguments(parser, None)


def _add_game_arguments(parser: argparse.ArgumentParser, default_player: str) -> None:
    parser.add_argument("game", nargs="?", default="fillibree", metavar="GAME", help=GAMES_HELP)
    _add_setup_arguments(parser, default_player)


def _add_setup_arguments(parser: argparse.ArgumentParser, default_player: str | None) -> None:
    """Add the arguments that set a match up. With no `default_player`, a saved game keeps its players."""
    # `play` has the default "player", `host` has None, and `simulate`, which seats no people, has "random".
    human_choices = {"player": "player, mail, or ", None: "player, or "}.get(default_player, "")
    parser.add_argument("--seed", type=_seed, metavar="N", help="a number that fixes the dice rolls")
    parser.add_argument("--map", metavar="MAP", help=MAP_HELP)
    about = "change an option of the rules, such as militia_turn=30; may be repeated"
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE", help=about)
    own_bot_choice = "; or your own bot, as in mine.py:play" if default_player else ""
    shown_default = default_player or "player, or as saved"
    about = f"who plays the humans: {human_choices}{LEVELS}{own_bot_choice} (default: {shown_default})"
    parser.add_argument("--humans", default=default_player, metavar="WHO", help=about)
    about = "who plays the zombies, with the same choices"
    parser.add_argument("--zombies", default=default_player, metavar="WHO", help=about)
    about = "who plays one seat, such as player2=normal; may be repeated"
    parser.add_argument("--seat", action="append", default=[], metavar="SEAT=WHO", help=about)
    if default_player == "random":  # `simulate` has no people to name.
        parser.set_defaults(name=[])
    else:
        about = "name a player, to keep their score, such as humans=Ann; may be repeated"
        parser.add_argument("--name", action="append", default=[], metavar="SEAT=NAME", help=about)


def make_parser(first_word: str = "") -> argparse.ArgumentParser:
    """Build the parser. If the command line's `first_word` starts or resumes a game, the other subcommands are omitted.

    Each subcommand sets `run` to the `module:function` of this package that carries it out.
    """
    parser = argparse.ArgumentParser(
        prog="zombienightmare",
        description="Play The Zombie Nightmare of Fillibree County, or four other zombie games."
        " If you are new, run this with no command and choose Learn to play.",
        epilog="For help with one command, add --help to it. To keep your saves and settings in a folder"
        " of your choice, set the environment variable ZOMBIENIGHTMARE_HOME.",
    )
    if sys.version_info >= (3, 14):
        parser.color = False  # Our output blocks escape codes, so colours would show as rubbish.
    parser.set_defaults(run="play:show_title")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--ascii", action="store_true", help=ASCII_HELP)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, about: str) -> argparse.ArgumentParser:
        """Add a subcommand and return its parser. `--plain` switches `run` to the same function in `plain.py`."""
        subparser = commands.add_parser(name, help=about, description=f"{sentence(about)}.")
        subparser.set_defaults(run=run)
        if run.startswith(("play:", "demo:")):
            # With no default here, an `--ascii` that comes before the subcommand still counts.
            subparser.add_argument("--ascii", action="store_true", default=argparse.SUPPRESS, help=ASCII_HELP)
        if name in ("play", "daily", "resume", "open"):
            plain = run.replace("play:", "plain:")
            subparser.add_argument(
                "--plain", action="store_const", dest="run", const=plain, default=run, help=PLAIN_HELP
            )
        return subparser

    _add_game_arguments(command("play", "play:new_game", "start a new game"), "player")
    daily = command("daily", "play:daily", "play tonight's siege, a game that is the same for everyone")
    daily.add_argument("--date", metavar="YYYY-MM-DD", help="play the siege of another date")
    resume = command("resume", "play:resume", "continue your last game, or a named save")
    resume.add_argument("name", nargs="*", metavar="NAME", help="a save's name (default: your last game)")
    opener = command("open", "play:open_file", "continue a game from a file")
    opener.add_argument("file", type=Path, metavar="FILE", help="a save, mailed turn, campaign or scene")
    for reopener in (resume, opener):
        for flag in ("--humans", "--zombies"):
            reopener.add_argument(flag, metavar="BOT", help="seat your own bot again, as in mine.py:play")
        about = "the same for one seat, as in player2=mine.py:play; may be repeated"
        reopener.add_argument("--seat", action="append", default=[], metavar="SEAT=BOT", help=about)
    if first_word in commands.choices:
        return parser  # A game starts sooner without the other subcommands.
    replay = command("replay", "play:replay", "watch a saved game, move by move")
    replay.add_argument("file", type=Path, metavar="FILE", help="a save or a mailed turn")
    demo = command("demo", "demo:demo", "watch a short demo of how a rule works")
    about = "a demo's name, what you want to see, or a scene's file. For another game, put its name first"
    demo.add_argument("words", nargs="*", metavar="WORDS", help=about)
    demo.add_argument("--part", type=int, metavar="N", help="open the demo at its Nth caption")
    demo.add_argument("--plain", action="store_true", help="print the demo as text")
    demo.add_argument("--list", action="store_true", help="list the names of the demos")
    demo.add_argument("--all", action="store_true", help="with --plain, print every demo")
    sandbox = command("sandbox", "play:sandbox", "set up any position, see its odds, and play from it")
    about = "a map's name, a game's name, or the file of a map, a scene or a save (default: a small yard)"
    sandbox.add_argument("name", nargs="?", metavar="MAP or FILE", help=about)
    rules = command("rules", "rules:rules", "look up a rule")
    about = "what to look up, such as molotov, or a question. For another game's rules, put its name first"
    rules.add_argument("words", nargs="*", metavar="WORDS", help=about)
    command("record", "record:record", "print the results of your finished games")
    generate = command("generate", "generate:generate", "make up a new farm, and print its map file")
    generate.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same farm")
    generate.add_argument("--size", metavar="SIZE", help="large (the default) or small")
    check = command("check", "check:check", "look for mistakes in the game's files")
    check.add_argument("files", type=Path, nargs="+", metavar="FILE", help="a scene, map, save or the like")
    simulate = command("simulate", "simulate:simulate", "let the computer play itself, and count the results")
    _add_game_arguments(simulate, "random")
    about = "how many games to play (default: 100)"
    simulate.add_argument("--games", type=_positive_number, default=100, metavar="N", help=about)
    about = "how many processes to use (default: one for each core)"
    simulate.add_argument("--jobs", type=_positive_number, metavar="N", help=about)
    simulate.add_argument("--json", action="store_true", help="print the results as JSON")
    _add_host_arguments(command("host", "host:host", "host a game that friends join with ssh"))
    return parser
