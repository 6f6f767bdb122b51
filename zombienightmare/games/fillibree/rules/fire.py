"""The rules of fire: walking into it, its spread in Step 2, and everything that explodes."""

from collections.abc import Iterable

from zombienightmare.core.board.grid import (
    DIRECTIONS,
    GROUND,
    Direction,
    Square,
    neighbours,
    reading_order,
    within,
)
from zombienightmare.core.rules.checks import Check, Needs, Term, at_least
from zombienightmare.core.rules.dice import Die
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, listed
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import Item, Pile
from zombienightmare.games.fillibree.rules import harm, nerves
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import End, Human, Piece
from zombienightmare.games.fillibree.state.terrain import INDOORS, Tile

GOES_OUT_ON, SPREADS_ON = 1, 6
EVEN_CHANCE = 3  # A die shows this or less half of the time.
SURVIVE_BURNING = at_least(dice.BURN, EVEN_CHANCE + 1)
TANK_EXPLODES = at_least(dice.TANK, 5)
TRUCK_BLAST_RADIUS = 2
FIRE_PANIC = 2


def passage_check(die: Die, fires_entered: int) -> Check:
    """Return the roll that a human or their gas can needs to survive entering a fire: more than `fires_entered`."""
    return Check(die, Needs.AT_LEAST, base=("", 1), modifiers=(("fires entered", fires_entered),))


def panic_bonuses(fires_entered: int) -> tuple[Term, ...]:
    """Return what fire adds to a panic roll, given the fires entered this turn, this one included."""
    return ("fire", FIRE_PANIC), ("earlier fires", fires_entered - 1)


def enter(referee: Referee[State], piece: Piece) -> None:
    """Resolve what happens to a piece that has just entered a burning square."""
    if not isinstance(piece, Human):
        harm.kill_outright(referee, piece, End.FIRE, "burns up")
        return
    piece.fires_entered += 1
    nerves.roll_panic(referee, piece, "in the flames", *panic_bonuses(piece.fires_entered))
    _roll_to_survive(referee, piece, passage_check(dice.FLAMES, piece.fires_entered))
    if Item.FULL_CAN in piece.carries:
        check = passage_check(dice.CAN, piece.fires_entered)
        if not referee.attempt(check, "The gas can holds.", "The gas can catches.", actor=piece):
            _explode_can(referee, piece.at, piece.carries)


def _roll_to_survive(referee: Referee[State], human: Human, check: Check) -> None:
    roll = referee.roll(check)
    if roll.passed:
        referee.tell(f"{human} survives the fire.", roll=roll, target=human)
    else:
        referee.tell(
            f"{human} burns to death {places.where(referee.state, human.at)}.",
            Tone.GRAVE,
            roll=roll,
            kind=EventKind.DEATH,
            target=human,
        )
        harm.destroy(referee, human, End.FIRE)


def fire_step(referee: Referee[State]) -> None:
    """Play Step 2: fires spread and burn the pieces in them, fuses shorten, fuel explodes, and objects burn."""
    state = referee.state
    _spread(referee)
    _burn_pieces(referee, state.fires)
    burning_before = set(state.fires)
    _burn_fuses(referee)
    # Only the new fires burn anyone here, since a human rolls to survive just once in this step.
    _burn_pieces(referee, state.fires - burning_before)
    _chain_explosions(referee)
    _burn_objects(referee)


def _burn_pieces(referee: Referee[State], squares: set[Square]) -> None:
    """Destroy the zombies in the given burning squares, and roll for each human there to survive."""
    state = referee.state
    for zombie in [zombie for zombie in state.zombies.values() if zombie.at in squares]:
        harm.kill_outright(referee, zombie, End.FIRE, "burns up")
    for human in [human for human in state.humans.values() if human.at in squares]:
        _roll_to_survive(referee, human, SURVIVE_BURNING)


def _spread(referee: Referee[State]) -> None:
    """Roll for each fire, which goes out, spreads or holds steady."""
    state, steady_rolls = referee.state, []
    for square in sorted(state.fires, key=reading_order):
        rolled = referee.dice.roll(dice.FIRE)
        if rolled == GOES_OUT_ON:
            state.fires.remove(square)
            text = f"A fire {places.where(state, square)} goes out."
            referee.tell(text, at=square, roll=f"rolled {rolled}")
        elif rolled == SPREADS_ON:
            _spread_from(referee, square)
        else:
            steady_rolls.append(rolled)
    if steady_rolls:
        roll = f"rolled {' '.join(map(str, steady_rolls))}"
        text = f"The fire holds steady in {counted(len(steady_rolls), 'square')}."
        referee.tell(text, Tone.QUIET, roll=roll)


def _spread_from(referee: Referee[State], square: Square) -> None:
    """Spread a fire one square in a random direction, if that square can burn. Indoors it may change floor."""
    state = referee.state
    ways: dict[str, Square] = {direction: square.step(direction) for direction in DIRECTIONS}
    if state.terrain[square] in INDOORS:
        ways[dice.UP if square.floor == GROUND else dice.DOWN] = square.other_floor()
    way = referee.dice.pick(dice.SPREAD, list(ways))
    roll = f"rolled {SPREADS_ON}, then {Direction(way).label if way in DIRECTIONS else way}"
    target = ways.get(way)  # This is None only if a fixed roll names a way that is not offered.
    if target and _can_burn(state, target) and target not in state.fires:
        state.fires.add(target)
        text = f"Fire spreads {places.where(state, target)}."
        referee.tell(text, Tone.BAD, target, roll, kind=EventKind.FIRE)
        referee.flash("blaze", [target])
    else:
        text = f"A fire {places.where(state, square)} flares, but finds nothing new."
        referee.tell(text, Tone.QUIET, square, roll)


