"""Asking about the rules in your own words, at the command line, in plain text and on the screen."""

from pathlib import Path

import pytest
from attrs import evolve

from tests.plain.talk import talk
from tests.support.matches import position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.cli.main import main
from zombienightmare.core.scenes.demo import frames, other_outcome
from zombienightmare.core.view.reference import named
from zombienightmare.files.demos import find_demo
from zombienightmare.games import NAMES, find_game

ROWS = (Path(__file__).parent.parent / "data" / "questions.tsv").read_text(encoding="utf-8").splitlines()
QUESTIONS = [row.split("\t") for row in ROWS if not row.startswith("#")]
EARLY_MILITIA = 'map.ground = ",,"\nhumans.ted.at = "0,0"\noptions.militia_turn = 17'


@pytest.fixture
def rules(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(words):
        status = main(["rules", *words.split()])
        return status, capsys.readouterr().out

    return run


def test_the_model_written_questions_are_answered_within_one_screen(rules):
    screens = [(question, title, rules(f"{game} {question}")[1]) for game, question, _, title in QUESTIONS]
    assert [question for question, title, text in screens if title not in text.splitlines()] == []
    assert max(text.count("\n") for _, _, text in screens) < 24


@pytest.mark.parametrize(
    ("question", "answer", "demo"),
    [
        ("barricaded door", "lumber barricade adds 3, a door barricade adds 4", "battering"),
        ("can I shoot through a window", "smashed by the shot", "guns --part 3"),
        ("molotov miss", "a 5 lands one square astray", "wide"),
        ("when does the militia come", "From turn 40", "radio"),
        ("hold door", "Ted adds 2", "holding --part 2"),
        ("guns", "pistol 1-5 10 6", "guns"),
        ("army", "turn 40", "radio"),
        ("several zombies door", "each that contributes adds 1", "breaching"),
    ],
)
def test_the_first_passage_settles_the_question_and_links_to_its_moment(rules, question, answer, demo):
    status, text = rules(question)
    first_passage = text.split("\n---")[1]
    assert status == 0
    assert answer in " ".join(first_passage.split())
    assert text.endswith(f"See it: zombienightmare demo {demo}\n")


@pytest.mark.parametrize(
    "question", ["can zombies swim", "magic spells", "boat", "is there a basement", '"* (']
)
def test_what_is_not_in_the_game_gets_no_answer(rules, question):
    status, text = rules(question)
    assert (status, text[:28]) == (1, "Nothing in the rules matches")


@pytest.mark.parametrize(
    ("question", "note"),
    [
        ("crossbow range", "The rules never mention 'crossbow'."),
        ("drive the fridge", "No rule speaks of all that together."),
        ("shotgun rnage", "Reading 'rnage' as 'range'."),
    ],
)
def test_a_doubtful_answer_says_why_first(rules, question, note):
    assert rules(question)[1].startswith(note)


@pytest.mark.parametrize("name", NAMES)
def test_every_answer_has_an_article_and_is_found_by_its_own_question(name):
    game = find_game(name)
    for answer in game.reference.answers:
        assert named(game.reference, answer.name).name == answer.name
        found = game.reference.ask(answer.title, game.options_type())
        assert answer.title in [passage.title for passage in found.passages]
        assert not any("{" in passage.text for passage in found.passages)


def test_a_modifier_is_added_to_the_numbers_in_an_answer():
    game = find_game()
    found = game.reference.ask("how far can melissa move", evolve(game.options_type(), movement_modifier=-2))
    assert "Melissa has 5 movement points, Ted 3" in found.passages[0].text


@in_event_loop
async def test_the_screen_answers_in_this_games_numbers_and_leads_to_the_article_and_the_demo():
    async with run_test(position(EARLY_MILITIA)) as pilot:
        await pilot.press("/ w h e n space a r m y")
        assert "turn 17" in pilot.screen
        assert "40" not in pilot.screen
        await pilot.press("escape / h e a d space k i l l enter")
        assert "A 6 is the head" in pilot.screen
        await pilot.press("escape tab")
        assert "Dangers" in pilot.screen
        assert "One leg: movement" in pilot.screen


@in_event_loop
async def test_the_demos_are_searched_and_one_key_shows_the_other_outcome():
    async with run_test() as pilot:
        await pilot.press("d q q q enter")
        assert "No demo matches" in pilot.screen
        await pilot.press("backspace backspace backspace b r e e c h enter o")
        # Six zombies contribute against a locked door's 11, so a 5 breaks it and a 4 does not.
        assert "the breach roll is 4, and not 5" in pilot.screen
        assert pilot.fact("4,2.terrain") == "locked-door"
        assert "Ways out" not in pilot.screen
        await pilot.press("o")
        assert pilot.fact("4,2.terrain") == "broken-door"


def test_a_demo_without_dice_has_no_other_outcome():
    story = frames(scene := find_demo("moving"))
    assert not any(other_outcome(scene, story, index) for index in range(len(story)))


def test_plain_text_answers_in_this_games_numbers():
    assert "From turn 17" in talk(position(EARLY_MILITIA), ["rules when does the army come"])[1]


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("what happens if I get bitten", "What happens when I am bitten?"),
        ("am i infected if bitten", "Does a bite turn me into a zombie?"),
        ("can i walk past my friend in the hallway", "Can I move through a friend or a zombie?"),
        ("can i shoot past my friend in the hallway", "Can I shoot past a friend or another zombie?"),
    ],
)
def test_questions_that_are_alike_each_lead_with_their_own_answer(rules, question, title):
    assert rules(question)[1].split("\n---")[0].splitlines()[-1] == title
