"""The actions for taking, dropping, equipping, trading, throwing and wearing objects."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed, percent
from zombienightmare.games.fillibree.actions.base import FreeAction, HumanAction, why_not_beside_human
from zombienightmare.games.fillibree.charts.items import TO_HIT, Item
from zombienightmare.games.fillibree.rules import carrying, throwing
from zombienightmare.games.fillibree.rules.geometry import glass_warning, humans_in_reach
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.kit.actions import Preview, whereabouts

LIKELY_ABLAZE = 0.25
MOST_CHANCES_TOLD = 4


@frozen
class Take(FreeAction):
    """A human picks up an object from their square."""

    item: Item

    verb, key, label = "take", "g", "Take"
    shortcut = "g"
    no_target = "There is nothing here to take."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, item) for item in state.lying(piece.at).kinds())

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.item not in state.lying(piece.at):
            return f"There is no {self.item.label} in this square."
        return carrying.why_not_carry(piece, self.item)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.pile(piece.at).move(self.item, piece.carries)
        carrying.take_weight(piece, self.item)
        referee.tell(f"{piece} takes the {self.item.label}.", actor=piece)


@frozen
class Drop(FreeAction):
    """A human puts an object down in their square."""

    item: Item

    verb, key, label = "drop", "d", "Drop"
    no_target = "There is nothing to drop."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, item) for item in piece.carries.kinds())

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return carrying.why_not_give_up(piece, self.item)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        carrying.drop_items(referee, piece, [self.item])


@frozen
class Equip(FreeAction):
    """A human readies a weapon that they carry."""

    item: Item

    verb, key, label = "equip", "w", "Equip"
    shortcut = "w"
    no_target = "There is no weapon to equip."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, item) for item in piece.carries.kinds() if item in TO_HIT)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return carrying.why_not_equip(state, piece, self.item)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.equipped = self.item
        if self.item not in piece.wielded:
            piece.wielded.append(self.item)  # Nobody else may equip it in this turn.
        referee.tell(f"{piece} readies the {self.item.label}.", actor=piece)


class Unequip(FreeAction):
    """A human puts their weapon away, to fight unarmed."""

    verb, key, label = "unequip", "U", "Unequip"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if piece.equipped else f"{piece} has no weapon equipped."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.equipped = None
        referee.tell(f"{piece} will fight unarmed.", actor=piece)


@frozen
class Trade(HumanAction):
    """A human hands objects to an adjacent human."""

    to: str
    items: tuple[Item, ...]

    verb, key, label = "trade", "o", "Trade"
    prompts = (("to", "Trade: to whom?"),)
    no_target = "Trading takes something to give, and a human adjacent."
    ends_move = False

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for other in humans_in_reach(state, piece):
            yield from (cls(piece.name, other.name, (item,)) for item in piece.carries.kinds())

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if reason := why_not_beside_human(state, piece, self.to):
            return reason
        giver = deepcopy(piece)  # Each item is removed from this copy, so that none can be given twice.
        for index, item in enumerate(self.items):
            if reason := carrying.why_not_give_up(giver, item):
                return reason
            if reason := carrying.why_not_carry(state.humans[self.to], item, also=self.items[:index]):
                return reason
            giver.carries.remove(item)
        return None if self.items else "Name at least one object to hand over."

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.to)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        other = referee.state.humans[self.to]
        for item in self.items:
            carrying.move_to_pile(piece, item, other.carries)
            carrying.take_weight(other, item)
        referee.tell(
            f"{piece} hands {other} the {listed(item.label for item in self.items)}.",
            actor=piece,
            target=other,
        )


@frozen
class Throw(HumanAction):
    """A human throws an object at a square."""

    item: Item
    square: Square

    verb, key, label = "throw", "T", "Throw"
    no_target = "There is nothing to throw."
    ends_move = False
    needs_an_arm = True

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for item in piece.carries.kinds():
            for square in within(piece.at, throwing.throw_range(piece, item)):
                yield cls(piece.name, item, square)

    @classmethod
    def legal(cls, state: State, piece: Human) -> Iterator[Self]:
        """Yield every legal throw. Each square is checked only once, as items differ only in their range."""
        if not isinstance(piece, Human) or cls.why_not_at_all(state, piece):
            return
        can_throw_at: dict[Square, bool] = {}
        throwable = (item for item in piece.carries.kinds() if not carrying.why_not_give_up(piece, item))
        for item in throwable:
            for square in within(piece.at, throwing.throw_range(piece, item)):
                if square not in can_throw_at:
                    can_throw_at[square] = not throwing.why_not_throw(state, piece, item, square)
                if can_throw_at[square]:
                    yield cls(piece.name, item, square)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        reason = carrying.why_not_give_up(piece, self.item)
        return reason or throwing.why_not_throw(state, piece, self.item, self.square)

    def aim(self, state: State) -> Square:
        return self.square

    def check(self, state: State, piece: Human) -> Check:
        return throwing.ON_TARGET

    def preview(self, state: State) -> Preview:
        """For a molotov, mark the squares that may catch fire, and say how many zombies it destroys on average."""
        if self.item is not Item.MOLOTOV:
            return super().preview(state)
        chances = throwing.blast_chances(state, self.square)
        zombie_chances = sorted(
            (chances[zombie.at] for zombie in state.zombies.values() if zombie.at in chances), reverse=True
        )
        average_kills = f"{sum(zombie_chances):.1f} zombies"
        odds = ", ".join(map(_at_least_one_percent, zombie_chances[:MOST_CHANCES_TOLD]))
        notes = [f"Destroys {average_kills} on average ({odds})" if odds else "It would catch no zombie"]
        # Each mark names a colour: "threat" for a likely fire, "later" for a less likely one. Humans keep their own.
        marks = {
            square: "threat" if chance >= LIKELY_ABLAZE else "later"
            for square, chance in chances.items()
            if square in state.terrain and not isinstance(state.standing(square), Human)
        }
        return Preview(average_kills, notes, marks)

    def danger(self, state: State, piece: Human) -> str | None:
        """Warn if a molotov's blast could kill a human or, in the humans' step, if the throw would break a window."""
        chances = throwing.blast_chances(state, self.square) if self.item is Item.MOLOTOV else {}
        near = [
            f"{human} ({_at_least_one_percent(chances[human.at])})"
            for human in state.humans.values()
            if human.at in chances
        ]
        blast = f"The blast could kill {listed(near)}." if near else None
        glass = glass_warning(state, throwing.aimed_line(state, piece, self.square))
        return " ".join(filter(None, [blast, glass if state.step is Step.HUMANS else None])) or None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        throwing.throw(referee, piece, self.item, self.square)


class Wear(HumanAction):
    """A human puts on the football gear."""

    verb, key, label = "wear", "W", "Put on gear"
    needs = Item.GEAR
    needs_an_arm = takes_whole_turn = True

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.carries.turn_into(Item.GEAR, Item.WORN_GEAR)
        referee.tell(f"{piece} straps on the football gear.", actor=piece)


class TakeOff(HumanAction):
    """A human takes off the football gear."""

    verb, key, label = "take-off", "X", "Take off gear"
    takes_whole_turn = True

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if Item.WORN_GEAR in piece.carries else f"{piece} is not wearing the football gear."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        # This is asked while the gear is still worn, or it would count as already being in the human's hands.
        cannot_carry_it = carrying.why_not_carry(piece, Item.GEAR)
        piece.carries.turn_into(Item.WORN_GEAR, Item.GEAR)
        referee.tell(f"{piece} takes off the football gear.", actor=piece)
        if cannot_carry_it:
            carrying.drop_items(referee, piece, [Item.GEAR])


def _at_least_one_percent(chance: float) -> str:
    """Format a chance as a percentage of at least 1%, so that a small risk never reads as 0%."""
    return percent(max(chance, 0.01))
