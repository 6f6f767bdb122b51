"""The `normal` bots of Fuel Run, one for each side. Each sees only its own seat's view of the state."""

from random import Random

from zombienightmare.core.game import Advice
from zombienightmare.games.fuel_run.actions.flow import Done
from zombienightmare.games.fuel_run.bots import horde, runners
from zombienightmare.games.fuel_run.state import State
from zombienightmare.kit.board import Side


def normal(state: State, rng: Random) -> Advice:
    """Return the `normal` bot's next command for the side to move."""
    bot = runners if state.phase.side is Side.HUMANS else horde
    return bot.advise(state, rng) or Advice(Done(), "there is nothing more to gain")
