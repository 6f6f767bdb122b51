"""The screens of the short games, by their keys."""

import pytest

from tests.support.apps import running
from tests.support.matches import new_game, position
from tests.support.positions import CAR_PARK, FORECOURT, ZOEY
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
        return {word for word in ("Bandage", "Frenzy", "biohazard", "?b") if word in player.screen}

    async with running(position(SECRETS)) as player:
        assert ("Over to the humans" in player.screen, secrets()) == (True, set())
        await player.press("enter")
        assert secrets() == {"Bandage"}
        await player.press("e")
        assert ("Over to the zombies" in player.screen, secrets()) == (True, set())
        await player.press("enter")
        assert secrets() == {"Frenzy", "biohazard"}
        await player.press("enter")
        assert secrets() == {"Frenzy", "?b"}
        await player.press("e enter enter e")
        assert ("Over to the humans" in player.screen, secrets()) == (True, set())
        await player.press("enter")
        assert ("A can is left" in player.screen, secrets()) == (True, {"Bandage"})
        await player.press("z m")
        assert ("A can is left" in player.screen, secrets()) == (True, set())
        player.app.call_later(lambda: player.app.open(ReplayScreen(player.match)))
        for _ in range(4):
            await player.press("right")
            assert secrets() == set()


@in_event_loop
async def test_against_the_computer_there_is_no_handover_and_its_hand_stays_hidden():
    async with running(new_game(1, "forecourt", zombies="normal")) as player:
        await player.press("enter enter enter")
        await player.until(lambda: len(player.match.state.zombies) == 2)
        assert ("Humans' cards" in player.screen, "Zombies' cards" in player.screen) == (True, False)


@in_event_loop
async def test_by_mail_neither_ones_own_turn_nor_its_replay_gives_the_other_seat():
    async with running(new_game(1, "forecourt", humans="player", zombies="mail")) as player:
        await player.press("enter enter enter")
        player.app.close_games()
        (turn,) = folders.outbox().iterdir()
        with pytest.raises(BadFile, match="your own turn"):
            read_turn(Document.read(turn))
        player.app.call_later(lambda: player.app.open(ReplayScreen(player.match)))
        await player.press("end t enter")
        assert ("Replay" in player.rows[0], "Zombies' cards" in player.screen) == (True, False)


@in_event_loop
async def test_the_computer_finishes_a_players_setup_but_not_their_first_turn():
    async with running(new_game(1, "main-street")) as player:
        await player.press("F enter")
        await player.until(lambda: not player.match.state.unarmed)
        await player.press("up")
        assert (player.fact("seat"), player.fact("louis.mp"), player.fact("francis.mp")) == (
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
    async with running(match) as player:
        assert "The zombies are about to move" in player.screen
        await player.command("club lucky-move 3,0")
        assert "for player2 to decide" in player.screen
        await player.press("tab s enter")
        assert (player.fact("spade.at"), player.fact("spade.luck"), player.fact("phase")) == (
            "2,0",
            "1",
            "shamble",
        )
        await player.press("enter")
        assert player.fact("phase") == "roll"


@in_event_loop
async def test_the_horde_advances_and_attacks_on_two_orders():
    horde = 'side = "zombies"\nzombies = { z1.at = "3,0", z2.at = "5,0" }\ndice.attack = [5]'
    async with running(position(ZOEY + horde)) as player:
        await player.press("o a o f")
        assert (player.fact("z1.at"), player.fact("z2.at"), player.fact("zoey.health")) == ("1,0", "4,0", "2")


@in_event_loop
async def test_the_title_offers_the_games_and_setup_seats_the_players():
    async with running() as player:
        assert "Dead Things    1-4 players, 15 min" in player.screen
        await player.press("1 n o")
        assert ("Player1" in player.screen, "Player2" in player.screen) == (True, False)
        await player.press("down down right up right right enter enter")
        assert player.match.setup.players == {"player1": "player", "player2": "normal"}
