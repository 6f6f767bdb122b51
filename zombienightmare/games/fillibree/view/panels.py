"""The panels of text beside the map."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.view.text import Cell, Line, Panel, Span, dim, line, strong
from zombienightmare.core.words import counted, percent, sentence
from zombienightmare.games.fillibree.charts.items import FURNITURE_STRENGTH, LOW_FURNITURE, Item
from zombienightmare.games.fillibree.charts.people import ELDEN, HAROLD, PEOPLE, Nerve
from zombienightmare.games.fillibree.rules import barriers, combat, nerves, throwing
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human, Part, Piece, Status, Zombie
from zombienightmare.games.fillibree.state.terrain import MapSide, Tile
from zombienightmare.games.fillibree.turn import STEP_TITLES
from zombienightmare.games.fillibree.view import board, looks, wording
from zombienightmare.games.fillibree.view.forecast import Forecast

FAMILY_TIES = {HAROLD: "Jennifer's husband", ELDEN: "Jennifer's son"}
MOST_PIPS = 8
ROSTER_WORDS_WIDTH = 16


@lru_cache(maxsize=64)
def stats(**values: int | str) -> Line:
    return line(*(part for name, value in values.items() for part in (dim(f"{name} "), f"{value}  ")))


def step(state: State, ready: Sequence[str]) -> Panel:
    turn = f"Turn: {state.turn} ({state.virtual_turn}) / {state.options.militia_turn}"
    return Panel(
        f"Step {state.step}: {STEP_TITLES[state.step]}",
        [line(turn), line(dim("now (with radio) / militia due"))],
        Span(wording.step_count(state, ready)),
    )


def _turn_so_far(state: State, piece: Piece) -> Line:
    if state.step_of(piece) is not state.step:
        return line(dim(f"Moves in Step {state.step_of(piece)}"))
    if piece.finished:
        return line(dim("Finished for this turn"))
    total = piece.mp + piece.spent
    pips = [Span("●" * piece.mp, "good"), Span("○" * piece.spent, "faint")] if total <= MOST_PIPS else []
    action = dim("  action used") if piece.acted else Span("  action ready", "good")
    return line(dim("Move "), strong(f"{piece.mp} "), *pips, action)


def character(state: State, piece: Piece) -> Panel:
    if not isinstance(piece, Human):
        assert isinstance(piece, Zombie)
        doing = sentence(places.where(state, piece.at))
        if piece.barrier:
            doing = (
                f"{'Breaching' if piece.breaching else 'Helping at'} the {places.name(state, piece.barrier)}"
            )
        lines = [
            _turn_so_far(state, piece),
            line(dim("Hits on "), str(state.options.zombie_to_hit), dim(", +1 from behind")),
            line(doing),
            line(dim(FAMILY_TIES.get(piece.name, ""))),
        ]
        return Panel(str(piece), lines, Span("zombie", "zombie"))
    weapon, ammunition = piece.equipped, ""
    if weapon:
        ammunition = wording.item_state(state, weapon, piece.carries)
    to_hit = combat.hit_check(state, piece).target
    wounds = ", ".join(wound.label for wound in piece.wounds)
    lines = [
        _turn_so_far(state, piece),
        stats(
            Panic=nerves.panic_check(state, piece).target,
            Calm=nerves.calm_check(state, piece).target,
            Throw=throwing.throw_rating(piece),
        ),
        line(
            sentence(weapon or "unarmed"),
            dim(" hits on " if to_hit > 0 else " cannot hit"),
            str(to_hit) if to_hit > 0 else "",
            dim(f", {ammunition}".rstrip(", ")),
        ),
        line(Span(f"Hurt: {wounds}", "grave") if wounds else dim(piece.person.talent)),
    ]
    nerve = f"insane for {piece.insanity}" if piece.nerve is Nerve.INSANE else piece.nerve
    return Panel(str(piece), lines, Span(nerve, looks.NERVE_INKS[piece.nerve]))


def _costs(tile: Tile) -> str:
    if tile.human_cost == tile.zombie_cost:
        return f" costs {tile.human_cost}" if tile.human_cost else ""
    return f" costs {tile.human_cost}, {f'zombies {tile.zombie_cost}' if tile.zombie_cost else 'humans only'}"


def _ground(state: State, square: Square) -> Iterator[Line]:
    truck, tile = state.truck, state.plan[square]
    if truck and (part := truck.part(square)):
        name = f"{truck.lock_at(square)} door" if part is Part.DOOR else part
        tank = f", tank {'full' if truck.fuel else 'empty'}" if square == truck.tank else ""
        yield line(f"{'Wrecked truck' if truck.wrecked else 'Truck'}: {name}{tank}")
    else:
        costs = _costs(tile)
        numbers = (
            f" {number}"
            for side in MapSide
            for number, at in state.plan.clearings(side).items()
            if at == square
        )
        yield line(sentence(tile.label), next(numbers, "") if tile is Tile.CLEARING else "", dim(costs))
    if barriers.is_barrier(state, square):
        check = barriers.breach_check(state, square)
        yield line(dim("Strength "), strong(str(check.target)), dim(_strength_terms(check)))
        if check.bonus:
            yield line(dim("Horde "), strong(str(check.bonus)), dim(f", {percent(check.chance)} to breach"))


def _strength_terms(check: Check) -> str:
    return (
        f" = {' + '.join(f'{why} {value}' for why, value in (check.base, *check.modifiers))}"
        if check.modifiers
        else ""
    )


def square(state: State, at: Square) -> Panel:
    lines = list(_ground(state, at))
    if kind := state.furniture.get(at):
        lines.append(
            line(
                sentence(kind),
                dim(f" +{FURNITURE_STRENGTH[kind]} to {'a door' if kind in LOW_FURNITURE else 'a barrier'}"),
            )
        )
    if at in state.fires:
        lines.append(line(strong("On fire", "grave")))
    if pile := state.lying(at):
        lines.append(line(Span(sentence(", ".join(wording.contents_in_full(state, pile))), "loot")))
    return Panel(sentence(places.name(state, at)), lines, dim(str(at)))


@lru_cache(maxsize=64)
def _roster_line(
    cell: Cell,
    name: str,
    upstairs: bool,
    job: str,
    in_reach: bool,
    nerve: Nerve,
    weapon: Item | None,
    wounds: int,
    has_lit_bottle: bool,
) -> Line:
    """Return one human's line. It must fit a narrow panel, so the most telling words crowd out the rest."""
    words = [Span(job, "heading")] if job else []
    if has_lit_bottle:
        words = [Span("lit bottle", "flame", bold=True)]
    elif nerve is not Nerve.CALM:
        words = [Span(nerve, looks.NERVE_INKS[nerve])]
    if weapon and sum(len(word.text) for word in words) + len(weapon) + wounds + 2 <= ROSTER_WORDS_WIDTH:
        words.append(Span(weapon, "loot"))
    return line(
        cell,
        Span(f"!{name:<8}", "bright", "undead", bold=True) if in_reach else f" {name:<8}",
        dim(" up " if upstairs else "    "),
        *(word._replace(text=f"{word.text} ") for word in words),
        Span("+" * wounds, "grave"),
    )


