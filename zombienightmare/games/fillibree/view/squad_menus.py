"""Making a squad: picking a crowd of zombies on the map, and giving it an aim."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.board.masks import numbering
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Shortcut, Target, Variant
from zombienightmare.core.words import counted, listed, sentence
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER, Nerve
from zombienightmare.games.fillibree.orders import squads
from zombienightmare.games.fillibree.orders.squads import Aim
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.routes.travel import zombies_needed
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics import quarry
from zombienightmare.games.fillibree.tactics.roles import USUAL_WEIGHTS
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView
from zombienightmare.games.fillibree.view.horde_outlook import (
    outlook_for,
    preview,
    turns,
    way_of,
    ways_in,
)
from zombienightmare.games.fillibree.view.horde_panel import doing, in_brief

PACK_RADIUS = 4
# One key goes through these sizes of crowd in turn.
SIZES = ("the pack", "the nearest five", "the nearest ten", "all without orders", "all")
MOST_JOINED = 9  # Each squad that a crowd can join has a digit for its key.


class CrowdMenu:
    """Asks which zombies are to form a squad.

    A `size` is an index into `SIZES`. The `free` zombies have no orders, and a pack is those of them that stand close.
    """

    def __init__(self, state: State, orders: StandingOrders, selected: str) -> None:
        self.state, self.orders = state, orders
        self.selected = state.zombies.get(selected)  # This is None if the selected piece is no zombie.
        self.squads = squads.squads_of(state, orders)
        self.free = [zombie for zombie in state.zombies.values() if zombie.name not in orders]

    def _leaders(self) -> Iterator[Zombie]:
        """Yield one zombie to stand for each group: squads whose aim is over, then packs by size, then busy squads."""
        state, busy = self.state, squads.at_work(self.state, self.orders)
        yield from (zombies[0] for order, zombies in self.squads.items() if order not in busy)
        board = numbering(state.terrain.width, state.terrain.height, len(state.terrain.floors))
        around = {zombie.at: board.around(zombie.at, PACK_RADIUS) for zombie in self.free}
        ungrouped = board.mask(around)  # This is a bit mask of the free zombies' squares.
        while ungrouped:  # Take the zombie with the most ungrouped ones around it, and remove that pack.
            centre = max(board.members(ungrouped), key=lambda at: (around[at] & ungrouped).bit_count())
            ungrouped &= ~around[centre]
            yield next(zombie for zombie in self.free if zombie.at == centre)
        yield from (zombies[0] for zombies in busy.values())

    def question(self, size: int = 0) -> MapQuestion:
        """Ask on the map which zombies to send. The cursor picks a crowd of `SIZES[size]`, and a key changes `size`."""
        leaders, next_size = list(self._leaders()), (size + 1) % len(SIZES)
        start = (self.selected or leaders[0]).at
        crowds = [evolve(self._crowd(SIZES.index(name), start), label=sentence(name)) for name in SIZES]
        return MapQuestion(
            "Send whom?",
            [Target("", square=leader.at) for leader in leaders],
            anywhere=partial(self._crowd, size),
            describes_square=False,
            variant=Variant(Shortcut("r", SIZES[next_size]), partial(self.question, next_size)),
            in_words=crowds,  # Plain text offers this list in place of the map.
        )

    def _members(self, size: int, square: Square) -> Sequence[Zombie]:
        """Return the crowd of `SIZES[size]` around the zombie nearest to a square. Only "all" mixes squads."""

        def distance(zombie: Zombie) -> tuple[bool, int]:
            x, y, floor = zombie.at
            return floor != square.floor, (x - square.x) ** 2 + (y - square.y) ** 2

        everyone = list(self.state.zombies.values())
        leader = min(everyone, key=distance)
        squad = self.squads[self.orders[leader.name]] if leader.name in self.orders else ()
        fellows = sorted(squad or self.free, key=distance)
        on_same_floor = (zombie for zombie in fellows if zombie.at.floor == leader.at.floor)
        pack = [zombie for zombie in on_same_floor if zombie.at.distance(leader.at) <= PACK_RADIUS]
        crowds = {
            "the pack": squad or pack,
            "the nearest five": fellows[:5],
            "the nearest ten": fellows[:10],
            "all without orders": self.free,
            "all": everyone,
        }
        return crowds[SIZES[size]]

    def _crowd(self, size: int, square: Square) -> Option:
        if not (zombies := self._members(size, _seen_at(self.state, square))):
            return Option("", refusal="Every zombie is in a squad.")
        return self._option(zombies)

    def _option(self, zombies: Sequence[Zombie]) -> Option:
        """Return the option that picks some zombies and asks for an aim. It names them by shared aim, or by place."""
        state, count = self.state, counted(len(zombies), "zombie")
        order, *other_orders = {self.orders.get(zombie.name) for zombie in zombies}  # A free one gives None.
        is_squad = order and not other_orders and not squads.is_over(state, order, zombies)
        description = doing(state, order) if order and is_squad else places.where(state, zombies[0].at)
        spread = max(zombie.at.distance(zombies[0].at) for zombie in zombies)
        is_everyone = len(zombies) >= len(state.zombies)
        return Option(
            f"The whole horde of {len(zombies)}" if is_everyone else f"{count} {description}",
            then=lambda: AimMenu(state, self.orders, zombies).question(),
            notes=[f"They are up to {spread} squares apart"] if spread > 2 * PACK_RADIUS else [],
            marks={zombie.at: "spot" for zombie in zombies},
        )

    def newcomers(self) -> Option:
        """Return the entry for the zombies that have just come out of the woods."""
        zombies = [zombie for zombie in self.free if self.state.terrain[zombie.at] is Tile.CLEARING]
        if not zombies:
            return Option("New arrivals", key="n", refusal="No new zombie is waiting at a clearing.")
        notes = [f"Add {counted(len(zombies), 'zombie')} to a squad, or make a new one"]
        option = evolve(self._option(zombies), label="New arrivals", key="n")
        return evolve(option, aside=str(len(zombies)), notes=notes, focus=zombies[0].at)

    def family(self) -> list[Option]:
        """Return a menu entry that picks Jennifer's undead husband and son, or none if she or both of them are gone."""
        kin = [self.state.zombies[name] for name in FAMILY if name in self.state.zombies]
        if not kin or JENNIFER not in self.state.humans:
            return []
        notes = [
            f"The sight of {listed(kin, 'or')} shakes Jennifer",
            "If one is destroyed, she is yours for a while",
        ]
        return [evolve(self._option(kin), label="The family", key="f", notes=notes, focus=kin[0].at)]


