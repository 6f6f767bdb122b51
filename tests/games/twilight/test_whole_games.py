"""What must hold over whole games of Twilight."""

from random import Random

import pytest

from scripts.games import play_out
from tests.support.matches import new_game, position
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight.rules import laying
from zombienightmare.games.twilight.state.town import tile_title


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_however_the_town_is_laid_every_tile_finds_a_place(seed):
    match, chance = new_game(seed, "town"), Random(seed)
    state, referee = match.state, Referee(match.state, match.dice)
    while state.drawn:
        laying.lay(referee, state.drawn, chance.choice(laying.placements(state)))
        state.drawn = ""
        state.zombies.clear()
        if state.stack:
            laying.draw_tile(referee)
    assert set(state.map.lots.values()) == set(state.map.box)


@pytest.mark.slow
def test_the_ending_says_who_won_and_why_and_where_the_mayor_was():
    match = new_game(1, "town", player1="normal", player2="normal")
    play_out(match, 10_000)
    headline = match.outcome.headline
    assert headline.startswith(("The team wins: ", "The zombies win: "))
    assert headline.endswith(f"at the {tile_title(match.state.mayor_was_at)}")


def test_a_mayor_who_was_never_found_was_in_a_place_that_the_clues_had_left():
    match = position("""
        game = "twilight"
        map.ground = "................"
        map.lots = { "0,0" = "bank", "8,0" = "bar" }
        map.scenario = { goal = "mayor", clues = true, rounds = [1] }
        humans.ruby.at = "0,0"
        phase = "shamble"
        suspects = ["bar"]
        pool = ["ally-8", "cash"]
        tokens = { "3,0" = "unknown", "9,0" = "unknown" }
    """)
    match.play(*match.game.grammar.parse("done"))
    assert match.outcome.headline == "The zombies win: time ran out. The Mayor was at the Bar"
