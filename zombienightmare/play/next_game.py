"""Agreeing on the next game of a hosted room."""

from collections.abc import Callable

from zombienightmare.core.errors import Refused
from zombienightmare.core.words import listed
from zombienightmare.play.attendance import Attendance


class NextGame:
    """A request for another game, which begins once every player who is present has agreed."""

    def __init__(
        self, attendance: Attendance, announce: Callable[[str], None], start: Callable[[], None]
    ) -> None:
        """`announce` sends a line to everyone in the room. `start` begins the game, or raises `Refused`."""
        self._attendance, self._announce, self._start = attendance, announce, start
        self.agreed: list[str] = []  # These logins want the game. It is empty unless there is a request.
        self.status = ""  # This says who has asked and who is awaited, or what became of the last request.

    @property
    def awaited(self) -> list[str]:
        """The logins of the players who are present and have not agreed."""
        return [player.login for player in self._attendance.players if player.login not in self.agreed]

    def agree(self, login: str) -> None:
        """Ask for the game, or agree to another player's request."""
        if login not in self.agreed:
            self.agreed.append(login)
        self.review()

    def decline(self, login: str) -> None:
        """Withdraw a player's agreement or, if they had not agreed, cancel the request for everyone."""
        if login in self.agreed:
            self.agreed.remove(login)
            if self.agreed:
                self.review()
            else:
                self._cancel(f"Next game: withdrawn by {login}.")
        elif self.agreed:
            self._cancel(f"Next game: declined by {login}.")

    def review(self) -> None:
        """Start the game if every player who is present has agreed. Players who have left are ignored."""
        if not self.agreed:
            return
        present = [player.login for player in self._attendance.players]
        self.agreed = [login for login in self.agreed if login in present]
        if not self.agreed:
            self._cancel("Next game: whoever asked for it has left.")
        elif self.awaited:
            self._show(f"Next game: asked for by {listed(self.agreed)}. Waiting for {listed(self.awaited)}.")
        else:
            self._begin()

    def _begin(self) -> None:
        try:
            self._start()
        except Refused as reason:
            self._cancel(str(reason))
        else:
            self._announce(f"Another game has begun, at the wish of {listed(self.agreed)}.")
            self.agreed, self.status = [], ""

    def _cancel(self, why: str) -> None:
        """Cancel the request, and announce why."""
        self.agreed = []
        self._show(why)

    def _show(self, status: str) -> None:
        """Set the status, and announce it to the room if it has changed."""
        if status != self.status:
            self.status = status
            self._announce(status)
