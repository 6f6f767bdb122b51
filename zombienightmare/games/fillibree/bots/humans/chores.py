"""The goals that matter whatever the plan: first aid, comfort, and finding and tending equipment."""

from collections.abc import Iterator

from zombienightmare.games.fillibree.actions import care, fighting, flames, items
from zombienightmare.games.fillibree.actions.searching import Search
from zombienightmare.games.fillibree.bots.humans import equipment
from zombienightmare.games.fillibree.bots.humans.goals import Bid, Errand, Goal, calm_humans
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.items import GUNS, Item
from zombienightmare.games.fillibree.charts.people import Nerve, Wound
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile

WORKING_DISTANCE = 4  # A place that a zombie can reach in this many points is not worth walking to.
GROUND_FLOOR_FIRST, PANICKED_PRIORITY = 3, 8
SOOTHING_FITNESS, FIGHTER_UNFITNESS = 6, 8  # Comforting is for whoever soothes well and fights badly.
SEARCH_WORTH, FETCH_WORTH, HANDOVER_WORTH, DRINK_WORTH = 9, 6, 7, 15
UNJAM_WORTH, RELOAD_WORTH, WEAR_WORTH, DOUSE_WORTH = 7, 9, 16, 5
HEAL_AN_ARM_WORTH, HEAL_WORTH = 8, 16
COMFORT_FROZEN_WORTH, COMFORT_PANICKED_WORTH = 5, 2.5
FIRE_TOO_NEAR = 2
SEARCH_REASON = "there is more to be found"


def on_the_spot(view: HumanView, human: Human) -> Iterator[Goal]:
    """Yield the chores that a human could do this turn, here or nearby, such as reloading, healing or searching."""
    state, name, carries = view.state, human.name, human.carries.items
    here = view.moves.bit[human.at]  # This is the set of just the human's own square.
    if human.shaken:
        if Item.LIQUOR in carries and (human.drinks < equipment.MOST_DRINKS or human.nerve is Nerve.FROZEN):
            yield Goal(f"a drink will steady {human}", here, DRINK_WORTH, care.Drink(name))
        return
    if state.jammed and Item.SHOTGUN in carries:
        yield Goal("the shotgun is jammed", here, UNJAM_WORTH, fighting.Unjam(name))
    for gun in (gun for gun in GUNS if gun in carries and GUNS[gun].ammunition in carries):
        need = RELOAD_WORTH / (1 + state.rounds[gun]) ** 2  # The need falls fast with each round in the gun.
        yield Goal(f"the {gun.label} needs loading", here, need, fighting.Reload(name, gun))
    if Item.GEAR in carries:
        yield Goal("the gear turns blows", here, WEAR_WORTH, items.Wear(name))
    for heal in care.Heal.legal(state, human) if Item.MEDKIT in carries else ():
        value = HEAL_AN_ARM_WORTH if heal.wound in (Wound.LEFT_ARM, Wound.RIGHT_ARM) else HEAL_WORTH
        yield Goal(f"{state.humans[heal.target]} is hampered by that wound", here, value, heal)
    if Item.EXTINGUISHER in carries:
        fires = [douse.squares[0] for douse in flames.Extinguish.legal(state, human)]
        near = [fire for fire in fires if fire.distance(human.at) <= FIRE_TOO_NEAR][: flames.SPRAY_SQUARES]
        if near:
            yield Goal("the fire is too near", here, DOUSE_WORTH, flames.Extinguish(name, tuple(near)))
    if state.terrain[human.at] is Tile.SEARCH:
        yield Goal(SEARCH_REASON, here, SEARCH_WORTH, Search(name))
    for other in state.humans.values():
        if other is not human and other.at.distance(human.at) <= human.mp + 1:  # A walk may end beside them.
            if gifts := equipment.items_to_hand_over(state, human, other):
                yield _handover_goal(view, human, other, gifts)
            if _needs_comfort(view, other):
                yield _comfort_goal(view, human, other)


def _handover_goal(view: HumanView, giver: Human, other: Human, gifts: tuple[Item, ...]) -> Goal:
    reason = f"{other} can make better use of the {gifts[0].label}"
    return Goal(reason, view.beside(other.at), HANDOVER_WORTH, items.Trade(giver.name, other.name, gifts))


def _needs_comfort(view: HumanView, human: Human) -> bool:
    """Return whether a human is shaken and will roll to calm down by next turn, the only roll that comfort helps."""
    return human.shaken and human.calms_from <= view.state.turn + 1


def _comfort_goal(view: HumanView, human: Human, other: Human) -> Goal:
    worth = COMFORT_FROZEN_WORTH if other.nerve is Nerve.FROZEN else COMFORT_PANICKED_WORTH
    comfort = care.Comfort(human.name, other.name)
    return Goal(f"{other} is {other.nerve}", view.beside(other.at), worth * human.person.soothing, comfort)


def errands(view: HumanView, priority_share: float = 1) -> Iterator[Errand]:
    """Yield the errands of comforting, fetching and handing over. `priority_share` scales their priorities."""
    state, calm = view.state, calm_humans(view.state)
    for other in (other for other in state.humans.values() if _needs_comfort(view, other)):
        priority = view.weights.comfort_priority if other.nerve is Nerve.FROZEN else PANICKED_PRIORITY
        bids = []
        for human in calm:
            fighting_skill = equipment.strength(state, human)
            fitness = SOOTHING_FITNESS * human.person.soothing - FIGHTER_UNFITNESS * fighting_skill
            bids.append(Bid(human, _comfort_goal(view, human, other), priority_share * (priority + fitness)))
        yield Errand(bids)
    for square, pile in state.objects.items():
        for item in (item for item in pile.items if item in equipment.WORTH_FETCHING):
            if square_if_safe := view.safe(view.moves.bit[square], distance=1):
                goal = Goal(f"the {item.label} would be of use", square_if_safe, FETCH_WORTH)
                takers = [human for human in state.humans.values() if equipment.wants(state, human, item)]
                priority = equipment.WORTH_FETCHING[item]
                yield Errand([Bid(human, goal, priority_share * priority) for human in takers])
    for giver in (human for human in calm if human.carries):
        for other in state.humans.values():
            if other is not giver and (gifts := equipment.items_to_hand_over(state, giver, other)):
                goal = _handover_goal(view, giver, other, gifts)
                yield Errand([Bid(giver, goal, priority_share * view.weights.handover_priority)])


def searching(view: HumanView, priority_share: float = 1) -> Iterator[Errand]:
    """Yield an errand to search each floor. The ground floor has a higher priority, since zombies take it first."""
    squares = view.safe(tile_mask(view.state, [Tile.SEARCH]), WORKING_DISTANCE)
    below = squares & view.moves.numbering.ground_floor
    above = squares & ~below
    usual = priority_share * view.weights.search_priority
    for stands, priority in ((below, usual + GROUND_FLOOR_FIRST), (above, usual)):
        bids = [
            Bid(human, Goal(SEARCH_REASON, stands, SEARCH_WORTH, Search(human.name)), priority)
            for human in calm_humans(view.state)
        ]
        yield Errand(bids, hands=stands.bit_count())  # There is work for one human in each square.
