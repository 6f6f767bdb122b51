"""Guests shop between the games of a hosted campaign."""

import pytest

from tests.support.apps import hosting
from tests.support.stored import finished_chapter
from tests.support.waiting import in_event_loop, until
from zombienightmare.core.errors import Refused
from zombienightmare.files import campaigns, folders
from zombienightmare.play import shopping


@in_event_loop
async def test_each_guest_buys_for_their_own_character_and_the_next_game_has_it():
    async with hosting(match := finished_chapter()) as hosted:
        first, second = [await hosted.join(seat) for seat in match.seats]
        await first.press("enter c")
        await second.press("enter c")
        assert ("Amber 40" in second.screen, "Ruby" in second.rows[2]) == (True, False)
        await second.press("home")
        while "Driver" not in next(row for row in second.rows if "▶" in row):
            await second.press("down")
        await second.press("enter b n")
        assert (campaigns.load("Friday").party["amber"].vp, hosted.room.match is match) == (30, True)
        await first.press("n")
        await until(lambda: hosted.room.match is not match)
        assert [human.skills for human in hosted.room.match.state.turn_order] == [[], ["driver"]]


@pytest.mark.parametrize("seats", [["player2"], []])
def test_neither_a_rival_nor_a_watcher_can_spend_a_characters_points(seats):
    with pytest.raises(Refused, match="own player"):
        shopping.buy(finished_chapter(), seats, "ruby", "driver", print)


def test_a_guest_is_not_told_where_the_hosts_files_are():
    match, reports = finished_chapter(), []
    for path in folders.campaigns().glob("Friday.toml*"):
        path.write_text("[")
    with pytest.raises(Refused) as refusal:
        shopping.load(match, reports.append)
    assert ("Friday.toml" in str(refusal.value), "Friday.toml" in reports[0]) == (False, True)
