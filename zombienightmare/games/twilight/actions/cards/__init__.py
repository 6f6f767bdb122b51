"""The actions that play and discard cards."""

from zombienightmare.games.twilight.actions.cards import aimed, helpful
from zombienightmare.games.twilight.actions.cards.base import PlayCard
from zombienightmare.games.twilight.actions.cards.hand import CutIn, Discard
from zombienightmare.games.twilight.actions.cards.helpful import Adrenaline, Breather, Cocktail

__all__ = ["CARDS", "Adrenaline", "Breather", "Cocktail", "CutIn", "Discard", "PlayCard"]

CARDS = [*helpful.CARDS, *aimed.CARDS]
