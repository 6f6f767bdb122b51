"""The files that a match owes to others: a turn to mail, a campaign's result, and its place in the record."""

from typing import Any

from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match


def write_results(match: Match[Any]) -> str:
    """Write whatever is due, and return what the player should be told about it."""
    return " ".join(filter(None, [_mail_turn(match), _count_in_campaign(match)]))


def _mail_turn(match: Match[Any]) -> str:
    if not match.setup.mail.game or match.automatic_command:
        return ""
    from zombienightmare.core.match.mail import is_due  # Most games start sooner without these.
    from zombienightmare.files.mail import write_turn

    try:
        return f"Send this file to the other player: {write_turn(match)}" if is_due(match) else ""
    except GameError as error:
        return f"The turn could not be written; resume the game to try again. {error}"


def _count_in_campaign(match: Match[Any]) -> str:
    if not (match.setup.chapter and match.outcome):
        return ""
    from zombienightmare.files.campaigns import record

    try:
        record(match)
    except GameError as error:
        return f"The campaign is unchanged: {error}"
    return ""


def keep_in_record(match: Match[Any], tale: str, *, may_be_there: bool) -> str:
    """Add a finished match to the record, and return what the player should be told if that fails."""
    from zombienightmare.files import record

    try:
        if not (may_be_there and record.holds(match)):
            record.add(match, tale)
    except GameError as error:
        return f"The game is not in the record; resume it to try again. {error}"
    return ""
