"""Saying how a game of Twilight ended: who won, why, and where the Mayor was."""

from zombienightmare.core.game import Fate, Outcome
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.state import SEAT_OF, End, State
from zombienightmare.games.twilight.state.town import Goal, tile_title
from zombienightmare.kit.game import HUMANS, ZOMBIES

DEEDS = {
    Goal.MAYOR: "flies the Mayor out",
    Goal.SUPPLIES: "brings in the last of the supplies",
    Goal.HELIPAD: "takes the helicopter",
}
DEFEATS = {End.TIME: "time ran out", End.DEATHS: "one death too many", End.MAYOR: "the Mayor is dead"}


def outcome(state: State) -> Outcome | None:
    if not state.end:
        return None
    if victor := state.humans.get(state.victor):
        winner = HUMANS if state.is_team else SEAT_OF[victor.name]
        deed = DEEDS[state.map.scenario.goal] if state.end is End.GOAL else "has killed enough"
        headline = f"{'The team' if state.is_team else winner.capitalize()} wins: {victor} {deed}"
    else:
        winner, headline = ZOMBIES, f"The zombies win: {DEFEATS.get(state.end, DEFEATS[End.TIME])}"
    fates = [
        Fate(
            str(human),
            survived=winner in (HUMANS, SEAT_OF[human.name]),  # Here, the winners count as the survivors.
            story=f"has {counted(human.kills, 'kill')}, and {human.vp} VP in all",
        )
        for human in state.turn_order
    ]
    headline += _mayor_postscript(state)
    points = 0 if winner == ZOMBIES else 1
    return Outcome(winner, points, headline, fates, state.end, state.turn, state.deaths)


def _mayor_postscript(state: State) -> str:
    """Return a sentence to add to the headline, which says where the Mayor was, or else an empty string."""
    if state.map.scenario.goal is not Goal.MAYOR:
        return ""
    headline_names_her = state.end in (End.GOAL, End.MAYOR)
    was_found = state.located  # This says that the scenario's goal, here the Mayor, has been found.
    if not state.mayor_was_at:  # There is no place to name.
        return "" if was_found or headline_names_her else ". The Mayor was never found"
    place = tile_title(state.mayor_was_at)
    if was_found:
        return f". {'She' if headline_names_her else 'The Mayor'} was found at the {place}"
    return f". The Mayor was at the {place}"
