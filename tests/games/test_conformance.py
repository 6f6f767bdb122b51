"""What every game must do, whatever its rules."""

import tomllib
from copy import deepcopy
from itertools import islice
from random import Random

import pytest
import tomli_w

from scripts.rules_pages import DOCS
from tests.support.folders import DATA
from tests.support.matches import commands_of, position
from tests.support.soak import IS_SOAKING, length
from tests.support.tables import SHUFFLES, TABLES, every_table, new_match
from zombienightmare.core.board.grid import DIRECTIONS, Square
from zombienightmare.core.errors import GameError
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.mail import accept, is_due
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.setup import BY_MAIL, PLAYER
from zombienightmare.core.scenes.demo import frames
from zombienightmare.core.scenes.script import Expect, Say
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.reference import named
from zombienightmare.files.demos import demos
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games import NAMES, find_game

SAVE_CHANCE = 0.05 if IS_SOAKING else 0.02
every_game = pytest.mark.parametrize("game", list(map(find_game, NAMES)), ids=NAMES)


def test_every_game_is_at_a_table_here():
    assert {new_match(table, 1, PLAYER).game.name for table in TABLES} == set(NAMES)


@every_table
@pytest.mark.parametrize("seed", range(length(1, 500)))
@pytest.mark.slow
def test_random_play_ends_with_one_of_the_sides_winning(table, seed):
    match = new_match(table, seed, "random")
    for number, command in enumerate(commands_of(match)):
        match.play(command)
        if number % 20 == seed % 20:
            match.game.validate(match.state)
            assert match.game.grammar.parse(str(command)) == [command]
    assert match.outcome.winner in (*match.game.sides(match.state.options), "tie")
    assert (match.seat, match.game.automatic_command(match.state)) == (None, None)


@every_table
@pytest.mark.parametrize("level", ["random", "normal"] if IS_SOAKING else ["random"])
@pytest.mark.slow
def test_a_game_saved_at_random_goes_on_the_same_and_replays(table, level, tmp_path):
    match, unsaved, when = new_match(table, 2, level), new_match(table, 2, level), Random(2)
    for command in islice(commands_of(unsaved), length(200, 6000)):
        assert list(map(str, match.play(command))) == list(map(str, unsaved.play(command)))
        if len(match.log) < 25 or when.random() < SAVE_CHANCE or match.outcome:
            write_save(match, tmp_path / "game.toml")
            match = load_save(tmp_path / "game.toml")
    assert (match.state, match.dice, match.log.lines) == (unsaved.state, unsaved.dice, unsaved.log.lines)
    replay = Replay(match)
    assert (replay.fault, replay.at(replay.end).state) == ("", match.state)


@every_table
@pytest.mark.slow
def test_undo_returns_to_the_state_before_and_never_passes_a_roll(table):
    match, undone = new_match(table, 3, "random"), 0
    for command in islice(commands_of(match), 120):
        before, drawn = deepcopy(match.state), match.dice.drawn
        match.play(command, undoable=True)
        if match.can_undo:
            assert (match.dice.drawn, match.undo(), match.state) == (drawn, [command], before)
            match.play(command)
            undone += 1
    assert undone


def offered(match, rng):
    """The commands at the end of one path through the menus."""
    presenter = match.game.presenter
    state = match.game.seen_by(match.state, match.seat)
    options = [presenter.end_step(state)]
    if question := presenter.question(state):
        options = question.options
    elif names := presenter.ready(state) or match.game.commandable(state):
        name = rng.choice(names)
        options = rng.choice(
            [
                presenter.actions(state, {}, name).options,
                [presenter.move(state, name, direction) for direction in DIRECTIONS],
                [
                    presenter.go_to(state, {}, name),
                    *match.game.orders.menu(state, {}, name).options,
                    *options,
                ],
            ]
        )
    while allowed := [option for option in options if not option.refusal]:
        if not (option := rng.choice(allowed)).then:
            return option.commands
        options = option.then().options
    return ()


def draw_everything(match, rng):
    presenter = match.game.presenter
    state = match.game.seen_by(match.state, match.seat)
    board, pieces = presenter.board(state, 0), piece_squares(state)
    assert {(len(cell.glyph), len(cell.ascii), cell.ascii.isascii()) for row in board for cell in row} == {
        (2, 2, True)
    }
    assert all(
        [presenter.banner(state).text, presenter.step_panel(state).title, presenter.all_moved_text(state)]
    )
    assert all(panel.title for panel in presenter.overview(state, {}))
    assert match.game.is_asking(state) == (presenter.question(state) is not None)
    squares = [Square(rng.randrange(len(board[0])), rng.randrange(len(board)))]
    for name in rng.sample(list(pieces), min(1, len(pieces))):
        assert presenter.piece_panel(state, name).lines
        assert presenter.overlay(state, name, rng.choice(presenter.overlays)).title
        assert presenter.actions(state, {}, name).options
        assert all(hint.label for hint in presenter.hints(state, name))
        squares.append(pieces[name])
    for square in squares:
        assert presenter.square_panel(state, square).lines
        assert all(named(match.game.reference, topic) for topic in presenter.topics(state, square))


