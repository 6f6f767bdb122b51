"""Safe House's opening, and the names for the tale of a game."""

from collections.abc import Sequence

from zombienightmare.core.view.story import Passage
from zombienightmare.games.safe_house.state import State
from zombienightmare.kit.game import HUMANS
from zombienightmare.kit.story import BaseStory, aim, prose

STREET = """
########......................................ooo.............##########
#y##y###..#######............................ooooo...######...##########
########..#y###y#.............................ooo....##y###...###yyyy###
####y###..#######...................zzz..............######...##########
########..###y###...z.....z.......zzzzzzz.....z......####y#...###RRRR###
#y######..#######.zzz...zzz.......z.zzz.z...zzz......######...###RRRR###
########..#######...z.....z.......z.zzz.z.....z......######...###RRRR###
########..#######..z.z...z.z........z.z......z.z.....######...###RRRR###
########################################################################
"""


class SafeHouseStory(BaseStory[State]):
    """Says what lies between the survivors and the steel door, and how each side wins."""

    def opening(self, state: State, place: str) -> Sequence[Passage]:
        scene = prose(
            "Louis, Bill, Zoey and Francis have a gun each, and one street left to cross. At the far end is a"
            " steel door that nothing has yet got through.",
            "The common infected come in crowds, and fall easily. The others are worse: one drags you off, one"
            " pounces, one brings the horde down on you. And if you hear sobbing, go round.",
        )
        aims = [
            aim("Survivors", "Get all who still live into the safe house, for a point each."),
            aim("Infected", "Leave no survivor on their feet.", "grave"),
        ]
        return [Passage(place, [*scene, *aims], STREET)]

    def side_name(self, side: str) -> str:
        return "survivors" if side == HUMANS else "infected"
