"""Fuel Run's guide, which teaches each thing when it first matters, and the key that attacks."""

import pytest

from tests.support.matches import position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop

YARD = 'game = "fuel-run"\nmap.ground = """\nB.......\n........\n........\n"""\n'
FACING_AWAY, FACING = 'zombies.z1 = { at = "4,1", facing = "e" }', 'zombies.z1 = { at = "4,1", facing = "w" }'


def guided(text, yard=YARD):
    match = position(yard + text)
    match.setup.players["zombies"] = "normal"
    return run_test(opening=lambda app: app.play(match, is_guided=True))


def guidance(pilot):
    return "".join(span.text for span in pilot.session.guidance)


@pytest.mark.parametrize(
    ("pieces", "words", "keys", "fact", "value"),
    [
        (f'humans.logger.at = "3,1"\n{FACING_AWAY}', "f and Enter to kill", "f enter", "zombies", "0"),
        (
            f'humans.kid = {{ at = "3,1", weapon = true }}\n{FACING_AWAY}',
            "to kill",
            "f enter",
            "zombies",
            "0",
        ),
        (f'humans.logger.at = "2,1"\n{FACING_AWAY}', "side or the back", "right f enter", "zombies", "0"),
        (f'humans.gunman.at = "1,1"\n{FACING}', "straight line", "f enter", "zombies", "0"),
        (f'humans.logger.at = "3,1"\n{FACING}', "Enter to push it back", "right enter", "z1.at", "5,1"),
        ('humans.nurse.at = "1,0"\ndice.barrel = ["fuel"]', "look in this", "s enter g", "nurse.fuel", "yes"),
        ('humans.nurse.at = "3,1"\nfuel = ["3,1"]', "g picks it up", "g", "nurse.fuel", "yes"),
        ('humans.nurse.at = "3,1"\nfuel = ["4,1"]', "Bring anyone", "right g", "nurse.fuel", "yes"),
        ('humans.nurse = { at = "7,1", fuel = true }', "one more step", "right enter", "winner", "humans"),
        (
            'humans.nurse.at = "3,1"\nhuman_cards = ["dodge"]',
            "one card a turn",
            "enter D !",
            "seat",
            "humans",
        ),
    ],
)
@in_event_loop
async def test_a_tip_comes_when_it_matters_and_its_keys_do_what_it_says(pieces, words, keys, fact, value):
    async with guided(f"turn = 3\n{pieces}") as pilot:
        tip = guidance(pilot)
        assert (words in tip, tip in pilot.words) == (True, True)
        await pilot.press(keys)
        assert (pilot.fact(fact), guidance(pilot) == tip) == (value, False)


@in_event_loop
async def test_the_first_turn_teaches_moving_first():
    async with guided(
        f'humans.nurse.at = "3,0"\nhumans.kid.at = "7,2"\n{FACING}\nhuman_cards = ["dodge"]'
    ) as pilot:
        assert "Walk toward the barrels" in guidance(pilot)
        await pilot.press("down")
        assert "push it back" in guidance(pilot)


@in_event_loop
async def test_a_tip_is_dropped_after_two_turns():
    walled_in = YARD.replace("B.......\n........", "B.#.....\n###.....")
    async with guided('turn = 2\nhumans.nurse.at = "1,0"', walled_in) as pilot:
        shown = []
        for turn in "345":
            shown.append("look in this barrel" in guidance(pilot))
            await pilot.press("e")
            await pilot.until(lambda turn=turn: pilot.fact("turn") == turn)
        assert shown == [True, True, False]


@pytest.mark.parametrize(
    ("name", "zombie", "refusal"),
    [
        ("nurse", "", "No zombie is adjacent."),
        ("logger", "", "No zombie is adjacent."),
        ("gunman", "", "No zombie is in a straight, clear line."),
        ("nurse", FACING_AWAY, "The Nurse has no weapon token."),
    ],
)
def test_the_attack_key_says_why_there_is_no_attack_and_offers_no_friend(name, zombie, refusal):
    match = position(f'{YARD}humans = {{ {name}.at = "3,1", kid.at = "2,1" }}\n{zombie}')
    assert match.game.presenter.shortcut(match.state, {}, name, "f").refusal == refusal
