"""Whoever draws a sign says how it is spoken, and plain text never looks at what is drawn."""

import re
from random import Random

import pytest
from attrs import evolve

from tests.plain.talk import talk
from tests.support.matches import position
from tests.support.tables import every_table, new_match
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.text import Panel, Shorthand, Span, line, spoken
from zombienightmare.core.words import words_in
from zombienightmare.plain.wording import event_text, lines_text, panel_text

ROOM = """
map.ground = "........."
humans.jack = { at = "0,0", carries = ["bat"], equipped = "bat", wounds = ["torso", "left-arm"] }
humans.ted.at = "8,0"
zombies.z1 = "3,0"
"""
PANELS = ("banner", "step_panel", "piece_panel", "square_panel", "overview", "tabs")
SIGN = re.compile(r"[^ -~]|\[.\]|!\w|\+\+|\d ?/ ?\d|  | [,.]|[,:][,.]")


def play_at_random(match, commands):
    """Play some commands, and yield after each."""
    random = Random(1)
    for _ in range(commands):
        if not match.outcome:
            match.play(random.choice(match.game.legal_commands(match.state)))
            yield


def reworded(value):
    """Return what a presenter gave with other words on the screen, and the same ones to be spoken."""
    if isinstance(value, Span):
        return value._replace(text=Shorthand("Move Z1/2 costs ●", spoken(value.text)))
    if isinstance(value, Panel):
        title = Shorthand("[x] 1 / 2", spoken(value.title))
        return Panel(title, *map(reworded, (value.lines, value.aside, value.brief, value.gist)))
    if isinstance(value, dict):
        return {key: reworded(each) for key, each in value.items()}
    return tuple(map(reworded, value)) if type(value) in (list, tuple) else value


@pytest.mark.parametrize("table", ["fillibree", "dead-things", "safe-house", "fuel-run", "twilight"])
def test_rewording_the_screen_changes_nothing_that_is_said(table, monkeypatch):
    match = new_match(table, 3, "player")
    list(play_at_random(match, 25))
    name = next(iter(match.state.humans))
    moves = [str(command) for command in match.game.legal_commands(match.state) if command.actor][:1]
    lines = ["ready", "look", f"look {name}", f"around {name}", "inventory", *moves]
    usual = talk(match.copy(), lines)
    presenter = match.game.presenter
    for method in PANELS:
        draw = getattr(type(presenter), method)
        monkeypatch.setattr(type(presenter), method, lambda *args, draw=draw: reworded(draw(*args)))
    assert talk(match.copy(), lines) == usual


@pytest.mark.parametrize("text", ["Turn: 2 (2) / 40", "[x] Fuel", "++", "Pistol 3d, 4+", "Under a ? square"])
def test_text_with_no_spoken_form_is_read_as_it_is_written(text):
    assert lines_text([line(text)]) == f"{text}."


def test_what_is_said_after_a_move_is_chosen_by_the_panels(monkeypatch):
    match = position(ROOM)
    presenter = type(match.game.presenter)
    piece = Panel("Ted", [line("Move along"), line("Five paces remain")], gist=[line("Five paces remain")])
    square = Panel("Hall", [line("Unsaid")], gist=[line("Ted's rug costs a fortune")])
    monkeypatch.setattr(presenter, "piece_panel", lambda *_: piece)
    monkeypatch.setattr(presenter, "square_panel", lambda *_: square)
    said = talk(match, ["ted move w"])[1]
    assert said == "Ted is at 7,0, facing west. Ted's rug costs a fortune. Five paces remain.\n"


def test_signs_are_spoken_as_words():
    _, look, move, rule = talk(position(ROOM), ["look", "ted move w", "rules heal"])
    assert "Turn 1. Militia in 39 turns. Humans to move." in look
    assert "Jack, in danger, from the east, bat, 2 wounds." in look
    assert "The militia is due in 39 turns." in look
    assert "Floor. Move 4 of 5, action ready." in move
    assert ("Command heal NAME" in rule, "Menu letter" in rule, "`" in rule) == (True, False, False)


@every_table
def test_no_sign_is_read_aloud_and_every_piece_is_named(table):
    match = new_match(table, 3, "player")
    presenter, state = match.game.presenter, match.state
    for _ in play_at_random(match, 60):
        panels = [presenter.step_panel(state), *presenter.overview(state, {})]
        for name, square in [*piece_squares(state).items()][:8]:
            panels.append(presenter.piece_panel(state, name))
            assert name in words_in(lines_text(presenter.square_panel(state, square).lines))
        for text in map(panel_text, panels):
            assert not SIGN.search(text), text


@every_table
def test_an_event_gives_the_number_of_its_zombie_once(table):
    match = new_match(table, 3, "player")
    list(play_at_random(match, 90))
    for event in match.events:
        said = words_in(event_text(evolve(event, roll=""), match.game.story))
        for name in (event.actor, event.target):
            if name and name[-1].isdigit():
                assert said.count(name) == 1, event
