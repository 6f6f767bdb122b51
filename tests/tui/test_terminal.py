"""The real program on a real pseudo-terminal, treated as badly as terminals treat programs."""

import re
import signal
import sys

import pytest

from tests.support.programs import GAME, PATIENCE, see_frame, wait_until
from zombienightmare.files import folders, save_folder
from zombienightmare.files.saves import load_save
from zombienightmare.tui.terminal.app import CLEAR

pytestmark = pytest.mark.slow


def step(term):
    term.send("k")
    term.wait_for("Move 5", PATIENCE)


def saved_points():
    return load_save(save_folder.last_game().path).state.humans["gary"].mp


@pytest.mark.parametrize("ending", ["hang up", "SIGHUP", "SIGTERM", "ctrl+c"])
def test_any_ending_saves_the_last_command(start, ending):
    term = start()
    step(term)
    if ending == "hang up":
        term.hang_up()
    elif ending == "ctrl+c":
        term.send(ending)
    else:
        term.kill(signal.Signals[ending])
    assert term.wait_exit(PATIENCE) == 0
    assert saved_points() == 5


def test_a_closed_terminal_ends_the_game_even_if_no_signal_comes(start):
    term = start(
        prefix=["sh", "-c", 'trap "" HUP; "$@"; exit', "sh"]
    )  # the shell gets the signal, and ignores it
    step(term)
    term.hang_up()
    assert term.wait_exit(PATIENCE) == 0
    assert saved_points() == 5


def test_a_byte_that_is_not_utf8_is_ignored(start):
    term = start()
    term.send(b"\xff\xe9")
    step(term)


def test_esc_and_a_letter_at_once_are_both_heard(start):
    term = start()
    term.send("enter")
    term.wait_for("What will Gary do?", PATIENCE)
    term.send(b"\x1bk")
    term.wait_for("Move 5", PATIENCE)


def test_a_mac_waits_for_keys_without_its_usual_selector(start):
    """That selector refuses /dev/tty. Here it is one that refuses everything."""
    as_on_a_mac = """
import selectors, sys, types
from zombienightmare.cli import launch, main
launch.sys, selectors.DefaultSelector = types.SimpleNamespace(**vars(sys) | {"platform": "darwin"}), None
main.main()
"""
    step(start(program=[sys.executable, "-c", as_on_a_mac]))


def test_unicode_is_sent_when_only_the_character_type_asks_for_it(start):
    """Python sets the same variable for itself in the C locale, and from 3.15 is always in UTF-8 mode."""
    program = [sys.executable, "-X", "utf8", *GAME[1:]]
    assert not start(program=program, LANG="C", LC_CTYPE="C.UTF-8").output.isascii()


@pytest.mark.parametrize(
    ("flags", "environment"),
    [
        ((), {"LANG": "C"}),
        ((), {"LC_ALL": "POSIX"}),
        ((), {"LANG": "en_US.ISO-8859-1"}),
        ((), {"PYTHONIOENCODING": "latin-1"}),
        ((), {"LANG": "ja_JP.UTF-8"}),
        (("--ascii",), {}),
    ],
)
def test_only_ascii_is_sent_where_unicode_would_fail(start, flags, environment):
    term = start(*flags, ready="New game", **environment) if flags else start("play", **environment)
    from_the_title = {"n": "Esc", "\r": "NIGHTFALL"}
    in_a_game = {
        "\r": "What will",
        "escape": "arrows move",
        "0": "Keys: search",
        "c": "Move 6",
        "/": "Esc back",
    }
    for key, answer in (from_the_title if flags else in_a_game).items():
        term.send(key)
        see_frame(term, answer)
    assert term.output.isascii()
    assert b"\\u" not in term.output
    assert "??" not in term.text()


def test_unicode_is_sent_in_a_utf8_locale(start):
    assert "━━" in start().text()


@pytest.mark.parametrize(
    ("environment", "kinds"),
    [
        ({"COLORTERM": "truecolor"}, {"2"}),
        ({"COLORTERM": "truecolor", "TERM": "screen-256color", "TMUX": "outer", "STY": "inner"}, {"5"}),
        ({}, {"5"}),
        ({"TERM": "xterm"}, {"16"}),
        ({"NO_COLOR": "1"}, set()),
        ({"TERM": "dumb"}, set()),
    ],
)
def test_no_deeper_colour_is_sent_than_the_terminal_has(start, environment, kinds):
    term = start(**environment)
    found = set()
    for codes in re.findall(r"\x1b\[([0-9;]*)m", term.output.decode()):
        found.update(re.findall(r"(?:^|;)[34]8;([25])", codes))
        if re.search(r"\b([349]|10)[0-7]\b", re.sub(r"[34]8;(5;\d+|2(;\d+){3})", "", codes)):
            found.add("16")
    assert found == kinds


def test_without_colour_the_selected_piece_still_stands_out(start):
    screen = start(NO_COLOR="1").screen
    on_the_map = [char for y in range(3, 18) for x, char in sorted(screen.buffer[y].items()) if x < 46]
    assert [char.data for char in on_the_map if char.reverse and char.underscore and char.bold] == ["G", "a"]


def test_resizing_to_a_tiny_window_and_back_loses_nothing(start):
    term = start()
    step(term)
    term.send("enter")
    see_frame(term, "What will Gary do?")
    before = term.text()
    for columns, rows, shown in [
        (1, 1, "T"),
        (20, 5, "small"),
        (150, 50, "Ways out|Actions"),
        (80, 24, "Gary do"),
    ]:
        sent = len(term.output)
        term.resize(columns, rows)
        wait_until(term, lambda sent=sent: CLEAR.encode() in term.output[sent:])
        see_frame(term, re.compile(shown))
    wait_until(term, lambda: term.text().splitlines()[19:] == before.splitlines()[19:])
    assert "Move 5" in term.text()


def test_remapped_keys_work_and_the_hints_follow(start):
    folders.settings_file().parent.mkdir()
    folders.settings_file().write_text('layout = "dvorak"\n[keys]\nundo = ["F2"]\n')
    term = start()
    term.wait_for("F2 undo", PATIENCE)
    assert ". end step" in term.text()
    term.send("t")
    term.wait_for("Move 5", PATIENCE)
    term.send("f2")
    term.wait_for("Move 6", PATIENCE)
