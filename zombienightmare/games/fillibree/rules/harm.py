"""The rules for wounds, death, and the other ways of leaving the game."""

from fractions import Fraction

from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.state import Status
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import Item, Pile
from zombienightmare.games.fillibree.charts.people import FAMILY, Wound
from zombienightmare.games.fillibree.rules import nerves, pace
from zombienightmare.games.fillibree.rules.carrying import arms_can_carry, arms_can_wield, drop_items
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Departure, End, Human, Piece

WOUND_CHART = dict(enumerate(Wound, start=1))


def chance_wound_kills(human: Human) -> Fraction:
    """Return the chance that the next wound kills: a head wound or second torso wound. Hurt limbs are rerolled."""
    fatal_faces = 2 if Wound.TORSO in human.wounds else 1
    return Fraction(fatal_faces, len(Wound) - human.hurt_arms - human.hurt_legs)


def wound(referee: Referee[State], human: Human, cause: Piece | str) -> None:
    """Roll on the wound chart for a human, who may die of it. `cause` is the attacker, "The glass" or "The drop"."""
    attacker, subject = (None, cause) if isinstance(cause, str) else (cause, cause.title)
    rolls = [referee.dice.roll(dice.WOUND)]
    # Roll again for a limb that is already wounded. A second torso wound stands, and kills.
    while (place := WOUND_CHART[rolls[-1]]) in human.wounds and place is not Wound.TORSO:
        rolls.append(referee.dice.roll(dice.WOUND))
    roll = f"rolled {', then '.join(map(str, rolls))}"
    if place is Wound.HEAD or place in human.wounds:
        blow = "a head wound" if place is Wound.HEAD else "a second torso wound"
        referee.tell(
            f"{subject} kills {human} with {blow}, {places.where(referee.state, human.at)}.",
            Tone.GRAVE,
            roll=roll,
            kind=EventKind.DEATH,
            actor=attacker,
            target=human,
        )
        _die(referee, human, End.WOUNDS)
        return
    text = f"{subject} wounds {human} in the {place.label}."
    referee.tell(text, Tone.BAD, roll=roll, kind=EventKind.WOUND, actor=attacker, target=human)
    human.wounds.append(place)
    drop_items(referee, human, [item for item in human.carries if not arms_can_carry(human, item)])
    if human.equipped and not arms_can_wield(human, human.equipped):
        referee.tell(f"{human} can no longer wield the {human.equipped.label}.", actor=human)
        human.equipped = None
    pace.slow_down(referee, human, place)
    nerves.roll_panic(referee, human, "at the wound")


def destroy(referee: Referee[State], piece: Piece, end: End) -> None:
    """Take a dead piece off the board. The caller logs the death. Losing Harold or Elden drives Jennifer insane."""
    if isinstance(piece, Human):
        _die(referee, piece, end)
        return
    referee.state.remove(piece)
    referee.state.zombies_gone[piece.name] = Status.DEAD
    if piece.name in FAMILY:  # These two zombies were Jennifer's husband and son.
        nerves.drive_jennifer_insane(referee)


def kill_outright(
    referee: Referee[State], piece: Piece, end: End, fate: str, killer: str | None = None
) -> None:
    """Kill a piece with no roll, and log its death. `fate` follows its name in the log, as in "is run over"."""
    tone, kind = (Tone.GRAVE, EventKind.DEATH) if isinstance(piece, Human) else (Tone.GOOD, EventKind.KILL)
    referee.tell(
        f"{piece.title} {fate} {places.where(referee.state, piece.at)}.",
        tone,
        kind=kind,
        actor=killer,
        target=piece,
    )
    destroy(referee, piece, end)


def _die(referee: Referee[State], human: Human, end: End) -> None:
    """Drop all of a dead human's belongings in their square, and take the human out of the game."""
    while Item.WORN_GEAR in human.carries:
        human.carries.turn_into(Item.WORN_GEAR, Item.GEAR)
    drop_items(referee, human, list(human.carries))
    depart(referee, human, end)


def depart(referee: Referee[State], human: Human, end: End) -> None:
    """Take a human out of the game, along with whatever they still carry."""
    referee.state.remove(human)
    human.carries, human.equipped = Pile(), None
    referee.state.departed[human.name] = Departure(
        human, end, referee.state.turn, will_rise=end is End.WOUNDS
    )
