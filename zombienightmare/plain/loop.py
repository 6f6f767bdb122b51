"""Playing a match line by line until the player leaves."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from zombienightmare.core.errors import GameError, Invalid, Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.words import full_sentence
from zombienightmare.files.names import for_shell
from zombienightmare.plain.console import Console, Ended
from zombienightmare.plain.narrator import backlog_of
from zombienightmare.plain.session import Dialogue
from zombienightmare.plain.words import obey
from zombienightmare.play.autosave import RECOVERED
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room
from zombienightmare.play.seats import why_not_take_back

POLL_SECONDS = 0.002


class Farewell(NamedTuple):
    lines: Sequence[str]  # These are printed when the player leaves.
    status: int  # This is the program's exit status.


async def play(
    match: Match[Any],
    console: Console,
    autosave: Path | None = None,
    notes: Sequence[str] = (),
    news_from: int | None = None,
) -> Farewell:
    """Play and autosave a match until the player leaves, and return the last lines to print and the exit status.

    `notes` are said first. `news_from` is the place in the log where a newly opened mailed turn begins.
    """
    backlog = backlog_of(match, news_from)
    reports: list[str] = []  # These lines are printed when the player leaves.
    room = Room(match, reports.append)
    status = 0
    saving = room.start_saving(autosave)
    try:
        with suppress(Ended):
            console.say(f"{match.game.title}. Type help for the commands, or look for the situation.", *notes)
            client = Client(room)
            # Take back any seat that was given to the computer, which could otherwise play to the end unstopped.
            if lent := [seat for seat in match.seats if not why_not_take_back(room, client.login, seat)]:
                client.take_back(lent)
            await _converse(Dialogue(client, console, backlog))
    except Exception as error:
        room.recover(error)
        status = 1
    finally:
        room.close()
    if saving.warning:  # The game is not on disk, so try a temporary folder.
        reports = reports + saving.rescue()
        status = 1
    if path := saving.saved_path:
        reports.append(f"The game is saved. To go on: zombienightmare open --plain {for_shell(path)}")
    return Farewell(reports, status)


async def _converse(session: Dialogue) -> None:
    """Loop until `Ended` is raised: let the computer move, report what happened, then read and obey one line."""
    room, console = session.client.room, session.console
    assert room.autosave
    refusal = last_save_fault = ""
    match = room.match
    while True:
        if match is not room.match:  # A turn has been taken back, so what was told of it no longer holds.
            match, saved_names = room.match, session.saved_names
            # Start a fresh session, which retells only the last event.
            backlog = backlog_of(match, None)._replace(events=match.events[-1:])
            session = Dialogue(session.client, console, backlog)
            session.saved_names = saved_names
        await _let_computer_play(session)
        if session.play_on.seat and not session.question:  # The player typed `continue`, so read no line.
            try:
                session.play_on.go_on()
            except Refused as reason:
                refusal = str(reason)
            continue
        room.autosave.flush()
        session.report()
        console.say(refusal)
        if room.autosave.fault != last_save_fault:
            last_save_fault = room.autosave.fault
            console.say(last_save_fault or RECOVERED)
        try:
            refusal = ""
            obey(session, console.read())
        except Invalid as error:
            refusal = full_sentence(str(error))
        except GameError as error:
            refusal = str(error)


async def _let_computer_play(session: Dialogue) -> None:
    """Wait until a player has something to decide, so that a script always finds the same position."""
    room = session.client.room
    # `computer_level` is set while a bot is to move, and `awaited` lists the seats that the game waits for.
    while not (room.computer_fault or room.match.outcome) and (room.computer_level or not room.awaited):
        # A player hears it all afterwards, as a recap. Someone who only watches would wait until the end.
        if not session.client.seats_played:
            session.console.say(*session.narrator.events())
        room.hurry()
        await asyncio.sleep(POLL_SECONDS)
