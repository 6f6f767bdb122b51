"""How the humans' bot decides who should carry what."""

from collections.abc import Iterator
from functools import lru_cache
from math import fsum

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.items import Drop, Equip, Take, Unequip
from zombienightmare.games.fillibree.charts.dice import HIT
from zombienightmare.games.fillibree.charts.items import GUNS, TO_HIT, UNARMED_TO_HIT, Item
from zombienightmare.games.fillibree.charts.people import FAMILY, JACK, JENNIFER, Nerve, Wound
from zombienightmare.games.fillibree.rules import carrying, combat
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import CAB, Human

KEYS = (Item.TRUCK_KEYS, Item.SHED_KEYS)
MOST_DRINKS = 2
# These count against a driver, in points of panic rating.
FIGHTER_AT_THE_WHEEL, LAME_DRIVER = 3, 2
ALWAYS_WANTED = (*KEYS, Item.MEDKIT, Item.MATCHES, Item.HAMMER, Item.SCREWDRIVER, Item.LIQUOR)
SLOWEST_IN_GEAR = 6  # Anyone with less movement than this is too slow to wear the gear.
GUN_FOR = {gun.ammunition: name for name, gun in GUNS.items()}
LOADS = (Item.LUMBER, Item.DOOR, Item.CHAIR, Item.FULL_CAN)  # These are carried only while a goal needs them.
# A human who wants one of these walks at most this many movement points for it.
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
    Item.SCREWDRIVER: 16,
}


@lru_cache(maxsize=1024)
def _skill(name: str, wounds: tuple[Wound, ...], drinks: int, weapon: Item | None) -> int:
    """Return the highest roll that hits for a human in this condition, or 0 if they cannot wield the weapon."""
    # The rules need a `Human`, so this builds a stand-in from the cached arguments. Its square does not matter.
    human = Human(name, Square(0, 0), wounds=list(wounds), drinks=drinks, equipped=weapon)
    if weapon and not carrying.arms_can_wield(human, weapon):
        return 0
    return min(len(HIT.faces), combat.human_hit_check(human).target)


def to_hit(state: State, human: Human, weapon: Item | None) -> int:
    """Return the highest roll that hits with a weapon (None for bare hands), or 0 if the human cannot use it."""
    if weapon in GUNS:
        is_stuck = weapon is Item.SHOTGUN and state.jammed and human.name != JACK  # Only Jack can unjam it.
        has_rounds = state.rounds[weapon] or GUNS[weapon].ammunition in human.carries
        if is_stuck or not has_rounds:
            return 0
    return _skill(human.name, tuple(human.wounds), human.drinks, weapon)


def _best_to_hit(state: State, human: Human, without: Item | None = None) -> int:
    """Return the highest roll that hits with a human's best weapon or bare hands, ignoring the item `without`."""
    weapons = [item for item in human.carries.items if item in TO_HIT and item is not without]
    return max(to_hit(state, human, weapon) for weapon in (None, *weapons))


def strength(state: State, human: Human) -> float:
    """Return the chance that a human, if calm, destroys a zombie with the best weapon that they carry."""
    return _best_to_hit(state, human) / len(HIT.faces)


def kills_a_turn(state: State) -> float:
    """Return how many zombies the calm humans would destroy on average, if each made one attack."""
    return fsum(strength(state, human) for human in state.humans.values() if human.nerve is Nerve.CALM)


def is_fighter(state: State, human: Human) -> bool:
    """Return whether a human is calm, and fights better than most do with bare hands."""
    return human.nerve is Nerve.CALM and _best_to_hit(state, human) > UNARMED_TO_HIT


def may_go_insane(state: State, human: Human) -> bool:
    """Return whether a human is Jennifer and could still go insane, as she does if her husband or son is destroyed."""
    return (
        human.name == JENNIFER
        and human.nerve is not Nerve.INSANE
        and any(name in state.zombies for name in FAMILY)
    )


def wants(state: State, human: Human, item: Item) -> bool:
    """Return whether a human would be better off with an item, even if a weaker weapon had to go."""
    if human.shaken:
        return item is Item.LIQUOR and item not in human.carries
    if not carrying.arms_can_carry(human, item):
        return False
    if item in TO_HIT and may_go_insane(state, human):  # She would turn the weapon on the others.
        return False
    if item in ALWAYS_WANTED:
        return True
    if item in TO_HIT:
        return to_hit(state, human, item) > _best_to_hit(state, human)
    if item in GUN_FOR:  # The item is ammunition, which is wanted if anyone has its gun.
        return any(GUN_FOR[item] in other.carries for other in state.humans.values())
    if carrying.why_not_carry(human, item):
        return False
    if item is Item.EXTINGUISHER:  # It is for someone who has no weapon that is better than bare hands.
        return bool(state.fires) and _best_to_hit(state, human) == to_hit(state, human, None)
    return item is Item.GEAR and human.person.move >= SLOWEST_IN_GEAR


