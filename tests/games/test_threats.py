"""The line that says who is in reach, and the overlay of threats, in every game but Fillibree."""

from collections import Counter

import pytest

from tests.support.matches import commands_of, play, position
from tests.support.playthroughs import Playthrough, start
from tests.support.soak import length
from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind

BLOWS = (EventKind.ATTACK, EventKind.WOUND, EventKind.DEATH, EventKind.SEIZURE)
NOBODY = "Nobody is in reach"


def line(match, seat=None):
    view = match.game.seen_by(match.state, seat)
    *_, clause = match.game.presenter.situation(view)
    return clause.wordings[0]


def marked(match):
    """The names in the line, which must be those whom the overlay marks."""
    presenter, state = match.game.presenter, match.state
    names, marks = line(match).partition(";")[0].lower(), presenter.overlay(state, None, "threat").marks
    named = {name for name in state.humans if name in names}
    assert named == {name for name, human in state.humans.items() if human.at in marks}
    return named


def board(game, rows, *lines):
    return position("\n".join([f'game = "{game}"', 'map.ground = """', *rows, '"""', *lines]))


# Played games.


def is_forecast_now(match, command):
    """Whether the line is read before this command, as the last word before the zombies act."""
    if match.game.name == "dead-things":
        return command.verb in ("roll", "done", "nominate")
    if match.game.name == "twilight":
        return command.verb != "shamble" and match.state.phase != "shamble"
    return match.seat == "humans" and command.verb == "done"


def victims(match, events):
    """Yield each zombie that struck, with its victim. In Twilight, reaching someone starts the fight."""
    for event in events:
        is_blow = " reaches " in event.text if match.game.name == "twilight" else event.kind in BLOWS
        is_alarm = any("sets off an alarm" in other.text for other in events)
        if (
            is_blow
            and not is_alarm
            and event.target in match.game.cast
            and event.actor not in match.game.cast
        ):
            yield event.actor, event.target


def is_excused(match, attacker, holder, newest, unknown):
    """Whether an attack came from just what the line said that it could not know."""
    if unknown == "a card":
        return match.state.played in ("frenzy", "scent", "grab")
    new = {name: zombie for name, zombie in match.state.zombies.items() if int(name[1:]) > newest}
    if unknown == "a new zombie":
        return attacker in new
    # Whoever a new Smoker drags in may then be attacked by any of the infected.
    is_pulled = any(new[name].kind == "smoker" for name in new.keys() & {attacker, holder})
    return (unknown == "a new Smoker" and is_pulled) or (
        unknown == "a newcomer" and (is_pulled or attacker in new)
    )


def tally(match, most_commands):
    """Play a game, and count the attacks on those who were marked, and the excused ones. No other may come."""
    counts, forecast = Counter(), None
    for _, command in zip(range(most_commands), commands_of(match), strict=False):
        state = match.state
        if is_forecast_now(match, command):
            exposed, unknown = match.game.presenter.forecast(match.game.seen_by(state, match.seat))
            forecast = {human.name for human in exposed}, state.last_zombie, unknown
        places = {name: human.at for name, human in state.humans.items()}
        holders = {name: getattr(human, "held_by", "") for name, human in state.humans.items()}
        if match.seat == "humans" and command.verb != "done":
            forecast = None  # A survivor who shoots a Boomer has a warning of their own.
        events = match.play(command)
        # Whoever moves of their own accord has a new line to read.
        if match.game.name in ("dead-things", "twilight") and any(
            human.at != places.get(name) for name, human in match.state.humans.items()
        ):
            forecast = None
        for attacker, victim in victims(match, events) if forecast else ():
            if attacker and victim not in forecast[0]:
                assert is_excused(match, attacker, holders.get(victim), *forecast[1:]), (
                    state.turn,
                    str(command),
                    attacker,
                    victim,
                )
            counts[victim in forecast[0]] += bool(attacker)
    return counts


@pytest.mark.parametrize(
    ("on", "options", "seeds"),
    [("car-park", {}, 5), ("main-street", {}, 3), ("forecourt", {}, 2), ("town", {"players": 2}, 1)],
)
@pytest.mark.slow
def test_nobody_is_attacked_who_was_not_marked(on, options, seeds):
    games = [tally(start(Playthrough(on, options, seed, 0)), 600) for seed in range(length(seeds, 50))]
    counts = sum(games, Counter())
    assert counts[True] > 3 * counts[False]


