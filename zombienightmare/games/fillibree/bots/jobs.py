"""The useful things that the humans' bot could have a human do, the most pressing first."""

from collections.abc import Collection, Iterator
from math import fsum

from attrs import frozen

from zombienightmare.core.board.grid import Square, within
from zombienightmare.games.fillibree.actions import care, escaping, fighting, flames, fortifying, items
from zombienightmare.games.fillibree.actions.searching import Search
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.bots import equipment
from zombienightmare.games.fillibree.bots.survey import SAFE_DISTANCE, Survey
from zombienightmare.games.fillibree.charts.items import BARRICADE_STRENGTH, GUNS, Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.rules import barriers, throwing
from zombienightmare.games.fillibree.rules.geometry import humans_in_reach, in_reach, sees, zombies_beside
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import FLOORING, Tile
from zombienightmare.kit.actions import Action

SAFE_WORKING_DISTANCE = 4  # A place that a zombie can reach in fewer points is not worth walking to.
LONGEST_DETOUR = 6  # A human goes this many squares out of their way.
LAST_SEARCHES = 4  # With this few left, someone can be spared for the radio.
GUARD_TO_HIT, GUARD_ALARM = 3, 8
CROWD_FOR_MOLOTOV = 4  # A bottle is worth lighting for this many zombies.


@frozen
class Job:
    """Something that a human could do, with the squares where it can be done and how much it is worth."""

    reason: str
    stands: Collection[Square]  # The job can be done from any of these squares.
    value: float = 0
    action: Action[State] | None = None
    errand: bool = False  # An errand is worth walking toward for more than a turn.
    claim: object = None  # Once a human claims this, nobody else takes the job.


def on_the_spot(survey: Survey, human: Human) -> Iterator[Job]:
    """Yield the jobs that a human can do without moving."""
    state, name, here = survey.state, human.name, [human.at]
    yield Job("a drink will steady them", here, 12, care.Drink(name))
    if human.shaken:
        return
    yield from _molotov_jobs(survey, human)
    yield Job("the shotgun is jammed", here, 4, fighting.Unjam(name))
    for gun in GUNS:
        if gun in human.carries and state.rounds[gun] < 3:
            yield Job("the gun is low", here, 5 - state.rounds[gun], fighting.Reload(name, gun))
    yield Job("the gear turns blows", here, 9, items.Wear(name))
    for heal in care.Heal.legal(state, human):
        yield Job("the wound is slowing them", here, 14 if "leg" in heal.wound else 10, heal)
    for douse in flames.Extinguish.legal(state, human):
        if state.plan[douse.squares[0]] in FLOORING:
            yield Job("the house is burning", here, 4, douse)
    for other in humans_in_reach(state, human):
        if gifts := equipment.items_to_hand_over(state, human, other):
            yield Job(f"{other} can make better use of it", here, 6, items.Trade(name, other.name, gifts))


def _molotov_jobs(survey: Survey, human: Human) -> Iterator[Job]:
    state = survey.state
    if Item.MOLOTOV in human.carries:
        squares = [action.square for action in items.Throw.legal(state, human) if action.item is Item.MOLOTOV]
        if target := max(squares, key=lambda square: _blast_value(state, square), default=None):
            urgency = 100 if human.carries.fuses[0] == 1 else -4
            throw = items.Throw(human.name, Item.MOLOTOV, target)
            yield Job("fire thins a crowd", [human.at], urgency + _blast_value(state, target), throw)
    elif Item.LIQUOR in human.carries and state.plan[human.at] not in FLOORING:
        crowd = survey.zombies_within(human.at, throwing.throw_rating(human))
        yield Job(
            "a crowd is coming", [human.at] if crowd >= CROWD_FOR_MOLOTOV else [], 4, flames.Light(human.name)
        )


def _blast_value(state: State, square: Square) -> float:
    landing = throwing.falling(state, square)
    near = [piece for piece in state.pieces() if piece.at.distance(landing) <= throwing.WORST_BLAST]
    harm = sum((60, 40, 8, 2)[other.at.distance(landing)] for other in near if isinstance(other, Human))
    if state.truck and state.truck.tank.distance(landing) <= 2 * throwing.WORST_BLAST:
        harm += 20
    return (
        fsum((3.5, 2, 0.4, 0)[other.at.distance(landing)] for other in near if not isinstance(other, Human))
        - harm
    )


