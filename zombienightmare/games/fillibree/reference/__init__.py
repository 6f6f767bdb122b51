"""The rules in our own words. Charts and figures are read from the tables that the rules themselves use."""

from zombienightmare.core.reference import RULINGS, grouped
from zombienightmare.games.fillibree.reference import dangers, deeds, night, places, rulings, things

GROUPS = {
    "The night": night.ENTRIES,
    "Dangers": dangers.ENTRIES,
    "Actions": deeds.ENTRIES,
    "Terrain": places.ENTRIES,
    "Objects": things.OBJECTS,
    "The cast": things.CAST,
    RULINGS: rulings.ENTRIES,
}
ENTRIES = grouped(GROUPS)
