"""The public functions for playing a match from Python. Import them from `zombienightmare` itself."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from zombienightmare.core.errors import GameError, Invalid, Refused
from zombienightmare.core.game import Outcome
from zombienightmare.core.match.match import PLAYER, Match, new_seed, new_setup
from zombienightmare.core.rules.events import Event
from zombienightmare.core.words import printable, quoted
from zombienightmare.files.maps import choose_map
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games import DEFAULT, find_game

__all__ = [
    "Event",
    "GameError",
    "Invalid",
    "Match",
    "Outcome",
    "Refused",
    "legal_commands",
    "load_match",
    "play_command",
    "save_match",
    "start_match",
]


def start_match(
    game: str = DEFAULT,
    *,
    seed: int | None = None,
    map: str | os.PathLike[str] | None = None,
    options: Mapping[str, bool | int | str] | None = None,
) -> Match[Any]:
    """Start a match of the named game, in which the caller plays every seat.

    `map` is a map's name or the path of a map file, and `options` are the game's setup options. The same seed
    gives the same dice, and the same `random` map. Raise `GameError` if the game, the map or an option cannot be used.
    """
    if seed is not None and type(seed) is not int:
        raise TypeError(f"the seed must be a whole number, not {quoted(seed)}")
    rules = find_game(game)
    seed = new_seed() if seed is None else seed
    chosen = choose_map(rules, os.fspath(map or ""), seed)
    try:
        position = chosen.with_options(options or {})
    except Invalid as error:
        raise Invalid(f"option {printable(error.key)}: {error}", error.key) from None
    players = dict.fromkeys(rules.seated(position.options), PLAYER)
    return Match.start(rules, new_setup(position, seed, players, chosen.title))


def legal_commands(match: Match[Any]) -> list[str]:
    """List the commands that the rules allow now, for every seat. The list is empty only once the match is over.

    A command that takes a list, such as the objects of a trade, is not given in every combination.
    """
    return [] if match.resigned else [str(command) for command in match.game.legal_commands(match.state)]


def play_command(match: Match[Any], command: str) -> list[Event]:
    """Play one command, such as `jack move e`, and return the events that it brought about.

    Raise `Invalid` if the text is not one command, or `Refused` if the rules do not allow it now. Either leaves
    the match as it was.
    """
    first, *others = match.game.grammar.parse(command)
    if others:
        raise Invalid(f"{quoted(command)} is {len(others) + 1} commands; play them one at a time")
    return match.play(first)


def save_match(match: Match[Any], path: str | os.PathLike[str]) -> None:
    """Write a match to a save file, replacing any file of that name, or raise `GameError`."""
    write_save(match, Path(path))


def load_match(path: str | os.PathLike[str]) -> Match[Any]:
    """Read a match from a save file. Raise `GameError`, naming the cause, if that cannot be done."""
    return load_save(Path(path))
