"""The presenter that tells the screen what to show for Twilight."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.state import AnyPiece
from zombienightmare.core.view.questions import Option, Question, Shortcut
from zombienightmare.core.view.signs import MapSigns, Signpost, Tag
from zombienightmare.core.view.text import Cell, Panel, Span
from zombienightmare.core.words import counted, listed
from zombienightmare.games.twilight.actions import MENU_ACTIONS, cards, items, moving
from zombienightmare.games.twilight.actions.flow import BEFORE_THE_ROLL
from zombienightmare.games.twilight.charts import CARD_FACES, MAYOR, SECURITY, Breed, Card, Token
from zombienightmare.games.twilight.rules import carrying, tokens, walking
from zombienightmare.games.twilight.state import SEAT_OF, Ask, Phase, State
from zombienightmare.games.twilight.state import town as town_map
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.view import forecast, ground, looks, panels, questions
from zombienightmare.kit.actions import Action
from zombienightmare.kit.board import Piece
from zombienightmare.kit.cells import add_pieces, banner_span
from zombienightmare.kit.presenter import BasePresenter

TOPICS = {
    **dict.fromkeys(town_map.LOCKED + town_map.BREACH, "locks"),
    town_map.CELL: "arrest",
    town_map.PAD: "scenarios",
}
TOPICS |= {town_map.CACHE: "search", town_map.VOID: "tiles", town_map.START: "death"}
NAME_DEPTH = 2  # On the whole map, a name covers this many rows of its tile.
PHASE_TEXTS = {Phase.LAY: "lays a tile", Phase.SHAMBLE: "moves the zombies"}


class TwilightPresenter(BasePresenter[State]):
    """Draws Twilight's map and panels, and builds its menus and questions."""

    shortcuts = (
        Shortcut("f", "shoot, or fight"),
        Shortcut("g", "take an item or an ally", at_once=True),
        Shortcut("r", "turn the tile in hand"),
        Shortcut("i", "items and skills"),
    )
    primer = (
        "A town grows out of the dark, a tile a round. Roll a die, add your lives, and walk: diagonally only outdoors."
        " Pick a lock or break it, kill the zombie on a question mark, and turn the token over.",
        "A fight is one die, and 4 or more kills. Make up a miss with bullets, or lose a life and roll again. One card"
        " may be played each round, at any time.",
        "Kills, cash and rescues earn victory points (VP). In a campaign they buy skills and weapons.",
    )

    def board(self, state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        """Return the map's cells: the ground, then card effects, objects and pieces. Floor 0 is the only floor."""
        if floor:
            return []
        rows = list(map(list, ground.ground(state.map.rows, tuple(state.map.lots.items()))))
        for at, cell in chain(looks.card_effects(state, rows), looks.objects(state)):
            rows[at.y][at.x] = cell
        strikers = {foe.name for foe, _ in self.attacks(state)}
        figures: list[tuple[Piece, Cell]] = [
            (foe, looks.foe_cell(state, foe, can_strike=name in strikers))
            for name, foe in state.zombies.items()
        ]
        # The active player is listed again at the end, so as to be drawn on top.
        figures += [(human, looks.player_cell(state, human)) for human in (*state.turn_order, state.player)]
        return add_pieces(rows, figures, numbered=numbered)

    def legend(self) -> Sequence[tuple[Cell, str]]:
        return looks.LEGEND

    def signs(self, state: State, whole_map: bool = False) -> MapSigns:
        """Return what is written over the map: landmarks on the whole map, or else pointers to the goals."""
        if whole_map:
            return MapSigns(self._landmarks(state))
        return super().signs(state)._replace(signposts=self._signposts(state))

    def winning_move(self, state: State) -> str:
        return forecast.winning_move(state)

    def _landmarks(self, state: State) -> Sequence[Tag]:
        """Return the whole map's tags: tokens, waiting allies and place names, bright if the Mayor may be there."""
        # A wide tile has two lots. The reverse sort makes the first lot's corner overwrite the second's.
        first_corner_of = {name: at for at, name in sorted(state.map.lots.items(), reverse=True)}

        def below_the_name(at: Square) -> Square:
            """Shift a tag down if it would cover the place's name, which is written at the top of its tile."""
            return at._replace(y=max(at.y, town_map.corner(at).y + NAME_DEPTH))

        return [
            *(Tag(below_the_name(at), "?", "loot") for at in state.tokens),
            *(Tag(below_the_name(ally.at), "a", "good") for ally in state.waiting if ally.at),
            *(
                Tag(at, looks.short_name(name), "key" if name in state.suspects else "wall")
                for name, at in first_corner_of.items()
            ),
        ]

    def _signposts(self, state: State) -> Sequence[Signpost]:
        """Return a pointer to each place that the players are making for, if it is on the map."""
        mayor_squares = [at for at, token in state.tokens.items() if token is Token.MAYOR]
        mayor_squares += [ally.at for ally in state.waiting if ally.number == MAYOR and ally.at]
        goals = {"the Mayor": mayor_squares, "helipad": state.map.find(town_map.PAD)}
        for at, name in state.map.lots.items():
            if state.suspects == [name]:  # The clues have left only this place for the Mayor.
                goals[looks.short_name(name)] = [town_map.centre(at)]
        if state.map.scenario.goal is town_map.Goal.SUPPLIES:
            goals["home"] = [state.map.start]
        return [Signpost(squares[0], word) for word, squares in goals.items() if squares]

    def occupants(self, state: State, square: Square) -> Iterator[tuple[str, str]]:
        """Yield the help topic and the description of each foe on a square, after one such pair for all its humans."""
        if humans := [human for human in state.turn_order if human.at == square]:
            yield "lives", listed(humans)
        for foe in state.foes_at(square):
            if foe.breed is Breed.ZOMBIE:
                yield "fight", f"{foe}: {foe.breed}"
            else:
                topic = "security" if foe.breed in SECURITY else str(foe.breed)
                yield topic, f"{foe}: {foe.breed}, {carrying.lives_text(foe.lives)}"

    def things(self, state: State, square: Square) -> Mapping[str, str]:
        """Describe what lies on a square, and its ground. Each key is the help topic for that thing."""
        things = {}
        if allies := [ally for ally in state.waiting if ally.at == square]:
            things["allies"] = f"{listed(allies)}, waiting"
        if token := state.tokens.get(square):
            things["tokens"] = "a token" if token is Token.UNKNOWN else f"a token: {tokens.name_of(token)}"
        if pile := state.floor.get(square):
            things["items"] = listed(pile)
        if square in state.passages:
            things["breakthrough"] = f"a passage to {state.passages[square]}"
        ground_topic = TOPICS.get(state.map[square], "move")
        return things | {ground_topic: self._ground_words(state, square)}

    def _ground_words(self, state: State, square: Square) -> str:
        """Describe a square's terrain, as in `Bank: window with 2 locks`."""
        town = state.map
        words = town.label(square)
        if town[square] == town_map.WINDOW:
            words += f" with {counted(town.locked[square], 'lock')}"
        return f"{town_map.tile_title(name)}: {words}" if (name := town.name_at(square)) else words

    def banner(self, state: State) -> Span:
        """Return the banner that says who must act, and what they are doing."""
        if state.end:
            return super().banner(state)
        ask, human = state.pending
        if ask is Ask.NOTHING and human is not state.player:  # A card lets a rival choose the player's steps.
            doing = f"steers {state.player}"
        elif ask is Ask.NOTHING:
            doing = PHASE_TEXTS.get(state.phase, "")
        else:
            doing = "cuts in" if ask is Ask.CUT_IN else ""
        who = f"{SEAT_OF[human.name]}: {human}" if len(state.turn_order) > 1 else str(human)
        paper = "undead" if state.phase is Phase.SHAMBLE else "living"
        return banner_span(f"{who} {doing}".strip(), paper)

    def all_moved_text(self, state: State) -> str:
        """Return the status text for when no piece has a step to take, which is also so before the roll to move."""
        if state.phase in BEFORE_THE_ROLL:
            return f"{state.player}'s turn."
        return f"{state.player} has no movement left."

    def step_panel(self, state: State) -> Panel:
        return panels.step_panel(state)

    def piece_panel(self, state: State, name: str) -> Panel:
        foe = state.zombies.get(name)
        return panels.foe_panel(foe) if foe else panels.human_panel(state, state.humans[name])

    def _hand_panel(self, state: State, human: Human) -> Panel:
        # Each card has a kind of action, which `concerns` a human who holds that card.
        playable = [
            kind.card for kind in cards.CARDS if kind.concerns(state, human) and kind.possible(state, human)
        ]
        return panels.hand_panel(human, playable)

    def overview(self, state: State, orders: StandingOrders) -> Sequence[Panel]:
        """Return the side panels: one face-up hand, the party and the goals. The awaited human's hand is preferred."""
        awaited_first = (state.pending.human, *state.turn_order)
        with_face_up_hand = (human for human in awaited_first if human.hand and Card.HIDDEN not in human.hand)
        holder = next(with_face_up_hand, None)
        hand = [self._hand_panel(state, holder)] if holder else []
        # A lone player's party panel only fills in for a missing hand.
        party = [panels.party_panel(state)] if len(state.turn_order) > 1 or not hand else []
        return [*hand, *party, *panels.goal_panels(state)]

    def tabs(self, state: State, name: str) -> Mapping[str, Sequence[Panel]]:
        """Return a human's inventory tab. It includes their hand, unless that is secret or already in the overview."""
        if not (human := state.humans.get(name)):
            return {}
        inventory = panels.inventory_panels(human)
        hand_is_in_overview = human is state.pending.human
        if not hand_is_in_overview and Card.HIDDEN not in human.hand:
            inventory.append(self._hand_panel(state, human))
        return {"inventory": inventory}

    def ready(self, state: State) -> Sequence[str]:
        """Name the acting human, if they still have steps to take or a question to answer."""
        is_asked = state.pending.ask is not Ask.NOTHING or state.phase in (Phase.LAY, Phase.SHAMBLE)
        return [state.acting.name] if state.moves or is_asked else []

    def idle(self, state: State) -> Sequence[Piece]:
        """Return the active player if they have rolled but taken no step, so that ending the move gives a warning."""
        has_taken_no_step = state.moves > 0 and state.moves == state.rolled
        return [state.player] if state.phase is Phase.MOVE and has_taken_no_step else []

    def entries(self, state: State, piece: Piece) -> list[Option]:
        """Return a human's action menu, which may list some actions only to say why they are refused."""
        if not isinstance(piece, Human):
            return []
        return [questions.entry(state, kind, piece) for kind in MENU_ACTIONS if kind.concerns(state, piece)]

    def hints(self, state: State, name: str) -> Sequence[Shortcut]:
        """Return the keys to suggest for a piece, adding those for actions that are easy to overlook."""
        hints = super().hints(state, name)
        if not (human := state.humans.get(name)):
            return hints
        if cards.CutIn.possible(state, human):
            return [Shortcut("enter", "cut in")]
        # A human leads only one ally, so the hint for recruiting a second says that it is a swap.
        if human.ally and (other := items.Recruit.ally(state, human)):
            swap = f"swap {human.ally} for {other}"
            hints = [
                Shortcut(hint.key, swap) if hint.label == items.Recruit.label.lower() else hint
                for hint in hints
            ]
        # Point to the menu for the actions and cards that are possible here, but not in most places.
        labels = [kind.label.lower() for kind in (items.Rescue, moving.Crawl) if kind.possible(state, human)]
        for kind in cards.CARDS:
            if kind.card in human.hand and CARD_FACES[kind.card].places and kind.possible(state, human):
                labels.append(f"play {kind.label}")
        menu_hint = [Shortcut("enter", f"menu: {listed(labels, 'or')}")] if labels else []
        return [*hints, *menu_hint]

    def move(self, state: State, name: str, direction: Direction) -> Option:
        """Return the option for a direction key. Before the movement roll, any direction makes that roll."""
        if name == state.active and state.phase in BEFORE_THE_ROLL:
            return self.end_step(state)  # Ending this step of the turn is what rolls the die.
        return super().move(state, name, direction)

    def question(self, state: State) -> Question | None:
        return None if state.end else questions.question(state)

    def idle_warning(self, state: State, idle: Sequence[AnyPiece]) -> str:
        return f"{state.player} has not taken a step."

    def walks(self, state: State, piece: Human | Foe) -> Mapping[Square, Sequence[Action[State]]]:
        """Map each square that a human can walk to with their remaining steps to the moves that lead there."""
        if not isinstance(piece, Human) or moving.Move.why_not_at_all(state, piece):
            return {}
        return self.as_moves(piece, walking.routes(state, piece, state.moves))

    def threats(self, state: State) -> Iterable[Square]:
        """Return every square on which a foe could stand by the end of the round."""
        return forecast.reach(state, state.zombies.values())

    def attacks(self, state: State) -> Sequence[tuple[Foe, Human]]:
        """Return each pair of a foe and a human whom it could reach by the end of the round."""
        return list(forecast.attacks(state))

    def forecast(self, state: State) -> tuple[Sequence[Human], str]:
        """Return the humans whom a foe could reach, and words for any other danger that cannot be predicted.

        The words are "a rival" if there are rivals, since they also move the zombies. Otherwise they are empty.
        """
        has_rivals = not state.is_team and len(state.humans) > 1
        exposed = {human.name: human for _, human in self.attacks(state)}
        return list(exposed.values()), "a rival" if has_rivals else ""
