"""The `normal` players."""

from random import Random

from zombienightmare.core.game import Advice
from zombienightmare.games.safe_house.actions.flow import Done
from zombienightmare.games.safe_house.bots import horde, survivors
from zombienightmare.games.safe_house.state import State
from zombienightmare.kit.board import Side


def normal(state: State, rng: Random) -> Advice:
    ideas = (survivors if state.side is Side.HUMANS else horde).ideas(state, rng)
    return next(ideas, Advice(Done(), "there is nothing more to gain"))
