"""The checks that a Dead Things map or state must pass before the rules can run on it."""

from zombienightmare.core.errors import require
from zombienightmare.core.state import Status
from zombienightmare.games.dead_things import rules, turn
from zombienightmare.games.dead_things.charts import CAST, MOVEMENT, NAMES
from zombienightmare.games.dead_things.state import ESCAPE, START, End, Phase, State


def check_map(state: State) -> None:
    """Raise `Invalid` unless the map has a car, a way to it from each Start square, and a first zombie."""
    state.map.require(ESCAPE, 1)
    state.map.require_ways(state.map.find(START), state.map.find(ESCAPE), "the car")
    require(state.zombies, "map.ground", "the plan needs a Z2 or Z4 square, for a zombie to start on")


def validate(state: State) -> None:
    """Raise `Invalid` if a state from a file breaks something that the rules of Dead Things rely on."""
    state.check(NAMES)
    require(sorted(state.dealt) == sorted(NAMES), "dealt", "must list each of the four characters once")
    for name, human in state.humans.items():
        require(
            human.luck <= human.character.luck, f"humans.{name}.luck", f"is at most {human.character.luck}"
        )
    for piece in state.pieces():
        require(state.map[piece.at] != ESCAPE, "map", f"{piece} cannot stand in the car, at {piece.at}")
    acting = state.humans.get(state.active) if state.phase is Phase.ACT else None
    for key, most in (
        ("rolled", rules.TURN_ENDS_ON),
        ("spent", MOVEMENT if acting else 0),
        ("dice_left", state.weapon_of(acting).dice if acting else 0),
    ):
        require(getattr(state, key) <= most, key, f"is at most {most} in this phase")
    if state.phase in (Phase.NOMINATE, Phase.VOTE):
        require(state.rolled == rules.VOTE_ON, "rolled", f"a vote follows a {rules.VOTE_ON}")
    if state.end is End.ESCAPED:
        require(Status.ESCAPED in state.gone.values(), "end", "nobody has escaped")
    if state.phase in (Phase.ACT, Phase.VOTE):
        require(state.active in state.humans, "active", "must name a character on the board")
    if state.phase is Phase.VOTE:
        require(state.voters, "phase", "nobody is left to vote")
    if state.phase is Phase.PLACE:
        state.map.require(START, 1 if state.humans else len(CAST))
        unplaced = [name for name in NAMES if not state.status(name)]
        free_starts = list(turn.Place.legal(state))
        require(
            0 < len(unplaced) <= len(free_starts), "phase", "the Start squares do not fit those to be placed"
        )
    elif decision := turn.awaited_decision(state):
        require(next(decision.legal(state), None), "phase", f"there is no way to {decision.verb}")
