"""Where the bot goes, and by which way."""

from collections.abc import Iterable

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.board.paths import cheapest_costs, flood_fill
from zombienightmare.games.twilight.actions import cards, moving
from zombienightmare.games.twilight.bots.ideas import Ideas
from zombienightmare.games.twilight.charts import MAYOR, Breed, Gear, Token
from zombienightmare.games.twilight.rules import clues, goals, walking
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import CACHE, PAD, Goal

# A route costs this many extra steps for each lock, for each zombie, and for each life of any other foe.
LOCK_COST, ZOMBIE_COST, LIFE_COST = 3, 2, 4
CLAIM_RANGE = 4  # A place is left to a team-mate who is nearer to it, and less than this many squares away.
STEPS_PER_ROUND = 5  # This is a cautious guess at how far a human gets.


def mislead(state: State, victim: Human) -> Ideas:
    """Yield the steps for a rival whom the bot steers, starting with the furthest from that rival's goals."""
    targets, _ = destinations(state, victim)
    ways = walking.steps_from(state, victim)
    for way in sorted(ways, key=lambda way: -distance_to_nearest(victim.at.step(way), targets)):
        yield moving.Move(victim.name, way), "it is the wrong way"


def distance_to_nearest(square: Square, others: Iterable[Square]) -> int:
    return min(map(square.distance, others), default=0)


def destinations(state: State, human: Human) -> tuple[set[Square], str]:
    """Return the squares for which a human should head, the scenario's goal first, and the reason to show."""
    town, goal = state.map, state.map.scenario.goal
    pad = set(town.find(PAD))
    if pad and (goal is Goal.HELIPAD or (goal is Goal.MAYOR and human.is_with(MAYOR))):
        return pad, "the helipad is the goal"
    if goal is Goal.MAYOR:
        waiting_at = [ally.at for ally in state.waiting if ally.number == MAYOR and ally.at]
        mayor_at = waiting_at or [at for at, token in state.tokens.items() if token is Token.MAYOR]
        if mayor_at:  # She is waiting on a square, or her token lies face up.
            return set(mayor_at), "the Mayor is there"
        if state.is_team and any(other.is_with(MAYOR) for other in state.turn_order):
            # A team-mate has the Mayor, so this human goes outdoors and stays there.
            return (set() if human.at in town.outdoors else town.outdoors), "it only remains to stay alive"
        face_down = (at for at, token in state.tokens.items() if token is Token.UNKNOWN)
        suspected = {at for at in face_down if town.name_at(at) in state.suspects}
        if suspected and len(state.suspects) <= clues.FEW_PLACES:
            return suspected, "the clues point there"
    if goal is Goal.SUPPLIES and _should_go_home(state, human):
        return set(town.tile(town.start)), "the supplies are needed"
    wanted = {at for at, token in state.tokens.items() if token is not Token.FAILURE}
    supplies = {at for at, pile in state.floor.items() if any(item.kind is Gear.SUPPLIES for item in pile)}
    wanted |= supplies - {human.at}
    is_fit_to_fight = human.lives + human.bullets > 3
    if goal is Goal.HELIPAD and is_fit_to_fight:
        wanted |= {foe.at for foe in state.true_zombies()}
    elif goal is Goal.SUPPLIES and not wanted:  # A zombie that dies on a '?' square may carry supplies.
        wanted = state.foe_squares() & set(town.find(CACHE))
    mate_squares = [other.at for other in state.turn_order if other is not human and state.is_team]
    unclaimed = set(wanted)
    for mate_at in mate_squares:  # A square is left to a mate who is close to it, and closer than this human.
        unclaimed -= {at for at in wanted if at.distance(mate_at) < min(CLAIM_RANGE, at.distance(human.at))}
    return (unclaimed or wanted) - {human.at}, "it is the nearest thing worth having"


def _should_go_home(state: State, human: Human) -> bool:
    """Return whether a human should take their supplies to the first tile now, and not look for more."""
    carried = human.supplies_carried()
    on_the_way = sum(mate.supplies_carried() for mate in state.turn_order) if state.is_team else carried
    is_enough = goals.supplies_delivered(state, human) + on_the_way >= goals.supplies_wanted(state)
    last_round = state.for_player_count(state.map.scenario.rounds) or 99  # With no limit, it is far off.
    rounds_left = last_round - state.turn
    is_late = rounds_left <= 1 + human.at.distance(state.map.start) // STEPS_PER_ROUND
    is_laden = carried >= human.lives  # A human can carry only one item more than their lives.
    return carried > 0 and (is_enough or is_late or is_laden or not state.tokens)


def _first_step(state: State, human: Human, targets: set[Square]) -> Direction | None:
    """Return the first step of the cheapest route to any target, or None if there is no step to take."""
    town = state.map
    fight_costs = dict.fromkeys(state.foe_squares(), 0)
    for foe in state.zombies.values():
        fight_costs[foe.at] += ZOMBIE_COST if foe.breed is Breed.ZOMBIE else LIFE_COST * (foe.lives + 1)

    def step_cost(at: Square, to: Square) -> int:
        return 1 + fight_costs.get(to, 0) + LOCK_COST * walking.locks(state, at, to)

    def steps_with_costs(at: Square) -> list[tuple[Square, int]]:
        return [(to, step_cost(at, to)) for to in town.ways[at].values()]

    def cheapest_predecessors(to: Square) -> list[Square]:
        """Return the neighbours of `to` from which a cheapest route from the human enters it."""
        return [
            at for at in town.ways[to].values() if at in costs and costs[at] + step_cost(at, to) == costs[to]
        ]

    # This maps each square to the cost of reaching it from the human. `cheapest_predecessors` reads it.
    costs = cheapest_costs({human.at: 0}, steps_with_costs, tolls={}, until=targets) if targets else {}
    cheapest_first = sorted(targets & costs.keys(), key=lambda at: (costs[at], at))
    # Walk back from the cheapest target, if there is one, to find every square on a cheapest route to it.
    on_route = flood_fill(cheapest_first[:1], cheapest_predecessors)
    steps = town.ways[human.at].items()
    best_ways = [way for way, to in steps if to in on_route and human.at in cheapest_predecessors(to)]
    return min(best_ways, default=None)


def walk(state: State, human: Human) -> Ideas:
    """Yield the ways to take the next step towards the bot's destination, opening a lock if need be."""
    targets, reason = destinations(state, human)
    if not (way := _first_step(state, human, targets)):
        return
    is_defenceless = human.lives == 1 and not human.bullets and not human.ally
    if is_defenceless and state.is_team and state.foes_at(human.at.step(way)) and _should_play_safe(state):
        return
    is_far = distance_to_nearest(human.at, targets) > 4
    if is_far and state.moves == 1:  # The card doubles the move, so it can wait until the last step.
        yield cards.Adrenaline(human.name), "there is far to go"
    yield moving.Move(human.name, way), reason  # If a lock makes this illegal, the ideas below are tried.
    picklock_bonus = 1 if human.item(Gear.PICKLOCK) else 0
    for force in moving.Force.legal(state, human):
        if force.direction is way and force.weapon and force.weapon_bonus(human) > picklock_bonus:
            yield force, "a weapon helps"
    yield moving.Pick(human.name, way), "the way is locked"


def _should_play_safe(state: State) -> bool:
    """Return whether the team has used up its respawns, and has other players who can go on meanwhile."""
    return len(state.humans) > 1 and state.deaths == state.respawns
