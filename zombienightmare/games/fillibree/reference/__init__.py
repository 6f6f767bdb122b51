"""The in-game reference, which gives the rules in our own words. Its figures come from the rules' own charts."""

from zombienightmare.core.view.reference import RULINGS, grouped
from zombienightmare.games.fillibree.reference import (
    actions,
    basics,
    dangers,
    house_answers,
    items,
    people,
    people_answers,
    rulings,
    synonyms,
    terrain,
)

GROUPS = {
    "The night": basics.ARTICLES,
    "Dangers": dangers.ARTICLES,
    "Actions": actions.ARTICLES,
    "Terrain": terrain.ARTICLES,
    "Objects": items.ARTICLES,
    "The cast": people.ARTICLES,
    RULINGS: rulings.ARTICLES,
}
ARTICLES = grouped(GROUPS, house_answers.ANSWERS + people_answers.ANSWERS, synonyms.SYNONYMS)
