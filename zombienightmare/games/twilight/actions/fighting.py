"""The actions that attack a foe or avoid a fight."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check, at_least
from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, percent, sentence
from zombienightmare.games.twilight.actions.base import HumanAction
from zombienightmare.games.twilight.charts import GUARDS_AND_DOGS, MAYOR, SECURITY, SKILL, Breed, Gear, Skill
from zombienightmare.games.twilight.rules import combat, harm
from zombienightmare.games.twilight.state import Ask, Bout, Phase, State
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.kit.actions import Preview, absent, whereabouts

TALKING_SKILLS = {Breed.DOG: Skill.ANIMAL_FRIENDLY, Breed.GUARD: Skill.BLATHER}
PLENTY_OF_BULLETS = 3  # More than this does not make a weapon a better choice.
HIGHEST_ROLL_SHOWN_OUT, ROLL_TO_BE_IGNORED = 3, 6  # After a roll between these, a talker must fight.


def odds(state: State, human: Human, gear: Gear | None, foe: Foe) -> Preview:
    """Return the preview of an attack: the chance to hit, with notes on the roll and on any fine for a kill."""
    needed = combat.check(state, human, gear, foe)
    chance = combat.chance(human, needed)
    notes = [needed.odds]
    if chance != needed.chance:  # The human's Luck makes the difference.
        notes.append("A 1 is rolled again")
    if foe.breed in GUARDS_AND_DOGS:
        notes.append(f"A kill costs {foe.strength} VP")
    return Preview(percent(chance), notes)


def _arrest_warning(state: State, human: Human, foe: Foe) -> str | None:
    """Warn a human if attacking a guard, a dog or an alarm could get them arrested."""
    if foe.breed not in SECURITY:
        return None
    if human.is_with(MAYOR):
        return "At the first blood, the Mayor will order an arrest." if foe.breed in GUARDS_AND_DOGS else None
    chief = harm.chief_in_sight(state, human)
    return "The Chief will fight too, and one wound means arrest." if chief else None


@frozen
class Fight(HumanAction):
    """Attack the foe on the human's square, with a weapon or without."""

    weapon: Gear | None = None

    verb, label, key, shortcut = "fight", "Fight", "f", "f"
    asks = (Ask.FIGHT, Ask.NOTHING)
    without = "No weapon"

    @classmethod
    def opponent(cls, state: State, human: Human) -> Foe | None:
        """Return the foe that a human would fight, if any. It may be a guard or dog that the Mayor called off."""
        if foe := state.foe:
            return foe
        if not human.is_with(MAYOR):
            return None
        return next((foe for foe in state.foes_at(human.at) if foe.breed in GUARDS_AND_DOGS), None)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if cls.opponent(state, piece) else "There is nothing here to fight."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        """Return an attack with each usable weapon, the best first.

        The highest bonus is best. A tie goes to the weapon with more bullets, since those can turn a miss into a hit.
        The chainsaw's fuel could too, but it is worth saving and so does not count.
        """
        foe = cls.opponent(state, piece)
        assert foe

        def worth(gear: Gear | None) -> tuple[int, int]:
            """Return a weapon's sort key: its bonus against this foe, and then its spare bullets."""
            bullets = 0 if gear is Gear.CHAINSAW else combat.ammunition(piece, gear)
            return combat.check(state, piece, gear, foe).bonus, min(bullets, PLENTY_OF_BULLETS)

        best_first = sorted(combat.usable_weapons(piece), key=worth, reverse=True)
        return (cls(piece.name, gear) for gear in best_first)

    def foe(self, state: State) -> Foe:
        foe = self.opponent(state, self.piece(state))
        assert foe
        return foe

    def why_not_target(self, state: State, piece: Human) -> str | None:
        """Say why this weapon cannot be used. A fight's first weapon may be replaced only if it is empty or lost."""
        bout = combat.bout_with(state, self.foe(state))
        is_switching = bout.begun and bout.weapon is not self.weapon
        if is_switching:
            first_weapon_still_works = combat.why_unusable(piece, bout.weapon) is None
            if first_weapon_still_works:
                return "One weapon a fight is the limit."
        return combat.why_unusable(piece, self.weapon)

    def preview(self, state: State) -> Preview:
        human = self.piece(state)
        chance, notes, _ = odds(state, human, self.weapon, self.foe(state))
        spare = combat.ammunition(human, self.weapon)  # These could be spent to turn a miss into a hit.
        if self.weapon is Gear.CHAINSAW:
            spare -= 1
            notes = [*notes, "It burns a charge"]
        spare_text = combat.ammunition_text(self.weapon, spare)
        price = "1 VP" if self.foe(state).breed is Breed.ALARM else "a life"
        miss = f"A miss costs {price}" + (f", unless {spare_text} can make it up" if spare else "")
        return Preview(chance, [*notes, miss])

    def danger(self, state: State, piece: Human) -> str | None:
        return _arrest_warning(state, piece, self.foe(state))

    def effect(self, referee: Referee[State], piece: Human) -> None:
        foe = self.foe(referee.state)
        harm.provoke(referee, piece, foe)
        combat.attack(referee, piece, self.weapon, foe)


