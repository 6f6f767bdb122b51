"""The class that connects Dead Things to the engine."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random

from zombienightmare.core.game import Advice, Fate, Outcome
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.state import Status
from zombienightmare.core.view.orders import Orders
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.games.dead_things import INFO, actions, rules, turn, validation
from zombienightmare.games.dead_things.charts import CAST, NAMES
from zombienightmare.games.dead_things.state import SEATS, End, Human, Mode, Options, Phase, State
from zombienightmare.kit.game import HUMANS, RANDOM_LEVEL, SIDES, ZOMBIES, BaseGame

AUTOMATIC_COMMANDS: dict[Phase, Command] = {Phase.ROLL: turn.Roll(), Phase.SHAMBLE: turn.Shamble()}
STORIES = {
    Status.ALIVE: "is left in the car park",
    Status.DEAD: "ran out of luck",
    Status.ESCAPED: "got to the car",
}


class DeadThings(BaseGame[State]):
    """The game of Dead Things, for one to four players, in which the zombies move by themselves."""

    name, default_map = "dead-things", "car-park"
    info = INFO
    seats: Sequence[str] = SEATS
    state_type = position_type = State
    options_type = Options
    cast = NAMES
    shown_keys = ("phase", "active", "movement_left", "owners", "gone")
    piece_actions = (
        actions.Move,
        actions.Attack,
        actions.Pass,
        actions.LuckyShot,
        actions.LuckyMove,
        actions.AttackOnce,
    )
    decisions = (turn.Done, turn.Roll, turn.Shamble, *turn.DECISIONS_BY_PHASE.values())
    move_action, end_step_action = actions.Move, turn.Done
    levels, strongest_level = (RANDOM_LEVEL, "normal", "hard"), "hard"
    dice: Mapping[str, Sequence[Face]] = {
        rules.DEAL: NAMES,
        **{die.name: die.faces for die in (rules.ACTIVATION, rules.HIT, rules.BITE)},
    }

    validate = staticmethod(validation.validate)
    check_map = staticmethod(validation.check_map)
    awaited_decision = staticmethod(turn.awaited_decision)

    def start(self, referee: Referee[State], position: State, *, fresh: bool) -> None:
        """Validate the starting state. If `fresh`, the position is a bare map, so first set a new game up on it."""
        if fresh:
            position.require_empty(self.title)
            rules.set_up(referee)
        self.validate(referee.state)

    def sides(self, options: Options) -> Sequence[str]:
        """Return who can win: each player separately in a race, or else the humans as a team, and the zombies."""
        return (*self.seated(options), ZOMBIES) if options.mode is Mode.RACE else SIDES

    def seat(self, state: State) -> str | None:
        """Return the seat that must decide now, or None if the game is over or is about to roll or move the zombies."""
        if state.end or state.phase in AUTOMATIC_COMMANDS:
            return None
        if state.phase is Phase.VOTE:
            return state.voters[0]
        if state.phase is Phase.PLACE:
            return state.controller(state.next_to_place(NAMES))
        return state.controller(state.active) if state.phase is Phase.ACT else state.roller

    def owner(self, state: State, command: Command) -> str | None:
        """Return the seat that may give a command. Rolling and moving the zombies are for whoever has the dice."""
        return state.roller if command == self.automatic_command(state) else super().owner(state, command)

    def controller(self, state: State, piece: str) -> str | None:
        return state.controller(piece)

    def automatic_command(self, state: State) -> Command | None:
        return None if state.end else AUTOMATIC_COMMANDS.get(state.phase)

    def seats_that_may_interrupt(self, state: State) -> Sequence[str]:
        """Return the seats that may make a lucky move before the next roll or the zombies' move.

        With no character on the board, every seat is returned, or such a scene would roll for ever.
        """
        if not state.humans:
            return state.seats
        if not self.automatic_command(state):
            return []
        controllers = map(state.controller, state.humans)
        return list(dict.fromkeys(controllers))  # This drops repeats, and keeps the order.

    def interjection(self, state: State, seat: str, level: str, rng: Random) -> Advice | None:
        """Return the lucky move that the bot in this seat makes out of turn, if any."""
        from zombienightmare.games.dead_things import bots

        return bots.interject(state, seat, level, rng)

    def movers(self, state: State) -> Sequence[Human]:
        """Return every character on the board, since any of them may make a lucky move."""
        return list(state.humans.values())

    def active_piece(self, state: State) -> Human | None:
        return state.humans.get(state.active)

    def outcome(self, state: State) -> Outcome | None:
        if not state.end:
            return None
        winner: str = HUMANS
        headline = "The humans win: everyone is in the car"
        if state.end is End.EATEN:
            winner, headline = ZOMBIES, "The zombies win: the car park is theirs"
        elif state.options.mode is Mode.RACE:
            escaped = (name for name in state.owners if state.status(name) is Status.ESCAPED)
            # A scene or an edited save may end with no player's character in the car. Then the first player wins.
            winning_character = next(escaped, state.dealt[0])
            winner = state.owners[winning_character]
            headline = f"{CAST[winning_character].title} wins the race for {winner}"
        statuses = {name: status for name in NAMES if (status := state.status(name))}
        fates = [
            Fate(CAST[name].title, status is not Status.DEAD, STORIES[status])
            for name, status in statuses.items()
        ]
        points = 0 if winner == ZOMBIES else 1
        return Outcome(winner, points, headline, fates, state.end, state.turn)

    def make_presenter(self) -> Presenter[State]:
        from zombienightmare.games.dead_things.view.presenter import DeadThingsPresenter

        return DeadThingsPresenter(self)

    @cached_property
    def orders(self) -> Orders[State]:
        from zombienightmare.games.dead_things.view.orders import DeadThingsOrders

        return DeadThingsOrders()

    def advise(self, level: str, state: State, rng: Random) -> Iterator[Advice]:
        from zombienightmare.games.dead_things import bots
        from zombienightmare.kit import random_bot

        if level == RANDOM_LEVEL:
            yield random_bot.advise(self, state, rng)
        else:
            yield bots.BOTS[level].advise(state, rng)


GAME = DeadThings()
