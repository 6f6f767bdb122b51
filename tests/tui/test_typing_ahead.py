"""Keys that arrive in one write land in order, each on the screen that it was meant for."""

import sys

import pytest

from scripts.ssh import Host
from tests.support.keys import as_bytes
from tests.support.programs import PATIENCE
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_save

pytestmark = pytest.mark.slow

# A round passes through the help, the rules' search, the log, a dialog, the action menu and the command line.
# Its letters would be moves on the map, and its one real move is undone the first time.
ROUND = "? j k escape / kill escape m j escape q j j escape enter j escape : move space n enter"
LOOKING = f"x {'hl' * 35} escape"
KEYS = as_bytes(f"{ROUND} z {LOOKING} {ROUND} {LOOKING} j")


def moves(path):
    return [line for line in load_save(path).log.lines if " move " in line]


def test_there_are_two_hundred_keys():
    assert len(KEYS.replace(b"\x1b[27u", b"\x1b")) >= 200


def test_at_the_machine_itself(start):
    term = start()
    term.send(KEYS + b"\x03")
    assert term.wait_exit(PATIENCE) == 0
    assert moves(save_folder.last_game().path) == ["gary move n", "gary move s"]


def test_over_ssh_even_if_the_guest_hangs_up_at_the_end(home):
    with Host(home, "fillibree", "--map", "farmhouse", "--seed", 1) as host:
        guest = host.join("humans")
        guest.send(KEYS)
        guest.wait_for("Move 4", PATIENCE)
        guest.hang_up()
        host.console.send("ctrl+c")
        assert host.console.wait_exit(PATIENCE) == 0
    assert moves(save_folder.last_game().path) == ["gary move n", "gary move s"]


STOCK_MODAL = """
from textual.screen import ModalScreen
from textual.widgets import Button, Label
from zombienightmare.cli.main import main
from zombienightmare.tui.screens.game import GameScreen

class Stock(ModalScreen):
    def compose(self):
        yield Label("A stock label")
        yield Button("A stock button")

    def on_button_pressed(self):
        self.dismiss()

GameScreen.show_log = lambda screen: screen.app.push_screen(Stock())
raise SystemExit(main())
"""


def test_a_stock_modal_shows_over_the_game_on_a_real_terminal(start):
    term = start(program=[sys.executable, "-c", STOCK_MODAL])
    term.send("m")
    term.wait_for("A stock button", PATIENCE)
    assert ("A stock label" in term.text(), "Move 6" in term.text()) == (True, True)
    term.send(b"\rk")
    term.wait_for("Move 5", PATIENCE)
    assert "A stock" not in term.text()
