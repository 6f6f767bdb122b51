"""The arguments that `play`, `simulate` and `host` share."""

import re
from argparse import Namespace
from collections.abc import Mapping, Sequence
from typing import Any

from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import Game
from zombienightmare.core.match.match import PLAYER, Setup, new_seed, new_setup, players_for
from zombienightmare.core.words import printable, quoted, unknown
from zombienightmare.files.maps import load_map
from zombienightmare.games import find_game


def game_and_setup(
    arguments: Namespace, remembered: Mapping[str, Mapping[str, object]] | None = None
) -> tuple[Game[Any], Setup]:
    """Return the game and the setup that the arguments ask for. `--set` overrules the `remembered` options."""
    game = find_game(arguments.game)
    chosen = load_map(arguments.map or game.default_map)
    if chosen.game is not game:
        raise Invalid(f"that map is for {chosen.game.name}, not {game.name}")
    seed = new_seed() if arguments.seed is None else arguments.seed
    options = {**(remembered or {}).get(game.name, {}), **dict(map(_read_option, arguments.set))}
    try:
        position = chosen.with_options(options)
    except Invalid as error:
        raise Invalid(f"--set {printable(error.key)}: {error}") from None
    return game, new_setup(position, seed, choose_players(game, game.seated(position.options), arguments, {}))


def choose_players(
    game: Game[Any], seats: Sequence[str], arguments: Namespace, usual: Mapping[str, str]
) -> dict[str, str]:
    """Return who plays each seat: as the arguments say, or else as `usual`. `--humans` is all but the zombies."""
    chosen = {
        seat: (
            (arguments.zombies if seat == "zombies" else arguments.humans) or usual.get(seat, PLAYER)
        ).lower()
        for seat in seats
    }
    for text in arguments.seat:
        seat, equals, player = text.lower().partition("=")
        if not equals:
            raise Invalid(f"write --seat SEAT=WHO, not {quoted(text)}")
        if seat not in seats:
            raise unknown("seat", seat, seats)
        chosen[seat] = player
    for player in (*chosen.values(), (arguments.zombies or PLAYER).lower()):
        if player not in players_for(game):
            raise unknown("player", player, players_for(game))
    return chosen


def _read_option(text: str) -> tuple[str, object]:
    """Read one `--set` argument as the name of an option and its value."""
    key, equals, value = text.lower().partition("=")
    if not equals:
        raise Invalid(f"write --set OPTION=VALUE, not {quoted(text)}")
    key = key.replace("-", "_")
    if re.fullmatch(r"[-+]?[0-9]{1,9}", value):
        return key, int(value)
    return key, {"yes": True, "true": True, "no": False, "false": False}.get(value, value)
