import asyncio
import re

import pytest

from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.positions import HOUSE, SEARCHING
from tests.support.soak import IS_SOAKING
from tests.support.waiting import in_event_loop
from zombienightmare.core.board.paths import reach
from zombienightmare.files.bindings import DEFAULT_KEYS
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for, taken
from zombienightmare.games.fillibree.routes.travel import harmful_squares

HALL = 'map.ground = "R..........."\noptions.militia_turn = 30\nhumans.ted.at = "0,0"\n'


async def until_it_stops(pilot):
    await pilot.until(lambda: not re.search("Playing on|The computer is moving", pilot.screen))


def keys_to_flee(pilot):
    """Return the keys that pick someone within a zombie's reach and walk them out of it, if anyone can get out."""
    state = pilot.match.state
    danger, blocked = Danger(state), taken(state) | harmful_squares(state)
    for human in (human for human in state.humans.values() if human.at in danger):
        trips = reach(human.at, human.mp, graph_for(state, Walker.HUMAN).exits, blocked)
        if trip := min((trip for square, trip in trips.items() if square not in danger), default=None):
            steps = [DEFAULT_KEYS[direction.label][0] for direction in trip.steps]
            return " ".join(["p", pilot.session.letters()[human.name], *steps])
    return ""


def against_the_computer(text):
    match = position(text)
    match.setup.players["zombies"] = "normal"
    return match


@pytest.mark.parametrize("seed", [1, 5, 7] if IS_SOAKING else [1])
@in_event_loop
async def test_ten_turns_of_searching_and_radio_take_at_most_sixty_keys(seed):
    """After the first orders, the player takes each find, steps out of danger, gives out work and plays on."""
    pressed = []

    async def press(keys):
        pressed.extend(keys.split())
        await pilot.press(keys)
        await until_it_stops(pilot)

    async with run_test(new_game(seed, "farmhouse", zombies="normal")) as pilot:
        await press("p m o y o e")
        while pilot.match.state.turn <= 10:
            if "Enter actions" not in pilot.rows[-1]:
                await press("enter")  # A find or a reminder is waiting for its answer.
            elif fleeing := keys_to_flee(pilot):
                await press(fleeing)
            else:
                idle = [
                    h for h in pilot.match.state.movers() if not (h.shaken or h.name in pilot.match.orders)
                ]
                await press("o e R" if idle else "R")
            assert len(pressed) <= 60, pilot.screen
        commands = [line.split()[1] for line in pilot.match.log.lines if " " in line]
        assert commands.count("search") >= 12
        assert commands.count("radio") >= 5


@in_event_loop
async def test_a_find_says_what_it_is_for_and_one_key_takes_and_equips_it():
    async with run_test(position(SEARCHING)) as pilot:
        await pilot.press("s")
        assert "Jack finds the shotgun. Enter take and equip" in pilot.words
        assert "Hits on 1-6, range 6" in pilot.words
        await pilot.press("enter")
        assert pilot.fact("jack.equipped") == "shotgun"


@in_event_loop
async def test_two_finds_in_one_turn_are_offered_one_after_the_other():
    text = 'map.ground = "?.?"\nhumans = { jack.at = "0,0", ted.at = "2,0" }\ndice.search = ["bat", "medkit"]'
    async with run_test(position(text)) as pilot:
        await pilot.press("o e escape")
        assert "Ted finds the medical kit." in pilot.words
        await pilot.press("enter")
        assert (pilot.fact("jack.carries"), pilot.fact("ted.carries")) == ("none", "medkit")


@pytest.mark.parametrize(
    ("held", "found", "kept"), [("poker", "shotgun", "shotgun"), ("shotgun", "bat", "shotgun")]
)
@in_event_loop
async def test_enter_never_gives_up_a_better_two_handed_weapon(held, found, kept):
    jack = f'humans.jack = {{ at = "0,0", carries = ["{held}"], equipped = "{held}" }}'
    async with run_test(position(f'map.ground = "?."\n{jack}\ndice.search = ["{found}"]')) as pilot:
        await pilot.press("s enter")
        assert (pilot.fact("jack.carries"), pilot.fact("jack.equipped")) == (kept, kept)


@in_event_loop
async def test_playing_on_stops_as_a_zombie_nears_and_again_when_it_can_strike():
    async with run_test(against_the_computer(HALL + 'zombies.z1 = "11,0"\ndice.panic = [2, 2, 2]')) as pilot:
        await pilot.press("o y R")
        await until_it_stops(pilot)
        assert ("A zombie can reach Ted in 2 turns." in pilot.screen, pilot.fact("z1.at")) == (True, "5,0")
        await pilot.press("R")
        await until_it_stops(pilot)
        assert ("A zombie can reach Ted." in pilot.screen, pilot.fact("z1.at")) == (True, "3,0")
        logged = len(pilot.match.log)
        await pilot.press("R")
        assert ("Ted would stay in danger." in pilot.screen, len(pilot.match.log)) == (
            True,
            logged,
        )


@in_event_loop
async def test_at_one_keyboard_playing_on_plays_a_single_turn():
    async with run_test(position(HALL + 'zombies.z1 = "11,0"')) as pilot:
        await pilot.press("o y R e enter")
        assert (pilot.match.seat, pilot.match.state.turn, pilot.fact("ted.mp")) == ("humans", 2, "5")


