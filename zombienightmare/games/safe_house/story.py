"""Safe House's opening, and the names for the tale of a game."""

from collections.abc import Sequence

from zombienightmare.core.view.story import Passage
from zombienightmare.games.safe_house.actions.base import movement_left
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
    """The text that frames Safe House: the opening scene, and the guidance for new players."""

    has_guide = True
    events_name_zombies = False  # The log says "a common" or "the Tank", and not a name such as "Z1".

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

    def guide(self, state: State, seat: str) -> str | None:
        """Return a hint on what to do next, in turn 1 only. A name in braces is later replaced by its key."""
        if state.turn > 1:
            return None
        if state.unarmed:
            return "A UZI fires twice and far. A pump shotgun fires once, but hits twice as hard. Take some of each."
        if state.due:
            return "Newcomers arrive out of sight. {confirm} takes the square shown, which is near and ahead of them."
        if seat != HUMANS:
            return "Everything moves, and then attacks. {orders} has orders for both, and {end-step} ends the turn."
        if any(movement_left(state, human) for human in state.humans.values()):
            return (
                "Everyone moves before anyone shoots. Arrows move one survivor, and {next} picks the next."
                " Or press {orders} and {confirm} twice, to move all four toward the safe house. Crates, [], hold gear."
            )
        return "{follow} shows a volley at whatever is in range, and {confirm} fires it. {end-step} ends the turn."

    def side_name(self, side: str) -> str:
        return "survivors" if side == HUMANS else "infected"


STORY = SafeHouseStory()
