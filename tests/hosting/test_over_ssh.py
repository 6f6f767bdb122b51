"""A real host and the real OpenSSH client, on loopback."""

import re
import shutil
import signal
import socket
import stat
import subprocess
import sys

import pytest

from scripts.ssh import Host, new_key
from tests.support.programs import PATIENCE, see_frame
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_save

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client"),
]
SECRETS = '''
game = "twilight"
options.mode = "cut-throat"
map.ground = """
......
......
"""
phase = "move"
moves = 4
humans.ruby = { at = "0,0", hand = ["keys"] }
humans.amber = { at = "5,1", hand = ["rooted"] }
'''


@pytest.fixture
def host(home):
    with Host(home, "fillibree", "--map", "farmhouse", "--seed", 1) as running:
        yield running


def see(term, text):
    term.wait_for(text, PATIENCE)


def run(command):
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE)
    return done.returncode, done.stdout + done.stderr


def give_code(host, login, code):
    guest = host.connect(host.ssh(login, by_code=True))
    see(guest, "password:")
    guest.send(f"{code}\r")
    return guest


def stop(host, how=signal.SIGTERM):
    host.console.kill(how)
    assert host.console.wait_exit(PATIENCE) == 0
    return load_save(save_folder.last_game().path)


def test_two_seats_and_a_watcher_play_several_turns_through_a_drop(host):
    humans, zombies, watcher = host.join("humans"), host.join("zombies", (100, 30)), host.join("watch")
    for turn, (way, back) in enumerate(("kj", "jk", "kj"), 1):
        see(humans, re.compile(rf"(?s)Turn: {turn} .*Gary:"))
        humans.send(way + back + way)
        for other in (zombies, watcher):
            see(other, re.compile(rf"(?s)Turn: {turn} .*Move 3.*Waiting for the humans"))
        if turn == 2:
            humans.kill()
            see(zombies, "not connected")
            humans = give_code(host, "humans", host.codes["humans"].upper().replace("-", " "))
            see(humans, re.compile(r"(?s)Turn: 2 .*Move 3.*Gary:"))
        humans.send(":done\r")
        see(watcher, "Waiting for the zombies")
        see(zombies, "R play on")
        zombies.send(":done\r")
        see(zombies, re.compile(rf"Step 6|Turn: {turn + 1} "))
        if "Step 6" in zombies.text():  # a clearing is to be chosen
            zombies.send("F\r")
    see(watcher, "Turn: 4")
    moves = [line.partition(" |")[0] for line in stop(host).log.lines if line.startswith("gary")]
    assert moves == [f"gary move {way}" for way in "nsnsnsnsn"]
    see(watcher, "The host has stopped")


def test_only_the_seat_to_move_gives_commands_and_anyone_may_chat(host):
    humans, zombies, watcher = map(host.join, ("humans", "zombies", "watch"))
    zombies.send(":gary move n\r")
    see(zombies, "That is for the humans to decide")
    watcher.send(":done\r")
    see(watcher, "A watcher gives no commands")
    zombies.send("x")
    see(zombies, "Looking")
    watcher.send(b'"[red]boo\x1b[200~\x1b]0;x\x07\x1b[201~\r')
    see(humans, "watch: [red]boo")
    humans.send("k")
    see(zombies, re.compile(r"(?s)Move 5.*Looking"))
    assert b"\x1b]0" not in humans.output
    assert [line for line in stop(host).log.lines if "gary" in line] == ["gary move n"]


def test_no_byte_of_a_secret_goes_to_another_seat_or_a_watcher(home, tmp_path):
    (scene := tmp_path / "secrets.toml").write_text(SECRETS)
    with Host(home, scene) as host:
        first, second, watcher = map(host.join, ("1", "player2", "watch"))
        for guest in (first, second, watcher):
            guest.send("ix\t\tx\tim")
            see(guest, "LOG")
            guest.send("m")
        assert [(b"Keys" in it.output, b"Rooted" in it.output) for it in (first, second, watcher)] == [
            (True, False),
            (False, True),
            (False, False),
        ]
        second.send(":amber cut-in\r")
        see(first, "Waiting for player2")
        second.send("j\r\r")
        see(first, "Ruby cannot move")


