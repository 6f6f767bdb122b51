"""Who is at a hosted game."""

from textual import getters

from zombienightmare.core.view.text import Line, Span, dim, line, strong
from zombienightmare.core.words import listed, the_seat
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.widgets.bars import Paragraphs


def company_line(room: Room, viewer: Client | None = None) -> Line:
    """Say who has each player's seat, and how many are watching."""
    parts = [line(dim(f"{seat}: "), _occupant(room, seat, viewer)) for seat in room.match.player_seats]
    if watchers := sum(member.is_present and not member.seats for member in room.members):
        parts.append(line(dim(f"{watchers} watching")))
    return tuple(span for part in parts for span in (dim(" · "), *part))[1:]  # No dot comes first.


def _occupant(room: Room, seat: str, viewer: Client | None) -> Span:
    """Return a few words on who has a seat, and on whether they are connected."""
    match, name = room.match, room.match.setup.names.get(seat, "")
    if seat in match.retired:
        return dim("resigned")
    if viewer and seat in viewer.seats:
        return Span(f"{name} (you)" if name else "you", "good")
    if room.is_present(seat):
        return Span(name or "here", "good")
    stand_in = ", computer plays" if seat in match.setup.lent else ""
    if room.attendance.has_come(login for login, seats in room.seating.items() if seat in seats):
        return strong(f"{name} disconnected{stand_in}".lstrip(), "bad")
    return Span(f"empty{stand_in}", "heading")


class CompanyBar(Paragraphs):
    """Shows who is here and which seats are empty, and any request to take a turn back."""

    DEFAULT_CLASSES = "story"
    app = getters.app(BaseApp)

    def __init__(self, client: Client) -> None:
        super().__init__([company_line(client.room, client)])
        self._client = client

    def show_company(self) -> None:
        client, request = self._client, self._client.room.rewind_request
        lines = [company_line(client.room, client)]
        if request and request.start:  # A request is open. The first in `agreed` is the one who made it.
            asked = strong(f"{request.agreed[0].title} asks to go back to {request.start}. ", "key")
            if request.has_say(client) and client not in request.agreed:
                lines.append(line(asked, f"Press {self.app.keymap.label('menu')}, then u, to answer."))
            else:
                lines.append(line(asked, f"Waiting for {listed(map(the_seat, request.awaited))}."))
        elif request and request.failure:
            lines.append(line(request.failure))
        self.show(*lines)
