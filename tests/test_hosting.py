"""A hosted game's room, guests and limits, with no network."""

import asyncio
import os
import socket
from random import Random
from unittest.mock import Mock

import pytest

from tests.support import in_event_loop, new_game, position
from tests.test_conformance import TABLES, new_match
from zombienightmare.cli import host
from zombienightmare.cli.main import main
from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.bots import Computer, play_out
from zombienightmare.core.match.match import PLAYER
from zombienightmare.core.orders import StandingOrder
from zombienightmare.core.view.text import Span
from zombienightmare.files.saves import write_save
from zombienightmare.games.twilight.rules import walking
from zombienightmare.hosting.guest import admit
from zombienightmare.hosting.link import Allowance, Easel, Link
from zombienightmare.hosting.room import Room
from zombienightmare.tui.styles import Painter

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


@pytest.fixture
def opened():
    rooms, reports = [], []

    def open_room(match):
        rooms.append(room := Room(match, None, reports.append))
        room.reports = reports
        return room

    yield open_room
    for room in rooms:
        room.autosave.close()


def join(room, login):
    return admit(room, login, Painter(), Mock())


def press(guest, keys):
    for key in keys.split():
        guest.guarded(lambda key=key: guest.press(key))


def screen(guest):
    return "\n".join(guest.painter.strip(row).text for row in guest.frame(80, 24))


