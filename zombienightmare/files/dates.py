"""The dates of daily sieges."""

import re
from datetime import UTC, date, datetime

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import quoted


def today() -> date:
    """Return the date in UTC, which is the same for everyone."""
    return datetime.now(UTC).date()


def read_date(text: str) -> date:
    """Read a date that is written YYYY-MM-DD, or raise `Invalid`."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
        raise Invalid(f"write a date as YYYY-MM-DD, not {quoted(text)}")
    try:
        return date.fromisoformat(text.strip())
    except ValueError as error:
        raise Invalid(f"there is no such date as {quoted(text)}: {error}") from None
