"""Playing cards. Each card's name is its verb."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.checks import Check
from zombienightmare.core.events import Tone
from zombienightmare.core.grid import Square
from zombienightmare.core.words import listed
from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions import moving
from zombienightmare.games.twilight.actions.base import Act, why_not_now
from zombienightmare.games.twilight.actions.belongings import NO_DUPLICATES, why_unhurt
from zombienightmare.games.twilight.actions.defending import has_missed, is_only_noise
from zombienightmare.games.twilight.actions.ordnance import tile_targets, why_no_tile
from zombienightmare.games.twilight.charts import (
    AMMO,
    CROWDS,
    DETOUR,
    DRIVE,
    FACES,
    ITEM_CARDS,
    Card,
    Gear,
    Skill,
)
from zombienightmare.games.twilight.rules import carrying, combat, harm, horde, misfortune, walking
from zombienightmare.games.twilight.state import Ask, Human, Phase, Scatter, Source, State, Table
from zombienightmare.games.twilight.town import CELL, Town, corner, tiles_apart, title
from zombienightmare.kit.actions import Preview

RUSH = 2  # added to a blow by adrenaline
BARS = ("bar", "hotel")


def _why_not_inside(town: Town, human: Human, places: tuple[str, ...]) -> str | None:
    if town.name_at(human.at) in places and human.at not in town.outdoors:
        return None
    return f"That is played inside the {listed(map(title, places), 'or')}."


class PlayCard(Act):
    """By default at any time, in anyone's turn."""

    card: ClassVar[Card]
    asks: ClassVar[Sequence[Ask]] = (Ask.NOTHING, Ask.FIGHT, Ask.CUT_IN)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "card" in vars(cls) and "verb" not in vars(cls):
            cls.verb, cls.label = cls.card.value, cls.card.label

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        return cls.card in piece.hand

    @classmethod
    def barred(cls, state: State, piece: Human) -> str | None:
        """In this order, so that a refusal gives nothing of a secret hand away."""
        if not state.is_team and state.pending.human is not piece:
            return f"{piece} must cut in first."
        if cls.card not in piece.hand:
            return f"{piece} does not hold that card."
        if piece.played:
            return "One card a round is the limit."
        return cls.untimely(state, piece) or cls.hindrance(state, piece)

    @classmethod
    def untimely(cls, state: State, piece: Human) -> str | None:
        return why_not_now(state, cls.asks)

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        places = FACES[cls.card].places
        return _why_not_inside(state.map, piece, places) if places else None

    def preview(self, state: State) -> Preview:
        aside, notes, marks = super().preview(state)
        return Preview(aside, [FACES[self.card].text, *notes], marks)

    def perform(self, table: Table) -> None:
        human = self.piece(table.state)
        human.hand.remove(self.card)
        human.played, table.state.cutting_in = True, ""
        table.revealed |= not table.state.is_team
        table.tell(f"{human} plays {self.label}.", at=human.at)
        self.effect(table, human)


class _InOwnTurn(PlayCard):
    asks: ClassVar[Sequence[Ask]] = (Ask.NOTHING,)

    @classmethod
    def untimely(cls, state: State, piece: Human) -> str | None:
        return super(PlayCard, cls).untimely(state, piece)


class _InPlaceOfARoll(_InOwnTurn):
    phases = (Phase.AIM, Phase.READY)

    def perform(self, table: Table) -> None:
        if table.state.phase is Phase.AIM:
            turn.draw(table)
        if not self.refusal(table.state):  # a harmful card may have changed things
            super().perform(table)


@frozen
class _Equip(PlayCard):
    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        if piece.has_in_play(ITEM_CARDS[cls.card]):
            return NO_DUPLICATES
        return super().hindrance(state, piece)

    def effect(self, table: Table, piece: Human) -> None:
        carrying.receive(table, piece, carrying.found(table, ITEM_CARDS[self.card], Source.CARD), "now has")


@frozen
class Ammo(PlayCard):
    card = Card.AMMO

    def effect(self, table: Table, piece: Human) -> None:
        carrying.gain_bullets(table, piece, table.dice.roll(AMMO))


@frozen
class Helicopter(PlayCard):
    card = Card.HELICOPTER

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        if cls.card in piece.conditions:
            return NO_DUPLICATES
        return None if state.located else "The scenario's goal has not been found yet."

    def effect(self, table: Table, piece: Human) -> None:
        piece.conditions.append(self.card)


