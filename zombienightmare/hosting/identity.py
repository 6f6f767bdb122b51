"""Keeps the host's key, by which a guest's ssh recognizes the host."""

import stat
from pathlib import Path

import asyncssh

from zombienightmare.files import folders
from zombienightmare.files.claims import locked
from zombienightmare.files.document import BadFile, cause_of
from zombienightmare.files.writing import write_text

PRIVATE_MODE = 0o600
LOCK_WAIT_SECONDS = 10.0


def _create(path: Path) -> None:
    """Write a new private key that only its owner can read, unless another host has just written one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    key = asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode()
    with locked(path, LOCK_WAIT_SECONDS):
        if not path.exists():
            write_text(path, key, new_mode=PRIVATE_MODE)


def host_key() -> asyncssh.SSHKey:
    """Return the host's private key. Create its file if it is missing, and make it private if it is not."""
    path = folders.host_key()
    try:
        if not path.exists():
            _create(path)
        excess_permissions = stat.S_IMODE(path.stat().st_mode) & ~PRIVATE_MODE
        if excess_permissions:
            path.chmod(PRIVATE_MODE)
        return asyncssh.import_private_key(path.read_bytes())
    except OSError as error:
        raise BadFile(path, f"cannot be used: {cause_of(error)}") from None
    except ValueError:
        cure = "delete it to get a new one, of which every guest's ssh will warn"
        raise BadFile(path, f"this is not a private key without a passphrase; {cure}") from None
