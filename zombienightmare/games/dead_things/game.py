"""Dead Things as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from zombienightmare.core.errors import require
from zombienightmare.core.game import Advice, Fate, Outcome
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.words import read_number
from zombienightmare.games.dead_things import INFO, actions, rules, turn
from zombienightmare.games.dead_things.charts import CAST, MOVEMENT, NAMES
from zombienightmare.games.dead_things.state import (
    ESCAPE,
    SEATS,
    START,
    End,
    Human,
    Mode,
    Options,
    Phase,
    State,
)
from zombienightmare.kit.actions import Decision
from zombienightmare.kit.board import Status
from zombienightmare.kit.facts import Facts, one_of
from zombienightmare.kit.game import HUMANS, SIDES, ZOMBIES
from zombienightmare.kit.random_bot import any_legal
from zombienightmare.kit.short import ShortGame

ASKED: dict[Phase, type[Decision[State]]] = {
    kind.phase: kind for kind in (turn.Place, turn.Spawn, turn.Nominate, turn.Vote)
}
ONWARD: dict[Phase, Command] = {Phase.ROLL: turn.Roll(), Phase.SHAMBLE: turn.Shamble()}
STORIES = {
    Status.ALIVE: "is left in the car park",
    Status.DEAD: "ran out of luck",
    Status.ESCAPED: "got to the car",
}
FACTS: Facts = {
    "mp": (read_number, lambda state, _: state.mp),
    "roller": (one_of(SEATS), lambda state, _: state.roller),
}
WHIM = 0.03  # the random player's chance of a lucky move, whenever there could be one


class DeadThings(ShortGame[State]):
    name, default_map = "dead-things", "car-park"
    info, title, credit = INFO, INFO.title, INFO.credit
    seats: Sequence[str] = SEATS
    state_type = State
    cast = NAMES
    orders = (
        actions.Move,
        actions.Attack,
        actions.Pass,
        actions.LuckyShot,
        actions.LuckyMove,
        actions.AttackOnce,
    )
    decisions = (turn.Done, turn.Roll, turn.Shamble, *ASKED.values())
    levels, strongest_level = ("normal", "hard"), "hard"
    game_facts = FACTS
    dice: Mapping[str, Sequence[Face]] = {
        rules.DEAL: NAMES,
        **{die.name: die.faces for die in (rules.ACTIVATION, rules.HIT, rules.BITE)},
    }

    set_up = staticmethod(rules.set_up)

    def sides(self, options: Options) -> Sequence[str]:
        return (*self.seated(options), ZOMBIES) if options.mode is Mode.RACE else SIDES

    def seat(self, state: State) -> str | None:
        if state.end or state.phase in ONWARD:
            return None
        if state.phase is Phase.VOTE:
            return state.voters[0]
        names = {Phase.PLACE: state.next_to_place(NAMES), Phase.ACT: state.active}
        return state.controller(names.get(state.phase, ""))

    def owner(self, state: State, command: Command) -> str | None:
        return state.roller if command == self.automatic_command(state) else super().owner(state, command)

    def controller(self, state: State, piece: str) -> str | None:
        return state.controller(piece)

    def automatic_command(self, state: State) -> Command | None:
        return None if state.end else ONWARD.get(state.phase)

    def seats_that_may_interrupt(self, state: State) -> Sequence[str]:
        """A scene with nobody in it waits at each roll, or it would never stop."""
        names = state.humans if self.automatic_command(state) else ()
        return list(dict.fromkeys(map(state.controller, names))) if state.humans else state.seats

    def interjection(self, state: State, seat: str, level: str, rng: Random) -> Advice | None:
        humans = [human for name, human in state.humans.items() if state.controller(name) == seat]
        if level != "random":
            from zombienightmare.games.dead_things.bots import BOLD, CAREFUL

            player = BOLD if level == "normal" else CAREFUL
            return next(filter(None, (player.lucky_move(state, human) for human in humans)), None)
        if not humans or rng.random() > WHIM:
            return None
        move = any_legal(state, actions.LuckyMove.candidates(state, rng.choice(humans)), rng)
        return Advice(move) if move else None

    def movers(self, state: State) -> Sequence[Human]:
        """Anyone may make a lucky move."""
        return list(state.humans.values())

    def busy(self, state: State) -> Sequence[Human]:
        return [human for name, human in state.humans.items() if name == state.active]

    def asked(self, state: State) -> type[Decision[State]] | None:
        return ASKED.get(state.phase)

    def outcome(self, state: State) -> Outcome | None:
        if not state.end:
            return None
        winner: str = HUMANS
        headline = "Everyone is in the car"
        if state.end is End.EATEN:
            winner, headline = ZOMBIES, "The dead have the car park"
        elif state.options.mode is Mode.RACE:
            name = next(
                (name for name in state.owners if state.status(name) is Status.ESCAPED), state.dealt[0]
            )
            winner, headline = (
                state.owners[name],
                f"{CAST[name].title} wins the race for {state.owners[name]}",
            )
        statuses = {name: status for name in NAMES if (status := state.status(name))}
        fates = [Fate(CAST[name].title, it is not Status.DEAD, STORIES[it]) for name, it in statuses.items()]
        return Outcome(winner, int(winner != ZOMBIES), headline, fates, state.end, state.turn)

    def check_map(self, state: State) -> None:
        state.map.require(ESCAPE, 1)
        state.map.require_ways(state.map.find(START), state.map.find(ESCAPE), "the car")
        require(state.zombies, "map.ground", "the plan needs a Z2 or Z4 square, for a zombie to start on")

    def check_state(self, state: State) -> None:
        require(sorted(state.dealt) == sorted(NAMES), "dealt", "must list each of the four characters once")
        for name, human in state.humans.items():
            require(human.luck <= human.person.luck, f"humans.{name}.luck", f"is at most {human.person.luck}")
        for piece in state.pieces():
            require(state.map[piece.at] != ESCAPE, "map", f"{piece} cannot stand in the car, at {piece.at}")
        acting = state.humans.get(state.active) if state.phase is Phase.ACT else None
        for key, most in (
            ("rolled", rules.TURN_ENDS_ON),
            ("spent", MOVEMENT if acting else 0),
            ("dice_left", acting.person.weapon.dice if acting else 0),
        ):
            require(getattr(state, key) <= most, key, f"is at most {most} in this phase")
        is_vote = state.phase in (Phase.NOMINATE, Phase.VOTE)
        require(state.rolled == rules.VOTE_ON or not is_vote, "rolled", f"a vote follows a {rules.VOTE_ON}")
        require(
            state.end is not End.ESCAPED or Status.ESCAPED in state.gone.values(), "end", "nobody has escaped"
        )
        if state.phase in (Phase.ACT, Phase.VOTE):
            require(state.active in state.humans, "active", "must name a character on the board")
        require(state.phase is not Phase.VOTE or state.voters, "phase", "nobody is left to vote")
        if state.phase is Phase.PLACE:
            state.map.require(START, len(CAST) if not state.humans else 1)
            unplaced = [name for name in NAMES if not state.status(name)]
            require(
                0 < len(unplaced) <= len(list(turn.Place.legal(state))),
                "phase",
                "the Start squares do not fit those to be placed",
            )
        elif asked := self.asked(state):
            require(next(asked.legal(state), None), "phase", f"there is no way to {asked.verb}")


GAME = DeadThings()