@frozen
class Adrenaline(_InOwnTurn):
    card, phases = Card.ADRENALINE, (Phase.MOVE,)
    asks = (Ask.NOTHING, Ask.WOUND)

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        if not piece.wounds:
            return "There is no move on foot to double." if state.driving or not state.rolled else None
        if not has_missed(state, piece) or combat.is_gun(piece, state.bout.weapon):
            return "It helps only hand to hand."
        can_hit = 0 < state.bout.short <= RUSH + combat.spare(state, piece)
        return None if can_hit else "Even that would not make it a hit."

    def effect(self, table: Table, piece: Human) -> None:
        state = table.state
        if not piece.wounds:
            state.moves += state.rolled
        elif state.bout.short <= RUSH:
            combat.make_good(table, piece)
        else:
            state.bout.short -= RUSH


@frozen
class Cocktail(PlayCard):
    card, verb, label = Card.MOLOTOV, "cocktail", "a cocktail"
    asks = (*PlayCard.asks, Ask.WOUND)

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        return Skill.BARTENDER in piece.skills and super().concerns(state, piece)

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        if Skill.BARTENDER not in piece.skills:
            return "That takes a Bartender."
        return _why_not_inside(state.map, piece, BARS) or (
            None if cls.numbs(state, piece) else why_unhurt(piece)
        )

    @classmethod
    def numbs(cls, state: State, human: Human) -> bool:
        return bool(human.wounds) and has_missed(state, human) and not is_only_noise(state, human)

    def preview(self, state: State) -> Preview:
        return Preview(notes=["Gain a life, or ignore a wound in a fight"])

    def effect(self, table: Table, piece: Human) -> None:
        if self.numbs(table.state, piece):
            harm.settle_miss(table.state, piece)
            table.tell(f"{piece} does not feel a thing.", Tone.GOOD, piece.at)
        else:
            carrying.heal(table, piece, 1, "from the cocktail")


@frozen
class Keys(_InPlaceOfARoll):
    card = Card.KEYS

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        return None if piece.at in state.map.streets else "There is a car only on the street."

    def effect(self, table: Table, piece: Human) -> None:
        table.state.driving = True
        turn.begin_move(table, DRIVE * (1 + (Skill.DRIVER in piece.skills)))


@frozen
class Breather(_InPlaceOfARoll):
    card = Card.BREATHER

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        return why_unhurt(piece)

    def effect(self, table: Table, piece: Human) -> None:
        carrying.heal(table, piece, 2, "by resting")
        walking.stop(table.state, piece)


@frozen
class Breakthrough(_InOwnTurn):
    square: Square

    card, phases = Card.BREAKTHROUGH, (Phase.MOVE,)
    no_target = "There is no tile beside this one."

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        return (
            "A passage starts here already."
            if piece.at in state.passages
            else moving.Stride.hindrance(state, piece)
        )

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        """It comes out on the nearest square of a tile."""
        for tile in state.map.corners:
            squares = [
                at for at in state.map.tile(tile) if at not in state.passages and state.map[at] != CELL
            ]
            if squares and tiles_apart(tile, piece.at) == 1:
                yield cls(
                    piece.name, min(squares, key=lambda at: abs(at.x - piece.at.x) + abs(at.y - piece.at.y))
                )

    def objection(self, state: State, piece: Human) -> str | None:
        if self not in self.candidates(state, piece):
            return "It comes out on the nearest square of a tile that touches this one."
        return walking.why_kept_out(state, piece, piece.at, self.square)

    def check(self, state: State, piece: Human) -> Check | None:
        return moving.tunnel_check(piece)

    def effect(self, table: Table, piece: Human) -> None:
        start = piece.at
        if moving.tunnel(table, piece, self.square):
            table.state.passages |= {start: self.square, self.square: start}


@frozen
class Lure(PlayCard):
    card = Card.LURE

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        return None if horde.liftable(state, piece) else "There is no zombie to lure."

    def effect(self, table: Table, piece: Human) -> None:
        table.state.scatter = Scatter(piece.name, lift=min(2, len(horde.liftable(table.state, piece))))


@frozen
class _Crowd(PlayCard):
    def effect(self, table: Table, piece: Human) -> None:
        misfortune.unleash(table, self.card, piece, piece.at)


@frozen
class _OnTile(PlayCard):
    square: Square

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, square) for square in tile_targets(state, piece))

    def area(self, state: State) -> list[Square]:
        in_building = self.card in (Card.FULL_HOUSE, Card.SEEING_DOUBLE)
        return (state.map.building if in_building else state.map.tile)(self.square)

    def objection(self, state: State, piece: Human) -> str | None:
        return why_no_tile(state, self.square) or (None if self.area(state) else "That tile has no building.")

    def preview(self, state: State) -> Preview:
        return super().preview(state)._replace(marks=dict.fromkeys(self.area(state), "threat"))

    def effect(self, table: Table, piece: Human) -> None:
        misfortune.unleash(table, self.card, piece, corner(self.square))


