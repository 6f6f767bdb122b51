"""The presenter, through which the screen draws Fillibree County and builds its menus."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from attrs import evolve

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.state import AnyPiece
from zombienightmare.core.view.presenter import Overlay
from zombienightmare.core.view.questions import Offer, Option, Question, Shortcut
from zombienightmare.core.view.signs import Clause, MapSigns, Signpost
from zombienightmare.core.view.text import Cell, Panel, Span
from zombienightmare.core.words import counted, listed
from zombienightmare.games.fillibree import actions
from zombienightmare.games.fillibree.actions import care, escaping, fighting, fortifying, horde, locks
from zombienightmare.games.fillibree.actions.base import CharacterAction
from zombienightmare.games.fillibree.actions.items import Equip, Take, Throw, Trade
from zombienightmare.games.fillibree.actions.searching import Keep, Retry, Search, describe_first_find
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.state import State, Step, places
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Piece
from zombienightmare.games.fillibree.state.terrain import OUTDOORS, Tile
from zombienightmare.games.fillibree.turn import STEP_TITLES
from zombienightmare.games.fillibree.view import board, finds, looks, panels, siege, tabs, topics
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.games.fillibree.view.menus import Menus, is_human_to_move
from zombienightmare.games.fillibree.view.overlays import OVERLAYS, safe_ground
from zombienightmare.games.fillibree.view.readiness import (
    attack_entry,
    can_strike,
    has_something_to_do,
    may_step_back,
)
from zombienightmare.kit.cells import banner_span
from zombienightmare.kit.presenter import MOST_NAMED, BasePresenter

if TYPE_CHECKING:
    from zombienightmare.games.fillibree.view.job_menus import JobMenu

BY_THE_TRUCK_SQUARES = 7
SQUAD_KEY = Take.shortcut  # Zombies take nothing, so for them this key sends a squad.
ON_BUMPING: tuple[type[CharacterAction[Any]], ...] = (
    fighting.Attack,
    locks.UnlockDoor,
    fortifying.Erect,
    fortifying.AddWeight,
    fortifying.RemoveBarricade,
    fortifying.PushFurniture,
    horde.Breach,
    horde.Contribute,
    horde.Destroy,
)
ON_MEETING: tuple[type[CharacterAction[Any]], ...] = (care.Comfort, care.Heal, Trade)
# These come after the offer of a job in the action menu.
SELDOM_USEFUL = ("throw", "trade", "take-off", "drop", "unequip", "face", "wait")
HINTED_ACTIONS: tuple[type[CharacterAction[Any]], ...] = (
    Search,
    care.Drink,
    escaping.Drive,
    escaping.StartTruck,
    escaping.FillTank,
    escaping.FillCan,
    escaping.UseRadio,
)


def _job_menu(state: State, orders: StandingOrders, human: Human) -> "JobMenu":
    from zombienightmare.games.fillibree.view.job_menus import JobMenu  # A game starts sooner without it.

    return JobMenu(state, orders, human)


class FillibreePresenter(BasePresenter[State]):
    """Draws Fillibree County's map and panels, and builds its menus and questions."""

    menus_type = Menus
    floors = ("Ground floor", "Upstairs")
    map_letters = looks.LETTERS
    epilogue = "Dawn"
    panel_width = panels.PANEL_WIDTH
    shortcuts = (
        Shortcut("f", "attack, then step back"),
        Shortcut("s", "search here, or there"),
        Shortcut("g", "take an object; send a squad", at_once=True),
        Shortcut("w", "equip a weapon", at_once=True),
        Shortcut(".", "finish this character"),
        Shortcut("o", "orders and jobs"),
        Shortcut("r", "carry out standing orders"),
        Shortcut("R", "play on to a decision"),
        Shortcut("!", "let a path take risks"),
        Shortcut("<", "show the other floor"),
        Shortcut("i", "inventory and wounds"),
    )
    overlays = tuple(OVERLAYS)
    primer = (
        "One player has six humans, the other the zombies. In your step, take your characters one at a time:"
        " each may move, and take one action. Once you go on to the next, the last is finished.",
        "Humans: search the '?' squares (it takes a whole turn), arm yourselves, and either hold out until"
        " the militia comes, or find the keys, fuel the truck and drive off. Lose two or fewer to win.",
        "Zombies: one breaches a door or window, and the others contribute. Kill four or more to win.",
    )

    def board(self, state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        return board.draw(state, floor, numbered=numbered)

    def signs(self, state: State, whole_map: bool = False) -> MapSigns:
        """Return the signposts to the truck and to breaches hidden under humans, and what the camera keeps in view."""
        # The camera keeps these squares in view with each piece: attackers, victims, and the truck if it is near.
        company: dict[str, list[Square]] = {name: [] for name in state.humans}
        for name, threats in PlayerForecast(state).attackers.items():
            for threat in threats:
                company[name].append(threat.at)
                company.setdefault(threat.name, []).append(state.humans[name].at)
        signposts = [
            Signpost(human.at, f"breach under {human}", is_covered=True)
            for human in state.humans.values()
            if state.terrain[human.at] in board.BREACHES or state.truck_lock(human.at) is Lock.BROKEN
        ]
        if not (truck := state.truck):
            return MapSigns((), signposts, state.terrain.house, company)
        for name, human in state.humans.items():
            if state.terrain[human.at] in OUTDOORS and human.at.distance(truck.tank) <= BY_THE_TRUCK_SQUARES:
                company[name] += truck.at, truck.squares[-1]  # These are opposite corners of the truck.
        signposts.append(Signpost(truck.driver_seat, "the truck"))
        return MapSigns((), signposts, state.terrain.house, company)

    def situation(self, state: State) -> Sequence[Clause]:
        """Sum up the siege for the line under the map: who is in danger, and what may break next."""
        return siege.situation(state)

    def place(self, state: State, square: Square) -> str:
        return f"the {places.name(state, square)}, {square}"

    def called(self, state: State, name: str) -> str:
        """Return the prompt's name for a piece. A nameless zombie is "This zombie", since the map shows no numbers."""
        zombie = state.zombies.get(name)
        return "This zombie" if zombie and not zombie.known_as else super().called(state, name)

    def legend(self) -> Sequence[tuple[Cell, str]]:
        return looks.LEGEND

    def banner(self, state: State) -> Span:
        """Say whose turn it is or, if no player is to move, name the step or say that the game is over."""
        if self.game.seat(state):
            return super().banner(state)
        words = "the night is over" if state.over else STEP_TITLES[state.step]
        return banner_span(words, "neutral")

    def step_panel(self, state: State) -> Panel:
        return panels.step(state, self.ready(state))

    def piece_panel(self, state: State, name: str) -> Panel:
        return panels.character(state, self.piece(state, name))

    def tabs(self, state: State, name: str) -> Mapping[str, Sequence[Panel]]:
        if not (human := state.humans.get(name)):
            return {}
        return {"inventory": [tabs.inventory(state, human)], "wounds": [tabs.wounds(state, human)]}

    def overlay(self, state: State, name: str | None, which: str) -> Overlay:
        """Build the overlay called `which`, such as "reach", for the selected piece `name` if there is one."""
        return OVERLAYS[which](state, state.piece(name or ""))

    def go_to(self, state: State, orders: StandingOrders, name: str) -> Option:
        from zombienightmare.games.fillibree.view import journeys  # A game starts sooner without its orders.

        return journeys.go_to(state, orders, name)

    def route(self, state: State, name: str, goals: Sequence[Square]) -> Sequence[Command]:
        """Return this turn's moves that take the named piece toward the nearest of the `goals`."""
        from zombienightmare.games.fillibree.view import journeys

        return journeys.moves_now(state, self.piece(state, name), goals)

    def threats(self, state: State) -> Iterable[Square]:
        return PlayerForecast(state).danger()

    def offer(self, state: State, find: Event) -> Offer | None:
        """Return the offer to take the object that a search has just found, or None if it cannot be taken."""
        return finds.offer(state, find)

    def square_panel(self, state: State, square: Square) -> Panel:
        return panels.square(state, square)

    def overview(self, state: State, orders: StandingOrders) -> Sequence[Panel]:
        """Return the side panels that sum up the game: the horde's if the zombies are to move, or else the humans'."""
        if state.step is not Step.HUMANS and self.game.seat(state) == "zombies":
            from zombienightmare.games.fillibree.view import horde_panel  # A game starts sooner without it.

            return horde_panel.overview(state, orders)
        return self._humans_overview(state, orders)

    def waiting_overview(self, state: State) -> Sequence[Panel]:
        """Return the side panels for a player who is not to move. They show nobody's standing orders."""
        return self._humans_overview(state, {})

    def _humans_overview(self, state: State, orders: StandingOrders) -> Sequence[Panel]:
        forecast = PlayerForecast(state)
        roster = panels.roster(forecast, orders if state.step is Step.HUMANS else {})
        return roster, panels.ways_out(state), *siege.panels(forecast)

    def guide(self, state: State, orders: StandingOrders, name: str) -> Mapping[Square, str]:
        """Return the squares to highlight unasked: the squads' routes, or the selected human's safe squares."""
        if state.step is Step.ZOMBIES:
            from zombienightmare.games.fillibree.view import horde_panel

            return horde_panel.routes(state, orders, name)
        human = state.humans.get(name)
        if not human or not is_human_to_move(state, human):
            return {}
        way_back = attack_entry(state, human).marks if may_step_back(state, human) else {}
        return {**safe_ground(state, human), **way_back}

    def most_urgent(self, state: State, names: Sequence[str]) -> str | None:
        """Name the human who should move next: the best fighter who can strike, or else one in danger who can flee.

        A human who is safe counts as able to strike only if they can be safe again afterwards.
        """
        humans = [human for name, human in state.humans.items() if name in names]
        in_reach = PlayerForecast(state).in_reach
        humans.sort(key=lambda human: -combat.human_hit_check(human).target)
        strikers = (
            human.name for human in humans if can_strike(state, human, safely=human.name not in in_reach)
        )
        able_to_flee = (human.name for human in humans if human.name in in_reach and human.mp)
        return next(chain(strikers, able_to_flee), None)

    def topics(self, state: State, square: Square) -> Sequence[str]:
        return list(topics.at_square(state, square))

    def mentioned(self, state: State, text: str) -> Iterator[Square]:
        """Yield the squares of the pieces and things that a demo's narration names, so that they can be highlighted."""
        yield from super().mentioned(state, text)
        yield from topics.mentioned(state, text)

    def ready(self, state: State) -> Sequence[str]:
        return [piece.name for piece in state.movers() if has_something_to_do(state, piece)]

    def idle(self, state: State) -> Sequence[Piece]:
        """Return the pieces that have neither moved nor acted in this step, but still could."""
        unmoved = (piece for piece in state.movers() if not (piece.spent or piece.acted))
        return [piece for piece in unmoved if has_something_to_do(state, piece)]

    def idle_warning(self, state: State, idle: Sequence[AnyPiece]) -> str:
        who = listed(idle) if len(idle) <= MOST_NAMED else counted(len(idle), "character")
        return f"{who} {'has' if len(idle) == 1 else 'have'} not moved."

    def actions_for(self, piece: Piece) -> Sequence[type[CharacterAction[Any]]]:
        return actions.actions_for(piece)

    def actions(self, state: State, orders: StandingOrders, name: str) -> Question:
        """Return the action menu with the most useful entries first, and attacking a friend last."""
        question, piece = super().actions(state, orders, name), self.piece(state, name)
        menus = Menus(state)
        attacks_on_friends = [
            menus.final(str(victim), action).at(victim.at)
            for action in fighting.Attack.legal(state, piece)
            if state.step_of(victim := action.victim(state)) is state.step
        ]
        entries = [
            attack_entry(state, piece, attacks_on_friends) if entry.topic == fighting.Attack.verb else entry
            for entry in question.options
        ]
        if is_human_to_move(state, piece) and not piece.shaken:
            entries.append(_job_menu(state, orders, piece).entry())
        first, early, usual, late, last = range(5)  # The entries are sorted by these ranks.
        ranks = dict.fromkeys(SELDOM_USEFUL, late)
        ranks["attack"] = early if may_step_back(state, piece) or can_strike(state, piece) else last
        if isinstance(piece, Human):
            ranks[Equip.verb] = late if piece.equipped else usual
            ranks["throw"] = first if Item.MOLOTOV in piece.carries else late

        def rank(entry: Option) -> tuple[bool, int]:
            return bool(entry.refusal), ranks.get(entry.topic, usual)

        return evolve(question, options=sorted(entries, key=rank))

    def shortcut(self, state: State, orders: StandingOrders, name: str, key: str) -> Option:
        """Return the option that a key stands for. Away from a place to search, the search key asks where to search."""
        piece = self.piece(state, name)
        if key == fighting.Attack.shortcut:
            return attack_entry(state, piece)
        if key == SQUAD_KEY and name in state.zombies and state.step is Step.ZOMBIES:
            from zombienightmare.games.fillibree.view.squad_menus import CrowdMenu

            return Option("Send a squad", then=CrowdMenu(state, orders, name).question)
        if (
            key == Search.shortcut
            and is_human_to_move(state, piece)
            and state.terrain[piece.at] is not Tile.SEARCH
            and not piece.shaken
        ):
            return _job_menu(state, orders, piece).search_there()
        return super().shortcut(state, orders, name, key)

    def move(self, state: State, name: str, direction: Direction) -> Option:
        """Return what a direction key does: a move or, into a friend, an offer to comfort, heal or trade with them."""
        move, piece = super().move(state, name, direction), self.piece(state, name)
        friend = state.occupant(piece.at.step(direction))
        if not (is_human_to_move(state, piece) and friend and is_human_to_move(state, friend)):
            return move
        options = sorted(
            (Menus(state).for_friend(kind, piece, friend) for kind in ON_MEETING),
            key=lambda option: bool(option.refusal),
        )
        return Option(move.label, then=partial(Offer, f"{friend} is in the way.", options))

    def actions_on_key(self, piece: Piece, key: str) -> Sequence[type[CharacterAction[Any]]]:
        """Return the actions bound to a key, even the other side's, so that a refusal can say who may use them."""
        return [kind for kind in actions.PIECE_ACTIONS if kind.shortcut == key]

    def actions_on_bumping(
        self, state: State, piece: Piece, square: Square
    ) -> Sequence[type[CharacterAction[Any]]]:
        """Return the obvious actions to offer when a move is blocked, which never include attacking a friend."""
        other = state.occupant(square)
        is_friend = other is not None and state.step_of(other) is state.step
        return [kind for kind in ON_BUMPING if not (is_friend and kind is fighting.Attack)]

    def hints(self, state: State, name: str) -> Sequence[Shortcut]:
        """List the keys worth suggesting for the named piece now. The key is "enter" for an action only in its menu."""
        piece = self.piece(state, name)
        hints = [
            Shortcut(kind.shortcut or "enter", kind.label.lower())
            for kind in HINTED_ACTIONS
            if kind.possible(state, piece)
        ]
        if isinstance(piece, Human):
            if lying := [action.item.label for action in Take.legal(state, piece)]:
                what = f"the {lying[0]}" if len(lying) == 1 else "something"
                hints.append(Shortcut(Take.shortcut, f"take {what}"))
            if Item.MOLOTOV in piece.carries and not Throw.why_not_at_all(state, piece):
                hints.append(Shortcut("enter", "throw the bottle"))
            # An empty gun is worse than none, since its holder cannot attack at all.
            usable = (each for each in Equip.legal(state, piece) if state.rounds.get(each.item) != 0)
            if not piece.equipped and any(usable):
                hints.append(Shortcut(Equip.shortcut, "equip a weapon"))
        if may_step_back(state, piece):
            retreat = attack_entry(state, piece)  # After an action, the attack key steps back.
            is_risky = "threat" in retreat.marks.values()
            words = f"{retreat.label} ({retreat.notes[0].lower()})" if is_risky else retreat.label
            hints.insert(0, Shortcut(fighting.Attack.shortcut, words.lower(), at_once=True))
        elif can_strike(state, piece):
            hints.append(Shortcut(fighting.Attack.shortcut, "attack"))
        if name in state.zombies and state.step is Step.ZOMBIES:
            hints += Shortcut("o", "orders"), Shortcut(SQUAD_KEY, "squad"), Shortcut("R", "play on")
        return hints

    def question(self, state: State) -> Question | None:
        """Return the choice that the game awaits, if any: whether Jennifer keeps a find, or where a zombie arrives."""
        if state.first_find:  # Jennifer alone may turn down what a search finds, and draw again.
            menus = Menus(state)
            options = [menus.final(action.label, action) for action in (Keep(), Retry())]
            return Question(
                f"Jennifer {describe_first_find(state.first_find)}.",
                sorted(options, key=lambda option: bool(option.refusal)),
            )
        if state.arrivals is None:
            return None
        from zombienightmare.games.fillibree.view import arrivals

        return arrivals.question(state)
