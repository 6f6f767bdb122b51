"""Dead Things' opening, and the names for the tale of a game."""

from collections.abc import Sequence

from zombienightmare.core.view.story import Passage
from zombienightmare.core.words import listed
from zombienightmare.games.dead_things.charts import CAST
from zombienightmare.games.dead_things.state import START, Mode, Phase, State
from zombienightmare.kit.story import BaseStory, aim, prose

MALL = """
....RRRRRRRRRR...............yy.........................................
######################........#..........................ooo............
######################........#.........................ooooo...........
##yyy##yyy##yyy##yyy##........#..........................ooo............
######################....z...#.....z.......z......z....................
########yyyyyy########..zzz...#...zzz.....zzz....zzz..........#####.....
########yyyyyy########....z...#.....z.......z......z.......y##########..
########yyyyyy########...z.z..#....z.z.....z.z....z.z.......##.....##...
########################################################################
"""
GUIDE = {
    Phase.PLACE: "Each of the four starts at the mall's doors. {confirm} takes the square shown, and {next} another.",
    Phase.ROLL: "A die says who acts: 1 to 4 is that character, and on 5 or 6 the zombies move. {confirm} rolls it."
    " Or press {play-on}, and the game rolls and walks for you until a zombie is near.",
    Phase.ACT: "You have four points. Each pays for a step, or an attack with {attack}. Stop three steps from any"
    " zombie, and press {end-step}.",
    Phase.SPAWN: "You place the new zombie yourself, so pick where it will do least harm. {next} shows each square.",
    Phase.NOMINATE: "On a 5, one character acts before the zombies do. Pick whoever is in most danger.",
    Phase.VOTE: "The others decide whether that character may act.",
    Phase.SHAMBLE: "The zombies are about to step and bite. {confirm} lets them. To get someone clear first, pick them"
    " with {next} and spend a Luck with {search}. With no Luck left, a bite kills.",
}


class DeadThingsStory(BaseStory[State]):
    """Says how four shoppers came to be in the car park, and how they win."""

    has_guide = True
    events_name_zombies = False

    def opening(self, state: State, place: str) -> Sequence[Passage]:
        four = listed(character.title for character in CAST.values())
        scene = prose(
            f"The mall belongs to the dead now. {four} have made it to the doors, and found that it is no"
            " better outside. One of them has the keys to a car.",
            "Each has a weapon, and a little Luck. Luck buys a dash or a sure shot, but it is also all that"
            " keeps the teeth off. When it is gone, the next bite kills.",
        )
        if state.options.mode is Mode.RACE:
            aims = [
                aim("To win", "Be the first player whose own character gets into the car."),
                aim("To lose", "Let a rival get there first, or die on the way.", "grave"),
            ]
        else:
            aims = [
                aim("To win", "Get all four into the car."),
                aim("To lose", "Let even one of them die.", "grave"),
            ]
        return [Passage(place, [*scene, *aims], MALL)]

    def guide(self, state: State, seat: str) -> str | None:
        """Return advice for the current phase, until the first turn is over and somebody has left the start."""
        has_set_out = any(state.map[human.at] != START for human in state.humans.values())
        return None if state.turn > 1 and has_set_out else GUIDE[state.phase]

    def name_of(self, piece: str) -> str:
        return CAST[piece].title


STORY = DeadThingsStory()
