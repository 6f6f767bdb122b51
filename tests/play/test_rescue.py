"""A game whose autosave is failing goes to a temporary folder when nobody can be asked where to put it."""

import signal

import pytest

from tests.support.matches import fact, new_game
from tests.support.pilot import run_test
from tests.support.programs import PATIENCE
from tests.support.waiting import in_event_loop
from zombienightmare.files.saves import load_save
from zombienightmare.play.autosave import Autosave

RESCUED = "zombienightmare-*/rescued.toml"


@pytest.fixture(autouse=True)
def blocked(home):
    home.mkdir()
    (home / "saves").write_text("This file is in the way.")


@pytest.mark.slow
@pytest.mark.parametrize(("is_plain", "hangs_up"), [(False, False), (False, True), (True, True)])
def test_a_signal_or_a_closed_terminal_loses_no_move(start, tmp_path, is_plain, hangs_up):
    term = start("play", "--plain", "--map", "farmhouse", "--seed", "1", ready="") if is_plain else start()
    term.send(b"gary move n\r" if is_plain else b"k")
    term.wait_for("Move 5", PATIENCE)
    if hangs_up:
        term.hang_up()
    else:
        term.kill(signal.SIGTERM)
    assert term.wait_exit(PATIENCE) == 1
    (rescued,) = tmp_path.glob(RESCUED)
    assert fact(load_save(rescued), "gary.mp") == "5"
    assert hangs_up or f"zombienightmare open {rescued}".encode() in term.output


@in_event_loop
async def test_a_rescue_that_fails_too_says_so(home, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(home / "saves"))
    autosave = Autosave(new_game(), None, print)
    autosave.touch()
    autosave.close()
    assert autosave.rescue() == [autosave.fault, "No temporary folder could take the game either."]
    assert autosave.warning


@in_event_loop
async def test_a_game_that_its_player_gives_up_is_not_rescued(tmp_path):
    async with run_test(new_game()) as pilot:
        await pilot.press("k q t d")
        assert "New game" in pilot.screen
    assert not [*tmp_path.glob(RESCUED)]
