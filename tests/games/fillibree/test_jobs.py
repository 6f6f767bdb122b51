from random import Random

import pytest

from tests.support.matches import fact, new_game, play, position
from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Paused
from zombienightmare.core.match.bots import pass_idle_steps
from zombienightmare.core.orders import StandingOrder
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.view.job_menus import JobMenu

FARM = 'map = "farmhouse"\ndice.arrivals = [' + "2, " * 40 + "]\n"


def give(match, name, key, square=None):
    """Pick a job from its menu, and return anything that is said about it."""
    entries = JobMenu(match.state, match.orders, match.state.humans[name]).entries()
    option = next(entry for entry in entries if entry.key == key)
    if option.then and not option.refusal:
        question = option.then()
        option = question.anywhere(Square.read(square) if square else question.options[0].square)
    return option.refusal or carry_out(match, option)


def carry_out(match, option):
    try:
        for command in option.lazy_commands():
            match.play(command)
    except Paused as pause:
        return str(pause)
    return ""


def next_turn(match):
    """Let the zombies stand still, and do the next turn's work."""
    turn = match.state.turn
    while match.state.turn == turn or match.seat != "humans":
        play(match, "done")
    return carry_out(match, match.game.orders.follow(match.state, match.orders))


def until_it_ends(match, most_turns):
    for _ in range(most_turns):
        if said := next_turn(match):
            return said
    raise AssertionError(match.orders)


def test_five_searchers_share_out_the_house_and_search_all_of_it():
    match = new_game(3, "farmhouse")
    for zombie in list(match.state.zombies.values()):
        match.state.remove(zombie)
    match.dice.fixed["arrivals"] = [2] * 40
    match.orders |= {
        name: StandingOrder(job="search-house") for name in ("gary", "jack", "jeff", "melissa", "ted")
    }
    while match.orders and match.state.turn < 20:
        next_turn(match)
    assert ("?" in match.state.terrain.text(), match.orders) == (False, {})
    assert (fact(match, "14,16.terrain"), fact(match, "14,27.terrain")) == ("locked-door", "locked-door")


@pytest.mark.parametrize(
    ("draws", "lying"), [('"nothing", "bat"', "bat"), ('"pistol", "bat"', "bat"), ('"knife"', "knife")]
)
def test_jennifer_looks_again_unless_she_has_found_something(draws, lying):
    match = position(f'map.ground = "?."\nhumans.jennifer.at = "0,0"\ndice.search = [{draws}]')
    give(match, "jennifer", "s")
    assert [*match.state.lying(Square(0, 0))] == [lying]


def test_the_radio_is_worked_until_the_militia_is_on_its_way():
    match = position(
        'map.ground = "R.."\noptions.militia_turn = 5\nhumans.ted.at = "2,0"\ndice.radio = [12, 12]'
    )
    give(match, "ted", "y")
    assert (fact(match, "ted.at"), match.state.virtual_turn) == ("0,0", 1)
    assert "militia is on its way" in until_it_ends(match, 2)
    assert (match.state.turn, match.state.virtual_turn, match.orders) == (3, 5, {})


def test_comfort_goes_on_until_the_friend_is_calm():
    humans = 'humans = { ted.at = "0,0", jack = { at = "4,0", nerve = "frozen" } }\n'
    match = position(f'map.ground = "....."\n{humans}dice.calm = [12, 8, 8]')
    give(match, "ted", "m")
    assert until_it_ends(match, 3) == "Jack needs no more comfort."
    assert (match.state.turn, fact(match, "jack.nerve")) == (
        4,
        "calm",
    )  # Jack's 6 and Ted's 2 make an 8 enough.


def test_a_door_is_held_turn_after_turn():
    match = position('map.ground = "...+."\nhumans.ted.at = "0,0"')
    give(match, "ted", "d")
    for _ in range(2):
        assert (fact(match, "ted.at"), match.state.humans["ted"].holding) == ("2,0", Square(3, 0))
        next_turn(match)


def test_fetching_from_the_yard_comes_back_and_locks_the_door():
    match = position(FARM + 'humans.jack.at = "13,18"\nobjects."8,13" = ["lumber"]')
    give(match, "jack", "g", "8,13")
    assert until_it_ends(match, 10) == "Jack is back with the lumber."
    assert [fact(match, name) for name in ("jack.at", "jack.carries", "14,16.terrain")] == [
        "13,18",
        "lumber",
        "locked-door",
    ]


