"""The game of Twilight, which connects its rules, actions and view to the engine."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from zombienightmare.core.errors import under_key
from zombienightmare.core.game import Advice, Outcome
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.games.twilight import INFO, charts, turn, validation
from zombienightmare.games.twilight.actions import MENU_ACTIONS, automatic, flow, moving
from zombienightmare.games.twilight.charts import Card, Token
from zombienightmare.games.twilight.rules import ending
from zombienightmare.games.twilight.state import NAMES, SEAT_OF, SEATS, Ask, Mode, Options, Phase, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.kit.actions import Decision
from zombienightmare.kit.game import RANDOM_LEVEL, SIDES, ZOMBIES, BaseGame

if TYPE_CHECKING:
    from zombienightmare.core.campaign import CampaignRules


class Twilight(BaseGame[State]):
    """The object through which the engine plays Twilight."""

    name, default_map = "twilight", "town"
    info = INFO
    seats: Sequence[str] = SEATS
    state_type = position_type = State
    options_type = Options
    cast = NAMES
    terrain_keys: Sequence[str] = ("ground", "lots", "scenario", "cards", "tokens", "tiles")
    shown_keys = ("phase", "active", "moves", "tokens", "floor", "waiting", "passages", "suspects", "gone")
    piece_actions = (moving.Move, *MENU_ACTIONS)
    decisions = (flow.Done, flow.Lay, flow.Put, flow.Lift, flow.Shamble, flow.Keep, flow.Conceal)
    move_action, end_step_action = moving.Move, flow.Done
    # This gives the values that a scene may fix for each roll or draw. An empty tuple allows any value.
    dice: Mapping[str, Sequence[Face]] = {
        **{die.name: die.faces for die in charts.DICE},
        charts.CARD_DRAW: [card for card in Card if card is not Card.HIDDEN],
        charts.TOKEN_DRAW: [token for token in Token if token is not Token.UNKNOWN],
        charts.TILE_DRAW: (),
        charts.VICTIM: NAMES,
        charts.RANDOM_CHOICE: (),
    }

    validate = staticmethod(validation.validate)
    after_command = staticmethod(automatic.run_until_choice)

    def start(self, referee: Referee[State], position: State, *, fresh: bool) -> None:
        """Validate the starting position. If it is `fresh`, first check its map and party and set a new game up."""
        if fresh:
            position.require_empty(self.title, besides=["party"])
            with under_key("map"):
                validation.check_box(position.map)
                validation.check_scenario(position.map)
            with under_key("party"):
                validation.check_party(position.party)
            turn.set_up(referee)
            automatic.run_until_choice(referee)
        self.validate(referee.state)

    def check_map(self, state: State) -> None:
        """Do nothing, because `start` has already checked the map."""

    @property
    def campaign_rules(self) -> "CampaignRules[Any]":
        from zombienightmare.games.twilight.actions.shop import CAMPAIGN_RULES

        return CAMPAIGN_RULES

    def sides(self, options: Options) -> Sequence[str]:
        """Return who can win: the humans or the zombies, or in a cut-throat game any one seat or the zombies."""
        return SIDES if options.mode is Mode.TEAM else (*self.seated(options), ZOMBIES)

    def has_secrets(self, options: Options) -> bool:
        return options.mode is Mode.CUT_THROAT

    def rivals_watch(self, options: Options) -> bool:
        """Return whether players watch each other's turns despite their secrets. Here, rivals always do."""
        return self.has_secrets(options)

    def automatic_command(self, state: State) -> Command | None:
        """Return the one command that the game gives by itself, `Conceal`, if it is due."""
        return flow.Conceal() if flow.Conceal.is_due(state) else None

    def seen_by(self, state: State, seat: str | None) -> State:
        return state.seen_by(seat)

    def guess_secrets(self, state: State, seat: str, rng: Random) -> None:
        """Change `state` to a random guess at what `seat` cannot see: rivals' hands, the deck and the token pool."""
        rivals = [] if state.is_team else [human for human in state.turn_order if SEAT_OF[human.name] != seat]
        # Every card that leaves a hand is shown, so everyone knows which are left, but not where.
        unseen = [*state.deck, *(card for rival in rivals for card in rival.hand)]
        # A chainsaw that ran dry and went back into a hand counts as the ordinary card.
        state.deck = sorted(Card.CHAINSAW if card is Card.DRY_CHAINSAW else card for card in unseen)
        rng.shuffle(state.deck)
        for rival in rivals:
            rival.hand = [state.deck.pop() for _ in rival.hand]
        # Everyone knows that the scenario's own tokens went into the pool, so those that are still in it stay.
        # The rest of the pool is drawn afresh from the game's other tokens.
        required = state.map.scenario.tokens
        known = sorted(token for token in state.pool if token in required)
        others = [token for token in Counter(state.map.tokens).elements() if token not in required]
        unknown_count = len(state.pool) - len(known)
        state.pool = known + rng.sample(others, min(len(others), unknown_count))

    def seat(self, state: State) -> str | None:
        """Return the seat that must give the next command, or None once the game is over."""
        return None if state.end else SEAT_OF[state.pending.human.name]

    def owner(self, state: State, command: Command) -> str | None:
        """Return the seat that may give a command. A move belongs to whoever steers it, who may be a rival."""
        return self.seat(state) if isinstance(command, moving.Move) else super().owner(state, command)

    def controller(self, state: State, piece: str) -> str | None:
        """Return the seat that commands a piece. Any piece but a human belongs to the seat that must act now."""
        return SEAT_OF.get(piece) or self.seat(state)

    def movers(self, state: State) -> Sequence[Human]:
        """Return every human, because anyone may play a card at any time."""
        return state.turn_order

    def commandable(self, state: State) -> Sequence[str]:
        """Return the names of all humans. The one who must act comes first, so that the screen selects them."""
        first = state.acting.name
        return [first, *(human.name for human in state.turn_order if human.name != first)]

    def is_asking(self, state: State) -> bool:
        """Return whether a player must answer a question, such as where to lay a tile or which zombie to move."""
        has_question = state.pending.ask is not Ask.NOTHING or state.phase in (Phase.LAY, Phase.SHAMBLE)
        return has_question and not state.end

    def end_step(self, state: State) -> Command:
        """Return the command that takes the turn on: the roll to move if that is still to come, or else `Done`."""
        if state.phase in flow.BEFORE_THE_ROLL and state.pending.ask not in (Ask.SCATTER, Ask.CUT_IN):
            return moving.Roll(state.active)
        return super().end_step(state)

    def active_piece(self, state: State) -> Human:
        """Return the human who is being asked something, or else the one whose turn it is."""
        return state.acting

    def is_step_spent(self, state: State) -> bool:
        """Return whether `Done` would waste no movement: either none is left, or it would only end an interruption."""
        return bool(state.cutting_in) or (state.phase is Phase.MOVE and not state.moves)

    def awaited_decision(self, state: State) -> type[Decision[State]] | None:
        """Return the kind of decision for which the game is waiting, or None if it waits for a piece to act."""
        ask = state.pending.ask
        if ask is Ask.SCATTER and state.scatter:
            return flow.Lift if state.scatter.lift else flow.Put
        if ask is Ask.NOTHING and state.phase in (Phase.LAY, Phase.SHAMBLE):
            return flow.Lay if state.phase is Phase.LAY else flow.Shamble
        return flow.Keep if ask is Ask.KEEP else None

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state)

    def summary(self, state: State) -> str:
        outcome = self.outcome(state)
        return f"{self.title}: round {state.turn}" + (f", {outcome.winner} won" if outcome else "")

    def make_presenter(self) -> Presenter[State]:
        from zombienightmare.games.twilight.view.presenter import TwilightPresenter

        return TwilightPresenter(self)

    def advise(self, level: str, state: State, rng: Random) -> Iterator[Advice]:
        from zombienightmare.games.twilight.bots import normal
        from zombienightmare.kit import random_bot

        yield random_bot.advise(self, state, rng) if level == RANDOM_LEVEL else normal.advise(state, rng)


GAME = Twilight()
