"""The screens of the short games, by their keys."""

import re

import pytest

from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.positions import CAR_PARK, FORECOURT, STREET, ZOEY, under_way
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn
from zombienightmare.tui.screens.replay import ReplayScreen

SECRETS = (
    FORECOURT
    + """humans.logger.at = "3,1"
zombies.z1.at = "6,0"
human_cards = ["bandage"]
zombie_cards = ["frenzy"]
dice.token = ["biohazard"]
"""
)


@in_event_loop
async def test_a_handover_hides_hands_and_cans_and_so_do_the_log_and_a_replay():
    def secrets():
        return {word for word in ("Bandage", "Frenzy", "biohazard", "?b") if word in pilot.screen}

    async with run_test(position(SECRETS)) as pilot:
        assert ("Over to the humans" in pilot.screen, secrets()) == (True, set())
        await pilot.press("enter")
        assert secrets() == {"Bandage"}
        await pilot.press("e")
        assert ("Over to the zombies" in pilot.screen, secrets()) == (True, set())
        await pilot.press("enter")
        assert secrets() == {"Frenzy", "biohazard"}
        await pilot.press("enter")
        assert secrets() == {"Frenzy", "?b"}
        await pilot.press("e enter enter e")
        assert ("Over to the humans" in pilot.screen, secrets()) == (True, set())
        await pilot.press("enter")
        assert ("A can is left" in pilot.screen, secrets()) == (True, {"Bandage"})
        await pilot.press("z m")
        assert ("A can is left" in pilot.screen, secrets()) == (True, set())
        pilot.app.call_later(lambda: pilot.app.open(ReplayScreen(pilot.match)))
        for _ in range(4):
            await pilot.press("right")
            assert secrets() == set()


@in_event_loop
async def test_against_the_computer_there_is_no_handover_and_its_hand_stays_hidden():
    async with run_test(new_game(1, "forecourt", zombies="normal")) as pilot:
        await pilot.press("a b c")
        await pilot.until(lambda: len(pilot.match.state.zombies) == 2)
        assert ("Humans' cards" in pilot.screen, "Zombies' cards" in pilot.screen) == (True, False)


@in_event_loop
async def test_by_mail_neither_ones_own_turn_nor_its_replay_gives_the_other_seat():
    async with run_test(new_game(1, "forecourt", humans="player", zombies="mail")) as pilot:
        await pilot.press("a b c")
        pilot.app.close_games()
        (turn,) = folders.outbox().iterdir()
        with pytest.raises(BadFile, match="your own turn"):
            read_turn(Document.read(turn))
        pilot.app.call_later(lambda: pilot.app.open(ReplayScreen(pilot.match)))
        await pilot.press("end t enter")
        assert ("Replay" in pilot.rows[0], "Zombies' cards" in pilot.screen) == (True, False)


@in_event_loop
async def test_the_computer_finishes_a_players_setup_but_not_their_first_turn():
    async with run_test(new_game(1, "main-street")) as pilot:
        await pilot.press("F enter")
        await pilot.until(lambda: not pilot.match.state.unarmed)
        await pilot.press("up")
        assert (pilot.fact("seat"), pilot.fact("louis.mp"), pilot.fact("francis.mp")) == (
            "humans",
            "2",
            "3",
        )


@in_event_loop
async def test_dead_things_waits_for_a_lucky_move_but_only_for_ones_own_character():
    text = (
        CAR_PARK
        + 'options.players = 2\nhumans.spade = { at = "0,0", luck = 2 }\nhumans.club = { at = "1,0", luck = 0 }'
    )
    match = position(text + '\nphase = "shamble"\nrolled = 5')
    match.setup.players["player2"] = "random"
    async with run_test(match) as pilot:
        assert "The zombies are about to move" in pilot.screen
        await pilot.command("club lucky-move 3,0")
        assert "for player2 to decide" in pilot.screen
        await pilot.press("tab s enter")
        assert (pilot.fact("spade.at"), pilot.fact("spade.luck"), pilot.fact("phase")) == (
            "4,0",
            "1",
            "shamble",
        )
        await pilot.press("enter")
        assert pilot.fact("phase") == "roll"


@in_event_loop
async def test_the_horde_advances_and_attacks_on_two_orders():
    horde = 'side = "zombies"\nzombies = { z1.at = "3,0", z2.at = "5,0" }\ndice.attack = [5]'
    async with run_test(position(ZOEY + horde)) as pilot:
        await pilot.press("o a o f")
        assert (pilot.fact("z1.at"), pilot.fact("z2.at"), pilot.fact("zoey.health")) == ("1,0", "4,0", "2")


@in_event_loop
async def test_the_title_offers_the_games_and_setup_seats_the_players():
    async with run_test() as pilot:
        assert "Dead Things    1-4 players, 15 min" in pilot.screen
        await pilot.press("1 n o")
        assert ("Player1" in pilot.screen, "Player2" in pilot.screen) == (True, False)
        await pilot.press("down down right up right right enter enter")
        assert pilot.match.setup.players == {"player1": "player", "player2": "normal"}


@in_event_loop
async def test_whoever_the_die_names_is_selected():
    async with run_test(new_game(3, "car-park")) as pilot:
        await pilot.press("enter " * 5)
        for _ in range(6):
            if pilot.fact("phase") != "act":
                break
            assert pilot.session.selected == pilot.fact("active")
            await pilot.press("e enter")
        assert len({event.actor for event in pilot.match.events if " acts" in event.text}) > 1


