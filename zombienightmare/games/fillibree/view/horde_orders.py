"""The menus for the orders that only the zombies have: swarming a barrier and sending a group."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.rings import Rings
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.orders import Alarm, Orders, orders_menu
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import counted, percent, sentence
from zombienightmare.games.fillibree.orders import squads, standing_orders
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.swarm import Swarm, plan_swarm
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey
from zombienightmare.games.fillibree.view import job_menus, siege
from zombienightmare.games.fillibree.view.human_orders import shared_entries

PACK_GAP = 3  # Zombies at most this many squares apart belong to one pack.


class HordeOrders(Orders[State]):
    """The zombies' orders."""

    def menu(self, state: State, orders: StandingOrders, name: str) -> Question:
        about = "Standing orders first; the rest close in, breach and attack"
        advance = partial(squads.advance, state, orders)
        return orders_menu(
            [
                Option("Advance", lazy_commands=advance, key="a", notes=[about]),
                swarm_entry(state),
                Option(
                    "Send a group",
                    then=partial(ask_group, state, orders, name),
                    key="g",
                    refusal=None if name in state.zombies else "Select a zombie first.",
                ),
                self.follow(state, orders),
                *shared_entries(state, orders),
            ]
        )

    def follow(self, state: State, orders: StandingOrders) -> Option:
        def commands() -> Iterator[Command]:
            yield from standing_orders.follow(state, orders)
            yield from squads.follow(state, orders)

        waiting = any(standing_orders.is_on_the_way(piece, orders) for piece in state.movers())
        refusal = None if waiting else "Nobody who can still move has a standing order."
        return Option("Follow orders", lazy_commands=commands, key="r", refusal=refusal)

    def routine(self, state: State, orders: StandingOrders) -> Option:
        return Option("Play on", lazy_commands=partial(squads.advance, state, orders))

    def alarms(self, state: State, orders: StandingOrders) -> Sequence[Alarm]:
        return list(siege.alarms(state, orders))

    def describe(self, state: State, order: StandingOrder) -> str:
        return job_menus.doing(state, order)


def swarm_entry(state: State) -> Option:
    planned = (plan_swarm(state, at, state.zombies.values()) for at in travel.all_barriers(state))
    swarms = [swarm for swarm in planned if swarm.joining]

    @cache
    def field() -> Rings:
        return March(view := ZombieView(state), (), {0: view.squares_of(prey(state))}).field

    def leads_to_someone(swarm: Swarm) -> bool:
        """Return whether the way to the nearest human is shorter from the barrier than from before it."""
        return field().cost(swarm.barrier) < min(map(field().cost, swarm.breachers))

    targets = [
        Target(
            sentence(places.name(state, swarm.barrier)),
            tuple(swarm.commands),
            square=swarm.barrier,
            notes=[
                f"{percent(swarm.chance)}: {len(swarm.breachers)} breaching and {swarm.horde} contributing,"
                f" against strength {barriers.strength(state, swarm.barrier)}",
                *([] if leads_to_someone(swarm) else ["It leads away from the humans"]),
            ],
            marks={state.zombies[name].at: "path" for name in swarm.joining},
            topic="barriers",
        )
        for swarm in sorted(
            swarms, key=lambda swarm: (not leads_to_someone(swarm), -swarm.chance, -len(swarm.pushers))
        )
    ]
    question = MapQuestion(
        "Swarm which?", targets, why_not=lambda _: "That is no barrier within the zombies' reach."
    )
    refusal = None if targets else "No zombie can reach a barrier this turn."
    return Option("Swarm a barrier", then=lambda: question, key="s", refusal=refusal, topic="barriers")


def ask_group(state: State, orders: StandingOrders, name: str) -> Question:
    leader = state.zombies[name]
    by_distance = sorted(state.zombies.values(), key=lambda zombie: zombie.at.distance(leader.at))
    pack = [leader]
    for member in pack:
        pack += [
            other for other in by_distance if other not in pack and other.at.distance(member.at) <= PACK_GAP
        ]
    groups = {
        "p": (f"{leader}'s pack", pack),
        "f": ("The nearest five", by_distance[:5]),
        "t": ("The nearest ten", by_distance[:10]),
        "u": ("All without orders", [zombie for zombie in by_distance if zombie.name not in orders]),
        "a": ("All", by_distance),
    }
    options = [
        Option(
            label,
            then=partial(_ask_destination, state, orders, group),
            key=key,
            aside=str(len(group)),
            marks={zombie.at: "path" for zombie in group},
        )
        for key, (label, group) in groups.items()
        if group
    ]
    return Question("Send whom?", options, title="Groups")


def _ask_destination(state: State, orders: StandingOrders, group: Sequence[Zombie]) -> Question:
    marks = {zombie.at: "path" for zombie in group}

    def sending(square: Square) -> Option:
        other = state.occupant(square)
        goal = StandingOrder(piece=other.name) if isinstance(other, Human) else StandingOrder(square)
        option = Option(
            f"After {other}" if goal.piece else f"To the {places.name(state, square)}",
            lazy_commands=partial(squads.send, state, orders, group, goal),
            marks=marks,
        )
        reachable = square == group[0].at or travel.route(state, group[0], square)
        return option if reachable else evolve(option, refusal="There is no way there.")

    humans = sorted(state.humans.values(), key=lambda human: human.at.distance(group[0].at))
    return MapQuestion(
        f"Send {counted(len(group), 'zombie')} where?",
        [Target("", square=human.at) for human in humans],
        start=humans[0].at if humans else group[0].at,
        anywhere=sending,
    )
