"""A hosted campaign between its games. The guests shop for their own characters, and never see the host's files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from attrs import evolve

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import new_seed
from zombienightmare.files import campaigns
from zombienightmare.files.document import BadFile

OUT_OF_REACH = "The host's campaign cannot be read or changed just now."


@contextmanager
def _hiding_paths(report: Callable[[str], None]) -> Iterator[None]:
    """Report a file's error, which names its path, only to the host. The guest gets a plain refusal."""
    try:
        yield
    except BadFile as error:
        report(str(error))
        raise Refused(OUT_OF_REACH) from None


def _campaign_name(match: Match[Any]) -> str:
    if not (match.setup.chapter and match.outcome):
        raise Refused("The shop opens when a game of a campaign is over.")
    return match.setup.chapter.campaign


def shoppers(match: Match[Any], seats: Sequence[str]) -> list[str]:
    """Return the names of the campaign's characters that these seats control."""
    rules = match.game.campaign_rules
    characters = rules.names if rules else ()
    return [name for name in characters if match.game.controller(match.state, name) in seats]


def load(match: Match[Any], report: Callable[[str], None]) -> campaigns.Campaign:
    """Return the campaign of a finished match, or raise `Refused`. `report` tells the host of any fault."""
    with _hiding_paths(report):
        campaign = campaigns.load(_campaign_name(match))
    return evolve(campaign, damage="")  # A notice about a damaged file is not for guests.


def buy(
    match: Match[Any], seats: Sequence[str], character: str, item: str, report: Callable[[str], None]
) -> None:
    """Buy an item for a character that one of `seats` controls, or raise `Refused`. File errors go to `report`."""
    if character not in shoppers(match, seats):
        raise Refused("Only a character's own player can spend their points.")
    with _hiding_paths(report):
        campaigns.buy(_campaign_name(match), character, item)


def next_match(match: Match[Any], report: Callable[[str], None]) -> Match[Any]:
    """Start the campaign's next game, with the same scenario and players."""
    setup = evolve(match.setup.for_another_game(), seed=new_seed())
    with _hiding_paths(report):
        return Match.start(match.game, campaigns.enlist(_campaign_name(match), setup))