@in_event_loop
async def test_a_job_that_is_held_up_stops_play_once_and_not_for_ever():
    text = 'map.ground = "R........"\nhumans = { jack.at = "2,0", ted = { at = "1,0", nerve = "frozen" } }\n'
    async with run_test(position(text + 'zombies.z1 = "8,0"')) as pilot:
        await pilot.press("o y")
        assert "Jack has to wait: Ted is in the way." in pilot.screen
        await pilot.press("R R")
        assert pilot.match.seat == "zombies"


@in_event_loop
async def test_the_action_menu_lists_what_is_possible_with_the_rest_one_key_away():
    async with run_test(new_game()) as pilot:
        await pilot.press("enter")
        menu = [
            row.strip("▶ ")
            for row in pilot.sidebar[pilot.sidebar.index("Actions  Inventory  Wounds") + 2 :]
            if row
        ]
        assert [row.split()[0] for row in menu] == ["J", "L", ".", "f", "+"]
        await pilot.press("+")
        assert "must be in the driver's seat" in pilot.words or "needs the truck keys" in pilot.words


@in_event_loop
async def test_an_attack_on_a_zombie_leads_the_menu():
    async with run_test(position(HOUSE + 'humans.ted.at = "2,2"\nzombies.z1 = "3,2"')) as pilot:
        await pilot.press("enter")
        assert "▶f Attack" in pilot.screen


@pytest.mark.parametrize(
    ("jack", "ted", "keys", "fact", "value"),
    [
        ('carries = ["knife"]', 'facing = "n"', "enter enter", "ted.carries", "knife"),
        ('carries = ["medkit"]', 'wounds = ["torso"]', "enter enter", "ted.wounds", "none"),
        ('facing = "n"', 'nerve = "frozen"', "enter", "jack.mp", "0"),
    ],
)
@in_event_loop
async def test_walking_into_a_friend_offers_trade_healing_and_comfort(jack, ted, keys, fact, value):
    humans = f'humans = {{ jack = {{ at = "2,2", {jack} }}, ted = {{ at = "3,2", {ted} }} }}'
    async with run_test(position(HOUSE + humans)) as pilot:
        await pilot.press("l")
        assert all(word in pilot.screen for word in ("Trade", "Heal", "Comfort"))
        await pilot.press(keys)
        assert pilot.fact(fact) == value


@pytest.mark.parametrize(("key", "lent"), [("enter", []), ("!", ["humans"])])
@in_event_loop
async def test_the_computer_plays_one_step_or_the_rest_of_the_game(key, lent):
    async with run_test(new_game(on="cabin")) as pilot:
        await pilot.press("F")
        assert "this one step" in pilot.screen
        await pilot.press(f"{key} enter")
        await pilot.sees("ZOMBIES TO MOVE")
        assert list(pilot.match.setup.lent) == lent


TWO_FINDS = """
map.ground = "?.?........"
humans = { jack.at = "0,0", ted.at = "2,0" }
zombies.z1 = "10,0"
dice.search = ["bat", "medkit"]
"""


@pytest.mark.parametrize("keys", ["R", "tab R", "g w e"])
@in_event_loop
async def test_the_step_does_not_end_with_a_find_unseen(keys):
    async with run_test(position(TWO_FINDS)) as pilot:
        await pilot.press(f"o e {keys}")
        assert ("Ted finds the medical kit. Enter take it" in pilot.words, pilot.match.seat) == (
            True,
            "humans",
        )


@in_event_loop
async def test_playing_on_at_a_find_takes_it():
    async with run_test(position(TWO_FINDS)) as pilot:
        await pilot.press("o e R")
        assert pilot.fact("jack.equipped") == "bat"


@in_event_loop
async def test_a_game_saved_at_a_find_offers_it_again(tmp_path):
    async with run_test(position(TWO_FINDS)) as pilot:
        await pilot.press("o e enter")
        write_save(pilot.match, tmp_path / "game.toml")
    async with run_test(load_save(tmp_path / "game.toml")) as pilot:
        await pilot.press("enter")
        assert (pilot.fact("jack.carries"), pilot.fact("ted.carries")) == ("bat", "medkit")


@in_event_loop
async def test_whoever_has_just_finished_a_job_stops_play_at_the_next_turn():
    text = (
        f'map.ground = "?{"." * 30}"\nhumans.ted.at = "1,0"\nzombies.z1 = "30,0"\ndice.search = ["nothing"]'
    )
    async with run_test(against_the_computer(text)) as pilot:
        for keys in ("s enter R", "R"):
            await pilot.press(keys)
            await until_it_stops(pilot)
        assert ("Ted has no job." in pilot.screen, pilot.match.state.turn) == (True, 3)


@in_event_loop
async def test_playing_on_waits_for_the_answer_to_a_question_and_then_goes_on():
    async with run_test(match := new_game(1, "cabin", humans="normal")) as pilot:
        await pilot.sees("R play on")
        await pilot.press("R")
        await pilot.sees("A zombie arrives: at which clearing?")
        while match.state.arrivals:
            await pilot.press("enter")
        await asyncio.sleep(60)
        assert match.state.turn > 2  # The zombies' second step was played with no further key.
