"""Combat rolls, close and ranged, and what a kill is worth.

A bout is the active player's fight with one foe. Close combat can take many rolls, but a shot takes one.
"""

from collections.abc import Iterator
from fractions import Fraction

from zombienightmare.core.rules.checks import Check, Needs, Roll, Term
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.twilight.charts import (
    ADVERSARY_FINDS,
    AMOUNT,
    CHIEF,
    CLUB,
    COMBAT,
    COMBAT_PENALTIES,
    FIREFIGHTER,
    GUARDS_AND_DOGS,
    GUNS,
    MAYOR,
    SEARCH,
    SHARPSHOOTERS,
    TO_KILL,
    WEAPONS,
    ZOMBIE_FINDS,
    Breed,
    Card,
    Find,
    Gear,
    Skill,
    Weapon,
)
from zombienightmare.games.twilight.rules import carrying, harm
from zombienightmare.games.twilight.state import Bout, State
from zombienightmare.games.twilight.state.pieces import Foe, Human, Item, Rival
from zombienightmare.games.twilight.state.town import CACHE, Goal


def ammunition(human: Human, gear: Gear | None) -> int:
    """Return the bullets or fuel that a human has for one attack with a weapon.

    A gun is topped up with loose bullets. With no weapon, only the loose bullets count.
    """
    if gear is None:
        return human.bullets
    if not (item := human.item(gear)):
        return 0
    return min(WEAPONS[gear].magazine, item.charges + human.bullets) if gear in GUNS else item.charges


def expend(human: Human, gear: Gear | None, amount: int) -> None:
    """Spend bullets or fuel, first from the weapon and then from the human's loose bullets."""
    if item := human.item(gear):
        from_weapon = min(item.charges, amount)
        item.charges -= from_weapon
        amount -= from_weapon
    human.bullets -= amount


def ammunition_text(gear: Gear | None, amount: int) -> str:
    return counted(amount, "charge" if gear is Gear.CHAINSAW else "bullet")


def weapon_of(human: Human, gear: Gear | None) -> Weapon | None:
    """Return the figures of a human's weapon, or None if they cannot use it now. An empty shotgun is a club."""
    if gear is None or gear not in WEAPONS or not human.item(gear):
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


def usable_weapons(human: Human) -> list[Gear | None]:
    """Return the weapons that a human can use now, followed by None for fighting without one."""
    return [*(gear for gear in WEAPONS if weapon_of(human, gear)), None]


def is_gun(human: Human, gear: Gear | None) -> bool:
    weapon = weapon_of(human, gear)
    return bool(weapon and weapon.magazine)  # Only a gun has a magazine.


def reach(human: Human, gear: Gear) -> int:
    """Return the range in squares of a human's weapon, or 0 if it is no use at a distance."""
    if not (weapon := weapon_of(human, gear)):
        return 0
    return weapon.range + 1 if is_gun(human, gear) and Skill.SNIPER in human.skills else weapon.range


def _bonuses(state: State, human: Human, gear: Gear | None, foe: Foe) -> Iterator[Term]:
    """Yield the name of each thing that can change a combat roll, with how much it adds. True stands for 1."""
    close = foe.at == human.at
    if gear and (weapon := weapon_of(human, gear)):
        yield gear.label, weapon.bonus
        if weapon.magazine:  # It is a gun.
            yield "Sharpshooter", SHARPSHOOTERS[gear] in human.skills
        else:
            yield "Martial Artist", close and Skill.MARTIAL_ARTIST in human.skills
    has_fire = any(fire.owner == human.name for fire in state.in_room(Card.MOLOTOV, foe.at))
    yield "molotov", 2 if has_fire else 0
    yield "firefighter", close and human.is_with(FIREFIGHTER)
    yield "the Chief", 2 if human.is_with(CHIEF) and foe.breed not in GUARDS_AND_DOGS else 0
    yield foe.title, -COMBAT_PENALTIES.get(foe.breed, 0)


def check(state: State, human: Human, gear: Gear | None, foe: Foe) -> Check:
    """Return the check that a human must pass to hit a foe with a weapon."""
    enhanced = foe.breed is Breed.ZOMBIE and state.on_tile(Card.ENHANCED, foe.at)
    harder_by = (("enhanced", 1),) if enhanced else ()
    bonuses = tuple((why, int(value)) for why, value in _bonuses(state, human, gear, foe))
    return Check(COMBAT, Needs.AT_LEAST, base=("", TO_KILL), modifiers=harder_by, bonuses=bonuses)


