"""The checks that a map or a position must pass before the rules can run on it."""

import re
from collections.abc import Iterable
from functools import lru_cache

from zombienightmare.core.errors import Invalid, require, under_key
from zombienightmare.core.words import unknown
from zombienightmare.games.twilight.charts import (
    ALLIES,
    CHARGED,
    CHIEF,
    HAND_SIZE,
    HUNTING_RANGE,
    LOCKS,
    MINOR_GOAL_VP,
    MOST_LIVES,
    WEAPONS,
    Breed,
    Card,
    Token,
)
from zombienightmare.games.twilight.rules import clues, laying
from zombienightmare.games.twilight.state import NAMES, Phase, State
from zombienightmare.games.twilight.state.pieces import Ally, Character, Human, Item
from zombienightmare.games.twilight.state.town import (
    CACHE,
    EMPTY_GROUND,
    HELIPAD,
    LARGEST_TABLE,
    PAD,
    SMALLEST_TABLE,
    START,
    TILE_SIZE,
    VOID,
    Goal,
    Town,
)
from zombienightmare.kit.board import MOST_ENTRIES

TILE_NAME = re.compile(r"[a-z][a-z0-9-]{0,23}")
MOST_TILES, MOST_OF_A_KIND, MOST_CACHES = 24, 40, 8
MOST_ITEMS, MOST_MOVES, MOST_VP = 40, 200, 99_999
LIVES_CEILING = 30  # Buying health raises a character's limit from `MOST_LIVES`, but never above this.
MOST_FOE_LIVES = CHIEF  # An ally's number is also their lives, and no foe has more than the Chief.


def _require_name(name: str, known: Iterable[str], kind: str, key: str) -> None:
    """Raise `Invalid` for the file's `key` unless `name` is in `known`. `kind` is a noun for the message."""
    if name not in known:
        raise Invalid(str(unknown(kind, name, known)) if known else f"there is no {kind} to name", key)


@lru_cache(maxsize=MOST_TILES)  # A sandbox checks the same tiles after every key.
def _check_tile(name: str, rows: tuple[str, ...]) -> None:
    """Raise `Invalid` unless a tile has a valid name, size and contents, an open face, and no square cut off."""
    require(TILE_NAME.fullmatch(name), "", "a tile's name is up to 24 letters, digits and hyphens")
    is_right_size = len(rows) == TILE_SIZE and len(rows[0]) in (TILE_SIZE, 2 * TILE_SIZE)
    require(is_right_size, "", "a tile is 8 squares high, and 8 or 16 wide")
    tile = Town(rows)
    require(not tile.find(VOID), "", f"a tile has no '{VOID}'")
    require(len(tile.find(CACHE)) <= MOST_CACHES, "", f"a tile has at most {MOST_CACHES} of '{CACHE}'")
    require(
        laying.open_faces(rows),
        "",
        "no face is open: the middle two squares of an edge must be street or grass",
    )
    open_squares = tile.exits.keys()
    reached = tile.distances(next(iter(open_squares)))  # Any open square will do as the start.
    for at in open_squares:
        require(at in reached, "", f"row {at.y}, column {at.x} is cut off from the rest of the tile")


