"""Positions as scenes and maps write them, and building a state from one."""

from collections import Counter
from copy import deepcopy

from attrs import evolve, field, fields, frozen

from zombienightmare.core.board.grid import Direction, Square, reading_order
from zombienightmare.core.errors import require, under_key
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree import turn
from zombienightmare.games.fillibree.charts.items import (
    FINDS,
    FOUND_AS,
    FULL_ROUNDS,
    NOTHING,
    SEARCH_PILE,
    Furniture,
    Item,
    Pile,
)
from zombienightmare.games.fillibree.charts.people import Nerve, Wound
from zombienightmare.games.fillibree.rules import arrivals, driving
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.options import Fence, Options
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Truck, Zombie
from zombienightmare.games.fillibree.state.terrain import Drawing, Terrain, Tile
from zombienightmare.games.fillibree.validation import check_amounts, check_search_pile, validate
from zombienightmare.kit.game import ZOMBIE_NAME

INSANITY_TURNS = 3
GATE_BY_FENCE = {
    Fence.NONE: Tile.GRASS,
    Fence.NO_GATE: Tile.GRASS,
    Fence.UNLOCKED: Tile.GATE,
    Fence.LOCKED: Tile.LOCKED_GATE,
}


@frozen
class HumanPosition:
    """A human's starting square, condition and belongings, as given in a scene or map file."""

    at: Square
    facing: Direction = Direction.N
    nerve: Nerve = Nerve.CALM
    wounds: list[Wound] = field(factory=list)
    carries: Pile = field(factory=Pile)
    equipped: Item | None = None
    drinks: int = 0
    nails: bool = False  # This is whether they have nails, for building barricades.
    insanity: int = INSANITY_TURNS  # This is read only if the nerve is `insane`.
    holding: Square | None = field(default=None, repr=False)  # They lean on this barrier.

    def human(self, name: str) -> Human:
        """Build the piece for play. An equipped weapon is added to what they carry if the file left it out."""
        carries = deepcopy(self.carries)
        if self.equipped and self.equipped not in carries:
            carries.add(self.equipped)
        return Human(
            name,
            self.at,
            self.facing,
            nerve=self.nerve,
            insanity=self.insanity if self.nerve is Nerve.INSANE else 0,
            wounds=list(self.wounds),
            carries=carries,
            equipped=self.equipped,
            drinks=self.drinks,
            nails=self.nails,
            holding=self.holding,
        )


@frozen
class TruckPosition:
    """The truck's starting square and condition, as given in a scene or map file."""

    at: Square
    stop: Square | None = None  # The truck can be pushed back as far as here. If unset, it is `at`.
    fuel: bool = False
    running: bool = False
    doors: Lock = Lock.LOCKED
    wrecked: bool = False
    passenger_door: Lock | None = field(default=None, repr=False)  # If unset, it is the same as `doors`.

    def truck(self) -> Truck:
        stop = self.stop or self.at  # With no stop given, it cannot be pushed any further back.
        driver_door, passenger_door = self.doors, self.passenger_door or self.doors
        return Truck(self.at, stop, self.fuel, self.running, self.wrecked, driver_door, passenger_door)


@frozen
class Position:
    """The starting point of a game, as given in a scene or map file. Its fields are the file's keys."""

    map: Drawing
    turn: int = 1
    virtual_turn: int | None = None  # The militia comes by this count, which radio calls advance.
    step: Step = Step.HUMANS
    options: Options = field(factory=Options)
    humans: dict[str, HumanPosition] = field(factory=dict)
    zombies: dict[str, Square] = field(factory=dict)
    objects: dict[Square, Pile] = field(factory=dict)
    furniture: dict[Square, Furniture] = field(factory=dict)
    barricades: dict[Square, list[Item]] = field(factory=dict)
    fires: list[Square] = field(factory=list)
    rounds: dict[Item, int] = field(factory=dict)  # A gun or box of ammunition that is not listed is full.
    jammed: bool = False  # This is whether the shotgun is jammed.
    truck: TruckPosition | None = None
    # If this is unset, the manual's pile is used.
    search_pile: dict[str, int] | None = field(default=None, repr=False)


def start(referee: Referee[State], position: Position, *, fresh: bool) -> None:
    """Validate the referee's state, which was built from `position`, and begin play at the position's step.

    A `fresh` game begins at Step 1 instead, and gets its first zombies if the position has none.
    """
    validate(referee.state)
    for name, human in position.humans.items():
        if barrier := human.holding:
            require(human.at.touches(barrier), f"humans.{name}.holding", "must be a square beside the human")
    turn.open_turn(referee.state)
    if fresh and not position.zombies:
        arrivals.place_first_zombies(referee)
    turn.begin_step(referee, Step.CALMING if fresh else position.step)
    driving.stall_if_unattended(referee)