@every_table
@pytest.mark.slow
def test_any_moment_can_be_drawn_and_the_menus_offer_only_what_the_rules_accept(table):
    match, rng, reached = new_match(table, 4, "normal"), Random(4), 0
    for command in islice(commands_of(match), length(120, 4000)):
        if len(match.log) < 30 or rng.random() < 0.4:
            draw_everything(match, rng)
            if first := offered(match, rng)[:1]:
                Match(match.game, match.setup, *deepcopy((match.state, match.dice))).play(*first)
                reached += 1
        match.play(command)
    draw_everything(match, rng)
    assert reached > 10


def splice(data, donor, rng):
    for key in rng.sample(list(donor), min(1, len(donor))):
        if isinstance(donor[key], dict) and isinstance(data.get(key), dict):
            splice(data[key], donor[key], rng)
        else:
            data[key] = donor[key]


@pytest.mark.parametrize("name", NAMES[1:])
@pytest.mark.slow
def test_a_position_spliced_from_several_is_refused_in_our_own_words_or_is_safe_to_play(name):
    scenes = [
        tomllib.loads(path.read_text()) for path in sorted((DATA.parent / "scenes" / name).glob("*.toml"))
    ]
    rng, played = Random(8), 0
    for _ in range(length(24, 2000)):
        data = deepcopy(rng.choice(scenes))
        for _ in range(rng.randint(1, 4)):
            splice(data, deepcopy(rng.choice(scenes)), rng)
        try:
            match = position(tomli_w.dumps(data | {"script": ""}))
        except GameError:
            continue
        match.setup.players.update(dict.fromkeys(match.seats, rng.choice(list(match.game.bots))))
        for command in islice(commands_of(match), 40):
            draw_everything(match, rng)
            match.play(command)
            match.game.validate(match.state)
        played += 1
    assert played > 10


@every_table
@pytest.mark.slow
def test_no_seats_view_or_bot_depends_on_anothers_secrets(table):
    match, changed = new_match(table, 5, "normal"), 0
    game = match.game
    assert match.has_secrets == (table in SHUFFLES)
    for command in islice(commands_of(match), 150):
        for seat in (None, *match.seats):
            if not match.has_secrets:
                assert game.seen_by(match.state, seat) is match.state
                continue
            other = match.copy()
            SHUFFLES[table](other.state, seat)
            changed += other.state != match.state
            assert game.seen_by(other.state, seat) == game.seen_by(match.state, seat)
            if seat == match.seat:
                assert Computer(other).command() == Computer(match).command()
        match.play(command)
    assert bool(changed) == match.has_secrets


@pytest.mark.parametrize(
    "table", [table for table in TABLES if table not in ("dead-things", "twilight-supplies")]
)
@pytest.mark.slow
def test_turns_go_back_and_forth_by_mail(table):
    ours, theirs, turns = new_match(table, 6, PLAYER, BY_MAIL), None, 0
    while turns < 8 and not ours.outcome:
        computer = Computer(ours)
        while not is_due(ours):
            ours.play(ours.game.automatic_command(ours.state) or computer.advise("normal").command)
        ours, theirs, turns = accept(ours, theirs), ours, turns + 1
        assert ours.state == theirs.state
        assert ours.seats_of(PLAYER) == theirs.seats_of(BY_MAIL)
    assert turns > 3


@every_game
def test_a_game_explains_and_shows_itself(game):
    assert [verb for verb in game.grammar.verbs if not named(game.reference, verb)] == []
    assert len({entry.name for entry in game.reference}) == len(game.reference)
    assert len(demos(game)) >= 4
    assert {"random", "normal", game.strongest_level} <= set(game.bots)
    assert game.name == NAMES[0] or (DOCS.parent / "screenshots" / f"{game.name}.png").exists()


@pytest.mark.parametrize(
    "demo", [demo for name in NAMES for demo in demos(find_game(name))], ids=lambda demo: demo.name
)
def test_a_demo_is_narrated_holds_and_survives_fresh_dice(demo):
    scene = demo.scene()
    scene.check()
    assert {Say, Expect} <= {type(cue) for _, cue in scene.script}
    assert set(demo.topics) <= {entry.name for entry in scene.game.reference}
    assert {len(frames(scene, seed)) for seed in range(3)} == {len(frames(scene))}


@every_table
def test_no_letter_stands_for_two_actions_in_a_menu(table):
    match = new_match(table, 1, "random")
    presenter, menus = match.game.presenter, set()
    for command in islice(commands_of(match), 60):
        match.play(command)
        for name in match.game.commandable(match.state)[:2]:
            entries = presenter.actions(match.state, {}, name).options
            menus.add(tuple(entry.key for entry in entries if entry.key))
    assert any(menus)
    assert [letters for letters in menus if len(set(letters)) < len(letters)] == []
