"""What the zombies' player is shown without asking."""

from collections.abc import Mapping, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.view.text import Panel
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.view import panels, siege
from zombienightmare.games.fillibree.view.forecast import PlayerForecast


def overview(state: State, orders: StandingOrders) -> Sequence[Panel]:
    forecast = PlayerForecast(state)
    return panels.roster(forecast, {}), panels.ways_out(state), *siege.panels(forecast)


def routes(state: State, orders: StandingOrders, name: str) -> Mapping[Square, str]:
    """Mark the square that the selected zombie has been sent to."""
    order = orders.get(name)
    return {order.square: "later"} if order and order.square else {}
