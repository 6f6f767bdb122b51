"""The siege in words: who can be reached, what is about to break, and how many zombies are inside.

A clause has several wordings, from long to short, so that the screen can pick one that fits.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.view.orders import Alarm
from zombienightmare.core.view.signs import Clause
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, spare
from zombienightmare.core.words import counted, listed, percent, sentence
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.routes.danger import Threat
from zombienightmare.games.fillibree.rules.bottles import lit_bottles
from zombienightmare.games.fillibree.state import State, Step, places
from zombienightmare.games.fillibree.state.rooms import STEPS, is_roof
from zombienightmare.games.fillibree.state.terrain import GATES, INDOORS, WINDOWS, Tile
from zombienightmare.games.fillibree.view.forecast import Barrier, PlayerForecast
from zombienightmare.games.fillibree.view.winning import winning_move

INSIDE = INDOORS | {Tile.BROKEN_DOOR, Tile.BROKEN_WINDOW}
CLOSE_SQUARES = 6  # A barrier this near to a human on the same floor is more pressing than any other.
ALARM_SQUARES = 3  # Playing on stops for a barrier this near to a human, when it may break.
MOST_LISTED = 5
MOST_NAMED = 3  # More humans than this may be counted, and not named, if the line is crowded.


def situation(state: State) -> list[Clause]:
    """Return the clauses of the status line under the map, alarms first: danger, a win, bottles, barriers and fire."""
    forecast = PlayerForecast(state)
    win = [Clause(wordings, "good")] if (wordings := winning_move(state)) else []
    clauses = [_danger(forecast), *win, *_lit_bottle(state), *_worst_barrier(forecast), _inside(state)]
    if state.fires:
        clauses.append(Clause([f"Fire {places.where(state, min(state.fires))}", "Fire"], "flame"))
    return sorted(clauses, key=lambda clause: not clause.is_alarm)


def _danger(forecast: PlayerForecast) -> Clause:
    if forecast.in_reach:
        return Clause(_reach_wordings(forecast, forecast.in_reach, "in reach"), is_alarm=True)
    if forecast.in_reach_later:
        when = "in reach next turn" if forecast.state.step is Step.ZOMBIES else "in reach in 2 turns"
        return Clause(_reach_wordings(forecast, forecast.in_reach_later, when), "key")
    return Clause(["Nobody is in reach", "Nobody in reach"], "quiet")


def _reach_wordings(forecast: PlayerForecast, attackers: Mapping[str, Threat], when: str) -> list[str]:
    """Word who can be attacked and from where, longest wording first. `when` is a phrase such as `in reach`."""
    state, by_source = forecast.state, dict[str, list[str]]()
    for name, attacker in attackers.items():
        if attacker.name in state.humans:
            source = f"of {_attacker_name(state, attacker)}"
        else:
            source = f"from the {places.name(state, forecast.approach(attacker, state.humans[name].at))}"
        by_source.setdefault(source, []).append(name.capitalize())
    (first_source, first_names), *rest = by_source.items()
    others = "".join(f", {listed(names)} {source}" for source, names in rest)
    everyone = [name.capitalize() for name in attackers]
    wordings = [f"{listed(first_names)} {when} {first_source}{others}", f"{listed(everyone)} {when}"]
    if len(everyone) == len(state.humans) > MOST_NAMED:
        return [wordings[0], f"Everyone is {when}"]
    return [*wordings, f"{len(everyone)} humans {when}"] if len(everyone) > MOST_NAMED else wordings


def _attacker_name(state: State, attacker: Threat) -> str:
    if (human := state.humans.get(attacker.name)) is None:
        return "a zombie"
    # This is Jennifer, who goes insane if her undead husband or son is destroyed, as by walking into a fire.
    return str(human) if human.nerve is Nerve.INSANE else f"{human} (if her kin burn)"


def _lit_bottle(state: State) -> Iterator[Clause]:
    """Yield a clause on the first lit bottle only, or nothing if none is lit."""
    for bottle in lit_bottles(state)[:1]:
        name = bottle.title(state)
        if bottle.fuse > 1:
            wordings = [f"{name} explodes in {bottle.fuse} turns", f"{name} is lit", "A bottle is lit"]
            yield Clause(wordings, "flame")
        else:
            yield Clause([f"{name} explodes after this turn", f"{name} will explode"], is_alarm=True)


def _most_pressing(forecast: PlayerForecast) -> list[Barrier]:
    """Return the barriers that zombies can attack. Those that may break near a human come first."""

    def urgency(entry: tuple[Barrier, int]) -> tuple[bool, bool, bool, float, int]:
        barrier, distance = entry  # The distance is to the nearest human on the barrier's floor.
        holds = not barrier.chance
        return holds, distance > ALARM_SQUARES, distance > CLOSE_SQUARES, -barrier.chance, distance

    return [barrier for barrier, _ in sorted(forecast.beset, key=urgency)]


def _worst_barrier(forecast: PlayerForecast) -> Iterator[Clause]:
    """Yield a clause on whether the most urgent barrier under attack will hold, and whom its fall would expose."""
    if not (beset := _most_pressing(forecast)):
        return
    barrier = beset[0]
    name, chance = sentence(places.name(forecast.state, barrier.square)), percent(barrier.chance)
    if not barrier.chance:
        yield Clause([f"{name} will hold", f"{name} holds"])
        return
    tile = forecast.state.terrain[barrier.square]
    kind = "window" if tile in WINDOWS else "gate" if tile in GATES else "door"
    wordings = [f"{name} may break: {chance}", f"A {kind} may break: {chance}"]
    behind_it = forecast.exposed_by(barrier.square)
    if exposed := [human.capitalize() for human in behind_it if human not in forecast.in_reach]:
        is_truck_door = forecast.state.truck_lock(barrier.square)
        briefly = name if is_truck_door else f"{exposed[0]}'s {kind}"
        in_full = f"{name} may break ({chance}), exposing {listed(exposed)}"
        wordings = [in_full, wordings[0], f"{briefly} may break"]
    yield Clause(wordings, "bad")


def _inside(state: State) -> Clause:
    """Return a clause that counts the zombies inside the house, and those on the stairs, upstairs and on the roof."""
    terrain, total = state.terrain, len(state.zombies)
    squares = [zombie.at for zombie in state.zombies.values()]
    tiles = terrain.tiles
    inside = [at for at in squares if tiles[at] in INSIDE]
    stairs = sum(terrain[at] in STEPS for at in inside)
    counts = {
        "on the stairs": stairs,
        "upstairs": sum(at.floor != GROUND and terrain[at] not in STEPS for at in inside),
        "on the roof": sum(is_roof(terrain, at) for at in squares if at.floor != GROUND),
    }
    details = [f"{count} {where}" for where, count in counts.items() if count]
    if not inside and not details:
        return Clause([f"{counted(total, 'zombie')}, none inside", "None inside"], "quiet")
    briefly = f"{len(inside)} inside"
    wordings = [
        ", ".join([f"{len(inside)} of {counted(total, 'zombie')} inside", *details]),
        ", ".join([briefly, *details]),
        ", ".join([briefly, *details[:1]]),
        briefly,
    ]
    return Clause(wordings, "grave")


def panels(forecast: PlayerForecast) -> list[Panel]:
    """Return a panel of the barriers under attack, or none if there are none."""
    lines = [
        _barrier_line(places.name(forecast.state, barrier.square), barrier)
        for barrier in _most_pressing(forecast)[:MOST_LISTED]
    ]
    return [Panel("Barriers", lines, dim("chance to break"))] if lines else []


@lru_cache(maxsize=32)
def _barrier_line(name: str, barrier: Barrier) -> Line:
    chance = Span(percent(barrier.chance), "bad") if barrier.chance else dim("holds")
    return line(sentence(name), spare(f", strength {barrier.strength}"), dim(": "), chance)


def alarms(state: State, orders: StandingOrders, fleeing: Collection[str] = ()) -> Iterator[Alarm]:
    """Yield each reason to interrupt automatic play and ask the player, the most pressing first.

    `fleeing` names the humans who are escaping or falling back. Danger to them raises an alarm only until they move,
    act or board the truck.
    """
    is_humans_step, forecast = state.step is Step.HUMANS, PlayerForecast(state)
    for name, attacker in forecast.in_reach.items():
        human = state.humans[name]
        if name not in fleeing or not (human.spent or human.acted or state.truck_part(human.at)):
            text = f"{sentence(_attacker_name(state, attacker))} can reach {name.capitalize()}."
            yield Alarm(text, name if is_humans_step else attacker.name, is_urgent=True)
    if not is_humans_step:
        return
    for bottle in lit_bottles(state):
        if bottle.bearer or any(human.at.distance(bottle.at) <= 1 for human in state.humans.values()):
            bearer = bottle.bearer.name if bottle.bearer else None
            yield Alarm(f"{bottle.title(state)} is lit.", bearer, is_urgent=True)
    for human in (human for human in state.humans.values() if human.at in state.fires):
        yield Alarm(f"{human} is in the fire.", human.name, is_urgent=True)
    if fleeing and all(human.name in fleeing for human in state.movers()):
        return
    for name in [name for name in forecast.in_reach_later if name not in (*forecast.in_reach, *fleeing)]:
        yield Alarm(f"A zombie can reach {name.capitalize()} in 2 turns.", name)
    for barrier, distance in forecast.beset:
        if barrier.chance and distance <= ALARM_SQUARES:
            yield Alarm(f"The {places.name(state, barrier.square)} may break.")
    if any(state.terrain[zombie.at] in INSIDE for zombie in state.zombies.values()):
        yield Alarm("The zombies are inside.")
    for human in state.humans.values():
        has_begun = human.spent or human.acted
        if human.nerve is Nerve.CALM and human.name not in (*orders, *fleeing) and not has_begun:
            yield Alarm(f"{human} has no job.", human.name)
