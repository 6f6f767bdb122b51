"""The zombies' bot, which moves them, places their arrivals and plays an insane Jennifer."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import mean

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED, field_to
from zombienightmare.core.game import Advice
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.flow import Arrive
from zombienightmare.games.fillibree.actions.locks import UnlockDoor
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, graph_for
from zombienightmare.games.fillibree.actions.tactics.march import March, prey, squares_of
from zombienightmare.games.fillibree.bots import equipment
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.games.fillibree.state.terrain import MapSide

NEAR_THE_TRUCK = 6  # A human within this many squares may be making for the truck.
REASONS = {
    "move": "it is the shortest way to the living",
    "attack": "a human is within reach",
    "breach": "it is the weakest way in",
    "contribute": "every helper adds 1 to the roll",
    "destroy": "the furniture is in the way",
    "wait": "it can get no nearer",
}


def _goals(state: State) -> list[Square]:
    """Return the squares that the zombies head for: the humans, and the truck's door if a human is near it."""
    goals, truck = squares_of(state, prey(state)), state.truck
    if (
        truck
        and not truck.wrecked
        and any(at.distance(truck.tank) <= NEAR_THE_TRUCK and not at.floor for at in goals)
    ):
        goals.append(truck.driver_seat.shifted(-1, 0))
    return [square for square in goals if square in state.plan]


def step(state: State, zombies: Sequence[Zombie], refuges: Mapping[Square, float]) -> Iterator[Advice]:
    commands: Iterator[Command] = March(state, zombies, _goals(state), refuges).commands()
    yield from (Advice(command, REASONS[command.verb]) for command in commands)
    for human in list(state.humans.values()):
        if human.nerve is Nerve.INSANE and human.ready:
            yield from _play_insane_jennifer(state, human)


def _play_insane_jennifer(state: State, jennifer: Human) -> Iterator[Advice]:
    """Yield Jennifer's commands. She attacks the nearest human, or failing that unlocks a door for the zombies."""
    yield from equipment.rearrange(state, jennifer, boards=False)

    def attacks() -> list[Attack]:
        return [action for action in Attack.legal(state, jennifer) if action.target in state.humans]

    routes = [travel.route(state, jennifer, human.at) for human in prey(state) if human is not jennifer]
    if not attacks() and (edges := min(filter(None, routes), key=len, default=[])):
        steps = travel.walk(state, jennifer, travel.this_turn(state, jennifer, edges))
        yield from (Advice(command, "she is after the others") for command in steps)
    if action := next(iter(attacks()), None) or next(UnlockDoor.legal(state, jennifer), None):
        yield Advice(action, "she blames them all")


def choose_arrival(state: State) -> Advice:
    field = field_to(
        dict.fromkeys(_goals(state), 0), graph_for(state, Walker.ZOMBIE).entries, travel.zombie_tolls(state)
    )

    def distances(side: MapSide) -> dict[int, int]:
        clearings = state.plan.clearings(side).items()
        return {
            number: field.get(at, BARRED)
            for number, at in clearings
            if not state.occupant(at) and at not in state.fires
        }

    free = {side: distances(side) for side in MapSide}

    def remoteness(action: Arrive) -> float:
        found = free[action.side]
        return found.get(action.number, 2 * BARRED) if action.number else mean(found.values() or [2 * BARRED])

    return Advice(min(Arrive.candidates(state), key=remoteness), "it is nearest to the living")
