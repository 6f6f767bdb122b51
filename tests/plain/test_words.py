"""What each word of plain text says and does."""

import re
from random import Random

import pytest
from attrs import evolve

from tests.plain.talk import talk
from tests.support.matches import fact, new_game, position
from tests.support.tables import SHUFFLES, every_table, new_match
from zombienightmare.core.match.setup import Loan
from zombienightmare.core.state import piece_squares
from zombienightmare.files import folders
from zombienightmare.files.saves import load_save
from zombienightmare.games import all_games
from zombienightmare.plain.words import SYNONYMS, WORDS

ROOM = """
map.ground = '''
.........
.........
.........
'''
humans.jack = { at = "0,0", carries = ["bat"], equipped = "bat" }
humans.ted.at = "0,1"
zombies.z1 = "3,0"
fires = ["2,2"]
"""
LOOKS = ["look", "actions", "threats", "inventory", "choices", "log"]


def test_no_word_hides_a_name_or_any_verb_but_help_and_strike():
    for game in all_games():
        words = {*WORDS, *SYNONYMS}
        assert words & set(game.grammar.verbs) <= {"help", "strike"}
        assert not any(map(game.grammar.is_name, words))


def test_help_is_a_verb_in_safe_house_only_with_a_name():
    match = position(
        'game = "safe-house"\nmap.ground = "....HH"\nhumans = { zoey.at = "0,0", bill.at = "1,0" }'
    )
    _, alone, _, named = talk(match, ["help", "zoey", "help bill"])
    assert "quit: save and leave" in alone
    assert named.strip() == match.game.why_not(match.state, match.game.grammar.parse("zoey help bill")[0])


def test_the_board_is_described():
    lines = ["look", "look jack", "look 2, 2", "around ted", "look fire", "threats", "map", "look 9,0"]
    _, look, jack, square, around, found, threats, drawing, outside = talk(position(ROOM), lines)
    assert "Humans: Jack at 0,0 and Ted at 0,1.\nZombies: Z1 at 3,0." in look
    assert "Z1 at 3,0, 3 east" in jack
    assert "On fire" in square
    assert "North 0,0: Jack." in around
    assert "2,2, 2 south and 2 east" in found
    assert "Jack and Ted in reach from the parlour." in threats
    assert re.search(r"^  0 J.\. \. Z1", drawing, re.MULTILINE)
    assert outside == "9,0 is off the map.\n"


def test_a_walk_is_told_listed_with_odds_and_undone():
    match = position(ROOM)
    _, walk, actions, undone = talk(match, ["go jack 2,0", "actions", "undo"])
    assert "Jack is at 2,0, facing east" in walk
    assert re.search(r"^jack attack z1: \d+%: one die needs", actions, re.MULTILINE)
    assert "Undone: jack move e e." in undone
    assert fact(match, "jack.at") == "0,0"


@pytest.mark.parametrize(
    "command", ["jack attack ted", "ted move se e", "done", "finish", "go ted 2,2 risky"]
)
def test_a_warning_needs_a_yes_at_a_terminal_and_none_in_a_pipe(command):
    def played(*answers, terminal):
        match = position(ROOM)
        said = talk(match, [command, *answers], terminal=terminal)
        assert "Warning" in said[1]
        return match.log.lines

    meant = played(terminal=False)
    assert played("yes", terminal=True) == meant
    for answer in ([], [""], ["no"], [command]):
        assert len(played(*answer, terminal=True)) < len(meant)


def test_a_bad_line_is_answered_and_changes_nothing():
    lines = ["jakc move e", "jack fly", "7", "go", "go jack", "99", "orders x", "log x", "map up", "save a.b"]
    lines += [
        "look z9",
        "actions jack fly",
        "inventory x",
        "rules qqqqq",
        "undo",
        "around 1 2",
        "yes",
        "look ,",
    ]
    match = position(ROOM)
    said = talk(match, [*lines, "jack move e"])
    assert all(said)
    assert match.log.lines[1:] == ["jack move e"]


def test_the_horde_moves_by_orders():
    match = new_game(5, "cabin")
    before = dict(piece_squares(match.state))
    said = talk(match, ["done", "orders", "send all jack", "done", "done", "orders advance"])
    assert "1. Advance" in said[2]
    assert "Moved:" in said[3]
    assert all(match.state.zombies[name].at != before[name] for name in ("harold", "elden"))


