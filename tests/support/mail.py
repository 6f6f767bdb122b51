"""Ways to play a turn by mail, and to alter its file."""

from contextlib import contextmanager

import pytest
import tomli_w

from zombienightmare.cli.main import main
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.mail import is_due
from zombienightmare.files import save_folder
from zombienightmare.files.document import Document
from zombienightmare.files.mail import read_turn, write_turn
from zombienightmare.files.packing import pack, unpack
from zombienightmare.files.saves import write_save

SEVERAL_SEATS = ["fillibree", "dead-things-race", "safe-house", "fuel-run", "twilight", "twilight-race"]


@contextmanager
def home_at(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ZOMBIENIGHTMARE_HOME", str(folder))
        yield


def run_with(script, folder, capfd, *arguments):
    """Run a command with a script as its input, and return its status and all that it wrote."""
    (path := folder / "script").write_text(script)
    with path.open() as source, pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.stdin", source)
        status = main([*map(str, arguments)])
    return status, "".join(capfd.readouterr())


def take_turn(match, path=None):
    """Play until the other player is due, keep a copy, and return the file to send."""
    computer, level = Computer(match), "easy" if "easy" in match.game.bots else "normal"
    while not is_due(match):
        match.play(match.game.automatic_command(match.state) or computer.advise(level).command)
    write_save(match, path or save_folder.new_autosave(match))
    return write_turn(match)


def answer(turn):
    match, saved, _ = read_turn(Document.read(turn))
    return match if match.outcome else take_turn(match, saved and saved.path)


def unpacked(turn):
    return unpack(Document.read(turn)).text


def repack(turn, text):
    turn.write_text(tomli_w.dumps(Document.read(turn).data | {"packed": pack(text)}))
