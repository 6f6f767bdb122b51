"""Damage and fire, and the moves that nobody chooses."""

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.rules.events import Tone
from zombienightmare.core.words import listed
from zombienightmare.games.safe_house.charts import AREA, CALL, HASTY_MOVEMENT, SCENT, Kind
from zombienightmare.games.safe_house.state import HOUSE, Fighter, State, Survivor, Table, Zombie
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


def hurt(table: Table, unit: Fighter, damage: int) -> None:
    if isinstance(unit, Zombie):
        unit.wounds += damage
        if unit.health <= 0:
            kill(table, unit)
        return
    unit.health = max(0, unit.health - damage)
    if not unit.health:
        table.tell(f"{unit} is knocked down.", Tone.GRAVE, unit.at)


def kill(table: Table, unit: Fighter) -> None:
    state = table.state
    state.remove(unit)
    if isinstance(unit, Survivor):
        table.tell(f"{unit} is dead.", Tone.GRAVE, unit.at)
        return
    table.tell(f"{unit} is dead.", Tone.QUIET if unit.kind is Kind.COMMON else Tone.GOOD, unit.at)
    if unit.kind is Kind.BOOMER:
        squares = area(state, unit.at, AREA)
        table.tell("It bursts.", Tone.PLAIN, unit.at)
        table.flash("smash", squares)
        cover_in_bile(table, [human for human in state.humans.values() if human.at in squares])


def scorch(table: Table, unit: Fighter) -> None:
    if not (isinstance(unit, Zombie) and unit.kind is Kind.TANK):
        table.tell(f"{unit} is caught in the fire.", Tone.PLAIN, unit.at)
        kill(table, unit)
    else:
        unit.burning = True
        table.tell(f"{unit} is set on fire, and loses 1 health.", Tone.GOOD, unit.at)
        hurt(table, unit, 1)


def ignite(table: Table, squares: list[Square]) -> None:
    table.flash("blaze", squares)
    for unit in [unit for unit in table.state.pieces() if unit.at in squares]:
        scorch(table, unit)


def wake(table: Table, zombie: Zombie) -> None:
    if zombie.asleep:
        zombie.awake = True
        table.tell("The Witch stops crying, and looks up.", Tone.BAD, zombie.at)


def disturb(table: Table, human: Survivor) -> None:
    for witch in table.state.of_kind(Kind.WITCH):
        if witch.at.distance(human.at) <= AREA:
            wake(table, witch)


def shift(table: Table, unit: Fighter, square: Square) -> bool:
    """Move a unit by one square, willing or not. False if that kills it."""
    unit.at = square
    if isinstance(unit, Survivor):
        disturb(table, unit)
    if square in flames(table.state) and not (
        isinstance(unit, Zombie) and unit.burning and unit.kind is Kind.TANK
    ):
        scorch(table, unit)
    return table.state.piece(unit.name) is not None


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


def cover_in_bile(table: Table, victims: list[Survivor]) -> None:
    state = table.state
    if not victims:
        return
    for human in victims:
        if human.stunned_on == state.turn and state.side is Side.HUMANS:  # the turn in hand stays lost
            human.stopped = human.acted = True
        human.stunned_on = state.turn + 1
    table.tell(
        f"Bile covers {listed(victims)}: stunned for a turn, and the horde comes.", Tone.BAD, victims[0].at
    )

    def nearest(zombie: Zombie) -> Square:
        return min((human.at for human in victims), key=zombie.at.distance)

    for zombie in sorted(state.of_kind(Kind.COMMON), key=lambda it: it.at.distance(nearest(it))):
        if zombie.at.distance(nearest(zombie)) <= CALL:
            draw_toward(state, zombie, nearest(zombie))
