"""The campaign rules, which say what victory points buy and what a character keeps between games."""

from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from attrs import evolve

from zombienightmare.core.campaign import ShopItem
from zombienightmare.core.errors import Refused
from zombienightmare.core.view.text import Panel, dim, line, strong
from zombienightmare.core.words import listed, unknown
from zombienightmare.games.twilight import validation
from zombienightmare.games.twilight.charts import (
    FULL_MEDKIT,
    MOST_LIVES,
    SHARPSHOOTERS,
    STARTING_BULLETS,
    STARTING_LIVES,
    WEAPONS,
    Gear,
    Skill,
)
from zombienightmare.games.twilight.state import NAMES, SEAT_OF, State
from zombienightmare.games.twilight.state.pieces import Character, Item, Source

BULLETS, HEALTH = "bullets", "health"  # These are the goods that are not gear.
BULLETS_PER_BOX = 5


class Listing(NamedTuple):
    """The price and the description of something in the shop."""

    price: int
    about: str


SKILLS = {
    Skill.ANIMAL_FRIENDLY: Listing(
        30, "Meeting a dog, you may roll: 1-3 shown out unhurt, 4-5 a fight, 6 ignored."
    ),
    Skill.BARTENDER: Listing(
        30, "In the Bar or Hotel, a Molotov card can be a drink: a life, or one wound ignored."
    ),
    Skill.BLATHER: Listing(
        30, "Meeting a guard, you may roll: 1-3 shown out unhurt, 4-5 a fight, 6 ignored."
    ),
    Skill.DEMOLITIONS: Listing(30, "Your own grenade or dynamite never hurts you."),
    Skill.DODGE: Listing(60, "Once a fight, a roll of 4 or more avoids a wound."),
    Skill.DRIVER: Listing(10, "A car takes you 20 squares, not 10."),
    Skill.FREE_SPIN: Listing(
        60, "Another's card on you: 1-4 it passes to a neighbour, 5 it is void, 6 it strikes."
    ),
    Skill.LOCK_PICK: Listing(10, "+1 against locks, picked or forced."),
    Skill.LUCK: Listing(60, "A combat roll of 1 is rolled again."),
    Skill.MARTIAL_ARTIST: Listing(30, "+1 in close combat with a hand weapon."),
    Skill.MEDIC: Listing(
        30, "In place of a move, heal yourself or a neighbour a life for each kit, using none up."
    ),
    Skill.POOR_HYGIENE: Listing(30, "Meeting a zombie, you may roll: on 4 or more it ignores you."),
    Skill.SCAVENGER: Listing(30, "Searching a body, roll twice and choose."),
    **{
        skill: Listing(30, f"+1 with a {gun}. A sharpshooter has one weapon.")
        for gun, skill in SHARPSHOOTERS.items()
    },
    Skill.SNIPER: Listing(30, "Guns reach one square further."),
    Skill.SPRINTER: Listing(30, "+3 to every movement roll."),
}
GOODS: dict[str, Listing] = {
    BULLETS: Listing(20, f"{BULLETS_PER_BOX} more to start the next game with."),
    HEALTH: Listing(60, "Raises your limit of lives by one, for good."),
    Gear.SKATES: Listing(20, "+1 to every movement roll."),
    Gear.KNIFE: Listing(50, "+1 in close combat, and can be thrown one square."),
    Gear.PISTOL: Listing(50, "+1, range 3, and 6 bullets in it."),
    Gear.SHOTGUN: Listing(50, "+2, range 2, and 6 shells in it."),
    Gear.SMG: Listing(100, "+2, range 3, and 5 bullets in it. It can also hit those beside its target."),
    Gear.RIFLE: Listing(100, "+1, range 10, and 3 bullets in it."),
    Gear.MEDKIT: Listing(100, f"Holds {FULL_MEDKIT} lives."),
}
LISTINGS: dict[str, Listing] = {**{skill.value: offer for skill, offer in SKILLS.items()}, **GOODS}


def label_of(item_name: str) -> str:
    """Return the shop's title for a skill or a ware, as in `Sharpshooter: SMG` for `sharpshooter-smg`."""
    words = item_name.replace("sharpshooter-", "sharpshooter: ").replace("-", " ")
    return words.title().replace("Smg", "SMG")


