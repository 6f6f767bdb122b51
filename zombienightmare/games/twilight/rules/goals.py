"""The rules for rescuing allies, delivering supplies and winning."""

from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight.charts import (
    CHIEF,
    FIREFIGHTER,
    FULL_MEDKIT,
    HEALERS,
    MAYOR,
    VP_FOR_WINNING,
    Gear,
    Token,
)
from zombienightmare.games.twilight.rules import carrying, clues
from zombienightmare.games.twilight.state import End, State
from zombienightmare.games.twilight.state.pieces import Human, Item, Source
from zombienightmare.games.twilight.state.town import PAD, Goal, corner, tile_title


def is_home(state: State, human: Human) -> bool:
    """Return whether a human is on the first tile."""
    return corner(human.at) == corner(state.map.start)


def is_at_helipad(state: State, human: Human) -> bool:
    return corner(human.at) in map(corner, state.map.find(PAD))


def supplies_wanted(state: State) -> int:
    """Return how many supplies must be delivered to win. Rivals each need as many as one player alone would."""
    targets = state.map.scenario.supplies  # These are for one player, for two, and so on. There may be none.
    return state.for_player_count(targets if state.is_team else targets[:1]) or 1


def supplies_delivered(state: State, human: Human) -> int:
    """Return how many supplies have been delivered by a human, or by their whole team."""
    return sum(other.delivered for other in state.humans.values()) if state.is_team else human.delivered


def _other_allies_remain(state: State) -> bool:
    """Return whether any ally besides the Chief is still in the town, even under a token."""
    met = [*state.waiting, *(human.ally for human in state.humans.values() if human.ally)]
    unmet = [token for token in (*state.pool, *state.tokens.values()) if token.category == "ally"]
    return any(ally.number != CHIEF for ally in met) or any(token is not Token.CHIEF for token in unmet)


def why_no_rescue(state: State, human: Human) -> str | None:
    goal = state.map.scenario.goal
    if not human.ally:
        return f"{human} has no ally."
    if not (is_at_helipad(state, human) or (goal is Goal.SUPPLIES and is_home(state, human))):
        or_home = " or the first" if goal is Goal.SUPPLIES else ""
        return f"Allies are safe only on the helipad's tile{or_home}."
    has_won = state.victor == human.name
    if human.is_with(MAYOR) and goal is Goal.MAYOR and not has_won:  # She leaves only when the game is won.
        return "The Mayor must be brought to the very centre, with no foe on it."
    if human.is_with(CHIEF) and _other_allies_remain(state):
        return "The Chief will not go until every other ally is rescued or dead."
    return None


def rescue(referee: Referee[State], human: Human, gun: Gear | None = None) -> None:
    """Bring a human's ally to safety, and give the reward. `gun` is the reward chosen for the Chief."""
    ally, human.ally = human.ally, None
    assert ally
    points = 2 * ally.lives
    human.earned += points
    text = f"{human} brings {ally} to safety, for {points} VP."
    referee.tell(text, Tone.GOOD, kind=EventKind.ESCAPE, actor=human)
    if ally.number in HEALERS:
        carrying.receive(referee, human, Item(Gear.MEDKIT, FULL_MEDKIT, Source.REWARD))
    elif ally.number == FIREFIGHTER:
        carrying.receive(referee, human, Item(Gear.AXE, source=Source.REWARD))
    elif ally.number == CHIEF:
        carrying.receive(referee, human, carrying.new_item(referee, gun or Gear.SHOTGUN, Source.REWARD))


def _deliver(referee: Referee[State], human: Human) -> None:
    """If a human is on the first tile, hand in all the supplies that they carry, for 1 VP each."""
    while is_home(referee.state, human) and human.item(Gear.SUPPLIES):
        carrying.use_up(human, Gear.SUPPLIES)
        human.delivered += 1
        human.earned += 1
        count = f"{supplies_delivered(referee.state, human)} of {supplies_wanted(referee.state)}"
        text = f"{human} brings supplies home: {count}."
        referee.tell(text, Tone.GOOD, kind=EventKind.PROGRESS, actor=human)


def _has_reached_goal(state: State, human: Human) -> bool:
    """Return whether enough supplies are home, or the human holds the helipad, with the Mayor if she is the goal."""
    goal = state.map.scenario.goal
    if goal is Goal.SUPPLIES:
        return supplies_delivered(state, human) >= supplies_wanted(state)
    on_clear_pad = state.map[human.at] == PAD and not state.is_contested(human)
    return on_clear_pad and (goal is Goal.HELIPAD or human.is_with(MAYOR))


def newly_emptied(state: State) -> list[str]:
    """Return the names of the minor goals' places that are laid and have no token left, but are not marked as done."""
    town = state.map
    laid_tiles = town.lots.values()
    laid = [name for name in town.scenario.minor_goals if name in laid_tiles]
    unfinished = [name for name in laid if name not in state.minor_goals_done]
    return [name for name in unfinished if name not in map(town.name_at, state.tokens)]


def _complete_minor_goal(referee: Referee[State], name: str) -> None:
    """Mark the place called `name` as fully searched, and give its reward to the active player."""
    state = referee.state
    human, reward = state.player, state.map.scenario.minor_goals[name]
    state.minor_goals_done.append(name)
    human.earned += reward
    text = f"{human} has searched all of the {tile_title(name)}, for {reward} VP."
    referee.tell(text, Tone.GOOD, kind=EventKind.PROGRESS, actor=human)


def check_progress(referee: Referee[State]) -> None:
    """Reward any minor goal, deliver any supplies that have come home, and end the game if someone has won."""
    state = referee.state
    if state.end:
        return
    kills_to_win = state.for_player_count(state.map.scenario.kills)  # This is None if kills cannot win.
    for name in newly_emptied(state):
        _complete_minor_goal(referee, name)
    # If several players win at once, the one whose turn it is takes the victory, so they are checked first.
    order = sorted(state.turn_order, key=lambda human: human is not state.player)
    if state.map.scenario.goal is Goal.SUPPLIES:
        for human in order:
            _deliver(referee, human)
    for human in order:
        has_reached_goal = _has_reached_goal(state, human)
        if has_reached_goal or (kills_to_win and human.kills >= kills_to_win):
            state.end = End.GOAL if has_reached_goal else End.KILLS
            state.victor = human.name
            return


def pay_out(referee: Referee[State]) -> None:
    """Award the victory points for items found, allies rescued and the win, when a game ends."""
    state = referee.state
    clues.decide_where_mayor_was(referee)
    # The Chief can be rescued only after every other ally, so whoever leads him comes last.
    for human in sorted(state.turn_order, key=lambda human: human.is_with(CHIEF)):
        if is_home(state, human) or is_at_helipad(state, human):
            finds = [item for item in human.items if item.source is Source.TOKEN]
            human.earned += len(finds)
            if finds:
                referee.tell(f"{human} hands in what was found, for {len(finds)} VP.", actor=human)
        can_rescue_ally = not why_no_rescue(state, human)
        if can_rescue_ally:
            rescue(referee, human)
        if state.victor and (state.is_team or human.name == state.victor):
            human.earned += VP_FOR_WINNING
            referee.tell(f"{human} earns {VP_FOR_WINNING} VP for the win.", Tone.GOOD, actor=human)
