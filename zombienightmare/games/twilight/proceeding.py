"""After each command, everything that follows without a choice, so that nobody is asked a question with one answer."""

from copy import copy

from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions import belongings, cards, defending, fighting, moving
from zombienightmare.games.twilight.actions.base import Act
from zombienightmare.games.twilight.charts import Card
from zombienightmare.games.twilight.pieces import Human
from zombienightmare.games.twilight.rules import goals, horde, tokens, walking
from zombienightmare.games.twilight.rules.chance import any_of
from zombienightmare.games.twilight.state import ACTING, Ask, Phase, State, Table

REMEDIES: tuple[type[Act], ...] = (
    defending.Spend,
    cards.Adrenaline,
    defending.Dodge,
    belongings.Heal,
    cards.Cocktail,
    defending.Shield,
)


def carry_on(table: Table) -> None:
    state = table.state
    goals.review(table)
    while not state.end and _one_thing(table):
        goals.review(table)
    if state.end:
        goals.pay_out(table)


def _one_thing(table: Table) -> bool:
    state = table.state
    ask, human = state.pending
    if ask in (Ask.WOUND, Ask.MISS) and not _may_have_remedy(state, human):
        defending.Suffer(human.name).perform(table)
    elif ask is Ask.SCATTER and _is_all_placed(state):
        state.scatter = None
    else:
        return ask is Ask.NOTHING and _next_in_turn(table, state.player)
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


def _next_in_turn(table: Table, human: Human) -> bool:
    state, phase = table.state, table.state.phase
    if phase in ACTING and human.at in state.tokens and not state.is_contested(human):
        tokens.turn_over(table, human)
    elif phase is Phase.AIM and not fighting.Shoot.possible(state, human):
        turn.draw(table)
    elif phase is Phase.MOVE and state.moves and Card.LED_ASTRAY in human.conditions and not human.steered_by:
        _stagger(table, human)
    elif phase is Phase.STOPPED:
        turn.end_move(table)
    elif phase is Phase.OVER or (
        phase is Phase.SHAMBLE and not (state.shambles and any(horde.shamblers(state)))
    ):
        turn.end_turn(table)
    else:
        return False
    return True


def _stagger(table: Table, human: Human) -> None:
    if ways := list(walking.steps_from(table.state, human)):
        moving.step(table, human, human.at.step(any_of(table, ways)))
    else:
        table.state.moves = 0
    if not table.state.moves:
        table.tell(f"{human} wanders to {human.at}.", at=human.at)
