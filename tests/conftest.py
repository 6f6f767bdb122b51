import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves or settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ZOMBIENIGHTMARE_HOME", str(folder))
    return folder