# Safe House.


def street(zombie, x, *more, rows=("." * 15 + "H",)):
    quiet = "options = { commons = 0, special_every = 20 }"
    return board(
        "safe-house",
        rows,
        quiet,
        f'zombies.z1 = {{ at = "0,0", {zombie} }}',
        f'humans.louis.at = "{x},0"',
        *more,
    )


@pytest.mark.parametrize(
    ("zombie", "farthest"),
    [
        ('kind = "common"', 2 + 1),
        ('kind = "tank"', 3 + 1),
        ('kind = "smoker"', 2 + 6),
        ('kind = "smoker", ready_on = 2', 2 + 1),
        ('kind = "boomer"', 2 + 2),
        ('kind = "boomer", ready_on = 2', 2 + 1),
        ('kind = "hunter"', 3 + 1),
        ('kind = "hunter", crouched = true', 5),
        ('kind = "witch", awake = true', 4 + 1),
    ],
)
def test_each_infected_reaches_as_far_as_its_move_and_its_longest_attack(zombie, farthest):
    assert marked(street(zombie, farthest)) == {"louis"}
    beyond = street(zombie, farthest + 1)
    assert line(beyond) == NOBODY
    assert max(at.x for at in beyond.game.presenter.threats(beyond.state)) == farthest


def test_a_sleeping_witch_reaches_nobody():
    assert not marked(street('kind = "witch"', 3))


def test_a_tongue_needs_sight():
    assert not marked(street('kind = "smoker"', 6, rows=["....#......H"]))


def test_a_survivor_shields_another_in_an_alley():
    assert marked(street('kind = "tank"', 2, 'humans.bill.at = "4,0"')) == {"louis"}


@pytest.mark.parametrize(("x", "names"), [(5, {"louis", "bill"}), (7, {"louis"})])
def test_a_hunter_can_pin_one_and_claw_another(x, names):
    bill = f'humans.bill.at = "{x + 1},1"'
    assert marked(street('kind = "hunter", crouched = true', 5, bill, rows=["." * 9 + "H"] * 2)) == names


@pytest.mark.parametrize(("ready_on", "names"), [(0, {"louis", "bill"}), (2, set())])
def test_bile_on_one_survivor_brings_the_horde_to_another(ready_on, names):
    others = 'humans.bill.at = "6,0"', 'zombies.z2.at = "10,0"'
    assert marked(street(f'kind = "boomer", ready_on = {ready_on}', 4, *others)) == names


def test_a_smoker_can_drag_someone_into_bile_which_brings_the_horde_to_another():
    others = (
        'zombies.z2 = { at = "3,1", kind = "boomer" }',
        'zombies.z3.at = "13,1"',
        'humans.bill.at = "9,1"',
    )
    rows = ["." * 15 + "H"] * 2
    assert marked(street('kind = "smoker"', 8, *others, rows=rows)) == {"louis", "bill"}
    assert not marked(street('kind = "smoker", ready_on = 2', 8, *others, rows=rows))


@pytest.mark.parametrize(
    ("grenade", "turn", "farthest"), [("molotovs", 2, 12), ("bombs", 3, 11), ("bombs", 2, 9)]
)
def test_a_fire_that_will_spread_and_a_bomb_that_is_due_are_threats(grenade, turn, farthest):
    def is_caught(x):
        return bool(marked(street('kind = "witch"', x, f'{grenade} = {{ "10,0" = 1 }}', f"turn = {turn}")))

    assert [x for x in (11, 12, 13) if is_caught(x)] == list(range(11, farthest + 1))


def test_a_witch_whom_a_dragged_survivor_wakes_follows_bile():
    others = 'zombies.z2 = { at = "3,1", kind = "boomer" }', 'humans.bill.at = "17,1"'
    for witch, names in (("12,0", {"louis", "bill"}), ("13,0", {"louis"})):
        more = *others, f'zombies.z3 = {{ at = "{witch}", kind = "witch" }}'
        assert marked(street('kind = "smoker"', 8, *more, rows=["." * 19 + "H"] * 2)) == names


