"""What the zombies do by themselves after each round, in a scenario that has a hunt."""

from collections.abc import Iterable
from copy import copy

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.board.paths import flood_fill
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.charts import HUNTING_RANGE, Card
from zombienightmare.games.twilight.rules import horde
from zombienightmare.games.twilight.rules.random_choice import pick_random
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.town import LOCKED, Town

NEAREST_ARRIVAL, FARTHEST_ARRIVAL = 2, 5  # A new zombie arrives this many squares from a player.


def _steps_from(town: Town, starts: Iterable[Square], most: int) -> dict[Square, int]:
    """Map each square within `most` steps of the starts to its number of steps. A zombie passes no lock."""
    return flood_fill(
        starts, lambda at: (to for to in town.exits[at].values() if town[to] not in LOCKED), most
    )


def _hunts_from(state: State, square: Square) -> bool:
    """Return whether a zombie on a square joins the hunt. A token, marbles or Alternate Food Source holds it back."""
    is_calmed = state.on_tile(Card.OTHER_FOOD, square) or state.in_room(Card.MARBLES, square)
    return not (is_calmed or square in state.tokens)


def reach(state: State, zombies: Iterable[Square]) -> set[Square]:
    """Return the squares that zombies could reach in this round's hunt, if they began it on the given squares."""
    town, order = state.map, [human.name for human in state.turn_order]
    yet_to_finish = order[order.index(state.active) :]
    # The hunt comes at the end of the round, so ignore the card effects that will have run out by then.
    # An effect's `turns` counts its owner's turns, and each owner in `yet_to_finish` will have ended one more.
    at_round_end = copy(state)
    at_round_end.effects = [
        effect for effect in state.effects if effect.turns > (1 if effect.owner in yet_to_finish else 0)
    ]
    steps_each = town.scenario.hunt  # This is 0 if the scenario has no hunt.
    hunter_squares = (at for at in zombies if steps_each and _hunts_from(at_round_end, at))
    return set(_steps_from(town, hunter_squares, steps_each))


def close_in(referee: Referee[State]) -> None:
    """Move every zombie that is near a human toward the nearest one. The closest zombies move first."""
    state, moved = referee.state, 0
    # No zombie can reach a human who stands in a locked door or window.
    prey_squares = (human.at for human in state.turn_order if state.map[human.at] not in LOCKED)
    distance = _steps_from(state.map, prey_squares, HUNTING_RANGE)  # Squares out of range are left out.
    taken = state.foe_squares()
    in_range = [foe for foe in state.true_zombies() if distance.get(foe.at, 0) > 0]
    hunters = [foe for foe in in_range if _hunts_from(state, foe.at)]
    for foe in sorted(hunters, key=lambda foe: distance[foe.at]):
        start = foe.at
        for _ in range(state.map.scenario.hunt):  # This is how many steps each hunter takes.
            beside = state.map.exits[foe.at].values()
            nearer = (to for to in beside if distance.get(to, HUNTING_RANGE) < distance[foe.at])
            foe.at = next((to for to in nearer if to not in taken), foe.at)  # If all are taken, it waits.
        taken = (taken - {start}) | {foe.at}
        if foe.at != start:
            moved += 1
            horde.tell_if_reached(referee, foe)
    if moved:
        referee.tell(f"The hunt brings {counted(moved, 'zombie')} nearer.", Tone.QUIET, kind=EventKind.STEP)


def bring_more(referee: Referee[State]) -> None:
    """Put the round's new zombies outdoors. The players take it in turns to have one arrive near them."""
    state, order = referee.state, referee.state.turn_order
    squares: list[Square] = []
    taken = state.occupied() | set(state.tokens)
    for number in range(state.for_player_count(state.map.scenario.arrivals) or 0):
        prey = order[(state.turn + number) % len(order)]
        free = [
            at
            for at in within(prey.at, FARTHEST_ARRIVAL)
            if at in state.map.outdoors
            and at not in taken
            and min(at.distance(human.at) for human in order) >= NEAREST_ARRIVAL
        ]
        if free:
            squares.append(pick_random(referee, free))
            taken.add(squares[-1])
    if zombies := horde.add(state, squares):
        text = f"Out of the dark: {counted(len(zombies), 'zombie')}."
        referee.tell(text, at=zombies[0].at, kind=EventKind.ARRIVAL)
