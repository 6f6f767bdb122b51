"""What there is to find on each map, and what players are told of it."""

from collections import Counter
from pathlib import Path

import pytest

from tests.support.matches import play, position
from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.setup import Setup
from zombienightmare.files import folders
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.map_text import map_text
from zombienightmare.files.maps import choose_map, maps_for, read_map
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games import find_game
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view.wording import hope_of_keys

GAME = find_game()
STORED = Path(__file__).parent / "stored"


def opening(chosen):
    return Match.start(GAME, Setup(chosen.position, 1)).state


def room(places, *keys):
    return position("\n".join([f'map.ground = ".{"?" * places}"', 'humans.jack.at = "0,0"', *keys]))


def test_every_map_of_ours_has_a_pile_that_fits_it():
    for name in maps_for(GAME):
        state = opening(choose_map(GAME, name, seed=7))
        is_shed_locked = bool(state.terrain.find(Tile.LOCKED_SHED_DOOR))
        finds = [*state.search_pile, *(item for pile in state.objects.values() for item in pile)]
        assert len(state.search_pile) == len(state.terrain.find(Tile.SEARCH)), name
        assert finds.count(Item.TRUCK_KEYS) == bool(state.truck), name
        assert finds.count(Item.SHED_KEYS) == is_shed_locked, name


def test_every_version_searches_a_farm_from_the_same_pile():
    """If this fails, friends on two versions would get different daily sieges. Say so in the changelog."""
    assert opening(choose_map(GAME, "random")).search_pile == opening(choose_map(GAME, "lambert")).search_pile
    assert " ".join(opening(choose_map(GAME, "random-small")).search_pile) == (
        "bat knife hammer liquor liquor medkit pistol shed-keys shotgun truck-keys" + " nothing" * 6
    )


def test_a_farm_that_is_written_out_keeps_its_pile():
    farm = choose_map(GAME, "random-small", seed=7)
    again = read_map(Document.parse(Path("farm.toml"), map_text(farm, "A farm")))
    assert opening(again).search_pile == opening(farm).search_pile


def test_a_map_with_no_pile_has_the_manuals():
    document = Document.read(folders.shipped_maps() / "cabin.toml")
    del document.data["search_pile"]
    pile = opening(read_map(document)).search_pile
    assert (len(pile), pile.count("nothing"), pile.count("shed-keys")) == (26, 10, 1)


@pytest.mark.parametrize(
    ("pile", "cards"),
    [
        ("{}", {"nothing": 3}),
        ("{ Knife = 1, nothing = 1, bat = 0 }", {"knife": 1, "nothing": 2}),
        ("{ liquor = 2, can = 1 }", {"liquor": 2, "can": 1}),
    ],
)
def test_the_places_that_a_pile_leaves_over_hold_nothing(pile, cards):
    assert Counter(room(3, f"search_pile = {pile}").state.search_pile) == cards


def test_the_order_of_a_piles_keys_changes_no_game():
    piles = "{ bat = 1, can = 1 }", "{ can = 1, bat = 1 }"
    assert room(2, f"search_pile = {piles[0]}").state == room(2, f"search_pile = {piles[1]}").state


@pytest.mark.parametrize(
    ("pile", "complaint"),
    [
        ("{ liquor = 4 }", "line 4, search_pile: it has 4 finds, but the map has 3 places to search"),
        ("{ knive = 1 }", "search_pile.knive: unknown find 'knive'.*knife"),
        ("{ molotov = 1 }", "unknown find 'molotov'"),
        ("{ bat = -1 }", "search_pile.bat: must be from 0"),
        ('{ bat = "one" }', "search_pile.bat: expected a whole number"),
        ('["bat"]', "search_pile: expected a table"),
        ("{ pistol = 2 }", "search_pile.pistol: a game has room for only one"),
        ("{ shells = 1 }", "search_pile.shells: a game has room for only one"),
    ],
)
def test_a_bad_pile_is_refused_with_its_cause(pile, complaint):
    with pytest.raises(BadFile, match=complaint):
        room(3, 'objects = { "0,0" = ["shells"] }', f"search_pile = {pile}")


def test_a_game_with_its_own_pile_is_saved_and_replayed(tmp_path):
    match = position('map.ground = "??"\nhumans.jack.at = "0,0"\nsearch_pile = { can = 2 }')
    play(match, "jack search")
    write_save(match, tmp_path / "save.toml")
    loaded = load_save(tmp_path / "save.toml")
    assert (loaded.state.search_pile, Replay(loaded).fault) == (["can"], "")


@pytest.mark.parametrize(("name", "places"), [("cabin", 13), ("small-farm", 16)])
def test_a_game_stored_before_maps_had_piles_keeps_the_manuals_and_its_replay(name, places):
    match = load_save(STORED / f"{name}.toml")
    searched = places - len(match.state.terrain.find(Tile.SEARCH))
    assert searched > 0
    assert len(match.state.search_pile) == 26 - searched
    replay = Replay(match)
    assert (replay.fault, len(replay.at(0).state.search_pile)) == ("", 26)


@pytest.mark.parametrize(
    ("places", "pile", "words"),
    [
        (3, "search_pile = { truck-keys = 1 }", "search 3 places"),
        (1, "search_pile = { truck-keys = 1 }", "search 1 place"),
        (3, "search_pile = { bat = 1 }", "none to find"),
        (26, "", "search 26 places"),
        (25, "", "search 25 places, 96%"),
        (13, "", "search 13 places, 50%"),
        (0, "", "none to find"),
    ],
)
def test_the_keys_are_promised_only_if_searching_must_find_them(places, pile, words):
    assert hope_of_keys(room(places, pile).state) == words


def test_keys_that_the_truck_has_rolled_over_are_said_to_be_there():
    state = room(3, 'objects = { "0,0" = ["truck-keys"] }').state
    state.under_truck[Square(0, 0)] = state.objects.pop(Square(0, 0))
    assert hope_of_keys(state) == "under the truck"
