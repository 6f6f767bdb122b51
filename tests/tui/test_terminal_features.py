"""The mouse, job control, other scripts and GNU screen, with the real program on a pseudo-terminal."""

import re
import shlex
import shutil

import pytest

from scripts.ssh import Host
from scripts.terminal import Terminal
from tests.support.apps import running
from tests.support.matches import new_game
from tests.support.programs import GAME, PATIENCE, see_frame, wait_until
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders

pytestmark = pytest.mark.slow


def find(term, text):
    """Return the leftmost place of a text, so that a piece is found on the map and not in the roster."""
    return min((row.index(text), y) for y, row in enumerate(term.screen.display) if text in row)


def mouse(term, place, button=0):
    code = f"\x1b[<{button};{place[0] + 1};{place[1] + 1}"
    term.send(f"{code}M{'' if button >= 64 else f'{code}m'}".encode())


def see_cursor_on(term, text):
    wait_until(term, lambda: term.screen.display[term.screen.cursor.y].startswith(text, term.screen.cursor.x))
    assert term.screen.cursor.y < len(term.screen.display) - 6  # It is on the map, and not in the log.


def test_the_mouse_selects_moves_picks_and_scrolls(start):
    term = start()
    see_frame(term, "Inventory")
    assert (b"\x1b[?1000h" in term.output, re.search(rb"\x1b\[\?100[23]h", term.output)) == (True, None)
    mouse(term, jack := find(term, "Ja"))
    see_frame(term, "Jack ─")
    mouse(term, (jack[0] + 2, jack[1]))
    see_frame(term, "Move 5")
    mouse(term, far := (jack[0] + 6, jack[1] - 1))
    see_frame(term, "Go where?")
    mouse(term, far)
    see_frame(term, "Move 3")
    mouse(term, far, button=64)
    wait_until(term, lambda: "Ja" in term.screen.display[far[1] + 3][: far[0] + 2])
    see_frame(term, "Move 3")
    mouse(term, find(term, "Wounds"))
    see_frame(term, "Unhurt")
    mouse(term, find(term, "Actions"))
    see_frame(term, "Wait")
    mouse(term, find(term, "Wait"))
    see_frame(term, "4/6")
    term.send("ctrl+c")
    term.wait_exit(PATIENCE)
    assert term.output.rfind(b"\x1b[?1000l") > term.output.rfind(b"\x1b[?1000h")
    # A terminal that cannot restore the wheel's arrow keys is left with them on.
    assert re.findall(rb"\x1b\[\?1007(.)", term.output) == [b"s", b"l", b"h", b"r"]


def test_a_preference_turns_the_mouse_off_and_the_wheel_still_sends_no_arrows(start):
    folders.settings_file().parent.mkdir()
    folders.settings_file().write_text("mouse = false\n")
    output = start().output
    assert (b"\x1b[?1000h" in output, b"\x1b[?1007l" in output) == (False, True)


def test_no_newer_keyboard_protocol_is_asked_for(start):
    assert not re.search(rb"\x1b\[>\d+u", start(TERM="xterm-kitty").output)


@in_event_loop
async def test_shift_alone_dismisses_nothing():
    async with running(new_game()) as player:
        await player.press("S")
        await player.sees("Suggested")
        await player.send(b"\x1b[57441;2u")
        assert "Suggested" in player.screen


def test_a_key_that_means_nothing_says_so_and_the_cursor_rests_on_what_is_selected(start):
    term = start()
    see_cursor_on(term, "Ga")
    for key, answer in [
        ("K", "Is Caps Lock on?"),
        ("л", "without Latin letters"),
        ("é", "é does nothing here"),
        ("%", "% does nothing here"),
    ]:
        term.send(key)
        see_frame(term, answer)
    term.send(b"\x1b[H\x1b[E")  # These are 7 and 5 on a keypad, with Num Lock off.
    see_frame(term, "Jack ─")
    term.send(b"\r\x1b[B")
    see_frame(term, "What will Jack do?")
    see_cursor_on(term, "▶")


def test_ctrl_z_gives_the_shell_back_and_fg_returns(home):
    environment = {"ZOMBIENIGHTMARE_HOME": str(home), "PS1": "ready> "}
    with Terminal(["bash", "--norc", "-i"], env=environment) as term:
        term.send(f"{shlex.join(GAME)} play --map farmhouse --seed 1\r")
        term.wait_for("Move 6", PATIENCE)
        term.send(b"k\x1a")
        term.wait_for("Stopped", PATIENCE)
        assert list(folders.saves().glob("autosave-*.toml"))
        term.send("echo $((6 * 7))\r")
        term.wait_for("42", PATIENCE)
        term.send("fg\r")
        term.wait_for("Move 5", PATIENCE)
        term.send("j")
        term.wait_for("Move 4", PATIENCE)
        term.send("ctrl+c")
        term.wait_for("ready>", PATIENCE)


@pytest.mark.skipif(not shutil.which("screen"), reason="needs GNU screen")
def test_in_gnu_screen_the_walls_show_and_the_screen_is_left_clean(home, tmp_path):
    (sockets := tmp_path / "screens").mkdir(mode=0o700)
    environment = {"ZOMBIENIGHTMARE_HOME": str(home), "COLORTERM": "truecolor", "SCREENDIR": str(sockets)}
    visit = f"{shlex.join(GAME)} play --seed 1; echo back in the shell; read line"
    with Terminal(["screen", "-c", "/dev/null", "-U", "sh", "-c", visit], env=environment) as term:
        try:
            term.wait_for("Inventory", PATIENCE)
            x, y = find(term, "━━━━")
            wall = term.screen.buffer[y][x]
            assert wall.fg not in ("default", "black", "000000")
        finally:
            term.send("ctrl+c")
            term.wait_for("back in the shell", PATIENCE)
            left_behind = term.text().strip()
            term.send("enter")
            term.wait_exit(PATIENCE)
        assert left_behind == "back in the shell"


def test_guests_chat_in_any_script_hear_a_bell_and_can_leave_after_half_a_paste(home):
    with Host(home, "fillibree", "--map", "farmhouse", "--seed", 1) as host:
        humans, zombies = host.join("humans"), host.join("zombies", LANG="ja_JP.UTF-8")
        for typed, said in [
            ("你好世界", "你好世界"),
            ("明天再玩了\x7f\x1b[D见", "明天再见玩"),
            ("é" + "界" * 45, "é" + "界" * 30),
        ]:
            humans.send(f'"{typed}\r'.encode())
            for guest in (humans, zombies):
                guest.wait_for(said, PATIENCE)
        assert (b"\x07" in zombies.output.replace(b"Nightmare\x07", b""), b"Your turn" in zombies.output) == (
            False,
            False,
        )
        humans.send(b"e\r")
        zombies.wait_for("ZOMBIES TO MOVE", PATIENCE)
        wait_until(zombies, lambda: b"]2;Your turn" in zombies.output)
        zombies.send(b"\x1b[200~half")
        zombies.send("ctrl+c")
        assert zombies.wait_exit(PATIENCE) == 0
        assert re.sub(rb"\x1b\][^\x07]*\x07", b"", zombies.output).count(b"\x07") == 1
