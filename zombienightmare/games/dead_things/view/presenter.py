"""The presenter of Dead Things, which draws its board and panels and builds its menus."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import evolve

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.state import human_squares
from zombienightmare.core.view.questions import Option, Question, Shortcut
from zombienightmare.core.view.signs import MapSigns, Signpost
from zombienightmare.core.view.text import Cell, Line, Panel, Shorthand, Span, apart, dim, line, spare
from zombienightmare.core.words import counted, percent
from zombienightmare.games.dead_things import actions, rules, turn
from zombienightmare.games.dead_things.charts import BITE_REACH, CAST, MOVEMENT, NAMES, ZOMBIE_COUNTERS
from zombienightmare.games.dead_things.state import ESCAPE, SPAWNS, START, Human, Mode, Phase, State, Zombie
from zombienightmare.games.dead_things.view import looks
from zombienightmare.kit.actions import Action
from zombienightmare.kit.cells import add_pieces, banner_span, pips, to_go, zombie_cell
from zombienightmare.kit.presenter import BasePresenter
from zombienightmare.kit.terrain import FAR

TOPICS = {START: "setup", ESCAPE: "winning", **dict.fromkeys(SPAWNS, "spawn")}
LUCK_COLUMN_WIDTH = 5
PHASES = {
    Phase.PLACE: "Out of the mall",
    Phase.ROLL: "The next roll",
    Phase.SPAWN: "Another zombie",
    Phase.NOMINATE: "A nomination",
    Phase.VOTE: "The vote",
    Phase.SHAMBLE: "The zombies' move",
}


class DeadThingsPresenter(BasePresenter[State]):
    """Draws Dead Things' board and panels, and builds its menus."""

    moves_diagonally = False
    shortcuts = (
        Shortcut("f", "attack"),
        Shortcut("s", "lucky move"),
        Shortcut("w", "lucky shot"),
        Shortcut("R", "play on until a zombie is near"),
    )
    primer = (
        "Get from the mall to the car. A die says who acts: 1 to 4 is that character, who has four points to spend"
        " on steps and attacks. On a 5 or 6 a zombie is added, and they all move and bite.",
        "Luck is health and money at once. A point buys four steps at any time, a shot that cannot miss, or a way"
        " past a zombie. But zombies hit by rolling over it, and with none left, a bite kills.",
    )

    def board(self, state: State, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        if floor != GROUND:
            return []
        biters = {zombie.name for zombie, _ in self.attacks(state)}
        humans = [(human, looks.character(name, human.luck)) for name, human in state.humans.items()]
        zombies = [(foe, zombie_cell("Z", can_strike=foe.name in biters)) for foe in state.zombies.values()]
        rows = [list(row) for row in looks.ground(state.map, state.turn)]
        return add_pieces(rows, [*humans, *zombies], numbered=numbered)

    def signs(self, state: State, whole_map: bool = False) -> MapSigns:
        """Return the usual markings over the map, with a signpost that points to the getaway car."""
        car = [Signpost(square, "the car") for square in state.map.find(ESCAPE)[:1]]
        return super().signs(state)._replace(signposts=car)

    def legend(self) -> Sequence[tuple[Cell, str]]:
        return looks.LEGEND

    def winning_move(self, state: State) -> str:
        """Return a hint such as "Spade can win: walk to the car", or "" if nobody can win with one move now."""
        car_squares, is_race = state.map.find(ESCAPE), state.options.mode is Mode.RACE
        for name, human in state.humans.items():
            # A race is won by any player's own character. Otherwise the last one into the car wins the game.
            would_win = name in state.owners if is_race else len(state.humans) == 1
            if not would_win or state.map.steps_to_car(human.at) > MOVEMENT:
                continue
            can_walk = not actions.Move.why_not_at_all(state, human)
            if can_walk and self.walks(state, human).keys() & car_squares:
                return f"{human} can win: walk to the car"
            for kind, how in ((actions.Pass, "push past"), (actions.LuckyMove, "make a lucky move")):
                if any(not kind(name, square).why_not(state) for square in car_squares):
                    return f"{human} can win: {how} to the car"
        return ""

    def occupants(self, state: State, square: Square) -> Iterator[tuple[str, str]]:
        """Yield the name of the rules article for any piece on a square, and a few words that describe the piece."""
        if isinstance(piece := state.occupant(square), Human):
            yield "characters", piece.character.title
        elif piece:
            yield "shamble", f"{piece}, a zombie"

    def things(self, state: State, square: Square) -> Mapping[str, str]:
        """Describe a square's ground, under the name of the rules article that explains it."""
        tile = state.map[square]
        when = f", where zombies can arrive from turn {tile}" if tile in SPAWNS else ""
        return {TOPICS.get(tile, "move"): state.map.label(square) + when}

    def banner(self, state: State) -> Span:
        if state.end:
            return super().banner(state)
        seat = self.game.seat(state)
        doing = f"{CAST[state.active].title} acts" if state.phase is Phase.ACT else PHASES[state.phase]
        colour = "living" if seat else "undead" if state.phase is Phase.SHAMBLE else "neutral"
        return banner_span(f"{seat}: {doing}" if seat and len(state.seats) > 1 else doing, colour)

    def all_moved_text(self, state: State) -> str:
        """Return what the prompt says when no piece is waiting for the player to move it."""
        if state.phase is Phase.ACT:
            return f"{state.active.capitalize()} has moved."
        return "The zombies are about to move." if state.phase is Phase.SHAMBLE else "Who acts next?"

    def step_panel(self, state: State) -> Panel:
        dice = apart(f"{state.roller} has the dice") if len(state.seats) > 1 else ""
        return Panel(
            f"Turn {state.turn}",
            [line(f"{len(state.zombies)} of {ZOMBIE_COUNTERS} zombies", spare(dice))],
            Span(f"rolled {state.rolled}" if state.rolled else "", "key"),
        )

    def piece_panel(self, state: State, name: str) -> Panel:
        if zombie := state.zombies.get(name):
            steps, prey = rules.prey(state, zombie)
            doing = f"Chasing {prey}, {counted(steps, 'step')} away" if prey else ""
            return Panel(str(zombie), [line(doing)], Span("zombie", "zombie"))
        human = state.humans[name]
        weapon = state.weapon_of(human)
        acting = state.phase is Phase.ACT and state.active == name
        mid_attack = acting and state.dice_left > 0  # An attack has been paid for, and has dice left to roll.
        dice = state.dice_left if mid_attack else weapon.dice
        risk = f"lands {percent(rules.bite_check(human).chance)} of the time" if human.luck else "would kill"
        move = (
            line(dim("Move "), *pips(state.movement_left, MOVEMENT))
            if acting
            else line(dim(f"Acts on a {NAMES.index(name) + 1}"))
        )
        attack = f"{dice} {'die' if dice == 1 else 'dice'}{' left' if mid_attack else ''}"
        lines = [
            move + line(dim(apart("Luck ")), *pips(human.luck, human.character.luck, "key")),
            line(dim(f"A bite {risk}")),
            line(weapon.name.capitalize(), dim(f", range {weapon.range}")),
            line(Span(f"{attack}; {weapon.to_hit} or more hits", "good" if mid_attack else "quiet")),
        ]
        owner = dim(state.owners.get(name, "") if len(state.seats) > 1 else "")
        return Panel(human.character.title, lines, owner, gist=[move, lines[-1]] if mid_attack else [move])

    def overview(self, state: State, orders: StandingOrders) -> Sequence[Panel]:
        roster = [self._roster_line(state, name) for name in NAMES]
        return [Panel("The four", roster, dim(state.options.mode))]

    def _roster_line(self, state: State, name: str) -> Line:
        """Return a character's line in the overview: owner, Luck, the roll they act on and steps to go, or their fate.

        A `Shorthand` is drawn as its first text and read aloud as its second, such as `P2` and `(player2)`.
        """
        owner = state.owners.get(name, "") if len(state.seats) > 1 else ""
        owner_tag = Shorthand(f"P{owner[-1]} ", f" ({owner})") if owner else Shorthand("   ", "")
        start = line(Shorthand(f"{name.capitalize():<8}", name), dim(owner_tag))
        if not (human := state.humans.get(name)):
            status = state.status(name) or ""
            return (*start, Span(apart(status, ""), "good" if status == "escaped" else "grave"))
        full_luck, steps = human.character.luck, state.map.steps_to_car(human.at)
        luck = pips(human.luck, full_luck, "key", "Luck")
        padding = " " * (LUCK_COLUMN_WIDTH - full_luck)
        acts_on = spare(Shorthand(f"{padding}acts on {NAMES.index(name) + 1},"))
        return line(*start, Shorthand("", ": "), *luck, acts_on, to_go(steps))

    def ready(self, state: State) -> Sequence[str]:
        """Name the character who is acting or being voted on, if they have movement left."""
        return [state.active] if state.phase in (Phase.ACT, Phase.VOTE) and state.movement_left else []

    def idle(self, state: State) -> Sequence[Human]:
        """Return the character who is to act, if they have spent no movement yet."""
        return [state.humans[name] for name in self.ready(state) if not state.spent]

    def hints(self, state: State, name: str) -> Sequence[Shortcut]:
        """Return the shortcuts to suggest. While the character can move, that is only the plain attack."""
        hints, can_move = super().hints(state, name), name in self.ready(state)
        return [hint for hint in hints if hint.key == actions.Attack.shortcut or not can_move]

    def question(self, state: State) -> Question | None:
        """Return the choice that the game waits for, naming the character in a placement's or a vote's prompt."""
        question = super().question(state)
        if question and state.phase is Phase.PLACE:
            return evolve(question, prompt=f"Where does {CAST[state.next_to_place(NAMES)].title} start?")
        if question and state.phase is Phase.VOTE:
            voter, nominee = state.voters[0].capitalize(), state.active.capitalize()
            return evolve(question, prompt=f"{voter}: shall {nominee} act?")
        return question

    def end_step(self, state: State) -> Option:
        """Offer to finish and roll again with one key, except after a vote, when the zombies move first."""
        option = super().end_step(state)
        if state.phase is Phase.ACT and state.rolled != rules.VOTE_ON:
            return evolve(option, label="Finish and roll", commands=(turn.Done(), turn.Roll()))
        return option

    def walks(self, state: State, piece: Human | Zombie) -> Mapping[Square, Sequence[Action[State]]]:
        """Map each square that a character can reach now to the moves that get there. A zombie has none."""
        if not isinstance(piece, Human):
            return {}
        if actions.Move.why_not_at_all(state, piece):  # Whoever cannot walk now may still pay Luck to move.
            return {move.square: [move] for move in actions.LuckyMove.legal(state, piece)}
        occupied = state.occupied()
        routes = state.map.routes(piece.at, state.movement_left, lambda square: square not in occupied)
        return self.as_moves(piece, routes)

    def threats(self, state: State) -> Iterable[Square]:
        """Return the squares where a character could be bitten after the zombies' next move."""
        near: set[Square] = set()
        for zombie in state.zombies.values():
            near.update(state.map.routes(zombie.at, BITE_REACH, passable=lambda _: True))
        # The car is safe. A character's square is put back only if a zombie could really get beside them.
        near_and_free = near - {*state.map.find(ESCAPE), *human_squares(state)}
        return near_and_free | {human.at for _zombie, human in self.attacks(state)}

    def attacks(self, state: State) -> Sequence[tuple[Zombie, Human]]:
        """Pair each zombie with every character whom it is beside, or could step beside on its next move."""
        found = []
        for human in state.humans.values():
            steps_from_human = state.map.distances(human.at)
            beside = set(state.map.exits[human.at].values())
            for zombie in state.zombies.values():
                if steps_from_human.get(zombie.at, FAR) <= BITE_REACH:
                    _prey, next_squares = rules.steps_closer(state, zombie)
                    if zombie.at in beside or beside.intersection(next_squares):
                        found.append((zombie, human))
        return found

    def forecast(self, state: State) -> tuple[Sequence[Human], str]:
        """Return the characters whom a zombie could reach, and "a new zombie" if a spawn could reach another, or ""."""
        exposed = list({human.name: human for _, human in self.attacks(state)}.values())
        # Once this roll's new zombie has been placed, no other can appear before the zombies move.
        has_spawned = state.phase is Phase.SHAMBLE or (
            state.rolled == rules.VOTE_ON and state.phase in (Phase.NOMINATE, Phase.VOTE, Phase.ACT)
        )
        spawns = () if has_spawned else rules.spawn_squares(state)
        others = [human for human in state.humans.values() if human not in exposed]
        is_spawn_near = any(state.map.steps(at, human.at) <= BITE_REACH for human in others for at in spawns)
        return exposed, ("a new zombie" if is_spawn_near else "")
