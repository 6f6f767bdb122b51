"""What follows each command without a choice, so that nobody is asked a question with one answer."""

from copy import copy

from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions import cards, defending, fighting, items, moving
from zombienightmare.games.twilight.actions.base import HumanAction
from zombienightmare.games.twilight.actions.cards.base import why_not_inside
from zombienightmare.games.twilight.charts import CARD_FACES, Card, Gear
from zombienightmare.games.twilight.rules import goals, horde, tokens, walking
from zombienightmare.games.twilight.rules.random_choice import pick_random
from zombienightmare.games.twilight.state import ACTING, Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human, Item

REMEDIES: tuple[type[HumanAction], ...] = (  # These can answer a miss or a wound.
    defending.Spend,
    cards.Adrenaline,
    defending.Dodge,
    items.Heal,
    cards.Cocktail,
    defending.Shield,
)


def run_until_choice(referee: Referee[State]) -> None:
    """Advance the game until a player has a choice to make, or the game ends."""
    state = referee.state
    goals.check_progress(referee)
    while not state.end and _advance(referee):
        goals.check_progress(referee)
    if state.end:
        goals.pay_out(referee)


def _advance(referee: Referee[State]) -> bool:
    """Do the next thing that needs no choice, and return whether there was one."""
    state = referee.state
    ask, human = state.pending
    if ask in (Ask.WOUND, Ask.MISS) and not _may_have_remedy(state, human):
        defending.Suffer(human.name).perform(referee)
    elif ask is Ask.SCATTER and _is_all_placed(state):
        state.scatter = None
    elif ask is Ask.NOTHING:
        return _advance_turn(referee, state.player)
    else:  # The pending question needs a player's answer.
        return False
    return True


def _may_have_remedy(state: State, human: Human) -> bool:
    """Return whether a human may have an action that answers their wound or miss, so that the game must ask them.

    Pausing only for a useful card would reveal that card, so a secret hand is assumed to hold every useful card.
    """
    if state.concealing and human.hand:
        state, human = copy(state), copy(human)  # The imagined hand must not reach the real state.
        human.hand = [kind.card for kind in REMEDIES if issubclass(kind, cards.PlayCard)]
        state.humans = state.humans | {human.name: human}
    return any(kind.possible(state, human) for kind in REMEDIES)


def _is_all_placed(state: State) -> bool:
    """Return whether the placing of zombies is over: none is left to pick up, and none is left to place or has room."""
    if not (scatter := state.scatter):
        return True
    if scatter.lift:  # Some zombies must still be picked up.
        return False
    return not scatter.left or not horde.free_squares(state, scatter)


def _advance_turn(referee: Referee[State], human: Human) -> bool:
    """Do the next automatic part of the active player's turn, and return whether there was one."""
    state, phase = referee.state, referee.state.phase
    is_steered_by_dice = Card.LED_ASTRAY in human.conditions and not human.steered_by
    has_zombies_to_move = phase is Phase.SHAMBLE and state.shambles and any(horde.shamblers(state))
    if phase in ACTING and human.at in state.tokens and not state.is_contested(human):
        tokens.turn_over(referee, human)
    elif phase is Phase.AIM and not _might_shoot(state, human):
        turn.draw(referee)
    elif phase is Phase.MOVE and state.moves and is_steered_by_dice:
        _step_at_random(referee, human)
    elif phase is Phase.STOPPED:  # The player has stopped walking.
        turn.end_move(referee)
    elif phase is Phase.OVER or (phase is Phase.SHAMBLE and not has_zombies_to_move):
        turn.end_turn(referee)
    else:
        return False
    return True


def _might_shoot(state: State, human: Human) -> bool:
    """Return whether a human has a shot, or could have one by first taking a weapon or playing a card.

    Pausing only for a useful card would reveal that card, so a secret hand is assumed to hold every useful card.
    """
    if fighting.Shoot.why_not_at_all(state, human):
        return False

    def can_play(card: Card) -> bool:
        may_hold = card in human.hand or (state.concealing and bool(human.hand))
        if not may_hold or human.played:  # A human may play only one card a round.
            return False
        return why_not_inside(state.map, human, CARD_FACES[card].places) is None

    # A human who has just been made to drop something here may pick nothing up.
    obtainable = [] if human.fumbled else [item.kind for item in state.floor.get(human.at, ())]
    if can_play(Card.SHOTGUN):
        obtainable.append(Gear.SHOTGUN)
    if can_play(Card.AMMO):  # It would load any gun that the human carries.
        obtainable += [item.kind for item in human.items]
    state, armed = copy(state), copy(human)  # Try the shot on a copy who holds every obtainable item, loaded.
    state.humans = state.humans | {human.name: armed}
    armed.items = [*human.items, *(Item(kind, charges=1) for kind in obtainable)]
    return fighting.Shoot.possible(state, armed)


def _step_at_random(referee: Referee[State], human: Human) -> None:
    """Take one random step for a human who is Led Astray, or end their movement if no step is possible."""
    if ways := list(walking.steps_from(referee.state, human)):
        moving.step(referee, human, human.at.step(pick_random(referee, ways)))
    else:
        referee.state.moves = 0
    if not referee.state.moves:
        referee.tell(f"{human} wanders, and ends up {referee.state.map.where(human.at)}.", actor=human)
