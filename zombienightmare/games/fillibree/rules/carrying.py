"""The rules for what a human may carry and wield."""

from collections.abc import Iterable

from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.fillibree.charts.items import TO_HIT, Item, Pile
from zombienightmare.games.fillibree.charts.people import JACK
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human

KEPT_IN_PANIC = (Item.LIQUOR, Item.WORN_GEAR)


def arms_can_carry(human: Human, item: Item) -> bool:
    """A two-handed object takes two sound arms to carry, except that a weapon takes only one."""
    return item.hands == 1 or human.hurt_arms == 0 or (human.hurt_arms == 1 and item in TO_HIT)


def arms_can_wield(human: Human, weapon: Item) -> bool:
    """A human with one wounded arm can use only a one-handed weapon, except that Jack can fire the shotgun."""
    if human.hurt_arms == 1:
        return weapon.hands == 1 or (human.name == JACK and weapon is Item.SHOTGUN)
    return human.hurt_arms == 0


def in_the_way_of(item: Item, held: Iterable[Item]) -> Item | None:
    """Return the two-handed object in `held` that prevents taking a two-handed `item`, or None if there is none."""
    return next((other for other in held if other.hands == item.hands == 2), None)


def why_not_carry(human: Human, item: Item, also: tuple[Item, ...] = ()) -> str | None:
    """Say why a human cannot carry an item. `also` is what they are being handed at the same time."""
    if human.shaken and item is not Item.LIQUOR:
        return f"{human} is {human.nerve}, and will hold nothing but liquor."
    if not arms_can_carry(human, item):
        return f"{human} cannot carry the two-handed {item.label} with a wounded arm."
    if bulky := in_the_way_of(item, [*human.carries, *also]):
        return f"{human} can carry only one two-handed object, and has the {bulky.label}."
    return None


def why_not_give_up(human: Human, item: Item) -> str | None:
    """Say why a human cannot drop, throw or hand over an item, or return None if they can."""
    # If the human's only football gear is being worn, take the request to mean that gear.
    if item is Item.GEAR and item not in human.carries and Item.WORN_GEAR in human.carries:
        item = Item.WORN_GEAR
    if item not in human.carries:
        return f"{human} is not carrying the {item.label}."
    return "Worn gear must be taken off first." if item is Item.WORN_GEAR else None


def why_not_equip(state: State, human: Human, weapon: Item) -> str | None:
    """Say why a human cannot equip a weapon. Two humans may not use the same one in a turn."""
    if weapon not in TO_HIT:
        return f"The {weapon.label} is no weapon."
    if weapon not in human.carries:
        return f"{human} is not carrying the {weapon.label}."
    if weapon is human.equipped:
        return f"The {weapon.label} is already equipped."
    if not arms_can_wield(human, weapon):
        return f"{human} cannot wield the {weapon.label} with a wounded arm."
    for other in (*state.humans.values(), *(departure.human for departure in state.departed.values())):
        # If the other human still carries such a weapon, then this one is a second of the same kind.
        if other is not human and weapon in other.wielded and weapon not in other.carries:
            return f"{other} has already had the {weapon.label} equipped this turn."
    return None


def move_to_pile(human: Human, item: Item, pile: Pile) -> None:
    """Move an item from a human to a pile, and unequip it if it was their weapon."""
    human.carries.move(item, pile)
    if human.equipped not in human.carries:
        human.equipped = None


def take_weight(human: Human, item: Item) -> None:
    """Deduct a newly taken item's weight from a human's movement points. This does not count as moving."""
    human.drag += item.weight
    human.mp = max(0, human.mp - item.weight)


def drop_items(referee: Referee[State], human: Human, items: list[Item]) -> None:
    for item in items:
        move_to_pile(human, item, referee.state.pile(human.at))
    if items:
        referee.tell(f"{human} drops the {listed(item.label for item in items)}.", actor=human)