def test_each_guest_has_their_own_size_colours_and_characters(host):
    rich, poor = host.join("watch", (400, 120)), host.join("watch", (60, 20), LANG="C", NO_COLOR="1")
    assert ("█" in rich.text(), b"38;5;" in rich.output) == (True, True)
    assert (poor.output.isascii(), b"38;5;" in poor.output) == (True, False)
    see_frame(rich, "? help")
    rows = rich.text().rstrip().split("\n")
    assert (max(map(len, rows)) in (299, 300), len(rows)) == (True, 100)
    poor.resize(30, 10)
    see(poor, "too small")


def test_a_bot_fills_a_seat_and_a_stopped_host_goes_on_under_the_same_key(home):
    with Host(home, "fillibree", "--map", "farmhouse", "--seed", 1, "--zombies", "normal") as host:
        assert list(host.codes) == ["humans", "hotseat", "watch"]
        guest = host.join("hotseat")
        guest.send(":done\r")
        see(guest, re.compile(r"(?s)Turn: 2 .*Gary:"))
        guest.send("k")
        see(guest, "Move 5")
        stop(host, signal.SIGINT)
        printed = re.search(r"SHA256:\S+", host.console.text())[0]
    assert printed in run(["ssh-keygen", "-l", "-f", home / "known"])[1]
    assert stat.S_IMODE((home / "host" / "ssh_host_ed25519_key").stat().st_mode) == 0o600
    with Host(home) as again:
        assert (printed in again.console.text(), again.codes == host.codes) == (True, False)
        see(again.join("humans"), re.compile(r"(?s)Turn: 2 .*Move 5"))
    assert len(save_folder.saved_games()) == 1


def test_a_newer_connection_takes_the_seat_and_a_stalled_one_delays_nobody(host):
    old, stalled = host.join("humans"), host.join("zombies", (300, 100))
    humans = host.join("humans")
    see(old, "taken over by another connection")
    stalled.kill(signal.SIGSTOP)
    humans.send("kjkjk")
    see(humans, "Move 1")
    stalled.kill(signal.SIGCONT)
    see(stalled, "Move 1")


def test_there_is_no_command_file_transfer_or_forwarding(host, tmp_path):
    made, options, place = tmp_path / "made", host.options(host.key), "humans@127.0.0.1"
    with socket.create_server(("127.0.0.1", 0)) as bait:
        target = f"127.0.0.1:{bait.getsockname()[1]}"
        for command, refusal in [
            ([*host.ssh("humans"), f"touch {made}"], "exec request failed"),
            ([*host.ssh("humans", "-s"), "sftp"], "subsystem request failed"),
            (["scp", *options, host.key, f"{place}:{made}"], "subsystem request failed"),
            (["scp", "-O", *options, f"{place}:{host.key}", made], "exec request failed"),
            (host.ssh("humans", "-W", target), "open failed"),
            (
                host.ssh("humans", "-N", "-oExitOnForwardFailure=yes", "-R", f"0:{target}"),
                "forwarding failed",
            ),
            (
                host.ssh("humans", "-N", "-oExitOnForwardFailure=yes", "-R", f"{made}:{target}"),
                "forwarding failed",
            ),
            (host.ssh("humans", "-T"), "needs a terminal"),
        ]:
            status, said = run(command)
            assert (status != 0, refusal in said) == (True, True), (command, said)
        bait.setblocking(False)
        with pytest.raises(BlockingIOError):
            bait.accept()
    assert not made.exists()


def test_a_guest_reaches_none_of_the_hosts_files(home):
    home.mkdir()
    (home / "settings.toml").write_text(settings := 'characters = "ascii"\n')
    with Host(home, "fillibree", "--map", "farmhouse", "--seed", 1) as host:
        guest = host.join("humans")
        assert "━━" in guest.text()
        guest.send("qpjl\r/breach\rtq")
        see(guest, "Leave this practice")
        assert not re.search("Save under|Title screen|Load", guest.output.decode())
        stop(host)
    assert (home / "settings.toml").read_text() == settings
    assert [saved.name for saved in save_folder.saved_games()] == ["(hosted)"]