async def until(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    pytest.fail("it never happened")


@pytest.mark.parametrize("table", TABLES)
@in_event_loop
async def test_any_keys_from_any_guests_crash_nothing_and_a_watchers_change_nothing(opened, table):
    keys = 'enter enter enter enter e e tab up down left right f s g t o r v z x i 0 escape escape p a n " S F : m'
    seed = int(os.environ.get("FUZZ", "7"))
    room, rng = opened(first := new_match(table, seed, PLAYER)), Random(seed)
    guests = [join(room, login) for login in (*room.match.seats, "watch")]
    for _ in range(int(os.environ.get("FUZZ", "150"))):
        guest, logged = rng.choice(guests), len(room.match.log)
        press(guest, " ".join(rng.choices(keys.split(), k=6)))
        assert guest.seats or len(room.match.log) == logged
        assert guest in room.guests, room.reports
        assert {len(row) for row in screen(rng.choice(guests)).split("\n")} == {80}
        await asyncio.gather(*guest.screen._work)  # so that no run depends on how fast a thread is
        await until(lambda: not room.level or room.hurry())
    assert ([it for it in room.reports if "Another game" not in it], len(first.log) > 5) == ([], True)


@in_event_loop
async def test_a_card_out_of_turn_is_its_owners_to_play_and_nobodys_to_undo(opened):
    room = opened(position(TEAM))
    ruby, amber = join(room, "player1"), join(room, "player2")
    press(ruby, "right tab enter enter")
    assert "That is for player2 to decide" in screen(ruby)
    press(amber, "enter enter")
    press(ruby, "z")
    assert "Nothing to undo" in screen(ruby)
    assert room.match.log.lines[1:] == ["ruby move e", "amber helicopter"]


@in_event_loop
async def test_a_menu_out_of_turn_stays_open_while_the_other_moves(opened):
    room = opened(position(TEAM))
    ruby, amber = join(room, "player1"), join(room, "player2")
    press(amber, "tab")
    press(ruby, "right right")
    press(amber, "enter")
    assert room.match.log.lines[-1] == "amber helicopter"


def test_a_wide_character_keeps_its_width_in_ascii():
    assert Painter(ascii_only=True).text(Span("é世·e\u0301")) == "???.e"


@in_event_loop
async def test_half_a_line_of_chat_is_not_taken_for_moves_when_the_turn_comes(opened):
    room = opened(position(TEAM))
    ruby, amber = join(room, "player1"), join(room, "player2")
    press(amber, '" h e')
    press(ruby, "right e")
    press(amber, "e l enter")
    assert ("player2: heel" in screen(ruby), room.match.log.lines[-1][:4]) == (True, "done")
    assert "roll to move" in screen(amber)


@in_event_loop
async def test_the_other_sides_standing_orders_are_not_shown(opened):
    room = opened(new_game())
    room.match.orders |= {name: StandingOrder(Square(9, 9)) for name in ("z1", "jack")}
    humans = join(room, "humans")
    for name, is_shown in (("jack", True), ("z1", False)):
        humans.screen.session.select(name)
        assert ("going" in screen(humans)) == is_shown


@in_event_loop
async def test_the_computer_finishes_a_guests_step_and_then_gives_way(opened):
    room = opened(new_game())
    humans, zombies = join(room, "humans"), join(room, "zombies")
    press(humans, "F enter enter")
    await until(lambda: room.match.seat == "zombies")
    assert (room.level, "Waiting for the zombies" in screen(humans)) == (None, True)
    assert "Meanwhile" in screen(zombies)


@in_event_loop
async def test_in_a_return_match_each_guest_takes_the_other_side(opened):
    match = new_game(on="forecourt", humans="normal", zombies="normal")
    play_out(match, 10_000)
    match.setup.players.clear()
    room = opened(match)
    humans, zombies, watcher = (join(room, login) for login in ("humans", "zombies", "watch"))
    press(watcher, "enter")
    assert ("Watch it again" in screen(watcher), "Return match" in screen(watcher)) == (True, False)
    press(zombies, '" g g')
    press(humans, "enter r")
    assert ("you: zombies" in screen(humans), "you: humans" in screen(zombies)) == (True, True)
    assert (room.match.outcome, join(room, "humans").seats) == (None, ["zombies"])
    assert "Say: gg" in screen(zombies)
    assert join(opened(room.match), "humans").seats == ["zombies"]  # after a restart too


@in_event_loop
async def test_a_crash_in_the_rules_costs_one_guest_a_reconnection_and_the_game_nothing(
    opened, monkeypatch, home
):
    room = opened(position(TEAM))
    ruby, amber = join(room, "player1"), join(room, "player2")
    press(ruby, "right")
    with monkeypatch.context() as patch:
        patch.setattr(walking, "put", lambda *it, put=walking.put: put(*it) or 1 / (it[-1].x - 2))
        press(ruby, "right")
    assert "crashed" in ruby.link.hang_up.call_args.args[0]
    assert (room.match.state.moves, len(list((home / "crashes").iterdir()))) == (3, 1)
    press(join(room, "player1"), "right")
    assert "Move 2" in screen(amber)


@in_event_loop
async def test_sixteen_may_watch_and_a_hotseat_displaces_the_players(opened):
    room = opened(new_game())
    watchers, humans = [join(room, "watch") for _ in range(16)], join(room, "humans")
    with pytest.raises(Refused, match="16 watchers"):
        join(room, "watch")
    watchers[0].disconnected()
    join(room, "watch")
    join(room, "hotseat")
    assert "taken over" in humans.link.hang_up.call_args.args[0]


@in_event_loop
async def test_a_step_that_ends_under_the_computer_takes_its_plan_with_it(opened):
    match = position(DOOMED)
    match.setup.players["zombies"] = "random"
    room = opened(match)
    await until(lambda: match.state.turn > 1 and not room.level)
    await asyncio.sleep(0.3)
    assert (match.state.turn, match.seat) == (2, "humans")


@in_event_loop
async def test_a_crash_while_finishing_a_step_gives_the_step_back(opened, monkeypatch):
    monkeypatch.setattr("zombienightmare.hosting.room.rest_of_step", lambda *_: 1 / 0)
    room = opened(new_game())
    press(humans := join(room, "humans"), "F enter")
    await until(lambda: room.reports)
    press(humans, "up")
    assert room.match.log.lines[-1].startswith("gary move n")


@in_event_loop
async def test_only_whoever_has_the_dice_rolls_them(opened):
    match = new_match("dead-things-race", 1, "normal")
    while match.seat:
        match.play(Computer(match).command())
    match.setup.players.clear()
    room, roller, logged = opened(match), match.state.roller, len(match.log)
    other = join(room, next(seat for seat in match.seats if seat != roller))
    assert f"Waiting for {roller}" in screen(other)
    press(other, ": r o l l enter")
    assert (len(match.log), f"That is for {roller}" in screen(other)) == (logged, True)
    press(join(room, roller), "enter")
    assert match.log.lines[logged].startswith("roll")


@in_event_loop
async def test_pages_do_not_pile_up(opened):
    press(watcher := join(opened(new_game()), "watch"), "/ b r e a c h enter" + " ? enter" * 20)
    assert (len(watcher.pages), watcher.pages[0]) == (12, watcher.screen)


def connected(room, login):
    channel = Mock(
        get_terminal_size=lambda: (80, 24, 0, 0), get_environment_bytes=dict, is_closing=lambda: False
    )
    channel.get_terminal_type.return_value = "xterm"
    link = Link(room, login, Easel(), lambda: None)
    link.connection_made(channel)
    link.session_started()
    return link, channel


@in_event_loop
async def test_a_stalled_guest_is_sent_nothing_and_then_one_frame(opened):
    room = opened(new_game())
    (player, _), (watcher, channel) = connected(room, "humans"), connected(room, "watch")
    watcher.pause_writing()
    for key in b"kjk":
        player.data_received(bytes([key]), None)
        await asyncio.sleep(0.01)
        watcher.paint()
    sent = channel.write.call_count
    watcher.resume_writing()
    await until(lambda: channel.write.call_count > sent)
    assert (sent, channel.write.call_count) == (2, 3)


@in_event_loop
async def test_a_flood_of_input_is_held_back_and_taken_in_order(opened):
    room = opened(new_game())
    link, channel = connected(room, "humans")
    link.data_received(b"\0" * 40 + b"kj", None)
    assert (channel.pause_reading.called, channel.resume_reading.called) == (True, False)
    await until(lambda: channel.resume_reading.called)
    channel.reset_mock()
    link.data_received(b"x", None)
    assert channel.pause_reading.called  # even one key lets the others have a turn
    assert [line[:11] for line in room.match.log.lines[-2:]] == ["gary move n", "gary move s"]


def test_input_is_2000_bytes_at_once_then_400_a_second_or_half_the_processor():
    allowance = Allowance(now=0)
    assert [allowance.spend(2000, 0, now=0), allowance.spend(200, 0, now=0)] == [0, 0.5]
    assert allowance.spend(200, 0, now=1) == 0
    assert allowance.spend(1, 0.25, now=1) == 0.5
    assert allowance.spend(2004, 0, now=999) == 0.01


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("chess", "unknown game 'chess'"),
        ("--zombies mail", "by mail cannot be hosted"),
        ("--free zombis", "did you mean 'zombies'"),
        ("{save} --seed 3", "for a new game"),
        ("{save}x.toml", "cannot be read"),
        ("--authorized-keys {save}", "line 1: this is not a public key"),
    ],
)
def test_bad_arguments_are_named(tmp_path, capsys, arguments, complaint):
    write_save(new_game(), save := tmp_path / "game.toml")
    assert main(["host", "--port", "0", *arguments.format(save=save).split()]) == 2
    assert complaint in capsys.readouterr().err


def test_a_port_in_use_or_a_damaged_key_is_named_and_leaves_no_save(home, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["host", "--port", str(taken.getsockname()[1])]) == 2
    assert "address already in use" in capsys.readouterr().err
    (key := home / "host" / "ssh_host_ed25519_key").write_text("damaged")
    assert main(["host", "--port", "0"]) == 2
    assert ("delete it" in capsys.readouterr().err, key.read_text()) == (True, "damaged")
    assert not (home / "saves").exists()


def test_without_the_extra_it_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setattr(host, "find_spec", lambda name: None)
    assert main(["host"]) == 2
    assert "pip install '.[host]'" in capsys.readouterr().err
