"""The actions that use up an item on a room, a tile or a few squares."""

from collections.abc import Collection, Iterable
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.rules.checks import Check, at_least
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, listed
from zombienightmare.games.twilight.actions.base import HumanAction, with_cost
from zombienightmare.games.twilight.charts import AMOUNT, GUARDS_AND_DOGS, MAYOR, RISK, Card, Gear, Skill
from zombienightmare.games.twilight.rules import blasts, carrying, harm
from zombienightmare.games.twilight.state import Ask, Effect, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import centre, corner, tiles_apart
from zombienightmare.kit.actions import Preview

DYNAMITE_WOUNDS = 2


def tile_targets(state: State, human: Human) -> list[Square]:
    """Return a square near the middle of each tile, the nearest tile first."""
    # Each tile is known by its top left corner.
    middles = [min(state.map.tile(top_left), key=centre(top_left).distance) for top_left in state.map.corners]
    return sorted(middles, key=human.at.distance)


def why_no_tile(state: State, square: Square) -> str | None:
    return None if corner(square) in state.map.corners else "There is no tile there."


def _backfire(human: Human, wounds: int) -> None:
    """Wound a human with their own explosive, unless they are a Demolitions Expert."""
    if Skill.DEMOLITIONS not in human.skills:
        human.wounds += wounds


class SingleUse(HumanAction):
    """An action that uses up the item `gear`, to affect an area such as a room or a tile."""

    gear: ClassVar[Gear]
    indoors: ClassVar[bool] = False  # The item works only in a room.
    asks = (Ask.NOTHING, Ask.FIGHT)  # It is allowed in ordinary play, and when the human must fight.

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the menu lists this action, which it does while the human carries the item."""
        return piece.item(cls.gear) is not None

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if not piece.item(cls.gear):
            return f"{piece} has no {cls.gear.label}."
        return "That works only in a room." if cls.indoors and not state.map.is_floor(piece.at) else None

    def area(self, state: State, human: Human) -> Collection[Square]:
        """Return the squares that the item affects. By default they are the human's room."""
        return state.map.room(human.at)

    def preview(self, state: State) -> Preview:
        area = self.area(state, self.piece(state))
        chance, notes, _ = super().preview(state)  # The chance is empty if the item needs no roll.
        reached = counted(len(blasts.foes_in(state, area)), "foe")
        return Preview(chance or reached, [*notes, f"It reaches {reached}"], dict.fromkeys(area, "threat"))

    def perform(self, referee: Referee[State]) -> None:
        """Use the item up and apply its effect. Arrest the Mayor's escort if that kills a guard or a dog."""
        state, human = referee.state, self.piece(referee.state)
        guards_before = {foe.name for foe in state.zombies.values() if foe.breed in GUARDS_AND_DOGS}
        carrying.use_up(human, self.gear)
        self.effect(referee, human)
        killed_guards = guards_before - set(state.zombies)
        if killed_guards and human.is_with(MAYOR):
            harm.arrest(referee, human)  # The Mayor does not let her escort hurt security.


class _Explosive(SingleUse):
    """An item whose blast can hurt its user, and wounds any other human in its area."""

    cost: ClassVar[str]  # This says how it can hurt its user. It never hurts a Demolitions Expert.

    def preview(self, state: State) -> Preview:
        is_expert = Skill.DEMOLITIONS in self.piece(state).skills
        return with_cost(super().preview(state), "" if is_expert else self.cost)

    def danger(self, state: State, piece: Human) -> str | None:
        others = blasts.bystanders(state, piece, self.area(state, piece))
        return f"It would wound {listed(others)}." if others else None


@frozen
class Spill(SingleUse):
    """Spill the marbles, which pin the zombies in the human's room."""

    verb, label, gear, indoors = "spill", "Spill the marbles", Gear.MARBLES, True

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.add_effect(Card.MARBLES, piece.at, piece)
        referee.tell(f"{piece} spills marbles all over the room.", Tone.GOOD, actor=piece)


@frozen
class Ignite(SingleUse):
    """Light the molotov, which adds 2 to the human's attacks on foes in the room."""

    verb, label, gear, indoors = "ignite", "Light the molotov", Gear.MOLOTOV, True

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.effects.append(Effect(Card.MOLOTOV, piece.at, piece.name))
        referee.tell(f"{piece} sets the room alight.", Tone.GOOD, kind=EventKind.FIRE, actor=piece)
        referee.flash("blaze", self.area(referee.state, piece))


