"""The dates of daily sieges."""

import re
from datetime import date

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import quoted


def today() -> date:
    """Return the date where the player is."""
    return date.today()


def read_date(text: str) -> date:
    """Read a date that is written YYYY-MM-DD, or raise `Invalid`."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
        raise Invalid(f"write a date as YYYY-MM-DD, not {quoted(text)}")
    try:
        return date.fromisoformat(text.strip())
    except ValueError as error:
        raise Invalid(f"there is no such date as {quoted(text)}: {error}") from None
