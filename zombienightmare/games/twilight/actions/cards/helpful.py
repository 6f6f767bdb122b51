"""The cards that help the player who plays them."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions import moving
from zombienightmare.games.twilight.actions.cards.base import PlayCard, actions_for_cards, why_not_inside
from zombienightmare.games.twilight.actions.defending import has_missed, has_missed_alarm
from zombienightmare.games.twilight.actions.items import NO_DUPLICATES, why_not_healable
from zombienightmare.games.twilight.charts import AMMO, DRIVE_SQUARES, ITEM_CARDS, Card, Gear, Skill
from zombienightmare.games.twilight.rules import carrying, combat, harm, walking
from zombienightmare.games.twilight.state import Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human, Source
from zombienightmare.games.twilight.state.town import CELL, tiles_apart
from zombienightmare.kit.actions import Preview

ADRENALINE_BONUS = 2
BARS = ("bar", "hotel")


class _InOwnTurn(PlayCard):
    """A card that its holder may play only in their own turn."""

    asks: ClassVar[Sequence[Ask]] = (Ask.NOTHING,)

    @classmethod
    def why_not_now(cls, state: State, piece: Human) -> str | None:
        """Apply the rule for ordinary actions, skipping `PlayCard`'s, which allows anyone's turn."""
        return super(PlayCard, cls).why_not_now(state, piece)


class _InPlaceOfARoll(_InOwnTurn):
    """A card that is played instead of rolling to move."""

    phases = (Phase.AIM, Phase.READY)

    def perform(self, referee: Referee[State]) -> None:
        """Draw the turn's cards if that has not been done, and then play this card if it is still legal."""
        if referee.state.phase is Phase.AIM:
            turn.draw(referee)
        if not self.why_not(referee.state):  # A harmful card in that draw may have ruled this one out.
            super().perform(referee)


@frozen
class _Equip(PlayCard):
    """Play a card that becomes an item."""

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if piece.has_in_play(ITEM_CARDS[cls.card]):
            return NO_DUPLICATES
        return super().why_not_piece(state, piece)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        item = carrying.new_item(referee, ITEM_CARDS[self.card], Source.CARD)
        carrying.receive(referee, piece, item, "now has")


@frozen
class Ammo(PlayCard):
    """Play Lots of Ammo, to gain two dice of bullets."""

    card = Card.AMMO

    def effect(self, referee: Referee[State], piece: Human) -> None:
        carrying.gain_bullets(referee, piece, referee.dice.roll(AMMO))


@frozen
class Helicopter(PlayCard):
    """Play I See the Helicopter, to add 1 to every later move."""

    card = Card.HELICOPTER

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if cls.card in piece.conditions:
            return NO_DUPLICATES
        return None if state.located else "The scenario's goal has not been found yet."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.conditions.append(self.card)


@frozen
class Adrenaline(_InOwnTurn):
    """Play Adrenaline Rush, to double a move. If a wound is pending, it adds to the blow that missed instead."""

    card, phases = Card.ADRENALINE, (Phase.MOVE,)
    asks = (Ask.NOTHING, Ask.WOUND)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        """Say why the card cannot double the move or, if a wound is pending, cannot help turn the miss into a hit."""
        if not piece.wounds:  # The card would double the move.
            return "There is no move on foot to double." if state.driving or not state.rolled else None
        if not has_missed(state, piece) or combat.is_gun(piece, state.bout.weapon):
            return "It helps only hand to hand."
        # The chainsaw's fuel can be added to the same roll, but bullets are no help hand to hand.
        spare = combat.spare_ammunition(state, piece)
        fuel = spare if state.bout.weapon is Gear.CHAINSAW else 0
        points_missing = state.bout.short
        if 0 < points_missing <= ADRENALINE_BONUS + fuel:
            return None
        about_bullets = ", and bullets cannot be added" if spare and not fuel else ""
        return f"Even that would not make it a hit{about_bullets}."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state = referee.state
        if not piece.wounds:  # No wound is pending, so the card doubles the move.
            state.moves += state.rolled
        elif state.bout.short <= ADRENALINE_BONUS:  # `short` is how many points the blow missed by.
            combat.turn_miss_into_hit(referee, piece)
        else:
            state.bout.short -= ADRENALINE_BONUS  # The chainsaw's fuel can make up the rest.


