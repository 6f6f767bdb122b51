"""What the shared random bot needs to be told about Fillibree County."""

from random import Random

from tests.support.matches import position

ROOM = 'map.ground = "?......"\nhumans.jennifer.at = "0,0"\nhumans.ted.at = "5,0"\n'


def verbs_advised(match):
    return {next(match.game.bots["random"](match.state, Random(seed))).command.verb for seed in range(200)}


def test_it_makes_jennifers_choice_before_anything_else():
    match = position(ROOM + 'dice.search = ["bat"]')
    match.play(*match.game.grammar.parse("jennifer search"))
    assert verbs_advised(match) == {"keep", "retry"}


def test_it_ends_the_step_when_everyone_has_finished_and_no_sooner():
    match = position(ROOM)
    match.play(*match.game.grammar.parse("jennifer wait"))
    assert "done" not in verbs_advised(match)
    match.play(*match.game.grammar.parse("ted wait"))
    assert verbs_advised(match) == {"done"}
