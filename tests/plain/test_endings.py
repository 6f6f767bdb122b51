"""What plain text says when a match ends."""

from tests.plain.talk import talk
from tests.support.matches import new_game, position


def test_the_tale_says_what_each_person_did():
    match = position(
        'map.ground = "..d.."\nhumans.jack.at = "1,0"\nhumans.ted.at = "3,0"\nzombies.z1 = "4,0"'
    )
    *_, ending = talk(match, ["jack lock 2,0", "ted add-weight 2,0", "resign"])
    assert "Jack was still alive at the end. Locked a door.\n" in ending
    assert "Ted was still alive at the end. Held a door or window shut.\n" in ending


def test_a_return_match_says_who_won_over_both_games():
    first = new_game(5, "cabin")
    talk(first, ["resign humans"])
    *_, ending = talk(first.return_match(6), ["resign humans"])
    assert "3 points to the zombies. Over both games it is a tie, 3 to 3.\n" in ending
