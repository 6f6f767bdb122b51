"""Taking a turn back: where the game returns to, who must agree, and how it counts afterwards."""

from copy import deepcopy
from itertools import islice

import pytest
from attrs import evolve

from tests.plain.talk import talk
from tests.support.apps import hosting, running
from tests.support.matches import commands_of, new_game, play
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop, until
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.resignation import Resign, Retire
from zombienightmare.core.match.rewinding import rewound, step_starts
from zombienightmare.core.match.setup import BY_MAIL, PLAYER, Daily
from zombienightmare.core.match.tale import tale_of
from zombienightmare.files.record import result_of
from zombienightmare.files.saves import load_save, write_save


def play_some(match, count):
    """Let the computer play for the players, and return the state and events before each command."""
    players, before = match.setup.players, {}
    match.setup = evolve(match.setup, players=dict.fromkeys(match.seats, "normal"))
    for command in islice(commands_of(match), count):
        before[len(match.log)] = deepcopy(match.state), [event.text for event in match.events]
        match.play(command)
    match.setup = evolve(match.setup, players=players)
    return before


def go_on(match):
    while match.automatic_command:
        match.play(match.automatic_command)
    return match


def in_second_turn(**players):
    match = go_on(new_game(1, "cabin", **players))
    play(match, "done")
    while (match.turn, match.seat) != (2, "humans"):
        play_some(match, 1)
    return match


@pytest.mark.parametrize("table", ["fillibree", "dead-things-race", "safe-house", "twilight"])
@pytest.mark.parametrize("is_loaded", [False, True])
def test_the_game_returns_to_how_it_was_and_still_saves_replays_and_tells_its_tale(
    table, is_loaded, tmp_path
):
    match, path = new_match(table, 1, PLAYER), tmp_path / "save.toml"
    before = play_some(match, 45)
    if is_loaded:
        write_save(match, path)
        match = load_save(path)
    turns = []
    for _ in range(2):
        start = step_starts(match)[0]
        match = rewound(match, start, 7)
        turns.append(start.turn)
        told = [event.text for event in match.events if not event.text.startswith("Taken back")]
        assert (match.state, told) == before[start.log_length]
        assert (match.turn, match.seat, len(match.log)) == (start.turn, start.seat, start.log_length)
    play_some(match, 20)
    write_save(match, path)
    match = load_save(path)
    assert (Replay(match).fault, match.setup.taken_back) == ("", turns)
    match.play(Resign(match.seats[0]))
    how = (
        f"twice to turn {turns[0]}" if turns[0] == turns[1] else f"to turn {turns[0]} and to turn {turns[1]}"
    )
    assert f"The game was taken back {how}, and played on" in str(tale_of(match))


def test_the_choices_are_the_last_step_and_its_turn_but_never_the_computers_step():
    def choices(match):
        return [(start.turn, start.seat) for start in step_starts(match)]

    assert choices(in_second_turn()) == [(1, "zombies"), (1, "humans")]
    assert choices(in_second_turn(zombies="easy")) == [(1, "humans")]
    play(match := in_second_turn(), "done")
    assert choices(match) == [(2, "humans")]
    with pytest.raises(Refused, match="Nobody has moved"):
        step_starts(go_on(new_game()))


def test_a_damaged_checkpoint_is_passed_over(tmp_path):
    match = in_second_turn()
    play(match, "done")
    write_save(match, tmp_path / "save.toml")
    loaded = load_save(tmp_path / "save.toml")
    for checkpoint in loaded.checkpoints:
        checkpoint.packed = "nonsense"
    assert rewound(loaded, step_starts(loaded)[0], 1).state == in_second_turn().state


