"""The actions that strengthen doors and windows."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.actions.base import HumanAction, why_not_beside
from zombienightmare.games.fillibree.charts.items import BARRICADE_STRENGTH, Item
from zombienightmare.games.fillibree.rules import barriers, carrying, furniture
from zombienightmare.games.fillibree.rules.geometry import humans_in_reach, in_reach, zombies_beside
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.rooms import OPENINGS
from zombienightmare.games.fillibree.state.terrain import Tile


def _tell_strength(referee: Referee[State], human: Human, verb: str, square: Square) -> None:
    """Log that a human has reinforced a barrier, with its new strength. `verb` is a phrase such as "leans on"."""
    name = places.name(referee.state, square)
    referee.tell(
        f"{human} {verb} the {name}: strength {barriers.strength(referee.state, square)}.",
        at=square,
        kind=EventKind.FORTIFY,
        actor=human,
    )


@frozen
class AddWeight(HumanAction):
    """A human leans on an adjacent barrier, which strengthens it for this turn."""

    square: Square

    verb, key, label = "add-weight", "a", "Add weight"
    no_target = "There is no door, window or barricade adjacent."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, square) for square in barriers.in_reach_of(state, piece))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return why_not_beside(state, piece, self.square) or barriers.why_no_barrier(state, self.square)

    def aim(self, state: State) -> Square:
        return self.square

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.holding = self.square
        _tell_strength(referee, piece, "leans on", self.square)


class GrabNails(HumanAction):
    """A human takes nails from whoever has the hammer, so that they can erect barricades too."""

    verb, key, label = "grab-nails", "n", "Grab nails"
    ends_move = False

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if piece.nails:
            return f"{piece} already has nails."
        if any(Item.HAMMER in human.carries for human in (piece, *humans_in_reach(state, piece))):
            return None
        return f"Neither {piece} nor anyone adjacent has the hammer and nails."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.nails = True
        referee.tell(f"{piece} pockets a handful of nails.", actor=piece)


@frozen
class Erect(HumanAction):
    """A human nails lumber or a loose door over an adjacent door or window."""

    item: Item
    square: Square

    verb, key, label = "erect", "b", "Erect barricade"
    no_target = "That takes lumber or a door in hand, and a door or window adjacent."
    needs_an_arm = takes_whole_turn = True

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if piece.nails or Item.HAMMER in piece.carries else f"{piece} has no nails."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        frames = [square for square in in_reach(state, piece.at) if state.terrain[square] in OPENINGS]
        for item in BARRICADE_STRENGTH:
            yield from (cls(piece.name, item, square) for square in frames if item in piece.carries)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        square = self.square
        if self.item not in BARRICADE_STRENGTH:
            return "Only lumber or a door makes a barricade."
        if reason := carrying.why_not_give_up(piece, self.item) or why_not_beside(state, piece, square):
            return reason
        if state.terrain[square] not in OPENINGS or state.truck_part(square):
            return "There is no door or window frame there to nail it to."
        if other := state.occupant(square):
            return f"{other} is in the way."
        if self.item in state.barricades.get(square, ()):
            return f"There is already a {self.item.label} barricade there."
        if not barriers.is_barrier(state, square) and zombies_beside(state, square):
            return "A zombie is clawing through the gap."
        return None

    def aim(self, state: State) -> Square:
        return self.square

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.carries.remove(self.item)
        referee.state.barricades.setdefault(self.square, []).append(self.item)
        _tell_strength(referee, piece, f"nails the {self.item.label} over", self.square)


@frozen
class RemoveBarricade(HumanAction):
    """A human pries a barricade loose with the hammer."""

    item: Item
    square: Square

    verb, key, label = "remove-barricade", "R", "Remove barricade"
    no_target = "There is no barricade adjacent."
    needs = Item.HAMMER
    needs_an_arm = takes_whole_turn = True

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for square in in_reach(state, piece.at):
            yield from (cls(piece.name, item, square) for item in state.barricades.get(square, ()))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.item not in state.barricades.get(self.square, ()):
            return f"There is no {self.item.label} barricade at {self.square}."
        return why_not_beside(state, piece, self.square)

    def aim(self, state: State) -> Square:
        return self.square

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state = referee.state
        state.barricades[self.square].remove(self.item)
        if not state.barricades[self.square]:
            del state.barricades[self.square]
        state.pile(piece.at).add(self.item)
        referee.tell(f"{piece} pries the {self.item.label} loose.", at=self.square, actor=piece)


class RemoveDoor(HumanAction):
    """A human takes an inner door off its hinges, for use as a barricade."""

    verb, key, label = "remove-door", "m", "Remove door"
    needs = Item.SCREWDRIVER
    needs_an_arm = takes_whole_turn = True

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if state.terrain[piece.at] is not Tile.INNER_DOOR:
            return f"{piece} must stand in an intact inner door."
        return None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.terrain[piece.at] = Tile.FLOOR
        referee.state.pile(piece.at).add(Item.DOOR)
        referee.tell(f"{piece} takes the door off its hinges.", actor=piece)


@frozen
class PushFurniture(HumanAction):
    """A human pushes an adjacent piece of furniture one square."""

    square: Square
    to: Square

    verb, key, label = "push-furniture", "p", "Push furniture"
    prompts = (("to", "Push furniture: to where?"),)
    no_target = "There is no furniture adjacent."
    needs_an_arm = needs_both_legs = True

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for square in in_reach(state, piece.at):
            if square in state.furniture:
                yield from (cls(piece.name, square, to) for to in in_reach(state, square))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        reason = furniture.why_no_furniture(state, self.square) or why_not_beside(state, piece, self.square)
        return reason or furniture.why_not_push(state, piece, self.square, self.to)

    def aim(self, state: State) -> Square:
        return self.square

    def effect(self, referee: Referee[State], piece: Human) -> None:
        furniture.push(referee, piece, self.square, self.to)
