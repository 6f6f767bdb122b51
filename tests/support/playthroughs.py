"""The stored games, and how to play them again."""

from typing import NamedTuple

from attrs import evolve

from scripts.games import load_map
from tests.support.folders import TESTS
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import new_setup

FOLDER = TESTS / "playthroughs"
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


def stored_commands(text):
    lines = [line.removeprefix("> ") for line in text.splitlines() if line.startswith("> ")]
    return [entry.partition(" | ")[0] for line in lines for entry in line.split("; ")]


def played(name):
    match = start(PLAYTHROUGHS[name])
    for text in stored_commands((FOLDER / f"{name}.txt").read_text(encoding="utf-8")):
        match.play(*match.game.grammar.parse(text))
    return match
