"""Seats changing hands, on a server in this process with asyncssh's client on loopback."""

import asyncio
from contextlib import asynccontextmanager

import asyncssh
import pytest
from asyncssh.packet import Boolean, String, UInt32
from attrs import evolve

from tests.support.matches import new_game
from tests.support.programs import PATIENCE
from tests.support.waiting import in_real_time
from zombienightmare.hosting.authentication import Authenticator
from zombienightmare.hosting.authorized_keys import AuthorizedKey
from zombienightmare.hosting.owners import find_owners, read_owners
from zombienightmare.hosting.server import Server, SshConnection
from zombienightmare.play.room import logins

ANN, BOB, HOST = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(3))


@asynccontextmanager
async def serving(on="farmhouse"):
    match = new_game(1, on)
    keys = [AuthorizedKey(key) for key in (ANN, BOB)]
    server = Server(Authenticator(logins(match), keys, has_secrets=match.has_secrets), lambda text: None)
    port = await server.open("127.0.0.1", 0, HOST, match, None)
    connections = []

    async def log_in(login, key=None, code=None):
        options = {"known_hosts": None, "config": None, "agent_path": None, "gss_host": None}
        options |= {"username": login, "client_keys": key and [key], "password": code}
        connections.append(await asyncssh.connect("127.0.0.1", port, **options))
        return connections[-1]

    try:
        async with asyncio.timeout(PATIENCE):
            yield server, log_in
    finally:
        server.close()
        for connection in connections:
            connection.abort()
            await connection.wait_closed()


async def first_output(connection):
    process = await connection.create_process(term_type="xterm")
    return await process.stdout.read(200)


@in_real_time
async def test_of_two_keys_that_have_logged_in_the_first_with_a_screen_keeps_the_seat():
    async with serving() as (server, log_in):
        ann, bob = await log_in("humans", ANN), await log_in("humans", BOB)
        assert server.authenticator.owners == {}
        await first_output(bob)
        assert "belongs to another key" in await first_output(ann)
        assert server.authenticator.owners == {"humans": BOB.get_fingerprint()}
        assert server.room.is_present("humans")


@in_real_time
async def test_a_key_that_is_offered_but_not_proved_owns_nothing(monkeypatch):
    def offer_first(connection, *arguments, validate=SshConnection.validate_password):
        assert connection.validate_public_key("humans", ANN.convert_to_public())
        return validate(connection, *arguments)

    monkeypatch.setattr(SshConnection, "validate_password", offer_first)
    async with serving() as (server, log_in):
        await first_output(await log_in("humans", code=server.authenticator.codes["humans"]))
        assert server.authenticator.owners == {"humans": "code"}
        with pytest.raises(asyncssh.PermissionDenied):
            await log_in("humans", ANN)


@in_real_time
async def test_a_code_that_was_given_before_its_seat_was_freed_opens_nothing():
    async with serving() as (server, log_in):
        code = server.authenticator.codes["humans"]
        await first_output(await log_in("humans", code=code))
        waiting = await log_in("humans", code=code)
        server.free_seat("humans")
        assert "it has a new code" in await first_output(waiting)
        assert (server.authenticator.owners, server.room.is_present("humans")) == ({}, False)


@in_real_time
async def test_owners_follow_their_user_names_into_a_return_match_and_are_saved_at_once():
    async with serving() as (server, log_in):
        await first_output(await log_in("humans", ANN))
        match = new_game()
        match.setup = evolve(match.setup, seed=match.setup.seed + 1, first_leg={"humans": 1, "zombies": 2})
        server.room.start_match(match)
        assert server.room.seating["humans"] == ["zombies"]
        saved = read_owners(find_owners(match, server.room.autosave.path))
        assert saved.owners == {"humans": ANN.get_fingerprint()}
        with pytest.raises(asyncssh.PermissionDenied):
            await log_in("humans", BOB)


@in_real_time
async def test_with_secrets_a_key_keeps_to_one_seat_through_a_race_a_drop_a_code_and_a_return_match():
    async with serving("forecourt") as (server, log_in):
        humans, zombies = await log_in("humans", ANN), await log_in("zombies", ANN)
        await first_output(humans)
        assert "has seen those of humans" in await first_output(zombies)
        humans.abort()
        assert "secrets" not in await first_output(await log_in("humans", ANN))
        await first_output(await log_in("humans", code=server.authenticator.codes["humans"]))
        match = server.room.match.copy()
        match.setup = evolve(match.setup, seed=2, first_leg={"humans": 1, "zombies": 0})
        server.room.start_match(match)
        with pytest.raises(asyncssh.PermissionDenied):
            await log_in("zombies", ANN)
        saved = read_owners(find_owners(match, server.room.autosave.path))
        assert saved.former_owners == {"humans": [ANN.get_fingerprint()]}


@in_real_time
async def test_agent_and_x11_forwarding_are_refused(monkeypatch):
    """The requests are made directly, since a client's own need a real agent and display."""
    x11 = [Boolean(False), String("MIT-MAGIC-COOKIE-1"), String("00" * 16), UInt32(0)]
    make_request, granted = asyncssh.SSHClientChannel._make_request, {}

    async def ask_before_the_shell(channel, name, *arguments):
        if name == b"shell":
            granted["language"] = await make_request(channel, b"env", String("LANG"), String("C"))
            granted["agent"] = await make_request(channel, b"auth-agent-req@openssh.com")
            granted["x11"] = await make_request(channel, b"x11-req", *x11)
        return await make_request(channel, name, *arguments)

    monkeypatch.setattr(asyncssh.SSHClientChannel, "_make_request", ask_before_the_shell)
    async with serving() as (_, log_in):
        await first_output(await log_in("watch", ANN))
    assert granted == {"language": True, "agent": False, "x11": False}