def roster(forecast: Forecast, orders: StandingOrders) -> Panel:
    """Return the panel that lists the six humans and how each is faring."""
    state, exposed, lines = forecast.state, forecast.in_reach, []
    for name in PEOPLE:
        if human := state.humans.get(name):
            cell, upstairs = board.human_cell(state, human), human.at.floor != GROUND
            fuses = human.carries.fuses
            condition = (
                name in exposed or 1 in fuses,
                human.nerve,
                human.equipped,
                len(human.wounds),
                bool(fuses),
            )
            job = (orders[name].job.removesuffix("-house") or "walk") if name in orders else ""
            lines.append(_roster_line(cell, str(human), upstairs, job, *condition))
        elif departure := state.departed.get(name):
            status = departure.end.status
            fate = Span(
                "safe" if status is Status.ESCAPED else status,
                "good" if status is Status.ESCAPED else "grave",
            )
            lines.append(line(dim(f"   {departure.human!s:<12}"), fate))
    return Panel("The living", lines)


def _holder(state: State, item: Item) -> str:
    """Say who carries an item or where it lies, or return an empty string if it is nowhere."""
    for human in state.humans.values():
        if item in human.carries.items:
            return str(human)
    for square, pile in state.objects.items():
        if item in pile.items:
            return places.where(state, square)
    return ""


@lru_cache(maxsize=64)
def _checklist_line(done: bool, label: str, detail: str = "") -> Line:
    return line(Span("[x] ", "good") if done else dim("[ ] "), label, dim(f": {detail}" if detail else " "))


def ways_out(state: State) -> Panel:
    """Return the panel that shows progress toward the truck and the militia."""
    lines, brief, tiles = [], [], state.plan.text()
    if (truck := state.truck) and not truck.wrecked:
        keys, can = _holder(state, Item.TRUCK_KEYS), _holder(state, Item.FULL_CAN)
        pushes = truck.stop.y - truck.at.y
        if can:
            fuel = f"full can, {can}"
        elif pushes > 0:
            fuel = f"the can, or push {pushes}"
        else:
            fuel = "from the pump"
        lines += [
            _checklist_line(bool(keys), "Truck keys", keys or wording.hope_of_keys(state)),
            _checklist_line(truck.fuel, "Fuel", "" if truck.fuel else fuel),
            _checklist_line(truck.running, "Engine"),
        ]
        brief.append(
            _checklist_line(bool(keys), "Keys")
            + _checklist_line(truck.fuel, "Fuel")
            + _checklist_line(truck.running, "Engine")
        )
    wait = state.options.militia_turn - state.virtual_turn
    militia = _checklist_line(
        wait <= 0, "Militia", f"due in {counted(wait, 'turn')}" if wait > 0 else "on a 6, each turn"
    )
    gained = state.virtual_turn - state.turn
    radio = (
        [_checklist_line(gained != 0, "Radio", f"{counted(gained, 'turn')} gained")]
        if Tile.RADIO in tiles
        else []
    )
    due = dim(f"militia in {wait}" if wait > 0 else "militia on a 6")
    return Panel("Ways out", [*lines, *radio, militia], due, brief=brief or [militia])
