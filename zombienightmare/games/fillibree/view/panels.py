"""The panels of text beside the map."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.state import Status
from zombienightmare.core.view.text import (
    Cell,
    Line,
    Panel,
    Shorthand,
    Span,
    apart,
    dim,
    line,
    spare,
    strong,
)
from zombienightmare.core.words import counted, percent, sentence
from zombienightmare.games.fillibree.charts.items import FURNITURE_STRENGTH, LOW_FURNITURE, Item
from zombienightmare.games.fillibree.charts.people import ELDEN, HAROLD, PEOPLE, Nerve
from zombienightmare.games.fillibree.rules import barriers, combat
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human, Part, Piece, Zombie
from zombienightmare.games.fillibree.state.terrain import OUTDOORS, MapSide, Tile
from zombienightmare.games.fillibree.turn import STEP_TITLES
from zombienightmare.games.fillibree.view import board, looks, wording
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.games.fillibree.view.winning import winning_move
from zombienightmare.kit.cells import pips, row_label

FAMILY_TIES = {HAROLD: "Jennifer's husband", ELDEN: "Jennifer's son"}
MOST_PIPS = 8
NAME_WIDTH, SOURCE_WIDTH, PANEL_WIDTH = 8, 10, 26
# The roster always says who carries these.
BURDENS = {
    Item.MOLOTOV: strong("lit bottle", "flame"),
    Item.TRUCK_KEYS: strong(Shorthand("keys", "truck keys"), "key"),
    Item.FULL_CAN: strong("full can", "key"),
    Item.CAN: strong(Shorthand("can", "empty can"), "key"),
}


def step(state: State, ready: Sequence[str]) -> Panel:
    """Return the panel for the step and turn, and when the militia is due. `ready` names the pieces yet to finish."""
    # The virtual turn is the count by which the militia comes. Radio calls advance it.
    turn = f"Turn: {state.turn} ({state.virtual_turn}) / {state.options.militia_turn}"
    wait = state.militia_wait
    militia = f"Militia in {counted(wait, 'turn')}" if wait > 0 else "Militia comes on a roll of 6"
    spoken = ". ".join([f"Turn {state.turn}", militia, *winning_move(state)[:1]])
    return Panel(
        f"Step {state.step}: {STEP_TITLES[state.step]}",
        [line(Shorthand(turn, spoken))],
        Span(Shorthand(wording.step_count(state, ready))),  # Plain text names those who are ready instead.
    )


def _turn_so_far(state: State, piece: Piece) -> Line:
    """Return the line that says what a piece has left of its turn: its movement points and its action."""
    if isinstance(piece, Human) and piece.holding and piece.at.touches(piece.holding):
        # In a narrow panel, "north kitchen window" is cut to "window".
        *where, kind = places.name(state, piece.holding).split()
        return line("Leans on the ", spare("".join(f"{word} " for word in where), "plain"), kind)
    if state.step_of(piece) is not state.step:
        return line(dim(f"Moves in Step {state.step_of(piece)}"))
    if piece.finished:
        return line(dim("Finished for this turn"))
    total = piece.mp + piece.spent
    dots = pips(piece.mp, total) if 0 < total <= MOST_PIPS else ()
    points_left = strong(Shorthand(f"{piece.mp} ", "" if dots else str(piece.mp)))
    used, ready = Shorthand("has acted", "action used"), Shorthand("can act", "action ready")
    action = dim(apart(used)) if piece.acted else Span(apart(ready), "good")
    return line(dim("Move "), points_left, *dots, action)


def _zombie_panel(state: State, zombie: Zombie) -> Panel:
    doing = sentence(places.where(state, zombie.at))
    if zombie.barrier:
        verb = "Breaching" if zombie.breaching else "Helping at"
        doing = f"{verb} the {places.name(state, zombie.barrier)}"
    hits_on = wording.winning_rolls(state.options.zombie_to_hit)
    lines = [
        _turn_so_far(state, zombie),
        line(dim("Hits "), spare("on "), hits_on, dim(", +1 from behind")),
        line(doing),
    ]
    caption = FAMILY_TIES.get(zombie.name, "zombie" if zombie.known_as else zombie.name)
    title = str(zombie) if zombie.known_as else "Zombie"
    return Panel(title, lines, Span(caption, "zombie"))


def _stance(human: Human) -> Line:
    """Return the line that says which way a human faces and which wounds they have."""
    way = human.facing.upper() if human.wounds else human.facing.label  # "NE" leaves room for the wounds.
    facing = line(dim(Shorthand("Faces ")), Shorthand(way))  # Plain text says this with their square.
    wounds = ", ".join(wound.label for wound in human.wounds)
    if len(human.wounds) > 1:
        return line(*facing, Span(f"  {len(human.wounds)} wounds", "grave"), spare(f": {wounds}", "grave"))
    return line(*facing, Span(f"  Hurt: {wounds}" if wounds else "", "grave"))


def character(state: State, piece: Piece) -> Panel:
    """Return the panel for one piece. Its `gist` is what plain text says after a move."""
    if not isinstance(piece, Human):
        assert isinstance(piece, Zombie)
        return _zombie_panel(state, piece)
    weapon, to_hit = piece.equipped, combat.hit_check(state, piece).target
    ammunition = wording.item_state(state, weapon, piece.carries) if weapon else ""
    hits = line(dim(" hits "), spare("on "), wording.winning_rolls(to_hit))
    lines = [
        _turn_so_far(state, piece),
        line(
            sentence(weapon or "unarmed"),
            *(hits if to_hit > 0 else [dim(" cannot hit")]),
            dim(f", {ammunition}" if ammunition else ""),
        ),
        _stance(piece),
        line(dim(piece.person.talent)),
    ]
    nerve = f"insane for {piece.insanity}" if piece.nerve is Nerve.INSANE else piece.nerve
    gist = [lines[0], *map(line, winning_move(state)[:1])]
    return Panel(str(piece), lines, Span(nerve, looks.NERVE_INKS[piece.nerve]), gist=gist)


def _costs(tile: Tile) -> str:
    """Word the movement points that it takes to enter a tile. A cost of 0 means that the side cannot enter."""
    if tile.human_cost == tile.zombie_cost:
        return f" costs {tile.human_cost}" if tile.human_cost else ""
    for_zombies = f"zombies {tile.zombie_cost}" if tile.zombie_cost else "humans only"
    return f" costs {tile.human_cost}, {for_zombies}"


def _ground(state: State, square: Square) -> Iterator[Line]:
    """Yield a line for the terrain or the part of the truck in a square, and then any barrier's strength."""
    truck, tile = state.truck, state.terrain[square]
    if truck and (part := truck.part(square)):
        name = f"{truck.lock_at(square)} door" if part is Part.DOOR else part
        tank = f", tank {'full' if truck.fuel else 'empty'}" if square == truck.tank else ""
        yield line(f"{'Wrecked truck' if truck.wrecked else 'Truck'}: {name}{tank}")
    else:
        # A clearing is shown with its number.
        clearings = (each for side in MapSide for each in state.terrain.clearings(side).items())
        numbers = (f" {number}" for number, at in clearings if at == square)
        yield line(sentence(tile.label), next(numbers, "") if tile is Tile.CLEARING else "")
    if barriers.is_barrier(state, square):
        check = barriers.breach_check(state, square)
        yield line(dim("Strength "), strong(str(check.target)), dim(_strength_terms(check)))
        if check.bonus:
            yield line(dim("Horde "), strong(str(check.bonus)), dim(f", {percent(check.chance)} to breach"))


