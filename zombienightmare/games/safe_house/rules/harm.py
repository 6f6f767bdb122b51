"""Safe House's rules for damage, fire and bile, and for the moves that no player chooses."""

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed, sentence
from zombienightmare.games.safe_house.charts import (
    AREA_RADIUS,
    BILE_LURE_RANGE,
    CROUCHED_MOVEMENT,
    HASTE_RANGE,
    HASTY_MOVEMENT,
    Kind,
)
from zombienightmare.games.safe_house.state import HOUSE, AnyUnit, State, Survivor, Zombie
from zombienightmare.kit.board import Side


def area(state: State, centre: Square, radius: int) -> list[Square]:
    """Return the open squares within `radius` of a centre and in sight of it, which a blast, fire or burst covers."""
    return [at for at in within(centre, radius) if state.map.is_open(at) and state.map.sees(centre, at)]


def burning_squares(state: State) -> set[Square]:
    """Return the squares that are on fire now.

    A molotov spreads only after the survivors have had another turn to get clear.
    """
    squares: set[Square] = set()
    for centre, thrown_on in state.molotovs.items():
        has_spread = state.turn > thrown_on and state.side is Side.ZOMBIES
        squares.update(area(state, centre, AREA_RADIUS if has_spread else 0))
    return squares


def hurt(referee: Referee[State], unit: AnyUnit, damage: int, attacker: AnyUnit | None = None) -> None:
    """Damage a unit. At no health, an infected dies and a survivor is knocked down."""
    if isinstance(unit, Zombie):
        unit.wounds += damage
        if unit.health <= 0:
            kill(referee, unit, attacker)
        return
    unit.health = max(0, unit.health - damage)
    if not unit.health:
        text = f"{attacker.noun} knocks {unit} down." if attacker else f"{unit} is knocked down."
        referee.tell(sentence(text), Tone.GRAVE, kind=EventKind.WOUND, actor=attacker, target=unit)


def kill(referee: Referee[State], unit: AnyUnit, attacker: AnyUnit | None = None) -> None:
    """Remove a unit from the board. A Boomer bursts, and covers the survivors near it in bile."""
    state = referee.state
    state.remove(unit)
    text = sentence(f"{attacker.noun} kills {unit.noun}." if attacker else f"{unit.noun} is dead.")
    if isinstance(unit, Survivor):
        referee.tell(text, Tone.GRAVE, kind=EventKind.DEATH, actor=attacker, target=unit)
        return
    tone = Tone.QUIET if unit.kind is Kind.COMMON else Tone.GOOD
    referee.tell(text, tone, kind=EventKind.KILL, actor=attacker, target=unit)
    if unit.kind is Kind.BOOMER:
        squares = area(state, unit.at, AREA_RADIUS)
        referee.tell("The Boomer bursts.", actor=unit)
        referee.flash("smash", squares)
        cover_in_bile(referee, unit, [human for human in state.humans.values() if human.at in squares])


def burn(referee: Referee[State], unit: AnyUnit) -> None:
    """Kill a unit that fire has touched. The Tank instead catches fire and loses 1 health."""
    if isinstance(unit, Zombie) and unit.kind is Kind.TANK:
        unit.burning = True
        referee.tell(
            "The Tank is set on fire, and loses 1 health.", Tone.GOOD, kind=EventKind.FIRE, target=unit
        )
        hurt(referee, unit, 1)
    else:
        referee.tell(sentence(f"{unit.noun} is caught in the fire."), kind=EventKind.FIRE, target=unit)
        kill(referee, unit)


def ignite(referee: Referee[State], squares: list[Square]) -> None:
    """Show fire on some squares, and burn every unit in them."""
    referee.flash("blaze", squares)
    for unit in [unit for unit in referee.state.pieces() if unit.at in squares]:
        burn(referee, unit)


def wake(referee: Referee[State], zombie: Zombie) -> None:
    """Wake an infected if it is a sleeping Witch."""
    if zombie.asleep:
        zombie.awake = True
        referee.tell("The Witch stops crying, and looks up.", Tone.BAD, actor=zombie)


def wake_nearby_witches(referee: Referee[State], human: Survivor) -> None:
    for witch in referee.state.of_kind(Kind.WITCH):
        if witch.at.distance(human.at) <= AREA_RADIUS:
            wake(referee, witch)


def move_unit(referee: Referee[State], unit: AnyUnit, square: Square) -> bool:
    """Put a unit on an adjacent square, where it may wake a Witch or burn. Return whether the unit is still alive."""
    unit.at = square
    if isinstance(unit, Survivor):
        wake_nearby_witches(referee, unit)
    # A Tank that is already on fire takes no more harm by walking through flames.
    is_burning_tank = isinstance(unit, Zombie) and unit.kind is Kind.TANK and unit.burning
    if square in burning_squares(referee.state) and not is_burning_tank:
        burn(referee, unit)
    return referee.state.piece(unit.name) is not None


def has_haste(state: State, zombie: Zombie) -> bool:
    """Return whether an infected is a common that is near enough to a survivor to move faster."""
    return zombie.kind is Kind.COMMON and any(
        zombie.at.distance(human.at) <= HASTE_RANGE for human in state.humans.values()
    )


def pace(state: State, zombie: Zombie) -> int:
    """Return how many squares an infected could move if it began its move where it stands now."""
    if has_haste(state, zombie):
        return HASTY_MOVEMENT
    return CROUCHED_MOVEMENT if zombie.crouched else zombie.stats.movement


def lure_toward(state: State, zombie: Zombie, goal: Square) -> None:
    """Give an infected a free move toward a square, keeping it out of fire and the safe house."""
    terrain, blocked = state.map, state.occupied() | burning_squares(state)
    routes = terrain.routes(
        zombie.at, pace(state, zombie), lambda square: square not in blocked and terrain[square] != HOUSE
    )
    zombie.at = min(routes, key=lambda square: terrain.steps(square, goal))


def cover_in_bile(referee: Referee[State], boomer: Zombie, victims: list[Survivor]) -> None:
    """Stun the victims for their next turn, and lure the other infected nearby toward them."""
    state = referee.state
    if not victims:
        return
    for human in victims:
        # Overwriting `stunned_on` would cancel a stun for the current turn, so mark this turn as used up first.
        if human.stunned_on == state.turn and state.side is Side.HUMANS:
            human.stopped = human.acted = True
        human.stunned_on = state.turn + 1
    referee.tell(
        f"Bile covers {listed(victims)}: stunned for a turn, and the horde comes.",
        Tone.BAD,
        victims[0].at,
        kind=EventKind.SEIZURE,
        actor=boomer,
        target=victims[0].name,
    )

    def nearest_victim(zombie: Zombie) -> Square:
        return min((human.at for human in victims), key=zombie.at.distance)

    free_to_move = (
        other
        for other in state.zombies.values()
        if not (other is boomer or other.asleep or state.victim_of(other))
    )
    for zombie in sorted(free_to_move, key=lambda other: other.at.distance(nearest_victim(other))):
        if zombie.at.distance(nearest_victim(zombie)) <= BILE_LURE_RANGE:
            lure_toward(state, zombie, nearest_victim(zombie))
