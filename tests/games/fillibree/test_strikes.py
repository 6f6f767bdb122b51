"""Walking up to attack, stepping back, safe ground and a bottle's blast. A zombie moves two and strikes a third."""

from collections import Counter
from random import Random

import pytest
from attrs import evolve

from tests.plain.talk import talk
from tests.support.matches import fact, play, position
from tests.support.positions import yard
from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.routes.reach import walk_of
from zombienightmare.games.fillibree.rules.throwing import blast_chances, landing_chances
from zombienightmare.games.fillibree.view.readiness import can_strike

LANE = yard("." * 16)
BAT = 'carries = ["bat"], equipped = "bat"'


def on_f(match, name):
    return match.game.presenter.shortcut(match.state, match.orders, name, "f")


def offered(match, name):
    entry = on_f(match, name)
    question = None if entry.refusal else entry.then()
    return (
        [(target.square, question.anywhere(target.square)) for target in question.options] if question else []
    )


def take(match, option):
    for command in option.lazy_commands() if option.lazy_commands else option.commands:
        match.play(command)


def duel(gap, roll=6):
    """Ted, who moves five, is that many squares from a zombie."""
    return position(f'{LANE}humans.ted.at = "8,0"\nzombies.z1 = "{8 + gap},0"\ndice.hit = [{roll}]')


@pytest.mark.parametrize(("gap", "count"), [(6, 1), (7, 0)])
def test_a_zombie_is_offered_if_the_walk_ends_beside_it(gap, count):
    assert len(offered(duel(gap), "ted")) == count


@pytest.mark.parametrize(
    ("gap", "words"), [(3, "Then back to safety"), (4, "Safe after a kill, but after a miss 1 could strike")]
)
def test_the_way_back_is_safe_if_three_points_are_left(gap, words):
    [(_, strike)] = offered(duel(gap), "ted")
    assert (strike.aside, strike.notes[1].startswith(words)) == ("17%", True)


def test_after_a_miss_the_same_key_steps_back_to_the_square_that_was_shown():
    match = duel(3)
    [(_, strike)] = offered(match, "ted")
    take(match, strike)
    assert (fact(match, "ted.at"), fact(match, "z1.status"), strike.marks[Square(7, 0)]) == (
        "10,0",
        "alive",
        "refuge",
    )
    take(match, on_f(match, "ted"))
    assert (fact(match, "ted.at"), match.state.humans["ted"].finished) == ("7,0", True)


def test_somebody_who_cannot_get_clear_ends_facing_the_zombie():
    match = duel(4)
    take(match, offered(match, "ted")[0][1])
    take(match, on_f(match, "ted"))
    assert fact(match, "ted.facing") == "e"


def test_with_no_enemy_the_key_says_so_and_names_whoever_has_one():
    match = position(
        f'{LANE}humans = {{ ted.at = "0,0", jack.at = "1,0", gary.at = "9,0" }}\nzombies.z1 = "12,0"'
    )
    assert on_f(match, "ted").refusal == "Ted can reach no zombie this turn. Gary can."


def test_somebody_who_is_sure_to_miss_is_not_sent_to_attack():
    humans = (
        'humans.ted = { at = "0,0", wounds = ["torso"] }\nhumans.gary = { at = "2,0", wounds = ["torso"] }'
    )
    match = position(f'{LANE}{humans}\nzombies.z1 = "1,0"')
    assert on_f(match, "ted").refusal == (
        "Ted cannot hit a zombie: one die needs 0 or less (unarmed 1, torso wound -1). Gary can."
    )
    assert not can_strike(match.state, match.state.humans["ted"])
    assert can_strike(match.state, match.state.humans["gary"])  # His martial arts leave him a 1.


@pytest.mark.parametrize(("x", "is_suggested"), [(4, True), (3, False)])
def test_an_attack_is_suggested_to_somebody_just_behind_a_door(x, is_suggested):
    state = position(yard(".....+...") + f'humans.ted.at = "{x},0"\nzombies.z1 = "6,0"').state
    assert can_strike(state, state.humans["ted"], safely=True) == is_suggested