@frozen
class Throw(_Explosive):
    """Throw the grenade, which clears the human's room and wounds them."""

    verb, label, gear, indoors = "throw", "Throw the grenade", Gear.GRENADE, True
    cost = "It costs a life"

    def area(self, state: State, human: Human) -> Collection[Square]:
        return sorted(blasts.grenade_area(state.map, human.at))

    def danger(self, state: State, piece: Human) -> str | None:
        is_fatal = piece.lives == 1 and Skill.DEMOLITIONS not in piece.skills
        return f"It costs {piece}'s last life." if is_fatal else super().danger(state, piece)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        area = self.area(referee.state, piece)
        blasts.explode(referee, piece, area, walls=blasts.nearest_wall(referee.state.map, piece.at))
        _backfire(piece, wounds=1)


@frozen
class Blast(_Explosive):
    """Roll to set off the dynamite on three squares beside the human."""

    square: Square  # This is the middle one of the three squares.

    verb, label, gear = "blast", "Set off the dynamite", Gear.DYNAMITE
    cost = f"A failure costs {DYNAMITE_WOUNDS} lives"

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, square) for square in neighbours(piece.at))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        is_near = self.square.touches(piece.at) and self.square in state.map.tiles
        return None if is_near else "The middle of the blast is a square next to yours."

    def area(self, state: State, human: Human) -> Collection[Square]:
        direction = human.at.toward(self.square)
        assert direction
        return blasts.dynamite_area(state.map, human.at, direction)

    def check(self, state: State, piece: Human) -> Check:
        return at_least(RISK, 4)

    def danger(self, state: State, piece: Human) -> str | None:
        is_fatal = piece.lives <= DYNAMITE_WOUNDS and Skill.DEMOLITIONS not in piece.skills
        return f"A failure would kill {piece}." if is_fatal else super().danger(state, piece)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        area, needed = self.area(referee.state, piece), self.check(referee.state, piece)
        if referee.attempt(
            needed,
            f"{piece}'s fuse burns true.",
            f"The charge goes off in {piece}'s face.",
            at=self.square,
            failure_kind=EventKind.FIRE,
            actor=piece,
        ):
            adjacent = [square for square in area if piece.at.touches(square)]  # Only these can be breached.
            blasts.explode(referee, piece, area, walls=adjacent)
        else:
            _backfire(piece, DYNAMITE_WOUNDS)


@frozen
class _AtTile(SingleUse):
    """An action that aims an item at a whole tile. `square` may be any square of that tile."""

    square: Square

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, square) for square in tile_targets(state, piece))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return why_no_tile(state, self.square)


@frozen
class Mine(_AtTile):
    """Set off the minefield, which kills a die's worth of zombies on a tile's streets."""

    verb, label, gear = "mine", "Set off the minefield", Gear.MINEFIELD

    def area(self, state: State, human: Human) -> Collection[Square]:
        return [foe.at for foe in blasts.minefield_targets(state, human, self.square)]

    def effect(self, referee: Referee[State], piece: Human) -> None:
        nearest_first = blasts.minefield_targets(referee.state, piece, self.square)
        killed = nearest_first[: referee.dice.roll(AMOUNT)]
        blasts.kill(referee, piece, killed, area=[foe.at for foe in killed])


@frozen
class Launch(_AtTile):
    """Fire the rocket, which destroys everything on a tile."""

    verb, label, gear = "launch", "Fire the rocket", Gear.ROCKET

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if piece.at not in state.map.outdoors:
            return "It is fired only outdoors."
        if tiles_apart(piece.at, self.square) > 1:
            return "It reaches this tile and those around it."
        return super().why_not_target(state, piece)

    def area(self, state: State, human: Human) -> Collection[Square]:
        return state.map.tile(self.square)

    def danger(self, state: State, piece: Human) -> str | None:
        area = self.area(state, piece)
        living = [
            *(human for human in state.turn_order if human.at in area),
            *(ally for ally in state.waiting if ally.at in area),
        ]
        if living:
            return f"It would kill {listed(living)}."
        return "It would destroy tokens, and any ally under them." if set(area) & set(state.tokens) else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        blasts.destroy_tile(referee, piece, self.square)
