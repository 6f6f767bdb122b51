"""The class that connects Fuel Run to the engine."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from zombienightmare.core.game import Advice, Fate, Outcome
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.state import Status
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.games.fuel_run import INFO, rules, turn, validation
from zombienightmare.games.fuel_run.actions import cards, fighting, flow, moving, scavenging
from zombienightmare.games.fuel_run.actions.base import ACTION_PHASES
from zombienightmare.games.fuel_run.charts import DECKS, NAMES, ON_BARRELS, SCAVENGING_POOL
from zombienightmare.games.fuel_run.state import End, Human, Options, Phase, State, Zombie
from zombienightmare.kit.board import Side
from zombienightmare.kit.game import RANDOM_LEVEL, BaseGame

ENDINGS = {  # Each gives the winner, the reason, and the fate of a human who is still on the board.
    End.FUEL: (Side.HUMANS, "they get away with the fuel", "follows the fuel out of town"),
    End.KID: (Side.ZOMBIES, "nobody is left who could carry the fuel", "is all alone"),
    End.TERROR: (Side.ZOMBIES, "the whole city has woken", "is trapped on the forecourt"),
}
STORIES = {Status.DEAD: "died of their wounds", Status.ESCAPED: "carried the fuel"}


class FuelRun(BaseGame[State]):
    """The game of Fuel Run, in which two sides take turns, and cards and cans are secret."""

    name, default_map = "fuel-run", "forecourt"
    info = INFO
    state_type = position_type = State
    options_type = Options
    cast = NAMES
    shown_keys = (  # A program that plays the game may read these fields of its seat's view of the state.
        *("phase", "active", "allowance", "terror", "ammo", "human_cards", "zombie_cards"),
        *("searched", "drawn", "tokens", "fuel", "goo", "burrows", "gone"),
    )
    piece_actions = (
        *(moving.Move, scavenging.Leave, scavenging.Take, scavenging.Reveal, fighting.Chop, fighting.Shoot),
        *(fighting.Push, fighting.Strike, fighting.Heal, fighting.Bite, moving.Face),
        *(cards.Courage, cards.Adrenaline, cards.Frenzy, cards.Grab),
    )
    decisions = (flow.Done, flow.Arm, flow.Place, flow.Spawn, flow.Hide, flow.Burrow, *cards.SIDE_CARDS)
    move_action, end_step_action = moving.Move, flow.Done
    dice: Mapping[str, Sequence[Face]] = {
        rules.BARREL_DRAW: ON_BARRELS,
        rules.POOL_DRAW: SCAVENGING_POOL,
        rules.CARD_DRAW: (*DECKS[Side.HUMANS], *DECKS[Side.ZOMBIES]),
    }

    validate = staticmethod(validation.validate)
    check_map = staticmethod(validation.check_map)
    awaited_decision = staticmethod(flow.awaited_decision)

    def start(self, referee: Referee[State], position: State, *, fresh: bool) -> None:
        """Validate the starting state. If `fresh`, first set up a new game on a map that has no pieces yet."""
        if fresh:
            position.require_empty(self.title)
            turn.set_up(referee)
        self.validate(referee.state)

    def has_secrets(self, options: object) -> bool:
        return True

    def seen_by(self, state: State, seat: str | None) -> State:
        return state.seen_by(seat)

    def guess_secrets(self, state: State, seat: str, rng: Random) -> None:
        """Change `state` in place, replacing the cards and cans that `seat` may not see with random guesses."""
        for side, deck in DECKS.items():
            if side != seat:
                state.hand(side)[:] = sorted(rng.sample(deck, min(len(deck), len(state.hand(side)))))
        if seat != Side.ZOMBIES:
            # Every can that has been turned up was seen, so the humans know which are left, but not where.
            # Sorting before the shuffle keeps the true order out of the guess.
            cans = sorted([*state.scavenging_pool, *state.tokens.values(), *filter(None, [state.drawn])])
            rng.shuffle(cans)
            state.tokens = {square: cans.pop() for square in state.tokens}
            state.drawn = cans.pop() if state.drawn else None
            state.scavenging_pool = cans

    def seat(self, state: State) -> str | None:
        """Return the name of the side to move, or None once the game is over."""
        return None if state.end else state.phase.side.value

    def movers(self, state: State) -> Sequence[Human | Zombie]:
        """Return the markers of the side to move, or none during setup, scavenging and spawning."""
        if state.phase not in ACTION_PHASES.values():
            return ()
        return [*state.humans.values()] if state.phase is Phase.HUMANS else [*state.zombies.values()]

    def active_piece(self, state: State) -> Human | Zombie | None:
        return next((piece for piece in self.movers(state) if piece.name == state.active), None)

    def outcome(self, state: State) -> Outcome | None:
        if not state.end:
            return None
        winner, why, fate_on_board = ENDINGS[state.end]
        # A `Fate` holds a name, whether that human survived, and their story.
        fates = [Fate(f"The {name.capitalize()}", True, fate_on_board) for name in state.humans]
        fates += [
            Fate(f"The {name.capitalize()}", status is Status.ESCAPED, STORIES.get(status, fate_on_board))
            for name, status in state.gone.items()
        ]
        points = 1  # Every win scores the same.
        return Outcome(winner.value, points, f"The {winner} win: {why}", fates, state.end, state.turn)

    def make_presenter(self) -> Presenter[State]:
        from zombienightmare.games.fuel_run.view.presenter import FuelRunPresenter

        return FuelRunPresenter(self)

    def advise(self, level: str, state: State, rng: Random) -> Iterator[Advice]:
        from zombienightmare.games.fuel_run import bots
        from zombienightmare.kit import random_bot

        yield random_bot.advise(self, state, rng) if level == RANDOM_LEVEL else bots.normal(state, rng)


GAME = FuelRun()
