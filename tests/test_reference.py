"""The reference and the demos cover the game, and say the same wherever they are shown."""

import pytest

from scripts.rules_pages import pages
from tests.support import in_event_loop, new_game, position, running
from zombienightmare.cli.main import main
from zombienightmare.core.scenes.demo import frames
from zombienightmare.core.scenes.script import Do
from zombienightmare.core.view.reference import named, search
from zombienightmare.files.demos import demo_of, demos, find_demo
from zombienightmare.games import find_game
from zombienightmare.games.fillibree.actions.base import CharacterAction
from zombienightmare.games.fillibree.charts.items import Furniture, Item
from zombienightmare.games.fillibree.charts.people import PEOPLE, Wound
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.tui.screens import demos as demo_screens

GAME = find_game()
DEMOS = demos(GAME)


def verbs_played(demo):
    texts = [cue.command for _, cue in demo.scene().script if isinstance(cue, Do)]
    return {command.verb for text in texts for command in GAME.grammar.parse(text)}


@pytest.mark.parametrize("verb", GAME.grammar.verbs)
def test_every_command_has_an_entry_and_a_demo_that_plays_it(verb):
    entry = named(GAME.reference, verb)
    assert entry
    assert demo_of(GAME, entry.name)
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
    assert search(GAME.reference, query)[0].name == best


def test_rules_prints_the_manuals_chart_or_says_that_nothing_matches(capsys):
    assert main(["rules", "carving", "knife"]) == 0
    assert "Hits on 4" in capsys.readouterr().out
    assert main(["rules", "xylophone"]) == 1
    assert "Nothing in the rules matches 'xylophone'" in capsys.readouterr().out


def test_the_rules_pages_are_current():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `make docs`"


@pytest.mark.slow
def test_every_demo_is_listed_and_prints_as_plain_ascii(capsys):
    assert main(["demo", "--list"]) == 0
    names = [row.split()[0] for row in capsys.readouterr().out.splitlines()]
    assert len(names) >= 20
    assert main(["demo", "--all", "--plain"]) == 0
    printed = capsys.readouterr().out
    assert printed.isascii()
    assert "\x1b" not in printed
    assert [row for row in printed.splitlines() if row.startswith("== ")] == [
        f"== {find_demo(name).title} ==" for name in names
    ]


def test_an_unknown_demo_gets_the_nearest_name(capsys):
    assert main(["demo", "brea ching", "--plain"]) == 2
    assert "did you mean 'breaching'?" in capsys.readouterr().err


@in_event_loop
async def test_a_demo_steps_both_ways_rolls_again_and_is_taken_over():
    async with running() as player:
        await player.press("d down down down down down enter")
        assert "A locked door has strength 11" in player.screen
        assert [str(square) for square in player.session.spotlight] == ["4,2"]
        await player.press("end")
        assert player.fact("4,2.terrain") == "broken-door"
        endings = set()
        for _ in range(40):  # 4 in 6 fail, so both results are all but certain
            await player.press("r")
            endings.add(player.fact("4,2.terrain"))
        assert endings == {"broken-door", "locked-door"}
        await player.press("o left")
        assert player.fact("4,2.terrain") == "locked-door"
        await player.press("home t l enter")
        assert "Z1 sets upon the door" in player.screen
        await player.press("q q")
        assert "A locked door has strength 11" in player.screen
        assert player.app.rooms == []


@in_event_loop
async def test_autoplay_runs_to_the_end(monkeypatch):
    monkeypatch.setattr(demo_screens, "SECONDS_A_COMMAND", 0.001)
    monkeypatch.setattr(demo_screens, "SECONDS_A_WORD", 0)
    async with running() as player:
        await player.press("d enter p")
        await player.sees("The end.")


@in_event_loop
async def test_the_question_mark_leads_from_an_action_to_its_entry_and_its_demo_and_back():
    async with running(new_game()) as player:
        await player.press("enter s ?")
        assert "can be searched once" in player.screen
        await player.press("enter")
        assert "Searching the house" in player.rows[0]
        await player.press("escape escape escape")
        assert "Turn: 1 (1) / 40" in player.screen


@in_event_loop
async def test_the_question_mark_explains_terrain_objects_and_stats():
    yard = 'map.ground = ",,W"\nhumans.ted = { at = "0,0", carries = ["medkit"] }\nobjects."1,0" = ["knife"]'
    async with running(position(yard)) as player:
        for keys, shown in [
            ("x l ?", "best melee weapon"),
            ("l ?", "dive through"),
            ("escape i ? down", "Heals one"),
        ]:
            await player.press(keys)
            assert shown in player.screen
            await player.press("escape")
        await player.press("/ calm space rating")
        assert "each panicked or frozen human rolls" in player.screen


@in_event_loop
async def test_the_tutorial_is_won_by_pressing_what_it_says():
    async with running() as player:
        await player.press("t right")
        assert "The lesson goes on with: jack move w" in player.screen
        await player.press("left z left left tab left left enter l enter e")
        assert "Now the zombies" in player.screen
        await player.press("right right right enter right right down enter right right up enter e")
        assert "The window is gone." in player.screen
        await player.press("enter s g w e enter right n down enter e enter")
        assert "Turn 3. Press f" in player.screen
        await player.press("f enter tab t right right right enter e e enter")
        assert "Rescued!" in player.screen
        await player.press("enter")
        assert "A major victory for the humans" in player.screen
