"""The presenter of Safe House, which draws its board and panels and builds its menus."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.view.questions import MapQuestion, Question, Shortcut
from zombienightmare.core.view.signs import MapSigns, Signpost
from zombienightmare.core.view.text import Cell, Line, Panel, Shorthand, Span, apart, dim, line, strong
from zombienightmare.core.words import counted, listed, sentence
from zombienightmare.games.safe_house import turn
from zombienightmare.games.safe_house.actions import abilities, aid, fighting, moving
from zombienightmare.games.safe_house.actions.base import (
    UnitAction,
    movement_allowance,
    movement_left,
)
from zombienightmare.games.safe_house.charts import (
    AREA_RADIUS,
    FUSE_TURNS,
    LONGEST_HALT,
    NAMES,
    TRICKS,
    UNLIMITED,
    Kind,
)
from zombienightmare.games.safe_house.rules import harm, specials
from zombienightmare.games.safe_house.state import HOUSE, START, AnyUnit, State, Survivor, Zombie
from zombienightmare.games.safe_house.view.danger import Danger
from zombienightmare.kit.actions import Action, PieceAction
from zombienightmare.kit.board import Piece, Side
from zombienightmare.kit.cells import (
    FIRE,
    draw_board,
    human_cell,
    pips,
    ratings,
    row_label,
    sign,
    to_go,
    zombie_cell,
)
from zombienightmare.kit.presenter import BasePresenter

STREET = Cell("· ", ". ", "slate", "cement")
GROUND = {
    "#": Cell("██", "##", "wall", "cement"),
    "%": Cell("▓▓", "%%", "truck", "cement"),
    START: Cell("░░", "__", "grain", "floor"),
    HOUSE: Cell("⌂ ", "H ", "good", "haven", True),
}
CRATE, LOOT = sign("[]", "wood", "door", bold=True), sign("*", "loot", "cement", bold=True)
SOON_ON_FIRE = Cell("▲ ", "^ ", "ember", "cement")
LETTERS = {
    Kind.COMMON: "Z",
    Kind.TANK: "TK",
    Kind.SMOKER: "SM",
    Kind.BOOMER: "BO",
    Kind.HUNTER: "HU",
    Kind.WITCH: "WI",
}
HALT_SHOWN = 3  # After so many turns without progress, the panel counts down.
INITIALS = dict(zip(NAMES, "LBYF", strict=True))
MAIN_ACTIONS: Sequence[type[UnitAction[Any]]] = (fighting.Attack, aid.HelpUp, abilities.Pull, abilities.Vomit)


def _has_main_action(state: State, unit: AnyUnit) -> bool:
    """Return whether a unit can now attack, help someone up, pull or vomit."""
    return any(kind.possible(state, unit) for kind in MAIN_ACTIONS)


def _condition(state: State, unit: AnyUnit) -> str:
    """Return the words for what ails or occupies a unit, such as "down, pinned", or an empty string."""
    if isinstance(unit, Survivor):
        hold = "pinned" if specials.is_pinned(state, unit) else "held" if unit.held_by else ""
        stunned = unit.stunned_on > state.turn or (
            unit.stunned_on == state.turn and state.side is Side.HUMANS
        )
        words = [
            "" if unit.health else "down",
            hold,
            "stunned" if stunned else "",
            "mauled" if unit.mauled and unit.health else "",
        ]
    else:
        victim = state.victim_of(unit)
        cooling = f"ready on turn {unit.ready_on}" if unit.ready_on > state.turn else ""
        words = [
            "asleep" if unit.asleep else "",
            "burning" if unit.burning else "",
            "crouching" if unit.crouched else "",
        ]
        words.append(f"holds {victim}" if victim else cooling)
    return ", ".join(filter(None, words))


def _carried(human: Survivor) -> str:
    """Return the words for a survivor's health kit and grenade, or an empty string."""
    items = ["health kit"] if human.kit else []
    if human.grenade:
        items.append(human.grenade.label)
    return ", ".join(items)


def _special_line(state: State, zombie: Zombie) -> Line:
    health = f"{zombie.health} health" if zombie.kind is Kind.TANK else ""
    name, notes = zombie.kind.capitalize(), ", ".join(filter(None, [health, _condition(state, zombie)]))
    return line(strong(row_label(name, 8) if notes else name, "zombie"), dim(notes))


