"""From the title screen to the board: the plain choices, and the opening."""

import pytest

from tests.support.apps import running
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders
from zombienightmare.files.maps import known_maps
from zombienightmare.tui.widgets.scrolling import Scroller


@pytest.mark.parametrize(
    ("keys", "players"),
    [
        ("n", {"humans": "player", "zombies": "player"}),
        ("n down", {"humans": "player", "zombies": "normal"}),
        ("n down down", {"humans": "normal", "zombies": "player"}),
        ("1 n down down", {"player1": "player", "player2": "player", "player3": "player"}),
        ("1 n up", {"player1": "player", "player2": "normal"}),
        ("4 n up", {"player1": "player"}),
    ],
)
@in_event_loop
async def test_one_line_seats_the_players(keys, players):
    async with run_test() as pilot:
        await pilot.press(f"{keys} enter escape")
        assert pilot.match.setup.players == players


@in_event_loop
async def test_the_short_night_is_in_the_cabin_and_its_opening_names_its_own_militia_turn():
    async with run_test() as pilot:
        await pilot.press("n")
        assert "● Long night The Lambert farm" in pilot.words
        await pilot.press("right")
        assert "● Short night The hunting cabin" in pilot.words
        await pilot.press("enter")
        assert "The hunting cabin. Six people" in pilot.words
        await pilot.press("enter")
        for name in ("Gary Masters", "Jack Elbert", "Jeff Havelock", "Jennifer Lambert", "Melissa Galliston"):
            assert name in pilot.screen
        await pilot.press("left")
        assert "1 of 3" in pilot.screen
        await pilot.press("enter enter")
        assert "From turn 20, a 6 on one die" in pilot.screen
        assert "Winner humans humans humans tie zombies zombies zombies Points 3 2 1 0 1 2 3" in pilot.words
        assert not pilot.app.rooms
        await pilot.press("enter")
        assert pilot.match.state.options.militia_turn == 20


@in_event_loop
async def test_choices_pass_to_the_options_and_back():
    async with run_test() as pilot:
        await pilot.press("n down right o down down right down left escape")
        assert "As set in the options" in pilot.screen
        assert "Your options: militia arrival turn 19." in pilot.words
        await pilot.press("enter enter enter")
        assert "From turn 19," in pilot.screen
        await pilot.press("escape")
        assert pilot.match.setup.players == {"humans": "player", "zombies": "hard"}


@in_event_loop
async def test_any_number_of_maps_is_listed_and_a_broken_one_says_why_it_cannot_start():
    folders.own_maps().mkdir(parents=True)
    for name in "abcdef":
        text = known_maps()["cabin"].read_text().replace("The hunting cabin", f"[b]Hut {name}")
        (folders.own_maps() / f"{name}.toml").write_text(text)
    (folders.own_maps() / "torn.toml").write_text("ground = ")
    async with run_test() as pilot:
        await pilot.press("n left left left enter")
        assert "○ Short night [b]Hut f" in pilot.words
        assert "not valid TOML" in pilot.words
        await pilot.press("left enter")
        assert "[b]Hut f. Six people" in pilot.words


@pytest.mark.parametrize(
    ("keys", "aim"),
    [
        ("n enter", "Harold"),
        ("n enter enter", "Ted Neeson"),
        ("n enter enter enter", "only 28% live"),  # Ten of the 36 throws of two dice are 9 or more.
        ("1 n enter", "Get all four into the car."),
        ("1 n down o down down down down right enter", "the first player whose own character"),
        ("2 n enter", "Leave no survivor on their feet."),
        ("3 n enter", "carry it off the left or the right edge"),
        ("4 n enter", "Time runs out after round 24. The team can bear 1 death"),
        ("4 n right enter", "Be the first to clear the centre of the helipad, or make 25 kills."),
        ("4 n left enter", "carry supplies back"),
    ],
)
@in_event_loop
async def test_each_page_of_each_opening_fits_80x24_and_follows_the_options(keys, aim):
    async with run_test() as pilot:
        await pilot.press(keys)
        assert aim in pilot.words
        assert [leaf.max_scroll_y for leaf in pilot.app.screen.query(Scroller) if leaf.display] == [0]


@in_event_loop
async def test_a_click_chooses_a_map_and_turns_a_page():
    async def click(text):
        y = next(y for y, row in enumerate(player.rows) if text in row)
        place = f"0;{player.rows[y].index(text) + 1};{y + 1}"
        await player.send(f"\x1b[<{place}M\x1b[<{place}m".encode())

    async with running() as player:
        await player.press("n")
        await click("The Starlite motel")
        await player.press("enter")
        await click("The Starlite motel")
        assert "2 of 3" in player.screen
