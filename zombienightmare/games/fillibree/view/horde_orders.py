"""The zombies' menu of orders, and what automatic play ("Play on") does for them."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.orders import Alarm, Orders, orders_menu
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import percent, sentence
from zombienightmare.games.fillibree.actions.horde import Destroy
from zombienightmare.games.fillibree.charts.people import JENNIFER
from zombienightmare.games.fillibree.orders import squads, standing_orders
from zombienightmare.games.fillibree.orders.squads import Aim
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.tactics.quarry import truck_at_stake
from zombienightmare.games.fillibree.view import jennifer, siege
from zombienightmare.games.fillibree.view.horde_outlook import WayIn, outlook_for, preview
from zombienightmare.games.fillibree.view.horde_panel import doing, ending
from zombienightmare.games.fillibree.view.human_orders import NOTHING_TO_FOLLOW, shared_entries
from zombienightmare.games.fillibree.view.squad_menus import CrowdMenu


class HordeOrders(Orders[State]):
    """The zombies' orders."""

    jobs = tuple(Aim)

    def menu(self, state: State, orders: StandingOrders, name: str) -> Question:
        crowds = CrowdMenu(state, orders, name)
        options = [
            _advance_entry(state, orders),
            _swarm_entry(state),
            Option(
                "Send a squad",
                then=crowds.question,
                key="g",
                notes=["Pick a group on the map, and give it an aim that lasts"],
                refusal=None if state.zombies else "There are no zombies.",
            ),
            crowds.newcomers(),
            *crowds.family(),
            self.follow(state, orders),
            *shared_entries(state, orders),
        ]
        if insane := jennifer.insane(state):
            entry = Option(
                "Insane Jennifer",
                then=lambda: jennifer.JenniferMenu(state, insane).question(),
                key="j",
                notes=["Turn her on the others, or give her to the horde"],
                marks={insane.at: "spot"},
                focus=insane.at,
            )
            options.insert(0 if jennifer.is_waiting(state) else 1, entry)
        return orders_menu(options, "Orders.")

    def follow(self, state: State, orders: StandingOrders) -> Option:
        """Return the option that moves only the pieces with standing orders: the squads, and an insane Jennifer."""

        def commands() -> Iterator[Command]:
            if jennifer.insane(state):
                yield from standing_orders.follow(state, orders)
            yield from squads.follow(state, orders)

        can_walk = any(standing_orders.is_on_the_way(human, orders) for human in state.humans.values())
        can_march = any(zombie.ready for squad in squads.at_work(state, orders).values() for zombie in squad)
        refusal = None if can_walk or can_march else NOTHING_TO_FOLLOW
        notes = ["Only the squads move"]
        return Option("Follow orders", lazy_commands=commands, key="r", refusal=refusal, notes=notes)

    def routine(self, state: State, orders: StandingOrders) -> Option:
        """Return the "Play on" option, which advances the whole horde, with a reminder if Jennifer would stand idle."""
        reminder = "Jennifer is insane, and would stand idle." if jennifer.is_waiting(state) else None
        return Option("Play on", lazy_commands=partial(squads.advance, state, orders), reminder=reminder)

    def alarms(self, state: State, orders: StandingOrders) -> Sequence[Alarm]:
        """List the reasons to stop automatic play: an idle Jennifer, squads' news, the truck, and humans in reach."""
        alarms = [Alarm(jennifer.WAITING, JENNIFER, is_urgent=True)] if jennifer.is_waiting(state) else []
        for order, zombies in squads.squads_of(state, orders).items():
            leader = zombies[0].name
            if order.job and squads.is_over(state, order, zombies):
                alarms.append(Alarm(f"{sentence(ending(state, order))}: that squad needs an aim.", leader))
            elif order.job == Aim.GATHER and squads.has_gathered(order, zombies):
                alarms.append(Alarm(f"The squad {doing(state, order)} is ready.", leader))
            elif order.job and (square := outlook_for(state).way(order, zombies).too_strong):
                barrier = places.name(state, square)
                alarms.append(Alarm(f"A squad is too small to break the {barrier}.", leader))
        if truck := truck_at_stake(state):
            stages = {  # The most advanced stage comes first, and only one is reported.
                "The truck is running.": truck.running,
                "The truck has fuel.": truck.fuel,
                "The humans have the truck's keys, and it is at the pump.": truck.at == truck.stop,
                "The humans have the truck's keys.": True,
            }
            alarms.append(Alarm(next(text for text, is_reached in stages.items() if is_reached)))
        return [*alarms, *siege.alarms(state, orders)]

    def finished(self, state: State, orders: StandingOrders) -> Sequence[str]:
        """Name the pieces whose orders can be dropped, such as zombies that are destroyed or have arrived."""
        in_squads = [name for name, order in orders.items() if order.job in self.jobs]
        names = [name for name in in_squads if name not in state.zombies]  # These have been destroyed.
        her_job = orders[JENNIFER].job if JENNIFER in orders else ""
        if jennifer.insane(state) and her_job and her_job not in self.jobs:
            names.append(JENNIFER)  # The zombies' player must not see the job that the humans gave her.
        for order, zombies in squads.squads_of(state, orders).items():
            is_over = squads.is_over(state, order, zombies)
            if is_over and not order.job:  # An order with no job is a plain "go to".
                names += [zombie.name for zombie in zombies]
            elif order.job == Aim.CLIMB and not is_over:  # Each climber leaves the squad once it is up.
                names += [zombie.name for zombie in zombies if zombie.at.floor != GROUND]
        return names

    def describe(self, state: State, order: StandingOrder) -> str:
        return doing(state, order)


