"""The SSH library is an optional extra, which may not be installed."""

import sys
from importlib.util import find_spec
from pathlib import Path

from zombienightmare.core.errors import GameError
from zombienightmare.files.folders import PACKAGE
from zombienightmare.files.names import for_shell


def _installer() -> str:
    """Return the start of a command that installs into the environment that is running."""
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx install --force"
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return "uv tool install --reinstall"
    python = for_shell(sys.executable)
    return f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"


def require_ssh_server() -> None:
    """Raise `GameError`, with the command that installs asyncssh, if that library is missing."""
    if not find_spec("asyncssh"):
        editable = " --editable" if (PACKAGE.parent / "pyproject.toml").exists() else ""
        command = f'{_installer()}{editable} ".[host]"'
        raise GameError(f"hosting needs the extra `host`, which is asyncssh. In the game's folder: {command}")
