"""A match's undo, and its return match."""

import pytest

from tests.support.matches import fact, new_game, play, position
from zombienightmare.core.errors import Refused


def test_undo_goes_back_to_the_last_roll_and_no_further():
    match = position('map.ground = ",,,,,"\nhumans.jack.at = "0,0"\nzombies.z1 = "2,0"\ndice.hit = [6]')
    play(match, "jack move e", "jack attack z1", "jack move w e")
    assert match.log.text.endswith("jack move w\njack move e\n")
    match.undo()
    match.undo()
    assert match.log.text == "start\njack move e\njack attack z1 | hit 6\n"
    assert (fact(match, "jack.at"), fact(match, "jack.mp")) == ("1,0", "5")
    assert match.log.lines == ["start", "jack move e", "jack attack z1 | hit 6"]
    with pytest.raises(Refused, match="Nothing to undo"):
        match.undo()


def test_undo_closes_when_the_player_changes():
    match = new_game()
    play(match, "done", "done", "gary move n")
    assert match.can_undo
    play(match, "done")
    assert not match.can_undo


def test_the_return_match_swaps_players_and_carries_points():
    match = position('map.ground = ",C"\nhumans.jack.at = "0,0"\ndice.woods = [9]')
    match.setup.players["zombies"] = "random"
    play(match, "jack move e")
    second = match.return_match(seed=2)
    assert (second.player("humans"), second.player("zombies")) == ("random", "player")
    assert second.points() == {"humans": 0, "zombies": 3}
