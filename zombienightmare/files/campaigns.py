"""Reading and changing campaign files.

Each change reads the file afresh under a lock, so that two windows cannot undo each other's changes.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import define, evolve, field, fields_dict, frozen

from zombienightmare.core.campaign import CampaignRules
from zombienightmare.core.errors import Invalid, Refused, under_key
from zombienightmare.core.game import Game
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Chapter, Setup
from zombienightmare.core.words import quoted
from zombienightmare.files import folders, save_folder
from zombienightmare.files.claims import locked
from zombienightmare.files.conversion import in_lower_case, structure, unstructure
from zombienightmare.files.document import BadFile, Document, read_text
from zombienightmare.files.names import files_called, folded, toml_files
from zombienightmare.files.recovery import read_or_fall_back
from zombienightmare.files.saves import load_or_fall_back
from zombienightmare.files.writing import previous_copy, set_aside, write_toml

FORMAT = 2


@frozen
class ChapterResult:
    """The record of one finished game of a campaign."""

    headline: str
    seed: int = 0  # The seed identifies the game, so that it is not counted twice.


@frozen
class _Contents:
    """The keys of a campaign file, before the party is read as its game's own type."""

    results: list[ChapterResult] = field(factory=list)
    begun: list[int] = field(factory=list)
    party: dict[str, Any] = field(factory=dict)


@define
class Campaign:
    """A series of games, with the characters who carry over and the results so far."""

    game: Game[Any]
    campaign_rules: CampaignRules[Any]
    party: dict[str, Any]  # These are the characters, by name.
    results: list[ChapterResult] = field(factory=list)
    # These are the seeds of the games begun so far, by which a save finds a campaign that has been renamed.
    begun: list[int] = field(factory=list)
    damage: str = ""  # If the file was damaged and this is its previous copy, this notice says so.


def _new_campaign(game: Game[Any]) -> Campaign:
    """Return a campaign as it is at its start, or raise `Invalid` if the game has no campaigns."""
    if (rules := game.campaign_rules) is None:
        raise Invalid(f"{game.name} has no campaigns", "game")
    return Campaign(game, rules, {name: rules.character_type() for name in rules.names})


def read_campaign(document: Document) -> Campaign:
    """Return the campaign in a document, or raise `BadFile`."""
    document.require("campaign", FORMAT)
    with document.locating_errors():
        new = _new_campaign(document.game())
        contents = structure(document.without(), _Contents)  # This leaves out `kind`, `format` and `game`.
        with under_key("party"):
            party_type: Any = dict[str, new.campaign_rules.character_type]  # type: ignore[name-defined]
            party = structure(in_lower_case(contents.party), party_type)
            new.campaign_rules.check(party)
    return evolve(new, party=new.party | party, results=contents.results, begun=contents.begun)


def _path(name: str) -> Path:
    """Return a campaign's file. It is looked up in the folder, since a name from a save could be any path."""
    if found := files_called(name, folders.campaigns()):
        return found[0]
    raise BadFile(folders.campaigns(), f"there is no campaign called {quoted(name)} here")


def names() -> list[str]:
    """Return the names of the stored campaigns, in alphabetical order."""
    return sorted((path.stem for path in toml_files(folders.campaigns())), key=folded)


def campaign_name(path: Path) -> str:
    """Return the name of the campaign in this file, which must be one in the campaigns folder."""
    for candidate in (*files_called(path.stem, folders.campaigns()), *toml_files(folders.campaigns())):
        with suppress(OSError):
            if candidate.samefile(path):
                return candidate.stem
    raise BadFile(path, f"to play this campaign, copy it into {folders.campaigns()}")


def load(name: str) -> Campaign:
    """Return the named campaign, or its previous copy if the file is damaged."""
    campaign, notice = read_or_fall_back(_path(name), read_campaign)
    return evolve(campaign, damage=notice)


def _name_now(chapter: Chapter, seed: int) -> str:
    """Return the current name of the campaign that began the game with this seed. It may have been renamed."""
    for name in (chapter.campaign, *names()):
        with suppress(BadFile):
            if seed in load(name).begun:
                return name
    return chapter.campaign


def game_in_progress(name: str) -> save_folder.Saved | None:
    """Return the newest save of the campaign's next game, if that game has begun."""
    campaign, path = load(name), _path(name)
    for saved in save_folder.saved_games():
        with suppress(BadFile):
            if _may_be_from_a_campaign(saved.path):
                match, _ = load_or_fall_back(saved.path)
                chapter, seed = match.setup.chapter, match.setup.seed
                if not chapter or match.game is not campaign.game:
                    continue
                is_next_game = chapter.number == len(campaign.results) + 1
                if is_next_game and _path(_name_now(chapter, seed)) == path:
                    return saved
    return None


def _may_be_from_a_campaign(save: Path) -> bool:
    """Return whether a save or its previous copy mentions a chapter. This is far quicker than loading it."""
    for path in (save, previous_copy(save)):
        with suppress(BadFile):
            if "chapter" in read_text(path).lower():
                return True
    return False


def _write(path: Path, campaign: Campaign) -> None:
    """Write a campaign's file. If the old file was damaged, keep a copy of it and clear `campaign.damage`."""
    if campaign.damage:
        set_aside(path)
    header = {"kind": "campaign", "format": FORMAT, "game": campaign.game.name}
    contents = {key: unstructure(getattr(campaign, key)) for key in fields_dict(_Contents)}
    write_toml(path, header | contents, keep_previous=not campaign.damage)
    campaign.damage = ""


def create(game: Game[Any], name: str) -> str:
    """Start a campaign, and return its name as it is stored."""
    with locked(path := save_folder.named(name, folders.campaigns())):
        if files_called(path.stem, path.parent):
            raise Invalid("that name is taken")
        _write(path, _new_campaign(game))
    return path.stem


def buy(name: str, character: str, item_name: str) -> Campaign:
    """Buy an item for a character, store the change, and return the campaign as it now is."""
    with locked(path := _path(name)):
        campaign = load(name)
        campaign.campaign_rules.buy(campaign.party[character], item_name)
        _write(path, campaign)
    return campaign


def enlist(name: str, setup: Setup) -> Setup:
    """Note in the campaign's file that a game has begun, and return `setup` with the campaign's characters added."""
    with locked(path := _path(name)):
        campaign = load(name)
        campaign.begun.append(setup.seed)
        _write(path, campaign)
    position = campaign.campaign_rules.muster(setup.position, campaign.party)
    return evolve(setup, position=position, chapter=Chapter(name, len(campaign.results) + 1))


def record(match: Match[Any]) -> bool:
    """Add a finished match's result to its campaign's file, and update the campaign's characters.

    Return whether it was added, which happens only once. Raise `Refused` if another match has taken its place.
    """
    chapter, outcome = match.setup.chapter, match.outcome
    if not (chapter and outcome):
        return False
    name = _name_now(chapter, match.setup.seed)
    with locked(path := _path(name)):
        # The campaign may have been renamed, and the shop that opens next finds it by the match's chapter.
        match.setup = evolve(match.setup, chapter=Chapter(name, chapter.number))
        campaign = load(name)
        if any(result.seed == match.setup.seed for result in campaign.results):
            return False
        if campaign.game is not match.game or len(campaign.results) >= chapter.number:
            raise Refused(f"another game has been counted as its game {chapter.number}.")
        campaign.campaign_rules.settle(campaign.party, match.state)
        campaign.results.append(ChapterResult(outcome.headline, match.setup.seed))
        _write(path, campaign)
    return True
