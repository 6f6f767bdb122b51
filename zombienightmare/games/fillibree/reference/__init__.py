"""The rules in our own words. Charts and figures are read from the tables that the rules themselves use."""

from attrs import evolve

from zombienightmare.games.fillibree.reference import dangers, deeds, night, places, rulings, things

GROUPS = {
    "The night": night.ENTRIES,
    "Dangers": dangers.ENTRIES,
    "Actions": deeds.ENTRIES,
    "Terrain": places.ENTRIES,
    "Objects": things.OBJECTS,
    "The cast": things.CAST,
    "Our rulings": rulings.ENTRIES,
}
ENTRIES = [evolve(entry, group=group) for group, entries in GROUPS.items() for entry in entries]
