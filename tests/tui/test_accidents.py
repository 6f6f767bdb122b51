"""A slip of the finger, on a real pseudo-terminal, is never final."""

import time

import pytest

from tests.support.programs import PATIENCE
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_save

pytestmark = pytest.mark.slow

IGNORED = "held down or typed ahead"
YARD = 'map.ground = ",,,,W,\\n,,,,,,"\nhumans.ted.at = "3,0"\n'


def hold(term, key, seconds=1.0):
    """Press a key and keep it down: it repeats 30 times a second, after a first wait."""
    term.send(key)
    time.sleep(0.4)
    for _ in range(int(30 * (seconds - 0.4))):
        term.send(key)
        time.sleep(1 / 30)
    term.settle(0.4, PATIENCE)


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


def test_holding_enter_attacks_no_friend(start):
    term = start("play", "--map", "farmhouse", "--seed", "5")
    hold(term, "enter")
    assert [command for command in commands(term) if "attack" in command] == []


def test_enter_declines_a_warning_and_its_own_key_goes_ahead(scene):
    term = scene(YARD)
    term.send(b"l\r")
    term.send(b"l")
    term.wait_for("! go ahead", PATIENCE)
    hold(term, "l", 0.6)
    term.send(b"\x1bjk" + b"l!")
    term.wait_for("glass", PATIENCE)
    assert commands(term)[:3] == ["ted move s", "ted move n", "ted move e"]


def test_holding_enter_stops_at_a_handover_and_a_fresh_press_passes_it(start):
    term = start("play", "fuel-run", "--seed", "1", ready="Over to the humans.  Space")
    term.send("space")
    term.wait_for("Weapon 1 of 3", PATIENCE)
    term.send(b"ab\x1b[Hjj")
    hold(term, "enter")
    assert ("Over to the zombies" in term.text(), "cards" in term.text()) == (True, False)
    term.send("space")
    term.wait_for("Zombies' cards", PATIENCE)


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
