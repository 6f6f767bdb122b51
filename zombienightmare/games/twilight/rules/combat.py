"""Combat rolls, close and ranged, and what a kill is worth."""

from collections.abc import Iterator
from fractions import Fraction

from zombienightmare.core.rules.checks import Check, Needs, Roll, Term
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import sentence
from zombienightmare.games.twilight.charts import (
    AMOUNT,
    ATTACKS,
    CHIEF,
    CLUB,
    COMBAT,
    FIREFIGHTER,
    GUNS,
    MAYOR,
    ON_A_ZOMBIE,
    ON_AN_ADVERSARY,
    SEARCH,
    SHARPSHOOTERS,
    TO_KILL,
    WATCHERS,
    WEAPONS,
    Breed,
    Card,
    Find,
    Gear,
    Skill,
    Weapon,
)
from zombienightmare.games.twilight.rules import carrying, harm
from zombienightmare.games.twilight.state import Bout, State
from zombienightmare.games.twilight.state.pieces import Foe, Human, Item
from zombienightmare.games.twilight.state.town import CACHE, Goal


def ammunition(human: Human, gear: Gear | None) -> int:
    """Bullets or fuel for one attack. A gun is topped up with loose bullets, and with no weapon those alone count."""
    if gear is None:
        return human.bullets
    if not (item := human.item(gear)):
        return 0
    return min(WEAPONS[gear].magazine, item.charges + human.bullets) if gear in GUNS else item.charges


def expend(human: Human, gear: Gear | None, amount: int) -> None:
    if item := human.item(gear):
        own = min(item.charges, amount)
        item.charges, amount = item.charges - own, amount - own
    human.bullets -= amount


def weapon_of(human: Human, gear: Gear) -> Weapon | None:
    """What it is good for just now."""
    if gear not in WEAPONS or not human.item(gear):
        return None
    if gear in (*GUNS, Gear.CHAINSAW) and not ammunition(human, gear):
        return CLUB if gear is Gear.SHOTGUN else None
    return WEAPONS[gear]


def why_unusable(human: Human, gear: Gear | None) -> str | None:
    if gear is None or weapon_of(human, gear):
        return None
    if not human.item(gear):
        return f"{human} has no {gear.label}."
    return f"The {gear.label} is empty." if gear in WEAPONS else "That is no weapon."


def arms(human: Human) -> list[Gear | None]:
    return [*(gear for gear in WEAPONS if weapon_of(human, gear)), None]


def is_gun(human: Human, gear: Gear | None) -> bool:
    weapon = weapon_of(human, gear) if gear else None
    return bool(weapon and weapon.magazine)


def reach(human: Human, gear: Gear) -> int:
    weapon = weapon_of(human, gear)
    return weapon.range + (bool(weapon.magazine) and Skill.SNIPER in human.skills) if weapon else 0


def _bonuses(state: State, human: Human, gear: Gear | None, foe: Foe) -> Iterator[Term]:
    close = foe.at == human.at
    if gear and (weapon := weapon_of(human, gear)):
        yield gear.label, weapon.bonus
        if weapon.magazine:
            yield "Sharpshooter", SHARPSHOOTERS[gear] in human.skills
        else:
            yield "Martial Artist", close and Skill.MARTIAL_ARTIST in human.skills
    yield "molotov", 2 * any(fire.owner == human.name for fire in state.in_room(Card.MOLOTOV, foe.at))
    yield "firefighter", close and human.is_with(FIREFIGHTER)
    yield "the Chief", 2 * (human.is_with(CHIEF) and foe.breed not in WATCHERS)
    yield foe.title, -ATTACKS.get(foe.breed, 0)


def check(state: State, human: Human, gear: Gear | None, foe: Foe) -> Check:
    enhanced = foe.breed is Breed.ZOMBIE and state.on_tile(Card.ENHANCED, foe.at)
    bonuses = tuple((why, int(value)) for why, value in _bonuses(state, human, gear, foe))
    return Check(COMBAT, Needs.AT_LEAST, ("", TO_KILL), (("enhanced", int(enhanced)),), bonuses)


def _rerolls(human: Human, needed: Check) -> bool:
    return Skill.LUCK in human.skills and not needed.passes(1)


def chance(human: Human, needed: Check) -> Fraction:
    return needed.chance * (Fraction(7, 6) if _rerolls(human, needed) else 1)


def roll(referee: Referee[State], human: Human, needed: Check) -> Roll:
    result = referee.roll(needed)
    if result.natural == 1 and _rerolls(human, needed):
        referee.tell(f"{human}'s Luck turns a 1 into a second try.", Tone.QUIET, human.at, actor=human.name)
        return referee.roll(needed)
    return result


def bout_with(state: State, foe: Foe) -> Bout:
    return state.bout if state.bout.foe == foe.name else Bout(foe.name)


