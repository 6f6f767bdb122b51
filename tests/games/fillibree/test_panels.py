"""What the side panels and the log say of the step, of a square, of the truck keys and of Jennifer."""

import pytest

from tests.support.matches import play, position
from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for
from zombienightmare.games.fillibree.state.pieces import Lock

YARD = 'map.ground = """\n' + ",,,,,,,\n" * 5 + '"""\n'


def words(panel):
    return " ".join("".join(part.text for part in line) for line in panel.lines)


@pytest.mark.parametrize(
    ("step", "jennifer", "count"),
    [
        (3, 'nerve = "insane"', "1/2"),
        (4, 'nerve = "insane"', "3/3"),
        (3, 'nerve = "frozen", carries = ["liquor"]', "1/2"),
        (3, 'nerve = "panicked"', "2/2"),
    ],
)
def test_the_step_counts_its_pieces_as_the_manual_does(step, jennifer, count):
    match = position(
        f'{YARD}step = {step}\nhumans.jack.at = "0,0"\nhumans.jennifer = {{ at = "1,0", {jennifer} }}\n'
        'zombies = { z1 = "4,4", z2 = "5,4", z3 = "6,4" }'
    )
    assert match.game.presenter.step_panel(match.state).aside.text == count


def test_a_square_gives_the_rounds_and_fuses_of_what_lies_there():
    match = position(
        f"{YARD}jammed = true\nrounds = {{ pistol = 1, shotgun = 3 }}\n"
        'objects = { "0,0" = ["pistol", "shotgun", "shells", "molotov:3", "molotov:1", "bat"] }'
    )
    assert (
        "Pistol (1 round), shotgun (jammed, 3 rounds), shotgun shells (8 rounds),"
        " molotov x2 (fuse 1, fuse 3), baseball bat"
    ) in words(match.game.presenter.square_panel(match.state, Square(0, 0)))


def test_the_ways_out_do_not_promise_keys_that_may_not_turn_up():
    match = position(YARD.replace(",,,,,,,", ",,,,,??") + 'truck.at = "0,0"')
    assert "Keys: search 10 places, 38%" in words(match.game.presenter.overview(match.state, {})[1])


def test_breaking_a_cab_door_exposes_the_middle_seat_from_the_far_side_too():
    state = position(f'{YARD}truck.at = "1,0"').state
    middle, far_corner = Square(2, 1), Square(3, 2)
    assert middle not in graph_for(state, Walker.ZOMBIE).targets(far_corner)
    state.truck.driver_door = Lock.BROKEN
    assert middle in graph_for(state, Walker.ZOMBIE).targets(far_corner)


def test_the_log_says_only_once_that_jennifer_goes_insane():
    humans = 'humans = { jack.at = "0,0", ted.at = "2,0", jennifer.at = "4,0" }\n'
    family = 'zombies = { harold = "0,1", elden = "2,1" }\ndice = { hit = [1, 1], insanity = [2, 5] }'
    match = position(YARD + humans + family)
    play(match, "jack attack harold", "ted attack elden")
    assert [event.text for event in match.events if event.text.startswith("Jennifer")] == [
        "Jennifer is insane with grief: the zombies command her for 2 turns!",
        "Jennifer's grief deepens: the zombies command her for 7 turns!",
    ]


@pytest.mark.parametrize(
    ("nerve", "effect"), [("calm", "drives Jennifer insane"), ("insane", "keeps Jennifer insane for longer")]
)
def test_an_attack_on_her_family_warns_of_what_it_would_do_to_jennifer(nerve, effect):
    humans = f'humans = {{ jack.at = "0,0", jennifer = {{ at = "4,0", nerve = "{nerve}" }} }}\n'
    match = position(YARD + humans + 'zombies.harold = "0,1"')
    attack = match.game.grammar.parse_one("jack attack harold")
    assert attack.warning(match.state) == f"Destroying Harold {effect}."


def test_the_log_names_the_glass_and_the_drop_that_hurt_somebody():
    match = position('map = "lambert"\nhumans.jack.at = "12,11,up"\ndice = { wound = [2, 6], panic = [2] }')
    play(match, "jack move n n n n")
    wound, death = (
        event.text
        for event in match.events
        if event.target == "jack" and event.roll and "calm" not in event.text
    )
    assert wound == "The glass wounds Jack in the left arm."
    assert death.startswith("The drop kills Jack with a head wound")
