"""The cards that are played on a rival, a tile or the zombies."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight.actions.area_attacks import tile_targets, why_no_tile
from zombienightmare.games.twilight.actions.cards.base import PlayCard, actions_for_cards
from zombienightmare.games.twilight.charts import WRONG_TURN_SQUARES, ZOMBIES_PLACED, Card, Gear
from zombienightmare.games.twilight.rules import harmful_cards, horde, walking
from zombienightmare.games.twilight.state import Scatter, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import corner
from zombienightmare.kit.actions import Preview


@frozen
class Lure(PlayCard):
    """Play Lure, to pick up two zombies and place them elsewhere."""

    card = Card.LURE

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if horde.liftable(state, piece) else "There is no zombie to lure."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        """Make the game ask the player which zombies to pick up, and where to put them."""
        count = min(2, len(horde.liftable(referee.state, piece)))
        referee.state.scatter = Scatter(by=piece.name, lift=count)


@frozen
class _PlaceZombies(PlayCard):
    """Play a card that brings new zombies, which its player then places anywhere in the town."""

    def effect(self, referee: Referee[State], piece: Human) -> None:
        harmful_cards.apply_to_place(referee, self.card, piece, piece.at)


@frozen
class _OnTile(PlayCard):
    """Play a card on the tile that holds `square`. Some such cards act only on the tile's building."""

    square: Square

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, square) for square in tile_targets(state, piece))

    def area(self, state: State) -> list[Square]:
        """Return the squares that the card affects: the building's floor, or else the whole tile."""
        if self.card in (Card.FULL_HOUSE, Card.SEEING_DOUBLE):
            return state.map.building(self.square)
        return state.map.tile(self.square)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return why_no_tile(state, self.square) or (None if self.area(state) else "That tile has no building.")

    def preview(self, state: State) -> Preview:
        return super().preview(state)._replace(marks=dict.fromkeys(self.area(state), "threat"))

    def effect(self, referee: Referee[State], piece: Human) -> None:
        harmful_cards.apply_to_place(referee, self.card, piece, corner(self.square))


@frozen
class _OnRival(PlayCard):
    """Play a harmful card on the player who is named by `target`."""

    target: str

    no_target = "There is no rival to play it on."

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        costs_a_life = cls.card is Card.BAD_DIRECTION
        return "That would cost the last life." if costs_a_life and piece.lives == 1 else None

    @classmethod
    def rivals(cls, state: State, human: Human) -> list[Human]:
        return [other for other in state.turn_order if other is not human]

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, rival.name) for rival in cls.rivals(state, piece))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return None if self.target in state.humans and self.target != piece.name else "Name another player."

    @property
    def choice(self) -> Gear | Square | None:
        """The item or square that the player named, if the card takes one."""
        return None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        if self.card is Card.BAD_DIRECTION:
            piece.lives -= 1  # This card costs its player a life.
        harmful_cards.strike(referee, self.card, piece, referee.state.humans[self.target], self.choice)


@frozen
class ButterFingers(_OnRival):
    """Play Butter Fingers, to make a rival drop an item or lose bullets."""

    item: Gear | None = None  # The rival drops this. The menu offers None if they have no items.

    card = Card.BUTTER_FINGERS

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for rival in cls.rivals(state, piece):
            kinds: list[Gear | None] = [*dict.fromkeys(item.kind for item in rival.items)]
            yield from (cls(piece.name, rival.name, kind) for kind in kinds or [None])

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if reason := super().why_not_target(state, piece):
            return reason
        if self.item and not state.humans[self.target].item(self.item):
            return f"They have no {self.item.label}."
        return None

    @property
    def choice(self) -> Gear | None:
        return self.item


@frozen
class WrongTurn(_OnRival):
    """Play Wrong Turn, to walk a rival to a nearby square."""

    square: Square

    card = Card.WRONG_TURN

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for rival in cls.rivals(state, piece):
            farthest_first = reversed(walking.routes(state, rival, WRONG_TURN_SQUARES))
            yield from (cls(piece.name, rival.name, at) for at in farthest_first)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if reason := super().why_not_target(state, piece):
            return reason
        if self.square == state.humans[self.target].at:
            return "They are there already."
        if self.square not in walking.routes(state, state.humans[self.target], WRONG_TURN_SQUARES):
            return f"That is not within {WRONG_TURN_SQUARES} steps, short of any lock, foe or token."
        return None

    @property
    def choice(self) -> Square:
        return self.square


ON_RIVALS = (Card.BAD_DIRECTION, Card.BLACKOUT, Card.NOT_DEAD, *harmful_cards.MOVE_CONDITIONS)
ON_TILES = (Card.OTHER_FOOD, Card.ENHANCED, Card.FULL_HOUSE, Card.SEEING_DOUBLE)
CARDS: list[type[PlayCard]] = [
    Lure,
    ButterFingers,
    WrongTurn,
    *actions_for_cards(_PlaceZombies, ZOMBIES_PLACED),
    *actions_for_cards(_OnTile, ON_TILES),
    *actions_for_cards(_OnRival, ON_RIVALS),
]