def _driving_merit(state: State, human: Human) -> float:
    """Score a human as a driver. Panic stalls the engine, so steady nerves help. A fighter is wasted in the cab."""
    if human.hurt_arms == 2:
        return 0
    return human.person.panic - FIGHTER_AT_THE_WHEEL * strength(state, human) - LAME_DRIVER * human.hurt_legs


def _is_better_driver(state: State, human: Human, bearer: Human) -> bool:
    """Return whether `human` should get the truck keys from their `bearer`. A bearer who is aboard keeps them."""
    return (
        not state.truck_part(bearer.at) and _driving_merit(state, human) >= _driving_merit(state, bearer) + 1
    )


def _is_better_given(state: State, giver: Human, other: Human, weapon: Item) -> bool:
    """Return whether `other` would gain more from a weapon than `giver` would lose. Nobody in the cab can use one."""
    if carrying.why_not_carry(other, weapon) or may_go_insane(state, other):
        return False
    gain = to_hit(state, other, weapon) - _best_to_hit(state, other)
    if state.truck_part(other.at) in CAB:
        return False
    if state.truck_part(giver.at) in CAB:
        return gain > 0
    loss = _best_to_hit(state, giver) - _best_to_hit(state, giver, without=weapon)
    return gain > loss


def items_to_hand_over(state: State, giver: Human, other: Human) -> tuple[Item, ...]:
    """Return the items that `giver` should hand to `other`, who can make better use of them."""
    held = giver.carries.items
    if not held or other.nerve is Nerve.INSANE:
        return ()
    if other.shaken:
        needs_a_drink = Item.LIQUOR not in other.carries and other.drinks < MOST_DRINKS
        return (Item.LIQUOR,) if needs_a_drink and Item.LIQUOR in held else ()
    # Give at most one weapon, and then the ammunition for any gun that `other` has or is being given.
    gifts = [item for item in held if item in TO_HIT and _is_better_given(state, giver, other, item)][:1]
    gifts += [item for item in held if item in GUN_FOR and GUN_FOR[item] in (*gifts, *other.carries)]
    if giver.name == JENNIFER:  # She gives up any keys, being the likeliest to panic and drop them.
        gifts += [keys for keys in KEYS if keys in held]
    elif Item.TRUCK_KEYS in held and _is_better_driver(state, other, giver):
        gifts.append(Item.TRUCK_KEYS)
    if Item.MATCHES in other.carries and Item.LIQUOR not in other.carries and held.count(Item.LIQUOR) > 1:
        gifts.append(Item.LIQUOR)  # Whoever has the matches can make a molotov of the spare bottle.
    return tuple(gifts)


def _is_a_burden(state: State, item: Item, load: Item | None) -> bool:
    """Return whether a heavy item is of no use now. `load` is what the human's goal needs."""
    if item is Item.SHOTGUN:
        return not (state.rounds[item] or state.rounds[Item.SHELLS])
    if item is Item.EXTINGUISHER:
        return not state.fires
    is_needed = item is load or (item is Item.FULL_CAN and load is Item.CAN)
    return item in LOADS and not is_needed


def rearrange(state: State, human: Human, load: Item | None = None) -> Iterator[Advice]:
    """Yield the free actions that drop what is useless, take what is wanted, and equip the best weapon.

    `load` is something heavy that the human's goal needs.
    """
    name = human.name
    for item in human.carries.kinds():
        if _is_a_burden(state, item, load):
            yield Advice(Drop(name, item), f"the {item.label} is only a burden now")
    for item in list(state.lying(human.at)) if human.at in state.objects else ():
        if (item is load and item not in human.carries) or wants(state, human, item):
            bulky = carrying.in_the_way_of(item, human.carries)
            if bulky and bulky is not load:
                yield Advice(Drop(name, bulky), f"the {item.label} needs both hands")
            yield Advice(Take(name, item), f"the {item.label} will be of use")
    not_empty = (item for item in human.carries.items if item not in GUNS or state.rounds[item])
    usable = [item for item in not_empty if item in TO_HIT and not (item is Item.SHOTGUN and state.jammed)]
    # None stands for bare hands.
    best = max([None, *usable], key=lambda weapon: to_hit(state, human, weapon)) if usable else None
    if best is not human.equipped:
        yield Advice(Equip(name, best) if best else Unequip(name), "it is the best way to fight")