def test_the_nearest_threat_is_first_and_jennifers_husband_last():
    humans = 'humans = { gary.at = "7,1", jennifer.at = "0,0" }\n'
    zombies = 'zombies = { z1 = "12,1", z2 = "10,1", harold = "6,1", z3 = "7,3" }'
    match = position(yard(*["." * 16] * 4) + humans + zombies)
    assert [str(square) for square, _ in offered(match, "gary")] == ["7,3", "10,1", "12,1", "6,1"]


def test_a_gunman_steps_aside_sooner_than_shoot_through_glass():
    pistol = 'humans.jack = { at = "0,0", carries = ["pistol"], equipped = "pistol" }\nzombies.z1 = "6,0"'
    [(_, shot)] = offered(position(yard("..W....", ".......", ".......") + pistol), "jack")
    [(_, only_shot)] = offered(position(yard("..W....", "#######") + pistol), "jack")
    assert (shot.warning, len(shot.commands) > 1, "This breaks" in only_shot.warning) == (None, True, True)


def test_a_zombie_walks_round_to_strike_from_behind():
    match = position(
        yard("....", "....", "....")
        + 'step = 4\nhumans.ted = { at = "1,1", facing = "e" }\nzombies.z1 = "2,0"'
    )
    [(_, strike)] = offered(match, "z1")
    assert "from behind" in strike.notes[0]


@pytest.mark.parametrize("seed", range(12))
def test_exactly_the_enemies_that_some_walk_makes_legal_are_offered_and_can_be_attacked(seed):
    random, weapon = Random(seed), ("bat", "pistol", "shotgun")[seed % 3]
    terrain = position('map = "farmhouse"').state.terrain
    (left, top, _), (right, bottom, _) = terrain.house
    near = [
        at
        for at, tile in terrain.tiles.items()
        if tile.zombie_cost and tile.label in ("floor", "grass", "cement")
    ]
    near = [at for at in near if left - 3 <= at.x <= right + 3 and top - 3 <= at.y <= bottom + 3]
    furniture = position('map = "farmhouse"').state.furniture
    start, *squares = random.sample([at for at in near if at not in furniture], 25)
    zombies = ", ".join(f'z{number} = "{at}"' for number, at in enumerate(squares, 1))
    text = f'map = "farmhouse"\nzombies = {{ {zombies} }}\n'
    text += f'humans.jeff = {{ at = "{start}", carries = ["{weapon}"], equipped = "{weapon}" }}'
    match = position(text)
    state, jeff = match.state, match.state.humans["jeff"]
    moves, walk = walk_of(state, jeff)
    stands = [evolve(jeff, at=at) for at in moves.members(walk.reached)]
    legal = {
        zombie.at
        for zombie in state.zombies.values()
        if any(not Attack("jeff", zombie.name).why_not_target(state, stand) for stand in stands)
    }
    options = offered(match, "jeff")
    assert {square for square, _ in options} == legal
    for _, option in options[:3]:
        take(copy := match.copy(), option)
        assert copy.state.humans["jeff"].acted


@pytest.mark.parametrize(("gap", "safe"), [(3, "3 4 5 6 7"), (5, "3 4 5 6 7 8 9"), (6, "")])
def test_safe_ground_shows_once_a_zombie_is_within_two_turns(gap, safe):
    match = duel(gap)
    marks = match.game.presenter.guide(match.state, {}, "ted")
    assert " ".join(str(at.x) for at in sorted(marks) if marks[at] == "safe") == safe


