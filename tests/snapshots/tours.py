"""The visits that the snapshots are taken on. Each is one app, and the keys that lead from screen to screen."""

import os
import time
from collections.abc import Callable
from contextlib import asynccontextmanager
from datetime import datetime
from typing import NamedTuple

from tests.support.apps import FULL_COLOUR, hosting, running
from tests.support.matches import new_game, position
from tests.support.positions import ON_THE_STAIRS, SEARCHING, finished_game, under_way
from tests.support.records import recorded
from tests.support.stored import finished_chapter
from zombienightmare.core.match.setup import Daily
from zombienightmare.files import folders, save_folder
from zombienightmare.files.record import read_record
from zombienightmare.files.saves import write_save
from zombienightmare.files.settings import Colours
from zombienightmare.hosting.own_screen import invitation
from zombienightmare.tui.terminal.abilities import TerminalCapabilities

ASCII, NO_COLOUR = TerminalCapabilities(ascii_only=True), TerminalCapabilities(Colours.NONE)
SIEGE = '''
map.ground = """
TTTTTTTTTTTTTT
T,,,,,,,,,,,,T
T,#####,,,,,,T
T,#.?.W,,,,,,T
T,#...#,,,,,,T
T,##D##,,,,,,T
T,,,,,,,,,,,,T
TTTTTTTTTTTTTT
"""
humans.jack = { at = "5,3", carries = ["pistol", "knife", "medkit"], equipped = "pistol", wounds = ["left-leg"] }
humans.ted.at = "3,4"
zombies = { z1 = "8,3", z2 = "10,3", z3 = "4,6" }
fires = ["11,6"]
'''


class Tour(NamedTuple):
    visit: Callable  # Given a size, it returns a context manager that yields a player.
    stops: dict[str, str]  # Each snapshot's name, with the keys that lead to it from the one before.


def playing(make_match, abilities=FULL_COLOUR):
    return lambda size: running(make_match(), size, abilities=abilities)


def at_title(abilities=FULL_COLOUR):
    return lambda size: running(size=size, abilities=abilities)


def with_saves(size):
    for day, (name, on) in enumerate({"Dawn": "cabin", "Friday night": "town"}.items(), start=1):
        write_save(new_game(1, on), path := save_folder.named(name))
        when = time.mktime((2024, 3, day, 21, 30, 0, 0, 0, -1))  # This is local time, as the screen's is.
        os.utime(path, (when, when))
    return running(size=size)


def with_record(size):
    names = {"humans": "Ann", "zombies": "Bob"}
    recorded("zombies", names=names, map_title="The hunting cabin")
    recorded("humans", "main-street", {"zombies": "normal"})
    recorded("zombies", players={"zombies": "normal"}, daily=Daily("2024-03-01"))
    for hour, entry in enumerate(reversed(read_record().entries)):
        path, when = entry.folder / "result.toml", datetime(2024, 3, 1, 20 + hour).astimezone()
        path.write_text(path.read_text().replace(entry.result.finished, when.isoformat()))
    return running(size=size)


def with_campaign(size):
    folders.campaigns().mkdir(parents=True)
    text = 'game = "twilight"\nresults = []\n[party.ruby]\nvp = 40\n'
    (folders.campaigns() / "Friday.toml").write_text(text)
    return running(size=size)


@asynccontextmanager
async def unable_to_save(size):
    folders.saves().parent.mkdir()
    folders.saves().touch()  # A file where the folder belongs stops even root from saving.
    async with running(new_game(), size) as player:
        await player.sees("The autosave failed")
        yield player


def as_guest(login):
    @asynccontextmanager
    async def visit(size):
        async with hosting(new_game()) as hosted:
            rival, player = await hosted.join("zombies"), await hosted.join(login, size)
            await rival.send(b'"We are coming.\r')
            await player.sees("We are coming.")
            yield player

    return visit


@asynccontextmanager
async def as_guest_after_a_chapter(size):
    async with hosting(finished_chapter()) as hosted:
        yield await hosted.join("player1", size)


class FixedHost:
    """Stands in for the server, whose codes, key and port would differ every time."""

    is_local, reports = True, ["A wrong code for zombies, from 127.0.0.1."]

    async def open(self, room, *_):
        self.room, self.close, room.is_hosted = room, room.close, True

    def invitations(self):
        return {
            login: invitation(self.room, login, "127.0.0.1", 2222, "SHA256:key", "code")
            for login in ("zombies", "watch")
        }


@asynccontextmanager
async def about_to_host(size):
    async with running(new_game(), size) as player:
        player.app.new_host = FixedHost
        yield player