def _strength_terms(check: Check) -> str:
    """Word a barrier's strength as the sum of its parts, or return an empty string if it has no reinforcement."""
    terms = " + ".join(f"{why} {value}" for why, value in (check.base, *check.modifiers))
    return f" = {terms}" if check.modifiers else ""


def square(state: State, at: Square) -> Panel:
    """Return the panel that describes a square: its terrain, barrier strength, furniture, fire and objects."""
    ground, *lines = _ground(state, at)
    if kind := state.furniture.get(at):
        helps = "a door" if kind in LOW_FURNITURE else "a barrier"
        lines.append(line(sentence(kind), dim(f" +{FURNITURE_STRENGTH[kind]} to {helps}")))
    if at in state.fires:
        lines.append(line(strong("On fire", "grave")))
    if pile := state.lying(at):
        lines.append(line(Span(sentence(", ".join(wording.contents_in_full(state, pile))), "loot")))
    # The screen shows who is here on the map, so only plain text needs their names.
    who = Shorthand("", "".join(f"{piece}. " for piece in state.pieces() if piece.at == at))
    first = line(who, *ground, dim("" if state.truck_part(at) else _costs(state.terrain[at])))
    return Panel(sentence(places.name(state, at)), [first, *lines], dim(str(at)), gist=[ground, *lines])


