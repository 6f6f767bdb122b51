"""The arguments that `play`, `simulate` and `host` share."""

import re
from argparse import Namespace
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import Game
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.names import read_names
from zombienightmare.core.match.setup import OWN_BOT, PLAYER, Setup, new_seed, new_setup, players_for
from zombienightmare.core.words import printable, quoted, the_seat, unknown
from zombienightmare.files.maps import choose_map
from zombienightmare.games import find_game


def game_and_setup(
    arguments: Namespace, remembered: Mapping[str, Mapping[str, object]] | None = None
) -> tuple[Game[Any], Setup]:
    """Return the game and setup that the arguments ask for. `--set` overrules the settings' `remembered` options."""
    game = find_game(arguments.game)
    seed = new_seed() if arguments.seed is None else arguments.seed
    chosen = choose_map(game, arguments.map, seed)
    options = {**(remembered or {}).get(game.name, {}), **dict(map(_read_option, arguments.set))}
    try:
        position = chosen.with_options(options)
    except Invalid as error:
        raise Invalid(f"--set {printable(error.key)}: {error}") from None
    seats = game.seated(position.options)
    setup = new_setup(position, seed, choose_players(game, seats, arguments, {}), chosen.title)
    return game, evolve(setup, names=choose_names(seats, arguments))


def choose_names(seats: Sequence[str], arguments: Namespace) -> dict[str, str]:
    """Return the name of the person in each seat that `--name` is given for."""
    return read_names(_by_seat(arguments.name, seats, "--name SEAT=NAME"))


def _by_seat(texts: Sequence[str], seats: Sequence[str], usage: str) -> dict[str, str]:
    """Read arguments such as `humans=Ann` into a value for each seat. An error quotes `usage`."""
    values = {}
    for text in texts:
        seat, equals, value = text.partition("=")
        if not equals:
            raise Invalid(f"write {usage}, not {quoted(text)}")
        if seat.lower() not in seats:
            raise unknown("seat", seat.lower(), seats)
        values[seat.lower()] = value
    return values


def choose_players(
    game: Game[Any], seats: Sequence[str], arguments: Namespace, usual: Mapping[str, str]
) -> dict[str, str]:
    """Map each seat to the player that the arguments name for it, or else to its `usual` player, or to `PLAYER`."""
    asked_for = _players_named(seats, arguments)
    # This loop only checks the arguments. `--zombies` is checked even if it fills no seat of this game.
    for who in (*asked_for.values(), arguments.zombies or PLAYER):
        if not _is_bot_file(who):
            if who.lower() not in players_for(game):
                raise unknown("player", who.lower(), players_for(game))
        elif arguments.run.startswith("host:"):  # The subcommand is `host`.
            raise Invalid("a bot of your own cannot be seated in a hosted game")
        elif who not in asked_for.values() and "zombies" not in seats:  # `--zombies` has no seat to fill.
            raise unknown("seat", "zombies", seats)
    chosen = {seat: OWN_BOT if _is_bot_file(who) else who.lower() for seat, who in asked_for.items()}
    return {seat: chosen.get(seat) or usual.get(seat, PLAYER) for seat in seats}


def _players_named(seats: Sequence[str], arguments: Namespace) -> dict[str, str]:
    """Map each seat to the player that `--humans`, `--zombies` or `--seat` gives it, if any does."""
    by_side = {seat: arguments.zombies if seat == "zombies" else arguments.humans for seat in seats}
    by_seat = _by_seat(arguments.seat, seats, "--seat SEAT=WHO")
    return {seat: who for seat, who in by_side.items() if who} | by_seat


def _is_bot_file(who: str) -> bool:
    """Return whether a player is written as `FILE.py:FUNCTION`. A file with no function is an error."""
    if who.lower().endswith((".py", ".py:")):
        raise Invalid(f"name the bot's function too, as in {printable(who.rstrip(':'))}:play")
    return ".py:" in who.lower()


def seat_own_bots(match: Match[Any], arguments: Namespace) -> Match[Any]:
    """Add each bot whose file the arguments name to the match, and return it. Only this ever loads a user's code."""
    for seat, who in _players_named(match.seats, arguments).items():
        if _is_bot_file(who):
            from zombienightmare.play.own_bots import FileBot

            match.own_bots = {**match.own_bots, seat: FileBot(who)}
    return match


def reseat_own_bots(match: Match[Any], arguments: Namespace) -> None:
    """Load a user's bots into the seats that they had in a saved game. Refuse any other change of player."""
    # If no seat is named, `--zombies` was given for a game without that seat, which is refused below.
    asked_for = _players_named(match.seats, arguments) or {"zombies": arguments.zombies or ""}
    for seat, who in asked_for.items():
        if not (_is_bot_file(who) and match.setup.players.get(seat) == OWN_BOT):
            raise Invalid(
                f"in a saved game, only a seat that had a bot of your own can be given one, as FILE.py:FUNCTION;"
                f" that does not fit {quoted(who)} for {the_seat(seat)}"
            )
    seat_own_bots(match, arguments)


def _read_option(text: str) -> tuple[str, object]:
    """Read one `--set` argument as the name of an option and its value."""
    key, equals, value = text.lower().partition("=")
    if not equals:
        raise Invalid(f"write --set OPTION=VALUE, not {quoted(text)}")
    key = key.replace("-", "_")
    if re.fullmatch(r"[-+]?[0-9]{1,9}", value):
        return key, int(value)
    return key, {"yes": True, "true": True, "no": False, "false": False}.get(value, value)