def check_box(town: Town) -> None:
    """Raise `Invalid` unless a town's tiles, cards, tokens and scenario figures are within their limits."""
    require(len(town.box) <= MOST_TILES, "tiles", f"there are more than the limit of {MOST_TILES}")
    for name, rows in town.box.items():
        with under_key(f"tiles.{name}"):
            _check_tile(name, rows)
    for at, name in town.lots.items():
        require(at in town.tiles and TILE_NAME.fullmatch(name), f"lots.{at}", "must name a tile, on the map")
    require(set(town.broken.values()) <= set(LOCKS), "broken", "a door had from 1 to 3 locks")
    scenario = town.scenario
    for key, counts in (("cards", town.cards), ("tokens", town.tokens), ("scenario.tokens", scenario.tokens)):
        for thing, count in counts.items():
            require(
                thing not in (Card.HIDDEN, Card.DRY_CHAINSAW, Token.UNKNOWN),
                f"{key}.{thing}",
                "is not in the box",
            )
            require(0 <= count <= MOST_OF_A_KIND, f"{key}.{thing}", f"must be from 0 to {MOST_OF_A_KIND}")
        require(sum(counts.values()) <= MOST_ENTRIES // 2, key, f"the limit is {MOST_ENTRIES // 2} in all")
    for key, least in (("supplies", 1), ("kills", 1), ("rounds", 1), ("returns", 0), ("arrivals", 0)):
        figures = getattr(scenario, key)  # It has a figure for one player, for two, and so on.
        is_sane = len(figures) <= len(NAMES) and all(least <= figure <= 999 for figure in figures)
        require(is_sane, f"scenario.{key}", f"is up to {len(NAMES)} figures, each from {least} to 999")
    require(
        SMALLEST_TABLE <= scenario.table <= LARGEST_TABLE,
        "scenario.table",
        f"must be from {SMALLEST_TABLE} to {LARGEST_TABLE}",
    )
    require(0 <= scenario.hunt <= HUNTING_RANGE, "scenario.hunt", f"must be from 0 to {HUNTING_RANGE}")
    for name, reward in scenario.minor_goals.items():
        require(
            reward in MINOR_GOAL_VP, f"scenario.minor_goals.{name}", f"is worth 1 to {MINOR_GOAL_VP[-1]} VP"
        )


def check_scenario(town: Town) -> None:
    """Raise `Invalid` unless a whole game can be played from a town's scenario."""
    scenario = town.scenario
    require(town.rows == EMPTY_GROUND and not town.lots, "ground", "a game starts on an empty table")
    require(town.box, "tiles", 'there are none; draw some, or write based_on = "town"')
    for key, name in [
        ("start", scenario.start),
        *(("without", name) for name in scenario.without),
        *(("minor_goals", name) for name in scenario.minor_goals),
    ]:
        _require_name(name, town.box, "tile", f"scenario.{key}")
    start_squares = "".join(town.box[scenario.start]).count(START)
    require(start_squares == 1, "scenario.start", f"that tile needs one '{START}'")
    require(scenario.rounds, "scenario.rounds", "is needed, so that a game is sure to end")
    if scenario.goal is Goal.SUPPLIES:
        require(scenario.supplies, "scenario.supplies", "must say how many are needed")
        return
    # Both of the other goals are won on the helipad.
    is_helipad_in_stack = HELIPAD not in (*scenario.without, scenario.start)
    has_pad = is_helipad_in_stack and PAD in "".join(town.box.get(HELIPAD, ()))
    require(has_pad, "scenario.goal", f"needs a tile called {HELIPAD}, with an '{PAD}', to be laid last")
    if scenario.goal is Goal.MAYOR:
        require(scenario.tokens.get(Token.MAYOR) == 1, "scenario.tokens", "must hold the Mayor: ally-8 = 1")
        require(CACHE in "".join(town.box[HELIPAD]), f"tiles.{HELIPAD}", f"needs a '{CACHE}', for the Mayor")


def _check_items(items: list[Item]) -> None:
    require(len(items) <= MOST_ITEMS, "items", f"there are more than the limit of {MOST_ITEMS}")
    for item in items:
        capacity = WEAPONS[item.kind].magazine if item.kind in WEAPONS else 0
        if not capacity and item.kind in CHARGED:
            capacity = 6  # A chainsaw or a medkit has no magazine, and holds up to one die of charges.
        require(0 <= item.charges <= capacity, "items", f"the {item.kind} holds from 0 to {capacity} charges")


def _check_ally(ally: Ally, key: str) -> None:
    require(ally.number in ALLIES, key, f"an ally's number is from 1 to {len(ALLIES)}")
    require(1 <= ally.lives <= ally.number, key, "an ally has from 1 life up to their number")


def check_party(party: dict[str, Character]) -> None:
    """Raise `Invalid` unless a campaign's characters have known names and values within their limits."""
    for name, character in party.items():
        _require_name(name, NAMES, "character", name)
        with under_key(name):
            for key, most in (("vp", MOST_VP), ("bullets", 999), ("health", LIVES_CEILING - MOST_LIVES)):
                require(0 <= getattr(character, key) <= most, key, f"must be from 0 to {most:,}")
            require(len(set(character.skills)) == len(character.skills), "skills", "one is listed twice")
            _check_items(character.items)


def _check_human(state: State, human: Human) -> None:
    require(human.most_lives <= LIVES_CEILING, "most_lives", f"is at most {LIVES_CEILING}")
    require(1 <= human.lives <= human.most_lives, "lives", f"must be from 1 to {human.most_lives}")
    require(human.wounds <= LIVES_CEILING, "wounds", f"is at most {LIVES_CEILING}")
    require(
        len(human.hand) <= HAND_SIZE and Card.HIDDEN not in human.hand,
        "hand",
        f"holds up to {HAND_SIZE} real cards",
    )
    require(human.steered_by in ("", *state.humans), "steered_by", "must name a player")
    _check_items(human.items)
    if human.ally:
        _check_ally(human.ally, "ally")


def _check_turn(state: State) -> None:
    """Raise `Invalid` unless the players, tiles and fight that the turn in progress refers to make sense."""
    _require_name(state.active, state.humans, "player", "active")
    named = [("cutting_in", state.cutting_in), ("victor", state.victor)]
    named += [("effects", effect.owner) for effect in state.effects]
    for key, name in named:
        if name:
            _require_name(name, state.humans, "player", key)
    if state.scatter:
        _require_name(state.scatter.by, state.humans, "player", "scatter")
    require(max(state.moves, state.rolled) <= MOST_MOVES, "moves", f"is at most {MOST_MOVES}")
    for name in (*state.stack, *filter(None, [state.drawn])):
        _require_name(name, state.map.box, "tile", "stack")
    require(
        bool(state.drawn) == (state.phase is Phase.LAY),
        "drawn",
        "a tile is in hand just when the phase is 'lay'",
    )
    if state.drawn:
        require(laying.placements(state), "drawn", "that tile fits nowhere")
    bout = state.bout
    require(bout.weapon in (None, *WEAPONS), "bout.weapon", "is no weapon")
    if bout.missed:
        require(state.opponent(bout.foe), "bout.foe", "must name what was missed")


def validate(state: State) -> None:
    """Raise `Invalid` unless the rules can run on a position."""
    state.check(NAMES, shares_squares=True)
    with under_key("map"):
        check_box(state.map)
    with under_key("party"):
        check_party(state.party)
    require(state.humans and not state.gone, "humans", "there must be at least one, and nobody is ever gone")
    for name, human in state.humans.items():
        with under_key(f"humans.{name}"):
            _check_human(state, human)
    zombie_squares = [foe.at for foe in state.zombies.values() if foe.breed is Breed.ZOMBIE]
    for name, foe in state.zombies.items():
        most = 1 if foe.breed is Breed.ZOMBIE else MOST_FOE_LIVES
        require(1 <= foe.lives <= foe.strength <= most, f"zombies.{name}.lives", f"must be from 1 to {most}")
        if foe.breed is Breed.ZOMBIE:
            require(zombie_squares.count(foe.at) == 1, f"zombies.{name}", "they go one to a square")
    for ally in state.waiting:
        _check_ally(ally, "waiting")
    for key, squares in (
        ("tokens", state.tokens),
        ("floor", state.floor),
        ("passages", [*state.passages, *state.passages.values()]),
        ("waiting", [ally.at for ally in state.waiting]),
    ):
        require(all(at and state.map.is_open(at) for at in squares), key, "must be where someone could stand")
    with under_key("floor"):
        for pile in state.floor.values():
            require(pile, "", "a pile has at least one item")
            for item in pile:
                _check_items([item])
    if state.suspects:
        require(clues.hiding_places(state), "suspects", "none has a token left to hide the Mayor")
    require(Card.HIDDEN not in state.deck, "deck", "'hidden' is no card")
    require(Token.UNKNOWN not in state.pool, "pool", "'unknown' is no token")
    _check_turn(state)