class SafeHousePresenter(BasePresenter[State]):
    """Draws Safe House's board and panels, and builds its menus."""

    map_letters = INITIALS
    moves_diagonally = False
    threat_title = "Within the infected's reach"
    shortcuts = (
        Shortcut("f", "attack"),
        Shortcut("s", "help up"),
        Shortcut("g", "take", at_once=True),
        Shortcut("w", "pull, vomit or pounce"),
        Shortcut(".", "wait"),
        Shortcut("o", "orders for the whole side"),
        Shortcut("r", "fire a volley"),
    )
    primer = (
        "The survivors win when all who still live are in the safe house, even if that is only one. The infected"
        " win if none is left standing. Move your whole side first, then attack: the first attack ends all"
        " movement. Units may join in one attack for better odds.",
        "Crates hold guns, health kits and grenades. Help up whoever is knocked down, for any attack kills them."
        " Healing and throwing are in the action menu. And keep three squares from the Witch.",
    )

    side_names: Mapping[str, str] = {Side.HUMANS: "survivors", Side.ZOMBIES: "infected"}

    def board(self, state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        return draw_board(state, floor, self.ground, self.figure, numbered=numbered)

    def ground(self, state: State, square: Square) -> Cell:
        """Return the cell that shows a square when no unit stands on it."""
        if state.molotovs and square in harm.burning_squares(state):
            return FIRE
        if square in state.bombs:
            return sign(
                f"!{max(1, state.bombs[square] + FUSE_TURNS - state.turn)}", "flame", "ember", bold=True
            )
        if state.has_crate(square) or square in state.objects:
            return LOOT if square in state.objects else CRATE
        if state.map.is_open(square) and any(
            state.map.in_range(at, square, AREA_RADIUS) for at in state.molotovs
        ):
            return SOON_ON_FIRE
        is_near_witch = any(
            zombie.asleep and zombie.at.distance(square) <= AREA_RADIUS for zombie in state.zombies.values()
        )
        return GROUND.get(state.map[square]) or (
            Cell("∙ ", ", ", "grain", "floor") if is_near_witch else STREET
        )

    def figure(self, state: State, piece: AnyUnit) -> Cell:
        """Return the cell that shows a unit, dimmed if it has nothing left to do."""
        is_its_turn = isinstance(piece, Survivor) == (state.side is Side.HUMANS)
        spent = (
            is_its_turn
            and not state.due
            and not movement_left(state, piece)
            and not _has_main_action(state, piece)
        )
        if isinstance(piece, Zombie):
            cell = zombie_cell(LETTERS[piece.kind], spent=spent or piece.asleep)
            return cell if piece.kind is Kind.COMMON else cell._replace(ink="bright", paper="undead")
        paper = "insane" if not piece.health else "panicked" if _condition(state, piece) else "calm"
        return human_cell(
            f"{INITIALS[piece.name]}{piece.health}", spent=spent and not state.unarmed, paper=paper
        )

    def legend(self) -> Sequence[tuple[Cell, str]]:
        return [
            (human_cell("Y3"), "Zoey, with 3 health (L, B, F)"),
            (human_cell("L2", paper="panicked"), "held, pinned or stunned"),
            (human_cell("B0", paper="insane"), "knocked down"),
            (zombie_cell("Z"), "common infected"),
            *(
                (sign(LETTERS[kind], "bright", "undead", bold=True), kind.capitalize())
                for kind in list(Kind)[1:]
            ),
            (Cell("∙ ", ", ", "grain", "floor"), "near enough to wake the Witch"),
            (CRATE, "crate"),
            (LOOT, "something to take"),
            (FIRE, "fire"),
            (SOON_ON_FIRE, "where it will spread"),
            (sign("!2", "flame", "ember", bold=True), "pipe bomb, and turns left"),
            (GROUND["#"], "building"),
            (GROUND["%"], "wreck"),
            (GROUND[HOUSE], "safe house"),
        ]

    def occupants(self, state: State, square: Square) -> Iterator[tuple[str, str]]:
        if unit := state.occupant(square):
            yield unit.kind if isinstance(unit, Zombie) else "survivors", str(unit)

    def things(self, state: State, square: Square) -> Mapping[str, str]:
        found: dict[str, str] = {}
        if square in harm.burning_squares(state):
            found["molotov"] = "fire"
        if square in state.bombs:
            found["pipe-bomb"] = "a pipe bomb"
        if items := state.objects.get(square):
            found["guns"] = listed(item.label for item in items)
        if state.has_crate(square):
            found["crates"] = "a crate"
        return found | {"winning" if state.map[square] == HOUSE else "sight": state.map.label(square)}

    def step_panel(self, state: State) -> Panel:
        phase = "Arrivals" if state.due else "Attacks" if state.attacking else "Moves, then attacks"
        left = LONGEST_HALT - state.halted_for
        halt = Span(
            f"{counted(left, 'turn')} to gain ground" if state.halted_for >= HALT_SHOWN else "", "bad"
        )
        return Panel(f"Turn {state.turn}", [line(phase, dim(apart(f"{len(state.zombies)} infected")))], halt)

    def piece_panel(self, state: State, name: str) -> Panel:
        unit = self.piece(state, name)
        attack_stats, is_its_turn = unit.attack_stats, unit in state.movers()
        allowance = movement_allowance(state, unit)
        rounds = 0 if unit.acted else max(0, attack_stats.rounds - unit.attacks)
        reach = "any" if attack_stats.range == UNLIMITED else attack_stats.range
        moves = pips(movement_left(state, unit) if is_its_turn else allowance, allowance)
        weapon = sentence(unit.gun.label) if isinstance(unit, Survivor) else "Claws"
        extra = sentence(_carried(unit)) if isinstance(unit, Survivor) else TRICKS.get(unit.kind, "")
        lines = [
            line(dim("Move "), *moves, dim(apart("Attacks ")), *pips(rounds, attack_stats.rounds)),
            line(dim("Health "), *pips(unit.health, unit.stats.health, "grave"), apart(weapon)),
            ratings(Attack=attack_stats.attack or "sure", Defence=unit.stats.defence, Range=reach),
            line(Span(extra, "loot")),
        ]
        return Panel(str(unit), lines, Span(_condition(state, unit), "bad"))

    def overview(self, state: State, orders: StandingOrders) -> Sequence[Panel]:
        survivors = [self._roster_line(state, name) for name in NAMES if state.status(name)]
        lines = [
            _special_line(state, unit) for unit in state.zombies.values() if unit.kind is not Kind.COMMON
        ]
        return [Panel("Survivors", survivors), *([Panel("Specials", lines)] if lines else [])]

    def _roster_line(self, state: State, name: str) -> Line:
        """Return a survivor's line in the overview: health, condition or distance to go, and equipment."""
        if not (human := state.humans.get(name)):
            return line(row_label(name.capitalize(), 8), Span("dead", "grave"))
        steps, condition = state.map.steps_to_house(human.at), _condition(state, human)
        note = to_go(steps) if steps else dim(apart("inside", " "))
        gear = Shorthand(" ".join(["kit"] * human.kit + ["bomb"] * bool(human.grenade)), _carried(human))
        return line(
            row_label(str(human), 8),
            *pips(human.health, human.stats.health, "grave", "health"),
            Span(apart(condition, " "), "bad") if condition else note,
            Span(apart(gear, " "), "loot"),
        )

    def ready(self, state: State) -> Sequence[str]:
        able_to_move = [unit.name for unit in state.movers() if movement_left(state, unit)]
        return (
            state.unarmed[:1]
            or able_to_move
            or [unit.name for unit in state.movers() if _has_main_action(state, unit)]
        )

    def idle(self, state: State) -> Sequence[AnyUnit]:
        return [
            unit
            for unit in state.movers()
            if (movement_left(state, unit) and not unit.spent) or _has_main_action(state, unit)
        ]

    def actions_for(self, piece: Piece) -> list[type[PieceAction[State, Any]]]:
        return [
            kind
            for kind in super().actions_for(piece)
            if issubclass(kind, UnitAction) and kind.is_available_to(piece)
        ]

    def hints(self, state: State, name: str) -> Sequence[Shortcut]:
        """Return the shortcuts to suggest. No attack is suggested while any unit can still move."""
        hints = super().hints(state, name)
        anyone_can_move = any(movement_left(state, unit) for unit in state.movers())
        has_moved = name in state.humans and state.humans[name].spent
        early_labels = [abilities.Pounce.label.lower(), moving.Take.label.lower() if has_moved else ""]
        hints = [hint for hint in hints if not anyone_can_move or hint.label in early_labels]
        can_shoot = not anyone_can_move and any(
            fighting.Attack.possible(state, human) for human in state.humans.values()
        )
        return [Shortcut("r", "volley"), *hints] if can_shoot else hints

    def question(self, state: State) -> Question | None:
        question = super().question(state)
        if question and state.unarmed:
            return evolve(question, prompt=f"Which gun does {state.unarmed[0].capitalize()} start with?")
        if isinstance(question, MapQuestion):
            return evolve(question, prompt=f"A {turn.kinds_due(state)[0]} arrives: where?")
        return question

    def signs(self, state: State, whole_map: bool = False) -> MapSigns:
        return MapSigns(
            signposts=[Signpost(square, "the safe house") for square in state.map.find(HOUSE)[:1]]
        )

    def walks(self, state: State, piece: AnyUnit) -> Mapping[Square, Sequence[Action[State]]]:
        routes = moving.safe_routes(state, piece)
        return self.as_moves(piece, routes)

    def threats(self, state: State) -> Iterable[Square]:
        return Danger(state).squares()

    def forecast(self, state: State) -> tuple[Sequence[Survivor], str]:
        danger = Danger(state)
        return danger.in_reach(), danger.newcomer()
