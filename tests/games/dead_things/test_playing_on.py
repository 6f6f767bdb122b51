"""Playing on through Dead Things' quiet parts, on the screen and in plain text."""

import pytest

from tests.plain.talk import talk
from tests.support.matches import fact, new_game, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.core.rules.events import EventKind

SPADE_ACTS = 'phase = "act"\nactive = "spade"\nrolled = 1\n'


def lane(text, ground="." * 29 + "E", luck=3):
    return position(
        f'game = "dead-things"\nmap.ground = "{ground}"\nhumans.spade = {{ at = "0,0", luck = {luck} }}\n{text}'
    )


# Four steps and a bite's two make 6. The easy pistol's range of 5 and three steps make 8.
@pytest.mark.parametrize(
    ("difficulty", "zombie", "ends"), [("normal", 6, 0), ("normal", 7, 4), ("easy", 8, 0), ("easy", 9, 4)]
)
def test_it_walks_only_whoever_could_not_fight_or_be_caught(difficulty, zombie, ends):
    match = lane(
        f'options.difficulty = "{difficulty}"\nzombies.z1.at = "{zombie},0"\ndice.activation = [1, 1]'
    )
    assert "A zombie is near Spade." in talk(match, ["continue"])[1]
    assert (fact(match, "spade.at"), match.state.movement_left) == (f"{ends},0", 4)


@pytest.mark.parametrize(("zombie", "ends"), [(2, 2), (3, 2)])
def test_it_stops_before_a_zombie_can_bite(zombie, ends):
    match = lane(f'zombies.z1.at = "{zombie},0"\ndice.activation = [6, 6]')
    assert "A zombie is about to reach Spade." in talk(match, ["continue"])[1]
    assert (fact(match, "z1.at"), fact(match, "phase")) == (f"{ends},0", "shamble")
    assert not any(event.kind in (EventKind.WOUND, EventKind.ATTACK) for event in match.events)


@pytest.mark.parametrize(("luck", "roll", "ends"), [(3, 6, 4), (2, 6, 0), (3, 5, 4)])  # A 5 lets Spade walk.
def test_it_spends_only_luck_that_comes_straight_back(luck, roll, ends):
    match = lane(f'zombies.z1.at = "20,0"\ndice.activation = [{roll}]', luck=luck)
    commands = match.game.orders.routine(match.state, {}).lazy_commands()
    while "shamble" not in match.log.lines[-1]:
        match.play(next(commands))
    assert (fact(match, "spade.at"), fact(match, "spade.luck")) == (f"{ends},0", "3")


@pytest.mark.parametrize(("square", "asks"), [(6, True), (7, False)])
def test_the_player_places_a_zombie_that_must_be_near(square, asks):
    ground = "." * square + "1.....E"
    match = lane('options.difficulty = "normal"\ndice.activation = [6, 1]', ground, luck=1)
    answer = talk(match, ["continue"])[1]
    assert ("Another zombie: where?" in answer, len(match.state.zombies)) == (asks, int(not asks))


def test_the_player_chooses_who_acts_on_a_five_when_a_zombie_is_near():
    match = lane('zombies.z1.at = "4,0"\ndice.activation = [5]')
    assert "Who should act before the zombies do?" in talk(match, ["continue"])[1]


def test_it_asks_before_giving_up_a_move_and_leaves_a_moved_character_where_they_are():
    match = lane(f'{SPADE_ACTS}zombies.z1.at = "3,0"\ndice.activation = [1]')
    assert "Spade can still act" in talk(match, ["continue", "no"], terminal=True)[1]
    assert len(match.log) == 1
    match = lane(f'{SPADE_ACTS}zombies.z1.at = "9,0"\ndice.activation = [1]')
    talk(match, ["spade move e", "continue"])
    assert (fact(match, "spade.at"), match.state.movement_left) == ("1,0", 4)


def test_with_several_players_it_plays_only_the_character_who_acts():
    match = lane(f'{SPADE_ACTS}options.players = 2\nhumans.club = {{ at = "9,0", luck = 4 }}')
    talk(match, ["continue"])
    assert [fact(match, name) for name in ("spade.at", "club.at", "phase")] == ["4,0", "9,0", "roll"]


def test_it_can_win_an_empty_car_park():
    match = lane("")
    assert "Type continue to play on" in talk(match, ["continue"])[0]
    assert match.outcome.winner == "humans"


@in_event_loop
async def test_one_key_after_the_setup_reaches_the_zombies():
    async with run_test(new_game(3, "car-park")) as pilot:
        await pilot.press("enter enter enter enter R")
        state = pilot.match.state
        gaps = [
            state.map.steps(human.at, foe.at)
            for human in state.humans.values()
            for foe in state.zombies.values()
        ]
        assert 2 < min(gaps) <= 6
        assert all(human.luck == human.character.luck for human in state.humans.values())
