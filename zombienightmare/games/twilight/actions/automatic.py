"""After each command, everything that follows without a choice, so that nobody is asked a question with one answer."""

from copy import copy

from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions import belongings, cards, defending, fighting, moving
from zombienightmare.games.twilight.actions.base import Act
from zombienightmare.games.twilight.charts import Card
from zombienightmare.games.twilight.rules import goals, horde, tokens, walking
from zombienightmare.games.twilight.rules.random_choice import any_of
from zombienightmare.games.twilight.state import ACTING, Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human

REMEDIES: tuple[type[Act], ...] = (
    defending.Spend,
    cards.Adrenaline,
    defending.Dodge,
    belongings.Heal,
    cards.Cocktail,
    defending.Shield,
)


def carry_on(referee: Referee[State]) -> None:
    state = referee.state
    goals.review(referee)
    while not state.end and _one_thing(referee):
        goals.review(referee)
    if state.end:
        goals.pay_out(referee)


def _one_thing(referee: Referee[State]) -> bool:
    state = referee.state
    ask, human = state.pending
    if ask in (Ask.WOUND, Ask.MISS) and not _may_have_remedy(state, human):
        defending.Suffer(human.name).perform(referee)
    elif ask is Ask.SCATTER and _is_all_placed(state):
        state.scatter = None
    else:
        return ask is Ask.NOTHING and _next_in_turn(referee, state.player)
    return True


def _may_have_remedy(state: State, human: Human) -> bool:
    """Return whether to wait for an answer to a wound or a miss.

    Rivals see the game wait, so a secret hand is taken to hold every card that could help.
    """
    if state.concealing and human.hand:
        state, human = copy(state), copy(human)
        human.hand = [kind.card for kind in REMEDIES if issubclass(kind, cards.PlayCard)]
        state.humans = state.humans | {human.name: human}
    return any(kind.possible(state, human) for kind in REMEDIES)


def _is_all_placed(state: State) -> bool:
    scatter = state.scatter
    return not scatter or not (scatter.lift or (scatter.left and horde.free_squares(state, scatter)))


def _next_in_turn(referee: Referee[State], human: Human) -> bool:
    state, phase = referee.state, referee.state.phase
    if phase in ACTING and human.at in state.tokens and not state.is_contested(human):
        tokens.turn_over(referee, human)
    elif phase is Phase.AIM and not fighting.Shoot.possible(state, human):
        turn.draw(referee)
    elif phase is Phase.MOVE and state.moves and Card.LED_ASTRAY in human.conditions and not human.steered_by:
        _stagger(referee, human)
    elif phase is Phase.STOPPED:
        turn.end_move(referee)
    elif phase is Phase.OVER or (
        phase is Phase.SHAMBLE and not (state.shambles and any(horde.shamblers(state)))
    ):
        turn.end_turn(referee)
    else:
        return False
    return True


def _stagger(referee: Referee[State], human: Human) -> None:
    if ways := list(walking.steps_from(referee.state, human)):
        moving.step(referee, human, human.at.step(any_of(referee, ways)))
    else:
        referee.state.moves = 0
    if not referee.state.moves:
        referee.tell(f"{human} wanders to {human.at}.", at=human.at, actor=human.name)