@pytest.mark.parametrize(("kind", "names"), [("tank", {"louis", "bill"}), ("common", {"louis"})])
def test_the_tank_can_throw_someone_into_bile(kind, names):
    others = (
        'zombies.z2 = { at = "9,0", kind = "boomer" }',
        'zombies.z3.at = "10,1"',
        'humans.bill.at = "14,1"',
    )
    assert marked(street(f'kind = "{kind}"', 1, *others, rows=["." * 15 + "H"] * 2)) == names


@pytest.mark.parametrize(("turn", "farthest"), [(1, 2 + 2), (2, 2)], ids=["walks in", "is caught"])
def test_a_boomer_bursts_in_a_fire(turn, farthest):
    def is_splashed(x):
        fire = 'molotovs = { "2,0" = 1 }' if turn == 1 else 'molotovs = { "0,2" = 1 }'
        rows = ["." * 15 + "H"] * 3 if turn == 1 else ["." * 15 + "H", "." + "#" * 15, "." + "#" * 15]
        return bool(marked(street('kind = "boomer", ready_on = 5', x, fire, f"turn = {turn}", rows=rows)))

    assert is_splashed(farthest)
    assert not is_splashed(farthest + 1)


def test_bile_can_bring_a_newcomer_to_anyone():
    pieces = (
        'humans.louis.at = "4,0"',
        'humans.bill.at = "9,0"',
        'zombies.z1 = { at = "0,0", kind = "boomer" }',
    )
    assert (
        line(board("safe-house", ["." * 15 + "H"], *pieces)) == "In reach: Louis; a newcomer may reach more"
    )


def test_the_infected_that_a_pipe_bomb_lures_attack_nobody():
    assert not marked(street('kind = "common"', 3, 'bombs = { "1,0" = 1 }'))


def test_working_out_the_threats_changes_nothing():
    more = 'molotovs = { "1,0" = 1 }', 'bombs = { "9,0" = 1 }', 'zombies.z2.at = "12,0"', "turn = 3"
    match = street('kind = "tank"', 3, *more)
    assert marked(match) == {"louis"}
    assert match.state == street('kind = "tank"', 3, *more).state


@pytest.mark.parametrize(("turn", "words"), [(1, NOBODY), (2, "Only a new Smoker could reach anyone")])
def test_the_line_says_when_a_smoker_may_arrive(turn, words):
    assert line(board("safe-house", ["........H"], 'humans.louis.at = "0,0"', f"turn = {turn}")) == words


# Fuel Run.


def forecourt(zombie, at, *more, rows=(".....",) * 3):
    humans = f'humans.logger.at = "{at}"', 'humans.nurse.at = "4,2"'
    return board("fuel-run", rows, "scavenging_pool = []", zombie, *humans, *more)


EAST = 'zombies.z1 = { at = "1,0", facing = "e" }'


@pytest.mark.parametrize(
    ("zombie", "near", "far"),
    [
        (EAST, "2,0", "3,0"),
        (EAST, "1,1", "0,0"),
        (EAST + '\ngoo = ["1,0"]', "3,0", "4,0"),
        (EAST + '\ngoo = ["2,0"]', "3,0", "4,0"),
        ('zombies.z1 = { at = "1,0", crawler = true }', "2,1", "3,1"),
        ('burrows = ["1,0"]', "2,1", "3,1"),
    ],
)
def test_a_bite_reaches_as_far_as_a_turn_and_goo_allow(zombie, near, far):
    assert marked(forecourt(zombie, near)) == {"logger"}
    assert line(forecourt(zombie, far)) == NOBODY


def test_a_crawler_takes_the_way_through_goo_even_if_it_is_longer():
    crawler = (
        'zombies.z1 = { at = "0,0", crawler = true, bonus = 1 }\ngoo = ["1,1", "2,0"]\nphase = "movement"'
    )
    match = forecourt(crawler, "4,0")
    assert "logger" in marked(match)
    play(match, "z1 move se", "z1 move ne", "z1 move e", "z1 bite logger")


