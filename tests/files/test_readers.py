"""Files as people save them, files past the limits, and files made of noise."""

import tomllib
from contextlib import suppress
from pathlib import Path
from unicodedata import category

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scripts.games import play_out
from tests.support.encodings import AS_SAVED
from tests.support.folders import DATA
from tests.support.matches import new_game
from tests.support.soak import length
from zombienightmare.core.errors import GameError
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.state import piece_squares
from zombienightmare.files.crashes import read_crash
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn
from zombienightmare.files.maps import read_map
from zombienightmare.files.packing import unpack
from zombienightmare.files.record import read_result
from zombienightmare.files.saves import read_save, save_data, snapshot
from zombienightmare.files.scenes import read_scene
from zombienightmare.files.settings import read_settings
from zombienightmare.files.turns import decode_turn
from zombienightmare.games import find_game
from zombienightmare.games.fillibree.charts.items import Item

pytestmark = pytest.mark.slow

FORMATS = DATA / "formats"
READERS = {
    "scene": lambda document: read_scene(document).check().state,
    "map": lambda document: read_map(document).position,
    "save": lambda document: read_save(document).state,
    "turn": lambda document: read_turn(document)[0].state,
    "settings": read_settings,
}
fuzz = settings(
    max_examples=length(50, 5000),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def read(kind, content, tmp_path):
    (tmp_path / "file.toml").write_bytes(content)
    return READERS[kind](Document.read(tmp_path / "file.toml"))


def test_a_save_of_format_1_opens_whole():
    match = read_save(Document.read(FORMATS / "save-1.toml"))
    kept = tomllib.loads((FORMATS / "save-1.toml").read_text())
    again = snapshot(match)
    del again["state"]["plan"]["places"]  # Format 1 names no places.
    for key in ("state", "dice", "orders", "history"):
        assert again[key] == kept[key]
    assert Replay(match).at(len(match.log) - 1).state == match.state


def test_the_other_files_of_format_1_open_whole():
    assert READERS["turn"](Document.read(FORMATS / "turn-1.toml")).step == 4
    assert READERS["map"](Document.read(FORMATS / "map-1.toml")).options.militia_turn == 12
    assert READERS["scene"](Document.read(FORMATS / "scene-1.toml")).step == 5
    kept = READERS["settings"](Document.read(FORMATS / "settings-1.toml"))
    assert (kept.layout, kept.keys, kept.options) == (
        "qwertz",
        {"undo": ["f2"]},
        {"fillibree": {"fence": "none"}},
    )


def test_a_map_and_a_scene_of_format_2_keep_their_piles():
    assert "truck-keys" in READERS["map"](Document.read(FORMATS / "map-2.toml")).search_pile
    assert sorted(read_scene(Document.read(FORMATS / "scene-2.toml")).start().state.search_pile) == [
        "can",
        "shells",
    ]


def test_a_result_of_format_1_opens_whole():
    result = read_result(Document.read(FORMATS / "result-1.toml")).result
    assert (result.winner, result.points, result.daily.date) == ("humans", 3, "2026-10-31")
    assert [(seat.player, seat.name) for seat in result.seats.values()] == [("player", "Ann"), ("normal", "")]


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_reads_the_same_however_it_was_saved(kind, way, tmp_path):
    text = (FORMATS / f"{kind}-1.toml").read_text()
    plain, variant = read(kind, text.encode(), tmp_path), read(kind, AS_SAVED[way](text), tmp_path)
    if kind == "map":
        plain, variant = (
            find_game().begin(it, new_game().dice, fresh=False).state for it in (plain, variant)
        )
    assert variant == plain


YARD = 'map.ground = ","\n'


@pytest.mark.parametrize(
    ("within", "past", "complaint"),
    [
        (lambda: YARD + "#" * (2**24 - 100), lambda: "#" * (2**24 + 1), "limit of 16 MiB"),
        (
            lambda: f'map.ground = "{"," * 128}"',
            lambda: f'map.ground = "{"," * 129}"',
            "limit of 128 squares",
        ),
        (None, lambda: "a = " + "[" * 100_000, "limit of 24"),
        (None, lambda: "a." * 100_000 + "a = 1", "limit of 24"),
        (None, lambda: "a." * 30 + "a = 1", "limit of 24"),
        (lambda: f"{YARD}seed = {2**4096 - 1}", lambda: f"{YARD}seed = {2**4096}", "limit of 4096 bits"),
        (
            lambda: f'{YARD}objects."0,0" = {["chair"] * 2000}',
            lambda: f'{YARD}objects."0,0" = {["chair"] * 2001}',
            "limit of 2,000",
        ),
        (
            lambda: YARD + 'script = """' + "\n" * 20_001 + '"""',
            lambda: YARD + 'script = """' + "\n" * 20_002 + '"""',
            "limit of 20,000",
        ),
    ],
)
def test_each_limit_is_stated_when_it_is_passed(within, past, complaint, tmp_path):
    if within:
        assert read("scene", within().encode(), tmp_path)
    with pytest.raises(BadFile, match=complaint):
        read("scene", past().encode(), tmp_path)


def test_a_log_has_a_limit(tmp_path):
    text = (FORMATS / "save-1.toml").read_text().replace("\nstart", "\ndone" * 500_000 + "\nstart", 1)
    with pytest.raises(BadFile, match="limit of 500,000 commands"):
        read("save", text.encode(), tmp_path)


GAME = find_game()
WORDS = [
    *GAME.grammar.verbs,
    *GAME.grammar.names,
    *Item,
    "n",
    "se",
    "north",
    "torso",
    "7",
    "sofa",
    "insane",
    "mail",
]
SQUARES = st.builds(
    "{},{}{}".format, st.integers(0, 15), st.integers(0, 10), st.sampled_from(["", "", ",up"])
)
words = st.sampled_from(list(map(str, WORDS))) | SQUARES | st.text(max_size=5)
lines = st.lists(words, max_size=5).map(" ".join)
scalars = words | lines | st.integers(-2, 14) | st.integers() | st.booleans() | st.floats() | st.dates()
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2)
)


