"""How much longer a key takes over SSH on loopback than at the machine itself, in the same run."""

import os
import re
import subprocess
import sys
import tempfile
import termios
from pathlib import Path

from scripts.bench import GAME, PRESSES, crowded_game, milliseconds, presses, row, table, terminal
from scripts.ssh import PATIENCE, Host
from scripts.terminal import Terminal
from zombienightmare.files.saves import write_save

SIZE, WATCHERS = (120, 40), 10


def onlooker(host: Host, login: str) -> None:
    """A full-sized screen whose frames are sent and thrown away, so that reading them does not load the measure."""
    master, slave = os.openpty()
    termios.tcsetwinsize(slave, SIZE[::-1])
    environment = {**os.environ, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    client = subprocess.Popen(
        host.ssh(login), stdin=slave, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment
    )
    os.close(slave)
    host.callback(os.close, master)
    host.callback(client.wait)
    host.callback(client.terminate)


def wait_for_guests(host: Host, count: int) -> None:
    host.console.wait_for(re.compile(rf"(?s)(has joined.*?){{{count}}}"), PATIENCE)


def compare(label: str, local: Terminal, guest: Terminal, limit: float) -> bool:
    at_home, away = presses([local, guest], quiet=0.1)  # The watchers are drawn before the next key.
    assert len(at_home) == len(away) == PRESSES, "every key must have been a step"
    for term in (local, guest):
        term.send(b"z" * PRESSES)  # This gives the movement points back for the next comparison.
        term.settle(1, PATIENCE)
    row(f"{label}, 95th percentile", milliseconds(away, 0.95) / milliseconds(at_home, 0.95))
    return row(f"{label}, median", milliseconds(away) / milliseconds(at_home), limit)


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        write_save(crowded_game(1), save := Path(home) / "crowded.toml")
        with Host(Path(home), save) as host, terminal([*GAME, "open", save], home) as local:
            guest = host.join("humans", SIZE)
            onlooker(host, "zombies")
            wait_for_guests(host, 2)
            local.wait_for("Gary")
            local.settle(1)
            table("A guest's step, times a local one", "Measured", "Limit")
            results = [compare("Two players", local, guest, 2)]
            for _ in range(WATCHERS):
                onlooker(host, "watch")
            wait_for_guests(host, 2 + WATCHERS)
            guest.settle(1)
            results.append(compare(f"With {WATCHERS} watchers", local, guest, 3))
            row("The host's memory then, MiB", host.console.peak_rss_mib() or 0)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
