"""Hosting at the owner's own screen, with asyncssh's client on loopback, and what everybody there is shown."""

import asyncio
import re
import socket
from contextlib import asynccontextmanager

import asyncssh
import pytest

from tests.support.apps import hosting, running
from tests.support.matches import new_game
from tests.support.player import Player
from tests.support.programs import PATIENCE
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop, in_real_time
from zombienightmare.core.errors import Invalid
from zombienightmare.core.match.setup import PLAYER
from zombienightmare.files.saves import load_save
from zombienightmare.tui.screens import hosting as hosting_screens
from zombienightmare.tui.terminal.abilities import remote_abilities


@pytest.fixture(autouse=True)
def _any_free_port(monkeypatch):
    monkeypatch.setattr(hosting_screens, "USUAL_PORT", 0)


def invitation_on(player):
    """Return the port, the user name, the host's key and the code."""
    pattern = r"ssh -p (\d+) (\w+)@127\.0\.0\.1 .* (SHA256:\S+) The password is (\S+)"
    return re.search(pattern, player.words).groups()


@asynccontextmanager
async def connected(port, login, code):
    options = {"known_hosts": None, "config": None, "agent_path": None, "gss_host": None, "client_keys": None}
    async with (
        asyncio.timeout(PATIENCE),
        asyncssh.connect("127.0.0.1", int(port), username=login, password=code, **options) as connection,
    ):
        yield connection


@in_real_time
async def test_a_guest_joins_with_the_invitation_and_is_told_when_the_host_leaves():
    async with running() as host:
        await host.press("h enter enter escape enter")
        await host.sees("The password")
        port, login, key, code = invitation_on(host)
        [listener] = host.app.host._server._listener.sockets
        assert (listener.getsockname()[0], login, host.app.can_suspend) == ("127.0.0.1", "zombies", False)
        async with connected(port, login, code) as connection:
            assert connection.get_server_host_key().get_fingerprint() == key
            guest = await connection.create_process(term_type="xterm")
            seen = await guest.stdout.readuntil("Waiting")
            await host.sees("humans: you · zombies: here")
            assert code not in host.screen
            await host.press("q t")
            seen += await guest.stdout.read()
        assert ("The host has stopped. The game is saved." in seen, code in seen) == (True, False)
        assert (listener.fileno(), host.app.host, host.app.exit_notes) == (-1, None, [])
        await host.sees("Continue")


@in_real_time
async def test_the_host_has_only_their_own_seat_and_its_secrets_and_no_code_opens_it():
    async with running(match := new_match("fuel-run", 1, PLAYER)) as host:
        await host.press("q i down right")
        await host.send(b"\r")
        await host.sees("The password")
        assert list(host.app.host.invitations()) == ["humans", "watch"]
        port, _, _, code = invitation_on(host)
        await host.press("enter")
        client = host.session.client
        assert (client.room.members, client.seats) == ([client], ["zombies"])
        assert client.state == match.game.seen_by(match.state, "zombies") != match.state
        for login in ("zombies", "hotseat"):
            with pytest.raises(asyncssh.PermissionDenied):
                async with connected(port, login, code):
                    pass


@in_real_time
async def test_a_port_in_use_is_named_and_the_game_goes_on_as_it_was(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(hosting_screens, "USUAL_PORT", port := taken.getsockname()[1])
        async with running(new_game()) as host:
            await host.press("q i enter")
            await host.sees("already")
            assert f"port {port}: address already in use. Choose another port" in host.words
            await host.press("escape")
            assert (host.session.client.seats, host.app.rooms[0].is_hosted) == (["humans", "zombies"], False)


@in_event_loop
async def test_a_missing_extra_is_named_before_any_choice(monkeypatch):
    monkeypatch.setattr("zombienightmare.hosting.extra.find_spec", lambda name: None)
    async with running() as host:
        await host.press("h")
        assert ("needs the extra" in host.words, len(host.app.screen_stack)) == (True, 2)


@in_event_loop
async def test_everybody_sees_who_is_here_and_a_drop_shows_even_while_playing_on():
    async with hosting(new_game()) as hosted:
        humans = await hosted.join("humans")
        assert "humans: you · zombies: empty" in humans.screen
        assert '" chat' in humans.rows[-1]
        zombies, watcher = await hosted.join("zombies"), await hosted.join("watch")
        await humans.sees("zombies: here · 1 watching")
        await humans.command("done")
        humans.session.play_on.seat = "humans"
        watcher.guest.disconnected()
        zombies.guest.disconnected()
        await humans.sees("zombies: disconnected")
        assert ("Playing on" in humans.screen, "watching" in humans.screen) == (True, False)


@in_event_loop
async def test_a_name_is_shown_as_text_with_its_seat_and_is_saved():
    async with hosting(new_game()) as hosted:
        humans, zombies, watcher = [await hosted.join(login) for login in ("humans", "zombies", "watch")]
        await zombies.send(b'qn[b]{menu}\r"hello\r')
        await humans.sees("[b]{menu} (zombies): hello")
        await humans.send(b"qn[B]{menu}\r")
        assert "Another player has that name" in humans.dialog
        for name in ("x" * 21, "a\u202eb", "\x1b[2J"):
            with pytest.raises(Invalid, match="1 to 20 printable"):
                watcher.guest.client.give_name(name)
        await watcher.send(b'qnhumans\r"I resign\r')
        await zombies.sees("humans (watch): I resign")
        hosted.room.autosave.flush()
        assert load_save(hosted.room.autosave.path).setup.names == {"zombies": "[b]{menu}"}


@in_event_loop
async def test_a_guest_is_offered_the_opening_and_the_guide_but_nothing_of_the_owners():
    async with hosting(match := new_match("dead-things", 1, PLAYER)) as hosted:
        guest = await hosted.join("player1")
        assert "give your name, read the opening or be guided" in guest.words
        assert ("Where does" in guest.screen, '" chat' in guest.rows[-1]) == (True, True)
        await guest.press("q")
        assert not re.search("Invite|Host|Save|Title", guest.dialog)
        await guest.press("o")
        assert "guided through your first turn" in guest.words
        await guest.press("t")
        assert (len(guest.app.pages), bool(guest.session.guidance), hosted.room.match) == (1, True, match)
        await guest.press("q t")
        assert not guest.session.guidance


@pytest.mark.parametrize("is_returning", [False, True])
@pytest.mark.parametrize(("sent", "is_told"), [({}, True), ({"LANG": "en_GB.UTF-8"}, False)])
@in_event_loop
async def test_a_guest_whose_ssh_sent_no_locale_is_told_how_to_leave_ascii(sent, is_told, is_returning):
    async with hosting(new_game()) as hosted:
        if is_returning:
            await hosted.join("humans")
        guest = Player()
        guest.guest = hosted.guests.admit(
            "humans", guest, remote_abilities({"TERM": "xterm"} | sent), guest.size
        )
        guest.app = guest.guest.app
        hosted.tasks.append(guest.guest.running)
        await guest.sees("You play the humans")
        assert ("change Characters, in Preferences" in guest.words) == is_told