def _can_reroll_a_one(human: Human, needed: Check) -> bool:
    return Skill.LUCK in human.skills and not needed.passes(1)


def chance(human: Human, needed: Check) -> Fraction:
    """Return the probability that a human passes a combat check, counting the reroll for Luck."""
    chance_of_reroll = Fraction(1, 6) if _can_reroll_a_one(human, needed) else 0
    return needed.chance * (1 + chance_of_reroll)  # The reroll has the same chance as the first roll.


def roll(referee: Referee[State], human: Human, needed: Check) -> Roll:
    """Roll a combat check, and roll a 1 again if the human has Luck."""
    result = referee.roll(needed)
    if result.natural == 1 and _can_reroll_a_one(human, needed):
        referee.tell(f"{human}'s Luck turns a 1 into a second try.", Tone.QUIET, actor=human)
        return referee.roll(needed)
    return result


def bout_with(state: State, foe: Foe) -> Bout:
    """Return the fight in progress with a foe, or else a new `Bout`, which is not stored in the state."""
    return state.bout if state.bout.foe == foe.name else Bout(foe.name)


def attack(referee: Referee[State], human: Human, gear: Gear | None, foe: Foe, sprayed: int = 0) -> None:
    """Roll one attack on a foe. A miss is left pending in `state.bout`, with a pending wound if it was close combat.

    `sprayed` is the number of bullets that the same burst has already fired at other foes.
    """
    state = referee.state
    ranged = foe.at != human.at
    state.attacked = True
    bout = state.bout = bout_with(state, foe)
    bout.weapon, bout.ranged = gear, ranged
    bout.begun = True  # The first attack fixes the weapon for the rest of the fight.
    bout.fired = sprayed + (1 if ranged else 0)  # This limits the bullets that can be added to a miss.
    result = roll(referee, human, check(state, human, gear, foe))
    if gear is Gear.CHAINSAW or (ranged and gear in GUNS):  # In close combat, a gun's roll uses no bullet.
        expend(human, gear, 1)
    if result.passed:
        hit(referee, human, foe, result)
        return
    bout.missed = True
    bout.short = result.check.target - (result.natural + result.check.bonus)  # The roll lacked these points.
    if not ranged:
        human.wounds += 1
    tell_miss(referee, human, foe, result)


def tell_miss(referee: Referee[State], human: Human, foe: Foe, result: Roll) -> None:
    referee.tell(f"{human} misses {foe.noun}.", roll=result, kind=EventKind.ATTACK, actor=human, target=foe)
    _flash_if_ranged(referee, human, foe)


def _flash_if_ranged(referee: Referee[State], human: Human, foe: Foe) -> None:
    if foe.at != human.at:
        referee.flash_shot(human.at, foe.at)


def spare_ammunition(state: State, human: Human) -> int:
    """Return the bullets or fuel that could still be added to the roll that has just missed.

    One attack can use no more than a gun's magazine, counting the bullets that it has already fired.
    """
    gear = state.bout.weapon
    most = ammunition(human, gear)
    return min(most, WEAPONS[gear].magazine - state.bout.fired) if gear in GUNS else most


def turn_miss_into_hit(referee: Referee[State], human: Human) -> None:
    """Cancel a human's pending miss and its wound, and hit the foe instead. The caller pays any cost."""
    if foe := harm.settle_miss(referee.state, human):
        hit(referee, human, foe)


def hit(referee: Referee[State], human: Human, foe: Foe, result: Roll | str = "") -> None:
    """Take a life from a foe, and apply any kill, search or arrest that follows. `result` is the roll, for the log.

    A rival gets a pending wound instead, so that they can still block it.
    """
    if isinstance(foe, Rival):
        referee.state.humans[foe.name].wounds += 1
        referee.state.bout = Bout()
        text = f"{human} hits {foe}."
        referee.tell(text, Tone.BAD, roll=result, kind=EventKind.ATTACK, actor=human, target=foe)
        _flash_if_ranged(referee, human, foe)
        return
    foe.lives -= 1
    if foe.lives:
        text = f"{human} hits {foe.noun}: {carrying.lives_text(foe.lives)} to go."
    else:
        verb = "silences" if foe.breed is Breed.ALARM else "kills"
        text = f"{human} {verb} {foe.noun}."
    kind = EventKind.ATTACK if foe.lives else EventKind.KILL
    referee.tell(text, Tone.GOOD, roll=result, kind=kind, actor=human, target=foe)
    _flash_if_ranged(referee, human, foe)
    if foe.lives:
        referee.flash("blow", [foe.at])
    else:
        score(referee, human, foe)
    if foe.breed in GUARDS_AND_DOGS and human.is_with(MAYOR):
        harm.arrest(referee, human)  # The Mayor does not let her escort hurt security.
    elif not foe.lives:
        search(referee, human, foe)
    if referee.state.bout.ranged:  # A shot starts no lasting fight, even if the foe survives.
        referee.state.bout = Bout()


