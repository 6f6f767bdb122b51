"""What scenes cannot show of the short games: their odds, their maps and their saves."""

import json
import tomllib

import pytest

from scripts.games import load_map
from tests.support.folders import DATA
from tests.support.matches import fact, play, position
from tests.support.positions import CAR_PARK, FORECOURT, ZOEY
from zombienightmare.cli.main import main
from zombienightmare.core.errors import Refused
from zombienightmare.files.document import BadFile
from zombienightmare.files.maps import maps_for
from zombienightmare.files.saves import load_save, snapshot
from zombienightmare.games import find_game

SPADE = (
    f'{CAR_PARK}phase = "act"\nactive = "spade"\nzombies.z1.at = "1,0"\nhumans.spade = {{ at = "0,0", luck = '
)


@pytest.mark.parametrize(
    ("text", "command", "aside", "warning"),
    [
        (SPADE + "3 }", "spade attack z1", "88%", None),  # three dice at 4+
        (SPADE + "3 }", "spade attack-once z1", "50%", None),
        (SPADE + "2 }", "spade pass 2,0", "1 Luck", None),
        (SPADE + "1 }", "spade pass 2,0", "1 Luck", "fatal"),
        (SPADE + "2 }", "spade lucky-shot z1", "1 Luck", None),
        (SPADE + "1 }", "spade lucky-shot z1", "1 Luck", "fatal"),
        (CAR_PARK + 'humans.club = { at = "2,0", luck = 1 }', "club lucky-move 5,0", "1 Luck", "fatal"),
        (CAR_PARK + 'humans.club = { at = "2,0", luck = 1 }', "club lucky-move 6,0", "1 Luck", None),
        (ZOEY + 'zombies.z1.at = "4,0"', "zoey attack z1", "2-1 83%", None),
        (ZOEY + 'zombies.z1 = { at = "4,0", kind = "witch" }', "zoey attack z1", "1-2 33%", "Witch wakes"),
        (ZOEY + 'zombies.z1 = { at = "3,0", kind = "boomer" }', "zoey attack z1", "1-1 67%", None),
        (ZOEY + 'zombies.z1 = { at = "2,0", kind = "boomer" }', "zoey attack z1", "1-1 67%", "stun Zoey"),
        (ZOEY + 'zombies.z1 = { at = "4,0", kind = "witch" }', "zoey move e", "", None),
        (ZOEY + 'zombies.z1 = { at = "3,0", kind = "witch" }', "zoey move e", "", "wake the Witch"),
        (ZOEY, "zoey throw 3,0", "", None),
        (ZOEY, "zoey throw 2,0", "", "kill Zoey"),
        (ZOEY + 'humans.bill.at = "6,0"', "zoey throw 3,0", "", "Bill yet to move"),
        (FORECOURT + 'humans.kid.at = "0,1"', "kid reveal 0,0", "33%", None),
        (FORECOURT + 'humans.kid.at = "1,1"', "kid move n", "", "goo will wound"),
        (FORECOURT + 'humans.kid.at = "1,0"', "kid move e", "", "activated in the goo"),
    ],
)
def test_the_odds_and_the_warning_shown_beforehand(text, command, aside, warning):
    match = position(text)
    (order,) = match.game.grammar.parse(command)
    assert (order.why_not(match.state), order.preview(match.state).aside) == (None, aside)
    assert warning in order.warning(match.state) if warning else order.warning(match.state) is None


def test_a_name_in_a_scene_may_have_capitals():
    match = position((SPADE + "3 }").replace("spade", "Spade"))
    assert (fact(match, "active"), fact(match, "6,0.occupant"), match.seat) == ("spade", "none", "player1")


def test_revealing_a_can_or_playing_a_card_closes_undo():
    for command in ("kid move e", "dodge"):
        match = position(FORECOURT + 'humans.kid.at = "0,1"\ntokens."2,1" = "fuel"\nhuman_cards = ["dodge"]')
        play(match, "kid move e")
        assert match.can_undo
        play(match, command)
        with pytest.raises(Refused):
            match.undo()


def test_each_game_lists_only_its_own_maps():
    assert maps_for(find_game()) == ["lambert", "cabin", "farmhouse", "motel", "random", "random-small"]
    assert maps_for(find_game("fuel-run")) == ["forecourt"]


@pytest.mark.parametrize(
    ("game", "rows", "complaint"),
    [
        ("dead-things", "SSS.2E", "at least 4 of 'S'"),
        ("dead-things", "SSSS#2E", "row 0, column 0: there is no way from here to the car"),
        ("safe-house", "SSSS.HHHH#.", "row 0, column 10: there is no way from here to the safe house"),
        ("fuel-run", "BB.....\\n.......\\n.......", "needs 3 barrels"),
        ("fuel-run", "BBB#...\\n###....\\n.......", "no way from here to the barrel at 0,0"),
        ("fuel-run", "BBB....\\n.......\\n##.....", "room for 6 humans|does not fit"),
        ("safe-house", 'SSSS.HHHH"\nside = "zombies', "holds only its plan and options"),
    ],
)
def test_a_broken_map_is_explained(game, rows, complaint, tmp_path):
    (tmp_path / "map.toml").write_text(f'game = "{game}"\nground = "{rows}"\n')
    with pytest.raises(BadFile, match=complaint):
        load_map(str(tmp_path / "map.toml"))


def test_the_command_line_names_games_and_seats(capsys):
    race = "simulate dead-things --games 3 --jobs 1 --seed 1 --json --set players=2 --set mode=race --seat"
    assert main([*race.split(), "player2=hard"]) == 0
    assert list(json.loads(capsys.readouterr().out)["wins"]) == ["player1", "player2", "zombies", "tie"]
    assert main([*race.split(), "player2=player"]) == 2
    assert "needs the computer on every side" in capsys.readouterr().err
    assert main([*race.split(), "player3=hard"]) == 2
    assert "unknown seat 'player3'" in capsys.readouterr().err
    for words in (["safe-house", "tank"], ["smoker"], ["witch"]):
        assert main(["rules", *words]) == 0
        assert "See it: zombienightmare demo safe-house-" in capsys.readouterr().out
    assert main(["demo", "fuel-run", "--list"]) == 0
    assert {row[:9] for row in capsys.readouterr().out.splitlines()} == {"fuel-run-"}


@pytest.mark.parametrize(
    ("game", "turn"), [("dead-things", "2"), ("safe-house", "6"), ("fuel-run", "4"), ("twilight", "9")]
)
def test_a_save_of_format_1_opens_whole(game, turn):
    path = DATA / "formats" / f"save-1-{game}.toml"
    match, kept = load_save(path), tomllib.loads(path.read_text())
    assert fact(match, "turn") == turn
    assert [snapshot(match)[key] for key in ("state", "dice", "history")] == [
        kept[key] for key in ("state", "dice", "history")
    ]
