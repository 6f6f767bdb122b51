"""Finding what a sandbox has saved by its name, and printing it."""

import shlex

import pytest

from zombienightmare.cli.main import main
from zombienightmare.files.maps import known_maps
from zombienightmare.games import find_game
from zombienightmare.play.sandbox import MAP, SCENE, Sandbox, Script, Version, place_for

LEANING = {
    "map": {"ground": ",,d.."},
    "humans": {"ted": {"at": "3,0", "holding": "2,0"}},
}


def saved(name, script=""):
    sandbox = Sandbox(find_game(), Version(LEANING, Script(script)))
    sandbox.save_scene(place_for(SCENE, name), "Mine")
    return sandbox


@pytest.mark.parametrize("name", ["door", "My Door", "twilight two", "holding", "twilight", "./here.toml"])
def test_the_command_that_is_given_after_saving_shows_that_scene(name, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = shlex.split(saved(name).how_to_use(SCENE).partition("zombienightmare ")[2].replace("\\", "/"))
    assert main([*words, "--plain"]) == 0
    assert capsys.readouterr().out.startswith("== Mine ==")


def test_a_scene_is_found_by_name_but_hides_no_demo_and_no_file(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert saved("door").how_to_use(SCENE).endswith(" demo door")
    saved("holding")
    assert main(["check", "door"]) == main(["demo", "holding", "--plain"]) == 0
    assert "Mine" not in capsys.readouterr().out
    assert Sandbox.named("door").title == "Mine"
    (tmp_path / "door").write_text("[")
    assert main(["check", "door"]) == 2


def test_a_map_with_bare_edges_passes_with_a_warning_for_each(capsys):
    sandbox = Sandbox.from_file(known_maps()["cabin"])
    with sandbox.editing() as data:
        first, *rest = data["map"]["ground"].split()
        data["map"]["ground"] = "\n".join([first, *(row.replace("C", "T") for row in rest)])
    sandbox.save_map(place_for(MAP, "north"))
    assert sandbox.how_to_use(MAP).endswith(" play fillibree --map north")
    assert main(["check", "north"]) == 0
    warned = [row.split()[2] for row in capsys.readouterr().out.splitlines() if "no clearing" in row]
    assert sorted(warned) == ["east", "south", "west"]


def test_plain_text_says_who_leans_and_where_a_run_of_passes_ends(capsys):
    saved("door", "done\n")
    assert main(["demo", "door", "--plain"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "Ted at 3,0, leaning on the closet door at 2,0" in text
    assert "> done Nothing happens. Now: Step 4: Zombies move." in text
