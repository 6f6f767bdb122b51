"""A sandbox's positions: copies of games, edits and their undo, trials, and the files that they become."""

from copy import deepcopy
from itertools import islice
from random import Random

import pytest
from attrs import evolve

from tests.support.matches import commands_of, fact, new_game, play, position
from zombienightmare.cli.main import main
from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import GameError, Invalid, Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.state import piece_squares
from zombienightmare.files import folders
from zombienightmare.files.conversion import structure
from zombienightmare.files.document import Document
from zombienightmare.files.scenes import read_scene
from zombienightmare.games import NAMES, find_game
from zombienightmare.play.sandbox import Sandbox, place_for

MAPS = ("cabin", "car-park", "main-street", "forecourt", "town")
DOOR = '''
map.ground = """
,,#..
,,d..
,,#..
"""
humans.ted = { at = "3,1", holding = "2,1" }
zombies.z1 = "1,1"
'''


def randomly(match, count):
    match.setup = evolve(match.setup, players=dict.fromkeys(match.seats, "random"))
    for command in islice(commands_of(match), count):
        match.play(command)
    return match


def copy_of(match, seat=None):
    return Sandbox.copy_of(match.game, match.game.seen_by(match.state, seat))


def put(sandbox, label, *squares):
    thing = next(thing for thing in sandbox.editor.things() if thing.label == label)
    with sandbox.editing() as data:
        for square in squares:
            sandbox.editor.put(data, thing, Square.read(square))


def set_on(sandbox, square, label, word):
    traits = sandbox.editor.traits(sandbox.data, sandbox.state, Square.read(square))
    trait = next(trait for trait in traits if trait.label == label)
    with sandbox.editing() as data:
        sandbox.editor.set(data, trait, [trait.values[word]] if trait.is_list else trait.values[word])


def edit_at_random(sandbox, rng):
    editor, board = sandbox.editor, sandbox.game.presenter.board(sandbox.state, 0)
    anywhere = Square(rng.randrange(len(board[0])), rng.randrange(len(board)))
    square = rng.choice([anywhere, *list(piece_squares(sandbox.state).values())[:3]])
    traits = editor.traits(sandbox.data, sandbox.state, square) or editor.options(sandbox.data)
    trait = rng.choice(traits)
    value = rng.choice(list(trait.values.values()))
    with sandbox.editing() as data:
        match rng.randrange(4):
            case 0:
                editor.put(data, rng.choice(editor.things()), anywhere)
            case 1:
                editor.remove(data, editor.top(sandbox.data, sandbox.state, square), square)
            case 2:
                editor.move(data, editor.top(sandbox.data, sandbox.state, square), square, anywhere)
            case _:
                editor.set(data, trait, [value] if trait.is_list else value)


@pytest.mark.parametrize("on", MAPS)
def test_a_copy_from_mid_game_opens_plays_and_saves_and_leaves_the_game_alone(on, tmp_path):
    for seed in range(4):
        match, rng = new_game(seed, on), Random(seed)
        for _ in range(4):
            randomly(match, rng.randrange(1, 40))
            before = deepcopy((match.state, match.dice))
            sandbox = copy_of(match, match.seat)
            assert piece_squares(sandbox.state) == piece_squares(match.state)
            assert "hidden" not in repr(sandbox.data)
            first = sandbox.version
            for _ in range(5):
                kept = deepcopy(sandbox.version)
                try:
                    edit_at_random(sandbox, rng)
                except Refused:
                    assert sandbox.version == kept
            assert (match.state, match.dice) == before
        trial = sandbox.trial()
        assert trial.dice.seed != match.dice.seed
        if sandbox.state.humans:
            sandbox.keep_script(randomly(trial, 20))
        sandbox.save_scene(path := tmp_path / "scene.toml", "")
        assert read_scene(Document.read(path)).check().state == trial.state
        while sandbox.version is not first:
            sandbox.undo()
        assert piece_squares(sandbox.state) == piece_squares(match.state)


def test_fuel_runs_secrets_make_no_difference_to_the_copy():
    def copy(card, token, other):
        hidden = f'zombie_cards = ["{card}"]\ntokens = {{ "2,0" = "{token}" }}\nscavenging_pool = ["{other}"]'
        match = position(f'game = "fuel-run"\nmap.ground = "...."\nhuman_cards = ["dodge"]\n{hidden}')
        return copy_of(match, "humans").data

    assert (data := copy("grab", "fuel", "crawler")) == copy("frenzy", "crawler", "fuel")
    assert (data["human_cards"], data["zombie_cards"], list(data["tokens"])) == (["dodge"], [], ["2,0"])


def test_twilights_hands_deck_and_pool_make_no_difference_to_the_copy():
    match = new_game(1, "town")
    setup = evolve(match.setup.position, options=structure({"mode": "cut-throat"}, match.game.options_type))
    match = Match.start(match.game, evolve(match.setup, position=setup))
    other = match.copy()
    state = other.state
    state.humans["amber"].hand, state.deck[:3] = state.deck[:3], state.humans["amber"].hand
    state.pool = [state.pool[0]] * len(state.pool)
    assert state != match.state
    assert copy_of(other, "player1").data == copy_of(match, "player1").data
    assert copy_of(match, "player1").state.humans["ruby"].hand == match.state.humans["ruby"].hand


def test_opening_a_copy_makes_no_roll_for_nerves_or_fire():
    match = position(f'step = 2\nfires = ["0,0"]\n{DOOR}'.replace('holding = "2,1"', 'nerve = "frozen"'))
    sandbox = copy_of(match)
    assert sandbox.match.log.lines == ["start"]
    assert (sandbox.state.fires, fact(sandbox.match, "ted.nerve")) == (match.state.fires, "frozen")