def score(referee: Referee[State], human: Human, foe: Foe) -> None:
    """Remove a dead foe, and give its killer the points or the fine for it."""
    state = referee.state
    state.remove(foe)
    if state.bout.foe == foe.name:
        state.bout = Bout()
    if foe.breed is Breed.ZOMBIE:
        human.kills += 1
    elif foe.breed in (Breed.ADVERSARY, Breed.ALARM):
        human.earned += foe.strength  # A foe's strength is how many lives it began with.
        text = sentence(f"{foe.title} was worth {foe.strength} VP.")
        referee.tell(text, Tone.GOOD, actor=human, target=foe)
    elif foe.breed in GUARDS_AND_DOGS:
        human.fines += foe.strength
        text = f"Killing {foe.title} costs {human} {foe.strength} VP."
        referee.tell(text, Tone.BAD, actor=human, target=foe)
    elif foe.breed is Breed.CHIEF:
        fine = 2 * CHIEF  # An ally's death costs twice their number, and `CHIEF` is his number.
        human.fines += fine
        referee.tell(f"Killing an ally costs {human} {fine} VP.", Tone.GRAVE, actor=human, target=foe)


def _is_bare_cache(state: State, foe: Foe) -> bool:
    """Return whether a foe died on a '?' square that has nothing else on it."""
    covered = (*state.tokens, *state.floor, *(ally.at for ally in state.waiting), *state.foe_squares())
    return state.map[foe.at] == CACHE and foe.at not in covered


def search(referee: Referee[State], human: Human, foe: Foe) -> None:
    """Roll to search a dead foe's body, and give the human the find. A Scavenger may be asked to choose one of two.

    Adversaries, guards and dogs are searched. So is a zombie that died in close combat on a bare '?' square.
    """
    state = referee.state
    if foe.breed in (Breed.ADVERSARY, *GUARDS_AND_DOGS):
        chart = ADVERSARY_FINDS
    elif foe.breed is Breed.ZOMBIE and foe.at == human.at and _is_bare_cache(state, foe):
        chart = ZOMBIE_FINDS
        if state.map.scenario.goal is not Goal.SUPPLIES:
            chart = {face: find for face, find in chart.items() if find is not Find.SUPPLIES}
    else:
        return
    tries = 2 if Skill.SCAVENGER in human.skills else 1
    rolls = [referee.dice.roll(SEARCH) for _ in range(tries)]
    finds = list(dict.fromkeys(chart[face] for face in rolls if face in chart))
    text = f"{human} searches the body{'' if finds else ', and finds nothing'}."
    referee.tell(text, Tone.QUIET, roll=f"rolled {' and '.join(map(str, rolls))}", actor=human, target=foe)
    has_a_choice = len(finds) > 1 and Find.BOTH not in finds  # `BOTH` includes whatever else was rolled.
    if has_a_choice and not state.finds:  # Only one such choice can be pending at a time.
        state.finds = finds  # The player is asked which to keep.
    elif finds:
        collect(referee, human, Find.BOTH if Find.BOTH in finds else finds[0])


def collect(referee: Referee[State], human: Human, find: Find) -> None:
    """Give a human what the search of a body has found."""
    if find is Find.SUPPLIES:
        referee.state.located = True  # Supplies are the scenario's goal, which now counts as found.
        carrying.receive(referee, human, Item(Gear.SUPPLIES))
    if find in (Find.BULLETS, Find.BOTH):
        carrying.gain_bullets(referee, human, referee.dice.roll(AMOUNT))
    if find in (Find.LIVES, Find.BOTH):
        carrying.heal(referee, human, referee.dice.roll(AMOUNT), "from the search")
