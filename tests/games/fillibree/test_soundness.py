from random import Random

import pytest

from scripts.games import play_out
from scripts.simple_plans import plans_for
from tests.support.matches import new_game, play, position
from zombienightmare.cli.main import main
from zombienightmare.core.match.bots import Computer
from zombienightmare.files.maps import find_map
from zombienightmare.games.fillibree.routes.soundness import sealable_rooms

# The door at 3,2 leads from the yard to a room. The yard's shape decides how many zombies can push on it.
PLAN = 'map.ground = """\n{}\n###+###\n#.....#\n#######\n"""\nhumans.ted.at = "1,3"'


@pytest.mark.parametrize("name", ["lambert", "farmhouse", "motel", "cabin"])
def test_no_shipped_map_has_a_room_that_can_be_sealed(name):
    assert list(sealable_rooms(new_game(on=name).state)) == []


@pytest.mark.parametrize(
    ("yard", "helpers"),
    [
        ("TTTCTTT\nTTT,TTT", 0),
        ("TTTTTTT\nC,,,,,,", 2),
        ("TC,,,,T\nT,,,,,T", 9),
        ("C,,,,,T\nT,,,,,T", None),  # These eleven squares hold a breacher and ten helpers.
    ],
)
def test_a_door_is_sound_only_with_room_for_ten_to_help(yard, helpers):
    warnings = list(sealable_rooms(position(PLAN.format(yard)).state))
    assert [f"only {helpers} zombies can help" in warning for warning in warnings] == [True] * (
        helpers is not None
    )


def test_a_horde_breaks_into_the_farmhouse_bathroom_past_a_chair():
    pieces = 'humans.melissa.at = "24,26,up"\nobjects."23,26,up" = ["chair"]\nzombies.z1 = "25,23,up"\n'
    match = position(f'map = "farmhouse"\nstep = 4\n{pieces}')
    play(match, "z1 move s s")
    assert match.state.zombies["z1"].at.touches(match.state.humans["melissa"].at)


def test_check_names_a_room_that_can_be_sealed_and_the_map_still_passes(tmp_path, capsys):
    (path := tmp_path / "mine.toml").write_text(
        find_map("farmhouse").read_text().replace("ss>##.##", "ss>#####")
    )
    assert main(["check", str(path)]) == 0
    first, second = capsys.readouterr().out.splitlines()
    assert first == f"ok {path}"
    assert "the bathroom, at 24,25,up, can be sealed: at the bathroom door, 22,26,up" in second
    play_out(match := new_game(on=path, humans="normal", zombies="normal"), 200)
    assert match.state.turn > 2


@pytest.mark.slow
def test_hiding_in_the_small_room_upstairs_with_chairs_mostly_loses():
    def loses(seed):
        match = new_game(seed, "farmhouse")
        hide, computer = plans_for(match.state)["shut in the bathroom"], Computer(match)
        while not match.outcome and match.state.killed < 3:
            if match.seat == "humans":
                for command, _ in hide(match.state, Random(0)):
                    match.play(command)
            else:
                match.play(computer.advise("normal").command if match.seat else match.automatic_command)
        return match.state.killed >= 3

    assert sum(map(loses, range(5))) >= 3
