"""The presenter of Safe House, which draws its board and panels and builds its menus."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.view.questions import MapQuestion, Question, Shortcut
from zombienightmare.core.view.signs import MapSigns, Signpost
from zombienightmare.core.view.text import Cell, Line, Panel, Shorthand, Span, apart, dim, line, strong
from zombienightmare.core.words import counted, listed, sentence
from zombienightmare.games.safe_house import turn
from zombienightmare.games.safe_house.actions import abilities, aid, fighting, moving
from zombienightmare.games.safe_house.actions.base import UnitAction, movement_allowance, movement_left
from zombienightmare.games.safe_house.charts import DAMAGE, LONGEST_HALT, NAMES, TRICKS, UNLIMITED, Kind
from zombienightmare.games.safe_house.rules import harm, specials
from zombienightmare.games.safe_house.state import HOUSE, AnyUnit, State, Survivor, Zombie
from zombienightmare.games.safe_house.view import danger, looks
from zombienightmare.kit.actions import Action, PieceAction
from zombienightmare.kit.board import Piece, Side
from zombienightmare.kit.cells import add_pieces, pips, ratings, row_label, to_go
from zombienightmare.kit.presenter import BasePresenter

HALT_SHOWN = 3  # After this many turns without progress, the panel counts down.
INITIALS = dict(zip(NAMES, "LBYF", strict=True))
FRAME_SQUARES = 10  # The camera frames a stretch of street this long, around the survivors.
MAIN_ACTIONS: Sequence[type[UnitAction[Any]]] = (fighting.Attack, aid.HelpUp, abilities.Pull, abilities.Vomit)


def _has_main_action(state: State, unit: AnyUnit) -> bool:
    """Return whether a unit can now attack, help someone up, pull or vomit."""
    return any(kind.possible(state, unit) for kind in MAIN_ACTIONS)


def _condition(state: State, unit: AnyUnit) -> str:
    """Return the words for what ails or occupies a unit, such as "down, pinned", or an empty string."""
    if isinstance(unit, Survivor):
        hold = "pinned" if specials.is_pinned(state, unit) else "held" if unit.held_by else ""
        is_losing_this_turn = unit.stunned_on == state.turn and state.side is Side.HUMANS
        stunned = is_losing_this_turn or unit.stunned_on > state.turn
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
    """Return a special infected's line in the overview. Only the Tank has more than 1 health to show."""
    health = f"{zombie.health} health" if zombie.kind is Kind.TANK else ""
    name = zombie.kind.capitalize()
    notes = ", ".join(filter(None, [health, _condition(state, zombie)]))
    return line(strong(row_label(name, 8) if notes else name, "zombie"), dim(notes))


def _when_it_explodes(state: State, bomb: Square) -> str:
    turns_after_this = looks.fuse_turns_left(state, bomb) - 1
    return {0: "this turn", 1: "next turn"}.get(turns_after_this, f"in {turns_after_this} turns")


def _figure(state: State, unit: AnyUnit, *, can_strike: bool) -> Cell:
    """Return the cell that shows a unit, dimmed if it has nothing left to do."""
    is_its_turn = isinstance(unit, Survivor) == (state.side is Side.HUMANS)
    # While arrivals are `due` to be placed, no unit can act yet, but none has finished either.
    is_spent = is_its_turn and not (state.due or movement_left(state, unit) or _has_main_action(state, unit))
    if isinstance(unit, Zombie):
        return looks.infected(unit, is_spent=is_spent, can_strike=can_strike)
    trouble = _condition(state, unit).replace("pinned", "held")  # A square has room for only four letters.
    # Somebody who is in trouble, or waiting for the guns to be chosen, stays bright.
    is_dimmed = is_spent and not (state.unarmed or trouble)
    return looks.survivor(unit.name, unit.health, trouble, is_spent=is_dimmed)


def _could_fell(state: State, zombie: Zombie, human: Survivor) -> bool:
    """Return whether an infected may attack a survivor now, and its best roll would take all their health."""
    attacks = (attack for attack in fighting.Attack.legal(state, zombie) if attack.target == human.name)
    columns = (attack.column(state) for attack in attacks)  # The Witch has no column, and needs no roll.
    return any(not column or max(DAMAGE[column]) >= human.health for column in columns)


