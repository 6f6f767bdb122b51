"""The guide that a newcomer can ask for on a game's opening page."""

from collections import defaultdict

from zombienightmare.play.client import Client, Stage

TURNS_A_TIP = 2  # A tip is shown in two turns, because the player may have pressed past it in the first.


class Guide:
    """Gives each of a game's tips when it first matters, and otherwise says what to do now."""

    def __init__(self) -> None:
        self._turns_shown: dict[str, set[int]] = defaultdict(set)  # This maps a tip to its turns' numbers.

    def text(self, client: Client, selected: str | None) -> str | None:
        """Return a tip, counting it as shown this turn, or else general guidance. Return None if it is not our move."""
        if client.stage is not Stage.MOVE:
            return None
        story, state = client.match.game.story, client.state
        tips = story.tips(state, selected) if selected and not client.match.game.is_asking(state) else ()
        for tip in tips:
            turns = self._turns_shown[tip]
            if state.turn in turns or len(turns) < TURNS_A_TIP:
                turns.add(state.turn)
                return tip
        return story.guide(state, client.match.seat or client.seats[0])
