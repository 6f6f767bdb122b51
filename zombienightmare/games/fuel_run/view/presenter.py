"""The presenter of Fuel Run. It is only ever given one seat's view of the state, so it can show no secret."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve

from zombienightmare.core.board.grid import GROUND, Direction, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.state import human_squares
from zombienightmare.core.view.questions import Option, Question, Shortcut
from zombienightmare.core.view.text import Cell, Line, Panel, Span, apart, dim, line, strong
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.fuel_run import rules, turn
from zombienightmare.games.fuel_run.actions import cards, zombie_reach
from zombienightmare.games.fuel_run.actions.fighting import Bite, Strike
from zombienightmare.games.fuel_run.actions.flow import Arm
from zombienightmare.games.fuel_run.actions.moving import Face, Move
from zombienightmare.games.fuel_run.charts import (
    ATHLETE,
    BUSINESSMAN,
    FATAL_WOUNDS,
    GUNMAN,
    KID,
    LOGGER,
    NAMES,
    NURSE,
    WEAPON_TOKENS,
    Card,
    Token,
)
from zombienightmare.games.fuel_run.state import BARREL, Human, Phase, State, Zombie
from zombienightmare.games.fuel_run.view import looks
from zombienightmare.kit.actions import Action, PieceAction
from zombienightmare.kit.board import Piece, Side
from zombienightmare.kit.cells import add_pieces, pips, row_label
from zombienightmare.kit.menus import Menus
from zombienightmare.kit.presenter import BasePresenter

PHASES = {
    Phase.ARM: "Setup: weapons",
    Phase.MUSTER: "Setup: zombies",
    Phase.DEPLOY: "Setup: humans",
    Phase.HUMANS: "Humans",
    Phase.SCAVENGING: "Scavenging",
    Phase.MOVEMENT: "Movement",
    Phase.SPAWNING: "Spawning",
}


def _ability(state: State, name: str) -> str:
    """Return a few words on a human's special ability, and on what is left of it."""
    return {
        LOGGER: "chops from side or rear",
        GUNMAN: f"shoots: {state.ammo} ammo",
        NURSE: "heals once" if state.first_aid else "has healed",
        ATHLETE: "pushes two squares",
        BUSINESSMAN: "has the briefcase" if state.briefcase else "lost the briefcase",
        KID: "fast, but cannot push or carry",
    }[name]


def _status_words(state: State, human: Human) -> str:
    """Return what a human carries and whether they are grabbed, such as "fuel, grabbed", or an empty string."""
    words = {"fuel": human.fuel, "weapon": human.weapon, "grabbed": rules.is_grabbed(state, human)}
    return ", ".join(word for word, applies in words.items() if applies)


def _marker_cell(state: State, piece: Human | Zombie, *, can_strike: bool) -> Cell:
    spent = piece.activated and not rules.points_left(state, piece)
    if isinstance(piece, Zombie):
        facing = None if piece.crawler else piece.facing
        return looks.zombie(facing, spent=spent, can_strike=can_strike, on_fuel=piece.at in state.fuel)
    grabbed = rules.is_grabbed(state, piece)
    return looks.human(
        piece.name, piece.wounds, fuel=piece.fuel, grabbed=grabbed, weapon=piece.weapon, spent=spent
    )


def _way_out(state: State, carrier: Human) -> str:
    """Say how the fuel's carrier can leave safely in this turn, as in "walk off the east edge", or return ""."""
    starts_in_goo = not carrier.activated and state.is_goo(carrier.at)
    if Move.why_not_at_all(state, carrier) or (starts_in_goo and _next_wound_kills(state, carrier)):
        return ""
    blocked = state.occupied() | state.tokens.keys()  # A face-down can might wound the carrier.
    steps = rules.points_left(state, carrier) - 1  # Leaving the board takes the last point.
    routes = state.map.routes(carrier.at, steps, lambda at: at not in blocked and not state.is_goo(at))
    edge = next(filter(state.map.is_side, routes), None)
    return f"walk off the {'east' if edge.x else 'west'} edge" if edge else ""


def _next_wound_kills(state: State, human: Human) -> bool:
    return human.wounds == FATAL_WOUNDS - 1 and not (human.name == BUSINESSMAN and state.briefcase)


