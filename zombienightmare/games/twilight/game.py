"""Twilight as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from zombienightmare.core.errors import under_key
from zombienightmare.core.game import Fate, Outcome
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, read_number
from zombienightmare.games.twilight import INFO, charts, turn, validation
from zombienightmare.games.twilight.actions import (
    automatic,
    belongings,
    cards,
    defending,
    fighting,
    flow,
    moving,
    ordnance,
)
from zombienightmare.games.twilight.actions.base import Act
from zombienightmare.games.twilight.charts import Card, Gear, Token
from zombienightmare.games.twilight.state import (
    NAMES,
    SEAT_OF,
    SEATS,
    Ask,
    End,
    Mode,
    Options,
    Phase,
    State,
)
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import LEGEND, Goal
from zombienightmare.kit.actions import Decision
from zombienightmare.kit.facts import Facts, one_of
from zombienightmare.kit.game import HUMANS, SIDES, ZOMBIES
from zombienightmare.kit.short import ShortGame

if TYPE_CHECKING:
    from zombienightmare.core.campaign import CampaignRules

TRIUMPHS = {
    Goal.MAYOR: "{} flies the Mayor out",
    Goal.SUPPLIES: "{} brings in the last of the supplies",
    Goal.HELIPAD: "{} takes the helicopter",
}
DEFEATS = {
    End.TIME: "Night falls on the town",
    End.DEATHS: "One death too many",
    End.MAYOR: "The Mayor is dead",
}
# fmt: off
PIECE_ACTIONS: Sequence[type[Act]] = [
    moving.Move, moving.Roll, moving.Draw,
    fighting.Talk, fighting.Sneak, fighting.Leave, fighting.Fight, fighting.Shoot, fighting.Spray,
    defending.Spend, defending.Dodge, defending.Shield, defending.Suffer,
    moving.Pick, moving.Force, moving.Crawl,
    belongings.Take, belongings.Recruit, belongings.Rescue, belongings.Heal, belongings.Treat,
    ordnance.Spill, ordnance.Ignite, ordnance.Throw, ordnance.Blast, ordnance.Mine, ordnance.Launch,
    cards.CutIn, *cards.CARDS, cards.Discard,
    belongings.Stow, belongings.Drop,
]
# fmt: on


def _of_human(find: Any) -> Any:
    return lambda state, name: find(state.humans[name]) if name in state.humans else None


GAME_FACTS: Facts = {
    "ask": (one_of(Ask), lambda state, _: state.pending.ask),
    "to-place": (read_number, lambda state, _: state.scatter.left if state.scatter else 0),
    "short": (read_number, lambda state, _: state.bout.short),
}
PIECE_FACTS: Facts = {
    "vp": (str, _of_human(lambda human: human.vp)),
    "items": (one_of(Gear), _of_human(lambda human: [item.kind for item in human.items])),
    "charges": (read_number, _of_human(lambda human: sum(item.charges for item in human.items))),
    "ally": (read_number, _of_human(lambda human: human.ally and human.ally.number)),
    "ally-lives": (read_number, _of_human(lambda human: human.ally and human.ally.lives)),
}
SQUARE_FACTS: Facts = {
    "token": (one_of(Token), lambda state, at: state.tokens.get(at)),
    "items": (one_of(Gear), lambda state, at: [item.kind for item in state.floor.get(at, ())]),
    "ally": (read_number, lambda state, at: [ally.number for ally in state.waiting if ally.at == at]),
    "ground": (one_of(LEGEND.keys() | {"h", "t"}), lambda state, at: state.map[at].lower()),
    "tile": (str, lambda state, at: state.map.name_at(at)),
}


class Twilight(ShortGame[State]):
    name, default_map = "twilight", "town"
    info, title, credit = INFO, INFO.title, INFO.credit
    seats: Sequence[str] = SEATS
    state_type = State
    cast = NAMES
    shares_squares = True
    terrain_keys: Sequence[str] = ("ground", "lots", "scenario", "cards", "tokens", "tiles")
    brought_in: Sequence[str] = ("party",)
    orders = PIECE_ACTIONS
    decisions = (flow.Done, flow.Lay, flow.Put, flow.Lift, flow.Shamble, flow.Keep, flow.Conceal)
    game_facts, piece_facts, square_facts = GAME_FACTS, PIECE_FACTS, SQUARE_FACTS
    dice: Mapping[str, Sequence[Face]] = {
        **{die.name: die.faces for die in charts.DICE},
        charts.CARD_DRAW: [card for card in Card if card is not Card.HIDDEN],
        charts.TOKEN_DRAW: [token for token in Token if token is not Token.UNKNOWN],
        charts.TILE_DRAW: (),
        charts.VICTIM: NAMES,
        charts.WHIM: (),
    }

    check_state = staticmethod(validation.check_state)
    after_command = staticmethod(automatic.carry_on)

    def set_up(self, referee: Referee[State]) -> None:
        with under_key("map"):
            validation.check_box(referee.state.map)
            validation.check_scenario(referee.state.map)
        with under_key("party"):
            validation.check_party(referee.state.party)
        turn.set_up(referee)
        automatic.carry_on(referee)

    def check_map(self, state: State) -> None:
        """Setting up has checked it all."""

    @property
    def campaign_rules(self) -> "CampaignRules[Any]":
        from zombienightmare.games.twilight.actions.shop import CAMPAIGN_RULES

        return CAMPAIGN_RULES

    def sides(self, options: Options) -> Sequence[str]:
        return SIDES if options.mode is Mode.TEAM else (*self.seated(options), ZOMBIES)

    def has_secrets(self, options: Options) -> bool:
        return options.mode is Mode.CUT_THROAT

    def rivals_watch(self, options: Options) -> bool:
        return self.has_secrets(options)

    def automatic_command(self, state: State) -> Command | None:
        return flow.Conceal() if flow.Conceal.is_due(state) else None

    def seen_by(self, state: State, seat: str | None) -> State:
        return state.seen_by(seat)

    def seat(self, state: State) -> str | None:
        return None if state.end else SEAT_OF[state.pending.human.name]

    def owner(self, state: State, command: Command) -> str | None:
        """A move may be steered by a rival."""
        return self.seat(state) if isinstance(command, moving.Move) else super().owner(state, command)

    def controller(self, state: State, piece: str) -> str | None:
        return SEAT_OF.get(piece) or self.seat(state)

    def movers(self, state: State) -> Sequence[Human]:
        """Anyone may play a card."""
        return state.order

    def busy(self, state: State) -> Sequence[Human]:
        ask, human = state.pending
        return [state.player if ask is Ask.NOTHING else human]

    def is_spent(self, state: State) -> bool:
        return bool(state.cutting_in) or (state.phase is Phase.MOVE and not state.moves)

    def asked(self, state: State) -> type[Decision[State]] | None:
        ask = state.pending.ask
        if ask is Ask.SCATTER and state.scatter:
            return flow.Lift if state.scatter.lift else flow.Put
        if ask is Ask.NOTHING and state.phase in (Phase.LAY, Phase.SHAMBLE):
            return flow.Lay if state.phase is Phase.LAY else flow.Shamble
        return flow.Keep if ask is Ask.KEEP else None

    def outcome(self, state: State) -> Outcome | None:
        if not state.end:
            return None
        if victor := state.humans.get(state.victor):
            winner = HUMANS if state.is_team else SEAT_OF[victor.name]
            headline = TRIUMPHS[state.map.scenario.goal] if state.end is End.GOAL else "{} has killed enough"
        else:
            winner, headline = ZOMBIES, DEFEATS.get(state.end, DEFEATS[End.TIME])
        fates = [
            Fate(
                str(it),
                winner in (HUMANS, SEAT_OF[it.name]),
                f"{counted(it.kills, 'kill')}, {it.vp} VP in all",
            )
            for it in state.order
        ]
        return Outcome(
            winner,
            int(winner != ZOMBIES),
            headline.format(victor),
            fates,
            state.end,
            state.turn,
            state.deaths,
        )

    def summary(self, state: State) -> str:
        outcome = self.outcome(state)
        return f"{self.title}: round {state.turn}" + (f", {outcome.winner} won" if outcome else "")


GAME = Twilight()
