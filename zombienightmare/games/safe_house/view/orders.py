"""The menus of orders for a whole side."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.orders import Orders, orders_menu
from zombienightmare.core.view.questions import MapQuestion, Option, Question
from zombienightmare.core.words import counted, listed, percent
from zombienightmare.games.safe_house.actions import group_orders, moving
from zombienightmare.games.safe_house.actions.base import movement_left, why_cannot_act, why_choice_pending
from zombienightmare.games.safe_house.actions.fighting import Attack
from zombienightmare.games.safe_house.charts import SURVIVOR, Kind
from zombienightmare.games.safe_house.state import HOUSE, State, Survivor, Zombie
from zombienightmare.kit.board import Side

VOLLEY, MARCH = "Fire a volley", "Move the group"


class SafeHouseOrders(Orders[State]):
    """Gives orders to a whole side at once. This game has no standing orders, so `follow` fires a volley instead."""

    def menu(self, state: State, orders: StandingOrders, name: str) -> Question:
        """Return the menu of orders for the side to move. It is the same whichever unit is selected."""
        waits = tuple(moving.Wait(unit.name) for unit in state.movers() if movement_left(state, unit))
        halt = Option("Everyone stops moving", waits, key="s", refusal=None if waits else "Everyone has.")
        side_orders = [march(state), volley(state)] if state.side is Side.HUMANS else _infected_orders(state)
        return orders_menu([*side_orders, halt])

    def follow(self, state: State, orders: StandingOrders) -> Option:
        return volley(state)


def _name_and_trouble(state: State, human: Survivor) -> str:
    """Name a survivor who cannot move, with the reason, as in "Bill (pinned by the Hunter)"."""
    if holder := state.zombies.get(human.held_by):
        return f"{human} ({'pinned' if holder.kind is Kind.HUNTER else 'held'} by {holder.noun})"
    return f"{human} ({'stunned' if human.health else 'knocked down'})"


def _is_left_behind(state: State, human: Survivor, destinations: Mapping[str, Square]) -> bool:
    """Return whether a group move would abandon a survivor who is held, knocked down or stunned.

    `destinations` maps each survivor's name to the square on which the move would leave them.
    """
    holder = state.zombies.get(human.held_by)
    is_helpless = not human.health or human.stunned_on == state.turn
    needs_help = holder or (is_helpless and state.map[human.at] != HOUSE)
    if not needs_help:
        return False
    goal = holder.at if holder else human.at

    def can_help(friend: Survivor, square: Square) -> bool:
        """Return whether a friend could shoot the holder, lift somebody who is down, or cover the stunned."""
        if holder:
            reach = friend.attack_stats.range
        elif human.health:  # They are stunned.
            reach = SURVIVOR.movement
        else:
            reach = 1
        return not why_cannot_act(state, friend) and state.map.in_range(square, goal, reach)

    friends = [friend for friend in state.humans.values() if friend is not human and friend.health]
    helpers_now = sum(can_help(friend, friend.at) for friend in friends)
    helpers_later = sum(can_help(friend, destinations[friend.name]) for friend in friends)
    if helpers_now or helpers_later:  # Against a holder every gun counts. Otherwise one helper is enough.
        return (helpers_later < helpers_now) if holder else (helpers_later == 0)
    # Nobody can help yet, so it is enough that somebody is on the way.
    return not any(
        state.map.steps(destinations[friend.name], goal) < state.map.steps(friend.at, goal)
        for friend in friends
    )


def march(state: State) -> Option:
    """Return the option that asks for a square, and moves every survivor toward it."""

    def option_for(goal: Square) -> Option:
        """Return the option that moves the group toward `goal`, with a warning if anyone would be left behind."""
        if not state.map.is_open(goal):
            return Option("", refusal=state.why_taken(goal))
        moves, ends = group_orders.march(state, goal)  # `ends` has the square on which each survivor stops.
        label = "To the crate" if state.has_crate(goal) else "To this square"
        if state.map[goal] == HOUSE:
            label = "To the safe house"
        notes = [f"{listed(dict.fromkeys(move.who.capitalize() for move in moves))} will move"]
        exposed = sum(
            any(group_orders.can_reach(state, zombie, at) for zombie in state.zombies.values()) for at in ends
        )
        notes += [f"{exposed} will be in the infected's reach"] if exposed else []
        refusal = None if moves else "Nobody can get any nearer."
        destinations = dict(zip(state.humans, ends, strict=True))
        stranded = [human for human in state.humans.values() if _is_left_behind(state, human, destinations)]
        names = [_name_and_trouble(state, human) for human in stranded]
        warning = f"That leaves {listed(names)} behind." if stranded else None
        marks = dict.fromkeys(ends, "path") | {human.at: "threat" for human in stranded}
        # The warning needs the room that the notes would take.
        notes = [] if warning else notes
        return Option(label, tuple(moves), notes=notes, warning=warning, marks=marks, refusal=refusal)

    def ask() -> Question:
        """Ask for any square, and suggest the safe house and then each crate, the nearest first."""
        survivor_squares = [human.at for human in state.humans.values()]
        crates = sorted(state.crates, key=lambda at: state.map.steps(at, *survivor_squares))
        goals = [*state.map.find(HOUSE)[:1], *crates]
        return MapQuestion(
            "Which way?",
            [Option("").at(goal) for goal in goals],
            anywhere=option_for,
            start=next(iter(goals), survivor_squares[0]),
        )

    can_move = any(movement_left(state, human) for human in state.humans.values())
    refusal = why_choice_pending(state) or (None if can_move else "Nobody can move.")
    return Option(MARCH, then=ask, key="m", notes=["Everyone heads for one square"], refusal=refusal)


def volley(state: State) -> Option:
    """Return the menu option for a volley. It opens a menu to fire all the planned shots, or those at one target."""
    shots = group_orders.volley(state) if state.side is Side.HUMANS else []
    if not shots:
        refusal = why_choice_pending(state) or "Nobody has a round left, and a safe target in range."
        return Option(VOLLEY, key="f", refusal=refusal)
    targets = [state.zombies[name] for name in dict.fromkeys(shot.target for shot in shots)]
    # Each target adds its chance of being left with no health.
    expected_kills = sum(group_orders.health_after(state, shots, zombie).get(0, 0) for zombie in targets)
    fire_all = Option(
        "Fire them all",
        lazy_commands=partial(group_orders.fire, state, shots, fires_the_rest=True),
        key="f",
        aside=f"about {expected_kills:.1f} kills",
        notes=["Spare rounds go to the next target"],
        warning=shots[0].warning(state),
        marks={zombie.at: "target" for zombie in targets},
    )
    options = [fire_all, *(_shots_at(state, shots, zombie) for zombie in targets)]
    prompt = f"{counted(len(shots), 'shot')} at {counted(len(targets), 'target')}."
    return Option(
        VOLLEY, then=partial(Question, prompt, options, title="Volley"), key="f", notes=[prompt.rstrip(".")]
    )


def _shots_at(state: State, planned: Sequence[Attack], zombie: Zombie) -> Option:
    """Return the menu option that fires only the planned shots at one infected, showing their chance of success."""
    shots = [shot for shot in planned if shot.target == zombie.name]
    chance_by_health = group_orders.health_after(state, shots, zombie)
    shooters = Counter(name.capitalize() for shot in shots for name in (shot.who, *shot.helpers))
    who = ", ".join(f"{name} x{count}" if count > 1 else name for name, count in shooters.items())
    kill_chance = chance_by_health.get(0, 0)
    hurt_chance = 1 - chance_by_health.get(zombie.health, 0)  # It is hurt unless it keeps all its health.
    aim = "kill" if kill_chance else "hurt"
    chance = percent(kill_chance or hurt_chance)
    return Option(
        f"{zombie.kind.capitalize()}: {who}",
        lazy_commands=partial(group_orders.fire, state, shots, fires_the_rest=False),
        aside=f"{chance} {aim}",
        notes=[f"{chance} to {aim}, by {who}, at {listed(shot.column(state) for shot in shots)}"],
        warning=shots[0].warning(state),
        marks={zombie.at: "cursor"},
        topic=zombie.kind,
    )


def _advised_commands(state: State, advise: Callable[[], Iterator[Advice]]) -> Iterator[Command]:
    """Yield a bot's commands one at a time, asking it afresh after each, until it has none."""
    while not state.end and (advice := next(advise(), None)):
        yield advice.command


def _infected_orders(state: State) -> list[Option]:
    """Return the infected player's menu options, each of which lets the bot move or attack with many units at once."""
    from zombienightmare.games.safe_house.bots import horde

    advisers: dict[tuple[str, str], Callable[[], Iterator[Advice]]] = {
        ("a", "Advance the commons"): lambda: horde.moves(state, state.of_kind(Kind.COMMON)),
        ("A", "Advance everyone"): lambda: horde.moves(state, state.zombies.values()),
        ("f", "Everyone attacks"): lambda: horde.attacks(state),
    }
    return [
        Option(
            label,
            lazy_commands=partial(_advised_commands, state, advise),
            key=key,
            refusal=why_choice_pending(state) or (None if next(advise(), None) else "Nobody can."),
        )
        for (key, label), advise in advisers.items()
    ]
