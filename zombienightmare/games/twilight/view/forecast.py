"""What is about to happen: which foes could reach whom, and whether one move would win."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache

from zombienightmare.core.board.grid import Square
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.actions.moving import Move
from zombienightmare.games.twilight.charts import MAYOR, Breed
from zombienightmare.games.twilight.rules import goals, horde, hunt, walking
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.state.town import PAD, Goal


def reach(state: State, foes: Iterable[Foe]) -> set[Square]:
    """Return every square on which one of these foes could stand by the end of the round."""
    zombie_squares, other_foe_squares = set[Square](), set[Square]()
    for foe in foes:
        if foe.breed is not Breed.ZOMBIE:
            other_foe_squares.update((foe.at, *horde.chase_reach(state, foe)))
            continue
        zombie_squares.add(foe.at)
        if not horde.why_cannot_move(state, foe):
            ways = horde.steps(state, foe, foe_squares=set())  # Another foe may move out of the way first.
            zombie_squares.update(map(foe.at.step, ways))
    # In the hunt at the end of the round, zombies go on from wherever that one step has left them.
    return other_foe_squares | zombie_squares | hunt.reach(state, zombie_squares)


@lru_cache(maxsize=2)
def _known_reaches(*_: object) -> dict[tuple[Square, bool], set[Square]]:
    """Return a cache for the caller to fill. It maps a zombie's square, and whether it has moved, to its reach.

    The arguments are only a key for `lru_cache`: the same ones give the same dictionary, and new ones an empty one.
    """
    return {}


def attacks(state: State) -> Iterator[tuple[Foe, Human]]:
    """Pair each human with every foe that could reach them, the nearest first."""
    town = state.map
    # The cache's key holds everything that a zombie's reach depends on. That includes the cards still in effect
    # at the end of the round, which depends on whose turn it is.
    cards_key = (repr(state.effects), state.active, *state.humans) if state.effects else ()
    cached = _known_reaches(town.rows, town.scenario.hunt, frozenset(state.tokens), *cards_key)

    def reach_of(foe: Foe) -> set[Square]:
        """Return the squares that one foe could reach in this round. A zombie's are cached."""
        if foe.breed is not Breed.ZOMBIE:
            return reach(state, [foe])
        if (key := (foe.at, foe.name in state.shambled)) not in cached:
            cached[key] = reach(state, [foe])
        return cached[key]

    farthest = 1 + town.scenario.hunt  # A zombie takes one step for the die, and the rest in the hunt.
    for human in state.humans.values():
        x, y, _ = human.at
        # Skip the foes that are too far away to matter. A foe that is chasing someone is never skipped.
        near = (
            foe
            for foe in state.zombies.values()
            if foe.quarry or abs(foe.at.x - x) + abs(foe.at.y - y) <= farthest
        )
        foes = (foe for foe in near if human.at in reach_of(foe))
        yield from ((foe, human) for foe in sorted(foes, key=lambda foe: human.at.distance(foe.at)))


def winning_move(state: State) -> str:
    """Say how the active player could win with this move, or return an empty string."""
    human, goal = state.player, state.map.scenario.goal
    goal_squares: Iterable[Square] = ()
    if goal is Goal.SUPPLIES:
        if goals.supplies_delivered(state, human) + human.supplies_carried() >= goals.supplies_wanted(state):
            goal_squares = state.map.tile(state.map.start)
    elif goal is Goal.HELIPAD or human.is_with(MAYOR):
        goal_squares = state.map.find(PAD)
    cannot_move = bool(Move.why_not_at_all(state, human))
    steps = 0 if cannot_move else state.moves
    nearby_goals = [at for at in goal_squares if at.distance(human.at) <= steps]
    routes = walking.routes(state, human, steps) if nearby_goals else {}
    if reachable_goals := [at for at in nearby_goals if at in routes]:
        after_walk = copy(human)
        after_walk.at = min(reachable_goals, key=lambda at: len(routes[at]))
        place = "home" if goal is Goal.SUPPLIES else "to the helipad's centre"
        route = routes[after_walk.at]
        to_do = [f"walk {counted(len(route), 'step')} {place}"] if route else []
        if goal is not Goal.SUPPLIES and state.is_contested(after_walk):
            to_do.append("clear it" if to_do else "clear this square")
        return f"{human} can win: {' and '.join(to_do)}"
    is_one_short = human.kills + 1 == state.for_player_count(state.map.scenario.kills)
    return f"{human} can win with one more kill" if is_one_short else ""
