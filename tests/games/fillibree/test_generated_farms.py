"""Generated farms. `FARMS=1000 pytest` checks that many seeds of each size."""

from collections import Counter
from functools import cache
from hashlib import blake2b
from pathlib import Path

import pytest

from tests.support.soak import length
from zombienightmare.core.board.grid import GROUND, UPSTAIRS, neighbours
from zombienightmare.core.rules.dice import Dice
from zombienightmare.files.document import Document
from zombienightmare.files.map_text import map_text
from zombienightmare.files.maps import generate_map, read_map
from zombienightmare.games.fillibree.game import GAME
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for
from zombienightmare.games.fillibree.state import places
from zombienightmare.games.fillibree.state.terrain import DOORS, MapSide, Tile

pytestmark = pytest.mark.slow

SEEDS = range(length(2, 1000))
every_farm = pytest.mark.parametrize(
    ("size", "seed"), [(size, n) for size in ("large", "small") for n in SEEDS]
)


@cache
def farm(seed, size):
    return generate_map(GAME, seed, size)


def reached_by(state, walker, starts):
    graph, found = graph_for(state, walker), list(starts)
    seen = set(found)
    for square in found:
        new = {edge.to for edge in graph.exits(square)} - seen
        seen |= new
        found += new
    return seen


@every_farm
def test_a_farm_passes_check_is_sound_and_has_all_that_a_farm_has(size, seed):
    made = farm(seed, size)
    read = read_map(Document.parse(Path("farm.toml"), map_text(made, "A farm")))
    assert read == made
    state = GAME.begin(read.position, Dice(0), fresh=True).state
    plan, truck = state.terrain, state.truck
    assert GAME.map_warnings(state) == []

    searches, clearings = (13, 11) if size == "large" else (8, 6)
    assert Counter(at.floor for at in plan.find(Tile.SEARCH)) == {GROUND: searches, UPSTAIRS: searches}
    assert [len(plan.clearings(side)) for side in MapSide] == [clearings] * 4
    for only in (Tile.RADIO, Tile.FIREPLACE, Tile.PUMP, Tile.LOCKED_GATE):
        assert len(plan.find(only)) == 1
    assert len(plan.find(Tile.LOCKED_SHED_DOOR)) + len(plan.find(Tile.SHED_DOOR)) == 1
    assert state.search_pile.count("shed-keys") == len(plan.find(Tile.LOCKED_SHED_DOOR))
    rooms = places.rooms(state)
    assert {"hall", "landing", "kitchen", "living room", "dining room", "bathroom", "study"} <= rooms.keys()
    assert rooms.keys() <= plan.places.keys()

    furnished = sorted((str(kind), places.name(state, at)) for at, kind in state.furniture.items())
    assert furnished == [
        ("cabinet", "dining room"),
        ("fridge", "kitchen"),
        *[("sofa", "living room")] * 2,
        ("stove", "kitchen"),
    ]
    assert not any(plan[near] in DOORS for at in state.furniture for near in neighbours(at))
    lying = {str(item): places.name(state, at) for at, pile in state.objects.items() for item in pile}
    assert (lying["can"], lying["shells"], lying["poker"]) == ("shed", "shed", "living room")
    keys = (lying.get("truck-keys"), state.search_pile.count("truck-keys"))
    assert keys in (("living room", 0), (None, 1))
    assert Counter(places.name(state, human.at) for human in state.humans.values()) == {
        "living room": 5,
        "kitchen": 1,
    }

    tank_at_the_stop = truck.tank.shifted(0, truck.stop.y - truck.at.y)
    assert truck.stop != truck.at
    assert any(
        plan[at] is Tile.GRASS and at.touches(tank_at_the_stop) for at in neighbours(*plan.find(Tile.PUMP))
    )
    tops = [at for at in plan.find(Tile.TRELLIS) if at.floor == UPSTAIRS]
    assert tops
    assert all(any(plan[near] is Tile.CEMENT for near in neighbours(top)) for top in tops)

    # A human who could stand where no zombie can strike would be safe for ever.
    horde = reached_by(state, Walker.ZOMBIE, plan.clearings(MapSide.NORTH).values())
    assert horde >= set(plan.find(Tile.CLEARING))
    struck = {at for square in horde for at in (square, *neighbours(square))}
    assert reached_by(state, Walker.HUMAN, [state.humans["jack"].at]) <= struck


def test_farms_differ_in_outline_in_ways_in_and_in_the_way_to_the_pump():
    positions = [farm(seed, "large").position for seed in range(6)]
    assert len({position.map.upstairs.count("_") for position in positions}) > 4
    assert len({position.map.ground.count("W") for position in positions}) > 3
    pushes = [position.truck.stop.y - position.truck.at.y for position in positions]
    assert min(pushes) <= 5 < 8 <= max(pushes)


def test_a_small_farm_with_the_keys_in_view_has_fewer_zombies_and_a_later_militia():
    positions = [farm(seed, "small").position for seed in range(6)]
    sieges = {
        ("truck-keys" in each.search_pile, len(each.zombies), each.options.militia_turn) for each in positions
    }
    assert sieges == {(True, 18, 24), (False, 6, 30)}


def test_a_seed_and_its_negative_give_different_farms():
    assert farm(1, "small").position != farm(-1, "small").position


@pytest.mark.parametrize(("size", "digest"), [("large", "cb78cf876e7f"), ("small", "2c4bb0f7e66f")])
def test_a_seed_gives_the_farm_that_it_always_has(size, digest):
    """If this fails, friends on two versions would get different daily sieges. Say so in the changelog."""
    drawn = repr([(made.title, made.position) for made in (farm(seed, size) for seed in range(3))])
    assert blake2b(drawn.encode(), digest_size=6).hexdigest() == digest