def _can_burn(state: State, square: Square) -> bool:
    return state.terrain[square] is not Tile.AIR


def _set_ablaze(
    referee: Referee[State],
    what: str,
    at: Square,
    certain: Iterable[Square],
    possible: Iterable[Square] = (),
    thrower: str | None = None,
) -> set[Square]:
    """Log that `what` explodes, and return the squares that it sets on fire. The caller harms the pieces in them.

    The `certain` squares always catch fire, and each of the `possible` squares does on an even chance.
    """
    state = referee.state
    near = sorted((square for square in possible if _can_burn(state, square)), key=reading_order)
    rolls = [referee.dice.roll(dice.IGNITE) for _ in near]
    lit = {square for square in certain if _can_burn(state, square)}
    lit |= {square for square, rolled in zip(near, rolls, strict=True) if rolled <= EVEN_CHANCE}
    state.fires |= lit
    roll = f"rolled {' '.join(map(str, rolls))}, catching on {EVEN_CHANCE} or less" if rolls else ""
    referee.tell(
        f"{what} explodes, and sets {counted(len(lit), 'square')} ablaze!",
        Tone.BAD,
        at,
        roll,
        kind=EventKind.FIRE,
        actor=thrower,
    )
    referee.flash("blaze", lit)
    return lit


def _kill_all_in(referee: Referee[State], lit: set[Square], thrower: str | None = None) -> None:
    for piece in [piece for piece in referee.state.pieces() if piece.at in lit]:
        harm.kill_outright(referee, piece, End.FIRE, "is caught in the blast", thrower)


def splashed(state: State, at: Square) -> list[Square]:
    """Return the squares that have an even chance of catching when a thrown bottle lands in a square."""
    above_or_below = [at.other_floor()] if state.terrain[at] in INDOORS else []
    return [square for square in (*neighbours(at), *above_or_below) if _can_burn(state, square)]


def explode_thrown_bottle(referee: Referee[State], at: Square, thrower: str) -> None:
    lit = _set_ablaze(
        referee, "The molotov", at, certain=[at], possible=splashed(referee.state, at), thrower=thrower
    )
    _kill_all_in(referee, lit, thrower)


def _explode_can(referee: Referee[State], at: Square, pile: Pile) -> None:
    """Blow up the full gas can in `pile`, killing everyone in and around the square `at`."""
    pile.remove(Item.FULL_CAN)
    _kill_all_in(referee, _set_ablaze(referee, "The gas can", at, within(at, 1)))


def _piles(state: State) -> list[tuple[Square, Pile]]:
    """Return every pile with its square, first those that humans carry and then those on the ground."""
    return [(human.at, human.carries) for human in state.humans.values()] + _loose_piles(state)


def _loose_piles(state: State) -> list[tuple[Square, Pile]]:
    piles = [*state.objects.items(), *state.under_truck.items()]
    return sorted(piles, key=lambda entry: reading_order(entry[0]))


def _burn_fuses(referee: Referee[State]) -> None:
    """Shorten every fuse. A bottle whose fuse runs out starts fires, and kills only its bearer outright."""
    state, exploding = referee.state, []
    doomed_bearers = {human.at: human for human in state.humans.values() if 1 in human.carries.fuses}
    for square, pile in _piles(state):
        pile.fuses = [fuse - 1 for fuse in pile.fuses]
        while 0 in pile.fuses:  # Removing a molotov removes the shortest fuse with it.
            pile.remove(Item.MOLOTOV)
            exploding.append(square)
    for square in sorted(exploding, key=reading_order):
        _set_ablaze(referee, "The molotov", square, certain=[square], possible=neighbours(square))
        if bearer := doomed_bearers.pop(square, None):
            harm.kill_outright(referee, bearer, End.FIRE, "is caught in the blast")


def _chain_explosions(referee: Referee[State]) -> None:
    """Explode each full can and pump that is on fire, and roll once for the truck's tank. Blasts can set off more."""
    state, truck, tank_rolled = referee.state, referee.state.truck, False
    while state.fires:  # Each pass deals with one thing that may explode, and then looks again.
        cans = [(at, pile) for at, pile in _piles(state) if at in state.fires and Item.FULL_CAN in pile]
        pumps = [at for at in state.fires if state.terrain[at] is Tile.PUMP]
        if cans:
            _explode_can(referee, *cans[0])
        elif truck and truck.fuel and truck.tank in state.fires and not tank_rolled:
            tank_rolled = True
            roll = referee.roll(TANK_EXPLODES)
            referee.tell(f"The gas tank {'catches' if roll.passed else 'holds'}.", at=truck.tank, roll=roll)
            if roll.passed:
                truck.fuel, truck.running, truck.wrecked = False, False, True
                around = {near for square in truck.squares for near in within(square, TRUCK_BLAST_RADIUS)}
                around -= set(truck.squares)
                _kill_all_in(referee, _set_ablaze(referee, "The truck", truck.tank, truck.squares, around))
        elif pumps:
            pump = min(pumps, key=reading_order)
            state.terrain[pump] = Tile.WRECKED_PUMP
            _kill_all_in(referee, _set_ablaze(referee, "The gas pump", pump, within(pump, 1)))
        else:
            return


def _burn_objects(referee: Referee[State]) -> None:
    for square, pile in _loose_piles(referee.state):
        if square in referee.state.fires and (burnt := [item for item in pile if item.burns]):
            for item in burnt:
                pile.remove(item)
            referee.tell(f"Fire consumes the {listed(item.label for item in burnt)}.", Tone.BAD, square)
