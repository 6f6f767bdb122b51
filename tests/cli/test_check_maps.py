"""What `check` says of a broken map."""

import pytest

from zombienightmare.cli.main import main
from zombienightmare.files.folders import shipped_maps
from zombienightmare.files.maps import known_maps

CABIN = known_maps()["cabin"].read_text()


def test_every_shipped_map_passes_because_a_game_starts_on_one_unchecked():
    assert main(["check", *map(str, shipped_maps().glob("*.toml"))]) == 0


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (
            "T,,,,,,,,,,,,,,,,,,,T\nC",
            "T,,,,,,,,,,,,,,,,T,,T\nC",
            "row 2, column 17: the tree blocks the truck's lane",
        ),
        ("TTTCTTTTCTTTTCTTTTCTT\nTT,", "TTTCTTTTCTTTTCTTTTTTT\nTT,", "row 0, column 16: the tree blocks"),
        (
            "#F...+...W,,,,,,T\nT,,,#?..?#",
            "#F#..+...W,,,,,,T\nT,,,#?#.?#",
            "row 13, column 5: this room cannot be reached",
        ),
        ("#?.R#", "#?.>#", "row 9, column 12: the last stair must be on both plans"),
        ("T,,T,,,,", "T,,C,,,,", "row 4, column 3: a clearing must be on the ground floor's edge"),
        ('ted = { at = "7,8", facing = "w" }', "", "lacks ted"),
        ('stop = "16,5"', 'stop = "15,5"', "due south"),
    ],
)
def test_check_explains_a_broken_map(old, new, complaint, tmp_path, capsys):
    assert old in CABIN
    (tmp_path / "map.toml").write_text(CABIN.replace(old, new, 1))
    assert main(["check", str(tmp_path / "map.toml")]) == 2
    assert complaint in capsys.readouterr().out
