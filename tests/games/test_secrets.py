"""What a rival can observe depends only on what that rival may know."""

from copy import deepcopy
from random import Random

import pytest

from tests.support.folders import DATA
from tests.support.matches import fact, play, position
from tests.support.positions import fight
from tests.support.tables import SHUFFLES, new_match
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.mail import is_due
from zombienightmare.core.match.replay import Replay, play_line
from zombienightmare.files.saves import load_save
from zombienightmare.games import find_game
from zombienightmare.games.twilight.charts import Card

BAR = """
game = "twilight"
options.mode = "cut-throat"
map.ground = "########\\n#______#\\n########"
map.lots = {{ "0,0" = "bar" }}
phase = "move"
humans.ruby = {{ at = "1,1", bullets = 0, skills = ["bartender"], hand = {hand} }}
humans.amber.at = "6,1"
zombies.z1.at = "1,1"
dice.combat = [1]
"""


def go_on(match):
    """Give the commands that the game gives by itself, as every screen does."""
    while onward := match.game.automatic_command(match.state):
        match.play(onward)
    return match


@pytest.mark.parametrize(
    ("hand", "roll", "ask"),
    [
        (["adrenaline"], 2, "wound"),
        (["keys"], 2, "wound"),
        (["adrenaline"], 1, "fight"),  # Adrenaline adds 2, and a hit takes 4.
        (["keys"], 1, "fight"),
        ([], 2, "fight"),
    ],
)
def test_a_miss_waits_whenever_adrenaline_could_help_whether_or_not_it_is_held(hand, roll, ask):
    match = go_on(fight(hand, roll))
    play(match, "ruby move e e", "ruby fight")
    assert fact(match, "ask") == ask


@pytest.mark.parametrize("hand", [["molotov"], ["keys"]])
def test_a_bartenders_wound_waits_whether_or_not_a_molotov_is_held(hand):
    match = go_on(position(BAR.format(hand=hand)))
    play(match, "ruby fight")
    assert fact(match, "ask") == "wound"


def test_a_script_that_does_not_conceal_is_asked_only_when_there_is_a_choice():
    match = fight(["keys"])
    play(match, "ruby move e e", "ruby fight")
    assert fact(match, "ruby.lives") == "2"


def test_a_mailed_game_from_before_conceal_replays_and_is_not_changed_while_it_waits():
    match = load_save(DATA / "twilight-cut-throat-by-mail.toml")
    replay = Replay(match)
    # At command 304 the rules of its day threw three tiles away.
    assert replay.fault.startswith("The replay stops at command 304, which now takes other dice.")
    again, was_due, due = replay.at(0), False, 0
    for line in match.log.lines[1:304]:
        play_line(again, line, with_its_dice=True)
        if is_due(again) and not was_due:
            assert again.game.automatic_command(again.state) is None
            due += 1
        was_due = is_due(again)
    assert due > 3


def observed(match, seat):
    """Return all that a seat is shown and offered."""
    game, presenter = match.game, match.game.presenter
    view = game.seen_by(match.state, seat)
    offers = [
        [(it.label, it.refusal) for it in presenter.actions(view, {}, name).options]
        for name in game.commandable(view)[:3]
    ]
    return view, match.seat, game.automatic_command(match.state), match.outcome, match.can_undo, offers


def answer(match, command):
    try:
        return match.play(command, undoable=True)
    except Refused as reason:
        return str(reason)


def names_a_card(command):
    return getattr(command, "card", None) is not None


def tempt(state, seat, rng):
    """Give each hidden hand of Twilight a card that could answer a wound, or take all such cards from it."""
    for human in state.turn_order:
        if human.hand and find_game("twilight").controller(state, human.name) != seat:
            human.hand = [rng.choice([Card.ADRENALINE, Card.KEYS])] * len(human.hand)


@pytest.mark.parametrize("table", SHUFFLES)
@pytest.mark.parametrize("level", ["normal", "random"])
@pytest.mark.slow
def test_games_that_differ_only_in_a_hidden_hand_look_and_go_on_the_same(table, level):
    match, rng, compared = new_match(table, 5, level), Random(5), 0
    game = match.game
    for _ in range(250):
        if go_on(match).outcome:
            break
        command, twin = Computer(match).command(), match.copy()
        rival = rng.choice([seat for seat in match.seats if seat != match.seat])
        if table == "fuel-run":
            tokens = deepcopy(twin.state.tokens)
            SHUFFLES[table](twin.state, rival)
            if command.verb == "move":  # A step may turn a can over for all to see.
                twin.state.tokens = tokens
        else:
            tempt(twin.state, rival, rng)
        match.close_undo()
        if table != "fuel-run":  # The rival's own attempts are refused in the same words.
            for verb in ("adrenaline", "ammo", "cut-in"):
                own = next(it for it in match.state.humans if game.controller(match.state, it) == rival)
                [attempt] = game.grammar.parse(f"{own} {verb}")
                assert attempt.why_not(twin.state) == attempt.why_not(match.state)
        told = answer(match, command)
        if not names_a_card(command):  # Playing or discarding a card shows it to all.
            assert answer(twin, command) == told
            assert observed(twin, rival) == observed(match, rival)
            compared += twin.state != match.state
    assert compared > 100
