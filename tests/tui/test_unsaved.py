"""A game that could not be saved is never left unasked, and a practice game is saved once it is played."""

import signal

import pytest

from tests.support.matches import fact, new_game, play, position, scene
from tests.support.pilot import run_test
from tests.support.positions import finished_game
from tests.support.programs import PATIENCE
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders, save_folder
from zombienightmare.files.demos import find_demo
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.play import autosave
from zombienightmare.tui.screens.demos import DemoScreen

pytestmark = pytest.mark.slow

WARNING, QUESTION = "The autosave failed", "Leave without saving"
TINY_FILES = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh"]
BREACHING = "d down down down down down enter"
YARD = 'map.ground = ",,,,,,"\nhumans.ted.at = "0,0"\n'


@pytest.fixture
def blocked(home, monkeypatch):
    """Put a file where the saves folder belongs, which stops even root from saving."""
    monkeypatch.setattr(autosave, "DELAY_SECONDS", 0)
    home.mkdir()
    folders.saves().touch()
    return folders.saves()


def last_saved(name):
    return fact(load_save(save_folder.last_game().path), name)


@in_event_loop
async def test_the_warning_stays_on_every_page_until_a_save_succeeds(blocked):
    async with run_test(new_game()) as pilot:
        await pilot.until(lambda: WARNING in pilot.screen)
        for keys in ("k", "?", "escape", "q up"):
            await pilot.press(keys)
            assert WARNING in pilot.screen
        assert pilot.dialog.endswith("Quit The game is not saved")
        blocked.unlink()
        await pilot.press("escape j")
        await pilot.until(lambda: WARNING not in pilot.screen)
    assert last_saved("gary.mp") == "4"


@pytest.mark.parametrize("way_out", ["q q", "q t", "ctrl+c", "ctrl+c ctrl+c", "? ctrl+c escape escape q q"])
@in_event_loop
async def test_leaving_before_the_write_was_tried_asks_and_enter_stays(blocked, monkeypatch, way_out):
    monkeypatch.setattr(autosave, "DELAY_SECONDS", 1000)
    async with run_test(new_game()) as pilot:
        await pilot.press("k")
        assert WARNING not in pilot.screen
        await pilot.press(way_out)
        assert QUESTION in pilot.screen
        await pilot.press("enter j")
        assert "Move 4" in pilot.screen


@pytest.mark.parametrize("choice", ["r", "t", "q", "w t"])
@in_event_loop
async def test_each_choice_at_the_ending_asks_first(blocked, choice):
    async with run_test(match := finished_game()) as pilot:
        await pilot.press(f"enter {choice}")
        assert QUESTION in pilot.screen
        await pilot.press("enter")
        assert pilot.match.setup.seed == match.setup.seed


@in_event_loop
async def test_leaving_tries_once_more_and_so_does_the_question(blocked):
    async with run_test(new_game()) as pilot:
        await pilot.press("k q t r")
        assert "It failed again." in pilot.screen
        await pilot.press("enter")
        blocked.unlink()
        await pilot.press("q t")
        assert "Continue" in pilot.screen
    assert last_saved("gary.mp") == "5"


@in_event_loop
async def test_another_place_is_never_a_file_that_exists_and_may_be_a_folder(blocked, tmp_path):
    (theirs := tmp_path / "theirs.toml").write_text("kept")
    (folder := tmp_path / "stick").mkdir()
    async with run_test(new_game(), size=(200, 24)) as pilot:
        await pilot.press("k q t s")
        for place, complaint in [
            (theirs, "exists already"),
            (blocked / "x", "cannot be written"),
            ("~no-such-user/x", "no such home folder"),
        ]:
            await pilot.press(f"ctrl+u {place} enter")
            assert complaint in pilot.dialog
        await pilot.press(f"ctrl+u {folder} enter")
        assert "New game" in pilot.screen
    assert theirs.read_text() == "kept"
    assert [fact(load_save(path), "gary.mp") for path in folder.iterdir()] == ["5"]


