"""Going to a square, standing orders, and orders for the horde."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from zombienightmare.core.commands import Command
from zombienightmare.core.errors import Refused
from zombienightmare.core.grid import Square
from zombienightmare.core.orders import Goal, Orders, Overlay
from zombienightmare.core.paths import Edge
from zombienightmare.core.view import Option, Question
from zombienightmare.core.words import counted, percent, sentence
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.items import Item
from zombienightmare.games.fillibree.pieces import Human, Piece, Zombie
from zombienightmare.games.fillibree.rules import barriers, movement
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.tactics import travel
from zombienightmare.games.fillibree.tactics.march import March, prey, squares_of
from zombienightmare.games.fillibree.tactics.swarm import plan_swarm
from zombienightmare.games.fillibree.terrain import Tile
from zombienightmare.games.fillibree.view import wording
from zombienightmare.games.fillibree.view.overlays import OVERLAYS

PACK_GAP = 3  # squares between one zombie of a pack and the next


class FillibreePlanner:
    overlays: Sequence[str] = tuple(OVERLAYS)

    def overlay(self, state: State, name: str | None, which: str) -> Overlay:
        return OVERLAYS[which](state, state.piece(name or ""))

    def go_to(self, state: State, orders: Orders, name: str) -> Option:
        piece = state.zombies.get(name) or state.humans[name]
        return Option(
            "Go to", then=partial(_ask_where, state, orders, piece, False), refusal=Move.barred(state, piece)
        )

    def follow(self, state: State, orders: Orders) -> Option:
        waiting = any(piece.mp and piece.name in orders for piece in state.movers())
        refusal = None if waiting else "Nobody who can still move has a standing order."
        return Option(
            "Follow standing orders", plan=partial(_follow, state, orders), key="r", refusal=refusal
        )

    def side_orders(self, state: State, orders: Orders, name: str) -> Question:
        cancel = Option(
            "Cancel standing orders",
            plan=partial(_cancel, state, orders),
            key="c",
            refusal=None if any(piece.name in orders for piece in state.movers()) else "There are none.",
        )
        hold = Option(
            "Hold", plan=partial(_hold, state), key="h", notes=["Everyone left stays put this turn"]
        )
        options = [self.follow(state, orders), hold, cancel]
        if state.step is Step.ZOMBIES:
            about = "Standing orders first; the rest close in, breach and attack"
            options[:0] = [
                Option("Advance", plan=partial(_advance, state, orders), key="a", notes=[about]),
                _swarm_entry(state),
                Option("Send a group", then=partial(_ask_group, state, orders, name), key="g",
                       refusal=None if name in state.zombies else "Select a zombie first."),
            ]  # fmt: skip
        return Question("Orders for everyone who has not moved.", options, title="Orders")


def _ask_where(state: State, orders: Orders, piece: Piece, reckless: bool) -> Question:
    places = sorted(
        _landmarks(state, piece), key=lambda at: (at.floor != piece.at.floor, at.distance(piece.at), at)
    )
    return Question(
        "Go where, risks and all?" if reckless else "Go where?",
        [Option("", square=square) for square in places],
        on_map=True,
        start=piece.at,
        anywhere=partial(_journey, state, orders, piece, reckless),
        riskier=partial(_ask_where, state, orders, piece, not reckless) if isinstance(piece, Human) else None,
    )


def _landmarks(state: State, piece: Piece) -> set[Square]:
    if not isinstance(piece, Human):
        return {human.at for human in state.humans.values()}
    places = set(state.plan.find(Tile.SEARCH, Tile.RADIO))
    places.update(at for at, pile in state.objects.items() if set(pile) - {Item.CHAIR})
    if truck := state.truck:
        places |= {truck.driver_seat, truck.tank.shifted(-1, 0), truck.tank.shifted(1, 0)}
    return {square for square in places if square in state.plan and not state.occupant(square)}


def _journey(state: State, orders: Orders, piece: Piece, reckless: bool, goal: Square) -> Option:
    label = wording.place(state, goal)
    edges = travel.route(state, piece, goal, reckless=reckless)
    if not edges:
        no_way = (
            "There is no way there."
            if reckless or not isinstance(piece, Human)
            else "There is no safe way there."
        )
        return Option(label, refusal="Move the cursor, or pick a place." if goal == piece.at else no_way)
    now = travel.this_turn(state, piece, edges)
    cost = counted(sum(edge.cost for edge in edges), "point")
    notes = [
        f"{cost}, this turn"
        if len(now) == len(edges)
        else f"{cost}: a standing order, {_turns(state, piece, edges[len(now) :])}"
    ]
    if shut := next((edge.to for edge in edges if not edge.open), None):
        notes.append(f"It stops at the {wording.place(state, shut).lower()} at {shut}")
    risks = _risks(state, piece, edges)
    marks = (
        {edge.to: "later" for edge in edges}
        | {edge.to: "path" for edge in now}
        | dict.fromkeys(risks, "threat")
    )

    def plan() -> Iterator[Command]:
        orders[piece.name] = Goal(goal, reckless=reckless)
        yield from _travel(state, orders, piece)

    return Option(
        label, plan=plan, notes=notes, marks=marks, warning=" ".join(dict.fromkeys(risks.values())) or None
    )


def _turns(state: State, piece: Piece, rest: Sequence[Edge]) -> str:
    pace = max(1, piece.pace - piece.drag) if isinstance(piece, Human) else state.options.zombie_movement
    turns, left = 1, 0
    for edge in rest:
        turns, left = (turns, left - edge.cost) if edge.cost <= left else (turns + 1, pace - edge.cost)
    return f"about {counted(turns, 'turn')}"


def _risks(state: State, piece: Piece, edges: Sequence[Edge]) -> dict[Square, str]:
    risks = {}
    for start, edge in zip([piece.at, *(edge.to for edge in edges)], edges, strict=False):
        step = movement.stride(state, start, edge.direction, isinstance(piece, Human))
        if not isinstance(step, str) and (hazards := " ".join(movement.hazards(state, piece, step))):
            risks[edge.to] = hazards
    return risks


def _way(state: State, orders: Orders, piece: Piece) -> list[Edge]:
    goal = orders[piece.name]
    return travel.route(state, piece, goal.square, reckless=goal.reckless) if goal.square else []


def _headway(state: State, orders: Orders, piece: Piece) -> int:
    """Whoever can get farthest goes first, and so clears the way for the rest."""
    return len(travel.this_turn(state, piece, _way(state, orders, piece)))


def _travel(state: State, orders: Orders, piece: Piece, *, explain: bool = True) -> Iterator[Command]:
    """The order ends on arrival, or when there is no getting any nearer."""
    edges = _way(state, orders, piece)
    now = travel.this_turn(state, piece, edges)
    rest = edges[len(now) :]
    if not rest or (len(rest) == 1 and state.occupant(rest[0].to)):
        del orders[piece.name]
    yield from travel.walk(state, piece, now)
    if explain and rest and not now:
        raise Refused(f"{piece} has to wait. {Move(piece.name, rest[0].direction).refusal(state)}")


def _follow(state: State, orders: Orders) -> Iterator[Command]:
    for name, goal in list(orders.items()):
        if state.piece(name) is None or (goal.piece and goal.piece not in state.humans):
            del orders[name]
    groups: dict[Goal, list[Zombie]] = {}
    walkers = []
    for piece in [piece for piece in state.movers() if piece.name in orders and piece.mp]:
        if isinstance(piece, Zombie):
            groups.setdefault(orders[piece.name], []).append(piece)
        else:
            walkers.append(piece)
    while walker := max(walkers, key=partial(_headway, state, orders), default=None):
        walkers.remove(walker)
        if walker.name in orders and walker.mp:
            yield from _travel(state, orders, walker, explain=not (walkers or groups))
    for goal, zombies in groups.items():
        yield from _send(state, orders, zombies, goal)


def _send(state: State, orders: Orders, zombies: Sequence[Zombie], goal: Goal) -> Iterator[Command]:
    """A group that is sent to a square has arrived once it is as close as a crowd of its size can be."""
    orders |= {zombie.name: goal for zombie in zombies}
    quarry = [human for human in state.humans.values() if human.name == goal.piece]
    march = March(state, zombies, [goal.square] if goal.square else squares_of(state, quarry))
    yield from march.commands()
    if goal.square and all(zombie.at.distance(goal.square) ** 2 < len(zombies) for zombie in zombies):
        for zombie in zombies:
            del orders[zombie.name]


def _advance(state: State, orders: Orders) -> Iterator[Command]:
    yield from _follow(state, orders)
    free = [zombie for zombie in state.zombies.values() if zombie.name not in orders]
    yield from March(state, free, squares_of(state, prey(state))).commands()


def _hold(state: State) -> Iterator[Command]:
    return (Wait(piece.name) for piece in state.movers() if piece.ready)


def _cancel(state: State, orders: Orders) -> Iterator[Command]:
    for piece in state.movers():
        orders.pop(piece.name, None)
    yield from ()


def _swarm_entry(state: State) -> Option:
    swarms = [plan_swarm(state, at, state.zombies.values()) for at in travel.all_barriers(state)]
    targets = [
        Option(
            sentence(barriers.barrier_name(state, swarm.barrier)),
            tuple(swarm.commands),
            square=swarm.barrier,
            notes=[
                f"{percent(swarm.chance)}: {len(swarm.breachers)} breaching and {swarm.horde} contributing,"
                f" against strength {barriers.strength(state, swarm.barrier)}"
            ],
            marks={state.zombies[name].at: "path" for name in swarm.joining},
            topic="barriers",
        )
        for swarm in sorted(swarms, key=lambda swarm: (-swarm.chance, -len(swarm.pushers)))
        if swarm.joining
    ]
    question = Question(
        "Swarm which?", targets, True, lambda _: "That is no barrier within the zombies' reach."
    )
    refusal = None if targets else "No zombie can reach a barrier this turn."
    return Option("Swarm a barrier", then=lambda: question, key="s", refusal=refusal, topic="barriers")


def _ask_group(state: State, orders: Orders, name: str) -> Question:
    leader = state.zombies[name]
    by_distance = sorted(state.zombies.values(), key=lambda zombie: zombie.at.distance(leader.at))
    pack = [leader]
    for member in pack:
        pack += [it for it in by_distance if it not in pack and it.at.distance(member.at) <= PACK_GAP]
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


def _ask_destination(state: State, orders: Orders, group: Sequence[Zombie]) -> Question:
    marks = {zombie.at: "path" for zombie in group}

    def sending(square: Square) -> Option:
        other = state.occupant(square)
        goal = Goal(piece=other.name) if isinstance(other, Human) else Goal(square)
        option = Option(sentence(str(goal)), plan=partial(_send, state, orders, group, goal), marks=marks)
        reachable = square == group[0].at or travel.route(state, group[0], square)
        return option if reachable else evolve(option, refusal="There is no way there.")

    humans = sorted(state.humans.values(), key=lambda human: human.at.distance(group[0].at))
    return Question(
        f"Send {counted(len(group), 'zombie')} where?",
        [Option("", square=human.at) for human in humans],
        on_map=True,
        start=humans[0].at if humans else group[0].at,
        anywhere=sending,
    )