def _frame(state: State) -> tuple[Square, Square] | None:
    """Return two opposite corners of the stretch of map to keep on screen, which is centred on the survivors.

    Its size is fixed, so that the map's scale does not change as they move.
    """
    if not (squares := [human.at for human in state.humans.values()]):
        return None
    middle = (min(at.y for at in squares) + max(at.y for at in squares)) // 2
    top = middle - FRAME_SQUARES // 2
    return Square(0, top), Square(state.map.width - 1, top + FRAME_SQUARES - 1)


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
        if floor != GROUND:
            return []
        strikers = {zombie.name for zombie, _ in self.attacks(state)}
        figures = ((unit, _figure(state, unit, can_strike=unit.name in strikers)) for unit in state.pieces())
        return add_pieces(looks.draw_ground(state), figures, numbered=numbered)

    def legend(self) -> Sequence[tuple[Cell, str]]:
        return looks.LEGEND

    def occupants(self, state: State, square: Square) -> Iterator[tuple[str, str]]:
        if unit := state.occupant(square):
            help_article = unit.kind if isinstance(unit, Zombie) else "survivors"
            yield help_article, str(unit)

    def things(self, state: State, square: Square) -> Mapping[str, str]:
        """Describe a square's objects and ground. Each description is keyed by the help article that explains it."""
        found: dict[str, str] = {}
        if square in harm.burning_squares(state):
            found["molotov"] = "fire"
        if square in state.bombs:
            found["pipe-bomb"] = f"a pipe bomb, which goes off {_when_it_explodes(state, square)}"
        if items := state.objects.get(square):
            found["guns"] = listed(item.label for item in items)
        if state.has_crate(square):
            found["crates"] = "a crate"
        ground_article = "winning" if state.map[square] == HOUSE else "sight"
        return found | {ground_article: state.map.label(square)}

    def step_panel(self, state: State) -> Panel:
        phase = "Arrivals" if state.due else "Attacks" if state.attacking else "Moves, then attacks"
        # The survivors lose if they get no nearer to the safe house for too many turns.
        turns_left = counted(LONGEST_HALT - state.halted_for, "turn")
        halt = Span(f"{turns_left} to gain ground" if state.halted_for >= HALT_SHOWN else "", "bad")
        return Panel(f"Turn {state.turn}", [line(phase, dim(apart(f"{len(state.zombies)} infected")))], halt)

    def piece_panel(self, state: State, name: str) -> Panel:
        unit = self.piece(state, name)
        attack_stats = unit.attack_stats
        is_its_turn = unit in state.movers()
        allowance = movement_allowance(state, unit)
        attacks_left = 0 if unit.acted else max(0, attack_stats.rounds - unit.attacks)
        reach = "any" if attack_stats.range == UNLIMITED else attack_stats.range
        move_pips = pips(movement_left(state, unit) if is_its_turn else allowance, allowance)
        weapon = sentence(unit.gun.label) if isinstance(unit, Survivor) else "Claws"
        gear_or_trick = sentence(_carried(unit)) if isinstance(unit, Survivor) else TRICKS.get(unit.kind, "")
        strength = attack_stats.attack or "sure"  # The Witch has none, since she needs no roll.
        lines = [
            line(dim("Move "), *move_pips, dim(apart("Attacks ")), *pips(attacks_left, attack_stats.rounds)),
            line(dim("Health "), *pips(unit.health, unit.stats.health), apart(weapon)),
            ratings(Attack=strength, Defence=unit.stats.defence, Range=reach),
            line(Span(gear_or_trick, "loot")),
        ]
        return Panel(str(unit), lines, Span(_condition(state, unit), "bad"))

    def overview(self, state: State, orders: StandingOrders) -> Sequence[Panel]:
        survivors = [self._roster_line(state, name) for name in NAMES if state.status(name)]
        special_lines = [
            _special_line(state, unit) for unit in state.zombies.values() if unit.kind is not Kind.COMMON
        ]
        fuses = [line(Span(f"Goes off {_when_it_explodes(state, at)}", "flame")) for at in state.bombs]
        panels = Panel("Survivors", survivors), Panel("Pipe bomb", fuses), Panel("Specials", special_lines)
        return [panel for panel in panels if panel.lines]

    def _roster_line(self, state: State, name: str) -> Line:
        """Return a survivor's line in the overview: health, condition or distance to go, and equipment."""
        if not (human := state.humans.get(name)):
            return line(row_label(name.capitalize(), 8), Span("dead", "grave"))
        steps, condition = state.map.steps_to_house(human.at), _condition(state, human)
        distance_note = to_go(steps) if steps else dim(apart("inside", " "))
        short_names = ["kit" if human.kit else "", "bomb" if human.grenade else ""]
        gear = Shorthand(shown=" ".join(filter(None, short_names)), spoken=_carried(human))
        return line(
            row_label(str(human), 8),
            *pips(human.health, human.stats.health, noun="health"),
            Span(apart(condition, " "), "bad") if condition else distance_note,
            Span(apart(gear, " "), "loot"),
        )

    def ready(self, state: State) -> Sequence[str]:
        """Name the units to select: a survivor choosing a gun, else those able to move, else those able to act."""
        if state.unarmed:
            return state.unarmed[:1]
        able_to_move = [unit.name for unit in state.movers() if movement_left(state, unit)]
        return able_to_move or [unit.name for unit in state.movers() if _has_main_action(state, unit)]

    def idle(self, state: State) -> Sequence[AnyUnit]:
        """Return the units to remind the player of before the turn ends: those yet to move, or still able to act."""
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
        """Return the shortcuts to suggest.

        An attack ends the whole side's movement. So while any unit can still move, the only suggestions are Pounce,
        and Take for a survivor who has moved.
        """
        hints = super().hints(state, name)
        if any(movement_left(state, unit) for unit in state.movers()):
            has_moved = name in state.humans and state.humans[name].spent
            kept_labels = [abilities.Pounce.label.lower(), moving.Take.label.lower() if has_moved else ""]
            return [hint for hint in hints if hint.label in kept_labels]
        can_shoot = any(fighting.Attack.possible(state, human) for human in state.humans.values())
        return [Shortcut("r", "volley"), *hints] if can_shoot else hints

    def question(self, state: State) -> Question | None:
        """Return any pending question, reworded to name who is choosing a gun or which infected is being placed."""
        question = super().question(state)
        if question and state.unarmed:
            return evolve(question, prompt=f"Which gun does {state.unarmed[0].capitalize()} start with?")
        if isinstance(question, MapQuestion):
            return evolve(question, prompt=f"A {turn.kinds_due(state)[0]} arrives: where?")
        return question

    def signs(self, state: State, whole_map: bool = False) -> MapSigns:
        """Return what is shown over the map, adding a pointer to the safe house and the area to keep on screen."""
        house = [Signpost(square, "the safe house") for square in state.map.find(HOUSE)[:1]]
        return super().signs(state)._replace(signposts=house, frame=_frame(state))

    def winning_move(self, state: State) -> str:
        """Describe how the side to move could win now, or return "" if it could not.

        The last survivor outside may be able to walk into the safe house, or the last one standing be knocked down.
        """
        outside = [human for human in state.humans.values() if state.map[human.at] != HOUSE]
        if state.side is Side.HUMANS and len(outside) == 1:
            routes = moving.safe_routes(state, outside[0])
            if steps := [len(route) for at, route in routes.items() if state.map[at] == HOUSE]:
                return f"{outside[0]} can win: walk {counted(min(steps), 'step')} to the safe house"
        standing = [human for human in state.humans.values() if human.health]
        if state.side is Side.ZOMBIES and len(standing) == 1:
            for zombie, human in self.attacks(state):
                if human is standing[0] and _could_fell(state, zombie, human):
                    return f"The infected can win: knock {human} down"
        return ""

    def walks(self, state: State, piece: AnyUnit) -> Mapping[Square, Sequence[Action[State]]]:
        return self.as_moves(piece, moving.safe_routes(state, piece))

    def threats(self, state: State) -> Iterable[Square]:
        """Return the squares on which a survivor would be in danger in the infected's turn."""
        return danger.Danger(state).squares()

    def attacks(self, state: State) -> Sequence[tuple[Zombie, Survivor]]:
        """Pair each infected with each survivor whom it could strike next, with the closest pairs first."""
        attackers = danger.forecast(state).attackers.items()
        pairs = [(state.zombies[foe], state.humans[name]) for name, foes in attackers for foe in foes]
        return sorted(pairs, key=lambda pair: pair[0].at.distance(pair[1].at))

    def forecast(self, state: State) -> tuple[Sequence[Survivor], str]:
        """Return the survivors in danger, and words for a threat yet to arrive, as in "a new Smoker", or ""."""
        attackers, newcomer = danger.forecast(state)
        return [state.humans[name] for name in attackers], newcomer
