"""All games are laid out alike, and start without importing what they may never use."""

import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest

from zombienightmare.games import NAMES, find_game
from zombienightmare.kit.game import BaseGame
from zombienightmare.kit.presenter import BasePresenter

PARTS = {
    "game",
    "state",
    "charts",
    "validation",
    "turn",
    "actions",
    "rules",
    "view",
    "story",
    "bots",
    "reference",
}
DEFERRED = {"bots", "random_bot", "reference", "story", "tale", "facts", "board_facts"}
START_AND_DRAW = """
import sys
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import new_setup
from zombienightmare.files.document import Document
from zombienightmare.files.maps import find_map, read_map

chosen = read_map(Document.read(find_map(sys.argv[1])))
match = Match.start(chosen.game, new_setup(chosen.position, 1, {}))
chosen.game.presenter.board(match.state, 0)
chosen.game.presenter.question(match.state)
print(*sys.modules)
"""

every_game = pytest.mark.parametrize("game", list(map(find_game, NAMES)), ids=NAMES)


@every_game
def test_a_games_folder_has_the_usual_parts_and_no_others(game):
    package = import_module(type(game).__module__.removesuffix(".game"))
    parts = {module.name for module in pkgutil.iter_modules(package.__path__)}
    # Fillibree County keeps its answers in `reference`.
    own = {"farms", "routes", "tactics", "orders"} if game.name == "fillibree" else {"answers", "editor"}
    assert parts == PARTS | own


@every_game
def test_a_game_is_built_on_the_base_classes_and_names_its_own_parts(game):
    assert isinstance(game, BaseGame)
    assert isinstance(game.presenter, BasePresenter)
    assert [kind for kind in game.piece_actions if kind.is_move] == [game.move_action]
    assert game.end_step_action in game.decisions


@every_game
def test_every_key_that_stands_for_an_action_is_among_the_shortcuts(game):
    keys = [shortcut.key for shortcut in game.presenter.shortcuts]
    assert len(set(keys)) == len(keys)
    assert {kind.shortcut for kind in game.piece_actions if kind.shortcut} <= set(keys)


@every_game
@pytest.mark.slow
def test_a_game_between_players_starts_without_its_bots_reference_story_or_facts(game):
    command = [sys.executable, "-c", START_AND_DRAW, game.default_map]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert type(game.presenter).__module__ in modules
    ours = [name for name in modules if name.startswith("zombienightmare.")]
    assert [name for name in ours if DEFERRED & set(name.split("."))] == []