def _why_not(character: Character, item_name: str) -> str | None:
    """Say why a character cannot buy a skill or a ware, or return None if they can."""
    if item_name in character.skills:
        return "That is already learnt."
    if item_name in SHARPSHOOTERS.values() and set(character.skills) & set(SHARPSHOOTERS.values()):
        return "A sharpshooter has one weapon."
    if item_name in character.bought:
        return "One of each between games is the limit."
    most_items = STARTING_LIVES + 1  # A human can carry one item more than they have lives.
    if item_name in set(Gear) and len(character.items) >= most_items:
        return f"Nobody can start with more than {most_items} items."
    if item_name == HEALTH and MOST_LIVES + character.health >= validation.LIVES_CEILING:
        return "Nobody gets any healthier than this."
    missing_vp = LISTINGS[item_name].price - character.vp
    return f"That takes {missing_vp} VP more." if missing_vp > 0 else None


class Shop:
    """Twilight's campaign rules, with the shop that opens between games."""

    character_type = Character
    names: Sequence[str] = NAMES

    def check(self, party: dict[str, Character]) -> None:
        validation.check_party(party)

    def purse(self, character: Character) -> str:
        """Return the victory points that a character has to spend, as text."""
        return str(character.vp)

    def sheet(self, name: str, character: Character) -> Panel:
        """Return the panel that shows a character's points, lives, bullets, skills and items."""
        lines = [
            line(strong(f"{character.vp} VP", "key"), " to spend"),
            line(
                f"Up to {MOST_LIVES + character.health} lives, {STARTING_BULLETS + character.bullets} bullets"
            ),
            line(dim("Skills: "), listed(map(label_of, character.skills)) if character.skills else "none"),
            line(dim("Items: "), listed(character.items) if character.items else "none"),
        ]
        return Panel(name.capitalize(), lines, dim(SEAT_OF[name]))

    def shop_items(self, character: Character) -> Sequence[ShopItem]:
        return [
            ShopItem(name, label_of(name), f"{listing.price} VP", listing.about, _why_not(character, name))
            for name, listing in LISTINGS.items()
        ]

    def buy(self, character: Character, item_name: str) -> None:
        """Charge a character for a skill or a ware, and give it to them. Raise an error if they cannot buy it."""
        if item_name not in LISTINGS:
            raise unknown("ware", item_name, LISTINGS)
        if reason := _why_not(character, item_name):
            raise Refused(reason)
        character.vp -= LISTINGS[item_name].price
        if item_name in SKILLS:
            character.skills.append(Skill(item_name))
            return
        character.bought.append(str(item_name))
        if item_name == BULLETS:
            character.bullets += BULLETS_PER_BOX
        elif item_name == HEALTH:
            character.health += 1
        else:
            gear = Gear(item_name)
            charges = WEAPONS[gear].magazine if gear in WEAPONS else 0
            if gear is Gear.MEDKIT:
                charges = FULL_MEDKIT
            character.items.append(Item(gear, charges, Source.SHOP))

    def muster(self, position: State, party: dict[str, Character]) -> State:
        """Return a starting position with copies of the playing characters as its party.

        Every item that they bring is marked as bought in the shop, because only such items are kept after the game.
        """
        playing = {name: deepcopy(party[name]) for name in NAMES[: position.options.players]}
        for character in playing.values():
            character.items = [evolve(item, source=Source.SHOP) for item in character.items]
        return evolve(position, party=playing)

    def settle(self, party: dict[str, Character], state: State) -> None:
        """Update `party` in place with a finished game's points and bought items. Later purchases are kept too."""
        for name, human in state.humans.items():
            character = party[name]
            # This copy was made when the game began. Whatever `character` has beyond it was bought since then.
            at_start = state.party.get(name, Character())
            character.vp = min(max(0, character.vp + human.vp), validation.MOST_VP)
            character.bullets = max(0, character.bullets - at_start.bullets)  # Bought bullets last one game.
            kept = [item for item in human.items if item.source is Source.SHOP]
            bought_since = character.items[len(at_start.items) :]
            character.items = kept + bought_since
            character.bought = character.bought[len(at_start.bought) :]


CAMPAIGN_RULES = Shop()