def _with_card_notes(option: Option) -> Option:
    """Return a card's menu entry with its effect as a note, and a warning that it cannot be undone."""
    warning = option.warning or "A card cannot be taken back."
    return evolve(option, notes=[sentence(cards.EFFECTS[Card(option.topic)])], warning=warning)


class FuelRunPresenter(BasePresenter[State]):
    """Draws Fuel Run's board and panels, and builds its menus."""

    threat_title = "Where a zombie could bite"
    shortcuts = (
        Shortcut("f", "kill or bite"),
        Shortcut("s", "look in the barrel"),
        Shortcut("g", "pick up the fuel", at_once=True),
        Shortcut("w", "use the weapon token"),
    )
    primer = (
        "Humans: one of three barrels holds fuel. Find it, and carry it off the left or right edge. Each human has two"
        " action points, but each one that you activate lets another zombie act.",
        "A zombie turns a quarter, and either walks or bites, straight ahead. They win when only the Kid is"
        " left, or six turns after the fuel is lifted or the last zombie spawns. Cards and cans are secret.",
    )

    def board(self, state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        if floor != GROUND:
            return []
        rows = looks.ground(state)
        biter_squares = {zombie.at for zombie, _ in self.attacks(state)}
        for square in biter_squares & state.burrows:  # The crawler that hatches here could bite.
            rows[square.y][square.x] = looks.HATCHING
        figures = (
            (piece, _marker_cell(state, piece, can_strike=piece.at in biter_squares))
            for piece in state.pieces()
        )
        return add_pieces(rows, figures, numbered=numbered)

    def legend(self) -> Sequence[tuple[Cell, str]]:
        return looks.LEGEND

    def winning_move(self, state: State) -> str:
        """Describe a move that wins now (leaving with the fuel, or a fatal bite on the last adult), or return ""."""
        adults = [human for human in state.humans.values() if human.name != KID and not human.is_dying]
        for human in adults:
            if human.fuel and (way := _way_out(state, human)):
                return f"The {human} can win: {way}"
        if len(adults) == 1 and _next_wound_kills(state, adults[0]) and not state.dodging:
            last = adults[0]
            for zombie in state.zombies.values():
                if not Bite(zombie.name, last.name).why_not(state):  # A bite with no refusal is legal.
                    return f"{zombie} can win: bite the {last}"
        return ""

    def occupants(self, state: State, square: Square) -> Iterator[tuple[str, str]]:
        """Yield the name of a help article and a description, for the marker in a square."""
        if isinstance(piece := state.occupant(square), Zombie):
            yield ("crawlers", f"{piece}, a crawler") if piece.crawler else ("zombies", f"{piece}, a zombie")
        elif piece:
            yield "humans", f"the {piece}"

    def things(self, state: State, square: Square) -> Mapping[str, str]:
        """Describe a square's tokens and ground. Each description is keyed by the help article that explains it."""
        found: dict[str, str] = {}
        if square in state.fuel:
            found["take"] = "fuel"
        if token := state.tokens.get(square):
            found["cans"] = "a face-down can" + ("" if token is Token.HIDDEN else f": {token}")
        if square in state.burrows:
            found["burrow"] = "a crawler token"
        if state.is_unsearched(square):
            return {"reveal": "a barrel, with a face-down can on it"}
        if state.is_goo(square):
            return found | {"goo": "radioactive goo"}
        ground_article = "reveal" if state.map[square] == BARREL else "move"
        return found | {ground_article: state.map.label(square)}

    def step_panel(self, state: State) -> Panel:
        """Return the panel that shows the turn, the phase, the countdown or the pool, and a count of activations."""
        activated = sum(human.activated for human in state.humans.values())
        counts = {
            Phase.HUMANS: f"{activated} activated",
            Phase.MOVEMENT: f"{rules.activations_left(state)} of {state.allowance} may act",
        }
        clock = f"{counted(state.terror, 'turn')} left" if state.terror else f"{state.pool} yet to spawn"
        status = line(Span(clock, "grave" if state.terror else "quiet"), apart(counts.get(state.phase, "")))
        return Panel(f"Turn {state.turn}: {PHASES[state.phase]}", [status])

    def piece_panel(self, state: State, name: str) -> Panel:
        piece = self.piece(state, name)
        left, most = rules.points_left(state, piece), rules.points(state, piece)
        points = line(dim("Action points "), *pips(left, most))
        if isinstance(piece, Human):
            health = line(dim(apart("Health ")), *pips(FATAL_WOUNDS - piece.wounds, FATAL_WOUNDS))
            ability, status = sentence(_ability(state, name)), sentence(_status_words(state, piece))
            return Panel(f"The {piece}", [points + health, line(ability), line(Span(status, "loot"))])
        # The piece is a zombie, which may turn once and bite once. A crawler never turns.
        unused = {"turn": not (piece.turned or piece.crawler), "bite": not piece.has_bitten}
        verbs = ", ".join(verb for verb, is_unused in unused.items() if is_unused)
        seen = rules.visible_prey(state, piece)
        lines = [
            points + line(dim(apart(f"may {verbs}" if verbs else "", " "))),
            line("Moves in any direction" if piece.crawler else f"Faces {piece.facing.label}"),
            line(Span(f"Sees the {seen}: must advance" if seen else "", "bad")),
        ]
        return Panel(str(piece), lines, Span("crawler" if piece.crawler else "zombie", "zombie"))

    def overview(self, state: State, orders: StandingOrders) -> Sequence[Panel]:
        roster = [self._roster_line(state, name) for name in NAMES if state.status(name)]
        return [*self._hand_panels(state), *([Panel("Humans", roster)] if roster else [])]

    def _hand_panels(self, state: State) -> Iterator[Panel]:
        """Yield a panel for each hand of cards that this seat may see."""
        for side, other in ((Side.HUMANS, Side.ZOMBIES), (Side.ZOMBIES, Side.HUMANS)):
            if (hand := state.hand(side)) and Card.HIDDEN not in hand:
                lines = [
                    line(strong(card.capitalize(), "loot"), dim(f": {cards.EFFECTS[card]}")) for card in hand
                ]
                # Where there is no room for the effects, the names alone are dealt into two rows.
                names = [card.capitalize() for card in hand]
                brief = [line(Span(" ".join(row), "loot")) for row in (names[::2], names[1::2])]
                aside = dim(f"{other} hold {len(state.hand(other))}")
                yield Panel(f"{side.capitalize()}' cards", lines, aside, brief)

    def _roster_line(self, state: State, name: str) -> Line:
        """Return a human's line in the overview: their health and what they carry, or their fate."""
        start = row_label(name.capitalize(), 12)
        if not (human := state.humans.get(name)):
            return line(start, Span(state.status(name) or "", "grave"))
        health = pips(FATAL_WOUNDS - human.wounds, FATAL_WOUNDS, noun="health")
        return line(start, *health, Span(apart(_status_words(state, human), " "), "loot"))

    def ready(self, state: State) -> Sequence[str]:
        """Return the names of the markers that can still do something in this phase."""

        def is_ready(piece: Human | Zombie) -> bool:
            if not Move.why_not_at_all(state, piece):  # Nothing stops it from moving.
                return True
            if isinstance(piece, Zombie):
                return Face.possible(state, piece)  # Turning is free.
            return rules.points_left(state, piece) > 0  # A human who is grabbed can still act.

        return [name for name in self.game.commandable(state) if is_ready(self.piece(state, name))]

    def all_moved_text(self, state: State) -> str:
        """Return what the prompt says when no piece is waiting for the player to move it."""
        return "Nobody else can act."

    def actions_for(self, piece: Piece) -> list[type[PieceAction[State, Any]]]:
        """Return the kinds of action in a marker's menu, without any ability whose `owner` is another human."""
        kinds = super().actions_for(piece)
        return [kind for kind in kinds if getattr(kind, "owner", piece.name) == piece.name]

    def actions_on_key(self, piece: Piece, key: str) -> Sequence[type[PieceAction[State, Any]]]:
        """Return the kinds of action that a key may stand for. A human's attack key falls back on the weapon token."""
        # Both sides attack with the same key, so `Bite.shortcut` is the humans' attack key too.
        is_attack = key == Bite.shortcut and isinstance(piece, Human)
        return [*super().actions_on_key(piece, key), *([Strike] if is_attack else [])]

    def shortcut(self, state: State, orders: StandingOrders, name: str, key: str) -> Option:
        """Return the menu option that a shortcut key stands for, for the named marker."""
        piece, option = self.piece(state, name), super().shortcut(state, orders, name, key)
        # If no zombie is adjacent, say that instead of saying that the human has no weapon token.
        if option.refusal and option.topic == Strike.verb and not any(Strike.candidates(state, piece)):
            return evolve(option, refusal=Strike.no_target)
        return option

    def entries(self, state: State, piece: Piece) -> list[Option]:
        """Return the entries of a marker's action menu, including the cards that are in its side's hand.

        The `topic` of a card's entry is the card's name.
        """
        menus, hand = Menus(state), state.hand(state.phase.side)
        options = [  # Keep the entries that are not cards, and the cards that are in the hand.
            option
            for option in super().entries(state, piece)
            if option.topic not in cards.EFFECTS or option.topic in hand
        ]
        for kind in cards.SIDE_CARDS:  # These cards are played by the whole side, and not by one marker.
            if kind.card in hand and (choices := list(kind.candidates(state))):
                options.append(evolve(menus.narrow(kind.label, choices), key=kind.key, topic=kind.verb))
        if isinstance(piece, Zombie) and not piece.crawler:
            options.insert(0, evolve(menus.final("Advance", Move(piece.name, piece.facing)), key="a"))
        return [_with_card_notes(option) if option.topic in hand else option for option in options]

    def move(self, state: State, name: str, direction: Direction) -> Option:
        """Return what a direction key does. A zombie that faces another way turns, and any other marker moves."""
        zombie = state.zombies.get(name)
        if zombie and not zombie.crawler and direction is not zombie.facing:
            return Menus(state).final("Turn", Face(name, direction))
        return super().move(state, name, direction)

    def question(self, state: State) -> Question | None:
        """Return the choice that the game is waiting for, if any, with a prompt that is worded for the phase."""
        question = super().question(state)
        if question and state.phase is Phase.ARM:
            # Those who are armed stay in the list, so that each human keeps the same letter for every pick.
            question = self.menus_type(state).ask(list(Arm.candidates(state)))
        prompts = {
            Phase.ARM: f"Who gets weapon {len(state.armed) + 1} of {WEAPON_TOKENS}, good for one kill?",
            Phase.DEPLOY: f"Where does the {state.next_to_place(NAMES).capitalize()} start?",
            Phase.MUSTER: f"Where does zombie {len(state.zombies) + 1} start?",
            Phase.SCAVENGING: f"Where do you hide the {state.drawn} token?",
        }
        return question and evolve(question, prompt=prompts.get(state.phase, question.prompt))

    def walks(self, state: State, piece: Human | Zombie) -> Mapping[Square, Sequence[Action[State]]]:
        """Map each square that a marker can reach now to the moves, and a zombie's turns, that take it there."""
        if Move.why_not_at_all(state, piece):
            return {}
        occupied = state.occupied()
        if isinstance(piece, Zombie):
            turns = zombie_reach.turns_left(state, piece)
            shortest_first = list(zombie_reach.approaches(state, piece, occupied, turns=turns))
            # A zombie that sees a human may not begin by turning, so the first action needs checking.
            legal = [way for way in shortest_first if not (way.actions and way.actions[0].why_not(state))]
            return {way.at: way.actions for way in reversed(legal)}  # Each square keeps its shortest way.
        routes = state.map.routes(piece.at, rules.points_left(state, piece), lambda at: at not in occupied)
        return self.as_moves(piece, routes)

    def threats(self, state: State) -> Iterable[Square]:
        """Return the squares that a zombie could bite next, whether or not a human stands there now."""
        without_humans = zombie_reach.biters_by_square(state).keys() - human_squares(state)
        return without_humans | {human.at for _, human in self.attacks(state)}

    def attacks(self, state: State) -> Sequence[tuple[Zombie, Human]]:
        """Pair each zombie, and each crawler about to hatch, with each human whom it could bite next."""
        living = [human for human in state.humans.values() if not human.is_dying]
        if state.burrows:  # A crawler token hatches only if nobody stands on it and the pool has a marker.
            state = evolve(state, burrows=turn.uncovered_burrows(state) if state.pool else set())
        return zombie_reach.bites(state, living)

    def forecast(self, state: State) -> tuple[Sequence[Human], str]:
        """Return the humans who could be bitten next, and the hidden threat: "a card" if one may be played, or ""."""
        living = [human for human in state.humans.values() if not human.is_dying]
        bitten = {human.name for _, human in self.attacks(state)}
        # This gives nothing away, since the size of the zombies' hand is no secret.
        have_played = state.phase is Phase.MOVEMENT and state.played
        hidden_threat = "a card" if living and state.zombie_cards and not have_played else ""
        return [human for human in living if human.name in bitten], hidden_threat
