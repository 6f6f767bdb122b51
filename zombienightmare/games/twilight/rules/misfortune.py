"""The harmful cards: aimed by a rival, or in a team by the dice."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import at_least
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.charts import (
    CROWDS,
    DETOUR,
    RISK,
    SKILL,
    TO_KILL,
    VICTIM,
    Breed,
    Card,
    Gear,
    Skill,
)
from zombienightmare.games.twilight.rules import carrying, horde, walking
from zombienightmare.games.twilight.rules.random_choice import any_of, by_name
from zombienightmare.games.twilight.state import Phase, Scatter, State, Zone
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import corner, title

ON_THE_MOVE = (Card.LED_ASTRAY, Card.COLD_FEET, Card.ROOTED, Card.SPRAIN)  # these wear off when a move ends
ON_A_PLACE = (Card.ENHANCED, Card.FULL_HOUSE, Card.SEEING_DOUBLE, *CROWDS)
SPINS = {1: -1, 2: -1, 3: 1, 4: 1, 6: 0}  # seats onward; play passes to the left. A 5 misses everyone
OMENS = {
    Card.LED_ASTRAY: "will not choose the way",
    Card.COLD_FEET: "will enter no building",
    Card.ROOTED: "cannot move",
    Card.SPRAIN: "will go half as far",
    Card.BLACKOUT: "will miss a turn",
}


def strike_at_random(referee: Referee[State], card: Card, drawer: Human) -> None:
    state = referee.state
    victim = by_name(referee, VICTIM, {human.name: human for human in state.order})
    referee.tell(
        f"{drawer} draws {card.label}, and it falls on {victim}.",
        Tone.BAD,
        victim.at,
        actor=drawer.name,
        target=victim.name,
    )
    if card not in ON_A_PLACE:
        strike(referee, card, drawer, victim)
        return
    buildings = [at for at in state.map.corners if state.map.building(at)]
    elsewhere = card in (Card.FULL_HOUSE, Card.SEEING_DOUBLE) and not state.map.building(victim.at)
    at = min(buildings, key=corner(victim.at).distance, default=victim.at) if elsewhere else victim.at
    unleash(referee, card, drawer, at)
    if scatter := state.scatter:
        scatter.tiles, state.scatter = scatter.tiles or [corner(at)], None
        free = horde.free_squares(state, scatter)
        chosen = [free.pop(any_of(referee, range(len(free)))) for _ in range(min(scatter.left, len(free)))]
        _add_zombies(referee, chosen)


def _add_zombies(referee: Referee[State], wanted: list[Square]) -> None:
    zombies = horde.add(referee.state, wanted)
    squares = [zombie.at for zombie in zombies]
    referee.tell(
        f"That makes {counted(len(squares), 'more zombie')}.",
        Tone.BAD,
        next(iter(squares), None),
        kind=EventKind.ARRIVAL if zombies else EventKind.OTHER,
        actor=zombies[0].name if len(zombies) == 1 else None,
    )
    referee.flash("smash", squares)


def indoors(state: State, by: Human, at: Square) -> Scatter:
    """As many again as are in the building."""
    floor = state.map.building(at)
    count = sum(foe.breed is Breed.ZOMBIE and foe.at in floor for foe in state.zombies.values())
    return Scatter(by.name, count, zone=Zone.INDOORS, tiles=sorted({corner(at), *map(corner, floor)}))


def unleash(referee: Referee[State], card: Card, by: Human, at: Square) -> None:
    state = referee.state
    if card is Card.FULL_HOUSE:
        _add_zombies(referee, horde.free_squares(state, indoors(state, by, at)))
    elif card is Card.SEEING_DOUBLE:
        state.scatter = indoors(state, by, at)
    elif card in CROWDS:
        state.scatter = Scatter(by.name, CROWDS[card])
    else:
        state.add_effect(card, at, by)
        where = f"the {title(name)}" if (name := state.map.name_at(at)) else "that tile"
        how = "grow harder to kill" if card is Card.ENHANCED else "lose their appetite"
        referee.tell(f"The zombies at {where} {how}.", at=at, actor=by.name)


def _spin(referee: Referee[State], victim: Human) -> Human | None:
    order, face = referee.state.order, referee.dice.roll(SKILL)
    struck = order[(order.index(victim) + SPINS[face]) % len(order)] if face in SPINS else None
    result = "fails" if struck is victim else f"passes it to {struck}" if struck else "shrugs it off"
    referee.tell(f"{victim}'s Free Spin {result}.", at=victim.at, roll=f"rolled {face}", actor=victim.name)
    return struck


def strike(
    referee: Referee[State], card: Card, by: Human, aimed_at: Human, choice: Gear | Square | None = None
) -> None:
    """`choice` is the item or square that the card's player named. Without one, the dice choose."""
    state = referee.state
    victim = (
        _spin(referee, aimed_at) if Skill.FREE_SPIN in aimed_at.skills and by is not aimed_at else aimed_at
    )
    choice = choice if victim is aimed_at else None
    if victim is None:
        return
    if card is Card.BAD_DIRECTION:
        walking.put(state, victim, state.map.start)
        referee.tell(
            f"{victim} is back at the start.", Tone.BAD, victim.at, actor=by.name, target=victim.name
        )
    elif card is Card.BUTTER_FINGERS:
        _fumble(referee, victim, choice if isinstance(choice, Gear) else None)
    elif card is Card.WRONG_TURN:
        ways = walking.routes(state, victim, DETOUR)
        farthest = [at for at, way in ways.items() if len(way) == max(map(len, ways.values()))]
        walking.put(state, victim, choice if isinstance(choice, Square) else any_of(referee, farthest))
        referee.tell(
            f"{victim} blunders to {victim.at}.", Tone.BAD, victim.at, actor=by.name, target=victim.name
        )
    elif card is Card.NOT_DEAD:
        _recount(referee, victim)
    else:
        _afflict(referee, card, by, victim)


