"""The rules for panic, freezing, calming, and Jennifer's insanity."""

from zombienightmare.core.rules.checks import Check, Needs, Term
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, listed
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.people import FAMILY, JEFF, JENNIFER, Nerve
from zombienightmare.games.fillibree.rules import pace
from zombienightmare.games.fillibree.rules.carrying import KEPT_IN_PANIC, drop_items
from zombienightmare.games.fillibree.rules.geometry import sees, zombies_beside
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human

TURNS_BEFORE_CALMING = 2


def panic_check(state: State, human: Human, *bonuses: Term) -> Check:
    """Return the roll that a human must pass to keep calm. `bonuses` are added to the dice, and so make it harder."""
    rating = ("panic rating", human.person.panic)
    return Check(dice.PANIC, Needs.BELOW, rating, (("setup", state.options.panic_modifier),), bonuses)


def calm_check(state: State, human: Human) -> Check:
    modifiers = (("comfort", human.comfort), ("setup", state.options.calm_modifier))
    return Check(dice.CALM, Needs.AT_MOST, ("calm rating", human.person.calm), modifiers)


def roll_panic(referee: Referee[State], human: Human, cause: str, *bonuses: Term) -> None:
    """Roll to see whether a human panics. `cause` is for the log, as in "at the wound". `bonuses` make panic likelier.

    A failed roll that is high enough freezes the human, unless it is Jeff. The frozen and the insane do not roll.
    """
    if human.nerve in (Nerve.FROZEN, Nerve.INSANE):
        return
    roll = referee.roll(panic_check(referee.state, human, *bonuses))
    if not roll.passed and roll.natural >= referee.state.options.freeze_on and human.name != JEFF:
        referee.tell(f"{human} freezes {cause}!", Tone.BAD, roll=roll, kind=EventKind.PANIC, target=human)
        _lose_nerve(referee, human, Nerve.FROZEN)
    elif human.nerve is Nerve.PANICKED:
        referee.tell(
            f"{human} is still panicked {cause}, but does not freeze.", Tone.QUIET, roll=roll, target=human
        )
    elif roll.passed:
        referee.tell(f"{human} keeps calm {cause}.", Tone.QUIET, roll=roll, target=human)
    else:
        referee.tell(f"{human} panics {cause}!", Tone.BAD, roll=roll, kind=EventKind.PANIC, target=human)
        _lose_nerve(referee, human, Nerve.PANICKED)


def _lose_nerve(referee: Referee[State], human: Human, nerve: Nerve) -> None:
    """Make a human panicked or frozen. They drop most of what they carry, and must wait before they can calm down."""
    human.nerve = nerve
    human.calms_from = referee.state.turn + TURNS_BEFORE_CALMING
    if nerve is Nerve.FROZEN:
        human.mp = human.pace = 0
    drop_items(referee, human, [item for item in human.carries if item not in KEPT_IN_PANIC])


def calm_one_level(human: Human) -> None:
    human.nerve = Nerve.PANICKED if human.nerve is Nerve.FROZEN else Nerve.CALM


def calming_step(referee: Referee[State]) -> None:
    """Roll to calm each panicked or frozen human who has waited long enough, and clear everyone's comfort bonus."""
    for human in referee.state.humans.values():
        if human.shaken and referee.state.turn >= human.calms_from:
            better = "stirs, and is now only panicked" if human.nerve is Nerve.FROZEN else "is calm again"
            check = calm_check(referee.state, human)
            passed, failed = f"{human} {better}.", f"{human} is still {human.nerve}."
            if referee.attempt(check, passed, failed, kind=EventKind.AID, target=human):
                calm_one_level(human)
        human.comfort = 0


def panic_step(referee: Referee[State]) -> None:
    """Roll for panic beside zombies, after a death, and when Jennifer sees her undead husband or son."""
    state = referee.state
    deaths = ("deaths", state.killed_this_turn)  # This is added to every panic roll in the step.
    for human in state.humans.values():
        if zombie_count := len(zombies_beside(state, human.at)):
            crowd = "a zombie" if zombie_count == 1 else counted(zombie_count, "zombie")
            roll_panic(referee, human, f"beside {crowd}", ("crowd", zombie_count - 1), deaths)
        if state.killed_this_turn:
            roll_panic(referee, human, "at the loss", deaths)
        if human.name == JENNIFER:
            family = [state.zombies[name] for name in FAMILY if name in state.zombies]
            if seen := [relative for relative in family if sees(state, human.at, relative.at)]:
                roll_panic(referee, human, f"at the sight of {listed(seen)}", ("both", len(seen) - 1), deaths)


def drive_jennifer_insane(referee: Referee[State]) -> None:
    """Add a die roll to Jennifer's turns of insanity, because her husband or son has been destroyed."""
    state = referee.state
    jennifer = state.humans.get(JENNIFER)
    if jennifer is None:
        return
    turns = referee.dice.roll(dice.INSANITY)
    jennifer.insanity += turns
    news = "Jennifer's grief deepens" if jennifer.nerve is Nerve.INSANE else "Jennifer is insane with grief"
    text = f"{news}: the zombies command her for {counted(jennifer.insanity, 'turn')}!"
    referee.tell(text, Tone.GRAVE, roll=f"rolled {turns}", kind=EventKind.PANIC, target=jennifer)
    if jennifer.nerve is not Nerve.INSANE:
        jennifer.nerve = Nerve.INSANE
        jennifer.finish()
        if state.step is Step.ZOMBIES:  # Their step is under way, so she gets a fresh move at once.
            pace.deal(referee, jennifer)


def wear_off_insanity(referee: Referee[State]) -> None:
    """Count down one turn of Jennifer's insanity. When it runs out, she freezes."""
    for human in referee.state.humans.values():
        if human.nerve is Nerve.INSANE:
            human.insanity -= 1
            if human.insanity == 0:
                referee.tell(
                    f"{human} comes to her senses, and freezes.", Tone.BAD, kind=EventKind.PANIC, target=human
                )
                _lose_nerve(referee, human, Nerve.FROZEN)
