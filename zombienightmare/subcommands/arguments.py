"""The arguments that `play` and `simulate` share."""

from argparse import Namespace
from typing import Any

from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import Game
from zombienightmare.core.match import PLAYER, Setup, new_seed
from zombienightmare.core.words import unknown
from zombienightmare.files.maps import load_map
from zombienightmare.games import find_game


def game_and_setup(arguments: Namespace) -> tuple[Game[Any], Setup]:
    game = find_game(arguments.game)
    chosen = load_map(arguments.map or game.default_map)
    if chosen.game is not game:
        raise Invalid(f"that map is for {chosen.game.name}, not {game.name}")
    players = {seat: getattr(arguments, seat).lower() for seat in game.seats}
    for player in players.values():
        if player != PLAYER and player not in game.bots:
            raise unknown("player", player, [PLAYER, *game.bots])
    seed = new_seed() if arguments.seed is None else arguments.seed
    return game, Setup(chosen.position, seed, players=players)
