"""How Twilight and Safe House are drawn, and what the line above their maps says about winning."""

from itertools import islice

import pytest

from tests.support.matches import commands_of, play, position
from tests.support.tables import new_match
from zombienightmare.core.board.grid import ORTHOGONAL, Square
from zombienightmare.games.twilight.rules import laying
from zombienightmare.games.twilight.view.ground import sketch
from zombienightmare.tui.terminal.pens import ASCII_STAND_INS

ROAD = "." * 15 + "H"
MOVING = 'phase = "move"\nmoves = 3\nrolled = 3'
HUNT = "map.scenario.hunt = 3"


def start(game, *lines, ground=ROAD):
    return position("\n".join([f'game = "{game}"', f'map.ground = """\n{ground}\n"""', *lines]))


def cells(match):
    return match.game.presenter.board(match.state, 0)


def red(match):
    return [x for x, cell in enumerate(cells(match)[0]) if cell.paper == "blood"]


def company(match, name):
    return [at.x for at in match.game.presenter.signs(match.state).company.get(name, ())]


def wins(match):
    lines = (clause.wordings[0] for clause in match.game.presenter.situation(match.state))
    return [line for line in lines if "can win" in line]


def zombies(*columns):
    return "\n".join(f'zombies.z{number}.at = "{x},0"' for number, x in enumerate(columns, 1))


@pytest.mark.parametrize("table", ["twilight", "twilight-race", "safe-house"])
def test_every_sign_in_a_game_is_in_the_legend_and_has_no_digit(table):
    match, seen = new_match(table, 2, "normal"), set()
    for number, command in enumerate(islice(commands_of(match), 300)):
        match.play(command)
        if number % 30 == 0:
            seen.update(*cells(match))
    legend = [cell.ascii for cell, _ in match.game.presenter.legend()]
    for cell in seen:
        assert not any(map(str.isdigit, cell.glyph + cell.ascii))
        assert not cell.large or list(map(len, cell.large)) == [4, 4]
        assert cell.glyph != cell.ascii or "".join(cell.large or ()).translate(ASCII_STAND_INS).isascii()
        is_marked_human = cell.paper.startswith(("calm", "spent")) and cell.ascii[1] in "!&+*_"
        is_name_or_dark = cell.ink in ("wall", "faint")
        is_spent_foe = cell.ink == "rot" and cell.ascii.capitalize() in legend
        assert cell.ascii in legend or is_marked_human or is_name_or_dark or is_spent_foe


def test_every_building_has_its_name_in_a_wall_whichever_way_it_is_laid():
    state = new_match("twilight", 1, "normal").state
    for name in state.map.box.keys() - {"woods", "helipad"}:
        for way in ORTHOGONAL:
            drawn = sketch(laying.as_laid(state, name, way), name, Square(0, 0))
            text = "".join(cell.ascii for cell in drawn.values())
            assert text.count(name.split("-")[0]) == 1, (name, way)


def test_a_twilight_zombie_is_red_and_kept_in_view_only_while_it_can_reach_someone():
    """A zombie moves one square by the die and three in the hunt."""
    match = start("twilight", HUNT, MOVING, 'humans.ruby.at = "6,0"', zombies(1, 10, 4))
    assert (red(match), company(match, "ruby")) == ([4, 10], [4, 10])
    play(match, "ruby move w")
    assert (red(match), company(match, "ruby")) == ([1, 4], [4, 1])


@pytest.mark.parametrize(
    "change",
    [
        'tokens = { "2,0" = "unknown", "3,0" = "unknown" }',
        'effects = [{ card = "alternate-food", at = "0,0", owner = "ruby", turns = 2 }]',
        'shambled = ["z1"]',
    ],
)
def test_a_zombie_that_is_slowed_is_no_longer_red(change):
    lines = HUNT, 'humans.ruby.at = "6,0"', zombies(2)
    assert red(start("twilight", *lines)) == [2]
    assert red(start("twilight", *lines, change)) == []


def test_an_infected_is_red_and_kept_in_view_only_while_it_can_strike():
    """A common near a survivor moves two squares, and strikes the next."""
    match = start("safe-house", 'humans.louis.at = "6,0"', zombies(2, 9))
    assert (red(match), company(match, "louis")) == ([9], [9])
    play(match, "louis move w")
    assert (red(match), company(match, "louis")) == ([2], [2])