@fuzz
@given(st.lists(lines, max_size=6))
def test_any_command_is_played_or_explained(texts):
    match = read_save(Document.read(FORMATS / "save-1.toml"))
    for text in texts:
        with suppress(GameError):
            for command in GAME.grammar.parse(text, next(iter(match.state.humans))):
                match.play(command)
    GAME.validate(match.state)


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def mutate(data, draw):
    holder, key = draw(st.sampled_from(list(places(data))))
    old = holder[key]
    match draw(st.sampled_from(["alike", "alike", "anything", "remove", "rename"])):
        case "alike" if isinstance(old, str) and "\n" in old:
            at = draw(st.integers(0, len(old) - 1))
            holder[key] = old[:at] + draw(st.sampled_from(">HC#~T.W\n") | lines) + old[at + 1 :]
        case "alike":
            holder[key] = draw(
                {
                    int: st.integers(-1, 9),
                    bool: st.booleans(),
                    str: SQUARES if "," in str(old) else words,
                }.get(type(old), values)
            )
        case "remove":
            del holder[key]
        case "rename" if isinstance(holder, dict):
            holder[draw(words)] = holder.pop(key)
        case _:
            holder[key] = draw(values)


@pytest.mark.parametrize("kind", READERS)
@fuzz
@given(st.data())
def test_any_file_is_refused_in_our_own_words_or_is_safe_to_play(kind, data):
    content = tomllib.loads((FORMATS / f"{kind}-1.toml").read_text())
    for _ in range(data.draw(st.integers(1, 2))):
        mutate(content, data.draw)
    try:
        document = Document.parse(Path("fuzz.toml"), tomli_w.dumps(content))
        READERS[kind](document)
    except GameError as error:
        assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(category, str(error)))  # noqa: PT017 (most files pass, so there may be no error)
        return
    if kind == "save":
        match = read_save(document)
        Replay(match)
        match.setup.players.update(humans="random", zombies="random")
        for floor in (0, 1):
            GAME.presenter.board(match.state, floor)
        for name in piece_squares(match.state):
            GAME.presenter.piece_panel(match.state, name)
        GAME.presenter.overview(match.state, {})
        play_out(match, 150)


@fuzz
@given(st.binary(max_size=200))
def test_any_bytes_are_refused_in_our_own_words(tmp_path, content):
    with pytest.raises(BadFile):
        read("save", content, tmp_path)


def test_a_save_of_format_3_opens_whole():
    kept = tomllib.loads((FORMATS / "save-3.toml").read_text())
    again = snapshot(read_save(Document.read(FORMATS / "save-3.toml")))
    assert kept["setup"].keys() >= {"code", "computer_turns"}
    for key in ("state", "dice", "setup", "history"):
        assert again[key] == kept[key]


def test_the_packed_files_of_format_3_open_whole():
    save, turn, report = (
        Document.read(FORMATS / f"{name}-3.toml") for name in ("mail-save", "turn", "crash")
    )
    kept, (crashed, crash) = unpack(save).data, read_crash(report)
    assert (crash.selected, crash.keys, crash.traceback) == ("nurse", ["l"], "KeyError: 'frenzy'\n")
    for match in (read_save(save), decode_turn(turn), crashed):
        for key in ("state", "dice", "setup", "history"):
            assert save_data(match)[key] == kept[key]
    received = read_turn(turn, lambda _: True)[0]
    assert (received.player_seats, received.setup.names["humans"]) == (["zombies"], "Ann")
    assert (kept["setup"]["computer_turns"].keys(), received.setup.computer_turns) == ({"humans"}, {})
