"""What a sandbox can change on a farm, and the odds that it shows meanwhile."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from zombienightmare.core.board.grid import DIRECTIONS, GROUND, UPSTAIRS, Square
from zombienightmare.core.editor import (
    HUMANS,
    MAP,
    ZOMBIES,
    Data,
    Editor,
    Finding,
    Thing,
    Trait,
    by_word,
    char_at,
    rows_of,
    write_rows,
)
from zombienightmare.core.errors import Invalid
from zombienightmare.core.rules.checks import itemised
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.view.text import Panel, dim, line, strong
from zombienightmare.core.words import listed, percent, sentence
from zombienightmare.games.fillibree.charts.dice import BREACH
from zombienightmare.games.fillibree.charts.items import (
    BARRICADE_STRENGTH,
    FOUND_AS,
    FULL_ROUNDS,
    TO_HIT,
    Furniture,
    Item,
    Pile,
)
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER, PEOPLE, Nerve, Wound
from zombienightmare.games.fillibree.routes import soundness
from zombienightmare.games.fillibree.routes.breaches import best_chance
from zombienightmare.games.fillibree.rules import barriers, combat
from zombienightmare.games.fillibree.rules.geometry import pieces_in_reach
from zombienightmare.games.fillibree.state import State, Step, places
from zombienightmare.games.fillibree.state.pieces import Human, Lock
from zombienightmare.games.fillibree.state.terrain import LINKS, Tile
from zombienightmare.games.fillibree.turn import setup
from zombienightmare.games.fillibree.validation import maps
from zombienightmare.games.fillibree.view import looks
from zombienightmare.games.fillibree.view.forecast import PlayerForecast

TRUCK = "truck"
NEAR_SQUARES = 3  # The odds are those of a barrier this near to the cursor, or of one under attack.
LEANS_ON = "Leans on"
NO_YES = by_word((False, True))
DOOR_STATES = (
    {"locked": Tile.LOCKED_HOUSE_DOOR, "unlocked": Tile.HOUSE_DOOR, "broken": Tile.BROKEN_DOOR},
    {"locked": Tile.LOCKED_SHED_DOOR, "unlocked": Tile.SHED_DOOR, "broken": Tile.BROKEN_DOOR},
    {"rusted shut": Tile.LOCKED_GATE, "unlocked": Tile.GATE, "broken": Tile.BROKEN_GATE},
    {"whole": Tile.WINDOW, "broken": Tile.BROKEN_WINDOW},
    {"whole": Tile.INNER_DOOR, "broken": Tile.BROKEN_DOOR},
)
YARD = """
,,,,,,,,,,,,,
,,,,,,,,,,,,,
,,,###W###,,,
,,,#.....#,,,
,,,#.....#,,,
,,,#.....#,,,
,,,###D###,,,
,,,,,,,,,,,,,
,,,,,,,,,,,,,
,,,,,,,,,,,,,
,,,,,,,,,,,,,
,,,,,,,,,,,,,
,,,,,,,,,,,,,
,,,,,,,,,,,,,
"""


@cache
def _things() -> Sequence[Thing]:
    """List everything that the sandbox can put on the map: pieces, fire, furniture, tiles, the truck and objects."""
    grass = looks.TILES[Tile.GRASS]
    other_tiles = {Tile.TREE: looks.TREES[0], Tile.GRASS: looks.TUFT}
    return [
        Thing("Zombie", looks.zombie(), ZOMBIES),
        *(Thing(name.capitalize(), looks.example(name), HUMANS, None, name) for name in PEOPLE),
        *(Thing(f"{name.capitalize()} (kin)", looks.zombie(name), ZOMBIES, None, name) for name in FAMILY),
        Thing("Fire", looks.FIRE, "fires"),
        *(Thing(sentence(kind), looks.FURNITURE[kind], "furniture", str(kind)) for kind in Furniture),
        *(
            Thing(f"Barricade of {item}", looks.BARRICADES[frozenset({item})], "barricades", str(item))
            for item in BARRICADE_STRENGTH
        ),
        *(
            Thing(sentence(tile.label), other_tiles.get(tile) or looks.TILES.get(tile), MAP, tile.value)
            for tile in Tile
        ),
        Thing("Truck", looks.TRUCK[0, 0], TRUCK),
        *(
            Thing(
                "Loose door" if item is Item.DOOR else sentence(item.label),
                looks.objects(Pile.from_data([item]), grass.paper),
                "objects",
                str(item),
            )
            for item in Item
            if item is not Item.WORN_GEAR
        ),
    ]


class FarmEditor(Editor):
    """Edits everything that a scene or a map of Fillibree County can hold."""

    ground = (Tile.GRASS.value, Tile.AIR.value)
    marks, singles, piles = ("fires",), ("furniture",), ("barricades", "objects")
    sides: Mapping[str, Data] = {HUMANS: {"step": int(Step.HUMANS)}, ZOMBIES: {"step": int(Step.ZOMBIES)}}
    map_keys = (
        *(MAP, "options", TRUCK, HUMANS, ZOMBIES, "objects", "furniture", "barricades", "fires"),
        *("rounds", "jammed", "search_pile"),
    )

    listed_traits = {LEANS_ON: ("Lean on, or hold, a door", "leans leaning holds holding brace weight")}

    things = staticmethod(_things)
    position_of = staticmethod(setup.position_of)

    def starter(self) -> Data:
        """Return the position in which a new sandbox opens: a small yard with a one-room house."""
        return {MAP: {"ground": YARD.lstrip()}}

    def posture(self, state: State, name: str) -> str:
        """Say which barrier the named human is leaning on, or return an empty string if there is none."""
        held = name in state.humans and state.humans[name].holding
        return f"leaning on the {places.name(state, held)} at {held}" if held else ""

    def restart_step(self, data: Data) -> None:
        """Reset a position to the humans' step, by deleting its `step` key, unless it is in the zombies' step."""
        if data.get("step") != Step.ZOMBIES:
            data.pop("step", None)

    def put(self, data: Data, thing: Thing, square: Square) -> None:
        """Add a thing to the position `data` at a square. There is only one truck, so putting it again moves it."""
        if thing.key == TRUCK:
            truck = data.setdefault(TRUCK, {"at": str(square)})
            if "stop" in truck:  # The lane that it is pushed along moves with it.
                lane_length = Square.read(truck["stop"]).y - Square.read(truck["at"]).y
                truck["stop"] = str(square.shifted(0, lane_length))
            truck["at"] = str(square)
        elif thing.key == ZOMBIES:
            # Here a zombie is only its square, but the base class expects a table for each piece.
            zombies = data[ZOMBIES] = {name: {"at": at} for name, at in data.get(ZOMBIES, {}).items()}
            super().put(data, thing._replace(value=None), square)
            data[ZOMBIES] = {name: zombie["at"] for name, zombie in zombies.items()}
        else:
            super().put(data, thing, square)

    def paint(self, data: Data, square: Square, char: str) -> None:
        """Paint a square. One that joins the floors is painted on both, adding an upper floor if need be."""
        other = square.other_floor()
        if char in LINKS:
            if not rows_of(data, UPSTAIRS):
                write_rows(data, UPSTAIRS, [Tile.AIR * len(row) for row in rows_of(data, GROUND)])
            super().paint(data, other, char)
        elif char_at(data, square) in LINKS:  # A link is painted over, so its other half is erased.
            super().paint(data, other, self.ground[other.floor])
        super().paint(data, square, char)

    def contents(self, data: Data, state: State, square: Square) -> Iterator[Thing]:
        """Yield what is in a square, topmost first, adding the truck to what the base class finds."""
        things = list(super().contents(data, state, square))
        if state.truck_part(square):
            above_terrain = sum(thing.key != MAP for thing in things)  # The list runs from the top down.
            things.insert(above_terrain, Thing("Truck", None, TRUCK))
        yield from things

    def remove(self, data: Data, thing: Thing, square: Square) -> None:
        if thing.key == TRUCK:
            del data[TRUCK]
        else:
            super().remove(data, thing, square)

    def move(self, data: Data, thing: Thing, start: Square, end: Square) -> None:
        """Move a thing from `start` to `end`. The whole truck shifts by that much, whichever square was picked up."""
        if thing.key == TRUCK:
            corner = Square.read(data[TRUCK]["at"])
            x, y = corner.x + end.x - start.x, corner.y + end.y - start.y
            if x < 0 or y < 0:
                raise Invalid("the truck would be off the map")
            self.put(data, thing, Square(x, y, end.floor))
        else:
            super().move(data, thing, start, end)

    def set(self, data: Data, trait: Trait, value: Any) -> None:
        """Set a trait. A weapon that is equipped must be carried, so changing either one may change the other."""
        super().set(data, trait, value)
        if trait.path[0] == HUMANS:  # The path is then `humans`, the human's name, and the key that was set.
            human = data[HUMANS][trait.path[1]]
            if (weapon := human.get("equipped")) and weapon not in human.setdefault("carries", []):
                if trait.path[2] == "carries":
                    del human["equipped"]
                else:
                    human["carries"].append(weapon)

    def tidy(self, data: Data) -> None:
        """Remove what an edit made invalid: leaning on a distant barrier, names of solid squares, and spare finds."""
        humans = data.get(HUMANS, {}).values()
        for human in humans:
            if "holding" in human and not Square.read(human["at"]).touches(Square.read(human["holding"])):
                del human["holding"]
        if named := data[MAP].get("places"):
            nowhere = ("", Tile.WALL, Tile.TREE, Tile.AIR)
            data[MAP]["places"] = {
                name: at for name, at in named.items() if char_at(data, Square.read(at)) not in nowhere
            }
        if pile := data.get("search_pile"):
            # A gun or ammunition that is on the map cannot also be found, and each find needs a place to search.
            piles = [*data.get("objects", {}).values(), *(human.get("carries", ()) for human in humans)]
            laid_out = {FOUND_AS.get(item, item) for items in piles for item in items} & FULL_ROUNDS.keys()
            # The truck keys sort first, so that they are the last to be cut from the pile.
            finds = sorted(Counter[str](pile).elements(), key=lambda find: find != Item.TRUCK_KEYS)
            most = sum(row.count(Tile.SEARCH) for floor in (GROUND, UPSTAIRS) for row in rows_of(data, floor))
            data["search_pile"] = dict(Counter([find for find in finds if find not in laid_out][:most]))

    def traits(self, data: Data, state: State, square: Square) -> Sequence[Trait]:
        """List the settings that can be edited for the human, the truck, or the door or window in a square."""
        if isinstance(human := state.standing(square), Human):
            return _human_traits(data, state, human)
        if (truck := state.truck) and truck.part(square):
            locks = by_word(list(Lock))
            return [
                Trait("Doors", (TRUCK, "doors"), locks, truck.driver_door),
                Trait("Passenger door", (TRUCK, "passenger_door"), locks, truck.passenger_door),
                *(
                    Trait(sentence(key), (TRUCK, key), NO_YES, getattr(truck, key))
                    for key in ("fuel", "running", "wrecked")
                ),
            ]
        tile = state.terrain[square]
        for states in DOOR_STATES:
            if tile in states.values():
                values = {word: each.value for word, each in states.items()}
                return [Trait("It is", (MAP, str(square)), values, tile.value)]
        return []

    def options(self, data: Data) -> list[Trait]:
        """List the settings of the whole position, adding the shotgun's jam and the rounds of ammunition."""
        rounds = FULL_ROUNDS | data.get("rounds", {})
        return [
            *super().options(data),
            Trait("Shotgun jammed", ("jammed",), NO_YES, data.get("jammed", False)),
            *(
                Trait(f"Rounds: {item}", ("rounds", str(item)), by_word(range(full + 1)), rounds[item])
                for item, full in FULL_ROUNDS.items()
            ),
        ]

    def odds(self, state: State, square: Square) -> Sequence[Panel]:
        """Show the chances to hit for the piece in a square, and the chance to break one barrier."""
        offsets = range(-NEAR_SQUARES, NEAR_SQUARES + 1)
        around = (square.shifted(dx, dy) for dy in offsets for dx in offsets)
        near = [at for at in around if barriers.is_barrier(state, at)]
        beset = {barrier.square for barrier, _ in PlayerForecast(state).beset}
        # Prefer the barrier in the square, then one that zombies can attack, then the nearest.
        barrier = min(
            [*near, *sorted(beset)],
            key=lambda at: (at != square, at not in beset, at.distance(square)),
            default=None,
        )
        return [*_hit_chances(state, square), *([_barrier_panel(state, barrier)] if barrier else [])]

    def findings(self, position: setup.Position) -> Sequence[Finding]:
        """List the faults that make a position unplayable as a map or, if there are none, the milder warnings."""
        state = self.game.begin(position, Dice(0), fresh=True).state
        faults: dict[str, list[Square]] = {}
        for fault in maps.faults(state):
            if isinstance(fault, maps.SquareFault):
                faults.setdefault(fault.complaint, []).append(fault.square)
            else:
                faults.setdefault(str(fault), [])
        if faults:
            return [Finding(text, squares) for text, squares in faults.items()]
        return [Finding(text, squares, is_fault=False) for text, squares in soundness.warnings(state).items()]


