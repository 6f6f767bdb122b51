"""The in-game rules articles on the items that a human can carry."""

from zombienightmare.core.view.reference import Article
from zombienightmare.core.words import sentence
from zombienightmare.games.fillibree.charts.items import (
    BARRICADE_STRENGTH,
    CHAIR_STRENGTH,
    FULL_ROUNDS,
    FUSE,
    SEARCH_PILE,
    Item,
)
from zombienightmare.games.fillibree.view.wording import item_traits

USES = {
    Item.BAT: "A melee weapon.",
    Item.BULLETS: f"{FULL_ROUNDS[Item.BULLETS]} rounds, to reload the pistol.",
    Item.CAN: "It starts in the shed. Fill it at the pump.",
    Item.CHAIR: f"Dropped next to a door, each adds {CHAIR_STRENGTH} to its strength. They can be piled up.",
    Item.DOOR: f"Off its hinges, it makes a barricade of strength {BARRICADE_STRENGTH[Item.DOOR]}.",
    Item.EXTINGUISHER: "Puts out fires, as often as you like.",
    Item.FULL_CAN: "Fills the truck's tank. It explodes in fire.",
    Item.GEAR: "Put it on, and attacks on you are at -1.",
    Item.HAMMER: "Erects and removes barricades, gives nails to friends, and is a poor weapon.",
    Item.KNIFE: "The best melee weapon.",
    Item.LIQUOR: "Drink it to calm down, or light it to make a molotov. The panicked hold on to it.",
    Item.LUMBER: f"In and beside the shed. It makes a barricade of strength {BARRICADE_STRENGTH[Item.LUMBER]}.",
    Item.MATCHES: "Melissa starts with them. They light any number of bottles.",
    Item.MEDKIT: "Heals one wound, once.",
    Item.MOLOTOV: f"A lit bottle. Throw it in one of the next {FUSE - 1} turns, or it explodes where it is.",
    Item.PISTOL: f"Holds {FULL_ROUNDS[Item.PISTOL]} rounds, and is found full.",
    Item.POKER: "A melee weapon. It starts by the fireplace.",
    Item.SCREWDRIVER: "Takes inner doors off their hinges.",
    Item.SHED_KEYS: "They lock and unlock the shed, from outside.",
    Item.SHELLS: f"{FULL_ROUNDS[Item.SHELLS]} rounds, to reload the shotgun. They start in the shed.",
    Item.SHOTGUN: f"Holds {FULL_ROUNDS[Item.SHOTGUN]} rounds, and is found full. It can jam; only Jack can clear it.",
    Item.TRUCK_KEYS: "They open the truck from outside, start it, and keep it running.",
    Item.WORN_GEAR: "Attacks on you are at -1. It stays on in a panic, and must come off before it changes hands.",
}


def _article(item: Item) -> Article:
    traits = [
        *(f"{trait} or less" if trait.startswith("hits") else trait for trait in item_traits(item)),
        "burns" if item.burns else "",
        "found by searching" if item in SEARCH_PILE else "",
    ]
    facts = [f"{sentence(', '.join(filter(None, traits)))}."] if any(traits) else []
    return Article(
        item.value, "Loose door" if item is Item.DOOR else sentence(item.label), [USES[item], *facts]
    )


ARTICLES = [_article(item) for item in Item]
