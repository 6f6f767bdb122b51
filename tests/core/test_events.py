"""Events say as data what happened, who did it, to whom and where."""

import pytest

from tests.support.matches import new_game
from tests.support.playthroughs import PLAYTHROUGHS, played
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.files.saves import load_save, write_save


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_headings_and_nothing_else_begin_turns_and_names_are_those_of_pieces(name):
    match = played(name)
    turns = [event for event in match.events if event.kind is EventKind.TURN]
    assert len(turns) > 1
    assert turns == [event for event in match.events if event.tone is Tone.HEADING]
    names = {name for event in match.events for name in (event.actor, event.target) if name}
    assert all(map(match.game.grammar.is_name, names))


def test_a_recap_keeps_deaths_then_wounds_then_breaches():
    assert EventKind.DEATH.rank < EventKind.WOUND.rank < EventKind.BREACH.rank < EventKind.ATTACK.rank


def test_a_loaded_game_still_knows_where_its_turns_begin(tmp_path):
    write_save(new_game(), tmp_path / "game.toml")
    events = load_save(tmp_path / "game.toml").events
    assert [event.text for event in events if event.kind is EventKind.TURN] == ["Turn 1"]