def test_survivors_side_by_side_differ_in_shade_and_stay_blue_when_down():
    match = start(
        "safe-house",
        'humans.louis.at = "0,0"',
        'humans.zoey.at = "1,0"',
        'humans.bill = { at = "2,0", health = 0 }',
    )
    row = cells(match)[0][:3]
    assert [cell.ascii for cell in row] == ["Lo", "Zy", "B_"]
    assert [cell.paper for cell in row] == ["calm", "calm_beside", "calm"]
    assert [cell.large for cell in row[1:]] == [("Zoey", "●●● "), ("Bill", "down")]


@pytest.mark.parametrize(("thrown_on", "when"), [(3, "in 2 turns"), (2, "next turn"), (1, "this turn")])
def test_a_panel_says_when_a_pipe_bomb_goes_off(thrown_on, when):
    match = start("safe-house", "turn = 3", 'humans.louis.at = "6,0"', f'bombs = {{ "0,0" = {thrown_on} }}')
    assert match.game.presenter.overview(match.state, {})[1].lines[0][0].text == f"Goes off {when}"


def test_the_last_survivor_outside_is_told_when_the_house_is_within_a_move():
    def at(x, bill=15):
        return start(
            "safe-house", f'humans.louis.at = "{x},0"', f'humans.bill.at = "{bill},0"', ground=ROAD[1:] + "H"
        )

    assert not wins(at(10))
    assert not wins(at(11, bill=10))
    match = at(11)
    assert wins(match) == ["Louis can win: walk 3 steps to the safe house"]
    play(match, *["louis move e"] * 3)
    assert match.outcome.winner == "humans"


@pytest.mark.parametrize(
    ("scenario", "has", "lacks"),
    [('goal = "mayor"', ", ally.number = 8", ", ally.number = 1"), ('goal = "helipad"', "", None)],
)
def test_a_player_is_told_when_the_helipad_is_within_the_move(scenario, has, lacks):
    def at(x, more=has, *others):
        ruby = f'humans.ruby = {{ at = "{x},0"{more} }}'
        return start("twilight", f"map.scenario = {{ {scenario} }}", MOVING, ruby, *others)

    assert not wins(at(11))
    assert not wins(at(12, has, zombies(14)))
    assert lacks is None or not wins(at(12, lacks))
    assert wins(at(12, has, zombies(15))) == [
        "Ruby can win: walk 3 steps to the helipad's centre and clear it"
    ]
    assert wins(at(15, has, zombies(15))) == ["Ruby can win: clear this square"]
    match = at(12)
    assert wins(match) == ["Ruby can win: walk 3 steps to the helipad's centre"]
    play(match, *["ruby move e"] * 3)
    assert match.outcome.winner == "humans"


def test_a_player_is_told_when_the_last_supplies_are_within_a_move_of_home():
    def carrying(wanted):
        scenario = f'map.scenario = {{ goal = "supplies", supplies = [{wanted}] }}'
        ruby = 'humans.ruby = { at = "9,0", items = [{ kind = "supplies" }] }'
        return start("twilight", scenario, MOVING, ruby, ground="@" + "." * 15)

    assert not wins(carrying(2))
    match = carrying(1)
    assert wins(match) == ["Ruby can win: walk 2 steps home"]
    play(match, *["ruby move w"] * 2)
    assert match.outcome.winner == "humans"


@pytest.mark.parametrize(("kills", "said"), [(23, []), (24, ["Ruby can win with one more kill"])])
def test_a_player_is_told_when_one_more_kill_would_win(kills, said):
    scenario = 'map.scenario = { goal = "helipad", kills = [25] }'
    assert wins(start("twilight", scenario, f'humans.ruby = {{ at = "0,0", kills = {kills} }}')) == said


@pytest.mark.parametrize(
    ("louis", "bill", "x", "is_said"), [(2, 0, 1, True), (3, 0, 1, False), (2, 1, 1, False), (2, 0, 2, False)]
)
def test_the_infected_are_told_when_one_blow_could_fell_the_last_survivor_standing(louis, bill, x, is_said):
    """A common attacks at odds of 1-2, where the best roll does 2 damage."""
    humans = (
        f'humans.louis = {{ at = "0,0", health = {louis} }}',
        f'humans.bill = {{ at = "9,0", health = {bill} }}',
    )
    match = start("safe-house", 'side = "zombies"', *humans, zombies(x))
    assert wins(match) == ["The infected can win: knock Louis down"] * is_said
