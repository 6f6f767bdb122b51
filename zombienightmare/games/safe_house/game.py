"""Safe House as the engine sees it."""

from collections.abc import Mapping, Sequence

from zombienightmare.core.errors import require
from zombienightmare.core.game import Fate, Outcome
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.words import counted, read_number
from zombienightmare.games.safe_house import INFO, turn
from zombienightmare.games.safe_house.actions import abilities, aid, fighting, flow, moving
from zombienightmare.games.safe_house.actions.base import movement_left
from zombienightmare.games.safe_house.charts import CRATES, GRENADES, GUNS, NAMES, SURVIVOR, Item, Kind
from zombienightmare.games.safe_house.rules import crates, harm
from zombienightmare.games.safe_house.state import HOUSE, START, End, Fighter, State
from zombienightmare.kit.actions import Decision
from zombienightmare.kit.board import Side
from zombienightmare.kit.facts import TRUTH, Facts, one_of
from zombienightmare.kit.short import ShortGame

PIECE_FACTS: Facts = {
    "mp": (read_number, lambda state, name: movement_left(state, it) if (it := state.piece(name)) else 0),
    "health": (read_number, lambda state, name: it.health if (it := state.piece(name)) else 0),
}
SQUARE_FACTS: Facts = {
    "fire": (TRUTH, lambda state, at: at in harm.flames(state)),
    "bomb": (TRUTH, lambda state, at: at in state.bombs),
    "crate": (TRUTH, State.has_crate),
    "objects": (one_of(Item), lambda state, at: state.objects.get(at)),
}


class SafeHouse(ShortGame[State]):
    name, default_map = "safe-house", "main-street"
    info, title, credit = INFO, INFO.title, INFO.credit
    state_type = State
    cast = NAMES
    orders = (
        *(moving.Move, fighting.Attack, aid.HelpUp, aid.Heal, aid.Throw, moving.Take),
        *(abilities.Pull, abilities.Vomit, abilities.Pounce, abilities.Crouch, abilities.Stand, moving.Wait),
    )
    decisions = (flow.Done, flow.Arm, flow.Spawn)
    piece_facts, square_facts = PIECE_FACTS, SQUARE_FACTS
    dice: Mapping[str, Sequence[Face]] = {
        fighting.COMBAT.name: fighting.COMBAT.faces,
        crates.DRAW: tuple(CRATES),
    }

    set_up = staticmethod(turn.set_up)
    after_command = staticmethod(turn.settle)

    def seat(self, state: State) -> str | None:
        return None if state.end else state.side.value

    def movers(self, state: State) -> Sequence[Fighter]:
        return state.movers()

    def asked(self, state: State) -> type[Decision[State]] | None:
        return flow.Arm if state.unarmed else flow.Spawn if state.due else None

    def outcome(self, state: State) -> Outcome | None:
        if not state.end:
            return None
        safe = state.end is End.SAFE
        story = "is behind the steel door" if safe else "lies in the street"
        fates = [Fate(name.capitalize(), safe, story) for name in state.humans]
        fates += [Fate(name.capitalize(), False, "was killed on the way") for name in state.gone]
        if safe:
            headline = f"{counted(len(state.humans), 'survivor')} in the safe house"
            return Outcome(Side.HUMANS.value, len(state.humans), headline, fates, state.end, state.turn)
        return Outcome(Side.ZOMBIES.value, 0, "Nobody is left standing", fates, state.end, state.turn)

    def check_map(self, state: State) -> None:
        state.map.require(START, len(NAMES))
        state.map.require(HOUSE, len(NAMES))
        state.map.require_ways(state.map.exits, state.map.find(HOUSE), "the safe house")

    def check_state(self, state: State) -> None:
        for name, human in state.humans.items():
            key, holder = f"humans.{name}", state.zombies.get(human.held_by)
            require(human.health <= SURVIVOR.health, f"{key}.health", f"is at most {SURVIVOR.health}")
            require(human.weapon in (None, *GUNS), f"{key}.weapon", "must be a gun")
            require(human.grenade in (None, *GRENADES), f"{key}.grenade", "must be a molotov or a pipe-bomb")
            can_hold = holder and holder.kind in (Kind.SMOKER, Kind.HUNTER)
            require(can_hold or not human.held_by, f"{key}.held_by", "must name a Smoker or a Hunter")
        for name, zombie in state.zombies.items():
            require(zombie.health > 0, f"zombies.{name}.wounds", "would have killed it")
            require(state.map[zombie.at] != HOUSE, f"zombies.{name}", "no zombie enters the safe house")
        require(set(state.unarmed) <= set(state.humans), "unarmed", "must list survivors on the board")
        require(
            not state.unarmed or state.side is Side.HUMANS, "unarmed", "guns are chosen in the humans' turn"
        )
        require(
            all(Item.EMPTY not in items for items in state.objects.values()),
            "objects",
            "'empty' is no object",
        )
        require(set(state.deck) <= set(CRATES), "deck", "holds something that is in no crate")
        if state.due:
            require(
                state.side is Side.ZOMBIES and next(flow.Spawn.legal(state), None), "due", "cannot arrive now"
            )


GAME = SafeHouse()
