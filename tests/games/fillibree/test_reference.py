"""The reference and the demos cover the game, and say the same wherever they are shown."""

import pytest

from scripts.rules_pages import pages
from zombienightmare.core.scenes.demo import frames
from zombienightmare.core.scenes.script import Do
from zombienightmare.core.view.reference import named
from zombienightmare.files.demos import demo_of, demos, find_demo
from zombienightmare.games import find_game
from zombienightmare.games.fillibree.actions.base import CharacterAction
from zombienightmare.games.fillibree.charts.items import Furniture, Item
from zombienightmare.games.fillibree.charts.people import PEOPLE, Wound
from zombienightmare.games.fillibree.state.terrain import Tile

GAME = find_game()
DEMOS = demos(GAME)


def verbs_played(demo):
    texts = [cue.command for _, cue in demo.scene().script if isinstance(cue, Do)]
    return {command.verb for text in texts for command in GAME.grammar.parse(text)}


@pytest.mark.parametrize("verb", GAME.grammar.verbs)
def test_every_command_has_an_entry_and_a_demo_that_plays_it(verb):
    entry = named(GAME.reference, verb)
    assert entry, f"no article is named {verb}"
    assert demo_of(GAME, entry.name), f"no demo has {entry.name} among its topics"
    is_action = issubclass(GAME.grammar.verbs[verb], CharacterAction) and entry.name == verb
    assert any(verb in verbs_played(demo) for demo in ([demo_of(GAME, verb)] if is_action else DEMOS))


def test_every_thing_that_can_be_asked_about_has_an_entry():
    things = {*Item, *Furniture, *Wound, *PEOPLE, *(tile.terrain for tile in Tile)}
    assert [thing for thing in things if not named(GAME.reference, thing)] == []
    assert len({entry.name for entry in GAME.reference}) == len(GAME.reference)


def test_the_demos_stop_in_every_step():
    assert {frame.match.state.step for frame in frames(find_demo("turn"))} == set(range(1, 8))


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("breach", "breach"),
        ("breech", "breach"),
        ("molotof", "molotov"),
        ("Barricades", "barriers"),
        ("how do I start the truck?", "start-truck"),
        ("line of sigth", "sight"),
        ("frozen", "panic"),
        ("exting", "extinguish"),
        ("harold", "insanity"),
    ],
)
def test_a_search_forgives_a_near_miss(query, best):
    assert GAME.reference.ask(query, GAME.options_type()).passages[0].name == best


def test_the_rules_pages_are_current():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `make docs`"
