"""What differs on Windows, on other file systems and on other versions of Python."""

import errno
import os
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from zombienightmare.core.errors import Invalid
from zombienightmare.files import folders, save_folder, writing
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.names import for_shell, is_path
from zombienightmare.hosting.identity import host_key


@pytest.mark.parametrize(
    ("platform", "path", "word"),
    [
        ("win32", r"C:\Users\zoë\a-1.toml", r"C:\Users\zoë\a-1.toml"),
        ("win32", r"C:\Ann Lee\a.toml", r'"C:\Ann Lee\a.toml"'),
        ("win32", r"C:\R&D\ted's.toml", '"C:\\R&D\\ted\'s.toml"'),
        ("linux", "/ann lee/a.toml", "'/ann lee/a.toml'"),
    ],
)
def test_a_printed_path_is_quoted_for_the_systems_shell(platform, path, word, monkeypatch):
    monkeypatch.setattr("sys.platform", platform)
    assert for_shell(path) == word


@pytest.mark.parametrize(("separator", "is_a_path"), [("\\", True), ("/", False)])
def test_a_backslash_makes_a_path_only_on_windows(separator, is_a_path, monkeypatch):
    monkeypatch.setattr("zombienightmare.files.names.os", SimpleNamespace(sep=separator))
    assert (is_path(r"games\night"), is_path("games/night"), is_path("night")) == (is_a_path, True, False)


@pytest.mark.parametrize("name", ["con", "NUL", "com1", "Lpt9"])
def test_only_windows_refuses_the_name_of_a_device(name, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    assert save_folder.named(name).stem == name
    monkeypatch.setattr("sys.platform", "win32")
    assert save_folder.named(f"{name}0").stem == f"{name}0"
    with pytest.raises(Invalid, match="for a device"):
        save_folder.named(name)


@pytest.mark.parametrize("step", ["replace", "read_bytes"])
@pytest.mark.parametrize(("refusals", "kept"), [(2, "new"), (3, "old")])
def test_a_write_waits_a_while_for_a_scanner(step, refusals, kept, tmp_path, monkeypatch):
    (path := tmp_path / "game.toml").write_text("old")
    real, errors = getattr(Path, step), [PermissionError(errno.EACCES, "Access is denied")] * refusals

    def scanned(*arguments):
        if errors:
            raise errors.pop()
        return real(*arguments)

    monkeypatch.setattr(Path, step, scanned)
    monkeypatch.setattr(writing, "RETRY_SECONDS", (0, 0))
    with nullcontext() if kept == "new" else pytest.raises(BadFile, match="access is denied"):
        writing.write_text(path, "new")
    assert path.read_text() == kept


def test_the_hosts_key_needs_no_hard_link(monkeypatch):
    monkeypatch.delattr(os, "link")
    assert host_key().get_fingerprint() == host_key().get_fingerprint()
    assert list(folders.host_key().parent.iterdir()) == [folders.host_key()]


@pytest.mark.unix
def test_a_private_file_is_private_before_it_is_opened(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "chmod", lambda *_: None)
    writing.write_text(path := tmp_path / "key", "secret", new_mode=0o600)
    assert path.stat().st_mode & 0o777 == 0o600


def test_every_python_reads_toml_1_1():
    assert Document.parse(Path("scene.toml"), "gary = {\n  mp = 1,\n}").data == {"gary": {"mp": 1}}
