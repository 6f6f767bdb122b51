"""How the humans' bot decides who should carry what."""

from collections.abc import Iterator

from attrs import evolve

from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.items import Drop, Equip, Take, Unequip
from zombienightmare.games.fillibree.charts.items import BARRICADE_STRENGTH, GUNS, TO_HIT, Item
from zombienightmare.games.fillibree.charts.people import JACK
from zombienightmare.games.fillibree.rules import carrying, combat
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human

ALWAYS_WANTED = (Item.TRUCK_KEYS, Item.SHED_KEYS, Item.MEDKIT, Item.MATCHES, Item.HAMMER)


def to_hit(state: State, human: Human, weapon: Item | None) -> int:
    """Return a human's to-hit number with a weapon, or 0 if they could not use it."""
    if weapon and not carrying.arms_can_wield(human, weapon):
        return 0
    if weapon in GUNS:
        stuck = weapon is Item.SHOTGUN and state.jammed and human.name != JACK
        if stuck or not (state.rounds[weapon] or GUNS[weapon].ammunition in human.carries):
            return 0
    return combat.hit_check(state, evolve(human, equipped=weapon)).target


def _best(state: State, human: Human) -> int:
    weapons = [item for item in human.carries if item in TO_HIT]
    return max(to_hit(state, human, weapon) for weapon in (None, *weapons))


def can_nail(human: Human) -> bool:
    return human.nails or Item.HAMMER in human.carries


def wants(state: State, human: Human, item: Item) -> bool:
    if carrying.why_not_carry(human, item):
        return False
    if item in ALWAYS_WANTED:
        return True
    if item in TO_HIT:
        return to_hit(state, human, item) > _best(state, human)
    if item in BARRICADE_STRENGTH:
        return can_nail(human) and not any(held in BARRICADE_STRENGTH for held in human.carries)
    if item in (Item.BULLETS, Item.SHELLS):
        return any(gun.ammunition is item and name in human.carries for name, gun in GUNS.items())
    if item is Item.SCREWDRIVER:
        return can_nail(human)
    if item is Item.LIQUOR:
        return Item.LIQUOR not in human.carries
    return item is Item.GEAR and human.person.move > 5


def items_to_hand_over(state: State, giver: Human, other: Human) -> tuple[Item, ...]:
    """Return the items that `giver` should hand to `other`, who can make better use of them."""
    if other.shaken:
        return (Item.LIQUOR,) if Item.LIQUOR in giver.carries and Item.LIQUOR not in other.carries else ()
    for weapon in giver.carries:
        if weapon in TO_HIT and wants(state, other, weapon):
            spare = to_hit(state, giver, weapon) < _best(state, giver) and weapon is not Item.HAMMER
            if spare or (to_hit(state, other, weapon) > to_hit(state, giver, weapon) and weapon in GUNS):
                return (weapon,)
    return ()


def rearrange(state: State, human: Human, *, boards: bool = True) -> Iterator[Advice]:
    """Yield the free actions that drop what is useless, take what is wanted, and equip the best weapon."""
    name = human.name
    for item in human.carries.kinds():
        spent_gun = item in GUNS and item.weight and not to_hit(state, human, item)
        if spent_gun or (item in BARRICADE_STRENGTH and not boards):
            yield Advice(Drop(name, item), "it is only a burden now")
    for item in list(state.lying(human.at)):
        if wants(state, human, item) and (boards or item not in BARRICADE_STRENGTH):
            yield Advice(Take(name, item), "it will be useful")
    ready = [item for item in human.carries if item in TO_HIT and (item not in GUNS or state.rounds[item])]
    ready = [item for item in ready if not (item is Item.SHOTGUN and state.jammed)]
    best = max([None, *ready], key=lambda weapon: to_hit(state, human, weapon))
    if best is not human.equipped:
        yield Advice(Equip(name, best) if best else Unequip(name), "it is the best way to fight")
