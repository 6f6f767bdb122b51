"""The rules for when the game ends, and who has won."""

from collections import Counter

from zombienightmare.core.game import TIE, Fate, Outcome
from zombienightmare.core.state import Status
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Departure, End
from zombienightmare.kit.game import HUMANS, ZOMBIES

# The chart gives the winner and the points for each number of humans killed.
VICTORY_CHART = ((HUMANS, 3), (HUMANS, 2), (HUMANS, 1), (TIE, 0), (ZOMBIES, 1), (ZOMBIES, 2), (ZOMBIES, 3))
VICTORY_NAMES = {3: "A major victory", 2: "A victory", 1: "A marginal victory"}

STORIES = {
    End.WOUNDS: "was killed",
    End.FIRE: "died in the flames",
    End.RUN_OVER: "was run over",
    End.LOST_IN_WOODS: "was lost in the woods",
    End.THROUGH_WOODS: "got away through the woods",
    End.TRUCK: "escaped in the truck",
    End.MILITIA: "was rescued by the militia",
}


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    winner, points = VICTORY_CHART[state.killed]
    headline = (
        "A tie: nobody wins this night" if winner == TIE else f"{VICTORY_NAMES[points]} for the {winner}"
    )
    fates = [fate(departure) for _, departure in sorted(state.departed.items())]
    escapes = Counter(
        departure.end for departure in state.departed.values() if departure.end.status is Status.ESCAPED
    )
    commonest_escape = max(escapes, key=escapes.__getitem__, default="all dead")
    return Outcome(winner, points, headline, fates, str(commonest_escape), state.turn)


def fate(departure: Departure) -> Fate:
    rose = ", and rose again" if departure.risen_as else ""
    story = f"{STORIES[departure.end]} in turn {departure.turn}{rose}"
    return Fate(str(departure.human), departure.end.status is Status.ESCAPED, story)
