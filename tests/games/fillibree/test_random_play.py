"""Whole games of random play, with the invariants checked after every command."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from tests.support.folders import DATA
from tests.support.matches import commands_of, new_game
from tests.support.soak import length
from zombienightmare.core.errors import Refused
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games.fillibree.actions import actions_for
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve

pytestmark = pytest.mark.slow

GAMES = length(1, 200)
CROWDED = DATA / "crowded.toml"
ONE_OF_EACH = [Item.BAT, Item.KNIFE, Item.PISTOL, Item.SHOTGUN, Item.MEDKIT, Item.TRUCK_KEYS, Item.HAMMER]


def random_game(seed, on):
    return new_game(seed, on, humans="random", zombies="random")


def assert_invariants(state):
    assert len(state.humans) + len(state.departed) == 6
    assert state.standard_zombies <= 58
    assert state.virtual_turn >= state.turn
    piles = [
        *state.objects.values(),
        *state.under_truck.values(),
        *(it.carries for it in state.humans.values()),
    ]
    everything = Counter([*(item for pile in piles for item in pile), *state.search_pile])
    assert all(everything[item] <= 1 for item in ONE_OF_EACH)
    assert everything[Item.LIQUOR] + everything[Item.MOLOTOV] <= 4
    for pile in piles:
        assert len(pile.fuses) == pile.items.count(Item.MOLOTOV)
    for human in state.humans.values():
        assert sum(item.hands == 2 for item in human.carries) <= (human.hurt_arms < 2)
        assert not human.shaken or set(human.carries) <= {Item.LIQUOR, Item.WORN_GEAR}
        assert human.nerve is not Nerve.FROZEN or human.mp == 0
    for piece in state.pieces():
        assert state.standing(piece.at) is piece
        assert piece.mp == 0 or state.step_of(piece) is state.step


@pytest.mark.parametrize(
    ("on", "seed"),
    [
        *(("farmhouse", seed) for seed in range(length(0, 200))),
        *((CROWDED, seed) for seed in range(5 * GAMES)),
    ],
    ids=lambda value: getattr(value, "stem", value),
)
def test_a_game_ends_whole_and_saving_at_random_changes_nothing(on, seed, tmp_path):
    match, unsaved, when = random_game(seed, on), random_game(seed, on), Random(seed)
    for command in commands_of(unsaved):
        told = [str(event) for event in unsaved.play(command)]
        assert [str(event) for event in match.play(command)] == told
        match.game.validate(match.state)
        assert_invariants(match.state)
        if when.random() < (0.01 if on is CROWDED else 0.001) or match.state.first_find:
            write_save(match, tmp_path / "game.toml")
            match = load_save(tmp_path / "game.toml")
    assert (match.state, match.dice, match.log.lines) == (unsaved.state, unsaved.dice, unsaved.log.lines)


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_refused_command_changes_nothing_and_every_legal_one_reads_back(seed):
    match, rng, refused = random_game(seed, CROWDED), Random(seed), 0
    for command in commands_of(match):
        assert match.game.grammar.parse(str(command)) == [command]
        piece = rng.choice(match.state.pieces())
        candidates = list(rng.choice(actions_for(piece)).candidates(match.state, piece))
        if candidates and (order := rng.choice(candidates)).why_not(match.state):
            before = deepcopy((match.state, match.dice, len(match.log)))
            with pytest.raises(Refused):
                match.play(order)
            assert (match.state, match.dice, len(match.log)) == before
            refused += 1
        match.play(command)
    assert refused


@pytest.mark.parametrize("seed", range(GAMES))
def test_undo_returns_to_the_state_before_and_never_passes_a_roll(seed):
    match, undone = random_game(seed, CROWDED), 0
    for _, command in zip(range(250), commands_of(match), strict=False):
        before, drawn = deepcopy(match.state), match.dice.drawn
        match.play(command, undoable=True)
        if match.can_undo:
            assert match.dice.drawn == drawn
            assert match.undo() == [command]
            assert match.state == before
            match.play(command, undoable=True)
            undone += 1
    assert undone


@pytest.mark.parametrize("seed", range(2 * GAMES))
def test_the_menus_offer_only_what_the_rules_accept(seed):
    match, rng, reached = random_game(seed, CROWDED), Random(seed), 0
    presenter = match.game.presenter
    for _, command in zip(range(200), commands_of(match), strict=False):
        question = presenter.question(match.state)
        if not question and (names := match.game.commandable(match.state)):
            question = presenter.actions(match.state, {}, rng.choice(names))
        while question and (allowed := [option for option in question.options if not option.refusal]):
            option = rng.choice(allowed)
            question = option.then() if option.then else None
            assert question is None or any(not further.refusal for further in question.options)
            for offered in option.commands:
                assert offered.why_not(match.state) is None
                reached += 1
        match.play(command)
    assert reached
