"""Agreeing to take a turn back."""

from collections.abc import Callable, Sequence
from typing import Any

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.rewinding import StepStart, why_never_rewind
from zombienightmare.core.words import listed, the_seat
from zombienightmare.play.attendance import Attendance, Member


class RewindRequest:
    """A request to go back to the start of a step, which needs the agreement of every player's seat."""

    def __init__(
        self,
        match: Match[Any],
        attendance: Attendance,
        announce: Callable[[str], None],
        rewind: Callable[[StepStart], None],
    ) -> None:
        """`rewind` takes the game back, or raises `Refused`."""
        self._match, self._attendance, self._announce, self._rewind = match, attendance, announce, rewind
        self.start: StepStart | None = None  # The open request, if any, is to go back to this step.
        self.agreed: list[Member] = []  # The first of these is the member who made the request.
        self._failure, self._log_length_at_failure = "", 0

    @property
    def failure(self) -> str:
        """Why the last request came to nothing. It is empty once the game has moved on."""
        return self._failure if self._log_length_at_failure == len(self._match.log) else ""

    def _seats_without(self, members: Sequence[Member]) -> list[str]:
        """Return the players' seats, apart from resigned ones, that belong to none of these members."""
        settled = {*self._match.retired, *(seat for member in members for seat in member.seats)}
        return [seat for seat in self._match.player_seats if seat not in settled]

    @property
    def awaited(self) -> list[str]:
        """The seats that have yet to agree."""
        return self._seats_without(self.agreed)

    def has_say(self, member: Member) -> bool:
        voting_seats = set(self._match.player_seats) - set(self._match.retired)
        return any(seat in voting_seats for seat in member.seats)

    def why_not(self, member: Member) -> str | None:
        """Return why a member may not ask or agree."""
        if not self.has_say(member):
            return "Only a player has a say in taking a turn back."
        if reason := why_never_rewind(self._match):
            return reason
        if absent := self._seats_without(self._attendance.players):
            return f"Every player must agree, and nobody is here for {listed(map(the_seat, absent))}."
        return None

    def ask(self, member: Member, start: StepStart) -> None:
        """Make a request, or raise `Refused`. It is granted at once if nobody else has a say."""
        if self.start not in (None, start):
            raise Refused("Another request to take a turn back is waiting for an answer.")
        if reason := self.why_not(member):
            raise Refused(reason)
        self.start = start
        self.agree(member, start)

    def agree(self, member: Member, start: StepStart) -> None:
        """Agree to the open request to go back to `start`, or raise `Refused`. The last agreement rewinds the game."""
        if reason := self.why_not(member):
            raise Refused(reason)
        if start != self.start:
            raise Refused("That request is no longer open.")
        if member not in self.agreed:
            self.agreed.append(member)
        if self.awaited:
            verb = "asks" if member is self.agreed[0] else "agrees"
            self._announce(f"{member.title} {verb} to take a turn back.")
            return
        try:
            self._rewind(start)
        except Refused as error:
            self._end(str(error))
            raise

    def refuse(self, member: Member) -> None:
        """End the request, for everyone."""
        if self.start and self.has_say(member):
            self._end(f"{member.title} {'withdrew' if member is self.agreed[0] else 'refused'} the request.")

    def review(self) -> None:
        """End the request if a player has left or resigned, or the game is over."""
        if not self.start:
            return
        asker = self.agreed[0]
        if reason := self.why_not(asker):
            self._end(reason)
        # An open request awaits nobody only if those who had yet to answer have resigned.
        elif not self.awaited or any(not member.is_present for member in self.agreed):
            self._end("The players have changed.")

    def _end(self, why: str) -> None:
        """Close the request without rewinding, and announce why."""
        self.start, self.agreed = None, []
        self._failure, self._log_length_at_failure = f"No turn is taken back. {why}", len(self._match.log)
        self._announce(self.failure)
