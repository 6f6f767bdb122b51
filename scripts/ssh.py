"""A host on loopback, and OpenSSH clients that reach it and read none of this user's own ssh files."""

import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from scripts.terminal import Terminal

PATIENCE = 30  # Only a hang takes this many seconds.
INVITATION = re.compile(r"ssh -p (\d+) (\w+)@\S+ +code (\S+)")


def new_key(path: Path) -> Path:
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", path], check=True)
    return path


class Host(ExitStack):
    """Runs a host and its guests, and ends them on exit. `folder` is its home, and holds a listed key."""

    def __init__(self, folder: Path, *arguments: object, prefix: Sequence[str] = ()) -> None:
        super().__init__()
        self.folder, self.key, listed = folder, folder / "friend", folder / "listed"
        if not self.key.exists():
            folder.mkdir(parents=True, exist_ok=True)
            listed.write_text(new_key(self.key).with_suffix(".pub").read_text())
        command = [sys.executable, "-m", "zombienightmare", "host", "--port", 0, "--authorized-keys", listed]
        environment = {"ZOMBIENIGHTMARE_HOME": str(folder)}
        self.console = Terminal(
            list(map(str, [*prefix, *command, *arguments])), columns=240, rows=60, env=environment
        )

    def __enter__(self) -> Self:
        self.enter_context(self.console).wait_for("Ctrl+C stops", PATIENCE)
        invitations = INVITATION.findall(self.console.text())
        self.port, self.codes = int(invitations[0][0]), {login: code for _, login, code in invitations}
        return self

    def options(self, key: Path | None) -> list[str]:
        settings = [
            f"Port={self.port}",
            f"UserKnownHostsFile={self.folder / 'known'}",
            "GlobalKnownHostsFile=/dev/null",
            "StrictHostKeyChecking=accept-new",
            "IdentityAgent=none",
            "IdentitiesOnly=yes",
            "SendEnv=LANG NO_COLOR",
            *([f"IdentityFile={key}", "BatchMode=yes"] if key else ["PubkeyAuthentication=no"]),
        ]
        return ["-F", "none", *(f"-o{setting}" for setting in settings)]

    def ssh(self, login: str, *flags: str, by_code: bool = False, key: Path | None = None) -> list[str]:
        return ["ssh", *self.options(None if by_code else key or self.key), *flags, f"{login}@127.0.0.1"]

    def connect(
        self, command: Sequence[str], size: tuple[int, int] = (80, 24), env: Mapping[str, str] | None = None
    ) -> Terminal:
        return self.enter_context(Terminal(command, columns=size[0], rows=size[1], env=env))

    def join(self, login: str, size: tuple[int, int] = (80, 24), **env: str) -> Terminal:
        guest = self.connect(self.ssh(login), size, env)
        guest.wait_for(re.compile("you: |watching"), PATIENCE)
        return guest
