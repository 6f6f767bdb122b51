"""The rules of Step 6, in which the dead rise and more zombies come out of the woods."""

from zombienightmare.core.board.grid import Direction, Square, reading_order
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.people import FAMILY
from zombienightmare.games.fillibree.rules import fire
from zombienightmare.games.fillibree.state import Arrivals, State, places
from zombienightmare.games.fillibree.state.pieces import CAB, Part, Zombie
from zombienightmare.games.fillibree.state.terrain import MapSide

MOST_ZOMBIES = 58  # This does not count Harold and Elden.
ARRIVALS_CHART = {2: 0, 3: 0, 4: 0, 5: 1, 6: 1, 7: 2, 8: 2, 9: 2, 10: 3, 11: 3, 12: 4}
SIDE_CHART = dict(enumerate(MapSide, start=1))
CHOOSE_SIDE, CHOOSE_CLEARING = 5, 6
SLOW_TURNS = 6


def place_first_zombies(referee: Referee[State]) -> None:
    """Bring on Harold, Elden and one nameless zombie from the west, and another from the north."""
    for name in (*FAMILY, None):
        arrive(referee, MapSide.WEST, name=name)
    arrive(referee, MapSide.NORTH)


def arrival_limits(state: State) -> dict[str, int]:
    """Map the name of each rule that limits this turn's arrivals to the most zombies that it allows."""
    limits = {"horde limit": max(0, MOST_ZOMBIES - state.standard_zombies)}
    if state.options.slow_start and state.turn <= SLOW_TURNS:
        limits["slow start"] = (state.turn + 1) // 2  # This goes 1, 1, 2, 2, 3, 3.
    return limits


def arrival_step(referee: Referee[State]) -> None:
    """Raise the dead, and then roll on the chart for how many new zombies arrive."""
    state = referee.state
    _raise_dead(referee)
    if not any(state.terrain.clearings(side) for side in MapSide):
        return
    rolled = referee.dice.roll(dice.ARRIVALS)
    limits = {"chart": ARRIVALS_CHART[rolled], **arrival_limits(state)}
    cause, count = min(limits.items(), key=lambda limit: limit[1])
    why_fewer = "" if cause == "chart" else f" for {limits['chart']}; {cause} {count}"
    referee.tell(
        f"Out of the woods: {counted(count, 'zombie')}.", Tone.QUIET, roll=f"rolled {rolled}{why_fewer}"
    )
    place_arrivals(referee, count)


def place_arrivals(referee: Referee[State], count: int) -> None:
    """Place `count` zombies. If the die gives the zombie player a choice, stop and record it in `state.arrivals`."""
    referee.state.arrivals = None
    for left in range(count, 0, -1):
        rolled = referee.dice.roll(dice.SIDE)
        if rolled in SIDE_CHART:  # A roll of 1 to 4 names a side. A 5 or a 6 leaves the choice to the player.
            arrive(referee, SIDE_CHART[rolled], rolls=[rolled])
            continue
        referee.state.arrivals = Arrivals(left, choose_clearing=rolled == CHOOSE_CLEARING)
        choice = "side" if rolled == CHOOSE_SIDE else "clearing"
        referee.tell(f"The zombie player chooses a {choice}.", Tone.QUIET, roll=f"rolled {rolled}")
        return


def arrive(
    referee: Referee[State],
    side: MapSide,
    number: int | None = None,
    name: str | None = None,
    rolls: list[int] | None = None,
) -> None:
    """Place a new zombie in clearing `number` on one side of the map, or in a random free clearing there.

    The zombie is lost if there is no room. `rolls` holds earlier rolls for the log, and new rolls are appended to it.
    """
    state, rolls = referee.state, rolls or []
    clearings = state.terrain.clearings(side)
    free = {clearing: square for clearing, square in clearings.items() if not state.occupant(square)}
    while number is None and free:  # Roll until the dice name a free clearing.
        rolls.append(referee.dice.roll(dice.CLEARING))
        number = rolls[-1] if rolls[-1] in free else None
    roll = f"rolled {', then '.join(map(str, rolls))}" if rolls else ""
    if number not in free:
        referee.tell(f"A zombie finds no room in the {side}, and is lost.", roll=roll)
        return
    zombie = _spawn(state, free[number], side.inward, name)
    referee.tell(
        f"{zombie.title} comes out of the {side} woods.", roll=roll, kind=EventKind.ARRIVAL, actor=zombie
    )
    if zombie.at in state.fires:
        fire.enter(referee, zombie)


def _spawn(state: State, at: Square, facing: Direction, name: str | None = None) -> Zombie:
    """Add a zombie that cannot move until next turn, and return it. With no `name`, it gets the next number."""
    if name is None:
        state.last_zombie += 1
    zombie = Zombie(name or f"z{state.last_zombie}", at, facing, finished=True)
    state.add(zombie)
    return zombie


def _raise_dead(referee: Referee[State]) -> None:
    """Turn each human who has just died of wounds into a zombie, if the horde and the map have room for one."""
    state = referee.state
    for _, departure in sorted(state.departed.items()):
        if not departure.will_rise:
            continue
        departure.will_rise = False
        square = _square_to_rise_in(state, departure.human.at)
        if square is None or state.standard_zombies >= MOST_ZOMBIES:
            referee.tell(f"{departure.human} stays down: the horde has no room.", target=departure.human)
            continue
        zombie = _spawn(state, square, departure.human.facing)
        departure.risen_as, zombie.risen_from = zombie.name, departure.human.name
        referee.tell(
            f"{departure.human} rises from the dead {places.where(state, square)}.",
            Tone.GRAVE,
            square,
            kind=EventKind.ARRIVAL,
            actor=zombie,
            target=departure.human,
        )
        if square in state.fires:
            fire.enter(referee, zombie)


def _square_to_rise_in(state: State, fell: Square) -> Square | None:
    """Return where a dead human rises: where they `fell` if it is free, or else the nearest free square, or None."""

    def free(square: Square) -> bool:
        blocked = square in state.furniture or square in state.barricades
        return not (blocked or state.occupant(square) or state.truck_part(square) is Part.ENGINE)

    if free(fell):
        return fell
    fell_in_cab = state.truck_part(fell) in CAB  # Only those who died in the truck's cab may rise there.
    open_ground = (
        at
        for at, tile in state.terrain.tiles.items()
        if at.floor == fell.floor and tile.zombie_cost and (state.truck_part(at) not in CAB or fell_in_cab)
    )
    return min(filter(free, open_ground), key=lambda at: (at.distance(fell), reading_order(at)), default=None)
