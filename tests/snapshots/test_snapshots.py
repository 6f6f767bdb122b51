"""Every screen looks as its snapshot says, when it is reached by keys and read from the renderer's bytes.

After a change that is meant, `UPDATE_SNAPSHOTS=1 pytest tests/snapshots` rewrites the files. Read their diff.
"""

import inspect
import os
from datetime import date
from difflib import unified_diff
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest
from textual.screen import Screen

from tests.snapshots.picture import picture
from tests.snapshots.tours import TOURS
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders, save_folder
from zombienightmare.tui import screens

FOLDER = Path(__file__).parent
SIZES = {"80x24": (80, 24), "120x40": (120, 40)}
NEVER_SHOWN = {"Page", "MatchScreen", "ShowScreen", "BaseShop"}  # These are only base classes.
AUTOSAVE_NAME = "autosave-20240301-213000-c0ffee.toml"

every_size = pytest.mark.parametrize("size", SIZES)


@pytest.fixture
def _still(monkeypatch, tmp_path):
    """Save at once, and give every run the same date, seed and paths."""
    monkeypatch.setattr("zombienightmare.play.autosave.DELAY_SECONDS", 0)
    monkeypatch.setattr(save_folder, "new_autosave", lambda *_, **__: folders.saves() / AUTOSAVE_NAME)
    monkeypatch.setattr("zombienightmare.tui.draft.new_seed", lambda: 1)
    for module in ("play.daily", "tui.screens.daily", "tui.screens.record"):
        monkeypatch.setattr(f"zombienightmare.{module}.today", lambda: date(2024, 3, 1))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ZOMBIENIGHTMARE_HOME", "home")


@every_size
@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.usefixtures("_still")
@in_event_loop
async def test_each_screen_looks_like_its_snapshot(tour, size):
    differences = []
    async with TOURS[tour].visit(SIZES[size]) as player:
        for name, keys in TOURS[tour].stops.items():
            await player.press(keys)
            path, shown = FOLDER / size / f"{name}.txt", [type(player.app.screen).__name__, ""]
            shown += picture(player.terminal.screen)
            if os.environ.get("UPDATE_SNAPSHOTS") == "1":
                path.parent.mkdir(exist_ok=True)
                path.write_text("".join(f"{line}\n" for line in shown), encoding="utf-8")
            stored = path.read_text(encoding="utf-8").splitlines()
            differences += unified_diff(stored, shown, f"{size}/{path.name}", "the screen", lineterm="", n=1)
    if differences:
        pytest.fail("\n".join(differences), pytrace=False)


@every_size
def test_every_screen_class_has_a_snapshot(size):
    modules = (import_module(found.name) for found in walk_packages(screens.__path__, f"{screens.__name__}."))
    defined = {
        name
        for module in modules
        for name, value in inspect.getmembers(module, inspect.isclass)
        if issubclass(value, Screen) and value.__module__ == module.__name__
    }
    pictured = {path.read_text(encoding="utf-8").partition("\n")[0] for path in (FOLDER / size).glob("*.txt")}
    assert defined - NEVER_SHOWN == pictured


@every_size
def test_every_snapshot_is_taken_on_exactly_one_tour(size):
    stops = [name for tour in TOURS.values() for name in tour.stops]
    assert sorted(path.stem for path in (FOLDER / size).glob("*.txt")) == sorted(stops)
