"""What the `host` command says when it cannot start."""

import socket

import pytest

from tests.support.matches import new_game
from zombienightmare.cli.main import main
from zombienightmare.files.saves import write_save


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("chess", "unknown game 'chess'"),
        ("--zombies mail", "by mail cannot be hosted"),
        ("--free zombis", "did you mean 'zombies'"),
        ("{save} --seed 3", "for a new game"),
        ("{save}x.toml", "cannot be read"),
        ("--authorized-keys {save}", "line 1: this is not a public key"),
    ],
)
def test_bad_arguments_are_named(tmp_path, capsys, arguments, complaint):
    write_save(new_game(), save := tmp_path / "game.toml")
    assert main(["host", "--port", "0", *arguments.format(save=save).split()]) == 2
    assert complaint in capsys.readouterr().err


def test_a_port_in_use_or_a_damaged_key_is_named_and_leaves_no_save(home, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["host", "--port", str(taken.getsockname()[1])]) == 2
    assert "address already in use" in capsys.readouterr().err
    (key := home / "host" / "ssh_host_ed25519_key").write_text("damaged")
    assert main(["host", "--port", "0"]) == 2
    assert ("delete it" in capsys.readouterr().err, key.read_text()) == (True, "damaged")
    assert not (home / "saves").exists()


@pytest.mark.parametrize(
    ("sign", "installer"),
    [
        ("pipx_metadata.json", "pipx install --force"),
        ("uv-receipt.toml", "uv tool install --reinstall"),
        ("pip", "/games/python -m pip install"),
        ("nothing", "uv pip install --python /games/python"),
    ],
)
def test_without_the_extra_it_says_how_to_get_it(sign, installer, tmp_path, monkeypatch, capsys):
    (tmp_path / sign).touch()
    monkeypatch.setattr("sys.prefix", str(tmp_path))
    monkeypatch.setattr("sys.executable", "/games/python")
    monkeypatch.setattr("zombienightmare.hosting.extra.find_spec", lambda name: name == sign)
    assert main(["host"]) == 2
    assert f': {installer} --editable ".[host]"' in capsys.readouterr().err
