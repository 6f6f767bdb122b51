"""The real program in plain text, through pipes and at a pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

from tests.plain.talk import Keyboard
from tests.support.programs import GAME, PATIENCE
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_save
from zombienightmare.plain.console import Console

pytestmark = pytest.mark.slow
PLAY = [*GAME, "play", "--plain", "--map", "cabin", "--seed", "5"]


def saved_commands():
    """Return what was played after the two steps that the game passes by itself."""
    return load_save(save_folder.last_game().path).log.lines[3:]


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], PATIENCE)[0], seen
        seen += (more := os.read(descriptor, 65536))
        assert more, seen
    return seen


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_bad_bytes_are_skipped_and_the_end_of_input_saves(encoding):
    script = (
        b"x" * 5000
        + b" done\ndone\0\n\xff\xfe\n\x1b[31mdone\n"
        + "你好\n".encode()
        + b"look gary\ngary move n"
    )
    environment = os.environ | {"PYTHONIOENCODING": encoding, "TERM": "dumb"}
    done = subprocess.run(PLAY, input=script, capture_output=True, env=environment, timeout=PATIENCE)
    said = done.stdout.decode(encoding)
    assert (done.returncode, done.stderr, saved_commands()) == (0, b"", ["gary move n"])
    assert said.count("so it was skipped") == (4 if encoding == "utf-8" else 5)
    assert said.replace("\n", "").isprintable()


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_a_signal_saves(ending):
    with subprocess.Popen(PLAY, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) as game:
        game.stdin.write(b"gary move n\n" + b"map\n" * 200)  # The answers overfill the pipe.
        read_until(game.stdout.fileno(), b"Gary is at 8,11")
        game.send_signal(signal.Signals[ending])
        assert (game.wait(PATIENCE), game.stderr.read(), saved_commands()) == (0, b"", ["gary move n"])


# `interrupt_main` leaves a signal pending and wakes no read, just as a signal that comes before the read does.
WITH_A_LATE_SIGNAL = """
import _thread, os, runpy, sys, threading, time
def interrupt(cue=int(sys.argv.pop())):
    os.read(cue, 1)
    time.sleep(0.1)
    _thread.interrupt_main()
threading.Thread(target=interrupt, daemon=True).start()
runpy.run_module("zombienightmare", run_name="__main__")
"""


def test_a_signal_that_does_not_wake_the_read_still_saves():
    cue, prompter = os.pipe()
    command = [sys.executable, "-c", WITH_A_LATE_SIGNAL, *PLAY[len(GAME) :], str(cue)]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, bufsize=0, pass_fds=[cue]) as game:
        game.stdin.write(b"gary move n\n")
        read_until(game.stdout.fileno(), b"Gary is at 8,11")
        os.close(prompter)
        os.close(cue)
        assert (game.wait(PATIENCE), saved_commands()) == (0, ["gary move n"])


def test_a_closed_pipe_ends_the_game_quietly():
    with subprocess.Popen(PLAY, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) as game:
        read_until(game.stdout.fileno(), b"type done")
        game.stdout.close()
        game.stdin.write(b"gary move n\n")
        assert (game.wait(PATIENCE), game.stderr.read(), saved_commands()) == (0, b"", ["gary move n"])


def test_a_terminal_is_asked_about_a_warning_and_ctrl_c_saves():
    keyboard, terminal = os.openpty()
    with subprocess.Popen(
        PLAY, preexec_fn=lambda: os.login_tty(terminal), env=os.environ | {"TERM": "dumb"}
    ) as game:
        try:
            seen = read_until(keyboard, b"> ")
            for keys, wanted in [
                (b"gary attack jack\r", b"yes or no? "),
                (b"\r", b"not done"),
                (b"gary move n\r", b"action ready.\r\n> "),
                (b"\x03", b"The game is saved"),
            ]:
                os.write(keyboard, keys)
                seen += read_until(keyboard, wanted)
            assert (game.wait(PATIENCE), b"\x1b" in seen, saved_commands()) == (0, False, ["gary move n"])
        finally:
            game.kill()
            os.close(keyboard)
            os.close(terminal)


def test_a_terminal_has_history_and_line_editing(start):
    term = start(*PLAY[len(GAME) :], ready=None)
    for keys, wanted in [
        (b"", "\n> "),
        (b"gary mov n\x1b[D\x1b[De\r", "Gary is at 8,11"),
        (b"\x1b[A\x7fs\r", "Gary is at 8,12"),
        (b"\x04", "The game is saved"),
    ]:
        term.send(keys)
        term.wait_for(wanted, PATIENCE)
    assert (term.wait_exit(PATIENCE), saved_commands()) == (0, ["gary move n", "gary move s"])


def test_a_closed_terminal_ends_the_game_and_its_unfinished_line_is_not_played(start):
    term = start(*PLAY[len(GAME) :], prefix=["sh", "-c", 'trap "" HUP; "$@"', "sh"], ready=None)
    term.wait_for("\n> ", PATIENCE)
    term.send("gary move n\rgary move s")
    term.wait_for("> gary move s", PATIENCE)
    term.hang_up()
    assert (term.wait_exit(PATIENCE), saved_commands()) == (0, ["gary move n"])


def test_the_next_player_cannot_recall_the_last_ones_commands(monkeypatch):
    readline = pytest.importorskip("readline")
    readline.add_history("a secret")
    monkeypatch.setattr("zombienightmare.plain.console._line_editor", lambda: readline)
    terminal = Keyboard([], None, is_terminal=True)
    Console(terminal, terminal).scroll_away()
    assert readline.get_current_history_length() == 0