class AimMenu:
    """Asks what a crowd of zombies is to do, turn after turn."""

    def __init__(self, state: State, orders: StandingOrders, zombies: Sequence[Zombie]) -> None:
        self.state, self.orders, self.zombies = state, orders, zombies
        self.marks = {zombie.at: "spot" for zombie in zombies}

    @property
    def view(self) -> ZombieView:
        return outlook_for(self.state).view

    def question(self) -> Question:
        state, names = self.state, {zombie.name for zombie in self.zombies}
        at_work = squads.at_work(state, self.orders).items()
        other_squads = [order for order, squad in at_work if any(each.name not in names for each in squad)]
        options = [
            Option(
                "Break in",
                then=self._ask_barrier,
                key="b",
                notes=["Push on one door or window until it breaks"],
                refusal=None if self.view.barriers else "Nothing is left to break.",
            ),
            Option(
                "Hunt", then=self._ask_prey, key="h", notes=["Go after one person, and cut off their escape"]
            ),
            evolve(self._aim(StandingOrder(job=Aim.CLIMB)), key="c"),
            evolve(self._aim(StandingOrder(job=Aim.GUARD)), key="t"),
            Option(
                "Gather and wait", then=self._ask_place, key="w", notes=["They attack whoever comes near"]
            ),
            *(
                evolve(self._aim(order), label=f"Join: {in_brief(state, order)}", key=str(key))
                for key, order in enumerate(other_squads[:MOST_JOINED], start=1)
            ),
            Option(
                "Advance with the rest",
                lazy_commands=partial(squads.send, state, self.orders, self.zombies, None),
                key="a",
                notes=["They leave their squad"],
                refusal=None if names & self.orders.keys() else "They have no other aim.",
            ),
        ]
        return Question(
            f"An aim for {counted(len(names), 'zombie')}.",
            [evolve(option, marks=option.marks or self.marks) for option in options],
            title="Aims",
            anywhere=self._aim_at,
        )

    def _on_map(self, prompt: str, squares: Sequence[Square]) -> Question:
        targets = [Target("", square=square) for square in squares]
        start = None if squares else self.zombies[0].at
        return MapQuestion(prompt, targets, start=start, anywhere=self._aim_at, describes_square=False)

    def _ask_barrier(self) -> Question:
        """Ask which barrier to break. The suggestions are ranked for the middle of the crowd, ignoring stragglers."""
        squares = [zombie.at for zombie in self.zombies]
        middle = min(squares, key=lambda at: sum(map(at.distance, squares)))
        core = [zombie for zombie in self.zombies if zombie.at.distance(middle) <= PACK_RADIUS]
        return self._on_map("Break in where?", [way.square for way in ways_in(self.view, core)])

    def _ask_prey(self) -> Question:
        """Ask which human to hunt. The near and the slow are suggested first, as the computer would choose them."""
        view, reluctance = self.view, quarry.remoteness(self.state, USUAL_WEIGHTS)
        distances = view.moves.costs_from(view.squares_of(self.zombies), view.moves.by_cost(view.tolls))
        humans = list(self.state.humans.values())
        humans.sort(key=lambda human: distances.cost(human.at) + reluctance.get(human.name, 0))
        if all(zombie.name in FAMILY for zombie in self.zombies):
            humans.sort(key=lambda human: human.name != JENNIFER)  # She never attacks her own family.
        return self._on_map("Hunt whom?", [human.at for human in humans])

    def _ask_place(self) -> Question:
        state, here = self.state, self.zombies[0].at
        spots = [at for at in state.terrain.places.values() if self._order_for(at).job == Aim.GATHER]
        spots.sort(key=lambda at: (at.floor != here.floor, at.distance(here)))
        return self._on_map("Gather where?", spots)

    def _order_for(self, square: Square) -> StandingOrder:
        """Return the order that pointing at a square means: hunt, break in, climb, guard the truck, or else gather."""
        state = self.state
        if isinstance(human := state.occupant(square), Human):
            return StandingOrder(piece=human.name, job=Aim.HUNT)
        if barriers.is_barrier(state, square):
            return StandingOrder(square, job=Aim.BREAK_IN)
        if state.terrain[square] is Tile.TRELLIS:
            return StandingOrder(job=Aim.CLIMB)
        if state.truck and state.truck.part(square) and not state.truck.wrecked:
            return StandingOrder(job=Aim.GUARD)
        return StandingOrder(square, job=Aim.GATHER)

    def _aim_at(self, square: Square) -> Option:
        """Return the option for the aim that suits a square, with a preview of the squad's attacks in this turn."""
        order = self._order_for(_seen_at(self.state, square))
        option = self._aim(order)
        if option.refusal or order.job == Aim.GATHER:
            return option

        def commands(state: State) -> Iterator[Command]:
            zombies = [state.zombies[zombie.name] for zombie in self.zombies]
            return squads.blows_and_push(state, order, zombies)

        this_turn = preview(self.state, commands)
        target = self.state.humans[order.piece].at if order.piece else square
        is_attacked_now = this_turn.marks.get(target) == "threat"
        route_notes = () if is_attacked_now else option.notes
        notes = [*self._notes_on_target(order), *route_notes, *this_turn.notes]
        return evolve(option, notes=notes, marks={**option.marks, **this_turn.marks})

    def _notes_on_target(self, order: StandingOrder) -> Iterator[str]:
        if order.piece:
            yield _condition(self.state, self.state.humans[order.piece])
        elif order.square:
            yield f"Strength {barriers.strength(self.state, order.square)}"

    def _aim(self, order: StandingOrder) -> Option:
        """Return the option that gives these zombies an order and moves them. It shows their route and its length."""
        state, label = self.state, sentence(doing(self.state, order, as_order=True))
        if refusal := self._why_not(order):
            return Option(label, refusal=refusal)
        steps, obstacle, route, too_strong = way_of(self.view, order, self.zombies)
        if steps is None:
            return Option(label, refusal="There is no way there.")
        behind = ""
        if obstacle:
            behind = (
                f", behind the {places.name(state, obstacle) if obstacle in self.view.barriers else 'fire'}"
            )
        notes = [f"About {turns(state, steps)} away{behind}"]
        if too_strong:
            needed = zombies_needed(self.view.barriers[too_strong])
            notes.append(f"They are too few: the {places.name(state, too_strong)} takes {needed}")
        send = partial(squads.send, state, self.orders, self.zombies, order)
        return Option(label, lazy_commands=send, notes=notes, marks=route | self.marks)

    def _why_not(self, order: StandingOrder) -> str | None:
        state = self.state
        if order.job == Aim.CLIMB and not state.terrain.find(Tile.TRELLIS):
            return "This house has no trellis."
        if order.job == Aim.CLIMB and all(zombie.at.floor != GROUND for zombie in self.zombies):
            return "They are upstairs already."
        if order.job == Aim.GUARD and squads.is_over(state, order, self.zombies):
            return "There is no truck that could be driven."
        return None


def _seen_at(state: State, square: Square) -> Square:
    """Return the square that the player is pointing at. From upstairs, the yard shows through the open air."""
    return square.on(GROUND) if state.terrain[square] is Tile.AIR else square


def _condition(state: State, human: Human) -> str:
    """Say what makes a human easy or hard prey."""
    words = [f"Moves {likely_movement(state, human)}", human.equipped.label if human.equipped else "unarmed"]
    words += [counted(len(human.wounds), "wound")] if human.wounds else []
    return ", ".join([*words, *([human.nerve] if human.nerve is not Nerve.CALM else [])])
