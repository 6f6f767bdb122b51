"""Damage and fire, and the moves that nobody chooses."""

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.safe_house.charts import AREA, CALL, HASTY_MOVEMENT, SCENT, Kind
from zombienightmare.games.safe_house.state import HOUSE, Fighter, State, Survivor, Zombie
from zombienightmare.kit.board import Side


def area(state: State, centre: Square, radius: int) -> list[Square]:
    """Buildings shelter what is behind them."""
    return [at for at in within(centre, radius) if state.map.is_open(at) and state.map.sees(centre, at)]


def flames(state: State) -> set[Square]:
    """A molotov spreads once the survivors have had another turn to get clear."""
    return {
        square
        for centre, thrown in state.molotovs.items()
        for square in area(state, centre, AREA if state.turn > thrown and state.side is Side.ZOMBIES else 0)
    }


def hurt(referee: Referee[State], unit: Fighter, damage: int, attacker: Fighter | None = None) -> None:
    if isinstance(unit, Zombie):
        unit.wounds += damage
        if unit.health <= 0:
            kill(referee, unit, attacker)
        return
    unit.health = max(0, unit.health - damage)
    if not unit.health:
        actor = attacker.name if attacker else None
        referee.tell(
            f"{unit} is knocked down.",
            Tone.GRAVE,
            unit.at,
            kind=EventKind.WOUND,
            actor=actor,
            target=unit.name,
        )


def kill(referee: Referee[State], unit: Fighter, attacker: Fighter | None = None) -> None:
    state = referee.state
    state.remove(unit)
    actor = attacker.name if attacker else None
    if isinstance(unit, Survivor):
        referee.tell(
            f"{unit} is dead.", Tone.GRAVE, unit.at, kind=EventKind.DEATH, actor=actor, target=unit.name
        )
        return
    tone = Tone.QUIET if unit.kind is Kind.COMMON else Tone.GOOD
    referee.tell(f"{unit} is dead.", tone, unit.at, kind=EventKind.KILL, actor=actor, target=unit.name)
    if unit.kind is Kind.BOOMER:
        squares = area(state, unit.at, AREA)
        referee.tell("It bursts.", Tone.PLAIN, unit.at, actor=unit.name)
        referee.flash("smash", squares)
        cover_in_bile(referee, unit, [human for human in state.humans.values() if human.at in squares])


def scorch(referee: Referee[State], unit: Fighter) -> None:
    if not (isinstance(unit, Zombie) and unit.kind is Kind.TANK):
        referee.tell(
            f"{unit} is caught in the fire.", Tone.PLAIN, unit.at, kind=EventKind.FIRE, target=unit.name
        )
        kill(referee, unit)
    else:
        unit.burning = True
        referee.tell(
            f"{unit} is set on fire, and loses 1 health.",
            Tone.GOOD,
            unit.at,
            kind=EventKind.FIRE,
            target=unit.name,
        )
        hurt(referee, unit, 1)


def ignite(referee: Referee[State], squares: list[Square]) -> None:
    referee.flash("blaze", squares)
    for unit in [unit for unit in referee.state.pieces() if unit.at in squares]:
        scorch(referee, unit)


def wake(referee: Referee[State], zombie: Zombie) -> None:
    if zombie.asleep:
        zombie.awake = True
        referee.tell("The Witch stops crying, and looks up.", Tone.BAD, zombie.at, actor=zombie.name)


def disturb(referee: Referee[State], human: Survivor) -> None:
    for witch in referee.state.of_kind(Kind.WITCH):
        if witch.at.distance(human.at) <= AREA:
            wake(referee, witch)


def shift(referee: Referee[State], unit: Fighter, square: Square) -> bool:
    """Move a unit by one square, willing or not. False if that kills it."""
    unit.at = square
    if isinstance(unit, Survivor):
        disturb(referee, unit)
    if square in flames(referee.state) and not (
        isinstance(unit, Zombie) and unit.burning and unit.kind is Kind.TANK
    ):
        scorch(referee, unit)
    return referee.state.piece(unit.name) is not None


def scents_prey(state: State, zombie: Zombie) -> bool:
    return zombie.kind is Kind.COMMON and any(
        zombie.at.distance(it.at) <= SCENT for it in state.humans.values()
    )


def draw_toward(state: State, zombie: Zombie, goal: Square) -> None:
    """A common's move, made for it. It keeps out of fire."""
    plan, barred = state.map, state.occupied() | flames(state)
    movement = HASTY_MOVEMENT if scents_prey(state, zombie) else zombie.stats.movement
    routes = plan.routes(zombie.at, movement, lambda square: square not in barred and plan[square] != HOUSE)
    zombie.at = min(routes, key=lambda square: plan.steps(square, goal))


def cover_in_bile(referee: Referee[State], boomer: Zombie, victims: list[Survivor]) -> None:
    state = referee.state
    if not victims:
        return
    for human in victims:
        if human.stunned_on == state.turn and state.side is Side.HUMANS:  # the turn in hand stays lost
            human.stopped = human.acted = True
        human.stunned_on = state.turn + 1
    referee.tell(
        f"Bile covers {listed(victims)}: stunned for a turn, and the horde comes.",
        Tone.BAD,
        victims[0].at,
        kind=EventKind.WOUND,
        actor=boomer.name,
        target=victims[0].name,
    )

    def nearest(zombie: Zombie) -> Square:
        return min((human.at for human in victims), key=zombie.at.distance)

    for zombie in sorted(state.of_kind(Kind.COMMON), key=lambda it: it.at.distance(nearest(it))):
        if zombie.at.distance(nearest(zombie)) <= CALL:
            draw_toward(state, zombie, nearest(zombie))