def test_a_human_in_a_scene_can_lean_only_on_a_square_beside_them():
    assert fact(position(DOOR), "2,1.strength") == "8"
    with pytest.raises(GameError, match="must be a square beside the human"):
        position(DOOR.replace('"3,1"', '"4,1"'))
    sandbox = copy_of(position(DOOR))
    put(sandbox, "Ted", "4,1")
    assert sandbox.state.humans["ted"].holding is None


def test_a_copy_keeps_a_truck_whose_doors_differ():
    match = position(
        'map.ground = """\n,,,\n,,,\n,,,\n,,,"""\ntruck = { at = "0,0", passenger_door = "broken" }'
    )
    assert [fact(copy_of(match).match, f"truck.{side}-door") for side in ("driver", "passenger")] == [
        "locked",
        "broken",
    ]


def test_an_impossible_edit_gets_its_reason_and_everything_can_be_undone_and_redone():
    sandbox = copy_of(position(DOOR))
    with pytest.raises(Refused, match=r"^Nobody can stand at 2,0, in the wall\.$"):
        put(sandbox, "Zombie", "0,0", "2,0")
    assert (list(sandbox.state.zombies), sandbox.is_unsaved) == (["z1"], False)
    set_on(sandbox, "2,1", "It is", "locked")
    put(sandbox, "Barricade of lumber", "2,1")
    assert fact(sandbox.match, "2,1.strength") == "16"
    sandbox.undo()
    sandbox.undo()
    assert (fact(sandbox.match, "2,1.strength"), sandbox.is_unsaved) == ("8", False)
    with pytest.raises(Refused, match="nothing to undo"):
        sandbox.undo()
    sandbox.redo()
    assert fact(sandbox.match, "2,1.strength") == "13"


def test_a_weapon_in_hand_is_carried_and_goes_when_it_is_not():
    sandbox = copy_of(position(DOOR))
    set_on(sandbox, "3,1", "Weapon", "bat")
    assert fact(sandbox.match, "ted.carries") == "bat"
    set_on(sandbox, "3,1", "Carries", "carving knife")
    assert (fact(sandbox.match, "ted.carries"), fact(sandbox.match, "ted.equipped")) == ("knife", "none")


def test_a_gun_that_is_laid_out_leaves_the_search_pile():
    sandbox = Sandbox.named("cabin")
    assert "shotgun" in sandbox.state.search_pile
    put(sandbox, "Shotgun", "1,1")
    assert "shotgun" not in sandbox.state.search_pile


def test_a_last_stair_is_painted_and_erased_on_both_floors():
    sandbox = copy_of(position(DOOR))
    put(sandbox, "Last stair", "4,0")
    assert fact(sandbox.match, "4,0,up.terrain") == "stairs"
    put(sandbox, "Floor", "4,0")
    assert fact(sandbox.match, "4,0,up.terrain") == "air"


@pytest.mark.parametrize(("wish", "terrain"), [(True, "broken-door"), (False, "door")])
def test_a_roll_can_be_chosen_by_its_outcome(wish, terrain):
    sandbox = copy_of(position(f"step = 4\n{DOOR}".replace(', holding = "2,1"', "")))
    for _ in range(10):
        trial = sandbox.trial()
        trial.dice.wish = wish
        play(trial, "z1 breach 2,1", "done")
        assert (fact(trial, "2,1.terrain"), trial.dice.wish) == (terrain, None)


def test_no_wish_makes_a_die_do_the_impossible():
    trial = copy_of(position(f"step = 4\n{DOOR}")).trial()
    trial.dice.wish = True
    play(trial, "z1 breach 2,1", "done")
    assert fact(trial, "2,1.terrain") == "door"


def test_a_scene_keeps_its_script_until_its_position_changes(tmp_path):
    (path := tmp_path / "door.toml").write_text(
        f'topics = ["breach"]\nscript = "done\\nexpect step 4"\n{DOOR}'
    )
    sandbox = Sandbox.named(str(path))
    sandbox.save_scene(path, 'A "door"\n\x1b[2J')
    assert len(read_scene(Document.read(path)).script) == 3
    assert read_scene(Document.read(path)).topics == ["breach"]
    assert "\x1b" not in read_scene(Document.read(path)).title
    put(sandbox, "Zombie", "0,0")
    assert sandbox.version.script.text == ""


@pytest.mark.parametrize("name", [name for name in NAMES if name != "twilight"])
def test_a_games_own_map_can_be_saved_again(name, tmp_path):
    sandbox = Sandbox.named(find_game(name).default_map)
    sandbox.save_map(path := tmp_path / "again.toml")
    assert main(["check", str(path)]) == 0


def test_a_map_can_hold_fire_and_a_jammed_gun(tmp_path):
    sandbox = Sandbox.named("cabin")
    put(sandbox, "Fire", "1,1")
    with sandbox.editing() as data:
        data["jammed"] = True
    sandbox.save_map(path := tmp_path / "fire.toml")
    state = Sandbox.named(str(path)).state
    assert (state.fires, state.jammed) == ({Square(1, 1)}, True)


def test_a_name_goes_to_the_players_folders_and_never_hides_a_shipped_map():
    assert place_for("scene", " Ted ") == folders.own_scenes() / "Ted.toml"
    assert place_for("map", "mine") == folders.own_maps() / "mine.toml"
    with pytest.raises(Invalid, match="comes with the game"):
        place_for("map", "Cabin")
