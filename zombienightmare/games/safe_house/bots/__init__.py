"""The `normal` bots of Safe House, one for each side."""

from random import Random

from zombienightmare.core.game import Advice
from zombienightmare.games.safe_house.actions.flow import Done
from zombienightmare.games.safe_house.bots import horde, survivors
from zombienightmare.games.safe_house.state import State
from zombienightmare.kit.board import Side


def normal(state: State, rng: Random) -> Advice:
    """Return the `normal` bot's next command for the side to move."""
    bot = survivors if state.side is Side.HUMANS else horde
    return next(bot.suggestions(state, rng), Advice(Done(), "there is nothing more to gain"))
