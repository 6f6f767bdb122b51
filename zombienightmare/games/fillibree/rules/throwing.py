"""The rules for how far a thrown object goes, and where it comes down."""

from collections import defaultdict
from functools import cache, partial

from zombienightmare.core.board.grid import DIRECTIONS, GROUND, UPSTAIRS, Direction, Square, neighbours
from zombienightmare.core.rules.checks import at_most
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import Item, Pile
from zombienightmare.games.fillibree.rules import fire
from zombienightmare.games.fillibree.rules.carrying import move_to_pile
from zombienightmare.games.fillibree.rules.geometry import break_windows, flight, sees
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Part
from zombienightmare.games.fillibree.state.terrain import Tile

ON_TARGET = at_most(dice.THROW, 4)
WORST_BLAST = 3  # A bottle may land two squares astray, and its flames reach one more.


def throw_rating(human: Human) -> int:
    """Return how many squares a human can throw a small object, which is one fewer with their good arm hurt."""
    return human.person.throw - human.good_arm_hurt


def throw_range(human: Human, item: Item) -> int:
    if item in (Item.LUMBER, Item.DOOR):
        return 1
    return throw_rating(human) // 2 if item is Item.CHAIR else throw_rating(human)


def falling(state: State, square: Square) -> Square:
    """Return where an object dropped in a square comes to rest: on the ground below if the square is open air."""
    return square.on(GROUND) if square.floor == UPSTAIRS and state.terrain[square] is Tile.AIR else square


def can_land(state: State, square: Square) -> bool:
    """Return whether a thrown object can come to rest in a square, or on the ground below it if it is open air."""
    square = falling(state, square)
    if state.truck and (part := state.truck.part(square)):
        return part is Part.FLATBED or any(lock is not Lock.LOCKED for lock in state.truck.doors_to(square))
    is_walkable = state.terrain[square].human_cost > 0
    return is_walkable and square not in state.furniture and square not in state.barricades


def why_not_throw(state: State, human: Human, item: Item, target: Square) -> str | None:
    if target.floor > human.at.floor:
        return "Nothing can be thrown upstairs from the ground."
    if human.at.distance(target) > (reach := throw_range(human, item)):
        return f"That is out of range: {human} can throw the {item.label} {counted(reach, 'square')}."
    if not can_land(state, target):
        return "Nothing can land there: the square is impassable."
    if not sees(state, human.at, falling(state, target)):
        return f"{human} has no line of sight to that square."
    return None


def aimed_line(state: State, human: Human, target: Square) -> list[Square]:
    """Return the squares that a throw passes over on its way to a target, and the target itself."""
    target = falling(state, target)
    return [*flight(human.at, target), target]


def throw(referee: Referee[State], human: Human, item: Item, target: Square) -> None:
    """Roll for a throw, break the windows in its path, and put the item where it lands. A molotov explodes there."""
    state = referee.state
    target = falling(state, target)
    roll = referee.roll(ON_TARGET)
    # Each point by which the roll misses sends the object one square astray.
    landing = _scatter(referee, target, hops=roll.natural - ON_TARGET.target)
    aim = "on target" if roll.passed else f"wide: it lands {places.where(referee.state, landing)}"
    referee.tell(f"{human} throws the {item.label} {aim}.", at=landing, roll=roll, actor=human)
    # The object flies along the line that was aimed, and strays only from there.
    break_windows(referee, [*aimed_line(state, human, target), *flight(target, landing), landing], human)
    if item is Item.MOLOTOV:
        move_to_pile(human, item, Pile())
        fire.explode_thrown_bottle(referee, landing, human.name)
    else:
        move_to_pile(human, item, state.pile(landing))


def _scatter(referee: Referee[State], target: Square, hops: int) -> Square:
    """Return where a throw lands after going `hops` squares astray. Only the last hop must end somewhere passable."""

    def hop(start: Square) -> Square:
        return start.step(Direction(referee.dice.pick(dice.SCATTER, DIRECTIONS)))

    start = hop(target) if hops == 2 else target  # The last hop starts here. There are never more than two.
    if hops < 1 or not any(can_land(referee.state, square) for square in neighbours(start)):
        return target
    while not can_land(referee.state, landing := hop(start)):  # Roll the last hop until it can land.
        pass
    return falling(referee.state, landing)


def landing_chances(state: State, target: Square) -> dict[Square, float]:
    """Return the chance that a throw at a target comes down in each square."""
    target = falling(state, target)
    # Half of all misses hop once from the target. The others hop twice, the first time in any direction.
    one_hop = two_hops = float(1 - ON_TARGET.chance) / 2
    chances = defaultdict(float, {target: float(ON_TARGET.chance)})
    is_open = cache(partial(can_land, state))
    last_hop_from = {target: one_hop} | dict.fromkeys(neighbours(target), two_hops / len(DIRECTIONS))
    for start, chance in last_hop_from.items():
        landings = [square for square in neighbours(start) if is_open(square)] or [target]
        for square in landings:
            chances[falling(state, square)] += chance / len(landings)
    return chances


def blast_chances(state: State, target: Square) -> dict[Square, float]:
    """Return the chance that a lit bottle thrown at a target sets each square ablaze, killing whoever is in it."""
    chances = defaultdict[Square, float](float)
    for landing, chance in landing_chances(state, target).items():
        chances[landing] += chance
        for square in fire.splashed(state, landing):
            chances[square] += chance / 2  # A splashed square catches half of the time.
    return chances
