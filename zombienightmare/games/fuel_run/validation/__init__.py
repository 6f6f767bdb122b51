"""The checks that a Fuel Run map or state must pass before the rules can run on it."""

from zombienightmare.core.board.grid import ORTHOGONAL, Square
from zombienightmare.core.errors import require
from zombienightmare.games.fuel_run import turn
from zombienightmare.games.fuel_run.actions import flow
from zombienightmare.games.fuel_run.charts import (
    DECKS,
    FATAL_WOUNDS,
    KID,
    NAMES,
    ON_BARRELS,
    TERROR_START,
    Token,
)
from zombienightmare.games.fuel_run.state import BARREL, Phase, State
from zombienightmare.kit.board import Side


def _starting_squares(state: State) -> list[Square]:
    """Return the open squares of the bottom row that have no goo, on which the humans may start."""
    return [at for at in state.map.exits if state.map.rows_from_south(at) == 0 and not state.is_goo(at)]


def check_map(state: State) -> None:
    """Raise `Invalid` unless the map has its barrels, room for both sides, and ways to the barrels and an edge."""
    terrain = state.map
    starts = _starting_squares(state)
    require(
        len(terrain.find(BARREL)) == len(ON_BARRELS),
        "map.ground",
        f"the plan needs {len(ON_BARRELS)} barrels ('{BARREL}')",
    )
    require(len(starts) >= len(NAMES), "map.ground", f"the bottom row needs room for {len(NAMES)} humans")
    require(
        any(terrain.rows_from_south(at) >= turn.CLEAR_ROWS and not state.is_goo(at) for at in terrain.exits),
        "map.ground",
        "there is no room for a zombie",
    )
    terrain.require_ways(starts, terrain.side_squares(), "a side edge")
    for barrel in terrain.find(BARREL):
        terrain.require_ways(starts, [barrel], f"the barrel at {barrel}")


def validate(state: State) -> None:
    """Raise `Invalid` if a state from a file breaks something that Fuel Run's rules rely on."""
    state.check(NAMES)
    for side, key in ((Side.HUMANS, "human_cards"), (Side.ZOMBIES, "zombie_cards")):
        require(set(state.hand(side)) <= set(DECKS[side]), key, f"must be cards of the {side}")
    tokens = (*state.on_barrels, *state.scavenging_pool, *state.tokens.values(), state.drawn)
    require(Token.HIDDEN not in tokens, "tokens", "'hidden' is no token")
    require(state.terror <= TERROR_START, "terror", f"is at most {TERROR_START}")
    for name, human in state.humans.items():
        require(human.wounds <= FATAL_WOUNDS, f"humans.{name}.wounds", f"is at most {FATAL_WOUNDS}")
        require(not (human.fuel and name == KID), f"humans.{name}.fuel", "the Kid cannot lift it")
    for name, zombie in state.zombies.items():
        require(zombie.facing in ORTHOGONAL, f"zombies.{name}.facing", "must be n, e, s or w")
        require(zombie.risen_from in ("", *NAMES), f"zombies.{name}.risen_from", "must be a human's name")
    require(all(map(state.map.is_open, state.burrows)), "burrows", "must be on open squares")
    is_scavenging = state.phase is Phase.SCAVENGING
    require(bool(state.drawn) == is_scavenging, "drawn", "a token is in hand only in that phase")
    if (decision := flow.awaited_decision(state)) and not state.end:
        # The choice that the game is waiting for must have at least one legal answer.
        require(next(decision.legal(state), None), "phase", "there is nothing to be placed")
    if state.phase in (Phase.ARM, Phase.MUSTER, Phase.DEPLOY):
        unplaced = [name for name in NAMES if not state.status(name)]
        free = [at for at in _starting_squares(state) if not state.occupant(at)]
        require(
            0 < len(unplaced) <= len(free), "map.ground", "the bottom row does not fit those to be placed"
        )