def _afflict(referee: Referee[State], card: Card, by: Human, victim: Human) -> None:
    state = referee.state
    referee.tell(f"{victim} {OMENS[card]}.", Tone.BAD, victim.at, actor=by.name, target=victim.name)
    if card is Card.BLACKOUT or card not in victim.conditions:
        victim.conditions.append(card)
    if card is Card.LED_ASTRAY:
        victim.steered_by = "" if state.is_team else by.name
    elif victim is state.player and state.phase is Phase.MOVE:
        state.moves, state.rolled = hobbled(state.moves, [card]), hobbled(state.rolled, [card])


def hobbled(moves: int, conditions: list[Card]) -> int:
    return 0 if Card.ROOTED in conditions else moves // 2 if Card.SPRAIN in conditions else moves


def _fumble(referee: Referee[State], victim: Human, kind: Gear | None) -> None:
    if victim.items:
        item = victim.item(kind) or any_of(referee, victim.items)
        carrying.drop(referee.state, victim, item)
        victim.fumbled = True
        referee.tell(f"{victim} drops the {item}.", Tone.BAD, victim.at, target=victim.name)
    else:
        victim.bullets -= (lost := min(2, victim.bullets))
        referee.tell(f"{victim} spills {counted(lost, 'bullet')}.", Tone.BAD, victim.at, target=victim.name)


def _recount(referee: Referee[State], victim: Human) -> None:
    needed = at_least(RISK, TO_KILL)
    if not all(
        referee.attempt(needed, victim.at, "One stays down.", "One stirs.", target=victim.name)
        for _ in range(2)
    ):
        victim.kills -= (lost := min(2, victim.kills))
        referee.tell(f"{victim} loses {counted(lost, 'kill')}.", Tone.BAD, victim.at, target=victim.name)
