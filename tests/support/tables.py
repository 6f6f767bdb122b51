"""A table for each game and mode, on which tests of every game are run."""

import pytest

from scripts.games import load_map
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import new_setup
from zombienightmare.games.fuel_run.charts import DECKS
from zombienightmare.games.twilight.state import SEATS

TABLES = {
    "fillibree": ("cabin", {}),
    "dead-things": ("car-park", {}),
    "dead-things-race": ("car-park", {"players": 3, "mode": "race"}),
    "safe-house": ("main-street", {}),
    "fuel-run": ("forecourt", {}),
    "twilight": ("town", {}),
    "twilight-supplies": ("supplies", {"players": 1}),
    "twilight-race": ("race", {"players": 3}),
}
every_table = pytest.mark.parametrize("table", TABLES)


def new_match(table, seed, first, others=None):
    chosen = load_map(TABLES[table][0])
    start = chosen.with_options(TABLES[table][1])
    seats = chosen.game.seated(start.options)
    players = dict.fromkeys(seats, others or first) | {seats[0]: first}
    return Match.start(chosen.game, new_setup(start, seed, players))


def shuffle_fuel_run(state, seat):
    for side, deck in DECKS.items():
        if side != seat:
            state.hand(side)[:] = [deck[deck.index(card) - 1] for card in state.hand(side)]
    if seat != "zombies":
        cans = [*state.tokens.values(), *state.scavenging_pool, *filter(None, [state.drawn])]
        cans = iter(cans[1:] + cans[:1])
        state.tokens = {square: next(cans) for square in state.tokens}
        state.scavenging_pool = [next(cans) for _ in state.scavenging_pool]
        state.drawn = next(cans, None)


def shuffle_twilight(state, seat):
    for human, owner in zip(state.turn_order, SEATS, strict=False):
        if owner != seat:
            human.hand, state.deck = state.deck[: len(human.hand)], state.deck[len(human.hand) :] + human.hand


# Each changes all that a seat may not know.
SHUFFLES = {"fuel-run": shuffle_fuel_run, "twilight-race": shuffle_twilight}
