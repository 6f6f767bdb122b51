"""What a player is told when a match ends, apart from its tale."""

from collections.abc import Iterator
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.core.view.text import Line, line, strong
from zombienightmare.core.words import counted
from zombienightmare.files.record import result_of
from zombienightmare.play.daily import text_to_share


def verdict(match: Match[Any]) -> Iterator[Line]:
    """Say who won, for how many points, and after a return match who won over both games."""
    outcome = match.outcome
    assert outcome
    yield line(strong(outcome.headline, "key"))
    if match.is_duel:
        award = f"{counted(outcome.points, 'point')} to the {outcome.winner}"
        yield line(award if outcome.points else "No points")
    if match.setup.first_leg:  # It holds the first game's points, so this was the return match.
        (leader, most), (_, least) = sorted(match.points().items(), key=lambda pair: -pair[1])
        result = " it is a tie" if most == least else f", whoever just played the {leader} wins"
        yield line(strong(f"Over both games{result}, {most} to {least}."))


def to_share(match: Match[Any]) -> list[str]:
    """Return a heading and the result of a daily siege, or nothing for any other match."""
    return ["To paste to a friend:", *text_to_share(result_of(match))] if match.setup.daily else []
