"""A hosted game's room, guests and limits, with no network."""

import asyncio
import os
from random import Random

import pytest

from scripts.games import play_out
from tests.support.apps import hosting
from tests.support.matches import new_game, position
from tests.support.soak import length
from tests.support.tables import TABLES, new_match
from tests.support.waiting import in_event_loop, until
from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.setup import PLAYER
from zombienightmare.core.orders import StandingOrder
from zombienightmare.files.record import ASSISTED
from zombienightmare.games.twilight.rules import walking
from zombienightmare.play.room import logins

MOST_EXTRA_BURSTS = 200  # A short run of random keys goes on until it has given a few commands.
DOOMED = '''
seed = 0
step = 4
map.ground = """
######
#....#
######
"""
humans.ted.at = "4,1"
zombies.z1 = "1,1"
fires = ["2,1"]
'''
TEAM = '''
game = "twilight"
map.ground = """
......
......
"""
phase = "move"
moves = 4
humans.ruby.at = "0,0"
humans.amber = { at = "5,1", hand = ["helicopter"] }
located = true
'''


@pytest.mark.parametrize("table", TABLES)
@in_event_loop
async def test_any_keys_from_any_guests_crash_nothing_and_a_watchers_change_nothing(table):
    keys = 'enter enter enter enter e e tab up down left right f s g t o r v z x i 0 escape escape p a n " S F : m'
    seed = int(os.environ.get("SEED", "7"))
    rng, bursts = Random(seed), length(10, 5000)
    async with hosting(first := new_match(table, seed, PLAYER)) as hosted:
        room = hosted.room
        guests = [await hosted.join(login) for login in (*room.match.seats, "watch")]
        for burst in range(bursts + MOST_EXTRA_BURSTS):
            if burst >= bursts and len(first.log) > 5:
                break
            guest, logged = rng.choice(guests), len(room.match.log)
            await guest.press(" ".join(rng.choices(keys.split(), k=6)))
            assert guest.guest.client.seats or len(room.match.log) == logged
            if room.match.outcome and (guest.farewell or "").startswith("You have left"):
                # The arrows and Enter can reach Quit on the last screen.
                guests[guests.index(guest)] = guest = await hosted.join(guest.guest.client.login)
            assert guest.farewell is None, hosted.reports
            await until(
                lambda guest=guest: "Thinking" not in guest.screen
            )  # No run depends on a thread's speed.
            await until(lambda: not room.computer_level or room.hurry())
        assert (
            [it for it in hosted.reports if "Another game" not in it and it != ASSISTED],
            len(first.log) > 5,
        ) == ([], True)


@in_event_loop
async def test_a_card_out_of_turn_is_its_owners_to_play_and_nobodys_to_undo():
    async with hosting(position(TEAM)) as hosted:
        room = hosted.room
        ruby, amber = await hosted.join("player1"), await hosted.join("player2")
        await ruby.press("right tab")
        assert ruby.session.selected == "ruby"
        await ruby.command("amber helicopter")
        assert "That is for player2 to decide" in await ruby.look()
        await ruby.press("escape")
        await amber.press("enter enter")
        await ruby.press("z")
        assert "Nothing to undo" in await ruby.look()
        assert room.match.log.lines[1:] == ["ruby move e", "amber helicopter"]


@in_event_loop
async def test_a_menu_out_of_turn_stays_open_while_the_other_moves():
    async with hosting(position(TEAM)) as hosted:
        room = hosted.room
        ruby, amber = await hosted.join("player1"), await hosted.join("player2")
        await amber.press("tab")
        await ruby.press("right right")
        await amber.press("enter")
        assert room.match.log.lines[-1] == "amber helicopter"


@in_event_loop
async def test_half_a_line_of_chat_is_not_taken_for_moves_when_the_turn_comes():
    async with hosting(position(TEAM)) as hosted:
        room = hosted.room
        ruby, amber = await hosted.join("player1"), await hosted.join("player2")
        await amber.press('" h e')
        await ruby.press("right e")
        await amber.press("e l enter")
        assert ("player2: heel" in await ruby.look(), room.match.log.lines[-1][:4]) == (True, "done")
        assert "roll to move" in await amber.look()


@in_event_loop
async def test_the_other_sides_standing_orders_are_not_shown():
    async with hosting(new_game()) as hosted:
        room = hosted.room
        room.match.orders |= {name: StandingOrder(Square(9, 9)) for name in ("z1", "jack")}
        humans = await hosted.join("humans")
        for name, is_shown in (("jack", True), ("z1", False)):
            humans.session.select(name)
            await humans.press("c")
            assert ("going" in humans.screen) == is_shown


