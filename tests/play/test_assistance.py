"""A game counts for nothing if the computer played over a quarter of a player's steps."""

from datetime import date

import pytest
from attrs import evolve

from tests.support.matches import new_game, play
from tests.support.records import resigned
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop, until
from zombienightmare.core.match.assistance import is_assisted
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.resignation import Resign
from zombienightmare.core.match.setup import PLAYER, Daily
from zombienightmare.files import record, save_folder
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.files.settings import Pace
from zombienightmare.play import daily, standings
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room


def seated(match):
    client = Client(Room(match))
    client.pace = lambda: Pace.INSTANT
    return client


def after_steps(steps, helped):
    """A game in which the humans have just ended so many steps, the first few of them by the computer."""
    match = new_game(on="cabin")
    while match.turn < steps or match.seat != "humans":
        if match.seat == "humans" and match.turn <= helped:
            match.note_computer_turn()
        match.play(match.automatic_command or Computer(match).advise("easy").command)
    play(match, "done")
    return match


@pytest.mark.parametrize(("steps", "helped", "expected"), [(4, 1, False), (3, 1, True), (3, 0, False)])
def test_a_quarter_is_allowed_and_no_more(steps, helped, expected):
    write_save(after_steps(steps, helped), path := save_folder.named("Dawn"))
    assert is_assisted(load_save(path)) is expected


def test_turns_that_can_no_longer_be_replayed_are_the_players_own():
    match = after_steps(5, 1)
    match.log.lines[2] = "nobody move n"
    assert not is_assisted(match)


@pytest.mark.parametrize("table", ["fillibree", "safe-house", "fuel-run", "twilight", "dead-things"])
@pytest.mark.parametrize("how", ["finish", "lend"])
@in_event_loop
async def test_the_computers_steps_for_a_player_are_noted(table, how):
    match = new_match(table, 1, PLAYER)
    client = seated(match)
    if match.automatic_command:
        client.play([match.automatic_command])
    seat, logged = match.seat, len(match.log)
    if how == "finish":
        client.room.finish_step(client)
    else:
        client.lend([seat])
    await until(lambda: len(match.log) > logged)
    client.room.close()
    assert (list(match.setup.computer_turns), is_assisted(match)) == ([seat], True)


@in_event_loop
async def test_the_computers_own_seat_and_a_resigned_one_are_no_assistance():
    duel, team = new_match("fillibree", 1, "easy", PLAYER), new_match("twilight", 1, PLAYER)
    clients = seated(duel), seated(team)
    clients[1].resign()
    logged = len(team.log)
    await until(lambda: duel.seat == "zombies" and len(team.log) > logged)
    for client in clients:
        client.room.close()
    assert (duel.setup.computer_turns, team.setup.computer_turns) == ({}, {})


def test_an_assisted_game_is_listed_and_counts_for_nothing():
    match = after_steps(2, 1)
    names = {"humans": "Ann", "zombies": "Bob"}
    match.setup = evolve(match.setup, names=names, daily=Daily("2026-10-31"))
    match.play(Resign("zombies"))
    record.keep(match, "A tale.")
    [entry] = entries = record.read_record().entries
    assert (entry.result.label, standings.results(entries), standings.rivalries(entries)) == (
        "assisted",
        {},
        [],
    )
    assert standings.streak(entries, date(2026, 10, 31)) == (0, 0, 0, 0)
    assert daily.text_to_share(entry.result)[0].endswith("2026-10-31 (assisted)")
    assert daily.finished_attempt(date(2026, 10, 31)) == entry
    assert record.result_of(resigned()).label == ""
