"""Safe House's setup, the events between the two sides' turns, and the end of the game."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.safe_house.charts import (
    AREA_RADIUS,
    BLAST_RADIUS,
    BOMB_LURE_RANGE,
    FUSE_TURNS,
    LONGEST_HALT,
    MOST_COMMONS,
    NAMES,
    SPAWN_DISTANCE,
    SPECIALS,
    TANK_BLAST_DAMAGE,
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
    """Put the survivors and the map's first infected on the board, and begin the first turn."""
    state = referee.state
    for name, square in zip(NAMES, state.map.find(START), strict=False):
        state.add_human(name, Survivor(at=square))
    for square in state.map.find(FIRST_COMMON + FIRST_WITCH):
        kind = Kind.WITCH if state.map[square] == FIRST_WITCH else Kind.COMMON
        state.add_zombie(Zombie(at=square, kind=kind))
    state.unarmed = list(state.humans)
    referee.tell_turn(f"Turn {state.turn}")


def _can_next_arrive(state: State) -> bool:
    """Return whether the next infected that is due can be placed: its kind is under its limit and a square is legal."""
    return bool(kinds_due(state)) and any(not why_no_spawn(state, at) for at in state.map.exits)


def after_command(referee: Referee[State]) -> None:
    """Tidy up after any command: release broken holds, wake Witches, drop impossible arrivals, and check for a win."""
    state = referee.state
    specials.release_broken_holds(referee)
    for human in state.humans.values():
        harm.wake_nearby_witches(referee, human)
    while state.due and not _can_next_arrive(state):
        state.due.pop(0)  # An arrival that cannot be placed is lost.
    ever_had_survivors = state.humans or state.gone  # `gone` has the dead. A test scene may have none.
    if state.end or not ever_had_survivors:
        return
    if not any(human.health for human in state.humans.values()):
        state.end = End.OVERRUN
    elif all(state.map[human.at] == HOUSE for human in state.humans.values()):
        state.end = End.SAFE


def end_turn(referee: Referee[State]) -> None:
    """End the current side's turn, and begin the other side's."""
    state = referee.state
    if state.side is Side.ZOMBIES:
        _explode_bombs(referee)
        # A molotov burns for two turns, so only those thrown in this one remain.
        state.molotovs = {at: thrown for at, thrown in state.molotovs.items() if thrown >= state.turn}
    for unit in state.movers():
        unit.refresh()
    state.attacking = False
    if state.side is Side.HUMANS:
        _count_halt(referee)
        state.side = Side.ZOMBIES
        if not state.end:
            _begin_zombie_turn(referee)
    else:
        state.side, state.turn = Side.HUMANS, state.turn + 1
        referee.tell_turn(f"Turn {state.turn}")


def _count_halt(referee: Referee[State]) -> None:
    """Count the turns in which the survivors get no nearer to the safe house, and end the game at `LONGEST_HALT`."""
    state = referee.state
    to_go = sum(state.map.steps_to_house(human.at) for human in state.humans.values())
    if not state.nearest or to_go < state.nearest:  # `nearest` is the best total so far, or 0 at first.
        state.nearest, state.halted_for = to_go, 0
        return
    state.halted_for += 1
    if state.halted_for >= LONGEST_HALT:
        state.end = End.HALTED
        referee.tell(f"The survivors have gained no ground in {LONGEST_HALT} turns.", Tone.GRAVE)


def _begin_zombie_turn(referee: Referee[State]) -> None:
    """Work out which infected arrive, then let fires burn, Smokers drag and pipe bombs lure."""
    state = referee.state
    state.due = _arrivals(state)
    for tank in state.of_kind(Kind.TANK):
        if tank.burning:
            referee.tell("The Tank burns, and loses 1 health.", Tone.GOOD, target=tank)
            harm.hurt(referee, tank, 1)
    for centre, thrown_on in state.molotovs.items():
        if thrown_on < state.turn:
            referee.tell("The fire spreads.", at=centre, kind=EventKind.FIRE)
            harm.ignite(referee, harm.area(state, centre, AREA_RADIUS))
    for smoker in state.of_kind(Kind.SMOKER):
        if victim := state.victim_of(smoker):
            specials.drag(referee, smoker, victim)
    for bomb in state.bombs:
        for zombie in sorted(state.zombies.values(), key=lambda other: other.at.distance(bomb)):
            if zombie.at.distance(bomb) <= BOMB_LURE_RANGE and not (zombie.stopped or zombie.asleep):
                harm.lure_toward(state, zombie, bomb)
                zombie.stopped = zombie.acted = True  # Following the bomb takes its whole turn.


def bombs_due(state: State) -> list[Square]:
    """Return the squares of the pipe bombs that go off as this turn ends."""
    return [at for at, thrown_on in state.bombs.items() if state.turn >= thrown_on + FUSE_TURNS - 1]


def _explode_bombs(referee: Referee[State]) -> None:
    state = referee.state
    for centre in bombs_due(state):
        del state.bombs[centre]
        squares = harm.area(state, centre, BLAST_RADIUS)
        referee.tell("The pipe bomb goes off.", Tone.GOOD, centre, kind=EventKind.FIRE)
        referee.flash("blaze", squares)
        for unit in [piece for piece in state.pieces() if piece.at in squares]:
            if isinstance(unit, Zombie) and unit.kind is Kind.TANK:
                harm.hurt(referee, unit, TANK_BLAST_DAMAGE)
            else:
                harm.kill(referee, unit)


def _arrivals(state: State) -> list[Arrival]:
    """Return the infected that are due in this turn, in the order in which they are placed."""
    starts = state.map.find(START)
    is_past_halfway = starts and any(
        state.map.steps_to_house(human.at) < state.map.steps(human.at, *starts)
        for human in state.humans.values()
    )
    arrivals = []
    if is_past_halfway and not state.tank_came:
        arrivals.append(Arrival.TANK)
    if state.turn % state.options.special_every == 0:
        arrivals.append(Arrival.SPECIAL)
    return arrivals + [Arrival.COMMON] * state.options.commons


def kinds_due(state: State) -> list[Kind]:
    """Return the kinds of infected from which the next arrival may be chosen."""
    match state.due[:1]:
        case [Arrival.TANK]:
            return [Kind.TANK]
        case [Arrival.SPECIAL]:
            return [kind for kind in SPECIALS if not state.of_kind(kind)]
        case [Arrival.COMMON] if len(state.of_kind(Kind.COMMON)) < MOST_COMMONS:
            return [Kind.COMMON]
    return []


def why_no_spawn(state: State, square: Square) -> str | None:
    """Say why no infected may arrive on a square, or return None if one may."""
    if not state.map.is_open(square):
        return state.why_taken(square)
    if state.map[square] == HOUSE:
        return "No zombie enters the safe house."
    for human in state.humans.values():
        if square.distance(human.at) < SPAWN_DISTANCE:
            return f"That is nearer than {SPAWN_DISTANCE} squares to {human}."
        if state.map.sees(human.at, square):
            return f"{human} can see that square."
    return "That square is on fire." if square in harm.burning_squares(state) else state.why_taken(square)