@lru_cache(maxsize=64)
def _roster_line(
    cell: Cell,
    name: str,
    upstairs: bool,
    job: str,
    sources: tuple[str, ...],
    in_danger: bool,
    nerve: Nerve,
    weapon: Item | None,
    wounds: int,
    burdens: tuple[Item, ...],
) -> Line:
    """Return one human's line in the list of humans. If there is no room, the weapon is left out, and then the job.

    `sources` has wordings of where their attacker comes from, and the first that fits is shown. `burdens` are the
    notable items that they carry. The arguments are plain values so that the line can be cached.
    """
    words = [Span(nerve, looks.NERVE_INKS[nerve])] if nerve is not Nerve.CALM else []
    words += [BURDENS[item] for item in burdens]
    always_shown = [cell.glyph, name, "up" * upstairs, "+" * wounds, *(word.text for word in words)]
    if sources and nerve in (Nerve.PANICKED, Nerve.FROZEN):
        # The cell's colour already shows panic or freezing, so that word may be dropped to make room for the source.
        always_shown.remove(nerve)
        words[0] = words[0]._replace(is_spare=True)
    columns_left = PANEL_WIDTH - len(" ".join(filter(None, always_shown)))
    source = next((source for source in sources if len(source) < columns_left), "")
    is_crowded = source and (upstairs or wounds or words)
    padding = "" if is_crowded else " " * (NAME_WIDTH - len(name))
    if source:
        words.insert(0, Span(source, "grave"))
    words += [spare(job, "heading")] if job and nerve is Nerve.CALM else []
    words += [spare(weapon, "loot")] if weapon else []
    return line(
        cell,
        Span(Shorthand(f"!{name}", f"{name}, in danger"), "bright", "undead", bold=True)
        if in_danger
        else Shorthand(f" {name}", name),
        spare(Shorthand(padding)),
        dim(Shorthand(" up", ", upstairs") if upstairs else ""),
        *(word._replace(text=apart(word.text, " ")) for word in words),
        Span(apart(Shorthand("+" * wounds, counted(wounds, "wound")), " "), "grave"),
    )


def _sources(forecast: PlayerForecast, human: Human) -> tuple[str, ...]:
    """Word where a human's nearest attacker comes from, as a place and more briefly as a direction.

    If both are outdoors or in the same room, naming the place would not help, so only the direction is given.
    """
    state, attacker = forecast.state, forecast.in_reach[human.name]
    square = forecast.approach(attacker, human.at)
    place, way = places.name(state, square), human.at.toward(square.on(human.at.floor))
    briefly = (Shorthand(f"from {way.upper()}", f"from the {way.label}"),) if way else ()
    if attacker.name in state.humans:
        return f"by {attacker.name.capitalize()}", *briefly
    are_both_outdoors = {state.terrain[square], state.terrain[human.at]} <= OUTDOORS
    if briefly and (are_both_outdoors or place == places.name(state, human.at)):
        return briefly
    short_name = wording.shortened(place.removesuffix(" room"), SOURCE_WIDTH)
    return Shorthand(f"from {short_name}", f"from the {place}"), *briefly


