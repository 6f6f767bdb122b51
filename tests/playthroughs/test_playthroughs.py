"""Play the commands of each stored game again, and compare all that follows from them line by line.

After a change that is meant, `UPDATE_SNAPSHOTS=1 pytest tests/playthroughs` rewrites the files around the same
commands. If those are no longer legal, delete the file first, and the computer plays a new game into it.
"""

import os
import re
from itertools import islice

import pytest

from scripts.games import load_map
from tests.playthroughs.describe import (
    MOST_ANSWERS,
    describe_moment,
    describe_panel,
    describe_question,
    indented,
)
from tests.support.matches import commands_of
from tests.support.playthroughs import (
    FOLDER,
    PLAYTHROUGHS,
    shopped_party,
    start,
    stored_commands,
)
from zombienightmare.core.view.questions import MapQuestion
from zombienightmare.games import NAMES

MOMENTS = 4  # how many times the whole screen is described


def new_commands(playthrough):
    match = start(playthrough)
    for command in islice(commands_of(match), playthrough.most_commands):
        match.play(command)
        yield str(command)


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
