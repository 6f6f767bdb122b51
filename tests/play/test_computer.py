"""Computer play is bounded and can be cancelled, and a faulty bot never ends a game."""

import asyncio
import json
import sys
import threading
from unittest.mock import Mock

import pytest

from scripts.games import play_out
from tests.support.apps import hosting, running
from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.programs import PATIENCE
from tests.support.waiting import in_event_loop, until
from zombienightmare.cli.main import main
from zombienightmare.core.errors import Refused
from zombienightmare.core.game import Advice
from zombienightmare.core.match import bots
from zombienightmare.core.scenes.demo import frames
from zombienightmare.files import folders, save_folder
from zombienightmare.files.demos import all_demos
from zombienightmare.games import find_game

pytestmark = pytest.mark.slow

NO_MOVE, MOVING = "The computer has no move to offer", "The computer is moving"
YARD = 'map.ground = ",,,,,,,,,,,,"\nhumans.ted.at = "0,0"\nzombies.z1 = "11,0"\n'
EMPTY_SEAT = """
game = "twilight"
options.players = 2
map.ground = "......"
phase = "move"
moves = 4
humans.ruby.at = "0,0"
"""


def advice(text):
    return Advice(find_game().grammar.parse(text)[0])


def refused(state, rng):
    yield advice("ted unjam")


def raises(state, rng):
    raise ZeroDivisionError


def silent(state, rng):
    return iter(())


FAULTY = pytest.mark.parametrize("bot", [refused, raises, silent])


@pytest.fixture
def stub(monkeypatch):
    """Put a bot in place of some of Fillibree County's levels."""

    def install(bot, *levels):
        for level in levels or ["hard"]:
            monkeypatch.setitem(find_game().bots, level, bot)

    return install


def against_the_computer():
    match = position(YARD)
    match.setup.players["zombies"] = "hard"
    return match


def test_the_computer_finishes_a_step_from_every_frame_of_every_demo():
    tried = 0
    for demo in all_demos():
        for number, frame in enumerate(frames(demo.scene())):
            match = frame.match
            assert bots.pass_idle_steps(
                match, lambda _, match=match: match.game.seats_that_may_interrupt(match.state)
            )
            if match.seat:
                step = bots.rest_of_step(match, match.game.strongest_level, threading.Event())
                assert (bool(step.commands), step.fault) == (True, ""), (demo.name, number)
                tried += 1
    assert tried > 100


@in_event_loop
async def test_finishing_a_step_ends_though_the_other_seats_have_no_piece():
    async with run_test(position(EMPTY_SEAT)) as pilot:
        await pilot.press("F enter enter")
        await pilot.until(lambda: MOVING not in pilot.screen)
        assert pilot.match.state.turn == 2


ENDLESS_THOUGHT = """
from zombienightmare.cli.main import main
from zombienightmare.games import find_game
def think(state, rng):
    while True:
        pass
find_game().bots["hard"] = think
raise SystemExit(main())
"""


@pytest.mark.parametrize(("keys", "shown"), [(b"F\r", MOVING), (b"S", "Thinking")])
def test_quitting_does_not_wait_for_a_thinking_bot(start, keys, shown):
    term = start(program=[sys.executable, "-c", ENDLESS_THOUGHT])
    term.send(keys)
    term.wait_for(shown, PATIENCE)
    term.send("ctrl+c")
    assert term.wait_exit(PATIENCE) == 0


@in_event_loop
async def test_leaving_the_game_stops_the_thinking(stub):
    asked, released, threads = [], threading.Event(), []

    def slow(state, rng):
        threads.append(threading.current_thread())
        released.wait(PATIENCE)
        while True:
            asked.append(1)
            yield advice("ted move e")

    stub(slow)
    async with running(position(YARD)) as player:
        await player.press("F enter")
        for _ in range(100_000):  # No timer can be used, because the clock stands still while a thread works.
            if threads:
                break
            await asyncio.sleep(0)
        await player.press("q t")
        released.set()
        await player.until(lambda: not threads[0].is_alive())
    assert len(asked) == 1


@in_event_loop
async def test_a_step_that_reaches_the_bound_goes_back_to_the_player_untouched(monkeypatch):
    monkeypatch.setattr(bots, "MOST_STEP_COMMANDS", 2)
    async with run_test(new_game()) as pilot:
        logged = len(pilot.match.log)
        await pilot.press("F enter")
        await pilot.until(lambda: "no end to the step" in pilot.screen)
        assert len(pilot.match.log) == logged


@in_event_loop
async def test_endless_idle_steps_leave_the_keys_working_here_and_hosted(monkeypatch):
    match, done = position(YARD), advice("done").command
    monkeypatch.setattr(type(match.game), "automatic_command", lambda self, state: done)
    monkeypatch.setattr(type(match.game), "apply", lambda self, referee, command: None)
    async with running(match.copy()) as player:
        await player.press("x")
        assert "Looking" in player.screen
    async with hosting(match):
        logged = len(match.log)
        await until(lambda: len(match.log) > logged)


