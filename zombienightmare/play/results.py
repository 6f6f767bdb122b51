"""Writing a match's other files: the turn to mail, its campaign's result, and its entry in the record."""

from typing import Any

from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match


def mail_turn(match: Match[Any]) -> str:
    """Write the turn to mail if one is due, and return what the player should be told about it."""
    if not match.setup.mail.game or match.automatic_command:
        return ""
    from zombienightmare.core.match.mail import is_due  # Most games start sooner without these.
    from zombienightmare.files.mail import write_turn

    try:
        return f"Send this file to the other player: {write_turn(match)}" if is_due(match) else ""
    except GameError as error:
        return f"The turn could not be written; resume the game to try again. {error}"


def count_ending(match: Match[Any], tale: str, *, was_over: bool) -> str:
    """Add a finished match to its campaign and to the record. Return a notice for the player, or "" if none.

    `was_over` is true if the match had ended before it was opened.
    """
    notes = _count_in_campaign(match, was_over=was_over), _keep_in_record(match, tale, was_over=was_over)
    return " ".join(filter(None, notes))


def may_be_owed_to_record(match: Match[Any]) -> bool:
    """Return whether a match that was already over when it was opened may still be added to the record.

    An old save has no identifying code, so it is never added: the player may have deleted its entry on purpose.
    """
    return bool(match.setup.code or match.setup.mail.game)


def _count_in_campaign(match: Match[Any], *, was_over: bool) -> str:
    """Add the match's result to its campaign, if any. Return a notice if that could not be done, or else ""."""
    if not match.setup.chapter:
        return ""
    from zombienightmare.files.campaigns import record

    try:
        is_added = record(match)
    except GameError as error:
        return f"The campaign is unchanged: {error}"
    return "" if is_added or was_over else "The campaign is unchanged: it has counted this game already."


def _keep_in_record(match: Match[Any], tale: str, *, was_over: bool) -> str:
    """Add the match to the record. Return a notice if that failed or the game does not count, or else ""."""
    from zombienightmare.files import record

    if was_over and not may_be_owed_to_record(match):
        return ""
    try:
        is_added = record.keep(match, tale)
    except GameError as error:
        return f"The game is not in the record; resume it to try again. {error}"
    result = record.result_of(match)
    # The player has just reached an ending that the record has already. A label marks a game that never counts.
    is_repeat = not is_added and not was_over and not result.label
    return record.REPEAT if is_repeat else result.why_not_counted
