"""The actions that play and discard cards."""

from zombienightmare.games.twilight.actions.cards import aimed, helpful
from zombienightmare.games.twilight.actions.cards.base import PlayCard
from zombienightmare.games.twilight.actions.cards.hand import CutIn, Discard, Spin
from zombienightmare.games.twilight.actions.cards.helpful import Adrenaline, Breakthrough, Breather, Cocktail

__all__ = [
    "CARDS",
    "Adrenaline",
    "Breakthrough",
    "Breather",
    "Cocktail",
    "CutIn",
    "Discard",
    "PlayCard",
    "Spin",
]

CARDS = [*helpful.CARDS, *aimed.CARDS]