def _advance_entry(state: State, orders: StandingOrders) -> Option:
    """Return the order that moves the whole horde, with a preview of what it would attack in this turn."""

    def commands() -> Iterator[Command]:
        yield from squads.advance(state, orders)
        if jennifer.is_waiting(state):
            raise Paused(jennifer.WAITING, JENNIFER)

    notes, marks, _ = preview(state, lambda copy: squads.advance(copy, dict(orders)))
    ended = [
        f"{sentence(ending(state, order))}, so that squad goes on with the rest"
        for order, zombies in squads.squads_of(state, orders).items()
        if order.job and squads.is_over(state, order, zombies)
    ]
    if not notes:
        notes = ["They close in, with nothing yet to attack" if marks else "Nobody would get any nearer"]
    return Option("Advance", lazy_commands=commands, key="a", notes=[*notes, *ended], marks=marks)


def _swarm_entry(state: State) -> Option:
    """Return the menu entry that asks for a barrier in reach, and makes the horde's best push on it in this turn."""
    outlook = outlook_for(state)
    in_reach = [way for way in outlook.ways if outlook.is_in_reach(way)]

    def question() -> Question:
        """Offer the panel's weak points first. The other pushes are planned only when the cursor comes to them."""
        weak = [way for way in outlook.weak_points if way in in_reach]
        weak.sort(key=lambda way: -outlook.swarm(way.square).chance)
        by_square = {way.square: way for way in (*weak, *in_reach)}

        def describe(square: Square) -> Option:
            if square not in by_square:
                return Option("", refusal="That is not a barrier that the zombies can reach.")
            return _swarm_option(state, by_square[square])

        targets = [Target("", square=square) for square in by_square]
        return MapQuestion("Swarm which?", targets, anywhere=describe, leaps=True)

    return Option(
        "Swarm a barrier",
        then=question,
        key="s",
        notes=["The best push on one door or window, for this turn only"],
        refusal=None if in_reach else "No zombie can reach a barrier this turn.",
        topic="barriers",
    )


def _swarm_option(state: State, way: WayIn) -> Option:
    """Return the option that plays the horde's best push on one barrier, with its odds and who would join in."""
    swarm = outlook_for(state).swarm(way.square)
    wrecked = (state.furniture[command.square] for command in swarm.commands if isinstance(command, Destroy))
    return Option(
        sentence(places.name(state, way.square)),
        tuple(swarm.commands),
        notes=[
            f"{percent(swarm.chance)}: {len(swarm.breachers)} breaching and {swarm.horde} contributing,"
            f" against strength {barriers.strength(state, way.square)}",
            *(f"One wrecks the {kind} first" for kind in wrecked),
            *([] if way.leads_on else ["It leads away from the humans"]),
        ],
        marks={state.zombies[name].at: "path" for name in swarm.joining},
        refusal=None if swarm.joining else "No more zombies can get to it.",
        topic="barriers",
    )