@pytest.mark.parametrize(
    ("start", "nailed"),
    [
        ('humans.jack = { at = "12,18", carries = ["hammer"] }\nobjects."11,24" = ["lumber"]', "lumber"),
        ('humans.jack = { at = "12,18", carries = ["screwdriver"] }\nobjects."11,24" = ["hammer"]', "door"),
        (
            'humans.jack = { at = "12,18", carries = ["lumber"] }\nhumans.ted = { at = "11,24", carries = ["hammer"] }',
            "lumber",
        ),
    ],
)
def test_barricading_gets_the_nails_and_the_wood_first(start, nailed):
    match = position(FARM + start)
    give(match, "jack", "b", "9,18")
    assert until_it_ends(match, 12) == "The west kitchen window is barricaded."
    assert match.state.barricades == {Square(9, 18): [nailed]}


def test_a_barricade_is_refused_without_the_hammer():
    assert "hammer" in give(
        position(FARM + 'humans.jack = { at = "12,18", carries = ["lumber"] }'), "jack", "b"
    )


@pytest.mark.parametrize(("carries", "truck"), [("", "22,9"), ('"can"', "22,7"), ('"shed-keys"', "22,7")])
def test_the_truck_is_fuelled_with_the_can_if_it_can_be_had_and_otherwise_by_pushing(carries, truck):
    start = 'truck = { at = "22,7", stop = "22,9" }\nobjects."5,9" = ["can"]\ndice.push = [12, 12]\n'
    match = position(FARM + start + f'humans.jack = {{ at = "13,18", carries = [{carries}] }}')
    give(match, "jack", "u")
    assert until_it_ends(match, 16) == "The truck's tank is full."
    assert (match.state.truck.fuel, str(match.state.truck.at)) == (True, truck)


def test_nobody_walks_into_a_zombies_reach():
    match = position('map.ground = "......R."\nhumans.ted.at = "0,0"\nzombies.z1 = "7,0"')
    assert give(match, "ted", "y") == "Ted goes no further: it is not safe ahead."
    assert fact(match, "ted.at") == "3,0"


@pytest.mark.parametrize(("zombie", "door"), [("5,0", "locked-door"), ("7,0", "door")])
def test_nobody_unlocks_a_door_with_a_zombie_near_it(zombie, door):
    pieces = f'humans.ted.at = "1,0"\nzombies.z1 = "{zombie}"\nobjects."3,0" = ["bat"]'
    match = position(f'map.ground = """\n..D,,,,,\n###,,,,,\n"""\n{pieces}')
    give(match, "ted", "g")
    assert fact(match, "2,0.terrain") == door


def test_a_job_is_saved_and_an_unknown_one_is_refused_by_name(tmp_path):
    match = position(FARM + 'humans.jack.at = "13,18"\nobjects."8,13" = ["lumber"]')
    give(match, "jack", "g", "8,13")
    write_save(match, path := tmp_path / "game.toml")
    assert load_save(path).orders == {
        "jack": StandingOrder(Square(8, 13), job="fetch", item="lumber", back=Square(13, 18))
    }
    path.write_text(path.read_text().replace('"fetch"', '"fetsh"'))
    with pytest.raises(BadFile, match="unknown job 'fetsh'; did you mean 'fetch'"):
        load_save(path)


@pytest.mark.parametrize(("seed", "on"), [(1, "farmhouse"), (2, "motel"), (3, "cabin"), (4, "farmhouse")])
def test_random_jobs_give_only_legal_commands_and_end_no_walk_in_danger(seed, on):
    match, rng = new_game(seed, on), Random(seed)
    while not match.outcome and match.state.turn < 14:
        state, presenter = match.state, match.game.presenter
        if state.arrivals:
            match.play(match.game.legal_commands(state)[0])
        else:
            danger, before = set(Danger(state)), {name: human.at for name, human in state.humans.items()}
            is_humans = match.seat == "humans"
            for name in [name for name in presenter.ready(state) if is_humans and name not in match.orders]:
                give(match, name, rng.choice("stymdgbu"))
            carry_out(match, match.game.orders.routine(state, match.orders))
            moved = [human.at for name, human in state.humans.items() if human.at != before[name]]
            assert not (is_humans and danger.intersection(moved))
            if not match.outcome:
                play(match, "done")
        pass_idle_steps(match, lambda _: False)


def test_a_comforter_waits_for_a_place_beside_a_friend_in_a_narrow_passage():
    humans = 'humans = { ted.at = "3,1", gary.at = "1,1", jack = { at = "0,1", nerve = "frozen" } }'
    match = position(f'map.ground = """\n#####\n.....\n#####\n"""\n{humans}')
    give(match, "ted", "m")
    assert (fact(match, "ted.at"), match.orders["ted"].job) == ("2,1", "comfort")
