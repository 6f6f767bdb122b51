"""The truck stands at 29,14, so its driver's seat is 29,15 and its flatbed is in rows 16 and 17."""

import pytest

from tests.games.fillibree.test_falling_back import order
from tests.games.fillibree.test_jobs import carry_out
from tests.support.matches import fact, play, position
from zombienightmare.core.orders import StandingOrder

READY = 'truck = { at = "29,14", stop = "29,14", fuel = true, doors = "locked" }\n'
RUNNING = 'truck = { at = "29,14", stop = "29,14", fuel = true, running = true, doors = "unlocked" }\n'
AT_THE_WHEEL = 'humans.melissa = { at = "29,15", carries = ["truck-keys"] }\n'
WITH_KEYS = 'humans.melissa = { at = "28,15", carries = ["truck-keys"] }\n'


def lambert(text):
    return position('map = "lambert"\ndice.arrivals = [' + "2, " * 40 + "]\n" + text)


def play_on(match, most_turns=20):
    """Play the humans' routine while the zombies stand still, until the truck has gone or something is said."""
    for _ in range(most_turns):
        said = carry_out(match, match.game.orders.routine(match.state, match.orders))
        if said or not match.state.truck:
            return said
        turn = match.state.turn
        while match.state.turn == turn or match.seat != "humans":
            play(match, "done")
    return ""


def escape(match):
    return carry_out(match, order(match, "x")) or play_on(match)


def riders(match):
    return sorted(name for name, departure in match.state.departed.items() if departure.end == "truck")


@pytest.mark.parametrize(
    "text",
    [
        READY + WITH_KEYS + "dice.start = [1, 3, 4]",
        READY + 'humans.melissa.at = "28,15"\nobjects."24,12" = ["truck-keys"]',
        READY + WITH_KEYS + 'zombies = { z1 = "30,18", z2 = "30,9" }\ndice.hit = [1, 1, 1]',
        'truck = { at = "29,12", stop = "29,14" }\n' + WITH_KEYS,
        'truck = { at = "29,8", stop = "29,14" }\nobjects."28,12" = ["can"]\n' + WITH_KEYS,
    ],
    ids=["failed starts", "dropped keys", "zombies in the way", "pushing", "the can"],
)
def test_one_order_gets_everybody_away(text):
    match = lambert('humans.ted = { at = "28,20", nerve = "panicked" }\nhumans.jack.at = "24,16"\n' + text)
    assert (escape(match), riders(match)) == ("", ["jack", "melissa", "ted"])


def test_five_riders_fit_on_the_flatbed():
    others = "".join(
        f'humans.{name}.at = "{x},21"\n'
        for x, name in enumerate(("gary", "jack", "jeff", "jennifer", "ted"), 28)
    )
    match = lambert(RUNNING.replace('"unlocked"', '"locked"') + AT_THE_WHEEL + others)
    assert (escape(match), len(riders(match))) == ("", 6)


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        (READY + 'humans.ted.at = "28,15"', "Nobody has the truck keys: search"),
        (READY.replace("fuel = true", "wrecked = true") + WITH_KEYS, "The truck is wrecked."),
        (READY + WITH_KEYS + 'furniture."30,9" = "fridge"', "The truck's way to the road is blocked."),
        (
            'truck = { at = "29,8", stop = "29,14" }\n'
            + WITH_KEYS.replace(" }", ', wounds = ["left-leg"] }'),
            "The tank is empty, and nobody can get fuel",
        ),
    ],
)
def test_it_says_what_is_missing(text, missing):
    assert missing in order(lambert(text), "x").refusal


def test_it_asks_once_and_leaves_nobody_without_an_answer():
    frozen = (
        'humans.ted = { at = "24,16", nerve = "frozen" }\ndice.calm = [12, 12, 12, 12, 12, 12, 12, 12, 12]'
    )
    match = lambert(RUNNING + AT_THE_WHEEL + frozen)
    assert escape(match).startswith("Leave Ted behind?")
    assert (play_on(match, 3), str(match.state.truck.at)) == ("", "29,14")
    option = order(match, "x")
    assert (option.label, option.warning) == ("Escape without Ted", "This leaves Ted behind.")
    assert (escape(match), riders(match)) == ("", ["melissa"])


def test_a_friend_is_never_run_over():
    match = lambert(RUNNING + AT_THE_WHEEL + 'humans.ted = { at = "30,12", nerve = "frozen" }')
    for _ in range(2):  # The second order is the one to go without him.
        assert carry_out(match, order(match, "x")) == "The truck would run over Ted."


def test_a_rider_stays_aboard_while_the_driver_tries_the_engine():
    rider = 'humans.jack = { at = "30,17", nerve = "panicked" }\nhumans.ted.at = "30,16"\ndice.start = [1]\n'
    match = lambert(READY + AT_THE_WHEEL + rider + 'zombies = { z1 = "32,16", z2 = "28,16" }\ndice.hit = [6]')
    carry_out(match, order(match, "x"))
    assert match.state.truck.part(match.state.humans["jack"].at)


@pytest.mark.parametrize(("zombie", "is_attacked"), [("z1", True), ("harold", False)])
def test_nobody_attacks_jennifers_family_unasked(zombie, is_attacked):
    jack = (
        'humans.jack = { at = "29,16", carries = ["bat"], equipped = "bat" }\nhumans.jennifer.at = "31,15"\n'
    )
    match = lambert(READY + AT_THE_WHEEL + jack + f'zombies.{zombie} = "28,16"')
    carry_out(match, order(match, "x"))
    assert any("jack attack" in line for line in match.log.lines) == is_attacked


def test_somebody_with_no_order_joins_in_but_a_job_is_respected():
    match = lambert(READY + WITH_KEYS + 'humans.ted.at = "30,21"\nhumans.jack.at = "31,21"')
    match.orders |= {"melissa": StandingOrder(job="escape"), "jack": StandingOrder(job="watch")}
    play_on(match, 1)
    assert (fact(match, "jack.at"), bool(match.state.truck.part(match.state.humans["ted"].at))) == (
        "31,21",
        True,
    )


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (READY + WITH_KEYS, "Escape"),
        (READY.replace("fuel = true", "fuel = false") + WITH_KEYS, "All with no job: search"),
        (READY + 'humans.melissa.at = "28,20"\nzombies.z1 = "30,20"', "Fall back"),
        (
            READY
            + 'humans.melissa.at = "28,20"\nhumans.ted = { at = "30,20", nerve = "frozen" }\nzombies.z1 = "34,21"',
            "Keep comforting",
        ),
    ],
)
def test_the_first_order_suits_the_moment(text, first):
    match = lambert(text)
    menu = match.game.orders.menu(match.state, match.orders, "melissa")
    assert next(option.label for option in menu.options if not option.refusal) == first


def test_going_to_a_square_offers_the_truck_first_with_somebody_aboard():
    match = lambert(RUNNING + AT_THE_WHEEL + 'humans.ted.at = "28,19"\nhumans.jack.at = "29,16"')
    question = match.game.presenter.go_to(match.state, match.orders, "ted").then()
    carry_out(match, question.anywhere(question.options[0].square))
    assert fact(match, "ted.at") == "30,16"


def test_cancelling_orders_ends_the_escape_even_with_jennifer_insane():
    match = lambert(READY + WITH_KEYS + 'humans.jennifer = { at = "10,21", nerve = "insane", insanity = 3 }')
    match.orders |= dict.fromkeys(match.state.humans, StandingOrder(job="escape"))
    carry_out(match, order(match, "c"))
    assert match.orders == {}
