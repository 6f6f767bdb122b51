"""Short descriptions of objects, squares and wounds, for panels and menus."""

from collections import Counter
from collections.abc import Collection, Iterable
from fractions import Fraction
from math import comb

from zombienightmare.core.words import counted, percent
from zombienightmare.games.fillibree.charts.items import (
    BARRICADE_STRENGTH,
    CHAIR_STRENGTH,
    FULL_ROUNDS,
    FUSE,
    GUNS,
    TO_HIT,
    Item,
    Pile,
)
from zombienightmare.games.fillibree.charts.people import Nerve, Person, Wound
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import MapSide, Tile


def without_repeats(sentences: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(sentences))


def winning_rolls(to_hit: int) -> str:
    """Word the rolls that hit as a range, such as `1-3`. A bare `3` might be read as "3 or more"."""
    return f"1-{to_hit}" if to_hit > 1 else str(to_hit)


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
# Each of these fits one row of the narrowest panel. A weapon that has none is summed up by its figures.
SHORT_USES = {
    Item.BULLETS: "reload the pistol",
    Item.CAN: "fill it at the pump",
    Item.CHAIR: f"adds {CHAIR_STRENGTH} to a door beside it",
    Item.DOOR: f"a barricade of strength {BARRICADE_STRENGTH[Item.DOOR]}",
    Item.EXTINGUISHER: "puts out fires",
    Item.FULL_CAN: "truck fuel; can explode",
    Item.GEAR: "worn, attackers get -1",
    Item.HAMMER: f"barricades; hits on {winning_rolls(TO_HIT[Item.HAMMER])}",
    Item.LIQUOR: "calms, or makes a molotov",
    Item.LUMBER: f"a barricade of strength {BARRICADE_STRENGTH[Item.LUMBER]}",
    Item.MATCHES: "light a bottle of liquor",
    Item.MEDKIT: "heals one wound",
    Item.MOLOTOV: "throw it before it blows",
    Item.SCREWDRIVER: "takes inner doors off",
    Item.SHED_KEYS: "open the shed",
    Item.SHELLS: "reload the shotgun",
    Item.TRUCK_KEYS: "open and start the truck",
    Item.WORN_GEAR: "attackers get -1",
}


def contents(pile: Pile) -> list[str]:
    """Return a label for each kind of item in a pile, with a count if there are several, as in `liquor x2`."""
    return [item.label + (f" x{count}" if count > 1 else "") for item, count in Counter(pile).items()]


def contents_in_full(state: State, pile: Pile) -> list[str]:
    """Return the `contents` of a pile with the rounds of each gun or box, and the fuse of each bottle."""
    labels = []
    for item, label in zip(pile.kinds(), contents(pile), strict=True):
        details = ["jammed"] if item is Item.SHOTGUN and state.jammed else []
        if item in FULL_ROUNDS:
            details.append(counted(state.rounds[item], "round"))
        elif item is Item.MOLOTOV:
            details += [f"fuse {fuse}" for fuse in pile.fuses]
        labels.append(f"{label} ({', '.join(details)})" if details else label)
    return labels


def step_count(state: State, ready: Collection[str]) -> str:
    """Return how many of the side to move are still ready, out of how many it has in play, as in `4/6`.

    As in the manual, an insane Jennifer is counted with the humans and never with the zombies, and the frozen
    are not ready even if they could drink.
    """
    if state.step is Step.HUMANS:
        return f"{sum(state.humans[name].nerve is not Nerve.FROZEN for name in ready)}/{len(state.humans)}"
    if state.step is Step.ZOMBIES:
        return f"{sum(name in state.zombies for name in ready)}/{len(state.zombies)}"
    return ""


def hope_of_keys(state: State) -> str:
    """Say whether searching will turn up the truck keys, when nobody has them and they are not lying about.

    This gives nothing away, since the pile is shuffled and everyone sees what has been drawn from it.
    """
    if any(Item.TRUCK_KEYS in pile for pile in state.under_truck.values()):
        return "under the truck"
    searches, cards = state.terrain.text().count(Tile.SEARCH), len(state.search_pile)
    keys = state.search_pile.count(Item.TRUCK_KEYS)
    if not (searches and keys):
        return "none to find"
    if searches > cards - keys:  # There are more searches than other cards, so the keys are sure to turn up.
        return f"search {counted(searches, 'place')}"
    # This is 1 less the chance that every search draws some other card.
    chance = 1 - Fraction(comb(cards - keys, searches), comb(cards, searches))
    return f"search {counted(searches, 'place')}, {percent(chance)}"


def item_state(state: State, item: Item, pile: Pile) -> str:
    """Word an item's ammunition, jam or fuse, as in `4 left`, or return "". `pile` is the pile that holds the item."""
    if item is Item.SHOTGUN and state.jammed:
        return "jammed"
    if item in FULL_ROUNDS:
        return f"{state.rounds[item]} left"
    return f"fuse {pile.fuses[0]}" if item is Item.MOLOTOV and pile.fuses else ""


def item_traits(item: Item) -> list[str]:
    """List an item's figures for display, such as `hits on 1-3`, `range 6` and `two-handed`."""
    traits = [
        f"hits on {winning_rolls(TO_HIT[item])}" if item in TO_HIT else "",
        f"range {GUNS[item].range}" if item in GUNS else "",
        "two-handed" if item.hands == 2 else "",
        f"move -{item.weight}" if item.weight else "",
    ]
    return [trait for trait in traits if trait]


def short_use(item: Item) -> str:
    """Say in a few words what an item is for. A weapon is described by its first two `item_traits`."""
    return SHORT_USES.get(item) or ", ".join(item_traits(item)[:2])


def handedness(person: Person) -> str:
    words = {Wound.LEFT_ARM: "Left-handed", Wound.RIGHT_ARM: "Right-handed", None: "Ambidextrous"}
    return words[person.good_arm]


def wound_effects(human: Human) -> list[tuple[str, str, str]]:
    """Return a (body part, main effect, other effects) wording for each wound. Two hurt legs or arms make one entry."""
    effects = []
    for wound in human.wounds:
        if wound is Wound.TORSO:
            effects.append((wound.label, "move -1, hit -1", "another there kills"))
        elif wound in (Wound.LEFT_LEG, Wound.RIGHT_LEG):
            part, pace = ("both legs", "moves 1") if human.hurt_legs == 2 else (wound.label, "moves by a die")
            effects.append((part, pace, "no pushing"))
        elif human.hurt_arms == 2:
            effects.append(("both arms", "no weapons", "few actions"))
        elif human.good_arm_hurt:
            effects.append((wound.label, "1 hand, hit -1", "throw -1"))
        else:
            effects.append((wound.label, "one hand only", ""))
    return list(dict.fromkeys(effects))


def shortened(name: str, width: int) -> str:
    """Fit a name such as `south-west dining room window` to a width, as `SW dining window` or at last `window`."""
    words = name.split()
    if len(name) > width and set(points := words[0].split("-")) <= set(MapSide):  # These are compass points.
        words[0] = "".join(point[0] for point in points).upper()
    if len(" ".join(words)) > width and "room" in words[:-1]:
        words.remove("room")
    while len(" ".join(words)) > width and len(words) > 1:
        del words[0]
    return " ".join(words)
