"""The zombies' bot, which moves them, places their arrivals and plays an insane Jennifer."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.flow import Arrive
from zombienightmare.games.fillibree.actions.locks import UnlockDoor
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.actions.tactics.march import March
from zombienightmare.games.fillibree.actions.tactics.roles import Tactics, manoeuvre
from zombienightmare.games.fillibree.actions.tactics.siege import Siege, prey
from zombienightmare.games.fillibree.actions.tactics.strikes import strike
from zombienightmare.games.fillibree.bots.humans import equipment
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.games.fillibree.state.terrain import MapSide, Tile

TURNS_FROM_GATE = 18  # Zombies that arrive behind the gate need about this long to matter.
FEWEST_AT_GATE = 1
GATE_MARGIN = 3  # With this many fewer zombies than its strength, the gate falls in a turn or two.
LONGEST_WALK_TO_GATE = 40


def step(state: State, zombies: Sequence[Zombie], choose_tactics: Callable[[], Tactics]) -> Iterator[Advice]:
    """Yield the zombies' commands. The tactics are chosen after the blows, which may change everything."""
    yield from strike(Siege(state), zombies)
    if not state.over:
        yield from manoeuvre(state, zombies, choose_tactics())
    for human in list(state.humans.values()):
        if human.nerve is Nerve.INSANE and human.ready:
            yield from _play_insane_jennifer(state, human)


def _play_insane_jennifer(state: State, jennifer: Human) -> Iterator[Advice]:
    """Yield Jennifer's commands. She attacks the nearest human, or failing that unlocks a door for the zombies."""
    yield from equipment.rearrange(state, jennifer)

    def attacks() -> list[Attack]:
        return [action for action in Attack.legal(state, jennifer) if action.target in state.humans]

    routes = [travel.route(state, jennifer, human.at) for human in prey(state) if human is not jennifer]
    if not attacks() and (edges := min(filter(None, routes), key=len, default=[])):
        steps = travel.walk(state, jennifer, travel.this_turn(state, jennifer, edges))
        yield from (Advice(command, "she is after the others") for command in steps)
    if action := next(iter(attacks()), None) or next(UnlockDoor.legal(state, jennifer), None):
        yield Advice(action, "she blames them all")


def choose_arrival(state: State, *, forces_gates: bool) -> Advice:
    """Bring a zombie in nearest the humans, unless it is needed to free others from behind a gate."""
    siege = Siege(state)
    goals, reason = (
        _gate_to_force(siege) if forces_gates else 0,
        "those behind the gate need help to break it",
    )
    field = siege.moves.walk_to(goals, LONGEST_WALK_TO_GATE)
    clearings = siege.moves.mask(state.plan.find(Tile.CLEARING)) & ~siege.taken & ~siege.burning
    if not field.reached & clearings:
        field, reason = (
            March(siege, (), {0: siege.squares_of(prey(state))}).field,
            "it is nearest to the living",
        )
    costs = field.by_square(clearings, BARRED)
    free = {
        side: {number: costs[at] for number, at in state.plan.clearings(side).items() if at in costs}
        for side in MapSide
    }

    def remoteness(action: Arrive) -> float:
        found = free[action.side]
        return (
            found.get(action.number, 2 * BARRED) if action.number else fmean(found.values() or [2 * BARRED])
        )

    return Advice(min(Arrive.candidates(state), key=remoteness), reason)


def _gate_to_force(siege: Siege) -> Mask:
    """Return the squares before a gate that zombies are shut behind, if a few more could break it in good time."""
    state, moves = siege.state, siege.moves
    gates = state.plan.find(Tile.LOCKED_GATE)
    if not gates or state.options.militia_turn - state.virtual_turn < TURNS_FROM_GATE:
        return 0
    inside = moves.costs_to({0: siege.squares_of(prey(state))}, blocked=moves.mask(gates)).reached
    shut_out = siege.squares_of(state.zombies.values()) & ~inside
    is_worth_it = FEWEST_AT_GATE <= shut_out.bit_count() < siege.barriers[gates[0]] - GATE_MARGIN
    return moves.entering(moves.bit[gates[0]]) & ~inside if is_worth_it else 0