def _leaning_trait(state: State, human: Human) -> Trait:
    """Return the trait that says which barrier a human leans on, with a tip on how to set it."""
    beside = {at: places.name(state, at) for at in barriers.in_reach_of(state, human)}
    names = Counter(beside.values())
    # Two barriers with the same name are told apart by their squares.
    choices = {name if names[name] == 1 else f"{name} {at}": str(at) for at, name in beside.items()}
    held = human.holding and str(human.holding)
    leans = Trait(LEANS_ON, (HUMANS, human.name, "holding"), {"nothing": None, **choices}, held)
    if held:
        return leans
    if choices:
        return leans._replace(tip=f"{human} can lean on the {listed(names, 'or')}: press {{confirm}} twice.")
    needs = f"To lean, {human} must stand beside an unbroken door or window, or a barricade."
    if barriers.is_barrier(state, human.at):
        needs = f"{human} is in the {places.name(state, human.at)}, and must be beside it to lean on it."
        leans = leans._replace(tip=f"{needs} {{take}} moves {human}.")
    return leans._replace(values={"needs a door": None}, why_not=needs)


def _human_traits(data: Data, state: State, human: Human) -> list[Trait]:
    """List the settings that the sandbox can edit on a human, such as their weapon, wounds and nerve."""

    def trait(label: str, key: str, values: Mapping[str, Any]) -> Trait:
        return Trait(label, (HUMANS, human.name, key), values, getattr(human, key))

    def several(label: str, key: str, values: Mapping[str, Any]) -> Trait:
        current = data[HUMANS][human.name].get(key, [])
        return Trait(label, (HUMANS, human.name, key), values, current, is_list=True)

    nerves = [nerve for nerve in Nerve if nerve is not Nerve.INSANE or human.name == JENNIFER]
    items = {item.label: word for item in Item for word in Pile.from_data([item]).to_data()}
    return [
        _leaning_trait(state, human),
        trait("Weapon", "equipped", by_word([None, *TO_HIT])),
        several("Carries", "carries", items),
        several("Wounds", "wounds", by_word([wound for wound in Wound if wound is not Wound.HEAD])),
        trait("Nerve", "nerve", by_word(nerves)),
        trait("Faces", "facing", {way.label: way.value for way in DIRECTIONS}),
        trait("Drinks", "drinks", by_word(range(7))),
        trait("Has nails", "nails", NO_YES),
    ]