class _Ranged(HumanAction):
    """An attack from a distance. A turn allows only one, before its cards are drawn."""

    phases = (Phase.AIM,)
    no_target = "Nothing is in range and in sight."

    @classmethod
    def out_of_phase(cls, state: State) -> str | None:
        return None if state.phase is Phase.AIM else "A ranged attack comes only at the start of a turn."

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if state.is_contested(piece):
            return "Not with a foe on the square."
        return "A turn that began with a fight or a shot has no more shots." if state.attacked else None

    @classmethod
    def targets(cls, state: State, human: Human, gear: Gear) -> list[Foe]:
        """Return the foes and rivals within a weapon's range, the nearest first. Sight is not checked."""
        reach = combat.reach(human, gear)
        foes = [foe for foe in state.opponents() if 0 < foe.at.distance(human.at) <= reach] if reach else []
        return sorted(foes, key=lambda foe: foe.at.distance(human.at))

    def why_no_shot(self, state: State, human: Human, gear: Gear, target: str) -> str | None:
        """Say why a human's weapon cannot reach the piece named `target`, or return None if it can."""
        if not state.piece(target):
            return absent(target)
        if not (foe := state.opponent(target)):
            return "Only a foe or, cut-throat, a rival is a target."
        if not (reach := combat.reach(human, gear)):
            if gear is Gear.SHOTGUN and human.item(gear):
                return "The shotgun is empty."
            return combat.why_unusable(human, gear) or f"The {gear.label} is no use at a distance."
        if not 0 < foe.at.distance(human.at) <= reach:
            return f"The {gear.label}'s range is {counted(reach, 'square')}."
        return None if state.map.sees(human.at, foe.at) else "That is out of sight."


@frozen
class Shoot(_Ranged):
    """Attack a foe at a distance, with a gun or a thrown knife."""

    weapon: Gear
    target: str

    verb, label, key, shortcut = "shoot", "Shoot", "f", "f"

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the menu lists this action, which it does while the human has a usable ranged weapon."""
        return any(gear and combat.reach(piece, gear) for gear in combat.usable_weapons(piece))

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        weapons = filter(None, combat.usable_weapons(piece))
        return (
            cls(piece.name, gear, foe.name) for gear in weapons for foe in cls.targets(state, piece, gear)
        )

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return self.why_no_shot(state, piece, self.weapon, self.target)

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)

    def preview(self, state: State) -> Preview:
        chance, notes, _ = odds(state, self.piece(state), self.weapon, self.victim(state))
        cost = "A miss loses the knife" if self.weapon is Gear.KNIFE else "1 bullet"
        return Preview(chance, [*notes, cost])

    def victim(self, state: State) -> Foe:
        victim = state.opponent(self.target)
        assert victim
        return victim

    def danger(self, state: State, piece: Human) -> str | None:
        return _arrest_warning(state, piece, self.victim(state))

    def effect(self, referee: Referee[State], piece: Human) -> None:
        """Roll the attack. A thrown knife lands on the target's square if it hits, and is lost if it misses."""
        state, foe = referee.state, self.victim(referee.state)
        knife = piece.item(Gear.KNIFE)
        harm.provoke(referee, piece, foe)
        combat.attack(referee, piece, self.weapon, foe)
        if self.weapon is Gear.KNIFE and knife and knife in piece.items:
            piece.items.remove(knife)
            if state.bout.missed:
                state.bout = Bout()  # Nothing can turn a missed throw into a hit.
                referee.tell(f"{piece}'s knife is lost.", Tone.BAD, foe.at, actor=piece)
            else:
                state.floor.setdefault(foe.at, []).append(knife)


