"""Who is in a room, and for how long the others have been away."""

from collections.abc import Callable, Iterable, Sequence
from time import monotonic
from typing import Protocol

from zombienightmare.files.settings import Pace
from zombienightmare.play.news import News


class Member(Protocol):
    """What a room needs of a client."""

    login: str
    is_present: bool
    is_watching: Callable[[], bool]  # This says whether the client is showing the match now.
    pace: Callable[[], Pace]

    @property
    def seats(self) -> Sequence[str]: ...

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str:
        """What the other members call this one in chat and announcements."""

    def tell(self, news: News) -> None: ...


class Attendance:
    """Keeps a room's members, and the time at which each login was last there."""

    def __init__(self) -> None:
        self.members: list[Member] = []
        self._opened_at = monotonic()
        self._left_at: dict[str, float] = {}

    @property
    def players(self) -> list[Member]:
        """The members who are present and have a seat."""
        return [member for member in self.members if member.is_present and member.seats]

    @property
    def pace(self) -> Pace:
        """The slowest pace that a player who is present has chosen, so that nobody misses a move."""
        slowest_first = list(Pace)
        return min((player.pace() for player in self.players), key=slowest_first.index, default=Pace.NORMAL)

    def note_departure(self, member: Member) -> None:
        if member.is_present:
            member.is_present = False
            self._left_at[member.login] = monotonic()

    def has_come(self, logins: Iterable[str]) -> bool:
        """Return whether any of these logins has ever left the room, which shows that it was once here."""
        return any(login in self._left_at for login in logins)

    def seconds_away(self, logins: Iterable[str]) -> float:
        """Return the time since the last of these logins left, or since the room opened if none has come."""
        return monotonic() - max(self._left_at.get(login, self._opened_at) for login in logins)