def test_a_question_takes_a_number_a_square_or_its_command():
    match = new_match("dead-things", 5, "player")
    opening, *_ = talk(match, ["4", "2,0", "place 3,0"])
    assert "4. 0,0. Command: place 0,0" in opening
    assert match.log.lines[1:] == ["place 0,0", "place 2,0", "place 3,0"]


def test_the_computer_has_played_before_the_next_line():
    first, second = (talk(new_game(5, "cabin", zombies="normal"), ["done", "done", "look"]) for _ in range(2))
    assert first == second
    assert re.search(r"Moved: .*Turn 2\. .*Humans to move", first[1], re.DOTALL)


def test_a_named_save_never_replaces_another_unasked():
    talk(position(ROOM), ["save Our Night", "jack move e", "save Our Night"])
    path = folders.saves() / "Our Night.toml"
    assert "is kept" in talk(position(ROOM), ["save our night"])[1]
    talk(position(ROOM), ["save our night", ""], terminal=True)
    assert fact(load_save(path), "jack.at") == "1,0"
    talk(position(ROOM), ["save our night", "yes"], terminal=True)
    assert fact(load_save(path), "jack.at") == "0,0"


def test_a_handover_hides_the_cards_until_ready():
    match = new_match("fuel-run", 5, "player")
    setup = ["ready", "finish", "yes"] * 3
    *_, waiting, refused, hand, blank, _, shown = talk(
        match, [*setup, "done", "yes", "look", "done", "hand", "", "ready", "look"], terminal=True
    )
    assert "cards" not in waiting + refused + hand + blank
    assert "Type ready first" in refused
    assert ("Zombies' cards" in shown, "Humans' cards" in shown) == (True, False)


def test_rivals_see_a_hand_only_when_it_is_asked_for():
    match = new_match("twilight-race", 5, "player")
    cards = [card.label for card in match.state.turn_order[0].hand]
    *hidden, shown, _, after = talk(match, ["ready", *LOOKS, "suggest", "hand", "1", "look"])
    assert not any(card in "".join([*hidden, after]) for card in cards)
    assert all(card in shown for card in cards)


@pytest.mark.parametrize("table", SHUFFLES)
def test_what_is_said_does_not_depend_on_another_seats_secrets(table):
    def said(is_shuffled):
        match = new_match(table, 5, "player", "normal")

        def lines():
            yield from ["finish"] * 3
            if is_shuffled:
                SHUFFLES[table](match.state, match.seats[0])
            yield from [*LOOKS, "hand", "map"]

        return talk(match, lines())

    assert said(True) == said(False)


@pytest.mark.slow
@every_table
def test_every_game_answers_in_printable_ascii(table):
    match, random = new_match(table, 3, "player"), Random(3)

    def lines():
        for _ in range(4):
            name = random.choice([*piece_squares(match.state)] or ["humans"])
            yield from [
                "ready",
                *LOOKS,
                f"look {name}",
                f"actions {name}",
                f"go {name}",
                "orders",
                "suggest",
                "1",
            ]
            yield "finish"
        yield from ["map", "rules", "rules move", "help commands", "look street"]

    said = "".join(talk(match, lines()))
    assert len(match.log) > 6
    assert said.replace("\n", "").isprintable()


def test_a_game_is_played_to_its_end():
    match = position('game = "dead-things"\nmap.ground = "......E"\nhumans.spade = { at = "0,0", luck = 3 }')

    def lines():
        for _ in range(1000):
            if not match.outcome:
                yield "finish"
        yield "done"

    *_, ending, after = talk(match, lines())
    assert match.outcome.headline in ending
    assert after == "The game is over.\n"


def test_resigning_needs_a_yes_at_a_terminal():
    match = new_game(5, "cabin", zombies="normal")
    talk(match, ["resign", "", "resign nobody", "yes"], terminal=True)
    assert match.outcome is None
    *_, ending = talk(match, ["resign", "yes"], terminal=True)
    assert (match.outcome.winner, match.outcome.headline in ending) == ("zombies", True)


def test_a_seat_that_was_given_to_the_computer_is_the_players_again():
    match = new_game(5, "cabin", zombies="normal")
    match.setup = evolve(match.setup, lent={"humans": Loan.CHOSEN})
    (opening,) = talk(match, [])
    assert "The computer no longer plays for the humans." in opening
    assert (match.seat, match.state.turn, match.setup.lent) == ("humans", 1, {})


@pytest.mark.parametrize("line", ["7", "yes", "no"])
def test_an_answer_to_no_question_is_named_as_such(line):
    assert "No question is waiting" in talk(position(ROOM), [line])[1]
