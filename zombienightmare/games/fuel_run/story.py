"""Fuel Run's opening, and the names for the tale of a game."""

from collections.abc import Sequence

from zombienightmare.core.view.story import Passage
from zombienightmare.games.fuel_run.charts import TERROR_START
from zombienightmare.games.fuel_run.state import Phase, State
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
DEEDS = {"take": "picked up the fuel"}
GUIDE = {
    Phase.ARM: "A weapon kills one zombie that is not facing you, and is then gone. The Logger and the Gunman can kill"
    " without one, so arm three of the others.",
    Phase.MUSTER: "Place eight zombies between the humans and the barrels. {confirm} takes what is shown.",
    Phase.DEPLOY: "Line the six up along the bottom. {confirm} takes the square shown, and {next} another.",
    Phase.HUMANS: "Walk toward the barrels, O?, with the arrows; {next} picks another human. Each one that you use"
    " wakes a zombie. {overlay} twice shows where they could bite. Then press {end-step}.",
    Phase.SCAVENGING: "Only you know what this can is. Put traps and fuel in like places, and they cannot tell.",
    Phase.MOVEMENT: "An arrow turns a zombie or walks it ahead, and {attack} bites. {next} picks another. Only a few"
    " may act, so choose them well, and then press {end-step}.",
    Phase.SPAWNING: "One more zombie comes in at an edge. You may then lay a crawler token, or press {end-step}.",
}


class FuelRunStory(BaseStory[State]):
    """Says why six people have gone back into the streets, and how each side wins."""

    deeds = DEEDS
    has_guide = True
    events_name_zombies = False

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

    def guide(self, state: State, seat: str) -> str | None:
        return None if state.turn > 1 else GUIDE[state.phase]

    def name_of(self, piece: str) -> str:
        return f"The {piece.capitalize()}"


STORY = FuelRunStory()