@pytest.mark.parametrize(
    ("moves", "names"), [(["z2 move s"], {"logger"}), (["z2 move s", "z3 move s"], set())]
)
def test_a_zombie_bites_nobody_once_enough_others_have_acted(moves, names):
    match = forecourt(EAST, "2,0", 'zombies.z2.at = "0,0"', 'zombies.z3.at = "1,1"', 'phase = "movement"')
    play(match, *moves)
    assert marked(match) == names


def test_a_crawler_token_that_is_stood_on_does_not_hatch():
    assert not marked(forecourt('burrows = ["3,2"]', "3,2"))


@pytest.mark.parametrize(("card", "at"), [("z1 frenzy", "1,2"), ("scent", "0,0")])
def test_a_card_counts_once_it_is_played_and_is_never_given_away(card, at):
    held, other = (
        forecourt(EAST, at, f'zombie_cards = ["{name}"]', 'phase = "movement"')
        for name in (card.split()[-1], "outbreak")
    )
    for seat in ("humans", "zombies"):
        assert line(held, seat) == line(other, seat) == "Only a card could reach anyone"
    assert held.game.presenter.threats(held.state) == other.game.presenter.threats(other.state)
    play(held, card)
    assert line(held) == "In reach: Logger"


def test_the_line_does_not_promise_that_the_others_are_safe():
    assert (
        line(forecourt(EAST, "2,0", 'zombie_cards = ["grab"]')) == "In reach: Logger; a card may reach more"
    )


# Dead Things.


def car_park(row, x, *more):
    return board("dead-things", [row], f'humans.club = {{ at = "{x},0", luck = 4 }}', *more)


@pytest.mark.parametrize(("x", "words"), [(2, "In reach: Club"), (3, NOBODY)])
def test_a_zombie_steps_once_and_bites(x, words):
    assert line(car_park(".....E", x, 'zombies.z1.at = "0,0"')) == words


def test_a_zombie_that_has_someone_beside_it_goes_after_nobody_else():
    match = car_park(".....E", 3, 'zombies.z1.at = "1,0"', 'humans.spade = { at = "0,0", luck = 3 }')
    assert marked(match) == {"spade"}


@pytest.mark.parametrize(
    ("row", "x", "phase", "words"),
    [
        ("1....E", 2, "roll", "Only a new zombie could reach anyone"),
        ("1....E", 3, "roll", NOBODY),
        ("2....E", 2, "roll", NOBODY),
        ("1....E", 2, "shamble", NOBODY),
    ],
)
def test_the_line_says_when_a_new_zombie_could_bite(row, x, phase, words):
    assert line(car_park(row, x, f'phase = "{phase}"', f"rolled = {6 * (phase == 'shamble')}")) == words


# Twilight.


def town(foe, x, *more):
    return board(
        "twilight", ["." * 16], f'zombies.z1 = {{ at = "0,0"{foe} }}', f'humans.ruby.at = "{x},0"', *more
    )


HUNT = "map.scenario.hunt = 3"
CALM = 'effects = [{{ card = "alternate-food", at = "0,0", owner = "ruby", turns = {} }}]'


@pytest.mark.parametrize(
    ("foe", "more", "farthest"),
    [
        ("", [], 1),
        ("", [HUNT], 1 + 3),
        ("", [HUNT, 'shambled = ["z1"]', 'phase = "shamble"', "shambles = 1", 'zombies.z2.at = "15,0"'], 3),
        ("", [HUNT, CALM.format(1)], 1 + 3),
        ("", [HUNT, CALM.format(2)], 1),
        (', breed = "adversary", lives = 3, quarry = "ruby"', [], 3),
    ],
)
def test_a_foe_reaches_as_far_as_the_die_and_the_hunt_or_its_chase(foe, more, farthest):
    assert marked(town(foe, farthest, *more)) == {"ruby"}
    assert line(town(foe, farthest + 1, *more)) == NOBODY


def test_a_creature_that_is_not_alerted_stays_where_it_is():
    match = town(', breed = "adversary", lives = 3', 1)
    assert set(match.game.presenter.threats(match.state)) == {Square(0, 0)}


def test_the_line_does_not_answer_for_a_rival():
    rivals = 'humans.amber.at = "8,0"', 'options.mode = "cut-throat"'
    assert line(town("", 5, *rivals)) == "Only a rival could reach anyone"
