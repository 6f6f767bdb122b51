"""Fuel Run's opening, and the names for the tale of a game."""

from collections.abc import Sequence

from zombienightmare.core.view.story import Passage
from zombienightmare.games.fuel_run.charts import TERROR_START
from zombienightmare.games.fuel_run.state import State
from zombienightmare.kit.story import BaseStory, aim, prose

FORECOURT = """
..........................................................ooo...........
.........................................................ooooo..........
..####################....................................ooo...........
..#yy#yy#yy#yy#yy#yy##..................................................
..#yy#yy#yy#yy#yy#yy##....z............z............z.............z.....
..####################..zzz...RRR....zzz...RRR....zzz....RRR....zzz.....
..####################....z...RRR......z...RRR......z....RRR......z.....
....###.........###......z.z..RRR.....z.z..RRR.....z.z...RRR.....z.z....
########################################################################
"""


class FuelRunStory(BaseStory[State]):
    """Says why six people have gone back into the streets, and how each side wins."""

    def opening(self, state: State, place: str) -> Sequence[Passage]:
        scene = prose(
            "Nobody will last another week in the city, and nobody will leave it on an empty tank. So six go"
            " out: a logger, a gunman, a nurse, an athlete, a businessman and a kid.",
            "There are three barrels ahead, and fuel in only one. Every one of the six who moves wakes more of"
            " the dead. There are no dice to blame here.",
        )
        clock = f"{TERROR_START} turns from when the fuel is lifted or the last zombie comes"
        aims = [
            aim("Humans", "Find the fuel, and carry it off the left or the right edge."),
            aim("Zombies", f"Leave only the Kid alive, or hold the humans back for {clock}.", "grave"),
        ]
        return [Passage(place, [*scene, *aims], FORECOURT)]

    def name_of(self, piece: str) -> str:
        return f"The {piece.capitalize()}"