def _job_word(order: StandingOrder) -> str:
    """Return one word for what a human's order has them doing, such as `walk`, `search`, or `waits` if held up."""
    if order.refuge or not order.job:
        return "walk"
    return "waits" if order.hitch else order.job.removesuffix("-house")


def roster(forecast: PlayerForecast, orders: StandingOrders) -> Panel:
    """Return the panel that lists the six humans and how each is faring."""
    state, in_reach, lines = forecast.state, forecast.in_reach, []
    for name in PEOPLE:
        if human := state.humans.get(name):
            cell, upstairs = board.human_cell(forecast, human), human.at.floor != GROUND
            in_danger = name in in_reach or 1 in human.carries.fuses  # A fuse of 1 explodes after this turn.
            burdens = tuple(item for item in BURDENS if item in human.carries)
            condition = human.nerve, human.equipped, len(human.wounds), burdens
            job = _job_word(orders[name]) if name in orders else ""
            attacked_from = _sources(forecast, human) if name in in_reach else ()
            lines.append(_roster_line(cell, str(human), upstairs, job, attacked_from, in_danger, *condition))
        elif departure := state.departed.get(name):
            status = departure.end.status
            fate = Span("safe", "good") if status is Status.ESCAPED else Span(status, "grave")
            if departure.risen_as in state.zombies:
                fate = Span("risen", "zombie")
            lines.append(line(dim("   "), dim(row_label(str(departure.human), NAME_WIDTH + 1)), fate))
    return Panel("The humans", lines)


def _holder(state: State, item: Item) -> str:
    """Say who carries an item or where it lies, or return an empty string if it is nowhere."""
    for human in state.humans.values():
        if item in human.carries.items:
            return f"with {human}"
    for square, pile in state.objects.items():
        if item in pile.items:
            return places.where(state, square)
    return ""


@lru_cache(maxsize=64)
def _checklist_line(done: bool, label: str, detail: str = "", aloud: str = "") -> Line:
    """Return a line with a tick box. `aloud` is what plain text says in its place."""
    aloud = aloud or ", ".join(filter(None, [f"{label}: {'done' if done else 'not yet'}", detail]))
    box = Span(Shorthand("[x] "), "good") if done else dim(Shorthand("[ ] "))
    return line(box, Shorthand(label, aloud), dim(Shorthand(f": {detail}" if detail else " ")))


def ways_out(state: State) -> Panel:
    """Return the panel that ticks off the humans' progress: the truck's keys, fuel and engine, and the militia."""
    lines, brief = [], []  # `brief` is the shorter form of the panel, for a small screen.
    tiles, wait = state.terrain.text(), state.militia_wait
    if (truck := state.truck) and not truck.wrecked:
        where_keys, where_can = _holder(state, Item.TRUCK_KEYS), _holder(state, Item.FULL_CAN)
        pushes = truck.pushes_to_pump
        if where_can:
            fuel = f"full can {where_can}"
        elif pushes > 0:
            fuel = f"by can, or {pushes} {'push' if pushes == 1 else 'pushes'}"
        else:
            fuel = "from the pump"
        engine = _checklist_line(truck.running, "Engine")
        lines += [
            _checklist_line(bool(where_keys), "Keys", where_keys or wording.hope_of_keys(state)),
            _checklist_line(truck.fuel, "Fuel", "" if truck.fuel else fuel),
            engine,
        ]
        brief = [
            line(*_checklist_line(bool(where_keys), "Keys"), "  ", *_checklist_line(truck.fuel, "Fuel")),
            engine + _checklist_line(wait <= 0, "Militia", str(wait) if wait > 0 else ""),
        ]
    due = f"in {counted(wait, 'turn')}" if wait > 0 else "on a roll of 6"
    militia = _checklist_line(wait <= 0, "Militia", due, f"The militia is due {due}")
    if Tile.RADIO in tiles:
        gained = state.virtual_turn - state.turn
        lines.append(_checklist_line(gained != 0, "Radio", f"{counted(gained, 'turn')} gained"))
    return Panel("Ways out", [*lines, militia], brief=brief or [militia])
