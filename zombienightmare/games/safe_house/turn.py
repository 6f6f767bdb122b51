"""Setting up, what happens between the two sides' turns, and the end."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.safe_house.charts import (
    AREA,
    BLAST,
    FUSE,
    LURE,
    MOST_COMMONS,
    NAMES,
    SPAWN_DISTANCE,
    SPECIALS,
    TANK_BLAST,
    Kind,
)
from zombienightmare.games.safe_house.rules import harm, specials
from zombienightmare.games.safe_house.state import (
    FIRST_COMMON,
    FIRST_WITCH,
    HOUSE,
    START,
    Arrival,
    End,
    State,
    Survivor,
    Zombie,
)
from zombienightmare.kit.board import Side


def set_up(referee: Referee[State]) -> None:
    state = referee.state
    for name, square in zip(NAMES, state.map.find(START), strict=False):
        state.add_human(name, Survivor(at=square))
    for square in state.map.find(FIRST_COMMON + FIRST_WITCH):
        state.add_zombie(
            Zombie(at=square, kind=Kind.WITCH if state.map[square] == FIRST_WITCH else Kind.COMMON)
        )
    state.unarmed = list(state.humans)
    referee.tell_turn(f"Turn {state.turn}")


def settle(referee: Referee[State]) -> None:
    """After every command."""
    state = referee.state
    specials.loosen_holds(referee)
    for human in state.humans.values():
        harm.disturb(referee, human)
    while state.due and not (kinds_due(state) and any(not why_no_spawn(state, at) for at in state.map.exits)):
        state.due.pop(0)
    if state.end or not (state.humans or state.gone):
        return
    if not any(human.health for human in state.humans.values()):
        state.end = End.OVERRUN
    elif all(state.map[human.at] == HOUSE for human in state.humans.values()):
        state.end = End.SAFE


def end_turn(referee: Referee[State]) -> None:
    state = referee.state
    if state.side is Side.ZOMBIES:
        _explode_bombs(referee)
        state.molotovs = {at: thrown for at, thrown in state.molotovs.items() if thrown >= state.turn}
    for unit in state.movers():
        unit.refresh()
    state.attacking = False
    if state.side is Side.HUMANS:
        state.side = Side.ZOMBIES
        _begin_zombie_turn(referee)
    else:
        state.side, state.turn = Side.HUMANS, state.turn + 1
        referee.tell_turn(f"Turn {state.turn}")


def _begin_zombie_turn(referee: Referee[State]) -> None:
    state = referee.state
    state.due = _arrivals(state)
    for tank in state.of_kind(Kind.TANK):
        if tank.burning:
            referee.tell(f"{tank} burns, and loses 1 health.", Tone.GOOD, tank.at, target=tank.name)
            harm.hurt(referee, tank, 1)
    for centre, thrown in state.molotovs.items():
        if thrown < state.turn:
            referee.tell("The fire spreads.", at=centre, kind=EventKind.FIRE)
            harm.ignite(referee, harm.area(state, centre, AREA))
    for smoker in state.of_kind(Kind.SMOKER):
        if victim := state.victim_of(smoker):
            specials.drag(referee, smoker, victim)
    for bomb in state.bombs:
        for zombie in sorted(state.of_kind(Kind.COMMON), key=lambda it: it.at.distance(bomb)):
            if zombie.at.distance(bomb) <= LURE and not zombie.stopped:
                harm.draw_toward(state, zombie, bomb)
                zombie.stopped = zombie.acted = True


def _explode_bombs(referee: Referee[State]) -> None:
    state = referee.state
    for centre in [at for at, thrown in state.bombs.items() if state.turn >= thrown + FUSE - 1]:
        del state.bombs[centre]
        squares = harm.area(state, centre, BLAST)
        referee.tell("The pipe bomb goes off.", Tone.GOOD, centre, kind=EventKind.FIRE)
        referee.flash("blaze", squares)
        for unit in [it for it in state.pieces() if it.at in squares]:
            if isinstance(unit, Zombie) and unit.kind is Kind.TANK:
                harm.hurt(referee, unit, TANK_BLAST)
            else:
                harm.kill(referee, unit)


def _arrivals(state: State) -> list[Arrival]:
    plan, starts = state.map, state.map.find(START)
    halfway = starts and any(
        plan.to_house(it.at) < plan.steps(it.at, *starts) for it in state.humans.values()
    )
    return [
        *[Arrival.TANK] * bool(halfway and not state.tank_came),
        *[Arrival.SPECIAL] * (state.turn % state.options.special_every == 0),
        *[Arrival.COMMON] * state.options.commons,
    ]


def kinds_due(state: State) -> list[Kind]:
    match state.due[:1]:
        case [Arrival.TANK]:
            return [Kind.TANK]
        case [Arrival.SPECIAL]:
            return [kind for kind in SPECIALS if not state.of_kind(kind)]
        case [Arrival.COMMON] if len(state.of_kind(Kind.COMMON)) < MOST_COMMONS:
            return [Kind.COMMON]
    return []


def why_no_spawn(state: State, square: Square) -> str | None:
    if not state.map.is_open(square):
        return state.why_taken(square)
    if state.map[square] == HOUSE:
        return "No zombie enters the safe house."
    for human in state.humans.values():
        if square.distance(human.at) < SPAWN_DISTANCE:
            return f"That is nearer than {SPAWN_DISTANCE} squares to {human}."
        if state.map.sees(human.at, square):
            return f"{human} can see that square."
    return "That square is on fire." if square in harm.flames(state) else state.why_taken(square)