@frozen
class Cocktail(PlayCard):
    """Play the Molotov card as a Bartender's drink, to gain a life or ignore a wound."""

    card, verb, label = Card.MOLOTOV, "cocktail", "a cocktail"
    asks = (*PlayCard.asks, Ask.WOUND)

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the menu lists this action, which it does only for a Bartender who holds the card."""
        return Skill.BARTENDER in piece.skills and super().concerns(state, piece)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if Skill.BARTENDER not in piece.skills:
            return "That takes a Bartender."
        if reason := why_not_inside(state.map, piece, BARS):
            return reason
        return None if cls.stops_wound(state, piece) else why_not_healable(piece)

    @classmethod
    def stops_wound(cls, state: State, human: Human) -> bool:
        """Return whether the drink would cancel a pending wound, rather than give a life.

        It cancels only a wound that follows the human's own miss. A miss at an alarm costs no life, so does not count.
        """
        return bool(human.wounds) and has_missed(state, human) and not has_missed_alarm(state, human)

    def preview(self, state: State) -> Preview:
        return Preview(notes=["Gain a life, or ignore a wound in a fight"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        if self.stops_wound(referee.state, piece):
            harm.settle_miss(referee.state, piece)
            referee.tell(f"{piece} does not feel a thing.", Tone.GOOD, kind=EventKind.AID, target=piece)
        else:
            carrying.heal(referee, piece, 1, "from the cocktail")


@frozen
class Keys(_InPlaceOfARoll):
    """Play The Keys Are Still In It, to drive along the streets in place of a roll."""

    card = Card.KEYS

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if piece.at in state.map.streets else "There is a car only on the street."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.driving = True
        turn.begin_move(referee, 2 * DRIVE_SQUARES if Skill.DRIVER in piece.skills else DRIVE_SQUARES)


@frozen
class Breather(_InPlaceOfARoll):
    """Play Breather, to gain two lives in place of a move."""

    card = Card.BREATHER

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return why_not_healable(piece)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        carrying.heal(referee, piece, 2, "by resting")
        walking.stop(referee.state, piece)


@frozen
class Breakthrough(_InOwnTurn):
    """Play Breakthrough, to try to open a passage to a neighbouring tile."""

    square: Square  # The passage comes out here.

    card, phases = Card.BREAKTHROUGH, (Phase.MOVE,)
    no_target = "There is no tile beside this one."

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if piece.at in state.passages:
            return "A passage starts here already."
        return moving.MovementAction.why_not_piece(state, piece)

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        """Yield a passage to the nearest square of each neighbouring tile, skipping jail cells and other passages."""
        for corner in state.map.corners:  # Each tile is known by its top left corner.
            exits = [
                at for at in state.map.tile(corner) if at not in state.passages and state.map[at] != CELL
            ]
            if exits and tiles_apart(corner, piece.at) == 1:
                nearest = min(exits, key=lambda at: abs(at.x - piece.at.x) + abs(at.y - piece.at.y))
                yield cls(piece.name, nearest)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self not in self.candidates(state, piece):
            return "It comes out on the nearest square of a tile that touches this one."
        return walking.why_kept_out(state, piece, piece.at, self.square)

    def check(self, state: State, piece: Human) -> Check | None:
        return moving.tunnel_check(piece)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        start = piece.at
        if moving.tunnel(referee, piece, self.square):
            referee.state.passages |= {start: self.square, self.square: start}


CARDS: list[type[PlayCard]] = [
    Adrenaline,
    Ammo,
    Breakthrough,
    Breather,
    Cocktail,
    Helicopter,
    Keys,
    *actions_for_cards(_Equip, ITEM_CARDS),
]
