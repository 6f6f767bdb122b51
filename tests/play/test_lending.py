"""Giving a seat to the computer and taking it back, and the computer's pace."""

import asyncio

import pytest

from tests.support.apps import hosting
from tests.support.matches import new_game
from tests.support.pilot import run_test
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop, until
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.bots import PlannedStep
from zombienightmare.core.match.setup import PLAYER
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.files.settings import Pace, load_settings
from zombienightmare.play import attendance, seats
from zombienightmare.play.client import Client, Stage
from zombienightmare.play.room import Room, logins


def hosted(match, *names):
    room = Room(match, is_hosted=True)
    return [Client(room, name) for name in names]


@pytest.fixture
def clock(monkeypatch):
    now = [0]
    monkeypatch.setattr(attendance, "monotonic", lambda: now[0])
    return now


@in_event_loop
async def test_a_seat_taken_back_in_the_middle_of_a_step_stops_the_computer():
    humans, zombies = hosted(match := new_game(on="cabin"), "humans", "zombies")
    logged = len(match.log)
    humans.lend(["humans"])
    assert zombies.room.chat[-1].text == "The computer now plays for the humans."
    with pytest.raises(Refused, match="computer is playing"):
        humans.play(match.game.grammar.parse("done"))
    await until(lambda: len(match.log) > logged)
    humans.take_back(["humans"])
    logged = len(match.log)
    await until(lambda: len(asyncio.all_tasks()) == 1)
    assert (len(match.log), humans.stage, match.setup.lent) == (logged, Stage.MOVE, {})


@in_event_loop
async def test_the_others_decide_only_for_a_player_who_has_been_gone_a_minute(clock):
    match = new_match("fuel-run", 1, PLAYER)
    humans, zombies, watcher = hosted(match, "humans", "zombies", "watch")
    clock[0] = 500
    with pytest.raises(Refused, match="is here"):
        humans.lend(["zombies"])
    zombies.leave()
    clock[0] = 559
    with pytest.raises(Refused, match="in 1 second"):
        humans.lend(["zombies"])
    clock[0] = 560
    with pytest.raises(Refused, match="watcher"):
        watcher.lend(["zombies"])
    humans.lend(["zombies"])
    assert match.player("zombies") == match.game.strongest_level
    humans.take_back(["zombies"])
    assert (match.player("zombies"), humans.seats, humans.viewer) == (PLAYER, ["humans"], "humans")
    humans.lend(["zombies"])
    zombies.arrive()
    assert zombies.seats_played == ["zombies"]


@in_event_loop
async def test_a_lent_seat_is_still_its_owners_after_a_restart_and_in_the_next_game(tmp_path):
    [zombies] = hosted(match := new_game(), "zombies")
    before = logins(match)
    zombies.lend(["zombies"])
    write_save(match, path := tmp_path / "save.toml")
    [zombies] = hosted(match := load_save(path), "zombies")
    zombies.arrive()
    assert (logins(match), zombies.seats_played) == (before, [])
    assert match.return_match(2).seats_of(PLAYER) == ["humans", "zombies"]
    zombies.take_back(["zombies"])
    assert zombies.seats_played == ["zombies"]


@in_event_loop
async def test_at_one_keyboard_a_lent_seats_secrets_leave_the_screen():
    client = Client(Room(match := new_match("fuel-run", 1, PLAYER)))
    client.take_screen()
    client.lend([seat := match.seat])
    assert client.viewer is None
    client.take_back([seat])
    assert client.stage is Stage.HAND_OVER


@in_event_loop
async def test_the_rest_of_a_game_can_be_handed_over_at_the_instant_pace():
    async with run_test(match := new_match("fuel-run", 1, PLAYER)) as pilot:
        await pilot.press("q p down down down down down right right escape")
        assert load_settings().pace is Pace.INSTANT
        await pilot.press("q g a")
        await pilot.until(lambda: match.outcome)
    assert match.outcome.ending != "resigned"


@in_event_loop
async def test_the_slowest_player_who_is_present_sets_the_pace():
    humans, zombies, watcher = hosted(new_game(), "humans", "zombies", "watch")
    humans.pace, zombies.pace, watcher.pace = lambda: Pace.INSTANT, lambda: Pace.FAST, lambda: Pace.SLOW
    assert humans.room.attendance.pace is Pace.FAST
    zombies.leave()
    assert humans.room.attendance.pace is Pace.INSTANT


@in_event_loop
async def test_a_guest_plays_the_step_of_a_stuck_bot(monkeypatch):
    monkeypatch.setattr("zombienightmare.play.room.rest_of_step", lambda *_: PlannedStep([], "Stuck."))
    async with hosting(match := new_game(humans="normal")) as host:
        guest = await host.join("zombies")
        await guest.sees("from the menu")
        assert seats.why_not_cover(host.room, "watch")
        await guest.press("q f up")
        assert match.log.lines[-1].startswith("gary move n")
        await guest.command("done")
        assert host.room.seats_of("zombies") == ["zombies"]


@in_event_loop
async def test_a_stuck_bot_in_a_lent_seat_shows_a_rival_no_secrets(monkeypatch):
    monkeypatch.setattr("zombienightmare.play.room.rest_of_step", lambda *_: PlannedStep([], "Stuck."))
    match = new_match("fuel-run", 1, PLAYER)
    owner, rival = hosted(match, match.seat, *(seat for seat in match.seats if seat != match.seat))
    owner.lend(owner.seats)
    await until(lambda: owner.stage is Stage.MOVE)
    owner.leave()
    with pytest.raises(Refused, match="secrets"):
        seats.cover(rival.room, rival.login)
