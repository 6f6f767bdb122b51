"""Changing who plays a seat: resigning it, giving it to the computer, and taking it back.

Each change has a `why_not` function, and raises `Refused` with that reason.
"""

from collections.abc import Sequence
from math import ceil

from attrs import evolve

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.resignation import Resign, Retire
from zombienightmare.core.match.setup import PLAYER, Loan
from zombienightmare.core.rules.events import Event
from zombienightmare.core.words import counted, listed, the_seat
from zombienightmare.play.room import Room

GONE_SECONDS = 60  # A player who has been away for less may only have lost their connection.


def _why_no_change(room: Room, login: str, seat: str) -> str | None:
    """Say why this login can make no change at all to who plays a seat, or return None if it may."""
    if not room.seating.get(login):
        return "A watcher has no say over the seats."
    if room.match.outcome:
        return "The game is over."
    if seat in room.match.retired:
        return "That seat has resigned, which is final."
    return None if seat in room.match.player_seats else "That seat has no player here."


def why_not_resign(room: Room, login: str, seat: str) -> str | None:
    match = room.match
    if reason := _why_no_change(room, login, seat):
        return reason
    if seat not in room.seating[login]:
        return "Only a seat's own player can resign it."
    if match.setup.mail.game and not match.is_duel:
        return "A game by mail has no computer to take the seat."
    if match.setup.mail.game and match.seat != seat:
        return "By mail, you can resign only in your own turn."
    return None


def resignation_ends_game(room: Room, seat: str) -> bool:
    match = room.match
    is_last_player = all(other == seat or other in match.retired for other in match.player_seats)
    return match.is_duel or is_last_player


def resign(room: Room, login: str, seat: str) -> None:
    if reason := why_not_resign(room, login, seat):
        raise Refused(reason)
    events = room.match.play(Resign(seat) if resignation_ends_game(room, seat) else Retire(seat))
    room.seats_changed([seat], events)


def _why_not_decide_for(room: Room, login: str, seat: str) -> str | None:
    """Say why a login may not lend a seat to the computer or take it back. Another's seat needs its player away."""
    if reason := _why_no_change(room, login, seat):
        return reason
    if room.match.setup.mail.game:
        return "A game by mail has no seat for the computer."
    if seat in room.seating[login]:
        return None
    if room.is_present(seat):
        return "Its player is here, and decides that."
    logins_with_seat = (name for name, seats in room.seating.items() if seat in seats)
    seconds_away = room.attendance.seconds_away(logins_with_seat)
    if seconds_away < GONE_SECONDS:
        wait = counted(ceil(GONE_SECONDS - seconds_away), "second")
        return f"Its player may be right back. Try again in {wait}."
    return None


def why_not_lend(room: Room, login: str, seat: str) -> str | None:
    is_lent = seat in room.match.setup.lent
    return _why_not_decide_for(room, login, seat) or ("The computer has that seat." if is_lent else None)


def lend(room: Room, login: str, seats: Sequence[str]) -> None:
    """Let the computer play some seats for now, or raise `Refused`. Their players still own them and their secrets."""
    for seat in seats:
        if reason := why_not_lend(room, login, seat):
            raise Refused(reason)
    # An absent player's seat goes back to them when they return. One's own stays lent until it is asked for.
    loans = {seat: Loan.CHOSEN if seat in room.seating[login] else Loan.ABSENT for seat in seats}
    news = f"The computer now plays for {listed(map(the_seat, seats))}{_at_wish_of(room, login, seats)}."
    _set_loans(room, room.match.setup.lent | loans, seats, news)


def why_not_take_back(room: Room, login: str, seat: str) -> str | None:
    is_lent = seat in room.match.setup.lent
    return _why_not_decide_for(room, login, seat) or (None if is_lent else "Its player has that seat.")


def take_back(room: Room, login: str, seats: Sequence[str]) -> None:
    """Return seats to their own players. If one is away, the game waits for them again."""
    for seat in seats:
        if reason := why_not_take_back(room, login, seat):
            raise Refused(reason)
    kept = {seat: loan for seat, loan in room.match.setup.lent.items() if seat not in seats}
    names = listed(map(the_seat, seats))
    news = f"The computer no longer plays for {names}{_at_wish_of(room, login, seats)}."
    _set_loans(room, kept, seats, news)


def take_back_on_return(room: Room, login: str) -> None:
    """Give a player who has come back the seats that the others gave to the computer."""
    loans = room.match.setup.lent
    lent_by_others = [seat for seat in room.seating.get(login, ()) if loans.get(seat) is Loan.ABSENT]
    if seats := [seat for seat in lent_by_others if not why_not_take_back(room, login, seat)]:
        take_back(room, login, seats)


def why_not_cover(room: Room, login: str) -> str | None:
    """Return why a player may not play the step at which the computer is stuck."""
    match, seat = room.match, room.match.seat
    if not room.seating.get(login):
        return "A watcher has no say over the seats."
    if not seat or not room.computer_fault or match.player(seat) == PLAYER:
        return "The computer needs no help."
    if any(seat in room.seats_played_by(player.login) for player in room.attendance.players):
        return "A player has this step already."
    if match.has_secrets and seat in match.setup.lent and seat not in match.retired:
        return "That would show you another player's secrets."
    return None


def cover(room: Room, login: str) -> None:
    """Let a player play the step at which the computer is stuck."""
    if reason := why_not_cover(room, login):
        raise Refused(reason)
    room.covering = login
    room.say("", f"This step of the computer's is played by {login}.")
    room.advance()


def _at_wish_of(room: Room, login: str, seats: Sequence[str]) -> str:
    """Return the words that say who asked for a change, or nothing if the seats are all their own."""
    return "" if set(seats) <= set(room.seating[login]) else f", at the wish of {login}"


def _set_loans(room: Room, lent: dict[str, Loan], changed: Sequence[str], news: str) -> None:
    """Store which seats the computer now plays for their players, and put the news in the log panel."""
    match = room.match
    match.setup = evolve(match.setup, lent=lent)
    match.close_undo()  # Undo would take the news out of the log panel.
    match.events.append(event := Event(news))
    room.seats_changed(changed, [event])