def test_a_key_must_be_listed_and_may_be_kept_to_its_seats(home, tmp_path):
    stranger, limited = new_key(tmp_path / "stranger"), new_key(tmp_path / "limited")
    (keys := tmp_path / "keys").write_text(f'seat="zombies,watch" {limited.with_suffix(".pub").read_text()}')
    with Host(home, "fillibree", "--authorized-keys", keys) as host:
        assert "on 127.0.0.1 port" in host.console.text()
        for key, login, said in [
            (stranger, "watch", "Permission denied"),
            (limited, "humans", "Permission denied"),
            (limited, "hotseat", "Permission denied"),
            (limited, "zombis", "did you mean 'zombies'"),
            (limited, "zombies", "needs a terminal"),
        ]:
            assert said in run(["ssh", *host.options(key), "-T", f"{login}@127.0.0.1"])[1], login


def test_a_guest_with_many_keys_of_their_own_is_still_asked_for_the_code(host, tmp_path):
    keys = [f"-oIdentityFile={new_key(tmp_path / f'key{number}')}" for number in range(8)]
    guest = host.connect(["ssh", "-oPubkeyAuthentication=yes", *keys, *host.ssh("watch", by_code=True)[1:]])
    see(guest, "password:")
    guest.send(f"{host.codes['watch']}\r")
    see(guest, "watching")


def test_a_code_opens_only_its_seat_and_guessing_is_cut_short(host):
    guessers = [give_code(host, "humans", host.codes["watch"]) for _ in range(3)]
    for tries in (2, 3):
        for guesser in guessers:
            see(guesser, re.compile(rf"(?s)(password:.*){{{tries}}}"))
            guesser.send("wrong\r")
    for guesser in guessers:
        see(guesser, "Too many wrong codes")
    see(give_code(host, "watch", host.codes["watch"]), "watching")  # nine are not yet too many
    see(give_code(host, "humans", "the tenth"), "Permission denied")
    barred = host.connect(host.ssh("humans", by_code=True))
    see(barred, "try again in 10 minutes")
    assert barred.wait_exit(PATIENCE) == 255
    see(host.join("humans"), "Gary")


def test_twelve_may_be_arriving_from_one_address_and_no_more(host):
    playing = host.join("humans")
    callers = [
        host.enter_context(socket.create_connection(("127.0.0.1", host.port), PATIENCE)) for _ in range(13)
    ]
    assert [caller.recv(4) for caller in callers[:12]] == [b"SSH-"] * 12
    assert callers[12].makefile("rb").read().count(b"\n") <= 1  # which returns only once it is closed
    playing.send("k")
    see(playing, "Move 5")


def try_key(host, login, key):
    """Return what ssh says to a key. With no terminal, a key that is let in takes no seat."""
    return run(host.ssh(login, "-T", key=key))[1]


def test_a_seat_is_its_first_keys_through_restarts_until_it_is_freed_or_the_game_is_new(home, tmp_path):
    ann, bob = new_key(tmp_path / "ann"), new_key(tmp_path / "bob")
    (keys := tmp_path / "keys").write_text("".join(key.with_suffix(".pub").read_text() for key in (ann, bob)))
    new_game = ("fillibree", "--seed", 1, "--authorized-keys", keys)
    with Host(home, *new_game) as host:
        assert "needs a terminal" in try_key(host, "humans", bob)
        see(host.connect(host.ssh("humans", key=ann)), "you: humans")
        assert "The seat humans belongs to another key" in try_key(host, "humans", bob)
        assert "hotseat needs every seat to be free" in try_key(host, "hotseat", bob)
        stop(host)
    with Host(home, "--authorized-keys", keys) as host:
        assert "belongs to another key" in try_key(host, "humans", bob)
        see(guest := host.connect(host.ssh("humans", key=ann)), "you: humans")
        host.console.send("\x04free humens\r")
        see(host.console, "did you mean 'humans'")
        host.console.send("free humans\r")
        see(guest, "The host has freed humans")
        see(host.connect(host.ssh("hotseat", key=bob)), "Gary")
        stop(host)
    copy = shutil.copy(save_folder.last_game().path, tmp_path / "copy.toml")
    with Host(home, copy, "--authorized-keys", keys, "--free", "zombies") as host:
        assert "belongs to another key" in try_key(host, "humans", ann)
        assert "needs a terminal" in try_key(host, "zombies", ann)
    with Host(home, *new_game) as host:
        assert "needs a terminal" in try_key(host, "humans", ann)


