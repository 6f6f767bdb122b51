"""Twilight's opening, which follows the scenario."""

from collections.abc import Sequence

from zombienightmare.core.view.story import Passage
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.rules import goals
from zombienightmare.games.twilight.state import Ask, Phase, State
from zombienightmare.games.twilight.state.town import Goal
from zombienightmare.kit.story import BaseStory, aim, prose

SKYLINE = """
...............................#....................#########...........
..............................###.......................#...............
......####....................###..............R####.#####y.............
....########.................#####.................########.............
..############..######.......##y##.......z.....................z........
...##yy##y###...#y##y#...z...########..zzz....########.......zzz..#####.
...######y###...######.zzz...#####y##....z....#y###y##.........z..#y###.
...######y###...###y##..z.z..#####y##...z.z...########........z.z.#####.
########################################################################
"""
PHASE_GUIDE = {
    Phase.LAY: "The town grows by a tile a round. Arrows choose its place, {follow} turns it, and {confirm} lays it.",
    Phase.READY: "{end-step} rolls your move: one die, plus your lives. {confirm} opens your cards and actions.",
    Phase.MOVE: "Walk to a door and into it to try its lock. Inside, step onto a ? to turn it over, killing the zombie"
    " on it first. {overview} shows the whole town, and {end-step} ends the move.",
    Phase.SHAMBLE: "You move a few zombies yourself. {end-step} does that for you, in your favour.",
}
ANSWER_GUIDE = {
    Ask.SCATTER: "A new tile brings zombies, and you place some. {end-step} puts them well out of your way.",
    Ask.FIGHT: "A fight is one die, and 4 or more kills. There is no retreat.",
    Ask.WOUND: "Bullets make up a miss, one for each point that you are short. Otherwise you lose a life.",
}


def _to_win(state: State) -> str:
    scenario = state.map.scenario
    task = {
        Goal.MAYOR: "find the Mayor, and bring her to the centre of the helipad",
        Goal.SUPPLIES: f"carry supplies back to the first tile: {goals.supplies_wanted(state)} in all",
        Goal.HELIPAD: "clear the centre of the helipad",
    }[scenario.goal]
    kills = state.for_player_count(scenario.kills)
    or_kills = f", or make {kills} kills" if kills else ""
    hint = " Every token that you turn over is a clue." if scenario.clues else ""
    who = "You must" if state.is_team else "Be the first to"
    return f"{who} {task}{or_kills}.{hint}"


def _to_lose(state: State) -> str:
    scenario = state.map.scenario
    rounds = state.for_player_count(scenario.rounds)
    respawns = state.respawns
    dangers = [
        f"Time runs out after round {rounds}." if rounds else "",
        f"The team can bear {counted(respawns, 'death')}, and no more." if respawns is not None else "",
        "After each round, the zombies near you close in." if scenario.hunt else "",
        "The Mayor must not die." if scenario.goal is Goal.MAYOR else "",
    ]
    return " ".join(filter(None, dangers))


class TwilightStory(BaseStory[State]):
    """Says what the town has become, and what this scenario asks."""

    enemy = "foe"
    events_name_zombies = False
    has_guide = True

    def guide(self, state: State, seat: str) -> str | None:
        """Return a newcomer's tip for the pending question or the present phase, in the first round only."""
        if state.turn > 1:
            return None
        if tip_for_question := ANSWER_GUIDE.get(state.pending.ask):
            return tip_for_question
        return PHASE_GUIDE.get(state.phase, PHASE_GUIDE[Phase.READY])

    def opening(self, state: State, place: str) -> Sequence[Passage]:
        scene = prose(
            "The light is going, and you can see no further than the next street. The town comes out of the"
            " dark a block at a time, and every block has its dead.",
            "Behind the locked doors there are weapons, cash and people who need help. There are also things"
            " that were locked in for a reason.",
        )
        aims = [aim("To win", _to_win(state)), aim("To lose", _to_lose(state), "grave")]
        return [Passage(place, [*scene, *aims], SKYLINE)]


STORY = TwilightStory()