@frozen
class Spray(_Ranged):
    """Fire the SMG at `target` and at `others` beside it. With no `others`, fire at as many as the bullets allow."""

    target: str
    others: tuple[str, ...] = ()

    verb, label, key = "spray", "Spray", "y"

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, foe.name) for foe in cls.targets(state, piece, Gear.SMG))

    def beside(self, state: State, human: Human) -> list[Foe]:
        """Return the foes next to the target that the human can see."""
        target_at = state.zombies[self.target].at
        adjacent = (foe for foe in state.zombies.values() if foe.at.touches(target_at))
        return [foe for foe in adjacent if state.map.sees(human.at, foe.at)]

    def other_targets(self, state: State, human: Human) -> list[Foe]:
        """Return the foes who are fired at besides the target. One bullet is kept back for the target itself."""
        spare = combat.ammunition(human, Gear.SMG) - 1
        named = [state.zombies[name] for name in self.others]
        return named or self.beside(state, human)[:spare]

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.target in state.humans:
            return "A spray is aimed at a foe."
        if reason := self.why_no_shot(state, piece, Gear.SMG, self.target):
            return reason
        beside = {foe.name for foe in self.beside(state, piece)}
        has_repeats = len(set(self.others)) < len(self.others)
        if not beside or has_repeats or not beside.issuperset(self.others):
            return "The others must be next to the target and in sight, and each named once."
        bullets_needed = max(2, 1 + len(self.others))  # A spray has at least two targets.
        return None if combat.ammunition(piece, Gear.SMG) >= bullets_needed else "Each target takes a bullet."

    def preview(self, state: State) -> Preview:
        human = self.piece(state)
        chance, notes, _ = odds(state, human, Gear.SMG, state.zombies[self.target])
        others = self.other_targets(state, human)
        return Preview(chance, [*notes, f"{len(others) + 1} bullets"], {foe.at: "threat" for foe in others})

    def danger(self, state: State, piece: Human) -> str | None:
        foes = state.zombies[self.target], *self.other_targets(state, piece)
        return next(filter(None, (_arrest_warning(state, piece, foe) for foe in foes)), None)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        """Shoot at the other foes, and then at the target. Only a miss at the target can be turned into a hit."""
        state = referee.state
        others = self.other_targets(state, piece)
        for foe in others:
            harm.provoke(referee, piece, foe)
            result = combat.roll(referee, piece, combat.check(state, piece, Gear.SMG, foe))
            combat.expend(piece, Gear.SMG, 1)
            if result.passed:
                combat.hit(referee, piece, foe, result)
            else:
                combat.tell_miss(referee, piece, foe, result)
            if state.phase is not Phase.AIM:  # The human has been arrested.
                return
        target = state.zombies[self.target]
        harm.provoke(referee, piece, target)
        combat.attack(referee, piece, Gear.SMG, target, sprayed=len(others))


class _Evasion(HumanAction):
    """A way to get out of a fight."""

    asks = (Ask.FIGHT,)

    @classmethod
    def foe(cls, state: State) -> Foe:
        assert state.foe
        return state.foe

    @classmethod
    def why_too_late(cls, state: State) -> str | None:
        """Refuse if the player has already attacked this foe, or tried to talk or sneak past it."""
        bout = combat.bout_with(state, cls.foe(state))
        return "That can be tried once, before any blow." if bout.parleyed or bout.begun else None

    def note_attempt(self, state: State) -> Foe:
        """Use up the fight's one try at talking or sneaking out of it, and return the foe."""
        foe = self.foe(state)
        state.bout = combat.bout_with(state, foe)
        state.bout.parleyed = True
        return foe


@frozen
class Leave(_Evasion):
    """Let security show the human out of the building."""

    verb, label, key = "leave", "Be shown out", "l"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        """Say why the human cannot leave. Security allows it after a wound, or at once if the Chief is watching."""
        foe = cls.foe(state)
        if foe.breed not in SECURITY or harm.is_facing_chief(state, piece):
            return "There is no retreat from this fight."
        if harm.chief_in_sight(state, piece) or combat.bout_with(state, foe).may_leave:
            return None
        return "Security shows you out only after a wound."

    def preview(self, state: State) -> Preview:
        return Preview(notes=["You are put outside the nearest door, and the move ends"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        harm.escort_out(referee, piece)


@frozen
class Talk(_Evasion):
    """Roll to talk a guard or a dog out of a fight."""

    verb, label, key = "talk", "Talk your way out", "t"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if TALKING_SKILLS.get(cls.foe(state).breed) not in piece.skills:
            return "It takes Blather to talk to a guard, and Animal Friendly to a dog."
        return cls.why_too_late(state)

    def preview(self, state: State) -> Preview:
        return Preview(notes=["1-3: shown out unhurt. 4-5: a fight. 6: ignored"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        """Roll the die. After a low roll the human is led outside unhurt. After a 6 the foe ignores them."""
        foe = self.note_attempt(referee.state)
        face = referee.dice.roll(SKILL)
        if face <= HIGHEST_ROLL_SHOWN_OUT:
            result = "is won over"
        elif face == ROLL_TO_BE_IGNORED:
            result = "loses interest"
        else:
            result = "is not fooled"
        referee.tell(sentence(f"{foe.title} {result}."), roll=f"rolled {face}", actor=piece, target=foe)
        if face <= HIGHEST_ROLL_SHOWN_OUT:
            harm.escort_out(referee, piece)
        elif face == ROLL_TO_BE_IGNORED:
            referee.state.ignored.append(foe.name)
            foe.quarry = ""  # If an alarm had set the foe on someone, it gives up the chase.


@frozen
class Sneak(_Evasion):
    """Roll to make a zombie ignore the human, with the Poor Hygiene skill."""

    verb, label, key = "sneak", "Pass for a zombie", "s"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if Skill.POOR_HYGIENE not in piece.skills or cls.foe(state).breed is not Breed.ZOMBIE:
            return "That takes Poor Hygiene, and fools only a zombie."
        return cls.why_too_late(state)

    def check(self, state: State, piece: Human) -> Check:
        return at_least(SKILL, 4)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        foe = self.note_attempt(referee.state)
        needed = self.check(referee.state, piece)
        if referee.attempt(
            needed,
            f"The zombie takes {piece} for its own kind.",
            f"The zombie is too hungry for {piece} to fool it.",
            actor=piece,
            target=foe,
        ):
            referee.state.ignored.append(foe.name)
