"""Saved games: a snapshot, which loading trusts, and the log of how it came about."""

from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from zombienightmare.core.dice import Dice
from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.events import Event, Tone
from zombienightmare.core.game import Game
from zombienightmare.core.log import Log
from zombienightmare.core.match import PLAYER, Match, Setup
from zombienightmare.core.orders import Goal
from zombienightmare.core.words import read_word, unknown
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.document import Document
from zombienightmare.files.scenes import check_dice
from zombienightmare.files.writing import write_toml

FORMAT = 1
EVENTS_KEPT = 200


@frozen
class _History:
    recent: str = ""  # the log panel's last lines, each as `tone: text`
    log: str = ""


@frozen
class _Save:
    """`state` and `setup.position` have the game's own types, so they are read second."""

    dice: Dice
    state: Any
    setup: Setup
    history: _History = field(factory=_History)
    orders: dict[str, Goal] = field(factory=dict)
    summary: str = ""


def snapshot(match: Match[Any]) -> dict[str, Any]:
    """Plain data that shares nothing with the match, so another thread may write it."""
    recent = [f"{event.tone}: {event}" for event in match.events[-EVENTS_KEPT:]]
    history = _History("\n".join([*recent, ""]), match.log.text)
    return {
        "kind": "save",
        "format": FORMAT,
        "game": match.game.name,
        "summary": match.game.summary(match.state),
        **unstructure(_Save(match.dice, match.state, match.setup, history, match.orders)),
    }


def write_save(match: Match[Any], path: Path) -> None:
    write_toml(path, snapshot(match))


def read_save(document: Document) -> Match[Any]:
    document.require("save", FORMAT)
    game = document.game()
    with document.blamed():
        save = structure(document.without(), _Save)
        with under_key("state"):
            state = structure(save.state, game.state_type)
            game.validate(state)
        with under_key("dice"):
            check_dice(game, save.dice.fixed)
        with under_key("setup"):
            setup = _read_setup(game, save.setup)
        with under_key("history.recent"):
            events = [_read_event(line) for line in _lines(save.history.recent)]
    return Match(game, setup, state, save.dice, Log(_lines(save.history.log)), events, save.orders)


def load_save(path: Path) -> Match[Any]:
    return read_save(Document.read(path))


def _read_setup(game: Game[Any], setup: Setup) -> Setup:
    with under_key("position"):
        position = structure(setup.position, game.position_type)
        game.begin(position, Dice(0), fresh=setup.fresh)
    check_dice(game, setup.fixed_dice)
    for seat, player in setup.players.items():
        if seat not in game.seats:
            raise Invalid(str(unknown("seat", seat, game.seats)), "players")
        if player != PLAYER and player not in game.bots:
            raise Invalid(str(unknown("player", player, [PLAYER, *game.bots])), f"players.{seat}")
    return evolve(setup, position=position)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _read_event(line: str) -> Event:
    tone, _, told = line.partition(": ")
    text, _, roll = told.partition(" [")
    return Event(text, read_word(Tone, tone), roll=roll.removesuffix("]"))
