"""The checks that a Safe House map or state must pass before the rules can run on it."""

from zombienightmare.core.errors import require
from zombienightmare.games.safe_house.actions import flow
from zombienightmare.games.safe_house.charts import CRATES, GRENADES, GUNS, NAMES, SURVIVOR, Item, Kind
from zombienightmare.games.safe_house.state import HOUSE, START, State
from zombienightmare.kit.board import Side


def check_map(state: State) -> None:
    """Raise `Invalid` unless the map has room for the survivors, and a way to the safe house from every square."""
    state.map.require(START, len(NAMES))
    state.map.require(HOUSE, len(NAMES))
    state.map.require_ways(state.map.exits, state.map.find(HOUSE), "the safe house")


def validate(state: State) -> None:
    """Raise `Invalid` if a state from a file breaks something that Safe House's rules rely on."""
    state.check(NAMES)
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
    require(not state.unarmed or state.side is Side.HUMANS, "unarmed", "guns are chosen in the humans' turn")
    require(
        all(Item.EMPTY not in items for items in state.objects.values()), "objects", "'empty' is no object"
    )
    require(set(state.deck) <= set(CRATES), "deck", "holds something that is in no crate")
    if state.due:
        require(
            state.side is Side.ZOMBIES and next(flow.Spawn.legal(state), None), "due", "cannot arrive now"
        )