def errands(survey: Survey, human: Human) -> Iterator[Job]:
    """Yield the jobs worth walking to while the humans mean to stay at the house."""
    state, name = survey.state, human.name
    yield from fetching(survey, human)
    if human.shaken:
        return
    yield from comforting(survey, human)
    yield from _fortifying(survey, human)
    searches = _safe_squares(survey, human, state.plan.find(Tile.SEARCH))
    radio = _safe_squares(survey, human, state.plan.find(Tile.RADIO))
    calling = radio and "radio" not in survey.claimed and state.virtual_turn < state.options.militia_turn
    if calling and (human.at in radio or len(searches) <= LAST_SEARCHES):
        yield Job(
            "a call brings the militia sooner", radio, 5, escaping.UseRadio(name), errand=True, claim="radio"
        )
    yield from _guarding(survey, human)
    yield Job("there is more to be found", searches, 7, Search(name), errand=True)
    for barrier in travel.all_barriers(state):
        if barrier.distance(human.at) <= human.mp + 1 and len(zombies_beside(state, barrier)) >= 2:
            yield Job(
                "the zombies are at it", in_reach(state, barrier), 1.5, fortifying.AddWeight(name, barrier)
            )


def _guarding(survey: Survey, human: Human) -> Iterator[Job]:
    """Yield a job to guard each threatened stair, where a well-armed human meets the zombies one at a time."""
    state, space = survey.state, survey.zombie_distances
    if not human.at.floor or equipment.to_hit(state, human, human.equipped) < GUARD_TO_HIT:
        return
    ways_up = [
        at
        for at in state.plan.find(Tile.LAST_STAIR)
        if at.floor and space.get(at, SAFE_DISTANCE) < GUARD_ALARM
    ]
    for stair in ways_up:
        posts = [
            at
            for at in within(stair, 3)
            if state.plan[at].human_cost and sees(state, at, stair) and at != stair
        ]
        yield Job("one good weapon can hold the stairs", survey.free(human, posts), 2, errand=True)


def _safe_squares(survey: Survey, human: Human, squares: Collection[Square]) -> list[Square]:
    space = survey.zombie_distances
    return [
        at
        for at in survey.free(human, squares)
        if space.get(at, SAFE_WORKING_DISTANCE) >= SAFE_WORKING_DISTANCE
    ]


def fetching(survey: Survey, human: Human) -> Iterator[Job]:
    state = survey.state
    piles = [
        square
        for square, pile in state.objects.items()
        if (
            (square.floor == human.at.floor and square.distance(human.at) <= LONGEST_DETOUR)
            or Item.TRUCK_KEYS in pile
        )
        and state.plan[square] is not Tile.CEMENT
        and any(equipment.wants(state, human, item) for item in pile)
    ]
    yield Job("there is something worth having", _safe_squares(survey, human, piles), 6, errand=True)


def comforting(survey: Survey, human: Human) -> Iterator[Job]:
    for other in survey.state.humans.values():
        if other.shaken and other.calms_from <= survey.state.turn + 1 and not other.comfort:
            urgent = other.nerve is Nerve.FROZEN and other.at.distance(human.at) <= LONGEST_DETOUR
            stands, value = in_reach(survey.state, other.at), (5 if urgent else 3) * human.person.soothing
            comfort = care.Comfort(human.name, other.name)
            yield Job(f"{other} is {other.nerve}", survey.free(human, stands), value, comfort, errand=urgent)


def _finding_a_board(survey: Survey, human: Human) -> Iterator[Job]:
    state = survey.state
    boards = [
        at
        for at, pile in state.objects.items()
        if any(equipment.wants(state, human, item) for item in pile if item in BARRICADE_STRENGTH)
    ]
    near = [at for at in boards if at.distance(human.at) <= 2 * LONGEST_DETOUR]
    yield Job("there are nails, and windows to board", _safe_squares(survey, human, near), 5, errand=True)
    if Item.SCREWDRIVER in human.carries:
        doors = _safe_squares(survey, human, state.plan.find(Tile.INNER_DOOR))
        yield Job("a door makes a barricade", doors, 5, fortifying.RemoveDoor(human.name), errand=True)


def _fortifying(survey: Survey, human: Human) -> Iterator[Job]:
    """Yield a job to board up a weak window nearby, or to fetch something to board it with."""
    state, space = survey.state, survey.zombie_distances
    board = next((item for item in BARRICADE_STRENGTH if item in human.carries), None)
    if board is None:
        if equipment.can_nail(human) and not human.at.floor:
            yield from _finding_a_board(survey, human)
        return
    windows = [at for at in state.plan.find(Tile.WINDOW, Tile.BROKEN_WINDOW) if at.floor == human.at.floor]
    weak = [
        at for at in windows if barriers.strength(state, at) <= travel.LONE_BREACH and space.get(at, 9) > 2
    ]
    if window := min(weak, key=lambda at: at.distance(human.at) + space.get(at, 12) / 2, default=None):
        inside = [at for at in in_reach(state, window) if state.plan[at] in FLOORING]
        erect = fortifying.Erect(human.name, board, window)
        yield Job("that window is weak", survey.free(human, inside), 7, erect, errand=True)
