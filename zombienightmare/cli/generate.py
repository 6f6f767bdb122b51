"""The `generate` command, which prints the map of a seed."""

from argparse import Namespace

from zombienightmare.core.match.setup import new_seed
from zombienightmare.files.map_text import map_text
from zombienightmare.files.maps import generate_map
from zombienightmare.games import find_game


def generate(arguments: Namespace) -> int:
    game = find_game()
    seed = new_seed() if arguments.seed is None else arguments.seed
    size = game.generated_sizes[0] if arguments.size is None else arguments.size.strip().lower()
    origin = f"Made by: zombienightmare generate --seed {seed} --size {size}"
    print(map_text(generate_map(game, seed, size), origin), end="")
    return 0