@pytest.mark.parametrize("ending", ["discard", "hang up", signal.SIGTERM])
def test_ending_unsaved_says_so_with_a_failing_status(start, ending):
    term = start(prefix=TINY_FILES, PYTHONDONTWRITEBYTECODE="1")  # Python would cache truncated modules.
    term.send("k")
    term.wait_for("Move 5", PATIENCE)
    if ending == "discard":
        term.send(b"qq")
        term.wait_for(QUESTION, PATIENCE)
        term.send("d")
    elif ending == "hang up":
        term.hang_up()
    else:
        term.kill(ending)
    assert term.wait_exit(PATIENCE) == 1
    if ending != "hang up":
        assert b"the game is not saved" in term.output.rpartition(b"\x1b[?1049l")[2]


def test_quitting_after_saving_elsewhere_succeeds_and_says_how_to_go_on(start, blocked, tmp_path):
    term = start()
    term.send(f"kqqs{tmp_path}/rescued\r".encode())
    assert term.wait_exit(PATIENCE) == 0
    assert f"zombienightmare open {tmp_path}/rescued.toml".encode() in term.output
    assert fact(load_save(tmp_path / "rescued.toml"), "gary.mp") == "5"


@in_event_loop
async def test_a_demo_is_saved_once_it_is_played_on_and_not_for_a_look():
    async with run_test() as pilot:
        await pilot.press(f"{BREACHING} t x l escape tab v m escape q q")
        assert "A locked door has strength 11" in pilot.screen
        assert save_folder.saved_games() == []
        await pilot.press("t l enter")
        played = pilot.match.log.lines
        await pilot.press("q q escape escape q")
    assert len(played) > 1
    assert [load_save(saved.path).log.lines for saved in save_folder.saved_games()] == [played]


@in_event_loop
async def test_a_demo_that_the_computer_plays_on_is_saved():
    async with run_test(opening=lambda app: app.open(DemoScreen(find_demo("twilight-fighting")))) as pilot:
        await pilot.press("t F enter enter")
        await pilot.until(save_folder.saved_games)


@in_event_loop
async def test_practice_inside_a_game_has_its_own_save_and_the_game_stays_the_last():
    async with run_test(new_game()) as pilot:
        await pilot.press("k / breach enter enter t")
        await pilot.command("z1 wait")
        await pilot.press("q q")
    assert len(save_folder.saved_games()) == 2
    assert last_saved("gary.mp") == "5"


@in_event_loop
async def test_leaving_a_practice_that_cannot_be_saved_asks(blocked):
    async with run_test() as pilot:
        await pilot.press(f"{BREACHING} t l enter q q")
        assert QUESTION in pilot.screen
        await pilot.press("d")
        assert "A locked door has strength 11" in pilot.screen


@pytest.mark.parametrize(("keys", "saved"), [("l", []), ("l l", ["2,0"])])
@in_event_loop
async def test_the_tutorial_is_saved_only_past_the_lesson(monkeypatch, keys, saved):
    lesson = scene(f'{YARD}script = "say Walk.\\nted move e"')
    monkeypatch.setattr("zombienightmare.files.demos.Demo.scene", lambda demo: lesson)
    async with run_test() as pilot:
        await pilot.press(f"t enter {keys} q q")
    assert [fact(load_save(each.path), "ted.at") for each in save_folder.saved_games()] == saved


@in_event_loop
async def test_save_as_asks_about_a_name_in_another_case_and_enter_keeps_the_older():
    older = position(YARD)
    play(older, "ted move e")
    write_save(older, path := save_folder.named("night"))
    async with run_test(position(YARD)) as pilot:
        await pilot.press("q s Night enter")
        assert "That name is taken." in pilot.screen
        await pilot.press("enter")
        assert fact(load_save(path), "ted.at") == "1,0"
        await pilot.press("q s Night enter r")
    assert fact(load_save(path), "ted.at") == "0,0"
    assert [saved.name for saved in save_folder.saved_games() if not saved.automatic] == ["night"]
