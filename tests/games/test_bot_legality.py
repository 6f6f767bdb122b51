"""Every bot gives a legal command in every position that validation accepts."""

import tomllib
from copy import deepcopy
from enum import Enum
from itertools import islice
from random import Random

import pytest
from attrs import fields, has
from attrs.exceptions import FrozenError

from tests.support.folders import DATA
from tests.support.matches import commands_of, position
from tests.support.soak import length
from tests.support.tables import TABLES, new_match
from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.rules.dice import Dice
from zombienightmare.games import NAMES

FUZZ = length(1, 20)


def numbers_and_flags(holder):
    """Yield each number, flag and word of a state, as its holder and its name there."""
    for name in (it.name for it in fields(type(holder)) if it.name not in ("map", "terrain", "name")):
        value = getattr(holder, name)
        if isinstance(value, int | str | Enum):
            yield holder, name
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
        for part in parts:
            if has(type(part)):
                yield from numbers_and_flags(part)


def perturb(state, rng):
    """Change a few values. Each name is as likely as any other, however many pieces have it."""
    by_name = {}
    for holder, name in numbers_and_flags(state):
        by_name.setdefault((type(holder), name), []).append(holder)
    for (_, name), holders in rng.sample(list(by_name.items()), rng.randint(1, 3)):
        for holder in rng.choice([holders, [rng.choice(holders)]]):
            old = getattr(holder, name)
            if isinstance(old, Enum):
                new = rng.choice(list(type(old)))
            elif isinstance(old, str):
                new = rng.choice(["", *state.humans, *state.zombies])
            else:
                new = not old if isinstance(old, bool) else rng.choice([0, 1, 2, 4, 9, old + 1, old - 1])
            try:
                setattr(holder, name, new)
            except FrozenError:
                continue


def ask_every_bot(match, state, seed, commands=3):
    game = match.game
    for level, bot in game.bots.items():
        trial = Match(game, match.setup, deepcopy(state), Dice(seed))
        for _ in range(commands):
            if trial.seat is None:
                break
            command = next(bot(game.seen_by(trial.state, trial.seat), Random(seed))).command
            try:
                trial.play(command)
            except Refused as reason:
                pytest.fail(f"{level}: {command}: {reason}")


def real_positions(name):
    """Yield the game's rule scenes, and moments of a game between bots."""
    folders = [DATA.parent / "scenes" / name] if name != NAMES[0] else (DATA.parent / "scenes").iterdir()
    texts = [path.read_text() for folder in sorted(folders) for path in sorted(folder.glob("*.toml"))]
    for text in Random(FUZZ).sample(texts, min(len(texts), 40 * FUZZ)):
        if tomllib.loads(text).get("game", NAMES[0]) == name and "map.ground" in text:
            yield position(text)
    for table in (table for table in TABLES if table.startswith(name)):
        match = new_match(table, FUZZ, "normal")
        for number, command in enumerate(islice(commands_of(match), 72 * FUZZ)):
            if number % 12 == 0:
                yield match
            match.play(command)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_every_bot_gives_a_legal_command_in_any_valid_position(name):
    rng, asked = Random(FUZZ), 0
    for match in real_positions(name):
        for _ in range(2 * FUZZ):
            state = deepcopy(match.state)
            perturb(state, rng)
            try:
                match.game.validate(state)
            except GameError:
                continue
            ask_every_bot(match, state, asked)
            asked += 1
    assert asked > 30


@pytest.mark.parametrize("spent", [1, 2, 4])
def test_a_zombie_that_sees_a_human_but_has_no_points_does_not_hold_the_game_up(spent):
    match = position(f"""
        game = "fuel-run"
        phase = "movement"
        allowance = 3
        map.ground = "......\\n......"
        humans.logger.at = "4,0"
        zombies.z1 = {{ at = "0,0", facing = "e", spent = {spent} }}
    """)
    ask_every_bot(match, match.state, 1, commands=8)


def test_a_zombie_named_active_before_it_has_begun_waits_for_one_that_sees_a_human():
    match = position("""
        game = "fuel-run"
        phase = "movement"
        active = "z2"
        map.ground = "......\\n......"
        humans.logger.at = "4,0"
        zombies = { z1 = { at = "0,0", facing = "e" }, z2 = { at = "2,1", facing = "e" } }
    """)
    ask_every_bot(match, match.state, 1)


@pytest.mark.parametrize("table", ["dead-things-race", "twilight-race"])
@pytest.mark.parametrize("level", ["random", "normal"])
def test_a_bot_commands_only_the_pieces_of_its_own_seat(table, level):
    match = new_match(table, 1, level)
    game, asked = match.game, 0
    for command in islice(commands_of(match), 150):
        if match.seat:
            advice = next(game.bots[level](game.seen_by(match.state, match.seat), Random(asked)))
            assert game.owner(match.state, advice.command) == match.seat
            asked += 1
        match.play(command)
    assert asked > 20
