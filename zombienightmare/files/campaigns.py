"""Campaign files. Each change reads the file afresh under a lock, so two windows cannot undo each other's."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from attrs import define, evolve, field, frozen

from zombienightmare.core.campaign import Career
from zombienightmare.core.errors import Invalid, Refused, under_key
from zombienightmare.core.game import Game
from zombienightmare.core.match import Chapter, Match, Setup
from zombienightmare.files import folders, shelf
from zombienightmare.files.claims import Claim
from zombienightmare.files.conversion import in_lower_case, structure, unstructure
from zombienightmare.files.document import BadFile, Document, NewerFile, cause_of
from zombienightmare.files.writing import previous_copy, write_toml

FORMAT = 1


@frozen
class Result:
    headline: str
    seed: int = 0  # by which a game that has been counted is known again


@frozen
class _Contents:
    results: list[Result] = field(factory=list)
    party: dict[str, Any] = field(factory=dict)


@define
class Campaign:
    game: Game[Any]
    career: Career[Any]
    party: dict[str, Any]
    results: list[Result] = field(factory=list)
    damage: str = ""  # if this is the copy from before the last change, what is wrong with the file


def _career(game: Game[Any]) -> Career[Any]:
    if game.career is None:
        raise Invalid(f"{game.name} has no campaigns", "game")
    return game.career


def _newcomers(career: Career[Any]) -> dict[str, Any]:
    return {name: career.character_type() for name in career.names}


def read_campaign(document: Document) -> Campaign:
    document.require("campaign", FORMAT)
    game = document.game()
    with document.blamed():
        career, contents = _career(game), structure(document.without(), _Contents)
        with under_key("party"):
            party_type: Any = dict[str, career.character_type]  # type: ignore[name-defined]
            party = structure(in_lower_case(contents.party), party_type)
            career.check(party)
    return Campaign(game, career, _newcomers(career) | party, contents.results)


def _path(name: str) -> Path:
    return shelf.named(name, folders.campaigns())


def names() -> list[str]:
    return sorted((path.stem for path in folders.campaigns().glob("*.toml")), key=str.casefold)


def name_on_shelf(document: Document) -> str:
    read_campaign(document)
    if document.path.resolve().parent != folders.campaigns().resolve():
        raise BadFile(document.path, f"to play this campaign, copy it into {folders.campaigns()}")
    return document.path.stem


def load(name: str) -> Campaign:
    try:
        return read_campaign(Document.read(_path(name)))
    except NewerFile:
        raise
    except BadFile as damage:
        with suppress(BadFile):
            if _path(name).exists():
                return evolve(read_campaign(Document.read(previous_copy(_path(name)))), damage=str(damage))
        raise


def _write(name: str, campaign: Campaign) -> None:
    path = _path(name)
    if campaign.damage:
        try:
            shutil.copyfile(path, path.with_name(f"{path.name}.damaged"))
        except OSError as error:
            raise BadFile(path, f"cannot be set aside: {cause_of(error)}") from None
    header = {"kind": "campaign", "format": FORMAT, "game": campaign.game.name}
    contents = {"results": unstructure(campaign.results), "party": unstructure(campaign.party)}
    write_toml(path, header | contents, keep_previous=not campaign.damage)
    campaign.damage = ""


@contextmanager
def _locked(name: str) -> Iterator[None]:
    claim = Claim(_path(name))
    try:
        if not claim.take() and claim.held_elsewhere:
            raise BadFile(_path(name), "another window is changing it; try again")
        yield
    finally:
        claim.release()


def create(game: Game[Any], name: str) -> None:
    with _locked(name):
        if name.strip().casefold() in map(str.casefold, names()):
            raise Invalid("that name is taken")
        _write(name, Campaign(game, _career(game), _newcomers(_career(game))))


def buy(name: str, character: str, ware: str) -> Campaign:
    with _locked(name):
        campaign = load(name)
        campaign.career.buy(campaign.party[character], ware)
        _write(name, campaign)
    return campaign


def enlist(name: str, setup: Setup) -> Setup:
    campaign = load(name)
    position = campaign.career.muster(setup.position, campaign.party)
    return evolve(setup, position=position, chapter=Chapter(name, len(campaign.results) + 1))


def record(match: Match[Any]) -> None:
    """Count a finished game, once however often it is opened."""
    chapter, outcome = match.setup.chapter, match.outcome
    if not (chapter and outcome):
        return
    with _locked(chapter.campaign):
        campaign = load(chapter.campaign)
        if any(result.seed == match.setup.seed for result in campaign.results):
            return
        if campaign.game is not match.game or len(campaign.results) >= chapter.number:
            raise Refused(f"another game has been counted as its game {chapter.number}.")
        campaign.career.settle(campaign.party, match.state)
        campaign.results.append(Result(outcome.headline, match.setup.seed))
        _write(chapter.campaign, campaign)
