"""Play the commands of each stored game again, and compare all that follows from them line by line.

After a change that is meant, `UPDATE_SNAPSHOTS=1 pytest tests/playthroughs` rewrites the files around the same
commands. If those are no longer legal, delete the file first, and the computer plays a new game into it.
"""

import os
import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pytest
from attrs import evolve

from tests.playthroughs.describe import (
    MOST_ANSWERS,
    describe_moment,
    describe_panel,
    describe_question,
    indented,
)
from tests.support import commands_of
from zombienightmare.core.match.match import Match, new_setup
from zombienightmare.core.view.questions import MapQuestion
from zombienightmare.files.maps import load_map
from zombienightmare.games import NAMES

FOLDER = Path(__file__).parent
MOMENTS = 4  # how many times the whole screen is described
PURCHASES = {"ruby": ["pistol", "dodge", "medkit"], "amber": ["knife", "lock-pick", "health"]}


class Playthrough(NamedTuple):
    map: str
    options: dict
    seed: int
    most_commands: int
    is_campaign: bool = False


PLAYTHROUGHS = {
    "fillibree-farmhouse": Playthrough("farmhouse", {}, 1, 900),
    "fillibree-cabin": Playthrough("cabin", {"militia_turn": 8}, 2, 900),
    "dead-things-together": Playthrough("car-park", {}, 3, 400),
    "dead-things-race": Playthrough("car-park", {"players": 3, "mode": "race"}, 4, 400),
    "safe-house": Playthrough("main-street", {}, 5, 700),
    "fuel-run": Playthrough("forecourt", {}, 6, 500),
    "twilight-mayor": Playthrough("town", {}, 7, 250),
    "twilight-supplies": Playthrough("supplies", {"players": 1}, 8, 250),
    "twilight-cut-throat": Playthrough("race", {"players": 3}, 9, 250),
    "twilight-campaign": Playthrough("supplies", {"players": 2}, 10, 400, is_campaign=True),
}


def shopped_party(rules):
    party = {name: rules.character_type(vp=250) for name in PURCHASES}
    for name, items in PURCHASES.items():
        for item in items:
            rules.buy(party[name], item)
    return party


def start(playthrough, level="normal"):
    chosen = load_map(playthrough.map)
    position, game = chosen.with_options(playthrough.options), chosen.game
    setup = new_setup(position, playthrough.seed, dict.fromkeys(game.seated(position.options), level))
    if playthrough.is_campaign:
        setup = evolve(
            setup, position=game.campaign_rules.muster(position, shopped_party(game.campaign_rules))
        )
    return Match.start(game, setup)


def new_commands(playthrough):
    match = start(playthrough)
    for command in islice(commands_of(match), playthrough.most_commands):
        match.play(command)
        yield str(command)


def stored_commands(text):
    lines = [line.removeprefix("> ") for line in text.splitlines() if line.startswith("> ")]
    return [entry.partition(" | ")[0] for line in lines for entry in line.split("; ")]


def describe_ending(match, playthrough):
    if outcome := match.outcome:
        yield f"{outcome.headline}: {outcome.winner}, {outcome.points} points, {outcome.turns} turns"
        yield from (f"{fate.name}: {fate.story}" for fate in outcome.fates)
    if playthrough.is_campaign:
        rules = match.game.campaign_rules
        party = shopped_party(rules)
        rules.settle(party, match.state)
        for name, character in party.items():
            yield describe_panel(rules.sheet(name, character))
            yield f"can buy: {', '.join(item.name for item in rules.shop_items(character) if not item.refusal)}"


def is_worth_describing(command, progress, moments):
    """Space the moments evenly, but after the first, wait a while for a piece that does more than walk."""
    patience = 0.5 if moments and command.verb == "move" else 0
    return progress >= (moments + patience) / MOMENTS


def describe_game(playthrough, commands):
    """Yield the lines of a playthrough. Commands share a line until one of them has something to show."""
    match = start(playthrough)
    game, prompts_seen, waiting, moments = match.game, set(), [], 0
    yield f"{game.name} on {playthrough.map}, seed {playthrough.seed}: {match.log.lines[0]}"
    yield from indented(match.events)
    for number, text in enumerate(commands):
        (command,) = game.grammar.parse(text)
        state, shown = game.seen_by(match.state, match.seat), []
        if question := game.presenter.question(state):
            # Prompts that differ only in a name or a number are one kind of question.
            kind = re.sub(
                r"(?<!^)\b[A-Z]\w*|\d+",
                "",
                question.prompt if isinstance(question, MapQuestion) else question.title,
            )
            if (kind, command.verb) not in prompts_seen:
                prompts_seen.add((kind, command.verb))
                shown += describe_question(question, most=2 * MOST_ANSWERS)
        elif command.actor and is_worth_describing(command, number / len(commands), moments):
            shown += describe_moment(game, state, command.actor, with_board=moments % 2 == 1)
            moments += 1
        if shown and waiting:
            yield f"> {'; '.join(waiting)}"
            waiting = []
        yield from indented(indented(shown))
        events = match.play(command)
        waiting.append(match.log.lines[-1])
        if events or len("; ".join(waiting)) > 140 or number == len(commands) - 1:
            yield f"> {'; '.join(waiting)}"
            waiting = []
        yield from indented(events)
    yield from describe_ending(match, playthrough)


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_stored_game_plays_and_reads_the_same(name):
    playthrough, path = PLAYTHROUGHS[name], FOLDER / f"{name}.txt"
    is_updating = os.environ.get("UPDATE_SNAPSHOTS") == "1"
    if is_updating and not path.exists():
        commands = list(new_commands(playthrough))
    else:
        commands = stored_commands(path.read_text(encoding="utf-8"))
    lines = [line.rstrip() for line in describe_game(playthrough, commands)]
    if is_updating:
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    assert len(commands) > 50
    assert lines == path.read_text(encoding="utf-8").splitlines()


def test_every_game_has_a_playthrough():
    assert {load_map(playthrough.map).game.name for playthrough in PLAYTHROUGHS.values()} == set(NAMES)
