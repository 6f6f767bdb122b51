"""The `replay` command."""

import pytest

from tests.support.positions import finished_game
from zombienightmare.files import save_folder
from zombienightmare.files.saves import write_save

pytestmark = pytest.mark.slow


def test_the_replay_command(start):
    write_save(finished_game(), path := save_folder.named("old"))
    term = start("replay", str(path), ready="Replay")
    term.send("end")
    term.wait_for("THE NIGHT IS OVER")
