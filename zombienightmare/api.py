"""The public functions for playing a match from Python. Import them from `zombienightmare` itself."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import GameError, Invalid, Refused
from zombienightmare.core.game import Outcome
from zombienightmare.core.match.bots import MOST_MATCH_COMMANDS, Computer, play_out_with_fallback
from zombienightmare.core.match.look import Facts, Piece, View
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import PLAYER, check_seed, new_seed, new_setup
from zombienightmare.core.rules.events import Event
from zombienightmare.core.words import printable, the_seat, unknown
from zombienightmare.files.maps import choose_map
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games import DEFAULT, find_game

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


def start_match(
    game: str = DEFAULT,
    *,
    seed: int | None = None,
    map: str | os.PathLike[str] | None = None,
    options: Mapping[str, bool | int | str] | None = None,
    players: Mapping[str, str] | None = None,
) -> Match[Any]:
    """Start a match of the named game, or raise `GameError` if one of the arguments cannot be used.

    `map` is a map's name or the path of a map file, and `options` are the game's setup options. The same seed
    gives the same dice, and the same `random` map. `players` gives seats to the computer, as in
    `{"zombies": "normal"}`. With it, those seats and the commands that are nobody's choice play by themselves.
    """
    check_seed(seed)
    rules = find_game(game)
    seed = new_seed() if seed is None else seed
    chosen = choose_map(rules, os.fspath(map or ""), seed)
    try:
        position = chosen.with_options(options or {})
    except Invalid as error:
        raise Invalid(f"option {printable(error.key)}: {error}", error.key) from None
    no_bots = dict.fromkeys(rules.seated(position.options), PLAYER)  # `_with_players` seats any bots.
    return _with_players(Match.start(rules, new_setup(position, seed, no_bots, chosen.title)), players)


def _with_players(match: Match[Any], players: Mapping[str, str] | None) -> Match[Any]:
    """Give seats to the `players`, if any, and play until the caller has a choice. This changes `match`."""
    if players is not None:
        if match.setup.mail.game:
            raise Invalid("a game by mail has no seat for the computer")
        for seat, player in players.items():
            match.check_seat(seat)
            if player not in (known := [PLAYER, *match.game.bots]):
                raise unknown("player", player, known)
        seated = {seat: players.get(seat, PLAYER) for seat in match.seats}
        match.setup = evolve(match.setup, players=seated, lent={})
        match.is_automatic = True
        play_out_with_fallback(match, MOST_MATCH_COMMANDS)
    return match


def look(match: Match[Any], seat: str | None = None) -> View:
    """Return what a seat may see now. By default, that is the seat whose move it is."""
    return View(match, seat)


def legal_commands(match: Match[Any], piece: Piece | str | None = None) -> list[str]:
    """List the commands that the rules allow now, or only those for one piece.

    In a match with `players`, they are those of the seat to move. Otherwise they are every seat's.
    A command that takes a list, such as the objects of a trade, is not given in every combination.
    """
    game, state, seat = match.game, match.state, match.seat
    # Reading a word as `str` makes the grammar check that it is the name of a piece.
    name = None if piece is None else str(game.grammar.read(str, str(piece).lower()))
    commands = [] if match.resigned else game.legal_commands(state, name)
    if match.is_automatic:  # The match was given `players`. Any seat may give a command with no owner.
        commands = [command for command in commands if game.owner(state, command) in (seat, None)]
    return list(map(str, commands))


def advise(match: Match[Any], level: str = "normal") -> str:
    """Return the command that the computer would give next at a level, or raise `Refused` if the match is over."""
    if level not in match.game.bots:
        raise unknown("level", level, match.game.bots)
    if match.outcome:
        raise Refused("The game is over.")
    return str(match.automatic_command or Computer(match.copy()).play_or_fall_back(level))


def play_command(match: Match[Any], command: str) -> list[Event]:
    """Play one command, such as `jack move e`. Return its events, and those of any automatic play after it.

    Raise `Invalid` if the text is not one command, or `Refused` if the rules do not allow it now. Either leaves
    the match as it was.
    """
    parsed = match.game.grammar.parse_one(command)
    if not match.is_automatic:  # The match was started without `players`, so nothing plays by itself.
        return match.play(parsed)
    if (owner := match.game.owner(match.state, parsed)) and match.player(owner) != PLAYER:
        raise Refused(f"The computer plays for {the_seat(owner)}.")
    event_count = len(match.events)
    match.play(parsed)
    play_out_with_fallback(match, MOST_MATCH_COMMANDS)
    return match.events[event_count:]


def save_match(match: Match[Any], path: str | os.PathLike[str]) -> None:
    """Write a match to a save file, replacing any file of that name, or raise `GameError`."""
    write_save(match, Path(path))


def load_match(path: str | os.PathLike[str], *, players: Mapping[str, str] | None = None) -> Match[Any]:
    """Read a match from a save file, or raise `GameError`. `players` is as for `start_match`."""
    return _with_players(load_save(Path(path)), players)
