from tests.support.matches import new_game, play, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.replay import Replay
from zombienightmare.files.saves import load_save, write_save

# The zombies smash a far window first, then wound Ted, kill Melissa, and smash the door beside Jack.
NIGHT = '''
map.ground = """
#################
W...........+....
#................
#................
#................
"""
step = 4
humans = { melissa.at = "15,4", ted.at = "11,3", jack.at = "13,1" }
zombies = { z1 = "1,1", z2 = "10,3", z3 = "16,4", z4 = "11,1" }
dice = { breach = [6, 6], hit = [1, 1], wound = [2, 6], panic = [2, 12, 2, 2, 2, 2], calm = [12, 12] }
'''
THEIR_TURN = ("z1 breach 0,1", "z2 attack ted", "z3 attack melissa", "z4 breach 12,1")


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


async def suffer(pilot):
    for command in THEIR_TURN:
        await pilot.command(command)
    await pilot.press("e")


@in_event_loop
async def test_one_headline_leads_and_the_rest_is_told_in_order():
    async with run_test(position(NIGHT), (120, 50)) as pilot:
        await suffer(pilot)
        assert "Meanwhile:  MELISSA KILLED" in pilot.screen
        recap = pilot.words.partition("Meanwhile")[2]
        assert in_order(recap, "wounds Ted", "kills Melissa", "window!", "door!", "Melissa rises")
        assert "and hits" not in recap


@in_event_loop
async def test_the_squares_are_marked_until_the_first_command():
    async with run_test(position(NIGHT)) as pilot:
        await suffer(pilot)
        assert all(sign in pilot.screen for sign in ("Zm", "MELISSA KILLED"))
        assert Square(12, 1) in pilot.session.mode.marks()
        assert not pilot.session.mode.marks().keys() & set(pilot.session.pieces().values())
        await pilot.press("l")
        assert "Meanwhile" not in pilot.screen
        assert Square(12, 1) not in pilot.session.mode.marks()


@in_event_loop
async def test_one_key_replays_their_turn_and_changes_nothing():
    async with run_test(position(NIGHT)) as pilot:
        await suffer(pilot)
        log = pilot.match.log.text
        await pilot.press("W home")
        assert ("Their turn, again" in pilot.screen, pilot.fact("melissa.status")) == (True, "alive")
        await pilot.press("end")
        assert ("That was all" in pilot.screen, pilot.fact("12,1.terrain")) == (True, "broken-door")
        await pilot.press("enter")
        assert ("MELISSA KILLED" in pilot.screen, pilot.match.log.text) == (True, log)


@in_event_loop
async def test_the_replay_begins_where_the_players_own_step_ended():
    async with run_test(new_game(zombies="easy")) as pilot:
        await pilot.press("W")
        assert "Nobody else has had a turn yet." in pilot.screen
        await pilot.press("k e enter enter")
        await pilot.sees("Turn: 2")
        await pilot.press("W home")
        assert (pilot.match.seat, pilot.match.state.turn, pilot.fact("gary.at")) == ("zombies", 1, "15,24")


@in_event_loop
async def test_a_saved_game_opens_with_its_recap_unless_the_turn_has_begun(tmp_path):
    match = position(NIGHT)
    for command in (*THEIR_TURN, *["done"] * 5):
        play(match, command)
    write_save(match, tmp_path / "fresh.toml")
    play(match, "ted wait")
    write_save(match, tmp_path / "begun.toml")
    async with run_test(load_save(tmp_path / "fresh.toml")) as pilot:
        assert ("MELISSA KILLED" in pilot.screen, Square(12, 1) in pilot.session.mode.marks()) == (
            True,
            True,
        )
    async with run_test(load_save(tmp_path / "begun.toml")) as pilot:
        assert "Meanwhile" not in pilot.screen


@in_event_loop
async def test_turns_later_the_replay_still_shows_the_whole_of_their_last_turn():
    async with run_test(new_game(zombies="easy")) as pilot:
        for turn in range(2, 6):
            await pilot.press("k e enter enter")
            await pilot.sees(f"Turn: {turn}")
        await pilot.press("W home")
        shown = pilot.app.screen
        first, last = Replay(pilot.app.screen_stack[-2].room.match).last_wait("humans")
        assert shown.replay.end < last
        assert (shown.last - shown.first, pilot.match.state.turn) == (last - first, 4)
        match = pilot.app.screen_stack[-2].room.match.copy()
    async with run_test(match) as pilot:
        for _ in range(2):
            await pilot.press("W home")
            shown = pilot.app.screen
            assert (shown.last - shown.first, pilot.match.state.turn) == (last - first, 4)
            await pilot.press("enter")
        assert shown.replay.end < last