def attack(referee: Referee[State], human: Human, gear: Gear | None, foe: Foe, sprayed: int = 0) -> None:
    """A miss is left standing, for the player to make good or pay for."""
    state, ranged = referee.state, foe.at != human.at
    state.attacked = True
    bout = state.bout = bout_with(state, foe)
    bout.weapon, bout.begun, bout.ranged, bout.fired = gear, True, ranged, ranged + sprayed
    result = roll(referee, human, check(state, human, gear, foe))
    if gear is Gear.CHAINSAW or (ranged and gear in GUNS):
        expend(human, gear, 1)
    if result.passed:
        hit(referee, human, foe, result)
        return
    bout.missed, bout.short = True, result.check.target - result.check.bonus - result.natural
    human.wounds += not ranged
    referee.tell(
        f"{human} misses {foe.title}.",
        at=foe.at,
        roll=result,
        kind=EventKind.ATTACK,
        actor=human.name,
        target=foe.name,
    )


def spare(state: State, human: Human) -> int:
    """The bullets or fuel that could still go into the roll that has just missed."""
    gear = state.bout.weapon
    most = ammunition(human, gear)
    return min(most, WEAPONS[gear].magazine - state.bout.fired) if gear in GUNS else most


def make_good(referee: Referee[State], human: Human) -> None:
    if foe := harm.settle_miss(referee.state, human):
        hit(referee, human, foe)


def hit(referee: Referee[State], human: Human, foe: Foe, result: Roll | str = "") -> None:
    foe.lives -= 1
    if foe.lives:
        referee.tell(
            f"{human} hits {foe.title}: {carrying.lives(foe.lives)} to go.",
            Tone.GOOD,
            foe.at,
            result,
            kind=EventKind.ATTACK,
            actor=human.name,
            target=foe.name,
        )
    else:
        verb = "silences" if foe.breed is Breed.ALARM else "kills"
        referee.tell(
            f"{human} {verb} {foe.title}.",
            Tone.GOOD,
            foe.at,
            result,
            kind=EventKind.KILL,
            actor=human.name,
            target=foe.name,
        )
    referee.flash("blow" if foe.at == human.at else "shot", [foe.at])
    if not foe.lives:
        score(referee, human, foe)
    if foe.breed in WATCHERS and human.is_with(MAYOR):
        harm.arrest(referee, human)
    elif not foe.lives:
        _search(referee, human, foe)
    if referee.state.bout.ranged:
        referee.state.bout = Bout()


def score(referee: Referee[State], human: Human, foe: Foe) -> None:
    state = referee.state
    state.remove(foe)
    if state.bout.foe == foe.name:
        state.bout = Bout()
    if foe.breed is Breed.ZOMBIE:
        human.kills += 1
    elif foe.breed in (Breed.ADVERSARY, Breed.ALARM):
        human.earned += foe.strength
        referee.tell(
            sentence(f"{foe.title} was worth {foe.strength} VP."),
            Tone.GOOD,
            foe.at,
            actor=human.name,
            target=foe.name,
        )
    elif foe.breed in WATCHERS:
        human.fines += foe.strength
        referee.tell(
            f"Killing {foe.title} costs {human} {foe.strength} VP.",
            Tone.BAD,
            foe.at,
            actor=human.name,
            target=foe.name,
        )
    elif foe.breed is Breed.CHIEF:
        human.fines += 2 * CHIEF
        referee.tell(
            f"Killing an ally costs {human} {2 * CHIEF} VP.",
            Tone.GRAVE,
            foe.at,
            actor=human.name,
            target=foe.name,
        )


def _is_bare_cache(state: State, foe: Foe) -> bool:
    covered = (*state.tokens, *state.floor, *(ally.at for ally in state.waiting), *state.infested())
    return state.map[foe.at] == CACHE and foe.at not in covered


def _search(referee: Referee[State], human: Human, foe: Foe) -> None:
    state = referee.state
    if foe.breed in (Breed.ADVERSARY, *WATCHERS):
        chart = ON_AN_ADVERSARY
    elif foe.breed is Breed.ZOMBIE and foe.at == human.at and _is_bare_cache(state, foe):
        wanted = state.map.scenario.goal is Goal.SUPPLIES
        chart = {face: find for face, find in ON_A_ZOMBIE.items() if wanted or find is not Find.SUPPLIES}
    else:
        return
    rolls = [referee.dice.roll(SEARCH) for _ in range(1 + (Skill.SCAVENGER in human.skills))]
    finds = list(dict.fromkeys(chart[face] for face in rolls if face in chart))
    text = f"{human} searches the body{'' if finds else ', and finds nothing'}."
    referee.tell(
        text, Tone.QUIET, foe.at, f"rolled {' and '.join(map(str, rolls))}", actor=human.name, target=foe.name
    )
    if finds[1:] and Find.BOTH not in finds and not state.finds:
        state.finds = finds
    elif finds:
        collect(referee, human, Find.BOTH if Find.BOTH in finds else finds[0])


def collect(referee: Referee[State], human: Human, find: Find) -> None:
    if find is Find.SUPPLIES:
        referee.state.located = True
        carrying.receive(referee, human, Item(Gear.SUPPLIES))
    if find in (Find.BULLETS, Find.BOTH):
        carrying.gain_bullets(referee, human, referee.dice.roll(AMOUNT))
    if find in (Find.LIVES, Find.BOTH):
        carrying.heal(referee, human, referee.dice.roll(AMOUNT), "from the search")
