"""Fuel Run as the engine sees it."""

from collections.abc import Mapping, Sequence

from zombienightmare.core.board.grid import ORTHOGONAL
from zombienightmare.core.errors import require
from zombienightmare.core.game import Fate, Outcome
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.words import read_number
from zombienightmare.games.fuel_run import INFO, rules, turn
from zombienightmare.games.fuel_run.actions import cards, fighting, flow, moving, scavenging
from zombienightmare.games.fuel_run.actions.base import ACTING
from zombienightmare.games.fuel_run.charts import (
    DECKS,
    FATAL,
    KID,
    NAMES,
    ON_BARRELS,
    SCAVENGING_POOL,
    TERROR,
    Token,
)
from zombienightmare.games.fuel_run.state import BARREL, End, Human, Phase, State, Zombie
from zombienightmare.kit.actions import Decision
from zombienightmare.kit.board import Side, Status
from zombienightmare.kit.facts import TRUTH, Facts, one_of
from zombienightmare.kit.short import ShortGame

ASKED: dict[Phase, type[Decision[State]]] = {
    Phase.ARM: flow.Arm,
    Phase.MUSTER: flow.Spawn,
    Phase.DEPLOY: flow.Place,
    Phase.SCAVENGING: flow.Hide,
    Phase.SPAWNING: flow.Spawn,
}
ENDINGS = {
    End.FUEL: (Side.HUMANS, "The fuel is away", "follows it out of town"),
    End.KID: (Side.ZOMBIES, "Nobody is left who could carry the fuel", "is all alone"),
    End.TERROR: (Side.ZOMBIES, "The whole city has woken", "is trapped on the forecourt"),
}
STORIES = {Status.DEAD: "was wounded once too often", Status.ESCAPED: "carried the fuel"}
GAME_FACTS: Facts = {
    "pool": (read_number, lambda state, _: state.pool),
    "activations": (read_number, lambda state, _: rules.activations_left(state)),
}
PIECE_FACTS: Facts = {
    "ap": (read_number, lambda state, name: rules.points_left(state, it) if (it := state.piece(name)) else 0)
}
SQUARE_FACTS: Facts = {
    "token": (one_of(Token), lambda state, at: state.tokens.get(at)),
    "fuel": (TRUTH, lambda state, at: at in state.fuel),
    "goo": (TRUTH, State.is_goo),
    "burrow": (TRUTH, lambda state, at: at in state.burrows),
}


class FuelRun(ShortGame[State]):
    name, default_map = "fuel-run", "forecourt"
    info, title, credit = INFO, INFO.title, INFO.credit
    state_type = State
    cast = NAMES
    orders = (
        *(moving.Move, scavenging.Leave, scavenging.Take, scavenging.Reveal, fighting.Chop, fighting.Shoot),
        *(fighting.Push, fighting.Strike, fighting.Heal, fighting.Bite, moving.Face),
        *(cards.Courage, cards.Adrenaline, cards.Frenzy, cards.Grab),
    )
    decisions = (flow.Done, flow.Arm, flow.Place, flow.Spawn, flow.Hide, flow.Burrow, *cards.SIDE_CARDS)
    game_facts, piece_facts, square_facts = GAME_FACTS, PIECE_FACTS, SQUARE_FACTS
    dice: Mapping[str, Sequence[Face]] = {
        rules.BARREL_DRAW: ON_BARRELS,
        rules.POOL_DRAW: SCAVENGING_POOL,
        rules.CARD_DRAW: (*DECKS[Side.HUMANS], *DECKS[Side.ZOMBIES]),
    }

    set_up = staticmethod(turn.set_up)

    def has_secrets(self, options: object) -> bool:
        return True

    def seen_by(self, state: State, seat: str | None) -> State:
        return state.seen_by(seat)

    def seat(self, state: State) -> str | None:
        return None if state.end else state.phase.side.value

    def movers(self, state: State) -> Sequence[Human | Zombie]:
        if state.phase not in ACTING.values():
            return ()
        return [*state.humans.values()] if state.phase is Phase.HUMANS else [*state.zombies.values()]

    def busy(self, state: State) -> Sequence[Human | Zombie]:
        return [piece for piece in self.movers(state) if piece.name == state.active]

    def asked(self, state: State) -> type[Decision[State]] | None:
        return flow.Burrow if state.phase is Phase.SPAWNING and not state.spawns else ASKED.get(state.phase)

    def outcome(self, state: State) -> Outcome | None:
        if not state.end:
            return None
        winner, headline, story = ENDINGS[state.end]
        fates = [Fate(f"The {name.capitalize()}", True, story) for name in state.humans]
        fates += [
            Fate(f"The {name.capitalize()}", it is Status.ESCAPED, STORIES.get(it, story))
            for name, it in state.gone.items()
        ]
        return Outcome(winner.value, 1, headline, fates, state.end, state.turn)

    def check_map(self, state: State) -> None:
        plan = state.map
        first_row = [square for square in plan.exits if not plan.rows_in(square) and not state.is_goo(square)]
        require(
            len(plan.find(BARREL)) == len(ON_BARRELS),
            "map.ground",
            f"the plan needs {len(ON_BARRELS)} barrels ('{BARREL}')",
        )
        require(
            len(first_row) >= len(NAMES), "map.ground", f"the bottom row needs room for {len(NAMES)} humans"
        )
        require(
            any(plan.rows_in(at) >= turn.CLEAR_ROWS and not state.is_goo(at) for at in plan.exits),
            "map.ground",
            "there is no room for a zombie",
        )
        plan.require_ways(first_row, [square for square in plan.exits if plan.is_side(square)], "a side edge")
        for barrel in plan.find(BARREL):
            plan.require_ways(first_row, [barrel], f"the barrel at {barrel}")

    def check_state(self, state: State) -> None:
        for side, deck in DECKS.items():
            require(set(state.hand(side)) <= set(deck), f"{side[:-1]}_cards", f"must be cards of the {side}")
        tokens = (*state.on_barrels, *state.scavenging_pool, *state.tokens.values(), state.drawn)
        require(Token.HIDDEN not in tokens, "tokens", "'hidden' is no token")
        require(state.terror <= TERROR, "terror", f"is at most {TERROR}")
        for name, human in state.humans.items():
            require(human.wounds <= FATAL, f"humans.{name}.wounds", f"is at most {FATAL}")
            require(not (human.fuel and name == KID), f"humans.{name}.fuel", "the Kid cannot lift it")
        for name, zombie in state.zombies.items():
            require(zombie.facing in ORTHOGONAL, f"zombies.{name}.facing", "must be n, e, s or w")
        require(all(map(state.map.is_open, state.burrows)), "burrows", "must be on open squares")
        require(
            bool(state.drawn) == (state.phase is Phase.SCAVENGING),
            "drawn",
            "a token is in hand only in that phase",
        )
        asked = self.asked(state)
        require(
            not asked or state.end or next(asked.legal(state), None), "phase", "there is nothing to be placed"
        )
        if state.phase in (Phase.ARM, Phase.MUSTER, Phase.DEPLOY):
            unplaced = [name for name in NAMES if not state.status(name)]
            free = [
                at
                for at in state.map.exits
                if not state.map.rows_in(at) and not (state.occupant(at) or state.is_goo(at))
            ]
            require(
                0 < len(unplaced) <= len(free), "map.ground", "the bottom row does not fit those to be placed"
            )


GAME = FuelRun()