@in_event_loop
async def test_the_computer_finishes_a_guests_step_and_then_gives_way():
    async with hosting(new_game()) as hosted:
        room = hosted.room
        humans, zombies = await hosted.join("humans"), await hosted.join("zombies")
        await humans.press("F enter enter")
        await until(lambda: room.match.seat == "zombies")
        assert (room.computer_level, "Waiting for the zombies" in await humans.look()) == (None, True)
        assert "Meanwhile" in await zombies.look()


@in_event_loop
async def test_in_a_return_match_each_guest_takes_the_other_side():
    match = new_game(on="forecourt", humans="normal", zombies="normal")
    play_out(match, 10_000)
    match.setup.players.clear()
    async with hosting(match) as hosted:
        room = hosted.room
        humans, zombies, watcher = [await hosted.join(login) for login in ("humans", "zombies", "watch")]
        await watcher.press("enter")
        assert ("Watch it again" in await watcher.look(), "Return match" in await watcher.look()) == (
            True,
            False,
        )
        await zombies.press('enter r b " g g')
        await humans.press("enter r")
        assert ("you: zombies" in await humans.look(), "you: humans" in await zombies.look()) == (True, True)
        assert (room.match.outcome, room.seats_of("humans")) == (None, ["zombies"])
        assert "Say: gg" in await zombies.look()
        assert logins(room.match)["humans"] == ["zombies"]  # after a restart too


@in_event_loop
async def test_a_crash_in_the_rules_costs_one_guest_a_reconnection_and_the_game_nothing(monkeypatch, home):
    async with hosting(position(TEAM)) as hosted:
        room = hosted.room
        ruby, amber = await hosted.join("player1"), await hosted.join("player2")
        await ruby.press("right")
        with monkeypatch.context() as patch:
            patch.setattr(walking, "put", lambda *it, put=walking.put: put(*it) or 1 / (it[-1].x - 2))
            with pytest.raises(ZeroDivisionError):
                await ruby.press("right")
        await until(lambda: ruby.farewell)
        assert "crashed" in ruby.farewell
        assert (room.match.state.moves, len(list((home / "crashes").iterdir()))) == (3, 1)
        await (await hosted.join("player1")).press("right")
        assert "Move 2" in await amber.look()


@in_event_loop
async def test_sixteen_may_watch_and_a_hotseat_displaces_the_players():
    async with hosting(new_game()) as hosted:
        watchers, humans = [await hosted.join("watch") for _ in range(16)], await hosted.join("humans")
        with pytest.raises(Refused, match="16 watchers"):
            await hosted.join("watch")
        watchers[0].guest.disconnected()
        await hosted.join("watch")
        await hosted.join("hotseat")
        assert "taken over" in humans.farewell


@in_event_loop
async def test_a_step_that_ends_under_the_computer_takes_its_plan_with_it():
    match = position(DOOMED)
    match.setup.players["zombies"] = "random"
    async with hosting(match) as hosted:
        room = hosted.room
        await until(lambda: match.state.turn > 1 and not room.computer_level)
        await asyncio.sleep(0.3)
        assert (match.state.turn, match.seat) == (2, "humans")


@in_event_loop
async def test_a_crash_while_finishing_a_step_gives_the_step_back(monkeypatch):
    monkeypatch.setattr("zombienightmare.play.room.rest_of_step", lambda *_: 1 / 0)
    async with hosting(new_game()) as hosted:
        room = hosted.room
        humans = await hosted.join("humans")
        await humans.press("F enter")
        await humans.sees("Play this step yourself")
        await humans.press("up")
        assert room.match.log.lines[-1].startswith("gary move n")


@in_event_loop
async def test_only_whoever_has_the_dice_rolls_them():
    match = new_match("dead-things-race", 1, "normal")
    while match.seat:
        match.play(Computer(match).command())
    match.setup.players.clear()
    async with hosting(match) as hosted:
        roller, logged = match.state.roller, len(match.log)
        other = await hosted.join(next(seat for seat in match.seats if seat != roller))
        assert f"Waiting for {roller}" in await other.look()
        await other.press(": r o l l enter")
        assert (len(match.log), f"That is for {roller}" in await other.look()) == (logged, True)
        await (await hosted.join(roller)).press("enter")
        assert match.log.lines[logged].startswith("roll")


@in_event_loop
async def test_pages_do_not_pile_up():
    async with hosting(new_game()) as hosted:
        watcher = await hosted.join("watch")
        await watcher.press("/ b r e a c h enter" + " ? enter" * 8)
        assert (len(watcher.app.pages), watcher.app.pages[0].caption) == (12, "watching")


@in_event_loop
async def test_a_guest_is_shown_a_move_only_together_with_the_news_of_it():
    async with hosting(new_game()) as hosted:
        humans, watcher = await hosted.join("humans"), await hosted.join("watch")
        before = watcher.screen
        await humans.press("k")
        watcher.app.screen.draw()  # A timer or a resize can ask for this at any moment.
        await watcher.app.input_handled()
        assert watcher.screen == before
        assert "Move 5" in await watcher.look()
