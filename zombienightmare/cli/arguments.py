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
    game = find_game(arguments.game)
    chosen = load_map(arguments.map or game.default_map)
    if chosen.game is not game:
        raise Invalid(f"that map is for {chosen.game.name}, not {game.name}")
    seed = new_seed() if arguments.seed is None else arguments.seed
    options = {**(remembered or {}).get(game.name, {}), **dict(map(_option, arguments.set))}
    try:
        position = chosen.with_options(options)
    except Invalid as error:
        raise Invalid(f"--set {printable(error.key)}: {error}") from None
    return game, new_setup(position, seed, players(game, game.seated(position.options), arguments, {}))


def players(
    game: Game[Any], seats: Sequence[str], arguments: Namespace, usual: Mapping[str, str]
) -> dict[str, str]:
    """`--humans` stands for every seat but the zombies'."""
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


def _option(text: str) -> tuple[str, object]:
    key, equals, value = text.lower().partition("=")
    if not equals:
        raise Invalid(f"write --set OPTION=VALUE, not {quoted(text)}")
    truths = {"yes": True, "true": True, "no": False, "false": False}
    return key.replace("-", "_"), int(value) if re.fullmatch(r"[-+]?[0-9]{1,9}", value) else truths.get(
        value, value
    )