def state_from(position: Position) -> State:
    """Build the state that a scene or map file describes. It is not fully validated until `start`."""
    check_amounts(position.zombies, position.furniture, position.objects.values())
    zombie_numbers = [int(name[1:]) for name in position.zombies if ZOMBIE_NAME.fullmatch(name)]
    terrain = _terrain(position)
    state = State(
        terrain,
        position.options,
        turn=position.turn,
        virtual_turn=position.turn if position.virtual_turn is None else position.virtual_turn,
        humans={name: human.human(name) for name, human in sorted(position.humans.items())},
        zombies={name: Zombie(name, at) for name, at in position.zombies.items()},
        last_zombie=max(zombie_numbers, default=0),
        truck=position.truck.truck() if position.truck else None,
        objects=deepcopy(position.objects),
        furniture=dict(position.furniture),
        barricades={square: list(items) for square, items in position.barricades.items() if items},
        fires=set(position.fires),
        rounds=FULL_ROUNDS | position.rounds,
        jammed=position.jammed,
        search_pile=_search_pile(position, terrain),
    )
    _pair_sofas(state)
    return state


def position_of(state: State) -> Position:
    """Convert a state to a position for a scene or map file, leaving out any progress within the current step."""
    humans = {
        name: HumanPosition(**{key.name: getattr(human, key.name) for key in fields(HumanPosition)})
        for name, human in state.humans.items()
    }
    # Somebody who is not insane has an insanity of 0 in a state, but the default in a position.
    humans = {
        name: evolve(human, insanity=human.insanity or INSANITY_TURNS) for name, human in humans.items()
    }
    position = Position(
        map=state.terrain.to_data(),
        turn=state.turn,
        virtual_turn=None if state.virtual_turn == state.turn else state.virtual_turn,
        step=state.step,
        options=state.options,
        humans=humans,
        zombies={name: zombie.at for name, zombie in state.zombies.items()},
        objects={at: pile for at, pile in state.objects.items() if pile},
        furniture=state.furniture,
        barricades=state.barricades,
        fires=sorted(state.fires, key=reading_order),
        rounds={item: count for item, count in state.rounds.items() if count != FULL_ROUNDS[item]},
        jammed=state.jammed,
        truck=_truck_position(state.truck) if state.truck else None,
    )
    finds = Counter(str(find) for find in sorted(state.search_pile) if find != NOTHING)
    # The default pile, from the game's manual, is the only one that can have more cards than places to search.
    uses_manual_pile = len(state.search_pile) > state.terrain.text().count(Tile.SEARCH)
    return position if uses_manual_pile else evolve(position, search_pile=dict(finds))


def _truck_position(truck: Truck) -> TruckPosition:
    other_door = None if truck.passenger_door is truck.driver_door else truck.passenger_door
    return TruckPosition(
        truck.at, truck.stop, truck.fuel, truck.running, truck.driver_door, truck.wrecked, other_door
    )


def _terrain(position: Position) -> Terrain:
    """Build a position's terrain, changing or removing the fence and its gate as the `fence` option says."""
    with under_key("map"):
        terrain = Terrain.from_data(position.map)
    fence = position.options.fence
    for square in terrain.find(Tile.LOCKED_GATE):
        terrain[square] = GATE_BY_FENCE[fence]
    if fence is Fence.NONE:
        for square in terrain.find(Tile.FENCE):
            terrain[square] = Tile.GRASS
    return terrain


def _search_pile(position: Position, terrain: Terrain) -> list[str]:
    """Return the cards from which a human draws when they search.

    If the position gives no pile, the manual's is used, with a "nothing" card for each item already on the map.
    A position's own pile is padded with "nothing" cards until there is one card for each place to search.
    """
    piles = [*position.objects.values(), *(human.carries for human in position.humans.values())]
    laid_out = Counter[str](FOUND_AS.get(item, item) for pile in piles for item in pile)
    if position.search_pile is None:
        return [
            NOTHING if copy_index < laid_out[find] else str(find)
            for find, count in SEARCH_PILE.items()
            for copy_index in range(count)
        ]
    places = terrain.text().count(Tile.SEARCH)
    check_search_pile(position.search_pile, places, laid_out)
    # A draw depends on the order of the cards, which must not depend on the order of a file's keys.
    cards = [str(find) for find in FINDS for _ in range(position.search_pile.get(find, 0))]
    return cards + [NOTHING] * (places - len(cards))


def _pair_sofas(state: State) -> None:
    """Record in the state which two squares form each sofa, since a position lists the squares separately."""
    loose = sorted((at for at, kind in state.furniture.items() if kind is Furniture.SOFA), key=reading_order)
    while loose:
        half = loose.pop(0)  # This is the first in reading order, so its other half is east or south of it.
        if other := next((at for at in (half.shifted(1, 0), half.shifted(0, 1)) if at in loose), None):
            loose.remove(other)
            state.join_halves(half, other)
