"""Dead Things' opening, and the names for the tale of a game."""

from collections.abc import Sequence

from zombienightmare.core.view.story import Passage
from zombienightmare.core.words import listed
from zombienightmare.games.dead_things.charts import CAST
from zombienightmare.games.dead_things.state import Mode, State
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


class DeadThingsStory(BaseStory[State]):
    """Says how four shoppers came to be in the car park, and how they win."""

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

    def name_of(self, piece: str) -> str:
        return CAST[piece].title
