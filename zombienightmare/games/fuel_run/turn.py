"""Fuel Run's setup, and the parts of its round that need no decision."""

from zombienightmare.core.board.grid import Direction, Square, reading_order
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.charts import DECKS, FEWEST_ZOMBIES, FIRST_ZOMBIES, HAND_SIZE, KID, Card
from zombienightmare.games.fuel_run.state import End, Phase, State, Zombie, are_adjacent

CLEAR_ROWS = 2  # No zombie starts in this many bottom rows, so that none starts next to a human.


def set_up(referee: Referee[State]) -> None:
    """Deal each side its cards, and begin the setup phases."""
    for side, cards in DECKS.items():
        deck = list(cards)
        dealt = [referee.dice.deal(rules.CARD_DRAW, deck) for _ in range(HAND_SIZE)]
        referee.state.hand(side).extend(sorted(dealt))
    referee.state.phase = Phase.ARM


def why_no_zombie(state: State, square: Square) -> str | None:
    """Say why no zombie may be placed on a square, in setup or in spawning, or return None if one may."""
    if reason := state.why_taken(square):
        return reason
    if state.phase is Phase.SPAWNING:
        if not state.map.is_edge(square):
            return "Zombies spawn on the edge of the board."
        if state.has_token(square) or state.is_goo(square):
            return "That square is not empty."
        is_by_human = any(are_adjacent(square, human.at) for human in state.humans.values())
        return "That is next to a human." if is_by_human else None
    if state.map.rows_from_south(square) < CLEAR_ROWS:
        return "That would be next to where the humans start."
    if state.is_goo(square):
        return "No zombie starts in the goo."
    is_by_zombie = any(are_adjacent(square, zombie.at) for zombie in state.zombies.values())
    return "That is next to another zombie." if is_by_zombie else None


def why_no_token(state: State, square: Square) -> str | None:
    """Say why no token may be placed on a square, or return None if one may.

    A crawler token may lie on goo, but a scavenging token may not.
    """
    taken = state.has_token(square) or (state.phase is Phase.SCAVENGING and state.is_goo(square))
    return state.why_taken(square) or ("Something is already there." if taken else None)


def may_spawn(state: State) -> bool:
    """Return whether the pool has a zombie left, and the board has a square for it."""
    return bool(state.pool) and any(not why_no_zombie(state, square) for square in state.map.exits)


def may_burrow(state: State) -> bool:
    """Return whether the zombies have a crawler token left, and the board has a square for it."""
    return bool(state.crawler_tokens) and any(not why_no_token(state, square) for square in state.map.exits)


def after_spawn(referee: Referee[State]) -> None:
    """If the zombies have nothing left to place, go on to placing the humans (in setup) or to the round's clean-up."""
    state = referee.state
    if state.phase is Phase.MUSTER:  # This is setup, in which the humans are placed next.
        if len(state.zombies) >= FIRST_ZOMBIES or not may_spawn(state):
            state.phase = Phase.DEPLOY
        return
    if not may_spawn(state):  # Any spawns that are still due are lost.
        state.spawns = 0
    if not state.spawns and not may_burrow(state):
        clean_up(referee)


def end_human_turn(referee: Referee[State]) -> None:
    """Set how many zombies may act, reset the humans, advance the terror countdown, and begin the zombies' turn."""
    state = referee.state
    # Each human who acted lets more zombies act, unless Silence was played.
    activated = sum(human.activated for human in state.humans.values())
    humans_heard = 0 if state.played is Card.SILENCE else activated
    zombies_per_human = state.options.stirred
    state.allowance = max(FEWEST_ZOMBIES, zombies_per_human * humans_heard)
    state.active, state.played = "", None
    for human in state.humans.values():
        human.activated, human.spent, human.bonus, human.grabbed_by = False, 0, 0, ""
    if state.terror:  # The countdown has begun, and this many turns are left.
        state.terror -= 1
        if not state.terror:
            state.end = End.TERROR
            referee.tell("Terror takes the last of their time.", Tone.GRAVE)
            return
        referee.tell(f"Terror: {counted(state.terror, 'turn')} left.", Tone.BAD)
    state.phase = Phase.SCAVENGING
    if state.scavenging_pool and any(not why_no_token(state, square) for square in state.map.exits):
        state.drawn = referee.dice.deal(rules.POOL_DRAW, state.scavenging_pool)
    else:  # The zombies have no can to hide, or nowhere to hide one, so scavenging is skipped.
        hatch_crawlers(referee)


def uncovered_burrows(state: State) -> set[Square]:
    """Return the squares of the crawler tokens on which nobody stands."""
    return state.burrows - state.occupied()


def hatch_crawlers(referee: Referee[State]) -> None:
    """Turn each uncovered crawler token into a crawler while the pool lasts, and begin the zombies' movement."""
    state = referee.state
    for square in sorted(uncovered_burrows(state), key=reading_order):
        if state.pool:
            state.burrows.remove(square)
            text = f"A crawler drags itself out {state.where(square)}."
            rules.spawn_zombie(referee, Zombie(at=square, crawler=True), text, Tone.BAD)
    state.phase = Phase.MOVEMENT


def end_movement(referee: Referee[State]) -> None:
    """Reset the zombies for their next turn, and begin spawning."""
    state = referee.state
    state.phase, state.active = Phase.SPAWNING, ""
    for zombie in state.zombies.values():
        zombie.activated = zombie.turned = zombie.has_bitten = False
        zombie.spent, zombie.bonus, zombie.soaked = 0, 0, []
    after_spawn(referee)


def clean_up(referee: Referee[State]) -> None:
    """Turn the dying humans into zombies, then end the game or begin the next round."""
    state = referee.state
    for human in [human for human in state.humans.values() if human.is_dying]:
        state.remove(human)
        if human.fuel:
            state.fuel.append(human.at)
        if state.pool:
            zombie = Zombie(at=human.at, facing=Direction.S, risen_from=human.name)
            rules.spawn_zombie(referee, zombie, f"The {human} rises as a zombie.", Tone.GRAVE, victim=human)
        else:
            referee.tell(f"The {human} is dead.", Tone.GRAVE, kind=EventKind.DEATH, target=human)
    state.phase = Phase.HUMANS
    state.played, state.dodging = None, False  # The zombies' card, and any unused Dodge card, expire.
    state.spawns = 1  # One zombie spawns in every round, and shots or a card may add more.
    has_no_adults = state.humans.keys() <= {KID}  # Nobody is left who could carry the fuel.
    if state.gone and has_no_adults:  # `gone` is empty until some human has died or escaped.
        state.end = End.KID
    else:
        state.turn += 1
        referee.tell_turn(f"Turn {state.turn}")