def _hit_chances(state: State, square: Square) -> list[Panel]:
    """Return a panel, if any, of the chances that the piece in a square and the enemies beside it hit each other."""
    if not (piece := state.standing(square)):
        return []
    is_human = isinstance(piece, Human)
    foes = [other for other in pieces_in_reach(state, piece) if isinstance(other, Human) != is_human]
    pairs = [*((piece, foe) for foe in foes), *((foe, piece) for foe in foes)]
    lines = [
        line(f"{one.title} hits {other.noun} ", strong(percent(combat.hit_check(state, one, other).chance)))
        for one, other in pairs
    ]
    if is_human and not lines:  # With no enemy beside them, show the chance against no target in particular.
        check = combat.hit_check(state, piece)
        lines = [line(strong(percent(check.chance)), dim(f" {itemised(check.base, check.modifiers)}"))]
    return [Panel("Chance to hit", list(dict.fromkeys(lines)))] if lines else []


def _barrier_panel(state: State, barrier: Square) -> Panel:
    """Return a panel with a barrier's strength and the zombies' best chance of breaking it in their next move."""
    danger, check = PlayerForecast(state).danger(), barriers.breach_check(state, barrier)
    chance = best_chance(danger, barrier)
    # One zombie rolls, and each of the others adds 1.
    fewest_zombies = 1 + max(0, check.target - BREACH.faces[-1])
    odds = strong(percent(chance or 0), "bad" if chance else "good")
    lines = [
        line(strong(f"Strength {check.target}"), dim(f": {itemised(check.base, check.modifiers)}")),
        line(dim("No zombie can get to it")) if chance is None else line("Best chance to break ", odds),
    ]
    if not chance and fewest_zombies > 1:
        lines.append(line(f"It takes {fewest_zombies} zombies to have any chance"))
    return Panel(sentence(places.name(state, barrier)), lines)
