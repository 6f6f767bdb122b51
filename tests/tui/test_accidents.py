"""A slip of the finger, on a real pseudo-terminal, is never final."""

import pytest

from tests.support.programs import PATIENCE
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_save

pytestmark = pytest.mark.slow

IGNORED = "held down or typed ahead"


def commands(term):
    """Quit, and return the commands that were played."""
    term.send("ctrl+c")
    assert term.wait_exit(PATIENCE) == 0
    return [line.partition(" |")[0] for line in load_save(save_folder.last_game().path).log.lines[1:]]


@pytest.fixture
def scene(start, tmp_path):
    def open_scene(text, ready="Move"):
        (path := tmp_path / "scene.toml").write_text(text)
        return start("open", str(path), ready=ready)

    return open_scene


def test_keys_typed_ahead_serve_their_own_turn_and_not_the_next_players(start):
    term = start()
    term.send(b"k\tke\roae\r")
    term.wait_for(IGNORED, PATIENCE)
    assert "ZOMBIES TO MOVE" in term.text()
    assert commands(term)[-3:] == ["gary move n", "jack move n", "done"]


def test_esc_and_enter_in_one_write_do_not_end_the_step(start):
    term = start()
    term.send("e")
    term.wait_for("have not moved", PATIENCE)
    term.send(b"\x1b\r")
    term.wait_for("What will Gary do?", PATIENCE)


def test_the_selection_stays_on_whoever_has_just_acted(scene):
    jack = (
        'humans.jack = { at = "0,0", equipped = "bat" }\nhumans.ted = { at = "2,0", carries = ["knife"] }\n'
    )
    term = scene(f'map.ground = "?.."\n{jack}dice.search = ["pistol"]')
    term.send(b"sgw")
    assert commands(term) == ["jack search", "jack take pistol", "jack equip pistol"]


def test_no_pause_comes_between_turns_whatever_has_happened(scene):
    term = scene(
        'map.ground = ",,,,,,"\nstep = 4\nhumans.ted.at = "1,0"\nzombies.z1 = "0,0"\n'
        "dice = { hit = [1], wound = [1], panic = [2] }"
    )
    term.send(b"f\re")
    term.wait_for("HUMANS TO MOVE", PATIENCE)
    term.wait_for("Meanwhile", PATIENCE)
    term.send("l")
    assert commands(term)[-1] == "ted move e"


def test_no_paste_or_unknown_sequence_is_played(start):
    term = start()
    term.send(b"\x1b[200~kk\x1b[Ae\r\x1b[201~8\x1b[201~" + b"\x1b[88;88X\x1b]8;;88\x07\x1b[57441;2u" + b"j")
    assert [command for command in commands(term) if command != "done"] == ["gary move s"]
