"""Lending a seat, the pace, resigning and the next game, with a real host and OpenSSH on loopback."""

import shutil
import signal

import pytest

from scripts.ssh import Host
from tests.support.programs import PATIENCE

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client"),
]


def press(guest, keys, shown):
    guest.send(keys)
    guest.wait_for(shown, PATIENCE)


def test_a_seat_is_lent_through_a_restart_and_a_resigned_game_is_followed_by_an_agreed_one(home):
    with Host(home, "fillibree", "--map", "cabin", "--seed", 1) as host:
        humans, zombies = host.join("humans"), host.join("zombies")
        press(zombies, "qg", "Change nothing")
        press(zombies, "2", "The computer is playing your seat")
        humans.wait_for("The computer now plays for the zombies", PATIENCE)
        host.console.kill(signal.SIGTERM)
        assert host.console.wait_exit(PATIENCE) == 0
    with Host(home) as host:
        humans, zombies = host.join("humans"), host.join("zombies")
        for guest in (humans, zombies):
            press(guest, "qp" + "\x1b[B" * 5 + "\x1b[C" * 2, "instant")
            press(guest, "q", "you: ")
        press(humans, ":done\r", "Turn: 2")
        press(zombies, "qb2", "Waiting for the humans")
        press(zombies, "qx", "cannot be undone")
        press(zombies, "\r", "Waiting for the humans")
        press(zombies, "qx2", "The zombies resign, so the humans win")
        for guest in (humans, zombies):
            guest.wait_for("THE GAME IS OVER", PATIENCE)
            press(guest, "e", "Return match")
        press(humans, "r", "Waiting for zombies")
        zombies.wait_for("asked for by humans", PATIENCE)
        press(zombies, "r", "you: humans")
        humans.wait_for("you: zombies", PATIENCE)
