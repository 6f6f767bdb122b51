"""The effects of the harmful cards, which a rival aims or which strike a team at random."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import at_least
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.charts import (
    RISK,
    SKILL,
    TO_KILL,
    VICTIM,
    WRONG_TURN_SQUARES,
    ZOMBIES_PLACED,
    Card,
    Gear,
    Skill,
)
from zombienightmare.games.twilight.rules import carrying, horde, walking
from zombienightmare.games.twilight.rules.random_choice import pick_named, pick_random
from zombienightmare.games.twilight.state import Phase, Scatter, State, Zone
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import corner, tile_title

# These wear off when a move ends.
MOVE_CONDITIONS = (Card.LED_ASTRAY, Card.COLD_FEET, Card.ROOTED, Card.SPRAIN)
PLACE_CARDS = (Card.ENHANCED, Card.FULL_HOUSE, Card.SEEING_DOUBLE, *ZOMBIES_PLACED)
# Each face passes the card this many seats to the left. A 5 misses everyone.
FREE_SPIN_SEATS = {1: -1, 2: -1, 3: 1, 4: 1, 6: 0}
CONDITION_TEXTS = {
    Card.LED_ASTRAY: "will not choose the way",
    Card.COLD_FEET: "will enter no building",
    Card.ROOTED: "cannot move",
    Card.SPRAIN: "will go half as far",
    Card.BLACKOUT: "will miss a turn",
}


def strike_at_random(referee: Referee[State], card: Card, drawer: Human) -> None:
    """Apply a harmful card that a team has drawn to a random player, or to a place near them."""
    state = referee.state
    victim = pick_named(referee, VICTIM, {human.name: human for human in state.turn_order})
    referee.tell(
        f"{drawer} draws {card.label}, and it falls on {victim}.", Tone.BAD, actor=drawer, target=victim
    )
    if card not in PLACE_CARDS:
        strike(referee, card, drawer, victim)
        return
    buildings = [at for at in state.map.corners if state.map.building(at)]
    at = victim.at
    if card in (Card.FULL_HOUSE, Card.SEEING_DOUBLE) and not state.map.building(at):
        at = min(buildings, key=corner(at).distance, default=at)  # These cards need a building.
    apply_to_place(referee, card, drawer, at)
    if scatter := state.scatter:  # The dice place these zombies, so no player is asked to.
        state.scatter = None
        scatter.tiles = scatter.tiles or [corner(at)]  # If the card allows any tile, use the victim's.
        free = horde.free_squares(state, scatter)
        count = min(scatter.left, len(free))
        _add_zombies(referee, [free.pop(pick_random(referee, range(len(free)))) for _ in range(count)])


def _add_zombies(referee: Referee[State], wanted: list[Square]) -> None:
    """Put a zombie on each of the wanted squares until the limit on zombies is reached, and log how many came."""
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


def _building_scatter(state: State, by: Human, at: Square) -> Scatter:
    """Return a request to place as many zombies in a building as it holds already."""
    floor = state.map.building(at)
    count = sum(foe.at in floor for foe in state.true_zombies())
    return Scatter(by.name, count, zone=Zone.INDOORS, tiles=sorted({corner(at), *map(corner, floor)}))


def apply_to_place(referee: Referee[State], card: Card, by: Human, at: Square) -> None:
    """Apply a card that acts on the tile or building at `at`, or on the whole town. `by` is the card's player.

    If that player is to choose where new zombies go, the request is left in `state.scatter`.
    """
    state = referee.state
    if card is Card.FULL_HOUSE:
        _add_zombies(referee, horde.free_squares(state, _building_scatter(state, by, at)))
    elif card is Card.SEEING_DOUBLE:
        state.scatter = _building_scatter(state, by, at)
    elif card in ZOMBIES_PLACED:
        state.scatter = Scatter(by.name, ZOMBIES_PLACED[card])
    else:  # The card is Enhanced Zombies or Alternate Food Source.
        state.add_effect(card, at, by)
        where = f"the {tile_title(name)}" if (name := state.map.name_at(at)) else "that tile"
        how = "grow harder to kill" if card is Card.ENHANCED else "lose their appetite"
        referee.tell(f"The zombies at {where} {how}.", at=at, actor=by)


def _roll_free_spin(referee: Referee[State], victim: Human) -> Human | None:
    """Roll Free Spin, a skill that can pass a harmful card on. Return whom the card strikes, or None for nobody."""
    order = referee.state.turn_order
    face = referee.dice.roll(SKILL)
    seats_along = FREE_SPIN_SEATS.get(face)
    struck = None if seats_along is None else order[(order.index(victim) + seats_along) % len(order)]
    if struck is victim:
        result = "fails"
    elif struck:
        result = f"passes it to {struck}"
    else:
        result = "shrugs it off"
    referee.tell(f"{victim}'s Free Spin {result}.", roll=f"rolled {face}", actor=victim)
    return struck


def strike(
    referee: Referee[State], card: Card, by: Human, aimed_at: Human, choice: Gear | Square | None = None
) -> None:
    """Apply a harmful card to a human, unless their Free Spin deflects it.

    `choice` is the item or square that the card's player named. Without one, the dice choose.
    """
    state = referee.state
    uses_free_spin = Skill.FREE_SPIN in aimed_at.skills and aimed_at.spins  # A player can turn the skill off.
    can_deflect = uses_free_spin and by is not aimed_at
    victim = _roll_free_spin(referee, aimed_at) if can_deflect else aimed_at
    choice = choice if victim is aimed_at else None  # A choice made for one victim does not apply to another.
    if victim is None:
        return
    if card is Card.BAD_DIRECTION:
        walking.put(state, victim, state.map.start)
        referee.tell(f"{victim} is back at the start.", Tone.BAD, actor=by, target=victim)
    elif card is Card.BUTTER_FINGERS:
        _fumble(referee, victim, choice if isinstance(choice, Gear) else None)
    elif card is Card.WRONG_TURN:
        routes = walking.routes(state, victim, WRONG_TURN_SQUARES)
        farthest = [at for at, route in routes.items() if len(route) == max(map(len, routes.values()))]
        walking.put(state, victim, choice if isinstance(choice, Square) else pick_random(referee, farthest))
        text = f"{victim} blunders off, and ends up {state.map.where(victim.at)}."
        referee.tell(text, Tone.BAD, actor=by, target=victim)
    elif card is Card.NOT_DEAD:
        _roll_to_keep_kills(referee, victim)
    else:
        _add_condition(referee, card, by, victim)


def _add_condition(referee: Referee[State], card: Card, by: Human, victim: Human) -> None:
    """Give a victim a card that stays with them until it wears off, such as a sprain that halves a move."""
    state = referee.state
    referee.tell(f"{victim} {CONDITION_TEXTS[card]}.", Tone.BAD, actor=by, target=victim)
    if card is Card.BLACKOUT or card not in victim.conditions:  # Each Blackout costs another turn.
        victim.conditions.append(card)
    if card is Card.LED_ASTRAY:
        victim.steered_by = "" if state.is_team else by.name  # In a team, the dice steer.
    elif victim is state.player and state.phase is Phase.MOVE:  # The card also shortens a move under way.
        state.moves = reduced_moves(state.moves, [card])  # These steps are left.
        state.rolled = reduced_moves(state.rolled, [card])  # The move began with these steps.


def reduced_moves(moves: int, conditions: list[Card]) -> int:
    """Return what is left of a move after Rooted or Sprain."""
    if Card.ROOTED in conditions:
        return 0
    return moves // 2 if Card.SPRAIN in conditions else moves


def _fumble(referee: Referee[State], victim: Human, kind: Gear | None) -> None:
    """Make a victim drop an item, at random if no kind is named. With no items, they lose two bullets."""
    if victim.items:
        item = victim.item(kind) or pick_random(referee, victim.items)
        carrying.drop(referee.state, victim, item)
        victim.fumbled = True
        referee.tell(f"{victim} drops the {item}.", Tone.BAD, target=victim)
    else:
        lost = min(2, victim.bullets)
        victim.bullets -= lost
        referee.tell(f"{victim} spills {counted(lost, 'bullet')}.", Tone.BAD, target=victim)


def _roll_to_keep_kills(referee: Referee[State], victim: Human) -> None:
    """Take two kills from a victim, unless they roll well enough to kill twice in a row."""
    needed = at_least(RISK, TO_KILL)
    success, failure = f"One of {victim}'s kills stays down.", f"One of {victim}'s kills stirs."
    if not all(referee.attempt(needed, success, failure, target=victim) for _ in range(2)):
        lost = min(2, victim.kills)
        victim.kills -= lost
        referee.tell(f"{victim} loses {counted(lost, 'kill')}.", Tone.BAD, target=victim)