def test_plain_text_strikes_and_steps_back_in_one_line():
    match = duel(3)
    _, threats, listing, *_ = talk(match, ["threats", "strike ted", "strike ted z1"])
    assert "Safe ground: 7,0; 6,0; 5,0." in threats
    assert "1. A zombie at 11,0. 17%" in listing
    assert [line.partition(" |")[0] for line in match.log.lines[3:5]] == ["ted attack z1", "ted move w"]
    assert fact(match, "ted.at") == "7,0"


def test_a_strike_does_not_end_a_job():
    match = position(yard("?" + "." * 15) + 'humans.ted.at = "8,0"\nzombies.z1 = "15,0"\ndice.hit = [6]')
    talk(match, ["orders ted keep watch", "strike ted z1"])
    assert "ted" in match.orders


FIELD = yard(*["," * 11] * 11)


def test_in_the_open_a_bottle_lands_as_the_die_says():
    """On 1-4 it hits, on a 5 it lands beside the target, and on a 6 beside a square that is beside it."""
    chances = landing_chances(position(FIELD + 'humans.ted.at = "0,0"').state, Square(5, 5))
    assert chances[Square(5, 5)] == pytest.approx(4 / 6 + 1 / 6 * 8 / 64)
    assert chances[Square(6, 6)] == pytest.approx(1 / 6 / 8 + 1 / 6 * 2 / 64)
    assert chances[Square(7, 7)] == pytest.approx(1 / 6 / 64)
    assert sum(chances.values()) == pytest.approx(1)


def test_beside_a_wall_the_blast_is_as_likely_as_real_throws_make_it():
    text = yard(*[",,,,,,#,,"] * 7) + 'humans.ted = { at = "1,3", carries = ["molotov"] }'
    expected, lit, throws = blast_chances(position(text).state, Square(5, 3)), Counter(), 600
    for seed in range(throws):
        match = position(f"seed = {seed}\n{text}")
        play(match, "ted throw molotov 5,3")
        lit.update(match.state.fires)
    assert lit.keys() <= expected.keys()
    assert all(abs(lit[square] / throws - chance) < 0.07 for square, chance in expected.items())


@pytest.mark.parametrize(("friend", "warning"), [("6,5", "The blast could kill Jack (44%)."), ("9,5", None)])
def test_a_throw_gives_each_persons_chance(friend, warning):
    humans = f'humans = {{ ted = {{ at = "1,5", carries = ["molotov"] }}, jack.at = "{friend}" }}\n'
    match = position(FIELD + humans + 'zombies.z1 = "5,5"')
    first = match.game.presenter.actions(match.state, {}, "ted").options[0]
    question = first.then()
    question = question if hasattr(question, "anywhere") else question.options[0].then()
    throw = question.anywhere(question.options[0].square)
    assert (throw.warning, throw.marks[Square(4, 4)], throw.marks[Square(2, 2)]) == (
        warning,
        "threat",
        "later",
    )
    assert Square.read(friend) not in throw.marks
    assert throw.notes == ["Destroys 0.8 zombies on average (80%)"]


@pytest.mark.parametrize(("bottle", "is_hinted"), [("molotov", True), ("liquor", False)])
def test_only_a_lit_bottle_brings_the_hint_to_throw_it(bottle, is_hinted):
    match = position(FIELD + f'humans.ted = {{ at = "1,5", carries = ["{bottle}"] }}')
    hints = [hint.label for hint in match.game.presenter.hints(match.state, "ted")]
    assert ("throw the bottle" in hints) is is_hinted


@pytest.mark.parametrize(
    ("carries", "rounds", "is_hinted"),
    [('"pistol"', 1, True), ('"pistol"', 0, False), ('"pistol", "knife"', 0, True)],
)
def test_an_empty_gun_brings_no_hint_to_equip_it(carries, rounds, is_hinted):
    match = position(
        FIELD + f'rounds.pistol = {rounds}\nhumans.ted = {{ at = "1,5", carries = [{carries}] }}'
    )
    hints = [hint.label for hint in match.game.presenter.hints(match.state, "ted")]
    assert ("equip a weapon" in hints) is is_hinted
