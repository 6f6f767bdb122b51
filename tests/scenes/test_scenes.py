"""The rules, clause by clause: each file under scenes/ is one test."""

from pathlib import Path

import pytest

from zombienightmare.core.scenes.script import Expect, Refuse
from zombienightmare.files.document import Document
from zombienightmare.files.scenes import read_scene

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("name", sorted(str(path.relative_to(FOLDER)) for path in FOLDER.rglob("*.toml")))
def test_scene_holds(name):
    scene = read_scene(Document.read(FOLDER / name))
    assert any(isinstance(cue, Expect | Refuse) for _, cue in scene.script), "the scene checks nothing"
    match = scene.check()
    scene.game.validate(match.state)