def test_a_siege_a_mailed_game_secrets_an_ending_and_a_resignation_are_never_taken_back():
    siege, over, team = in_second_turn(), in_second_turn(), new_match("dead-things-race", 1, PLAYER)
    siege.setup = evolve(siege.setup, daily=Daily("2024-03-01"))
    over.play(Resign("humans"))
    play_some(team, 12)
    start = step_starts(team)[0]
    team.play(Retire(next(seat for seat in team.seats if seat != start.seat)))
    refused = {
        "daily siege": siege,
        "by mail": new_match("fillibree", 1, PLAYER, BY_MAIL),
        "secrets": new_match("fuel-run", 1, PLAYER),
        "is over": over,
        "resignation": team,
    }
    for reason, match in refused.items():
        with pytest.raises(Refused, match=reason):
            step_starts(match)
        with pytest.raises(Refused, match=reason):
            rewound(match, start, 1)


@pytest.mark.parametrize(
    ("table", "other", "label"),
    [("fillibree", PLAYER, ""), ("fillibree", "easy", "assisted"), ("dead-things", PLAYER, "assisted")],
)
def test_only_a_game_between_two_people_still_counts(table, other, label):
    match = new_match(table, 1, PLAYER, other)
    play_some(match, 12)
    taken_back = rewound(match, step_starts(match)[0], 1)
    for each in (match, taken_back):
        each.play(Resign(each.seats[0]))
    assert (result_of(match).label, result_of(taken_back).label) == ("", label)
    assert ("taken back" in result_of(taken_back).why_not_counted) == bool(label)
    assert taken_back.return_match(1).setup.taken_back == taken_back.setup.for_another_game().taken_back == []


def test_in_plain_text_it_is_a_word_and_play_goes_on():
    lines = ["takeback now", "takeback turn", "no", "takeback turn", "yes", "takeback", "look"]
    _, usage, question, kept, _, done, refused, situation = talk(in_second_turn(), lines, terminal=True)
    assert ("rite takeback" in usage, "turn 1, before the humans moved" in question) == (True, True)
    assert ("not done" in kept, "Taken back to turn 1" in done, "Nobody has moved" in refused) == (True,) * 3
    assert "Humans move. Turn 1." in situation


@in_event_loop
async def test_at_one_keyboard_it_is_done_at_once_with_fresh_dice_and_is_saved():
    async with running(match := in_second_turn(zombies="easy")) as player:
        await player.press("q u")
        assert "will not count in the standings" in player.dialog
        await player.press("s")
        await player.sees("Taken back to turn 1, before the humans moved")
        autosave = player.app.rooms[0].autosave
        autosave.flush()
        saved = load_save(autosave.path)
        assert (saved.turn, saved.dice.drawn, saved.dice.seed != match.dice.seed) == (1, 0, True)


@in_event_loop
async def test_every_player_must_agree_and_a_watcher_has_no_say():
    async with hosting(match := in_second_turn()) as hosted:
        humans, zombies, watcher = [await hosted.join(login) for login in ("humans", "zombies", "watch")]
        await zombies.press("q u s")
        await watcher.sees("zombies asks to go back to turn 1, before the zombies moved")
        request = hosted.room.rewind_request
        request.refuse(watcher.guest.client)
        with pytest.raises(Refused, match="Only a player"):
            request.agree(watcher.guest.client, request.start)
        await humans.send(b'"wait\r')
        await humans.press("q u n")
        await zombies.sees("humans refused the request")
        assert hosted.room.match is match
        await zombies.press("q u t")
        with pytest.raises(Refused, match="no longer open"):
            request.agree(humans.guest.client, step_starts(match)[0])
        await humans.press("q u y")
        await watcher.sees("Taken back to turn 1, before the humans moved")
        assert (hosted.room.match.turn, hosted.room.match.seat) == (1, "humans")


@pytest.mark.parametrize("who_drops", [0, 1])
@in_event_loop
async def test_a_request_ends_when_a_player_drops_and_cannot_be_made_without_them(who_drops):
    async with hosting(match := in_second_turn()) as hosted:
        players = [await hosted.join(login) for login in match.seats]
        await players[0].press("q u s")
        players.pop(who_drops).guest.disconnected()
        await until(lambda: not hosted.room.rewind_request.start)
        await players[0].sees("No turn is taken back")
        await players[0].press("q u")
        assert ("nobody is here for" in players[0].words, hosted.room.match is match) == (True, True)
