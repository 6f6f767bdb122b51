"""How the humans' bot decides who should carry what."""

from collections.abc import Iterator
from functools import lru_cache

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.items import Drop, Equip, Take, Unequip
from zombienightmare.games.fillibree.charts.items import GUNS, TO_HIT, UNARMED_TO_HIT, Item
from zombienightmare.games.fillibree.charts.people import FAMILY, JACK, JENNIFER, Nerve, Wound
from zombienightmare.games.fillibree.rules import carrying, combat
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human

KEYS = (Item.TRUCK_KEYS, Item.SHED_KEYS)
MOST_DRINKS = 2
ALWAYS_WANTED = (
    Item.TRUCK_KEYS,
    Item.SHED_KEYS,
    Item.MEDKIT,
    Item.MATCHES,
    Item.HAMMER,
    Item.SCREWDRIVER,
    Item.LIQUOR,
)
LOADS = (Item.LUMBER, Item.DOOR, Item.CHAIR, Item.FULL_CAN)  # These are carried only for a job.
# A human who wants one of these walks at most so many movement points for it.
WORTH_FETCHING = {
    Item.SHOTGUN: 50,
    Item.PISTOL: 50,
    Item.KNIFE: 44,
    Item.BAT: 40,
    Item.POKER: 40,
    Item.SHELLS: 50,
    Item.BULLETS: 34,
    Item.TRUCK_KEYS: 45,
    Item.SHED_KEYS: 12,
    Item.HAMMER: 20,
    Item.GEAR: 12,
    Item.MEDKIT: 14,
    Item.MATCHES: 8,
    Item.LIQUOR: 10,
    Item.SCREWDRIVER: 8,
}


@lru_cache(maxsize=1024)
def _skill(name: str, wounds: tuple[Wound, ...], drinks: int, weapon: Item | None) -> int:
    human = Human(name, Square(0, 0), wounds=list(wounds), drinks=drinks, equipped=weapon)
    return (
        0
        if weapon and not carrying.arms_can_wield(human, weapon)
        else min(6, combat.human_hit_check(human).target)
    )


def to_hit(state: State, human: Human, weapon: Item | None) -> int:
    """Return a human's to-hit number with a weapon, or 0 if they could not use it."""
    if weapon in GUNS:
        stuck = weapon is Item.SHOTGUN and state.jammed and human.name != JACK
        if stuck or not (
            state.rounds[weapon]
            or (state.rounds[GUNS[weapon].ammunition] and GUNS[weapon].ammunition in human.carries)
        ):
            return 0
    return _skill(human.name, tuple(human.wounds), human.drinks, weapon)


def _best(state: State, human: Human, without: Item | None = None) -> int:
    weapons = [item for item in human.carries.items if item in TO_HIT and item is not without]
    return max(to_hit(state, human, weapon) for weapon in (None, *weapons))


def strength(state: State, human: Human) -> float:
    """Return the chance that a human, if calm, destroys a zombie with the best weapon that they carry."""
    return _best(state, human) / 6


def is_fighter(state: State, human: Human) -> bool:
    """Return whether a human is calm, and fights better than most do with bare hands."""
    return human.nerve is Nerve.CALM and _best(state, human) > UNARMED_TO_HIT


def can_nail(human: Human) -> bool:
    return human.nails or Item.HAMMER in human.carries


def _may_go_insane(state: State, human: Human) -> bool:
    return human.name == JENNIFER and any(name in state.zombies for name in FAMILY)


def wants(state: State, human: Human, item: Item) -> bool:
    """Return whether a human would be better off with an item, even if a weaker weapon had to go."""
    if human.nerve is not Nerve.CALM:
        return item is Item.LIQUOR and item not in human.carries
    if not carrying.arms_can_carry(human, item):
        return False
    if item in TO_HIT and _may_go_insane(state, human):
        return False
    if item in ALWAYS_WANTED:
        return True
    if item in TO_HIT:
        return to_hit(state, human, item) > _best(state, human)
    if item in (Item.BULLETS, Item.SHELLS):
        return any(
            gun in other.carries
            for other in state.humans.values()
            for gun in GUNS
            if GUNS[gun].ammunition is item
        )
    if carrying.why_not_carry(human, item):
        return False
    if item is Item.EXTINGUISHER:
        return bool(state.fires) and _best(state, human) == to_hit(state, human, None)
    return item is Item.GEAR and human.person.move > 5


def items_to_hand_over(state: State, giver: Human, other: Human) -> tuple[Item, ...]:
    """Return the items that `giver` should hand to `other`, who can make better use of them."""
    held = giver.carries.items
    if not held or other.nerve is Nerve.INSANE:
        return ()
    if other.shaken:
        return (
            (Item.LIQUOR,)
            if Item.LIQUOR in held and Item.LIQUOR not in other.carries and other.drinks < MOST_DRINKS
            else ()
        )
    gifts = []
    for weapon in (item for item in held if item in TO_HIT and not carrying.why_not_carry(other, item)):
        gain, loss = (
            to_hit(state, other, weapon) - _best(state, other),
            _best(state, giver) - _best(state, giver, weapon),
        )
        if gain > loss and not _may_go_insane(state, other):
            gifts.append(weapon)
            break
    for name, gun in GUNS.items():
        if gun.ammunition in held and (name in gifts or name in other.carries):
            gifts.append(gun.ammunition)
    if giver.name == JENNIFER:  # She is the likeliest to panic and drop them.
        gifts += [keys for keys in KEYS if keys in held]
    if Item.SCREWDRIVER in held and can_nail(other) and not can_nail(giver):
        gifts.append(Item.SCREWDRIVER)
    if Item.MATCHES in other.carries and Item.LIQUOR not in other.carries and held.count(Item.LIQUOR) > 1:
        gifts.append(Item.LIQUOR)
    return tuple(gifts)


def rearrange(state: State, human: Human, load: Item | None = None) -> Iterator[Advice]:
    """Yield the free actions that drop what is useless, take what is wanted, and equip the best weapon.

    `load` is something heavy that the human's job needs.
    """
    name = human.name
    for item in human.carries.kinds():
        is_fuel = item is Item.FULL_CAN and load is Item.CAN
        spent_gun = item is Item.SHOTGUN and not state.rounds[item] and not state.rounds[Item.SHELLS]
        if (
            spent_gun
            or (item in LOADS and item is not load and not is_fuel)
            or (item is Item.EXTINGUISHER and not state.fires)
        ):
            yield Advice(Drop(name, item), f"the {item.label} is only a burden now")
    for item in list(state.lying(human.at)) if human.at in state.objects else ():
        if (item is load and item not in human.carries) or wants(state, human, item):
            bulky = carrying.in_the_way_of(item, human.carries)
            if bulky and bulky is not load:
                yield Advice(Drop(name, bulky), f"the {item.label} needs both hands")
            yield Advice(Take(name, item), f"the {item.label} will be of use")
    ready = [
        item for item in human.carries.items if item in TO_HIT and (item not in GUNS or state.rounds[item])
    ]
    ready = [item for item in ready if not (item is Item.SHOTGUN and state.jammed)]
    best = max([None, *ready], key=lambda weapon: to_hit(state, human, weapon)) if ready else None
    if best is not human.equipped:
        yield Advice(Equip(name, best) if best else Unequip(name), "it is the best way to fight")