@FAULTY
@pytest.mark.parametrize("keys", ["S", "F enter"])
@in_event_loop
async def test_a_faulty_bot_hands_a_players_step_back(stub, bot, keys):
    stub(bot)
    async with run_test(position(YARD)) as pilot:
        await pilot.press(keys)
        await pilot.until(lambda: NO_MOVE in pilot.screen)
        await pilot.press("l")
        assert pilot.fact("ted.at") == "1,0"


@FAULTY
@pytest.mark.parametrize("levels", [["hard"], ["hard", "random"]])
def test_legal_commands_stand_in_for_a_faulty_bot_but_play_out_shows_the_fault(stub, bot, levels):
    stub(bot, *levels)
    match = position(YARD)
    match.setup.players.update(humans="hard", zombies="hard")
    with pytest.raises((Refused, ZeroDivisionError, StopIteration)):
        play_out(match.copy(), 100)
    bots.play_out_with_fallback(match, 50_000)
    assert match.outcome


@FAULTY
@in_event_loop
async def test_a_faulty_bots_seat_is_played_on_here_and_hosted(stub, bot):
    stub(bot)
    async with running(match := against_the_computer()) as player:
        await player.command("done")
        await player.press("enter")
        await player.until(lambda: MOVING not in player.screen)
        assert match.seat != "zombies"
    async with hosting(match := against_the_computer()) as hosted:
        guest = await hosted.join("humans")
        await guest.press(": d o n e enter enter")
        await until(lambda: match.state.turn == 2 and match.seat == "humans")
    assert hosted.reports == []


@in_event_loop
async def test_a_bot_with_no_legal_command_leaves_its_seat_to_a_player(stub, monkeypatch):
    stub(refused, "hard", "random")
    monkeypatch.setattr(bots.Computer, "end_step", lambda self: None)
    async with running(against_the_computer()) as player:
        await player.command("done")
        await player.until(lambda: NO_MOVE in player.screen)
        await player.press("h")
        assert player.fact("z1.at") == "10,0"
    async with hosting(against_the_computer()) as hosted:
        guest = await hosted.join("humans")
        await guest.press(": d o n e enter")
        await until(lambda: NO_MOVE in guest.screen)
    assert ["from the menu" in report for report in hosted.reports] == [True]


@in_event_loop
async def test_a_faulty_bot_hands_a_guests_step_back(stub):
    stub(refused)
    async with hosting(match := position(YARD)) as hosted:
        guest = await hosted.join("humans")
        await guest.press("F enter")
        await until(lambda: NO_MOVE in guest.screen)
        await guest.press("l")
    assert match.log.lines[-1].startswith("ted move e")


@pytest.mark.parametrize("fault", [ZeroDivisionError, lambda *_: advice("ted unjam")])
def test_a_faulty_interjection_is_passed_over(monkeypatch, fault):
    match = new_game()
    match.setup.players.update(humans="hard", zombies="hard")
    monkeypatch.setattr(type(match.game), "seats_that_may_interrupt", lambda self, state: ["humans"])
    monkeypatch.setattr(type(match.game), "interjection", Mock(side_effect=fault))
    assert bots.pass_idle_steps(match, lambda _: False)
    assert match.seat == "humans"


@in_event_loop
async def test_a_guests_practice_makes_no_save():
    async with hosting(new_game()) as hosted:
        guest = await hosted.join("humans")
        await guest.press("/ b r e a c h enter enter t l enter")
        assert "A zombie sets upon the" in guest.screen
        await guest.press("q q")
    assert [saved.name for saved in save_folder.saved_games()] == ["(hosted)"]


@in_event_loop
async def test_guests_are_warned_of_a_failed_save_and_cannot_replace_that_game(home):
    home.mkdir()
    folders.saves().touch()
    play_out(match := new_game(1, "cabin", humans="random", zombies="random"), 50_000)
    match.setup.players.clear()
    async with hosting(match) as hosted:
        guest = await hosted.join("humans")
        await until(lambda: "the game is not saved" in guest.screen)
        await guest.press("enter r")
        assert "Another can begin" in guest.screen
        assert str(home) not in guest.screen
        folders.saves().unlink()
        await guest.press("r")
        assert "HUMANS TO MOVE" in guest.screen or "ZOMBIES TO MOVE" in guest.screen
    assert len(save_folder.saved_games()) == 2


def test_simulate_outlasts_a_faulty_bot(stub, capsys):
    stub(refused)
    arguments = "simulate --games 1 --jobs 1 --seed 1 --map cabin --humans hard --zombies random --json"
    assert main(arguments.split()) == 0
    assert json.loads(capsys.readouterr().out)["unfinished"] == 0