@frozen
class _OnRival(PlayCard):
    target: str

    no_target = "There is no rival to play it on."

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        return (
            "That would cost the last life." if cls.card is Card.BAD_DIRECTION and piece.lives == 1 else None
        )

    @classmethod
    def rivals(cls, state: State, human: Human) -> list[Human]:
        return [other for other in state.order if other is not human]

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, rival.name) for rival in cls.rivals(state, piece))

    def objection(self, state: State, piece: Human) -> str | None:
        return None if self.target in state.humans and self.target != piece.name else "Name another player."

    @property
    def choice(self) -> Gear | Square | None:
        return None

    def effect(self, table: Table, piece: Human) -> None:
        piece.lives -= self.card is Card.BAD_DIRECTION
        misfortune.strike(table, self.card, piece, table.state.humans[self.target], self.choice)


@frozen
class ButterFingers(_OnRival):
    item: Gear | None = None

    card = Card.BUTTER_FINGERS

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for rival in cls.rivals(state, piece):
            kinds: list[Gear | None] = [*dict.fromkeys(item.kind for item in rival.items)]
            yield from (cls(piece.name, rival.name, kind) for kind in kinds or [None])

    def objection(self, state: State, piece: Human) -> str | None:
        if reason := super().objection(state, piece):
            return reason
        return (
            f"They have no {self.item.label}."
            if self.item and not state.humans[self.target].item(self.item)
            else None
        )

    @property
    def choice(self) -> Gear | None:
        return self.item


@frozen
class WrongTurn(_OnRival):
    square: Square

    card = Card.WRONG_TURN

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for rival in cls.rivals(state, piece):
            yield from (
                cls(piece.name, rival.name, at) for at in reversed(walking.routes(state, rival, DETOUR))
            )

    def objection(self, state: State, piece: Human) -> str | None:
        if reason := super().objection(state, piece):
            return reason
        if self.square == state.humans[self.target].at:
            return "They are there already."
        reached = self.square in walking.routes(state, state.humans[self.target], DETOUR)
        return None if reached else f"That is not within {DETOUR} steps, short of any lock, foe or token."

    @property
    def choice(self) -> Square:
        return self.square


def _alike(kind: type[PlayCard], cards: Iterable[Card]) -> list[type[PlayCard]]:
    """A command for each of several cards that are played in one way."""
    return [type(card.name.title(), (kind,), {"card": card, "__slots__": ()}) for card in cards]


ON_RIVALS = (Card.BAD_DIRECTION, Card.BLACKOUT, Card.NOT_DEAD, *misfortune.ON_THE_MOVE)
ON_TILES = (Card.OTHER_FOOD, Card.ENHANCED, Card.FULL_HOUSE, Card.SEEING_DOUBLE)
CARDS: list[type[PlayCard]] = [
    *(Adrenaline, Ammo, Breakthrough, Breather, ButterFingers, Cocktail, Helicopter, Keys, Lure, WrongTurn),
    *_alike(_Equip, ITEM_CARDS),
    *_alike(_Crowd, CROWDS),
    *_alike(_OnTile, ON_TILES),
    *_alike(_OnRival, ON_RIVALS),
]


@frozen
class Discard(Act):
    card: Card

    verb, label, key = "discard", "Discard a card", "z"
    phases = (Phase.READY, Phase.MOVE, Phase.SHAMBLE)
    no_target = "The hand is empty."

    @classmethod
    def out_of_phase(cls, state: State) -> str | None:
        return None if state.phase in cls.phases else "A discard comes after the draw."

    @classmethod
    def hindrance(cls, state: State, piece: Human) -> str | None:
        return "One discard a turn is the limit." if state.discarded else None

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, card) for card in dict.fromkeys(piece.hand))

    def objection(self, state: State, piece: Human) -> str | None:
        return None if self.card in piece.hand else f"{piece} does not hold that card."

    def effect(self, table: Table, piece: Human) -> None:
        piece.hand.remove(self.card)
        table.state.discarded = True
        table.tell(f"{piece} discards {self.card.label}.", Tone.QUIET)


@frozen
class CutIn(Act):
    """Nobody is ever asked whether they would like to; a player says so, and is handed the screen."""

    verb, label, key = "cut-in", "Cut in, to play a card", "c"

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        return not state.is_team and state.pending.human is not piece

    @classmethod
    def barred(cls, state: State, piece: Human) -> str | None:
        if not cls.concerns(state, piece):
            return "There is no need: just play the card."
        if piece.played or not piece.hand:
            return "One card a round is the limit." if piece.played else "The hand is empty."
        return why_not_now(state, [Ask.NOTHING, Ask.FIGHT])

    def effect(self, table: Table, piece: Human) -> None:
        table.state.cutting_in = piece.name
