"""What a map or a state must be like for the rules to run on it."""

from zombienightmare.core.board.grid import ORTHOGONAL
from zombienightmare.core.errors import require
from zombienightmare.games.fuel_run import turn
from zombienightmare.games.fuel_run.actions import flow
from zombienightmare.games.fuel_run.charts import DECKS, FATAL, KID, NAMES, ON_BARRELS, TERROR, Token
from zombienightmare.games.fuel_run.state import BARREL, Phase, State


def check_map(state: State) -> None:
    plan = state.map
    first_row = [square for square in plan.exits if not plan.rows_in(square) and not state.is_goo(square)]
    require(
        len(plan.find(BARREL)) == len(ON_BARRELS),
        "map.ground",
        f"the plan needs {len(ON_BARRELS)} barrels ('{BARREL}')",
    )
    require(len(first_row) >= len(NAMES), "map.ground", f"the bottom row needs room for {len(NAMES)} humans")
    require(
        any(plan.rows_in(at) >= turn.CLEAR_ROWS and not state.is_goo(at) for at in plan.exits),
        "map.ground",
        "there is no room for a zombie",
    )
    plan.require_ways(first_row, [square for square in plan.exits if plan.is_side(square)], "a side edge")
    for barrel in plan.find(BARREL):
        plan.require_ways(first_row, [barrel], f"the barrel at {barrel}")


def validate(state: State) -> None:
    state.check(NAMES)
    for side, deck in DECKS.items():
        require(set(state.hand(side)) <= set(deck), f"{side[:-1]}_cards", f"must be cards of the {side}")
    tokens = (*state.on_barrels, *state.scavenging_pool, *state.tokens.values(), state.drawn)
    require(Token.HIDDEN not in tokens, "tokens", "'hidden' is no token")
    require(state.terror <= TERROR, "terror", f"is at most {TERROR}")
    for name, human in state.humans.items():
        require(human.wounds <= FATAL, f"humans.{name}.wounds", f"is at most {FATAL}")
        require(not (human.fuel and name == KID), f"humans.{name}.fuel", "the Kid cannot lift it")
    for name, zombie in state.zombies.items():
        require(zombie.facing in ORTHOGONAL, f"zombies.{name}.facing", "must be n, e, s or w")
    require(all(map(state.map.is_open, state.burrows)), "burrows", "must be on open squares")
    require(
        bool(state.drawn) == (state.phase is Phase.SCAVENGING),
        "drawn",
        "a token is in hand only in that phase",
    )
    asked = flow.awaited_decision(state)
    require(
        not asked or state.end or next(asked.legal(state), None), "phase", "there is nothing to be placed"
    )
    if state.phase in (Phase.ARM, Phase.MUSTER, Phase.DEPLOY):
        unplaced = [name for name in NAMES if not state.status(name)]
        free = [
            at
            for at in state.map.exits
            if not state.map.rows_in(at) and not (state.occupant(at) or state.is_goo(at))
        ]
        require(
            0 < len(unplaced) <= len(free), "map.ground", "the bottom row does not fit those to be placed"
        )
