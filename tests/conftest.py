import gc
import sys
from itertools import count

import pytest

from scripts.terminal import Terminal
from tests.support import clock  # noqa: F401 (It must be imported before Textual is.)
from tests.support.programs import GAME, see_frame

TESTS_OF_THE_RULES = ("tests/scenes/", "tests/games/", "tests/playthroughs/")  # The Makefile names them too.
FOLDER_NUMBERS = count()


def pytest_collection_finish():
    """Keep the garbage collector from scanning every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_itemcollected(item):
    """Measuring coverage makes a test twice as slow, so only the quick tests of the rules count towards it."""
    if item.nodeid.startswith(TESTS_OF_THE_RULES) and not item.get_closest_marker("slow"):
        item.add_marker("covered")


def pytest_runtest_setup(item):
    if sys.platform == "win32" and item.get_closest_marker("unix"):
        pytest.skip("needs Unix")


@pytest.fixture
def tmp_path(tmp_path_factory):
    """This replaces pytest's own, which lists the folders of all the earlier tests to number the next."""
    return tmp_path_factory.mktemp(f"test-{next(FOLDER_NUMBERS)}", numbered=False)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves or settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ZOMBIENIGHTMARE_HOME", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))  # A game that cannot be saved is rescued to here.
    return folder


@pytest.fixture
def start(home):
    """Runs the real program on a pseudo-terminal."""
    started = []

    def run(*arguments, prefix=(), program=GAME, ready="Move 6", **environment):
        command = [*prefix, *program, *(arguments or ("play", "--map", "farmhouse", "--seed", "1"))]
        environment = {"ZOMBIENIGHTMARE_HOME": str(home), "TMPDIR": str(home.parent), **environment}
        term = Terminal(command, env=environment).start()
        started.append(term)
        if ready:
            see_frame(term, ready)
        return term

    yield run
    for term in started:
        term.__exit__()


@pytest.fixture
def campaign(home):
    """Writes a campaign named Friday, with those lines in Ruby's table."""

    def write(ruby=""):
        path = home / "campaigns" / "Friday.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'game = "twilight"\nresults = []\n[party.ruby]\n{ruby}\n')
        return path

    return write


@pytest.fixture(autouse=True)
def deliberate_keys(monkeypatch):
    """A test's keys come faster than a finger's, yet none is held. `test_key_rhythm.py` tests held keys."""
    for name in ("REPEAT_SECONDS", "RELEASE_SECONDS", "FIRST_REPEAT_SECONDS"):
        monkeypatch.setattr(f"zombienightmare.tui.key_rhythm.{name}", 0)
