"""Where the infected could strike in their coming turn, or in what is left of this one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from attrs import evolve, fields

from zombienightmare.core.board.grid import DIRECTIONS, Square
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.safe_house import turn
from zombienightmare.games.safe_house.actions.abilities import Pounce, Pull, Vomit
from zombienightmare.games.safe_house.actions.base import movement_left
from zombienightmare.games.safe_house.actions.fighting import Attack
from zombienightmare.games.safe_house.actions.moving import is_off_limits
from zombienightmare.games.safe_house.charts import (
    AREA_RADIUS,
    BILE_LURE_RANGE,
    BLAST_RADIUS,
    DRAG_DISTANCE,
    HASTY_MOVEMENT,
    Kind,
)
from zombienightmare.games.safe_house.rules import harm, specials
from zombienightmare.games.safe_house.state import Arrival, State, Zombie
from zombienightmare.kit.board import Side


def _state_in_infected_turn(state: State) -> State:
    """Return a copy of the state as it will be when the infected are next free to move."""
    ahead = evolve(
        state,
        humans={name: copy(human) for name, human in state.humans.items()},
        zombies={name: copy(zombie) for name, zombie in state.zombies.items()},
        gone=dict(state.gone),
        unarmed=[],
    )
    if state.side is Side.HUMANS:
        referee = Referee(ahead, Dice(0))  # Nothing is rolled between the turns.
        turn.end_turn(referee)
        specials.release_broken_holds(referee)
    return ahead


class Forecast(NamedTuple):
    """The danger to the survivors where they stand."""

    attackers: Mapping[str, Sequence[str]]  # This maps each endangered survivor to their possible attackers.
    # This names an infected that could arrive and strike at once, as in "a new Smoker", or is empty.
    newcomer: str


_latest_forecast: dict[tuple[object, ...], Forecast] = {}


def forecast(state: State) -> Forecast:
    """Return the danger to the survivors in a state. The last result is cached, as several parts of the view ask."""
    # A state is mutable and cannot be hashed, so the key is the map's rows with the text of every other field.
    key = state.map.rows, repr([getattr(state, part.name) for part in fields(State) if part.name != "map"])
    if key not in _latest_forecast:
        danger = Danger(state)
        _latest_forecast.clear()
        _latest_forecast[key] = Forecast(danger.attackers(), danger.newcomer())
    return _latest_forecast[key]


class Danger:
    """Works out which survivors and squares the infected on the board could strike in their next turn.

    `_ahead` is a copy of the state, advanced to that turn. In the methods, `targets` are the squares to test, and
    `blocked` are squares that no infected can walk through. The infected never block each other, as they can make way.
    A Boomer's vomit or burst covers survivors in bile, which gives the infected nearby a free move toward them.
    """

    def __init__(self, state: State) -> None:
        """Advance a copy of the state to the infected's turn, and find the squares that fire, blasts and bile reach."""
        ahead = _state_in_infected_turn(state)
        self._now, self._ahead = state, ahead
        self._arrivals = ahead.due  # These infected are waiting to be placed.
        ahead.due = []  # Otherwise the rules would refuse every action until they had been placed.
        self._fire = harm.burning_squares(ahead)
        blasts = {at for bomb in turn.bombs_due(ahead) for at in harm.area(ahead, bomb, BLAST_RADIUS)}
        self._deadly = self._fire | blasts
        # These squares are splashed by the Boomers that die as the infected's turn begins.
        self._bursts = {
            at
            for boomer in state.of_kind(Kind.BOOMER)
            if boomer.name not in ahead.zombies
            for at in harm.area(state, boomer.at, AREA_RADIUS)
        }
        self._survivor_squares = {human.at for human in ahead.humans.values()}
        # A survivor who is dragged or thrown near a sleeping Witch would wake her.
        forced_to = set(self._forced_destinations())
        for witch in ahead.of_kind(Kind.WITCH):
            if witch.asleep and any(witch.at.distance(at) <= AREA_RADIUS for at in forced_to):
                witch.awake = witch.stopped = True  # She wakes after the first attack, too late to walk.
        # A Boomer could cover a survivor in bile on these squares, which would lure other infected.
        self._bile_squares = {
            at
            for boomer in ahead.of_kind(Kind.BOOMER)
            for at in self._splash_targets(boomer, self._survivor_squares | forced_to, self._survivor_squares)
        }

    def attackers(self) -> dict[str, list[str]]:
        """Map each survivor who is in danger where they stand to the infected that hold or could strike them.

        One who is threatened only by a fire, a blast or a burst has an empty list.
        """
        zombies = self._ahead.zombies
        struck_by = {
            foe: self._threatened_by(zombie, targets=self._survivor_squares, blocked=self._survivor_squares)
            for foe, zombie in zombies.items()
        }
        endangered = {}
        for name, human in self._now.humans.items():
            later = self._ahead.humans.get(name)  # This is the survivor in the infected's turn, if alive.
            foes = [foe for foe in zombies if later and (later.at in struck_by[foe] or later.held_by == foe)]
            is_killed_or_dragged = not later or later.at != human.at
            if foes or is_killed_or_dragged or human.at in self._deadly or human.at in self._bursts:
                endangered[name] = foes
        return endangered

    def squares(self) -> set[Square]:
        """Return every square on which a survivor is in danger, or would be if they stood there."""
        empty = self._ahead.map.exits.keys() - {human.at for human in self._now.humans.values()}
        # A survivor who moves to an empty square stops blocking their present one, so treat nothing as blocked.
        unsafe_to_enter = self._threatened(empty, blocked=())
        return unsafe_to_enter | {self._now.humans[name].at for name in self.attackers()}

    def newcomer(self) -> str:
        """Return words for an infected that could arrive and strike in the same turn, or "" if none could.

        A Boomer's bile could lure any new arrival into range. Without bile, only a new Smoker reaches far enough.
        """
        if self._arrivals and self._bile_squares:
            return "a newcomer"
        smoker_may_arrive = Arrival.SPECIAL in self._arrivals and not self._ahead.of_kind(Kind.SMOKER)
        return "a new Smoker" if smoker_may_arrive else ""

    def _threatened(self, targets: set[Square], blocked: Collection[Square]) -> set[Square]:
        """Return the targets that any infected, fire, blast or bile could reach."""
        struck = targets & (self._deadly | self._bursts)
        for zombie in self._ahead.zombies.values():
            struck |= self._threatened_by(zombie, targets - struck, blocked)
        return struck

    def _threatened_by(
        self, zombie: Zombie, targets: set[Square], blocked: Collection[Square]
    ) -> set[Square]:
        """Return the targets that one infected could claw, pull, splash or pounce on."""
        state = self._ahead
        own_steps, lured_steps = self._movement(zombie), self._lured_steps(zombie)
        # No special infected strikes further than a Smoker pulls, so anything beyond this can be skipped.
        reach = own_steps + lured_steps + (1 if zombie.kind is Kind.COMMON else Pull.reach)
        if not (near := {at for at in targets if zombie.at.distance(at) <= reach}):
            return set()
        # If bile could lure it, assume the worst: that nobody is in its way.
        places = self._places_after(zombie, own_steps + lured_steps, () if lured_steps else blocked)
        struck: set[Square] = set()
        if not Attack.why_not_at_all(state, zombie):
            struck |= self._in_range_of(places, near, zombie.attack_stats.range)
        if zombie.kind is Kind.SMOKER and not Pull.why_not_at_all(state, zombie):
            struck |= self._in_range_of(places, near, Pull.reach)
        elif zombie.kind is Kind.BOOMER:
            struck |= self._splash_targets(zombie, near, blocked)
        elif zombie.kind is Kind.HUNTER and not Pounce.why_not_at_all(state, zombie):
            struck |= self._pounce_targets(zombie, near)
        return struck

    def _movement(self, zombie: Zombie) -> int:
        """Return the most squares that an infected could still walk in its turn."""
        left = movement_left(self._ahead, zombie)
        # A common that sets out near a survivor is faster, so assume that any which has yet to move will be.
        return HASTY_MOVEMENT if left and zombie.kind is Kind.COMMON and not zombie.spent else left

    def _lured_steps(self, zombie: Zombie) -> int:
        """Return the length of the free move that a Boomer's bile could give an infected, or 0 if it could get none."""
        if zombie.kind is Kind.BOOMER or not self._bile_squares:
            return 0
        is_near = min(map(zombie.at.distance, self._bile_squares)) <= BILE_LURE_RANGE + self._movement(zombie)
        return max(HASTY_MOVEMENT, zombie.stats.movement) if is_near else 0

    def _places_after(self, zombie: Zombie, steps: int, blocked: Collection[Square]) -> Collection[Square]:
        """Return the squares that an infected could reach in at most `steps` steps. Only the Tank can cross fire."""
        fire = () if zombie.kind is Kind.TANK else self._fire
        return self._ahead.map.routes(
            zombie.at,
            steps,
            lambda at: not (at in blocked or at in fire or is_off_limits(self._ahead, zombie, at)),
        )

    def _in_range_of(
        self, places: Collection[Square], targets: Collection[Square], reach: int
    ) -> set[Square]:
        """Return the targets that are in sight and within `reach` of any of the places."""
        sees = self._ahead.map.sees

        def is_in_range(target: Square) -> bool:
            left, right, top, bottom = target.x - reach, target.x + reach, target.y - reach, target.y + reach
            near = [place for place in places if left <= place.x <= right and top <= place.y <= bottom]
            # The nearest place is the likeliest to see it, and its line of sight is the quickest to follow.
            return any(sees(place, target) for place in sorted(near, key=target.distance))

        return {at for at in targets if at in places or is_in_range(at)}

    def _splash_targets(
        self, boomer: Zombie, targets: Collection[Square], blocked: Collection[Square]
    ) -> set[Square]:
        """Return the targets that a Boomer could cover in bile, by vomiting or by bursting in a fire or a blast."""
        state, moves = self._ahead, self._movement(boomer)
        reachable = state.map.routes(boomer.at, moves, lambda at: at not in blocked)
        could_burst_on = self._deadly & reachable.keys()
        splashed = self._in_range_of(could_burst_on, targets, AREA_RADIUS)
        if not Vomit.why_not_at_all(state, boomer):
            splashed |= self._in_range_of(self._places_after(boomer, moves, blocked), targets, Vomit.reach)
        return splashed

    def _pounce_targets(self, hunter: Zombie, targets: Collection[Square]) -> set[Square]:
        """Return the targets that a Hunter could pin, or claw from where it lands beside another survivor."""
        without_infected = evolve(self._ahead, zombies={})  # The others could make way for its landing.
        in_sight = self._in_range_of([hunter.at], {*targets, *self._survivor_squares}, Pounce.reach)
        landings = {prey: Pounce.landings(without_infected, hunter, prey) for prey in in_sight}
        pinned = {at for at in targets if landings.get(at)}
        beside_survivors = [at for prey in self._survivor_squares & in_sight for at in landings[prey]]
        return pinned | self._in_range_of(beside_survivors, targets, reach=1)

    def _forced_destinations(self) -> Iterator[Square]:
        """Yield the squares to which a Smoker could drag a survivor, or the Tank could throw one.

        They only matter if a Boomer could splash the survivor there, so nothing is yielded without a Boomer.
        """
        state, terrain = self._ahead, self._ahead.map
        if not state.of_kind(Kind.BOOMER):
            return
        for zombie in state.zombies.values():
            if zombie.kind not in (Kind.SMOKER, Kind.TANK):
                continue
            places = self._places_after(zombie, self._movement(zombie), self._survivor_squares)
            if not Pull.why_not_at_all(state, zombie):  # It is a Smoker that is free to pull.
                for start in self._in_range_of(places, self._survivor_squares, Pull.reach):
                    yield from terrain.routes(start, DRAG_DISTANCE, terrain.is_open)
            elif zombie.kind is Kind.TANK and not Attack.why_not_at_all(state, zombie):
                for start in self._survivor_squares:
                    # The Tank throws its victim directly away from where it stands.
                    for direction in DIRECTIONS:
                        tank_square = start.step(direction.turned(eighths=4))
                        if tank_square not in places:
                            continue
                        square = start
                        while terrain.is_open(square := square.step(direction)):
                            yield square
