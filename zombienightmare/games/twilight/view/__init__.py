"""What Twilight shows a player, and offers them."""

from zombienightmare.games.twilight.game import GAME
from zombienightmare.games.twilight.view.presenter import TwilightPresenter

PRESENTER = TwilightPresenter(GAME)