@in_event_loop
async def test_a_race_never_offers_the_computers_pieces():
    text = (
        CAR_PARK
        + 'options = { players = 2, mode = "race" }\n'
        + 'humans = { spade = { at = "0,0", luck = 2 }, club = { at = "1,0", luck = 2 } }\n'
    )
    match = position(text + 'phase = "shamble"\nrolled = 5')
    match.setup.players["player2"] = "random"
    async with run_test(match) as pilot:
        for _ in range(3):
            await pilot.press("tab")
            assert pilot.session.selected == "spade"


@in_event_loop
async def test_safe_house_points_to_the_goal_and_the_enemy_and_moves_the_group_on_one_order():
    async with run_test(new_game(1, "main-street")) as pilot:
        await pilot.press("a a a a")
        assert re.search(r"↑ the safe house, \d+ zombies", pilot.screen)
        before = {name: human.at for name, human in pilot.match.state.humans.items()}
        await pilot.press("o m enter")
        assert all(human.at != before[name] for name, human in pilot.match.state.humans.items())


@in_event_loop
async def test_a_volley_is_shown_with_its_odds_and_fired_by_one_key():
    text = f'{STREET}humans = {{ louis.at = "0,0", bill.at = "1,0" }}\nzombies = {{ z1.at = "3,0", z2.at = "4,0" }}\n'
    async with run_test(position(text + "attacking = true\ndice.attack = [6, 6]")) as pilot:
        await pilot.press("r")
        assert (pilot.screen.count("67%"), pilot.fact("zombies")) == (2, "2")
        await pilot.press("enter")
        assert pilot.fact("zombies") == "0"


@in_event_loop
async def test_fuel_runs_first_question_says_what_each_human_can_do():
    async with run_test(new_game(1, "forecourt", zombies="normal")) as pilot:
        assert "good for one kill" in pilot.words
        assert "The Nurse heals one wound, once" in pilot.words


@pytest.mark.parametrize(
    ("key", "goal", "words"),
    [
        ("1", "all four into the car", "starts at the mall's doors"),
        ("2", "into the safe house", "A UZI fires twice"),
        ("3", "fuel", "A weapon kills one"),
        ("4", "Mayor", "tile"),
    ],
)
@in_event_loop
async def test_each_game_opens_with_its_goal_and_offers_a_guided_turn(key, goal, words):
    async with run_test() as pilot:
        await pilot.press(f"{key} n enter")
        assert (goal in pilot.words, "guided first turn" in pilot.screen) == (True, True)
        await pilot.press("t")
        if "Over to" in pilot.screen:
            await pilot.press("enter")
        assert words in "".join(span.text for span in pilot.session.guidance)
        assert words in pilot.words


@in_event_loop
async def test_the_guide_leaves_after_the_first_turn():
    async with run_test(opening=lambda app: app.play(position(ZOEY), is_guided=True)) as pilot:
        assert "Everyone moves before anyone shoots" in pilot.words
        await pilot.command("done")
        await pilot.command("done")
        await pilot.until(lambda: pilot.fact("turn") == "2")
        assert not pilot.session.guidance


@pytest.mark.parametrize(("size", "across"), [((80, 24), 2), ((120, 40), 4)])
@in_event_loop
async def test_a_small_board_is_drawn_larger_when_there_is_room(size, across):
    async with run_test(new_game(1, "forecourt", zombies="normal"), size) as pilot:
        row = next(row for row in pilot.rows if row.count("O?") == 2)
        assert row.rindex("O?") - row.index("O?") == 4 * across


@pytest.mark.parametrize(("on", "has_diagonals"), [("car-park", False), ("cabin", True)])
@in_event_loop
async def test_help_shows_only_the_keys_that_the_game_has(on, has_diagonals):
    async with run_test(new_game(1, on), (120, 70)) as pilot:
        await pilot.press("?")
        assert bool(re.search(r"y +k +u", pilot.screen)) is has_diagonals
        assert bool(re.search("floor", pilot.screen)) is has_diagonals
        assert "chat" not in pilot.screen


@in_event_loop
async def test_the_log_opens_at_its_end():
    async with run_test(under_way("main-street", 200)) as pilot:
        await pilot.press("escape m")
        await pilot.sees(pilot.match.events[-1].text)
        assert "Turn 1 " not in pilot.screen


@in_event_loop
async def test_someone_who_is_held_is_not_called_hurt():
    horde = 'side = "zombies"\nzombies.z1 = { at = "4,0", kind = "smoker" }\noptions.commons = 0'
    async with run_test(position(ZOEY + horde)) as pilot:
        await pilot.command("z1 pull zoey")
        await pilot.command("done")
        assert ("Meanwhile" in pilot.screen, "hurt" in pilot.screen) == (True, False)


@in_event_loop
async def test_a_throw_starts_on_the_square_that_catches_most():
    async with run_test(position(f'{ZOEY}zombies = {{ z1.at = "4,0", z2.at = "5,0" }}')) as pilot:
        await pilot.press("enter t")
        assert "in its reach: 2" in pilot.words


@pytest.mark.parametrize(("friend", "opens_on_attack"), [("", True), ('humans.bill.at = "1,0"', False)])
@in_event_loop
async def test_the_action_menu_opens_past_an_attack_that_would_end_a_friends_move(friend, opens_on_attack):
    async with run_test(
        position(f'{STREET}humans.zoey.at = "2,0"\nzombies.z1.at = "3,0"\n{friend}')
    ) as pilot:
        await pilot.press("p y enter")
        assert ("f Attack" in pilot.screen, "▶f Attack" in pilot.screen) == (True, opens_on_attack)