def test_a_restarted_host_of_a_game_with_secrets_gives_no_key_a_second_seat(home, tmp_path):
    ann, bob = new_key(tmp_path / "ann"), new_key(tmp_path / "bob")
    (keys := tmp_path / "keys").write_text("".join(key.with_suffix(".pub").read_text() for key in (ann, bob)))
    with Host(home, "fuel-run", "--authorized-keys", keys) as host:
        see(host.connect(host.ssh("humans", key=ann)), "you: humans")
        see(give_code(host, "humans", host.codes["humans"]), "you: humans")
        stop(host)
    with Host(home, "--authorized-keys", keys) as host:
        assert "has seen those of humans" in try_key(host, "zombies", ann)
        assert "needs a terminal" in try_key(host, "zombies", bob)


def test_ctrl_s_at_the_hosts_terminal_holds_up_no_guest_and_loses_no_line(host):
    host.console.send("ctrl+s")
    guest = host.join("humans")
    guest.send("k")
    see(guest, "Move 5")
    assert "has joined" not in host.console.text()
    host.console.send("ctrl+q")
    see(host.console, "humans has joined")
    host.console.send("ctrl+s")
    guest.send("j")
    see(guest, "Move 4")
    assert stop(host).log.lines[-1].startswith("gary move s")


def with_hang_ups(handler):
    """Return a prefix that sets SIGHUP's handler. Unlike nohup, it leaves the output on the terminal."""
    setting = f"import os, signal, sys; signal.signal(signal.SIGHUP, signal.{handler})"
    return [sys.executable, "-c", f"{setting}; os.execv(sys.argv[1], sys.argv[1:])"]


def test_a_host_that_ignores_hang_ups_outlives_its_terminal(home):
    with Host(home, "fillibree", "--map", "farmhouse", "--seed", 1, prefix=with_hang_ups("SIG_IGN")) as host:
        host.console.hang_up()
        host.console.kill(signal.SIGHUP)
        guest = host.join("humans")
        guest.send("k")
        see(guest, "Move 5")
        assert stop(host).log.lines[-1].startswith("gary move n")


def test_any_other_host_saves_and_ends_cleanly_with_its_terminal(home):
    with Host(home, "fillibree", prefix=with_hang_ups("SIG_DFL")) as host:
        guest = host.join("humans")
        host.console.hang_up()
        see(guest, "The game is saved")
        assert host.console.wait_exit(PATIENCE) == 0


@pytest.mark.parametrize("redirection", ["<&-", "</dev/null", ""])
def test_a_host_in_the_background_serves_whatever_its_input(home, redirection):
    script = f'set -m; "$@" {redirection} & trap "kill -9 $!" EXIT; trap exit TERM; wait'
    with Host(home, "fillibree", prefix=["bash", "-c", script, "bash"]) as host:
        try:
            host.console.send("free humans\r")
            see(host.join("humans"), "Gary")
            see(host.console, "humans has joined")
            assert not re.search("Freed|Traceback", host.console.text())
        finally:
            host.console.kill(signal.SIGTERM)
            host.console.wait_exit(PATIENCE)


def test_a_game_that_cannot_be_autosaved_is_rescued_and_not_called_saved(home, tmp_path):
    home.mkdir()
    (home / "saves").write_text("This file is in the way.")
    with Host(
        home, "fillibree", "--map", "farmhouse", "--seed", 1, prefix=["env", f"TMPDIR={tmp_path}"]
    ) as host:
        guest = host.join("humans")
        guest.send("k")
        see(guest, "Move 5")
        host.console.kill(signal.SIGTERM)
        see(guest, "The host has stopped")
        assert (host.console.wait_exit(PATIENCE), "is saved" in guest.text()) == (1, False)
    (rescued,) = tmp_path.glob("zombienightmare-*/rescued.toml")
    assert load_save(rescued).log.lines[-1].startswith("gary move n")
