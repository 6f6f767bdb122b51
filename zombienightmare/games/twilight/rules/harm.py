"""The rules for wounds, death, and being shown out or arrested."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.twilight.charts import (
    CHIEF,
    EXPLOSIVES,
    MAYOR,
    SECURITY,
    STARTING_BULLETS,
    STARTING_LIVES,
    WEAPONS,
    Breed,
    Card,
    Gear,
)
from zombienightmare.games.twilight.rules import carrying, walking
from zombienightmare.games.twilight.state import Bout, End, Phase, State
from zombienightmare.games.twilight.state.pieces import Ally, Foe, Human, Rival
from zombienightmare.games.twilight.state.town import CELL, WINDOW, Goal


def settle_miss(state: State, human: Human) -> Foe | None:
    """Clear one of a human's pending wounds and any pending miss. Return the foe that was missed, if any."""
    human.wounds = max(0, human.wounds - 1)
    if human is not state.player or not state.bout.missed:
        return None
    foe = state.opponent(state.bout.foe)
    state.bout.missed = False
    state.bout.short = 0  # This was the number of points by which the roll missed.
    if state.bout.ranged or isinstance(foe, Rival):  # These fights end after one attack.
        state.bout = Bout()
    return foe


def suffer(referee: Referee[State], human: Human) -> None:
    """Make a human lose a life to one pending wound, and apply any death or arrest. A miss at an alarm costs 1 VP."""
    state = referee.state
    foe = settle_miss(state, human)  # This is None unless the wound comes from a miss in a fight.
    if foe and foe.breed is Breed.ALARM:
        human.fines += 1
        state.bout.may_leave = True
        referee.tell(f"The alarm rings on, and costs {human} 1 VP.", Tone.BAD, actor=foe, target=human)
        return
    human.lives -= 1
    hurt = f"{foe.noun} wounds {human}" if foe and not isinstance(foe, Rival) else f"{human} is wounded"
    text = f"{hurt}: {carrying.lives_text(human.lives)} left." if human.lives else f"{hurt}, fatally."
    referee.tell(sentence(text), Tone.BAD, kind=EventKind.WOUND, actor=foe, target=human)
    referee.flash("bite" if foe and foe.breed is Breed.ZOMBIE else "blow", [human.at])
    if not human.lives:
        die(referee, human, foe)
    elif foe and (is_facing_chief(state, human) or (foe.breed in SECURITY and human.is_with(MAYOR))):
        arrest(referee, human)  # The Chief or the Mayor orders it, at the first wound.
    elif foe and foe.breed in SECURITY:
        state.bout.may_leave = True  # The human may now be shown out instead of fighting on.


def die(referee: Referee[State], human: Human, killer: Human | Foe | None) -> None:
    """Kill a human and return them to the start, or end the game if their team has died too often."""
    state = referee.state
    kills_lost = (human.kills + 1) // 2  # This is half of them, rounded up.
    text = f"{human} dies, losing {counted(kills_lost, 'kill')} and every weapon."
    referee.tell(text, Tone.GRAVE, kind=EventKind.DEATH, actor=killer, target=human)
    carrying.leave_ally(referee, human)
    while supplies := human.item(Gear.SUPPLIES):
        carrying.drop(state, human, supplies)
    human.items = [item for item in human.items if item.kind not in (*WEAPONS, *EXPLOSIVES)]
    human.lives, human.bullets, human.wounds = STARTING_LIVES, STARTING_BULLETS, 0
    human.kills -= kills_lost
    walking.put(state, human, state.map.start)
    walking.stop(state, human)
    state.deaths += 1
    if state.respawns is not None and state.deaths > state.respawns:
        state.end = End.DEATHS
        state.victor = ""  # No human wins.
    else:
        referee.tell(f"{human} comes to at the start.", kind=EventKind.ARRIVAL, actor=human)


def lose_ally(referee: Referee[State], ally: Ally, blamed: Human) -> None:
    """Fine a human for an ally's death, and end the game if the scenario needed that ally."""
    fine = 2 * ally.number  # An ally's number is also how many lives they began with.
    blamed.fines += fine
    referee.tell(
        sentence(f"{ally} dies, which costs {blamed} {fine} VP."),
        Tone.GRAVE,
        ally.at or blamed.at,
        kind=EventKind.DEATH,
        actor=blamed,
    )
    if ally.number == MAYOR and referee.state.map.scenario.goal is Goal.MAYOR:
        referee.state.end = End.MAYOR


def chief_in_sight(state: State, human: Human) -> Ally | None:
    """Return the Chief if he is an ally, waiting or led by anyone, and a human can see him. Otherwise return None."""
    places: list[tuple[Ally | None, Square | None]] = [(ally, ally.at) for ally in state.waiting]
    places += [(leader.ally, leader.at) for leader in state.humans.values()]
    for ally, at in places:
        if ally and at and ally.number == CHIEF and state.map.sees(human.at, at):
            return ally
    return None


def is_facing_chief(state: State, human: Human) -> bool:
    return any(foe.breed is Breed.CHIEF for foe in state.foes_at(human.at))


def provoke(referee: Referee[State], human: Human, foe: Foe) -> None:
    """If the Chief sees a human attack security, turn him from an ally into a foe on that human's square."""
    state = referee.state
    if foe.breed not in SECURITY or human.is_with(MAYOR):  # He never turns on the Mayor's escort.
        return
    if not (chief := chief_in_sight(state, human)):
        return
    state.waiting = [ally for ally in state.waiting if ally is not chief]
    for other in state.humans.values():
        if other.ally is chief:
            other.ally = None
    attacker = state.add_zombie(Foe(at=human.at, breed=Breed.CHIEF, lives=chief.lives))
    referee.tell(
        f"The Chief turns on {human}.", Tone.BAD, kind=EventKind.ARRIVAL, actor=attacker, target=human
    )


def escort_out(referee: Referee[State], human: Human) -> None:
    """Put a human on the nearest square outdoors, and end their move."""
    state, town = referee.state, referee.state.map
    for foe in state.foes_at(human.at):
        if foe.breed in SECURITY:
            foe.quarry = ""  # It stops chasing anyone.
    any_distance = len(town.exits)  # This counts every square of the town, and no route is longer.
    nearest_first = town.routes(human.at, any_distance, lambda square: town[square] != WINDOW)
    outside = next((at for at in nearest_first if at in town.outdoors and at != human.at), town.start)
    walking.put(state, human, outside)
    walking.stop(state, human)
    referee.tell(f"{human} is shown out.", at=outside, target=human)


def arrest(referee: Referee[State], human: Human) -> None:
    """Take a human's items and ally, put them in a cell, and make them miss a turn."""
    state, cells = referee.state, referee.state.map.find(CELL)
    where = "locked in a cell" if cells else "marched back to the start"
    text = f"{human} is arrested, stripped of every item, and {where}."
    referee.tell(text, Tone.GRAVE, kind=EventKind.SEIZURE, target=human)
    carrying.leave_ally(referee, human)
    human.items = []
    human.conditions.append(Card.BLACKOUT)  # This is what makes them miss a turn.
    occupied = state.occupied()
    free_cells = [cell for cell in cells if cell not in occupied]
    destination = next(iter(free_cells or cells), state.map.start)  # There is no cell until one is laid.
    walking.put(state, human, destination)
    state.phase = Phase.OVER  # The turn ends, and not the game.