TOURS = {
    "title": Tour(
        at_title(),
        {
            "title": "",
            "new-game": "n",
            "setup": "o",
            "setup-changed": "down down right down right",
            "load-nothing": "r escape escape l",
            "preferences": "escape p",
            "cover": "escape 1",
            "campaign-name": "escape 4 c",
        },
    ),
    "record": Tour(with_record, {"record": "o", "record-tale": "t", "daily-finished": "escape escape s"}),
    "new-farm": Tour(at_title(), {"daily": "s", "new-farm": "escape n f", "names": "p"}),
    "opening": Tour(at_title(), {"opening": "n enter", "opening-people": "enter", "opening-aims": "enter"}),
    "opening-twilight": Tour(at_title(), {"new-game-twilight": "4 n", "opening-twilight": "enter"}),
    "opening-ascii": Tour(at_title(ASCII), {"new-game-ascii": "n", "opening-ascii": "enter enter"}),
    "learning": Tour(
        at_title(),
        {
            "reference": "r",
            "reference-search": "breach",
            "demos": "escape d",
            "demo": "enter right right",
            "lessons": "escape escape t",
            "tutorial": "enter",
        },
    ),
    "sandbox": Tour(
        at_title(),
        {
            "sandbox": "x p enter left space right right space up up p te enter enter enter escape left p ch enter",
            "sandbox-things": "p",
            "sandbox-piece": "escape right enter",
            "sandbox-menu": "escape q",
            "sandbox-check": "c",
            "sandbox-help": "escape ?",
            "sandbox-caption": "escape s door enter",
            "sandbox-playing": "escape E z",
            "sandbox-roll": "#",
        },
    ),
    "saves": Tour(
        with_saves,
        {"title-continue": "", "load": "l", "load-rename": "r", "load-delete": "escape x"},
    ),
    "campaign": Tour(with_campaign, {"campaigns": "4 c", "shop": "enter", "shop-buy": "down " * 6 + "enter"}),
    "fillibree": Tour(
        playing(new_game),
        {
            "fillibree": "",
            "game-look": "x h j j",
            "game-go-to": "escape t k k l",
            "game-pick": "escape p",
            "game-orders": "escape o",
            "game-overlay": "escape v",
            "game-upstairs": "v v v <",
            "game-whole-map": "< 0",
            "game-command": "escape : gary space mo",
            "game-warning": "escape k e",
            "game-zombies": "enter",
            "game-menu": "q",
            "save-as": "s Dawn",
            "help": "escape ?",
            "log": "escape m",
        },
    ),
    "siege": Tour(
        playing(lambda: position(SIEGE)),
        {
            "game-actions": "enter",
            "game-inventory": "escape i",
            "game-wounds": "i",
            "game-aim": "i f",
            "game-shot": "enter !",
        },
    ),
    "stairs": Tour(
        playing(lambda: position(ON_THE_STAIRS)),
        {"game-stairs": "", "game-finish": "F", "game-recap": "escape e enter o a e", "last-turn": "W end"},
    ),
    "jobs": Tour(
        playing(lambda: position(SEARCHING)), {"game-refused": "enter +", "game-find": "escape escape o e"}
    ),
    "computer": Tour(playing(lambda: new_game(humans="easy")), {"game-computer": ""}),
    "ending": Tour(
        playing(finished_game),
        {"game-over": "", "ending": "enter", "ending-tale": "right", "replay": "w down right"},
    ),
    "unsaved": Tour(unable_to_save, {"game-unsaved": "", "unsaved": "ctrl+c", "unsaved-elsewhere": "s"}),
    "dead-things": Tour(playing(lambda: under_way("car-park", 12)), {"dead-things": ""}),
    "safe-house": Tour(playing(lambda: under_way("main-street", 8)), {"safe-house": ""}),
    "fuel-run": Tour(playing(lambda: under_way("forecourt", 40)), {"game-handover": "", "fuel-run": "enter"}),
    "twilight": Tour(playing(lambda: new_game(1, "town")), {"twilight": "", "twilight-placing": "enter"}),
    "guest": Tour(
        as_guest("humans"),
        {"guest": "", "guest-typing": '" Let space them', "guest-menu": "enter q", "chat": "c"},
    ),
    "host": Tour(about_to_host, {"host": "q i", "host-invitation": "enter", "host-menu": "enter q"}),
    "host-new": Tour(at_title(), {"host-which-game": "h", "host-new-game": "4"}),
    "guest-shop": Tour(as_guest_after_a_chapter, {"guest-shop": "enter c"}),
    "guide": Tour(at_title(), {"guide": "1 n enter t"}),
    "watcher": Tour(as_guest("watch"), {"watcher": ""}),
    "title-ascii": Tour(at_title(ASCII), {"title-ascii": ""}),
    "title-no-colour": Tour(at_title(NO_COLOUR), {"title-no-colour": ""}),
    "game-ascii": Tour(playing(new_game, ASCII), {"game-ascii": "", "game-actions-ascii": "enter"}),
    "game-no-colour": Tour(
        playing(new_game, NO_COLOUR), {"game-no-colour": "", "game-actions-no-colour": "enter"}
    ),
}
