"""The rules in our own words. Charts and figures are read from the tables that the rules themselves use."""

from zombienightmare.core.view.reference import RULINGS, grouped
from zombienightmare.games.fillibree.reference import dangers, deeds, night, places, rulings, things

GROUPS = {
    "The night": night.ARTICLES,
    "Dangers": dangers.ARTICLES,
    "Actions": deeds.ARTICLES,
    "Terrain": places.ARTICLES,
    "Objects": things.OBJECTS,
    "The cast": things.CAST,
    RULINGS: rulings.ARTICLES,
}
ARTICLES = grouped(GROUPS)
