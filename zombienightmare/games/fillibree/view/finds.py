"""Offering what a search has just turned up."""

from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.questions import Offer, Option
from zombienightmare.core.words import sentence
from zombienightmare.games.fillibree.actions.items import Drop, Equip, Take
from zombienightmare.games.fillibree.charts.items import TO_HIT, Item
from zombienightmare.games.fillibree.rules import carrying
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.view import wording


def offer(state: State, find: Event) -> Offer | None:
    """Offer to take what a search has just found, unless the human cannot, or Jennifer may still draw again."""
    human = state.standing(find.at) if find.at else None
    if not isinstance(human, Human):
        return None
    pile = state.lying(human.at)
    if not pile or state.first_find:  # `first_find` is set while Jennifer may still draw again.
        return None
    item = pile.items[-1]  # The find was put on top of whatever lay there.
    if Take.why_not_at_all(state, human) or not carrying.arms_can_carry(human, item):
        return None
    traits = wording.item_traits(item)
    notes = [wording.USES[item].removesuffix("."), *([sentence(", ".join(traits))] if traits else [])]
    options = [
        Option(label, commands, notes=notes, topic=item) for label, commands in _ways_to_take(human, item)
    ]
    return Offer(f"{human} finds the {item.label}.", options, title="A find")


def _ways_to_take(human: Human, item: Item) -> list[tuple[str, tuple[Command, ...]]]:
    """Return a label and the commands for each way of taking an item, the best first.

    Nobody can carry two two-handed objects, so the human may have to drop the one that they carry. If they would drop a
    weapon for a find that is no better, the choice to leave the find comes first.
    """
    take: tuple[Command, ...] = (Take(human.name, item),)
    current_to_hit = TO_HIT.get(human.equipped, 0) if human.equipped else 0
    is_better = carrying.arms_can_wield(human, item) and TO_HIT.get(item, 0) > current_to_hit
    equip = (Equip(human.name, item),) if is_better else ()
    in_the_way = carrying.in_the_way_of(item, human.carries)
    if not in_the_way:
        return [("Take and equip", take + equip), ("Only take it", take)] if equip else [("Take it", take)]
    swap = (f"Swap for the {in_the_way.label}", (Drop(human.name, in_the_way), *take, *equip))
    if is_better or in_the_way not in TO_HIT:  # Only weapons are in `TO_HIT`.
        return [swap]
    return [(f"Leave it; keep the {in_the_way}", ()), swap]
